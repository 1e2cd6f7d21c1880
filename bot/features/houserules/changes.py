"""A change to one place's rules or preferences: what it would store, and the requests that undo it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.core.house import PREFERENCES, WHOLE_SERVER, ServerRules, Subject
from bot.core.refusal import RefusalError
from bot.core.variants import GAMES, Game, are_rules_of, ruleset_of
from bot.features.houserules.causes import HouseRulesCause
from bot.features.houserules.requests import Edit, Reset, Scope, Set
from scoring import ScoringError
from scoring.rulebook import STANDARD, Layer

#: The line that undoes a change must be short enough to be read.
MOST_STORED_CHARACTERS = 900


@dataclass(frozen=True, slots=True)
class Change:
    game: Game | None = None  # whose rules change
    rules: Layer | None = None  # what goes on top of them; None clears them
    preferences: Mapping[str, str | None] = field(default_factory=dict)  # None clears one

    @property
    def subjects(self) -> list[Subject]:
        """The rules come first, since only they can be refused."""
        subjects: list[Subject] = [self.game] if self.game else []
        if self.preferences:
            subjects.append(PREFERENCES)
        return subjects


def change_asked(request: Edit) -> Change:
    if isinstance(request, Set):
        return _setting(request)
    assert isinstance(request, Reset)
    if request.preference and request.game:
        raise RefusalError(HouseRulesCause.ONE_RESET_AT_A_TIME)
    if request.preference:
        return Change(preferences={request.preference: None})
    if not request.game:
        raise RefusalError(HouseRulesCause.GAME_NEEDED)
    return Change(request.game)


def _setting(request: Set) -> Change:
    preferences: dict[str, str | None] = {}
    if request.mostly:
        preferences["mostly"] = request.mostly
    if request.language and not request.rules:
        preferences["language"] = request.language
    if preferences and not request.rules:
        # Discord requires the first box, so a game named here may only be there to fill it.
        return Change(preferences=preferences)
    games = [request.game] if request.game else [game for game in GAMES if are_rules_of(game, request.rules)]
    if len(games) != 1:
        raise RefusalError(HouseRulesCause.GAME_NEEDED)
    if not request.rules:
        raise RefusalError(HouseRulesCause.RULES_NEEDED)
    return Change(games[0], request.rules, preferences)


def stored_layer(rules: ServerRules, channel: int, subject: Subject) -> Layer:
    stored = rules.get((channel, subject))
    return stored.layer if stored else Layer()


def changed_layer(change: Change, subject: Subject, channel: int, rules: ServerRules) -> Layer:
    """What to store for one subject."""
    old = stored_layer(rules, channel, subject)
    if subject == PREFERENCES:
        preferences = {**dict(old.switches), **change.preferences}
        return Layer(None, tuple((name, value) for name, value in preferences.items() if value))
    new = Layer() if change.rules is None else change.rules.over(old)
    below = Layer() if channel == WHOLE_SERVER else stored_layer(rules, WHOLE_SERVER, subject)
    spelled = ruleset_of(subject, below, new).rules.spelled()
    if channel == WHOLE_SERVER:
        _check_channels(new, subject, rules)
    # A value can be typed in several ways, and is stored in one.
    new = Layer(new.name, tuple((switch, spelled.get(switch, value)) for switch, value in new.switches))
    if len(str(new)) > MOST_STORED_CHARACTERS:
        raise RefusalError(HouseRulesCause.TOO_MANY_SWITCHES, most=MOST_STORED_CHARACTERS)
    return new


def _check_channels(server_layer: Layer, game: Game, rules: ServerRules) -> None:
    """Each channel's own rules must still make sense on top of the server's."""
    for (channel, subject), stored in rules.items():
        if subject != game or channel == WHOLE_SERVER:
            continue
        try:
            ruleset_of(game, server_layer, stored.layer)
        except ScoringError as error:
            raise RefusalError(HouseRulesCause.BREAKS_CHANNEL, channel=str(channel), reason=error) from None


def undoing(subject: Subject, scope: Scope | None, old: Layer, new: Layer) -> list[Edit]:
    """The requests that bring the old layer back."""
    if subject == PREFERENCES:
        return _undoing_preferences(scope, dict(old.switches), dict(new.switches))
    reset = Reset(game=subject, scope=scope)
    restore = Set(game=subject, scope=scope, rules=old)
    if not old:
        return [reset]
    overrides_all_that_is_new = not new.name and dict(new.switches).keys() <= dict(old.switches).keys()
    if old.name or overrides_all_that_is_new:
        return [restore]
    # Switches only add to what is there. To have fewer, a server starts afresh by name, and a channel resets.
    if scope in (None, "server"):
        return [Set(game=subject, scope=scope, rules=old.over(Layer(STANDARD)))]
    return [reset, restore]


def _undoing_preferences(scope: Scope | None, old: Mapping[str, str], new: Mapping[str, str]) -> list[Edit]:
    requests: list[Edit] = []
    for name in ("mostly", "language"):
        if old.get(name) == new.get(name):
            continue
        if name in old:
            requests.append(Set(scope=scope).with_values({name: old[name]}))
        else:
            requests.append(Reset(scope=scope).with_values({"preference": name}))
    return requests
