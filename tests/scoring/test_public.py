"""What every exported name promises: its values can be copied, and it works or raises ScoringError."""

import copy
import inspect
import pickle
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

import scoring
from scoring import Hand, ScoringError, Wind, analysis, hongkong, parse_hand, parse_notation, parse_tiles, riichi
from scoring.claims import PointsClaim
from scoring.hongkong.names import ALL_ITEMS
from scoring.riichi.yaku import YAKU
from scoring.rulebook import Layer, Ruleset
from tests.scoring import api_page
from tests.scoring.support import refusal, riichi_score, seeded

COPIES = {"copy": copy.copy, "deepcopy": copy.deepcopy, "pickle": lambda value: pickle.loads(pickle.dumps(value))}
EXPORTED = {f"{m.__name__}.{name}": getattr(m, name) for m in api_page.PACKAGES for name in m.__all__}
HAND = parse_hand("123m 456p 23s 99m [1111z] +4s")
RULES, HK_RULES = riichi.Rules(kiriage=True), hongkong.Rules(min=0)
AT = riichi.Situation(seat=Wind.SOUTH, events=frozenset({"riichi"}), dora=parse_tiles("1p"))
HK_AT = hongkong.Situation(seat=Wind.EAST, bonus=frozenset({1}))
VERDICT, HK_VERDICT = riichi.score(HAND, AT, RULES), hongkong.score(HAND, HK_AT, HK_RULES)
WAITING = parse_notation("123m 456p 23s 99m (111z)").waiting()
SPOILT = riichi_score("234m 456p 23s 55m 789s +4s")
TRIALS = analysis.Trials(analysis.Case(HAND, AT, Ruleset.of(riichi.Rules, []), frozenset({"round"})))
#: An instance of each exported class, and a result of each exported function.
VALUES = [
    *(HAND, WAITING, parse_notation("123m (456p)"), scoring.waits(WAITING), Wind.EAST),
    *(RULES, AT, riichi.Win(honba=1), VERDICT, VERDICT.best.value, VERDICT.settlement, VERDICT.settlement.payments[0]),
    *(HK_RULES, HK_AT, hongkong.Win(), HK_VERDICT, hongkong.share(0, HK_RULES)),
    *(scoring.Shapes(), scoring.Turn(wall=4), scoring.MoveRuling(("furiten",)), scoring.useful_tiles(WAITING)),
    *(scoring.rank_discards(HAND)[0], riichi.Stated(han=3, fu=40), hongkong.Stated(faan=5)),
    *(scoring.Won((scoring.Winner(0, 2000),)), scoring.Winner(0, 2000), scoring.Aborted("four_kans")),
    *(scoring.Chombo(1), scoring.Stopped(), scoring.Drawn(), riichi.new_game(RULES).after(scoring.Drawn())),
    *(scoring.Paid(frozenset({0}), frozenset({1}), 100), scoring.Penalty(0, 8), scoring.Swapped(0, 4)),
    scoring.Edited({0: scoring.Drawn()}),
    riichi.count_names({"riichi": 1}, riichi.Win(), RULES),
    riichi.near_misses(HAND, VERDICT.best.reading, AT, RULES),
    riichi.final_scores([40000, 30000, 20000, 10000], RULES),
    hongkong.count_names({"all_pongs": 1}, hongkong.Win(), HK_RULES),
    *(can(HAND, AT, RULES) for can in (riichi.can_win, riichi.can_riichi, riichi.can_pon, riichi.can_kan)),
    *(TRIALS.case, TRIALS.result, analysis.Change("honba", 1), *TRIALS.of([analysis.Change("honba", 1)])),
    *(analysis.rule_on(PointsClaim((8000,)), TRIALS), *analysis.assumptions(TRIALS)),
    analysis.right_if(
        PointsClaim((TRIALS.result.settlement.total + 300,)),
        analysis.judge(replace(TRIALS.case, unsaid=frozenset({"honba"}))),
    ),
    *(*analysis.compare(TRIALS, [Layer("wrc")]), *analysis.spoilers(SPOILT.best.reading, is_riichi=True)),
]
ERRORS = [one for one in EXPORTED.values() if inspect.isclass(one) and issubclass(one, Exception)]
each_copy = pytest.mark.parametrize("copied", COPIES.values(), ids=COPIES)


