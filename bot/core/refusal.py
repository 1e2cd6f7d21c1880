"""The bot's own reasons for not answering. Those of `scoring` are worded in `bot/wording/scoring_errors.py`."""

from collections.abc import Iterable, Mapping
from enum import Enum
from types import MappingProxyType
from typing import Any

from bot.locales import N_
from scoring.errors import ErrorCode, ScoringError


class Cause(Enum):
    """A member's value is its sentence in English, and the error's facts fill the sentence's {gaps}.

    A feature lists its own causes in its `causes.py`.
    """


class CommonCause(Cause):
    BUSY = N_("I have too many pictures in hand just now. Wait a few seconds and ask again.")
    UNKNOWN_CHANNEL = N_(
        "Discord did not tell me which channel this is, so nothing was changed. Try again, or in another channel."
    )
    NO_COMMAND = N_("A line starts with a command.")
    UNKNOWN_COMMAND = N_("There is no command {place}. The commands are {known}.")
    UNKNOWN_LANGUAGE = N_("I don't answer in {place}. The languages are {known}.")
    TOPIC_NEEDED = N_("Say what to look up.")
    MISSPELT_SWITCH = N_("This game has no switch {switch}. The nearest is {nearest}.")
    CHANGE_UNCONFIRMED = N_(
        "The database did not answer, so that change is not confirmed. Check with `/houserules show` shortly."
    )
    UNKNOWN_BUTTON = N_("This button no longer works. Ask again with the line at the foot of its reply.")
    UNEXPECTED = N_("Something went wrong on my side, and it has been logged. Your line may be fine.")
    PICTURE_TOO_MANY_BYTES = N_("That file is larger than {most} MiB. Send a screenshot of it, or a smaller copy.")
    NO_SUCH_FILE = N_("I cannot open a file at {place}. Check its path.")
    NOT_UTF8 = N_("That line is not UTF-8 text. Save the input as UTF-8, or set the terminal to it.")
    FILE_NOT_SAVED = N_("I could not save {place} in this folder: {reason}.")


class RefusalError(ScoringError):
    """`fixes` are the command's text as it might have been meant. Only those that work are offered."""

    #: Shown where nothing is offered, in place of the command's usual example. Empty, where none would help.
    example: str | None = None
    #: The faithful readings of a line that was not understood, likeliest first. Each is worked out when needed.
    readings: Iterable[Any] = ()
    #: A request to offer after those, which is less likely than any of them.
    last_offer: Any = None
    #: What each of the fixes would pay, where only the command can work that out.
    prices: Mapping[str, str] = MappingProxyType({})

    def __init__(self, code: ErrorCode | Enum, fixes: Iterable[str] = (), **facts: object) -> None:
        super().__init__(code, **facts)
        self.fixes = tuple(fixes)
