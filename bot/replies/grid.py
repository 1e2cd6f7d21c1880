"""A small table in fixed-width text, kept narrow enough for a phone."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

PHONE_COLUMNS = 28
MARK = "▶"


class Grid(NamedTuple):
    rows: Sequence[Sequence[str]]
    left: int = 1  # how many columns are words, and so set to the left
    pictured: bool = False  # too wide for a phone: Discord gets a picture. A cell may then hold two lines

    def lines(self) -> list[str]:
        if self.pictured:
            rows = [line for row in self.rows for line in zip_longest(*(c.split("\n") for c in row), fillvalue="")]
            return _laid_out(rows, self.left, 2)
        for gap in (2, 1):
            lines = _laid_out(self.rows, self.left, gap)
            if max(map(len, lines)) <= PHONE_COLUMNS:
                return lines
        return _laid_out([[cell.replace(",", "") for cell in row] for row in self.rows], self.left, 1)

    def fits(self) -> bool:
        return max(map(len, self.lines())) <= PHONE_COLUMNS


def _laid_out(rows: Sequence[Sequence[str]], left: int, gap: int) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    form = (" " * gap).join([f"{{:{'<' if place < left else '>'}{width}}}" for place, width in enumerate(widths)])
    return [form.format(*row).rstrip() for row in rows]
