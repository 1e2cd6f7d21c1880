"""Where everyone must sit, given what a line says of them. It tries every seating, and keeps those that fit."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import Literal, NamedTuple

from bot.reading.tokens import Token
from scoring.seats import DEALER, SEATS, Wind

Role = Literal["winner", "discarder", "payer", "liable"]
#: A seat; so many seats on from the speaker; or the name of someone whose seat is not known, such as `me`.
Who = Wind | int | str
ME = "me"
_NON_DEALER = "non-dealer"
_MOST_UNSEATED = 4


class Statement(NamedTuple):
    """That somebody has a role in the win, or else that they are the player `same_as`."""

    who: Who
    role: Role | None = None
    same_as: Who | None = None


class Seating(NamedTuple):
    winner: Wind
    roles: dict[Role, set[Wind]]
    seats: dict[Who, Wind]


def who_is(token: Token, earlier: Sequence[Token]) -> Who:
    """`earlier` are the people who come before it in the line. `she` is the one of them who is not the speaker."""
    if token.value == "dealer":
        return DEALER
    if token.value in ("nondealer", "anyone"):  # each time, it may be another player
        return f"{_NON_DEALER if token.value == 'nondealer' else 'anyone'} {token.place}"
    if token.value == "they":
        others = {who_is(other, earlier[:index]) for index, other in enumerate(earlier)} - {ME}
        return others.pop() if len(others) == 1 else "they"
    who: Who = token.value or token.text.split()[-1]
    return who


def seatings(statements: Sequence[Statement], others: Sequence[Who]) -> list[Seating]:
    """`others` are known not to be the speaker."""
    named = {who for statement in statements for who in (statement.who, statement.same_as) if who is not None}
    unseated = [ME, *(who for who in named - {ME} if isinstance(who, str) and not isinstance(who, Wind))]
    if len(unseated) > _MOST_UNSEATED:
        return []
    found = []
    for taken in product(SEATS, repeat=len(unseated)):
        seats: dict[Who, Wind] = dict(zip(unseated, taken, strict=True))
        seats |= {seat: seat for seat in SEATS}
        seats |= {step: SEATS[(SEATS.index(seats[ME]) + step) % len(SEATS)] for step in (1, 2, 3)}
        if _fits(statements, seats) and all(seats[who] is not seats[ME] for who in named.intersection(others)):
            found += _with_a_winner(statements, seats)
    return found


def _fits(statements: Sequence[Statement], seats: dict[Who, Wind]) -> bool:
    if any(str(who).startswith(_NON_DEALER) and seat is DEALER for who, seat in seats.items()):
        return False
    return all(seats[said.who] is seats[said.same_as] for said in statements if said.same_as is not None)


def _with_a_winner(statements: Sequence[Statement], seats: dict[Who, Wind]) -> list[Seating]:
    roles: dict[Role, set[Wind]] = defaultdict(set)
    for said in statements:
        if said.role:
            roles[said.role].add(seats[said.who])
    if max(len(roles["winner"]), len(roles["discarder"]), len(roles["liable"])) > 1:
        return []
    losers = roles["discarder"] | roles["payer"] | roles["liable"]
    return [Seating(winner, roles, seats) for winner in roles["winner"] or SEATS if winner not in losers]
