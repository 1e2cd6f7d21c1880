"""A tile is an int: 0-8 characters, 9-17 dots, 18-26 bamboo, 27-30 winds, 31-33 dragons."""

from collections.abc import Iterable
from itertools import groupby

Tile = int

RED_MARK = 64  # added to a five that is red
SUIT_LETTERS = "mpsz"
EAST, SOUTH, WEST, NORTH, WHITE, GREEN, RED = range(27, 34)

ALL_KINDS = range(34)
SUITS = tuple(frozenset(range(first, first + 9)) for first in (0, 9, 18))
WINDS = frozenset({EAST, SOUTH, WEST, NORTH})
DRAGONS = frozenset({WHITE, GREEN, RED})
HONOURS = WINDS | DRAGONS
TERMINALS = frozenset({0, 8, 9, 17, 18, 26})
ORPHANS = TERMINALS | HONOURS
SIMPLES = frozenset(ALL_KINDS) - ORPHANS


def kind(tile: Tile) -> Tile:
    """The tile without its red mark."""
    return tile % RED_MARK


def is_red(tile: Tile) -> bool:
    return tile >= RED_MARK


def tile_name(tile: Tile) -> str:
    """`3m`, `7z`, or `0p` for a red five."""
    suit, rank = divmod(kind(tile), 9)
    return f"{0 if is_red(tile) else rank + 1}{SUIT_LETTERS[suit]}"


def write_tiles(tiles: Iterable[Tile]) -> str:
    """`234m11z`, in the order given."""
    runs = groupby(map(tile_name, tiles), key=lambda name: name[1])
    return "".join("".join(name[0] for name in names) + suit for suit, names in runs)
