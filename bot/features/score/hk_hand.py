"""/hk-hand: a Hong Kong hand scored from its tiles."""

from typing import Annotated

from bot.core.context import Click
from bot.core.refusal import RefusalError
from bot.core.request import Request
from bot.features.score.answer import WinAnswer, answer_win
from bot.features.score.buttons import press_win
from bot.features.score.causes import ScoreCause
from bot.features.score.hk_options import HongKongHandOptions, situation_of
from bot.features.score.options import ScoringRequest, unsaid_in
from bot.locales import N_
from bot.reading.tiles import HandTiles
from scoring import Hand, hongkong
from scoring.analysis import Case
from scoring.hongkong.situation import EVENTS
from scoring.hongkong.stacking import bonus_win
from scoring.notation import Notated


class HongKongHand(HongKongHandOptions, ScoringRequest):
    NAME = "hk-hand"
    DESCRIPTION = N_("Count a Hong Kong hand's faan from its tiles")
    EXAMPLES = {
        "222p 55p 99p (111z) (777z) +9p seat:east flowers:2f": N_("( ) is a called set, and + the winning tile"),
        "123m 456p 23789s 99m +4s self-draw seat:south round:east": N_("no bonus tiles"),
        "234s 66s 78s (999s) [1111z] +9s kong replacement": N_("[ ] is a concealed kong"),
    }

    hand: Annotated[
        Notated | None, HandTiles(N_("The tiles, then anything else: 222p 55p 99p (111z) (777z) +9p self-draw"))
    ] = None


def case_of(request: HongKongHand) -> Case[Hand | None, hongkong.Situation]:
    unsaid = unsaid_in(
        request,
        how=request.self_draw is None,
        winning_tile=request.hand is not None and request.hand.winning is None,
        bonus=request.flowers is None,
    )
    return Case(_hand(request), situation_of(request), request.ruleset, unsaid)


def _hand(request: HongKongHand) -> Hand | None:
    """A win on bonus tiles needs no hand, so then too few tiles are no mistake."""
    if (request.hand or Notated()).size < 14 and bonus_win(len(request.flowers or ()), {}, request.ruleset.rules):
        return None
    if request.hand is None:
        raise RefusalError(ScoreCause.NO_TILES)
    return request.hand.hand()


def score(request: HongKongHand) -> WinAnswer:
    expected = [name for name, _ in request.with_ if name not in EVENTS]
    return answer_win(request, case_of(request), expected)


def press(request: HongKongHand, click: Click) -> Request:
    return press_win(request, case_of(request), click)