@pytest.mark.parametrize("name", EXPORTED)
def test_every_exported_name_has_a_docstring(name):
    assert api_page.summary(EXPORTED[name])


def test_the_api_page_is_the_docstrings():
    assert api_page.PAGE.read_text("utf-8") == api_page.page(), "run: python -m tests.scoring.api_page"


def test_every_exported_class_has_a_value_here():
    classes = {one for one in EXPORTED.values() if inspect.isclass(one)}
    assert classes - {*map(type, VALUES), *ERRORS, type(TRIALS)} == set()


@each_copy
def test_values_survive(copied):
    for value in [*VALUES, *EXPORTED.values()]:
        assert copied(value) == value


@each_copy
def test_errors_survive(copied):
    for kind in ERRORS:
        error = copied(kind("fifth_copy", tile="1m", copies=5))
        assert (type(error), error.code, error.facts) == (kind, "fifth_copy", {"tile": "1m", "copies": 5})


@each_copy
def test_copies_score_as_the_original(copied):
    at = riichi.Situation(events=frozenset({"riichi"}))
    assert riichi.score(*map(copied, (HAND, at, RULES))).settlement.total == 4500  # 2 han 70 fu
    assert hongkong.score(*map(copied, (HAND, HK_AT, HK_RULES))) == HK_VERDICT
    assert copied(TRIALS).result_of(analysis.Change("tsumo", True)) == TRIALS.result_of(analysis.Change("tsumo", True))


def test_a_wind_may_be_its_name():
    for seat in ("east", Wind.EAST):
        assert riichi.settle(1230, riichi.Win(seat=seat, discarder="west"), RULES).payments[1] == (Wind.WEST, 7400)
    assert riichi.Situation(round="south").round is Wind.SOUTH
    assert hongkong.Situation(seat="east", self_draw=True, events={"heavenly"}).seat is Wind.EAST


def test_lists_and_sets_do_as_tuples():
    listed = riichi.Situation(seat=Wind.SOUTH, events=["riichi"], dora=list(AT.dora))
    assert hash((Hand(list(HAND.concealed), list(HAND.declared), HAND.winning), listed)) == hash((HAND, AT))


def test_a_name_counted_zero_is_not_there():
    assert riichi.count_names({"daisangen": 0, "riichi": 1}, riichi.Win(), RULES).items == {"riichi": 1}
    counted = hongkong.count_names({"big_winds": 0, "all_pongs": 1}, hongkong.Win(), HK_RULES)
    assert counted.tally.items == {"all_pongs": 3}


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (partial(riichi.Situation, seat="up"), "bad_value"),
        (partial(riichi.Situation, round=None), "bad_value"),
        (partial(riichi.Situation, tsumo="no"), "bad_value"),
        (partial(riichi.Situation, dora=-1), "out_of_range"),
        (partial(riichi.Situation, ura=500), "out_of_range"),
        (partial(riichi.Situation, kita=-1, players=3), "out_of_range"),
        (partial(riichi.Situation, dora=(40,)), "not_a_tile"),
        (partial(riichi.Situation, discards=(-1,)), "not_a_tile"),
        (partial(riichi.Win, honba=1.0), "not_whole"),
        (partial(riichi.settle, -240, riichi.Win(), RULES), "out_of_range"),
        (partial(riichi.lookup, 2.5, 30, RULES, tsumo=False), "not_whole"),
        (partial(riichi.count_names, {"riichi": 1, "aka_dora": 13}, riichi.Win(), RULES), "named_too_often"),
        (partial(riichi.count_names, {"riichi": 1, "dora": -1}, riichi.Win(), RULES), "bad_value"),
        (partial(riichi.count_names, {"riichi": 1}, riichi.Win(), RULES, fu=-30), "fu_out_of_range"),
        (partial(hongkong.Win, discarder="liable"), "bad_value"),
        (partial(hongkong.share, 4.5, HK_RULES), "not_whole"),
        (partial(Hand, HAND.concealed, HAND.declared, 40), "not_a_tile"),
        (partial(Hand, HAND.concealed, HAND.declared, 64), "not_a_tile"),  # a red 1m
        (partial(scoring.tile_name, 40), "not_a_tile"),
        (partial(scoring.waits, HAND), "winning_tile_given"),
        (lambda: riichi_score("123m 456p 23s 99m 111z +9s").best, "no_reading"),
        (lambda: hongkong.score(None, HK_AT, HK_RULES).best, "no_reading"),
    ],
)
def test_refusals(call, code):
    assert refusal(call) == code


