"""The subcommands of /game, and /need for a player of the channel's game."""

from typing import Any

from bot.core.command import Command
from bot.core.house import House
from bot.core.request import Request
from bot.features.club.unsent import Unsent, unsent
from bot.features.game.answers import GameAnswer, Needs
from bot.features.game.buttons import press
from bot.features.game.need import NeedInGame, needs_in_game, request_class
from bot.features.game.requests import Abort, Cancel, Chombo, Draw, End, Seats, SentForm, Show, Start, Undo, Win
from bot.features.game.run import run
from bot.features.game.views.scoreboard import reply


def _without_subcommand(text: str, house: House) -> type[Request]:
    return Show


GAME: tuple[Command[Any, GameAnswer | Unsent], ...] = tuple(
    Command(request, unsent, reply, run=run, press=press, reader=_without_subcommand)
    for request in (Start, Win, Draw, Abort, Chombo, Undo, Seats, Show, SentForm, End, Cancel)
)
NEED_IN_GAME: Command[NeedInGame, Needs | Unsent] = Command(
    NeedInGame, unsent, reply, run=needs_in_game, reader=request_class
)

COMMANDS: tuple[Command[Any, Any], ...] = (*GAME, NEED_IN_GAME)
