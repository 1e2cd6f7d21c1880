"""Options that take tiles. `syntax` finds the tiles in a line, and `scoring` reads their notation."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.cursor import Cursor
from bot.reading.lexicon import listed
from bot.reading.option import ConflictError, Option
from bot.reading.tokens import Meaning
from bot.reading.vocabulary import Meanings
from scoring.hongkong.bonus import parse_bonus, write_bonus
from scoring.notation import Notated
from scoring.tiles import write_tiles

_BONUS_TILES = re.compile(r"(?:[0-9]+f|f[0-9]+)(?![0-9a-z])|[\U0001f022-\U0001f029]+")


@dataclass(frozen=True, eq=False)
class HandTiles(Option):
    """All the tiles that no other option takes."""

    def write(self, name: str, value: Notated) -> str:
        return str(value)


@dataclass(frozen=True, eq=False)
class LooseTiles(Option):
    _: KW_ONLY
    most: int
    leads: str = ""  # the words before them, for a field that the vocabulary does not know

    def words(self, field: str) -> Iterable[tuple[str, Meanings]]:
        return listed({(Meaning("tiles_for", field),): self.leads}).items()

    def combine(self, earlier: Any, later: Any) -> Any:
        return earlier + later

    def finish(self, name: str, value: Any) -> Any:
        if len(value) > self.most:
            raise RefusalError(ReadingCause.TOO_MANY_OF, option=name, most=self.most)
        return value

    def write(self, name: str, value: Any) -> str:
        return f"{name}:{write_tiles(value)}"

    def suggestions(self) -> Sequence[str]:
        return ("1m", "5p7z")


@dataclass(frozen=True, eq=False)
class Indicators(LooseTiles):
    """Indicator tiles, or how many dora the hand holds."""

    def combine(self, earlier: Any, later: Any) -> Any:
        if isinstance(earlier, int) or isinstance(later, int) or earlier == later:
            raise ConflictError  # said twice, it could be a repeat or one more
        return earlier + later

    def finish(self, name: str, value: Any) -> Any:
        if not isinstance(value, int):
            return super().finish(name, value)
        if not 0 <= value <= 4 * self.most:
            raise RefusalError("out_of_range", option=name, least=0, most=4 * self.most, given=value)
        return value

    def write(self, name: str, value: Any) -> str:
        return f"{name}:{value}" if isinstance(value, int) else super().write(name, value)

    def suggestions(self) -> Sequence[str]:
        return (*super().suggestions(), "1", "2", "3")


@dataclass(frozen=True, eq=False)
class BonusTiles(Option):
    """Until it is finished, its value is the tiles as they are written."""

    EAGER = True  # `2f` would otherwise be taken for part of the hand

    def read_bare(self, cursor: Cursor) -> str | None:
        found = cursor.take(_BONUS_TILES)
        return found[0] if found else None

    def combine(self, earlier: str, later: str) -> str:
        if (earlier == "none") != (later == "none"):
            raise ConflictError
        return later if later == "none" else f"{earlier} {later}"

    def finish(self, name: str, value: str) -> frozenset[int]:
        return parse_bonus(value)

    def write(self, name: str, value: frozenset[int]) -> str:
        return f"{name}:{write_bonus(value)}"

    def suggestions(self) -> Sequence[str]:
        return ("none", "plum", "orchid", "chrysanthemum", "bamboo", "spring", "summer", "autumn", "winter")
