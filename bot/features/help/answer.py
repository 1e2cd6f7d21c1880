"""/help: the commands, taught by example."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from bot.core.command import Answer
from bot.core.command_list import CommandList
from bot.core.context import Click
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request, UnlistedPrivate
from bot.core.variants import Game
from bot.locales import N_
from bot.reading.kinds import Text
from bot.reading.lexicon import nearest

TILES = "tiles"
_OTHER_NAMES = {"hong-kong": "hk", **dict.fromkeys(("tile", "notation", "牌"), TILES)}


class Help(Request):
    NAME = "help"
    DESCRIPTION = N_("How to ask, by example")
    EXAMPLES = {"riichi": N_("one command in full"), TILES: N_("how to type tiles"), "": N_("every command")}
    NEEDS_TEXT = False

    command: Annotated[str, Text(N_("A command to learn about, or tiles"))] = ""
    private: UnlistedPrivate = False


class HelpAnswer(NamedTuple):
    command: str  # empty for the overview
    commands: CommandList[Any]
    usual_game: Game | None


def completions(commands: CommandList[Any], option: str, typed: str, house: House) -> Sequence[str] | None:
    pages = (*commands.names, TILES)
    return [name for name in pages if typed.strip("/ ").lower() in name] if option == "command" else None


def answer(commands: CommandList[Any], request: Help, house: House) -> Answer[HelpAnswer]:
    name = request.command.strip("/ ").replace("_", "-").replace(" ", "-")
    name = _OTHER_NAMES.get(name, name)
    pages = (*commands.names, TILES)
    if name and name not in pages:
        near = nearest(name, pages)
        raise RefusalError(CommonCause.UNKNOWN_COMMAND, [near] if near else [], place=f"/{name}", known=commands.names)
    return Answer(HelpAnswer(name, commands, house.usual_game), request)


def press(request: Help, click: Click) -> Request:
    if click.action != "command":
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return replace(request, command=click.value)
