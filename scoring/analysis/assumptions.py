"""What had to be assumed about a hand of tiles, and what would have made it a win."""

from typing import Any, NamedTuple

from scoring import hongkong
from scoring.analysis.case import Result
from scoring.analysis.changes import (
    Change,
    Trial,
    Trials,
    every_change,
    holds_winds,
    other_play,
    other_rounds,
    other_seats,
    other_winning_tiles,
)
from scoring.claims import Claim
from scoring.riichi.situation import RIICHI
from scoring.seats import DEALER

#: Wins on the very first turn would rescue any hand, and tell a player nothing.
_FAR_FETCHED = frozenset({"tenhou", "chiihou", "double_riichi", "heavenly", "earthly"})
_CHOICES = frozenset({"tsumo", "self_draw", "wait", "called"})


class Assumption(NamedTuple):
    """Something unsaid that bears on the score."""

    name: str  # as a change's: `hand` (its winning tile), `seat` or `round`
    value: Any
    others: list[Trial]  # the values that would score differently
    decides: bool  # whether the hand wins, or whether the claim is right


def assumptions(trials: Trials, claim: Claim | None = None) -> list[Assumption]:
    """Each thing unsaid whose other values would change the score, or the ruling on the claim."""
    case, result = trials.case, trials.result
    if not case.has_tiles:
        return []
    hand, situation = case.hand, case.situation
    holds_bonus = isinstance(situation, hongkong.Situation) and bool(situation.bonus)
    open_questions: list[tuple[str, Any, list[Change]]] = []
    if "winning_tile" in case.unsaid and hand:
        open_questions.append(("hand", hand.winning, other_winning_tiles(case)))
    if "seat" in case.unsaid and (holds_winds(case) or holds_bonus):
        seats = [change for change in other_seats(case) if change.value is not DEALER or "dealer" in case.unsaid]
        open_questions.append(("seat", situation.seat_wind, seats))
    if "round" in case.unsaid and holds_winds(case):
        open_questions.append(("round", situation.round, other_rounds(case)))
    found = []
    for name, value, changes in open_questions:
        if others := [trial for trial in trials.of(changes) if _differs(trial, result, claim)]:
            decides = any(_decides(other.result, result, claim) for other in others)
            found.append(Assumption(name, value, others, decides))
    return found


def _differs(trial: Trial, result: Result, claim: Claim | None) -> bool:
    if trial.result.worth != result.worth:
        return True
    # The dealer is always paid differently, and that is no assumption about the tiles.
    return trial.change.value is not DEALER and _decides(trial.result, result, claim)


def _decides(other: Result, result: Result, claim: Claim | None) -> bool:
    if claim and bool(other.bears_out(claim)) != bool(result.bears_out(claim)):
        return True
    return (other.settlement is None) != (result.settlement is None)


def rescues(trials: Trials) -> list[Trial]:
    """Each single change that would have made a win of these tiles: first what the player could have done."""
    case = trials.case
    if trials.result.settlement or not case.has_tiles:
        return []

    def worth_telling(change: Change) -> bool:
        if change.name == "with":
            return change.value[0] not in _FAR_FETCHED
        if change.name in ("seat", "round"):
            return change.name not in case.unsaid  # an unsaid wind is told as an assumption
        # Another of the hand's tiles in place of the winning one is another hand, and no wait of this one.
        return change.name not in ("dealer", "hand")

    tried = trials.of([*filter(worth_telling, every_change(trials.result)), *other_play(case)])
    return sorted((trial for trial in tried if trial.result.settlement), key=lambda trial: _remoteness(trial.change))


def _remoteness(change: Change) -> int:
    """What a player chooses, then where they sit, then what other tables play, then sheer luck."""
    if change.is_switch:
        return 2
    if change.name == "with":
        return 0 if change.value[0] in RIICHI else 3
    return 0 if change.name in _CHOICES else 1
