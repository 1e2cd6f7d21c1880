"""House rules through crashes, outages and upgrades."""

import asyncio

import pytest

from bot.wording.replies import unread_warning
from bot.wording.rules import damaged_warning
from tests.live.reading import PLAIN, ROUNDED_UP, four_thirty, refused, score
from tests.support.postgres import PGBOUNCER, guarded
from tests.support.sql import connected, contents, execute

pytestmark = pytest.mark.asyncio(loop_scope="session")

SET_WRC = "/houserules set riichi rules:wrc"


async def test_postgresql_stops_and_comes_back(own, manager, postgres):
    url, unread = postgres.new_database(), manager._replace(guild=manager.guild + 1)
    bot = await own.start(DATABASE_URL=url)
    await own.paste(SET_WRC, manager)
    await execute(url, f"INSERT INTO house_rules VALUES ({unread.guild}, 0, 'riichi', 'wrc', '{{}}', 1, now())")

    with postgres.stopped():
        known = await own.paste("/riichi 4 30", manager)
        assert (score(known), unread_warning() in known.text) == (ROUNDED_UP, False)
        unknown = await own.paste("/riichi 4 30", unread)
        assert (score(unknown), unread_warning() in unknown.text) == (PLAIN, True)
        # A preview has no room for the warning, so it must not give a score.
        assert "7,700" not in str(await own.autocomplete("riichi", {"han": "4 30"}, unread))
        assert refused(await own.paste("/houserules reset riichi", manager), "change_unconfirmed")
        assert refused(await own.paste("/houserules show", manager), "database_down")

    assert await four_thirty(own, unread) == ROUNDED_UP
    assert await four_thirty(own, manager) == ROUNDED_UP
    assert not (await own.paste("/houserules reset riichi", manager)).private
    assert await four_thirty(own, manager) == PLAIN
    assert "Traceback" not in bot.log


async def test_it_starts_without_its_hosted_database_and_outlasts_a_hang(own, manager, postgres):
    url = postgres.new_database()
    query = f"sslmode=verify-full&sslrootcert={postgres.certificate}&channel_binding=require&connect_timeout=5"
    with postgres.stopped():
        bot = await own.start(DATABASE_URL=f"{guarded(url)}?{query}&application_name=referee", LOG_LEVEL="debug")
        assert unread_warning() in (await own.paste("/riichi 4 30", manager)).text
    async with asyncio.timeout(30):  # the first use migrates, which can take longer than a reply may wait
        while unread_warning() in (await own.paste("/riichi 4 30", manager)).text:
            pass
    await own.paste(SET_WRC, manager)
    assert await four_thirty(own, manager) == ROUNDED_UP

    other = manager._replace(guild=manager.guild + 1)
    async with connected(url) as connection:
        await connection.exec_driver_sql("LOCK TABLE servers, house_rules")
        lookup, change = await asyncio.gather(own.paste("/riichi 4 30", other), own.paste(SET_WRC, other))
    assert (score(lookup), unread_warning() in lookup.text) == (PLAIN, True)
    assert refused(change, "change_unconfirmed")
    assert not (await own.paste("/houserules set hk rules:cap=13", other)).private
    stored = [(row["server_id"], row["game"]) for row in (await contents(url))["house_rules"]]
    assert stored == [(manager.guild, "riichi"), (other.guild, "hk")]
    assert ("Sekr3t" in bot.log, "Traceback" in bot.log) == (False, False)


@pytest.mark.skipif(not PGBOUNCER, reason="PgBouncer is not installed")
async def test_changes_at_once_through_pgbouncer_all_take_effect(own, manager, postgres):
    managers = [manager._replace(user=place, channel=place) for place in range(1, 31)]
    with postgres.pooled(url := postgres.new_database()) as pooled:
        await own.start(DATABASE_URL=pooled)
        for some in (managers[:10], managers[10:20], managers[20:]):  # the driver prepares what it has run five times
            replies = await asyncio.gather(*(own.paste(f"{SET_WRC} scope:channel", who) for who in some))
            assert not any(reply.private for reply in replies)
    assert len((await contents(url))["house_rules"]) == len(managers)


async def test_a_newer_database_is_refused_untouched(own):
    file = own.folder / "newer.db"
    url = f"sqlite:///{file}"
    await execute(url, "CREATE TABLE alembic_version (version_num TEXT)", "INSERT INTO alembic_version VALUES ('9999')")
    before = file.read_bytes()
    bot = await own.launch(DATABASE_URL=url)
    assert await bot.exit_status() != 0
    assert "9999" in bot.log
    assert "Traceback" not in bot.log
    assert file.read_bytes() == before
    assert not own.gateway.identifies


@pytest.mark.parametrize(
    "damage",
    [
        "switches = 'not JSON'",
        "switches = '[1]'",
        "switches = 'null'",
        """switches = '{"kiriage": 3}'""",
        """switches = '{"no_such_switch": "on"}'""",
        "rule_set = 'no such set'",
        "changed_at = 'some day'",
    ],
)
@pytest.mark.parametrize("mend", ["reset riichi", "set riichi rules:tenhou"])
async def test_a_damaged_row_is_warned_of_spares_the_other_game_and_can_be_replaced(discord, manager, damage, mend):
    url, rows = f"sqlite:///{discord.folder / 'house-rules.db'}", "INSERT INTO house_rules VALUES"
    await execute(
        url,
        f"{rows} ({manager.guild}, 0, 'riichi', 'wrc', '{{}}', 1, '2026-01-01 00:00:00')",
        f"""{rows} ({manager.guild}, 0, 'hk', NULL, '{{"cap": "13"}}', 1, '2026-01-01 00:00:00')""",
        f"UPDATE house_rules SET {damage} WHERE server_id = {manager.guild} AND game = 'riichi'",
    )
    lookup = await discord.paste("/riichi 4 30", manager)
    assert (score(lookup), damaged_warning() in lookup.text) == (PLAIN, True)
    assert damaged_warning() in (await discord.press(lookup, "Dealer")).text
    assert damaged_warning() in (await discord.paste("/houserules show", manager)).text
    assert "7,700" not in str(await discord.autocomplete("riichi", {"han": "4 30"}, manager))
    other = await discord.paste("/hk 13", manager)
    assert (score(other), damaged_warning() in other.text) == ([3 * 192], False)

    assert not (await discord.paste(f"/houserules {mend}", manager)).private
    assert damaged_warning() not in (await discord.paste("/riichi 4 30", manager)).text
