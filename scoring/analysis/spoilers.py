"""Items that a hand would have but for one of its sets."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from scoring.hand import Group
from scoring.readings import Reading
from scoring.tiles import HONOURS, ORPHANS, SIMPLES, SUITS, TERMINALS, Tile

Fits = Callable[[Group], bool]


class Spoiler(NamedTuple):
    """`tiles` are those of `group` that are at fault: all of them, unless it is a run with a wrong end."""

    item: str
    group: Group
    tiles: tuple[Tile, ...]


def _within(kinds: frozenset[Tile]) -> Fits:
    return lambda group: kinds.issuperset(group.tiles)


def _touches(kinds: frozenset[Tile]) -> Fits:
    return lambda group: not kinds.isdisjoint(group.tiles)


_FULL_FLUSH = [_within(suit) for suit in SUITS]
_HALF_FLUSH = [_within(suit | HONOURS) for suit in SUITS]
_NO_RUNS: list[Fits] = [lambda group: group.shape != "run"]
_ONLY_RUNS: list[Fits] = [lambda group: group.shape in ("run", "pair")]

#: What every group must be, in any one of the ways listed. A greater item comes before its lesser form.
_RIICHI: Mapping[str, list[Fits]] = {
    "tanyao": [_within(SIMPLES)],
    "chinitsu": _FULL_FLUSH,
    "honitsu": _HALF_FLUSH,
    "toitoi": _NO_RUNS,
    "junchan": [_touches(TERMINALS)],
    "chanta": [_touches(ORPHANS)],
}
_HONG_KONG: Mapping[str, list[Fits]] = {
    "full_flush": _FULL_FLUSH,
    "half_flush": _HALF_FLUSH,
    "all_pongs": _NO_RUNS,
    "all_chows": _ONLY_RUNS,
    "mixed_terminals": [_within(ORPHANS)],
}
_GREATER = {"honitsu": "chinitsu", "chanta": "junchan", "half_flush": "full_flush"}
_STRAIGHTS = [(one, one + 3, one + 6) for one in (0, 9, 18)]
_THREE_COLOURS = [(low, low + 9, low + 18) for low in range(7)]


def spoilers(reading: Reading, *, is_riichi: bool) -> list[Spoiler]:
    """Each item whose shape all of the reading's groups have but one."""
    if reading.form == "orphans":
        return []
    found: dict[str, Spoiler] = {}
    for item, ways in (_RIICHI if is_riichi else _HONG_KONG).items():
        misfits = min(([group for group in reading.groups if not fits(group)] for fits in ways), key=len)
        needs_sets = reading.form == "pairs" and item in ("junchan", "chanta", "mixed_terminals")
        if len(misfits) != 1 or needs_sets:
            continue
        [group] = misfits
        if _GREATER.get(item) not in found:
            at_fault = tuple(tile for tile in group.tiles if item != "tanyao" or tile in ORPHANS)
            found[item] = Spoiler(item, group, at_fault)
    return [*found.values(), *(_runs_one_tile_off(reading) if is_riichi else ())]


def _runs_one_tile_off(reading: Reading) -> Iterator[Spoiler]:
    runs = [group for group in reading.groups if group.shape == "run"]
    firsts = {run.first for run in runs}
    for item, patterns in (("sanshoku_doujun", _THREE_COLOURS), ("ittsu", _STRAIGHTS)):
        if any(firsts.issuperset(pattern) for pattern in patterns):
            continue
        if run_and_wanted := _run_one_tile_off(runs, patterns):
            run, wanted = run_and_wanted
            yield Spoiler(item, run, tuple(tile for tile in run.tiles if not wanted <= tile <= wanted + 2))


def _run_one_tile_off(runs: list[Group], patterns: Iterable[tuple[int, int, int]]) -> tuple[Group, Tile] | None:
    """Where two runs of a pattern are there: a run that is one step from the third, and where the third begins."""
    firsts = {run.first for run in runs}
    for pattern in patterns:
        for wanted in pattern:
            if firsts >= set(pattern) - {wanted}:
                for run in runs:
                    if abs(run.first - wanted) == 1:
                        return run, wanted
    return None
