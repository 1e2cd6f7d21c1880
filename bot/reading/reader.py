"""From a command's text to its options' values. A line is answered only when every word is accounted for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.grammar import Grammar, option_name
from bot.reading.lexer import tokens_of
from bot.reading.line import Line
from bot.reading.notes import Note
from bot.reading.pastes import unpasted, whole_amounts
from bot.reading.questions import is_a_bare_number, readings
from bot.reading.syntax import apply_rules, merged
from bot.reading.tokens import NOBODY_SEATED, Doubt, Seated, Token
from bot.reading.typos import with_slips_corrected
from scoring import ScoringError

_MOST_QUOTED = 6


class Reading(NamedTuple):
    values: dict[str, Any]  # by field
    notes: tuple[Note, ...]
    said: frozenset[str]  # the fields that were given a value, and the items that were denied


def read(text: str, grammar: Grammar, seated: Seated = NOBODY_SEATED) -> Reading:
    """`text` is lower case, and in ordinary forms. A refusal carries the line's faithful readings."""
    text = prepared(text, grammar)
    corrected = with_slips_corrected(text, grammar, seated)
    if corrected.notes and not corrected.is_sure:
        question = RefusalError(ReadingCause.MISSPELT_WORD, place=corrected.notes[0].typed, nearest=corrected.phrase)
        question.readings = _in_turn(_readings(corrected.text, grammar, seated), _readings(text, grammar, seated))
        raise question
    line = parse(tokens_of(corrected.text, grammar, seated), grammar, seated)
    if refusal := question_about(line, corrected.text):
        refusal.readings = _readings(corrected.text, grammar, seated)
        raise refusal
    return reading_of(line, corrected.notes)


def _in_turn(corrected: Iterator[Reading], as_typed: Iterator[Reading]) -> Iterator[Reading]:
    """The word may be no slip at all, so the line without it comes second."""
    return chain(islice(corrected, 1), islice(as_typed, 1), corrected, as_typed)


class FirstLook(NamedTuple):
    words: tuple[Token, ...]  # as they were lexed
    fields: frozenset[str | None]  # those that the line gives a value. A bare number counts only if it reads whole
    is_whole: bool


def first_look(text: str, grammar: Grammar) -> FirstLook:
    """Enough of a reading to choose a command by."""
    words: tuple[Token, ...] = ()
    try:
        words = tokens_of(with_slips_corrected(prepared(text, grammar), grammar).text, grammar)
        line = parse(words, grammar, NOBODY_SEATED)
    except ScoringError:
        return FirstLook(words, frozenset(), is_whole=False)
    is_whole = not line.unread()
    facts = [fact for fact in line.facts if is_whole or not is_a_bare_number(fact)]
    return FirstLook(words, frozenset(fact.field for fact in facts), is_whole)


def prepared(text: str, grammar: Grammar) -> str:
    """With what other programs write put as a player would type it."""
    if not grammar.topics.isdisjoint({"win", "need", "draw", "ask"}):
        text = unpasted(text)
    if grammar.is_lookup:
        text = whole_amounts(text, spaced=not grammar.topics.isdisjoint({"final", "need", "points"}))
    return text


def parse(tokens: Sequence[Token], grammar: Grammar, seated: Seated) -> Line:
    line = Line(tokens, grammar, seated)
    apply_rules(line)
    return line


def reading_of(line: Line, notes: Sequence[Note] = ()) -> Reading:
    options = line.grammar.options
    values = {field: options[field].finish(option_name(field), value) for field, value in merged(line).items()}
    return Reading(values, tuple(dict.fromkeys([*notes, *line.notes])), frozenset({*values, *line.denied}))


def question_about(line: Line, text: str) -> RefusalError | None:
    """A rule's own doubt says more than a list of unread words, unless some are not known at all."""
    unread = line.unread()
    if line.doubts and not any(token.kind in ("unknown", "link") for token in unread):
        return _asking(line.doubts[0], text)
    if not unread:
        return None
    starts = {token.start for token in unread}  # a phrase that is only partly understood is quoted once
    known = [token for fact in line.facts if fact.field for token in fact.tokens if token.start not in starts]
    if not known:
        return RefusalError(ReadingCause.UNREAD, unread=_quoted(unread, text))
    return RefusalError(ReadingCause.PARTLY_READ, read=_quoted(known, text), unread=_quoted(unread, text))


def _asking(doubt: Doubt, text: str) -> RefusalError:
    facts = {"place": " … ".join(_quoted(doubt.tokens, text)), **doubt.facts}
    return RefusalError(doubt.cause, (), **facts)


def _quoted(tokens: Sequence[Token], text: str) -> tuple[str, ...]:
    """The stretches of text that the tokens cover. Those with only a short word between them are one."""
    spans: list[list[int]] = []
    for word in sorted((word for token in tokens for word in token.words()), key=lambda word: word.start):
        if spans and len(text[spans[-1][1] : word.start].strip()) <= 1:
            spans[-1][1] = max(spans[-1][1], word.end)
        else:
            spans.append([word.start, word.end])
    quotes = tuple(dict.fromkeys(text[start:end] for start, end in spans))
    return quotes if len(quotes) <= _MOST_QUOTED else (*quotes[:_MOST_QUOTED], "…")


def _readings(text: str, grammar: Grammar, seated: Seated) -> Iterator[Reading]:
    tokens = tokens_of(text, grammar, seated)
    if not grammar.is_lookup and any(token.kind == "unknown" for token in tokens):
        return  # a command that changes something is never offered without a word that might have limited it
    for line in readings(tokens, partial(parse, grammar=grammar, seated=seated)):
        with suppress(ScoringError):
            yield reading_of(line)
