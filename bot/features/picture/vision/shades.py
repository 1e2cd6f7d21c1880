"""Tells backs by their colour, since a game may paint anything on them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.features.picture.vision.faces import BACK, NOTHING
from bot.features.picture.vision.pieces import Piece
from scoring.tiles import WHITE

_NEIGHBOURS = 7
# How much darker than its neighbours a piece is, in its darkest colour, as the logarithm of a ratio.
_TINTED = 0.45  # a game may tint a face this much
_PAINTED = 1.1  # a back is usually this dark
_MOST_LOG_ODDS = 5.5


def judged_by_shade(pieces: Sequence[Piece]) -> list[Piece]:
    """A piece that is far darker or more colourful than the clear faces near it is more likely a back, or nothing."""
    clear_faces = [piece for piece in pieces if piece.tile != WHITE and piece.clarity > 0.8]
    if not clear_faces:
        return list(pieces)
    return [_judged(piece, clear_faces) for piece in pieces]


def _judged(piece: Piece, clear_faces: Sequence[Piece]) -> Piece:
    neighbours = sorted(clear_faces, key=lambda other: abs(other.middle - piece.middle))[:_NEIGHBOURS]
    usual_shade = np.median([other.shade for other in neighbours], axis=0)
    darkness = np.log(usual_shade / piece.shade).max()
    log_odds = np.interp(darkness, (_TINTED, _PAINTED), (0, _MOST_LOG_ODDS))
    faces = piece.faces.copy()
    faces[[BACK, NOTHING]] *= np.exp(log_odds)
    return replace(piece, faces=faces / faces.sum())
