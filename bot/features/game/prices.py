"""A riichi win that is given by what it pays: `7700` or `1300/2600`, with or without its honba."""

from collections.abc import Iterable
from dataclasses import replace

from bot.core.refusal import RefusalError
from bot.features.game.causes import GameCause
from bot.features.game.hand_facts import WinRequest
from bot.features.game.reports import ReportedWin, Table
from bot.features.score.riichi import Riichi
from scoring import riichi
from scoring.claims import PointsClaim
from scoring.riichi.search import Price, prices, with_counters
from scoring.seats import DEALER, SEATS, Wind

_USUAL_FU = 34  # of the counts that pay one price, 30 fu is the likeliest, and then 40


def price_in(hand: WinRequest) -> PointsClaim | None:
    """With no count beside it, a claim is the price itself. Riichi then only says whose stick that is."""
    if not isinstance(hand, Riichi) or not isinstance(hand.claim, PointsClaim):
        return None
    has_count = hand.han or hand.fu or hand.limit or hand.yakuman or hand.yaku not in ((), (("riichi", 1),))
    return None if has_count else hand.claim


def counted_by_price(hand: Riichi, claim: PointsClaim, winner: int, win: ReportedWin, table: Table) -> Riichi:
    found = hands_that_pay(hand, claim, winner, win, table)
    if len(found) != 1:
        raise RefusalError(GameCause.PRICE_IS_UNCLEAR if found else GameCause.NO_HAND_PAYS_THAT)
    return found[0]


def hands_that_pay(hand: Riichi, claim: PointsClaim, winner: int, win: ReportedWin, table: Table) -> list[Riichi]:
    """One for each price that the amount may be: with the honba or without, one share or the total."""
    state, rules = table.state, table.ruleset.rules
    tsumo = hand.tsumo
    if tsumo is None:
        tsumo = win.discarder is None and (claim.each or len(claim.amounts) > 1)
    honba = state.honba if len(win.claimants) == 1 else 0

    def every_price(seat: Wind) -> Iterable[Price]:
        return prices(riichi.Win(tsumo=tsumo, seat=seat, players=state.players), rules)

    def fitting(seat: Wind) -> list[Price]:
        return [
            price
            for price in every_price(seat)
            if claim.match(price.settlement) or claim.match(with_counters(price, honba, 0, rules).settlement)
        ]

    seat = state.seat(winner)
    found = fitting(seat)
    if not found and fitting(SEATS[1] if seat is DEALER else DEALER):
        cause = GameCause.NON_DEALER_PRICE if seat is DEALER else GameCause.DEALER_PRICE
        raise RefusalError(cause, name=table.players[winner].name, other=table.players[state.dealer].name)
    is_only_a_share = not claim.each and all(claim.amounts[0] < price.settlement.total for price in found)
    if tsumo and seat is DEALER and is_only_a_share:
        # Players name a limit by its usual total, so the dealer's `tsumo for 8000` may be a mangan, not 8,000 all.
        limits = {price.values[0].base for price in fitting(SEATS[1]) if price.values[0].limit}
        found += [price for price in every_price(seat) if price.values[0].base in limits]
    return [_with_likeliest_count(replace(hand, tsumo=tsumo or hand.tsumo, claim=None), price) for price in found]


def _with_likeliest_count(hand: Riichi, price: Price) -> Riichi:
    value = min(price.values, key=lambda value: (not value.yakuman, bool(value.fu), abs(value.fu - _USUAL_FU)))
    if value.yakuman:
        return replace(hand, yakuman=value.yakuman)
    if value.limit:
        return replace(hand, limit=value.limit)
    return replace(hand, han=value.han, fu=value.fu)
