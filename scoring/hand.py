"""Hands and their sets. A hand that exists has the right number of tiles, and no fifth copy."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from scoring.errors import ImpossibleError, InvalidError
from scoring.tiles import EAST, Tile, is_red, kind, tile_name, write_tiles

Shape = Literal["run", "triplet", "kong", "pair"]
_COPIES = {"pair": 2, "triplet": 3, "kong": 4}


class Group(NamedTuple):
    """A set or a pair, known by its lowest tile."""

    shape: Shape
    first: Tile
    called: bool = False

    @property
    def tiles(self) -> tuple[Tile, ...]:
        if self.shape == "run":
            return (self.first, self.first + 1, self.first + 2)
        return (self.first,) * _COPIES[self.shape]


@dataclass(frozen=True, slots=True)
class Declared:
    """A set on the table: a called one, or a concealed kong."""

    tiles: tuple[Tile, ...]
    called: bool = True
    group: Group = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        kinds = tuple(sorted(map(kind, self.tiles)))
        first = min(kinds, default=0)
        shapes: list[Shape] = ["kong", "triplet"] if self.called else ["kong"]
        if self.called and first < EAST and first % 9 < 7:
            shapes.append("run")
        for shape in shapes:
            if (group := Group(shape, first, self.called)).tiles == kinds:
                object.__setattr__(self, "group", group)
                return
        raise InvalidError("not_a_set" if self.called else "not_a_kong", tiles=write_tiles(self.tiles))


def check_copies(tiles: Iterable[Tile], code: str = "fifth_copy") -> None:
    for tile, copies in Counter(map(kind, tiles)).items():
        if copies > 4:
            raise ImpossibleError(code, tile=tile_name(tile), copies=copies)


def _checked(loose: tuple[Tile, ...], declared: tuple[Declared, ...], size: int) -> tuple[Tile, ...]:
    """Every tile of a hand that should count `size`, a kong counting three."""
    if (counted := len(loose) + 3 * len(declared)) != size:
        code = "too_few_tiles" if counted < size else "too_many_tiles"
        raise InvalidError(code, counted=counted, size=size, tiles=write_tiles(sorted(loose, key=kind)))
    every = loose + tuple(tile for on_table in declared for tile in on_table.tiles)
    check_copies(every)
    return every


@dataclass(frozen=True, slots=True)
class Waiting:
    """A hand one tile short."""

    concealed: tuple[Tile, ...]
    declared: tuple[Declared, ...] = ()
    tiles: tuple[Tile, ...] = field(init=False, repr=False, compare=False)  # every kind, kongs as four

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", tuple(map(kind, _checked(self.concealed, self.declared, 13))))

    def plus(self, winning: Tile) -> "Hand":
        return Hand(self.concealed, self.declared, winning)


@dataclass(frozen=True, slots=True)
class Hand:
    """Thirteen tiles and the one that came last."""

    concealed: tuple[Tile, ...]
    declared: tuple[Declared, ...]
    winning: Tile
    tiles: tuple[Tile, ...] = field(init=False, repr=False, compare=False)  # every kind, kongs as four
    red_fives: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        every = _checked((self.winning, *self.concealed), self.declared, 14)
        object.__setattr__(self, "tiles", tuple(map(kind, every)))
        object.__setattr__(self, "red_fives", sum(map(is_red, every)))

    @property
    def loose(self) -> tuple[Tile, ...]:
        """The kinds that are in no declared set, the winning tile first."""
        return self.tiles[: len(self.concealed) + 1]

    @property
    def is_open(self) -> bool:
        return any(on_table.called for on_table in self.declared)

    @property
    def kongs(self) -> int:
        return len(self.tiles) - 14

    @property
    def waiting(self) -> Waiting:
        return Waiting(self.concealed, self.declared)
