"""Reads a league's games from a CSV file: this bot's export, or a club's sheet with a row for each game."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

from bot.core.refusal import RefusalError
from bot.core.variants import GAMES, Game, ruleset_of
from bot.features.club.players import Player, checked_name, name_key
from bot.features.club.records import Finished
from bot.features.league.causes import LeagueCause
from bot.features.league.cells import DateOrder, dates_in, number_in, orders_of, points_in
from bot.features.league.export import COLUMNS, TEXT_MARK
from bot.features.league.final_scores import check_possible, finished_game
from bot.features.league.standings import Season
from bot.locales import Language
from scoring import ScoringError
from scoring.rulebook import Layer, Ruleset

MOST_BYTES = 8_000_000
MOST_GAMES = 10_000
MOST_NAMES = 1_000
MOST_COLUMNS = 200
MOST_SEASONS = 999
UNICODE = ("utf_8", "utf_16")
#: What a spreadsheet saves plain CSV in. They are easily taken for each other, so the asker's language narrows them.
CODE_PAGES: dict[Language, Sequence[str]] = {
    "en": ("cp1252", "cp932", "cp950", "gb18030"),
    "ja": ("cp932",),
    "zh-TW": ("cp950",),
    "zh-CN": ("gb18030",),
}
_EXPORT_NEEDS = {"game", "date", "name", "points"}
_DATE_HEADINGS = {"date", "日付", "日期", "対局日"}
_MOST_ROWS = 5 * MOST_GAMES  # an export has four for a game
_SAMPLE = 20_000  # characters that decide the separator
_LEAST_CELLS, _MOST_CELLS = 7, 20  # a date and three players; and as far as a row is read


@dataclass(frozen=True, slots=True)
class ImportOptions:
    """What the file leaves to the one who imports it."""

    game: Game
    rulesets: Mapping[int, Ruleset[Any]]  # by number of players
    encodings: Sequence[str] = UNICODE
    dates: DateOrder | None = None
    sticks: bool = False


class Sheet(NamedTuple):
    games: list[Finished]
    seasons: list[Season]
    encoding: str


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


def read_sheet(content: bytes, options: ImportOptions) -> Sheet:
    from charset_normalizer import from_bytes  # most bots never import a file

    readings = from_bytes(content, cp_isolation=list(options.encodings), threshold=1)
    decoded = min(readings, key=lambda found: found.encoding not in UNICODE, default=None)
    if decoded is None or "\0" in str(decoded):
        raise RefusalError(LeagueCause.NOT_CSV)
    rows = _rows(str(decoded))
    for at, row in enumerate(rows):
        headings = [re.sub("[ -]", "_", name_key(cell)) for cell in row.cells]
        if set(headings) >= _EXPORT_NEEDS and headings.count("name") == 1:
            games, seasons = _exported(headings, [r for r in rows[at + 1 :] if r.cells != row.cells], options)
            break
    else:
        games, seasons = _club_sheet(rows, options), []
    if not games:
        raise RefusalError(LeagueCause.NO_GAMES_IN_FILE)
    if len({name_key(player.name) for game in games for player in game.players}) > MOST_NAMES:
        raise RefusalError(LeagueCause.TOO_MANY_NAMES, most=MOST_NAMES)
    return Sheet(games, seasons, decoded.encoding)


def _rows(text: str) -> list[Row]:
    def parsed(text: str, separator: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)

    try:
        # A comma may also be inside numbers and names, so it has to do better than the others.
        separator = max("\t;|,", key=lambda s: sum(len(row) >= _LEAST_CELLS for row in parsed(text[:_SAMPLE], s)))
        rows = (
            Row(n, [cell.strip() for cell in row])
            for n, row in enumerate(map(_not_too_wide, parsed(text, separator)), 1)
            if any(row)
        )
        filled = list(islice((row for row in rows if any(row.cells)), _MOST_ROWS + 1))
    except csv.Error:
        raise RefusalError(LeagueCause.NOT_CSV) from None
    if len(filled) > _MOST_ROWS:
        raise RefusalError(LeagueCause.TOO_MANY_GAMES, most=MOST_GAMES)
    return filled


def _not_too_wide(cells: list[str]) -> list[str]:
    if any(islice(cells, MOST_COLUMNS, None)):
        raise RefusalError(LeagueCause.TOO_MANY_COLUMNS, most=MOST_COLUMNS)
    return cells[:MOST_COLUMNS]


@contextmanager
def _in_row(number: int) -> Iterator[None]:
    try:
        yield
    except ScoringError as error:
        raise RefusalError(LeagueCause.BAD_ROW, row=str(number), reason=error) from None


def _check_count(games: int) -> None:
    if games > MOST_GAMES:
        raise RefusalError(LeagueCause.TOO_MANY_GAMES, most=MOST_GAMES)


def _date_reader(cells: Sequence[str], said: DateOrder | None) -> Callable[[str], datetime]:
    """One date that can be read only one way, such as 25/12, settles the others."""
    dates = {cell: dates_in(cell) for cell in set(cells)}
    orders = {said} if said else orders_of(dates.values()) or {"dmy", "mdy"}

    def date(cell: str) -> datetime:
        if not cell:
            raise RefusalError(LeagueCause.DATE_NEEDED)
        found = {at for order, at in dates[cell].items() if order in orders}
        if len(found) != 1:
            raise RefusalError(LeagueCause.WHICH_DATE_ORDER if found else LeagueCause.NOT_A_DATE, place=cell)
        return found.pop()

    return date


def _player(cell: str) -> Player:
    return Player(checked_name(cell.removeprefix(TEXT_MARK)))


def _club_sheet(rows: Sequence[Row], options: ImportOptions) -> list[Finished]:
    """Titles and headings are the rows above the first that holds scores."""
    first = next((at for at, row in enumerate(rows) if _holds_scores(row)), len(rows))
    above = [row.cells for row in rows[:first]]
    body = [row for row in rows[first:] if row.cells not in above]
    _check_count(len(body))
    dated = [at for cells in above for at, cell in enumerate(cells) if name_key(cell) in _DATE_HEADINGS]
    left = dated[-1] if dated else min((next(at for at, c in enumerate(row.cells) if c) for row in body), default=0)
    filled = sorted(
        {at for row in body for at, cell in enumerate(row.cells[: left + _MOST_CELLS]) if cell and at > left}
    )
    body = [Row(row.number, _cells_at(row, [left, *filled])) for row in body]
    date, games, day = _date_reader([row.cells[0] for row in body], options.dates), [], ""
    for number, cells in body:
        with _in_row(number):
            at = date(day := cells[0] or day)  # an evening's date is often on its first row only
            pairs = [pair for pair in zip(cells[1:9:2], cells[2:9:2], strict=True) if any(pair)]
            if len(pairs) < 3 or (cells[9] and number_in(cells[9]) is None and number_in(cells[10]) is not None):
                raise RefusalError(LeagueCause.ROW_SHAPE)
            players = [_player(name) for name, _ in pairs]
            points = points_in([score for _, score in pairs], options.game)
            game = finished_game(
                options.game, options.rulesets[len(players)], at, players, points, sticks=options.sticks
            )
            check_possible(options.game, options.rulesets[len(players)], points)
            games.append(game._replace(row=number, local_date=True))
    return games


def _cells_at(row: Row, columns: Sequence[int]) -> list[str]:
    """Padded, so that a short row reads as one with empty cells."""
    return [row.cells[at] for at in columns if at < len(row.cells)] + [""] * _MOST_CELLS


def _holds_scores(row: Row) -> bool:
    return sum(number_in(cell) is not None for cell in row.cells) >= 2


def _exported(
    headings: Sequence[str], rows: Sequence[Row], options: ImportOptions
) -> tuple[list[Finished], list[Season]]:
    by_game: dict[object, list[tuple[int, dict[str, str]]]] = {}
    columns = {heading: at for at, heading in enumerate(headings) if heading in COLUMNS}
    for number, cells in rows:
        named = {heading: cells[at] if at < len(cells) else "" for heading, at in columns.items()}
        by_game.setdefault(number_in(named["game"]) or named["game"], []).append((number, named))
    _check_count(len(by_game))
    date = _date_reader([seats[0][1]["date"] for seats in by_game.values()], options.dates)
    games, seasons = [], {}
    for seats in by_game.values():
        number, first = seats[0]
        seats.sort(key=lambda seat: number_in(seat[1].get("seat", "")) or 0)
        players = []
        for row, seat in seats:
            with _in_row(row):
                players.append(_player(seat["name"]))
                points_in([seat["points"]], "riichi")
        with _in_row(number):
            game, ruleset = _rules_in(first, options, len(players))
            points = points_in([seat["points"] for _, seat in seats], game)
            sticks = options.sticks or all(seat.get("result") for _, seat in seats)  # the results check the sum
            finished = finished_game(game, ruleset, date(first["date"]), players, points, sticks=sticks)
            if season := _season_in(first):
                seasons[season.number] = season
        ends = list(finished.results)
        for at, (row, seat) in enumerate(seats):
            with _in_row(row):
                ends[at] = ends[at]._replace(score=_stated_result(seat.get("result", ""), ends[at].score, game))
        finished = finished._replace(
            results=ends, row=number, number=int(number_in(first["game"]) or 0), local_date=True
        )
        games.append(finished._replace(season=season.number if season else None))
    return games, sorted(seasons.values())


def _rules_in(row: Mapping[str, str], options: ImportOptions, players: int) -> tuple[Game, Ruleset[Any]]:
    game = name_key(row.get("type", "")) or options.game
    if game not in GAMES:
        raise RefusalError(LeagueCause.NOT_A_GAME_TYPE, place=game)
    typed = row.get("rules", "")
    if game == options.game and not typed:
        return game, options.rulesets[3 if players == 3 else 4]
    return game, _ruleset(game, typed)


def _ruleset(game: Game, typed: str) -> Ruleset[Any]:
    words = [word.partition("=") for word in typed.lower().split()]
    name = next((word for word, sign, _ in words if not sign), None)
    return ruleset_of(game, Layer(name, tuple((switch, value) for switch, sign, value in words if sign)))


def _season_in(row: Mapping[str, str]) -> Season | None:
    if not (cell := row.get("season")):
        return None
    number, name = number_in(cell), row.get("season_name", "").removeprefix(TEXT_MARK)
    if number is None or number % 1 or not 1 <= number <= MOST_SEASONS:
        raise RefusalError(LeagueCause.NOT_A_SEASON, place=cell, most=MOST_SEASONS)
    return Season(int(number), name and checked_name(name))


def _stated_result(cell: str, score: Fraction, game: Game) -> Fraction:
    """A riichi result may lie below what the points give by a penalty, which is whole."""
    if not cell:
        return score
    stated = number_in(cell)
    penalty = None if stated is None else score - round(Fraction(stated), 2)
    if penalty is None or penalty % 1 or not 0 <= penalty <= (10**6 if game == "riichi" else 0):
        raise RefusalError(LeagueCause.RESULT_DIFFERS, place=cell, result=str(float(score)))
    return score - penalty
