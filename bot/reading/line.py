"""A line while it is being read."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.grammar import Grammar
from bot.reading.notes import Note
from bot.reading.tokens import CONCEPTS, FORMS, Token
from scoring.seats import DEALER, Wind

#: A character for each kind of token, so that a pattern over tokens is a regular expression over `Line.kinds`.
SYMBOLS = {kind: chr(0x100 + place) for place, kind in enumerate((*CONCEPTS, *FORMS))}
PAUSES = frozenset({"comma", "slash", "and", "but", "stop"})


def is_exact(text: str, grammar: Grammar) -> bool:
    """Nothing is guessed in a script's line, which labels every option, or in one that may change what is stored."""
    return not grammar.is_lookup or text.lstrip().startswith(f"{grammar.first}:")


class Line:
    def __init__(self, text: str, tokens: Sequence[Token], grammar: Grammar) -> None:
        self.text, self.grammar = text, grammar
        self.tokens: list[Token] = []
        self.kinds = ""
        self.as_lexed = tuple(tokens)
        self.notes: list[Note] = []
        self.bare_numbers: list[Token] = []  # the facts that rest on a number with no unit
        self.replace(0, 0, tokens)
        self.is_exact = is_exact(text, grammar)

    def replace(self, start: int, end: int, tokens: Sequence[Token]) -> None:
        self.tokens[start:end] = tokens
        self.kinds = self.kinds[:start] + "".join([SYMBOLS[token.kind] for token in tokens]) + self.kinds[end:]

    def swap(self, old: Token, *new: Token) -> None:
        place = self.tokens.index(old)
        self.replace(place, place + 1, new)

    def add(self, *tokens: Token) -> None:
        self.replace(len(self.tokens), len(self.tokens), tokens)

    def drop(self, *kinds: str) -> None:
        if self.has(*kinds):
            self.replace(0, len(self.tokens), [token for token in self.tokens if token.kind not in kinds])

    def has(self, *kinds: str) -> bool:
        return any(SYMBOLS[kind] in self.kinds for kind in kinds)

    def of_kind(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def said(self, field: str) -> Any:
        """The first value that the line has so far for an option; None if it has none."""
        return next((t.value.value for t in self.tokens if t.kind == "fact" and t.value.field == field), None)

    def seat_said(self) -> Wind | None:
        """The winner's, as far as the line has it so far."""
        seat: Wind | None = self.said("seat")
        return seat or (DEALER if self.said("dealer") else None)

    def beside(self, token: Token, step: int) -> Token:
        """The token so many places on. Past either end of the line there is a full stop."""
        place = self.tokens.index(token) + step
        if 0 <= place < len(self.tokens):
            return self.tokens[place]
        return Token("stop", None, 0, 0) if place < 0 else Token("stop", None, len(self.text), len(self.text))

    def ends_a_clause(self, token: Token) -> bool:
        return self.beside(token, 1).kind in (*PAUSES, "close_paren")

    def is_spelt(self, number: Token) -> bool:
        return not self.typed(number)[-1].isdecimal()

    def typed(self, token: Token) -> str:
        return self.text[token.start : token.end]

    def between(self, first: Token, second: Token) -> str:
        """The spaces and fillers that part two tokens."""
        return self.text[first.end : second.start]

    def touch(self, one: Token, other: Token) -> bool:
        return " " not in self.between(one, other) + self.between(other, one)

    def reworded(self, *changes: tuple[Token, str]) -> str:
        """The text with some stretches changed, to offer as what may have been meant."""
        text, limit = self.text, len(self.text)
        for token, words in sorted(changes, key=lambda change: -change[0].start):
            text = f"{text[: token.start]} {words} {text[min(token.end, limit) :]}"
            limit = token.start
        return " ".join(text.split()).strip(", ")

    def without(self, tokens: Iterable[Token]) -> str:
        return self.reworded(*((token, ",") for token in tokens))

    def question(self, code: ReadingCause, token: Token, *readings: str, **facts: object) -> RefusalError:
        """Each reading is what the token's words would be, to say one thing only."""
        fixes = [self.reworded((token, f", {reading},")) for reading in readings]
        return RefusalError(code, fixes, place=self.typed(token), **facts)

    def counted_or_not(self, stretch: Token, thing: Token) -> RefusalError:
        """The words around a thing make it unlikely, so the first reading leaves it out."""
        fixes = [self.without([stretch]), self.reworded((stretch, f", {self.typed(thing)},"))]
        return RefusalError(ReadingCause.HAD_IT_OR_NOT, fixes, place=self.typed(thing))

    def contradiction(self, one: Token, other: Token) -> RefusalError:
        fixes = [self.without([other]), self.without([one])]
        return RefusalError(
            ReadingCause.CONTRADICTION, fixes, one=self.typed(one).strip(), other=self.typed(other).strip()
        )
