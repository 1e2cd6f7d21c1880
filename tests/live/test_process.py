"""Starting and stopping, as an operator sees it."""

import asyncio

import pytest

from tests.live.reading import PASTED, score
from tests.support.client import named
from tests.support.model import APP, ATTACHMENT, RATE_LIMITED, TOKEN, Fault, walk

pytestmark = pytest.mark.asyncio(loop_scope="session")

GUILDS_INTENT = 1
LOADED_WHEN_NEEDED = ("numpy", "onnxruntime", "pillow_heif", "psycopg", "rich.console")


async def test_it_syncs_once_logs_the_invite_link_and_asks_for_no_privileged_intent(discord):
    assert discord.rest.syncs == 1
    invite = f"https://discord.com/oauth2/authorize?client_id={APP}"
    assert f"{invite}&integration_type=0&scope=bot+applications.commands" in discord.log
    assert f"{invite}&integration_type=1&scope=applications.commands" in discord.log
    assert {identify["intents"] for identify in discord.gateway.identifies} == {GUILDS_INTENT}


async def test_every_command_installs_anywhere_and_takes_only_free_text(discord):
    assert {"riichi", "hk", "table", "help", "houserules"} <= {command["name"] for command in discord.rest.commands}
    for command in discord.rest.commands:
        assert (command["integration_types"], command["contexts"]) == ([0, 1], [0, 1, 2])
        boxes = [
            option for option in walk(command, "options") if "options" not in option and option["type"] != ATTACHMENT
        ]
        assert all(box["type"] == 3 and "choices" not in box for box in boxes)
        assert not any(node.get("name_localizations") for node in [command, *walk(command, "options")])


@pytest.mark.parametrize("name", ["riichi", "hk-hand", "houserules"])
async def test_descriptions_are_also_given_in_each_language(discord, name):
    command = named(discord.rest.commands, name)
    for node in [command, *walk(command, "options")]:
        assert node["description_localizations"].keys() == {"ja", "zh-TW", "zh-CN"}


async def test_no_description_is_cut_short(discord):
    for node in walk({"options": discord.rest.commands}, "options"):
        for text in [node["description"], *node.get("description_localizations", {}).values()]:
            assert len(text) < 100 or text[-1] != "…"


async def test_the_bot_loads_nothing_that_only_pictures_postgresql_or_the_terminal_need(own):
    bot = await own.start(["-c", "import sys; from bot.__main__ import main; main(); print(sorted(sys.modules))"])
    assert score(await own.paste(PASTED)) == [2600]
    await bot.stop()
    assert "'discord'" in bot.log
    assert not [name for name in LOADED_WHEN_NEEDED if f"'{name}'" in bot.log]


async def test_no_token_is_logged_even_at_debug_level(discord, manager):
    await discord.paste("/houserules set riichi rules:wrc", manager)
    assert TOKEN not in discord.log
    assert "interaction-token" not in discord.log


@pytest.mark.parametrize("token", ["", "not-the-token"], ids=["missing", "rejected"])
async def test_a_bad_token_gets_a_plain_message(own, token):
    bot = await own.launch(DISCORD_TOKEN=token, LOG_LEVEL="debug")
    assert await bot.exit_status() != 0
    assert "DISCORD_TOKEN" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log
    assert "not-the-token" not in bot.log


async def test_a_token_in_dot_env_is_enough_to_serve_and_a_refused_sync_does_not_stop_it(own):
    (own.folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    own.rest.sync_faults.append(Fault(400, {"code": 50035, "message": "Invalid Form Body"}))
    bot = await own.start(own.serve[:-1], DISCORD_TOKEN="")  # without `serve`
    await own.until(lambda: "were not synced" in bot.log, "log the refusal")
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log
    assert "User Install" not in bot.log


NO_USER_INSTALL = {"0": {"integration_types": {"_errors": [{"code": "INVALID", "message": "Not supported"}]}}}


@pytest.mark.parametrize(
    ("fault", "logged"),
    [
        (Fault(400, {"code": 50035, "message": "Invalid Form Body", "errors": NO_USER_INSTALL}), "User Install"),
        (Fault(200, {"not": "a list of commands"}), "were not synced\nTraceback"),
    ],
    ids=["User Install is off", "unexpected"],
)
async def test_a_failed_sync_is_logged_with_its_cause(own, fault, logged):
    own.rest.sync_faults.append(fault)
    bot = await own.start()
    await own.until(lambda: "were not synced" in bot.log, "log the failure")
    assert await bot.stop() == 0
    assert logged in bot.log


@pytest.mark.parametrize(("remaining", "seconds"), [(0, 36_000), (110, 360)])
async def test_the_last_log_ins_are_made_to_last_the_day(own, remaining, seconds):
    own.rest.log_ins = {"remaining": remaining, "reset_after": 36_000_000}
    bot = await own.launch()
    await own.until(lambda: f"waits {seconds} s" in bot.log, "wait")
    await asyncio.sleep(0.3)
    assert await bot.stop() == 0
    assert (own.gateway.identifies, "Traceback" in bot.log) == ([], False)


async def test_a_password_that_was_not_escaped_stops_the_start_and_is_not_logged(own):
    bot = await own.launch(DATABASE_URL="postgresql://me:x@y:Sekr3t@127.0.0.1/referee", LOG_LEVEL="debug")
    assert await bot.exit_status() == 1
    assert ("DATABASE_URL" in bot.log, "Sekr3t" in bot.log, "Traceback" in bot.log) == (True, False, False)


async def test_a_sync_that_must_wait_holds_up_no_reply_and_sigterm_lets_those_in_flight_finish(own, discord):
    own.rest.sync_faults.append(RATE_LIMITED._replace(body=RATE_LIMITED.body | {"retry_after": 3600}))
    own.rest.commands = discord.rest.commands  # as an earlier start synced them
    bot = await own.start()
    await own.until(lambda: not own.rest.sync_faults, "try to sync")
    # Each is told to wait, twice, so all are unfinished when the signal comes.
    calls = [await own.send_line(PASTED, faults=[RATE_LIMITED] * 2) for _ in range(20)]
    await own.until(lambda: all(len(call.faults) < 2 for call in calls), "try to respond")
    assert await bot.stop() == 0
    assert [score(call.response.result()) for call in calls] == [[2600]] * 20
    assert (own.rest.syncs, "Traceback" in bot.log) == (0, False)


async def test_the_guard_keeps_a_process_on_loopback(own):
    # Only the audit event is raised: nothing is dialled even if the guard fails.
    process = await own.launch(["-c", "import sys; sys.audit('socket.connect', None, ('example.invalid', 443))"])
    assert await process.exit_status() != 0
    assert "not loopback" in process.log
