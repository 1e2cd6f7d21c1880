"""One scene's tiles: their shape, their colours, and a picture of each face."""

import cv2
import numpy as np

from bot.features.picture.vision.faces import FACES
from tools.training.chance import Array, Chance
from tools.training.designs import Design, blank, rosette, stamp
from tools.training.pack import BLUE, DARK, FACE_SIZE, GREEN, RED, Pack

_BACKS = ((235, 150, 40), (240, 200, 50), (20, 130, 80), (30, 80, 180), (22, 22, 22), (22, 22, 22), (170, 40, 50))
_HONOUR_INDICES = {"1z": "E", "2z": "S", "3z": "W", "4z": "N", "5z": "P B Wh Wh", "6z": "F G", "7z": "C R"}
_Y, _X = np.mgrid[-1 : 1 : FACE_SIZE[1] * 1j, -1 : 1 : FACE_SIZE[0] * 1j].astype(np.float32)
_PIXELS = np.dstack(np.meshgrid(*map(np.arange, FACE_SIZE))).astype(np.float32)


def _spliced(ink: Array, other: Array, face: str, chance: Chance) -> Array:
    """One bird's top on another's legs, or one circle's heart in another's rim."""
    taken = chance.within(0.3) > _Y if face == "1s" else np.hypot(_X, _Y / 0.75) < chance.uniform(0.3, 0.6)
    spliced = np.where(taken[..., None], other, ink)
    return np.ascontiguousarray(spliced[:, :: chance.choice([1, -1])])


