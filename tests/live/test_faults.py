"""When Discord misbehaves, or the bot does."""

import os

import pytest

from tests.live.reading import HAND, PASTED, ROUNDED_UP, four_thirty, refused, score
from tests.support.model import (
    BLOCKED,
    RATE_LIMITED,
    RESET,
    RESET_ON_THE_WAY_BACK,
    SERVER_ERROR,
    UNKNOWN_INTERACTION,
)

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


@pytest.mark.parametrize("fault", [RATE_LIMITED, SERVER_ERROR, RESET], ids=["429", "500", "reset"])
async def test_a_reply_is_sent_again_whole_after_an_error(discord, fault):
    call = await discord.send_line(HAND, faults=[fault])
    undisturbed = await discord.paste(HAND)
    reply = await discord.response(call)
    assert score(reply) == [1000, 2000]
    assert reply.files == undisturbed.files


async def test_a_reply_that_arrived_though_its_receipt_was_lost_is_no_error(discord, manager):
    call = await discord.send_line("/houserules set riichi rules:wrc", manager, faults=[RESET_ON_THE_WAY_BACK])
    assert not (await discord.response(call)).private
    await discord.until(lambda: not call.faults, "try again")
    assert await four_thirty(discord, manager) == ROUNDED_UP
    assert str(call.id) not in discord.log


async def test_a_saved_change_whose_reply_is_blocked_is_not_called_a_failure(discord, manager):
    call = await discord.send_line("/houserules set riichi rules:wrc", manager, faults=[BLOCKED])
    assert refused(await discord.response(call), "not_shown")
    assert await four_thirty(discord, manager) == ROUNDED_UP


async def test_an_unknown_interaction_is_logged_and_let_go(discord):
    call = await discord.send_line(PASTED, faults=[UNKNOWN_INTERACTION])
    await discord.until(lambda: str(call.id) in discord.log, "log the lost reply")
    assert score(await discord.paste(PASTED)) == [2600]
    assert not call.response.done()


async def test_an_unexpected_error_is_logged_and_the_user_is_told(own):
    option, program, *arguments = own.serve
    broken = "from bot.storage.cache import HouseRulesCache; del HouseRulesCache.house"
    bot = await own.start([option, f"{broken}; {program}", *arguments])
    assert refused(await own.paste(PASTED), "unexpected")
    assert await own.autocomplete("riichi", {"han": "3 40"}) == []
    assert "Traceback" in bot.log
    assert bot.running
