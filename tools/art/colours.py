"""The set's colours, and the one palette that all sprites share."""

from PIL import Image

Colour = tuple[int, int, int]

FELT = (24, 84, 68)
SHADOW = (12, 44, 36)
IVORY = (252, 250, 242)
IVORY_SIDE = (206, 201, 186)
BACK = (52, 116, 196)
BACK_LIGHT = (112, 164, 226)
GOLD = (255, 196, 36)
GOLD_FACE = (255, 240, 176)
GOLD_SIDE = (214, 150, 24)

BLACK = (24, 26, 36)
RED = (204, 24, 34)
GREEN = (12, 122, 58)
BLUE = (22, 62, 146)
ORANGE = (222, 124, 10)

# (from, to, steps). Few shades along each edge keep the PNG small and quick to compress.
_BLENDS = (
    (FELT, SHADOW, 2),
    (FELT, GOLD, 8),
    (SHADOW, IVORY, 4),
    (SHADOW, BACK, 2),
    (IVORY, IVORY_SIDE, 2),
    (BACK, BACK_LIGHT, 2),
    (GOLD, GOLD_FACE, 2),
    (GOLD, GOLD_SIDE, 1),
    *((ground, ink, 4) for ground in (IVORY, GOLD_FACE) for ink in (BLACK, RED, GREEN, BLUE, ORANGE)),
)


def _blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def to_shared_palette(picture: Image.Image) -> Image.Image:
    """Map an RGB picture to the palette, whose first entry is the felt."""
    shades = dict.fromkeys(
        _blend(start, end, step / steps) for start, end, steps in _BLENDS for step in range(steps + 1)
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for shade in shades for channel in shade])
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)
