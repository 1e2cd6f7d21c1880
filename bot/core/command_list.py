"""One module per slash command. Each lists its commands in `COMMANDS`, and is loaded when first used."""

import re
from bisect import bisect_left
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from bot.core.command import Answer, Command
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.request import Request
from bot.locales import Language
from bot.reading.grammar import grammar_of, option_name
from bot.reading.lexicon import nearest
from bot.reading.option import Option
from bot.reading.text import MAX_LENGTH, ordinary

_MODULES = {
    "ask": "ask",
    "can": "play.can",
    "draw": "settle.draw",
    "final": "settle.final",
    "game": "game.run",
    "help": "help.answer",
    "hk": "score.hk",
    "hk-hand": "score.hk_hand",
    "houserules": "houserules.answer",
    "league": "league.run",
    "need": "settle.need",
    "points": "score.points",
    "privacy": "privacy.answer",
    "read": "picture.read",
    "riichi": "score.riichi",
    "riichi-hand": "score.riichi_hand",
    "rule": "rule.answer",
    "table": "score.table",
    "waits": "play.waits",
}
NAMES = tuple(_MODULES)

_NAME = re.compile(r"/? ?([a-z]+(?:[-_][a-z]+|(?<!rule) hand\b(?!:))?)")
_NO_HOUSE = House()


class Listed(NamedTuple):
    command: type[Request]
    options: dict[str, Option]  # by name; the first takes unlabelled text


@cache
def commands_named(name: str) -> tuple[Command[Any], ...]:
    """The command, or each of its subcommands."""
    commands: tuple[Command[Any], ...] = import_module(f"bot.features.{_MODULES[name]}").COMMANDS
    return commands


def command_of(request: Request) -> Command[Any]:
    return next(command for command in commands_named(request.NAME.split()[0]) if command.request is type(request))


@cache
def listed(name: str) -> dict[str, Listed]:
    """What Discord shows for a command, by full name. Requests that share a name pool their options."""
    found: dict[str, Listed] = {}
    requests: list[type[Request]] = [command.request for command in commands_named(name)]
    for request in requests:
        options = found.setdefault(request.NAME, Listed(request, {})).options
        for field, option in grammar_of(request).options.items():
            if option.description:
                options.setdefault(option_name(field), option)
    return found


def find(line: str, house: House = _NO_HOUSE, most: int = MAX_LENGTH) -> tuple[type[Request], str]:
    """The request class that a line asks for, and the text for it to read, as it was typed."""
    plain = ordinary(line, most)
    head = _NAME.match(plain)
    if not head:
        raise RefusalError("no_command")
    name, text = re.sub("[ _]", "-", head[1]), plain[head.end() :].lstrip(" ")
    if name not in NAMES:
        near = nearest(name, NAMES)
        raise RefusalError("unknown_command", [f"/{near} {text}"] if near else [], place=f"/{name}", known=NAMES)
    text = text.removeprefix(f"/{name} ")  # the whole line was pasted into the first box
    first = commands_named(name)[0]
    if first.route:
        return find(first.route(_typed_after(line, plain.removesuffix(text).rstrip(), most), house), house, 2 * most)
    request = first.reader(text, house) if first.reader else first.request
    for command in commands_named(name):
        if (subcommand := command.request.NAME.removeprefix(name).strip()) and re.match(rf"{subcommand}\b", text):
            request, text = command.request, text.removeprefix(subcommand)
            break
    return request, _typed_after(line, plain.removesuffix(text).rstrip(), most)


def _typed_after(line: str, head: str, most: int) -> str:
    """Names and paths keep their case and their forms, so the head is measured off the line as typed."""
    return line[bisect_left(range(len(line)), len(head), key=lambda end: len(ordinary(line[:end], most))) :]


def parse(line: str, house: House = _NO_HOUSE, most: int = MAX_LENGTH) -> Request:
    request, text = find(line, house, most)
    return request.read(text)


def told_language(request: Request, language: Language | None) -> Request:
    """`language:` is taken off every line before it is read. A command with an option of that name gets it back."""
    return request.but(language=language) if language and "language" in type(request).model_fields else request


def answer(request: Request, house: House) -> Answer:
    """Without reading or changing anything stored."""
    return command_of(request).answer(request, house)
