"""What was asked: a command's options as fields, read from a line and written back as one."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Self, dataclass_transform

from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.variants import Game, ruleset_of
from bot.locales import N_
from bot.reading.grammar import grammar_of, option_name
from bot.reading.kinds import Count, Flag, Names
from bot.reading.notes import Note
from bot.reading.reader import Reading, read
from bot.reading.rules import RulesOption
from bot.reading.text import normalise
from scoring import ScoringError
from scoring.rulebook import Layer, Ruleset

_PRIVATE_WORDS = {True: "private, hidden", False: "public"}
#: `private` with no box of its own in Discord. It can still be typed.
UnlistedPrivate = Annotated[bool, Flag(choices=_PRIVATE_WORDS)]
FOOTER_LENGTH = 2048  # Discord's; a line written back may be longer than any that is typed


@dataclass_transform(frozen_default=True, kw_only_default=True)
class _FrozenDataclass:
    """Every subclass is a frozen dataclass, without a decorator that could be forgotten."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


class Request(_FrozenDataclass):
    """Each option is a field, declared as `Annotated[type, Option]`. Change one with `dataclasses.replace`."""

    NAME: ClassVar[str]
    DESCRIPTION: ClassVar[str]
    #: Options, with what each asks.
    EXAMPLES: ClassVar[dict[str, str]]
    #: The game whose names its refusals use.
    GAME: ClassVar[Game] = "riichi"
    #: The fields that unlabelled numbers fill, in order. A first option that is a `Count` must be among them.
    BARE_NUMBERS: ClassVar[tuple[str, ...]] = ()
    #: The fields that `line` writes before the others. Unless given, the first.
    SUBJECTS: ClassVar[tuple[str, ...]] = ()
    #: Whether Discord requires the first option. If not, list no other, or it drops text that has no label.
    NEEDS_TEXT: ClassVar[bool] = True
    #: The sections of the vocabulary that it reads beside its game's, each with rules of its own in
    #: `bot/reading/syntax/`. With none, no slip of the finger is corrected.
    TOPICS: ClassVar[tuple[str, ...]] = ()
    #: For a change that everyone must be able to see. It takes `private`, as any line does, to no effect.
    ALWAYS_PUBLIC: ClassVar[bool] = False

    private: Annotated[bool, Flag(N_("Only you see the reply"), choices=_PRIVATE_WORDS)] = False
    #: What a reply must say of how the line was read.
    notes: tuple[Note, ...] = field(default=(), compare=False)
    #: The fields to which the line gave a value, even if that is the default: `0 honba`.
    said: frozenset[str] = field(default=frozenset(), compare=False)

    @classmethod
    def read(cls, text: str) -> Self:
        """`text` is as it was typed, after the command's name."""
        try:
            return cls.of(read(normalise(text, FOOTER_LENGTH), grammar_of(cls)))
        except RefusalError as question:
            question.readings = map(cls.of, question.readings) if question.readings else ()
            raise

    @classmethod
    def readings(cls, text: str) -> Iterable[Self]:
        """The request that the text is, or else those that it may be."""
        try:
            return [cls.read(text)]
        except RefusalError as question:
            return question.readings
        except ScoringError:
            return []

    @classmethod
    def of(cls, reading: Reading) -> Self:
        values = reading.values | {"private": False} if cls.ALWAYS_PUBLIC else reading.values
        return cls(**values, notes=reading.notes, said=reading.said)

    @classmethod
    def safe_example(cls) -> str:
        """What a refusal shows where it has nothing to offer."""
        return f"/{cls.NAME} {next(iter(cls.EXAMPLES))}".strip()

    def with_values(self, values: Mapping[str, Any]) -> Self:
        """As `dataclasses.replace`, where the names of the fields are known only at run time."""
        return replace(self, **values)

    def saying(self, values: Mapping[str, Any]) -> Self:
        """As `with_values`, and the fields count as said."""
        return replace(self, **values, said=self.said.union(values))

    def written_even_if_usual(self) -> Collection[str]:
        """The fields whose being said changes the answer, so that `line` must keep them."""
        return ()

    def line(self) -> str:
        """The one way that this request is written. It reads back as itself."""
        grammar = grammar_of(type(self))
        kept = self.written_even_if_usual()
        given = [name for name in grammar.options if name in kept or getattr(self, name) != grammar.defaults[name]]
        given.sort(key=lambda name: (name not in grammar.subjects, name == "rules"))
        line, last = f"/{self.NAME}", None
        for name in given:
            option = grammar.options[name]
            written = option.write(option_name(name), getattr(self, name))
            # Without a comma, a name could take the number before it, or make a phrase with the word after it.
            apart = (isinstance(last, Count) and isinstance(option, Names)) or isinstance(last, Names)
            line += f", {written}" if apart and ":" not in written else f" {written}"
            last = option
        return line

    def line_without_name(self) -> str:
        """As `read` takes it, and as a refusal's `fixes` are written."""
        return self.line().removeprefix(f"/{self.NAME} ")

    @classmethod
    def completions(cls, option: str, typed: str) -> Sequence[str] | None:
        """Whole values to suggest, for an option that does not complete word by word."""
        return None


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
        return replace(self, rules=house.in_force(self.game_played(), self.rules).layer)
