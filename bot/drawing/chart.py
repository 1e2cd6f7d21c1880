"""Draw a game's scores, hand by hand, as a PNG."""

import math
from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

_WIDTH, _HEIGHT = 900, 500
_SMOOTHING = 2  # Pillow does not smooth lines, so they are drawn this much larger
_TOP, _RIGHT, _BOTTOM, _GAP = 30, 30, 60, 12
_FONT_SIZE, _LINE_WIDTH, _MOST_TICKS = 30, 6, 6
_PAPER, _RULE_INK, _START_INK, _TEXT_INK = "#fffdf6", "#e2ddcc", "#8d897c", "#14181f"
#: As the coloured squares of the legend.
_LINE_INKS = ("#dd2e44", "#2f8fe0", "#5c9e3c", "#f0b429", "#9266cc", "#f4720c", "#8a5a3c", "#31373d")


def draw_chart(lines: Sequence[Sequence[float]]) -> bytes:
    """Up to eight lines. Each begins with the starting score, and has a score after every hand."""
    scores = [score for line in lines for score in line]
    step = _round_step(max(scores) - min(scores))
    hands = max(1, *(len(line) - 1 for line in lines))
    low = math.floor(min(scores) / step) * step
    high = max(math.ceil(max(scores) / step) * step, low + step)
    ticks = range(low, high + 1, step)

    picture = Image.new("RGB", (_WIDTH * _SMOOTHING, _HEIGHT * _SMOOTHING), _PAPER)
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(_FONT_SIZE * _SMOOTHING)
    gap, pen = _GAP * _SMOOTHING, _LINE_WIDTH * _SMOOTHING
    left = max(font.getlength(f"{tick:,}") for tick in ticks) + 2 * gap
    right = (_WIDTH - _RIGHT) * _SMOOTHING
    top, bottom = _TOP * _SMOOTHING, (_HEIGHT - _BOTTOM) * _SMOOTHING

    def at(hand: int, score: float) -> tuple[float, float]:
        return left + (right - left) * hand / hands, bottom - (bottom - top) * (score - low) / (high - low)

    for tick in ticks:
        draw.line([at(0, tick), at(hands, tick)], _RULE_INK, pen // 3)
        draw.text((left - gap, at(0, tick)[1]), f"{tick:,}", _TEXT_INK, font, anchor="rm")
    draw.line([at(0, lines[0][0]), at(hands, lines[0][0])], _START_INK, pen // 3)
    for hand in range(0, hands + 1, _round_step(hands // 2)):
        draw.text((at(hand, low)[0], bottom + gap), str(hand), _TEXT_INK, font, anchor="ma")
    for line, ink in zip(lines, _LINE_INKS, strict=False):
        points = [at(hand, score) for hand, score in enumerate(line)]
        draw.line(points, ink, pen, joint="curve")
        draw.circle(points[-1], 1.5 * pen, ink)
    png = BytesIO()
    picture.reduce(_SMOOTHING).save(png, "PNG")
    return png.getvalue()


def _round_step(span: float) -> int:
    """The least of 1, 2, 5, 10, 20… that covers the span in a few ticks."""
    least = max(1, span / _MOST_TICKS)
    power: int = 10 ** math.floor(math.log10(least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)
