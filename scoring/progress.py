"""How far a hand is from ready, which tiles bring it nearer, and what to discard.

Part of a hand is taken with the rest as finished sets.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from xiangting import PlayerCount, calculate_necessary_tiles

from scoring import distance
from scoring.checks import check_type
from scoring.distance import Distance
from scoring.errors import ImpossibleError, InvalidError
from scoring.hand import Hand, Waiting, check_copies
from scoring.notation import Notated
from scoring.tiles import ALL_KINDS, RED_MARK, Tile, checked_tiles, kind, tile_name, write_tiles

AnyHand = Notated | Waiting | Hand

_NOT_IN_THREE_PLAYER = range(1, 8)  # 2m to 8m
_FULL_SET = {4: bytes([4] * 34), 3: bytes(0 if tile in _NOT_IN_THREE_PLAYER else 4 for tile in ALL_KINDS)}
_PLAYER_COUNTS = {4: PlayerCount.FOUR, 3: PlayerCount.THREE}


@dataclass(frozen=True, slots=True, kw_only=True)
class Shapes:
    """What counts as a complete hand. The defaults are standard riichi's; each game's `shapes` reads its rules."""

    seven_pairs: bool = True
    thirteen_orphans: bool = True
    fifth_tile_wait: bool = True  # a hand may wait on a tile whose other copies are in its own declared sets
    players: int = 4

    def __post_init__(self) -> None:
        if self.players not in _PLAYER_COUNTS:
            raise InvalidError("bad_table")


@dataclass(frozen=True, slots=True)
class Progress:
    """Where a hand stands while it is a tile short."""

    shanten: int  # 0 is ready, and the useful tiles are then its waits
    useful: dict[Tile, int]  # the kinds that bring it nearer, in order, each with its copies not in sight

    @property
    def left(self) -> int:
        return sum(self.useful.values())


@dataclass(frozen=True, slots=True)
class Discard(Progress):
    """Where a hand stands after letting one tile go."""

    tile: Tile  # a red five only where no plain one is held


_STANDARD = Shapes()


def shanten(hand: AnyHand, shapes: Shapes = _STANDARD) -> int:
    """Draws needed to be ready: 0 is ready, and -1 complete."""
    held, on_table, _ = _counted(hand, (), shapes)
    return _distance(held, on_table, shapes).lacking - 1


def useful_tiles(hand: AnyHand, shapes: Shapes = _STANDARD, seen: Iterable[Tile] = ()) -> Progress:
    """For a hand a tile short. `seen` are tiles known to lie outside it."""
    held, on_table, unseen = _counted(hand, seen, shapes)
    if sum(held) % 3 != 1:
        raise InvalidError("discard_first")
    lacking, wanted = _distance(held, on_table, shapes)
    return Progress(lacking - 1, _copies_left(wanted, unseen))


def rank_discards(hand: AnyHand, shapes: Shapes = _STANDARD, seen: Iterable[Tile] = ()) -> list[Discard]:
    """Each kind that the hand could discard: nearest to ready first, then by useful copies left, then in order."""
    held, on_table, unseen = _counted(hand, seen, shapes)
    if sum(held) % 3 != 2:
        raise InvalidError("draw_first")
    loose = loose_tiles(hand)
    found = []
    for tile in sorted(set(map(kind, loose))):
        held[tile] -= 1
        lacking, wanted = _distance(held, on_table, shapes)
        held[tile] += 1
        found.append(Discard(lacking - 1, _copies_left(wanted, unseen), tile if tile in loose else tile + RED_MARK))
    return sorted(found, key=lambda discard: (discard.shanten, -discard.left))


def loose_tiles(hand: AnyHand) -> tuple[Tile, ...]:
    """Those outside the declared sets, the one that came last at the end."""
    check_type("hand", hand, Notated, Waiting, Hand)
    if isinstance(hand, Waiting) or hand.winning is None:
        return hand.concealed
    return (*hand.concealed, hand.winning)


def as_whole(hand: AnyHand) -> Hand:
    """Refuses one that is not fourteen tiles."""
    return hand if isinstance(hand, Hand) else Notated(loose_tiles(hand), hand.declared).hand()


def without(tiles: Iterable[Tile], *kinds: Tile) -> tuple[Tile, ...]:
    """The tiles less one copy of each kind named. A plain five goes before a red one."""
    rest = list(tiles)
    for tile in kinds:
        rest.remove(min(copy for copy in rest if kind(copy) == kind(tile)))
    return tuple(rest)


def copies_unseen(hand: AnyHand, shapes: Shapes, seen: Iterable[Tile] = ()) -> list[int]:
    """By kind. Refuses tiles that no hand could hold."""
    loose, outside = checked_tiles(loose_tiles(hand)), checked_tiles(seen)
    own = [*loose, *(tile for on_table in hand.declared for tile in on_table.tiles)]
    if (size := size_of(hand)) > 14:
        raise InvalidError("too_many_tiles", counted=size, size=14, tiles=write_tiles(sorted(loose, key=kind)))
    if not loose:
        raise InvalidError("no_concealed_tiles")
    unseen = list(_FULL_SET[shapes.players])
    for tile in (*own, *outside):
        unseen[kind(tile)] -= 1
    if min(unseen) < 0:
        check_copies(own)
        check_copies([*own, *outside], "fifth_copy_seen")
        raise ImpossibleError("not_in_three_player", tile=tile_name(unseen.index(min(unseen))))
    return unseen


def size_of(hand: AnyHand) -> int:
    """A kong counts three."""
    return len(loose_tiles(hand)) + 3 * len(hand.declared)


def _counted(hand: AnyHand, seen: Iterable[Tile], shapes: Shapes) -> tuple[list[int], list[Tile], list[int]]:
    """The loose copies of each kind, the kinds in declared sets, and the copies of each kind that are not in sight."""
    unseen, loose = copies_unseen(hand, shapes, seen), loose_tiles(hand)
    if len(loose) % 3 == 0:
        raise InvalidError("no_hand_of_this_size", counted=size_of(hand), tiles=write_tiles(sorted(loose, key=kind)))
    held = [0] * len(ALL_KINDS)
    for tile in loose:
        held[kind(tile)] += 1
    return held, [kind(tile) for on_table in hand.declared for tile in on_table.tiles], unseen


def _distance(held: list[int], on_table: list[Tile], shapes: Shapes) -> Distance:
    """`xiangting` counts every shape, and knows nothing of declared sets. Its answer stands if it leans on neither."""
    found = Distance(*calculate_necessary_tiles(held, _PLAYER_COUNTS[shapes.players]))
    if not shapes.fifth_tile_wait and any(found.wanted >> tile & 1 for tile in on_table):
        most = bytes(copies - on_table.count(tile) for tile, copies in enumerate(_FULL_SET[shapes.players]))
        return distance.to_sets(bytes(held), most)
    if sum(held) < 13 or (shapes.seven_pairs and shapes.thirteen_orphans):
        return found
    copies, most = bytes(held), _FULL_SET[shapes.players]
    played, not_played = [], []
    for is_played, way in (
        (shapes.seven_pairs, distance.to_seven_pairs(copies, most)),
        (shapes.thirteen_orphans, distance.to_thirteen_orphans(copies)),
    ):
        if is_played:
            played.append(way)
        else:
            not_played.append(way)
    if any(way.lacking == found.lacking for way in not_played):
        return reduce(distance.nearer, played, distance.to_sets(copies, most))
    return found


def _copies_left(wanted: int, unseen: list[int]) -> dict[Tile, int]:
    return {tile: unseen[tile] for tile in ALL_KINDS if wanted >> tile & 1}
