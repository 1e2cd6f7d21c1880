"""Most hands are sorted, so a tile's neighbours say something of what it is."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from bot.features.picture.vision.pieces import Floats, Piece
from scoring.tiles import ALL_KINDS, HONOURS, Tile

_UNSORTED = 0.1  # the share of hands that are not sorted
_BACKWARDS = 0.1  # the share of sorted hands that run from right to left
_RISES = (1, 1, 0.5, 0.35)  # how often the next tile of a suit is the same, or one, two or more higher


def _suit(tile: Tile) -> int:
    return tile // 9


def _how_often_follows(left: Tile, right: Tile) -> float:
    if _suit(left) != _suit(right):
        return 0.04
    if left in HONOURS:  # clients differ on their order
        return 1 if left == right else 0.2
    if right < left:
        return 0.004
    return _RISES[min(right - left, 3)]


# In a sorted hand, _FOLLOWS[left, right] is the probability that `right` comes next after `left`.
_FOLLOWS = np.array([[_how_often_follows(left, right) for right in ALL_KINDS] for left in ALL_KINDS])
_FOLLOWS /= _FOLLOWS.sum(axis=1, keepdims=True)


def kind_shares(pieces: Sequence[Piece]) -> Floats:
    """For each piece, the probability of each kind, given that they are sorted one way, the other, or not at all."""
    by_looks = np.exp(-np.array([piece.kind_costs for piece in pieces], np.float64))
    by_looks /= by_looks.sum(axis=1, keepdims=True)
    forwards = _if_sorted(by_looks)
    backwards = _if_sorted(by_looks[::-1])[::-1]
    if_sorted = (1 - _BACKWARDS) * forwards + _BACKWARDS * backwards
    shares = _UNSORTED * by_looks + (1 - _UNSORTED) * if_sorted
    return np.asarray(shares / shares.sum(axis=1, keepdims=True), np.float32)


def _if_sorted(by_looks: Floats) -> Floats:
    """Each piece's shares, times how much likelier these pieces are in a sorted hand than in a shuffled one.

    This is the forward-backward algorithm: one pass gathers the evidence on each piece's left, another on its right.
    """
    follows = _FOLLOWS * len(ALL_KINDS)
    from_the_left, from_the_right = np.ones_like(by_looks), np.ones_like(by_looks)
    for place in range(1, len(by_looks)):
        from_the_left[place] = (from_the_left[place - 1] * by_looks[place - 1]) @ follows
    for place in reversed(range(len(by_looks) - 1)):
        from_the_right[place] = follows @ (from_the_right[place + 1] * by_looks[place + 1])
    return from_the_left * by_looks * from_the_right


def disorder(tiles: Sequence[Tile]) -> int:
    """How many times the tiles come back to a suit that they had left."""
    stretches = 1 + sum(_suit(left) != _suit(right) for left, right in pairwise(tiles))
    return stretches - len({_suit(tile) for tile in tiles})
