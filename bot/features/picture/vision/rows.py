"""Chains pieces that touch into rows, left to right."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from bot.features.picture.vision.pieces import Piece
from scoring.tiles import kind

_UPRIGHT_ASPECT = 0.78


class Step(NamedTuple):
    """From one piece to another on its right."""

    gap: float  # between their edges, in tile widths
    drop: float  # between their middles, in tile heights


def step_between(left: Piece, right: Piece) -> Step:
    way = (left.place_of(right.middle) * abs(left.across) - right.place_of(left.middle) * abs(right.across)).real / 2
    drop = (left.place_of(right.middle) - right.place_of(left.middle)).imag / 4
    return Step((way - abs(left.across) - abs(right.across)) / (0.43 * (left.size + right.size)), drop)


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
    def way(self) -> complex:
        """Rightwards along the row, one pixel long."""
        way = self.pieces[-1].middle - self.pieces[0].middle if len(self) > 4 else sum(p.across for p in self.pieces)
        return way / abs(way)

    def reading_order(self, point: complex) -> tuple[int, float]:
        """Sorts points line by line, where the lines run as this row does."""
        way = (point - self.middle) / self.way / self.size
        return round(way.imag / 1.8), way.real

    @cached_property
    def face_up(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces if not piece.is_back)

    @cached_property
    def longest_run(self) -> int:
        """Of pieces with no room at all between them."""
        joints = "".join(" " if step_between(*pair).gap > 0.15 else "-" for pair in pairwise(self.pieces))
        return 1 + max(map(len, joints.split()), default=0)

    @cached_property
    def sideways(self) -> tuple[float, ...]:
        """The log odds for each piece. Perspective squashes a whole row alike, so its slimmer tiles set the measure."""
        aspects = sorted(piece.aspect for piece in self.pieces)
        upright = aspects[len(self) // 3] if len(self) > 2 else _UPRIGHT_ASPECT
        return tuple(piece.sideways_odds(upright) for piece in self.pieces)

    @cached_property
    def upside_down(self) -> bool:
        """At a table many tiles are; only a row seen from the far side has nearly all so, and runs backwards."""
        kinds = [kind(piece.tile) for piece in self.face_up]
        leanings = [float(piece.turns[2] - piece.turns[0]) for piece in self.face_up]
        leanings = [leaning for leaning in leanings if abs(leaning) > 0.7]  # many faces look alike either way up
        leanings += [0.5 * (left > right) - 0.5 * (left < right) for left, right in pairwise(kinds)]
        return sum(leanings) > 0.6 * sum(map(abs, leanings)) + 0.5


def chain(pieces: Sequence[Piece]) -> list[Row]:
    middles = np.array([piece.middle for piece in pieces])
    sizes = np.array([piece.size for piece in pieces])
    ways = middles - middles[:, None]
    links = []
    for first, second in np.argwhere((abs(ways) < 1.8 * sizes) & (ways.real > 0)).tolist():
        left, right = pieces[first], pieces[second]
        (gap, drop), growth = step_between(left, right), abs(math.log(left.size / right.size))
        if -0.5 < gap < 0.25 and abs(drop) < 0.55 and growth < 0.35:
            links.append((abs(gap) + 2 * abs(drop) + growth - left.presence - right.presence, first, second))
    following: dict[int, int] = {}
    followers: set[int] = set()
    for _, first, second in sorted(links):
        if first not in following and second not in followers:
            following[first] = second
            followers.add(second)
    rows = []
    for start in range(len(pieces)):
        if start not in followers:
            places = [start]
            while places[-1] in following:
                places.append(following[places[-1]])
            rows.append(Row(tuple(pieces[place] for place in places)))
    return rows
