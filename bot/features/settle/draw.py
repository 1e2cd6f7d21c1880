"""/draw: payments at an exhaustive draw, and nagashi mangan."""

from typing import Annotated, NamedTuple

from bot.core.refusal import RefusalError
from bot.core.request import RuledRequest
from bot.features.score.riichi_options import Players, RiichiRules
from bot.features.settle.causes import SettleCause
from bot.locales import N_
from bot.reading.causes import ReadingCause
from bot.reading.kinds import Count, Flag, Names, Tally
from scoring import ImpossibleError, Settlement, Wind
from scoring.riichi import Win, noten_payments, settle
from scoring.riichi.table import MANGAN_BASE
from scoring.rulebook import Layer
from scoring.seats import SEATS


class Draw(RuledRequest):
    NAME = "draw"
    DESCRIPTION = N_("Riichi payments at an exhaustive draw, and nagashi mangan")
    EXAMPLES = {"1": N_("one player is ready"), "east west": N_("by seat"), "nagashi south": N_("nagashi mangan")}
    SUBJECTS = ("ready", "noten", "seats", "nagashi", "paid")
    TOPICS = ("draw",)

    ready: Annotated[int | None, Count(N_("How many are ready, which seats, or nagashi"), most=4, usual=range(5))] = (
        None
    )
    noten: Annotated[int | None, Count(most=4)] = None
    seats: Annotated[Tally, Names(names=lambda: {str(seat): (seat,) for seat in SEATS})] = ()
    nagashi: Annotated[bool, Flag(choices={True: "nagashi", False: ""})] = False
    #: What a player who was not ready paid, which tells how many were.
    paid: Annotated[int | None, Count(most=99_999, likely=range(100, 100_000), units="paid")] = None
    players: Players = 4
    rules: RiichiRules = Layer()


class NotenPayments(NamedTuple):
    players: int
    ready: int
    seats: list[Wind]  # of those who are ready, where they were named
    gets: int
    pays: int


class Nagashi(NamedTuple):
    win: Win
    settlement: Settlement | None  # None where it is not played


def pay_draw(request: Draw) -> NotenPayments | Nagashi:
    seats = [Wind(seat) for seat, _ in request.seats]
    if Wind.NORTH in seats and request.players == 3:
        raise ImpossibleError("no_north_seat")
    if request.nagashi:
        return _nagashi(request, seats)
    counts = _ready_counts(request, seats)
    if len(counts) != 1:
        raise RefusalError(ReadingCause.READY_COUNTS_DIFFER if counts else SettleCause.READY_NEEDED)
    ready = counts.pop()
    gets, pays = noten_payments(ready, request.players)
    if not request.ruleset.rules.noten_payments:
        gets = pays = 0
    return NotenPayments(request.players, ready, seats, gets, pays)


def _ready_counts(request: Draw, seats: list[Wind]) -> set[int]:
    """How many are ready, by each thing that the line says of it."""
    counts = set()
    if request.ready is not None:
        counts.add(request.ready)
    if seats:
        counts.add(len(seats))
    if request.noten is not None:
        counts.add(request.players - request.noten)
    if request.paid is not None:
        by_payment = {noten_payments(ready, request.players)[1]: ready for ready in range(1, request.players)}
        if request.paid not in by_payment:
            raise RefusalError(SettleCause.NOT_PAID_AT_A_DRAW, paid=request.paid, usual=tuple(by_payment))
        counts.add(by_payment[request.paid])
    return counts


def _nagashi(request: Draw, seats: list[Wind]) -> Nagashi:
    if len(seats) > 1 or (request.ready or 0) > 1 or request.noten:
        raise RefusalError(SettleCause.ONE_NAGASHI)
    rules, win = request.ruleset.rules, Win(tsumo=True, seat=seats[0] if seats else None, players=request.players)
    return Nagashi(win, settle(MANGAN_BASE, win, rules) if rules.nagashi else None)
