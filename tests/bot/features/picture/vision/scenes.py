"""Pictures of tables, made from our own tiles."""

import re
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from bot.drawing import sheet
from bot.drawing.face import Face

_SPRITES = Image.open(BytesIO(files("bot.drawing").joinpath(sheet.SHEET_FILE).read_bytes())).convert("RGB")
FELT = _SPRITES.getpixel((0, 0))
TILE = 67  # the side of a square as large as a face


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


def _write(picture, middle, words, size, colour="white"):
    ImageDraw.Draw(picture).text(middle, words, colour, ImageFont.load_default(size), anchor="mm")


def in_play(hand, pond=(), *, dealer=0, mark="E", round_="East 1"):
    """A game laid out as Mahjong Soul's is. `dealer` is how many turns after the player the dealer sits."""
    picture = table((row(hand), (150, 690)), size=(1400, 800))
    draw, (x, y) = ImageDraw.Draw(picture), (round(179 + 6.05 * TILE), round(736 - 4.6 * TILE))
    draw.rectangle((x - 1.5 * TILE, y - 1.6 * TILE, x + 1.5 * TILE, y + 0.5 * TILE), "#30343c")
    corner = [(-1.2, 0.3), (1.2, 0.3), (1.1, -1.3), (-1.1, -1.3)][dealer]
    left, top = x + corner[0] * TILE, y + corner[1] * TILE
    draw.rectangle((left - 16, top - 13, left + 16, top + 13), "#b01020")
    if dealer:
        _write(picture, (x - 1.2 * TILE, y + 0.3 * TILE), mark, 22)
    _write(picture, (x, y - 0.68 * TILE), round_, 17, "#40e0f0")
    _write(picture, (x, y), "25000", 20, "#f0c040")
    for line, text in enumerate(pond):
        picture.paste(scaled(row(text), 0.6), (round(x - 1.65 * TILE), round(y + 0.55 * TILE) + 52 * line))
    return picture


def result_screen(hand, *lines):
    """Each line is its words, or a yaku's name and its han. The last is in large print."""
    picture = Image.new("RGB", (1200, 800), "#101828")
    picture.paste(row(hand), (150, 80))
    for place, line in enumerate(lines[:-1]):
        for x, words in zip((450, 750), [line] if isinstance(line, str) else line, strict=False):
            _write(picture, (x, 260 + 70 * place), words, 34)
    _write(picture, (600, 700), lines[-1], 70)
    return picture
