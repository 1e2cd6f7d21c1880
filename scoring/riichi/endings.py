"""Points that move without a win: at an exhaustive draw, and at the end of the game."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from scoring.errors import ImpossibleError, InvalidError
from scoring.riichi.payments import STICK
from scoring.riichi.rules import Rules

MOST_STICKS_LEFT = 20


def noten_payments(ready: int, players: int = 4) -> tuple[int, int]:
    """What each ready player gets, and what each of the others pays."""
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


class Final(NamedTuple):
    standings: list[Standing]  # first place first
    sticks_left: int
    start: int
    back: int  # the `return` points, in thousands
    uma: tuple[int, ...]


def final_scores(points: Sequence[int], rules: Rules) -> Final:
    """Points in starting seat order. A shortfall of whole thousands is riichi sticks left on the table."""
    players = len(points)
    if players not in (3, 4):
        raise InvalidError("three_or_four_scores", given=players)
    if odd := [score for score in points if score % 100]:
        raise InvalidError("not_hundreds", points=odd[0])
    uma: tuple[int, ...]
    if players == 3:
        start, back, uma = rules.sanma_start, rules.sanma_return, (rules.sanma_uma, 0, -rules.sanma_uma)
    else:
        start, back, uma = rules.start, rules.return_, (*rules.uma, -rules.uma[1], -rules.uma[0])
    expected = 1000 * start * players
    sticks, stray = divmod(expected - sum(points), STICK)
    if stray or not 0 <= sticks < MOST_STICKS_LEFT:
        code = "scores_short" if sum(points) < expected else "scores_over"
        raise ImpossibleError(code, total=sum(points), expected=expected, difference=abs(expected - sum(points)))
    order = sorted(range(players), key=lambda seat: -points[seat])
    standings = []
    for rank, seat in enumerate(order):
        shared = [r for r in range(players) if points[order[r]] == points[seat]] if rules.ties == "split" else [rank]
        first = Fraction(0 in shared, len(shared))
        stick_share = first * sticks * (rules.leftover_sticks == "first")
        bonus, oka = Fraction(sum(uma[r] for r in shared), len(shared)), first * (back - start) * players
        total = Fraction(points[seat], 1000) - back + stick_share + bonus + oka
        standings.append(Standing(seat, shared[0] + 1, points[seat], stick_share, bonus, oka, total))
    return Final(standings, sticks, start, back, uma)
