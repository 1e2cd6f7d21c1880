"""What a line is read into: tokens, the facts that cite them, and the doubts that are asked about."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, NamedTuple

from scoring.errors import ErrorCode
from scoring.seats import Wind

#: Kinds of token that only hold a sentence together. A rule may use one, and no answer is held up if none does.
LINKS = frozenset(
    {
        *("comma", "stop", "slash", "colon", "open_paren", "close_paren", "open_square", "close_square", "label"),
        *("and", "but", "plus", "be", "have", "with", "on", "for", "whose", "object", "using", "only", "yes"),
        *("price", "really", "wins", "points", "several", "rules_word", "letter"),
    }
)
#: Kinds that end a clause.
PAUSES = frozenset({"comma", "stop", "but"})


class Meaning(NamedTuple):
    kind: str
    value: Any = None


class Seated(NamedTuple):
    """What a kept game knows, for reading an entry. A lookup knows none of it."""

    names: tuple[tuple[str, Wind], ...] = ()  # each way to name a player, in lower case, with their seat
    speaker: Wind | None = None
    round: Wind | None = None
    players: int = 4


NOBODY_SEATED = Seated()


class Setting(NamedTuple):
    """The value of an `option` token: a value for one of the request's fields."""

    field: str
    value: Any


@dataclass(frozen=True, eq=False, slots=True)
class Token:
    """A word or a phrase as it was lexed, or several that a rule has joined."""

    kind: str
    value: Any
    text: str
    start: int
    end: int
    place: float  # its order in the line; the tokens of one phrase share their start
    parts: tuple["Token", ...] = ()

    def words(self) -> Iterator["Token"]:
        """The tokens that it was lexed as."""
        if not self.parts:
            yield self
        for part in self.parts:
            yield from part.words()

    @property
    def in_digits(self) -> bool:
        return self.text[-1:].isdecimal()

    def touches(self, other: "Token") -> bool:
        return self.start <= other.end and other.start <= self.end


#: What a pattern's element matches: a token, none where it is optional, or a list where it repeats.
Matched = Token | Sequence[Token] | None


def flatten(matched: Iterable[Matched]) -> tuple[Token, ...]:
    tokens: list[Token] = []
    for part in matched:
        if isinstance(part, Token):
            tokens.append(part)
        elif part:
            tokens.extend(part)
    return tuple(sorted(tokens, key=lambda token: token.place))


def join(kind: str, value: Any, *matched: Matched) -> Token:
    """One token in place of several, which it cites."""
    parts = flatten(matched)
    text = " ".join(part.text for part in parts)
    return Token(kind, value, text, parts[0].start, max(part.end for part in parts), parts[0].place, parts)


class Fact(NamedTuple):
    """A value for a field, and the tokens that say so. With no field, they are understood and change nothing."""

    field: str | None
    value: Any
    tokens: tuple[Token, ...]


def fact(field: str, value: Any, *matched: Matched) -> Fact:
    return Fact(field, value, flatten(matched))


def understood(*matched: Matched) -> Fact:
    return Fact(None, None, flatten(matched))


class Way(NamedTuple):
    """One way to settle a doubt: the line is read again without some words, and with others in their place."""

    without: tuple[Token, ...]
    adding: tuple[Token, ...] = ()
    unlikely: int = 0  # how much less likely it is than the doubt's first way, beyond coming after it

    def along_with(self, other: "Way") -> "Way":
        return Way(self.without + other.without, self.adding + other.adding, self.unlikely + other.unlikely)


def leave_out(*matched: Matched) -> Way:
    return Way(tuple(word for token in flatten(matched) for word in token.words()))


def read_as(matched: Matched, *meanings: Meaning) -> Way:
    whole = join("", None, matched)
    adding = (
        Token(kind, value, whole.text, whole.start, whole.end, whole.place + step / 100)
        for step, (kind, value) in enumerate(meanings)
    )
    return Way(tuple(whole.words()), tuple(adding))


def followed_by(token: Token, *meanings: Meaning) -> Way:
    """A way that takes nothing out, and adds words after the token."""
    last = max(token.words(), key=lambda word: word.place)
    return Way((), read_as(replace(last, place=last.place + 0.5), *meanings).adding)


def option(field: str, value: Any) -> Meaning:
    return Meaning("option", Setting(field, value))


class Doubt(NamedTuple):
    """Tokens that could mean more than one thing. The likeliest way comes first."""

    cause: ErrorCode | Enum
    tokens: tuple[Token, ...]
    ways: Sequence[Way]
    facts: Mapping[str, object] = {}  # for the cause's sentence, beside `place`, which quotes the tokens


def doubt(cause: ErrorCode | Enum, matched: Matched, *ways: Way, **facts: object) -> Doubt:
    return Doubt(cause, flatten([matched]), ways, facts)
