from io import BytesIO

import pytest
from PIL import Image, ImageStat

from bot.drawing.table import draw_table


def opened(rows: list[list[str]]) -> Image.Image:
    return Image.open(BytesIO(draw_table(rows)), formats=["PNG"]).convert("RGBA")


def with_cell(cell: str) -> Image.Image:
    return opened([["fu", "1 han"], ["30", cell]])


def body(picture: Image.Image) -> ImageStat.Stat:
    """The middle of the last cell of a two by two table."""
    return ImageStat.Stat(picture.crop((picture.width - 300, picture.height - 50, 750, picture.height - 10)))


def test_a_full_table_is_opaque_and_sized_for_a_phone() -> None:
    row = ["110", "1,000\n300/500", "2,000\n500/1,000", "3,900\n1,000/2,000", "7,700\n2,000/3,900"]
    picture = opened([["fu", "1 han", "2 han", "3 han", "4 han"], *[row] * 11])
    assert 810 <= picture.width <= 860
    assert picture.height < 1000
    assert picture.getchannel("A").getextrema() == (255, 255)


def test_a_second_line_makes_its_row_taller() -> None:
    assert with_cell("1,000\n300/500").height > with_cell("1,000").height


def test_a_limit_is_tinted() -> None:
    assert body(with_cell("Mangan")).median[2] < 200 < body(with_cell("8,000")).median[2]


def test_an_empty_cell_shows_a_dash() -> None:
    assert body(with_cell("")).extrema[0][0] < 200 < body(with_cell(" ")).extrema[0][0]


def test_long_text_widens_the_table() -> None:
    assert with_cell("1,000 " * 12).width > with_cell("1,000").width


@pytest.mark.parametrize("rows", [[], [[]], [["fu", "1 han"], ["30"]]])
def test_a_table_must_be_a_rectangle(rows: list[list[str]]) -> None:
    with pytest.raises(ValueError, match="equal length"):
        draw_table(rows)
