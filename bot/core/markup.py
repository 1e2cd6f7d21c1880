"""Tiles as emoji, commands that can be clicked, and dates in the reader's time zone. Outside Discord all are plain."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import groupby

from scoring.tiles import Tile, tile_name

_WRITTEN = re.compile(r"([0-9]+)([mpszf])")
_EMOJI = r"<:([0-9][mpszf]):[0-9]+>"
_EMOJI_IN_A_ROW = re.compile(rf"{_EMOJI}(?: ?{_EMOJI})*")
_MENTION = re.compile(r"<(/[-\w ]+):[0-9]+>")


@dataclass(slots=True)
class Markup:
    """The ids that Discord gave this application. The gateway fills them in after it has connected."""

    emoji: Mapping[str, int] = field(default_factory=dict)  # by the tile's name: all of them, or none
    commands: Mapping[str, int] = field(default_factory=dict)  # by the first word of the command's name


_current: ContextVar[Markup | None] = ContextVar("markup", default=None)


@contextmanager
def use_markup(markup: Markup) -> Iterator[None]:
    token = _current.set(markup)
    try:
        yield
    finally:
        _current.reset(token)


def tiles_in_text(tiles: Iterable[Tile] | str) -> str:
    """Tiles for a sentence, in the order given: emoji, or else `14m 369s`. A string is in that notation already."""
    written = tiles if isinstance(tiles, str) else _by_suit(map(tile_name, tiles))
    markup = _current.get()
    if not markup or not markup.emoji:
        return f"`{written}`"

    def as_emoji(found: re.Match[str]) -> str:
        names = [rank + found[2] for rank in found[1]]
        return "".join(f"<:{name}:{markup.emoji[name]}>" if name in markup.emoji else name for name in names)

    return _WRITTEN.sub(as_emoji, written)


def emoji_id(tile: str) -> int | None:
    markup = _current.get()
    return markup.emoji.get(tile) if markup else None


def command_in_text(name: str) -> str:
    """A command's full name, such as `game start`. A click on it puts it in the reader's message box."""
    markup = _current.get()
    command_id = markup.commands.get(name.split()[0]) if markup else None
    return f"</{name}:{command_id}>" if command_id else f"`/{name}`"


def day_in_text(at: datetime) -> str:
    """`at` is in UTC, as it is stored. Discord shows the date in running text only: not in a heading or a grid."""
    moment = at.replace(tzinfo=UTC)
    return f"<t:{moment.timestamp():.0f}:d>" if _current.get() else f"{moment.astimezone():%Y-%m-%d}"


def time_in_text(at: datetime) -> str:
    moment = at.replace(tzinfo=UTC)
    return f"<t:{moment.timestamp():.0f}:t>" if _current.get() else f"{moment.astimezone():%H:%M}"


def without_markup(text: str, mark: str = "`") -> str:
    """For a place that would show an emoji's code, or has no room for it. `mark` goes round what takes its place."""

    def as_notation(found: re.Match[str]) -> str:
        groups = (_by_suit(re.findall(_EMOJI, group)) for group in found[0].split())
        return mark + " ".join(groups) + mark

    return _MENTION.sub(rf"{mark}\1{mark}", _EMOJI_IN_A_ROW.sub(as_notation, text))


def _by_suit(names: Iterable[str]) -> str:
    suits = groupby(names, key=lambda name: name[1])
    return " ".join("".join(name[0] for name in suited) + suit for suit, suited in suits)
