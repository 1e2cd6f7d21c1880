"""Tells a Chinese set of tiles from a Japanese one by its ink."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from bot.features.picture.vision.nets import crop
from bot.features.picture.vision.parsing import Parse
from bot.features.picture.vision.pieces import Piece
from bot.features.picture.vision.sighting import TileSet
from scoring.notation import parse_tiles
from scoring.tiles import kind

# A Chinese set has green in these circles, and often writes these characters in blue. A Japanese set has neither.
_CIRCLES = frozenset(parse_tiles("234567p"))
_CHARACTERS = frozenset(parse_tiles("123456789m1234z"))
_SOME_INK = 0.06  # the share of a face's ink that must have the colour
_UNEVEN_LIGHT = 1.2  # in levels of brightness: drawn tiles all have the same shade


class _Ink(NamedTuple):
    """The share of a face's ink that has each colour."""

    green: float
    blue: float


def tile_set_of(picture: Image.Image, hand: Parse) -> TileSet | None:
    """None where the tiles do not show it: many Chinese sets write their characters in black too."""
    pieces = [*hand.concealed, *(piece for seen in hand.sets for piece in seen.pieces if piece)]
    has_green = [_ink_of(picture, piece).green > _SOME_INK for piece in pieces if kind(piece.tile) in _CIRCLES]
    has_blue = [_ink_of(picture, piece).blue > _SOME_INK for piece in pieces if kind(piece.tile) in _CHARACTERS]
    if _is_common(has_green) or _is_common(has_blue):
        return "chinese" if _are_photographed(pieces) else None  # a drawing may be coloured for either game
    # Only riichi players lay a called tile on its side.
    has_one_sideways = any(seen.marked and seen.declared.called for seen in hand.sets)
    circles_lack_green = has_green and not any(has_green)
    return "japanese" if has_one_sideways or circles_lack_green else None


def _is_common(found: Sequence[bool]) -> bool:
    return sum(found) >= max(2, len(found) / 3)


def _are_photographed(pieces: Sequence[Piece]) -> bool:
    shades = np.array([piece.shade for piece in pieces])
    return bool(np.abs(shades - np.median(shades, axis=0)).mean() > _UNEVEN_LIGHT)


def _ink_of(picture: Image.Image, piece: Piece) -> _Ink:
    """The face is first made white, so that the colour of the light does not count."""
    pixels = np.asarray(crop(picture, piece, 0.8), float).reshape(-1, 3)
    pixels /= np.maximum(np.percentile(pixels, 85, axis=0), 1)
    red, green, blue = pixels[pixels.min(axis=1) < 0.65].T
    is_green = (green > red + 0.08) & (green > blue + 0.02)
    is_blue = (blue > red + 0.13) & (blue > green + 0.06)
    inked = max(len(red), 1)
    return _Ink(is_green.sum() / inked, is_blue.sum() / inked)
