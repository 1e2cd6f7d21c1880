"""A prompt with history, and the same completion that Discord gets."""

from collections.abc import Iterator

from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory

from bot.app import COMMANDS
from bot.autocomplete import suggest
from bot.core.context import Context
from bot.core.house import House
from bot.locales import tr, use_language
from bot.reading.text import ANSWER_MARK
from bot.terminal.asking import answer
from bot.terminal.draw import show


class CommandCompleter(Completer):
    def __init__(self, house: House) -> None:
        self._house = house
        self._commands = {
            f"/{full} ": listed for name in COMMANDS.names for full, listed in COMMANDS.listed(name).items()
        }

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        for start, listed in self._commands.items():
            if line.startswith(start):
                first, typed = next(iter(listed.options)), line.removeprefix(start)
                for label, value in suggest(listed, {first: typed}, first, self._house):
                    preview = label.removeprefix(value.strip()).strip(f" {ANSWER_MARK}")
                    yield Completion(value, -len(typed), display_meta=preview)
            elif start.startswith(line):
                with use_language(self._house.language or self._house.asker.language):
                    description = tr(listed.command.DESCRIPTION)
                yield Completion(start, -len(line), display_meta=description)


class DiscreetHistory(FileHistory):
    """Keeps no /privacy line on disk, since it may hold the id of someone who asked to be forgotten."""

    def store_string(self, string: str) -> None:
        if "privacy" not in string.lower():
            super().store_string(string)


async def converse(context: Context) -> None:
    history = DiscreetHistory(user_state_path("mahjong-referee", ensure_exists=True) / "history")
    session: PromptSession[str] = PromptSession("> ", history=history)
    while True:
        completer = CommandCompleter(await context.house_rules.house(context.asker))
        try:
            line = (await session.prompt_async(completer=completer)).strip()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        if line.lower().strip("/") in ("exit", "quit"):
            return
        if line:
            show(await answer(line, context))
