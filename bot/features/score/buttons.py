"""The request that each button or menu under a scored win leads to."""

from dataclasses import replace
from typing import Any, get_args

from bot.core.context import Click
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request
from bot.features.score.answer import answer_win
from bot.features.score.flips import HONBA_STEPS, flip_for
from bot.features.score.options import Extra, ScoringRequest, SeatOptions
from scoring import Wind
from scoring.analysis.case import AnyCase
from scoring.analysis.changes import other_way_to_win
from scoring.notation import Notated
from scoring.seats import DEALER, SEATS

WIND_MENU = "wind"
AS_CLAIMED = "as-claimed"  # fills in the unsaid facts that make a claim right


def press_win(request: ScoringRequest, case: AnyCase, click: Click) -> Request:
    for extra in get_args(Extra):
        if click.action == extra:
            return replace(request, show=None if request.show == extra else extra)
    if click.action == WIND_MENU and case.has_tiles:
        option, _, wind = click.value.partition(" ")
        return _with_wind(request, case, option, wind)
    if click.action == AS_CLAIMED:
        return _as_claimed(request, case)
    return _flipped(request, case, click.action)


def _flipped(request: ScoringRequest, case: AnyCase, action: str) -> Request:
    assert isinstance(request, SeatOptions)
    change = flip_for(case, action)
    if action in HONBA_STEPS:
        return request.saying({"honba": change.value})
    if request.flipped or _forgets_a_seat(request, action):
        flipped = set(request.flipped) ^ {action}
        return request.with_values({"flipped": tuple(sorted(flipped))})
    # Ron and non-dealer go without saying, unless a claim turns on what was said or the names could imply otherwise.
    usual = False if request.claim or (action != "dealer" and _names_may_imply_self_draw(case)) else None
    values: dict[str, Any] = {action: True if change.value else usual}
    if action == "dealer":
        values["seat"] = None
    return request.with_values(values)


def _names_may_imply_self_draw(case: AnyCase) -> bool:
    if not case.is_riichi:
        return True
    return bool(case.situation.events if case.has_tiles else case.hand.yaku)


def _forgets_a_seat(request: SeatOptions, action: str) -> bool:
    if action == "dealer":
        return request.seat not in (None, DEALER) or DEALER in (request.from_, request.liable)
    return request.from_ is not None


def _with_wind(request: ScoringRequest, case: AnyCase, option: str, wind: str) -> Request:
    if option not in ("seat", "round") or wind not in SEATS:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    if option == "round":
        return request.with_values({"round": Wind(wind)})
    if request.flipped:  # the seat may be the one that the discarder left
        other_way = other_way_to_win(case.situation)
        request = request.with_values({"flipped": (), "from_": None, other_way.name: other_way.value})
    return request.with_values({"seat": Wind(wind), "dealer": None})


def _as_claimed(request: ScoringRequest, case: AnyCase) -> Request:
    ruling = answer_win(request, case).ruling
    if ruling is None or ruling.right_if is None:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    for change in ruling.right_if.changes:
        if change.name == "with":
            event, _ = change.value
            request = request.saying({"with_": (*vars(request)["with_"], (event, 1))})
        elif change.name == "hand":
            hand = ruling.right_if.result.case.hand
            request = request.saying({"hand": Notated(hand.concealed, hand.declared, hand.winning)})
        else:
            request = request.saying({change.name: change.value})
    return request
