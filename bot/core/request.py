"""What was asked: a command's options as fields, read from a line and written back as one."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, ClassVar, Self, cast

from pydantic import BaseModel, ConfigDict

from bot.core.house import House
from bot.core.variants import Game, ruleset_of
from bot.locales import N_
from bot.reading.grammar import grammar_of, option_name
from bot.reading.kinds import Count, Flag, Names
from bot.reading.notes import Note
from bot.reading.reader import read_options
from bot.reading.rules import RulesOption
from bot.reading.text import ordinary
from scoring.rulebook import Layer, Ruleset

_PRIVATE_WORDS = {True: "private, hidden", False: "public"}
#: `private` with no box of its own in Discord. It can still be typed.
UnlistedPrivate = Annotated[bool, Flag(choices=_PRIVATE_WORDS)]
FOOTER_LENGTH = 2048  # Discord's; a line written back may be longer than any that is typed


class Request(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, arbitrary_types_allowed=True)

    NAME: ClassVar[str]
    DESCRIPTION: ClassVar[str]
    #: Options, with what each asks.
    EXAMPLES: ClassVar[dict[str, str]]
    #: The game whose names its refusals use.
    GAME: ClassVar[Game] = "riichi"
    #: The fields that unlabelled numbers fill, in order.
    BARE_NUMBERS: ClassVar[tuple[str, ...]] = ()
    #: The fields of which a line needs one. Unless given, the first.
    SUBJECTS: ClassVar[tuple[str, ...]] = ()
    #: Whether Discord requires the first option. If not, list no other, or it drops text that has no label.
    NEEDS_TEXT: ClassVar[bool] = True
    #: The sections of the vocabulary that it reads, beside its game's. With none, nothing is corrected or passed over.
    TOPICS: ClassVar[tuple[str, ...]] = ()

    private: Annotated[bool, Flag(N_("Only you see the reply"), choices=_PRIVATE_WORDS)] = False
    _notes: tuple[Note, ...] = ()

    @classmethod
    def read(cls, text: str) -> Self:
        """`text` is as it was typed, after the command's name."""
        reading = read_options(ordinary(text, FOOTER_LENGTH), grammar_of(cls))
        request = cls.of(**reading.values)
        request._notes = reading.notes
        return request

    @property
    def notes(self) -> tuple[Note, ...]:
        """What a reply must say of how the line was read."""
        return self._notes

    @classmethod
    def of(cls, **values: object) -> Self:
        """Unvalidated, since each option has checked its own value."""
        return cast(Self, _blank(cls)).model_copy(update=values)

    @classmethod
    def safe_example(cls) -> str:
        """What a refusal shows where it has nothing to offer."""
        return f"/{cls.NAME} {next(iter(cls.EXAMPLES))}".strip()

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def line(self) -> str:
        """The one way that this request is written. It reads back as itself."""
        grammar = grammar_of(type(self))
        said = [
            (field, option) for field, option in grammar.options.items() if vars(self)[field] != grammar.defaults[field]
        ]
        said.sort(key=lambda item: (item[0] not in grammar.subjects, item[0] == "rules"))
        line, last = f"/{self.NAME}", None
        for field, option in said:
            written = option.write(option_name(field), vars(self)[field])
            # Without a comma, a name could take the number before it, or make a phrase with the word after it.
            apart = (isinstance(last, Count) and isinstance(option, Names)) or isinstance(last, Names)
            line += f", {written}" if apart and ":" not in written else f" {written}"
            last = option
        return line

    @classmethod
    def completions(cls, option: str, typed: str) -> Sequence[str] | None:
        """Whole values to suggest, for an option that does not complete word by word."""
        return None


@cache
def _blank(command: type[Request]) -> Request:
    return command.model_construct()


class RuledRequest(Request):
    """A request that is answered under one game's rules, and says which."""

    rules: Annotated[Layer, RulesOption(N_("A rule set, switches, or both"))] = Layer()

    def game_played(self) -> Game:
        return self.GAME

    @property
    def ruleset(self) -> Ruleset[Any]:
        return ruleset_of(self.game_played(), self.rules)

    def under(self, house: House) -> Self:
        """The same request with the rules in force spelled out."""
        return self.but(rules=house.in_force(self.game_played(), self.rules).layer)
