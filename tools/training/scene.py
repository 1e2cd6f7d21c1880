"""Draws a scene: a table of solid tiles, seen by a game's flat view or by a camera."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from tools.training.backdrop import Backdrop, clouds
from tools.training.chance import Array, Chance
from tools.training.pack import Pack
from tools.training.table import Dealer, Layer, Solid, turning
from tools.training.tile_set import TileSet

SIZE = 448
_CORNERS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)
_SHIFT = 4  # OpenCV takes fractions of a pixel as fixed point


@dataclass
class Drawn:
    face: str
    corners: Array  # clockwise from the face's own top left
    visible: float = 0


def _fixed(points: Array) -> Array:
    return (points * 2**_SHIFT).astype(np.int32)


def _camera(chance: Chance, flat: bool, printed: bool) -> Array:
    """The matrix that takes a point on the table to the picture."""
    zoom = chance.scale(22, 62) if chance.odds(0.72) else chance.scale(14, 125)
    roll = chance.choices([0, chance.gauss(0, 0.1), chance.within(math.pi)], [7, 2.5, 0.5] if flat else [3, 5, 2])[0]
    if flat:
        rise = 0 if chance.odds(0.6 if printed else 0.15) else chance.choice([-1, 1]) * chance.uniform(0.1, 0.6)
        squash = chance.uniform(0.75, 1.15) if chance.odds(0.25) else 1
        view = np.array([[1, 0, chance.within(0.25) * chance.odds(0.2), 0], [0, squash, rise, 0], [0, 0, 0, 1]])
    else:
        pitch, distance = chance.uniform(0, 1.1), chance.scale(1.1, 4) * SIZE / zoom
        cos, sin = math.cos(pitch), math.sin(pitch)
        view = np.array([[1, 0, 0, 0], [0, cos, -sin, 0], [0, -sin / distance, -cos / distance, 1]])
        view[:, :3] = view[:, :3] @ turning(chance.gauss(0, 0.3) * chance.odds(0.5))
        view[0] += chance.within(0.6) * chance.odds(0.4) * np.array([0, sin, cos, 0])  # a corner of a wider view
    return np.array([[zoom, 0, SIZE / 2], [0, zoom, SIZE / 2], [0, 0, 1]]) @ turning(roll) @ view


class Scene:
    def __init__(self, pack: Pack, chance: Chance) -> None:
        self.chance = chance
        style = chance.choices(["print", "flat game", "solid game", "photo"], [11, 32, 19, 38])[0]
        self.printed, self.real, self.flat = style == "print", style == "photo", style in ("print", "flat game")
        self.backdrop = Backdrop(pack, chance, SIZE, self.printed)
        self.canvas = self.backdrop.canvas
        self.tiles = TileSet(pack, chance, self.printed)
        self.camera = _camera(chance, self.flat, self.printed)
        self.drawn: list[Drawn] = []
        self._owners = np.zeros((SIZE, SIZE), np.uint8)  # which face, from 1, shows at each pixel
        self._line = chance.uniform(0.01, 0.06 if self.printed else 0.04)
        self._shade = chance.uniform(0.55, 1.02)
        if style.endswith("game") and not self.tiles.black and chance.odds(0.1):
            self._draw_tiles(2)  # the table, faint behind a result: not to be read
            cv2.convertScaleAbs(self.canvas, self.canvas, chance.uniform(0.05, 0.2))
            self.drawn.clear()
            self._owners[:] = 0
        self._draw_tiles(chance.choice([0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8]))
        shown = np.bincount(self._owners.ravel(), minlength=len(self.drawn) + 1)[1:]
        for tile, pixels in zip(self.drawn, shown, strict=True):
            tile.visible = pixels / max(cv2.contourArea(tile.corners), 1)
        if chance.odds(0.15):
            self.backdrop.stroke()
            self.backdrop.text(largest=18)
        if self.drawn and chance.odds(0.15):
            for tile in chance.choices(self.drawn, k=chance.randint(1, 8)):
                self.backdrop.badge(chance.choice(tile.corners), math.sqrt(cv2.contourArea(tile.corners)))

    def _project(self, points: Array) -> Array:
        seen = points @ self.camera[:, :3].T + self.camera[:, 3]
        return (seen[..., :2] / np.maximum(seen[..., 2:], 0.05)).astype(np.float32)

    def _draw_tiles(self, groups: int) -> None:
        chance, dealer = self.chance, Dealer(self.tiles, self.chance, self.real)
        to_table = np.linalg.inv(self.camera[:, [0, 1, 3]])
        taken, placed = np.empty((0, 3)), []
        for number in range(groups):
            layers = dealer.group() if number else chance.choice([dealer.hand, dealer.hand, dealer.sets])()
            spot = to_table @ [chance.uniform(0.25, 0.75) * SIZE, chance.uniform(0.08, 0.92) * SIZE, 1]
            scale = chance.uniform(0.55, 1) if number and not self.real and chance.odds(0.5) else 1
            angle = chance.choice([0, 0, 0, 0, 1, 2, 3]) * math.pi / 2 * bool(number) + chance.gauss(0, 0.1) * self.real
            frames = np.array([solid.frame for layer in layers for solid in layer])
            frames[:, 3, :2] -= frames[:, 3, :2].mean(axis=0)
            frames = frames @ turning(angle) * scale
            frames[:, 3, :2] += spot[:2] / spot[2]
            room = np.column_stack([frames[:, 3, :2], np.full(len(frames), 0.72 * scale)])
            apart = np.linalg.norm(room[:, None, :2] - taken[:, :2], axis=2) > room[:, None, 2] + taken[:, 2]
            kept = apart.all(axis=1) & (abs(self._project(frames[:, 3]) - SIZE / 2) < 0.58 * SIZE).all(axis=1)
            taken = np.vstack([taken, room[kept]])
            moved = iter(zip(frames, kept, strict=True))
            shown = [
                [Solid(solid.face, frame) for solid, (frame, keep) in zip(layer, moved, strict=False) if keep]
                for layer in layers
            ]
            placed.append((-spot[2], shown))
        for _, layers in sorted(placed, key=lambda group: -group[0]):
            tint = self._tint(0.12)
            for layer in layers:
                self._draw_layer(layer, tint)

    def _tint(self, odds: float) -> Array:
        """Games dim and colour tiles to mark them."""
        if self.real or self.printed or not self.chance.odds(odds):
            return np.ones(3)
        tints = (255, 175, 175), (150, 150, 150), (115, 115, 115), (255, 240, 140), (140, 255, 140), (170, 200, 255)
        return self.chance.near(*tints) / 255

    def _draw_layer(self, layer: Layer, tint: Array) -> None:
        if not layer:
            return
        tiles = self.tiles
        frames = np.array([solid.frame for solid in layer])
        cut = np.array([[-1, -1], [-1, 1], [1, 1], [1, -1]])[:, None] * (
            1 - 2 * tiles.rounding * np.array([[1, 0], [0.3, 0.3], [0, 1]]) / [1, tiles.height]
        )
        cut[1::2] = cut[1::2, ::-1]

        def at_depth(points: Array, depth: float) -> Array:
            return self._project(points @ frames[:, :2] + (frames[:, 3] + depth * frames[:, 2])[:, None])

        outline = cut.reshape(-1, 2)
        tops, feet, corners = at_depth(outline, 0), at_depth(outline, 1), at_depth(_CORNERS, 0)
        widths = np.sqrt([cv2.contourArea(top) for top in tops])
        if self.real or self.chance.odds(0.3):
            self._draw_shadow(feet, widths.mean())
        upper, lower = at_depth(outline, tiles.backing), at_depth(outline, 1 - tiles.backing)
        # Those whose sides show most are drawn first, for their neighbours to cover.
        for index in np.argsort(-np.linalg.norm(feet.mean(axis=1) - tops.mean(axis=1), axis=1), kind="stable"):
            down = layer[index].face == "back"
            rings = [feet[index], (upper if down else lower)[index], tops[index]]
            colours = [tiles.body, tiles.back] if down else [tiles.back, tiles.body]
            if cv2.contourArea(corners[index], oriented=True) < 0:
                rings, colours = rings[::-1], colours[::-1]
            self._draw_sides(rings, [colour * tint for colour in colours])
        for solid, top, quad, width in zip(layer, tops, corners, widths, strict=True):
            if cv2.contourArea(quad, oriented=True) > 16:
                self._draw_face(solid.face, top, quad, width, tint * self._tint(0.06))

    def _draw_shadow(self, feet: Array, width: float) -> None:
        shadow = np.zeros((SIZE // 4, SIZE // 4), np.uint8)
        fall = self.chance.arrays.normal(0, 0.12 * width, 2)
        for foot in feet:
            cv2.fillConvexPoly(shadow, _fixed((foot + fall) / 4), self.chance.randint(90, 120), shift=_SHIFT)
        light = cv2.resize(255 - cv2.blur(shadow, (3, 3)), (SIZE, SIZE))
        cv2.multiply(self.canvas, cv2.merge([light] * 3), self.canvas, 1 / 255)

    def _draw_sides(self, rings: list[Array], colours: list[Array]) -> None:
        for start, colour in enumerate(colours):
            hull = _fixed(cv2.convexHull(np.vstack(rings[start : start + 2])))
            cv2.fillConvexPoly(self.canvas, hull, (colour * self._shade).tolist(), cv2.LINE_AA, _SHIFT)
        whole = _fixed(cv2.convexHull(np.vstack(rings)))
        cv2.polylines(
            self.canvas, [whole], True, (colours[1] * self._shade * self.tiles.seam).tolist(), 1, cv2.LINE_AA, _SHIFT
        )
        cv2.fillConvexPoly(self._owners, whole, 0, shift=_SHIFT)

    def _draw_face(self, face: str, outline: Array, corners: Array, width: float, tint: Array) -> None:
        chance, tiles = self.chance, self.tiles
        (left, top), (right, bottom) = np.clip([corners.min(axis=0) - 1, corners.max(axis=0) + 2], 0, SIZE).astype(int)
        if right <= left or bottom <= top or len(self.drawn) == 255:
            return
        picture = tiles.picture(face)
        if width < 56:
            picture = cv2.resize(picture, None, fx=width / 72 + 0.1, fy=width / 72 + 0.1, interpolation=cv2.INTER_AREA)
        tint = tint * (1 + chance.within(0.04) * self.real)
        picture = cv2.transform(picture, np.diag(tint))
        if not self.printed and chance.odds(0.07):  # a glint
            glint = picture.copy()
            ends = (chance.arrays.random((2, 2)) * [1.4, 0] + [[-0.2, 0], [-0.2, 1]]) * picture.shape[1::-1]
            cv2.line(glint, *ends.astype(int), (255, 255, 255), round(picture.shape[1] * chance.uniform(0.1, 0.5)) + 1)
            share = chance.uniform(0.2, 0.65)
            picture = cv2.addWeighted(picture, 1 - share, cv2.blur(glint, (3, 3)), share, 0)
        source = ((_CORNERS + 1) / 2 * picture.shape[1::-1] - 0.5).astype(np.float32)
        warp = cv2.getPerspectiveTransform(source, (corners - [left, top]).astype(np.float32))
        warped = cv2.warpPerspective(picture, warp, (right - left, bottom - top), borderMode=cv2.BORDER_REPLICATE)
        mask = np.zeros(warped.shape[:2], np.uint8)
        cv2.fillConvexPoly(mask, _fixed(outline - [left, top]), 1, shift=_SHIFT)
        cv2.copyTo(warped, mask, self.canvas[top:bottom, left:right])
        seam = (tiles.back if face == "back" else tiles.body) * tint * tiles.seam
        line = max(round(width * self._line), 1)
        cv2.polylines(self.canvas, [_fixed(outline)], True, seam.tolist(), line, cv2.LINE_AA, _SHIFT)
        self.drawn.append(Drawn(face, corners))
        cv2.fillConvexPoly(self._owners, _fixed(corners), len(self.drawn), shift=_SHIFT)

    def as_posted(self) -> Array:
        """The picture after the room's light, the lens, shrinking and compression."""
        chance, picture = self.chance, self.canvas
        if self.real or chance.odds(0.15):
            light = 1 + clouds(chance, 56, (3, 3)) * chance.uniform(0, 0.16)
            light -= (clouds(chance, 56, (4, 4)) > 0.5) * np.float32(chance.uniform(0, 0.45) * chance.odds(0.3))
            cast = chance.near((255, 255, 255), (255, 235, 195), (230, 240, 255), spread=6) / 255
            light = (light * cast * chance.uniform(0.65, 1.15)).astype(np.float32)
            picture = cv2.multiply(picture, cv2.resize(light, (SIZE, SIZE)), dtype=cv2.CV_8U)
        elif chance.odds(0.12):
            picture = cv2.convertScaleAbs(picture, alpha=chance.uniform(0.4, 0.85))
        width = np.median([math.sqrt(cv2.contourArea(tile.corners)) for tile in self.drawn] or [40])
        if chance.odds(0.3):
            picture = cv2.GaussianBlur(picture, (0, 0), chance.uniform(0.3, 0.3 + min(width / 55, 2)))
        elif self.real and chance.odds(0.12):  # a shaken camera
            picture = cv2.blur(picture, chance.sample([1, 1 + 2 * round(width * chance.uniform(0.02, 0.05))], 2))
        size = round(SIZE * min(chance.scale(min(12 / width, 1), 1.8), 1))
        picture = cv2.resize(
            picture, (size, size), interpolation=chance.choice([cv2.INTER_AREA] * 3 + [cv2.INTER_LINEAR])
        )
        if chance.odds(0.2):
            picture = cv2.addWeighted(picture, 1.8, cv2.GaussianBlur(picture, (0, 0), 1.2), -0.8, 0)
        if chance.odds(0.8):
            _, saved = cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, chance.randint(35, 95)])
            picture = cv2.imdecode(saved, cv2.IMREAD_COLOR_RGB)
        return picture
