"""The panel in the middle of a game's table, which shows the round and the player's seat.

Lengths are in sizes of a hand tile, since the whole table is drawn to that scale.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from bot.features.picture.vision.pieces import Box
from bot.features.picture.vision.text import Text, find_text, read_line
from scoring.seats import Wind

_WIND_WORDS = {
    Wind.EAST: ("east", "e", "東", "东"),
    Wind.SOUTH: ("south", "s", "南"),
    Wind.WEST: ("west", "w", "西"),
    Wind.NORTH: ("north", "n", "北"),
}
_WINDS = {word: wind for wind, words in _WIND_WORDS.items() for word in words}
# A round is a wind and a number. Small text is blurred, so each wind comes with what the OCR then takes it for.
_ROUNDS = {
    Wind.EAST: re.compile(r"[東东束隶崇泉表来來乘宋求][1-47]|東.?局|E[a-z]{3}"),
    Wind.SOUTH: re.compile(r"[南而雨商].?局|S[a-z]{4}"),
    Wind.WEST: re.compile(r"西.?局|W[a-z]{3}"),
}
_SCORE = re.compile(r"[東南西北]?-?\d{2,6}.{0,4}")  # on Tenhou, the seat may come first and the rank last
_TEXT_SIZE = 90  # of a hand tile, in the pixels in which text is sought
_CONFIDENT = 0.8
_OWN_SIDE = Box(-0.9, 0.7, 0.9, 1.45)  # of Tenhou's panel, from the middle of the round's name

# Mahjong Soul's layout is fixed. Its score is placed from the hand's first tile, and the rest from the score.
_SOUL_SCORE = 6.05 - 4.6j
_SOUL_ROUND = -0.68j
_SOUL_CYAN = -0.55j
_SOUL_CORNERS = (-1.2 + 0.3j, 1.2 + 0.3j, 1.1 - 1.3j, -1.1 - 1.3j)  # the player's own, then in order of play


class Panel(NamedTuple):
    foot: complex | None  # its middle, at the height of the player's own score
    seat: Wind | None
    round: Wind | None


def find_panel(picture: Image.Image, first_tile: complex, size: float) -> Panel | None:
    """`first_tile` is the middle of the hand's leftmost tile."""
    area = Box.around(first_tile + (4.7 - 5.7j) * size, 6.6 * size, 3.6 * size)
    lines = find_text(picture, area, _TEXT_SIZE / size)
    return _soul_panel(picture, lines, first_tile, size) or _tenhou_panel(picture, lines, size)


def _soul_panel(picture: Image.Image, lines: Sequence[Text], first_tile: complex, size: float) -> Panel | None:
    expected = first_tile + _SOUL_SCORE * size
    near = [line.box.middle for line in lines if line.words.isdigit() and abs(line.box.middle - expected) < 0.4 * size]
    foot = min(near, key=lambda middle: abs(middle - expected), default=None)
    if foot is None:  # the score is too small or blurred to be read
        foot = _foot_by_colour(picture, expected, size)
    title = picture.crop(Box.around(foot + _SOUL_ROUND * size, 0.95 * size, 0.36 * size))
    dealers = [turn for turn, corner in enumerate(_SOUL_CORNERS) if _is_red(picture, foot + corner * size, size)]
    if len(dealers) != 1 or not _is_cyan(title):
        return None
    return Panel(foot, _soul_seat(picture, foot, size, dealers[0]), _soul_round(title))


def _foot_by_colour(picture: Image.Image, expected: complex, size: float) -> complex:
    """The round and the count of tiles left are the only cyan things on the panel."""
    area = Box.around(expected + _SOUL_CYAN * size, 1.3 * size, 1.3 * size)
    red, green, blue = np.asarray(picture.crop(area), float).T
    xs, ys = np.nonzero((green > red + 25) & (abs(green - blue) < 40))
    if len(xs) == 0:
        return expected
    return complex(area.left + xs.mean(), area.top + ys.mean()) - _SOUL_CYAN * size


