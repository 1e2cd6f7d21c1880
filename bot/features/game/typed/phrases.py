"""The phrases that an entry is read with: the vocabulary's sections for a kept game, over those of a lookup."""

from functools import cache
from typing import Literal

from bot.core.request import Request
from bot.features.score.hk import HongKong
from bot.features.score.riichi import Riichi
from bot.features.settle.draw import Draw
from bot.features.settle.need import Need
from bot.reading.grammar import grammar_of
from bot.reading.lexicon import Lexicon
from bot.reading.text import one_script
from bot.reading.vocabulary import LANGUAGES, Meanings, section

#: The command whose words are read.
Topic = Literal["riichi", "hk", "draw", "need"]
_LOOKUPS: dict[Topic, type[Request]] = {"riichi": Riichi, "hk": HongKong, "draw": Draw, "need": Need}
_SECTIONS = {"riichi": "game win", "hk": "game win", "draw": "game draw", "need": "game need"}


def phrase_at(script: str, start: int, end: int | None, topic: Topic) -> tuple[Meanings, int] | None:
    """The longest, and where it ends. `script` is in `one_script`."""
    found = (lexicon.match(script, start, end) for lexicon in _lexicons(topic))
    return max(filter(None, found), key=lambda match: match[1], default=None)


def meanings_of(word: str, topic: Topic) -> Meanings:
    found = phrase_at(one_script(word), 0, None, topic)
    return found[0] if found and found[1] == len(word) else ()


@cache
def _lexicons(topic: Topic) -> tuple[Lexicon[Meanings], ...]:
    own = Lexicon(pair for language in LANGUAGES for pair in section(_SECTIONS[topic], language))
    return own, grammar_of(_LOOKUPS[topic]).words
