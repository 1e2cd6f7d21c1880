"""What /houserules is asked."""

import re
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from bot.core.request import Request, UnlistedPrivate
from bot.core.variants import GAME_WORDS, Game
from bot.locales import LOCALES, N_, Language
from bot.reading.cursor import Cursor
from bot.reading.kinds import Choice
from bot.reading.rules import RulesOption
from bot.reference.item_spellings import items_with_switches
from scoring.rulebook import Layer

_CHANNEL_MENTION = re.compile(r"<#([0-9]{1,18}|[1-8][0-9]{18})>")  # an id has 63 bits
_PREFERENCE = re.compile(r"\b(mostly|language)[ :]+", re.IGNORECASE)
_SCOPES = {"server": "server, this server, whole server", "channel": "channel, this channel, here"}

#: The server, the asker's channel, or a channel's id.
Scope = Literal["server", "channel"] | int


@dataclass(frozen=True, eq=False)
class ScopeOption(Choice):
    """`server`, `channel`, or a channel's mention."""

    EAGER: ClassVar[bool] = True

    def read(self, cursor: Cursor) -> Scope | None:
        scope: Scope | None = self.read_bare(cursor) or super().read(cursor)
        return scope

    def read_bare(self, cursor: Cursor) -> int | None:
        mention = cursor.take(_CHANNEL_MENTION)
        return int(mention[1]) if mention else None

    def combine(self, earlier: Scope, later: Scope) -> Scope:
        """`channel #dojo` names one place."""
        if earlier == "channel" and isinstance(later, int):
            return later
        if later == "channel" and isinstance(earlier, int):
            return earlier
        scope: Scope = super().combine(earlier, later)
        return scope

    def write(self, name: str, value: Scope) -> str:
        return f"<#{value}>" if isinstance(value, int) else super().write(name, value)


WhichGame = Annotated[Game | None, Choice(N_("riichi or hk"), choices=GAME_WORDS)]


class Show(Request):
    NAME = "houserules show"
    DESCRIPTION = N_("See or change the rules that this server plays by")
    EXAMPLES = {"": N_("the rules in force here"), "hk": N_("one game's, in full")}
    NEEDS_TEXT = False

    game: Annotated[
        Game | None,
        Choice(N_("riichi or hk; add server to leave out this channel's"), choices=GAME_WORDS, mentions=True),
    ] = None
    scope: Annotated[Scope | None, ScopeOption(choices=_SCOPES)] = None
    private: UnlistedPrivate = False


class Edit(Request):
    """What `set` and `reset` share."""

    game: WhichGame = None
    scope: Annotated[
        Scope | None,
        ScopeOption(N_("The whole server, this channel, or another #channel"), choices=_SCOPES, mentions=True),
    ] = None

    @classmethod
    def safe_example(cls) -> str:
        """Its own examples would overwrite the rules if they were sent."""
        return Show.safe_example()


class Set(Edit):
    NAME = "houserules set"
    DESCRIPTION = N_("Change the rules (needs Manage Server)")
    EXAMPLES = {
        "riichi rules:wrc": N_("a rule set for the server"),
        "hk channel rules:cap=13 discard=half": N_("switches for this channel"),
        "mostly hk": N_("the game to assume where a line does not say"),
        "language en": N_("the language to answer in"),
    }
    SUBJECTS = ("game", "rules", "mostly", "language")

    game: WhichGame = None
    rules: Annotated[
        Layer,
        RulesOption(N_("A rule set, switches, or both. A name starts afresh; switches add"), items=items_with_switches),
    ] = Layer()
    mostly: Annotated[
        Game | None, Choice(N_("The game to assume where a line does not say"), choices=GAME_WORDS, bare=False)
    ] = None
    #: Beside rules it only chooses the reply's language, as it does on any other line.
    language: Annotated[
        Language | None,
        Choice(N_("The language to answer in"), choices={language: language for language in LOCALES}, bare=False),
    ] = None

    @classmethod
    def read(cls, text: str) -> Self:
        return super().read(_PREFERENCE.sub(r"\1:", text))

    def line(self) -> str:
        """Pasted with its label, a preference would leave empty the first box, which Discord requires."""
        return _PREFERENCE.sub(r"\1 ", super().line())


class Reset(Edit):
    NAME = "houserules reset"
    DESCRIPTION = N_("Go back to the default rules (needs Manage Server)")
    EXAMPLES = {
        "riichi": N_("the server goes back to the default"),
        "hk channel": N_("this channel follows the server again"),
        "language": N_("each player is answered in their own again"),
    }
    SUBJECTS = ("game", "preference")

    preference: Annotated[
        Literal["language", "mostly"] | None, Choice(choices={"language": "language, lang", "mostly": "mostly"})
    ] = None


class Chosen(NamedTuple):
    """The answers to the set-up form."""

    game: Game | None  # None where both are played
    rules: Layer
    language: Language | None  # None for each player's own


class SetUp(Request):
    NAME = "houserules setup"
    DESCRIPTION = N_("Choose the game, the language and the rules in one form (needs Manage Server)")
    EXAMPLES = {"": N_("open the form")}
    NEEDS_TEXT = False

    private: UnlistedPrivate = False
    chosen: Chosen | None = None  # once the form has been sent
