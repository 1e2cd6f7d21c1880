"""A request whose line holds players' names, which keep their case and script and so cannot go through the lexer."""

import re
from collections.abc import Sequence
from typing import ClassVar, Self

from bot.core.refusal import RefusalError
from bot.core.request import Request, UnlistedPrivate
from bot.reading.as_typed.splitting import split_labelled, split_private, split_words
from bot.reading.grammar import grammar_of
from bot.reading.text import ANSWER_MARK


class NamesRequest(Request):
    """Its first field takes the line as typed, less the options that `OPTION_LABELS` lists."""

    #: The labels of the options that hold no names, and so are read as in any other command.
    OPTION_LABELS: ClassVar[tuple[str, ...]] = ()
    #: Words that say such an option without its label, and that nobody has for a name.
    BARE_WORDS: ClassVar[str] = ""
    #: Otherwise an option may stand before the names, and then takes one word.
    NAMES_COME_FIRST: ClassVar[bool] = False

    private: UnlistedPrivate = False

    @classmethod
    def read(cls, text: str) -> Self:
        first = grammar_of(cls).first
        text = re.sub(rf"^\s*{first}[:：]", "", text.partition(ANSWER_MARK)[0], flags=re.IGNORECASE)
        names, options = cls._split(text)
        try:
            request = super().read(options) if options else cls()
        except RefusalError as error:
            error.fixes = tuple(f"{names} {fix}" for fix in error.fixes)
            raise
        return request.with_values({first: names})

    @classmethod
    def _split(cls, text: str) -> tuple[str, str]:
        """The names, and the options for the reader, each on a line of its own."""
        text, private = split_private(text)
        if not cls.OPTION_LABELS:
            return text.strip(), private
        text, labelled = split_labelled(cls.with_labels(text), cls.OPTION_LABELS, names_come_first=cls.NAMES_COME_FIRST)
        text, bare = split_words(text, cls.BARE_WORDS)
        return text.strip(), "\n".join([private, *labelled, *bare]).strip()

    @classmethod
    def with_labels(cls, text: str) -> str:
        """The line, with a label on any option that was said in other words."""
        return text

    @classmethod
    def completions(cls, option: str, typed: str) -> Sequence[str] | None:
        """Never an example, whose names Enter would take for the players'."""
        if option in cls.OPTION_LABELS:
            return None
        box = grammar_of(cls).options.get(option)
        usual = [value for value in (box.suggestions() if box else ()) if value.startswith(typed.strip().lower())]
        return usual or ([typed] if typed.strip() else [])
