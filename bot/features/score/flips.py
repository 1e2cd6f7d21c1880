"""The changes to a win that one tap makes: ron or tsumo, dealer or not, and a honba more or less."""

from bot.core.refusal import CommonCause, RefusalError
from bot.features.score.options import ScoringRequest
from bot.features.score.riichi_options import MOST_HONBA
from scoring import riichi
from scoring.analysis import Change, changed
from scoring.analysis.case import AnyCase
from scoring.analysis.changes import other_way_to_win

HONBA_STEPS = {"honba+": 1, "honba-": -1}


def possible_flips(case: AnyCase) -> dict[str, Change]:
    """By the action of its button."""
    win = case.situation
    other_way = other_way_to_win(win)
    flips = {other_way.name: other_way}
    if isinstance(win, riichi.Win):
        if not case.has_tiles:  # a hand has a menu of seats
            flips["dealer"] = Change("dealer", not win.dealer)
        for action, step in HONBA_STEPS.items():
            if 0 <= win.honba + step <= MOST_HONBA:
                flips[action] = Change("honba", win.honba + step)
    return flips


def flip_for(case: AnyCase, action: str) -> Change:
    change = possible_flips(case).get(action)
    if change is None:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return change


def flipped_case(request: ScoringRequest, case: AnyCase) -> AnyCase:
    for action in request.flipped:
        case = changed(case, flip_for(case, action))
    return case
