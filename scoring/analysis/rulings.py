"""Whether a claim is right, by how much it is out, and each single change that would make it right."""

from typing import NamedTuple

from scoring.amounts import Amount, exact
from scoring.analysis.case import Result
from scoring.analysis.changes import COUNTS, Change, Trials, every_change
from scoring.claims import Claim, CountClaim, Match, PointsClaim
from scoring.errors import InvalidError


class Ruling(NamedTuple):
    """A claim's verdict. A gap is how far it is above the truth."""

    claim: Claim
    matched: Match | None  # None if it is wrong
    because: tuple[Change, ...] = ()  # each would make it right
    gaps: tuple[Amount, ...] = ()  # for each payment, where they all lean one way
    against_total: bool = False  # one amount was claimed for several payments, and is held against their sum
    count_gaps: tuple[tuple[str, int], ...] = ()


def rule_on(claim: Claim, trials: Trials) -> Ruling:
    """Holds a claim against the case's result."""
    result = trials.result
    if isinstance(claim, CountClaim) and any((name == "faan") == trials.case.is_riichi for name, _ in claim.counts):
        raise InvalidError("claim_in_other_game")
    if matched := result.bears_out(claim):
        return Ruling(claim, matched)
    # To say that 7 faan would be right at 7 faan explains nothing.
    changes = (change for change in every_change(result) if isinstance(claim, PointsClaim) or change.name not in COUNTS)
    because = tuple(change for change, other in trials.of(changes) if other.bears_out(claim))
    if isinstance(claim, CountClaim):
        return Ruling(claim, None, because, count_gaps=_count_gaps(claim, result))
    return Ruling(claim, None, because, *_payment_gaps(claim, result))


def _count_gaps(claim: CountClaim, result: Result) -> tuple[tuple[str, int], ...]:
    return tuple(
        (name, claimed - actual)
        for name, claimed in claim.counts
        if isinstance(claimed, int) and isinstance(actual := result.counts.get(name), int) and claimed != actual
    )


def _payment_gaps(claim: PointsClaim, result: Result) -> tuple[tuple[Amount, ...], bool]:
    settlement = result.settlement
    if settlement is None:
        return (), False
    paid, claimed = sorted(set(settlement.amounts)), sorted(set(claim.amounts))
    one_for_several = len(claimed) == 1 and not claim.each and len(settlement.amounts) > 1
    against_total = one_for_several and (
        len(paid) > 1 or abs(float(claimed[0] - settlement.total)) < abs(float(claimed[0] - paid[0]))
    )
    if against_total:
        paid = [settlement.total]
    gaps = tuple(exact(mine - theirs) for mine, theirs in zip(claimed, paid, strict=False))
    comparable = len(claimed) == len(paid) and any(gaps) and not min(gaps) < 0 < max(gaps)
    return gaps if comparable else (), against_total
