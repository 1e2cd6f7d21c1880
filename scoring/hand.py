"""Hands and their sets. A hand that exists has the right number of tiles, and no fifth copy."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import Literal, get_args

from scoring.errors import ErrorCode, ImpossibleError, InvalidError
from scoring.tiles import ALL_KINDS, Tile, begins_a_run, checked_tiles, is_red, kind, tile_name, write_tiles

Shape = Literal["run", "triplet", "kong", "pair"]
_COPIES = {"pair": 2, "triplet": 3, "kong": 4}


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """A set or a pair, known by its lowest tile. `group_of` makes each just once, so groups compare by identity."""

    shape: Shape
    first: Tile
    called: bool

    @property
    def tiles(self) -> tuple[Tile, ...]:
        if self.shape == "run":
            return (self.first, self.first + 1, self.first + 2)
        return (self.first,) * _COPIES[self.shape]

    def __reduce__(self) -> tuple[object, ...]:
        return group_of, (self.shape, self.first, self.called)


_GROUPS = {facts: Group(*facts) for facts in product(get_args(Shape), ALL_KINDS, (False, True))}


def group_of(shape: Shape, first: Tile, called: bool = False) -> Group:
    return _GROUPS[shape, first, called]


@dataclass(frozen=True, slots=True)
class Declared:
    """A set on the table: a called one, or a concealed kong."""

    tiles: tuple[Tile, ...]
    called: bool = True
    group: Group = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", checked_tiles(self.tiles))
        kinds = tuple(sorted(map(kind, self.tiles)))
        first = min(kinds, default=0)
        shapes: list[Shape] = ["kong", "triplet"] if self.called else ["kong"]
        if self.called and begins_a_run(first):
            shapes.append("run")
        for shape in shapes:
            if (group := group_of(shape, first, self.called)).tiles == kinds:
                object.__setattr__(self, "group", group)
                return
        raise InvalidError("not_a_set" if self.called else "not_a_kong", tiles=write_tiles(self.tiles))


def _counts(tiles: Iterable[Tile]) -> bytes:
    """How many there are of each kind."""
    counts = bytearray(len(ALL_KINDS))
    for tile in tiles:
        counts[kind(tile)] += 1
    return bytes(counts)


def any_called(declared: Iterable[Declared]) -> bool:
    return any(on_table.called for on_table in declared)


def check_copies(tiles: Iterable[Tile], code: ErrorCode = "fifth_copy") -> None:
    kinds = list(map(kind, tiles))
    for tile in kinds:
        if (copies := kinds.count(tile)) > 4:
            raise ImpossibleError(code, tile=tile_name(tile), copies=copies)


def _checked(loose: tuple[Tile, ...], declared: tuple[Declared, ...], size: int) -> tuple[tuple[Tile, ...], bytes]:
    """Every tile of a hand that should count `size`, a kong counting three; and the copies of each kind."""
    if (counted := len(loose) + 3 * len(declared)) != size:
        code: ErrorCode = "too_few_tiles" if counted < size else "too_many_tiles"
        raise InvalidError(code, counted=counted, size=size, tiles=write_tiles(sorted(loose, key=kind)))
    every = loose + tuple(tile for on_table in declared for tile in on_table.tiles)
    if max(copies := _counts(every)) > 4:
        check_copies(every)
    return every, copies


@dataclass(frozen=True, slots=True)
class Waiting:
    """A hand one tile short."""

    concealed: tuple[Tile, ...]
    declared: tuple[Declared, ...] = ()
    tiles: tuple[Tile, ...] = field(init=False, repr=False, compare=False)  # every kind, kongs as four
    copies: bytes = field(init=False, repr=False, compare=False)  # by kind

    def __post_init__(self) -> None:
        object.__setattr__(self, "concealed", checked_tiles(self.concealed))
        object.__setattr__(self, "declared", tuple(self.declared))
        every, copies = _checked(self.concealed, self.declared, 13)
        object.__setattr__(self, "tiles", tuple(map(kind, every)))
        object.__setattr__(self, "copies", copies)

    @property
    def is_open(self) -> bool:
        return any_called(self.declared)

    def plus(self, winning: Tile) -> "Hand":
        return Hand(self.concealed, self.declared, winning)


@dataclass(frozen=True, slots=True)
class Hand:
    """Thirteen tiles and the one that came last."""

    concealed: tuple[Tile, ...]
    declared: tuple[Declared, ...]
    winning: Tile
    tiles: tuple[Tile, ...] = field(init=False, repr=False, compare=False)  # the winning one first; kongs as four
    kinds: frozenset[Tile] = field(init=False, repr=False, compare=False)
    copies: bytes = field(init=False, repr=False, compare=False)  # by kind
    loose_copies: bytes = field(init=False, repr=False, compare=False)  # the same, outside the declared sets
    kongs: int = field(init=False, repr=False, compare=False)
    red_fives: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        loose = checked_tiles((self.winning, *self.concealed))
        object.__setattr__(self, "concealed", loose[1:])
        object.__setattr__(self, "declared", tuple(self.declared))
        every, copies = _checked(loose, self.declared, 14)
        object.__setattr__(self, "tiles", tuple(map(kind, every)))
        object.__setattr__(self, "kinds", frozenset(self.tiles))
        object.__setattr__(self, "copies", copies)
        object.__setattr__(self, "loose_copies", _counts(loose) if self.declared else copies)
        object.__setattr__(self, "kongs", len(every) - 14)
        object.__setattr__(self, "red_fives", sum(map(is_red, every)))

    @property
    def is_open(self) -> bool:
        return any_called(self.declared)

    @property
    def waiting(self) -> Waiting:
        return Waiting(self.concealed, self.declared)

    def won_on(self, winning: Tile) -> "Hand":
        """The same fourteen tiles, with another of the concealed ones come last."""
        rest = [*self.concealed, self.winning]
        if winning not in rest:
            raise InvalidError("not_a_tile", place=str(winning))
        rest.remove(winning)
        return Hand(tuple(rest), self.declared, winning)
