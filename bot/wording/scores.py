"""Points and final scores, as `/final`, `/game` and `/league` show them."""

from fractions import Fraction

from bot.core.variants import Game
from bot.locales import tr
from bot.wording.payments import signed
from scoring.amounts import Amount, exact, from_quarters
from scoring.riichi import Rules
from scoring.riichi.endings import Final


def points_text(points: Amount) -> str:
    return f"{exact(points):,}".replace("-", "−")


def as_amount(score: Fraction | int) -> Amount:
    """To the nearest quarter, which only an average needs."""
    return from_quarters(round(4 * score))


def score_text(score: Fraction | int, game: Game, *, whole: bool = False) -> str:
    """A final score, or a sum of them: `+52.3` in riichi, `+96` in Hong Kong."""
    if game == "hk":
        return signed(as_amount(score))
    if whole:
        return signed(round(score))
    return f"{float(score):+,.1f}".replace("-", "−") if round(score, 1) else "0.0"


def score_number(score: Fraction, game: Game) -> float:
    return int(score) if game == "hk" and score.denominator == 1 else float(score)


def is_whole(final: Final, rules: Rules) -> bool:
    """Whether its scores go without a decimal. Even rounded ones need it where a tie splits a bonus."""
    parts = (part for standing in final.standings for part in (standing.score, standing.uma, standing.oka))
    return rules.rounding == "whole" and all(part.denominator == 1 for part in parts)


def tie_notes(final: Final, rules: Rules) -> list[str]:
    if len({standing.points for standing in final.standings}) == len(final.standings):
        return []
    return [
        tr("Tied players split their places' bonuses.") if rules.ties == "split" else tr("Ties go by starting seat.")
    ]
