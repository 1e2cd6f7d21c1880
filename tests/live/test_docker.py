"""The Docker image, without an engine: its files are installed as it installs them, and run with its settings."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from dotenv import dotenv_values

from tests.live.reading import HAND, score
from tests.support.model import TOKEN
from tests.support.sql import contents

pytestmark = pytest.mark.asyncio(loop_scope="session")

PROJECT = Path(__file__).parents[2]
DOCKERFILE, COMPOSE, GUIDE = (
    (PROJECT / name).read_text() for name in ("Dockerfile", "compose.yaml", "docs/hosting.md")
)
UV = os.environ.get("UV") or shutil.which("uv")
SOURCES = ("pyproject.toml", "uv.lock", "README.md", "LICENSE", "bot", "scoring")
INSTALL = "sync --frozen --no-dev --no-editable"
EXAMPLE_SETTINGS = dotenv_values(PROJECT / ".env.example")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The image's /app. Its sources are gone, as they are in the image."""
    if not UV:
        pytest.skip("uv is not installed")
    source, app = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("app")
    for name in SOURCES:
        copy = shutil.copytree if (PROJECT / name).is_dir() else shutil.copy
        copy(PROJECT / name, source / name)
    environment = os.environ | {"UV_PROJECT_ENVIRONMENT": str(app), "UV_PYTHON": sys.executable}
    subprocess.run([UV, *INSTALL.split()], cwd=source, env=environment, check=True, capture_output=True)
    shutil.rmtree(source)
    return app


async def test_the_docker_files_say_what_the_next_test_does():
    copied = {word for line in DOCKERFILE.splitlines() if line.startswith("COPY ") for word in line.split()}
    assert copied >= set(SOURCES)
    assert set((PROJECT / ".dockerignore").read_text().split()) >= {f"!{name}" for name in SOURCES}
    for text in (
        f"RUN uv {INSTALL}",
        "IMAGE_DATABASE_URL=sqlite:////data/house-rules.db IMAGE_HEALTH_FILE=/tmp/connected",
        "VOLUME /data",
        'CMD ["mahjong-referee", "health"]',
        'ENTRYPOINT ["mahjong-referee"]\nCMD ["serve"]',
    ):
        assert text in DOCKERFILE
    assert "--env-file .env -v referee-data:/data " in GUIDE
    assert "DATABASE_URL: postgresql://referee:${POSTGRES_PASSWORD" in COMPOSE
    for name in EXAMPLE_SETTINGS.keys() - {"DATABASE_URL", "HEALTH_FILE"}:
        assert f"{name}: ${{{name}:" in COMPOSE


async def test_the_image_serves_from_its_volume_or_from_postgresql(own, manager, installed, postgres):
    own.python, program = installed / "bin/python", str(installed / "bin/mahjong-referee")
    volume, database = f"sqlite:///{own.folder}/volume.db", postgres.new_database()
    image = {"IMAGE_DATABASE_URL": volume, "IMAGE_HEALTH_FILE": str(own.folder / "connected")}
    docker_run = image | EXAMPLE_SETTINGS | {"DISCORD_TOKEN": TOKEN}  # the example's other settings are empty

    bot = await own.start([program, "serve"], **docker_run)
    await own.paste("/houserules set riichi kiriage=on", manager)
    assert score(await own.paste(HAND)) == [1000, 2000]
    assert await (await own.launch([program, "health"], **docker_run)).exit_status() == 0
    assert await bot.stop() == 0
    assert (await contents(volume))["house_rules"]

    with_compose = docker_run | {"DATABASE_URL": database}
    assert await (await own.launch([program, "/houserules set riichi wrc"], **with_compose)).exit_status() == 0
    assert (await contents(database))["house_rules"]
