"""Points that move without a win: at an exhaustive draw, and at the end of the game."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from scoring.checks import check_range, check_whole
from scoring.errors import ErrorCode, ImpossibleError, InvalidError
from scoring.riichi.payments import STICK
from scoring.riichi.rules import Rules

MOST_STICKS_LEFT = 20
#: A floating uma, by how many players end on the return or more. With all four or none, there is no uma.
FLOATING_UMA = {1: (12, -1, -3, -8), 2: (8, 4, -4, -8), 3: (8, 3, 1, -12)}


def noten_payments(ready: int, players: int = 4) -> tuple[int, int]:
    """What each ready player gets, and what each of the others pays."""
    check_range("players", players, 3, 4)
    check_whole(ready)
    if not 0 <= ready <= players:
        raise ImpossibleError("too_many_ready", players=players)
    if ready in (0, players):
        return 0, 0
    pot = 1000 * (players - 1)
    return pot // ready, pot // (players - ready)


class Standing(NamedTuple):
    """One player's end. Bonuses and scores are in thousands, and exact: a three-way split has thirds."""

    seat: int  # in starting order, from 0
    place: int  # from 1; shared where the rules split ties
    points: int
    sticks: Fraction
    uma: Fraction
    oka: Fraction
    score: Fraction
    penalty: int = 0  # already taken off the score


class Final(NamedTuple):
    standings: list[Standing]  # first place first
    sticks_left: int
    start: int
    back: int  # the `return` points, in thousands
    uma: tuple[int, ...]


def starting_points(rules: Rules, players: int) -> int:
    return 1000 * (rules.sanma_start if players == 3 else rules.start)


def final_scores(points: Sequence[int], rules: Rules, penalties: Sequence[int] = ()) -> Final:
    """Points in starting seat order. A shortfall of whole thousands is riichi sticks left on the table.

    `penalties`, in thousands and in the same order, come off the result and change nobody's place.
    """
    players = len(points)
    if players not in (3, 4):
        raise InvalidError("three_or_four_scores", given=players)
    if len(penalties) not in (0, players):
        raise InvalidError("three_or_four_scores", given=len(penalties))
    for number in (*points, *penalties):
        check_whole(number)
    if odd := [score for score in points if score % 100]:
        raise InvalidError("not_hundreds", points=odd[0])
    expected = starting_points(rules, players) * players
    sticks, stray = divmod(expected - sum(points), STICK)
    if stray or not 0 <= sticks < MOST_STICKS_LEFT:
        code: ErrorCode = "scores_short" if sum(points) < expected else "scores_over"
        raise ImpossibleError(code, total=sum(points), expected=expected, difference=abs(expected - sum(points)))
    return ranked(points, sticks, rules, penalties)


def ranked(points: Sequence[int], sticks: int, rules: Rules, penalties: Sequence[int] = ()) -> Final:
    """`final_scores` for points that are known to add up, with this many sticks left on the table."""
    players = len(points)
    start = starting_points(rules, players) // 1000
    back = rules.sanma_return if players == 3 else rules.return_
    uma = _uma_by_place(points, rules)
    order = sorted(range(players), key=lambda seat: -points[seat])
    if rules.ties == "split":
        ties = [list(tied) for _, tied in groupby(order, points.__getitem__)]
    else:
        ties = [[seat] for seat in order]
    thousands = _in_thousands(points, ties[0], rules)
    standings: list[Standing] = []
    for tied in ties:
        above = len(standings)
        is_first = above == 0
        their_uma = sum(uma[above : above + len(tied)])
        their_oka = (back - start) * players if is_first else 0
        their_sticks = sticks if is_first and rules.leftover_sticks == "first" else 0
        for turn, seat in enumerate(tied):
            own_sticks = their_sticks * _share(1, turn, len(tied), rules)
            own_oka = _share(their_oka, turn, len(tied), rules)
            # Uma and oka are shared as one sum, so that only one remainder is handed out.
            own_uma = _share(their_uma + their_oka, turn, len(tied), rules) - own_oka
            penalty = penalties[seat] if penalties else 0
            score = thousands[seat] - back + own_sticks + own_uma + own_oka - penalty
            standings.append(Standing(seat, above + 1, points[seat], own_sticks, own_uma, own_oka, score, penalty))
    return Final(standings, sticks, start, back, uma)


def _uma_by_place(points: Sequence[int], rules: Rules) -> tuple[int, ...]:
    if len(points) == 3:
        return (rules.sanma_uma, 0, -rules.sanma_uma) if isinstance(rules.sanma_uma, int) else rules.sanma_uma
    if rules.uma == "floating":
        afloat = sum(score >= 1000 * rules.return_ for score in points)
        return FLOATING_UMA.get(afloat, (0, 0, 0, 0))
    return rules.uma if len(rules.uma) == 4 else (*rules.uma, -rules.uma[1], -rules.uma[0])


def _in_thousands(points: Sequence[int], first: Sequence[int], rules: Rules) -> list[Fraction]:
    """Whole rounding takes halves away from zero, and leaves the balance to first place."""
    if rules.rounding == "tenths":
        return [Fraction(score, 1000) for score in points]
    rounded = [(abs(score) + 500) // 1000 * (1 if score > 0 else -1) for score in points]
    balance = Fraction(sum(points), 1000) - sum(whole for seat, whole in enumerate(rounded) if seat not in first)
    return [balance / len(first) if seat in first else Fraction(whole) for seat, whole in enumerate(rounded)]


def _share(thousands: int, turn: int, sharers: int, rules: Rules) -> Fraction:
    """The part of a bonus for the tied player who is `turn` in seat order."""
    if not rules.tie_remainder:
        return Fraction(thousands, sharers)
    tenths, spare = divmod(10 * thousands, sharers)
    if turn < spare:  # the tenths left over go to the earliest seats
        tenths += 1
    return Fraction(tenths, 10)
