import pytest

from bot.core.context import Context
from bot.core.house import AT_THE_TERMINAL
from bot.storage.storage import Storage
from tests.bot.people import Person
from tests.bot.phone import Phone


@pytest.fixture
async def manager(sqlite_url):
    """Of a server whose database is SQLite."""
    person = Person(Storage(sqlite_url, patient=True), user=1, manages=True)
    yield person
    await person.store.close()


@pytest.fixture
async def on_each_database(database_url):
    """The same manager, on SQLite and then on PostgreSQL."""
    person = Person(Storage(database_url, patient=True), user=1, manages=True)
    yield person
    await person.store.close()


@pytest.fixture
async def phone(sqlite_url):
    storage = Storage(sqlite_url, patient=True)
    yield Phone(Context(AT_THE_TERMINAL, storage))
    await storage.close()
