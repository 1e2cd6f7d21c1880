import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.drawing.face import FACE_NAMES, Cluster, Face
from bot.drawing.sheet import SHEET_FILE, SHEET_SIZE, SPRITE_HEIGHT, SPRITE_ORIGINS, TILE_WIDTH
from bot.drawing.tiles import draw_tiles

HAND = [
    *(tuple(map(Face, names.split())) for names in ("2m 3m 4m", "4p 0p 6p", "back 7z 7z back", "1s")),
    (Face("7s", sideways=True), Face("8s"), Face("9s")),
    (Face("1s", winning=True),),
]


def opened(rows: list[list[Cluster]]) -> Image.Image:
    return Image.open(BytesIO(draw_tiles(rows)), formats=["PNG"])


def test_every_face_in_every_pose_looks_different() -> None:
    assert len(FACE_NAMES) == 46
    assert len({opened([[(face,)]]).tobytes() for face in SPRITE_ORIGINS}) == 46 * 4


def test_the_shipped_sheet_matches_its_geometry() -> None:
    sheet = Image.open(BytesIO(files("bot.drawing").joinpath(SHEET_FILE).read_bytes()))
    assert (sheet.mode, sheet.size) == ("P", SHEET_SIZE)


def test_the_winning_tile_alone_is_gold() -> None:
    def gold_pixels(face: Face) -> int:
        colours = opened([[(face,)]]).convert("RGB").getcolors() or []
        return sum(count for count, colour in colours if colour == (255, 196, 36))

    assert gold_pixels(Face("1m", winning=True)) > 300
    assert gold_pixels(Face("1m")) == 0


def test_a_doubtful_tile_is_marked_and_its_neighbours_are_not() -> None:
    plain = opened([[(Face("1m"), Face("2m"), Face("3m"))]]).convert("RGB")
    marked = opened([[(Face("1m"), Face("2m", doubtful=True), Face("3m"))]]).convert("RGB")
    left, _, right, _ = ImageChops.difference(plain, marked).getbbox()
    assert (left + right, right - left) == (plain.width, TILE_WIDTH)


def test_a_hand_is_a_small_file_of_two_lines() -> None:
    assert opened([HAND]).height // SPRITE_HEIGHT == 2
    assert len(draw_tiles([HAND])) < 20_000


def test_each_row_starts_a_line_and_empty_rows_take_no_room() -> None:
    row: list[Cluster] = [(Face("1f"),)]
    assert opened([row, [], [()], row]).height == opened([row]).height + SPRITE_HEIGHT


def test_one_tile_is_shown_at_about_the_scale_of_a_hand() -> None:
    assert opened([[(Face("1m"),)]]).width > 0.8 * opened([HAND]).width


def test_threads_draw_the_same_picture() -> None:
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(draw_tiles, [[HAND]] * 32)) == {draw_tiles([HAND])}


@pytest.mark.parametrize(("rows", "message"), [([[(Face("8z"),)]], "'8z'"), ([], "no tiles"), ([[]], "no tiles")])
def test_bad_input_is_refused(rows: list[list[Cluster]], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        draw_tiles(rows)


def test_face_does_not_import_pillow() -> None:
    code = "import sys, bot.drawing.face; print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
