"""Tells a sheet of running totals from a sheet of games. In both, every row adds up to nothing."""

from collections.abc import Sequence
from itertools import pairwise

from bot.features.league.cells import number_in
from bot.features.league.sheets.tables import GameCells

_FEWEST_ROWS = 5  # with fewer, games often look like totals by chance
_MOST_STEPS = 0.7


def look_like_running_totals(games: Sequence[GameCells]) -> bool:
    """A total stays near the one before it, but a game's score owes nothing to the last.

    So with games, the squares of the steps from row to row add up to about twice those of the scores. With totals,
    they add up to less than those of the scores, and the longer the sheet, the less.
    """
    if len(games) < _FEWEST_ROWS or "rules" in games[0].about:  # an export holds games
        return False
    rows = [{seat.name: float(number_in(seat.score) or 0) for seat in game.seats} for game in games]
    if any(row.keys() != rows[0].keys() or abs(sum(row.values())) >= 1 for row in rows):
        return False
    steps = sum((later[name] - earlier[name]) ** 2 for earlier, later in pairwise(rows) for name in later)
    scores = sum(score**2 for row in rows[1:] for score in row.values())
    return 0 < steps < _MOST_STEPS * scores
