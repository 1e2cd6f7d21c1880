from itertools import product

import pytest
from mahjong.hand_calculating.scores import ScoresCalculator

from scoring import Wind, riichi
from scoring.riichi import Rules, Situation, Win, lookup, settle
from scoring.riichi.table import yakuman_value
from tests.scoring.support import refusal, riichi_score, rules_of
from tools.benchmarks.rivals import mahjong_config

EAST, SOUTH, WEST, NORTH = Wind
MISSING = {
    (1, 20, True): "one_han_20_fu",
    (1, 25, True): "one_han_25_fu",
    (1, 25, False): "one_han_25_fu",
    (2, 25, True): "tsumo_2_han_25_fu",
    **{(han, 20, False): "ron_at_20_fu" for han in range(1, 5)},
}


@pytest.mark.parametrize("switches", ["", "kiriage=on counted_yakuman=off"])
def test_the_table_agrees_with_mahjong(switches):
    rules = rules_of(riichi, switches)
    for tsumo, seat, honba in product((False, True), (EAST, WEST), (0, 2)):
        win = Situation(tsumo=tsumo, seat=seat, honba=honba, sticks=honba // 2)
        config = mahjong_config(win, rules)
        for han, fu in product(range(1, 15), (20, 25, *range(30, 120, 10))):
            if (han, fu, tsumo) not in MISSING:
                theirs = ScoresCalculator.calculate_scores(han, fu, config)
                main, other = (theirs[part] + theirs[f"{part}_bonus"] for part in ("main", "additional"))
                paid = settle(lookup(han, fu, rules, tsumo=tsumo).base, win, rules)
                assert (paid.amounts, paid.total) == ((other, other, main) if tsumo else (main,), theirs["total"])


@pytest.mark.parametrize(
    ("han", "fu", "tsumo", "code"),
    [
        *((*cell, code) for cell, code in MISSING.items()),
        (0, 30, False, "no_han"),
        (4, None, False, "fu_needed"),
        (2, 19, True, "fu_out_of_range"),
        (2, 171, False, "fu_out_of_range"),
    ],
)
def test_cells_that_do_not_exist(han, fu, tsumo, code):
    assert refusal(lookup, han, fu, Rules(), tsumo=tsumo) == code


def test_fu_is_rounded_up():
    assert [lookup(3, fu, Rules(), tsumo=False).fu for fu in (21, 25, 26, 32, 170)] == [30, 25, 30, 40, 170]


def test_six_yakuman_are_the_most():
    best = riichi_score("5z [1111z] [2222z] [3333z] [4444z] +5z", "double_yakuman=on").best
    assert best.value.yakuman == 6
    assert refusal(yakuman_value, 7, Rules()) == "yakuman_out_of_range"


@pytest.mark.parametrize(
    ("win", "payments"),
    [
        (Win(), [("discarder", 8000), ("other", 0), ("other", 0)]),
        (Win(tsumo=True), [("east", 4000), ("other", 2000), ("other", 2000)]),
        (Win(seat=SOUTH, discarder=NORTH), [("east", 0), ("west", 0), ("north", 8000)]),
        (Win(seat=SOUTH, tsumo=True, players=3, honba=1), [("east", 4100), ("west", 2100)]),
        (Win(seat=EAST, tsumo=True, players=3), [("south", 4000), ("west", 4000)]),
        (Win(players=3, honba=2), [("discarder", 8400), ("other", 0)]),
    ],
)
def test_who_pays_a_mangan(win, payments):
    assert list(settle(2000, win, Rules()).payments) == payments


ONE = "46p 99m 555666z (777z) +5p"
TWO = "555666z 11z 22z (777z) +2z"  # all honours beside the dragons
KONGS = "5p (1111m) (2222s) [8888p] (3333z) +5p"
RON = {"discarder": WEST, "honba": 1}


@pytest.mark.parametrize(
    ("text", "rules", "facts", "east_west_north"),
    [
        (f"{ONE} | tsumo", "", {"honba": 1}, [0, 0, 32300]),
        (ONE, "", RON, [0, 16000, 16300]),
        (ONE, "pao_honba=discarder", RON, [0, 16300, 16000]),
        (ONE, "", {"discarder": NORTH}, [0, 0, 32000]),
        (f"{TWO} | tsumo", "", {}, [0, 0, 64000]),
        (f"{TWO} | tsumo", "pao_scope=own", {}, [16000, 8000, 40000]),
        (TWO, "pao_scope=own", RON, [0, 48000, 16300]),
        (f"{TWO} | tsumo", "pao_scope=own stack_yakuman=off", {}, [0, 0, 32000]),
        ("5p 111222333z (444z) +5p | tsumo", "majsoul", {}, [0, 0, 64000]),
        (f"{KONGS} | tsumo", "", {}, [16000, 8000, 8000]),
        (f"{KONGS} | tsumo", "pao_suukantsu=on", {}, [0, 0, 32000]),
    ],
)
def test_north_is_liable(text, rules, facts, east_west_north):
    payments = riichi_score(text, rules, liable=NORTH, **facts).settlement.payments
    assert list(payments) == list(zip((EAST, WEST, NORTH), east_west_north, strict=True))


def test_liability_moves_points_but_keeps_the_total():
    for tsumo, seat, players, scope in product((False, True), (EAST, SOUTH), (3, 4), ("whole", "own")):
        rules, table = Rules(pao_scope=scope), {"tsumo": tsumo, "seat": seat, "players": players, "honba": 2}
        liable = settle(16000, Win(**table, liable=WEST), rules, 8000)
        assert sum(liable.amounts) == liable.total == settle(16000, Win(**table), rules).total


def test_seats_that_cannot_be_placed():
    win = Win(tsumo=True, liable="liable")
    assert refusal(settle, 16000, win, Rules(pao_scope="own"), 8000) == "liable_seat_needed"
    assert refusal(Win, players=3, discarder=SOUTH, liable=WEST) == "only_the_dealer_is_left"


@pytest.mark.parametrize(
    ("base", "facts", "rules", "amounts"),
    [
        (480, {"honba": 1}, "honba_value=1500", (3500,)),
        (480, {"honba": 2, "tsumo": True}, "honba_value=1500", (1500, 1500, 2000)),
        (480, {"honba": 1, "players": 3}, "honba_value=1500", (3000,)),
        (480, {"honba": 3}, "honba_value=off", (2000,)),
        (2000, {"tsumo": True, "players": 3}, "tsumo_loss=off", (3000, 5000)),
        (2000, {"tsumo": True, "players": 3, "seat": "east"}, "tsumo_loss=off", (6000, 6000)),
        (240, {"tsumo": True, "players": 3, "honba": 1}, "tsumo_loss=off", (600, 800)),
        (240, {"tsumo": True}, "tsumo_loss=off", (300, 300, 500)),
        (240, {"players": 3}, "tsumo_loss=off", (1000,)),
    ],
)
def test_the_honba_value_and_tsumo_loss(base, facts, rules, amounts):
    assert riichi.settle(base, riichi.Win(**facts), rules_of(riichi, rules)).amounts == amounts


@pytest.mark.parametrize(("base", "amounts"), [(8000, (33000,)), (16000, (20000, 45000))])
def test_liability_without_tsumo_loss(base, amounts):
    win = riichi.Win(tsumo=True, players=3, seat="south", liable="west", honba=1)
    rules = rules_of(riichi, "majsoul tsumo_loss=off honba_value=1500")
    assert riichi.settle(base, win, rules, 8000).amounts == amounts
