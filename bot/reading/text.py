"""A whole line: its limits, its ordinary form, and how Discord's option boxes become one."""

import re
from collections.abc import Mapping

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.pastes import japanese_tiles
from scoring.spelling import plain_text

MAX_LENGTH = 1000
#: In an autocomplete label, what follows this mark is the answer, and is not read back.
ANSWER_MARK = "⇒"

_ANSWER = re.compile(rf"{ANSWER_MARK}.*")
# The same for the label that says a lookup in words: `3 han 40 fu, dealer tsumo: 2,600 all`.
_SPOKEN_ANSWER = re.compile(r"([0-9] han[ ,0-9a-z]{0,40}?, (?:non-)?dealer)\s+(tsumo|ron): ?[0-9][0-9,/]{2,}(?: all)?")
_SPACES = re.compile(r"[^\S\n]+")


def normalise(line: str, most: int = MAX_LENGTH) -> str:
    """Lower case, in ordinary forms. A line break only parts one option's text from the next."""
    if len(line) > most or len(line := plain_text(japanese_tiles(line))) > most:
        raise RefusalError(ReadingCause.TOO_LONG, most=most)
    line = _ANSWER.sub("", _SPACES.sub(" ", line.lower().replace("`", " ")))
    return _SPOKEN_ANSWER.sub(r"\1 \2", line).strip()


def joined(command: str, first: str, options: Mapping[str, str]) -> str:
    """The line that a command's option boxes amount to. `first` is the box that takes unlabelled text."""
    rest = (f"{name}:{text}" for name, text in options.items() if name != first and text.strip())
    return "\n".join([f"/{command} {options.get(first, '')}", *rest])
