import sys
from io import BytesIO
from pathlib import Path

import psutil
import pytest
from PIL import ExifTags, Image, ImageChops, ImageStat

from bot.features.picture.vision import MAX_BYTES, PictureError, processes, read_picture
from scoring.tiles import write_tiles
from tests.bot.features.picture.vision.scenes import FELT, alone, saved, scaled

HAND = "123m456p789s1155z"
PICTURE = scaled(alone(HAND), 0.6)
# PICTURE, stored on its side with a rotation tag.
HEIC = Path(__file__).with_name("hand.heic").read_bytes()
FILES = {name: saved(PICTURE, name) for name in ("PNG", "JPEG", "WEBP", "GIF", "AVIF")} | {"HEIC": HEIC}


def decode(data):
    return Image.open(BytesIO(processes.decode(data)))


def assert_alike(decoded, expected):
    assert decoded.size == expected.size
    assert max(ImageStat.Stat(ImageChops.difference(decoded, expected.convert("RGB"))).mean) < 8


def code_for(data):
    with pytest.raises(PictureError) as refusal:
        read_picture(data)
    return refusal.value.code


@pytest.mark.parametrize("name", FILES)
def test_each_format_is_read(name):
    assert decode(FILES[name]).size == PICTURE.size
    assert write_tiles(read_picture(FILES[name]).tiles) == HAND


@pytest.mark.parametrize("name", ["JPEG", "PNG", "WEBP", "AVIF"])
@pytest.mark.parametrize(
    ("tag", "stored"),
    [(2, Image.Transpose.FLIP_LEFT_RIGHT), (3, Image.Transpose.ROTATE_180), (6, Image.Transpose.ROTATE_90)],
)
def test_the_rotation_tag_is_followed(name, tag, stored):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = tag
    assert_alike(decode(saved(PICTURE.transpose(stored), name, exif=exif, quality=95)), PICTURE)


@pytest.mark.parametrize(("mode", "name"), [("CMYK", "JPEG"), ("L", "JPEG"), ("P", "PNG"), ("LA", "PNG"), ("1", "PNG")])
def test_any_colour_mode_is_taken(mode, name):
    picture = PICTURE.convert(mode)
    assert_alike(decode(saved(picture, name, quality=95)), picture)


def test_sixteen_bit_grey_is_scaled():
    grey = PICTURE.convert("L")
    assert_alike(decode(saved(grey.convert("I").point(lambda level: level * 257).convert("I;16"))), grey)


def test_what_is_transparent_is_not_seen():
    picture = alone(HAND).convert("RGBA")
    picture.putalpha(
        ImageChops.difference(alone(HAND), Image.new("RGB", picture.size, FELT))
        .convert("L")
        .point(lambda v: 255 * (v > 0))
    )
    hidden = alone("11223344556677p").convert("RGBA")
    hidden.putalpha(0)
    both = Image.new("RGBA", (hidden.width, 2 * hidden.height))
    both.paste(picture)
    both.paste(hidden, (0, picture.height))
    assert write_tiles(read_picture(saved(both)).tiles) == HAND


def test_an_animation_is_read_at_its_first_frame():
    data = saved(PICTURE, "GIF", save_all=True, append_images=[Image.new("RGB", PICTURE.size)])
    assert_alike(decode(data), PICTURE)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("share", [0.01, 0.5, 0.9])
def test_a_file_cut_off_is_refused(name, share):
    assert code_for(FILES[name][: int(len(FILES[name]) * share)]) == "unreadable"


@pytest.mark.parametrize(
    "data", [b"", b"<html>Not found</html>", saved(PICTURE, "TIFF")], ids=["empty", "text", "TIFF"]
)
def test_what_is_no_such_picture_is_refused(data):
    assert code_for(data) == "unreadable"


def test_too_many_bytes_are_refused():
    assert code_for(FILES["PNG"].ljust(MAX_BYTES + 1, b"\0")) == "too_many_bytes"


def test_a_long_picture_is_shrunk_so_that_turning_it_stays_cheap():
    assert decode(saved(Image.new("L", (16_000, 400)))).size == (4000, 100)


@pytest.mark.parametrize(("name", "size"), [("PNG", (5000, 4000)), ("WEBP", (4200, 3000))])
def test_the_reader_makes_room_for_a_large_file_and_comes_back(name, size):
    read_picture(FILES["PNG"])
    [reader] = [child for child in psutil.Process().children() if child.cmdline()[-1].endswith(".reader")]
    decode(FILES["JPEG"])
    assert reader.is_running()
    decode(saved(Image.new("L", size), name, method=0))
    assert not reader.is_running()
    assert write_tiles(read_picture(FILES["PNG"]).concealed) == HAND


def test_without_the_libraries_no_picture_is_read(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert code_for(FILES["PNG"]) == "not_installed"
