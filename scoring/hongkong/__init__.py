"""Hong Kong mahjong."""

from scoring.hongkong.bonus import parse_bonus
from scoring.hongkong.names import count_names
from scoring.hongkong.payments import Win, settle, share
from scoring.hongkong.rules import Rules
from scoring.hongkong.situation import Situation
from scoring.hongkong.verdict import Verdict, near_misses, score

__all__ = [
    "Rules",
    "Situation",
    "Verdict",
    "Win",
    "count_names",
    "near_misses",
    "parse_bonus",
    "score",
    "settle",
    "share",
]
