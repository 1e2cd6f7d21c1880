"""The player's own discards: rows of six, which start below the panel's left corner."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image

from bot.features.picture.vision.faces import BACK
from bot.features.picture.vision.nets import find, name
from bot.features.picture.vision.pieces import TILES, Box, Floats, Piece
from scoring.tiles import WHITE, Tile, kind

_ROW = 6
_TILE_SIZE = 54  # of a hand tile, in the finder's pixels: a discard is from half to three quarters as large
_MOST_NAMED = 45
_CLEAR = 0.6
_CLEARLY_RED = 0.85
_SIDEWAYS = 1.35  # a riichi tile's shape, against an upright one's
_SAME_CLOTH, _SAME_CLOTH_ELSEWHERE = 45, 70  # in each of red, green and blue: a table is lit in its middle


class Pond(NamedTuple):
    """Each is None where it could not be read."""

    discards: tuple[Tile, ...] | None
    riichi: bool | None


def read_pond(picture: Image.Image, foot: complex, size: float) -> Pond:
    """`foot` is the panel's, and `size` a hand tile's."""
    area = Box(foot.real - 2.8 * size, foot.imag - 0.2 * size, foot.real + 4.6 * size, foot.imag + 4 * size)
    part = picture.crop(area)
    cloth = _cloth_beside(picture, foot, size)
    foot -= complex(round(area.left), round(area.top))
    outlines = [each for each in find(part, _TILE_SIZE / size) if each.strength > 0.2 and each.middle.imag > foot.imag]
    outlines.sort(key=lambda outline: -outline.strength)
    pieces = [piece for piece in name(part, outlines[:_MOST_NAMED]) if piece.presence > 0.4]
    rows = _rows(pieces, foot, size)
    if _leaves_some_out(rows, pieces, foot, size) or not _is_bare(part, _next_place(rows, foot, size), cloth):
        return Pond(None, None)
    discards = [piece for row in rows for piece in row]
    tiles = [_tile(piece) for piece in discards]
    legible = tuple(tile for tile in tiles if tile is not None)
    return Pond(legible if len(legible) == len(tiles) else None, _has_one_sideways(discards))


def _rows(pieces: Sequence[Piece], foot: complex, size: float) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    starts = [piece for piece in pieces if _may_start_a_row(piece, foot, size)]
    start = min(starts, key=lambda piece: piece.middle.imag, default=None)
    while start:
        row = [start]
        # The third row may run on past six.
        while (len(row) < _ROW or len(rows) >= 2) and (following := _right_of(row[-1], pieces)):
            row.append(following)
        rows.append(row)
        start = _below(start, pieces) if len(row) == _ROW else None
    return rows


def _may_start_a_row(piece: Piece, foot: complex, size: float) -> bool:
    width = min(piece.box.width, 0.9 * piece.size)  # as if it were upright
    tiles_to_the_middle = (foot.real - piece.box.left) / width
    return 2.65 < tiles_to_the_middle < 3.9 and 0.45 < (piece.middle.imag - foot.imag) / size < 1.3


def _right_of(last: Piece, pieces: Sequence[Piece]) -> Piece | None:
    """The newest discard may lie a little apart."""
    expected = complex(last.box.right, last.middle.imag)
    return _nearest(pieces, expected + 0.1 * last.size, last)


def _below(first: Piece, pieces: Sequence[Piece]) -> Piece | None:
    return _nearest(pieces, complex(first.box.left, first.middle.imag + 1.15 * first.size), first)


def _nearest(pieces: Sequence[Piece], left_edge: complex, neighbour: Piece) -> Piece | None:
    """The piece whose left edge is about there, and which is as large as its neighbour."""

    def distance(piece: Piece) -> float:
        return abs(complex(piece.box.left, piece.middle.imag) - left_edge)

    alike = [piece for piece in pieces if 0.75 < piece.size / neighbour.size < 1.33]
    return min((piece for piece in alike if distance(piece) < 0.5 * neighbour.size), key=distance, default=None)


def _leaves_some_out(rows: Sequence[Sequence[Piece]], pieces: Sequence[Piece], foot: complex, size: float) -> bool:
    """Whether a face lies in the pond's place but in none of its rows, as it does after one that was missed."""
    bottom = rows[-1][0].middle.imag + 1.6 * rows[-1][0].size if rows else foot.imag + 2.2 * size
    used = {piece for row in rows for piece in row}
    return any(
        abs(piece.middle.real - foot.real) < 1.5 * size and foot.imag + 0.45 * size < piece.middle.imag < bottom
        for piece in pieces
        if piece not in used and piece.clarity > 0.8 and piece.tile != WHITE
    )


def _next_place(rows: Sequence[Sequence[Piece]], foot: complex, size: float) -> Box:
    """Where one more discard would lie. Unless the cloth shows there, the pond may go on under something."""
    if not rows:
        return Box.around(foot + (-1.4 + 1.05j) * size, 0.5 * size, 0.25 * size)
    first, last = rows[-1][0], rows[-1][-1]
    if len(rows[-1]) == _ROW and len(rows) < 3:
        middle = first.middle + 1.4j * first.size
    else:
        middle = complex(last.box.right + 0.55 * last.size, last.middle.imag + 0.25 * last.size)
    return Box.around(middle, 0.5 * last.size, 0.4 * last.size)


def _cloth_beside(picture: Image.Image, foot: complex, size: float) -> list[Floats]:
    """Its colour on either side of the pond, unless a banner lies there too."""
    whole = _pixels(picture.crop(Box.around(foot, 11 * size, 7.5 * size).within(picture.size)).reduce(4))
    darkest = whole.min(axis=1)
    usual = np.median(whole[darkest <= np.median(darkest) + 30], axis=0)  # the rest are the faces of tiles
    sides = [picture.crop(Box.around(foot + (x + 1.7j) * size, 0.4 * size, 1.4 * size)) for x in (-2.55, 2.8)]
    colours = [np.median(_pixels(side), axis=0) for side in sides]
    return [colour for colour in colours if abs(colour - usual).max() < _SAME_CLOTH_ELSEWHERE]


def _is_bare(picture: Image.Image, place: Box, cloth: Sequence[Floats]) -> bool:
    pixels = _pixels(picture.crop(place))
    return any(np.mean(abs(pixels - colour).max(axis=1) < _SAME_CLOTH) > 0.85 for colour in cloth)


def _pixels(picture: Image.Image) -> Floats:
    return np.asarray(picture, np.float32).reshape(-1, 3)


def _tile(piece: Piece) -> Tile | None:
    """A pond has no backs and no bonus tiles. What looks like a back is a greyed white dragon."""
    shares = piece.shares[: len(TILES)].copy()
    shares[TILES.index(WHITE)] += piece.shares[BACK]
    tile = TILES[int(shares.argmax())]
    share_of_kind = sum(share for other, share in zip(TILES, shares, strict=True) if kind(other) == kind(tile))
    if share_of_kind < _CLEAR * shares.sum():
        return None
    # A client may tint a dora orange, which makes a plain five look a little red.
    return tile if shares.max() > _CLEARLY_RED * share_of_kind else kind(tile)


def _has_one_sideways(discards: Sequence[Piece]) -> bool | None:
    if len(discards) < 3:
        return any(piece.aspect > 1.3 for piece in discards)
    upright = median(piece.aspect for piece in discards)
    sideways = sum(piece.aspect > _SIDEWAYS * upright for piece in discards)
    return bool(sideways) if sideways < 2 else None
