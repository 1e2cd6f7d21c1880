"""Runs the finder and the namer."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

import numpy as np
import onnxruntime
from PIL import Image

from bot.features.picture.vision.faces import CROP_REACH, CROP_SIZE, FACES, FINDER_BLOCK, FINDER_STRIDE
from bot.features.picture.vision.pieces import Floats, Outline, Piece

BEST_SIZE = 28  # of a tile, in the finder's pixels

_LOOKS = (1, 0.65)
_FAINTEST = 0.2
_MOST_PEAKS = 300
_PLAIN, _MOST_SEEN_AGAIN, _ZOOMS = 0.95, 24, (0.93, 1.08)
_FACE = slice(CROP_SIZE // 7, -CROP_SIZE // 7, 2)
_BATCH = 16  # more would cost memory and save no time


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
    scales = [scale * share for share in _LOOKS]
    sights = [(outline, each) for each in scales for outline in _look(picture, each)]
    sights.sort(key=lambda sight: -_trust(*sight))
    outlines = []
    while sights:
        best = sights[0][0]
        same = [sight for sight in sights if _is_same(best, sight[0])]
        outlines.append(_blended(same, scales))
        sights = [sight for sight in sights if not _covers(best, sight[0].middle)]
    return outlines


def _look(picture: Image.Image, scale: float) -> Iterator[Outline]:
    width, height = (max(round(side * scale), 1) for side in picture.size)
    whole_blocks = (0, 0, width + -width % FINDER_BLOCK, height + -height % FINDER_BLOCK)
    answer = _run("finder", [picture.resize((width, height)).crop(whole_blocks)])[0]
    heat = (1 + np.tanh(answer[0] / 2)) / 2
    padded = np.pad(heat, 1)
    highest = np.max([padded[y:, x:][: len(heat), : heat.shape[1]] for y in range(3) for x in range(3)], axis=0)
    peaks = sorted(np.argwhere((heat == highest) & (heat > _FAINTEST)).tolist(), key=lambda at: -heat[at[0], at[1]])
    for y, x in peaks[:_MOST_PEAKS]:
        lengths = (answer[2:, y, x] * np.exp(answer[1, y, x]) / scale).tolist()
        offset, across, down = map(complex, lengths[::2], lengths[1::2])
        middle = complex((x + 0.5) * picture.width / width, (y + 0.5) * picture.height / height) * FINDER_STRIDE
        if (across.conjugate() * down).imag > 1:
            yield Outline(middle + offset, across, down, float(heat[y, x]))


def _keenness(size: float) -> float:
    """How well the finder sees a tile of that many pixels, from 0 to 1."""
    return 1 / (1 + (math.log(size / BEST_SIZE) / 0.55) ** 4)


def _trust(outline: Outline, scale: float) -> float:
    return outline.strength**2 * _keenness(outline.size * scale)


def _covers(outline: Outline, point: complex) -> bool:
    return abs(point - outline.middle) < outline.size and abs(outline.place_of(point)) < 1


def _is_same(first: Outline, second: Outline) -> bool:
    return abs(first.middle - second.middle) < 0.25 * first.size and abs(first.across - second.across) < first.size / 4


def _blended(sights: Sequence[tuple[Outline, float]], scales: Sequence[float]) -> Outline:
    """A look that ought to have seen the tile, and did not, counts against it."""
    shapes = [(outline.middle, outline.across, outline.down) for outline, _ in sights]
    middle, across, down = np.average(shapes, axis=0, weights=[_trust(*sight) for sight in sights]).tolist()
    strengths = [max((outline.strength for outline, at in sights if at == scale), default=0) for scale in scales]
    strength = np.average(strengths, weights=[_keenness(sights[0][0].size * scale) for scale in scales])
    return Outline(middle, across, down, float(strength))


def name(picture: Image.Image, outlines: Sequence[Outline]) -> list[Piece]:
    """The first few that are unclear are also seen closer and from further off."""
    crops = [crop(picture, outline, CROP_REACH) for outline in outlines]
    answers = _logits(crops)
    pieces = [*map(_piece, outlines, crops, answers)]
    unclear = [place for place, piece in enumerate(pieces) if piece.presence > 0.5 and piece.faces.max() < _PLAIN]
    for place in unclear[:_MOST_SEEN_AGAIN]:
        again = _logits([crop(picture, outlines[place], CROP_REACH / zoom) for zoom in _ZOOMS])
        pieces[place] = _piece(outlines[place], crops[place], np.mean([answers[place], *again], axis=0))
    return pieces


def _logits(crops: Sequence[Image.Image]) -> list[Floats]:
    return [answer for start in range(0, len(crops), _BATCH) for answer in _run("namer", crops[start:][:_BATCH])]


def _piece(outline: Outline, face: Image.Image, logits: Floats) -> Piece:
    faces, turns = map(_softmax, np.split(logits, [len(FACES)]))
    shade = np.sort(np.asarray(face)[_FACE, _FACE].reshape(-1, 3), axis=0)
    paler = shade[len(shade) * 3 // 4] + np.float32(8)  # so that no ratio to black is endless
    return Piece(outline.middle, outline.across, outline.down, outline.strength, faces, turns, paler)


def _softmax(logits: Floats) -> Floats:
    weights: Floats = np.exp(logits - logits.max())
    weights /= weights.sum()
    return weights


def crop(picture: Image.Image, outline: Outline, reach: float) -> Image.Image:
    """The face, straightened. A large one is cut large and then reduced, since warping alone would skip pixels."""
    factor = min(max(round(outline.size * reach / CROP_SIZE), 1), 4)
    size = CROP_SIZE * factor
    right, down = (2 * reach * axis / size for axis in (outline.across, outline.down))
    corner = outline.middle - reach * (outline.across + outline.down)
    matrix = (right.real, down.real, corner.real, right.imag, down.imag, corner.imag)
    return picture.transform((size, size), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR).reduce(factor)
