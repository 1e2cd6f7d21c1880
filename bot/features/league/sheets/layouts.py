"""The three layouts that clubs use: a row for each game, a row for each player, and a column for each player."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.core.refusal import RefusalError
from bot.features.club.players import name_key
from bot.features.league.causes import LeagueCause
from bot.features.league.questions import Choice, QuestionError
from bot.features.league.sheets.columns import Column, is_balanced, is_date, is_in_full
from bot.features.league.sheets.headings import Role
from bot.locales import tr

Shape = Literal["row per game", "row per player", "column per player"]
#: One kind of score, such as the points or the result: a column for each slot.
ScoreColumns = Sequence[Column]

MOST_AT_A_TABLE = 7  # taking turns, in Hong Kong; eight would be two tables
#: What an export says about a game.
ABOUT_A_GAME = ("game", "type", "rules", "season", "season_name")


class Slot(NamedTuple):
    """Where a row has one player."""

    name: Column | str  # or the name itself, from a heading
    score: Column
    result: Column | None  # the sheet's own result after uma, beside the points
    place: Column | None


@dataclass(frozen=True)
class Layout:
    shape: Shape
    slots: Sequence[Slot]
    columns: Sequence[Column]
    date: Column | None

    def with_role(self, role: Role) -> list[Column]:
        return [column for column in self.columns if column.heading.role is role]

    @property
    def about(self) -> dict[str, Column]:
        """Another sheet's `rules` or `season` is free text, which means nothing to the bot."""
        wanted = ABOUT_A_GAME if _is_export(self.columns) else ("type",)
        return {_key(column): column for column in self.columns if _key(column) in wanted}

    @property
    def unread(self) -> list[Column]:
        """The columns that have something in them, and are not used."""
        used = {self.date, *self.about.values(), *(part for slot in self.slots for part in slot)}
        used.update(self.with_role(Role.GAME), self.with_role(Role.SEAT))
        return [column for column in self.columns if column.sample and column not in used]


class _Players(NamedTuple):
    """What a layout's headings give, before one kind of score is chosen."""

    shape: Shape
    names: Sequence[Column | str]
    scores: Sequence[ScoreColumns]
    places: Sequence[Column] = ()


def layout_of(columns: Sequence[Column], chosen: str) -> Layout | None:
    """`chosen` is the letter of a column of scores, if the asker has named one."""
    players = _row_per_game(columns) or _row_per_player(columns) or _column_per_player(columns)
    if players is None:
        return None
    date = _date_column(columns)
    scores, results = _points_and_results(players.scores, chosen, _is_export(columns))
    slots = [
        Slot(name, scores[at], results[at] if results else None, players.places[at] if players.places else None)
        for at, name in enumerate(players.names)
    ]
    return Layout(players.shape, slots, columns, date)


def column_choices(scores: Sequence[Column]) -> list[Choice]:
    return [Choice(tr("Column {letter}", letter=one.letter), {"column": one.letter.lower()}) for one in scores]


def _row_per_game(columns: Sequence[Column]) -> _Players | None:
    names = [column for column in columns if _holds_names(column)]
    by_seat = [column for column in names if column.heading.seat is not None and not column.heading.by_rank]
    by_rank = [column for column in names if column.heading.by_rank]
    seated = [column for group in (by_seat, by_rank) if len(group) >= 3 for column in group]
    if seated:
        names = seated  # any other is the winner's or the scorer's name, or belongs to the standings beside the table
    if len(names) < 3:
        return None
    others = [column for column in columns if column not in names]
    score_columns = [column for column in others if _holds_scores(column)]
    # With one for each name, their headings need not be worded alike.
    kinds = [score_columns] if len(score_columns) == len(names) else _by_kind(score_columns)
    scores = [paired for kind in kinds if (paired := _paired(names, kind))]
    if not scores:
        return None
    if len(names) > MOST_AT_A_TABLE or len({column.heading.seat for column in seated}) < len(seated):
        raise RefusalError(LeagueCause.SECOND_TABLE)
    places = _paired(names, [column for column in others if column.heading.role is Role.PLACE])

    order = sorted(range(len(names)), key=lambda at: names[at].heading.seat or 0)

    def in_seat_order(some: Sequence[Column]) -> list[Column]:
        return [some[at] for at in order] if some else []

    return _Players("row per game", in_seat_order(names), [*map(in_seat_order, scores)], in_seat_order(places))


def _holds_names(column: Column) -> bool:
    heading = column.heading
    if heading.role is Role.NAME:
        return "id" not in heading.kind
    return heading.seat is not None and heading.role in (None, Role.PLACE, Role.SEAT) and column.holds_words


def _holds_scores(column: Column) -> bool:
    """A heading that is only a seat, such as `East`, may stand over names or over scores."""
    heading = column.heading
    is_only_a_seat = heading.role is None and heading.seat is not None
    return (heading.role is Role.SCORE or is_only_a_seat) and not column.holds_words


def _by_kind(columns: Sequence[Column]) -> list[list[Column]]:
    kinds: dict[tuple[str, ...], list[Column]] = {}
    for column in columns:
        kinds.setdefault(column.heading.kind, []).append(column)
    return list(kinds.values())


