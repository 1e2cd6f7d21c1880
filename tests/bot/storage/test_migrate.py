import asyncio
import sys
from datetime import datetime
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.core.house import Asker, House, HouseRule
from bot.features.privacy import server_store
from bot.storage import migrate, schema
from bot.storage.errors import NewerDatabaseError
from scoring.rulebook import Layer
from tests.support.process import isolated
from tests.support.sql import connected, contents, execute

FIXTURES = Path(__file__).parents[2] / "fixtures"

# Waits to be told, so that the processes reach the database together however long each took to load.
OPEN_WHEN_TOLD = """
import asyncio, os, alembic.command
from bot.storage.database import Database

async def main():
    database = Database(os.environ["DATABASE_URL"])
    input("ready\\n")
    await database.open()
    await database.close()

asyncio.run(main())
"""


@pytest.fixture
def database_url(empty_url):
    """These tests start from a database with no tables."""
    return empty_url


def test_each_migration_is_named_after_its_revision():
    assert ScriptDirectory(Path(migrate.__file__).with_name("migrations")).get_heads() == [migrate.newest_revision()]


async def test_the_migrations_build_the_schema(database, database_url):
    await database.open()
    async with connected(database_url) as connection:
        differences = await connection.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), schema.metadata)
        )
    assert differences == []


async def test_processes_that_start_together_migrate_once(database_url, tmp_path):
    pipe, env = asyncio.subprocess.PIPE, isolated(tmp_path) | {"DATABASE_URL": database_url}
    processes = [
        await asyncio.create_subprocess_exec(
            sys.executable, "-c", OPEN_WHEN_TOLD, cwd=tmp_path, env=env, stdin=pipe, stdout=pipe, stderr=pipe
        )
        for _ in range(3)
    ]
    async with asyncio.timeout(60):
        for process in processes:
            await process.stdout.readline()
        outputs = await asyncio.gather(*(process.communicate(b"\n") for process in processes))
    assert [process.returncode for process in processes] == [0, 0, 0], outputs
    assert (await contents(database_url))["alembic_version"] == [{"version_num": migrate.newest_revision()}]


async def test_a_newer_database_is_refused_untouched(database, database_url):
    await execute(
        database_url, "CREATE TABLE alembic_version (version_num TEXT)", "INSERT INTO alembic_version VALUES ('9999')"
    )
    with pytest.raises(NewerDatabaseError, match="9999"):
        await database.open()
    with pytest.raises(NewerDatabaseError):
        await database.change(1, 0, "riichi", 1, lambda _: Layer("wrc"))
    assert await contents(database_url) == {"alembic_version": [{"version_num": "9999"}]}


async def test_the_first_format_opens_whole(database, database_url):
    await execute(database_url, *(FIXTURES / "format-0001.sql").read_text().split(";\n")[:-1])
    server, channel, user = 1300000000000000001, 1200000000000000001, 1100000000000000001
    when = datetime(2026, 1, 2, 3, 4, 5)
    shares = (("cap", "5"), ("payout", "1,2,4"), ("unit", "籌碼"), ("seven_pairs", "4"))

    assert await database.read(0) == {(0, "riichi"): HouseRule(Layer("tenhou"), 0, when)}
    rules = await database.read(server)
    assert rules == {
        (0, "riichi"): HouseRule(Layer("wrc", (("uma", "30,10"), ("red_fives", "on"))), user, when),
        (channel, "riichi"): HouseRule(Layer(None, (("kiriage", "off"),)), user + 1, when),
        (0, "hk"): HouseRule(Layer(None, shares), user, when),
    }
    assert await database.read(server + 1) == {
        (0, "hk"): HouseRule(Layer("standard", (("discard", "half"),)), user + 2, when)
    }
    assert await server_store.removals(database) == {0: None, server: None, server + 1: datetime(2026, 3, 4, 5, 6, 7)}

    # What is stored must still mean the same to the scorer.
    house = House(Asker(user, server, channel), rules)
    riichi, hong_kong = (house.in_force(game, Layer()).rules.spelled() for game in ("riichi", "hk"))
    assert riichi.items() >= {"kiriage": "off", "uma": "30,10", "red_fives": "on", "ties": "split"}.items()
    assert hong_kong.items() >= dict(shares).items()
