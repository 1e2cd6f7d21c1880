"""From faan to what each player pays."""

from dataclasses import dataclass
from decimal import Decimal
from math import ceil

from scoring.amounts import Amount, exact
from scoring.checks import check_flag, check_whole
from scoring.errors import InvalidError
from scoring.hongkong.rules import Rules
from scoring.seats import Liable, Payer, Payment, Settlement, Wind, check_seats, make_seats_winds, opponents, paid_by

HALF = Decimal("0.5")
#: On a discard, the shares paid by the discarder and by each of the other two.
DISCARD_SHARES: dict[str, tuple[int, Amount]] = {
    "all": (3, 0),
    "half": (2, 1),
    "two": (2, 0),
    "two_shared": (1, HALF),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Win:
    """How a hand was won, as far as payments go."""

    self_draw: bool = False
    seat: Wind | None = None
    discarder: Wind | None = None
    liable: Liable | None = None
    robbed_kong: bool = False  # the discarder is then whoever declared it

    def __post_init__(self) -> None:
        make_seats_winds(self)
        check_flag("self_draw", self.self_draw)
        check_seats(self.seat, self.self_draw, self.discarder, self.liable)


def as_robbed(win: Win) -> Win:
    return Win(seat=win.seat, discarder=win.discarder, liable=win.liable, robbed_kong=True)


def share(faan: int, rules: Rules) -> Amount:
    """One share, for faan between the minimum and the cap. Only at 0 faan is it not whole."""
    check_whole(faan)
    if not rules.min <= faan <= rules.cap:
        raise InvalidError("faan_out_of_range", min=rules.min, cap=rules.cap)
    return exact(_unscaled_share(faan, rules) * rules.scale)


def _unscaled_share(faan: int, rules: Rules) -> Amount:
    if not isinstance(rules.payout, str):
        # A house's list may start at 0 faan or at the minimum, but it always ends at the cap.
        return rules.payout[faan - rules.cap - 1]
    if rules.payout == "classic":  # it doubles up to 4 faan, and then at every third
        doublings = faan if faan <= 4 else 4 + (faan - 4) // 3
        return 2 << doublings
    if faan == 0:
        return HALF
    if rules.payout == "spicy" or faan <= 4:
        return 1 << (faan - 1)
    # Half spicy doubles every second faan from 4, with a half step between.
    doublings, half_step = divmod(faan - 4, 2)
    return (12 if half_step else 8) << doublings


def one_pays_a_self_draw(win: Win, rules: Rules) -> bool:
    return win.robbed_kong and not win.self_draw and rules.robbed_kong_pays == "self_draw"


def shares_paid(win: Win, rules: Rules) -> tuple[int, Amount]:
    """The shares due from the discarder, if there is one, and from each other opponent."""
    if win.self_draw:
        return 1, 1
    return (3, 0) if one_pays_a_self_draw(win, rules) else DISCARD_SHARES[rules.discard]


def settle(faan: int, win: Win, rules: Rules) -> Settlement:
    """What everyone pays for this many faan."""
    one = share(faan, rules)
    discarder: Payer | None = None if win.self_draw else win.discarder or "discarder"
    by_discarder, by_others = shares_paid(win, rules)
    most, rest = _payment(by_discarder * one, rules), _payment(by_others * one, rules)
    if one_pays_a_self_draw(win, rules):
        most = exact(3 * _payment(one, rules))  # the three payments of a self-draw
    if not win.liable:
        return paid_by(win.seat, 4, discarder, most, rest)
    total = exact(most + 2 * rest)
    payers = opponents(win.seat, 4, win.liable, win.discarder)
    return Settlement(tuple(Payment(payer, total if payer == win.liable else 0) for payer in payers), total)


def false_win_payment(rules: Rules) -> Amount:
    """What a player who wins falsely pays to each opponent."""
    if rules.false_win == "on":
        return share(rules.cap, rules)
    return rules.false_win or 0


def _payment(amount: Amount, rules: Rules) -> Amount:
    return ceil(amount) if rules.round_up else exact(amount)
