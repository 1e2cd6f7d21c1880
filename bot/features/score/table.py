"""/table: either game's whole table, under the rules in force."""

from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from bot.core.context import Click
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request, RuledRequest
from bot.core.variants import GAME_WORDS, Game
from bot.features.score.options import DEALER_WORDS
from bot.locales import N_
from bot.reading.kinds import Choice, Flag
from scoring.rulebook import Ruleset


class Table(RuledRequest):
    NAME = "table"
    DESCRIPTION = N_("The whole scoring table of either game")
    EXAMPLES = {
        "riichi": N_("for a non-dealer"),
        "riichi dealer rules:wrc": N_("for the dealer"),
        "hk": N_("Hong Kong payouts"),
    }
    TOPICS = ("table",)

    game: Annotated[Game | None, Choice(N_("riichi or hk"), choices=GAME_WORDS)] = None
    dealer: Annotated[bool, Flag(N_("The dealer's riichi table"), choices=DEALER_WORDS)] = False

    def game_played(self) -> Game:
        return self.game or "riichi"


class TableAnswer(NamedTuple):
    game: Game
    ruleset: Ruleset[Any]
    dealer: bool


def choose(request: Table) -> TableAnswer:
    return TableAnswer(request.game_played(), request.ruleset, request.dealer)


def press(request: Table, click: Click) -> Request:
    if click.action != "dealer":
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return replace(request, game="riichi", dealer=not request.dealer)
