"""An entry or an edit as a row of the database. Its JSON numbers the players, and holds no name."""

from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Row

from bot.features.club.players import Player
from bot.features.game.kept import Counted, CountedHand, Edit, Recorded
from scoring import Aborted, Chombo, Drawn, Paid, Penalty, Stopped, Swapped, Won

_KINDS: dict[type, str] = {
    Won: "win",
    Drawn: "draw",
    Aborted: "abort",
    Chombo: "chombo",
    Paid: "pay",
    Penalty: "penalty",
    Swapped: "swap",
    Stopped: "end",
}
_EDIT = "edit"  # its `entry` column holds the entries that it puts in, by index
_ENTRIES: dict[str, TypeAdapter[Any]] = {kind: TypeAdapter(entry) for entry, kind in _KINDS.items()}
_COUNTS = TypeAdapter(tuple[CountedHand, ...])


def row_of(game_id: int, number: int, logged: Recorded | Edit) -> dict[str, object]:
    if isinstance(logged, Recorded):
        columns = _columns(logged.counted)
    else:
        replaced = {str(index): _columns(counted) for index, counted in logged.replaced.items()}
        columns = {"kind": _EDIT, "entry": replaced, "counts": []}
    return columns | {
        "game_id": game_id,
        "number": number,
        "entered_by": logged.by.user if logged.by else None,
        "entered_by_name": logged.by.name if logged.by else None,
        "entered_at": logged.at,
    }


def from_row(row: Row[Any]) -> Recorded | Edit:
    by = None if row.entered_by is None else Player(row.entered_by_name, row.entered_by)
    if row.kind == _EDIT:
        return Edit({int(index): _counted(**columns) for index, columns in row.entry.items()}, by, row.entered_at)
    return Recorded(_counted(row.kind, row.entry, row.counts), by, row.entered_at)


def _columns(counted: Counted) -> dict[str, object]:
    kind = _KINDS[type(counted.entry)]
    return {
        "kind": kind,
        "entry": _ENTRIES[kind].dump_python(counted.entry, mode="json"),
        "counts": _COUNTS.dump_python(counted.counts, mode="json", exclude_defaults=True),
    }


def _counted(kind: str, entry: object, counts: object) -> Counted:
    return Counted(_ENTRIES[kind].validate_python(entry), _COUNTS.validate_python(counts))
