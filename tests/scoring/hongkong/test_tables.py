"""The switches that tell one table from another, and the named rule sets."""

import pytest

from scoring import Wind, hongkong
from tests.scoring.support import hk_score, refusal, rules_of, tally_of

GATES = "1112345678999s +5s | 1f"
ROBBED = "46m 11789p 234555s +5m | robbing_kong"


@pytest.mark.parametrize(
    ("text", "rules", "items"),
    [
        (GATES, "cap=13 nine_gates=10", "nine_gates:10"),
        (GATES, "nine_gates=6", "full_flush:7 concealed_hand"),
        (GATES, "nine_gates=off", "full_flush:7 concealed_hand"),
        (GATES, "nine_gates_wait=on", "nine_gates:10"),
        ("1112245678999s +3s | 1f", "nine_gates_wait=on", "full_flush:7 concealed_hand"),
        ("1112245678999s +3s | self_draw", "nine_gates_wait=on", "nine_gates:10"),
        (f"{GATES} earthly", "cap=13 nine_gates=10", "earthly:13"),
        (f"{GATES} earthly", "cap=13 nine_gates=10 earthly=9", "nine_gates:10"),
        ("19m19p19s1234567z +1z | self_draw 1234f", "thirteen_orphans=3", "thirteen_orphans:3"),
        ("123m 9p (555z) (666z) (777z) +9p", "big_dragons=limit cap=13", "big_dragons:13"),
        ("| 1234567f last_tile self_draw", "hkma", "seven_flowers:3 last_tile"),
        ("| 1234567f last_tile self_draw", "seven_flowers=3", "seven_flowers:3"),
        ("| 12345678f", "eight_bonus=limit", "eight_bonus:10"),
        ("234m6799p (5555s) [8888m] +8p | consecutive_kongs self_draw", "consecutive_kongs=8", "consecutive_kongs:8"),
        ("234m6799p (5555s) [8888m] +8p | consecutive_kongs self_draw", "consecutive_kongs=1", "consecutive_kongs:10"),
        ("2244m3388p1166s7z +7z | 1f", "seven_pairs=4", "seven_pairs:4 concealed_hand"),
        ("2244m3388p1166s7z +7z | 1f", "seven_pairs=4 seven_pairs_concealed=off", "seven_pairs:4"),
        ("456p1z (222z) (333z) (444z) +1z | 1f", "little_winds_flush=off", "little_winds:6"),
        ("555p 888s 444z 9p [2222m] +9p | 1f", "kongs_as_concealed_pongs=off", "all_pongs:3"),
        ("123456789p 777z 4z +4z | self_draw", "hkma", "half_flush:3 dragon_pong self_draw no_bonus"),
        ("123456789p 777z 4z +4z", "hkma_no_flowers", "half_flush:3 dragon_pong concealed_hand"),
    ],
)
def test_items(text, rules, items):
    assert hk_score(text, rules).best.tally.items == tally_of(items)


def test_thirteen_orphans_switched_off_is_no_hand():
    assert hk_score("19m19p19s1234567z +1z", "thirteen_orphans=off").outcome == "incomplete"


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("234m 56p 88s (555z) (666z) +7p", None),
        ("234m 56p 88s (555z) (666z) +7p | 26f", None),
        ("234m 56p 88s (555z) (666z) +7p | self_draw 26f", 36),  # 3 faan to win, and 5 paid
        ("234m 56p 88s (555z) (666z) +7p | 1234567f", 12),  # 5 faan that do not win give way to seven flowers
    ],
)
def test_bonus_faan_outside_the_minimum(text, total):
    settlement = hk_score(text, "bonus_to_min=off seven_flowers=3").settlement
    assert (settlement and settlement.total) == total


@pytest.mark.parametrize(
    ("faan", "rules", "on_discard", "self_drawn"),
    [
        (3, "discard=two_shared", (2, 2, 4), 4),
        (1, "discard=two_shared min=0", (0.5, 0.5, 1), 1),
        (3, "hkma", (32,), 16),
        (10, "hkma", (512,), 256),
        (3, "old_style", (8, 8, 16), 16),
        (6, "old_style", (16, 16, 32), 32),
        (12, "old_style cap=13", (64, 64, 128), 128),
        (0, "old_style min=0", (1, 1, 2), 2),
        (10, "old_style", (64, 64, 128), 128),
    ],
)
def test_payments(faan, rules, on_discard, self_drawn):
    rules = rules_of(hongkong, rules)
    assert hongkong.settle(faan, hongkong.Win(), rules).amounts == on_discard
    assert hongkong.settle(faan, hongkong.Win(self_draw=True), rules).amounts == (self_drawn,) * 3


@pytest.mark.parametrize(("pays", "amounts"), [("discard", (2, 2, 4)), ("self_draw", (12,))])
def test_a_robbed_kong_by_tiles_and_by_name(pays, amounts):
    text = f"discard=two_shared robbed_kong_pays={pays}"
    assert hk_score(ROBBED, text).settlement.amounts == amounts
    rules, win = rules_of(hongkong, text), hongkong.Win(seat=Wind.SOUTH, discarder=Wind.WEST)
    named = hongkong.count_names(tally_of("robbing_kong concealed_hand no_bonus"), win, rules)
    settlement = hongkong.settle_count(named.tally, win, rules)
    assert (settlement.amounts, dict(settlement.payments)[Wind.WEST]) == (amounts, amounts[-1])


@pytest.mark.parametrize(
    ("names", "rules", "faan"),
    [
        ("big_dragons", "big_dragons=limit", 10),
        ("nine_gates", "nine_gates=5", 7),
        ("big_winds half_flush", "big_winds=8", 8),
        ("little_winds half_flush", "little_winds_flush=off", 6),
        ("thirteen_orphans no_bonus", "thirteen_orphans=off", 0),
    ],
)
def test_by_name(names, rules, faan):
    assert hongkong.count_names(tally_of(names), hongkong.Win(), rules_of(hongkong, rules)).tally.faan == faan


@pytest.mark.parametrize(("typed", "unit"), [("$", "$"), ("hk$", "HK$"), ("€", "€"), ("蚊", "蚊"), ("none", "off")])
def test_units(typed, unit):
    assert rules_of(hongkong, f"unit={typed}").unit == unit


@pytest.mark.parametrize("typed", ["$$", "*", "@everyone", "5"])
def test_what_is_no_unit(typed):
    assert refusal(rules_of, hongkong, f"unit={typed}") == "bad_switch_value"


def test_a_replacement_adds_to_seven_bonus_tiles_under_hkma():
    named, win = tally_of("seven_flowers kong_replacement"), hongkong.Win(self_draw=True)
    assert hongkong.count_names(named, win, rules_of(hongkong, "hkma")).tally.faan == 4
