"""Draw a scoring table as a PNG."""

from collections.abc import Sequence
from importlib.resources import files
from io import BytesIO
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.locales import Language

# Three pixels to each CSS pixel of a phone's embed.
_MIN_WIDTH = 810
_CELL_PADDING = 9
_ROW_PADDING = 5
_MIN_ROW_HEIGHT = 60
_RULE_WIDTH = 2
_FRAME_WIDTH = 3
_DASH_WIDTH = 24
_PALETTE_SIZE = 64

_HEADER_FILL = "#1b5a48"
_STRIPE_FILLS = ("#f0ede2", "#fffdf6")
_LIMIT_FILL = "#ffe5a0"
_RULE_INK = "#cfcab8"
_HEADER_INK = "#ffffff"
_VALUE_INK = "#14181f"
_LIMIT_INK = "#6e3500"
_DASH_INK = "#8d897c"


class _TextStyle(NamedTuple):
    font: ImageFont.FreeTypeFont | ImageFont.ImageFont
    height: int
    # The fonts have one thin weight, so an outline stands in for bold.
    stroke: float


class _Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


def draw_table(rows: Sequence[Sequence[str]], language: Language = "en") -> bytes:
    """The first row and the first column are headers.

    A cell's second line, after a newline, is smaller. In the body, an empty cell shows a dash, and one
    that starts with a letter is a limit and is tinted. Raises ValueError unless the rows form a rectangle.
    """
    if not rows or not rows[0] or any(len(row) != len(rows[0]) for row in rows):
        raise ValueError("A table needs at least one cell, and rows of equal length")
    styles = (
        _TextStyle(_font(language, 37), height=39, stroke=0.7),
        _TextStyle(_font(language, 30), height=31, stroke=0.2),
    )
    column_edges = [0, *accumulate(_column_widths(rows, styles))]
    row_edges = [0, *accumulate(_row_height(row, styles) for row in rows)]
    picture = Image.new("RGB", (column_edges[-1], row_edges[-1]))
    draw = ImageDraw.Draw(picture)
    for row, (top, bottom) in enumerate(pairwise(row_edges)):
        for column, (left, right) in enumerate(pairwise(column_edges)):
            cell, box = rows[row][column], _Box(left, top, right, bottom)
            fill, ink = _cell_colours(cell, row, column)
            draw.rectangle(box, fill)
            if cell:
                _draw_text(draw, _styled_lines(cell, styles), box, ink)
            elif row and column:
                _draw_dash(draw, box)
    for left in column_edges[2:-1]:
        draw.line((left, row_edges[1], left, picture.height), _RULE_INK, _RULE_WIDTH)
    for top in row_edges[2:-1]:
        draw.line((column_edges[1], top, picture.width, top), _RULE_INK, _RULE_WIDTH)
    # Without a frame the pale cells would bleed into a light embed.
    draw.rectangle((0, 0, picture.width - 1, picture.height - 1), outline=_HEADER_FILL, width=_FRAME_WIDTH)
    png = BytesIO()
    picture.quantize(_PALETTE_SIZE, Image.Quantize.FASTOCTREE).save(png, "PNG")
    return png.getvalue()


def _font(language: Language, size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Loaded on each call because threads must not share a FreeType face."""
    if language == "en":
        return ImageFont.load_default(size)
    return ImageFont.truetype(BytesIO(files("bot.drawing").joinpath(f"fonts/{language}.otf").read_bytes()), size)


def _styled_lines(cell: str, styles: Sequence[_TextStyle]) -> list[tuple[str, _TextStyle]]:
    first, *rest = cell.split("\n")
    return [(first, styles[0]), *((line, styles[1]) for line in rest)]


def _column_widths(rows: Sequence[Sequence[str]], styles: Sequence[_TextStyle]) -> list[int]:
    widths = [
        round(max(style.font.getlength(line) for cell in cells for line, style in _styled_lines(cell, styles)))
        + 2 * _CELL_PADDING
        for cells in zip(*rows, strict=True)
    ]
    spare = max(0, _MIN_WIDTH - sum(widths))
    return [width + (spare + column) // len(widths) for column, width in enumerate(widths)]


def _row_height(row: Sequence[str], styles: Sequence[_TextStyle]) -> int:
    tallest = max(sum(style.height for _, style in _styled_lines(cell, styles)) for cell in row)
    return max(_MIN_ROW_HEIGHT, tallest + 2 * _ROW_PADDING)


def _cell_colours(cell: str, row: int, column: int) -> tuple[str, str]:
    """Return the fill and the ink."""
    if row == 0 or column == 0:
        return _HEADER_FILL, _HEADER_INK
    if cell[:1].isalpha():
        return _LIMIT_FILL, _LIMIT_INK
    return _STRIPE_FILLS[row % 2], _VALUE_INK


def _draw_text(draw: ImageDraw.ImageDraw, lines: Sequence[tuple[str, _TextStyle]], box: _Box, ink: str) -> None:
    top = (box.top + box.bottom - sum(style.height for _, style in lines)) // 2
    for line, style in lines:
        centre = ((box.left + box.right) // 2, top + style.height // 2 - 1)
        draw.text(centre, line, ink, style.font, anchor="mm", stroke_width=style.stroke)
        top += style.height


def _draw_dash(draw: ImageDraw.ImageDraw, box: _Box) -> None:
    left, middle = (box.left + box.right - _DASH_WIDTH) // 2, (box.top + box.bottom) // 2
    draw.line((left, middle, left + _DASH_WIDTH, middle), _DASH_INK, width=3)
