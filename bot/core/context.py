"""What a command is given beside its request: who asks, what came with the line, and where things are stored."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from bot.core.house import Asker
from bot.core.workers import Workers
from bot.locales import Language
from bot.storage.cache import HouseRulesCache
from bot.storage.storage import Storage

if TYPE_CHECKING:
    from bot.storage.database import Database


class Attachment(NamedTuple):
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


class Click(NamedTuple):
    """A button, a menu's choice, or a form that was sent."""

    line: str  # the one at the foot of the message
    action: str
    value: str = ""  # a menu's choice
    fields: Mapping[str, Sequence[str]] = {}  # a form's, by name


async def _no_deadline(private: bool) -> None:
    """The terminal waits as long as it takes."""


async def _no_other_channel(channel: int) -> None:
    """The terminal is one channel."""


@dataclass(frozen=True, slots=True)
class Context:
    asker: Asker
    storage: Storage
    attachment: Attachment | None = None
    names: Mapping[int, str] = field(default_factory=dict)  # of the asker, and of the users whom the line mentions
    interaction: int | None = None  # the same when Discord sends one twice
    #: Call it before slow work, with whether the reply will be private.
    defer: Callable[[bool], Awaitable[None]] = _no_deadline
    #: The id of a channel of the asker's server, or of a thread's channel; None for any other.
    find_channel: Callable[[int], Awaitable[int | None]] = _no_other_channel
    workers: Workers = field(default_factory=Workers)
    language: Language | None = None  # in place of the house's and the asker's
    privacy_url: str = ""  # the host's policy

    @property
    def database(self) -> "Database":
        return self.storage.database

    @property
    def house_rules(self) -> HouseRulesCache:
        return self.storage.house_rules
