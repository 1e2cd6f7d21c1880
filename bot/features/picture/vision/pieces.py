"""What the nets saw. Points and directions are complex numbers: x + yj, in pixels, with y downwards."""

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
_BONUS = slice(len(TILES), BACK)


def cost_of(probability: float) -> float:
    """Costs are minus logarithms of probabilities, so they add."""
    return -math.log(max(probability, 1e-6))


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
    middle: complex
    across: complex  # to the middle of the right edge
    down: complex  # to the middle of the lower edge
    strength: float

    @cached_property
    def size(self) -> float:
        """The side of a square as large."""
        return 2 * math.sqrt(abs(self.across) * abs(self.down))

    @cached_property
    def box(self) -> Box:
        """Its upright box, for a face that lies level."""
        return Box.around(self.middle, 2 * abs(self.across), 2 * abs(self.down))

    def place_of(self, point: complex) -> complex:
        """A point in this face's own terms, where its edges are at ±1 and ±1j."""
        way, area = point - self.middle, (self.across.conjugate() * self.down).imag
        return complex((way.conjugate() * self.down).imag, (self.across.conjugate() * way).imag) / area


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
        """The probability that it is a tile at all."""
        odds = (self.strength / 0.36) ** 6 * (1.02 - self.faces[NOTHING]) / (0.1 + self.faces[NOTHING])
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
        shares = np.bincount([kind(tile) for tile in TILES], self.shares[: len(TILES)], len(ALL_KINDS))
        return -np.log(np.maximum(shares, 1e-6), dtype=np.float32)

    @cached_property
    def playing_cost(self) -> float:
        """Of its being a playing tile. One that looks like none in particular is less likely any."""
        return 0.4 * cost_of(self.shares[: len(TILES)].sum()) + 0.6 * float(self.kind_costs.min())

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
        return self.tile_of(int(self.kind_costs.argmin()))

    @property
    def bonus(self) -> int:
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
        return abs(self.across) / abs(self.down)

    def sideways_odds(self, upright_aspect: float) -> float:
        """The log odds that it lies on its side, from its shape and, unless it is blank, its design."""
        by_shape = 8 * math.log(self.aspect / upright_aspect / 1.33)
        if self.is_back or self.tile == WHITE:
            return by_shape * 1.5
        by_design = cost_of(self.turns[0] + self.turns[2]) - cost_of(self.turns[1] + self.turns[3])
        return min(max(by_design, -4), 4) + min(max(by_shape, -4), 4)
