"""How many tiles a hand lacks, where `xiangting` cannot say: with a shape not played, or with copies out of reach.

Each suit is asked what every number of sets, with or without the pair, would cost it; then the suits are combined.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import product
from typing import NamedTuple

from scoring.tiles import ORPHANS, Tile, begins_a_run


class Distance(NamedTuple):
    lacking: int  # tiles still to be drawn: one more than the shanten
    wanted: int  # a bit for each kind that some nearest complete hand needs more of


#: By the number of sets and of pairs made: the tiles lacking, and the kinds wanted, as in a Distance.
_Costs = dict[tuple[int, int], tuple[int, int]]

_SUIT_RANGES = ((0, 9), (9, 18), (18, 27), (27, 34))
_MOST_SETS = 4


def to_sets(held: bytes, most: bytes) -> Distance:
    """To a pair and as many sets as the tiles are meant for, using at most `most` copies of each kind."""
    suits = (_suit_costs(low, held[low:end], most[low:end], 0, 0) for low, end in _SUIT_RANGES)
    return Distance(*reduce(_combined, suits)[sum(held) // 3, 1])


def to_thirteen_orphans(held: bytes) -> Distance:
    missing = [tile for tile in ORPHANS if not held[tile]]
    if any(held[tile] > 1 for tile in ORPHANS):
        return Distance(len(missing), _as_bits(missing))
    return Distance(len(missing) + 1, _as_bits(ORPHANS))  # any of them would make the pair


def to_seven_pairs(held: bytes, most: bytes) -> Distance:
    fullest = sorted(held, reverse=True)[:7]
    # A kind is worth pairing if it is no pair yet, and no further from one than the seventh fullest is.
    wanted = [tile for tile, copies in enumerate(held) if fullest[-1] <= copies < 2 and most[tile]]
    return Distance(sum(max(2 - copies, 0) for copies in fullest), _as_bits(wanted))


def _as_bits(kinds: Iterable[Tile]) -> int:
    return sum(1 << tile for tile in kinds)


def nearer(one: Distance, other: Distance) -> Distance:
    return Distance(one.lacking, one.wanted | other.wanted) if one.lacking == other.lacking else min(one, other)


@lru_cache(maxsize=2048)
def _suit_costs(tile: Tile, held: bytes, most: bytes, ending: int, passing: int) -> _Costs:
    """For the suit from `tile` up, where so many runs from below end at this tile, and so many pass through it."""
    if not held:
        return {(0, 0): (0, 0)}
    costs: _Costs = {}
    # Three runs alike are also three triplets, so two are enough.
    for runs, triplets, pairs in product(range(3 if begins_a_run(tile) else 1), (0, 1), (0, 1)):
        used = ending + passing + runs + 3 * triplets + 2 * pairs
        if used <= most[0]:
            here = (used - held[0], 1 << tile) if used > held[0] else (0, 0)
            above = _suit_costs(tile + 1, held[1:], most[1:], passing, runs)
            _add(costs, {(runs + triplets, pairs): here}, above)
    return costs


def _combined(one: _Costs, other: _Costs) -> _Costs:
    costs: _Costs = {}
    _add(costs, one, other)
    return costs


def _add(costs: _Costs, one: _Costs, other: _Costs) -> None:
    """Enters each way of taking one part from each side, where it is at least as cheap as what is there."""
    for (sets, pairs), (lacking, wanted) in one.items():
        for (more_sets, more_pairs), (more_lacking, more_wanted) in other.items():
            if sets + more_sets <= _MOST_SETS and pairs + more_pairs <= 1:
                made, total = (sets + more_sets, pairs + more_pairs), lacking + more_lacking
                known = costs.get(made)
                if known is None or total < known[0]:
                    costs[made] = total, wanted | more_wanted
                elif total == known[0]:
                    costs[made] = total, known[1] | wanted | more_wanted
