"""Chains pieces that touch into rows, left to right."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from bot.features.picture.vision.pieces import TILE_WIDTH, Piece
from scoring.tiles import kind

#: Pieces further apart than this, in tile widths, have a visible gap between them.
TOUCHING = 0.15

_UPRIGHT_ASPECT = 0.78  # a usual tile's width over its height
_LINE_SPACING = 1.8  # in tile sizes


class Step(NamedTuple):
    """From one piece to another on its right."""

    gap: float  # between their edges, in tile widths
    drop: float  # between their middles, in tile heights


def step_between(left: Piece, right: Piece) -> Step:
    """It is measured from each piece along its own axes, and averaged, so that perspective cancels out."""
    forwards, backwards = left.place_of(right.middle), right.place_of(left.middle)
    distance = (forwards * abs(left.across) - backwards * abs(right.across)).real / 2
    gap = distance - abs(left.across) - abs(right.across)
    width = TILE_WIDTH * (left.size + right.size) / 2
    drop_in_half_heights = (forwards - backwards).imag / 2
    return Step(gap / width, drop_in_half_heights / 2)


@dataclass(frozen=True, eq=False)
class Row:
    pieces: tuple[Piece, ...]

    def __len__(self) -> int:
        return len(self.pieces)

    @cached_property
    def size(self) -> float:
        return median(piece.size for piece in self.pieces)

    @cached_property
    def middle(self) -> complex:
        return (self.pieces[0].middle + self.pieces[-1].middle) / 2

    @cached_property
    def direction(self) -> complex:
        """Rightwards along the row, one pixel long. Dividing by it turns a point as if the row were level."""
        if len(self) > 4:
            along = self.pieces[-1].middle - self.pieces[0].middle
        else:  # the ends of a short row are too close to be a good guide
            along = sum(piece.across for piece in self.pieces)
        return along / abs(along)

    def reading_order(self, point: complex) -> tuple[int, float]:
        """A key that sorts points line by line, where the lines run as this row does."""
        place = (point - self.middle) / self.direction / self.size
        return round(place.imag / _LINE_SPACING), place.real

    @cached_property
    def face_up(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces if not piece.is_back)

    @cached_property
    def longest_run(self) -> int:
        """The most pieces that follow each other with no gap."""
        longest = run = 1
        for left, right in pairwise(self.pieces):
            run = 1 if step_between(left, right).gap > TOUCHING else run + 1
            longest = max(longest, run)
        return longest

    @cached_property
    def sideways_odds(self) -> tuple[float, ...]:
        """For each piece, the log odds that it lies on its side.

        Perspective squashes a whole row alike, so the row's slimmer tiles show what an upright one looks like.
        """
        aspects = sorted(piece.aspect for piece in self.pieces)
        upright = aspects[len(self) // 3] if len(self) > 2 else _UPRIGHT_ASPECT
        return tuple(piece.sideways_odds(upright) for piece in self.pieces)

    @cached_property
    def upside_down(self) -> bool:
        """Whether the row is seen from the far side. Then nearly all its tiles are inverted, and it runs backwards."""
        votes = []  # positive for upside down
        for piece in self.face_up:
            vote = float(piece.turns[2] - piece.turns[0])
            if abs(vote) > 0.7:  # many faces look alike either way up
                votes.append(vote)
        for left, right in pairwise(self.face_up):
            if kind(left.tile) != kind(right.tile):
                votes.append(0.5 if kind(left.tile) > kind(right.tile) else -0.5)
        return sum(votes) > 0.6 * sum(abs(vote) for vote in votes) + 0.5


class _Link(NamedTuple):
    """Two pieces that could be neighbours in a row, by their places in the list of pieces."""

    cost: float
    left: int
    right: int


def chain(pieces: Sequence[Piece]) -> list[Row]:
    """Every piece is in exactly one row. The best links are made first."""
    next_after: dict[int, int] = {}
    has_one_before: set[int] = set()
    for link in sorted(_possible_links(pieces)):
        if link.left not in next_after and link.right not in has_one_before:
            next_after[link.left] = link.right
            has_one_before.add(link.right)
    rows = []
    for start in range(len(pieces)):
        if start in has_one_before:
            continue
        places = [start]
        while places[-1] in next_after:
            places.append(next_after[places[-1]])
        rows.append(Row(tuple(pieces[place] for place in places)))
    return rows


def _possible_links(pieces: Sequence[Piece]) -> list[_Link]:
    middles = np.array([piece.middle for piece in pieces])
    sizes = np.array([piece.size for piece in pieces])
    offsets = middles - middles[:, None]  # from each piece to each other
    is_close_on_the_right = (abs(offsets) < 1.8 * sizes) & (offsets.real > 0)
    links = []
    for first, second in np.argwhere(is_close_on_the_right).tolist():
        left, right = pieces[first], pieces[second]
        gap, drop = step_between(left, right)
        mismatch = size_mismatch(left.size, right.size)
        if -0.5 < gap < 0.25 and abs(drop) < 0.55 and mismatch < 0.35:
            cost = abs(gap) + 2 * abs(drop) + mismatch - left.presence - right.presence
            links.append(_Link(cost, first, second))
    return links


def size_mismatch(first: float, second: float) -> float:
    """0 for equal sizes, and about 0.1 where one is a tenth larger."""
    return abs(math.log(first / second))
