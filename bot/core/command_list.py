"""Several commands, found by their name, by a line, or by a request."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from bot.core.command import Answer, Command
from bot.core.context import Click
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request
from bot.locales import Language
from bot.reading.grammar import grammar_of, option_name
from bot.reading.lexicon import nearest
from bot.reading.option import Option
from bot.reading.text import MAX_LENGTH, normalise

A = TypeVar("A")

_NAME = re.compile(r"/? ?((?:riichi|hk) hand\b(?!:)|[a-z]+(?:[-_][a-z]+)?)")
_NO_HOUSE = House()


class Listed(NamedTuple):
    command: type[Request]
    options: dict[str, Option]  # by name; the first takes unlabelled text


class CommandList(Generic[A]):
    """`A` is the kind of answer that they all give."""

    def __init__(
        self, commands: Iterable[Command[Any, A]] = (), *, later: Iterable[Callable[[], Iterable[Command[Any, A]]]] = ()
    ) -> None:
        """Each of `later` gives more commands, and is called only when a name is not among those so far."""
        self._by_name: dict[str, list[Command[Any, A]]] = {}
        self._later = list(later)
        self._add(commands)

    def _add(self, commands: Iterable[Command[Any, A]]) -> None:
        for command in commands:
            self._by_name.setdefault(_first_word(command.request.NAME), []).append(command)

    def has(self, name: str) -> bool:
        while name not in self._by_name and self._later:
            self._add(self._later.pop(0)())
        return name in self._by_name

    @property
    def names(self) -> tuple[str, ...]:
        while self._later:
            self._add(self._later.pop(0)())
        return tuple(sorted(self._by_name))

    def named(self, name: str) -> list[Command[Any, A]]:
        """The command, or each of its subcommands."""
        return self._by_name[name] if self.has(name) else []

    def command_of(self, request: Request | type[Request]) -> Command[Any, A]:
        wanted = request if isinstance(request, type) else type(request)
        for command in self.named(_first_word(wanted.NAME)):
            if command.request is wanted:
                return command
        raise KeyError(wanted)

    def opener(self, name: str) -> Callable[[Request | None, Click], Request]:
        """The `open` of the command with that full name."""
        for command in self.named(_first_word(name)):
            if command.open and name == command.request.NAME:
                return command.open
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)

    def answer(self, request: Request, house: House) -> Answer[A]:
        """Without reading or changing anything stored."""
        return self.command_of(request).answer(request, house)

    def listed(self, name: str) -> dict[str, Listed]:
        """What Discord shows for a command, by full name. Requests that share a name pool their options."""
        found: dict[str, Listed] = {}
        for command in self.named(name):
            request: type[Request] = command.request
            options = found.setdefault(request.NAME, Listed(request, {})).options
            for field, option in grammar_of(request).options.items():
                if option.description:
                    options.setdefault(option_name(field), option)
        return found

    def parse(self, line: str, house: House = _NO_HOUSE, most: int = MAX_LENGTH) -> Request:
        request, text = self.find(line, house, most)
        return request.read(text)

    def find(self, line: str, house: House = _NO_HOUSE, most: int = MAX_LENGTH) -> tuple[type[Request], str]:
        """The request class that a line asks for, and the text for it to read, as it was typed."""
        plain = normalise(line, most)
        head = _NAME.match(plain)
        if not head:
            raise RefusalError(CommonCause.NO_COMMAND)
        name, text = re.sub("[ _]", "-", head[1]), plain[head.end() :].lstrip(" ")
        if not self.has(name):
            near = nearest(name, self.names)
            fixes = [f"/{near} {text}"] if near else []
            raise RefusalError(CommonCause.UNKNOWN_COMMAND, fixes, place=f"/{name}", known=self.names)
        text = text.removeprefix(f"/{name} ")  # the whole line was pasted into the first box
        first = self.named(name)[0]
        if first.route:
            return first.route(_typed_after(line, plain.removesuffix(text).rstrip(), most), house)
        choose = next((command.choose_request for command in self.named(name) if command.choose_request), None)
        request = choose(text, house) if choose else first.request
        for command in self.named(name):
            subcommand = command.request.NAME.removeprefix(name).strip()
            if subcommand and re.match(rf"{subcommand}\b", text):
                request, text = command.request, text.removeprefix(subcommand)
                break
        return request, _typed_after(line, plain.removesuffix(text).rstrip(), most)


def _first_word(full_name: str) -> str:
    """`game`, of `game win`."""
    return full_name.partition(" ")[0]


def _typed_after(line: str, head: str, most: int) -> str:
    """The line as it was typed, after the shortest start that normalises to `head`. Names and paths keep their case."""
    end = bisect_left(range(len(line)), len(head), key=lambda end: len(normalise(line[:end], most)))
    return line[end:]


def with_language_option(request: Request, language: Language | None) -> Request:
    """`language:` is taken off every line before it is read. A command with an option of that name gets it back."""
    return request.with_values({"language": language}) if language and hasattr(request, "language") else request
