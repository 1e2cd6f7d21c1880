"""One reading of a hand, laid out so that each scoring item can be stated in a line or two."""

from scoring.hand import Hand
from scoring.readings import Reading
from scoring.seats import WIND_TILES, Wind
from scoring.tiles import DRAGONS, HONOURS, SUITS, Tile


class Layout:
    def __init__(self, hand: Hand, reading: Reading, seat: Wind, round_: Wind, self_drawn: bool) -> None:
        self.hand, self.reading, self.self_drawn = hand, reading, self_drawn
        self.seat_wind, self.round_wind = WIND_TILES[seat], WIND_TILES[round_]
        self.kinds = frozenset(hand.tiles)
        self.has_honours = not HONOURS.isdisjoint(self.kinds)
        suited = self.kinds - HONOURS
        self.one_suit = bool(suited) and suited <= SUITS[min(suited) // 9]
        self.kongs = hand.kongs
        self.called = 0
        self.runs: list[Tile] = []  # by lowest tile
        self.triplets: set[Tile] = set()  # kongs too
        self.hidden_triplets = 0  # not called, though a discard may have finished one
        for shape, first, called in reading.groups:
            self.called += called
            if shape == "run":
                self.runs.append(first)
            elif shape == "pair":
                self.pair = first
            else:
                self.triplets.add(first)
                self.hidden_triplets += not called


def nothing_called(c: Layout) -> bool:
    return not c.called


def two_sided_wait(c: Layout) -> bool:
    return c.reading.wait == "two_sided"


def valueless_pair(c: Layout) -> bool:
    return c.pair not in DRAGONS and c.pair != c.seat_wind and c.pair != c.round_wind


def own_wind(c: Layout) -> bool:
    return c.seat_wind in c.triplets


def wind_of_the_round(c: Layout) -> bool:
    return c.round_wind in c.triplets


def no_discard_in_triplet(c: Layout) -> bool:
    """A triplet that a discard completes counts as open."""
    return c.self_drawn or c.reading.wait != "triplet"
