"""/houserules: show, set or reset the rules and preferences of a server or of one channel."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from bot.core.command import Answer
from bot.core.context import Context
from bot.core.house import PREFERENCES, TERMINAL, WHOLE_SERVER, Asker, House, ServerRules, Subject
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request, UnlistedPrivate
from bot.core.variants import GAME_WORDS, GAMES, Game, are_rules_of, ruleset_of
from bot.features.houserules.causes import HouseRulesCause
from bot.locales import LOCALES, N_, Language
from bot.reading.cursor import Cursor
from bot.reading.kinds import Choice
from bot.reading.rules import RulesOption
from scoring import ScoringError
from scoring.rulebook import STANDARD, Layer

#: The line that undoes a change must be short enough to be read.
MOST_STORED_CHARACTERS = 900
_WRONG_GAME = (HouseRulesCause.GAME_NEEDED, "unknown_rule_set", "unknown_switch")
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
        named = [scope for scope in (earlier, later) if scope != "channel"]
        scope: Scope = named[0] if len(named) == 1 and named[0] != "server" else super().combine(earlier, later)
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
    rules: Annotated[Layer, RulesOption(N_("A rule set, switches, or both. A name starts afresh; switches add"))] = (
        Layer()
    )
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


class Place(NamedTuple):
    """A server or one of its channels, as the asker would speak of it."""

    asker: Asker
    channel: int

    @property
    def is_elsewhere(self) -> bool:
        return self.channel not in (WHOLE_SERVER, self.asker.channel)


class Shown(NamedTuple):
    place: Place
    house: House  # as seen from that place
    game: Game | None  # the one to show in full


class Proposed(NamedTuple):
    place: Place
    layers: dict[Subject, Layer]


class Saved(NamedTuple):
    place: Place
    house: House  # as it now is, seen from that place
    subjects: list[Subject]
    overlaid_here: bool  # the asker's channel has settings of its own on top
    language_not_kept: Language | None
    undo: list[Request]


def show(request: Show, house: House) -> Answer[Shown]:
    place = _place(request.scope, house.asker) if request.scope else Place(house.asker, house.asker.channel)
    there = House.of(house.asker._replace(channel=place.channel), house.rules)
    return Answer(Shown(place, there, request.game), request, repeatable=False)


async def show_fresh(request: Show, house: House, context: Context) -> Answer[Shown]:
    request = replace(request, scope=await _on_this_server(request.scope, context))
    if house.unread or (house := await context.house_rules.house(context.asker, fresh=True)).unread:
        raise RefusalError(HouseRulesCause.DATABASE_DOWN)
    return show(request, house)


def propose(request: Edit, house: House) -> Answer[Proposed]:
    _check_allowed(house.asker)
    place = _place(request.scope, house.asker)
    layers = {subject: _edited(request, subject, place.channel, house.rules) for subject in _subjects(request)}
    return Answer(Proposed(place, layers), request, repeatable=False)


async def save(request: Edit, house: House, context: Context) -> Answer[Saved]:
    asker = context.asker
    _check_allowed(asker)
    if house.unread:  # the database has only just failed to answer
        raise RefusalError(CommonCause.CHANGE_UNCONFIRMED)
    request = replace(request, scope=await _on_this_server(request.scope, context))
    place, subjects, rules = _place(request.scope, asker), _subjects(request), house.rules
    undo: list[Request] = []
    for subject in subjects:  # the rules first, since only they can be refused
        edit = partial(_edited, request, subject, place.channel)
        old, rules = await context.house_rules.change(asker, place.channel, subject, edit)
        undo += _undo(request, subject, old, _layer(rules, place.channel, subject))
    overlaid = place.channel == WHOLE_SERVER != asker.channel and any((asker.channel, s) in rules for s in subjects)
    not_kept = request.language if isinstance(request, Set) and request.rules else None
    there = House.of(asker._replace(channel=place.channel), rules)
    return Answer(Saved(place, there, subjects, overlaid, not_kept, undo), request, repeatable=False)


def offers(request: Edit, error: ScoringError) -> Iterable[Request]:
    return [replace(request, game=game) for game in GAMES if game != request.game and error.code in _WRONG_GAME]


def _check_allowed(asker: Asker) -> None:
    if asker.server is None:
        raise RefusalError(HouseRulesCause.NOT_IN_SERVER)
    if not asker.bot_in_server:
        raise RefusalError(HouseRulesCause.BOT_NOT_IN_SERVER)
    if not asker.manages_server:
        raise RefusalError(HouseRulesCause.NEEDS_MANAGE_SERVER)


async def _on_this_server(scope: Scope | None, context: Context) -> Scope | None:
    """A mention can name any channel on Discord, or a thread, which follows its channel."""
    if not isinstance(scope, int):
        return scope
    channel = await context.find_channel(scope)
    if channel is None:
        raise RefusalError(HouseRulesCause.NOT_THIS_SERVERS_CHANNEL)
    return channel


def _place(scope: Scope | None, asker: Asker) -> Place:
    if isinstance(scope, int):
        return Place(asker, scope)
    if scope == "channel" and asker.channel == WHOLE_SERVER and asker.server != TERMINAL:
        raise RefusalError(CommonCause.UNKNOWN_CHANNEL)
    return Place(asker, asker.channel if scope == "channel" else WHOLE_SERVER)


def _layer(rules: ServerRules, channel: int, subject: Subject) -> Layer:
    return rules[channel, subject].layer if (channel, subject) in rules else Layer()


def _preferences(request: Edit) -> dict[str, str | None]:
    """Those that the request changes. None clears one."""
    if isinstance(request, Set):
        asked = {"mostly": request.mostly, "language": None if request.rules else request.language}
        return {name: value for name, value in asked.items() if value}
    return {request.preference: None} if isinstance(request, Reset) and request.preference else {}


def _subjects(request: Edit) -> list[Subject]:
    if not _preferences(request):
        return [_game(request)]
    # Discord requires the first box, so beside a preference a game alone may only be there to fill it.
    changes_rules = isinstance(request, Set) and request.rules
    if isinstance(request, Reset) and request.game:
        raise RefusalError(HouseRulesCause.ONE_RESET_AT_A_TIME)
    return [_game(request), PREFERENCES] if changes_rules else [PREFERENCES]


def _game(request: Edit) -> Game:
    if request.game:
        return request.game
    fitting = [game for game in GAMES if isinstance(request, Set) and are_rules_of(game, request.rules)]
    if len(fitting) != 1:
        raise RefusalError(HouseRulesCause.GAME_NEEDED)
    return fitting[0]


def _edited(request: Edit, subject: Subject, channel: int, rules: ServerRules) -> Layer:
    """The layer to store."""
    old = _layer(rules, channel, subject)
    if subject == PREFERENCES:
        preferences = {**dict(old.switches), **_preferences(request)}
        return Layer(None, tuple((name, value) for name, value in preferences.items() if value))
    if not isinstance(request, Set):
        return _checked(Layer(), subject, channel, rules)
    if not request.rules:
        raise RefusalError(HouseRulesCause.RULES_NEEDED)
    return _checked(request.rules.over(old), subject, channel, rules)


def _checked(new: Layer, game: Game, channel: int, rules: ServerRules) -> Layer:
    """Holds a layer against the one below it and each channel's above it, and spells its values the one way."""
    below = _layer(rules, WHOLE_SERVER, game) if channel else Layer()
    spelled = ruleset_of(game, below, new).rules.spelled()
    for (above, subject), rule in rules.items():
        if subject == game and channel == WHOLE_SERVER != above:
            try:
                ruleset_of(game, new, rule.layer)
            except ScoringError as error:
                raise RefusalError(HouseRulesCause.BREAKS_CHANNEL, channel=str(above), reason=error) from None
    new = Layer(new.name, tuple((switch, spelled.get(switch, value)) for switch, value in new.switches))
    if len(str(new)) > MOST_STORED_CHARACTERS:
        raise RefusalError(HouseRulesCause.TOO_MANY_SWITCHES, most=MOST_STORED_CHARACTERS)
    return new


def _undo(request: Edit, subject: Subject, old: Layer, new: Layer) -> list[Request]:
    """Switches add to what is there. To have fewer, a server starts afresh by name, and a channel resets."""
    scope = request.scope
    if subject == PREFERENCES:
        before = dict(old.switches)
        return [
            Set(scope=scope).with_values({name: before[name]})
            if name in before
            else Reset(scope=scope).with_values({"preference": name})
            for name in _preferences(request)
        ]
    reset, restore = Reset(game=subject, scope=scope), partial(Set, game=subject, scope=scope)
    if not old:
        return [reset]
    if old.name or (not new.name and dict(new.switches).keys() <= dict(old.switches).keys()):
        return [restore(rules=old)]
    return [restore(rules=old.over(Layer(STANDARD)))] if scope in (None, "server") else [reset, restore(rules=old)]
