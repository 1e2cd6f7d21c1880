import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageDraw, ImageFilter

from bot.features.picture.vision import PictureError, read_picture
from scoring.notation import parse_notation, parse_tiles
from scoring.tiles import ALL_KINDS, write_tiles
from tests.bot.features.picture.vision.scenes import FELT, alone, row, saved, scaled, table

POND = [
    (scaled(row(text), 0.6), (560, 250 + 52 * line)) for line, text in enumerate(["19m27z8p1s", "9p3z2m91s4z", "7m2p"])
]


def read(picture):
    return read_picture(saved(picture, compress_level=1))


@pytest.mark.parametrize(
    ("laid", "written"),
    [
        ("123m406p789s1155z", "123m 406p 789s 1155z"),
        ("123m406p789s1155z 5z", "123m 406p 789s 1155z +5z"),
        ("123m406p789s11555z", "123m 406p 789s 11555z"),
        ("123m406p789s1155z1'z", "123m 406p 789s 1155z +1z"),
        ("3'p123m45p789s11155z", "123m 45p 789s 11155z +3p"),
        ("234m67p88s 5p   4'35s 77'7z", "234m 67p 88s (345s) (777z) +5p"),
        ("234m67p88s   x11zx 9'999p", "234m 67p 88s [1111z] (9999p)"),
        ("6m 6m     33'3s8'79s0'34m44'4z", "6m (333s) (789s) (340m) (444z) +6m"),
        ("7z x11zxx22zxx33zxx44zx 7z", "7z [1111z] [2222z] [3333z] [4444z] +7z"),
    ],
)
def test_a_row_is_read_with_its_sets_and_its_winning_tile(laid, written):
    seen = read(alone(laid))
    assert str(seen.notated) == written
    assert seen.sure


@pytest.mark.parametrize(
    ("laid", "written"),
    [
        ("123m 456p 789s 111z 22z", "123m 456p 789s 11122z"),
        ("1189m45p77s23z      666z", "1189m 45p 77s 23z (666z)"),
        ("789s222z  11789m456p", "11789m 456p (222z) (789s)"),
        ("11789m456p  456s789s", "11789m 456p 456789s"),
    ],
)
def test_gaps_and_order_tell_sets_where_no_tile_lies_on_its_side(laid, written):
    seen = read(alone(laid)).notated
    wanted = parse_notation(written)
    assert (seen.concealed, set(seen.declared)) == (wanted.concealed, set(wanted.declared))


def test_sets_may_lie_in_front_of_the_hand():
    seen = read(table((row("345p777z"), (200, 380)), (row("11789m456s"), (150, 520))))
    assert str(seen.notated) == "11789m 456s (345p) (777z)"


def test_the_tiles_that_would_win_are_not_taken_from_a_clients_hint():
    seen = read(table((scaled(row("2z"), 0.7), (500, 520)), (row("123m456p789s1112z"), (200, 680))))
    assert write_tiles(seen.tiles) == "123m456p789s1112z"


def test_every_face_is_told_apart():
    for laid in ("1234056789m123z", "1234056789p456z", "1234056789s177z"):
        assert read(alone(laid)).concealed == parse_tiles(laid)


def test_a_tile_beside_a_triplets_called_one_makes_a_kong():
    added = row("2'p").crop((0, 20, 78, 84))
    seen = read(table((row("234m678p1188s"), (40, 600)), (row("2'22p"), (900, 600)), (added, (900, 562))))
    assert str(seen.notated) == "234m 678p 1188s (2222p)"


