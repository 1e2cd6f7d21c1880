"""What it costs to take another row for part of the same hand."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bot.features.picture.vision.parsing import Parse, unlike_cost
from bot.features.picture.vision.pieces import Piece
from bot.features.picture.vision.rows import Row
from scoring.tiles import kind

IN_ANOTHER_LINE = 3.5  # concealed tiles
OUT_OF_ORDER = 2.2  # concealed tiles that do not carry on from the others' order
AMONG_SETS = 2.0  # a concealed tile that touches sets or bonus tiles, away from the others
IN_A_COLUMN = 3.0  # a lone tile that lies in line with another player's


class Relation(NamedTuple):
    """How one row lies from another."""

    gap: float  # along them, in tile widths; negative where they overlap
    aside: float  # across them, in tile heights
    growth: float  # the log of the ratio of their sizes, whichever is larger

    @property
    def in_line(self) -> bool:
        return self.gap > -0.6 and self.aside < 0.7 + 0.05 * self.gap

    @property
    def stacked(self) -> bool:
        """As the rows of a pond or of a chart of tiles are."""
        return self.gap < 1 and self.aside < 2.4 and self.growth < 0.2

    @property
    def cost_of_sets(self) -> float:
        """Clients draw sets smaller than the hand, and at the far end of its line."""
        apart = self.aside if self.in_line else 1 + 0.8 * max(self.aside - 1.5, 0) + 0.2 * max(self.gap - 3, 0)
        return apart + 10 * max(self.growth - 0.6, 0)

    def cost_of(self, part: Parse) -> float:
        gap, aside, growth = self
        if not part.concealed:
            return self.cost_of_sets
        if self.in_line:
            return unlike_cost(growth) + 0.3 + 1.3 * max(gap - 1.3, 0) + 2 * max(aside - 0.3, 0)
        laid_on_top = part.size == 1 and part.sideways and aside < 1.25 and gap < 0
        return unlike_cost(growth) + IN_ANOTHER_LINE * (not laid_on_top) + 1.5 * max(aside - 1.5, 0) + max(gap, 0)


def _relation(first: Row, second: Row) -> Relation:
    way = max(first, second, key=len).way
    left, right = sorted((first, second), key=lambda row: (row.middle / way).real)
    end, start = left.pieces[-1], right.pieces[0]
    between, size = (start.middle - end.middle) / way, max(first.size, second.size)
    gap = (between.real - abs(end.across) - abs(start.across)) / (0.86 * size)
    growth = min(abs(math.log(first.size / second.size)), abs(math.log(end.size / start.size)) + 0.1)
    return Relation(gap, abs(between.imag) / (1.16 * size), growth)


class Joiner:
    """For one picture's pieces."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._faces = [piece for piece in pieces if piece.presence > 0.7 and not piece.is_back]
        self.relation = cache(_relation)
        self._is_in_a_column = cache(self._has_a_face_above_or_below)

    def cost(self, so_far: Parse, used: Sequence[Row], row: Row, part: Parse) -> float:
        """`used` are the rows that `so_far` came from, the main one first."""
        if len(part.concealed) > 1:  # only a winning tile lies beyond the sets
            used = [other for other in used if any(piece in so_far.concealed for piece in other.pieces)]
        main = used[0]
        cost = min(self.relation(other, row).cost_of(part) for other in used)
        if part.concealed:
            cost += 0.5 * unlike_cost(self.relation(main, row).growth)
        if len(part.concealed) > 2 and _breaks_order(main, row):
            cost += OUT_OF_ORDER
        if part.concealed and (part.sets or part.bonus):
            cost += AMONG_SETS
        if len(row) == 1 and not part.bonus and self._is_in_a_column(row.pieces[0], main):
            cost += IN_A_COLUMN
        return cost

    def _has_a_face_above_or_below(self, piece: Piece, main: Row) -> bool:
        near = (other for other in self._faces if 0 < abs(other.middle - piece.middle) < 1.4 * piece.size)
        return any(abs(piece.place_of(other.middle).real) < 1 and other not in main.pieces for other in near)


def _breaks_order(main: Row, row: Row) -> bool:
    """A hand that is spaced out in sets has no order to break."""
    left, right = sorted((main, row), key=lambda each: main.reading_order(each.middle))
    return main.longest_run > 3 and kind(left.face_up[-1].tile) > kind(right.face_up[0].tile)
