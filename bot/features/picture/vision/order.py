"""Most hands are sorted, so a tile's neighbours say something of what it is."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from bot.features.picture.vision.pieces import Floats, Piece
from scoring.tiles import ALL_KINDS, HONOURS, Tile

_UNSORTED = 0.1  # of hands
_RISES = (1, 1, 0.5, 0.35)  # how often the next tile of a suit is the same, or one, two or more higher


def _suit(tile: Tile) -> int:
    return tile // 9


def _weight(left: Tile, right: Tile) -> float:
    if _suit(left) != _suit(right):
        return 0.04
    if left in HONOURS:  # clients differ on their order
        return 1 if left == right else 0.2
    return _RISES[min(right - left, 3)] if right >= left else 0.004


_FOLLOWS = np.array([[_weight(left, right) for right in ALL_KINDS] for left in ALL_KINDS])
_FOLLOWS /= _FOLLOWS.sum(axis=1, keepdims=True)


def kind_shares(pieces: Sequence[Piece]) -> Floats:
    """For each piece, the probability of each kind, given that they are sorted one way, the other, or not at all."""
    seen = np.exp(-np.array([piece.kind_costs for piece in pieces], np.float64))
    seen /= seen.sum(axis=1, keepdims=True)
    shares = _UNSORTED * seen + (1 - _UNSORTED) * (0.9 * _if_sorted(seen) + 0.1 * _if_sorted(seen[::-1])[::-1])
    return np.asarray(shares / shares.sum(axis=1, keepdims=True), np.float32)


def _if_sorted(seen: Floats) -> Floats:
    """Each piece's shares, times how much likelier these pieces are in a sorted hand than in a shuffled one."""
    follows = _FOLLOWS * len(ALL_KINDS)
    before, after = np.ones_like(seen), np.ones_like(seen)
    for place in range(1, len(seen)):
        before[place] = (before[place - 1] * seen[place - 1]) @ follows
        after[-place - 1] = follows @ (after[-place] * seen[-place])
    return before * seen * after


def disorder(tiles: Sequence[Tile]) -> int:
    """How many times the tiles come back to a suit that they had left."""
    changes = sum(_suit(left) != _suit(right) for left, right in pairwise(tiles))
    return changes + 1 - len({*map(_suit, tiles)})
