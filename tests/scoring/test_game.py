from contextlib import suppress
from decimal import Decimal
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring import (
    Aborted,
    Chombo,
    Drawn,
    Edited,
    Paid,
    Penalty,
    ScoringError,
    Stopped,
    Swapped,
    Winner,
    Won,
    hongkong,
    riichi,
)
from tests.scoring.support import refusal, rules_of, seeded

MANGAN, YAKUMAN, ONE_HAN = 2000, 8000, 240
NOBODY_READY = Drawn()


def ron(winner, worth, discarder, *sticks):
    return Won((Winner(winner, worth),), discarder, frozenset(sticks))


def ready(*players, **more):
    return Drawn(frozenset(players), **{name: frozenset(who) for name, who in more.items()})


def game(rules="", *entries, players=4):
    return riichi.new_game(rules_of(riichi, rules), players).after(*entries)


def hk(rules="", *entries):
    return hongkong.new_game(rules_of(hongkong, rules)).after(*entries)


def pay(payer, payee, amount):
    return Paid(frozenset({payer}), frozenset({payee}), amount)


def entries(players, worths, *, sticks):
    """With two more players than seats, so that some entries name a player who has none."""
    one = st.integers(0, players - 1) | st.integers(0, players + 1)
    some = st.frozensets(one, max_size=players if sticks else 0)
    winners = st.lists(
        st.builds(Winner, one, st.sampled_from(worths), st.none() | one if not sticks else st.none()),
        min_size=1,
        max_size=3,
        unique_by=lambda winner: winner.player,
    )
    liable = st.builds(Winner, one, st.just(worths[-1]), one)
    entry = (
        st.builds(Won, winners.map(tuple) | st.tuples(liable), st.none() | one, some)
        | st.builds(lambda ready, sticks, nagashi: Drawn(ready | sticks, sticks, nagashi), some, some, some)
        | st.builds(Aborted, st.sampled_from(["nine_terminals", "four_riichi"]), some)
        | st.builds(Chombo, one)
        | st.builds(Paid, st.frozensets(one), st.frozensets(one), st.sampled_from([Decimal("0.25"), 300, 8000]))
        | st.builds(Penalty, one, st.integers(1, 30))
        | st.builds(Swapped, one, one, st.booleans())
    )
    edit = st.builds(Edited, st.dictionaries(st.integers(0, 5), entry, min_size=1, max_size=2))
    return st.lists(entry | edit, min_size=10, max_size=25)


def check_every_step(start, tried):
    played, as_edited = start, []
    for entry in tried:
        with suppress(ScoringError):
            before, played = played, played.after(entry)
            if isinstance(entry, Edited):
                as_edited = [entry.entries.get(index, old) for index, old in enumerate(as_edited)]
            else:
                as_edited.append(entry)
        if played is not start:
            assert sum(played.state.scores) + 1000 * played.state.sticks == sum(start.state.scores)
            assert played.undone() == before
    assert played.steps == start.after(*as_edited).steps
    assert len(set(played.state.seated)) == len(set(played.state.owners)) == start.state.players
    return played


@settings(seeded, max_examples=60)
@given(st.data(), st.sampled_from(list(riichi.Rules.SETS)), st.sampled_from([3, 4]))
def test_riichi_conserves_points_and_undo_restores(data, name, players):
    tried = data.draw(entries(players, [ONE_HAN, 640, MANGAN, YAKUMAN], sticks=True))
    played = check_every_step(game(name, players=players), tried)
    lost = played.state.sticks if name == "wrc" else 0
    assert sum(s.score for s in riichi.result_of(played).standings) == -sum(played.state.penalties) - lost


@settings(seeded, max_examples=40)
@given(entries(4, [3, 5, 10], sticks=False), st.sampled_from(["", "discard=half multiple_win=all", "length=east"]))
def test_hong_kong_conserves_points_and_undo_restores(tried, rules):
    check_every_step(hk(rules), tried)


@pytest.mark.parametrize(
    ("rules", "changes", "dealer"),
    [
        ("tenhou", [11000, 0, -13300, 3300], 0),
        ("ema", [12300, 0, -13600, 2300], 0),
        ("wrc", [-1000, 0, -1300, 3300], 1),
    ],
)
def test_two_winners(rules, changes, dealer):
    """North is nearest, and takes one stick from the table; East is in riichi."""
    before = game(rules, ready(0, 1, 2, 3, riichi=[1]))
    state = before.after(Won((Winner(0, MANGAN), Winner(3, ONE_HAN)), 2, frozenset({0}))).state
    assert [now - was for now, was in zip(state.scores, before.state.scores, strict=True)] == changes
    assert state.dealer == dealer


