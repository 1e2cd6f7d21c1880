"""Lines that hold players' names, which keep their case and script and so cannot go through the reader."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from bot.core.refusal import RefusalError
from bot.core.request import Request, UnlistedPrivate
from bot.core.variants import GAMES, RULES
from bot.reading.cursor import Cursor
from bot.reading.grammar import grammar_of
from bot.reading.option import Option
from bot.reading.text import ANSWER_MARK
from scoring.spelling import half_width

_UP_TO_AN_OPTION = re.compile(r"(?:(?!\s+[a-z_]+[:=])[^\n])+")
_SWITCHES = "|".join(switch for game in GAMES for switch in RULES[game].usual_values())
_PRIVATE = re.compile(r"(?<!\S)private(?:: ?(?:true|yes|on|(false|no|off)))?(?=\s*$|\s+\w+[:=])", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Box(Option):
    """Discord lists it, but the command reads what it holds from the line as typed."""

    usual: Sequence[str] = ()

    def write(self, name: str, value: str) -> str:
        return value

    def suggestions(self) -> Sequence[str]:
        return self.usual


class Labelled(Option):
    """Free text, which needs its label."""

    def read(self, cursor: Cursor) -> str | None:
        found = cursor.take(_UP_TO_AN_OPTION)
        if not found:
            return None
        text = found[0].strip()
        return text[1:-1] if text.count('"') == 2 and text[0] == text[-1] == '"' else text


class NamesRequest(Request):
    """Its first field takes the line as typed, less the options that `SCANNED` lists."""

    #: The labels of the options that hold no names, and so are read as in any other command.
    SCANNED: ClassVar[tuple[str, ...]] = ()
    #: Words that say such an option without its label, and that nobody has for a name.
    BARE_WORDS: ClassVar[str] = ""
    #: Otherwise an option may stand before the names, and then takes one word.
    NAMES_COME_FIRST: ClassVar[bool] = False

    private: UnlistedPrivate = False

    @classmethod
    def read(cls, text: str) -> Self:
        first = grammar_of(cls).first
        text = re.sub(rf"^\s*{first}[:：]", "", text.partition(ANSWER_MARK)[0], flags=re.IGNORECASE)
        private = _PRIVATE.search(half_width(text))
        if private:
            text = text[: private.start()] + text[private.end() :]
        text, options = _split_options(cls.with_labels(text), cls) if cls.SCANNED else (text, "")
        try:
            scanned = super().read(options) if options.strip() else cls()
        except RefusalError as error:
            error.fixes = tuple(f"{text.strip()} {fix}" for fix in error.fixes)
            raise
        is_private = scanned.private or bool(private and not private[1])
        return scanned.with_values({first: text.strip(), "private": is_private and not cls.ALWAYS_PUBLIC})

    @classmethod
    def with_labels(cls, text: str) -> str:
        """The line, with a label on any option that was said in other words."""
        return text

    @classmethod
    def completions(cls, option: str, typed: str) -> Sequence[str] | None:
        """Never an example, whose names Enter would take for the players'."""
        if option in cls.SCANNED:
            return None
        box = grammar_of(cls).options.get(option)
        usual = [value for value in (box.suggestions() if box else ()) if value.startswith(typed.strip().lower())]
        return usual or ([typed] if typed.strip() else [])


def _split_options(text: str, request: type[NamesRequest]) -> tuple[str, str]:
    """The names, and the options. The first option after the names takes the rest of the line with it."""
    label = rf"(?<!\S)(?:(?:{'|'.join(request.SCANNED)}) ?[:=]|(?:{_SWITCHES})=)"
    bare_words, options = request.BARE_WORDS, []
    while not request.NAMES_COME_FIRST and (leading := re.match(rf"\s*{label} ?\S+", half_width(text), re.IGNORECASE)):
        options.append(text[: leading.end()])
        text = text[leading.end() :]
    if trailing := re.search(label, half_width(text), re.IGNORECASE):
        options.append(text[trailing.start() :])
        text = text[: trailing.start()]
    bare = rf"(?<!\S)(?:{'|'.join(sorted(bare_words.split(', '), key=len, reverse=True))})(?![^\s,])"
    while bare_words and (word := re.search(bare, half_width(text), re.IGNORECASE)):
        options.append(word[0])
        text = text[: word.start()] + text[word.end() :]
    return text, "\n".join(options)
