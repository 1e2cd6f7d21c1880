"""The table read backwards: which hands give an amount, and which overtake a rival."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from scoring.amounts import Amount
from scoring.claims import PointsClaim
from scoring.errors import ImpossibleError
from scoring.riichi.payments import Win, settle
from scoring.riichi.rules import Rules
from scoring.riichi.table import Value, every_value
from scoring.seats import DEALER, Settlement, Wind

Route = Literal["direct", "ron", "tsumo"]
EVERYDAY_FU = 50


class Price(NamedTuple):
    """One way to be paid, and every count that is paid so."""

    win: Win
    settlement: Settlement
    values: tuple[Value, ...]

    @property
    def is_everyday(self) -> bool:
        """Whether some count that pays it has no rare fu."""
        return min(value.fu for value in self.values) <= EVERYDAY_FU


def prices(win: Win, rules: Rules) -> list[Price]:
    """Every different payment for this kind of win, cheapest first."""
    by_settlement: dict[Settlement, list[Value]] = {}
    for value in sorted(every_value(rules, tsumo=win.tsumo), key=lambda value: (value.base, -value.han)):
        by_settlement.setdefault(settle(value.base, win, rules), []).append(value)
    return [Price(win, settlement, tuple(values)) for settlement, values in by_settlement.items()]


def _plain_prices(rules: Rules) -> list[Price]:
    wins = (Win(seat=seat, tsumo=tsumo) for tsumo in (False, True) for seat in (None, DEALER))
    return [price for win in wins for price in prices(win, rules)]


def with_counters(price: Price, honba: int, sticks: int, rules: Rules) -> Price:
    if (honba, sticks) == (price.win.honba, price.win.sticks):
        return price
    win = replace(price.win, honba=honba, sticks=sticks)
    return Price(win, settle(price.values[0].base, win, rules), price.values)


def prices_paying(amount: PointsClaim, rules: Rules, honbas: Sequence[int], sticks: int = 0) -> list[Price]:
    """The wins that pay this, as payments or in total with the sticks, at any of these honba, fewest first."""
    found = []
    for price in _plain_prices(rules):
        for honba in sorted(honbas):
            if honba and not rules.honba_value:
                break
            raised = with_counters(price, honba, sticks, rules)
            if min(raised.settlement.amounts) > max(amount.amounts):
                break
            if amount.match(raised.settlement):
                found.append(raised)
    return sorted(found, key=lambda price: price.win.honba)


def nearest(amount: PointsClaim, rules: Rules) -> list[Price]:
    """The payments of the same kind, without honba, just below and just above the amount."""
    is_split = len(set(amount.amounts)) > 1
    tsumo = is_split or amount.each
    alike = [price for price in _plain_prices(rules) if price.win.tsumo == tsumo]
    if tsumo:  # only a non-dealer's tsumo has two amounts
        alike = [price for price in alike if price.win.dealer != is_split]

    def size(price: Price) -> Amount:
        return sum(set(price.settlement.amounts))

    wanted = sum(set(amount.amounts))
    below = max((size(price) for price in alike if size(price) <= wanted), default=None)
    above = min((size(price) for price in alike if size(price) > wanted), default=None)
    return sorted((price for price in alike if size(price) in (below, above)), key=size)


class Overtaking(NamedTuple):
    price: Price | None  # the cheapest that ends ahead; None if no hand does
    lead: int
    level: Price | None  # one that ends exactly level
    usual: Price | None  # the cheapest that ends ahead with an everyday fu count
    usual_lead: int = 0


def overtaking(
    gap: int,
    rules: Rules,
    *,
    dealer: bool = False,
    rival_dealer: bool = False,
    honba: int = 0,
    sticks: int = 0,
) -> dict[Route, Overtaking]:
    """The cheapest hand that puts a player `gap` behind strictly ahead, by each route."""
    if dealer and rival_dealer:
        raise ImpossibleError("two_dealers")
    rival = DEALER if rival_dealer else Wind.WEST
    win = Win(seat=DEALER if dealer else Wind.SOUTH, honba=honba, sticks=sticks)
    routes: dict[Route, Win] = {
        "direct": replace(win, discarder=rival),
        "ron": replace(win, discarder=Wind.NORTH),
        "tsumo": replace(win, tsumo=True),
    }
    return {route: _overtaking_by(way, rival, gap, rules) for route, way in routes.items()}


def _overtaking_by(win: Win, rival: Wind, gap: int, rules: Rules) -> Overtaking:
    found = Overtaking(None, 0, None, None)
    for price in prices(win, rules):  # cheapest first
        paid_by_rival = dict(price.settlement.payments)[rival]
        lead = int(price.settlement.total + paid_by_rival) - gap
        if lead == 0 and not found.level:
            found = found._replace(level=price)
        if lead > 0 and not found.price:
            found = found._replace(price=price, lead=lead)
        if lead > 0 and price.is_everyday:
            return found._replace(usual=price, usual_lead=lead)
    return found
