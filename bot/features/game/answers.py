"""What /game answers."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.core.command import Answer
from bot.core.variants import Game
from bot.features.builder.answer import Screen
from bot.features.club.players import Player
from bot.features.game.actions import Action, FormName
from bot.features.game.kept import KeptGame
from bot.features.league.reports import Report
from bot.features.score.answer import WinAnswer
from scoring import ScoringError
from scoring.amounts import Amount
from scoring.riichi.search import Price, Route

Event = Literal[
    "started", "redrawn", "entered", "edited", "ended", "undone", "reseated", "shown", "cancelled", "restored"
]


@dataclass(frozen=True, slots=True)
class Scoreboard:
    game: KeptGame
    event: Event
    by: Player | None = None
    before: KeptGame | None = None  # the game that the event changed
    hands: tuple[Answer[WinAnswer], ...] = ()  # how each winner's hand was scored
    page: int | None = None  # of the history, from the latest, if a button turned to it


class NoGame(NamedTuple):
    """The channel has no game, so one can be started."""


class StartForm(NamedTuple):
    game: Game  # the one that starts chosen


class EntryForm(NamedTuple):
    game: KeptGame
    name: FormName
    editing: int = 0  # the number of the entry that it replaces, if any


class WhichEntry(NamedTuple):
    """A question: which entry is to be corrected?"""

    game: KeptGame
    page: int


class Correcting(NamedTuple):
    """A question: what should this entry have been?"""

    game: KeptGame
    number: int


class HowToCount(NamedTuple):
    """A question: the form said who won, and left the hand to be counted from its names or its tiles."""

    game: KeptGame
    action: Action


class Counting(NamedTuple):
    """Opens the hand builder or the picker. Its last button records the finished hand."""

    screen: Screen


class Unclear(NamedTuple):
    """A form's win cannot be recorded as it stands. `lines` are the wins that it may have been."""

    kind: Game
    error: ScoringError
    lines: list[str]


class NotRecorded(NamedTuple):
    """A hand that does not win."""

    player: Player
    hand: Answer[WinAnswer]


class SecondUndo(NamedTuple):
    """A question: someone else has just used undo, perhaps for the same mistake."""

    game: KeptGame


class BringBack(NamedTuple):
    """A question: this game has nothing to undo, but an earlier one here was cancelled."""

    cancelled: KeptGame


class Tonight(NamedTuple):
    """The league's totals for the evening."""

    totals: Answer[Report]


class Way(NamedTuple):
    route: Route
    price: Price | int | None  # the cheapest riichi hand, or the fewest faan; None if nothing is enough
    usual: Price | int | None  # the same, among hands with an everyday count of fu


class Chase(NamedTuple):
    rival: int
    gap: Amount
    ways: list[Way]


class Needs(NamedTuple):
    game: KeptGame
    player: int
    chases: list[Chase]  # one for each place above, the nearest first


GameAnswer = (
    Scoreboard
    | NoGame
    | StartForm
    | EntryForm
    | WhichEntry
    | Correcting
    | HowToCount
    | Counting
    | Unclear
    | NotRecorded
    | SecondUndo
    | BringBack
    | Tonight
)
