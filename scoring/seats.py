"""Who sits where, and who pays what."""

from enum import StrEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from scoring import tiles
from scoring.amounts import Amount, exact
from scoring.errors import ImpossibleError, InvalidError


class Wind(StrEnum):
    """A seat or a round. Wherever one is taken, its value (`"east"`) does as well."""

    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    NORTH = "north"


SEATS = tuple(Wind)
DEALER = Wind.EAST
WIND_TILES = dict(zip(SEATS, (tiles.EAST, tiles.SOUTH, tiles.WEST, tiles.NORTH), strict=True))

#: A liable player's seat, or just that there is one.
Liable = Wind | Literal["liable"]
#: A seat where it is known, else a role.
Payer = Liable | Literal["discarder", "other"]


class Payment(NamedTuple):
    """What one opponent pays. The payer is a seat where that is known, else a role."""

    payer: Payer
    amount: Amount


class Settlement(NamedTuple):
    """What each opponent pays for a win, and the winner's total."""

    payments: tuple[Payment, ...]  # one for each opponent, those who pay nothing too
    total: Amount  # all that the winner takes, riichi sticks included

    @property
    def amounts(self) -> tuple[Amount, ...]:
        """What is paid, smallest first."""
        return tuple(sorted(payment.amount for payment in self.payments if payment.amount))


def opponents(seat: Wind | None, players: int, *singled_out: Payer | None) -> list[Payer]:
    """Everyone but the winner: by seat if each can be placed, else those singled out and the others."""
    named = [payer for payer in dict.fromkeys(singled_out) if payer]
    if seat and "discarder" not in named and "liable" not in named:
        return [other for other in SEATS[:players] if other != seat]
    others: list[Payer] = ["other"]
    return named + others * (players - 1 - len(named))


@lru_cache(maxsize=1024)
def paid_by(seat: Wind | None, players: int, one: Payer | None, most: Amount, rest: Amount) -> Settlement:
    """`one` opponent pays `most`, and each of the others `rest`."""
    payments = tuple([Payment(payer, most if payer == one else rest) for payer in opponents(seat, players, one)])
    return Settlement(payments, exact(sum([payment.amount for payment in payments])))


def assumed_seat(*taken: Payer | None) -> Wind:
    """A winner whose seat is unsaid sits South, or in the next seat that is free."""
    return next(seat for seat in SEATS[1:] if seat not in taken)


def wind_named(option: str, name: str) -> Wind:
    if name not in SEATS:
        raise InvalidError("bad_value", option=option, place=str(name), usual=tuple(map(str, SEATS)))
    return Wind(name)


def make_seats_winds(win: object) -> None:
    """Turns a frozen win's seats into `Wind`s: `"east"` equals `Wind.EAST`, and would share its cached results."""
    for option in ("seat", "discarder", "liable"):
        seat = getattr(win, option)
        if not (seat is None or isinstance(seat, Wind) or seat == option == "liable"):
            object.__setattr__(win, option, wind_named(option, seat))


def check_seats(seat: Wind | None, self_drawn: bool, discarder: Wind | None, liable: Liable | None) -> None:
    if self_drawn and discarder:
        raise ImpossibleError("self_drawn_from", seat=discarder)
    if seat and seat == discarder:
        raise ImpossibleError("own_discard", seat=seat)
    if seat and seat == liable:
        raise ImpossibleError("liable_to_self", seat=seat)
