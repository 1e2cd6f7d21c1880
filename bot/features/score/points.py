"""/points: which han and fu give an amount."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from bot.core.refusal import RefusalError
from bot.core.request import RuledRequest
from bot.features.score.causes import ScoreCause
from bot.features.score.options import DEALER_WORDS
from bot.features.score.riichi_options import MOST_HONBA, TSUMO_WORDS, RiichiRules
from bot.locales import N_
from bot.reading.amounts import Amount
from bot.reading.kinds import Count, Flag
from scoring.claims import PointsClaim
from scoring.riichi.search import Price, giving, nearest, with_honba
from scoring.rulebook import Layer

MOST_HONBA_SEARCHED = 8


class Points(RuledRequest):
    NAME = "points"
    DESCRIPTION = N_("Which han and fu give a riichi score")
    EXAMPLES = {"7700": N_("a ron"), "1300/2600": N_("a non-dealer's tsumo"), "2600 all": N_("a dealer's tsumo")}
    TOPICS = ("points",)

    amount: Annotated[PointsClaim | None, Amount(N_("7700, 1300/2600 or 2600 all"))] = None
    dealer: Annotated[bool | None, Flag(choices=DEALER_WORDS)] = None
    tsumo: Annotated[bool | None, Flag(choices=TSUMO_WORDS)] = None
    honba: Annotated[int | None, Count(most=MOST_HONBA)] = None
    rules: RiichiRules = Layer()


class PointsAnswer(NamedTuple):
    amount: PointsClaim
    found: list[Price]  # fewest honba first
    near: list[Price]  # where none gives it without honba
    raised: list[Price]  # where honba are given, and the amount may be the price before them


def search(request: Points) -> PointsAnswer:
    def wanted(prices: Iterable[Price]) -> list[Price]:
        return [p for p in prices if request.dealer in (None, p.win.dealer) and request.tsumo in (None, p.win.tsumo)]

    if request.amount is None:
        raise RefusalError(ScoreCause.AMOUNT_NEEDED)
    rules = request.ruleset.rules
    honba = range(MOST_HONBA_SEARCHED + 1) if request.honba is None else [request.honba]
    found = wanted(giving(request.amount, rules, honba))
    settled = request.honba or any(not price.win.honba for price in found)
    near = [] if settled else wanted(nearest(request.amount, rules))
    if not request.honba:
        return PointsAnswer(request.amount, found, near, [])
    tsumo = request.tsumo or request.amount.each or len(request.amount.amounts) > 1  # a lone number is a ron's
    before = [price for price in wanted(giving(request.amount, rules, [0])) if price.win.tsumo == tsumo]
    return PointsAnswer(request.amount, found, near, [with_honba(price, request.honba, rules) for price in before])
