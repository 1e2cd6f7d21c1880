import pytest

from bot.storage.database import Database
from bot.storage.keeper import Keeper


@pytest.fixture
async def database(database_url):
    opened = Database(database_url)
    yield opened
    await opened.close()


@pytest.fixture
async def keeper(database_url):
    opened = Keeper(database_url, patient=True)
    yield opened
    await opened.close()
