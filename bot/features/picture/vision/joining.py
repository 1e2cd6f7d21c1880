"""What it costs to take another row for part of the same hand."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bot.features.picture.vision.parsing import Parse, cost_of_mismatch, excess
from bot.features.picture.vision.pieces import TILE_HEIGHT, TILE_WIDTH, Piece
from bot.features.picture.vision.rows import Row, size_mismatch
from scoring.tiles import kind

# The costs of layouts that are possible, but unusual.
_IN_ANOTHER_LINE = 3.5  # concealed tiles
_OUT_OF_ORDER = 2.2  # concealed tiles that do not carry on from the others' order
_AMONG_SETS = 2.0  # a concealed tile that touches sets or bonus tiles, away from the others
_IN_A_COLUMN = 3.0  # a lone tile that lies in line with another player's


class Relation(NamedTuple):
    """How one row lies from another."""

    gap: float  # along them, in tile widths; negative where they overlap
    aside: float  # across them, in tile heights
    mismatch: float  # of their tiles' sizes

    @property
    def in_line(self) -> bool:
        return self.gap > -0.6 and self.aside < 0.7 + 0.05 * self.gap

    @property
    def stacked(self) -> bool:
        """Whether they lie as the rows of a pond, or of a chart of tiles, do."""
        return self.gap < 1 and self.aside < 2.4 and self.mismatch < 0.2

    @property
    def cost_as_sets(self) -> float:
        """Clients draw sets smaller than the hand, and at the far end of its line, so neither costs anything."""
        if self.in_line:
            for_distance = self.aside
        else:
            for_distance = 1 + 0.8 * excess(self.aside, over=1.5) + 0.2 * excess(self.gap, over=3)
        return for_distance + 10 * excess(self.mismatch, over=0.6)

    def cost_as(self, part: Parse) -> float:
        """The cost of the other row's lying where it does, if it is read as `part`."""
        if not part.concealed:
            return self.cost_as_sets
        cost = cost_of_mismatch(self.mismatch)
        if self.in_line:
            return cost + 0.3 + 1.3 * excess(self.gap, over=1.3) + 2 * excess(self.aside, over=0.3)
        is_winning_tile_on_top = part.size == 1 and part.sideways and self.aside < 1.25 and self.gap < 0
        if not is_winning_tile_on_top:
            cost += _IN_ANOTHER_LINE
        return cost + 1.5 * excess(self.aside, over=1.5) + excess(self.gap, over=0)


def _relation(first: Row, second: Row) -> Relation:
    direction = max(first, second, key=len).direction
    left, right = sorted((first, second), key=lambda row: (row.middle / direction).real)
    end, start = left.pieces[-1], right.pieces[0]
    between = (start.middle - end.middle) / direction
    gap = between.real - abs(end.across) - abs(start.across)
    size = max(first.size, second.size)
    # In perspective the rows differ in size, while their nearest ends do not.
    mismatch = min(size_mismatch(first.size, second.size), size_mismatch(end.size, start.size) + 0.1)
    return Relation(gap / (TILE_WIDTH * size), abs(between.imag) / (TILE_HEIGHT * size), mismatch)


class Joiner:
    """It serves one picture, and remembers what it has worked out about that picture's rows."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._faces = [piece for piece in pieces if piece.presence > 0.7 and not piece.is_back]
        self.relation = cache(_relation)
        self._is_in_a_column = cache(self._has_a_face_above_or_below)

    def cost(self, so_far: Parse, used: Sequence[Row], row: Row, part: Parse) -> float:
        """The cost of adding `row`, read as `part`. `used` are the rows that `so_far` came from, the main one first."""
        if len(part.concealed) > 1:  # these must lie near other concealed tiles: only a winning tile lies beyond sets
            used = [other for other in used if any(piece in so_far.concealed for piece in other.pieces)]
        main = used[0]
        cost = min(self.relation(other, row).cost_as(part) for other in used)
        if part.concealed:
            cost += 0.5 * cost_of_mismatch(self.relation(main, row).mismatch)
        if len(part.concealed) > 2 and _breaks_order(main, row):
            cost += _OUT_OF_ORDER
        if part.concealed and (part.sets or part.bonus):
            cost += _AMONG_SETS
        if len(row) == 1 and not part.bonus and self._is_in_a_column(row.pieces[0], main):
            cost += _IN_A_COLUMN
        return cost

    def _has_a_face_above_or_below(self, piece: Piece, main: Row) -> bool:
        near = [other for other in self._faces if 0 < abs(other.middle - piece.middle) < 1.4 * piece.size]
        return any(abs(piece.place_of(other.middle).real) < 1 for other in near if other not in main.pieces)


def _breaks_order(main: Row, row: Row) -> bool:
    if main.longest_run <= 3:  # a hand that is spaced out in sets has no order to break
        return False
    left, right = sorted((main, row), key=lambda each: main.reading_order(each.middle))
    return kind(left.face_up[-1].tile) > kind(right.face_up[0].tile)
