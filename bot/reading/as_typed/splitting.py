"""Takes the options off a line of names. It only finds them: the reader says what they mean."""

import re
from collections.abc import Sequence

from bot.core.variants import GAMES, RULES
from scoring.spelling import half_width

#: Among names or in a sentence, `private` is the option only at the end, or before another option.
PRIVATE = re.compile(r"(?<!\S)private(?:: ?(?:true|yes|on|false|no|off))?(?=\s*$|\s+\w+ ?[:=])", re.IGNORECASE)
_SWITCHES = "|".join(switch for game in GAMES for switch in RULES[game].usual_values())


def split_private(text: str) -> tuple[str, str]:
    """The text without `private`, and that option as it was typed."""
    found = PRIVATE.search(half_width(text))
    return (_without(found, text), found[0]) if found else (text, "")


def split_labelled(text: str, labels: Sequence[str], *, names_come_first: bool) -> tuple[str, list[str]]:
    """The names, and the options with one of these labels or a switch's.

    An option before the names takes one word. The first after the names takes the rest of the line.
    """
    label = rf"(?<!\S)(?:(?:{'|'.join(labels)}) ?[:=]|(?:{_SWITCHES})=)"
    options = []
    if not names_come_first:
        while leading := re.match(rf"\s*{label} ?\S+", half_width(text), re.IGNORECASE):
            options.append(text[: leading.end()])
            text = text[leading.end() :]
    if trailing := re.search(label, half_width(text), re.IGNORECASE):
        options.append(text[trailing.start() :])
        text = text[: trailing.start()]
    return text, options


def split_words(text: str, words: str) -> tuple[str, list[str]]:
    """The text without any of `words`, and those that it had. They are patterns, with commas between."""
    longest_first = sorted(words.split(", "), key=len, reverse=True)
    pattern = rf"(?<!\S)(?:{'|'.join(longest_first)})(?![^\s,])"
    taken = []
    while words and (found := re.search(pattern, half_width(text), re.IGNORECASE)):
        taken.append(found[0])
        text = _without(found, text)
    return text, taken


def _without(found: re.Match[str], text: str) -> str:
    return text[: found.start()] + text[found.end() :]
