"""Options that take a wind: the winner's seat, the discarder's, the liable player's, and the round."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from bot.reading.cursor import Cursor
from bot.reading.lexicon import Lexicon
from bot.reading.option import Option
from bot.reading.vocabulary import vocabulary
from scoring.seats import DEALER, SEATS, Wind

_HAND_NUMBER = re.compile(r"[1-4一二三四](?:局|(?![0-9a-z]| ?[0-9]| ?(?:han|faan|fan|honba|stick|dora|[本翻飜番])))")
_SOMEBODY = re.compile(r"(?:yes|true|someone)\b")


@cache
def _winds() -> Lexicon[Wind]:
    """After a label, any name of a wind will do."""
    named = [(phrase, said[0].value) for phrase, said in vocabulary({"lookup", "win", "riichi"}) if len(said) == 1]
    winds = [(phrase, DEALER if value == "dealer" else value) for phrase, value in named]
    short = [(name, wind) for place, wind in enumerate(SEATS, 1) for name in (wind[0], f"{place}z")]
    return Lexicon([*short, ("the dealer", DEALER), *(pair for pair in winds if isinstance(pair[1], Wind))])


@dataclass(frozen=True, eq=False)
class WindOption(Option):
    def read(self, cursor: Cursor) -> Any:
        return cursor.phrase(_winds())

    def suggestions(self) -> Sequence[str]:
        return SEATS


class Round(WindOption):
    """`south`, or with its hand number, `south 3`."""

    def read(self, cursor: Cursor) -> Any:
        if wind := super().read(cursor):
            cursor.take(_HAND_NUMBER)
        return wind


class Liable(WindOption):
    """A seat, or just that somebody is liable."""

    def read(self, cursor: Cursor) -> Any:
        return "liable" if cursor.take(_SOMEBODY) else super().read(cursor)

    def combine(self, earlier: Any, later: Any) -> Any:
        return later if earlier == "liable" else earlier if later == "liable" else super().combine(earlier, later)

    def write(self, name: str, value: Any) -> str:
        return f"{name}:{'yes' if value == 'liable' else value}"
