"""What a newcomer may take for a run."""

from collections import Counter
from itertools import combinations

from scoring.hand import Hand
from scoring.notation import Notated
from scoring.progress import loose_tiles, shanten, without
from scoring.tiles import DRAGONS, SUITS, WINDS, Tile, kind

_ROUND_THE_END = [tuple(min(suit) + rank for rank in ranks) for suit in SUITS for ranks in ((7, 8, 0), (8, 0, 1))]
_FALSE_RUNS = [*_ROUND_THE_END, *combinations(sorted(WINDS), 3), tuple(sorted(DRAGONS))]


def false_run(hand: Hand) -> tuple[Tile, ...] | None:
    """Three tiles, such as 891 or three winds, that would complete the hand if they were a set."""
    loose = loose_tiles(hand)
    held = Counter(map(kind, loose))
    for run in _FALSE_RUNS:
        is_held = Counter(run) <= held and len(loose) > len(run)
        if is_held and shanten(Notated(without(loose, *run), hand.declared)) < 0:
            return run
    return None