def _is_red(picture: Image.Image, middle: complex, size: float) -> bool:
    red, green, blue = np.asarray(picture.crop(Box.around(middle, 0.35 * size, 0.25 * size)), float).T
    return bool(np.mean((red > 1.7 * green) & (red > 1.4 * blue) & (red > 40)) > 0.4)


def _is_cyan(title: Image.Image) -> bool:
    red, green, blue = np.asarray(title, float).T
    return bool(np.mean((green > red + 25) & (blue > red + 25)) > 0.1)


def _soul_seat(picture: Image.Image, foot: complex, size: float, dealer: int) -> Wind | None:
    """`dealer` is how many turns after the player the red corner is. With three players, it does not give the seat."""
    if dealer == 0:
        return Wind.EAST
    mark = _wind_in(picture.crop(Box.around(foot + _SOUL_CORNERS[0] * size, 0.52 * size, 0.42 * size)))
    if dealer == 3:  # the player sits just after the dealer, at a table of any size
        return Wind.SOUTH
    by_corner = list(Wind)[-dealer]
    with_a_seat_empty = list(Wind)[-dealer - 1]
    return mark if mark in (by_corner, with_a_seat_empty) else None


def _soul_round(title: Image.Image) -> Wind | None:
    """Small print is read in four ways, and those that give a round must agree."""
    grey = ImageOps.autocontrast(title.convert("L"))
    with_margin = ImageOps.expand(grey, (grey.height // 4, grey.height // 6), int(np.median(np.asarray(grey))))
    thinner = grey.point(lambda level: level**2 // 255)  # blur fills the gaps between strokes, and this darkens them
    views = title, _sharpened(grey), with_margin.convert("RGB"), thinner.convert("RGB")
    winds = {_round_in(read_line(view)[0]) for view in views} - {None}
    return winds.pop() if len(winds) == 1 else None


def _tenhou_panel(picture: Image.Image, lines: Sequence[Text], size: float) -> Panel | None:
    """Tenhou has several layouts. In each, the player's seat and score are side by side below the round."""
    titles = [line for line in lines if line.words.endswith("局") and len(line.words) == 3]
    if len(titles) != 1:
        return None
    middle, round_ = titles[0].box.middle, _round_in(titles[0].words)
    below = [line for line in lines if _OWN_SIDE.holds((line.box.middle - middle) / size)]
    scores = [line for line in below if _SCORE.fullmatch(line.words)]
    marks = [line for line in below if _is_a_mark(line) and line.box.middle.real < middle.real]
    seat = _WINDS[marks[0].words] if len(marks) == 1 else None
    if scores:
        score = max(scores, key=lambda line: line.box.middle.imag)
        return Panel(complex(middle.real, score.box.middle.imag), seat or _seat_beside(picture, score, size), round_)
    if seat:
        return Panel(complex(middle.real, marks[0].box.middle.imag - 0.15 * size), seat, round_)
    return Panel(None, None, round_)


def _is_a_mark(line: Text) -> bool:
    return line.words in _WINDS and not line.words.isascii() and line.confidence > _CONFIDENT


def _seat_beside(picture: Image.Image, score: Text, size: float) -> Wind | None:
    """The mark is just left of the score, and may have been read as part of it."""
    if score.words[0] in _WINDS:
        return _WINDS[score.words[0]]
    expected = complex(score.box.left - 0.2 * size, score.box.middle.imag + 0.1 * size)
    return _wind_in(picture.crop(Box.around(expected, 0.62 * size, 0.62 * size)))


def _round_in(words: str) -> Wind | None:
    return next((wind for wind, pattern in _ROUNDS.items() if pattern.match(words)), None)


def _wind_in(mark: Image.Image) -> Wind | None:
    for view in (mark, _sharpened(mark.getchannel("R"))):
        words, confidence = read_line(view)
        if confidence > _CONFIDENT and words.lower() in _WINDS:
            return _WINDS[words.lower()]
    return None


def _sharpened(channel: Image.Image) -> Image.Image:
    """Dim or coloured writing, as dark on light."""
    return ImageOps.invert(ImageOps.autocontrast(channel)).convert("RGB")
