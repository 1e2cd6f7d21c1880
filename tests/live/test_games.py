"""Whole games through the running bot."""

import asyncio
import re

import pytest

from tests.live.reading import refused
from tests.support import payloads
from tests.support.client import form_data
from tests.support.model import FORM_SENT
from tests.support.sql import contents

pytestmark = pytest.mark.asyncio(loop_scope="session")

START = "/game start Ann Bo Cy Di"
RON = {"winner": "Bo", "from": "Cy", "worth": "3 han"}
AFTER_RON = {"Ann": 25000, "Bo": 28900, "Cy": 21100, "Di": 25000}


def scores(reply):
    """The first number of each row of the scoreboard, or of the places."""
    rows = re.findall(r"^[ESWN1-4] +([-+]?[\d,]+) .*?(\w+)$", reply.text.replace("−", "-"), re.MULTILINE)
    return {name: int(points.replace(",", "")) for points, name in rows}


async def entered(discord, board, button, fields, *choice):
    return await discord.submit(await discord.press(board, button, *choice), **fields)


async def test_a_riichi_game_by_buttons_alone(discord, manager):
    board = await discord.paste(f"{START} length:east", manager)
    hands = [
        ("Ron", RON | {"fu": "40 fu", "riichi": ["Bo", "Di"]}, [25000, 31200, 19800, 24000]),
        ("Draw", {"ready": ["Bo"], "riichi": ["Cy"]}, [23500, 32700, 20300, 22500]),
        ("Tsumo", {"winner": "Di", "worth": "Mangan (5 han)"}, [21400, 28600, 18200, 31800]),
        ("Ron", {"winner": "Ann", "from": "Cy", "worth": "2 han", "fu": "25 fu"}, [23000, 28600, 16600, 31800]),
        ("Tsumo", {"winner": "Bo", "worth": "1 han"}, [22700, 29700, 16300, 31300]),
    ]
    for button, fields, expected in hands:
        board = await entered(discord, board, button, fields)
        assert not board.private
        assert scores(board) == dict(zip(AFTER_RON, expected, strict=True))
    assert "## Di comes first" in board.text
    assert board.files["chart.png"].startswith(b"\x89PNG")
    assert re.search(r"\+41\.3 +1 +Di", (await discord.paste("/league show", manager)).text)
    assert set(scores(await discord.press(board, "Play again")).values()) == {25000}


async def test_a_hong_kong_game_by_buttons_alone(discord, manager):
    """Shares of 1, 2 and 4 at 3, 4 and 5 faan; the discarder pays for all three."""
    board = await discord.paste(f"{START} game:hk length:east cap=5 payout=1,1,1,1,2,4", manager)
    board = await entered(discord, board, "Self-drawn", {"winner": "Ann", "worth": "4 faan"})
    board = await discord.press(board, "Draw")
    board = await entered(discord, board, "More…", {"player": "Di"}, "False win")
    assert scores(board) == {"Ann": 10, "Bo": 2, "Cy": 2, "Di": -14}
    for winner, discarder in (("Bo", "Ann"), ("Cy", "Ann"), ("Di", "Cy"), ("Cy", "Bo")):
        board = await entered(discord, board, "Off a discard", {"winner": winner, "from": discarder, "worth": "3 faan"})
    assert scores(board) == {"Ann": 4, "Bo": 2, "Cy": 5, "Di": -11}
    assert re.findall(r"Di pays (\w+) \*\*(\d+)", board.text) == [("Cy", "5"), ("Ann", "4"), ("Bo", "2")]


async def test_a_form_starts_a_game_and_a_private_correction_is_posted_for_all(discord, manager):
    form = await discord.paste("/game new", manager)
    board = await discord.submit(form, east="201", south="202", west="203", north="204")
    assert not board.private
    board = await entered(discord, board, "Ron", {"winner": "Nick202", "from": "Nick203", "worth": "3 han"})
    which = await discord.press(board, "More…", "Correct an earlier entry")
    assert which.private
    board = await entered(discord, await discord.press(which, "Which entry?", "1"), "Ron", {"worth": "2 han"})
    assert not board.private
    assert list(scores(board).values()) == [25000, 27000, 23000, 25000]


async def test_two_open_forms_and_a_double_press_count_once(discord, manager):
    board = await discord.paste("/game start Ann Bo Cy Di", manager)
    forms = [await discord.press(board, "Ron", who=manager._replace(user=user)) for user in (201, 202, 202)]
    replies = await asyncio.gather(*(discord.submit(form, **RON) for form in forms))
    [board] = [reply for reply in replies if not refused(reply, "game_moved_on")]
    assert scores(board) == AFTER_RON
    board = await discord.paste("/game draw none", manager)
    undone = await asyncio.gather(discord.press(board, "Undo"), discord.press(board, "Undo"))
    assert sorted(refused(reply, "game_moved_on") for reply in undone) == [False, True]
    assert scores(await discord.paste("/game show", manager)) == AFTER_RON


async def test_a_player_enters_a_hand_on_anothers_scoreboard_and_a_stranger_cannot(discord, manager):
    player, stranger = (manager._replace(user=user, permissions=0) for user in (202, 203))
    board = await discord.paste("/game start @Nick202 Bo Cy Di", manager)
    assert refused(await discord.press(board, "Ron", who=stranger), "not_your_game")
    after = await discord.submit(await discord.press(board, "Ron", who=player), **RON)
    assert not after.private
    assert "Entered by Nick202." in after.text
    assert scores(board)["Bo"] == 25000  # the earlier message stands


async def test_a_game_needs_the_bot_in_a_server(discord, manager):
    for who in (manager._replace(guild=None), manager._replace(user_install=True)):
        assert refused(await discord.paste(START, who), "games_need_a_server")


async def test_confirmed_rules_and_hands_and_their_buttons_outlive_kill_9(own, manager, database_url):
    bot = await own.start(DATABASE_URL=database_url)
    form = await own.press(await own.paste(START, manager), "Ron")
    sent = await own.send(FORM_SENT, data := form_data(form, RON), manager, clicked=form.opened_from)
    board = await own.response(sent)
    assert not (await own.paste("/houserules set riichi rules:wrc", manager)).private
    await bot.kill()
    assert [row["rule_set"] for row in (await contents(database_url))["house_rules"]] == ["wrc"]
    await own.start(DATABASE_URL=database_url)
    await own.gateway.dispatch(manager.guild, "INTERACTION_CREATE", payloads.interaction(sent, data))  # sent again
    await own.until(lambda: own.rest.violations, "answer it again")
    assert own.rest.violations.pop() == "a second response to one interaction"  # which Discord ignores
    assert scores(await own.paste("/game show", manager)) == AFTER_RON
    assert scores(await own.press(board, "Undo")) == dict.fromkeys(AFTER_RON, 25000)
