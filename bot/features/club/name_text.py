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
    rows = [*([("", "", headings)] if headings else []), *rows]
    cells = [[mark, *numbers] for mark, _, numbers in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    filled = [width for width in widths if width]
    longest = max(cell_len(name) for _, name, _ in rows)
    gap = 2 if sum(filled) + 2 * len(filled) + longest <= PHONE_COLUMNS else 1
    room = max(PHONE_COLUMNS - sum(filled) - gap * len(filled), _LEAST_NAME_COLUMNS)

    def line(row: Sequence[str], name: str) -> str:
        padded = (" " * (width - cell_len(cell)) + cell for cell, width in zip(row, widths, strict=True) if width)
        return (" " * gap).join([*padded, _inert(_cut(name, room))])

    return Grid([line(row, name)] for row, (_, name, _) in zip(cells, rows, strict=True))


def _inert(name: str) -> str:
    backwards = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return name.replace("`", "'").replace("**", "∗∗") + (_LEFT_TO_RIGHT if backwards else "")


def _cut(name: str, columns: int) -> str:
    if cell_len(name) <= columns:
        return name
    while cell_len(name) >= columns:
        name = name[:-1]
    return f"{name.rstrip()}…"
