"""Tells backs by their colour, since a game may paint anything on them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.features.picture.vision.faces import BACK, NOTHING
from bot.features.picture.vision.pieces import Piece
from scoring.tiles import WHITE

_NEIGHBOURS = 7
_TINTED, _PAINTED = 0.45, 1.1  # how unlike its neighbours a face may be, and a back usually is: logs of ratios
_MOST_ODDS = 5.5


def judged_by_shade(pieces: Sequence[Piece]) -> list[Piece]:
    """A piece far darker or more colourful than the plain faces near it is likelier a back, or nothing."""
    plain = [piece for piece in pieces if piece.tile != WHITE and piece.clarity > 0.8]
    return [_judged(piece, plain) for piece in pieces] if plain else [*pieces]


def _judged(piece: Piece, plain: Sequence[Piece]) -> Piece:
    near = sorted(plain, key=lambda other: abs(other.middle - piece.middle))[:_NEIGHBOURS]
    unlike = np.log(np.median([other.shade for other in near], axis=0) / piece.shade).max()
    faces = piece.faces.copy()
    faces[[BACK, NOTHING]] *= np.exp(np.interp(unlike, (_TINTED, _PAINTED), (0, _MOST_ODDS)))
    return replace(piece, faces=faces / faces.sum())
