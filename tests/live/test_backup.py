"""The hosting guide's backup and restore, word for word."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.live.reading import PLAIN, ROUNDED_UP, four_thirty
from tests.support.postgres import programs
from tests.support.sql import contents

pytestmark = pytest.mark.asyncio(loop_scope="session")

GUIDE = (Path(__file__).parents[2] / "docs/hosting.md").read_text()


async def test_a_backup_made_while_the_bot_runs_restores_everything(own, manager, database_url):
    program = "sqlite3" if database_url.startswith("sqlite") else "pg_"
    if program == "sqlite3" and not shutil.which(program):
        pytest.skip("sqlite3 is not installed")
    backup, restore = re.findall(rf"^{program}.*", GUIDE, re.MULTILINE)
    shell = {
        "PATH": f"{programs()}{os.pathsep}{os.environ['PATH']}",
        "DATABASE_URL": database_url,
        "FILE": database_url.removeprefix("sqlite:///"),
    }

    own.gateway.guilds.add(manager.guild)  # or the bot would note each use, behind its reply and the backup
    bot = await own.start(DATABASE_URL=database_url)
    await own.paste("/houserules set riichi rules:wrc", manager)
    subprocess.run(backup, shell=True, cwd=own.folder, env=shell, check=True)
    before = await contents(database_url)
    await own.paste("/houserules reset riichi", manager)
    assert await four_thirty(own, manager) == PLAIN
    await bot.stop()

    subprocess.run(restore, shell=True, cwd=own.folder, env=shell, check=True)
    assert await contents(database_url) == before
    await own.start(DATABASE_URL=database_url)
    assert await four_thirty(own, manager) == ROUNDED_UP
