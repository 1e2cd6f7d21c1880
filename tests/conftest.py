import asyncio
import gc
import shutil
from pathlib import Path

import pytest

from bot.storage.database import Database
from tests.support.folders import fast_folder
from tests.support.postgres import Cluster, programs

gc.set_threshold(50_000)  # by default, much of a run goes on looking for cycles


def pytest_collection_finish():
    gc.freeze()  # the tests and all that they import live to the end


@pytest.fixture
def folder():
    with fast_folder() as name:
        yield Path(name)


@pytest.fixture(scope="session")
def postgres():
    if not (found := programs()):
        pytest.skip("PostgreSQL is not installed: there is no initdb in /usr/lib/postgresql/*/bin or on the PATH")
    with Cluster(found) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database_kind(request):
    return request.param


@pytest.fixture
def empty_url(request, database_kind, folder):
    """A database of each kind, with no tables."""
    if database_kind == "sqlite":
        return f"sqlite:///{folder / 'house-rules.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database_url(request, database_kind):
    """A database of each kind, with tables and no rows. Copying one is quicker than running the migrations."""
    return request.getfixturevalue(f"{database_kind}_url")


@pytest.fixture
def sqlite_url(sqlite_template, folder):
    return f"sqlite:///{shutil.copy(sqlite_template, folder)}"


@pytest.fixture
def postgresql_url(postgres, postgresql_template):
    return postgres.new_database(copy_of=postgresql_template)


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "house-rules.db"
    migrate(f"sqlite:///{file}")
    return file


@pytest.fixture(scope="session")
def postgresql_template(postgres):
    url = postgres.new_database()
    migrate(url)
    return url


def migrate(url):
    async def open_and_close():
        database = Database(url)
        await database.open()
        await database.close()

    # With a loop of its own, which leaves the live tests' shared loop in place.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(open_and_close())