def test_three_winners_abort_on_tenhou_and_are_paid_on_mahjong_soul():
    triple = Won(tuple(Winner(player, ONE_HAN) for player in (1, 2, 3)), 0)
    assert game("tenhou", triple).steps[0].entry == Aborted("triple_ron")
    assert game("majsoul", triple).state.scores == (22000, 26000, 26000, 26000)


def test_nagashi_replaces_the_noten_payments_and_leaves_the_sticks():
    state = game("", ready(0, riichi=[0], nagashi=[3])).state
    assert (state.scores, state.dealer, state.honba, state.sticks) == ((20000, 23000, 23000, 33000), 0, 1, 1)


def test_a_chombo_is_a_reverse_mangan_or_a_penalty():
    assert game("", Chombo(0)).state.scores == (13000, 29000, 29000, 29000)
    assert game("", Chombo(2)).state.scores == (29000, 27000, 17000, 27000)
    state = game("wrc", NOBODY_READY, Chombo(2)).state
    assert (state.scores, state.penalties, state.honba, state.dealer) == ((30000,) * 4, (0, 0, 30, 0), 1, 1)


@pytest.mark.parametrize(
    ("rules", "played", "ending"),
    [
        ("", [ron(1, YAKUMAN, 2)], "bust"),
        ("start=32 return=32", [ron(1, YAKUMAN, 2)], None),
        ("ema", [ron(1, YAKUMAN, 2)], None),
        ("ema", [NOBODY_READY] * 8, "last_hand"),
        ("", [NOBODY_READY] * 8, None),
        ("", [NOBODY_READY] * 12, "extra_round_over"),
        ("length=east", [NOBODY_READY] * 4 + [ron(1, MANGAN, 2)], "target_reached"),
        ("", [NOBODY_READY] * 7 + [ron(3, MANGAN, 0)], "dealer_leads"),
        ("", [NOBODY_READY] * 7 + [ready(3)], None),
        ("sudden_death=off", [NOBODY_READY] * 7 + [ready(3)], "dealer_leads"),
        ("wrc", [NOBODY_READY] * 7 + [ron(3, MANGAN, 0)], None),
        ("", [ron(3, MANGAN, 0)] + [NOBODY_READY] * 6 + [Aborted("four_kans")], None),
        ("", [Stopped()], "stopped"),
    ],
)
def test_endings(rules, played, ending):
    assert game(rules, *played).state.ending == ending


def test_three_players_have_three_hands_a_round_and_a_target_of_40_000():
    assert game("", *[NOBODY_READY] * 6, players=3).state.round == "west"
    assert game("", ron(1, MANGAN, 0), *[NOBODY_READY] * 5, players=3).state.ending == "last_hand"


@pytest.mark.parametrize(
    ("rules", "played", "code"),
    [
        ("", [ron(0, MANGAN, 0)], "winner_dealt_in"),
        ("", [ron(4, MANGAN, 0)], "no_such_player"),
        ("", [Won((Winner(0, MANGAN), Winner(1, MANGAN)))], "shared_self_draw"),
        ("", [ready(riichi=[1])], "riichi_not_ready"),
        ("", [ready(1, dead=[1])], "dead_hand_counts"),
        ("ema", [ready(nagashi=[1])], "nagashi_not_played"),
        ("majsoul", [Aborted("triple_ron")], "abort_not_played"),
        ("start=32 return=32", [ron(1, YAKUMAN, 2), ready(2, riichi=[2])], "riichi_without_points"),
        ("", [Stopped(), NOBODY_READY], "game_over"),
        ("", [pay(1, 1, 100)], "pays_oneself"),
        ("", [pay(0, 1, -100)], "payment_out_of_range"),
        ("", [pay(0, 1, 150)], "payment_in_hundreds"),
        ("", [Swapped(3, 4), ron(3, MANGAN, 0)], "not_seated"),
        ("", [Swapped(4, 5)], "swap_needs_two"),
        ("", [Swapped(3, 8)], "too_many_players"),
        ("", [Swapped(3, 4), Swapped(0, 3, takes_result=True)], "two_results"),
        ("", [NOBODY_READY, Edited({1: NOBODY_READY})], "no_entry_with_that_number"),
    ],
)
def test_impossible_entries(rules, played, code):
    assert refusal(game, rules, *played) == code


