"""An option: how its value is read, any phrases of its own, and how it is written back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from typing import Any, ClassVar

from bot.reading.cursor import Cursor
from bot.reading.tokens import option
from bot.reading.vocabulary import Meanings


def means(field: str, value: object) -> Meanings:
    return (option(field, value),)


class ConflictError(Exception):
    """Two values for one option cannot both stand."""


@dataclass(frozen=True, eq=False)
class Option:
    """Goes in a request's field, as `Annotated[type, option]`. With no description, Discord does not list it."""

    description: str = ""
    #: Whether it takes people or channels. Discord opens its @ and # lists only in a box without autocomplete.
    mentions: bool = dataclass_field(default=False, kw_only=True)

    #: Whether `read_bare` is tried before the command's words, or after them.
    EAGER: ClassVar[bool] = False

    def words(self, field: str) -> Iterable[tuple[str, Meanings]]:
        """Its own phrases. A field that the vocabulary knows by name needs none."""
        return ()

    def last_words(self) -> Iterable[tuple[str, Meanings]]:
        """Its phrases that give way to the vocabulary's."""
        return ()

    def read(self, cursor: Cursor) -> Any:
        """The value after its label. If None, the label is read as the word that it is."""
        return None

    def read_bare(self, cursor: Cursor) -> Any:
        """A value that needs no label and is no phrase."""
        return None

    def combine(self, earlier: Any, later: Any) -> Any:
        if earlier != later:
            raise ConflictError
        return later

    def finish(self, name: str, value: Any) -> Any:
        """Checks the value once all of the line is read."""
        return value

    def write(self, name: str, value: Any) -> str:
        return f"{name}:{value}"

    def suggestions(self) -> Sequence[str]:
        """Values that autocomplete offers, and that a refusal gives as examples."""
        return ()
