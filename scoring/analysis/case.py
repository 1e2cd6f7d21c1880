"""What is scored, wherever it came from, and what it comes to."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from scoring import hongkong, riichi
from scoring.claims import AT_THE_CAP, Claim, Match, PointsClaim
from scoring.hand import Hand
from scoring.hongkong import stated as hongkong_stated
from scoring.hongkong.verdict import paid_as, settle_count
from scoring.riichi import stated as riichi_stated
from scoring.riichi.tally import liable_base
from scoring.rulebook import Ruleset
from scoring.seats import Settlement

H = TypeVar("H")
S = TypeVar("S")

#: `how` is whether the win was self-drawn, and `bonus` the bonus tiles. The last four are for riichi tiles only.
Unsaid = Literal[
    "winning_tile", "seat", "dealer", "round", "how", "bonus", "honba", "sticks", "riichi", "ippatsu", "dora", "ura"
]
Outcome = Literal["win", "incomplete", "no_yaku", "furiten", "too_few_faan", "fu_needed", "shape_not_played"]


@dataclass(frozen=True, slots=True)
class Case(Generic[H, S]):
    """A hand (its tiles, or that game's `Stated`), how it was won, the rules, and what of this was only assumed."""

    hand: H
    situation: S
    ruleset: Ruleset[Any]
    unsaid: frozenset[Unsaid] = frozenset()

    @property
    def is_riichi(self) -> bool:
        return isinstance(self.situation, riichi.Win)

    @property
    def has_tiles(self) -> bool:
        return not isinstance(self.hand, riichi.Stated | hongkong.Stated)


AnyCase = Case[Any, Any]


@dataclass(frozen=True, slots=True)
class Result:
    """What a case comes to, in terms that compare with another's. `working` is the scorer's whole verdict or count."""

    case: AnyCase
    outcome: Outcome
    working: Any
    settlement: Settlement | None = None
    value: riichi.Value | None = None
    faan: int | None = None

    @property
    def worth(self) -> int | None:
        """Base points or faan, whoever pays."""
        return self.value.base if self.value else self.faan

    @property
    def paid_as(self) -> Any:
        """The game's `Win`. Hong Kong items can make it another than the case has: bonus tiles win as a self-draw."""
        if self.case.is_riichi:
            return self.case.situation
        if not self.case.has_tiles:
            return self.working.win
        if self.working.readings:
            return paid_as(self.working.best.tally, self.case.situation)
        return self.case.situation

    @property
    def liable_base(self) -> int:
        """The part of a riichi win's base points that a player can be liable for."""
        rules, working = self.case.ruleset.rules, self.working
        if isinstance(working, riichi_stated.Counted):
            return working.liable_base(rules)
        return liable_base(working.best.items, working.best.value, rules) if self.value else 0

    @property
    def counts(self) -> Mapping[str, object]:
        """What a claim such as `7 faan` is held against."""
        if self.value:
            return {"han": self.value.han, "fu": self.value.fu or None, "limit": self.value.limit}
        if self.faan is None:
            return {}
        return {"faan": self.faan, "limit": AT_THE_CAP if self.faan == self.case.ruleset.rules.cap else None}

    def bears_out(self, claim: Claim) -> Match | None:
        if isinstance(claim, PointsClaim):
            return claim.match(self.settlement) if self.settlement else None
        return claim.match(**self.counts)


def judge(case: AnyCase) -> Result:
    """Scores a case of either game."""
    if case.is_riichi:
        return _riichi_hand(case) if case.has_tiles else _riichi_count(case)
    return _hongkong_hand(case) if case.has_tiles else _hongkong_count(case)


def _riichi_hand(case: Case[Hand, riichi.Situation]) -> Result:
    if "winning_tile" in case.unsaid and "tenhou" in case.situation.events:
        case = replace(case, hand=riichi.as_dealt(case.hand, case.situation, case.ruleset.rules))
    verdict = riichi.score(case.hand, case.situation, case.ruleset.rules)
    value = verdict.best.value if verdict.settlement else None
    return Result(case, verdict.outcome, verdict, verdict.settlement, value)


def _riichi_count(case: Case[riichi.Stated, riichi.Win]) -> Result:
    win, rules = case.situation, case.ruleset.rules
    counted = riichi_stated.count_stated(case.hand, win, rules, how_is_said="how" not in case.unsaid)
    if not counted.fu_known:
        return Result(case, "fu_needed", counted, value=counted.value)
    settlement = riichi.settle(counted.value.base, win, rules, counted.liable_base(rules))
    return Result(case, "win", counted, settlement, counted.value)


def _hongkong_hand(case: Case[Hand | None, hongkong.Situation]) -> Result:
    verdict = hongkong.score(case.hand, case.situation, case.ruleset.rules)
    faan = verdict.best.tally.faan if verdict.readings else None
    return Result(case, verdict.outcome, verdict, verdict.settlement, faan=faan)


def _hongkong_count(case: Case[hongkong.Stated, hongkong.Win]) -> Result:
    win, rules = case.situation, case.ruleset.rules
    counted = hongkong_stated.count_stated(case.hand, win, rules)
    faan = min(counted.total, rules.cap)
    if counted.named is None:
        settlement = hongkong.settle(faan, counted.win, rules) if faan >= rules.min else None
    elif counted.named.tally.shape_not_played:
        return Result(case, "shape_not_played", counted)
    else:
        settlement = settle_count(counted.named.tally, win, rules)
    return Result(case, "win" if settlement else "too_few_faan", counted, settlement, faan=faan)
