"""New designs for tile faces, drawn from geometry and fonts, as layers of ink."""

import math
from functools import cached_property

import cv2
import numpy as np

from bot.features.picture.vision.faces import FACES
from tools.training.chance import Array, Chance
from tools.training.pack import BLUE, DARK, FACE_SIZE, GREEN, RED, Pack

WIDTH, HEIGHT = FACE_SIZE
Point = tuple[float, float]

# Which pips, counted along the rows, are usually red.
_RED_DOTS = {3: {1}, 5: {2}, 6: {2, 3, 4, 5}, 7: {3, 4, 5, 6}, 9: {3, 4, 5}}
_RED_STICKS = {5: {2}, 7: {0}, 9: {1, 4, 7}}


def blank() -> Array:
    return np.zeros((HEIGHT, WIDTH, 4), np.uint8)


def stamp(ink: Array, mask: Array, layer: int | slice, centre: Point, size: Point) -> None:
    """Adds a mask to a layer. The centre and the size are shares of the face."""
    width, height = (min(max(round(share * whole), 1), whole) for share, whole in zip(size, FACE_SIZE, strict=True))
    x = min(max(round(centre[0] * WIDTH - width / 2), 0), WIDTH - width)
    y = min(max(round(centre[1] * HEIGHT - height / 2), 0), HEIGHT - height)
    under = ink[y : y + height, x : x + width, layer]
    np.maximum(under, cv2.resize(mask, (width, height), interpolation=cv2.INTER_AREA), out=under)


def rosette(chance: Chance, bands: int) -> Array:
    """A disc of rings, petals and spokes."""
    mask = np.zeros((96, 96), np.uint8)
    radius, inked = 47.0, True
    for _ in range(bands):
        cv2.circle(mask, (48, 48), round(radius), 255 * inked, -1)
        band = chance.uniform(0.5, 1.4) * 44 / bands
        if band > 8 and chance.odds(0.45):
            petals, spokes = chance.choice([4, 5, 6, 8, 12, 16] if radius < 35 else [8, 12, 16, 20]), chance.odds(0.4)
            for petal in range(petals):
                way = np.array([math.sin(math.tau * petal / petals), -math.cos(math.tau * petal / petals)])
                inner, middle, outer = ((48 + way * (radius - band * part)).astype(int) for part in (1, 0.55, 0.3))
                if spokes:
                    cv2.line(mask, inner, outer, 255 * (not inked), 3)
                else:
                    cv2.circle(mask, middle, round(band * 0.3), 255 * (not inked), -1)
        radius -= band if inked else band * chance.uniform(0.35, 1)
        inked = not inked
        if radius < 3:
            break
    return mask


def _stick(chance: Chance) -> Array:
    mask = np.zeros((96, 32), np.uint8)
    half = chance.randint(5, 13)
    cv2.rectangle(mask, (16 - half, 4), (16 + half, 91), 255, -1)
    knots = chance.choice([(7, 48, 88), (7, 48, 88), (7, 88), (7, 34, 61, 88), ()])
    bulge = chance.randint(4, 10)
    for y in knots:
        cv2.ellipse(mask, (16, y), (15, bulge), 0, 0, 360, 255, -1)
    if chance.odds(0.7):
        cv2.line(mask, (16, 12), (16, 84), 0, chance.randint(2, max(half, 3)))
    if chance.odds(0.6):
        fill = chance.choice([0, 255])
        for y in knots:
            cv2.line(mask, (7, y), (25, y), fill, 3)
    return mask


def _grid(columns: int, heights: tuple[float, ...], spread: float) -> list[Point]:
    return [(0.5 + spread * (column - (columns - 1) / 2), y) for y in heights for column in range(columns)]


