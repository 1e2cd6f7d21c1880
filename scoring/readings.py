"""Every way to split a hand into sets, and every place for its winning tile."""

from bisect import bisect_left
from functools import lru_cache
from typing import Literal, NamedTuple

from scoring.hand import Group, Hand, Waiting
from scoring.tiles import ALL_KINDS, EAST, ORPHANS, Tile

Form = Literal["sets", "pairs", "orphans"]
Wait = Literal["two_sided", "closed", "edge", "pair", "triplet", "orphan"]
Split = tuple[Group, ...]

_SUIT_ENDS = (9, 18, 27, 34)
_NINE_GATES = (0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8)


class Reading(NamedTuple):
    form: Form
    groups: Split  # concealed ones by tile, then declared ones; thirteen orphans has only its pair
    completed: Group | None  # the group that the winning tile finished
    wait: Wait


def readings(hand: Hand) -> list[Reading]:
    """Empty for an incomplete hand."""
    winning, loose = hand.tiles[0], tuple(sorted(hand.loose))
    on_table = tuple([declared.group for declared in hand.declared])
    found = []
    for split in _splits(loose):
        for group in dict.fromkeys(split):
            if 0 <= winning - group.first <= 2 and (wait := _wait(group, winning)):
                found.append(Reading("sets", split + on_table, group, wait))
    if len(loose) == 14:
        kinds = set(loose)
        if len(kinds) == 7 and loose[::2] == loose[1::2]:
            pairs = tuple([Group("pair", tile) for tile in loose[::2]])
            found.append(Reading("pairs", pairs, Group("pair", winning), "pair"))
        elif kinds == ORPHANS:
            pair = Group("pair", max(kinds, key=loose.count))
            on_pair = pair.first == winning
            found.append(Reading("orphans", (pair,), pair if on_pair else None, "pair" if on_pair else "orphan"))
    return found


def waits(hand: Waiting, *, seven_pairs: bool = True) -> list[Tile]:
    """The tiles that complete the hand. One whose four copies it already holds is no wait."""
    return [
        tile
        for tile in ALL_KINDS
        if hand.tiles.count(tile) < 4
        and _could_join(tile, hand.tiles)
        and any(seven_pairs or reading.form != "pairs" for reading in readings(hand.plus(tile)))
    ]


def nine_gates_spare(tiles: tuple[Tile, ...]) -> Tile | None:
    """The tile over and above 1112345678999, where the tiles are that and one more of the suit."""
    low = min(tiles)
    if len(tiles) != 14 or low % 9 or low == EAST or max(tiles) != low + 8:
        return None
    ranks = [tile - low for tile in tiles]
    if any(ranks.count(rank) < _NINE_GATES.count(rank) for rank in range(9)):
        return None
    return low + sum(ranks) - sum(_NINE_GATES)


def _could_join(tile: Tile, held: tuple[Tile, ...]) -> bool:
    return tile in ORPHANS or tile in held or tile - 1 in held or tile + 1 in held


def _wait(group: Group, winning: Tile) -> Wait | None:
    place = winning - group.first
    if group.shape != "run":
        return None if place else "pair" if group.shape == "pair" else "triplet"
    if place == 1:
        return "closed"
    return "edge" if (group.first % 9, place) in ((0, 2), (6, 0)) else "two_sided"


def _splits(tiles: tuple[Tile, ...]) -> list[Split]:
    """Sorted tiles as sets and one pair. No group crosses suits, so each suit is split alone."""
    splits: list[Split] = [()]
    start = pairs = 0
    for suit_end in _SUIT_ENDS:
        end = bisect_left(tiles, suit_end)
        if end > start:
            pairs += (end - start) % 3 == 2
            splits = [done + more for more in _split_suit(tiles[start:end]) for done in splits]
            start = end
    return splits if pairs == 1 else []


@lru_cache(maxsize=4096)
def _split_suit(tiles: tuple[Tile, ...]) -> tuple[Split, ...]:
    """The lowest tile must begin a pair, a triplet or a run: try each, then split the rest."""
    if not tiles:
        return ((),)
    if len(tiles) % 3 == 1:
        return ()
    low = tiles[0]
    openings = []
    if len(tiles) % 3 == 2 and tiles[1] == low:
        openings.append(Group("pair", low))
    if tiles.count(low) >= 3:
        openings.append(Group("triplet", low))
    if low < EAST and low + 1 in tiles and low + 2 in tiles:
        openings.append(Group("run", low))
    found = set()
    for group in openings:
        rest = list(tiles)
        for tile in group.tiles:
            rest.remove(tile)
        for others in _split_suit(tuple(rest)):
            found.add(tuple(sorted((group, *others), key=lambda g: (g.first, g.shape))))
    return tuple(sorted(found))
