"""Several shards, in one process or in several."""

import pytest

from tests.live.reading import PLAIN, ROUNDED_UP, four_thirty
from tests.support.model import MANAGE_SERVER, Who
from tests.support.process import SERVE_COLD
from tests.support.sql import contents
from tests.support.standin import StandIn

pytestmark = pytest.mark.asyncio(loop_scope="session")

EVEN, ODD = (Who(guild=number << 22, permissions=MANAGE_SERVER) for number in (2, 3))


async def test_two_processes_start_together_on_one_postgresql(tmp_path, postgres):
    url = postgres.new_database()
    async with StandIn(tmp_path, shards=2, guilds=[EVEN.guild, ODD.guild]) as discord:
        discord.serve = SERVE_COLD
        first, second = [await discord.launch(DATABASE_URL=url, SHARD_COUNT="2", SHARD_IDS=ids) for ids in "01"]
        await discord.connected()
        assert sorted(identify["shard"] for identify in discord.gateway.identifies) == [[0, 2], [1, 2]]
        assert discord.gateway.identifies[1]["at"] - discord.gateway.identifies[0]["at"] > 2
        assert discord.rest.syncs == 1

        await discord.paste("/houserules set riichi rules:wrc", ODD)
        await discord.paste("/houserules set hk rules:cap=13", EVEN)
        assert (await four_thirty(discord, EVEN), await four_thirty(discord, ODD)) == (PLAIN, ROUNDED_UP)
        assert [row["server_id"] for row in (await contents(url))["house_rules"]] == [EVEN.guild, ODD.guild]

        assert await first.stop() == 0
        assert await four_thirty(discord, ODD) == ROUNDED_UP
        assert await second.stop() == 0
        assert "WARNING" not in discord.log
        assert "Traceback" not in discord.log
        assert discord.rest.violations == []


async def test_one_process_takes_as_many_shards_as_discord_asks_and_is_healthy_only_with_all(tmp_path):
    beat = tmp_path / "beat"
    async with StandIn(tmp_path, shards=2, guilds=[EVEN.guild, ODD.guild]) as discord:
        discord.serve = SERVE_COLD
        await discord.launch(HEALTH_FILE=str(beat))
        await discord.until(lambda: discord.gateway.sockets and discord.rest.syncs, "connect its first shard")
        assert await four_thirty(discord, EVEN) == PLAIN
        assert not beat.exists() or len(discord.gateway.sockets) == 2
        await discord.connected()
        assert await four_thirty(discord, ODD) == PLAIN
        await discord.until(beat.exists, "report itself healthy")
        assert discord.rest.violations == []
