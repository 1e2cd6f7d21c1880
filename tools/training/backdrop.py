"""Everything in a scene that is not a tile."""

import cv2
import numpy as np

from tools.training.chance import Array, Chance
from tools.training.designs import rosette
from tools.training.pack import CHARACTERS, Pack

_GROUNDS = (
    *((30, 110, 70), (20, 120, 120), (35, 65, 115), (40, 60, 140), (15, 20, 35), (5, 5, 5), (50, 52, 58)),
    *((130, 75, 40), (200, 170, 120), (235, 235, 230), (150, 150, 150), (120, 30, 35)),
)


def clouds(chance: Chance, size: int, cells: tuple[int, int], channels: int = 1) -> Array:
    noise = chance.arrays.standard_normal((*cells, channels), np.float32)
    return cv2.resize(noise, (size, size), interpolation=cv2.INTER_CUBIC).reshape(size, size, channels)


def paint(canvas: Array, colour: Array, cover: Array, x: int, y: int) -> None:
    """Lays a colour, or a picture, through a mask whose top left corner is on the canvas."""
    under = canvas[y : y + cover.shape[0], x : x + cover.shape[1]]
    height, width = under.shape[:2]
    over = colour[:height, :width] if colour.ndim == 3 else colour
    under[:] = under + (over.astype(np.float32) - under) * (cover[:height, :width, None] / np.float32(255))