PARAMETERS = {name: inspect.signature(one).parameters for name, one in EXPORTED.items() if inspect.isfunction(one)}


@pytest.mark.parametrize("name", [name for name in PARAMETERS if "hand" in PARAMETERS[name]])
@pytest.mark.parametrize("text", ["123m 456p 23s 99m [1111z] +4s", ""])
def test_tiles_that_were_not_parsed_are_refused(name, text):
    at, rules = (HK_AT, HK_RULES) if "hongkong" in name else (AT, RULES)
    known = {"hand": text, "reading": VERDICT.best.reading, "situation": at, "rules": rules}
    arguments = {key: value for key, value in known.items() if key in PARAMETERS[name]}
    assert refusal(partial(EXPORTED[name], **arguments)) == "bad_value"


@pytest.mark.parametrize(
    ("game", "right", "wrong"),
    [(riichi, (AT, RULES), (HK_AT, HK_RULES)), (hongkong, (HK_AT, HK_RULES), (AT, RULES))],
)
def test_only_a_whole_hand_of_the_same_game_is_scored(game, right, wrong):
    for arguments in (
        (WAITING, *right),
        (parse_notation("123m 456p 23s 99m [1111z] +4s"), *right),
        (HAND, game.Win(), right[1]),
        (HAND, wrong[0], right[1]),
        (HAND, right[0], wrong[1]),
    ):
        assert refusal(partial(game.score, *arguments)) == "bad_value"


ODD = st.sampled_from([None, "", "east", "liable", "x", 1.0, 2.5, -1, 500, 10**30, True])
NUMBERS = st.integers(0, 4) | st.integers(-2, 120) | ODD
WINDS = st.sampled_from([None, *Wind]) | ODD
TILES = st.lists(st.integers(-1, 90) | ODD, max_size=3)
SEATS = {"seat": WINDS, "discarder": WINDS, "liable": WINDS}


def some_of(**fields):
    return st.lists(st.sampled_from(list(fields)), max_size=3).flatmap(
        lambda names: st.fixed_dictionaries({name: fields[name] for name in names})
    )


def names(ids):
    return st.dictionaries(st.sampled_from(ids), st.just(1) | NUMBERS, max_size=4)


def assert_sound(settlement):
    for _, amount in settlement.payments if settlement else ():
        assert amount >= 0
        assert type(amount) is (Decimal if amount % 1 else int)


@seeded
@given(
    some_of(
        **SEATS,
        **dict.fromkeys(("tsumo", "honba", "sticks", "players", "kita"), NUMBERS),
        **dict.fromkeys(("dora", "ura"), NUMBERS | TILES),
        round=WINDS,
        discards=TILES,
        events=st.sets(st.sampled_from(list(YAKU)) | ODD, max_size=2),
    ),
    names([*YAKU, "dora", "aka_dora", "yakuhai", "luck"]),
    NUMBERS,
    NUMBERS,
)
def test_riichi_works_or_refuses(facts, named, one, other):
    for settled in (
        lambda at: riichi.score(HAND, at, RULES).settlement,
        lambda at: riichi.settle(riichi.count_names(named, at, RULES, fu=one).value.base, at, RULES),
        lambda at: riichi.settle(riichi.lookup(one, other, RULES, tsumo=at.tsumo).base, at, RULES),
        lambda at: riichi.settle(one, at, RULES, other),
    ):
        for situation in (partial(riichi.Situation, **facts), riichi.Situation):
            with suppress(ScoringError):
                assert_sound(settled(situation()))


@seeded
@given(
    some_of(**SEATS, self_draw=NUMBERS, round=WINDS, bonus=TILES, events=st.sets(st.sampled_from(ALL_ITEMS) | ODD)),
    names([*ALL_ITEMS, "luck"]),
    NUMBERS,
)
def test_hong_kong_works_or_refuses(facts, named, faan):
    for settled in (
        lambda at: hongkong.score(HAND, at, HK_RULES).settlement,
        lambda at: hongkong.settle(hongkong.count_names(named, at, HK_RULES).tally.faan, at, HK_RULES),
        lambda at: hongkong.settle(faan, at, HK_RULES),
    ):
        for situation in (partial(hongkong.Situation, **facts), hongkong.Situation):
            with suppress(ScoringError):
                assert_sound(settled(situation()))


