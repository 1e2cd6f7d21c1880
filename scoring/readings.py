"""Every way to split a hand into sets, and every place for its winning tile."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from scoring.checks import check_type
from scoring.errors import InvalidError
from scoring.hand import Group, Hand, Waiting, group_of
from scoring.tiles import ALL_KINDS, ORPHANS, Tile, begins_a_run

Form = Literal["sets", "pairs", "orphans"]
Wait = Literal["two_sided", "closed", "edge", "pair", "triplet", "orphan"]
Split = tuple[Group, ...]

_NONE = b"\0"  # no copy of a kind; counts are bytes so that they can be a cache's key
_PAIRS = [group_of("pair", tile) for tile in ALL_KINDS]
_NINE_GATES = (3, 1, 1, 1, 1, 1, 1, 1, 3)  # copies of each rank


@dataclass(slots=True)
class Reading:
    form: Form
    groups: Split  # concealed ones by tile, then declared ones; thirteen orphans has only its pair
    completed: Group | None  # the group that the winning tile finished
    wait: Wait


def readings(hand: Hand) -> list[Reading]:
    """Empty for an incomplete hand."""
    winning, copies = hand.tiles[0], hand.loose_copies
    on_table = tuple([declared.group for declared in hand.declared])
    found = []
    wait_for = _finished_by(winning)
    for split in _splits(copies, 5 - len(on_table)):
        previous = None  # two runs alike are one place for the winning tile
        for group in split:
            if group in wait_for and group is not previous:
                found.append(Reading("sets", split + on_table, group, wait_for[group]))
                previous = group
    if copies.count(2) == 7:
        pairs = tuple([_PAIRS[tile] for tile in sorted(hand.kinds)])
        found.append(Reading("pairs", pairs, _PAIRS[winning], "pair"))
    elif hand.kinds == ORPHANS and not on_table:
        pair = _PAIRS[copies.index(2)]
        on_pair = pair.first == winning
        found.append(Reading("orphans", (pair,), pair if on_pair else None, "pair" if on_pair else "orphan"))
    return found


def waits(hand: Waiting, *, seven_pairs: bool = True) -> list[Tile]:
    """The tiles that complete the hand. One whose four copies it already holds is no wait."""
    if isinstance(hand, Hand):
        raise InvalidError("winning_tile_given")
    check_type("hand", hand, Waiting)
    return [
        tile
        for tile in ALL_KINDS
        if hand.copies[tile] < 4
        and _could_join(tile, hand.tiles)
        and any(seven_pairs or reading.form != "pairs" for reading in readings(hand.plus(tile)))
    ]


def splits(tiles: Sequence[Tile]) -> list[Split]:
    """Every way to make sets and one pair of these tiles. It takes a fifth copy of a tile, which no hand can hold."""
    copies = bytes(tiles.count(tile) for tile in ALL_KINDS)
    return _splits(copies, len(tiles) // 3 + 1)


def nine_gates_spare(hand: Hand) -> Tile | None:
    """The tile over and above 1112345678999, where the hand is that and one more of the suit."""
    low = hand.tiles[0] // 9 * 9
    over = [held - needed for held, needed in zip(hand.copies[low : low + 9], _NINE_GATES, strict=False)]
    return low + over.index(1) if over.count(0) == 8 and 1 in over else None


def _could_join(tile: Tile, held: tuple[Tile, ...]) -> bool:
    return tile in ORPHANS or tile in held or tile - 1 in held or tile + 1 in held


@cache
def _finished_by(tile: Tile) -> dict[Group, Wait]:
    """Every concealed group that the tile can complete, and the wait that it then was."""
    runs: dict[Tile, Wait] = {
        tile - 2: "edge" if tile % 9 == 2 else "two_sided",
        tile - 1: "closed",
        tile: "edge" if tile % 9 == 6 else "two_sided",
    }
    in_runs = {group_of("run", first): wait for first, wait in runs.items() if begins_a_run(first)}
    return {**in_runs, _PAIRS[tile]: "pair", group_of("triplet", tile): "triplet"}


@cache
def _ways_to_use_up(low: Tile, copies: int, pair_is_due: bool) -> list[tuple[Split, int]]:
    """The groups that can take every copy of a suit's lowest tile, each way with how many of them are runs."""
    found = []
    for pairs, triplets in ((1, 0), (0, 0), (0, 1), (1, 1)):
        runs = copies - 2 * pairs - 3 * triplets
        if (pairs and not pair_is_due) or runs < 0 or (runs and not begins_a_run(low)):
            continue
        groups = [_PAIRS[low]] * pairs + [group_of("run", low)] * runs + [group_of("triplet", low)] * triplets
        found.append((tuple(groups), runs))
    return found


def _splits(copies: bytes, groups: int) -> list[Split]:
    """The tiles as so many groups, which leaves room for one pair. No group crosses suits, so each is split alone."""
    found = []
    for characters in _split_suit(copies[:9].lstrip(_NONE), 9):
        for dots in _split_suit(copies[9:18].lstrip(_NONE), 18):
            for bamboo in _split_suit(copies[18:27].lstrip(_NONE), 27):
                for honours in _split_suit(copies[27:].lstrip(_NONE), 34):
                    split = characters + dots + bamboo + honours
                    if len(split) == groups:
                        found.append(split)
    return found


@lru_cache(maxsize=4096)
def _split_suit(copies: bytes, end: Tile) -> list[Split]:
    """Takes the copies of each kind from the lowest tile held up to `end`.

    Every copy of the lowest tile must begin a pair, a triplet or a run. What those leave is split in the same way.
    """
    if not copies:
        return [()]
    low = end - len(copies)
    pair_is_due = sum(copies) % 3 == 2
    found = []
    for first_groups, runs in _ways_to_use_up(low, copies[0], pair_is_due):
        if not runs:
            rest = copies[1:]
        elif copies[1] >= runs and copies[2] >= runs:
            rest = bytes((copies[1] - runs, copies[2] - runs)) + copies[3:]
        else:
            continue
        for other_groups in _split_suit(rest.lstrip(_NONE), end):
            found.append(first_groups + other_groups)
    return found
