"""What is printed on each tile. Coordinates are pixels on an upright face, 58 by 78."""

from PIL import Image
from PIL.ImageFont import FreeTypeFont

from bot.drawing.face import Face
from bot.drawing.sheet import TILE_HEIGHT, TILE_WIDTH
from tools.art.bamboo import draw_bamboo
from tools.art.colours import BACK, BACK_LIGHT, BLACK, BLUE, GOLD_FACE, GREEN, IVORY, RED, Colour
from tools.art.dots import draw_dots
from tools.art.emblems import EMBLEMS
from tools.art.fonts import Fonts
from tools.art.pen import OVERSAMPLE, Pen, polar, text_ink

_NUMERALS = "一二三四伍六七八九"
_WINDS = "東南西北"
_BONUS_GLYPHS = "梅蘭菊竹春夏秋冬"
_HONOUR_INDEXES = ("E", "S", "W", "N", "Wh", "G", "R")
_HONOUR_BOX = (7, 21, 51, 69)
_INDEX_HEIGHT = 13


def draw_face(face: Face, fonts: Fonts) -> Image.Image:
    """The oversized top of a tile."""
    if face.name == "back":
        pen = Pen(TILE_WIDTH, TILE_HEIGHT, BACK)
        _draw_back(pen)
    else:
        pen = Pen(TILE_WIDTH, TILE_HEIGHT, GOLD_FACE if face.winning else IVORY)
        rank, suit = int(face.name[0]), face.name[1]
        _draw_design(pen, rank, suit, fonts.glyph)
        _draw_index(pen, *_index(rank, suit), fonts.latin, sideways=face.sideways)
    return pen.image.transpose(Image.Transpose.ROTATE_270) if face.sideways else pen.image


def _draw_design(pen: Pen, rank: int, suit: str, font: FreeTypeFont) -> None:
    red = rank == 0
    match suit:
        case "m":
            _draw_characters(pen, rank or 5, font, red=red)
        case "p":
            draw_dots(pen, rank or 5, red=red)
        case "s":
            draw_bamboo(pen, rank or 5, red=red)
        case "z":
            _draw_honour(pen, rank, font)
        case "f":
            EMBLEMS[rank - 1](pen)
            pen.text(_BONUS_GLYPHS[rank - 1], (12, 40, 46, 73), font, _index(rank, suit)[1])
    if red:
        # A mark that does not depend on telling red from green.
        pen.polygon([polar((49, 9), 4.5, angle) for angle in range(0, 360, 90)], RED)


def _draw_characters(pen: Pen, rank: int, font: FreeTypeFont, *, red: bool) -> None:
    half_height = {1: 3.5, 2: 10, 4: 10.5}.get(rank, 12.5)
    # 四 is square, so it sits lower to clear the index.
    middle = 28 if rank == 4 else 25
    box = (14, middle - half_height, 48, middle + half_height)
    pen.text(_NUMERALS[rank - 1], box, font, RED if red else BLACK, spread=15 if rank <= 3 else 10)
    pen.text("萬", (11, 41, 49, 74), font, RED)


def _draw_honour(pen: Pen, rank: int, font: FreeTypeFont) -> None:
    match rank:
        case 5:
            _draw_white_dragon(pen)
        case 6:
            pen.text("發", _HONOUR_BOX, font, GREEN)
        case 7:
            pen.text("中", (10, 16, 48, 71), font, RED, spread=14)
        case _:
            pen.text(_WINDS[rank - 1], _HONOUR_BOX, font, BLACK, spread=9)


def _draw_white_dragon(pen: Pen) -> None:
    """Hong Kong's blue frame, thin enough to leave riichi's blank face."""
    for inset, colour in ((0, BLUE), (3, pen.ground), (5, BLUE), (6, pen.ground)):
        pen.rounded_box((10 + inset, 22 + inset, 48 - inset, 71 - inset), max(0, 3 - inset), colour)
    for x, inward_x in ((15, 7), (43, -7)):
        for y, inward_y in ((27, 7), (66, -7)):
            pen.polygon([(x, y), (x + inward_x, y), (x, y + inward_y)], BLUE)


def _draw_back(pen: Pen) -> None:
    pen.rounded_box((6, 6, TILE_WIDTH - 6, TILE_HEIGHT - 6), 4, BACK_LIGHT)
    pen.rounded_box((8, 8, TILE_WIDTH - 8, TILE_HEIGHT - 8), 2.5, BACK)
    centre = (TILE_WIDTH / 2, TILE_HEIGHT / 2)
    for angle in range(0, 360, 90):
        pen.leaf(polar(centre, 1, angle), polar(centre, 14, angle), 7, BACK_LIGHT)


def _index(rank: int, suit: str) -> tuple[str, Colour]:
    if suit == "z":
        return _HONOUR_INDEXES[rank - 1], {6: GREEN, 7: RED}.get(rank, BLUE)
    if suit == "f":
        return (str(rank), RED) if rank <= 4 else (str(rank - 4), BLUE)
    if rank == 0:
        return "5", RED
    return str(rank), BLUE if suit == "m" else BLACK


def _draw_index(pen: Pen, label: str, colour: Colour, font: FreeTypeFont, *, sideways: bool) -> None:
    ink = text_ink(label, font)
    height = _INDEX_HEIGHT * OVERSAMPLE
    ink = ink.resize((round(height * ink.width / ink.height), height), Image.Resampling.LANCZOS)
    # Turned against the tile so that it reads upright: a sideways 6 looks like a 9. "Wh" has no room to turn.
    if sideways and len(label) == 1:
        ink = ink.transpose(Image.Transpose.ROTATE_90)
    pen.image.paste(colour, (5 * OVERSAMPLE, 5 * OVERSAMPLE), ink)
