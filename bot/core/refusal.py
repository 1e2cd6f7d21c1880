"""The bot's own reasons for not answering. They are worded with those of `scoring`, in `bot/wording/causes/`."""

from collections.abc import Iterable

from scoring import ScoringError


class RefusalError(ScoringError):
    """`fixes` are the command's text as it might have been meant. Only those that work are offered."""

    #: Shown where nothing is offered, in place of the command's usual example. Empty, where none would help.
    example: str | None = None

    def __init__(self, code: str, fixes: Iterable[str] = (), **facts: object) -> None:
        super().__init__(code, **facts)
        self.fixes = tuple(fixes)
