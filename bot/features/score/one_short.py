"""Thirteen tiles given to a hand command are probably a question about waits."""

from bot.core.variants import Game
from scoring import ScoringError
from scoring.notation import Notated


def waits_if_one_short(hand: Notated | None, game: Game, error: ScoringError) -> list[str]:
    one_short = error.code == "too_few_tiles" and hand and hand.size == 13 and hand.winning is None
    return [f"/waits {hand} game:{game}"] if one_short else []
