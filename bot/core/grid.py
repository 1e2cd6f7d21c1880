"""A small table in fixed-width text, kept narrow enough for a phone."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import zip_longest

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
            return _laid_out(_one_row_a_line(self.rows), gap=2)
        # The neatest layout that fits. Evening out full-width text takes room, and so does a wider gap.
        for evened_columns in (len(self.rows[0]), 1, 0):
            for gap in (2, 1):
                lines = _laid_out(self.rows, gap, evened_columns)
                if _fit(lines):
                    return lines
        return _laid_out([[cell.replace(",", "") for cell in row] for row in self.rows], gap=1)

    def fits(self) -> bool:
        return _fit(self.lines)


def _one_row_a_line(rows: Rows) -> list[Sequence[str]]:
    lines: list[Sequence[str]] = []
    for row in rows:
        lines += zip_longest(*(cell.split("\n") for cell in row), fillvalue="")
    return lines


def _fit(lines: list[str]) -> bool:
    return all(cell_len(line) <= PHONE_COLUMNS for line in lines)


def _laid_out(rows: Sequence[Sequence[str]], gap: int, evened_columns: int = 0) -> list[str]:
    columns = []
    for place, cells in enumerate(zip(*rows, strict=True)):
        columns.append(_padded(cells, evened=place < evened_columns, to_the_left=place == 0))
    return [(" " * gap).join(row).rstrip() for row in zip(*columns, strict=True)]


@lru_cache(maxsize=2048)  # the same few columns of the scoring tables come again and again
def _padded(cells: tuple[str, ...], *, evened: bool, to_the_left: bool) -> list[str]:
    """A full-width character is two columns in a terminal, but less in Discord, whose font falls back to another.

    There, cells line up exactly only if each has as many of them, spaces included. That is what `evened` does.
    """
    wide = [_full_width_characters(cell) if evened else 0 for cell in cells]
    evening = [_FULL_WIDTH_SPACE * (max(wide) - own) for own in wide]
    width = max(cell_len(cell + spaces) for cell, spaces in zip(cells, evening, strict=True))
    padded = []
    for cell, spaces in zip(cells, evening, strict=True):
        padding = spaces + " " * (width - cell_len(cell + spaces))
        padded.append(cell + padding if to_the_left else padding + cell)
    return padded


def _full_width_characters(cell: str) -> int:
    return 0 if cell.isascii() else sum(cell_len(character) == 2 for character in cell)
