"""Offers that lead from one feature to another, where a refused request is really a question for another command.

They are here, above the features, so that none of those need import the others.
"""

from bot.core.request import Request
from bot.features.play.can import HongKongCan, RiichiCan
from bot.features.play.causes import PlayCause
from bot.features.play.position import WHOLE_HAND
from bot.features.play.waits import HongKongWaits, RiichiWaits
from bot.features.rule.request import Rule
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi_hand import RiichiHand
from scoring import ScoringError


def redirected(request: Request, error: ScoringError) -> Request | None:
    if isinstance(request, RiichiCan | HongKongCan) and error.code == PlayCause.MOVE_NEEDS_TILES:
        return Rule(topic=_topic_of(request), game=request.GAME)
    if not isinstance(request, RiichiHand | HongKongHand | RiichiCan | HongKongCan) or request.hand is None:
        return None
    # Thirteen tiles, with none in question, are probably a question about waits.
    is_a_tile_short = request.hand.size == WHOLE_HAND and request.hand.winning is None
    if is_a_tile_short and error.code in ("too_few_tiles", PlayCause.NO_TILE_IN_QUESTION):
        if isinstance(request, HongKongHand | HongKongCan):
            return HongKongWaits(hand=request.hand, game="hk", rules=request.rules)
        return RiichiWaits(hand=request.hand, game="riichi", rules=request.rules, discards=request.discards)
    return None


def _topic_of(request: RiichiCan | HongKongCan) -> str:
    if request.do == "kan" and "riichi" in dict(request.with_):
        return "kan after riichi"
    return "nine terminals" if request.do == "abort" else str(request.do)
