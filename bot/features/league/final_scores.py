"""A game played elsewhere, from its final scores."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.club.players import Player, check_table
from bot.features.club.records import Finished, hong_kong_results, riichi_results
from bot.features.league.causes import LeagueCause
from scoring import riichi
from scoring.riichi.endings import starting_points
from scoring.rulebook import Ruleset

_FURTHEST_TIME_ZONE = timedelta(hours=14)  # ahead of UTC
_MOST_RIICHI_POINTS = 500_000  # more than ten dealer's yakuman
_MOST_HONG_KONG_POINTS = 1_000_000


def check_possible(game: Game, ruleset: Ruleset[Any], points: Sequence[int]) -> None:
    most = _MOST_RIICHI_POINTS if game == "riichi" else _MOST_HONG_KONG_POINTS * max(1, ruleset.rules.scale)
    furthest = max(points, key=abs)
    if abs(furthest) > most:
        raise RefusalError(LeagueCause.SCORE_IMPOSSIBLE, points=furthest, most=int(most))


def finished_game(
    game: Game, ruleset: Ruleset[Any], at: datetime, players: Sequence[Player], points: Sequence[int], *, sticks: bool
) -> Finished:
    """A thousand short is as likely a slip as a riichi stick left on the table, so `sticks` has to allow it."""
    check_table(players, game)
    if at > datetime.now(UTC).replace(tzinfo=None) + _FURTHEST_TIME_ZONE:
        raise RefusalError(LeagueCause.DATE_IN_FUTURE, place=f"{at:%Y-%m-%d}")
    if game == "hk":
        if sum(points):
            raise RefusalError(LeagueCause.SCORES_NOT_NOTHING, total=sum(points))
        return Finished(game, str(ruleset.layer), at, players, hong_kong_results(points))
    if not sum(points) and starting_points(ruleset.rules, len(players)):
        raise RefusalError(LeagueCause.SCORES_ARE_RESULTS)
    final = riichi.final_scores(points, ruleset.rules)
    if final.sticks_left and not sticks:
        raise RefusalError(LeagueCause.SCORES_LACK_STICKS, total=sum(points), difference=1000 * final.sticks_left)
    return Finished(game, str(ruleset.layer), at, players, riichi_results(final))
