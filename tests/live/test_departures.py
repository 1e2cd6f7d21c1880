"""A server's rules are forgotten 30 days after it removes the bot, and for no other reason."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from tests.live.reading import PLAIN, ROUNDED_UP, four_thirty
from tests.support.sql import contents, execute

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def marked_removed_becomes(url, expected):
    for _ in range(200):
        marked = {row["id"] for row in (await contents(url))["servers"] if row["removed_at"]}
        if marked == expected:
            return
        await asyncio.sleep(0.1)
    assert marked == expected


async def test_only_a_server_that_removed_the_bot_long_ago_is_forgotten(own, manager):
    url = f"sqlite:///{own.folder / 'rules.db'}"
    servers = unavailable, unseen, rejoined, back, back_but_unavailable, recent, gone, commands_only = range(1, 9)
    own.gateway.guilds = set(servers) - {commands_only}
    bot = await own.start(DATABASE_URL=url)
    for server in servers:
        await own.paste("/houserules set riichi rules:wrc", manager._replace(guild=server))

    await own.gateway.lose(unavailable)
    await own.gateway.remove(rejoined)
    await own.gateway.join(rejoined)
    for server in (back, back_but_unavailable, recent, gone):
        await own.gateway.remove(server)
    await marked_removed_becomes(url, {back, back_but_unavailable, recent, gone})
    await bot.stop()

    for days, which in ((31, "removed_at IS NOT NULL"), (29, f"id IN ({recent}, {commands_only})")):
        then = datetime.now(UTC) - timedelta(days=days)
        await execute(url, f"UPDATE servers SET removed_at = '{then:%F %T.%f}' WHERE {which}")
    own.gateway.guilds = {unavailable, rejoined, back, back_but_unavailable}
    own.gateway.unavailable.add(back_but_unavailable)
    await own.start(DATABASE_URL=url)
    assert await four_thirty(own, manager._replace(guild=commands_only)) == ROUNDED_UP  # a use that stores nothing
    await marked_removed_becomes(url, {recent, unseen})  # which removed the bot while it was offline

    kept = [unavailable, unseen, rejoined, back, back_but_unavailable, recent, commands_only]
    assert [row["server_id"] for row in (await contents(url))["house_rules"]] == kept
    assert await four_thirty(own, manager._replace(guild=gone)) == PLAIN
    assert await four_thirty(own, manager._replace(guild=back)) == ROUNDED_UP
    assert "Traceback" not in own.log
