"""Finds the dora indicators: a few faces in a row of backs."""

import re
from collections.abc import Sequence

from bot.features.picture.vision.rows import Row
from scoring.tiles import Tile

_DEAD_WALL = re.compile(r"f{1,4}B{1,4}|B+f{1,5}B*")
_PANEL = 5  # a client's own strip of indicators has this many places
_CLEAR = 0.85

Indicators = tuple[Tile, ...]


def find_indicators(rows: Sequence[Row]) -> tuple[Indicators, Indicators]:
    """The dora's and the ura's, from rows that are no part of the hand. Nothing, unless the picture leaves no doubt."""
    walls = [row for row in rows if _shows_indicators(row)]
    walls = [row for row in walls if len(row) <= 7] or walls  # a result's panel covers part of the wall itself
    if not walls or not all(piece.share_of(piece.tile) > _CLEAR for row in walls for piece in row.face_up):
        return (), ()
    # The ura lie below the dora, or to their right.
    dora, *others = sorted(walls, key=lambda row: row.middle.real + 2 * row.middle.imag)
    if not others:
        return _faces(dora), ()
    if len(others) == 1 and _pattern(others[0]) == _pattern(dora):
        return _faces(dora), _faces(others[0])
    return (_faces(dora), ()) if all(_faces(row) == _faces(dora) for row in others) else ((), ())


def _pattern(row: Row) -> str:
    return "".join("B" if piece.is_back else "f" for piece in row.pieces)


def _faces(row: Row) -> Indicators:
    return tuple(piece.tile for piece in row.face_up)


def _shows_indicators(row: Row) -> bool:
    if len(row) < _PANEL or not _DEAD_WALL.fullmatch(_pattern(row)):
        return False
    if len(row) == _PANEL and not row.pieces[0].is_back:
        return True
    # A pair between backs may be a concealed kong beside another.
    is_pair = len(row.face_up) == 2 and len(set(_faces(row))) == 1
    return len(row) - len(row.face_up) > 2 and not is_pair
