from collections import Counter
from itertools import islice
from random import Random

import pytest
from mahjong.agari import Agari

from scoring import hongkong, parse_hand, parse_notation, riichi, waits
from scoring.criteria import Checklist
from scoring.hongkong import faan
from scoring.readings import readings
from scoring.riichi import yaku
from scoring.riichi.rules import LOCAL_YAKU
from scoring.tiles import kind, write_tiles
from tests.scoring.support import rules_of
from tools.benchmarks.hands import complete_hand, hong_kong_cases, riichi_cases


@pytest.mark.parametrize(
    ("tiles", "expected"),
    [
        ("12345m 456p 789s 11z +3m", ["edge", "two_sided"]),
        ("11223m 456p 789s 11z +3m", ["edge"]),
        ("11122233m 456p 11z +3m", ["edge", "triplet"]),
        ("112233m 445566p 1z +1z", ["pair", "pair"]),
        ("13m 456p 123789s 11z +2m", ["closed"]),
        ("89m 456p 123789s 11z +7m", ["edge"]),
        ("119m 19p 19s 123456z +7z", ["orphan"]),
        ("1111m 2255p 3377s 1z +1z", []),
        ("11m 11p 11s 123456m 1z +1z", []),
        ("11m 11p 11s 1z (123m) (456m) +1z", []),
        ("89m 1p 456p 123789s 1z +1z", []),
    ],
)
def test_every_place_for_the_winning_tile(tiles, expected):
    assert sorted(reading.wait for reading in readings(parse_hand(tiles))) == expected


def test_a_reading_uses_every_tile_once():
    rng = Random(1)
    for hand in (complete_hand(rng) for _ in range(1000)):
        found = readings(hand)
        assert found
        for reading in (reading for reading in found if reading.form != "orphans"):
            assert Counter(tile for group in reading.groups for tile in group.tiles) == Counter(hand.tiles)


def test_waits_agree_with_mahjong():
    rng = Random(2)
    for waiting in (complete_hand(rng).waiting for _ in range(600)):
        loose = Counter(map(kind, waiting.concealed))
        expected = [
            tile
            for tile in range(34)
            if waiting.tiles.count(tile) < 4 and Agari.is_agari([loose[t] + (t == tile) for t in range(34)])
        ]
        assert waits(waiting) == expected, waiting


@pytest.mark.parametrize(
    ("tiles", "seven_pairs", "expected"),
    [
        ("1112345678999m", True, "123456789m"),
        ("1111m 456p 123789s", True, ""),
        ("1133m 2255p 3377s 1z", True, "1z"),
        ("1133m 2255p 3377s 1z", False, ""),
    ],
)
def test_waits(tiles, seven_pairs, expected):
    assert write_tiles(waits(parse_notation(tiles).waiting(), seven_pairs=seven_pairs)) == expected


@pytest.mark.parametrize(
    ("cases", "candidate", "items"),
    [
        (riichi_cases(3, [rules_of(riichi, "renhou=mangan")]), yaku.Candidate, yaku.YAKU),
        (hong_kong_cases(3, [rules_of(hongkong, "all_chows_wait=off")]), faan.Candidate, faan.ITEMS),
    ],
)
def test_features_hide_no_item(cases, candidate, items):
    checklist, seen = Checklist(items.values()), set()
    for hand, situation, rules in islice(cases, 8000):
        for c in (candidate(hand, reading, situation, rules) for reading in readings(hand)):
            expected = {name: item.shape(c) for name, item in items.items() if item.shape(c) and not item.unmet(c)}
            assert checklist.met(c) == expected, hand
            seen |= expected.keys()
    assert seen >= items.keys() - LOCAL_YAKU.keys()
