"""What a reply must say about how its line was read."""

from typing import NamedTuple

from scoring.tiles import Tile


class Corrected(NamedTuple):
    typed: str
    meant: str


class TakenAsIndicator(NamedTuple):
    """`dora 5p`, which may have meant the dora itself."""

    field: str
    tiles: tuple[Tile, ...]


class TakenAsDora(NamedTuple):
    """`dora is 5p`."""

    tiles: tuple[Tile, ...]
    indicators: tuple[Tile, ...]


Note = Corrected | TakenAsDora | TakenAsIndicator
