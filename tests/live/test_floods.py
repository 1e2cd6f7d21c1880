"""One user sends all they can. How long the others wait is for `tools.benchmarks.replies` to say."""

import asyncio
import random

import pytest

from tests.live.reading import PASTED, refused, score
from tests.support.model import Who
from tools.benchmarks.asks import drawn_table

pytestmark = pytest.mark.asyncio(loop_scope="session")

FLOODER, OTHER = Who(user=1), Who(user=2)


async def test_one_user_floods_and_others_are_served(own):
    await own.start(RATE_LIMIT="5")  # so low that the test is over long before it refills by much
    others = [Who(user=user) for user in range(2, 12)]
    replies = await asyncio.gather(*(own.paste(PASTED, who) for who in [FLOODER] * 100 + others))
    flood, served = replies[:100], replies[100:]
    assert [score(reply) for reply in served] == [[2600]] * len(others)
    assert [score(reply) for reply in flood if not reply.private] == [[2600]] * 5
    assert all(refused(reply, "too_fast") and "5" in reply.text for reply in flood if reply.private)
    assert refused(await own.click(served[0], "1:tsumo", who=FLOODER), "too_fast")

    typed = [await own.autocomplete("riichi", {"han": "3 40"}, FLOODER) for _ in range(100)]
    assert typed[0]
    assert not all(typed)
    assert await own.autocomplete("riichi", {"han": "3 40"}, OTHER)


async def test_a_later_user_does_not_wait_for_a_flood_to_finish(discord):
    line = "/riichi-hand 1112345678999m +5m riichi tsumo claim:8000 show:compare"
    flood = [await discord.send_line(line, FLOODER) for _ in range(40)]
    await discord.paste(PASTED, OTHER)
    assert sum(call.response.done() for call in flood) < 30
    await asyncio.gather(*map(discord.response, flood))


async def test_only_the_latest_keystroke_is_worked_out(discord):
    typed = await asyncio.gather(*(discord.autocomplete("points", {"amount": f"{n}00"}, FLOODER) for n in range(1, 78)))
    assert typed[-1][0]["value"] == "7700"
    assert sum(map(bool, typed)) < 40


async def test_slow_work_past_a_users_share_is_refused_and_another_users_is_not(discord):
    rng = random.Random(0)
    *flood, others = await asyncio.gather(
        *(discord.paste(drawn_table(rng), FLOODER) for _ in range(30)), discord.paste("/table riichi", OTHER)
    )
    assert others.files
    assert flood[0].files
    assert any(refused(reply, "busy") for reply in flood)
    assert all(reply.files or refused(reply, "busy") for reply in flood)
    assert (await discord.paste("/table riichi", FLOODER)).files
