"""Turns the tile art and the fonts into a pack: `python -m tools.training.gather ART FONTS PACK`."""

import argparse
import csv
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.drawing import sheet
from bot.drawing.face import Face
from bot.features.picture.vision.faces import BONUS_FACES, FACES, PLAYING_FACES
from tools.training.chance import Array
from tools.training.pack import CHARACTERS, FACE_SIZE, GLYPH_SIZE, Pack

FONTS = (
    *("AoyagiKouzanT.ttf", "aoyagi-soseki.ttf", "kouzan-mouhitsu.ttf", "kouzan-mouhitsu-gyosho.ttf"),
    *("MaShanZheng_400Regular.ttf", "ZhiMangXing_400Regular.ttf", "YujiSyuku_400Regular.ttf", "YujiMai_400Regular.ttf"),
    *("TW-Kai-98_1.ttf", "LXGWWenKai-Bold.ttf", "KleeOne-SemiBold.ttf", "ReggaeOne-Regular.ttf"),
    *("RocknRollOne-Regular.ttf", "YuseiMagic-Regular.ttf", "DotGothic16-Regular.ttf"),
    *("NotoSerifCJK-Bold.ttc", "NotoSansCJK-Bold.ttc", "NotoSansCJK-Regular.ttc"),
)
TILE_FONTS = ("NotoSansSymbols2-Regular.ttf", "Symbola_hint.ttf")
EMOJI_FONT, EMOJI_SIZE = "NotoColorEmoji.ttf", 109  # the only size it has
BIRDS, PLANTS = "🦚🦜🐓🦃🦅🦉🐦🦆🕊🦩🦢🦤", "🌸🌹🌺🌻🌼🌷🌱🌿🌾🍀🍁🎋🎍💐🪴🪷🌴🥀"
STICKERS = [chr(point) for point in (*range(0x1F330, 0x1F3F0), *range(0x1F400, 0x1F4F0), *range(0x1F600, 0x1F610))]

_SHOWN = (*PLAYING_FACES, *BONUS_FACES)
_RANKS = range(1, 10)
_WINDS = ("east", "south", "west", "north")
_BONUS = ("plum", "orchid", "chrysanthemum", "bamboo", "spring", "summer", "autumn", "winter")

# Each source's names for the faces, in the order of FACES.
_SHORT = (*PLAYING_FACES, "mei", "lan", "ju", "zu", "chun", "xia", "qiu", "dong")
_TEMPAI = (*PLAYING_FACES, *_BONUS)
_JAPANESE = (
    *(f"{suit}{rank}" for suit in ("Man", "Pin", "Sou") for rank in _RANKS),
    *("Ton", "Nan", "Shaa", "Pei", "Haku", "Hatsu", "Chun", "Man5-Dora", "Pin5-Dora", "Sou5-Dora"),
)
_SAMOHEEN = (
    *(f"??-{suit}-{rank}" for suit in ("characters", "circles", "bamboos") for rank in _RANKS),
    *(f"??-{name}-*" for name in (*_WINDS, "white", "green", "red")),
    *(f"??-{name}" for name in ("0m", "0p", "0s", *_BONUS)),
)
_CAMERASH = (
    *(f"{suit}-{rank}" for suit in ("characters", "dots", "bamboo") for rank in _RANKS),
    *(f"honors-{name}" for name in (*_WINDS, "white", "green", "red")),
    *(f"bonus-{name}" for name in ("0m", "0p", "0s", *_BONUS)),
)
_UNICODE = (  # from U+1F000
    *(f"{rank}z" for rank in "1234765"),
    *(f"{rank}{suit}" for suit in "msp" for rank in _RANKS),
    *(f"{number}f" for number in "12435678"),
)
# A folder, its names, and the shares of a picture's width and of its top that are the tile's own edge.
SETS = (
    ("fluffystuff/regular", _JAPANESE, 0, 0),
    ("martin-persson", _JAPANESE, 0.06, 0.17),
    ("lietxia/transparent", _SHORT, 0, 0),
    ("lietxia/flat-2", _SHORT, 0.05, 0.04),
    ("tempai/set-1", _TEMPAI, 0.07, 0.05),
    ("tempai/set-2", _TEMPAI, 0.05, 0.04),
    ("samoheen", _SAMOHEEN, 0, 0),
)


def separate_inks(picture: Array) -> Array:
    """How much dark, red, green and blue ink lies on each pixel of a pale face."""
    body = cv2.blur(cv2.dilate(picture, np.ones((33, 33), np.uint8)), (15, 15)).astype(np.float32)
    passed = np.minimum(picture / np.maximum(body, 1), 1)
    depth = 1 - passed.min(axis=2)
    cover = np.clip((depth - 0.14) / max(np.percentile(depth, 97) - 0.14, 0.35), 0, 1)
    ordered = np.sort(passed, axis=2)
    colourful = np.clip((ordered[..., 2] - ordered[..., 1]) / (depth + 0.05) * 6 - 0.4, 0, 1)
    hues = np.eye(3)[passed.argmax(axis=2)] * colourful[..., None]
    return (np.dstack([1 - colourful, hues]) * cover[..., None] * 255).astype(np.uint8)


