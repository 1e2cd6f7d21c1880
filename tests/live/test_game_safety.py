"""A game is not lost, moved or doubled."""

import asyncio

import pytest

from tests.live.reading import refused
from tests.live.test_games import AFTER_RON, START, scores
from tests.support import sql

pytestmark = pytest.mark.asyncio(loop_scope="session")

WIN = "/game win Bo 3 30 from:Cy"
LONG_AGO = "'2020-01-01 00:00:00.000000'"


def member(manager, user=202):
    return manager._replace(user=user, permissions=0)


async def says(discord, who, *lines):
    for line in lines:
        reply = await discord.paste(line, who)
        assert not reply.private, (line, reply.text)
    return reply


async def test_a_player_cannot_change_a_closed_season_and_a_managers_correction_stays_in_it(discord, manager):
    player = member(manager)
    await says(discord, player, START, WIN, "/game end", "/game undo", "/game end")
    await says(discord, manager, "/league new-season Spring")
    for line in ("/game undo", "/game seats Ann Bo Stranger Di"):
        assert refused(await discord.paste(line, player), "season_is_closed")
    await says(discord, manager, "/game undo")
    for line in ("/game cancel", "/game draw none"):
        assert refused(await discord.paste(line, player), "season_is_closed")
    await says(discord, manager, "/game end")
    assert "Cy" not in (await discord.paste("/league show", manager)).text
    assert "Cy" in (await discord.paste("/league show season:1", manager)).text


async def test_corrections_and_cancelled_games_have_a_time_limit(discord, manager):
    url, player = f"sqlite:///{discord.folder}/house-rules.db", member(manager)
    here = f"WHERE server_id = {manager.guild}"
    await says(discord, player, START, WIN, "/game end")
    await sql.execute(
        url,
        f"UPDATE games SET finished_at = {LONG_AGO}, ended_at = {LONG_AGO} {here}",
        f"UPDATE entries SET entered_at = {LONG_AGO} WHERE game_id IN (SELECT id FROM games {here})",
    )
    for line in ("/game undo", "/game seats Ann Bo Stranger Di"):
        assert refused(await discord.paste(line, player), "too_late_to_correct")
    await says(discord, manager, "/game undo")
    assert refused(await discord.paste("/game cancel", player), "too_late_to_correct")
    assert scores(await says(discord, player, "/game draw Ann", "/game undo")) == AFTER_RON  # play goes on
    await says(discord, manager, "/game cancel")
    await sql.execute(url, f"UPDATE games SET deleted_at = {LONG_AGO} {here}")
    assert refused(await discord.paste("/game undo", manager), "no_game")


async def test_a_cancelled_game_comes_back(discord, manager):
    player = member(manager)
    await says(discord, player, START, WIN, "/game cancel")
    assert refused(await discord.paste("/game undo", member(manager, 203)), "not_your_game")
    assert scores(await says(discord, player, "/game undo")) == AFTER_RON
    cancelled = await says(discord, player, "/game cancel")
    await says(discord, player, "/game start Ed Flo Gus Hal", "/game draw Ed")
    assert refused(await discord.press(cancelled, "Bring it back"), "game_running")
    await says(discord, player, "/game undo")
    back = await discord.press(await discord.paste("/game undo", player), "Bring it back")
    assert not back.private
    assert scores(back) == AFTER_RON


async def test_two_undos_for_one_hand_take_back_one(discord, manager):
    await says(discord, manager, START, WIN, "/game draw Ann", "/game undo")
    question = await discord.paste("/game undo", manager._replace(user=202))
    assert question.private
    assert scores(await discord.paste("/game show", manager)) == AFTER_RON
    assert set(scores(await discord.press(question, "Take this back too")).values()) == {25000}


async def test_a_win_that_is_sent_twice_counts_once(discord, manager):
    await says(discord, manager, START)
    replies = await asyncio.gather(discord.paste(WIN, manager), discord.paste(WIN, manager))
    assert sorted(reply.private for reply in replies) == [False, True]
    question = await discord.paste(WIN, manager)
    assert refused(question, "sent_twice")
    assert scores(await discord.paste("/game show", manager)) == AFTER_RON
    again = await discord.click(question, next(iter(question.components)))
    assert scores(again)["Bo"] == 28900 + 5800  # Bo now deals


async def test_a_player_may_be_named_like_a_seats_number(discord, manager):
    board = await says(discord, manager, "/game start Ann Bo #1 Di", "/game win #1 3 30 from:Di")
    assert "#1" in board.text.partition("+3,900")[0]
    assert scores(board)["Ann"] == 25000
    assert scores(await says(discord, manager, "/game seats Ann #1 Bo Di"))["Ann"] == 25000
