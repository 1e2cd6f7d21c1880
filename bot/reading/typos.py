"""Slips of the finger. One with a single likely meaning is corrected in sight; any other is asked about."""

from functools import lru_cache
from typing import NamedTuple

from bot.core.refusal import RefusalError
from bot.reading.grammar import Grammar
from bot.reading.lexer import tokens_of
from bot.reading.lexicon import look_alikes
from bot.reading.notes import Corrected
from bot.reading.tokens import NOBODY_SEATED, Seated, Token

_MOST_UNKNOWN = 4  # with more unknown words, a line is talk, and its words are no slips
_WORDS_AROUND, _SHORTEST, _LONG, _VERY_LONG = 3, 4, 6, 9
#: The kinds of word that a slip is looked for in. Small words are all too near each other.
_TERMS = (
    *("item", "how", "limit", "unit", "seat", "wind", "closed", "discard", "dealt_in", "liable", "suit", "flowers"),
    *("dragon", "round_word", "state", "call", "switch", "indicator", "behind"),
)


class CorrectedLine(NamedTuple):
    text: str
    notes: list[Corrected]
    is_sure: bool
    phrase: str = ""  # the one that the first correction completes


class _Guess(NamedTuple):
    word: str
    phrase: str  # the phrase that it would be part of
    meaning: tuple[str, object]
    is_near: bool  # one slip away, or two in a very long word


@lru_cache(maxsize=32)
def with_slips_corrected(text: str, grammar: Grammar, seated: Seated = NOBODY_SEATED) -> CorrectedLine:
    unknown = _unknown_words(text, grammar, seated)
    if (
        sum(word.text not in grammar.single_words for word in unknown) > _MOST_UNKNOWN or "final" in grammar.topics
    ):  # there, unknown words are names
        return CorrectedLine(text, [], is_sure=True)
    # Nothing is corrected unasked in a script's line, which labels its first option, or in one that changes rules.
    is_sure = grammar.is_lookup and not text.lstrip().startswith(f"{grammar.first}:")
    notes: list[Corrected] = []
    phrase = ""
    for index in range(len(unknown)):
        still_unknown = _unknown_words(text, grammar, seated)  # a correction may complete a phrase with another
        slip = next((token for token in still_unknown if token.text == unknown[index].text), None)
        if slip and (guesses := _guesses(text, slip, grammar)):
            is_sure &= len({guess.meaning for guess in guesses}) == 1 and _is_plain(slip.text, guesses[0])
            phrase = phrase or guesses[0].phrase
            notes.append(Corrected(slip.text, guesses[0].word))
            text = text[: slip.start] + guesses[0].word + text[slip.end :]
    return CorrectedLine(text, notes, is_sure, phrase)


def _unknown_words(text: str, grammar: Grammar, seated: Seated) -> list[Token]:
    """Those that are in no phrase come first, since a slip in a phrase leaves its other words unknown too."""
    words = [token for token in tokens_of(text, grammar, seated) if token.kind == "unknown" and token.text.isascii()]
    return sorted(words, key=lambda word: word.text in grammar.single_words)


def _guesses(text: str, slip: Token, grammar: Grammar) -> list[_Guess]:
    """A word that completes a phrase is likelier than one that stands alone."""
    if slip.text in look_alikes():
        return []
    guesses = [guess for like in _words_like(slip.text, grammar) if (guess := _in_its_place(like, text, slip, grammar))]
    guesses = [guess for guess in guesses if guess.is_near] or [guess for guess in guesses if " " in guess.phrase]
    if slip.text in grammar.single_words:  # a real word, so it must complete a term to be a slip
        return [guess for guess in guesses if " " in guess.phrase and guess.meaning[0] == "item"]
    in_phrases = [guess for guess in guesses if " " in guess.phrase]
    return in_phrases or [guess for guess in guesses if len(guess.word) >= _SHORTEST or guess.meaning[0] == "unit"]


def _words_like(typed: str, grammar: Grammar) -> list[tuple[str, int]]:
    """Each with how many slips away it is."""
    from rapidfuzz import process  # only a mistyped line pays for loading it
    from rapidfuzz.distance import OSA

    most = 2 if len(typed) >= _LONG else 1
    found = process.extract(typed, grammar.single_words, scorer=OSA.distance, score_cutoff=most, limit=6)
    return [(word, distance) for word, distance, _ in found if distance and len(typed) > 2]


def _in_its_place(like: tuple[str, int], text: str, slip: Token, grammar: Grammar) -> _Guess | None:
    word, slips = like
    before = " ".join(text[: slip.start].split(" ")[-_WORDS_AROUND - 1 :])
    around = before + word + " ".join(text[slip.end :].split(" ")[: _WORDS_AROUND + 1])
    try:
        token = next(token for token in tokens_of(around, grammar) if token.start <= len(before) < token.end)
    except (RefusalError, StopIteration):
        return None
    phrase = token.text.replace("-", " ")
    if token.kind in _TERMS or (" " in phrase and token.kind in ("price", "round")) or token.kind == "option":
        is_alone = " " not in phrase
        if not is_alone or word[0] == slip.text[0] or sorted(word) == sorted(slip.text):
            return _Guess(word, phrase, (token.kind, token.value), is_near=slips == 1 or len(slip.text) >= _VERY_LONG)
    return None


def _is_plain(typed: str, guess: _Guess) -> bool:
    """A short word that is one letter from a term is too often some other word, or a name."""
    is_swapped = sorted(typed) == sorted(guess.word)
    is_distinct = " " in guess.phrase or is_swapped or len(guess.word) >= _LONG or guess.meaning[0] == "unit"
    return guess.is_near and is_distinct
