"""A scoring command's answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.core.variants import RULES, WELL_KNOWN_TABLES, Game
from bot.features.score.flips import HONBA_STEPS, flipped_case, possible_flips
from bot.features.score.options import Extra, ScoringRequest
from scoring import ScoringError, Wind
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
from scoring.analysis.changes import other_seats
from scoring.claims import Claim, PointsClaim
from scoring.rulebook import Layer
from scoring.tiles import Tile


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
    opens_fu_form: bool = False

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
        named_sets = [Layer(name) for name in RULES[self.game].SETS]
        return compare(self.trials, [*named_sets, *WELL_KNOWN_TABLES[self.game]])

    @property
    def possible_seats(self) -> list[Wind]:
        """The other seats that the winner could have. No hand is scored to find them."""
        case = self.trials.case
        return [change.value for change in other_seats(case) if _can_happen(case, change)]

    @property
    def flips(self) -> dict[str, Change]:
        """By action, the buttons that would change the answer."""
        flips = possible_flips(self.trials.case)
        return {action: change for action, change in flips.items() if self._matters(action, change)}

    def _matters(self, action: str, change: Change) -> bool:
        result = self.result
        if action in HONBA_STEPS:
            return result.settlement is not None
        if result.settlement and result.case.has_tiles and result.working.best.reading:
            return _can_happen(result.case, change)  # won the other way it is never paid alike, so it is not scored
        other = self.trials.result_of(change)
        if other is None:
            return False
        if action == "dealer":
            return True
        return (other.outcome, other.worth, other.settlement) != (result.outcome, result.worth, result.settlement)


def _can_happen(case: AnyCase, change: Change) -> bool:
    """Not if the discarder has that seat, say, or if an event needs the other way of winning."""
    try:
        changed(case, change)
    except ScoringError:
        return False
    return True


def answer_win(request: ScoringRequest, case: AnyCase, expected: Sequence[str] = ()) -> WinAnswer:
    trials = Trials(flipped_case(request, case))
    claim = _claim_of(request)
    ruling = rule_on(claim, trials) if claim else None
    return WinAnswer(request.GAME, trials, ruling, request.show, expected)


def _claim_of(request: ScoringRequest) -> Claim | None:
    if request.one_payer and isinstance(request.claim, PointsClaim):
        return replace(request.claim, one_payer=True)
    return request.claim
