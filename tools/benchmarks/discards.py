"""The same analysis of fourteen tiles, by `scoring` and by `mahjong`'s shanten, for `engine.py` to time."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from typing import Any

from mahjong.shanten import Shanten

from scoring import Discard, Shapes, rank_discards
from scoring.notation import Notated
from scoring.tiles import ALL_KINDS, Tile
from tools.benchmarks.shanten import SEED, dealt_hands

#: By discard: the shanten after it, and the useful tiles with their copies left.
Table = dict[Tile, tuple[int, dict[Tile, int]]]


def ways(count: int) -> dict[str, list[Callable[[], Any]]]:
    hands = list(islice((hand for hand in dealt_hands(SEED) if len(hand.tiles) == 14 and hand.players == 4), count))
    found: dict[str, list[Callable[[], Any]]] = {}
    for game, pairs in (("riichi", True), ("Hong Kong", False)):
        found[f"ours, {game}"] = [partial(rank_discards, Notated(h.tiles), Shapes(seven_pairs=pairs)) for h in hands]
        found[f"mahjong, {game}"] = [partial(by_mahjong, hand.copies, seven_pairs=pairs) for hand in hands]
    return found


def as_table(discards: Iterable[Discard]) -> Table:
    return {discard.tile: (discard.shanten, discard.useful) for discard in discards}


def by_mahjong(dealt: list[int], *, seven_pairs: bool) -> Table:
    """It has shanten alone, so each draw is tried after each discard."""
    held, table = list(dealt), {}
    for discard in (tile for tile in ALL_KINDS if dealt[tile]):
        held[discard] -= 1
        stands, useful = Shanten.calculate_shanten(held, seven_pairs), {}
        for draw in (tile for tile in ALL_KINDS if held[tile] < 4):
            held[draw] += 1
            if Shanten.calculate_shanten(held, seven_pairs) < stands:
                useful[draw] = 4 - dealt[draw]
            held[draw] -= 1
        held[discard] += 1
        table[discard] = stands, useful
    return table
