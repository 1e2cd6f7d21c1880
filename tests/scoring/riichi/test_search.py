"""Against a table that `mahjong` fills in, searched from end to end."""

from functools import cache
from itertools import product

import pytest
from mahjong.hand_calculating.scores import ScoresCalculator

from scoring import Wind
from scoring.claims import PointsClaim
from scoring.riichi import Rules, Situation
from scoring.riichi.search import nearest, overtaking, prices_paying
from tests.scoring.support import refusal
from tools.benchmarks.rivals import mahjong_config

BOTH = (False, True)
RULES = [Rules(), Rules(kiriage=True)]


@cache
def table(rules, tsumo, dealer, honba):
    """Each payment as (the larger, the smaller or 0), with the cells below 5 han that give it."""
    config = mahjong_config(Situation(tsumo=tsumo, seat=Wind.EAST if dealer else Wind.SOUTH, honba=honba), rules)
    missing = {(1, 20), (1, 25), *([(2, 25)] if tsumo else [(2, 20), (3, 20), (4, 20)])}
    cells = set(product(range(1, 5), (20, 25, *range(30, 120, 10)))) - missing
    found = {}
    for han, fu in [*cells, *((han, 30) for han in (5, 6, 8, 11, 13, 26, 39, 52))]:
        cost = ScoresCalculator.calculate_scores(han, fu, config, is_yakuman=han >= 13)
        paid = (cost["main"] + cost["main_bonus"], cost["additional"] + cost["additional_bonus"])
        found.setdefault(paid, set()).update({(han, fu)} & cells)
    return found


def summary(price):
    cells = frozenset((value.han, value.fu) for value in price.values if value.han < 5)
    return price.win.tsumo, price.win.dealer, price.win.honba, price.settlement.total, cells


@pytest.mark.parametrize("rules", RULES)
def test_giving(rules):
    expected = {PointsClaim((amount,)): set() for amount in range(100, 13000, 700)}
    for tsumo, dealer, honba in product(BOTH, BOTH, (0, 1)):
        for (main, other), cells in table(rules, tsumo, dealer, honba).items():
            said = [PointsClaim((main + 2 * other,))]
            if tsumo:
                said += (
                    [PointsClaim((main,)), PointsClaim((main,), each=True)] if dealer else [PointsClaim((other, main))]
                )
            for claim in said:
                expected.setdefault(claim, set()).add((tsumo, dealer, honba, main + 2 * other, frozenset(cells)))
    for claim, wins in expected.items():
        assert set(map(summary, prices_paying(claim, rules, (1, 0)))) == wins, claim


@pytest.mark.parametrize("amount", [100, 1100, 7800, 9000, 50000, 999_900])
@pytest.mark.parametrize("each", BOTH)
def test_nearest(amount, each):
    paid = {main for dealer in ((True,) if each else BOTH) for main, _ in table(Rules(), each, dealer, 0)}
    expected = {max((p for p in paid if p <= amount), default=0), min((p for p in paid if p > amount), default=0)} - {0}
    assert {price.settlement.amounts[-1] for price in nearest(PointsClaim((amount,), each), Rules())} == expected


def test_nearest_to_a_split_payment():
    found = nearest(PointsClaim((1400, 2700)), Rules())
    assert [price.settlement.amounts[1:] for price in found] == [(1300, 2600), (1500, 2900)]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("dealer", "rival_dealer"), [(False, False), (True, False), (False, True)])
def test_overtaking(rules, dealer, rival_dealer):
    for gap, honba in product((0, 2000, 7700, 11600, 16000, 40000, 130_000, 900_000), (0, 2)):
        found = overtaking(gap, rules, dealer=dealer, rival_dealer=rival_dealer, honba=honba, sticks=honba)
        for route, answer in found.items():
            swings = {}
            for main, other in table(rules, route == "tsumo", dealer, honba):
                total = main + 2 * other + 1000 * honba
                swings[total] = total + {"direct": main, "ron": 0, "tsumo": main if rival_dealer else other}[route]
            cheapest = min((total for total, swing in swings.items() if swing > gap), default=None)
            assert (answer.price and answer.price.settlement.total) == cheapest
            assert answer.lead == swings.get(cheapest, gap) - gap
            assert bool(answer.level) == (gap in swings.values())


def test_there_is_one_dealer():
    assert refusal(overtaking, 1000, Rules(), dealer=True, rival_dealer=True) == "two_dealers"
