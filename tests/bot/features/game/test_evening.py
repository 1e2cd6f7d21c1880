"""Corrections, payments, penalties and changes of seat. Ann deals first."""

from datetime import timedelta

import pytest

from bot.storage.database import now
from tests.bot.people import refused_for

START = "/game start Ann Bo Cy Di"
HONG_KONG = f"{START} game:hk"


async def test_an_edit_shows_what_moved_and_undo_takes_it_back(on_each_database):
    mona = on_each_database
    before = await mona.says(START, "/game win Bo 1 30 from:Cy", "/game win Bo mangan from:Di riichi:Ann", "/game show")
    # Once Cy has won the first hand instead, Bo still deals the second.
    edited = await mona.says("/game edit 1 win Cy 1 30 from:Bo")
    assert list(edited.result["scores"].values()) == [24000, 37000, 26000, 13000]
    assert "differently" not in edited.text()
    # Once Ann has, Bo's mangan is a non-dealer's, with a honba.
    edited = await mona.says("/game edit 1 win Ann 1 30 from:Bo")
    assert list(edited.result["scores"].values()) == [25500, 32800, 25000, 16700]
    for said in ("Before: Cy wins off Bo", "Now: Ann wins off Bo", "Entry 2 now pays differently", "Corrected by Mona"):
        assert said in edited.text()
    assert "Corrected by Mona." in (await mona.says("/game show")).text()
    after = await mona.says("/game undo", "/game undo", "/game show")
    assert after.text() == before.text()
    assert "Riichi: Ann." in after.text()


async def test_an_edit_counts_a_later_hand_of_tiles_in_its_new_seat(manager):
    """Bo's pong of East is the round's wind, and while Bo deals it is the seat's too."""
    await manager.says(START, "/game draw none", "/game win Bo 123m 456p 78s 99p (111z) +9s from:Di")
    assert await manager.scores() == [25000, 28200, 25000, 21800]  # 2 han 30 fu for the dealer, and a honba
    await manager.says("/game edit 1 draw all")
    assert await manager.scores() == [25000, 26300, 25000, 23700]
    await manager.says("/game undo")
    assert await manager.scores() == [25000, 28200, 25000, 21800]


async def test_an_edit_that_a_later_entry_does_not_fit_changes_nothing(manager):
    south_is_the_yaku = "/game win Bo 123m 456p 78s 99p (222z) +9s from:Di"
    board = await manager.says(START, "/game draw all", south_is_the_yaku, "/game swap Di Eve", "/game chombo Eve")
    for edit, number in {"1 draw none": 2, "1 win Ann yakuman from:Cy": 2, "3 swap Di Flo": 4}.items():
        assert f"Entry {number} would no longer fit" in (await manager.tries(f"/game edit {edit}")).lead[0]
    for edit, code in {"9 draw all": "no_entry_with_that_number", "1 Bo 3 30": "edit_takes_an_entry"}.items():
        assert refused_for(await manager.tries(f"/game edit {edit}"), code)
    assert (await manager.says("/game show")).buttons == board.buttons  # which carry the game's revision


async def test_what_an_unclear_edit_offers_is_still_an_edit(manager):
    await manager.says(START, "/game win Bo 1 30 from:Cy", "/game draw all")
    offers = (await manager.tries("/game edit 1 win Bo 2 30")).offers
    await manager.says(offers[0].line)
    assert await manager.scores() == [23000, 27000, 25000, 25000]


async def test_an_edit_or_a_penalty_after_the_end_reaches_the_league(manager):
    await manager.says(f"{START} rules:wrc", "/game win Bo mangan from:Cy", "/game end")
    await manager.says("/game edit 1 win Di mangan from:Cy", "/game penalty Di −2")
    assert await manager.points() == {"Di": 21, "Ann": 0, "Bo": 0, "Cy": -23}
    await manager.says("/game undo", "/game undo")
    assert (await manager.points())["Bo"] == 23


async def test_an_edit_may_reopen_a_game_or_end_it(manager):
    await manager.says(START, "/game win Bo yakuman from:Cy")
    assert not (await manager.says("/game edit 1 win Bo mangan from:Cy")).result["over"]
    assert await manager.points() == {}
    assert (await manager.says("/game edit 1 win Di yakuman from:Cy")).result["over"]
    assert (await manager.points())["Di"] == 67


async def test_only_a_manager_changes_a_game_long_after_its_end(manager, monkeypatch):
    player = manager.other(11)
    await player.says(START, "/game win Bo mangan from:Cy", "/game end", "/game penalty Cy 2")
    monkeypatch.setattr("bot.features.game.permissions.now", lambda: now() + timedelta(minutes=16))
    for change in ("edit 1 draw all", "penalty Bo 8", "pay Bo to:Ann 1000", "undo"):
        assert refused_for(await player.tries(f"/game {change}"), "too_late_to_correct"), change
        assert refused_for(await manager.other(15).tries(f"/game {change}"), "not_your_game"), change
    await manager.says("/game penalty Bo 8")


@pytest.mark.parametrize(
    ("typed", "scores"),
    [
        ("Cy to:Di 5", [0, 0, -5, 5]),
        ("cy pays ann lee $1,000", [1000, 0, -1000, 0]),
        ("from:Ann\nto:everyone\namount:０.２５", [-0.75, 0.25, 0.25, 0.25]),
        ("everyone to <@12> 2 each", [-2, 6, -2, -2]),
        ("Cy and north → me 1", [0, 2, -1, -1]),
    ],
)
async def test_a_payment(manager, typed, scores):
    board = await manager.other(12).says("/game start Ann Lee, <@12>, Cy, Di game:hk", f"/game pay {typed}")
    assert (list(board.result["scores"].values()), board.result["dealer"]) == (scores, "Ann Lee")


