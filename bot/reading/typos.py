"""Slips of the finger. One with a single likely meaning is corrected in sight; any other is asked about."""

from functools import lru_cache
from typing import NamedTuple

from bot.core.refusal import RefusalError
from bot.reading.grammar import Grammar
from bot.reading.lexer import tokens_of
from bot.reading.lexicon import look_alikes
from bot.reading.notes import Corrected
from bot.reading.tokens import NOBODY_SEATED, Seated, Token

_MOST_UNKNOWN = 4  # with more, a line is talk, and its words are no slips
_WORDS_AROUND, _SHORTEST, _LONG = 3, 4, 6
#: The kinds of word that a slip is corrected to unasked, and those that are only offered.
_PLAIN = (
    "item",
    "how",
    "limit",
    "seat",
    "wind",
    "closed",
    "discard",
    "dealt_in",
    "liable",
    "suit",
    "flowers",
    "switch",
)
_OFFERED = (*_PLAIN, "unit", "dragon", "round_word", "round", "state", "call", "indicator", "behind", "option", "price")


class CorrectedLine(NamedTuple):
    text: str
    notes: list[Corrected]
    is_sure: bool
    phrase: str = ""  # the one that the first correction completes


class _Guess(NamedTuple):
    word: str
    slips: int
    read_as: Token  # the word in its place, with the rest of any phrase that it completes
    follows_a_number: bool

    @property
    def completes_a_phrase(self) -> bool:
        return self.read_as.text != self.word


@lru_cache(maxsize=32)
def with_slips_corrected(text: str, grammar: Grammar, seated: Seated = NOBODY_SEATED) -> CorrectedLine:
    unknown = [word.text for word in _unknown_words(text, grammar, seated)]
    is_talk = sum(word not in grammar.single_words for word in unknown) > _MOST_UNKNOWN
    if is_talk or "final" in grammar.topics:  # beside final scores, unknown words are names
        return CorrectedLine(text, [], is_sure=True)
    # Nothing is corrected unasked in a script's line, which labels its first option, or in one that changes rules.
    is_sure = grammar.is_lookup and not text.lstrip().startswith(f"{grammar.first}:")
    notes: list[Corrected] = []
    phrase = ""
    for typed in unknown[: 2 * _MOST_UNKNOWN]:
        # An earlier correction may have moved this word, or completed a phrase with it.
        slip = next((word for word in _unknown_words(text, grammar, seated) if word.text == typed), None)
        if slip and (guesses := _guesses(text, slip, grammar)):
            meanings = {(guess.read_as.kind, guess.read_as.value) for guess in guesses}
            is_sure &= len(meanings) == 1 and _is_plain(typed, guesses[0])
            phrase = phrase or guesses[0].read_as.text
            notes.append(Corrected(typed, guesses[0].word))
            text = text[: slip.start] + guesses[0].word + text[slip.end :]
    return CorrectedLine(text, notes, is_sure, phrase)


def _unknown_words(text: str, grammar: Grammar, seated: Seated) -> list[Token]:
    """Those that are in no phrase come first, since a slip in a phrase leaves its other words unknown too."""
    words = [token for token in tokens_of(text, grammar, seated) if token.kind == "unknown" and token.text.isascii()]
    return sorted(words, key=lambda word: word.text in grammar.single_words)


def _guesses(text: str, slip: Token, grammar: Grammar) -> list[_Guess]:
    """A word that completes a phrase is likelier than one that stands alone."""
    from rapidfuzz import process  # only a mistyped line pays for loading it
    from rapidfuzz.distance import OSA

    typed = slip.text
    if len(typed) < 3 or typed in look_alikes():
        return []
    most_slips = 2 if len(typed) >= _LONG else 1
    similar = process.extract(typed, grammar.single_words, scorer=OSA.distance, score_cutoff=most_slips, limit=6)
    tried = (_in_its_place(word, slips, text, slip, grammar) for word, slips, _ in similar if slips)
    guesses = [guess for guess in tried if guess and guess.read_as.kind in _OFFERED]
    in_phrases = [guess for guess in guesses if guess.completes_a_phrase]
    if typed in grammar.single_words:  # a real word, so it is a slip only in the name of an item: `half flash`
        return [guess for guess in in_phrases if guess.read_as.kind == "item" and guess.slips == 1]
    alone = [guess for guess in guesses if guess.slips == 1 and _may_stand_alone(typed, guess)]
    return [guess for guess in in_phrases if guess.slips == 1] or alone or in_phrases


def _in_its_place(word: str, slips: int, text: str, slip: Token, grammar: Grammar) -> _Guess | None:
    before = " ".join(text[: slip.start].split(" ")[-_WORDS_AROUND - 1 :])
    after = " ".join(text[slip.end :].split(" ")[: _WORDS_AROUND + 1])
    try:
        tokens = tokens_of(before + word + after, grammar)
    except RefusalError:
        return None
    for index, token in enumerate(tokens):
        if token.start <= len(before) < token.end:
            return _Guess(word, slips, token, follows_a_number=index > 0 and tokens[index - 1].kind == "number")
    return None


def _may_stand_alone(typed: str, guess: _Guess) -> bool:
    is_a_unit = guess.read_as.kind == "unit" and guess.follows_a_number
    looks_alike = typed[0] == guess.word[0] or sorted(typed) == sorted(guess.word)
    return looks_alike and (is_a_unit or len(guess.word) >= _SHORTEST)


def _is_plain(typed: str, guess: _Guess) -> bool:
    """A short word that is one letter from a term is too often some other word, or a name."""
    if guess.completes_a_phrase or (guess.read_as.kind == "unit" and guess.follows_a_number):
        return guess.slips == 1
    return guess.read_as.kind in _PLAIN and (len(guess.word) >= _LONG or sorted(typed) == sorted(guess.word))
