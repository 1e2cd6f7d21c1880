"""Runs the two nets: the finder, which outlines what may be tiles, and the namer, which tells each one's face."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from bot.features.picture.vision.faces import CROP_REACH, CROP_SIZE, FACES, FINDER_BLOCK, FINDER_STRIDE
from bot.features.picture.vision.pieces import Floats, Outline, Piece, cross

#: The finder sees a tile best at this size, in its own pixels.
BEST_SIZE = 28

_SCALES = (1, 0.65)  # of the finder's two looks
_LEAST_STRENGTH = 0.2
_MOST_PEAKS = 300
_CLEAR = 0.95  # a face less likely than this is named again, at other zooms
_MOST_NAMED_AGAIN = 24
_ZOOMS = (0.93, 1.08)
_FACE = slice(CROP_SIZE // 7, -CROP_SIZE // 7, 2)  # every other pixel of a crop, without its margin
_BATCH = 16  # more would cost memory and save no time


class _Find(NamedTuple):
    """An outline, and the scale of the look that found it."""

    outline: Outline
    scale: float

    @property
    def trust(self) -> float:
        return self.outline.strength**2 * _keenness(self.outline.size * self.scale)


@cache
def _session(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # an arena would keep the largest picture's memory for good
    model = files(__package__).joinpath(f"{name}.onnx").read_bytes()
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _run(name: str, pictures: Sequence[Image.Image]) -> Floats:
    batch = np.array([np.asarray(picture).transpose(2, 0, 1) for picture in pictures], np.float32) / 255
    answer: Floats = _session(name).run(None, {"pictures": batch})[0]
    return answer


def find(picture: Image.Image, scale: float) -> list[Outline]:
    """Looks at the picture at that scale and from further off. The outlines are in its own pixels."""
    scales = [scale * share for share in _SCALES]
    finds = [_Find(outline, each) for each in scales for outline in _look(picture, each)]
    finds.sort(key=lambda found: -found.trust)
    outlines = []
    while finds:
        best = finds[0].outline
        outlines.append(_blended([found for found in finds if _is_same(best, found.outline)], scales))
        finds = [found for found in finds if not _covers(best, found.outline.middle)]
    return outlines


def _look(picture: Image.Image, scale: float) -> Iterator[Outline]:
    """The finder answers with a grid of cells.

    Each holds the log odds that a tile's middle is there, the logarithm of that tile's size, and three pairs of x and y
    in units of that size: from the cell to the middle, and from the middle to the right and lower edges.
    """
    width, height = (max(round(side * scale), 1) for side in picture.size)
    padded_width, padded_height = (math.ceil(side / FINDER_BLOCK) * FINDER_BLOCK for side in (width, height))
    cells = _run("finder", [picture.resize((width, height)).crop((0, 0, padded_width, padded_height))])[0]
    log_odds, log_sizes, shapes = cells[0], cells[1], cells[2:]
    strengths = (1 + np.tanh(log_odds / 2)) / 2  # the logistic function, in a form that cannot overflow
    for y, x in _peaks(strengths):
        lengths = (shapes[:, y, x] * np.exp(log_sizes[y, x]) / scale).tolist()
        offset, across, down = complex(*lengths[0:2]), complex(*lengths[2:4]), complex(*lengths[4:6])
        cell = complex((x + 0.5) * picture.width / width, (y + 0.5) * picture.height / height) * FINDER_STRIDE
        if cross(across, down) > 1:  # it is neither mirrored nor flat
            yield Outline(cell + offset, across, down, float(strengths[y, x]))


def _peaks(strengths: Floats) -> list[tuple[int, int]]:
    """The y and x of each cell that is as strong as all eight around it, strongest first."""
    strongest_near = sliding_window_view(np.pad(strengths, 1), (3, 3)).max(axis=(2, 3))
    is_a_peak = (strengths == strongest_near) & (strengths > _LEAST_STRENGTH)
    peaks = [(y, x) for y, x in np.argwhere(is_a_peak).tolist()]
    return sorted(peaks, key=lambda cell: -strengths[cell])[:_MOST_PEAKS]


def _keenness(size: float) -> float:
    """How well the finder sees a tile of that many pixels, from 0 to 1."""
    return 1 / (1 + (math.log(size / BEST_SIZE) / 0.55) ** 4)


def _covers(outline: Outline, point: complex) -> bool:
    return abs(point - outline.middle) < outline.size and abs(outline.place_of(point)) < 1


def _is_same(first: Outline, second: Outline) -> bool:
    return abs(first.middle - second.middle) < 0.25 * first.size and abs(first.across - second.across) < first.size / 4


def _blended(finds: Sequence[_Find], scales: Sequence[float]) -> Outline:
    """The average of several finds of one tile. A look that should have found it, and did not, makes it weaker."""
    shapes = [(found.outline.middle, found.outline.across, found.outline.down) for found in finds]
    middle, across, down = np.average(shapes, axis=0, weights=[found.trust for found in finds]).tolist()
    strengths, weights = [], []
    for scale in scales:
        strengths.append(max((found.outline.strength for found in finds if found.scale == scale), default=0))
        weights.append(_keenness(finds[0].outline.size * scale))
    return Outline(middle, across, down, float(np.average(strengths, weights=weights)))


def name(picture: Image.Image, outlines: Sequence[Outline]) -> list[Piece]:
    """A piece for each outline. The first few that are unclear are also seen closer and from further off."""
    crops = [crop(picture, outline, CROP_REACH) for outline in outlines]
    answers = _namer_answers(crops)
    pieces = [_piece(outline, face, answer) for outline, face, answer in zip(outlines, crops, answers, strict=True)]
    unclear = [place for place, piece in enumerate(pieces) if piece.presence > 0.5 and piece.faces.max() < _CLEAR]
    for place in unclear[:_MOST_NAMED_AGAIN]:
        again = _namer_answers([crop(picture, outlines[place], CROP_REACH / zoom) for zoom in _ZOOMS])
        pieces[place] = _piece(outlines[place], crops[place], np.mean([answers[place], *again], axis=0))
    return pieces


def _namer_answers(crops: Sequence[Image.Image]) -> list[Floats]:
    answers: list[Floats] = []
    for start in range(0, len(crops), _BATCH):
        answers.extend(_run("namer", crops[start : start + _BATCH]))
    return answers


def _piece(outline: Outline, face: Image.Image, answer: Floats) -> Piece:
    """The namer answers with a score for each face, and then one for each quarter turn."""
    faces, turns = _softmax(answer[: len(FACES)]), _softmax(answer[len(FACES) :])
    return Piece(outline.middle, outline.across, outline.down, outline.strength, faces, turns, _shade(face))


def _shade(face: Image.Image) -> Floats:
    """The colour behind the ink: the upper quartile of each of red, green and blue."""
    levels = np.sort(np.asarray(face)[_FACE, _FACE].reshape(-1, 3), axis=0)
    shade: Floats = levels[len(levels) * 3 // 4] + np.float32(8)  # never black, since shades are divided by each other
    return shade


def _softmax(logits: Floats) -> Floats:
    weights: Floats = np.exp(logits - logits.max())
    weights /= weights.sum()
    return weights


def crop(picture: Image.Image, outline: Outline, reach: float) -> Image.Image:
    """The face, straightened. With a `reach` of 1 it fills the crop, and with more it has a margin.

    A large one is cut large and then reduced, since warping alone would skip pixels.
    """
    factor = min(max(round(outline.size * reach / CROP_SIZE), 1), 4)
    size = CROP_SIZE * factor
    right, down = (2 * reach * axis / size for axis in (outline.across, outline.down))
    corner = outline.middle - reach * (outline.across + outline.down)
    matrix = (right.real, down.real, corner.real, right.imag, down.imag, corner.imag)
    return picture.transform((size, size), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR).reduce(factor)
