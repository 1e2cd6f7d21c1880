import asyncio
from datetime import timedelta
from unittest.mock import AsyncMock, patch

import pytest

from bot.core.house import TERMINAL, Asker
from bot.features.privacy import server_store
from bot.features.privacy.departures import Departures
from bot.storage.database import now
from bot.storage.errors import DatabaseDownError
from scoring.rulebook import Layer
from tests.support.sql import contents

ASKER = Asker(user=9, server=1)


@pytest.fixture
async def departures(storage):
    for channel in (0, 5):
        await storage.house_rules.change(ASKER, channel, "riichi", lambda _: Layer("wrc"))
    return Departures(storage)


async def test_after_30_days_nothing_of_the_server_is_kept(departures, storage, database_url):
    await server_store.mark_removed(storage.database, 1, now() - timedelta(days=30, minutes=1))
    await departures.sweep(is_ours=lambda _: True, is_present=lambda _: False)
    stored = await contents(database_url)
    assert stored["servers"] == stored["house_rules"] == []
    assert not (await storage.house_rules.house(ASKER)).rules


@pytest.mark.parametrize(
    ("days_ago", "ours", "present"),
    [(29.9, True, False), (None, True, False), (31, False, False), (31, True, True)],
    ids=["removed lately", "removed unheard", "on another process's shard", "back"],
)
async def test_otherwise_its_rules_are_kept(departures, storage, days_ago, ours, present):
    await server_store.mark_removed(storage.database, 1, days_ago and now() - timedelta(days=days_ago))
    await departures.sweep(is_ours=lambda _: ours, is_present=lambda _: present)
    assert len(await storage.database.read(1)) == 2


@pytest.mark.parametrize(("server", "ours", "noticed"), [(1, True, True), (1, False, False), (TERMINAL, True, False)])
async def test_a_removal_while_the_bot_was_offline_is_noticed(departures, storage, server, ours, noticed):
    await storage.database.change(server, 0, "hk", 9, lambda _: Layer("standard"))
    await departures.sweep(is_ours=lambda _: ours, is_present=lambda _: False)
    assert bool((await server_store.removals(storage.database))[server]) == noticed


async def test_a_removal_during_an_outage_is_recorded_afterwards(departures, storage):
    with patch.object(server_store, "mark_removed", AsyncMock(side_effect=DatabaseDownError)):
        await departures.note(1, removed=True)
    await departures.sweep(is_ours=lambda _: True, is_present=lambda _: False)
    assert (await server_store.removals(storage.database))[1]


async def test_the_last_word_wins_when_an_earlier_write_is_slow(departures, storage, monkeypatch):
    mark_removed = server_store.mark_removed

    async def slow_to_record_a_join(database, server, at):
        await asyncio.sleep(0 if at else 0.2)
        await mark_removed(database, server, at)

    monkeypatch.setattr(server_store, "mark_removed", slow_to_record_a_join)
    await asyncio.gather(departures.note(1, removed=False), departures.note(1, removed=True))
    assert (await server_store.removals(storage.database))[1]


async def test_a_server_without_rules_leaves_no_record(departures, database_url):
    await departures.note(2, removed=True)
    assert [row["id"] for row in (await contents(database_url))["servers"]] == [1]


@pytest.mark.parametrize(("days_ago", "taken_for_gone"), [(0, False), (364, False), (366, True)])
async def test_a_server_with_only_the_commands_may_rest_for_a_year(departures, storage, days_ago, taken_for_gone):
    with patch("bot.features.privacy.server_store.now", return_value=now() - timedelta(days=days_ago)):
        await server_store.mark_used(storage.database, 1, has_commands=True)
    await departures.sweep(is_ours=lambda _: True, is_present=lambda _: False)
    assert bool((await server_store.removals(storage.database))[1]) == taken_for_gone


async def test_a_use_counts_though_it_came_before_anything_was_stored(departures, storage):
    await departures.note_use(2, has_commands=True)
    await storage.database.change(2, 0, "hk", 9, lambda _: Layer("standard"))
    await departures.sweep(is_ours=lambda _: True, is_present=lambda _: False)
    assert (await server_store.removals(storage.database))[2] is None


async def test_a_use_through_a_users_own_install_starts_the_30_days_again(departures, storage):
    await server_store.mark_removed(storage.database, 1, now() - timedelta(days=31))
    await departures.note_use(1, has_commands=False)
    await departures.sweep(is_ours=lambda _: True, is_present=lambda _: False)
    assert (await server_store.removals(storage.database))[1] > now() - timedelta(minutes=1)
