"""A doubt that one tap settles."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.core.refusal import RefusalError
from bot.features.league.causes import LeagueCause


class Choice(NamedTuple):
    label: str
    options: Mapping[str, Any]  # what it changes in the request


class QuestionError(RefusalError):
    """`among` lists a file's tabs or columns, each under the number or letter that its choice has."""

    def __init__(
        self, cause: LeagueCause, choices: Sequence[Choice], among: Mapping[Any, str] | None = None, **facts: object
    ) -> None:
        super().__init__(cause, (), **facts)
        self.choices = choices
        self.among = among or {}
