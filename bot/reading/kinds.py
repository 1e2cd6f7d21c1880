"""The plain kinds of option: flags, counts, choices, names and free text."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from dataclasses import field as dataclass_field
from functools import cached_property
from typing import Any, ClassVar

from bot.core.refusal import RefusalError
from bot.reading.cursor import Cursor
from bot.reading.lexicon import Lexicon, listed
from bot.reading.option import Option, means
from bot.reading.tokens import Meaning
from bot.reading.vocabulary import Meanings

_AN_AMOUNT = re.compile("[01],[0-9]{3}")
_BOOLEANS = {True: "true, yes, y, on, 1, はい, 是", False: "false, no, n, off, 0, いいえ, 否"}


@dataclass(frozen=True, eq=False)
class Choice(Option):
    """One of a few values, each with its phrases. The first phrase is the one that is written."""

    _: KW_ONLY
    choices: Mapping[Any, str]
    bare: bool = True  # whether a phrase stands without the label

    @cached_property
    def _values(self) -> Lexicon[Any]:
        return Lexicon(listed(self.choices).items())

    def words(self, field: str) -> Iterable[tuple[str, Meanings]]:
        return [(phrase, means(field, value)) for phrase, value in listed(self.choices).items() if self.bare]

    def read(self, cursor: Cursor) -> Any:
        return cursor.phrase(self._values)

    def write(self, name: str, value: Any) -> str:
        return ("" if self.bare else f"{name}:") + self.choices[value].split(", ")[0]

    def suggestions(self) -> Sequence[str]:
        return [phrases.split(", ")[0] for phrases in self.choices.values() if phrases]


@dataclass(frozen=True, eq=False)
class Flag(Choice):
    """A choice of True or False, which after its label may also be said as yes or no."""

    @cached_property
    def _values(self) -> Lexicon[Any]:
        return Lexicon((listed(self.choices) | listed(_BOOLEANS)).items())

    def read(self, cursor: Cursor) -> Any:
        return None if cursor.peek(_AN_AMOUNT) else super().read(cursor)  # `tsumo: 1,600 all`


@dataclass(frozen=True, eq=False)
class Count(Option):
    _: KW_ONLY
    most: int
    least: int = 0
    likely: range = range(20)  # decides which of two numbers beside its unit is its own
    units: str = ""  # for a field that the vocabulary does not know
    phrases: Mapping[int, str] = dataclass_field(default_factory=dict)
    usual: Sequence[int] = range(6)

    def words(self, field: str) -> Iterable[tuple[str, Meanings]]:
        yield from ((phrase, means(field, value)) for phrase, value in listed(self.phrases).items())
        yield from listed({(Meaning("unit", field),): self.units}).items()

    def read(self, cursor: Cursor) -> int | None:
        return cursor.number()

    def finish(self, name: str, value: int) -> int:
        if not self.least <= value <= self.most:
            raise RefusalError("out_of_range", option=name, least=self.least, most=self.most, given=value)
        return value

    def write(self, name: str, value: int) -> str:
        return super().write(name, value) if self.description else f"{value} {name}"

    def suggestions(self) -> Sequence[str]:
        return [str(number) for number in self.usual]


#: Each name that was said, with how many times.
Tally = tuple[tuple[str, int], ...]


@dataclass(frozen=True, eq=False)
class Names(Option):
    """Things named, as a Tally."""

    _: KW_ONLY
    #: Each id's phrases, the one to suggest first. A function, so that only this command's names are loaded.
    names: Callable[[], Mapping[str, Sequence[str]]]
    repeatable: Collection[str] = ()
    offered: Collection[str] | None = None  # the ids to suggest, if not all

    @cached_property
    def _names(self) -> Mapping[str, Sequence[str]]:
        return self.names()

    def words(self, field: str) -> Iterable[tuple[str, Meanings]]:
        return [(phrase, (Meaning("item", id_),)) for id_, phrases in self._names.items() for phrase in phrases]

    @property
    def ids(self) -> Collection[str]:
        return self._names

    def read(self, cursor: Cursor) -> Tally:
        return ()  # the names after the label are bare words

    def combine(self, earlier: Tally, later: Tally) -> Tally:
        tally = dict(earlier)
        for id_, times in later:
            tally[id_] = tally.get(id_, 0) + times if id_ in self.repeatable else max(times, tally.get(id_, times))
        return tuple(tally.items())

    def finish(self, name: str, value: Tally) -> Tally:
        for id_, times in value:
            if not 0 <= times <= 40:
                raise RefusalError("out_of_range", option=id_, least=0, most=40, given=times)
        return tuple((id_, times) for id_, times in value if times)

    def write(self, name: str, value: Tally) -> str:
        # Commas, since two names in a row can spell a third: `yakuhai haku`.
        return ", ".join(id_ if times == 1 else f"{id_} x{times}" for id_, times in value)

    def suggestions(self) -> Sequence[str]:
        return [phrases[0] for id_, phrases in self._names.items() if id_ in (self.offered or self._names)]


_UP_TO_A_LABEL = re.compile(r"(?:(?!\b[a-z_]+ ?:|(?:^| )(?:private|hidden)\b).)+")


@dataclass(frozen=True, eq=False)
class Text(Option):
    """Whatever is typed first, or after its label, up to the next label."""

    EAGER: ClassVar[bool] = True

    def read(self, cursor: Cursor) -> str | None:
        found = cursor.take(_UP_TO_A_LABEL)
        return found[0].strip() if found else None

    def read_bare(self, cursor: Cursor) -> str | None:
        return None if cursor.text[: cursor.at].strip() else self.read(cursor)

    def write(self, name: str, value: str) -> str:
        return value