@seeded
@given(st.integers(-70, 140) | ODD)
def test_any_winning_tile_is_scored_or_refused(tile):
    with suppress(ScoringError):
        won = riichi.score(Hand(HAND.concealed, HAND.declared, tile), AT, RULES).outcome == "win"
        assert won == (scoring.tile_name(tile) in ("1s", "4s"))


@seeded
@given(NUMBERS, NUMBERS, st.lists(st.just(25000) | NUMBERS, min_size=2, max_size=5), st.lists(NUMBERS, max_size=4))
def test_endings_work_or_refuse(ready, players, points, penalties):
    with suppress(ScoringError):
        gets, pays = riichi.noten_payments(ready, players)
        assert (type(gets), type(pays)) == (int, int)
        assert gets * ready == pays * (players - ready) in (0, 2000, 3000)
    for scores in (points, [25000] * 4):
        with suppress(ScoringError):
            assert len(riichi.final_scores(scores, RULES, penalties).standings) == len(scores)


MOVES = [one for name, one in EXPORTED.items() if ".can_" in name]
PARTS = [parse_notation(text) for text in ("", "1m", "11m +1m", "111m 23p +1m", "(123m) (456m) +5p", "11111m")]


@seeded
@given(
    st.sampled_from([HAND, WAITING, *PARTS]),
    some_of(**dict.fromkeys(("points", "wall", "kans"), NUMBERS), side=WINDS, passed=TILES),
    TILES,
)
def test_moves_and_shanten_work_or_refuse(hand, facts, seen):
    for can in MOVES:
        at, rules = (AT, RULES) if "riichi" in can.__module__ else (HK_AT, HK_RULES)
        with suppress(ScoringError):
            turn = () if can is riichi.can_abort else (scoring.Turn(**facts),)
            ruling = can(hand, at, rules, *turn)
            assert ruling.allowed == (not ruling.reasons)
    for measure in (scoring.useful_tiles, scoring.rank_discards):
        with suppress(ScoringError):
            measure(hand, seen=seen)
            assert -1 <= scoring.shanten(hand) <= 8


PLAYERS = st.integers(0, 3) | NUMBERS
SOME_PLAYERS = st.frozensets(PLAYERS, max_size=3)
WINNERS = st.builds(
    scoring.Winner, PLAYERS, st.sampled_from([3, 2000]) | NUMBERS, st.none() | PLAYERS, st.none() | NUMBERS
)
ENTRIES = st.one_of(
    st.builds(scoring.Won, st.lists(WINNERS, max_size=3).map(tuple), PLAYERS, SOME_PLAYERS),
    st.builds(scoring.Won, st.tuples(WINNERS), PLAYERS),
    st.builds(scoring.Drawn, SOME_PLAYERS, SOME_PLAYERS, SOME_PLAYERS, SOME_PLAYERS),
    st.builds(scoring.Drawn, SOME_PLAYERS),
    st.builds(scoring.Aborted, st.just("four_kans") | ODD, SOME_PLAYERS),
    st.builds(scoring.Chombo, PLAYERS),
    st.just(scoring.Stopped()),
)


@seeded
@given(st.sampled_from([3, 4, 4.0]) | NUMBERS, ENTRIES)
def test_a_game_takes_an_entry_or_refuses_it(players, entry):
    for begin in (partial(riichi.new_game, RULES, players), partial(hongkong.new_game, HK_RULES)):
        with suppress(ScoringError):
            game = begin().after(entry)
            assert all(type(score) is int for score in game.state.scores)
            assert sum(game.state.scores) + 1000 * game.state.sticks == sum(game.start.scores)
            assert COPIES["pickle"](game).undone() == begin()


@pytest.mark.parametrize("scores", [(1, -1, 1), (1.5, -1.5, 0, 0), (1, None, 0, -1), (1, 1, 1, 1)])
def test_transfers_need_exact_scores_that_balance(scores):
    assert refusal(partial(hongkong.fewest_transfers, scores))
