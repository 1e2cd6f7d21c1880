import pytest

from scoring import Wind, hongkong, parse_hand
from scoring.hongkong.names import ALL_ITEMS
from tests.scoring.support import hk_score, refusal, rules_of, tally_of

CONCEALED = "123m 46p 234789s 99m +5p"
OPEN = "46p 234789s 99m (123m) +5p"
KONG = "46p 234789s 99m [1111p] +5p"
TWO_KONGS = "46p 234s 99m [1111p] (8888s) +5p"
PAIRS = "1133m 2255p 3377s 1z +1z"
PONGS = "111m 444p 888s 99m 22s +2s"
ORPHANS = "119m 19p 19s 123456z +7z"

# The winner sits South in the East round, and holds a flower that is not theirs unless the line says otherwise.
EXAMPLES = [
    (OPEN, "", "chicken:0"),
    (f"{CONCEALED} | self_draw", "", "chicken:0 self_draw concealed_hand"),
    (f"{KONG} | self_draw kong_replacement last_tile", "", "chicken:0 self_draw kong_replacement last_tile"),
    (f"{OPEN} | self_draw flower_replacement", "", "chicken:0 self_draw flower_replacement"),
    (f"{OPEN} | robbing_kong", "", "chicken:0 robbing_kong"),
    (f"{OPEN} | last_discard", "", "chicken:0 last_discard"),
    (f"{OPEN} | 26f", "", "chicken:0 seat_flower:2"),
    (f"{OPEN} | 12346f", "", "chicken:0 flower_set:2 seat_flower"),
    (f"{OPEN} | 1234567f", "", "chicken:0 flower_set:2 seat_flower"),
    (f"{OPEN} | none", "", "chicken:0 no_bonus"),
    ("| 12345678f", "", "eight_bonus:8"),
    (f"{ORPHANS} | 12345678f", "", "eight_bonus:8"),
    ("46p 234s 99m (555z) (6666z) +5p", "", "dragon_pong:2"),
    ("46p 234789s 99m (222z) +5p", "", "seat_wind"),
    ("46p 234789s 99m (111z) +5p | east", "", "seat_wind round_wind"),
    ("46p 234s 555z 77z (666z) +5p", "", "little_dragons:5"),
    ("46p 222z 555z 77z (666z) +5p", "", "little_dragons:5 seat_wind half_flush:3"),
    ("46p 99m 555666z (777z) +5p", "", "big_dragons:8"),
    ("46p 111222z 44z (333z) +5p", "", "little_winds:6 half_flush:3"),
    ("55p 111222z 44z (333z) +5p", "", "little_winds:6 half_flush:3 all_pongs:3"),
    ("99p 111222z 44z (333z) +9p", "", "little_winds:6 half_flush:3 mixed_terminals:4"),
    ("45p 234789s 33z (123m) +6p", "", "all_chows"),
    ("12345m 789s 99p (123p) +3m", "", "all_chows"),
    (PONGS, "", "all_pongs:3 concealed_hand"),
    ("111m 44m 33z (888m) (444z) +4m", "", "all_pongs:3 half_flush:3"),
    ("111m 44m 66m (888m) (999m) +4m", "", "all_pongs:3 full_flush:7"),
    ("111m 99p 33z (999s) (444z) +9p", "", "mixed_terminals:4"),
    (f"{ORPHANS} | self_draw", "", "thirteen_orphans:10"),
    ("1112245678999p +3p", "", "nine_gates:10"),
    ("2345678p 999p (111p) +5p", "", "full_flush:7"),
    ("5p (1111m) (2222s) [8888p] (3333z) +5p", "", "four_kongs:10"),
    ("5p 111222333z (444z) +5p", "", "big_winds:10"),
    ("11133344z 55z (666z) +5z", "", "all_honours:10"),
    ("111999m 11p 99s (111s) +1p", "", "pure_terminals:10"),
    (f"{PONGS} | self_draw", "", "four_concealed_pongs:10"),
    ("111m 444p 888s 9m [2222s] +9m", "", "four_concealed_pongs:10"),
    (f"{CONCEALED} | self_draw heavenly east", "", "heavenly:10"),
    (f"{CONCEALED} | earthly", "", "earthly:10"),
    (ORPHANS, "cap=13", "thirteen_orphans:13"),
    (f"{OPEN} | none", "flowers=off", "chicken:0"),
    (KONG, "concealed_kong=on", "chicken:0 concealed_hand"),
    ("46p 234789s 77z (123m) +5p", "all_chows_wait=off", "all_chows"),
    (PONGS, "all_pongs=2 concealed_hand=off", "all_pongs:2"),
    ("46p 99m 555666z (777z) +5p", "big_dragons=off", "dragon_pong:3"),
    (f"{CONCEALED} | human_hand", "human_hand=3", "chicken:0 concealed_hand human_hand:3"),
    ("9m (123m) (456p) (234s) (888s) +9m", "all_melded=1", "chicken:0 all_melded"),
    ("9m (123m) (456p) (234s) (888s) +9m | self_draw", "all_melded=1", "chicken:0 self_draw"),
    (PAIRS, "seven_pairs=4", "seven_pairs:4 concealed_hand"),
    ("1199m 1133445z 5z 77z", "seven_pairs=3", "seven_pairs:3 half_flush:3 concealed_hand"),
    ("1122334455667z +7z", "seven_pairs=3", "all_honours:10"),
    ("| 1234567f", "seven_flowers=3", "seven_flowers:3"),
    (f"{ORPHANS} | 1234567f", "seven_flowers=3", "thirteen_orphans:10"),
    (f"{TWO_KONGS} | self_draw consecutive_kongs", "consecutive_kongs=on", "consecutive_kongs:10"),
    (f"{TWO_KONGS} | self_draw consecutive_kongs", "", "chicken:0 self_draw kong_replacement"),
    ("11133344z 55z (666z) +5z", "all_honours=7", "all_honours:7 dragon_pong:2 round_wind"),
    (f"{PONGS} | self_draw", "four_concealed_pongs=8", "four_concealed_pongs:8 self_draw"),
]