def _flattened(picture: Image.Image, side: float = 0, top: float = 0) -> Array:
    white = Image.new("RGBA", picture.size, "white")
    width, height = picture.size
    box = (side * width, top * height, (1 - side) * width, height - side * width)
    flat = Image.alpha_composite(white, picture.convert("RGBA")).convert("RGB")
    return np.asarray(flat.resize((2 * FACE_SIZE[0], 2 * FACE_SIZE[1]), box=box))


def _inks(pictures: dict[str, Array]) -> Array:
    """One set's faces, cut to the box that its ink fills."""
    layers = {face: separate_inks(picture) for face, picture in pictures.items()}
    inked = np.sum([ink.max(axis=2) > 128 for ink in layers.values()], axis=0) > 0
    x, y, width, height = cv2.boundingRect(inked.astype(np.uint8))
    inks = np.zeros((len(_SHOWN), *FACE_SIZE[::-1], 4), np.uint8)
    for face, ink in layers.items():
        inks[FACES.index(face)] = _fitted(ink[y : y + height, x : x + width])
    return inks


def _fitted(picture: Array) -> Array:
    return cv2.resize(picture, FACE_SIZE, interpolation=cv2.INTER_AREA)


def _drawn_set(folder: Path, names: tuple[str, ...], side: float, top: float) -> Array:
    files = {face: file for face, name in zip(FACES, names, strict=False) for file in folder.glob(f"{name}.png")}
    return _inks({face: _flattened(Image.open(file), side, top) for face, file in files.items()})


def _typeset_set(file: Path) -> Array:
    font, pictures = ImageFont.truetype(file, 256), {}
    for point, face in enumerate(_UNICODE, 0x1F000):
        page = Image.new("RGBA", (400, 400))
        ImageDraw.Draw(page).text((20, 20), chr(point), "black", font)
        pictures[face] = _flattened(page.crop(page.getbbox()), 0.06, 0.045)
    return _inks(pictures)


def _own_set() -> Array:
    sprites = Image.open(Path(sheet.__file__).with_name(sheet.SHEET_FILE))
    pictures = {}
    for face in _SHOWN:
        x, y = sheet.SPRITE_ORIGINS[Face(face)]
        box = (x, y + sheet.GLOW, x + sheet.TILE_WIDTH, y + sheet.GLOW + sheet.TILE_HEIGHT)
        pictures[face] = _flattened(sprites.crop(box), 0.06, 0.05)
    return _inks(pictures)


def _written(font: ImageFont.FreeTypeFont, character: str) -> Array:
    """The character in the middle of a square that it just fits."""
    page = Image.new("RGBA", (256, 256))
    ImageDraw.Draw(page).text((48, 32), character, font=font, embedded_color=True)
    mark = page.crop(page.getbbox())
    square = Image.new("RGBA", (max(mark.size),) * 2)
    square.paste(mark, ((square.width - mark.width) // 2, (square.height - mark.height) // 2))
    return np.asarray(square.resize((GLYPH_SIZE, GLYPH_SIZE)))


def _glyphs(file: Path) -> Array:
    font = ImageFont.truetype(file, 128)
    missing = _written(font, "\U0010fffd")[..., 3]
    masks = (_written(font, character)[..., 3] for character in CHARACTERS)
    return np.array([mask * (not np.array_equal(mask, missing)) for mask in masks], np.uint8)


def _engraved(sticker: Array) -> Array:
    """An emoji as ink, hatched along its own edges so that it looks carved."""
    flat = _flattened(Image.fromarray(sticker))
    edges = cv2.dilate(cv2.Canny(flat, 30, 70), np.ones((3, 3), np.uint8))
    return _fitted(separate_inks(np.where(edges[..., None], flat // 2, flat // 2 + 127).astype(np.uint8)))


def gather(art: Path, fonts: Path) -> Pack:
    with (art / "camerash/data.csv").open() as table:
        rows = list(csv.DictReader(table))
    photos = [_flattened(Image.open(art / "camerash" / row["image-name"]), 0.06, 0.045) for row in rows]
    emoji = ImageFont.truetype(next(fonts.rglob(EMOJI_FONT)), EMOJI_SIZE)
    drawn = [_drawn_set(art / folder, names, side, top) for folder, names, side, top in SETS]
    typeset = [_typeset_set(next(fonts.rglob(name))) for name in TILE_FONTS]
    return Pack(
        inks=np.array([*drawn, *typeset, _own_set()]),
        photos=np.array([_fitted(photo) for photo in photos]),
        photo_inks=np.array([_fitted(separate_inks(photo)) for photo in photos]),
        photo_faces=np.array([_CAMERASH.index(row["label-name"]) for row in rows]),
        glyphs=np.array([_glyphs(next(fonts.rglob(name))) for name in FONTS]),
        birds=np.array([_engraved(_written(emoji, bird)) for bird in BIRDS]),
        plants=np.array([_engraved(_written(emoji, plant)) for plant in PLANTS]),
        stickers=np.array([_written(emoji, sticker) for sticker in STICKERS]),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("art", "fonts", "pack"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    gather(arguments.art, arguments.fonts).save(arguments.pack)
