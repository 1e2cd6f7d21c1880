"""Pictures of tables, made from our own tiles."""

import re
from importlib.resources import files
from io import BytesIO

from PIL import Image

from bot.drawing import sheet
from bot.drawing.face import Face

_SPRITES = Image.open(BytesIO(files("bot.drawing").joinpath(sheet.SHEET_FILE).read_bytes())).convert("RGB")
FELT = _SPRITES.getpixel((0, 0))


def sprite(face):
    x, y = sheet.SPRITE_ORIGINS[face]
    return _SPRITES.crop((x, y, x + sheet.sprite_width(face), y + sheet.SPRITE_HEIGHT))


def row(text):
    """`12m 3'45p x66zx`: a space is a gap, an apostrophe lays a tile on its side, and x is a back."""
    strip, x = Image.new("RGB", (3000, sheet.SPRITE_HEIGHT), FELT), 0
    for token in re.findall(r"[\d']+[mpszf]|x| ", text):
        faces = [Face(rank + token[-1], bool(turned)) for rank, turned in re.findall(r"(\d)('?)", token)]
        for face in [Face("back")] if token == "x" else faces:
            strip.paste(sprite(face), (x, 0))
            x += sheet.sprite_width(face)
        x += 26 * (token == " ")
    return strip.crop((0, 0, x, strip.height))


def scaled(picture, scale):
    return picture.resize((round(picture.width * scale), round(picture.height * scale)))


def table(*placed, size=(1400, 800)):
    """Each of `placed` is a picture and its top left corner."""
    felt = Image.new("RGB", size, FELT)
    for picture, corner in placed:
        felt.paste(picture, corner)
    return felt


def alone(text):
    strip = row(text)
    return table((strip, (40, 40)), size=(strip.width + 80, strip.height + 80))


def saved(picture, file_format="PNG", **options):
    file = BytesIO()
    picture.save(file, file_format, **options)
    return file.getvalue()
