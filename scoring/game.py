"""A game as its list of entries. Scores, dealer and round follow from that list and the rules.

A player is their place in the starting seat order, from 0 for the first dealer.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal, NamedTuple, Self, TypeVar

from scoring.amounts import Amount, exact
from scoring.checks import check_whole
from scoring.errors import ImpossibleError, InvalidError
from scoring.seats import SEATS, Settlement, Wind

Abort = Literal["nine_terminals", "four_winds", "four_riichi", "four_kans", "triple_ron"]
Ending = Literal["last_hand", "bust", "dealer_leads", "target_reached", "extra_round_over", "stopped"]
Reason = Literal["win", "riichi", "sticks", "noten", "nagashi", "chombo"]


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
class Stopped:
    """The players end the game before its rules do."""


Entry = Won | Drawn | Aborted | Chombo | Stopped


class Movement(NamedTuple):
    player: int
    points: Amount
    reason: Reason


@dataclass(frozen=True, slots=True)
class State:
    """The table between two hands."""

    scores: tuple[Amount, ...]  # without the sticks on the table
    penalties: tuple[int, ...]  # in thousands, off the final result
    deal: int = 0  # how often the deal has passed
    honba: int = 0
    sticks: int = 0
    ending: Ending | None = None

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def dealer(self) -> int:
        return self.deal % self.players

    @property
    def round(self) -> Wind:
        return SEATS[self.deal // self.players % len(SEATS)]

    @property
    def hand_number(self) -> int:
        """The 3 of East 3."""
        return self.deal % self.players + 1

    def seat(self, player: int) -> Wind:
        return SEATS[(player - self.deal) % self.players]

    def player_at(self, seat: Wind) -> int:
        if seat not in SEATS[: self.players]:
            raise ImpossibleError("no_north_seat")
        return (SEATS.index(seat) + self.deal) % self.players

    def moved(self, movements: Iterable[Movement]) -> Self:
        scores = list(self.scores)
        for player, points, _ in movements:
            scores[player] = exact(scores[player] + points)
        return replace(self, scores=tuple(scores))


class Step(NamedTuple):
    entry: Entry  # as it counted: without winners who were passed over, and with the sticks that it implies
    before: State
    movements: tuple[Movement, ...]
    after: State


R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Game(Generic[R]):
    """Begin one with `riichi.new_game` or `hongkong.new_game`. It never changes: each method gives another."""

    rules: R
    play: Callable[[State, Won | Drawn | Aborted | Chombo, R], Step]
    start: State
    steps: tuple[Step, ...] = ()

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.start

    def after(self, *entries: Entry) -> Self:
        steps, state = list(self.steps), self.state
        for entry in entries:
            if state.ending:
                raise ImpossibleError("game_over")
            if isinstance(entry, Stopped):
                steps.append(Step(entry, state, (), replace(state, ending="stopped")))
            else:
                _check_players(entry, state.players)
                steps.append(self.play(state, entry, self.rules))
            state = steps[-1].after
        return replace(self, steps=tuple(steps))

    def undone(self) -> Self:
        if not self.steps:
            raise ImpossibleError("nothing_to_undo")
        return replace(self, steps=self.steps[:-1])


def in_turn(won: Won, state: State) -> tuple[Winner, ...]:
    """The winners, nearest the discarder first."""
    return tuple(sorted(won.winners, key=lambda winner: (winner.player - (won.discarder or 0)) % state.players))


def collected(settlement: Settlement, player: int, state: State, reason: Reason, sign: int = 1) -> list[Movement]:
    """What each opponent pays to `player`; with a sign of -1, what each is paid."""
    paid = [
        Movement(state.player_at(Wind(payer)), -sign * amount, reason)
        for payer, amount in settlement.payments
        if amount
    ]
    return [Movement(player, exact(-sum(movement.points for movement in paid)), reason), *paid]


def seat_of(player: int | None, state: State) -> Wind | None:
    return None if player is None else state.seat(player)


def _check_players(entry: Won | Drawn | Aborted | Chombo, players: int) -> None:
    named: Sequence[int]
    match entry:
        case Won(winners, discarder, riichi):
            won = [winner.player for winner in winners]
            if not won or len(set(won)) < len(won):
                raise InvalidError("winner_twice" if won else "winner_needed")
            if len(won) > 1 and discarder is None:
                raise ImpossibleError("shared_self_draw")
            if discarder in won:
                raise ImpossibleError("winner_dealt_in")
            if_any = (discarder, *(winner.liable for winner in winners))
            named = [*won, *riichi, *(player for player in if_any if player is not None)]
        case Drawn(ready, riichi, nagashi, dead):
            named = [*ready, *riichi, *nagashi, *dead]
        case Aborted(_, riichi):
            named = [*riichi]
        case Chombo(player):
            named = [player]
    for player in named:
        check_whole(player)
    if not set(named) <= set(range(players)):
        raise InvalidError("no_such_player", players=players)
