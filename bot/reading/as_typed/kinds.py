"""The kinds of option that hold names or a sentence."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from bot.reading.as_typed.splitting import PRIVATE
from bot.reading.cursor import Cursor
from bot.reading.kinds import Text
from bot.reading.option import Option

_UP_TO_AN_OPTION = re.compile(r"(?:(?!\s+[a-z_]+[:=])[^\n])+")


@dataclass(frozen=True, eq=False)
class Box(Option):
    """Discord lists it, but the command reads what it holds from the line as typed."""

    usual: Sequence[str] = ()

    def write(self, name: str, value: str) -> str:
        return value

    def suggestions(self) -> Sequence[str]:
        return self.usual


class Labelled(Option):
    """Free text, which needs its label."""

    def read(self, cursor: Cursor) -> str | None:
        found = cursor.take(_UP_TO_AN_OPTION)
        if not found:
            return None
        text = found[0].strip()
        return text[1:-1] if text.count('"') == 2 and text[0] == text[-1] == '"' else text


@dataclass(frozen=True, eq=False)
class Sentence(Text):
    """A sentence may hold a colon, or end in the word `hidden`, so only the command's own options end it."""

    _: KW_ONLY
    labels: Sequence[str]  # of those options

    def read(self, cursor: Cursor) -> str | None:
        end = rf"\b(?:{'|'.join(self.labels)}) ?:|(?:^| ){PRIVATE.pattern}"
        found = cursor.take(re.compile(rf"(?:(?!{end}).)+"))
        return found[0].strip() if found else None
