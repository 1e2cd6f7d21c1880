"""Draw rows of tiles as a PNG."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from bot.drawing.face import Cluster, Face
from bot.drawing.layout import CLUSTER_GAP, line_width, wrap_row
from bot.drawing.sheet import FELT_INDEX, SHEET_FILE, SPRITE_HEIGHT, SPRITE_ORIGINS, sprite_width

_SIDE_MARGIN = 12
_TOP_MARGIN = 6
# Discord scales a picture to the embed, so a narrow one would show giant tiles.
_MIN_LINE_WIDTH = 520
_DOUBT = "#e0149c"


def draw_tiles(rows: Sequence[Sequence[Cluster]]) -> bytes:
    """Start each row on a new line, skipping empty ones.

    Raises ValueError for an unknown face name, or if there is no tile at all.
    """
    lines = [line for row in rows for line in wrap_row(row)]
    if not lines:
        raise ValueError("There are no tiles to draw")
    width = max(_MIN_LINE_WIDTH, *map(line_width, lines)) + 2 * _SIDE_MARGIN
    picture = Image.new("P", (width, len(lines) * SPRITE_HEIGHT + 2 * _TOP_MARGIN), FELT_INDEX)
    picture.putpalette(_sheet().getpalette() or ())
    for number, line in enumerate(lines):
        left = (width - line_width(line)) // 2
        for cluster in line:
            for face in cluster:
                sprite, top = _sprite(face._replace(doubtful=False)), _TOP_MARGIN + number * SPRITE_HEIGHT
                picture.paste(sprite, (left, top))
                if face.doubtful:
                    _mark_doubtful(picture, left, top, sprite.width)
                left += sprite.width
            left += CLUSTER_GAP
    png = BytesIO()
    picture.save(png, "PNG", compress_level=1)  # the default takes three times as long, to save 4 kB
    return png.getvalue()


def draw_emoji(name: str) -> bytes:
    """One tile, in the middle of a transparent square."""
    tile = _sprite(Face(name)).convert("RGBA")
    ImageDraw.floodfill(tile, (0, 0), (0, 0, 0, 0))  # the felt above it
    ImageDraw.floodfill(tile, (0, tile.height - 1), (0, 0, 0, 0))  # and below
    tile = tile.crop(tile.getbbox())
    square = Image.new("RGBA", (tile.height, tile.height))
    square.paste(tile, ((tile.height - tile.width) // 2, 0))
    png = BytesIO()
    square.save(png, "PNG")
    return png.getvalue()


def _mark_doubtful(picture: Image.Image, left: int, top: int, width: int) -> None:
    """A frame and a question mark, so that it does not rest on colour alone."""
    draw, right = ImageDraw.Draw(picture), left + width - 1
    draw.rounded_rectangle((left, top + 3, right, top + SPRITE_HEIGHT - 4), 8, outline=_DOUBT, width=4)
    draw.ellipse((right - 26, top - 5, right, top + 21), _DOUBT)
    draw.text((right - 12, top + 8), "?", "white", ImageFont.load_default(23), anchor="mm", stroke_width=0.5)


@cache
def _sheet() -> Image.Image:
    return Image.open(BytesIO(files("bot.drawing").joinpath(SHEET_FILE).read_bytes()))


@cache
def _sprite(face: Face) -> Image.Image:
    if face not in SPRITE_ORIGINS:
        raise ValueError(f"Unknown tile face: {face.name!r}")
    left, top = SPRITE_ORIGINS[face]
    return _sheet().crop((left, top, left + sprite_width(face), top + SPRITE_HEIGHT))
