"""From base points to what each player pays."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from scoring.checks import check_flag, check_range, check_whole
from scoring.errors import AmbiguousError, ImpossibleError, InvalidError
from scoring.riichi.rules import Rules
from scoring.riichi.table import MOST_BASE
from scoring.seats import (
    DEALER,
    Liable,
    Payer,
    Payment,
    Settlement,
    Wind,
    check_seats,
    make_seats_winds,
    opponents,
    paid_by,
)

STICK = 1000
HONBA_EACH = 100  # under the standard rules


@dataclass(frozen=True, slots=True, kw_only=True)
class Win:
    """How a hand was won, as far as payments go. With no seat, the winner is some non-dealer."""

    tsumo: bool = False
    seat: Wind | None = None
    discarder: Wind | None = None
    liable: Liable | None = None
    honba: int = 0
    sticks: int = 0
    players: int = 4

    def __post_init__(self) -> None:
        make_seats_winds(self)
        check_flag("tsumo", self.tsumo)
        for number in (self.players, self.honba, self.sticks):
            check_whole(number)
        check_seats(self.seat, self.tsumo, self.discarder, self.liable)
        if self.players not in (3, 4) or self.honba < 0 or self.sticks < 0:
            raise InvalidError("bad_table")
        if self.players == 3 and Wind.NORTH in (self.seat, self.discarder, self.liable):
            raise ImpossibleError("no_north_seat")
        if self.players == 3 and not self.seat and {self.discarder, self.liable} == {Wind.SOUTH, Wind.WEST}:
            raise ImpossibleError("only_the_dealer_is_left")

    @property
    def dealer(self) -> bool:
        return self.seat is DEALER

    @property
    def honba_points(self) -> int:
        """What the honba bring the winner in all, at their standard value."""
        return self.honba * HONBA_EACH * (self.players - 1)


def rounded_up(points: int) -> int:
    return ceil(points / 100) * 100


def honba_each(win: Win, rules: Rules) -> int:
    """What the honba add for each opponent. On a ron, one player pays it for all of them."""
    return win.honba * rules.honba_value // 3


def honba_total(win: Win, rules: Rules) -> int:
    return honba_each(win, rules) * (win.players - 1)


def missing_share_each(base: int, win: Win, rules: Rules) -> int:
    """What each of two payers adds to a tsumo, where the fourth player's share is not lost."""
    if win.players == 4 or rules.tsumo_loss or not win.tsumo:
        return 0
    return rounded_up(rounded_up(2 * base if win.dealer else base) // 2)


def ron_multiple(*, dealer: bool) -> int:
    return 6 if dealer else 4


def settle(base: int, win: Win, rules: Rules, liable_base: int = 0) -> Settlement:
    """What everyone pays for these base points, of which `liable_base` came from a yakuman with liability."""
    check_range("base", base, 0, MOST_BASE)
    check_range("liable_base", liable_base, 0, base)
    if not (win.liable and liable_base and rules.pao):
        each = honba_each(win, rules) + missing_share_each(base, win, rules)
        return _as_usual(base, win.tsumo, win.seat, win.discarder, each, win.sticks, win.players)
    if rules.pao_scope == "whole":
        liable_base = base
    if win.tsumo:
        payments = _liable_tsumo(base, win, win.liable, liable_base, rules)
    else:
        payments = _liable_ron(base, win, win.liable, liable_base, rules)
    return Settlement(payments, sum(payment.amount for payment in payments) + STICK * win.sticks)


@lru_cache(maxsize=1024)
def _as_usual(
    base: int, tsumo: bool, seat: Wind | None, discarder: Wind | None, each: int, sticks: int, players: int
) -> Settlement:
    """`each` is what every opponent adds to a tsumo."""
    dealer = seat is DEALER
    if tsumo:
        single, double = rounded_up(base) + each, rounded_up(2 * base) + each
        paid = paid_by(seat, players, DEALER, double, double if dealer else single)
    else:
        price = rounded_up(base * ron_multiple(dealer=dealer)) + each * (players - 1)
        paid = paid_by(seat, players, discarder or "discarder", price, 0)
    return Settlement(paid.payments, paid.total + STICK * sticks)


def _liable_ron(base: int, win: Win, liable: Liable, liable_base: int, rules: Rules) -> tuple[Payment, ...]:
    multiple = ron_multiple(dealer=win.dealer)
    discarder: Payer = win.discarder or "discarder"
    owed = {discarder: base * multiple + honba_total(win, rules)}
    if liable != discarder:
        honba = honba_total(win, rules) if rules.pao_honba == "liable" else 0
        owed[liable] = liable_base * multiple // 2 + honba
        owed[discarder] -= owed[liable]
    return tuple(Payment(payer, owed.get(payer, 0)) for payer in opponents(win.seat, win.players, *owed))


def _liable_tsumo(base: int, win: Win, liable: Liable, liable_base: int, rules: Rules) -> tuple[Payment, ...]:
    dealer, shared = win.dealer, base - liable_base
    dealer_pays = shared > 0 and not dealer
    if dealer_pays and liable == "liable":
        raise AmbiguousError("liable_seat_needed")
    multiples = 2 * (win.players - 1) if dealer else win.players
    borne = liable_base * multiples + 2 * missing_share_each(liable_base, win, rules)
    each = missing_share_each(shared, win, rules)
    if shared and rules.pao_tsumo_honba == "shared":
        each += honba_each(win, rules)
    else:
        borne += honba_total(win, rules)
    payments = []
    for payer in opponents(win.seat, win.players, DEALER if dealer_pays else None, liable):
        amount = shared * (2 if dealer or payer is DEALER else 1) + each
        if payer == liable:
            amount += borne
        payments.append(Payment(payer, amount))
    return tuple(payments)
