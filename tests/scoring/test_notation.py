from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring import ScoringError, parse_hand, parse_notation, parse_tiles
from scoring.hongkong import parse_bonus
from scoring.notation import Notated
from scoring.tiles import write_tiles
from tests.scoring.support import refusal, seeded
from tools.benchmarks.hands import complete_hand

SPELLINGS = {
    "123m456p789s": [
        "123m 456p 789s",
        "m123 p456 s789",
        "m123p456s789",
        "123M,456P,789S",
        "1 2 3m 4p5p6p 789 s",
        "１２３ｍ４５６ｐ７８９ｓ",
        "123萬456筒789索",
        "123万 456餅 789條",
        "一二三萬 四五六筒 七八九索",
        "🀇🀈🀉🀜🀝🀞🀖🀗🀘",
        "123c 456d 789b",
    ],
    "1234567z": ["E S W N Wh G R", "ESWN PFC", "東南西北白發中", "东南西北白发中", "🀀🀁🀂🀃🀆🀅🀄\ufe0f", "z1234567"],
    "406p": ["4r56p", "4p r5p 6p", "p406", "4赤56筒"],
    "99s22z": ["99S SS", "99sss"],
    "11z123m777z": ["EE123m RRR"],
}


@pytest.mark.parametrize(("tiles", "text"), [(tiles, text) for tiles, texts in SPELLINGS.items() for text in texts])
def test_ways_of_writing_tiles(tiles, text):
    assert write_tiles(parse_tiles(text)) == tiles


@pytest.mark.parametrize(
    ("text", "written"),
    [
        *((text, "(789s)") for text in ("(789s)", "[789s]", "chi 789s", "chow 789s", "chi (789s)")),
        *((text, "(555z)") for text in ("[555z]", "pon 555z", "pong 白白白")),
        *((text, "(2222p)") for text in ("(2222p)", "kan 2222p", "kong 2222p")),
        *((text, "[1111m]") for text in ("[1111m]", "ankan 1111m", "concealed kong 1111m")),
        ("+6p 11z (789s)", "11z (789s) +6p"),
    ],
)
def test_ways_of_writing_sets(text, written):
    assert str(parse_notation(text)) == written


def test_unmarked_the_last_concealed_tile_wins():
    assert parse_hand("234m 11z 406p (789s) [7777z]") == parse_hand("234m 11z 40p (789s) [7777z] +6p")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("123m", "too_few_tiles"),
        ("123456789m 123456p", "too_many_tiles"),
        ("11111m 123456789p", "fifth_copy"),
        ("0555m 456p 789s 1z (456m)", "fifth_copy"),
        ("(124m)", "not_a_set"),
        ("(89m1p)", "not_a_set"),
        ("(123z)", "not_a_set"),
        ("()", "not_a_set"),
        ("[1112m]", "not_a_kong"),
        ("pon 123m", "wrong_set_word"),
        ("[123m] [1111p]", "square_brackets"),
        ("(123m", "unmatched_bracket"),
        ("+12m", "one_winning_tile"),
        ("+1m +2m", "one_winning_tile"),
        ("123m 456", "no_suit"),
        ("123m p456", "mixed_styles"),
        ("123m 456d", "unclear_suit"),
        ("89z", "no_such_honour"),
        ("123m ?", "not_a_tile"),
        ("red5p", "red_five_spelling"),
        ("(123m)", "no_concealed_tiles"),
        ("1m" * 200, "tiles_too_long"),
    ],
)
def test_refusals(text, code):
    assert refusal(parse_hand, text) == code


def test_a_waiting_hand_has_no_winning_tile():
    assert refusal(parse_notation("123456789m 123p +1z").waiting) == "winning_tile_given"


@pytest.mark.parametrize("text", ["125f", "f125", "1f 2f 5f", "plum, orchid, spring", "梅蘭春", "🀢🀣🀦"])
def test_bonus_tiles(text):
    assert parse_bonus(text) == {1, 2, 5}


def test_no_bonus_tiles_and_unclear_ones():
    assert parse_bonus("none") == set()
    codes = [refusal(parse_bonus, text) for text in ("2", "9f", "rose", "1f plum")]
    assert codes == ["bonus_count_or_tile", "not_a_bonus_tile", "not_a_bonus_tile", "bonus_tile_twice"]


@seeded
@given(st.integers())
def test_notation_round_trips(seed):
    hand = complete_hand(Random(seed))
    assert parse_hand(str(Notated(hand.concealed, hand.declared, hand.winning))) == hand


PIECES = [*"0159mpszcdbrewn()[]+ ,、萬筒子赤一五東中🀄🀢²٣İ\u200b", "123", "1111", "pon ", "ankan", "wh", "red", "f"]


@seeded
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
@pytest.mark.parametrize("parse", [parse_notation, parse_hand, parse_tiles, parse_bonus])
def test_any_text_is_read_or_refused(parse, text):
    try:
        outcome = parse(text)
    except ScoringError as error:
        outcome = error.code
    assert outcome is not None
