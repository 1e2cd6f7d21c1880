"""A game played elsewhere, from its final scores. Whatever no table could have ended on is refused."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from typing import Any

from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.club.records import Placing, hong_kong_results, riichi_results
from bot.features.league.causes import LeagueCause
from bot.features.league.cells import LEAST_IN_FULL
from bot.wording.scores import score_text
from scoring import riichi
from scoring.riichi.endings import MOST_STICKS_LEFT, starting_points
from scoring.rulebook import Ruleset

ROUNDING = Fraction(2, 10)  # how far four results, each rounded to a tenth, can be from adding up
_FURTHEST_TIME_ZONE = timedelta(hours=14)  # ahead of UTC
_MOST_RIICHI_POINTS = 500_000  # more than ten dealer's yakuman
_MOST_HONG_KONG_POINTS = 1_000_000


def is_in_the_future(at: datetime) -> bool:
    return at > datetime.now(UTC).replace(tzinfo=None) + _FURTHEST_TIME_ZONE


def check_date(at: datetime) -> None:
    if is_in_the_future(at):
        raise RefusalError(LeagueCause.DATE_IN_FUTURE, place=f"{at:%Y-%m-%d}")


def from_points(game: Game, ruleset: Ruleset[Any], points: Sequence[Fraction], *, sticks: bool) -> list[Placing]:
    """A thousand short is as likely a slip as a riichi stick left on the table, so `sticks` has to allow it."""
    furthest, most = max(points, key=abs), most_points(game, ruleset)
    if abs(furthest) > most:
        raise RefusalError(LeagueCause.SCORE_IMPOSSIBLE, points=int(furthest), most=most)
    total = sum(points)
    if game == "hk":
        if total:
            raise RefusalError(LeagueCause.SCORES_NOT_NOTHING, total=score_text(total, game))
        return hong_kong_results(points)
    if not total and starting_points(ruleset.rules, len(points)):
        raise RefusalError(LeagueCause.SCORES_ARE_RESULTS)
    final = riichi.final_scores([int(score) for score in points], ruleset.rules)
    if final.sticks_left and not sticks:
        raise RefusalError(LeagueCause.SCORES_LACK_STICKS, total=int(total), difference=1000 * final.sticks_left)
    return riichi_results(final)


def from_results(results: Sequence[Fraction], *, sticks: bool) -> list[Placing]:
    """Riichi results that have their uma already. The points on the table are not known."""
    if max(map(abs, results)) >= LEAST_IN_FULL:
        raise RefusalError(LeagueCause.GAINS_OR_RESULTS)
    total = sum(results, Fraction(0))
    sticks_left = round(-total) if sticks and -MOST_STICKS_LEFT < total < 0 else 0
    if abs(total + sticks_left) > ROUNDING:
        raise RefusalError(LeagueCause.RESULTS_NOT_NOTHING, total=score_text(total, "riichi"))
    return [Placing(None, 1 + sum(other > result for other in results), result) for result in results]


def with_penalties(results: Sequence[Placing], penalties: Sequence[Fraction]) -> list[Placing]:
    """They come off the result, go to nobody, and change nobody's place."""
    return [end._replace(score=end.score - penalty) for end, penalty in zip(results, penalties, strict=True)]


def most_points(game: Game, ruleset: Ruleset[Any]) -> int:
    if game == "riichi":
        return _MOST_RIICHI_POINTS
    return int(_MOST_HONG_KONG_POINTS * max(1, ruleset.rules.scale))
