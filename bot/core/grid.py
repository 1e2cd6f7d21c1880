"""A small table in fixed-width text, kept narrow enough for a phone."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product, zip_longest

from rich.cells import cell_len

PHONE_COLUMNS = 28
MARK = "▶"
_FULL_WIDTH_SPACE = "\u3000"

Rows = tuple[tuple[str, ...], ...]


class Grid:
    """The first column is set to the left, and the others to the right."""

    def __init__(self, rows: Iterable[Iterable[str]], *, pictured: bool = False) -> None:
        """A pictured grid is too wide for a phone, so Discord gets it drawn. Its cells may hold two lines."""
        self.rows: Rows = tuple(map(tuple, rows))
        self.pictured = pictured

    @cached_property
    def lines(self) -> list[str]:
        if self.pictured:
            split = (zip_longest(*(cell.split("\n") for cell in row), fillvalue="") for row in self.rows)
            return _laid_out([line for row in split for line in row], 2)
        for evened, gap in product((len(self.rows[0]), 1, 0), (2, 1)):
            if _fit(lines := _laid_out(self.rows, gap, evened)):
                return lines
        return _laid_out([[cell.replace(",", "") for cell in row] for row in self.rows], 1)

    def fits(self) -> bool:
        return _fit(self.lines)


def _wide_in(cell: str) -> int:
    return 0 if cell.isascii() else sum(cell_len(character) == 2 for character in cell)


def _fit(lines: list[str]) -> bool:
    return max(map(cell_len, lines)) <= PHONE_COLUMNS


def _laid_out(rows: Sequence[Sequence[str]], gap: int, evened: int = 0) -> list[str]:
    """`evened` is how many columns, from the left, get full-width padding."""
    columns = enumerate(zip(*rows, strict=True))
    padded = (_padded(cells, evened=place < evened, left=place == 0) for place, cells in columns)
    return [(" " * gap).join(row).rstrip() for row in zip(*padded, strict=True)]


def _padded(cells: Sequence[str], *, evened: bool, left: bool) -> Iterator[str]:
    """A full-width character is two columns in a terminal, but less in Discord, whose font falls back to another.

    There, cells line up exactly only if each has as many of them, spaces included.
    """
    wide = [_wide_in(cell) if evened else 0 for cell in cells]
    evening = [_FULL_WIDTH_SPACE * (max(wide) - own) for own in wide]
    width = max(cell_len(cell + spaces) for cell, spaces in zip(cells, evening, strict=True))
    for cell, spaces in zip(cells, evening, strict=True):
        padding = spaces + " " * (width - cell_len(cell + spaces))
        yield cell + padding if left else padding + cell