async def test_a_word_that_is_not_understood_is_never_dropped(manager):
    board = await manager.says(START)
    refused = {
        "pay Cy Di 500": "who_pays_whom",
        "pay Cy to:Di": "one_amount",
        "pay Cy to:Di 500 1000": "one_amount",
        "pay Cy to:Di -500": "not_a_player",
        "pay everyone but Bo to:Di 500": "not_a_player",
        "pay everyone to:everyone 500": "pays_oneself",
        "pay Cy to:Di 5": "payment_in_hundreds",
        "penalty Cy": "one_amount",
        "penalty Cy Di 8": "one_offender",
        "penalty Cy 8000": "penalty_in_thousands",
        "penalty Cy 0.5": "not_whole",
        "swap Di": "swap_takes_two",
        "swap Di Mary Jane": "swap_takes_two",
        "swap Eve Flo": "not_a_player",
        "swap Di di": "swap_needs_two",
        "swap Di Anne": "newcomer_or_slip",
        "swap Di Eve result:Bo": "whose_result",
        "swap Di Bo result:Bo": "result_is_for_substitutes",
    }
    for line, code in refused.items():
        assert refused_for(await manager.tries(f"/game {line}"), code), line
    assert (await manager.says("/game show")).buttons == board.buttons
    [in_thousands] = (await manager.tries("/game penalty Cy 8000")).offers
    assert "Cy loses 8 at the end." in (await manager.says(in_thousands.line)).text()
    _, newcomer = (await manager.tries("/game swap Di Anne")).offers
    assert "Anne" in (await manager.says(newcomer.line)).result["scores"]


async def test_five_take_turns_at_a_hong_kong_table(on_each_database):
    mona = on_each_database
    await mona.says(HONG_KONG, "/game win Cy 3 from:Bo", "/game swap Eve Bo", "/game win Eve 4 from:Di")
    assert (await mona.tries("/game win Bo 3 from:Di")).is_unanswered
    board = await mona.says("/game swap Cy Bo", "/game pay Cy to:Ann 0.5")
    assert board.result["dealer"] == "Eve"  # who won as the dealer, in the seat that was Bo's
    totals = {"Ann": 0.5, "Bo": -12, "Cy": 11.5, "Di": -24, "Eve": 24}
    end = await mona.says("/game end")
    assert end.result["final"] == totals == await mona.points("hk")
    assert len([line for line in end.text().splitlines() if " pays " in line]) == 3
    assert list((await mona.presses(end, "again")).result["scores"]) == ["Ann", "Eve", "Bo", "Di"]


@pytest.mark.parametrize(("said", "owner"), [("", "Cy"), ("result:Cy", "Cy"), ("result:eve", "Eve")])
async def test_a_riichi_substitute_plays_on_with_the_seats_points(manager, said, owner):
    await manager.says(f"{START} rules:wrc", "/game win Bo mangan from:Cy", f"/game swap Cy Eve {said}")
    board = await manager.says("/game win Eve haneman from:Ann")
    assert board.result["scores"] == {"Ann": 18000, "Bo": 38000, "Eve": 34000, "Di": 30000}
    assert list((await manager.says("/need Eve")).result["rivals"]) == ["Bo"]
    final = (await manager.says("/game end")).result["final"]
    assert final == {"Ann": -27, "Bo": 23, owner: 9, "Di": -5} == await manager.points()


async def test_three_players_and_a_substitute_are_still_three(manager):
    await manager.says("/game start Ann Bo Cy", "/game swap Cy Di", "/game draw Di")
    assert (await manager.says("/game show")).result["scores"] == {"Ann": 34000, "Bo": 34000, "Di": 37000}


async def test_a_newcomer_may_change_the_game_until_their_swap_is_undone(manager):
    await manager.says(HONG_KONG, "/game swap Di <@15>")
    await manager.other(15).says("/game undo")
    assert refused_for(await manager.other(15).tries("/game draw none"), "not_your_game")


async def test_the_seating_and_a_newcomers_name_can_be_corrected_after_a_swap(manager):
    await manager.says(HONG_KONG, "/game swap Di Eev", "/game win Eev 3 from:Bo")
    assert refused_for(await manager.tries("/game seats Ann Bo Cy Eev"), "player_twice")
    board = await manager.says("/game seats Di Bo Cy Ann Eve")
    assert board.result["scores"] == {"Di": 0, "Bo": -12, "Cy": 0, "Ann": 0, "Eve": 12}
    assert board.result["dealer"] == "Eve"  # who won in the first dealer's seat


async def test_two_players_who_enter_one_swap_do_not_swap_back(manager):
    await manager.other(11).says("/game start <@11> <@12> Cy Di", "/game swap Cy Di")
    assert refused_for(await manager.other(12).tries("/game swap Di Cy"), "same_hand")


async def test_three_names_do_not_start_riichi_where_hong_kong_is_usual(manager):
    await manager.says("/houserules set mostly hk")
    asked = await manager.tries("/game start Ann Bo Cy")
    assert refused_for(asked, "three_in_hong_kong")
    assert set((await manager.says(asked.offers[0].line)).result["scores"].values()) == {35000}