def test_a_back_may_be_painted():
    kong = row("x11zx")
    for left in (0, kong.width * 3 // 4):
        face = (left + 3, 12, left + kong.width // 4 - 3, kong.height - 14)
        ImageDraw.Draw(kong).rectangle(face, (20, 40, 110))
        ImageDraw.Draw(kong).regular_polygon((left + kong.width // 8, 48, 16), 5, fill=(240, 200, 60))
    seen = read(table((row("234m678p1188s"), (40, 600)), (kong, (900, 600))))
    assert str(seen.notated) == "234m 678p 1188s [1111z]"


def test_bonus_tiles_are_no_part_of_the_count():
    seen = read(table((row("123m456p789s1155z"), (100, 500)), (row("147f"), (100, 360))))
    assert (write_tiles(seen.concealed), seen.bonus) == ("123m456p789s1155z", {1, 4, 7})


def test_the_players_hand_is_picked_from_a_full_table():
    opposite = scaled(row("11223344556677p"), 0.6).rotate(180)
    beside = scaled(row("1112345678999m"), 0.6).rotate(90, expand=True)
    dora = scaled(row("3s7mxxx"), 0.7)
    seen = read(
        table(
            *POND,
            (opposite, (450, 30)),
            (beside, (1300, 100)),
            (dora, (20, 20)),
            (row("147m258p369s1234z"), (200, 680)),
        )
    )
    assert (write_tiles(seen.tiles), write_tiles(seen.dora), seen.ura) == ("147m258p369s1234z", "3s7m", ())
    assert seen.sure


def test_a_result_shows_the_winners_hand_above_the_players_own():
    winner, dora, ura = (scaled(row(text), 0.75) for text in ("123m456p789s1122z 2z", "xx4mxxxx", "xx9pxxxx"))
    seen = read(
        table((winner, (300, 100)), (dora, (450, 220)), (ura, (450, 420)), (row("147m258p369s1234z"), (200, 680)))
    )
    assert (str(seen.notated), write_tiles(seen.dora), write_tiles(seen.ura)) == (
        "123m 456p 789s 1122z +2z",
        "4m",
        "9p",
    )


@pytest.mark.parametrize("degrees", [8, -35, 45, 90, 180, 270])
def test_a_picture_may_be_turned_any_way(degrees):
    turned = alone("234m67p88s 5p   4'35s 77'7z").rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=FELT)
    assert str(read(turned).notated) == "234m 67p 88s (345s) (777z) +5p"


def test_a_small_hand_is_found_on_a_large_desktop():
    seen = read(table((scaled(row("123m406p789s1155z"), 0.6), (1500, 1000)), size=(2560, 1440)))
    assert write_tiles(seen.tiles) == "123m406p789s1155z"


@pytest.mark.parametrize("laid", ["123m456p789s115z", "123m456p789s115566z"])
def test_a_wrong_count_is_given_but_not_as_sure(laid):
    seen = read(alone(laid))
    assert (write_tiles(seen.tiles), seen.sure) == (laid, False)


def test_five_copies_are_doubtful():
    seen = read(alone("123m99999p789s11z"))
    assert (seen.doubtful, seen.sure) == ({3, 4, 5, 6, 7}, False)


def test_a_red_five_that_shows_twice_is_doubtful():
    seen = read(alone("123m400p789s1155z"))
    assert (seen.doubtful, seen.sure) == ({4, 5}, False)


def test_a_smudged_tile_is_doubtful():
    picture, face = alone("123m456p789s1155z"), (44 + 58, 48, 36 + 2 * 58, 86)
    picture.paste(picture.crop(face).filter(ImageFilter.GaussianBlur(14)), face)
    seen = read(picture)
    assert (seen.doubtful, seen.sure) == ({1}, False)


def test_two_hands_alike_leave_it_unsure():
    seen = read(table((row("123m456p789s1155z"), (100, 200)), (row("147m258p369s1234z"), (100, 400))))
    assert not seen.sure


def _spreadsheet():
    page, chance = Image.new("RGB", (900, 400), "white"), random.Random(1)
    pen = ImageDraw.Draw(page)
    for x in range(30, 860, 60):
        for y in range(20, 360, 30):
            pen.rectangle((x, y, x + 60, y + 30), outline="black")
            pen.text((x + 8, y + 6), str(chance.randrange(9000)), "black", font_size=16)
    return page


@pytest.mark.parametrize(
    "picture",
    [
        pytest.param(table(), id="bare felt"),
        pytest.param(table(*POND), id="a pond"),
        pytest.param(alone("xxxx5pxxxxxxxxx"), id="a wall"),
        pytest.param(alone("123m"), id="three tiles"),
        pytest.param(_spreadsheet(), id="a spreadsheet"),
        pytest.param(Image.new("RGB", (1, 1)), id="one pixel"),
        pytest.param(Image.new("RGB", (9000, 2)), id="a line"),
    ],
)
def test_no_hand_is_found_where_there_is_none(picture):
    with pytest.raises(PictureError, match="no_hand"):
        read(picture)


def test_threads_each_get_their_own_hand():
    chance = random.Random(2)
    hands = [tuple(sorted(chance.sample([*ALL_KINDS] * 4, 13))) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert [seen.concealed for seen in pool.map(read, [alone(write_tiles(hand)) for hand in hands])] == hands


def test_nothing_heavy_loads_before_the_first_picture():
    check = "import sys, bot.app; sys.exit(bool({'numpy', 'onnxruntime', 'pillow_heif'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_a_small_picture_of_large_tiles_is_read():
    close_up = table((row("345p777z"), (65, 15)), (row("11789m456s"), (15, 155)), size=(500, 260))
    assert str(read(close_up).notated) == "11789m 456s (345p) (777z)"
