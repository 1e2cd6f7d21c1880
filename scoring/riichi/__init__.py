"""Japanese riichi mahjong."""

from scoring.riichi.endings import final_scores, noten_payments
from scoring.riichi.game import new_game, result_of
from scoring.riichi.moves import can_abort, can_chi, can_kan, can_kita, can_pon, can_riichi, can_win, shapes
from scoring.riichi.names import count_names
from scoring.riichi.payments import Win, settle
from scoring.riichi.rules import Rules
from scoring.riichi.situation import Situation
from scoring.riichi.stated import Stated
from scoring.riichi.table import Value, lookup
from scoring.riichi.verdict import Verdict, as_dealt, near_misses, score, switched_off

__all__ = [
    "Rules",
    "Situation",
    "Stated",
    "Value",
    "Verdict",
    "Win",
    "as_dealt",
    "can_abort",
    "can_chi",
    "can_kan",
    "can_kita",
    "can_pon",
    "can_riichi",
    "can_win",
    "count_names",
    "final_scores",
    "lookup",
    "near_misses",
    "new_game",
    "noten_payments",
    "result_of",
    "score",
    "settle",
    "shapes",
    "switched_off",
]
