"""Draw rows of tiles as a PNG."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO

from PIL import Image

from bot.pictures.face import Cluster, Face
from bot.pictures.layout import CLUSTER_GAP, line_width, wrap_row
from bot.pictures.png import palette_png
from bot.pictures.sheet import FELT_INDEX, SHEET_FILE, SPRITE_HEIGHT, SPRITE_ORIGINS, sprite_width

_SIDE_MARGIN = 12
_TOP_MARGIN = 6
# Discord scales a picture to the embed, so a narrow one would show giant tiles.
_MIN_LINE_WIDTH = 520


def draw_tiles(rows: Sequence[Sequence[Cluster]]) -> bytes:
    """Start each row on a new line, skipping empty ones.

    Raises ValueError for an unknown face name, or if there is no tile at all.
    """
    lines = [line for row in rows for line in wrap_row(row)]
    if not lines:
        raise ValueError("There are no tiles to draw")
    width = max(_MIN_LINE_WIDTH, *map(line_width, lines)) + 2 * _SIDE_MARGIN
    picture = Image.new("P", (width, len(lines) * SPRITE_HEIGHT + 2 * _TOP_MARGIN), FELT_INDEX)
    for number, line in enumerate(lines):
        left = (width - line_width(line)) // 2
        for cluster in line:
            for face in cluster:
                sprite = _sprite(face)
                picture.paste(sprite, (left, _TOP_MARGIN + number * SPRITE_HEIGHT))
                left += sprite.width
            left += CLUSTER_GAP
    return palette_png(picture, _palette())


@cache
def _sheet() -> Image.Image:
    return Image.open(BytesIO(files("bot.pictures").joinpath(SHEET_FILE).read_bytes()))


@cache
def _palette() -> bytes:
    return bytes(_sheet().getpalette() or ())


@cache
def _sprite(face: Face) -> Image.Image:
    if face not in SPRITE_ORIGINS:
        raise ValueError(f"Unknown tile face: {face.name!r}")
    left, top = SPRITE_ORIGINS[face]
    return _sheet().crop((left, top, left + sprite_width(face), top + SPRITE_HEIGHT))
