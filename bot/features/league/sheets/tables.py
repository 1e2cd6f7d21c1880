"""Finds the tables in a tab, and gives the cells of each game, still as text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import compress, pairwise, zip_longest
from typing import NamedTuple

from bot.core.refusal import RefusalError
from bot.features.league.causes import LeagueCause
from bot.features.league.cells import number_in
from bot.features.league.sheets.columns import Column, columns_of, is_blank, is_date, is_word
from bot.features.league.sheets.files import Row
from bot.features.league.sheets.headings import Role, seat_in
from bot.features.league.sheets.layouts import Layout, layout_of
from bot.features.league.sheets.limits import MOST_HEADINGS, MOST_SCORES

_SAMPLE_ROWS = 40
_SUMMARY = re.compile(
    r"(?:grand |sub ?)?totals?\b.*|sum|average|avg|mean|.{0,6}(?:[合小総總总累][計计]|平均).{0,3}|[計计]|トータル",
    re.IGNORECASE,
)
_OF_A_GAME = {"game", "match", "hanchan", "半荘", "半莊", "半庄", "試合", "対局"}
_OF_A_HAND = {"hand", "kyoku", "honba", "局", "本場"}
_HAND = re.compile(r"(?:[東东南es]|east|south) ?[1-4一二三四]", re.IGNORECASE)
#: For a sheet with no headings, whose rows are a date and then each name and score.
_PLAIN_HEADINGS = ["Date", *["Name", "Score"] * 4]


class Seat(NamedTuple):
    row: int
    name: str
    score: str
    result: str
    place: str


class GameCells(NamedTuple):
    date: str
    seats: Sequence[Seat]
    about: Mapping[str, str]  # by the headings of an export
    layout: Layout

    @property
    def row(self) -> int:
        return min(seat.row for seat in self.seats)


@dataclass
class Contents:
    games: list[GameCells] = field(default_factory=list)
    unread_rows: list[int] = field(default_factory=list)  # totals, and rows with no scores
    unread_columns: list[Column] = field(default_factory=list)

    @property
    def has_dates(self) -> bool:
        return any(game.date for game in self.games)


class _Table(NamedTuple):
    layout: Layout
    date: str  # for an evening's table, which may have it among its headings
    rows: list[Row]


class _Line(NamedTuple):
    """A row that holds a game, or one player's part of a game."""

    row: Row
    date: str
    seats: list[Seat]


def contents_of(rows: Sequence[Row], chosen_column: str) -> Contents:
    tables, above = _tables(rows, chosen_column)
    if not tables:
        tables, above = _table_without_headings(rows)
    # Titles need no mention, but a row that may hold scores does.
    contents = Contents(unread_rows=[row.number for row in above if _count_numbers(row) >= 2])
    scores_read = 0
    for table in tables:
        lines = []
        for line in _lines(table, contents.unread_rows):
            lines.append(line)
            scores_read += len(line.seats)
            if scores_read > MOST_SCORES:
                raise RefusalError(LeagueCause.TOO_MANY_CELLS)
        _check_rows_are_not_hands(lines, table.layout)
        groups = _by_game(lines, table.layout) if table.layout.shape == "row per player" else [[line] for line in lines]
        about_columns = table.layout.about
        for group in groups:
            about = {heading: group[0].row.cell(column.index) for heading, column in about_columns.items()}
            seats = [seat for line in group for seat in line.seats]
            contents.games.append(GameCells(group[0].date, seats, about, table.layout))
        if lines:
            contents.unread_columns += table.layout.unread
    return contents


def _tables(rows: Sequence[Row], chosen_column: str) -> tuple[list[_Table], list[Row]]:
    """Each row of headings starts a table. Also returns the rows above the first."""
    may_be_headings = [_may_be_headings(row) for row in rows]
    if sum(len(row.cells) for row in compress(rows, may_be_headings)) > MOST_HEADINGS:
        raise RefusalError(LeagueCause.TOO_MANY_CELLS)
    tables: list[_Table] = []
    above: list[Row] = []
    for at, row in enumerate(rows):
        layout = None
        if may_be_headings[at]:
            sample = _first_rows(rows, may_be_headings, at + 1)
            layout = layout_of(columns_of(row.cells, sample), chosen_column)
            if layout is None and at and may_be_headings[at - 1]:
                layout = layout_of(columns_of(_two_rows_as_one(rows[at - 1], row), sample), chosen_column)
        if layout:
            tables.append(_Table(layout, next(filter(is_date, row.cells), ""), []))
        elif tables:
            tables[-1].rows.append(row)
        else:
            above.append(row)
    return tables, above


def _may_be_headings(row: Row) -> bool:
    """Words and no scores. A small number may be a seat's."""
    has_scores = any(number_in(cell) is not None and seat_in(cell) is None for cell in row.cells)
    return not has_scores and sum(map(is_word, row.cells)) >= 2


def _first_rows(rows: Sequence[Row], may_be_headings: Sequence[bool], start: int) -> list[Row]:
    sample: list[Row] = []
    for at in range(start, min(start + _SAMPLE_ROWS, len(rows))):
        if not may_be_headings[at]:
            sample.append(rows[at])
        elif sample:
            break
    return [row for row in sample if not _SUMMARY.fullmatch(next(filter(None, row.cells)))] or sample


def _two_rows_as_one(upper: Row, lower: Row) -> list[str]:
    """An upper heading, such as a name, spans the columns up to the next."""
    headings, spanning = [], ""
    for above, below in zip_longest(upper.cells, lower.cells, fillvalue=""):
        if above or not below:
            spanning = above
        headings.append(f"{spanning} {below}".strip())
    return headings


