"""Smooth drawing: shapes are given in sprite pixels and drawn oversized, to be reduced afterwards."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from tools.art.colours import Colour

OVERSAMPLE = 8

Point = tuple[float, float]
Box = tuple[float, float, float, float]


def polar(centre: Point, distance: float, degrees: float) -> Point:
    """Angles run clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + distance * math.sin(angle), centre[1] - distance * math.cos(angle)


def _curve(start: Point, control: Point, end: Point) -> list[Point]:
    def along(axis: int, t: float) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t**2 * end[axis]

    return [(along(0, step / 24), along(1, step / 24)) for step in range(25)]


def _oversized(points: Sequence[Point]) -> list[Point]:
    return [(x * OVERSAMPLE, y * OVERSAMPLE) for x, y in points]


class Pen:
    def __init__(self, width: int, height: int, ground: Colour) -> None:
        self.ground = ground
        self.image = Image.new("RGB", (width * OVERSAMPLE, height * OVERSAMPLE), ground)
        self._draw = ImageDraw.Draw(self.image)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self._draw.circle(_oversized([centre])[0], radius * OVERSAMPLE, colour)

    def rounded_box(self, box: Box, radius: float, colour: Colour) -> None:
        left, top, right, bottom = (round(edge * OVERSAMPLE) for edge in box)
        self._draw.rounded_rectangle((left, top, right - 1, bottom - 1), radius * OVERSAMPLE, colour)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        self._draw.line(_oversized([start, end]), colour, round(width * OVERSAMPLE))
        for point in (start, end):
            self.disc(point, width / 2, colour)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._draw.polygon(_oversized(points), colour)

    def leaf(self, base: Point, tip: Point, width: float, colour: Colour, bend: float = 0) -> None:
        """A shape pointed at both ends: a leaf, a petal or a feather."""
        middle = ((base[0] + tip[0]) / 2, (base[1] + tip[1]) / 2)
        across = math.degrees(math.atan2(tip[1] - base[1], tip[0] - base[0]))
        near, far = (polar(middle, 2 * bend + side, across) for side in (width, -width))
        self.polygon(_curve(base, near, tip) + _curve(tip, far, base), colour)

    def text(self, text: str, box: Box, font: ImageFont.FreeTypeFont, colour: Colour, spread: int = 4) -> None:
        """Stretch the text's ink to fill the box; `spread` thickens hairlines that a phone would lose."""
        left, top, right, bottom = (round(edge * OVERSAMPLE) for edge in box)
        ink = text_ink(text, font, spread).resize((right - left, bottom - top), Image.Resampling.LANCZOS)
        self.image.paste(colour, (left, top), ink)

    def stamp(self, picture: Image.Image, box: Box, radius: float) -> None:
        """Paste the part of an oversized picture's middle that fits a rounded box."""
        left, top, right, bottom = (round(edge * OVERSAMPLE) for edge in box)
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * OVERSAMPLE, 255)
        x, y = (picture.width - mask.width) // 2, (picture.height - mask.height) // 2
        self.image.paste(picture.crop((x, y, x + mask.width, y + mask.height)), (left, top), mask)


def text_ink(text: str, font: ImageFont.FreeTypeFont, spread: int = 0) -> Image.Image:
    """The text as a mask, cropped to its ink."""
    _, _, right, bottom = font.getbbox(text, stroke_width=spread)
    mask = Image.new("L", (math.ceil(right) + spread, math.ceil(bottom) + spread))
    ImageDraw.Draw(mask).text((spread, spread), text, 255, font, stroke_width=spread)
    return mask.crop(mask.getbbox())