def _paired(names: Sequence[Column], others: Sequence[Column]) -> list[Column]:
    """Each name's column among the others: by seat if both have seats, or else in order. Empty if they differ."""
    by_seat = {(column.heading.seat, column.heading.by_rank): column for column in others}
    seats = [(name.heading.seat, name.heading.by_rank) for name in names]
    if all(seat is not None for seat, _ in seats) and len(by_seat) == len(others):
        if all(seat in by_seat for seat in seats):
            return [by_seat[seat] for seat in seats]
        if all(seat is not None for seat, _ in by_seat):
            return []
    return list(others) if len(others) == len(names) else []


def _row_per_player(columns: Sequence[Column]) -> _Players | None:
    names = [column for column in columns if column.heading.role is Role.NAME and _holds_names(column)]
    names = [column for column in names if column.heading.is_known] or names
    scores = [column for column in columns if column.heading.role is Role.SCORE and not column.holds_words]
    # Without a game or a date, it is a table of standings.
    numbers_games = any(column.heading.role is Role.GAME and column.heading.is_known for column in columns)
    if len(names) != 1 or not scores or not (numbers_games or _date_column(columns)):
        return None
    places = [column for column in columns if column.heading.role is Role.PLACE]
    return _Players("row per player", names, [[column] for column in scores], places[:1])


def _column_per_player(columns: Sequence[Column]) -> _Players | None:
    found = _player_columns(columns)
    if sum(column.has_numbers for column in found) < 3 or all(column.heading.seat is not None for column in found):
        return None
    by_player: dict[str, list[Column]] = {}
    for column in found:
        by_player.setdefault(name_key(column.heading.owner), []).append(column)
    # Every player has as many columns, such as one of points and one of results.
    if len(by_player) < 3 or len({len(own) for own in by_player.values()}) > 1:
        return None
    # Several columns of words may be the names, under headings in a language that is not known here.
    if sum(column.holds_words and column.heading.role is None for column in columns) >= 3:
        return None
    place_of = {name_key(column.heading.owner): column for column in columns if column.heading.role is Role.PLACE}
    places = [place_of[player] for player in by_player] if place_of.keys() >= by_player.keys() else []
    names = [own[0].heading.owner for own in by_player.values()]
    return _Players("column per player", names, list(zip(*by_player.values(), strict=True)), places)


def _player_columns(columns: Sequence[Column]) -> list[Column]:
    """Those headed `Ann` or `Ann score` that could hold scores. Someone who joined late has none in the first rows."""
    return [
        column
        for column in columns
        if column.heading.role in (None, Role.SCORE)
        and column.heading.owner
        and not column.heading.owner.isdecimal()
        and not is_date(column.heading.text)
        and not column.holds_words
        and not column.holds_dates
    ]


def _date_column(columns: Sequence[Column]) -> Column | None:
    headed = [column for column in columns if column.heading.role is Role.DATE and not column.holds_counts]
    if len({_key(column) for column in headed}) < len(headed):
        raise RefusalError(LeagueCause.SECOND_TABLE)
    with_dates = [column for column in columns if column.holds_dates]
    likeliest_first = (
        [column for column in headed if column.holds_dates],
        [column for column in headed if not column.holds_words],  # dates that lost their format, or have no year
        [column for column in with_dates if column.heading.role is not Role.TIMESTAMP],
        with_dates,  # a form's timestamp may be days after the game
        headed[:1],
    )
    candidates = next(filter(None, likeliest_first), [])
    if len({tuple(column.sample) for column in candidates}) > 1:
        one, other = (column.heading.text for column in candidates[:2])
        raise RefusalError(LeagueCause.TWO_DATE_COLUMNS, one=one, other=other)
    return candidates[0] if candidates else None


def _points_and_results(
    kinds: Sequence[ScoreColumns], chosen: str, is_export: bool
) -> tuple[ScoreColumns, ScoreColumns]:
    """The scores to read, and the sheet's own results to check them against, if it has any."""
    if is_export:
        by_heading = {_key(kind[0]): kind for kind in kinds}
        return by_heading.get("points", kinds[0]), by_heading.get("result", ())
    for kind in kinds:
        if any(column.letter == chosen.upper() for column in kind):
            return kind, ()
    filled = [kind for kind in kinds if any(column.has_numbers for column in kind)]
    if len(filled) <= 1:
        return (filled or kinds)[0], ()
    points = [kind for kind in filled if not is_balanced(kind)]
    if len(points) == 1:
        results = [kind for kind in filled if kind not in points and not is_in_full(kind)]
        return points[0], results[-1] if results else ()
    first_columns = [kind[0] for kind in filled]
    among = {column.letter: column.heading.text for column in first_columns}
    raise QuestionError(LeagueCause.WHICH_COLUMN, column_choices(first_columns), among=among)


def _is_export(columns: Sequence[Column]) -> bool:
    return {"game", "name", "type", "rules"} <= {_key(column) for column in columns}


def _key(column: Column) -> str:
    return name_key(column.heading.text).replace(" ", "_").replace("-", "_")
