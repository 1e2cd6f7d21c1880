"""What the nets saw, and the terms that the rest of this package uses for it.

- A point or a direction is a complex number, x + yj, in pixels, with y downwards. `abs` gives its length, and
  multiplying or dividing by a direction turns it.
- A piece is something that the finder took for a tile. A face is what is on it, and a kind ignores a five's redness.
- A share is a probability, given that the piece is a tile at all.
- A cost is minus the logarithm of a probability. Costs add up, and the cheapest reading is the likeliest.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.features.picture.vision.faces import BACK, NOTHING, PLAYING_FACES
from scoring.notation import parse_tiles
from scoring.tiles import ALL_KINDS, WHITE, Tile, kind

Floats = NDArray[np.float32]

TILES = tuple(parse_tiles(face)[0] for face in PLAYING_FACES)
TILE_WIDTH, TILE_HEIGHT = 0.86, 1.16  # in tile sizes: see `Outline.size`

_PLAYING, _BONUS = slice(len(TILES)), slice(len(TILES), BACK)
_EVEN_STRENGTH = 0.36  # an outline this strong is as likely a tile as not
_SIDEWAYS_ASPECT = 1.33  # a piece this much wider than an upright one is as likely on its side as not
_MOST_LOG_ODDS = 4


def cost_of(probability: float) -> float:
    return -math.log(max(probability, 1e-6))


def cost_against(log_odds: float) -> float:
    """The cost of supposing that something with these log odds is not so."""
    return math.log1p(math.exp(log_odds))


def cross(first: complex, second: complex) -> float:
    """The area of the parallelogram on these two sides. It is negative if the second is anticlockwise of the first."""
    return first.real * second.imag - first.imag * second.real


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, middle: complex, width: float, height: float) -> "Box":
        x, y = middle.real, middle.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def holds(self, point: complex) -> bool:
        return self.left <= point.real <= self.right and self.top <= point.imag <= self.bottom

    def within(self, size: tuple[int, int]) -> "Box":
        """The part that lies in a picture of that size. It may be empty."""
        width, height = size
        left, right = (min(max(x, 0), width) for x in (self.left, self.right))
        top, bottom = (min(max(y, 0), height) for y in (self.top, self.bottom))
        return Box(left, top, right, bottom)


@dataclass(frozen=True, eq=False)
class Outline:
    """The parallelogram of a face, or of a line of text."""

    middle: complex
    across: complex  # to the middle of the right edge
    down: complex  # to the middle of the lower edge
    strength: float  # how sure the finder was, from 0 to 1

    @cached_property
    def size(self) -> float:
        """The side of a square with the same area."""
        return 2 * math.sqrt(abs(self.across) * abs(self.down))

    @cached_property
    def box(self) -> Box:
        """Its upright box, for a face that lies level."""
        return Box.around(self.middle, 2 * abs(self.across), 2 * abs(self.down))

    def place_of(self, point: complex) -> complex:
        """A point in this face's own terms, where its edges are at ±1 and ±1j."""
        offset = point - self.middle
        return complex(cross(offset, self.down), cross(self.across, offset)) / cross(self.across, self.down)


@dataclass(frozen=True, eq=False)
class Piece(Outline):
    """Something that may be a tile."""

    faces: Floats  # the probability of each of FACES
    turns: Floats  # the probability of each number of quarter turns clockwise
    shade: Floats  # the red, green and blue of its paler part

    def turned(self) -> "Piece":
        """As seen with the picture turned a quarter clockwise."""
        middle, across, down = self.middle * 1j, self.down * -1j, self.across * 1j
        return replace(self, middle=middle, across=across, down=down, turns=np.roll(self.turns, 1))

    @cached_property
    def presence(self) -> float:
        """The probability that it is a tile at all, by the finder's and the namer's evidence together."""
        by_finder = (self.strength / _EVEN_STRENGTH) ** 6
        nothing = self.faces[NOTHING]
        odds = by_finder * (1.02 - nothing) / (0.1 + nothing)  # the margins keep the namer from deciding alone
        return float(odds / (1 + odds))

    @cached_property
    def clarity(self) -> float:
        """The probability that it is a tile, and of its likeliest face."""
        return self.presence * float(self.faces[:BACK].max())

    @cached_property
    def shares(self) -> Floats:
        """The probability of each face and the back, if it is a tile."""
        return self.faces[:NOTHING] / max(self.faces[:NOTHING].sum(), 1e-9)

    @cached_property
    def kind_costs(self) -> Floats:
        """The cost of taking it for each kind. A red five's share is added to the plain five's."""
        kinds = [kind(tile) for tile in TILES]
        shares = np.bincount(kinds, weights=self.shares[_PLAYING], minlength=len(ALL_KINDS))
        return -np.log(np.maximum(shares, 1e-6), dtype=np.float32)

    @cached_property
    def playing_cost(self) -> float:
        """The cost of taking it for a playing tile. It is higher if it looks like none in particular."""
        return 0.4 * cost_of(self.shares[_PLAYING].sum()) + 0.6 * float(self.kind_costs.min())

    @cached_property
    def bonus_cost(self) -> float:
        return 0.4 * cost_of(self.bonus_shares.sum()) + 0.6 * cost_of(self.bonus_shares.max())

    @cached_property
    def back_cost(self) -> float:
        return cost_of(self.shares[BACK])

    @property
    def is_back(self) -> bool:
        return bool(self.shares[BACK] > 0.5)

    @cached_property
    def tile(self) -> Tile:
        """The playing tile that it looks most like."""
        return self.tile_of(int(self.kind_costs.argmin()))

    @property
    def bonus(self) -> int:
        """The bonus tile that it looks most like, from 1 to 8."""
        return int(self.bonus_shares.argmax()) + 1

    def tile_of(self, wanted: Tile) -> Tile:
        """That kind, red if it looks so."""
        return max((tile for tile in TILES if kind(tile) == wanted), key=self.share_of)

    def share_of(self, tile: Tile) -> float:
        return float(self.shares[TILES.index(tile)])

    @property
    def bonus_shares(self) -> Floats:
        return self.shares[_BONUS]

    @property
    def aspect(self) -> float:
        """Its width over its height."""
        return abs(self.across) / abs(self.down)

    def sideways_odds(self, upright_aspect: float) -> float:
        """The log odds that it lies on its side, from its shape and, unless it is blank, its design."""
        by_shape = 8 * math.log(self.aspect / upright_aspect / _SIDEWAYS_ASPECT)
        if self.is_back or self.tile == WHITE:
            return by_shape * 1.5
        by_design = cost_of(self.turns[0] + self.turns[2]) - cost_of(self.turns[1] + self.turns[3])
        return _limited(by_design) + _limited(by_shape)


def _limited(log_odds: float) -> float:
    """So that no one sign can outweigh all the others."""
    return min(max(log_odds, -_MOST_LOG_ODDS), _MOST_LOG_ODDS)
