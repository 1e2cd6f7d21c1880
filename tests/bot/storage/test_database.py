import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.core.house import PREFERENCES
from bot.core.refusal import RefusalError
from bot.features.privacy import server_store
from bot.storage.database import Database
from bot.storage.errors import DatabaseDownError
from scoring.rulebook import Layer
from tests.support.sql import contents

LARGEST_ID = 2**63 - 1
WRC, EMA = Layer("wrc", (("kiriage", "off"),)), Layer("ema")


async def test_a_change_is_stored_with_who_made_it_and_when(database):
    old, rules = await database.change(LARGEST_ID, LARGEST_ID - 1, "riichi", LARGEST_ID - 2, lambda _: WRC)
    assert (old, rules) == (Layer(), await database.read(LARGEST_ID))
    layer, changed_by, changed_at, _ = rules[LARGEST_ID - 1, "riichi"]
    assert (layer, changed_by) == (WRC, LARGEST_ID - 2)
    assert abs(changed_at.replace(tzinfo=UTC) - datetime.now(UTC)) < timedelta(minutes=10)


async def test_a_change_touches_one_server_channel_and_game(database):
    for place in [(1, 0, "riichi"), (1, 5, "riichi"), (1, 0, "hk"), (2, 0, "riichi")]:
        await database.change(*place, 9, lambda _: WRC)
    old, rules = await database.change(1, 0, "riichi", 9, lambda _: Layer())
    assert old == WRC
    assert set(rules) == {(5, "riichi"), (0, "hk")}
    assert set(await database.read(2)) == {(0, "riichi")}


async def test_a_refused_change_leaves_no_trace(database, database_url):
    def refuse(_):
        raise RefusalError("rules_needed")

    with pytest.raises(RefusalError):
        await database.change(1, 0, "riichi", 9, refuse)
    stored = await contents(database_url)
    assert stored["servers"] == stored["house_rules"] == []


async def test_changes_at_once_from_two_pools_all_take_effect(database, database_url):
    def adding(switch):
        added = Layer(None, ((switch, "on"),))
        return lambda rules: added.over(rules[0, PREFERENCES].layer) if rules else added

    other, switches = Database(database_url), "abcdefgh"
    await database.open()
    try:
        pools = [database, other] * 4
        await asyncio.gather(
            *(pool.change(1, 0, PREFERENCES, 9, adding(s)) for pool, s in zip(pools, switches, strict=True))
        )
    finally:
        await other.close()
    assert dict((await database.read(1))[0, PREFERENCES].layer.switches).keys() == set(switches)


async def test_a_server_that_came_back_is_not_forgotten(database):
    await database.change(1, 0, "riichi", 9, lambda _: WRC)
    await server_store.mark_removed(database, 1, datetime(2020, 1, 1))
    await database.change(1, 0, "riichi", 9, lambda _: EMA)  # only possible with the bot in the server
    await server_store.forget(database, 1, datetime(2021, 1, 1))
    assert (await database.read(1))[0, "riichi"].layer == EMA


async def test_sqlite_makes_its_folder(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/new/folder/rules.db")
    assert await database.read(1) == {}
    await database.close()


async def test_a_file_that_is_no_database_is_an_outage_and_is_left_alone(tmp_path):
    (file := tmp_path / "notes.txt").write_text("not a database\n" * 100)
    database = Database(f"sqlite:///{file}")
    with pytest.raises(DatabaseDownError):
        await database.read(1)
    await database.close()
    assert file.read_text() == "not a database\n" * 100
