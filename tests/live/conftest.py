"""These tests drive the real bot process. They share one event loop, so that they can share a bot."""

import itertools
from pathlib import Path

import pytest
import pytest_asyncio

from tests.support.folders import fast_folder
from tests.support.model import GUILD, MANAGE_SERVER, Who
from tests.support.process import SERVE_COLD
from tests.support.standin import StandIn

_servers = itertools.count(GUILD + (1 << 22), 1 << 22)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def shared():
    with fast_folder() as folder:
        async with StandIn(Path(folder)) as discord:
            await discord.start(LOG_LEVEL="debug", PRIVACY_URL="https://example.org/privacy")
            await discord.until(lambda: "tiles as emoji" in discord.log, "upload its emoji")
            yield discord


@pytest.fixture
def discord(shared):
    """A running bot that other tests use too. It must break no limit, and log no traceback."""
    logged = len(shared.log)
    shared.rest.violations.clear()
    yield shared
    assert shared.rest.violations == []
    assert "Traceback" not in shared.log[logged:]


@pytest_asyncio.fixture(loop_scope="session")
async def own(folder, sqlite_url):
    """A stand-in with no bot yet, for a test that starts and stops its own. It will find `sqlite_url`'s file."""
    async with StandIn(folder) as discord:
        discord.serve = SERVE_COLD
        yield discord
        assert discord.rest.violations == []


@pytest.fixture
def manager():
    """Someone with Manage Server, in a server that no other test uses."""
    return Who(user=201, guild=next(_servers), permissions=MANAGE_SERVER)
