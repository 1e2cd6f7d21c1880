"""/points: which han and fu give an amount, and who else may have paid it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated, Final, Literal, NamedTuple

from bot.core.context import Click
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request, RuledRequest
from bot.features.score.causes import ScoreCause
from bot.features.score.options import DEALER_WORDS
from bot.features.score.riichi_options import MOST_HONBA, MOST_STICKS, TSUMO_WORDS, RiichiRules
from bot.locales import N_
from bot.reading.amounts import Amount
from bot.reading.kinds import Choice, Count, Flag
from scoring.analysis import unsaid
from scoring.claims import PointsClaim
from scoring.riichi import Rules, noten_payments
from scoring.riichi.search import Price, nearest, prices_paying, with_counters
from scoring.rulebook import Layer

SHOW_ALL: Final = "all"


class Points(RuledRequest):
    NAME = "points"
    DESCRIPTION = N_("Which han and fu give a riichi score")
    EXAMPLES = {"7700": N_("a ron"), "1300/2600": N_("a non-dealer's tsumo"), "2600 all": N_("a dealer's tsumo")}
    TOPICS = ("points",)

    amount: Annotated[PointsClaim | None, Amount(N_("7700, 1300/2600 or 2600 all"))] = None
    dealer: Annotated[bool | None, Flag(choices=DEALER_WORDS)] = None
    tsumo: Annotated[bool | None, Flag(choices=TSUMO_WORDS)] = None
    honba: Annotated[int | None, Count(most=MOST_HONBA)] = None
    sticks: Annotated[int, Count(most=MOST_STICKS)] = 0
    show: Annotated[Literal["all"] | None, Choice(choices={SHOW_ALL: SHOW_ALL}, bare=False)] = None
    rules: RiichiRules = Layer()


class PointsAnswer(NamedTuple):
    amount: PointsClaim
    found: list[Price]  # fewest honba first
    near: list[Price]  # where none gives it without honba
    raised: list[Price]  # where honba or sticks are given, and the amount may be the price before them
    shares: list[Price]  # tsumos in which it is one player's share
    ready_at_a_draw: int | None  # how many are ready, if it is what each of the others pays at a draw
    show_all: bool


def search(request: Points) -> PointsAnswer:
    amount, rules = request.amount, request.ruleset.rules
    if amount is None:
        raise RefusalError(ScoreCause.AMOUNT_NEEDED)
    honbas = range(unsaid.MOST_HONBA + 1) if request.honba is None else [request.honba]
    found = _as_asked(request, prices_paying(amount, rules, honbas, request.sticks))
    raised = _raised(request, amount, rules)
    if request.sticks and raised:  # the amount is then either one of those prices, or a total with the sticks
        found = [price for price in found if amount.match(price.settlement) == "total"]
    shares = _shares(request, amount, rules, honbas)
    ready = _ready_at_a_draw(request, amount, rules)
    is_explained = raised or any(not price.win.honba for price in found) or (request.honba and found)
    near = [] if is_explained or request.sticks or request.honba else _as_asked(request, nearest(amount, rules))
    return PointsAnswer(amount, found, near, raised, shares, ready, show_all=bool(request.show))


def _as_asked(request: Points, prices: Iterable[Price]) -> list[Price]:
    return [
        price
        for price in prices
        if request.dealer in (None, price.win.dealer) and request.tsumo in (None, price.win.tsumo)
    ]


def _is_one_number(amount: PointsClaim) -> bool:
    return len(amount.amounts) == 1 and not amount.each


def _raised(request: Points, amount: PointsClaim, rules: Rules) -> list[Price]:
    if not (request.honba or request.sticks):
        return []
    tsumo = bool(request.tsumo) or not _is_one_number(amount)  # a lone number is a ron's
    before = [price for price in _as_asked(request, prices_paying(amount, rules, [0])) if price.win.tsumo == tsumo]
    return [with_counters(price, request.honba or 0, request.sticks, rules) for price in before]


def _shares(request: Points, amount: PointsClaim, rules: Rules, honbas: Sequence[int]) -> list[Price]:
    if not _is_one_number(amount):
        return []
    one_payment = replace(amount, one_payer=True)
    prices = _as_asked(request, prices_paying(one_payment, rules, honbas))
    return [price for price in prices if one_payment.match(price.settlement) == "share"]


def _ready_at_a_draw(request: Points, amount: PointsClaim, rules: Rules) -> int | None:
    speaks_of_a_win = request.tsumo is not None or request.dealer is not None
    if speaks_of_a_win or len(amount.amounts) > 1 or not rules.noten_payments:
        return None
    for ready in (1,) if amount.each else (1, 2, 3):
        _, pays = noten_payments(ready)
        if pays == amount.amounts[0]:
            return ready
    return None


def press(request: Points, click: Click) -> Request:
    if click.action != SHOW_ALL:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return replace(request, show=None if request.show else SHOW_ALL)
