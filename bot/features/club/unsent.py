"""The answer to a line before it is sent, for a command that needs what is stored."""

from typing import NamedTuple

from bot.core.command import Answer
from bot.core.house import House
from bot.core.request import Request


class Unsent(NamedTuple):
    """A line that has been read. What it comes to depends on what is stored."""


def unsent(request: Request, house: House) -> Answer[Unsent]:
    return Answer(Unsent(), request, repeatable=False)
