"""Tiles in a reply's text. On Discord they are emoji, and elsewhere their notation."""

from collections.abc import Iterable

from bot.core.markup import tiles_in_text
from scoring.tiles import Tile, tile_name


def tile_in_text(tile: Tile) -> str:
    return tiles_in_text([tile])


def each_in_text(tiles: Iterable[Tile]) -> list[str]:
    """For a list such as "1m, 4m or 7m"."""
    return [tile_in_text(tile) for tile in tiles]


def in_headline(tiles: Iterable[Tile] | str) -> str:
    """As `tiles_in_text`, but notation is left unmarked: code would be too small in a headline."""
    return tiles_in_text(tiles).strip("`")


def each_in_headline(tiles: Iterable[Tile]) -> list[str]:
    return [in_headline([tile]) for tile in tiles]


def tile_names(tiles: Iterable[Tile]) -> list[str]:
    """Always in notation, as `result` has them."""
    return [tile_name(tile) for tile in tiles]
