"""The small pictures on the eight bonus tiles."""

from tools.art.colours import BLACK, BLUE, GREEN, ORANGE, RED
from tools.art.pen import Pen, polar

_CENTRE = (35, 21)


def _plum(pen: Pen) -> None:
    pen.line((11, 35), (28, 25), 2.2, BLACK)
    pen.disc((16, 27), 3, RED)
    for angle in range(0, 360, 72):
        pen.disc(polar(_CENTRE, 8.5, angle), 5.6, RED)
    for angle in range(0, 360, 72):
        pen.line(_CENTRE, polar(_CENTRE, 6.5, angle), 1.4, pen.ground)
    pen.disc(_CENTRE, 3, ORANGE)


def _orchid(pen: Pen) -> None:
    for tip, bend in (((10, 27), -4), ((21, 12), -2), ((53, 28), 4)):
        pen.leaf((31, 37), tip, 3.6, GREEN, bend)
    pen.line((31, 36), (38, 18), 1.6, GREEN)
    for angle in range(0, 360, 72):
        pen.leaf((38, 16), polar((38, 16), 11.5, angle), 5, BLUE)
    pen.disc((38, 16), 2.6, RED)


def _chrysanthemum(pen: Pen) -> None:
    pen.leaf((28, 29), (9, 33), 7, GREEN)
    for angle in range(0, 360, 30):
        pen.line(polar(_CENTRE, 7, angle), polar(_CENTRE, 12.5, angle), 3.6, ORANGE)
    pen.disc(_CENTRE, 4, RED)


def _bamboo(pen: Pen) -> None:
    for top in (7, 18, 29):
        pen.rounded_box((30, top, 35, top + 9), 1.5, GREEN)
    for base, tip in (((36, 17), (52, 8)), ((36, 18), (53, 24)), ((29, 27), (12, 33)), ((29, 26), (17, 18))):
        pen.leaf(base, tip, 5, GREEN)


def _sprout(pen: Pen) -> None:
    pen.line((33, 35), (33, 22), 2.4, GREEN)
    pen.leaf((33, 24), (50, 8), 11, GREEN)
    pen.leaf((33, 28), (17, 17), 9, GREEN)


def _sun(pen: Pen) -> None:
    pen.disc(_CENTRE, 8, RED)
    for angle in range(0, 360, 45):
        pen.line(polar(_CENTRE, 11.5, angle), polar(_CENTRE, 14.5, angle), 2.6, ORANGE)


def _maple_leaf(pen: Pen) -> None:
    base = (35, 26)
    for angle, length in ((-100, 13), (-50, 19), (0, 21), (50, 19), (100, 13)):
        pen.leaf(base, polar(base, length, angle), 7.5, ORANGE)
    pen.line((35, 16), (35, 35), 1.6, RED)


def _snowflake(pen: Pen) -> None:
    for angle in range(0, 360, 60):
        pen.line(_CENTRE, polar(_CENTRE, 14, angle), 2, BLUE)
        fork = polar(_CENTRE, 8.5, angle)
        for turn in (-50, 50):
            pen.line(fork, polar(fork, 4.5, angle + turn), 1.5, BLUE)


EMBLEMS = (_plum, _orchid, _chrysanthemum, _bamboo, _sprout, _sun, _maple_leaf, _snowflake)
