"""Slips of the finger. One with a single likely meaning is corrected; any other is asked about."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.grammar import Grammar
from bot.reading.lexer import tokens_of
from bot.reading.line import is_exact
from bot.reading.notes import Corrected, Note, PassedOver
from bot.reading.tokens import Token

_MOST_CORRECTED, _MOST_TRIED, _WORDS_AROUND = 4, 4, 3
_SHORTEST_ALONE, _LONG_WORD = 4, 8
_LONGEST_WORD = 16
_RUN_TOGETHER = ("item", "how", "limit", "unit", "dealer", "nondealer", "open", "closed", "ready", "unready")
#: With one letter changed these are often other words, or names: `checked`, `copped`, `Dave`.
_NEAR_OTHER_WORDS = ("dealt_in", "bound", "only")
_BEFORE_A_NAME, _AFTER_A_NAME = ("from", "to"), ("dealt_in", "wins", "pays")


class CorrectedLine(NamedTuple):
    text: str
    tokens: Sequence[Token]
    notes: list[Note]


class _Guess(NamedTuple):
    word: str
    words_in_phrase: int
    phrase: str
    meanings: tuple[tuple[str, object], ...]


@lru_cache(maxsize=32)
def with_slips_corrected(text: str, grammar: Grammar) -> CorrectedLine:
    tokens = tokens_of(text, grammar)
    notes: list[Note] = []
    unknown = [token for token in tokens if token.kind == "unknown" and text[token.start : token.end].isascii()]
    firsts = {text[slip.start : slip.end]: slip for slip in reversed(unknown)}
    likeliest = sorted(firsts, key=grammar.single_words.__contains__)[:_MOST_CORRECTED]
    guessed = {typed: _guesses(text, tokens, firsts[typed], grammar) for typed in likeliest}
    slips = [(slip, guesses) for slip in unknown if (guesses := guessed.get(text[slip.start : slip.end]))]
    # A slip in one word of a phrase leaves the others unknown too, but they are no slips.
    in_phrases = {word for _, guesses in slips for word in guesses[0].phrase.split() if len(guesses) == 1}
    for slip, guesses in reversed(slips):
        typed, fixes = text[slip.start : slip.end], [text[: slip.start] + g.word + text[slip.end :] for g in guesses]
        if typed in in_phrases:
            continue
        if len(guesses) > 1 or is_exact(text, grammar):
            raise RefusalError(ReadingCause.MISSPELT_WORD, fixes, place=typed, nearest=guesses[0].phrase)
        is_only_talk = guesses[0].meanings == (("talk", None),)
        notes.insert(0, PassedOver(typed) if is_only_talk else Corrected(typed, guesses[0].word))
        text = fixes[0]
    return CorrectedLine(text, tokens_of(text, grammar), notes)


def _guesses(text: str, tokens: Sequence[Token], slip: Token, grammar: Grammar) -> list[_Guess]:
    """One for each thing that it may mean. A word that completes a phrase is likelier than one that stands alone."""
    typed = text[slip.start : slip.end]
    guesses = [
        guess
        for word in _words_like(typed, grammar)
        if (guess := _in_its_place(word, text, slip, grammar))
        and (
            guess.words_in_phrase > 1
            or (typed not in grammar.single_words and _stands_alone(typed, guess, tokens, slip))
        )
    ]
    if not guesses and (apart := _run_together(typed, grammar)):
        return [_Guess(apart, 1, apart, ())]
    longest = max((guess.words_in_phrase for guess in guesses), default=0)
    return list({guess.meanings: guess for guess in reversed(guesses) if guess.words_in_phrase == longest}.values())


def _run_together(typed: str, grammar: Grammar) -> str:
    """`manganron` with its spaces, if it is wholly words of the game."""
    for end in range(min(len(typed), _LONGEST_WORD), 1, -1):
        meanings = grammar.meanings_of(typed[:end])
        if meanings and meanings[0].kind in _RUN_TOGETHER:
            rest = typed[end:] and _run_together(typed[end:], grammar)
            if rest or end == len(typed):
                return f"{typed[:end]} {rest}".strip()
            break
    return ""


def _words_like(typed: str, grammar: Grammar) -> list[str]:
    from rapidfuzz import process  # only a mistyped line pays for loading it
    from rapidfuzz.distance import OSA

    most = 2 if len(typed) >= _LONG_WORD else 1
    found = process.extract(typed, grammar.single_words, scorer=OSA.distance, score_cutoff=most, limit=_MOST_TRIED)
    slips = [(word, distance) for word, distance, _ in found if distance]
    return [word for word, distance in slips if distance == slips[0][1]]


def _in_its_place(word: str, text: str, slip: Token, grammar: Grammar) -> _Guess | None:
    before = " ".join(text[: slip.start].split(" ")[-_WORDS_AROUND - 1 :])
    around = before + word + " ".join(text[slip.end :].split(" ")[: _WORDS_AROUND + 1])
    try:
        read = [token for token in tokens_of(around, grammar) if token.start <= len(before) < token.end]
    except RefusalError:
        return None
    if not read or read[0].kind in ("unknown", "notation"):
        return None
    phrase = around[read[0].start : read[0].end]
    meanings = tuple(("talk" if token.kind == "filler" else token.kind, token.value) for token in read)
    return _Guess(word, len(phrase.replace("-", " ").split()), phrase, meanings)


def _stands_alone(typed: str, guess: _Guess, tokens: Sequence[Token], slip: Token) -> bool:
    """Short words, and people's names, are too often a letter from some word of the game."""
    place, kind = tokens.index(slip), guess.meanings[0][0]
    is_a_name = (place and tokens[place - 1].kind in _BEFORE_A_NAME) or any(
        token.kind in _AFTER_A_NAME for token in tokens[place + 1 : place + 2]
    )
    if kind in _NEAR_OTHER_WORDS and len(typed) == len(guess.word) and sorted(typed) != sorted(guess.word):
        return False
    if any(token.kind in ("ready", "unready") for token in tokens) and kind not in ("ready", "unready", "number"):
        beside = {token.kind for token in tokens[max(place - 1, 0) : place + 2]}
        is_a_name = is_a_name or "and" in beside
    if kind == "talk" and len(typed) <= _SHORTEST_ALONE:
        return False
    if is_a_name and kind not in ("wind", "dealer", "nondealer", "discard", "talk", "someone"):
        return False
    starts_alike = (
        typed[0] == guess.word[0]
        or typed == guess.word[1:]
        or sorted(typed) == sorted(guess.word)
        or len(typed) > _SHORTEST_ALONE + 1
    )
    is_a_unit = kind == "unit" and place and tokens[place - 1].kind == "number"
    is_swapped = sorted(typed) == sorted(guess.word) and kind in ("how", "unit", "dealer")
    return starts_alike and bool(len(typed) >= _SHORTEST_ALONE or is_swapped or is_a_unit)
