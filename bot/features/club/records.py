"""A game as the league counts it."""

from collections.abc import Sequence
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from bot.core.variants import Game
from bot.features.club.players import Player
from scoring.amounts import Amount
from scoring.riichi.endings import Final


class Placing(NamedTuple):
    """One player's end."""

    points: Fraction | int | None  # on the table; None where a sheet gave only the result
    place: int
    score: Fraction  # what the league counts: in riichi, after uma and penalties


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
