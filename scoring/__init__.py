"""The rules of riichi and Hong Kong mahjong. No I/O: see `scoring.riichi` and `scoring.hongkong`."""

from scoring.errors import AmbiguousError, ImpossibleError, InvalidError, ScoringError
from scoring.hand import Hand
from scoring.notation import parse_hand, parse_notation, parse_tiles
from scoring.readings import waits
from scoring.seats import Payment, Settlement, Wind
from scoring.tiles import tile_name

__all__ = [
    "AmbiguousError",
    "Hand",
    "ImpossibleError",
    "InvalidError",
    "Payment",
    "ScoringError",
    "Settlement",
    "Wind",
    "parse_hand",
    "parse_notation",
    "parse_tiles",
    "tile_name",
    "waits",
]
