"""The dots suit."""

from collections.abc import Sequence

from tools.art.colours import BLUE, GREEN, RED, Colour
from tools.art.pen import Pen, Point, polar

_Dot = tuple[float, float, Colour]


def _grid(xs: Sequence[float], ys: Sequence[float], colour: Colour) -> list[_Dot]:
    return [(x, y, colour) for y in ys for x in xs]


# rank: (radius, dots)
_LAYOUTS: dict[int, tuple[float, list[_Dot]]] = {
    2: (13, [(29, 27, GREEN), (29, 57, BLUE)]),
    3: (10, [(15, 29, BLUE), (29, 45.5, RED), (43, 62, GREEN)]),
    4: (10.5, [(17, 32, BLUE), (41, 32, GREEN), (17, 60, GREEN), (41, 60, BLUE)]),
    5: (9, [(15, 29, BLUE), (43, 29, GREEN), (29, 46, RED), (15, 63, GREEN), (43, 63, BLUE)]),
    6: (8.3, [*_grid((20, 38), (26,), GREEN), *_grid((20, 38), (47.5, 65), RED)]),
    7: (7.2, [(14, 26, GREEN), (29, 31, GREEN), (44, 36, GREEN), *_grid((20, 38), (51, 66.5), RED)]),
    8: (7.2, _grid((22, 39), (22, 37, 52, 67), BLUE)),
    9: (
        7.7,
        [
            *_grid((12.5, 29, 45.5), (28,), BLUE),
            *_grid((12.5, 29, 45.5), (46,), RED),
            *_grid((12.5, 29, 45.5), (64,), GREEN),
        ],
    ),
}


def draw_dots(pen: Pen, rank: int, *, red: bool) -> None:
    if rank == 1:
        _draw_rosette(pen, (29, 45))
        return
    radius, dots = _LAYOUTS[rank]
    for x, y, colour in dots:
        _draw_dot(pen, (x, y), radius, RED if red else colour)


def _draw_dot(pen: Pen, centre: Point, radius: float, colour: Colour) -> None:
    pen.disc(centre, radius, colour)
    pen.disc(centre, radius * 0.62, pen.ground)
    pen.disc(centre, radius * 0.44, colour)
    if radius > 10:
        pen.disc(centre, radius * 0.14, pen.ground)


def _draw_rosette(pen: Pen, centre: Point) -> None:
    pen.disc(centre, 23.5, GREEN)
    for angle in range(0, 360, 24):
        pen.disc(polar(centre, 19.3, angle), 1.8, pen.ground)
    pen.disc(centre, 15.5, pen.ground)
    pen.disc(centre, 13.5, RED)
    for angle in range(0, 360, 45):
        pen.leaf(polar(centre, 3.5, angle), polar(centre, 12.5, angle), 3.6, pen.ground)
