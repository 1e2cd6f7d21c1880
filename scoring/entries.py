"""What can happen in a game.

A player is a number: their place in the starting seat order, from 0 for the first dealer. Whoever sits in later takes
the next number.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from scoring.amounts import Amount

Abort = Literal["nine_terminals", "four_winds", "four_riichi", "four_kans", "triple_ron"]


@dataclass(frozen=True, slots=True)
class Winner:
    """One who claimed the tile, with what the hand is worth and who is liable for it."""

    player: int
    worth: int  # base points in riichi, and faan in Hong Kong
    liable: int | None = None
    liable_base: int | None = None  # the part of a riichi hand that brought the liability, if not all of it
    robbed_kong: bool = False  # some Hong Kong rules then have the discarder pay for a self-draw


@dataclass(frozen=True, slots=True)
class Won:
    """Everyone who claimed the tile: the rules decide which of them are paid. With no discarder, it was self-drawn."""

    winners: tuple[Winner, ...]
    discarder: int | None = None
    riichi: frozenset[int] = frozenset()  # who put down a stick in this hand


@dataclass(frozen=True, slots=True)
class Drawn:
    """The wall ran out. Each field is a set of players."""

    ready: frozenset[int] = frozenset()
    riichi: frozenset[int] = frozenset()
    nagashi: frozenset[int] = frozenset()
    dead: frozenset[int] = frozenset()  # a dead hand is not ready, even in riichi


@dataclass(frozen=True, slots=True)
class Aborted:
    """An abortive draw, and who had put down a stick."""

    why: Abort
    riichi: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Chombo:
    """In Hong Kong, a false win. The hand is replayed, so its riichi sticks were never paid."""

    player: int


@dataclass(frozen=True, slots=True)
class Paid:
    """Each payer pays the amount to each payee, outside any hand. The deal stays. It may follow the end."""

    payers: frozenset[int]
    payees: frozenset[int]
    amount: Amount


@dataclass(frozen=True, slots=True)
class Penalty:
    """It comes off the final result and goes to nobody. In riichi it is in thousands. It may follow the end."""

    player: int
    amount: int


@dataclass(frozen=True, slots=True)
class Swapped:
    """Two players change seats, or one who has no seat takes the other's. The deal stays with the seat.

    In Hong Kong a score stays with its player. In riichi the points stay with the seat, and the seat's final result
    becomes the newcomer's only with `takes_result`.
    """

    one: int
    other: int
    takes_result: bool = False


@dataclass(frozen=True, slots=True)
class Stopped:
    """The players end the game before its rules do."""


HandEntry = Won | Drawn | Aborted | Chombo
Entry = HandEntry | Paid | Penalty | Swapped | Stopped


@dataclass(frozen=True, slots=True)
class Edited:
    """Replaces earlier entries, by their index from 0, and plays the game again."""

    entries: Mapping[int, Entry]


def players_in(entry: Entry) -> list[int]:
    named: list[int] = []

    def note(player: int) -> int:
        named.append(player)
        return player

    renumbered(entry, note)
    return named


def renumbered(entry: Entry, new_number: Callable[[int], int]) -> Entry:
    """The same entry, with each player's number changed."""

    def each(players: Iterable[int]) -> frozenset[int]:
        return frozenset(map(new_number, players))

    def if_any(player: int | None) -> int | None:
        return None if player is None else new_number(player)

    match entry:
        case Won(winners, discarder, riichi):
            winners = tuple(replace(w, player=new_number(w.player), liable=if_any(w.liable)) for w in winners)
            return Won(winners, if_any(discarder), each(riichi))
        case Drawn(ready, riichi, nagashi, dead):
            return Drawn(each(ready), each(riichi), each(nagashi), each(dead))
        case Aborted(why, riichi):
            return Aborted(why, each(riichi))
        case Chombo(player):
            return Chombo(new_number(player))
        case Paid(payers, payees, amount):
            return Paid(each(payers), each(payees), amount)
        case Penalty(player, amount):
            return Penalty(new_number(player), amount)
        case Swapped(one, other, takes_result):
            return Swapped(new_number(one), new_number(other), takes_result)
        case Stopped():
            return entry