class Backdrop:
    def __init__(self, pack: Pack, chance: Chance, size: int, printed: bool) -> None:
        self.pack, self.chance, self.size = pack, chance, size
        self.marks: list[tuple[float, float, float]] = []  # the middles and sizes of things that might pass for tiles
        self.canvas = np.full((size, size, 3), chance.near((250, 250, 248), spread=3), np.uint8)
        if not printed:
            self._ground()
        things = [
            self._shape,
            self._panel,
            self.text,
            self._sticker,
            self._buttons,
            self._sticks,
            self.stroke,
            self._grid,
            self._paragraph,
            self._illustration,
        ]
        weights = [0, 1, 6, 0, 1, 0, 1, 3, 3, 0] if printed else [4, 3, 6, 3, 2, 2, 2, 0.5, 2, 1.5]
        for thing in chance.choices(things, weights, k=chance.choice([0, 2, 5, 9, 16])):
            thing()

    def _point(self) -> tuple[int, int]:
        return self.chance.randrange(self.size), self.chance.randrange(self.size)

    def _colour(self) -> list[float]:
        chance = self.chance
        grey = np.full(3, chance.choice([chance.uniform(0, 60), chance.uniform(190, 255)]))
        return list(chance.choice([grey, chance.colour(), chance.near(*_GROUNDS)]).tolist())

    def _ground(self) -> None:
        chance, small = self.chance, self.size // 2
        colour = chance.near(*_GROUNDS) if chance.odds(0.8) else chance.colour()
        ground = colour.astype(np.float32) + clouds(chance, small, (3, 3)) * chance.uniform(0, 16)
        if chance.odds(0.6):  # cloth or grain
            cells = round(chance.scale(4, 200)), round(chance.scale(4, 200))
            ground += clouds(chance, small, cells) * chance.uniform(2, 22)
        if chance.odds(0.25):  # a busy room or a painting
            cells = (chance.randint(4, 24),) * 2
            blotches = clouds(chance, small, cells, 3) * 0.6 + clouds(chance, small, cells)
            ground += (np.round(blotches) if chance.odds(0.5) else blotches) * chance.uniform(20, 70)
        self.canvas = cv2.resize(np.clip(ground, 0, 255).astype(np.uint8), (self.size, self.size))

    def _shape(self) -> None:
        chance, (x, y) = self.chance, self._point()
        reach = chance.scale(6, 160)
        if chance.odds(0.5):
            corners = chance.arrays.normal((x, y), reach, (chance.randint(3, 6), 2)).astype(np.int32)
            cv2.fillPoly(self.canvas, [corners], self._colour(), cv2.LINE_AA)
        elif chance.odds(0.7):
            axes = round(reach), round(reach * chance.uniform(0.3, 1))
            cv2.ellipse(self.canvas, (x, y), axes, chance.uniform(0, 180), 0, 360, self._colour(), -1, cv2.LINE_AA)
        else:
            paint(self.canvas, chance.colour(), cv2.resize(rosette(chance, 4), (round(reach),) * 2), x, y)
        self.marks.append((x, y, reach))

    def _panel(self) -> None:
        chance, (x, y) = self.chance, self._point()
        short = chance.scale(8, 200)
        width, height = chance.sample([round(short), round(short * chance.uniform(2.2, 12))], 2)
        corners = (x - width // 2, y - height // 2), (x + width // 2, y + height // 2)
        cv2.rectangle(self.canvas, *corners, self._colour(), -1)
        if chance.odds(0.5):
            cv2.rectangle(self.canvas, *corners, self._colour(), chance.randint(1, 4))
        self.marks.append((x, y, short))

    def _write(self, x: int, y: int, size: int, count: int, colour: Array) -> None:
        chance, font = self.chance, self.chance.randrange(len(self.pack.glyphs))
        alphabet = chance.choice([CHARACTERS[:-62], CHARACTERS[-62:], CHARACTERS[-62:-52]])
        line = np.hstack([self.pack.glyph(font, character) for character in chance.choices(alphabet, k=count)])
        width = round(size * count * chance.uniform(0.7, 1))
        mask = cv2.resize(line, (width, size), interpolation=cv2.INTER_AREA)
        if size > 20 and chance.odds(0.4):  # a headline, bold and edged
            bolder = np.ones((size // 12 + 1,) * 2, np.uint8)
            mask = cv2.dilate(np.pad(mask, size // 8), bolder)
            paint(self.canvas, np.array(self._colour()), cv2.dilate(mask, bolder), x, y)
        paint(self.canvas, colour, mask, x, y)
        self.marks.append((x + width / count * (chance.randrange(count) + 0.5), y + size / 2, size * 1.2))

    def _paragraph(self) -> None:
        chance, (x, y) = self.chance, self._point()
        size, colour = round(chance.scale(12, 40)), np.array(self._colour())
        for top in range(y // 2, self.size, round(size * chance.uniform(1.05, 1.6)))[: chance.randint(2, 6)]:
            self._write(x * 2 // 3, top, size, chance.randint(1, 7), colour)

    def _illustration(self) -> None:
        """A figure full of detail and outlines, as games put beside a result."""
        chance, (x, y) = self.chance, self._point()
        size = chance.randint(140, 340)
        figure = np.zeros((160, 160, 4), np.uint8)
        for _ in range(chance.randint(4, 14)):
            turn = cv2.getRotationMatrix2D((32, 32), chance.within(180), chance.scale(0.5, 2))
            turn[:, 2] += chance.arrays.uniform(10, 86, 2)
            part = cv2.warpAffine(chance.choice(self.pack.stickers), turn, (160, 160))
            cv2.copyTo(part, (part[..., 3] > 128).astype(np.uint8), figure)
        figure[cv2.Canny(figure, 120, 300) > 0, :3] //= chance.randint(1, 3)
        figure = cv2.resize(figure, (size, size))
        paint(self.canvas, figure[..., chance.sample(range(3), 3)], figure[..., 3], x // 2, y // 2)
        self.marks.append((x // 2 + size / 2, y // 2 + size / 2, chance.uniform(25, 70)))

    def text(self, largest: int = 80) -> None:
        self._write(
            *self._point(), round(self.chance.scale(9, largest)), self.chance.randint(1, 8), np.array(self._colour())
        )

    def badge(self, corner: Array, tile_size: float) -> None:
        """A pointer, a mark or a figure over a tile's corner."""
        chance = self.chance
        size = min(max(round(tile_size * chance.uniform(0.2, 0.45)), 3), 40)
        x, y = np.clip(corner - size / 2, 0, self.size - 1).astype(int).tolist()
        if chance.odds(0.5):
            self._write(x, y, size, chance.randint(1, 3), np.array(self._colour()))
        else:
            sticker = cv2.resize(chance.choice(self.pack.stickers), (size, size), interpolation=cv2.INTER_AREA)
            paint(self.canvas, sticker[..., :3], sticker[..., 3], x, y)

    def _sticker(self) -> None:
        chance, (x, y) = self.chance, self._point()
        size = round(chance.scale(20, 240))
        sticker = cv2.resize(chance.choice(self.pack.stickers), (size, size))
        if chance.odds(0.4):  # a player's portrait
            cv2.rectangle(self.canvas, (x, y), (x + size, y + size), self._colour(), -1)
            cv2.rectangle(self.canvas, (x, y), (x + size, y + size), self._colour(), 2)
        paint(self.canvas, sticker[..., :3], sticker[..., 3], x, y)
        self.marks.append((x + size / 2, y + size / 2, size))

    def _buttons(self) -> None:
        """A row of keys, icons or labelled buttons."""
        chance, (left, y) = self.chance, self._point()
        height, letters = round(chance.scale(14, 60)), chance.choice([1, 1, 2, 3])
        width, fill, ink = height * letters, self._colour(), np.array(self._colour())
        icons = letters == 1 and chance.odds(0.6)
        for x in range(left // 2, self.size, width + chance.randint(2, 14))[: chance.randint(1, 12)]:
            cv2.rectangle(self.canvas, (x, y), (x + width, y + height), self._colour() if icons else fill, -1)
            if icons:
                icon = cv2.resize(chance.choice(self.pack.stickers), (height, height), interpolation=cv2.INTER_AREA)
                paint(self.canvas, icon[..., :3], icon[..., 3], x, y)
            else:
                self._write(x + height // 5, y + height // 5, height * 3 // 5, letters, ink)
            self.marks.append((x + width / 2, y + height / 2, height))

    def _sticks(self) -> None:
        """Scoring sticks, side by side."""
        chance, start = self.chance, np.array(self._point())
        width, way = chance.randint(4, 14), chance.arrays.normal(0, (1, 0.4))
        way *= width * 9 / np.hypot(*way)
        for _ in range(chance.randint(1, 7)):
            start = start + chance.arrays.normal(0, width, 2)
            ends = start.astype(int), (start + way).astype(int)
            cv2.line(self.canvas, *ends, (60, 60, 60), width + 2, cv2.LINE_AA)
            cv2.line(self.canvas, *ends, chance.near((235, 230, 220), spread=5).tolist(), width, cv2.LINE_AA)
            for share in chance.choice([(0.5,), (0.4, 0.45, 0.5, 0.55, 0.6)]):
                cv2.circle(self.canvas, (start + way * share).astype(int), width // 4, (150, 20, 20), -1)
        x, y = start + way / 2
        self.marks.append((x, y, width * 4))

    def _grid(self) -> None:
        chance, (left, top) = self.chance, self._point()
        height = chance.randint(16, 56)
        width, colour = round(height * chance.scale(1.2, 4)), self._colour()
        lines, letters = chance.choice([1, 2]), chance.randint(3, 5)
        for y in range(top // 2, self.size, height)[:4]:
            for x in range(left // 2, self.size, width)[:5]:
                cv2.rectangle(self.canvas, (x, y), (x + width, y + height), colour, 1)
                for line in range(lines * chance.odds(0.85)):
                    size = min(width // letters, height // lines - 3)
                    self._write(x + 3, y + 2 + line * height // 2, size, letters, np.array(colour))
                self.marks.append((x + width / 2, y + height / 2, (width + height) / 2))

    def stroke(self) -> None:
        """A line or a ring, such as people draw on a screenshot."""
        chance = self.chance
        if chance.odds(0.5):
            cv2.line(self.canvas, self._point(), self._point(), self._colour(), chance.randint(1, 3), cv2.LINE_AA)
        else:
            cv2.circle(
                self.canvas, self._point(), chance.randint(15, 90), self._colour(), chance.randint(1, 3), cv2.LINE_AA
            )
