"""A league's standings, which are kept apart by game and by number of players."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from bot.core.variants import Game

Order = Literal["points", "games", "average", "place", "firsts"]


class Board(NamedTuple):
    game: Game
    size: int


class Season(NamedTuple):
    number: int
    name: str = ""


@dataclass(slots=True)
class PlayerTotals:
    """One person's games on one board."""

    name: str
    places: list[int]  # how often first, second and so on
    score: Fraction = Fraction(0)

    @property
    def games(self) -> int:
        return sum(self.places)

    @property
    def average_place(self) -> float:
        return sum(place * times for place, times in enumerate(self.places, 1)) / self.games


class Standings(NamedTuple):
    season: Season | None  # None for all of them together
    seasons: Sequence[Season]
    boards: Mapping[Board, Sequence[PlayerTotals]]


_MERITS: dict[Order, Callable[[PlayerTotals], Fraction | float]] = {
    "points": lambda record: record.score,
    "games": lambda record: record.games,
    "average": lambda record: record.score / record.games,
    "place": lambda record: -record.average_place,
    "firsts": lambda record: record.places[0],
}


def in_order(records: Iterable[PlayerTotals], order: Order = "points") -> list[tuple[int, PlayerTotals]]:
    """Best first, each with a rank that equals share."""
    merit = _MERITS[order]
    ordered = sorted(records, key=lambda record: (-merit(record), -record.score, record.name))
    ranks: dict[Fraction | float, int] = {}
    return [(ranks.setdefault(merit(record), rank), record) for rank, record in enumerate(ordered, 1)]
