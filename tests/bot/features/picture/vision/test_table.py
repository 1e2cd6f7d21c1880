"""What lies around the hand in an online game, on scenes drawn from our own tiles."""

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from bot.features.picture.vision import Table, read_picture
from scoring.claims import PointsClaim
from scoring.notation import parse_tiles
from tests.bot.features.picture.vision.scenes import alone, in_play, result_screen, saved, scaled

READY, COMPLETE = "12399m456p23789s", "12399m456p23789s 4s"


def read(picture):
    return read_picture(saved(picture, compress_level=1))


@pytest.mark.parametrize("scale", [1, 0.6])
def test_the_discards_the_winds_and_a_riichi_are_read(scale):
    picture = in_play(READY, ["19p27z8m1s", "9'p3z"], dealer=2, mark="W", round_="South 2")
    assert read(scaled(picture, scale)).table == Table(parse_tiles("19p27z8m1s9p3z"), "west", "south", True)


def test_an_empty_pond_is_read_as_empty():
    assert read(in_play(READY)).table == Table((), "east", "east", False)


@pytest.mark.parametrize("banner", [(300, 460, 900, 640), (540, 460, 900, 540), (300, 532, 900, 600)])
def test_a_pond_that_may_be_covered_is_not_read(banner):
    picture = in_play(READY, ["19p27z8m1s", "9p3z"])
    ImageDraw.Draw(picture).rectangle(banner, "#e06020")
    assert read(picture).table == Table(None, "east", "east", None)


def test_a_seat_is_not_read_if_its_mark_and_the_dealers_corner_disagree():
    assert read(in_play(READY, dealer=1, mark="E")).table.seat is None


def test_tiles_by_themselves_have_no_table_and_no_result():
    seen = read(alone(COMPLETE))
    assert (seen.table, seen.result_screen) == (None, None)


def test_a_result_screen_gives_its_points_and_what_the_tiles_do_not_show():
    lines = ("Riichi", "1 Han"), ("Ippatsu", "1 Han"), ("Pinfu", "1 Han"), ("Ura Dora", "2 Han"), "30 Fu"
    screen = read(result_screen(COMPLETE, *lines, "8000 PTS")).result_screen
    assert (screen.points, screen.fu, screen.ura) == (PointsClaim((8000,)), 30, 2)
    assert screen.yaku == {"riichi", "ippatsu"}


@pytest.mark.parametrize(("printed", "total"), [("1300-2600 PTS", 5200), ("2600 ALL", 7800)])
def test_a_tsumos_payments_add_up_to_its_total(printed, total):
    screen = read(result_screen(COMPLETE, printed)).result_screen
    assert (screen.total, screen.tsumo) == (total, True)


def test_green_circles_tell_a_chinese_set_only_in_a_photo():
    drawing = alone(COMPLETE)
    shadow = Image.linear_gradient("L").rotate(90).resize(drawing.size).point(lambda level: 255 - level // 6)
    assert read(ImageChops.multiply(drawing, shadow.convert("RGB"))).tile_set == "chinese"
    assert read(drawing).tile_set is None


def test_black_bars_around_a_game_change_nothing():
    picture = ImageOps.expand(in_play(READY, ["19p27z"], dealer=2, mark="W"), (1300, 0))
    assert read(picture).table == Table(parse_tiles("19p27z"), "west", "east", False)


def test_the_winners_row_is_found_above_the_players_own_in_a_window():
    desktop = Image.linear_gradient("L").resize((1500, 1500)).convert("RGB")
    desktop.paste(scaled(result_screen(COMPLETE, "30 Fu", "8000 PTS"), 0.75), (200, 50))
    desktop.paste(alone(COMPLETE), (100, 720))
    assert read(desktop).result_screen.total == 8000


def test_points_in_print_that_is_too_small_to_trust_are_not_read():
    screen = read(scaled(result_screen(COMPLETE, "8000 PTS"), 0.18)).result_screen
    assert screen.points is None
