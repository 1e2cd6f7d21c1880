"""A league's standings, which are kept apart by game and by number of players."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from fractions import Fraction
from typing import Literal, NamedTuple

from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.club.players import name_key
from bot.features.club.records import Finished
from bot.features.league.causes import LeagueCause

Order = Literal["points", "games", "average", "place", "firsts"]

ALL_SEASONS = "all"
EVENING_GAP = timedelta(hours=6)  # games that end this far apart belong to two evenings


class Board(NamedTuple):
    game: Game
    size: int


def board_of(game: Finished) -> Board:
    return Board(game.kind, min(len(game.players), 4))  # more than four may have taken turns in Hong Kong


class Season(NamedTuple):
    number: int
    name: str = ""


def season_named(said: str, seasons: Sequence[Season]) -> Season | None:
    """By its number or its name; unsaid, the current one. None stands for all of them."""
    if not said:
        return seasons[-1]
    key = name_key(said)
    if key == ALL_SEASONS:
        return None
    by_number = [season for season in seasons if str(season.number) == key]
    by_name = [season for season in seasons if name_key(season.name) == key]
    if not by_number and not by_name:
        raise RefusalError(LeagueCause.NO_SUCH_SEASON, name=said, most=seasons[-1].number)
    return (by_number or by_name)[-1]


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


@dataclass
class Standings:
    season: Season | None = None  # None for all of them together
    seasons: Sequence[Season] = ()
    boards: dict[Board, dict[str, PlayerTotals]] = field(default_factory=dict)  # by name

    def count(self, board: Board, name: str, place: int, score: Fraction, times: int = 1) -> None:
        """`score` is the sum of the games in which the player took that place."""
        players = self.boards.setdefault(board, {})
        totals = players.setdefault(name, PlayerTotals(name, [0] * board.size))
        totals.places[min(place, board.size) - 1] += times
        totals.score += score

    def ranked(self, board: Board, order: Order = "points") -> list[tuple[int, PlayerTotals]]:
        """Best first, each with a rank that equals share."""
        merit = _MERITS[order]
        players = self.boards.get(board, {}).values()
        best_first = sorted(players, key=lambda totals: (-merit(totals), -totals.score, totals.name))
        ranks: dict[Fraction | float, int] = {}
        for rank, totals in enumerate(best_first, 1):
            ranks.setdefault(merit(totals), rank)
        return [(ranks[merit(totals)], totals) for totals in best_first]


def standings_over(games: Iterable[Finished]) -> Standings:
    standings = Standings()
    for game in games:
        for player, end in zip(game.players, game.results, strict=True):
            standings.count(board_of(game), player.name, end.place, end.score)
    return standings


_MERITS: dict[Order, Callable[[PlayerTotals], Fraction | float]] = {
    "points": lambda totals: totals.score,
    "games": lambda totals: totals.games,
    "average": lambda totals: totals.score / totals.games,
    "place": lambda totals: -totals.average_place,
    "firsts": lambda totals: totals.places[0],
}
