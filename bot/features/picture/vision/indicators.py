"""Finds the dora indicators: a few faces in a row of backs."""

import re
from collections.abc import Sequence

from bot.features.picture.vision.rows import Row
from scoring.tiles import Tile

_DEAD_WALL = re.compile(r"f{1,4}B{1,4}|B+f{1,5}B*")  # f is a face, and B a back
_STRIP = 5  # a client's own strip of indicators has this many places
_WALL = 7  # and a dead wall this many
_CLEAR = 0.85

Indicators = tuple[Tile, ...]


def find_indicators(rows: Sequence[Row]) -> tuple[Indicators, Indicators]:
    """The dora's and the ura's, from rows that are no part of the hand. Both are empty if there is any doubt."""
    walls = [row for row in rows if _shows_indicators(row)]
    short_walls = [row for row in walls if len(row) <= _WALL]
    if short_walls:  # a longer one is the wall itself, which a result screen may partly cover
        walls = short_walls
    if not walls or not all(_is_clear(row) for row in walls):
        return (), ()
    # The ura lie below the dora, or to their right.
    dora, *others = sorted(walls, key=lambda row: row.middle.real + 2 * row.middle.imag)
    if len(others) == 1 and _pattern(others[0]) == _pattern(dora):
        return _faces(dora), _faces(others[0])
    if all(_faces(row) == _faces(dora) for row in others):  # a client may show them twice
        return _faces(dora), ()
    return (), ()


def _is_clear(row: Row) -> bool:
    return all(piece.share_of(piece.tile) > _CLEAR for piece in row.face_up)


def _pattern(row: Row) -> str:
    return "".join("B" if piece.is_back else "f" for piece in row.pieces)


def _faces(row: Row) -> Indicators:
    return tuple(piece.tile for piece in row.face_up)


def _shows_indicators(row: Row) -> bool:
    if len(row) < _STRIP or not _DEAD_WALL.fullmatch(_pattern(row)):
        return False
    if len(row) == _STRIP and not row.pieces[0].is_back:
        return True
    # A pair between backs may be a concealed kong beside another.
    is_pair = len(row.face_up) == 2 and len(set(_faces(row))) == 1
    backs = len(row) - len(row.face_up)
    return backs > 2 and not is_pair
