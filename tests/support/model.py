"""What the parts of the stand-in share: who is acting, and what they see."""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Json = dict[str, Any]

APP, GUILD, USER, CHANNEL, TOKEN = 900, 100 << 22, 200, 300, "stand-in-token"
ADMINISTRATOR, MANAGE_SERVER = 1 << 3, 1 << 5
EPHEMERAL = 1 << 6

# Kinds of interaction, and of first response.
COMMAND, COMPONENT, AUTOCOMPLETE, FORM_SENT = 2, 3, 4, 5
NEW_MESSAGE, THINKING, DEFERRED_EDIT, EDIT, CHOICES, FORM = 4, 5, 6, 7, 8, 9
# Kinds of command, and of option.
SLASH, ON_A_MESSAGE = 1, 3
SUBCOMMAND, STRING, ATTACHMENT = 1, 3, 11
# Kinds of component.
ROW, BUTTON, SELECT, TEXT_INPUT, USER_SELECT, TEXT_DISPLAY, LABEL, RADIO_GROUP, CHECKBOXES = (
    1,
    2,
    3,
    4,
    5,
    10,
    18,
    21,
    22,
)


class Who(NamedTuple):
    user: int = USER
    guild: int | None = GUILD  # None: a DM
    channel: int = CHANNEL  # 0: Discord leaves it out
    thread: int | None = None  # a thread of `channel`
    permissions: int = 0
    user_install: bool = False  # the app was added to the user, and not to the server
    locale: str = "en-US"


MEMBER = Who()


class Upload(NamedTuple):
    """A file that a person attaches."""

    name: str
    content: bytes | None  # None: its download fails
    content_type: str | None = "image/png"
    size: int | None = None  # what Discord says of it, if not the truth


@dataclass
class Reply:
    """What a person sees: a message, a form, or autocomplete's choices. An edit changes it in place."""

    id: int
    who: Who
    payload: Json = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    opened_from: "Reply | None" = None  # if it is a form, the message whose button opened it

    @property
    def private(self) -> bool:
        return bool(self.payload.get("flags", 0) & EPHEMERAL)

    @property
    def embeds(self) -> list[Json]:
        return self.payload.get("embeds") or []

    @property
    def components(self) -> dict[str, Json]:
        """By custom id. A form's are its fields."""
        parts = (part.get("component", part) for part in walk(self.payload, "components"))
        return {part["custom_id"]: part for part in parts if "custom_id" in part}

    @property
    def buttons(self) -> list[str]:
        return [part["label"] for part in self.components.values() if "label" in part]

    @property
    def markdown(self) -> list[str]:
        """Each text that Discord renders as Markdown. It shows footers and labels as they are."""
        texts = [self.payload.get("content")]
        for embed in self.embeds:
            texts += [embed.get("title"), embed.get("description")]
            texts += [part[key] for part in embed.get("fields", []) for key in ("name", "value")]
        return [text for text in texts if text]

    @property
    def footer(self) -> str:
        return "\n".join(embed["footer"]["text"] for embed in self.embeds if "footer" in embed)

    @property
    def text(self) -> str:
        return "\n".join([*self.markdown, self.footer])


class Fault(NamedTuple):
    """An error that Discord answers a request with."""

    status: int  # 0: the connection is reset instead
    body: Json
    arrives: bool = False  # the request takes effect all the same


RATE_LIMITED = Fault(429, {"message": "You are being rate limited.", "retry_after": 0.5, "global": False})
SERVER_ERROR = Fault(500, {"code": 0, "message": "500: Internal Server Error"})
UNKNOWN_INTERACTION = Fault(404, {"code": 10062, "message": "Unknown interaction"})
BLOCKED = Fault(400, {"code": 200000, "message": "Message was blocked by automatic moderation"})
RESET, RESET_ON_THE_WAY_BACK = Fault(0, {}), Fault(0, {}, arrives=True)


@dataclass
class Call:
    """One interaction, from its dispatch to the bot's response."""

    id: int
    kind: int
    who: Who
    clicked: Reply | None = None
    faults: list[Fault] = field(default_factory=list)  # each attempt to respond uses one up
    sent: float = field(default_factory=time.perf_counter)
    deferral: Json | None = None  # the first response, if it put the reply off
    response: asyncio.Future[Reply] = field(default_factory=asyncio.Future)


def walk(node: Json, *keys: str) -> Iterator[Json]:
    """Everything nested under those keys."""
    for key in keys:
        for child in node.get(key) or []:
            yield child
            yield from walk(child, *keys)
