import asyncio
from unittest.mock import AsyncMock

import pytest

from bot.core.house import Asker
from bot.core.refusal import RefusalError
from bot.storage import cache
from bot.storage.errors import DatabaseDownError
from bot.storage.storage import Storage
from scoring.rulebook import Layer

ASKER = Asker(user=9, server=1)
WRC, EMA = Layer("wrc"), Layer("ema")


def layer(house):
    return house.rules[0, "riichi"].layer


async def test_many_lookups_read_the_database_once(storage, database):
    await database.change(1, 0, "riichi", 9, lambda _: WRC)
    storage.database.read = read = AsyncMock(wraps=storage.database.read)
    houses = [
        *await asyncio.gather(*(storage.house_rules.house(ASKER) for _ in range(20))),
        await storage.house_rules.house(ASKER),
    ]
    assert {layer(house) for house in houses} == {WRC}
    assert read.await_count == 1


async def test_a_change_made_elsewhere_is_picked_up_behind_the_reply(storage, database, monkeypatch):
    await storage.house_rules.change(ASKER, 0, "riichi", lambda _: WRC)
    await database.change(1, 0, "riichi", 9, lambda _: EMA)
    monkeypatch.setattr(cache, "FRESH_SECONDS", 0)
    assert layer(await storage.house_rules.house(ASKER)) == WRC
    async with asyncio.timeout(30):
        while layer(await storage.house_rules.house(ASKER)) != EMA:
            await asyncio.sleep(0.01)


async def test_refreshes_do_not_pile_up_behind_a_slow_database(storage, monkeypatch):
    askers = [ASKER._replace(server=server) for server in range(1, 61)]
    await storage.house_rules.change(ASKER, 0, "riichi", lambda _: WRC)
    for asker in askers:
        await storage.house_rules.house(asker)
    monkeypatch.setattr(cache, "FRESH_SECONDS", 0)
    storage.database.read = read = AsyncMock(return_value={})
    houses = [await storage.house_rules.house(asker) for asker in askers]  # none of these lets a read run
    await asyncio.sleep(0)
    assert (read.await_count, any(house.unread for house in houses)) == (20, False)


async def test_a_slow_read_does_not_undo_a_later_change(storage):
    await storage.house_rules.change(ASKER, 0, "riichi", lambda _: WRC)
    has_read, may_return, read = asyncio.Event(), asyncio.Event(), storage.database.read

    async def slow_read(server):
        rules = await read(server)
        has_read.set()
        await may_return.wait()
        return rules

    storage.database.read = slow_read
    reading = asyncio.create_task(storage.house_rules.house(ASKER, fresh=True))
    await has_read.wait()
    await storage.house_rules.change(ASKER, 0, "riichi", lambda _: EMA)
    may_return.set()
    await reading
    assert layer(await storage.house_rules.house(ASKER)) == EMA


async def test_a_change_whose_confirmation_was_lost_is_refused_and_then_found(storage):
    await storage.house_rules.change(ASKER, 0, "riichi", lambda _: WRC)
    change = storage.database.change

    async def unconfirmed(*arguments):
        await change(*arguments)
        raise DatabaseDownError

    storage.database.change = unconfirmed
    with pytest.raises(RefusalError):
        await storage.house_rules.change(ASKER, 0, "riichi", lambda _: EMA)
    async with asyncio.timeout(30):
        while layer(await storage.house_rules.house(ASKER)) != EMA:
            await asyncio.sleep(0.01)


async def test_a_lookup_creates_no_sqlite_file(tmp_path):
    storage = Storage(f"sqlite:///{tmp_path / 'rules.db'}")
    house = await storage.house_rules.house(ASKER)
    await storage.close()
    assert (house.rules, house.unread, list(tmp_path.iterdir())) == ({}, False, [])
