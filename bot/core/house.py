"""Who is asking and where, and the rules that the place plays by."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Final, Literal, NamedTuple, Self, TypeVar

from bot.core.variants import GAMES, Game, ruleset_of
from bot.locales import LOCALES, Language
from scoring.rulebook import Layer, Ruleset

Origin = Literal["default", "server", "channel", "command", "terminal", "first_reply", "game"]

WHOLE_SERVER = 0  # in place of a channel's id
TERMINAL = 0  # in place of a server's id, and of a user's


class Asker(NamedTuple):
    user: int
    server: int | None  # None in a DM
    channel: int = WHOLE_SERVER  # a thread's parent
    manages_server: bool = False
    bot_in_server: bool = False
    thread: int | None = None
    language: Language = "en"  # of the person's own Discord, or terminal


AT_THE_TERMINAL = Asker(TERMINAL, TERMINAL, manages_server=True, bot_in_server=True)


class HouseRule(NamedTuple):
    layer: Layer
    changed_by: int
    changed_at: datetime
    damaged: bool = False  # its row makes no sense, so its layer is empty


#: In place of a game, for what holds in both: `language`, and the game that is `mostly` played.
PREFERENCES: Final = "preferences"
Subject = Game | Literal["preferences"]
#: One server's rules, by channel and subject.
ServerRules = Mapping[tuple[int, Subject], HouseRule]
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class House:
    asker: Asker = AT_THE_TERMINAL
    rules: ServerRules = field(default_factory=dict)
    unread: bool = False  # the database did not answer
    from_button: bool = False  # the command's rules were spelled out by an earlier reply
    language: Language | None = None  # what it is answered in
    usual_game: Game | None = None  # assumed where a line does not say

    @classmethod
    def of(cls, asker: Asker, rules: ServerRules, *, unread: bool = False) -> Self:
        """With the preferences of the asker's channel, or else of the server."""
        preferences: dict[str, str] = {}
        for channel in (WHOLE_SERVER, asker.channel):
            if rule := rules.get((channel, PREFERENCES)):
                preferences.update(rule.layer.switches)
        language = _one_of(LOCALES, preferences.get("language"))
        game = _one_of(GAMES, preferences.get("mostly"))
        return cls(asker, rules, unread, language=language, usual_game=game)

    def is_damaged(self, subject: Subject) -> bool:
        applying = (self.rules.get((channel, subject)) for channel in (WHOLE_SERVER, self.asker.channel))
        return any(rule and rule.damaged for rule in applying)

    def in_force(self, game: Game, asked: Layer) -> Ruleset[Any]:
        return ruleset_of(game, *(layer for _, layer in self._layers(game, asked)))

    def origins(self, game: Game, asked: Layer) -> list[Origin]:
        """The places that have a say in the rules in force."""
        layers = self._layers(game, asked)
        fresh_start = max((place for place, (_, layer) in enumerate(layers) if layer.name), default=0)
        return [origin for origin, _ in layers[fresh_start:]] or ["default"]

    def _layers(self, game: Game, asked: Layer) -> list[tuple[Origin, Layer]]:
        """Lowest first."""
        layers: list[tuple[Origin, Layer]] = []
        if rule := self.rules.get((WHOLE_SERVER, game)):
            layers.append(("terminal" if self.asker.server == TERMINAL else "server", rule.layer))
        if self.asker.channel != WHOLE_SERVER and (rule := self.rules.get((self.asker.channel, game))):
            layers.append(("channel", rule.layer))
        if asked:
            layers.append(("first_reply" if self.from_button else "command", asked))
        return layers


def _one_of(known: Iterable[T], stored: str | None) -> T | None:
    return next((value for value in known if value == stored), None)
