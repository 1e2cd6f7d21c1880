"""The solid tile under a face: its edge, thickness and glow."""

from PIL import Image, ImageFilter

from bot.drawing.face import Face
from bot.drawing.sheet import GLOW, SPRITE_HEIGHT, TILE_THICKNESS, sprite_width
from tools.art.colours import BACK, FELT, GOLD, GOLD_SIDE, IVORY_SIDE, SHADOW
from tools.art.pen import OVERSAMPLE, Pen

_CORNER = 6


def draw_sprite(face: Face, top_side: Image.Image) -> Image.Image:
    """Lay the tile on the felt, seen from slightly in front, at its final size."""
    width = sprite_width(face)
    pen = Pen(width, SPRITE_HEIGHT, FELT)
    left = GLOW if face.winning else 0
    right, bottom = width - left, SPRITE_HEIGHT - GLOW
    front = bottom - TILE_THICKNESS
    top = front - top_side.height // OVERSAMPLE
    if face.winning:
        pen.rounded_box((left - 3, top - 3, right + 3, bottom + 3), _CORNER + 3, GOLD)
        pen.image.paste(pen.image.filter(ImageFilter.GaussianBlur(1.5 * OVERSAMPLE)))
        pen.rounded_box((left - 2, top - 2, right + 2, bottom + 2), _CORNER + 2, GOLD)
    else:
        pen.rounded_box((left, top, right, bottom + 1), _CORNER + 1, SHADOW)
    lower, upper = (IVORY_SIDE, BACK) if face.name == "back" else (BACK, IVORY_SIDE)
    if face.winning:
        lower, upper = GOLD_SIDE, GOLD
    pen.rounded_box((left + 1, top + 1, right - 1, bottom - 1), _CORNER, lower)
    pen.rounded_box((left + 1, top + 1, right - 1, front + 3), _CORNER, upper)
    pen.stamp(top_side, (left + 1, top + 1, right - 1, front - 1), _CORNER)
    return pen.image.reduce(OVERSAMPLE)
