"""What /league answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.request import Request
from bot.features.club.records import Finished
from bot.features.club.unsent import Unsent
from bot.features.league.questions import Choice, QuestionError
from bot.features.league.standings import Board, Order, Season, Standings
from scoring import ScoringError
from scoring.amounts import Amount


class Debt(NamedTuple):
    payer: str
    payee: str
    amount: Amount


class Evening(NamedTuple):
    games: Sequence[Finished]  # those of the board that is shown, oldest first
    debts: Sequence[Debt] | None  # in Hong Kong


class Table(NamedTuple):
    standings: Standings
    board: Board
    order: Order
    page: int
    evening: Evening | None = None  # where the standings are over one evening


class Career(NamedTuple):
    name: str
    other_names: Sequence[str]
    standings: Standings
    latest: Sequence[Finished]


class GameList(NamedTuple):
    games: Sequence[Finished]
    page: int
    has_more: bool


class Added(NamedTuple):
    game: Finished
    by: str  # empty at the terminal
    penalties: Mapping[str, Amount]
    near_names: Mapping[str, str]  # new names, each with a member's name that is one slip from it


class Removed(NamedTuple):
    numbers: Sequence[int]
    latest: Sequence[Finished]  # a few of them


class Restored(NamedTuple):
    total: int
    latest: Sequence[Finished]  # a few of them
    entered_again: int  # since they were removed, and so left out


class SeasonRemoved(NamedTuple):
    current: Season
    had_games: bool


class Renamed(NamedTuple):
    old: str
    new: str


class Joined(NamedTuple):
    kept: str
    other: str


class Parted(NamedTuple):
    name: str


class Exported(NamedTuple):
    content: bytes
    games: int


class BadRow(NamedTuple):
    number: int
    error: ScoringError


@dataclass
class Sheet:
    """What a file was found to hold."""

    games: list[Finished] = field(default_factory=list)
    seasons: dict[int, Season] = field(default_factory=dict)
    bad_rows: list[BadRow] = field(default_factory=list)
    tied_rows: list[int] = field(default_factory=list)  # where the order of the columns settled a tie
    unread_rows: Sequence[int] = ()
    unread_columns: Sequence[str] = ()
    unread_tabs: Sequence[str] = ()


class BadRows(NamedTuple):
    sheet: Sheet
    choices: Sequence[Choice]  # the ways to go on
    request: Request  # which each of them completes


class Imported(NamedTuple):
    sheet: Sheet
    new: Sequence[Finished]
    near_names: Mapping[str, str]
    numbers: range | None  # that the new games got; None while they are only shown
    by: str = ""


class Question(NamedTuple):
    doubt: QuestionError
    request: Request  # which each of the doubt's choices completes


Report = (
    Table
    | Career
    | GameList
    | Added
    | Removed
    | Restored
    | Season
    | SeasonRemoved
    | Renamed
    | Joined
    | Parted
    | Exported
    | BadRows
    | Imported
    | Question
    | Unsent
)
