from itertools import combinations, islice
from random import Random

import pytest

from scoring import Hand, hongkong
from tests.scoring.support import refusal, rules_of, tally_of
from tools.benchmarks.hands import hong_kong_cases

VARIED = (
    "",
    "cap=13 min=0 concealed_kong=on all_chows_wait=off flowers=off",
    "cap=13 human_hand=3 all_melded=1 seven_pairs=4 seven_flowers=3 consecutive_kongs=on",
    "cap=13 all_honours=7 four_concealed_pongs=8 seven_pairs=3 concealed_kong=on",
    "big_dragons=off little_dragons=4 mixed_terminals=off flower_set=off dragon_pong=2 chicken=1 little_winds=off",
)


def count(text, rules=""):
    named = tally_of(text)
    return hongkong.count_names(named, hongkong.Win(self_draw="self_draw" in named), rules_of(hongkong, rules))


@pytest.fixture(scope="module")
def cases():
    return list(islice(hong_kong_cases(7, [rules_of(hongkong, text) for text in VARIED]), 5000))


def test_a_hand_and_the_names_it_earned_get_the_same_faan(cases):
    for hand, situation, rules in cases:
        if (verdict := hongkong.score(hand, situation, rules)).readings:
            tally = verdict.best.tally
            named = hongkong.count_names(tally.times, situation, rules)
            assert (named.tally.faan, named.at_least) == (tally.faan, ()), (hand, situation, tally)


def test_some_of_a_hands_items_are_accepted_and_never_come_to_more(cases):
    for hand, situation, rules in cases[:1500]:
        if (verdict := hongkong.score(hand, situation, rules)).readings:
            tally = verdict.best.tally
            for pair in combinations(tally.times.items(), 2):
                assert hongkong.count_names(dict(pair), situation, rules).tally.faan <= tally.faan, (hand, pair)


def test_tile_order_does_not_matter(cases):
    rng = Random(8)
    for hand, situation, rules in cases[:1500]:
        concealed, declared = (tuple(rng.sample(part, len(part))) for part in (hand.concealed, hand.declared))
        one, other = (hongkong.score(h, situation, rules) for h in (hand, Hand(concealed, declared, hand.winning)))
        assert [r.tally for r in one.readings] == [r.tally for r in other.readings]


@pytest.mark.parametrize(
    ("text", "rules", "items"),
    [
        ("all_pongs half_flush self_draw", "", "all_pongs:3 half_flush:3 self_draw"),
        ("mixed_terminals all_pongs", "", "mixed_terminals:4"),
        ("little_dragons dragon_pong:2 seat_wind", "", "little_dragons:5 seat_wind"),
        ("dragon_pong:3", "", "big_dragons:8"),
        ("all_pongs concealed_hand self_draw", "", "four_concealed_pongs:10"),
        ("little_winds dragon_pong", "", "all_honours:10"),
        ("flower_set seat_flower all_chows", "", "flower_set:2 seat_flower all_chows"),
        ("flower_set:2", "", "eight_bonus:8"),
        ("big_dragons", "big_dragons=off", "dragon_pong:3"),
        ("seven_pairs half_flush", "", ""),
    ],
)
def test_names_add_up(text, rules, items):
    assert count(text, rules).tally.items == tally_of(items)


@pytest.mark.parametrize(
    ("text", "rules", "more"),
    [
        ("little_winds", "", ("half_flush",)),
        ("little_winds", "half_flush=off", ()),
        ("little_dragons seat_wind", "", ("half_flush",)),
        ("big_dragons round_wind", "", ("half_flush", "all_pongs")),
        ("seven_pairs", "seven_pairs=3", ("concealed_hand",)),
        ("human_hand all_chows", "human_hand=3", ("concealed_hand",)),
        ("four_concealed_pongs", "four_concealed_pongs=8 concealed_kong=on", ()),
        ("all_pongs", "", ()),
    ],
)
def test_a_real_hand_must_earn_more(text, rules, more):
    assert count(text, rules).at_least == more


@pytest.mark.parametrize(
    "text",
    [
        "all_chows all_pongs",
        "all_chows nine_gates",
        "half_flush full_flush",
        "full_flush dragon_pong",
        "no_bonus seat_flower",
        "chicken all_chows",
        "robbing_kong all_pongs",
        "robbing_kong big_dragons seat_wind",
        "little_winds dragon_pong:2",
        "little_dragons dragon_pong:3",
        "concealed_hand kong_replacement self_draw",
    ],
)
def test_names_that_no_hand_has(text):
    assert refusal(count, text) == "items_clash"


@pytest.mark.parametrize(
    ("text", "rules", "code"),
    [
        ("luck", "", "unknown_item"),
        ("dragon_pong:4", "", "named_too_often"),
        ("seat_flower", "flowers=off", "no_flowers_in_set"),
        ("all_melded self_draw", "", "only_on_discard"),
    ],
)
def test_refusals(text, rules, code):
    assert refusal(count, text, rules) == code
