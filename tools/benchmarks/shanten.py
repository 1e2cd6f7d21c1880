"""`python -m tools.benchmarks.shanten [COUNT]`: shanten and useful tiles on generated hands, against two libraries.

`scoring` asks `xiangting` where it can and searches by itself where it cannot, so both ways are checked: the public
functions against `xiangting` and `mahjong`, and the search alone against `xiangting`.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from mahjong.shanten import Shanten
from xiangting import PlayerCount, calculate_necessary_tiles

from scoring import Shapes, distance, shanten, useful_tiles
from scoring.notation import Notated
from scoring.tiles import ALL_KINDS, HONOURS, ORPHANS, SUITS, Tile, kind
from tools.benchmarks.hands import complete_hand

SEED, HANDS = 1, 100_000
SIZES = (13, 14, 13, 14, 13, 14, 1, 2, 4, 5, 7, 8, 10, 11)
_POOLS = (ALL_KINDS, ALL_KINDS, SUITS[1], SUITS[2] | HONOURS, ORPHANS, HONOURS)


class Dealt(NamedTuple):
    tiles: tuple[Tile, ...]
    players: int = 4

    @property
    def copies(self) -> list[int]:
        return [self.tiles.count(tile) for tile in ALL_KINDS]


def dealt_hands(seed: int) -> Iterator[Dealt]:
    """Of every size, for three players and four: dealt from all or some kinds, or a complete hand altered."""
    rng = Random(seed)
    while True:
        players, size = rng.choice((4, 4, 4, 3)), rng.choice(SIZES)
        wall = [tile for tile in sorted(rng.choice(_POOLS)) for _ in range(4)]
        if rng.random() < 0.3:
            hand = complete_hand(rng)
            kept = [kind(tile) for tile in hand.concealed][rng.randrange(4) :]
        else:
            kept = []
        rest = list((Counter(wall) - Counter(kept)).elements())
        rng.shuffle(rest)
        in_play = [tile for tile in kept + rest if players == 4 or not 0 < tile < 8]
        yield Dealt(tuple(in_play[:size]), players)


def checks(hand: Dealt) -> dict[str, bool]:
    """Whether each comparison that applies to this hand agrees."""
    copies, three = hand.copies, hand.players == 3
    lacking, wanted = calculate_necessary_tiles(copies, PlayerCount.THREE if three else PlayerCount.FOUR)
    typed, played = Notated(hand.tiles), Shapes(players=hand.players)
    ours = shanten(typed, played)
    most = bytes(0 if three and 0 < tile < 8 else 4 for tile in ALL_KINDS)
    searched = distance.to_sets(bytes(copies), most)
    agreed = {
        "shanten, with xiangting": ours == lacking - 1,
        "shanten, with mahjong": ours == Shanten.calculate_shanten(copies, is_three_player=three),
    }
    if len(hand.tiles) % 3 == 1:
        useful = list(useful_tiles(typed, played).useful)
        agreed["useful tiles, with xiangting"] = useful == [tile for tile in ALL_KINDS if wanted >> tile & 1]
    if len(hand.tiles) >= 13:
        searched = distance.nearer(searched, distance.to_thirteen_orphans(bytes(copies)))
        searched = distance.nearer(searched, distance.to_seven_pairs(bytes(copies), most))
        agreed["a shape left out, with mahjong"] = all(
            shanten(typed, Shapes(seven_pairs=pairs, thirteen_orphans=orphans, players=hand.players))
            == Shanten.calculate_shanten(copies, pairs, orphans, three)
            for pairs, orphans in ((False, True), (True, False), (False, False))
        )
    agreed["our own search, with xiangting"] = searched == (lacking, wanted)
    return agreed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.shanten", description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=HANDS, help="hands to generate (default: %(default)s)")
    tried, agreed = Counter[str](), Counter[str]()
    for hand in islice(dealt_hands(SEED), parser.parse_args().count):
        for name, same in checks(hand).items():
            tried[name] += 1
            agreed[name] += same
            if not same and tried[name] - agreed[name] <= 3:
                print(f"differs ({name}): {Notated(tuple(sorted(hand.tiles)))}, {hand.players} players")
    for name in sorted(tried):
        print(f"{name:<32}{agreed[name]:>8,} of {tried[name]:,}")
    sys.exit(agreed != tried)


if __name__ == "__main__":
    main()
