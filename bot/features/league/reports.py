"""What /league answers."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.club.records import Finished
from bot.features.league.sheet import Sheet
from bot.features.league.standings import Board, Order, Season, Standings


class Table(NamedTuple):
    standings: Standings
    board: Board
    order: Order
    page: int


class Career(NamedTuple):
    names: Sequence[str]  # the one that the standings use comes first
    standings: Standings
    latest: Sequence[Finished]


class GameList(NamedTuple):
    games: Sequence[Finished]
    page: int
    has_more: bool


class Added(NamedTuple):
    game: Finished
    by: str  # empty at the terminal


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


class Imported(NamedTuple):
    sheet: Sheet
    numbers: Sequence[int]  # of the games that were new
