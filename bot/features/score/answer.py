"""A scoring command's answer, and the requests that its buttons lead to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, get_args

from bot.core.context import Click
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request
from bot.core.variants import RULES, WELL_KNOWN_TABLES, Game
from bot.features.score.options import Extra, ScoringRequest, SeatOptions
from bot.features.score.riichi_options import MOST_HONBA
from scoring import Wind, riichi
from scoring.analysis import (
    Agreement,
    Assumption,
    Change,
    Result,
    Ruling,
    Trial,
    Trials,
    assumptions,
    changed,
    compare,
    rescues,
    rule_on,
)
from scoring.analysis.case import AnyCase
from scoring.analysis.changes import other_seats, other_way_to_win
from scoring.rulebook import Layer
from scoring.seats import DEALER, SEATS
from scoring.tiles import Tile

_HONBA_STEPS = {"honba-": -1, "honba+": 1}


@dataclass(frozen=True)
class WinAnswer:
    """What costs more scoring is worked out when a view asks for it, since autocomplete shows little of it."""

    game: Game
    trials: Trials
    ruling: Ruling | None
    show: Extra | None
    expected: Sequence[str]  # items that were named beside the tiles
    #: For tiles that were taken as indicators, what the hand would score if they are the dora themselves.
    if_dora_itself: Sequence[tuple[Sequence[Tile], Result]] = ()

    @property
    def result(self) -> Result:
        return self.trials.result

    @cached_property
    def assumptions(self) -> list[Assumption]:
        return assumptions(self.trials, self.ruling.claim if self.ruling else None)

    @property
    def rescues(self) -> list[Trial]:
        return rescues(self.trials)

    @property
    def comparison(self) -> list[Agreement]:
        return compare(self.trials, [*map(Layer, RULES[self.game].SETS), *WELL_KNOWN_TABLES[self.game]])

    @property
    def possible_seats(self) -> list[Wind]:
        return [trial.change.value for trial in self.trials.of(other_seats(self.trials.case))]

    @property
    def flips(self) -> dict[str, Change]:
        """By action, the buttons that would change the answer."""
        result, offered = self.result, {}
        for action, change in _flips(self.trials.case).items():
            if action in _HONBA_STEPS:
                matters = result.settlement is not None
            elif other := self.trials.result_of(change):
                matters = action == "dealer" or _ending(other) != _ending(result)
            else:
                matters = False
            if matters:
                offered[action] = change
        return offered


def answer_win(request: ScoringRequest, case: AnyCase, expected: Sequence[str] = ()) -> WinAnswer:
    for action in request.flipped:
        case = changed(case, _flip(case, action))
    trials = Trials(case)
    ruling = rule_on(request.claim, trials) if request.claim else None
    return WinAnswer(request.GAME, trials, ruling, request.show, expected)


def press_win(request: ScoringRequest, case: AnyCase, click: Click) -> Request:
    assert isinstance(request, SeatOptions)
    action = click.action
    for extra in get_args(Extra):
        if action == extra:
            return replace(request, show=None if request.show == extra else extra)
    if action == "wind" and case.has_tiles:
        return _with_wind(request, case, *click.value.partition(" ")[::2])
    change = _flip(case, action)
    if action in _HONBA_STEPS:
        return request.with_values({"honba": change.value})
    if request.flipped or _forgets_a_seat(request, action):
        return request.with_values({"flipped": tuple(sorted({*request.flipped} ^ {action}))})
    if action == "dealer":
        return request.with_values({"dealer": change.value or None, "seat": None})
    names_may_imply_it = not case.is_riichi or bool(case.situation.events if case.has_tiles else case.hand.yaku)
    return request.with_values({action: change.value or (False if names_may_imply_it else None)})


def _flips(case: AnyCase) -> dict[str, Change]:
    win, how = case.situation, other_way_to_win(case.situation)
    flips = {how.name: how}
    if isinstance(win, riichi.Win):
        if not case.has_tiles:  # a hand has a menu of seats
            flips["dealer"] = Change("dealer", not win.dealer)
        for action, step in _HONBA_STEPS.items():
            if 0 <= win.honba + step <= MOST_HONBA:
                flips[action] = Change("honba", win.honba + step)
    return flips


def _flip(case: AnyCase, action: str) -> Change:
    if change := _flips(case).get(action):
        return change
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)


def _ending(result: Result) -> tuple[Any, ...]:
    return result.outcome, result.worth, result.settlement


def _forgets_a_seat(request: SeatOptions, action: str) -> bool:
    if action == "dealer":
        return request.seat not in (None, DEALER) or DEALER in (request.from_, request.liable)
    return request.from_ is not None


def _with_wind(request: ScoringRequest, case: AnyCase, name: str, wind: str) -> Request:
    if name not in ("seat", "round") or wind not in SEATS:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    if name == "round":
        return request.with_values({"round": Wind(wind)})
    if request.flipped:  # the seat may be the one that the discarder left
        how = other_way_to_win(case.situation)
        request = request.with_values({"flipped": (), "from_": None, how.name: how.value})
    return request.with_values({"seat": Wind(wind), "dealer": None})
