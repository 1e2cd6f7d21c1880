"""Players' names as inert text, in a sentence or in a grid."""

import unicodedata
from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from bot.core.grid import PHONE_COLUMNS, Grid
from bot.locales import series

_LEAST_NAME_COLUMNS = 6
_LEFT_TO_RIGHT = "\u200e"  # or a name in Arabic or Hebrew would turn what follows it round


def name_of(name: str) -> str:
    """Letters, digits and spaces as they are. Any other name goes in as code, where no Markdown or link is live."""
    harmless = all(c == " " or unicodedata.category(c)[0] in "LMN" for c in name)
    return name if harmless and name == _inert(name) else f"`{_inert(name)}`"


def some_names(names: Sequence[str], most: int) -> str:
    listed = [name_of(name) for name in names[:most]]
    return series([*listed, "…"] if len(names) > most else listed)


def named_grid(rows: Iterable[tuple[str, str, Sequence[str]]], headings: Sequence[str] = ()) -> Grid:
    """Each row is a mark, a name and its numbers.

    The name goes last, where Discord's uneven widths for other scripts disturb no column, and is cut to fit a phone.
    """
    rows = list(rows)
    if headings:
        rows.insert(0, ("", "", headings))
    names = [name for _, name, _ in rows]
    columns = zip(*([mark, *numbers] for mark, _, numbers in rows), strict=True)
    aligned = [_set_right(column) for column in columns if any(column)]
    width = sum(cell_len(column[0]) for column in aligned)
    has_room_to_spare = width + 2 * len(aligned) + max(map(cell_len, names)) <= PHONE_COLUMNS
    gap = "  " if has_room_to_spare else " "
    room = max(PHONE_COLUMNS - width - len(gap) * len(aligned), _LEAST_NAME_COLUMNS)
    aligned.append([_inert(_cut(name, room)) for name in names])
    return Grid([gap.join(cells)] for cells in zip(*aligned, strict=True))


def _set_right(column: Sequence[str]) -> list[str]:
    width = max(map(cell_len, column))
    return [" " * (width - cell_len(cell)) + cell for cell in column]


def _inert(name: str) -> str:
    backwards = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return name.replace("`", "'").replace("**", "∗∗") + (_LEFT_TO_RIGHT if backwards else "")


def _cut(name: str, columns: int) -> str:
    if cell_len(name) <= columns:
        return name
    while cell_len(name) >= columns:
        name = name[:-1]
    return f"{name.rstrip()}…"
