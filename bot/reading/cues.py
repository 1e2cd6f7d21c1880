"""The words that show which game a line is about, and what it asks."""

from collections import defaultdict
from functools import cache

from bot.reading.lexicon import Lexicon
from bot.reading.text import one_script
from bot.reading.vocabulary import LANGUAGES, Meanings, section


@cache
def _cues() -> Lexicon[Meanings]:
    """A word may show both."""
    meanings: dict[str, Meanings] = defaultdict(tuple)
    for language in LANGUAGES:
        for phrase, said in section("ask", language):
            meanings[phrase] += said
    return Lexicon(meanings.items())


def cues_in(text: str, kind: str) -> list[str]:
    """What the `game` or `asks` words of a line stand for, in order. `text` is lower case, and in ordinary forms."""
    script, found, place = one_script(text), [], 0
    while place < len(script):
        inside_a_word = place and script[place - 1 : place + 1].isalpha() and script[place - 1 : place + 1].isascii()
        if not inside_a_word and (match := _cues().match(script, place)):
            found += [meaning.value for meaning in match[0] if meaning.kind == kind]
            place = match[1]
        else:
            place += 1
    return found
