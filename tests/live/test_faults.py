"""When Discord, or a user, misbehaves."""

import asyncio
import os

import pytest

from tests.live.reading import HAND, PASTED, refused, score
from tests.support.model import AUTOCOMPLETE, COMMAND, MEMBER, RATE_LIMITED, SERVER_ERROR, UNKNOWN_INTERACTION, Who

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize("resumable", [True, False])
async def test_the_gateway_drops(discord, resumable):
    gateway, reply = discord.gateway, await discord.paste(PASTED)
    resumes, identifies = gateway.resumes, len(gateway.identifies)
    await gateway.drop(resumable=resumable)
    await discord.connected()
    assert (gateway.resumes - resumes, len(gateway.identifies) - identifies) == (resumable, not resumable)
    assert score(await discord.click(reply, "1:tsumo")) == [7700]
    assert discord.rest.syncs == 1


async def test_the_health_check_fails_while_the_gateway_is_down(own):
    beat = own.folder / "beat"

    async def healthy():
        return await (await own.launch(["-m", "bot", "health"], HEALTH_FILE=str(beat))).exit_status() == 0

    bot = await own.start(HEALTH_FILE=str(beat))
    await own.until(beat.exists, "report itself healthy")
    assert await healthy()

    own.gateway.down = True
    await own.gateway.drop()
    await own.until(lambda: not beat.exists(), "notice the outage")
    assert not await healthy()

    own.gateway.down = False
    await own.until(beat.exists, "recover")
    assert score(await own.paste(PASTED)) == [2600]
    assert await bot.stop() == 0
    assert not beat.exists()

    beat.touch()  # as a bot that hung, or was killed, would have left it long ago
    os.utime(beat, (0, 0))
    assert not await healthy()


async def test_sigterm_is_clean_while_the_gateway_is_down(own):
    own.gateway.down = True
    bot = await own.launch()
    await own.until(lambda: "503" in bot.log, "try the gateway")
    assert await bot.stop() == 0


@pytest.mark.parametrize("fault", [RATE_LIMITED, SERVER_ERROR], ids=["429", "500"])
async def test_a_reply_is_sent_again_whole_after_an_error(discord, fault):
    call = await discord.send_line(HAND, faults=[fault])
    undisturbed = await discord.paste(HAND)
    reply = await discord.response(call)
    assert score(reply) == [1000, 2000]
    assert reply.files == undisturbed.files


async def test_an_unknown_interaction_is_logged_and_let_go(discord):
    call = await discord.send_line(PASTED, faults=[UNKNOWN_INTERACTION])
    await discord.until(lambda: str(call.id) in discord.log, "log the lost reply")
    assert score(await discord.paste(PASTED)) == [2600]
    assert not call.response.done()


async def test_an_unexpected_error_is_logged_and_the_user_is_told(own):
    bot = await own.start()
    broken = {"id": "1", "name": "riichi", "type": 1, "options": [{"name": "han"}]}
    assert refused(await own.response(await own.send(COMMAND, broken, MEMBER)), "unexpected")
    assert (await own.response(await own.send(AUTOCOMPLETE, broken, MEMBER))).payload["choices"] == []
    assert "Traceback" in bot.log
    assert score(await own.paste(PASTED)) == [2600]


async def test_one_user_floods_and_others_are_served(own):
    await own.start(RATE_LIMIT="5")  # so low that the test is over long before it refills by much
    flooder, others = Who(user=1), [Who(user=user) for user in range(2, 12)]
    replies = await asyncio.gather(*(own.paste(PASTED, who) for who in [flooder] * 100 + others))
    flood, served = replies[:100], replies[100:]
    assert [score(reply) for reply in served] == [[2600]] * len(others)
    assert [score(reply) for reply in flood if not reply.private] == [[2600]] * 5
    assert all(refused(reply, "too_fast") and "5" in reply.text for reply in flood if reply.private)
    assert refused(await own.click(served[0], "1:tsumo", who=flooder), "too_fast")

    typed = await asyncio.gather(*(own.autocomplete("riichi", {"han": "3 40"}, flooder) for _ in range(100)))
    assert any(typed)
    assert not all(typed)
    assert await own.autocomplete("riichi", {"han": "3 40"}, others[0])
