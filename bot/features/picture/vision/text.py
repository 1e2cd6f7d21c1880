"""Finds and reads text in a part of a picture, with RapidOCR."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from PIL import Image

from bot.features.picture.vision.pieces import Box, Outline

_MOST_PIXELS = 300_000  # finding text costs time and memory for each pixel
_LONGEST_LINE, _MOST_LENGTH = 16, 200.0  # of a line and of all lines, in line heights: reading costs time for each
_LINE_HEIGHT = 48  # what the reading net takes


class Text(NamedTuple):
    words: str  # without spaces or full-width forms
    confidence: float
    box: Box


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR  # here, because it takes a second, and many pictures have no text to read

    # Given a model's path, RapidOCR never tries to download it.
    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Det.limit_type": "max",  # do not enlarge the picture
            "Rec.rec_img_shape": [3, _LINE_HEIGHT, 64],  # pad short words less
            "Rec.rec_batch_num": 1,
            "Global.use_cls": False,  # upside-down text belongs to another player
            "Global.text_score": 0.3,
            "Global.log_level": "critical",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
        }
    )


def find_text(picture: Image.Image, area: Box, scale: float) -> list[Text]:
    """Each level line of text in that area, seen at that scale. The boxes are in the picture's own pixels."""
    return read_lines(picture, find_lines(picture, area, scale))


def find_lines(picture: Image.Image, area: Box, scale: float, narrowing: float = 1) -> list[Outline]:
    """Where there seems to be text that runs from left to right.

    Characters that are evenly spaced both ways are taken for columns. Narrowing the picture makes rows of them.
    """
    area = area.within(picture.size)
    scale = min(scale, (_MOST_PIXELS / max(narrowing * area.width * area.height, 1)) ** 0.5)
    if min(area.width, area.height) * scale < _LINE_HEIGHT:
        return []
    part = picture.resize((round(area.width * scale * narrowing), round(area.height * scale)), box=area)
    boxes = _engine()(part, use_det=True, use_rec=False).boxes
    lines = []
    for corners in [] if boxes is None else boxes.tolist():
        top_left, top_right, bottom_right, bottom_left = (complex(x / narrowing, y) / scale for x, y in corners)
        middle = complex(area.left, area.top) + (top_left + bottom_right) / 2
        lines.append(Outline(middle, (top_right - top_left) / 2, (bottom_left - top_left) / 2, strength=1))
    return [line for line in lines if 0 < abs(line.down) < 1.5 * abs(line.across)]


def read_lines(picture: Image.Image, lines: Sequence[Outline]) -> list[Text]:
    """The largest print comes first. Past a page's worth, the rest is not read."""
    texts, length_left = [], _MOST_LENGTH
    for line in sorted(lines, key=lambda line: -abs(line.down)):
        length = abs(line.across) / abs(line.down)
        if length > _LONGEST_LINE or length > length_left:
            continue
        length_left -= length + 1
        words, confidence = read_line(_straightened(picture, line))
        if words:
            texts.append(Text(words, confidence, line.box))
    return texts


def _straightened(picture: Image.Image, line: Outline) -> Image.Image:
    ways = (-line.across - line.down, -line.across + line.down, line.across + line.down, line.across - line.down)
    corners = [number for way in ways for number in ((line.middle + way).real, (line.middle + way).imag)]
    size = max(round(2 * abs(line.across)), 1), max(round(2 * abs(line.down)), 1)
    return picture.transform(size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC)


def read_line(line: Image.Image) -> tuple[str, float]:
    """The words in a picture of one line of text, and the confidence in them."""
    width = max(round(line.width * _LINE_HEIGHT / line.height), _LINE_HEIGHT)
    found = _engine()(line.resize((width, _LINE_HEIGHT), Image.Resampling.LANCZOS), use_det=False, use_rec=True)
    return (_plain(found.txts[0]), found.scores[0]) if found.txts else ("", 0)


def _plain(words: str) -> str:
    return "".join(unicodedata.normalize("NFKC", words).split())
