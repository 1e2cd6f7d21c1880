"""The art that scenes are made of, in one file."""

from dataclasses import dataclass
from pathlib import Path
from string import ascii_letters, digits

import numpy as np

from bot.features.picture.vision.faces import FACES
from tools.training.chance import Array

FACE_SIZE = (72, 96)
GLYPH_SIZE = 64
DARK, RED, GREEN, BLUE = range(4)  # the layers of a face's ink

TILE_CHARACTERS = "一二三四五伍六七八九萬万東东南西北白發発发中梅蘭菊竹春夏秋冬"
OTHER_CHARACTERS = "局本場家点飜符役満立直平和断么自摸宝牌里確認跳過吃碰杠理鳴切巡目親子供託ドラツモロンリーチのをあ"
CHARACTERS = TILE_CHARACTERS + OTHER_CHARACTERS + digits + ascii_letters


@dataclass(frozen=True)
class Pack:
    inks: Array  # set, face, y, x, layer; blank where a set lacks a face
    photos: Array  # photo, y, x, colour
    photo_inks: Array
    photo_faces: Array
    glyphs: Array  # font, character, y, x; blank where a font lacks a character
    birds: Array  # inks
    plants: Array  # inks
    stickers: Array  # sticker, y, x, colour and opacity

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **vars(self))

    @classmethod
    def load(cls, path: Path) -> "Pack":
        return cls(**np.load(path))

    def glyph(self, font: int, character: str) -> Array:
        """From this font, or the next that has it."""
        masks = self.glyphs[:, CHARACTERS.index(character)]
        return next(mask for step in range(len(masks)) if (mask := masks[(font + step) % len(masks)]).any())

    def photos_of(self, face: str) -> Array:
        return np.flatnonzero(self.photo_faces == FACES.index(face))
