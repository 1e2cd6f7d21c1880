"""/need: the cheapest hand that overtakes a rival."""

from typing import Annotated, NamedTuple

from bot.core.refusal import RefusalError
from bot.core.request import RuledRequest
from bot.features.score.options import DEALER_WORDS
from bot.features.score.riichi_options import Honba, RiichiRules, Sticks
from bot.features.settle.causes import SettleCause
from bot.locales import N_
from bot.reading.kinds import Count, Flag
from scoring.riichi.search import Overtaking, Route, overtaking
from scoring.rulebook import Layer

_RIVAL_WORDS = {True: "rival dealer", False: "rival non-dealer"}


class Need(RuledRequest):
    NAME = "need"
    DESCRIPTION = N_("The cheapest riichi hand that overtakes a rival")
    EXAMPLES = {
        "11600": N_("that many points behind"),
        "7300 rival dealer 1 honba 1 stick": N_("behind the dealer"),
        "Bo": N_("a player of this channel's game, to pass each place above"),
    }
    BARE_NUMBERS = ("gap",)
    TOPICS = ("need",)

    gap: Annotated[
        int | None,
        Count(
            N_("How many points behind you are"),
            most=500_000,
            likely=range(100, 500_001),
        ),
    ] = None
    dealer: Annotated[bool, Flag(N_("Whether you are the dealer"), choices=DEALER_WORDS)] = False
    rival_dealer: Annotated[bool, Flag(N_("Whether your rival is the dealer"), choices=_RIVAL_WORDS)] = False
    honba: Honba = 0
    sticks: Sticks = 0
    rules: RiichiRules = Layer()


class NeedAnswer(NamedTuple):
    request: Need
    routes: dict[Route, Overtaking]


def overtake(request: Need) -> NeedAnswer:
    if request.gap is None:
        raise RefusalError(SettleCause.GAP_NEEDED)
    if request.gap % 100:
        raise RefusalError("not_hundreds", points=request.gap)
    routes = overtaking(
        request.gap,
        request.ruleset.rules,
        dealer=request.dealer,
        rival_dealer=request.rival_dealer,
        honba=request.honba,
        sticks=request.sticks,
    )
    return NeedAnswer(request, routes)