def _table_without_headings(rows: Sequence[Row]) -> tuple[list[_Table], list[Row]]:
    start = next((at for at, row in enumerate(rows) if is_date(row.cells[0])), len(rows))
    columns = columns_of(_PLAIN_HEADINGS, rows[start : start + _SAMPLE_ROWS])
    names, scores = columns[1:7:2], columns[2:7:2]
    if all(column.holds_words for column in names) and all(column.has_numbers for column in scores):
        layout = layout_of(columns, "")
        if layout:
            return [_Table(layout, "", list(rows[start:]))], list(rows[:start])
    return [], []


def _lines(table: _Table, unread_rows: list[int]) -> Iterator[_Line]:
    """An evening's date is often on its first row only, so a row without one takes the date above."""
    layout, date = table.layout, table.date
    sums = _Sums()
    for row in table.rows:
        own_date = row.cell(layout.date.index) if layout.date else ""
        seats = _seats(row, layout)
        if _is_summary(row, layout) or not seats or (not own_date and sums.is_total(seats)):
            unread_rows.append(row.number)
            if not seats and is_date(own_date):
                date = own_date
            continue
        if layout.shape == "column per player":
            if sum(is_word(seat.score) for seat in seats) >= 3:  # the scores below may be other players'
                raise RefusalError(LeagueCause.UNCLEAR_HEADINGS, row=str(row.number))
            sums.add(seats, own_date or date)
        date = own_date or date
        yield _Line(row, date, seats)


def _seats(row: Row, layout: Layout) -> list[Seat]:
    def cell(column: Column | None) -> str:
        return row.cell(column.index) if column else ""

    seats = []
    for slot in layout.slots:
        score = "" if is_blank(cell(slot.score)) else cell(slot.score)
        if isinstance(slot.name, str):
            name, has_played = slot.name, bool(score)
        else:
            name = cell(slot.name)
            has_played = not is_blank(name) or (bool(score) and number_in(score) != 0)
        if has_played:
            seats.append(Seat(row.number, name, score, cell(slot.result), cell(slot.place)))
    if layout.shape == "column per player":
        # Some sheets have 0 for whoever sat out, and for a game that is yet to be played.
        not_zero = [seat for seat in seats if number_in(seat.score) != 0]
        if len(not_zero) in (0, 4):
            return not_zero
    return seats


def _is_summary(row: Row, layout: Layout) -> bool:
    """Whether it begins with a word such as `Total`. In a column of names, `Sum` is a person."""
    name_columns = {slot.name.index for slot in layout.slots if isinstance(slot.name, Column)}
    index, first = next((index, cell) for index, cell in enumerate(row.cells) if cell)
    return index not in name_columns and _SUMMARY.fullmatch(first) is not None


class _Sums:
    """Each player's sum so far. A row of totals adds up to nothing as a game does, and may have no label."""

    def __init__(self) -> None:
        self._overall: dict[str, Fraction] = {}
        self._that_day: dict[str, Fraction] = {}
        self._day = ""

    def add(self, seats: Sequence[Seat], day: str) -> None:
        if day != self._day:
            self._day, self._that_day = day, {}
        for seat in seats:
            for sums in (self._overall, self._that_day):
                sums[seat.name] = sums.get(seat.name, Fraction(0)) + (number_in(seat.score) or 0)

    def is_total(self, seats: Sequence[Seat]) -> bool:
        return any(
            all(number_in(seat.score) == sums.get(seat.name, 0) for seat in seats)
            for sums in (self._overall, self._that_day)
            if sums
        )


def _check_rows_are_not_hands(lines: Sequence[_Line], layout: Layout) -> None:
    """The scores after each hand add up as a whole game's do. They show by sharing a game's number."""
    if layout.shape == "row per player" or not any(_OF_A_HAND.intersection(c.heading.kind) for c in layout.columns):
        return
    numbering = [column for column in layout.with_role(Role.GAME) if _OF_A_GAME.intersection(column.heading.kind)]
    hands = [column for column in layout.with_role(Role.GAME) if column not in numbering]

    def game_of(line: _Line) -> object:
        return line.date, [line.row.cell(column.index) for column in numbering], {seat.name for seat in line.seats}

    for above, line in pairwise(lines):
        names_a_hand = any(_HAND.match(line.row.cell(column.index)) for column in hands)
        if (numbering or names_a_hand) and game_of(above) == game_of(line):
            raise RefusalError(LeagueCause.ROWS_ARE_HANDS, row=str(line.row.number))


def _by_game(lines: Sequence[_Line], layout: Layout) -> list[list[_Line]]:
    """A game's rows have the same date, number and table. An empty cell continues the one above."""
    numbering = [column for column in layout.with_role(Role.GAME) if not _differs_in_every_row(column, lines)]
    games: dict[tuple[object, ...], list[_Line]] = {}
    labels = [""] * len(numbering)
    for line in lines:
        labels = [line.row.cell(column.index) or above for column, above in zip(numbering, labels, strict=True)]
        key = (line.date, *(number_in(label) or label for label in labels))
        games.setdefault(key, []).append(line)

    groups = []
    for group in games.values():
        if not numbering and len(group) % 4 == 0:  # an evening's games, one after another; each has its sum checked
            groups += [group[start : start + 4] for start in range(0, len(group), 4)]
        else:
            groups.append(group)
    for column in layout.with_role(Role.SEAT)[:1]:
        for group in groups:
            group.sort(key=lambda line: seat_in(line.row.cell(column.index)) or 0)
    return groups


def _differs_in_every_row(column: Column, lines: Sequence[_Line]) -> bool:
    """Then it numbers the rows, and not the games."""
    return len({line.row.cell(column.index) for line in lines}) == len(lines)


def _count_numbers(row: Row) -> int:
    return sum(number_in(cell) is not None for cell in row.cells)
