"""A hand as it was read, as tiles to draw and as text."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.core.reply import Picture
from bot.drawing.face import Cluster, Face
from bot.locales import tr
from scoring.hand import Declared, Hand
from scoring.hongkong.bonus import write_bonus
from scoring.notation import Notated
from scoring.readings import Reading
from scoring.tiles import Tile, is_red, kind, tile_name, write_tiles


def concealed_groups(hand: Hand, reading: Reading | None) -> list[list[Tile]]:
    """The concealed tiles by set, the winning tile left out. With no sets to show, by suit."""
    if reading is None or reading.form == "orphans":
        return _by_suit(hand.concealed)
    reds = [tile for tile in hand.concealed if is_red(tile)]
    groups = reading.groups[: len(reading.groups) - len(hand.declared)]
    completed = groups.index(reading.completed)
    grouped = []
    for place, group in enumerate(groups):
        kinds = list(group.tiles)
        if place == completed:
            kinds.remove(kind(hand.winning))
        grouped.append(kinds)
    for red in reds:
        holder = next(tiles for tiles in grouped if kind(red) in tiles)
        holder[holder.index(kind(red))] = red
    return grouped


def hand_notation(hand: Hand, reading: Reading | None) -> str:
    return _written(hand, concealed_groups(hand, reading))


def _written(hand: Hand, groups: list[list[Tile]]) -> str:
    return " ".join([*map(write_tiles, groups), str(Notated((), hand.declared, hand.winning))])


def hand_picture(hand: Hand | None, reading: Reading | None, bonus: frozenset[int] = frozenset()) -> Picture:
    rows: list[list[Cluster]] = []
    words = []
    if hand:
        groups = concealed_groups(hand, reading)
        winning = (Face(tile_name(hand.winning), winning=True),)
        rows.append([*map(faces, groups), *map(set_faces, hand.declared), winning])
        words.append(tr("Hand: {tiles}", tiles=_written(hand, groups)))
    if bonus:
        rows.append([tuple(Face(f"{number}f") for number in sorted(bonus))])
        words.append(tr("Bonus tiles: {tiles}", tiles=write_bonus(bonus)))
    return Picture(rows, " · ".join(words))


def play_picture(hand: Notated, *rows: Sequence[Cluster]) -> Picture:
    """A hand in play, any tile marked `+` set apart, above the rows that the reply's text speaks of."""
    suits = _by_suit(hand.concealed)
    last = [] if hand.winning is None else [highlighted([hand.winning])]
    tiles = Notated(tuple(tile for suit in suits for tile in suit), hand.declared, hand.winning)
    return Picture(
        [[*map(faces, suits), *map(set_faces, hand.declared), *last], *rows], tr("Hand: {tiles}", tiles=tiles)
    )


def highlighted(tiles: Iterable[Tile]) -> Cluster:
    return tuple(Face(tile_name(tile), winning=True) for tile in tiles)


def discard_row(discard: Tile, wanted: Iterable[Tile]) -> list[Cluster]:
    """The discard on its side, and then the tiles that the hand wants after it."""
    return [(Face(tile_name(discard), sideways=True),), highlighted(wanted)]


def _by_suit(tiles: Iterable[Tile]) -> list[list[Tile]]:
    suits = groupby(sorted(tiles, key=kind), key=lambda tile: kind(tile) // 9)
    return [list(suited) for _, suited in suits]


def faces(tiles: Iterable[Tile]) -> Cluster:
    return tuple(Face(tile_name(tile)) for tile in tiles)


def set_faces(on_table: Declared) -> Cluster:
    if not on_table.called:
        return (Face("back"), *faces(sorted(on_table.tiles, key=is_red)[2:]), Face("back"))
    first, *rest = faces(sorted(on_table.tiles, key=kind))
    return (first._replace(sideways=True), *rest)
