from io import BytesIO

import pytest
from PIL import Image

from bot.drawing.chart import draw_chart

RED, BLUE = (0xDD, 0x2E, 0x44), (0x2F, 0x8F, 0xE0)


def height_at_the_end(lines, colour):
    picture = Image.open(BytesIO(draw_chart(lines)))
    column = picture.width - 32
    return picture.height - next(y for y in range(picture.height) if picture.getpixel((column, y)) == colour)


def test_whoever_ends_ahead_ends_higher():
    rising, falling = [25000, 23000, 33000], [25000, 27000, -1700]
    assert height_at_the_end([rising, falling], RED) > height_at_the_end([rising, falling], BLUE)
    assert height_at_the_end([falling, rising], RED) < height_at_the_end([falling, rising], BLUE)


@pytest.mark.parametrize("lines", [[[0]] * 4, [[25000] * 9] * 3, [[0, 10**9], [0, -(10**9)]], [range(500)] * 4])
def test_any_game_fits_one_size(lines):
    assert Image.open(BytesIO(draw_chart(lines))).size == (900, 500)