class Design:
    """One maker's way of drawing every face."""

    def __init__(self, pack: Pack, chance: Chance) -> None:
        self.pack, self.chance = pack, chance
        self.font = min(chance.randrange(len(pack.glyphs)), chance.randrange(len(pack.glyphs) + 8))  # brushes first
        self.plump = chance.uniform(0.85, 1.05)
        self.chinese = chance.odds(0.3)

    @cached_property
    def dot(self) -> Array:
        if self.chance.odds(0.4):
            return self._borrowed_pip("2p")
        return rosette(self.chance, self.chance.choice([1, 2, 3, 3, 4, 4, 5]))

    @cached_property
    def stick(self) -> Array:
        return self._borrowed_pip("2s") if self.chance.odds(0.4) else _stick(self.chance)

    def _borrowed_pip(self, two: str) -> Array:
        """The upper one of a drawn set's two."""
        mask = self.chance.choice(self.pack.inks)[FACES.index(two), : HEIGHT // 2, WIDTH // 6 :].sum(axis=2)
        x, y, width, height = cv2.boundingRect((mask > 100).astype(np.uint8))
        return mask[y : y + height, x : x + width].clip(0, 255).astype(np.uint8)

    def draw(self, face: str) -> Array:
        ink = blank()
        painters = {"m": self._characters, "p": self._dots, "s": self._bamboo, "z": self._honour, "f": self._bonus}
        painters[face[1]](ink, int(face[0]))
        return ink

    def _write(self, ink: Array, character: str, layer: int, centre: Point, size: Point) -> None:
        mask = self.pack.glyph(self.font, character)
        if (weight := self.chance.choice([1, 1, 2, 3, 4])) > 1:
            mask = cv2.dilate(mask, np.ones((weight, weight), np.uint8))
        stamp(ink, mask, layer, centre, size)

    def _characters(self, ink: Array, rank: int) -> None:
        chance = self.chance
        numeral = "伍" if rank == 5 and chance.odds(0.7) else "一二三四五六七八九"[rank - 1]
        split = chance.uniform(0.38, 0.5)
        self._write(ink, numeral, DARK, (0.5, split / 2), (chance.uniform(0.65, 1), split * chance.uniform(0.9, 1.2)))
        myriad = "万" if chance.odds(0.08) else "萬"
        self._write(ink, myriad, RED, (0.5, (1 + split) / 2), (chance.uniform(0.7, 1), 1 - split))

    def _dots(self, ink: Array, rank: int) -> None:
        chance = self.chance
        if rank == 1:
            size = chance.uniform(0.85, 1)
            stamp(
                ink,
                rosette(chance, chance.randint(3, 8)),
                chance.choice([DARK, GREEN]),
                (0.5, 0.5),
                (size, size * 0.75),
            )
            size *= chance.uniform(0.25, 0.55)
            cv2.circle(ink, (WIDTH // 2, HEIGHT // 2), round(size * WIDTH / 2), (0, 0, 0, 0), -1)
            stamp(ink, rosette(chance, 3), chance.choice([RED, RED, RED, DARK]), (0.5, 0.5), (size, size * 0.75))
            return
        top, spread = chance.uniform(0.16, 0.25), chance.uniform(0.42, 0.56)
        low, slope = chance.uniform(0.56, 0.62), chance.uniform(0.07, 0.12)
        lean = 1 if chance.odds(0.85) else -1
        places, size = {
            2: (_grid(1, (top + 0.04, 0.96 - top), 0), chance.uniform(0.48, 0.62)),
            3: ([(0.5 + step * 0.28 * lean, 0.5 + step * (0.52 - top)) for step in (-1, 0, 1)], 0.44),
            4: (_grid(2, (top + 0.02, 0.98 - top), spread + 0.03), 0.45),
            5: ([*_grid(2, (0.17,), 0.58), (0.5, 0.5), *_grid(2, (0.83,), 0.58)], 0.42),
            6: (_grid(2, (0.15, low - chance.choice([0, 0, 0.08]), 0.86), spread), 0.38),
            7: ([(0.5 + step * 0.33 * lean, 0.13 + slope * (step + 1)) for step in (-1, 0, 1)], 0.33),
            8: (_grid(2, (0.12, 0.373, 0.627, 0.88), spread - 0.05), 0.33),
            9: (_grid(3, (top - 0.04, 0.5, 1.04 - top), 0.335), 0.32),
        }[rank]
        if rank == 7:
            places += _grid(2, (low + 0.03, 0.88), spread - 0.05)
        size *= self.plump
        for index, place in enumerate(places):
            plain = chance.choice([GREEN, BLUE]) if self.chinese else DARK
            stamp(ink, self.dot, RED if index in _RED_DOTS.get(rank, ()) else plain, place, (size, size * 0.75))

    def _bamboo(self, ink: Array, rank: int) -> None:
        chance = self.chance
        if rank == 1:
            bird = chance.choice(self.pack.birds)
            stamp(ink, bird[:, :: chance.choice([1, -1])], slice(None), (0.5, 0.5), (1, chance.uniform(0.8, 1)))
            ink[..., :] = ink[..., chance.choice([[0, 1, 2, 3], [2, 1, 0, 3], [0, 2, 1, 3], [3, 1, 0, 2]])]
            return
        width, spread = 0.23 * self.plump * chance.uniform(0.8, 1.15), chance.uniform(0.45, 0.7)
        if rank == 8 and chance.odds(0.93):
            self._zigzag(ink, width)
            return
        two, three, close = (0.24, 0.76), (0.16, 0.5, 0.84), chance.uniform(0.3, 0.38)
        places = {
            2: _grid(1, two, 0),
            3: [(0.5, 0.24), *_grid(2, (0.76,), spread)],
            4: _grid(2, two, spread),
            5: [*_grid(2, (0.24,), 2 * close), (0.5, 0.5), *_grid(2, (0.76,), 2 * close)],
            6: _grid(3, two, close),
            7: [(0.5, 0.16), *_grid(3, three[1:], close)],
            8: _grid(4, two, 0.25),
            9: _grid(3, three, close),
        }[rank]
        height = (0.32 if rank in (7, 9) else 0.46) * chance.uniform(0.9, 1.03)
        for index, place in enumerate(places):
            stamp(ink, self.stick, RED if index in _RED_STICKS.get(rank, ()) else GREEN, place, (width, height))

    def _zigzag(self, ink: Array, width: float) -> None:
        """The eight of bamboo: a W over an M, or the reverse."""
        half = blank()
        stamp(half, self.stick, GREEN, (0.12, 0.24), (width, 0.46))
        slanted = blank()
        stamp(slanted, self.stick, GREEN, (0.35, 0.26), (width * 0.9, self.chance.uniform(0.32, 0.44)))
        turn = cv2.getRotationMatrix2D((0.35 * WIDTH, 0.26 * HEIGHT), -self.chance.uniform(25, 45), 1)
        half = np.maximum(half, cv2.warpAffine(slanted, turn, FACE_SIZE))[: HEIGHT // 2]
        half = np.maximum(half, half[:, ::-1])[:: 1 if self.chance.odds(0.8) else -1]
        ink[:] = np.vstack([half, half[::-1]])

    def _honour(self, ink: Array, rank: int) -> None:
        chance = self.chance
        if rank == 5 and chance.odds(0.85):
            layer = chance.choice([DARK, BLUE, BLUE])
            frame = np.zeros((HEIGHT, WIDTH), np.uint8)
            for inset in chance.choice([(4,), (3, 10), (5, 12), (8,)]):
                cv2.rectangle(frame, (inset, inset), (WIDTH - inset, HEIGHT - inset), 255, chance.randint(1, 5))
            stamp(ink, frame, layer, (0.5, 0.5), (chance.uniform(0.8, 1), chance.uniform(0.85, 1)))
            return
        character = chance.choice(["東東東東东", "南", "西", "北", "白", "發發發発发", "中"][rank - 1])
        size = chance.uniform(0.85, 1), chance.uniform(0.65, 0.98)
        self._write(ink, character, {6: GREEN, 7: RED}.get(rank, DARK), (0.5, 0.5), size)

    def _bonus(self, ink: Array, number: int) -> None:
        chance = self.chance
        plant = chance.choice(self.pack.plants)
        if chance.odds(0.6):  # a real set's plant, from under its writing
            plant = self.pack.photo_inks[chance.choice(self.pack.photos_of(f"{chance.randint(1, 8)}f"))][36:]
        stamp(ink, plant[:, :: chance.choice([1, -1])], slice(None), (0.5, 0.66), (1, 0.68))
        side = chance.choice([0.2, 0.8])
        name = "梅蘭菊竹春夏秋冬"[number - 1]
        self._write(ink, name, chance.choice([DARK, RED, BLUE]), (side, 0.17), (0.45, 0.34))
        if chance.odds(0.8):
            numeral = chance.choice(["1234", "1234", "一二三四"])[(number - 1) % 4]
            self._write(ink, numeral, chance.choice([RED, BLUE]), (1 - side, 0.14), (0.33, 0.25))
