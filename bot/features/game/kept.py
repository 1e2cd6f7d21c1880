"""A game as the bot keeps it: its players, and its entries with who made them and how each hand was counted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, Self

import scoring
from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.club.players import Player
from bot.features.club.records import Placing, hong_kong_results, riichi_results
from bot.features.game.hand_facts import HandFacts
from scoring import Edited, Stopped, Swapped, Won, hongkong, riichi
from scoring.entries import Entry, players_in, renumbered
from scoring.game import State
from scoring.riichi.table import Limit
from scoring.rulebook import Ruleset


@dataclass(frozen=True, slots=True)
class CountedHand:
    """How one winner's hand was counted."""

    player: int
    hand: HandFacts
    han: int = 0  # or faan; 0 where only a limit was named
    fu: int = 0
    limit: Limit | None = None
    yakuman: int = 0
    by_price: bool = False  # only the payment was given, and this is one count that pays it


@dataclass(frozen=True, slots=True)
class Counted:
    """An entry and, for a win, each winner's hand."""

    entry: Entry
    counts: tuple[CountedHand, ...] = ()

    def renumbered(self, new_number: Callable[[int], int]) -> "Counted":
        counts = tuple(replace(count, player=new_number(count.player)) for count in self.counts)
        return Counted(renumbered(self.entry, new_number), counts)


@dataclass(frozen=True, slots=True)
class Recorded:
    counted: Counted
    by: Player | None  # None once they are forgotten
    at: datetime
    edit: "Edit | None" = None  # the latest that corrected it

    @property
    def entry(self) -> Entry:
        return self.counted.entry


@dataclass(frozen=True, slots=True)
class Edit:
    """A correction. It replaces one entry, and any later wins that count differently in their new seats."""

    replaced: Mapping[int, Counted]  # by index
    by: Player | None
    at: datetime

    @property
    def index(self) -> int:
        """Of the entry that was corrected."""
        return min(self.replaced)


class Undone(NamedTuple):
    by: int
    at: datetime


@dataclass(frozen=True)
class KeptGame:
    kind: Game
    ruleset: Ruleset[Any]
    players: tuple[Player, ...]  # in starting seat order, and then those who sat in later
    started_by: int | None
    size: int  # how many seats the table has
    log: tuple[Recorded | Edit, ...] = ()  # what was entered, in order. Undo takes back the last of these
    id: int = 0
    revision: int = 0  # rises with every change
    number: int | None = None  # in the server's league, from when it first ends
    ended_at: datetime | None = None  # when it last ended; an undo that reopens it leaves this as it is
    season: int | None = None  # the one that it first ended in
    season_is_closed: bool = False
    last_undo: Undone | None = None  # if nothing has changed since

    @cached_property
    def records(self) -> list[Recorded]:
        """The entries as they stand, with the edits made."""
        records: list[Recorded] = []
        for logged in self.log:
            if isinstance(logged, Recorded):
                records.append(logged)
                continue
            for index, counted in logged.replaced.items():
                records[index] = replace(records[index], counted=counted)
            records[logged.index] = replace(records[logged.index], edit=logged)
        return records

    @cached_property
    def played(self) -> scoring.Game[Any]:
        rules = self.ruleset.rules
        start = riichi.new_game(rules, self.size) if self.kind == "riichi" else hongkong.new_game(rules)
        return start.after(*(record.entry for record in self.records))

    @property
    def state(self) -> State:
        return self.played.state

    @property
    def stamp(self) -> str:
        """What a button carries, so that it acts only on the game as it was shown."""
        return f"{self.id}.{self.revision}"

    def after(self, logged: Recorded | Edit) -> Self:
        """Raises ScoringError if that cannot come next."""
        if isinstance(logged, Recorded):
            self.played.after(logged.entry)
        else:
            self.played.after(Edited({index: counted.entry for index, counted in logged.replaced.items()}))
        return replace(self, log=(*self.log, logged))

    def index_of(self, number: int) -> int:
        """The history numbers the entries from 1."""
        if not self.records:
            raise RefusalError("nothing_to_undo")
        if not 1 <= number <= len(self.records):
            raise RefusalError("no_entry_with_that_number", entries=len(self.records))
        return number - 1

    def before(self, index: int) -> Self:
        """The game when that entry came next."""
        return replace(self, log=tuple(self.records[:index]))

    def undone(self) -> Self:
        """A newcomer leaves with the swap that brought them in."""
        log, last_player = self.log[:-1], self.size - 1
        for logged in log:
            for counted in [logged.counted] if isinstance(logged, Recorded) else logged.replaced.values():
                last_player = max([last_player, *players_in(counted.entry)])
        return replace(self, log=log, players=self.players[: last_player + 1])

    @property
    def shared_win(self) -> Won | None:
        """The entry just made, if the rules would let one more player win on its discard."""
        rules = self.ruleset.rules
        several_win = rules.multiple_win if self.kind == "hk" else rules.multiple_ron
        if several_win == "nearest" or not self.log or isinstance(self.log[-1], Edit):
            return None
        last = self.played.steps[-1].entry
        if isinstance(last, Won) and last.discarder is not None and len(last.winners) < self.size - 1:
            return last
        return None

    @property
    def over(self) -> bool:
        return self.state.ending is not None

    @property
    def counts_for_league(self) -> bool:
        return self.over and not all(isinstance(record.entry, Stopped | Swapped) for record in self.records)

    @property
    def scorers(self) -> list[int]:
        """Those who have a score: in Hong Kong everyone who has sat down, and in riichi those who are seated."""
        return self.played.sat_down if self.kind == "hk" else list(self.state.seated)

    @property
    def results(self) -> dict[int, Placing]:
        """By player, were the game to end as it stands."""
        state = self.state
        if self.kind == "riichi":
            return dict(zip(state.owners, riichi_results(riichi.result_of(self.played)), strict=True))
        placings = hong_kong_results([state.scores[player] for player in self.scorers])
        return {
            player: placing._replace(score=placing.score - state.penalties[player])
            for player, placing in zip(self.scorers, placings, strict=True)
        }
