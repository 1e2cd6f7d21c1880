"""The bamboo suit."""

import math
from collections.abc import Sequence

from tools.art.colours import BLACK, BLUE, GREEN, ORANGE, RED, Colour
from tools.art.pen import Pen, Point, polar

_Stick = tuple[Point, Point, Colour]

# Where sticks start and end, on a tile with two or three tiers of them.
_UPPER, _LOWER = (22, 43), (50, 71)
_TOP, _MIDDLE, _BOTTOM = (21, 34), (39.5, 52.5), (58, 71)


def _upright(xs: Sequence[float], tiers: Sequence[tuple[float, float]], colour: Colour = GREEN) -> list[_Stick]:
    return [((x, top), (x, bottom), colour) for top, bottom in tiers for x in xs]


_LAYOUTS: dict[int, list[_Stick]] = {
    2: _upright([29], [(14, 38), (46, 70)]),
    3: _upright([29], [(14, 38)]) + _upright([17, 41], [(46, 70)]),
    4: _upright([18, 40], [_UPPER, _LOWER]),
    5: _upright([13, 45], [_UPPER, _LOWER]) + _upright([29], [(36, 57)], RED),
    6: _upright([13, 29, 45], [_UPPER, _LOWER]),
    7: _upright([29], [_TOP], RED) + _upright([13, 29, 45], [_MIDDLE, _BOTTOM]),
    # The traditional arrangement: two uprights and a peak, mirrored below.
    8: [
        *_upright([10, 48], [_UPPER, _LOWER]),
        *(((x, 41), (29, 25), GREEN) for x in (15, 43)),
        *(((x, 52), (29, 68), GREEN) for x in (15, 43)),
    ],
    9: _upright([13, 45], [_TOP, _MIDDLE, _BOTTOM]) + _upright([29], [_TOP, _MIDDLE, _BOTTOM], RED),
}


def draw_bamboo(pen: Pen, rank: int, *, red: bool) -> None:
    if rank == 1:
        _draw_bird(pen)
        return
    width = 6 if rank == 8 else 7.5
    for start, end, colour in _LAYOUTS[rank]:
        _draw_stick(pen, start, end, width, RED if red else colour)


def _draw_stick(pen: Pen, start: Point, end: Point, width: float, colour: Colour) -> None:
    length = math.dist(start, end)
    heading = math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))

    def at(distance: float, sideways: float = 0) -> Point:
        return polar(polar(start, distance, heading), sideways, heading + 90)

    pen.polygon([at(0, -width / 2), at(0, width / 2), at(length, width / 2), at(length, -width / 2)], colour)
    pen.line(at(3), at(length - 3), 1, pen.ground)
    for knot in (0, length / 2, length):
        pen.line(at(knot, 0.5 - width / 2), at(knot, width / 2 - 0.5), 3, colour)


def _draw_bird(pen: Pen) -> None:
    """A peacock in front of its fanned tail."""
    root = (29, 48)
    for angle in range(-90, 91, 30):
        reach = 24.5 + 8 * math.cos(math.radians(angle)) ** 2
        eye = polar(root, reach - 5.5, angle)
        pen.leaf(root, polar(root, reach, angle), 8, GREEN)
        pen.disc(eye, 5, GREEN)
        pen.disc(eye, 3.2, pen.ground)
        pen.disc(eye, 2.1, RED)
    for x in (26, 33):
        pen.line((x, 62), (x - 1, 72), 1.6, RED)
        pen.line((x - 4.5, 72.5), (x + 1, 72.5), 1.6, RED)
    for halo, colour in ((1.7, pen.ground), (0, BLUE)):
        pen.disc((29, 56), 9.5 + halo, colour)
        pen.line((25.5, 52), (28, 37), 6 + 2 * halo, colour)
        pen.disc((27, 35), 5 + halo, colour)
    pen.leaf((26, 35), (13, 38.5), 8, pen.ground)
    pen.leaf((26, 35), (14.5, 38), 4.5, ORANGE)
    pen.disc((27, 35), 5, BLUE)
    pen.leaf((27, 51), (47, 65), 11, pen.ground)
    pen.leaf((29, 52.5), (47, 65), 8, GREEN)
    pen.disc((26, 34.3), 1.9, pen.ground)
    pen.disc((25.7, 34.3), 0.9, BLACK)
