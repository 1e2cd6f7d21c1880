"""From a file's bytes to a sighting: decode, find the tiles, name them, and pick out the hand."""

import cmath
import math
from collections.abc import Sequence
from statistics import median
from threading import Lock

from PIL import Image

from bot.features.picture.vision.decoding import decode
from bot.features.picture.vision.errors import PictureError
from bot.features.picture.vision.layout import readings
from bot.features.picture.vision.nets import BEST_SIZE, find, name
from bot.features.picture.vision.pieces import Outline, Piece
from bot.features.picture.vision.shades import judged_by_shade
from bot.features.picture.vision.sighting import Sighting
from bot.features.picture.vision.verdict import sighting_of
from scoring.tiles import WHITE

_FINDER_PIXELS, _FINDER_SIDE = 480_000, 1000
_CLOSER, _FEW = 1.4, 5
_GOOD_SIZES = 22, 64  # of the hand's tiles, in the finder's pixels
_STEEP = math.radians(22)
_MOST_NAMED = 110

_turn = Lock()  # one picture at a time, so that their memory does not add up


def read(data: bytes) -> Sighting:
    with _turn:
        if not (ranked := readings(judged_by_shade(see(decode(data))))):
            raise PictureError("no_hand")
        return sighting_of(ranked)


def see(picture: Image.Image) -> list[Piece]:
    """Looks a second time, closer or straighter, where the first look shows that it would help."""
    scale = min(_affordable_scale(picture), _FINDER_SIDE / max(picture.size), 2)
    pieces = _pieces(picture, scale)
    inked = (piece for piece in pieces if piece.clarity > 0.8 and piece.tile != WHITE)
    if len(largest := sorted(inked, key=lambda piece: -piece.size)[:14]) < _FEW:
        return _pieces(picture, _CLOSER * scale) if scale < 1 else pieces
    size, tilt = median(piece.size for piece in largest), _tilt(largest)
    if abs(tilt) < _STEEP and _GOOD_SIZES[0] < size * scale < _GOOD_SIZES[1]:
        return pieces
    part = _around(picture, [piece for piece in pieces if piece.clarity > 0.6], 8 * size)
    if abs(tilt) >= _STEEP:
        part = part.rotate(math.degrees(tilt), Image.Resampling.BILINEAR, expand=True)
    return _pieces(part, min(_CLOSER * _affordable_scale(part), 1.2 * BEST_SIZE / size))


def _pieces(picture: Image.Image, scale: float) -> list[Piece]:
    likely = [outline for outline in find(picture, scale) if outline.strength > 0.2]
    return name(picture, sorted(likely, key=lambda each: -each.size * min(each.strength, 0.55) ** 2)[:_MOST_NAMED])


def _affordable_scale(picture: Image.Image) -> float:
    return math.sqrt(_FINDER_PIXELS / (picture.width * picture.height))


def _tilt(outlines: Sequence[Outline]) -> float:
    """How far the ways from tiles to their nearest neighbours are from level or upright, if they agree."""
    ways = (
        min((other.middle - each.middle for other in outlines if other is not each), key=abs, default=1)
        for each in outlines
    )
    agreement, angle = cmath.polar(sum((way / abs(way)) ** 4 for way in ways) / len(outlines))
    return angle / 4 if agreement > 0.5 else 0


def _around(picture: Image.Image, outlines: Sequence[Outline], margin: float) -> Image.Image:
    xs, ys = [each.middle.real for each in outlines], [each.middle.imag for each in outlines]
    right, bottom = min(max(xs) + margin, picture.width), min(max(ys) + margin, picture.height)
    return picture.crop((max(min(xs) - margin, 0), max(min(ys) - margin, 0), right, bottom))
