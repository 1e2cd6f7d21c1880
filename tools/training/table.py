"""Where the tiles lie. Lengths are in tile widths: x runs right, y towards the player, and z up."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from bot.features.picture.vision.faces import BONUS_FACES, PLAYING_FACES
from tools.training.chance import Array, Chance
from tools.training.tile_set import TileSet

_FACES = (*PLAYING_FACES, *BONUS_FACES)
_WEIGHTS = [
    {"5z": 2, "1s": 1.6, "1m": 1.3, "2m": 1.5, "3m": 1.5}.get(face, 0.45 if face[1] == "f" else 1) for face in _FACES
]


@dataclass
class Solid:
    face: str
    frame: Array  # rows: from the face's middle to its right edge, to its foot, to the far side; then the middle


Layer = list[Solid]
"""Tiles of which none hides another's face."""


def turning(angle: float) -> Array:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])


class Dealer:
    """Lays out the groups of tiles that are seen on a table, each from the origin rightwards."""

    def __init__(self, tiles: TileSet, chance: Chance, real: bool) -> None:
        self.tiles, self.chance, self.real = tiles, chance, real
        self.untidy = chance.uniform(0, 0.05) if real else 0
        self.pitch = 1 + chance.choice([0, 0.01, 0.03, chance.uniform(0, 0.14)])
        self._last = "1m"

    def group(self) -> list[Layer]:
        groups: list[Callable[[], list[Layer]]] = [self.hand, self.sets, self.pond, self.wall, self.indicators]
        groups += [self.hidden_hand, self.loose]
        return self.chance.choices(groups, [30, 25, 11, 9, 8, 7, 10])[0]()

    def hand(self) -> list[Layer]:
        chance = self.chance
        standing = self.real and chance.odds(0.3)
        row, x, y = [], 0.0, 0.0
        count = chance.choice([2, 5, 8, 8, 11, 14, 14])
        for place in range(count):
            on_its_side = not standing and chance.odds(0.3 if place in (0, count - 1) else 0.03)
            turns = 2 * (self.real and chance.odds(0.3)) + on_its_side
            width = self.tiles.height if turns % 2 else 1
            x += chance.uniform(0.1, 1) if chance.odds(0.08) else 0
            y += chance.gauss(0, self.untidy)
            raised = chance.uniform(0.1, 0.6) if chance.odds(0.04) else 0
            solid = self._lying(self._face(), x + width / 2, y - raised, turns)
            row.append(self._stood(solid) if standing else solid)
            x += width + self.pitch - 1
        if self.real and chance.odds(0.2):  # the winning tile, laid against the row's far side
            y -= (1 + self.tiles.height) / 2 + chance.uniform(0.05, 0.4)
            return [[self._lying(self._face(), x * chance.random(), y, chance.choice([1, 3]))], row]
        return [row]

    def sets(self) -> list[Layer]:
        chance, height = self.chance, self.tiles.height
        row, x, gap = [], 0.0, chance.choice([0, 0, chance.uniform(0.1, 0.7)])
        for _ in range(chance.randint(1, 4)):
            concealed, face = chance.odds(0.3), self._face()
            count = 4 if concealed or chance.odds(0.15) else 3
            called = None if concealed else chance.randrange(count)
            for place in range(count):
                shown = "back" if concealed and place in (0, 3) else face
                if place == called:
                    turns = chance.choice([1, 3])
                    for stacked in range(1 + chance.odds(0.25)):
                        row.append(self._lying(shown, x + height / 2, (height - 1) / 2 - stacked * self.pitch, turns))
                else:
                    row.append(self._lying(shown, x + 0.5, 0))
                x += (height if place == called else 1) + self.pitch - 1
                face = face if concealed else self._face()
            x += gap
        return [row]

    def pond(self) -> list[Layer]:
        down = self.tiles.height * self.pitch + self.chance.choice([0, 0, self.chance.uniform(0, 0.5)])
        places = (divmod(place, 6) for place in range(self.chance.randint(3, 18)))
        return [[self._lying(self._face(), column * self.pitch, row * down) for row, column in places]]

    def wall(self) -> list[Layer]:
        chance, length = self.chance, self.chance.randint(4, 15)
        shown = chance.randrange(2 * length)
        lower = [self._lying("back", place * self.pitch, 0) for place in range(length)]
        upper = [
            self._lying(self._face() if place == shown else "back", place * self.pitch, 0, level=2)
            for place in range(chance.randint(0, 2), length)
        ]
        return [lower, upper]

    def indicators(self) -> list[Layer]:
        first = self.chance.choice([0, 2])
        shown = range(first, first + self.chance.choice([1, 1, 2, 3]))
        faces = [self._face() if place in shown else "back" for place in range(5 + first)]
        return [[self._lying(face, place * self.pitch, 0) for place, face in enumerate(faces)]]

    def hidden_hand(self) -> list[Layer]:
        places = range(self.chance.randint(4, 13))
        return [[self._stood(self._lying("back", place * self.pitch, 0)) for place in places]]

    def loose(self) -> list[Layer]:
        chance = self.chance
        solids = [self._lying(self._face(), 2 * place, chance.within(1)) for place in range(chance.randint(1, 3))]
        for solid in solids:
            solid.frame[:3] = solid.frame[:3] @ turning(chance.within(math.pi) * self.real)
        return [solids]

    def _face(self) -> str:
        if not self.chance.odds(0.45 if self._last == "5z" else 0.2):
            self._last = self.chance.choices(_FACES, _WEIGHTS)[0]
        return self._last.replace("0", "5") if self.tiles.one_ink else self._last

    def _lying(self, face: str, x: float, y: float, turns: int = 0, level: int = 1) -> Solid:
        tiles, chance = self.tiles, self.chance
        turn = turning(turns * math.pi / 2 + chance.gauss(0, self.untidy))
        axes = np.diag([0.5, tiles.height / 2, -tiles.thickness]) @ turn
        return Solid(face, np.vstack([axes, [x, y + chance.gauss(0, self.untidy), level * tiles.thickness]]))

    def _stood(self, solid: Solid) -> Solid:
        solid.frame[:3] = solid.frame[:3] @ np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])
        solid.frame[3, 2] = self.tiles.height / 2
        return solid
