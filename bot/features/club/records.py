"""A game as it is kept, and as the league counts it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

import scoring
from bot.core.variants import Game
from bot.features.club.players import Player
from scoring import Stopped, Won, hongkong, riichi
from scoring.amounts import Amount
from scoring.entries import Entry
from scoring.riichi.endings import Final
from scoring.riichi.table import Limit
from scoring.rulebook import Ruleset

MOST_ENTRIES = 200


@dataclass(frozen=True, slots=True)
class CountedHand:
    """How one winner's hand was counted."""

    player: int
    line: str  # the scoring command that counts it again, were the seating to change
    han: int = 0  # or faan; 0 where only a limit was named
    fu: int = 0
    limit: Limit | None = None
    yakuman: int = 0
    by_price: bool = False  # only the payment was given, and this is one count that pays it


class Recorded(NamedTuple):
    entry: Entry
    counts: tuple[CountedHand, ...]
    by: Player | None  # None once they are forgotten
    at: datetime


class Undone(NamedTuple):
    by: int
    at: datetime


class Placing(NamedTuple):
    """One player's end."""

    points: Fraction | int  # on the table
    place: int
    score: Fraction  # what the league counts: in riichi, after uma and penalties


@dataclass(frozen=True)
class KeptGame:
    kind: Game
    ruleset: Ruleset[Any]
    players: tuple[Player, ...]  # in starting seat order
    started_by: int | None
    records: tuple[Recorded, ...] = ()
    id: int = 0
    revision: int = 0  # rises with every change
    number: int | None = None  # in the server's league, from when it first ends
    ended_at: datetime | None = None  # when it last ended; an undo that reopens it leaves this as it is
    season: int | None = None  # the one that it first ended in
    season_is_closed: bool = False
    last_undo: Undone | None = None  # if nothing has changed since

    @cached_property
    def played(self) -> scoring.Game[Any]:
        rules = self.ruleset.rules
        start = riichi.new_game(rules, len(self.players)) if self.kind == "riichi" else hongkong.new_game(rules)
        return start.after(*(record.entry for record in self.records))

    def with_record(self, record: Recorded) -> "KeptGame":
        """Raises ScoringError if the entry cannot come next."""
        self.played.after(record.entry)
        return replace(self, records=(*self.records, record))

    def less_last_entry(self) -> "KeptGame":
        return replace(self, records=self.records[:-1])

    @property
    def shared_win(self) -> Won | None:
        """The last entry, if the rules would let one more player win on its discard."""
        last, rules = self.played.steps[-1].entry if self.records else None, self.ruleset.rules
        several = (rules.multiple_win if self.kind == "hk" else rules.multiple_ron) != "nearest"
        if several and isinstance(last, Won) and last.discarder is not None:
            return last if len(last.winners) < len(self.players) - 1 else None
        return None

    @property
    def over(self) -> bool:
        return self.played.state.ending is not None

    @property
    def counts_for_league(self) -> bool:
        return self.over and not isinstance(self.records[0].entry, Stopped)

    @property
    def results(self) -> list[Placing]:
        if self.kind == "hk":
            return hong_kong_results(self.played.state.scores)
        return riichi_results(riichi.result_of(self.played))


class Finished(NamedTuple):
    """A game in the league."""

    kind: Game
    rules: str  # as they are typed
    at: datetime
    players: Sequence[Player]
    results: Sequence[Placing]
    season: int | None = None  # unsaid, the current one
    number: int = 0
    row: int = 0  # of the file that it was read from
    local_date: bool = False  # `at` is as someone wrote it, in no known time zone. Otherwise it is UTC


def riichi_results(final: Final) -> list[Placing]:
    return [Placing(standing.points, standing.place, round(standing.score, 1)) for standing in sorted(final.standings)]


def hong_kong_results(scores: Sequence[Fraction | Amount]) -> list[Placing]:
    exact = [Fraction(score) for score in scores]
    return [Placing(score, 1 + sum(other > score for other in exact), score) for score in exact]
