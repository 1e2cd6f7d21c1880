"""A game as its list of entries. Scores, dealer and round follow from that list and the rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal, NamedTuple, Self, TypeVar

from scoring.amounts import Amount, exact
from scoring.checks import check_amount, check_range, check_whole
from scoring.entries import Edited, Entry, HandEntry, Paid, Penalty, Stopped, Swapped, Winner, Won, players_in
from scoring.errors import ImpossibleError, InvalidError, ScoringError
from scoring.seats import SEATS, Settlement, Wind

Ending = Literal["last_hand", "bust", "dealer_leads", "target_reached", "extra_round_over", "stopped"]
Reason = Literal["win", "riichi", "sticks", "noten", "nagashi", "chombo", "paid", "swap"]

MOST_PLAYERS = 8  # who take turns at one table
MOST_PAID = 1_000_000


class Movement(NamedTuple):
    player: int
    points: Amount
    reason: Reason


@dataclass(frozen=True, slots=True)
class State:
    """The table between two hands."""

    scores: tuple[Amount, ...]  # by player, without the sticks on the table
    penalties: tuple[int, ...]  # by player, off the final result; in riichi, in thousands
    deal: int = 0  # how often the deal has passed
    honba: int = 0
    sticks: int = 0
    ending: Ending | None = None
    seated: tuple[int, ...] = ()  # who sits in each seat now, from the first dealer's. Unsaid, everyone in order
    owners: tuple[int, ...] = ()  # in riichi, whose final result each of those seats plays for

    def __post_init__(self) -> None:
        object.__setattr__(self, "seated", self.seated or tuple(range(len(self.scores))))
        object.__setattr__(self, "owners", self.owners or self.seated)

    @property
    def players(self) -> int:
        """How many are seated."""
        return len(self.seated)

    @property
    def dealer(self) -> int:
        return self.seated[self.deal % self.players]

    @property
    def round(self) -> Wind:
        return SEATS[self.deal // self.players % len(SEATS)]

    @property
    def hand_number(self) -> int:
        """The 3 of East 3."""
        return self.deal % self.players + 1

    def seat(self, player: int) -> Wind:
        return SEATS[(self.seated.index(player) - self.deal) % self.players]

    def player_at(self, seat: Wind) -> int:
        if seat not in SEATS[: self.players]:
            raise ImpossibleError("no_north_seat")
        return self.seated[(SEATS.index(seat) + self.deal) % self.players]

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
#: What each game plays in its own way.
Play = HandEntry | Paid | Penalty | Swapped


@dataclass(frozen=True, slots=True)
class Game(Generic[R]):
    """Begin one with `riichi.new_game` or `hongkong.new_game`. It never changes: each method gives another."""

    rules: R
    play: Callable[[State, Play, R], Step]
    start: State
    steps: tuple[Step, ...] = ()  # one for each entry, as it stands after any edits
    log: tuple[Entry | Edited, ...] = ()  # everything that was entered, in order

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.start

    @property
    def sat_down(self) -> list[int]:
        """Everyone who has had a seat."""
        return sorted({player for step in self.steps for player in step.after.seated}.union(self.start.seated))

    def after(self, *entries: Entry | Edited) -> Self:
        steps, log = list(self.steps), list(self.log)
        for entry in entries:
            log.append(entry)
            if isinstance(entry, Edited):
                steps = self._replayed(log, entry)
            else:
                steps.append(self._step(steps, entry))
        return replace(self, steps=tuple(steps), log=tuple(log))

    def undone(self) -> Self:
        """Without the last entry, or the last edit."""
        if not self.log:
            raise ImpossibleError("nothing_to_undo")
        return replace(self, steps=(), log=()).after(*self.log[:-1])

    def _replayed(self, log: Sequence[Entry | Edited], edit: Edited) -> list[Step]:
        steps: list[Step] = []
        for index, entry in enumerate(_with_edits_made(log)):
            try:
                steps.append(self._step(steps, entry))
            except ScoringError as error:
                if index == min(edit.entries):  # the edit itself is at fault
                    raise
                raise ImpossibleError("entry_no_longer_fits", number=index + 1, cause=error) from None
        return steps

    def _step(self, steps: Sequence[Step], entry: Entry) -> Step:
        state = steps[-1].after if steps else self.start
        if state.ending and not isinstance(entry, Paid | Penalty):
            raise ImpossibleError("game_over")
        if isinstance(entry, Stopped):
            return Step(entry, state, (), replace(state, ending="stopped"))
        _check_players(entry, state, steps)
        return self.play(state, entry, self.rules)


def in_turn(won: Won, state: State) -> tuple[Winner, ...]:
    """The winners, nearest the discarder first."""
    if won.discarder is None:
        return won.winners
    start = state.seated.index(won.discarder)
    return tuple(sorted(won.winners, key=lambda winner: (state.seated.index(winner.player) - start) % state.players))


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


def payment_step(state: State, paid: Paid) -> Step:
    check_amount(paid.amount)
    if not 0 < paid.amount <= MOST_PAID:
        raise InvalidError("payment_out_of_range", most=MOST_PAID)
    if not paid.payers or not paid.payees or paid.payers & paid.payees:
        raise ImpossibleError("pays_oneself")
    movements = [Movement(payer, exact(-paid.amount * len(paid.payees)), "paid") for payer in sorted(paid.payers)]
    movements += [Movement(payee, exact(paid.amount * len(paid.payers)), "paid") for payee in sorted(paid.payees)]
    return Step(paid, state, tuple(movements), state.moved(movements))


def penalised(state: State, player: int, amount: int) -> State:
    check_range("penalty", amount, 1, MOST_PAID)
    penalties = list(state.penalties)
    penalties[player] += amount
    return replace(state, penalties=tuple(penalties))


def seats_swapped(state: State, swap: Swapped) -> State:
    """A newcomer starts with no score and no penalty."""
    added = (0,) * (max(swap.one, swap.other) + 1 - len(state.scores))
    seated = exchanged(state.seated, swap)
    return replace(state, scores=state.scores + added, penalties=state.penalties + added, seated=seated)


def exchanged(players: Sequence[int], swap: Swapped) -> tuple[int, ...]:
    other_of = {swap.one: swap.other, swap.other: swap.one}
    return tuple(other_of.get(player, player) for player in players)


def check_seated(players: Iterable[int], state: State) -> None:
    if not set(players) <= set(state.seated):
        raise ImpossibleError("not_seated")


def _with_edits_made(log: Iterable[Entry | Edited]) -> list[Entry]:
    entries: list[Entry] = []
    for logged in log:
        if not isinstance(logged, Edited):
            entries.append(logged)
            continue
        for index, entry in logged.entries.items():
            if index not in range(len(entries)):
                raise InvalidError("no_entry_with_that_number", entries=len(entries))
            entries[index] = entry
    return entries


def _check_players(entry: Play, state: State, steps: Sequence[Step]) -> None:
    named = players_in(entry)
    for player in named:
        check_whole(player)
    if isinstance(entry, Swapped):
        _check_swap(entry, state)
        return
    if isinstance(entry, Won):
        _check_winners(entry)
    if not set(named) <= set(range(len(state.scores))):
        raise InvalidError("no_such_player", players=state.players)
    if isinstance(entry, HandEntry):
        check_seated(named, state)
    elif not all(player in state.seated or any(player in step.before.seated for step in steps) for player in named):
        raise ImpossibleError("not_seated")  # an edit took away the swap that brought them in


def _check_winners(won: Won) -> None:
    winners = [winner.player for winner in won.winners]
    if not winners:
        raise InvalidError("winner_needed")
    if len(set(winners)) < len(winners):
        raise InvalidError("winner_twice")
    if len(winners) > 1 and won.discarder is None:
        raise ImpossibleError("shared_self_draw")
    if won.discarder in winners:
        raise ImpossibleError("winner_dealt_in")


def _check_swap(swap: Swapped, state: State) -> None:
    if not {swap.one, swap.other} <= set(range(MOST_PLAYERS)):
        raise InvalidError("too_many_players", most=MOST_PLAYERS)
    if swap.one == swap.other or {swap.one, swap.other}.isdisjoint(state.seated):
        raise ImpossibleError("swap_needs_two")
