"""From a picture to a sighting: find the tiles, name them, pick out the hand, and read the table around it.

This is a program of its own, which `processes.py` starts.
"""

import cmath
import math
import pickle
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from statistics import median

from PIL import Image

from bot.features.picture.vision.indicators import find_indicators
from bot.features.picture.vision.inks import tile_set_of
from bot.features.picture.vision.layout import Reading, readings
from bot.features.picture.vision.margins import without_margins
from bot.features.picture.vision.nets import BEST_SIZE, find, name
from bot.features.picture.vision.panel import find_panel
from bot.features.picture.vision.pieces import Box, Outline, Piece
from bot.features.picture.vision.pond import read_pond
from bot.features.picture.vision.result_screen import has_room_for_a_result, read_result_screen, screen_area
from bot.features.picture.vision.shades import judged_by_shade
from bot.features.picture.vision.sighting import Sighting, Table
from bot.features.picture.vision.verdict import sighting_of
from scoring.tiles import WHITE, kind

_FINDER_PIXELS, _FINDER_SIDE = 480_000, 1000
_CLOSER, _FURTHER = 1.4, 0.4  # the scale of a second look, against the first
_FEW = 5  # clear tiles: with fewer, the first look tells nothing of their size or tilt
_GOOD_SIZES = 22, 64  # of the hand's tiles, in the finder's pixels
_STEEP = math.radians(22)
_MOST_NAMED = 160  # enough for a replay that shows all 136 tiles

_ROOM_ABOVE = 5  # in tile sizes: a game's panel, or a winner's row, is at least this far above the hand
_LEVEL = math.radians(2)


def main() -> None:
    """Answers each decoded picture on standard input with its sighting, until the input closes."""
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(read(_next_picture()), sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _next_picture() -> Image.Image:
    return Image.open(BytesIO(pickle.load(sys.stdin.buffer)), formats=["PPM"]).copy()


def read(picture: Image.Image) -> Sighting | None:
    """None if there is no hand in it."""
    picture, pieces = see(without_margins(picture))
    ranked = readings(judged_by_shade(pieces))
    if not ranked:
        return None
    return _as_result_screen(picture, ranked) or _in_play(picture, ranked)


def _as_result_screen(picture: Image.Image, ranked: Sequence[Reading]) -> Sighting | None:
    """The screen's own row of tiles is the winner's. The player's hand may still show beneath it."""
    on_screen = [each for each in ranked if has_room_for_a_result(picture, each)]
    if not on_screen:
        return None
    screen = read_result_screen(picture, on_screen[0])
    if screen is None:
        # With a margin around the game, there is room below the player's own hand too.
        own = on_screen[0].rows[0]
        limit = own.middle.imag - _ROOM_ABOVE * own.size
        on_screen = [each for each in on_screen if each.rows[0].middle.imag < limit]
        if on_screen and on_screen[0].parse.size == 14:
            screen = read_result_screen(picture, on_screen[0])
    if screen is None:
        return None
    hand = on_screen[0]
    sighting, best = sighting_of(on_screen), sighting_of(ranked)
    if sorted(best.tiles) == sorted(sighting.tiles) and best.sure and not sighting.sure:
        sighting = best  # the same hand, in larger tiles
    # The table's own indicators may show dimly around the screen, and would be taken for the ura.
    area = screen_area(hand)
    dora, ura = find_indicators([row for row in hand.table if row not in hand.rows and area.holds(row.middle)])
    return replace(sighting, dora=dora, ura=ura, result_screen=screen)


def _in_play(picture: Image.Image, ranked: Sequence[Reading]) -> Sighting:
    sighting, hand = sighting_of(ranked), ranked[0]
    return replace(sighting, table=_table(picture, hand, sighting), tile_set=tile_set_of(picture, hand.parse))


def _table(picture: Image.Image, hand: Reading, sighting: Sighting) -> Table | None:
    row = hand.rows[0]
    is_level = len(row) < 5 or abs(cmath.phase(row.direction)) < _LEVEL
    if hand.askew or not is_level or row.middle.imag < _ROOM_ABOVE * row.size:
        return None
    first_tile = complex(min(piece.middle.real for piece in hand.parse.concealed), row.middle.imag)
    if not (panel := find_panel(picture, first_tile, row.size)):
        return None
    discards, riichi = read_pond(picture, panel.foot, row.size) if panel.foot else (None, None)
    copies = Counter(map(kind, [*sighting.tiles, *sighting.dora, *(discards or ())]))
    if max(copies.values()) > 4:
        discards = None
    if riichi and sighting.notated.is_open:  # then the wide tile is one that is partly covered
        riichi = None
    return Table(discards, panel.seat, panel.round, riichi)


def see(picture: Image.Image) -> tuple[Image.Image, list[Piece]]:
    """Looks a second time, closer or straighter, where the first look shows that it would help.

    It returns the picture in which the pieces lie, which is a turned part of this one if the tiles were tilted.
    """
    scale = min(_affordable_scale(picture), _FINDER_SIDE / max(picture.size), 2)
    pieces = _pieces(picture, scale)
    inked = [piece for piece in pieces if piece.clarity > 0.8 and piece.tile != WHITE]
    largest = sorted(inked, key=lambda piece: -piece.size)[:14]
    if len(largest) < _FEW:  # shrinking may have made them too small to find, or enlarging too large
        return picture, _pieces(picture, scale * (_CLOSER if scale < 1 else _FURTHER))
    size, tilt = median(piece.size for piece in largest), _tilt(largest)
    is_tilted = abs(tilt) >= _STEEP
    if not is_tilted and _GOOD_SIZES[0] < size * scale < _GOOD_SIZES[1]:
        return picture, pieces
    area = _around([piece for piece in pieces if piece.clarity > 0.6], 8 * size).within(picture.size)
    part = picture.crop(area)
    if is_tilted:
        part = part.rotate(math.degrees(tilt), Image.Resampling.BILINEAR, expand=True)
    pieces = _pieces(part, min(_CLOSER * _affordable_scale(part), 1.2 * BEST_SIZE / size))
    if is_tilted:
        return part, pieces
    return picture, [replace(piece, middle=piece.middle + complex(area.left, area.top)) for piece in pieces]


def _pieces(picture: Image.Image, scale: float) -> list[Piece]:
    """Naming takes time, so where there are very many, the smallest and faintest are left out."""
    likely = [outline for outline in find(picture, scale) if outline.strength > 0.2]
    likely.sort(key=lambda outline: -outline.size * min(outline.strength, 0.55) ** 2)
    return name(picture, likely[:_MOST_NAMED])


def _affordable_scale(picture: Image.Image) -> float:
    return math.sqrt(_FINDER_PIXELS / (picture.width * picture.height))


def _tilt(outlines: Sequence[Outline]) -> float:
    """The angle by which the rows are off level or upright, or 0 if the tiles do not agree on one."""
    directions = []
    for outline in outlines:
        offsets = [other.middle - outline.middle for other in outlines if other is not outline]
        to_nearest = min(offsets, key=abs)
        directions.append(to_nearest / abs(to_nearest))
    # The fourth power multiplies an angle by four, which makes left, right, up and down the same.
    agreement, angle = cmath.polar(sum(direction**4 for direction in directions) / len(directions))
    return angle / 4 if agreement > 0.5 else 0


def _around(outlines: Sequence[Outline], margin: float) -> Box:
    xs, ys = [each.middle.real for each in outlines], [each.middle.imag for each in outlines]
    return Box(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


if __name__ == "__main__":
    main()
