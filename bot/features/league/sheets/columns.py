"""A table's columns: each heading, and what the first rows under it hold."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from string import ascii_uppercase

from bot.features.league.cells import LEAST_IN_FULL, number_in
from bot.features.league.dates import dates_in
from bot.features.league.sheets.files import Row
from bot.features.league.sheets.headings import Heading, read_heading

_DID_NOT_PLAY = re.compile(r"[-–—ー−/／.x×]*|n/?a|nan|null|none|休み?|抜け番?|欠席?", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    heading: Heading
    sample: Sequence[str]  # its first cells that are filled

    @property
    def letter(self) -> str:
        """As a spreadsheet shows it."""
        first, last = divmod(self.index, 26)
        return (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]

    @property
    def holds_words(self) -> bool:
        return 2 * sum(map(is_word, self.sample)) > len(self.sample)

    @property
    def holds_dates(self) -> bool:
        return 2 * sum(map(is_date, self.sample)) > len(self.sample)

    @property
    def holds_counts(self) -> bool:
        """Or nothing at all."""
        return all(cell.isdecimal() and len(cell) < 4 for cell in self.sample)

    @property
    def has_numbers(self) -> bool:
        return any(number_in(cell) is not None for cell in self.sample)


def columns_of(headings: Sequence[str], first_rows: Sequence[Row]) -> list[Column]:
    columns = []
    for index in range(max(len(headings), *(len(row.cells) for row in first_rows), 0)):
        heading = read_heading(headings[index] if index < len(headings) else "")
        cells = [row.cell(index) for row in first_rows]
        columns.append(Column(index, heading, [cell for cell in cells if not is_blank(cell)]))
    return columns


def is_balanced(columns: Sequence[Column]) -> bool:
    """Whether they hold gains and losses, and not points on the table."""
    numbers = _numbers_in(columns)
    return 2 * abs(sum(numbers, Fraction(0))) <= sum(abs(number) for number in numbers)


def is_in_full(columns: Sequence[Column]) -> bool:
    return any(abs(number) >= LEAST_IN_FULL for number in _numbers_in(columns))


def _numbers_in(columns: Sequence[Column]) -> list[Fraction]:
    return [number for column in columns for cell in column.sample if (number := number_in(cell))]


def is_blank(cell: str) -> bool:
    """Empty, or a mark for someone who did not play."""
    return _DID_NOT_PLAY.fullmatch(cell) is not None


@lru_cache(maxsize=4096)
def is_date(cell: str) -> bool:
    """A bare number is not taken for one here, since 42300 is both a score and a day of 2015."""
    return any(map(str.isdigit, cell)) and number_in(cell) is None and bool(dates_in(cell))


def is_word(cell: str) -> bool:
    """A name or a heading, and not a number, a date, a blank or a spreadsheet's error."""
    if is_blank(cell) or cell.startswith("#") or cell[0].isdigit():
        return False
    return number_in(cell) is None and not is_date(cell)
