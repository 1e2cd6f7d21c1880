"""The subcommands of /game, and /need for a player of the channel's game."""

from typing import Any

from bot.core.command import Answer, Command
from bot.core.context import Click, Context
from bot.core.house import House
from bot.core.request import Request
from bot.features.club.unsent import Unsent, unsent
from bot.features.game import requests
from bot.features.game.actions import Action
from bot.features.game.answers import GameAnswer, Needs
from bot.features.game.hand_facts import WinRequest
from bot.features.game.need import NeedInGame, needs_in_game, request_class
from bot.features.game.views.replies import reply


async def _run(request: Request, house: House, context: Context) -> Answer[GameAnswer]:
    from bot.features.game.run import run  # it loads SQLAlchemy, which listing the commands does not need

    return await run(request, house, context)


def _pressed(first: Request | None, click: Click) -> requests.Pressed:
    """`first` is the request at the foot of the message, which under the hand builder is the finished hand."""
    action = Action.read(click.action)
    if action.verb == "more":
        action = action._replace(verb=click.value)
    elif action.verb == "correct" and click.value.isdecimal():
        action = action._replace(number=int(click.value))
    return requests.Pressed(action=action, fields=click.fields, hand=first if isinstance(first, WinRequest) else None)


def _without_subcommand(text: str, house: House) -> type[Request]:
    return requests.Show


GAME: tuple[Command[Any, GameAnswer | Unsent], ...] = tuple(
    Command(request, unsent, reply, run=_run, press=_pressed, open=_pressed, choose_request=_without_subcommand)
    for request in requests.ALL
)
NEED_IN_GAME: Command[NeedInGame, Needs | Unsent] = Command(
    NeedInGame, unsent, reply, run=needs_in_game, choose_request=request_class
)

COMMANDS: tuple[Command[Any, Any], ...] = (*GAME, NEED_IN_GAME)
