"""The rules of riichi and Hong Kong mahjong. No I/O: see `scoring.riichi` and `scoring.hongkong`."""

from scoring.entries import Aborted, Chombo, Drawn, Edited, Paid, Penalty, Stopped, Swapped, Winner, Won
from scoring.errors import AmbiguousError, ImpossibleError, InvalidError, ScoringError
from scoring.game import Game
from scoring.hand import Hand
from scoring.moves import MoveRuling, Turn
from scoring.notation import parse_hand, parse_notation, parse_tiles
from scoring.progress import Discard, Progress, Shapes, rank_discards, shanten, useful_tiles
from scoring.readings import waits
from scoring.seats import Payment, Settlement, Wind
from scoring.tiles import tile_name

__all__ = [
    "Aborted",
    "AmbiguousError",
    "Chombo",
    "Discard",
    "Drawn",
    "Edited",
    "Game",
    "Hand",
    "ImpossibleError",
    "InvalidError",
    "MoveRuling",
    "Paid",
    "Payment",
    "Penalty",
    "Progress",
    "ScoringError",
    "Settlement",
    "Shapes",
    "Stopped",
    "Swapped",
    "Turn",
    "Wind",
    "Winner",
    "Won",
    "parse_hand",
    "parse_notation",
    "parse_tiles",
    "rank_discards",
    "shanten",
    "tile_name",
    "useful_tiles",
    "waits",
]