@pytest.mark.parametrize(("text", "rules", "items"), EXAMPLES)
def test_items(text, rules, items):
    if text.endswith("none"):
        text = text.removesuffix("none")
    elif not text.endswith("f"):
        text += " 3f" if "|" in text else " | 3f"
    assert hk_score(text, rules).best.tally.items == tally_of(items)


def test_every_item_has_an_example():
    assert {name for *_, items in EXAMPLES for name in tally_of(items)} == set(ALL_ITEMS)


@pytest.mark.parametrize(
    ("text", "rules", "outcome", "faan", "amounts"),
    [
        (f"{CONCEALED} | self_draw", "", "win", 3, (4, 4, 4)),
        (CONCEALED, "", "too_few_faan", 2, None),
        (CONCEALED, "min=1", "win", 2, (6,)),
        (f"{CONCEALED} | robbing_kong", "", "win", 3, (12,)),
        (f"{ORPHANS} | self_draw", "", "win", 10, (64, 64, 64)),
        ("111m 44m 66m (888m) (999m) +4m", "", "win", 10, (192,)),
        ("111m 44m 66m (888m) (999m) +4m", "cap=13", "win", 11, (288,)),
        ("| 12345678f", "cap=6", "win", 6, (16, 16, 16)),
    ],
)
def test_minimum_and_cap(text, rules, outcome, faan, amounts):
    verdict = hk_score(text, rules)
    paid = verdict.settlement and verdict.settlement.amounts
    assert (verdict.outcome, verdict.best.tally.faan, paid) == (outcome, faan, amounts)


@pytest.mark.parametrize("text", [PAIRS, "| 1234567f", "123m 46p 234789s 99m +9p"])
def test_incomplete(text):
    assert hk_score(text).outcome == "incomplete"


def test_what_is_not_counted_is_told():
    assert hk_score("111m 99p 33z (999s) (444z) +9p").best.tally.inside == {"all_pongs": "mixed_terminals"}
    assert hk_score(f"{CONCEALED} | human_hand").best.tally.off == ("human_hand",)


@pytest.mark.parametrize(
    ("tiles", "item", "unmet"),
    [
        (OPEN, "all_chows", "two_sided_wait"),
        ("45p 234789s 22z (123m) +6p", "all_chows", "valueless_pair"),
        (KONG, "concealed_hand", "no_kong"),
        (PONGS, "four_concealed_pongs", "no_discard_in_triplet"),
        ("2345678p 999p (111p) +5p", "nine_gates", "nothing_called"),
    ],
)
def test_near_misses(tiles, item, unmet):
    reading = hk_score(tiles).best.reading
    misses = hongkong.near_misses(parse_hand(tiles), reading, hongkong.Situation(), rules_of(hongkong))
    assert dict(misses)[item] == (unmet,)


@pytest.mark.parametrize(
    ("text", "rules", "code"),
    [
        (f"{OPEN} | self_draw kong_replacement", "", "needs_kong"),
        (f"{KONG} | self_draw consecutive_kongs", "", "needs_two_kongs"),
        (f"{OPEN} | self_draw flower_replacement", "", "needs_bonus_tile"),
        (f"{KONG} | self_draw flower_replacement kong_replacement 1f", "", "items_clash"),
        ("123m 456p 234789s 9m +9m | robbing_kong", "", "robbed_tile_held"),
        (f"{OPEN} | earthly", "", "first_turn_with_set"),
        (f"{CONCEALED} | self_draw heavenly", "", "only_for_dealer"),
        (f"{CONCEALED} | earthly east", "", "not_for_dealer"),
        (f"{OPEN} | last_tile", "", "only_self_drawn"),
        (f"{OPEN} | self_draw last_discard", "", "only_on_discard"),
        (f"{OPEN} | 1f", "flowers=off", "no_flowers_in_set"),
        ("| 12345678f", "flowers=off", "no_flowers_in_set"),
    ],
)
def test_refusals(text, rules, code):
    assert refusal(hk_score, text, rules) == code


def test_earthly_is_off_the_dealer():
    assert refusal(hongkong.Situation, events=frozenset({"earthly"}), discarder=Wind.WEST) == "earthly_not_from_east"
