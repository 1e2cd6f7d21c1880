"""/help: the commands, taught by example."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from bot.core import command_list as commands
from bot.core.command import Answer, Command
from bot.core.context import Click
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.request import Request, UnlistedPrivate
from bot.locales import N_
from bot.reading.kinds import Text
from bot.reading.lexicon import nearest

TILES = "tiles"
PAGES = (*commands.NAMES, TILES)
_OTHER_NAMES = {"hong-kong": "hk", **dict.fromkeys(("tile", "notation", "牌"), TILES)}


class Help(Request):
    NAME = "help"
    DESCRIPTION = N_("How to ask, by example")
    EXAMPLES = {"riichi": N_("one command in full"), TILES: N_("how to type tiles"), "": N_("every command")}
    NEEDS_TEXT = False

    command: Annotated[str, Text(N_("A command to learn about, or tiles"))] = ""
    private: UnlistedPrivate = False

    @classmethod
    def completions(cls, option: str, typed: str) -> Sequence[str] | None:
        return [name for name in PAGES if typed.strip("/ ").lower() in name] if option == "command" else None


class HelpAnswer(NamedTuple):
    command: str  # empty for the overview


def answer(request: Help, house: House) -> Answer:
    name = request.command.strip("/ ").replace("_", "-").replace(" ", "-")
    name = _OTHER_NAMES.get(name, name)
    if name and name not in PAGES:
        near = nearest(name, PAGES)
        raise RefusalError("unknown_command", [near] if near else [], place=f"/{name}", known=commands.NAMES)
    return Answer(HelpAnswer(name), request)


def press(request: Help, click: Click) -> Request:
    if click.action != "command":
        raise RefusalError("unknown_button")
    return request.but(command=click.value)


COMMANDS = (Command(Help, answer, press=press),)
