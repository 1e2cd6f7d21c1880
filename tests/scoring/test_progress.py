import copy
import pickle
from itertools import islice

import pytest

from scoring import Shapes, parse_notation, parse_tiles, rank_discards, riichi, shanten, tile_name, useful_tiles, waits
from scoring.notation import Notated
from tests.scoring.support import refusal
from tools.benchmarks.hands import riichi_cases
from tools.benchmarks.shanten import checks, dealt_hands

NO_PAIRS = Shapes(seven_pairs=False)
NO_FIFTH = Shapes(fifth_tile_wait=False)
STANDARD = Shapes()


def useful(text, shapes=STANDARD, seen=""):
    progress = useful_tiles(parse_notation(text), shapes, parse_tiles(seen))
    return progress.shanten, {tile_name(tile): left for tile, left in progress.useful.items()}


def test_generated_hands_agree_with_two_other_libraries():
    made = set()
    for hand in islice(dealt_hands(7), 400):
        agreed = checks(hand)
        made |= set(agreed)
        assert all(agreed.values()), (hand, agreed)
    assert len(made) == 5


@pytest.mark.parametrize("seven_pairs", [True, False])
def test_a_ready_hands_useful_tiles_are_those_that_the_scorer_wins_on(seven_pairs):
    for case in islice(riichi_cases(3, [riichi.Rules()]), 300):
        progress = useful_tiles(case.hand.waiting, Shapes(seven_pairs=seven_pairs, fifth_tile_wait=False))
        assert waits(case.hand.waiting, seven_pairs=seven_pairs) == ([] if progress.shanten else list(progress.useful))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("123m 456p 789s 11222z", -1),
        ("19m 19p 19s 1234567z", 0),
        ("147m 258p 369s 1234z", 6),
        ("5p", 0),
        ("13s 79p", 1),
    ],
)
def test_shanten(text, expected):
    assert shanten(parse_notation(text)) == expected


def test_copies_left_leave_out_the_hand_its_sets_and_what_is_seen():
    assert useful("23m 99p 456s (444m) (789s)", seen="11m") == (0, {"1m": 2, "4m": 1})


def test_part_of_a_hand_has_the_rest_as_sets():
    assert useful("2345666s") == (0, {"1s": 4, "2s": 3, "4s": 3, "5s": 3, "7s": 4})


def test_without_seven_pairs_only_sets_count():
    assert useful("1199m 1199p 1155s 7z") == (0, {"7z": 3})
    assert useful("1199m 1199p 1155s 7z", NO_PAIRS) == (3, dict.fromkeys(["1m", "9m", "1p", "9p", "1s", "5s"], 2))


def test_three_players_cannot_draw_the_middle_characters():
    assert "2m" in useful("1m 123456789p 11s 1z")[1]
    assert list(useful("1m 123456789p 11s 1z", Shapes(players=3))[1]) == ["1m", "1s", "1z"]


@pytest.mark.parametrize(("text", "tile"), [("234567789s 2m (222m)", "2m"), ("13m 456p 789s 11z [2222m]", "2m")])
def test_a_wait_whose_copies_are_in_a_declared_set(text, tile):
    assert useful(text) == (0, {tile: 0})
    stands, tiles = useful(text, NO_FIFTH)
    assert stands == 1
    assert tile not in tiles


def test_four_concealed_copies_are_never_a_wait():
    assert useful("1111m 234p 567p 789s")[0] == 1


def test_discards_come_best_first_and_the_discard_stays_in_sight():
    ranked = rank_discards(parse_notation("123456789m 11p 245s"))
    assert [(tile_name(d.tile), d.shanten, d.left) for d in ranked[:2]] == [("2s", 0, 8), ("5s", 0, 4)]
    assert {d.shanten for d in ranked[2:]} == {1}
    pair = next(d for d in rank_discards(parse_notation("11z")))
    assert (pair.shanten, pair.left) == (0, 2)


def test_a_red_five_is_discarded_only_where_there_is_no_plain_one():
    assert {tile_name(d.tile) for d in rank_discards(parse_notation("05m 0p 11z"))} == {"5m", "0p", "1z"}


def test_results_survive_copying():
    ranked = rank_discards(parse_notation("123456789m 11p 245s"))
    assert pickle.loads(pickle.dumps(ranked)) == copy.deepcopy(ranked) == ranked


@pytest.mark.parametrize(
    ("call", "arguments", "code"),
    [
        (shanten, [parse_notation("123m")], "no_hand_of_this_size"),
        (shanten, [parse_notation("(123m)")], "no_concealed_tiles"),
        (shanten, [parse_notation("123456789m 1234567p")], "too_many_tiles"),
        (shanten, [parse_notation("11m (111m)")], "fifth_copy"),
        (shanten, [parse_notation("2m"), Shapes(players=3)], "not_in_three_player"),
        (shanten, [Notated((40,))], "not_a_tile"),
        (useful_tiles, [parse_notation("12m")], "discard_first"),
        (useful_tiles, [parse_notation("1m"), STANDARD, [0] * 4], "fifth_copy_seen"),
        (rank_discards, [parse_notation("1m")], "draw_first"),
    ],
)
def test_refusals(call, arguments, code):
    assert refusal(call, *arguments) == code
