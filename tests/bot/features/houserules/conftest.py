import pytest

from bot import app
from bot.core.context import Context
from bot.core.house import Asker
from bot.storage.storage import Storage


@pytest.fixture
async def context(sqlite_url):
    manager = Asker(user=1, server=2, channel=3, manages_server=True, bot_in_server=True)
    context = Context(manager, Storage(sqlite_url, patient=True))
    yield context
    await context.storage.close()


@pytest.fixture
def say(context):
    return lambda line: app.answer(line, context)