def test_the_hong_kong_deal():
    assert hk("", ron(0, 3, 1), NOBODY_READY, Chombo(1)).state.dealer == 0
    assert hk("win_repeats=off draw_repeats=off", ron(0, 3, 1), NOBODY_READY).state.dealer == 2
    assert hk("draw_repeats=off", *[NOBODY_READY] * 15).state.ending is None
    assert hk("draw_repeats=off", *[NOBODY_READY] * 16).state.ending == "last_hand"


def test_hong_kong_payments():
    both = Won((Winner(0, 3), Winner(3, 4)), 1)
    assert hk("", both).state.scores == (0, -24, 0, 24)
    assert hk("multiple_win=all", both).state.scores == (12, -36, 0, 24)
    assert hk("", Chombo(1)).state.scores == (64, -192, 64, 64)
    assert refusal(hk, "", ready(1)) == "riichi_only"


@seeded
@given(st.lists(st.integers(-4, 4), min_size=3, max_size=3))
def test_the_transfers_settle_everyone_and_are_fewest(three):
    scores = [*three, -sum(three)]
    transfers, paid = hongkong.fewest_transfers(scores), [0] * 4
    for payer, payee, amount in transfers:
        paid[payer] -= amount
        paid[payee] += amount
    owing = [score for score in scores if score]
    groups = 2 if len(owing) == 4 and any(a == -b for a, b in combinations(owing, 2)) else bool(owing)
    assert (paid, len(transfers)) == (scores, len(owing) - groups)


def test_five_players_settle_in_three_transfers_where_two_match():
    assert sorted(hongkong.fewest_transfers([-10, 7, -3, 3, 3])) == [(0, 1, 7), (0, 4, 3), (2, 3, 3)]


def test_a_payment_and_a_penalty_leave_the_deal_and_may_follow_the_end():
    everyone_pays = Paid(frozenset({0, 2, 3}), frozenset({1}), 500)
    state = game("", NOBODY_READY, everyone_pays, Penalty(2, 8)).state
    assert (state.scores, state.dealer, state.honba) == ((24500, 26500, 24500, 24500), 1, 1)
    ended = game("wrc", ron(1, MANGAN, 2), Stopped(), Penalty(1, 30), pay(0, 3, 100))
    assert ended.state.ending == "stopped"
    # First place has 8 over the return and 15 of uma, and keeps its place.
    first = riichi.result_of(ended).standings[0]
    assert (first.seat, first.score) == (1, -7)
    assert game("", pay(0, 1, 25100)).state.ending == "bust"


def test_hong_kong_money_stays_with_the_player():
    state = hk("", ron(1, 3, 3), Swapped(3, 4), ron(4, 4, 0), Swapped(2, 0), pay(3, 2, Decimal("0.5"))).state
    assert state.scores == (-24, 12, Decimal("0.5"), Decimal("-12.5"), 24)
    assert (state.seated, state.dealer) == ((2, 1, 0, 4), 0)


def test_the_nearest_winner_is_found_by_the_seats_as_they_are_now():
    both = Won((Winner(2, 3), Winner(3, 4)), 1)
    assert hk("", both).state.scores == (0, -12, 12, 0)
    assert hk("", Swapped(2, 3), both).state.scores == (0, -24, 0, 24)


@pytest.mark.parametrize(("takes_result", "owners"), [(False, (0, 1, 2, 3)), (True, (0, 1, 4, 3))])
def test_riichi_points_and_penalties_stay_with_the_seat(takes_result, owners):
    played = game("wrc", ron(1, MANGAN, 2), Chombo(2), Swapped(2, 4, takes_result), ready(4))
    assert played.state.scores == (29000, 37000, 0, 29000, 25000)
    assert played.state.owners == owners
    last = riichi.result_of(played).standings[-1]
    assert (last.seat, last.score) == (2, -5 - 15 - 30)


def test_an_edit_plays_the_rest_again():
    """Once the dealer wins the first hand, the second has a honba, and the deal is one seat behind."""
    state = game("", ron(1, ONE_HAN, 2), ron(3, MANGAN, 0), Edited({0: ron(0, ONE_HAN, 2)})).state
    assert (state.scores, state.dealer) == ((18200, 25000, 23500, 33300), 1)


def test_an_edit_names_the_later_entry_that_no_longer_fits():
    played = game("", ron(1, ONE_HAN, 2), NOBODY_READY, Swapped(3, 4), ready(4))
    for edit, number, cause in [({0: ron(1, YAKUMAN, 2)}, 2, "game_over"), ({2: Swapped(3, 5)}, 4, "not_seated")]:
        with pytest.raises(ScoringError) as refused:
            played.after(Edited(edit))
        assert (refused.value.facts["number"], refused.value.facts["cause"].code) == (number, cause)
