"""Whether a claim is right, by how much it is out, and what would make it right."""

from typing import NamedTuple

from scoring.amounts import Amount, exact
from scoring.analysis.case import Result
from scoring.analysis.changes import COUNTS, Change, Trials, every_change
from scoring.analysis.unsaid import Condition, right_if
from scoring.claims import Claim, CountClaim, Match, PointsClaim
from scoring.errors import InvalidError
from scoring.seats import Settlement


class Ruling(NamedTuple):
    """A claim's verdict, with what was unsaid at its usual value. A gap is how far it is above the truth."""

    claim: Claim
    matched: Match | None  # None if it is not right
    because: tuple[Change, ...] = ()  # each would make it right by itself
    gaps: tuple[Amount, ...] = ()  # for each payment, where they all lean one way
    against_total: bool = False  # one amount was claimed for several payments, and is held against their sum
    count_gaps: tuple[tuple[str, int], ...] = ()
    right_if: Condition | None = None  # the likeliest unsaid facts that together make it right


def rule_on(claim: Claim, trials: Trials) -> Ruling:
    """Holds a claim against the case's result."""
    result = trials.result
    if isinstance(claim, CountClaim) and claim.is_for_other_game(riichi=trials.case.is_riichi):
        raise InvalidError("claim_in_other_game")
    if matched := result.bears_out(claim):
        return Ruling(claim, matched)
    ruling = Ruling(claim, None, _single_changes(claim, trials), right_if=right_if(claim, result))
    if isinstance(claim, CountClaim):
        return ruling._replace(count_gaps=_count_gaps(claim, result))
    if result.settlement is None:
        return ruling
    against_total = _is_meant_as_total(claim, result.settlement)
    paid = [result.settlement.total] if against_total else sorted(set(result.settlement.amounts))
    return ruling._replace(gaps=_payment_gaps(claim, paid), against_total=against_total)


def _single_changes(claim: Claim, trials: Trials) -> tuple[Change, ...]:
    changes = list(every_change(trials.result))
    if isinstance(claim, CountClaim):  # to say that 7 faan would be right at 7 faan explains nothing
        fu_is_open = trials.result.outcome == "fu_needed"
        changes = [change for change in changes if change.name not in COUNTS or (change.name == "fu" and fu_is_open)]
    return tuple(change for change, other in trials.of(changes) if other.bears_out(claim))


def _count_gaps(claim: CountClaim, result: Result) -> tuple[tuple[str, int], ...]:
    gaps = []
    for name, claimed in claim.counts:
        actual = result.counts.get(name)
        if isinstance(claimed, int) and isinstance(actual, int) and claimed != actual:
            gaps.append((name, claimed - actual))
    return tuple(gaps)


def _is_meant_as_total(claim: PointsClaim, settlement: Settlement) -> bool:
    """One amount, where several players pay, is their sum; unless they all pay alike and it is nearer to that."""
    if len(set(claim.amounts)) > 1 or claim.each or claim.one_payer or len(settlement.amounts) == 1:
        return False
    if len(set(settlement.amounts)) > 1:
        return True
    claimed = claim.amounts[0]
    return abs(float(claimed - settlement.total)) < abs(float(claimed - settlement.amounts[0]))


def _payment_gaps(claim: PointsClaim, paid: list[Amount]) -> tuple[Amount, ...]:
    claimed = sorted(set(claim.amounts))
    if len(claimed) != len(paid):
        return ()
    gaps = tuple(exact(mine - theirs) for mine, theirs in zip(claimed, paid, strict=True))
    lean_both_ways = min(gaps) < 0 < max(gaps)
    return gaps if any(gaps) and not lean_both_ways else ()
