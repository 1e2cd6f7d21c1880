"""Entries, read from the files in `entries/`. An item's entry also gives it its names everywhere else.

What is shown (`name`, `title`, `prose`) follows the current language. What is read and searched (`names`, `search`)
does not.
"""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import IntEnum
from functools import cache
from importlib import resources
from typing import Any, Literal

from bot.core.variants import Game
from bot.locales import catalogue, current_language

Kind = Literal["items", "rules", "play", "ideas"]
KINDS: tuple[Kind, ...] = ("items", "rules", "play", "ideas")


class Closeness(IntEnum):
    WAY_OF_ASKING = 1
    NICKNAME = 2
    OWN_NAME = 3


@dataclass(frozen=True, slots=True)
class Prose:
    text: str
    answer: str = ""  # the headline, where it is the same under all rules
    mistake: str = ""
    ruling: str = ""
    secondary: str = ""
    #: By switch, what each of its values means. `other` stands for the rest, and may hold `{value}`.
    says: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def reworded(self, reword: Callable[[str], str]) -> "Prose":
        def each(part: Any) -> Any:
            if isinstance(part, str):
                return part and reword(part)
            return {key: each(value) for key, value in part.items()}

        return Prose(*(each(getattr(self, part.name)) for part in fields(self)))

    def messages(self) -> list[str]:
        found = [self.answer, self.text, self.mistake, self.ruling, self.secondary]
        return [*filter(None, found), *(words for values in self.says.values() for words in values.values())]


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    id: str
    game: Game
    kind: Kind
    english_prose: Prose
    english: str
    related: Sequence[str]
    romanised: str = ""
    native: str = ""
    also: Sequence[str] = ()  # for an item, commands accept these names too
    search: Sequence[str] = ()  # ways of asking for it, which only the search knows
    goes_with: Sequence[str] = ()
    never_with: Sequence[str] = ()
    example: str = ""
    switches: Sequence[str] = ()
    rule_set: str = ""
    #: How many of its switches, from the first, make its headline. Unsaid, one for a rule and none for an idea.
    leads_with: int | None = None
    foul: str = ""  # its key in `scoring.riichi.fouls.FOULS`
    sections: Mapping[str, str] = field(default_factory=dict)  # where each tournament book says it
    lists_items: bool = False
    lists_fouls: bool = False

    @property
    def usual_name(self) -> str:
        """What players call it in English: romaji in riichi, a translation in Hong Kong mahjong."""
        return (self.game == "riichi" and self.romanised) or self.english

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.id, self.english, self.romanised, self.native, *self.also)))

    @property
    def closeness(self) -> dict[str, Closeness]:
        """All the words that find it."""
        return (
            dict.fromkeys(self.search, Closeness.WAY_OF_ASKING)
            | dict.fromkeys((*self.names, *self.english_prose.says), Closeness.NICKNAME)
            | dict.fromkeys(filter(None, (self.english, self.romanised, self.native)), Closeness.OWN_NAME)
        )

    @property
    def name(self) -> str:
        return self._translated(self.usual_name)

    @property
    def glosses(self) -> tuple[str, ...]:
        """Its other names, which only a reader of English needs."""
        others = dict.fromkeys(filter(None, (self.english, self.native))) if current_language() == "en" else ()
        return tuple(other for other in others if other != self.usual_name)

    @property
    def title(self) -> str:
        """`Pinfu · All sequences · 平和`, or in Japanese and Chinese the name alone."""
        return " · ".join((self.name, *self.glosses))

    @property
    def prose(self) -> Prose:
        return self.english_prose.reworded(self._translated)

    def _translated(self, message: str) -> str:
        return catalogue(current_language(), "reference").pgettext(self.game, message)


def _entry(id_: str, game: Game, kind: Kind, table: dict[str, Any]) -> Entry:
    prose = {part.name: table.pop(part.name) for part in fields(Prose) if part.name in table}
    return Entry(id_, game, kind, Prose(**prose), **table)


@cache
def entries_of(game: Game, kind: Kind) -> dict[str, Entry]:
    """The entries of `GAME_KIND.toml`, then of any `GAME_KIND_more.toml`."""
    folder = resources.files("bot.reference").joinpath("entries")
    files = sorted((file for file in folder.iterdir() if file.name.startswith(f"{game}_{kind}")), key=str)
    documents = (tomllib.loads(file.read_text("utf-8")) for file in files)
    return {id_: _entry(id_, game, kind, table) for document in documents for id_, table in document.items()}


@cache
def entries(game: Game) -> dict[str, Entry]:
    return {id_: entry for kind in KINDS for id_, entry in entries_of(game, kind).items()}


def item(game: Game, id_: str) -> Entry:
    return entries_of(game, "items")[id_]
