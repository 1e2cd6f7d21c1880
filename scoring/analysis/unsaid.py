"""The likeliest set of unsaid facts under which a claim would be right.

The search starts from the case at its usual values, and tries each kind of unsaid fact in turn on everything found
so far. Every fact has a cost that grows as it gets less likely, and the cheapest set that fits is the answer.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from scoring import riichi
from scoring.analysis.case import Result, judge
from scoring.analysis.changes import Change, changed, holds_winds, other_way_to_win, other_winning_tiles
from scoring.claims import Claim, PointsClaim
from scoring.errors import ScoringError
from scoring.riichi.payments import STICK
from scoring.riichi.possible_fu import possible_fu
from scoring.riichi.situation import RIICHI
from scoring.seats import DEALER, SEATS, Wind

MOST_HONBA = MOST_STICKS = MOST_DORA = 8

# The costs only put explanations in order. They follow roughly how often each thing happens at a table.
_WINNING_TILE, _SEAT, _RIICHI, _SELF_DRAW, _DEALER, _IPPATSU = 4, 5, 6, 8, 10, 11
_ROUNDS = {Wind.SOUTH: 5, Wind.WEST: 25, Wind.NORTH: 30}
_FU = {30: 1, 40: 1, 20: 3, 25: 4, 50: 4, 60: 12, 70: 16}
_RARE_FU = 30
#: For what is counted: the cost of the first one, and of each further one.
_COUNTED = {"dora": (7, 6), "ura": (9, 6), "honba": (12, 4), "sticks": (14, 5)}


class Condition(NamedTuple):
    """Unsaid facts at other than their usual values, and what the case then comes to."""

    changes: tuple[Change, ...]
    result: Result
    cost: int = 0


Alternatives = Iterator[tuple[Change, int]]  # each with its cost


def right_if(claim: Claim, result: Result) -> Condition | None:
    """The likeliest values of the case's `unsaid` that bear the claim out, or None if none would."""
    found = [Condition((), result)]
    for alternatives in (_riichi, _ippatsu, _other_way, _dealer, _seats, _rounds, _flowers, _fu):
        found = _extended(found, alternatives)
    for alternatives in (_winning_tiles, _dora, _ura):
        found = _extended(_cheapest_of_each_score(found), alternatives)
    found = _cheapest_of_each_score(found)
    if isinstance(claim, PointsClaim) and result.case.is_riichi:
        found = [raised for condition in found for raised in _with_counters(condition, claim)]
    fitting = [condition for condition in found if condition.result.bears_out(claim)]
    return min(fitting, key=lambda condition: condition.cost, default=None)


def _extended(found: list[Condition], alternatives: Callable[[Result], Alternatives]) -> list[Condition]:
    extended = list(found)
    for changes, result, cost in found:
        for change, its_cost in alternatives(result):
            with suppress(ScoringError):  # it cannot happen beside what was said
                extended.append(Condition((*changes, change), judge(changed(result.case, change)), cost + its_cost))
    return extended


def _cheapest_of_each_score(found: Iterable[Condition]) -> list[Condition]:
    cheapest: dict[object, Condition] = {}
    for condition in sorted(found, key=lambda condition: condition.cost):
        result = condition.result
        cheapest.setdefault((result.value, result.faan, result.settlement, _is_in_riichi(result)), condition)
    return list(cheapest.values())


def _cost_of(name: str, count: int) -> int:
    first, further = _COUNTED[name]
    return first + further * (count - 1)


def _is_in_riichi(result: Result) -> bool:
    situation = result.case.situation
    return isinstance(situation, riichi.Situation) and not RIICHI.isdisjoint(situation.events)


def _riichi(result: Result) -> Alternatives:
    if "riichi" in result.case.unsaid and not _is_in_riichi(result):
        yield Change("with", ("riichi", True)), _RIICHI


def _ippatsu(result: Result) -> Alternatives:
    if "ippatsu" in result.case.unsaid and _is_in_riichi(result):
        yield Change("with", ("ippatsu", True)), _IPPATSU


