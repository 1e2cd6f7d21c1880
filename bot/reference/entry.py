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
from typing import Literal

from bot.core.variants import GAMES, Game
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

    def translated(self, translate: Callable[[str], str]) -> "Prose":
        texts = [translate(text) if text else "" for text in self._texts()]
        says = {
            switch: {value: translate(words) for value, words in values.items()} for switch, values in self.says.items()
        }
        answer, text, mistake, ruling, secondary = texts
        return Prose(text, answer, mistake, ruling, secondary, says)

    def messages(self) -> list[str]:
        found = [text for text in self._texts() if text]
        for values in self.says.values():
            found += values.values()
        return found

    def _texts(self) -> list[str]:
        return [self.answer, self.text, self.mistake, self.ruling, self.secondary]


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    id: str
    game: Game
    kind: Kind
    part: str  # the end of its file's name, after the game and the kind: `fouls`, or nothing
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
    in_riichi: str = ""  # for a Hong Kong entry, the id of riichi's entry on the same thing
    lists_items: bool = False
    lists_fouls: bool = False

    @property
    def usual_name(self) -> str:
        """What players call it in English: romaji in riichi, a translation in Hong Kong mahjong."""
        return self.romanised if self.game == "riichi" and self.romanised else self.english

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
    def plain_name(self) -> str:
        """For a list of topics, where `Going bust` says more than `Tobi`. A yaku keeps the name that players use."""
        return self.english if current_language() == "en" and self.kind != "items" else self.name

    @property
    def glosses(self) -> tuple[str, ...]:
        """Its other names, which only a reader of English needs."""
        if current_language() != "en":
            return ()
        return tuple(other for other in (self.english, self.native) if other and other != self.usual_name)

    @property
    def title(self) -> str:
        """`Pinfu · All sequences · 平和`, or in Japanese and Chinese the name alone."""
        return " · ".join((self.name, *self.glosses))

    @property
    def prose(self) -> Prose:
        return self.english_prose.translated(self._translated)

    def _translated(self, message: str) -> str:
        return catalogue(current_language(), "reference").pgettext(self.game, message)


@cache
def entries_of(game: Game, kind: Kind) -> dict[str, Entry]:
    """The entries of `GAME_KIND.toml`, then of any `GAME_KIND_PART.toml`."""
    prefix = f"{game}_{kind}"
    found = {}
    for file in sorted(resources.files("bot.reference").joinpath("entries").iterdir(), key=str):
        if not file.name.startswith(prefix):
            continue
        part = file.name.removeprefix(prefix).removesuffix(".toml").lstrip("_")
        for id_, table in tomllib.loads(file.read_text("utf-8")).items():
            prose = {each.name: table.pop(each.name) for each in fields(Prose) if each.name in table}
            found[id_] = Entry(id_, game, kind, part, Prose(**prose), **table)
    return found


@cache
def entries(game: Game) -> dict[str, Entry]:
    return {id_: entry for kind in KINDS for id_, entry in entries_of(game, kind).items()}


def all_entries() -> list[Entry]:
    return [entry for game in GAMES for entry in entries(game).values()]


def twin_of(entry: Entry) -> Entry | None:
    """The other game's entry on the same thing."""
    if entry.game == "hk":
        return entries("riichi").get(entry.in_riichi)
    return next((other for other in entries("hk").values() if other.in_riichi == entry.id), None)


def item(game: Game, id_: str) -> Entry:
    return entries_of(game, "items")[id_]
