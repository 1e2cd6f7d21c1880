import pytest

from bot.storage.database import Database
from bot.storage.storage import Storage


@pytest.fixture
async def database(database_url):
    opened = Database(database_url)
    yield opened
    await opened.close()


@pytest.fixture
async def storage(database_url):
    opened = Storage(database_url)
    await opened.database.open()
    yield opened
    await opened.close()