def _other_way(result: Result) -> Alternatives:
    case = result.case
    if "how" in case.unsaid and not case.situation.discarder:
        yield other_way_to_win(case.situation), _SELF_DRAW


def _dealer(result: Result) -> Alternatives:
    case, win = result.case, result.case.situation
    if "dealer" not in case.unsaid or DEALER in (win.seat, win.discarder, win.liable):
        return
    if case.is_riichi:
        yield Change("dealer", True), _DEALER
    elif case.has_tiles:  # in Hong Kong mahjong, East is only a seat
        yield Change("seat", DEALER), _SEAT


def _seats(result: Result) -> Alternatives:
    case = result.case
    if "seat" not in case.unsaid or not case.has_tiles or case.situation.seat is DEALER:
        return
    if holds_winds(case) or not case.is_riichi:
        for seat in SEATS:
            if seat not in (DEALER, case.situation.seat_wind):
                yield Change("seat", seat), _SEAT


def _rounds(result: Result) -> Alternatives:
    if "round" in result.case.unsaid and holds_winds(result.case):
        for wind, cost in _ROUNDS.items():
            yield Change("round", wind), cost


def _flowers(result: Result) -> Alternatives:
    """Another seat's flower only loses No bonus tiles. The seat's own flower and season each score."""
    case = result.case
    if "bonus" not in case.unsaid or case.hand is None:
        return
    own = SEATS.index(case.situation.seat_wind) + 1
    another = own % len(SEATS) + 1
    yield Change("flowers", frozenset({another})), 4
    yield Change("flowers", frozenset({own})), 7
    yield Change("flowers", frozenset({own, own + len(SEATS)})), 14


def _fu(result: Result) -> Alternatives:
    case = result.case
    if result.outcome == "fu_needed":
        for fu in possible_fu(case.hand, case.situation, case.ruleset.rules):
            yield Change("fu", fu), _FU.get(fu, _RARE_FU)


def _winning_tiles(result: Result) -> Alternatives:
    if "winning_tile" in result.case.unsaid:
        for change in other_winning_tiles(result.case):
            yield change, _WINNING_TILE


def _dora(result: Result) -> Alternatives:
    if "dora" in result.case.unsaid and result.settlement:
        for count in range(1, MOST_DORA + 1):
            yield Change("dora", count), _cost_of("dora", count)


def _ura(result: Result) -> Alternatives:
    if "ura" in result.case.unsaid and result.settlement and _is_in_riichi(result):
        for count in range(1, MOST_DORA + 1):
            yield Change("ura", count), _cost_of("ura", count)


def _with_counters(condition: Condition, claim: PointsClaim) -> Iterator[Condition]:
    """The condition with each number of honba, and with the sticks that would bring its total up to the claim."""
    result = condition.result
    if result.settlement is None:
        return
    unsaid = result.case.unsaid
    for honba in range(MOST_HONBA + 1 if "honba" in unsaid else 1):
        raised = _paid_again(condition, "honba", honba) if honba else condition
        settlement, win = raised.result.settlement, raised.result.case.situation
        assert settlement
        if min(settlement.amounts) > max(claim.amounts):
            return
        yield raised
        sticks, rest = divmod(int(claim.amounts[0] - settlement.total), STICK)
        # Sticks stay on the table only after a draw, which adds a honba. With none, they are all from this hand.
        most_sticks = MOST_STICKS if win.honba else win.players
        if "sticks" in unsaid and not rest and 0 < sticks <= most_sticks:
            yield _paid_again(raised, "sticks", sticks)


def _paid_again(condition: Condition, name: str, count: int) -> Condition:
    """Honba and sticks leave the hand's value as it is, so it need not be scored again."""
    change, result = Change(name, count), condition.result
    assert result.value
    case = changed(result.case, change)
    settlement = riichi.settle(result.value.base, case.situation, case.ruleset.rules, result.liable_base)
    raised = replace(result, case=case, settlement=settlement)
    return Condition((*condition.changes, change), raised, condition.cost + _cost_of(name, count))
