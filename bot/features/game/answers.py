"""What /game answers."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.core.command import Answer
from bot.features.club.players import Player
from bot.features.club.records import KeptGame
from bot.features.score.answer import WinAnswer
from scoring.riichi.search import Price, Route

Event = Literal["started", "entered", "ended", "undone", "reseated", "shown", "cancelled", "restored"]
FormName = Literal["ron", "tsumo", "another", "liable", "typed", "draw", "abort", "chombo", "seats"]


@dataclass(frozen=True, slots=True)
class Scoreboard:
    game: KeptGame
    event: Event
    by: Player | None = None
    before: KeptGame | None = None  # the game that the event changed
    hands: tuple[Answer[WinAnswer], ...] = ()  # how each winner's hand was scored
    page: int | None = None  # of the list of hands, from the latest, if a button turned to it
    form: FormName | None = None  # to open in its place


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


class Way(NamedTuple):
    route: Route
    price: Price | int | None  # the cheapest riichi hand, or the fewest faan; None if nothing is enough
    usual: Price | int | None  # the same, among hands with an everyday count of fu


class Chase(NamedTuple):
    rival: int
    gap: int
    ways: list[Way]


class Needs(NamedTuple):
    game: KeptGame
    player: int
    chases: list[Chase]  # one for each place above, the nearest first


GameAnswer = Scoreboard | NotRecorded | SecondUndo | BringBack


def stamp(game: KeptGame) -> str:
    """What a button carries, so that it acts only on the game as it was shown."""
    return f"{game.id}.{game.revision}"