class TileSet:
    def __init__(self, pack: Pack, chance: Chance, printed: bool) -> None:
        self.pack, self.chance = pack, chance
        self.height = chance.uniform(1.24, 1.5)  # in widths, like every length on the table
        self.thickness = chance.uniform(0.55, 0.85)
        self.backing = chance.uniform(0.15, 0.5)  # the share of the thickness that has the back's colour
        self.rounding = chance.uniform(0.02, 0.16)
        self.black = not printed and chance.odds(0.04)
        self.one_ink = not self.black and chance.odds(0.4 if printed else 0.02)
        self.body = chance.near(
            (250, 250, 250), (225, 225, 222), (240, 232, 208), (208, 212, 200), (230, 210, 160), spread=4
        )
        self.back = chance.near(*_BACKS, spread=14) if chance.odds(0.7) else chance.colour(0, 230)
        self.seam = chance.uniform(0.05, 0.5) if chance.odds(0.3) else chance.uniform(0.5, 1)
        if self.black:
            self.body, self.seam = chance.near((28, 28, 30), (45, 45, 55), spread=5), chance.choice([0.2, 2.2])
        if printed:
            self.body, self.seam = chance.near((253, 253, 253), spread=2), chance.uniform(0, 0.45)
            self.back = chance.choice([self.back, np.full(3, chance.uniform(20, 210))])
        self._hatched = printed and chance.odds(0.25)
        self._palette = self._choose_palette()
        self._design = Design(pack, chance)
        self._sources = dict.fromkeys("mpszf", self._choose_source())
        if chance.odds(0.5):
            self._sources = {suit: self._choose_source() for suit in "mpszf"}
        self._photographed = not (printed or self.black or self.one_ink) and chance.odds(0.06)
        self._fill = np.array([chance.triangular(0.66, 0.98, 0.88), chance.triangular(0.72, 0.98, 0.9)])
        self._weight = chance.choice([1, 0.7, chance.scale(0.4, 1.6)])
        self._spread = chance.choice([0, 0, chance.uniform(-0.4, 1)])
        self._index = chance.choice([0.1, 0.9, 0.9]) if chance.odds(0.2) else None
        self._index_ink = chance.choice([RED, RED, DARK, BLUE]), chance.randint(9, len(pack.glyphs) - 1)
        self._relief = 0 if printed else chance.choice([0, chance.uniform(0, 0.35)])
        self._light = cv2.merge([np.ones_like(_X) if printed else self._choose_light()] * 3)
        self._pictures: dict[str, Array] = {}

    def picture(self, face: str) -> Array:
        if face not in self._pictures:
            picture = self._back() if face == "back" else self._front(face)
            self._pictures[face] = cv2.multiply(picture, self._light, dtype=cv2.CV_8U)
        return self._pictures[face]

    def _choose_source(self) -> int | str:
        drawn_set = self.chance.randrange(len(self.pack.inks) - self.chance.odds(0.6))  # our own comes last, and least
        sources: list[int | str] = [drawn_set, "design", "photo"]
        return self.chance.choices(sources, [50, 36, 14])[0]

    def _choose_palette(self) -> Array:
        near = self.chance.near
        dark = near((15, 15, 15), (15, 15, 15), (25, 30, 70), (50, 50, 55), (25, 50, 140), spread=7)
        red = near((200, 30, 30), (150, 25, 25), (225, 60, 50), (125, 30, 35), (215, 40, 80), spread=10)
        green = near((20, 120, 50), (15, 70, 40), (45, 150, 95), (20, 35, 25), (20, 95, 95), spread=9)
        blue = near((30, 50, 150), (25, 30, 70), (20, 20, 25), (40, 90, 190), spread=9)
        if self.black:
            dark = near((240, 240, 240), (235, 190, 70), (190, 215, 240))
            return np.array([dark, near((235, 60, 60)), near((70, 200, 110), (235, 235, 235)), dark])
        if self.one_ink:
            return np.array([dark, self.chance.choice([dark, np.full(3, self.chance.uniform(40, 140))]), dark, dark])
        if self.chance.odds(0.08):
            return np.array([dark, near((230, 50, 170), (200, 30, 30), (230, 100, 30)), dark, dark])
        return np.array([dark, red, green, blue])

    def _choose_light(self) -> Array:
        chance = self.chance
        rim = np.maximum(abs(_X), abs(_Y)) ** chance.uniform(4, 16)
        return 1 + chance.within(0.08) * _Y + chance.within(0.04) * _X + chance.uniform(-0.25, 0.08) * rim

    def _ink(self, face: str) -> Array:
        chance, pack, source = self.chance, self.pack, self._sources[face[1]]
        if face == "5z" and chance.odds(0.1 if self.black else 0.65):
            return blank()
        if face == "1s" and source == "design" and chance.odds(0.6):
            source = chance.randrange(len(pack.inks))
        if isinstance(source, int) and (ink := pack.inks[source, FACES.index(face)]).any() and face[0] != "0":
            return ink.copy()
        if face[0] == "0":
            return self._red_five(face)
        if source == "photo" or (face[1] == "f" and chance.odds(0.5)):
            return pack.photo_inks[chance.choice(pack.photos_of(face))].copy()
        return self._design.draw(face)

    def _red_five(self, face: str) -> Array:
        ink = blank()
        ink[..., RED] = self._ink(f"5{face[1]}").sum(axis=2).clip(0, 255)
        if self.chance.odds(0.4):
            place = self.chance.choice([(0.1, 0.5), (0.5, 0.12), (0.5, 0.2), (0.9, 0.4), (0.1, 0.1)])
            stamp(ink, rosette(self.chance, 1), RED, place, (0.14, 0.1))
        return ink

    def _varied(self, ink: Array, face: str) -> Array:
        """The ink moved, bent and made bolder or finer, as another maker would cut it."""
        chance = self.chance
        if face[1] in "ps" and face[0] not in "05" and chance.odds(0.2):  # makers colour the pips as they like
            order = chance.choice([[1, 0, 2, 3], [0, 2, 1, 3], [2, 1, 0, 3], [3, 1, 2, 0]])
            ink = np.ascontiguousarray(ink[..., order])
        if face == "6z" and chance.odds(0.15):
            ink = np.ascontiguousarray(ink[..., [GREEN, RED, DARK, BLUE]])
        middle = np.array(FACE_SIZE) / 2
        fill = self._fill * (0.92 if self._index else 1)
        bend = chance.uniform(0, 3.2 if face[1] in "mzf" or face == "1s" else 1.1)
        wobble = (chance.arrays.normal(0, bend, (5, 4, 2)) + chance.arrays.normal(0, 1, 2)).astype(np.float32)
        places = cv2.transform(_PIXELS, np.column_stack([np.diag(1 / fill), middle - middle / fill]))
        places += cv2.resize(wobble, FACE_SIZE, interpolation=cv2.INTER_CUBIC)
        ink = cv2.remap(ink, places, None, cv2.INTER_LINEAR)
        if face in ("1s", "1p") and chance.odds(0.4):  # the two faces on which makers differ most
            other = self.pack.inks[chance.randrange(len(self.pack.inks)), FACES.index(face)]
            ink = _spliced(ink, cv2.remap(other, places, None, cv2.INTER_LINEAR), face, chance)
        if self._spread:
            changed = (cv2.dilate if self._spread > 0 else cv2.erode)(ink, np.ones((3, 3), np.uint8))
            ink = cv2.addWeighted(ink, 1 - abs(self._spread), changed, abs(self._spread), 0)
        if self._index and face[1] != "f":
            self._add_index(ink, face, self._index)
        return ink

    def _add_index(self, ink: Array, face: str, side: float) -> None:
        label = self.chance.choice(_HONOUR_INDICES[face].split()) if face[1] == "z" else face[0].replace("0", "5")
        layer, font = self._index_ink
        glyphs = np.hstack([self.pack.glyph(font, letter) for letter in label])
        layer = DARK if face[0] == "0" and self.chance.odds(0.5) else layer
        size = self.chance.uniform(0.15, 0.21)
        stamp(ink, glyphs, layer, (side, 0.11), (size * (0.8 + 0.55 * len(label)), size))

    def _front(self, face: str) -> Array:
        if self._photographed and face[0] != "0":
            photo = self.pack.photos[self.chance.choice(self.pack.photos_of(face))].astype(np.float32)
            photo *= self.body / np.percentile(photo[::3, ::3], 85, axis=(0, 1))
            return cv2.resize(cv2.copyMakeBorder(photo, 4, 4, 4, 4, cv2.BORDER_REPLICATE), FACE_SIZE)
        curve = (np.arange(256, dtype=np.float32) / 255) ** self._weight
        ink = cv2.LUT(self._varied(self._ink(face), face), curve)
        cover = cv2.transform(ink, np.ones((1, 4)))
        ink /= cv2.merge([np.maximum(cover, 1)] * 4)
        picture = cv2.transform(ink, np.column_stack([*(self._palette - self.body), self.body]))
        if self._relief:
            picture += cv2.merge([(np.roll(cover, (1, 1), (0, 1)) - cover) * 255 * self._relief] * 3)
        return picture

    def _back(self) -> Array:
        chance = self.chance
        picture = np.full((*_X.shape, 3), self.back, np.float32)
        if self._hatched:
            return self.body + (self._palette[DARK] - self.body) * (
                np.sin(_X * chance.uniform(15, 60))[..., None] > 0.4
            )
        if chance.odds(0.5) or self.black:
            return picture
        sticker = chance.choice(self.pack.stickers)
        motif = chance.choice([sticker[..., 3], sticker[..., 1] * (sticker[..., 3] > 128), rosette(chance, 6)])
        ink = blank()
        size = chance.uniform(0.5, 0.95)
        if chance.odds(0.2):
            motif, size = np.tile(motif, (4, 3)), 1.3
        stamp(ink, motif, DARK, (0.5, 0.5), (size, size * chance.uniform(0.75, 1)))
        if chance.odds(0.3):
            cv2.rectangle(ink, (5, 5), (FACE_SIZE[0] - 6, FACE_SIZE[1] - 6), (255, 0, 0, 0), chance.randint(1, 3))
        pattern = chance.colour(60, 255) if chance.odds(0.7) else cv2.resize(sticker[..., :3], FACE_SIZE)
        return picture + (pattern - picture) * (ink[..., :1] / 255)
