"""What the nets learn from each scene: where its tiles are, and crops of them."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from bot.features.picture.vision.faces import BACK, FACES, FINDER_STRIDE, NOTHING
from tools.training.chance import Array, Chance
from tools.training.pack import Pack
from tools.training.scene import SIZE, Drawn, Scene

SCENE_SIZE = 256
CROPS = 20
LOOSE_SIZE, LOOSE_REACH = 64, 1.55  # crops are cut wide, to be shifted and turned afresh at each use
_LINE = np.arange(FINDER_STRIDE / 2, SCENE_SIZE, FINDER_STRIDE, dtype=np.float32)
_CELL_X, _CELL_Y = np.meshgrid(_LINE, _LINE)
_FAR_AWAY = (-999, -999, 8, 0, 0, 8, False)  # gives even an empty scene's cells a nearest tile


class Sample(NamedTuple):
    scene: Array
    targets: Array  # for each cell: its heat, whether that counts, and the rest of the finder's answer
    crops: Array
    names: Array  # the face and its quarter turns clockwise, or -1 for an empty place


def _upright(corners: Array) -> tuple[Array, int]:
    """A face's middle and axes, the first being the nearest to rightwards; and the turns that its design then has."""
    across = (corners[1] + corners[2] - corners[0] - corners[3]) / 4
    down = (corners[2] + corners[3] - corners[0] - corners[1]) / 4
    ways = [(across, down), (-down, across), (-across, -down), (down, -across)]
    turns = max(
        range(4), key=lambda n: ways[n][0][0] / math.hypot(*ways[n][0]) + ways[n][1][1] / math.hypot(*ways[n][1])
    )
    return np.array([corners.mean(axis=0) + 0.5, *ways[turns]]), turns


def _is_clear(tile: Drawn, frame: Array) -> bool:
    longest = np.linalg.norm(frame[1:], axis=1).max()
    area = abs(np.linalg.det(frame[1:]))
    return bool(tile.visible > 0.72 and area > 0.33 * longest**2 and area > 28)


def _crop(picture: Array, frame: Array) -> Array:
    frame = frame * len(picture) / SIZE
    size = LOOSE_SIZE * (2 if np.abs(frame[1:]).max() * LOOSE_REACH > LOOSE_SIZE * 0.65 else 1)
    steps = frame[1:] * 2 * LOOSE_REACH / size
    matrix = np.column_stack([*steps, frame[0] - 0.5 - steps.sum(axis=0) * (size - 1) / 2])
    crop = cv2.warpAffine(picture, matrix, (size, size), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return cv2.resize(crop, (LOOSE_SIZE, LOOSE_SIZE), interpolation=cv2.INTER_AREA)


def _decoys(scene: Scene, frames: list[Array], chance: Chance) -> list[Array]:
    """Places that hold no tile: between two, on a tile's side, or on something else."""
    decoys = []
    for x, y, size in chance.sample(scene.backdrop.marks, min(len(scene.backdrop.marks), 2 if frames else 10)):
        decoys.append(
            np.array([[x, y], [size * chance.uniform(0.35, 0.55), 0], [0, size * chance.uniform(0.45, 0.65)]])
        )
    for frame in chance.choices(frames, k=3) if frames else []:
        shift = np.array(chance.sample([chance.choice([-1, 1]) * chance.uniform(0.9, 2.1), chance.within(0.3)], 2))
        decoys.append(np.array([frame[0] + shift @ frame[1:], frame[1], frame[2] * chance.uniform(0.6, 1)]))
    if not frames:
        return decoys
    stacked = np.array(frames)
    inverses = np.linalg.pinv(stacked[:, 1:])
    return [decoy for decoy in decoys if abs((decoy[0] - stacked[:, :1]) @ inverses).max(axis=(1, 2)).min() > 0.8]


def _targets(tiles: Array) -> Array:
    """Each of `tiles` is a middle, two axes, and whether it must be found."""
    x, y, across_x, across_y, down_x, down_y, _ = tiles.T[..., None, None]
    area = np.maximum(abs(across_x * down_y - across_y * down_x), 1)
    right, below = _CELL_X - x, _CELL_Y - y
    distance = ((right * down_y - below * down_x) ** 2 + (below * across_x - right * across_y) ** 2) / area**2
    # However small a tile is, its nearest cell is its peak.
    distance -= np.minimum(distance.min(axis=(1, 2), keepdims=True), 0.3)
    nearness, owner = distance.min(axis=0), distance.argmin(axis=0)
    x, y, *axes, wanted = tiles.T[:, owner]
    heat, size = np.exp(-np.minimum(nearness, 5) / 0.2) * wanted, np.sqrt(area.ravel()[owner])
    lengths = (length / size for length in (x - _CELL_X, y - _CELL_Y, *axes))
    return np.array([heat, (wanted > 0) | (nearness > 1), np.log(size), *lengths], np.float16)


def make_sample(pack: Pack, seed: str) -> Sample:
    chance = Chance(seed)
    scene = Scene(pack, chance)
    picture = scene.as_posted()
    seen = [(tile, *_upright(tile.corners)) for tile in scene.drawn if tile.visible > 0.3]
    tiles, named = [], []
    for tile, frame, turns in seen:
        clear = _is_clear(tile, frame)
        tiles.append([*(frame.ravel() * SCENE_SIZE / SIZE), clear])
        if clear and ((face := FACES.index(tile.face)) != BACK or chance.odds(0.3)):
            named.append((frame, face, turns))
    decoys = [(frame, NOTHING, 0) for frame in _decoys(scene, [frame for _, frame, _ in seen], chance)]
    decoys = decoys[: 3 if named else None]
    chosen = decoys + chance.sample(named, min(len(named), CROPS - len(decoys)))
    crops, names = np.zeros((CROPS, LOOSE_SIZE, LOOSE_SIZE, 3), np.uint8), np.full((CROPS, 2), -1)
    for place, (frame, face, turns) in enumerate(chosen):
        crops[place], names[place] = _crop(picture, frame), (face, turns)
    shrinking = cv2.INTER_AREA if len(picture) > SCENE_SIZE else cv2.INTER_LINEAR
    small = cv2.resize(picture, (SCENE_SIZE, SCENE_SIZE), interpolation=shrinking)
    return Sample(small, _targets(np.array([_FAR_AWAY, *tiles], np.float32)), crops, names)
