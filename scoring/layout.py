"""One reading of a hand, laid out so that each scoring item can be stated in a line or two."""

from scoring import features
from scoring.hand import Hand
from scoring.readings import Reading
from scoring.seats import WIND_TILES, Wind
from scoring.tiles import DRAGONS, HONOURS, ORPHANS, SUITS, WINDS, Tile

_CHARACTERS, _DOTS, _BAMBOO = (suit | HONOURS for suit in SUITS)
_FEATURE_OF_TRIPLET = dict.fromkeys(DRAGONS, features.DRAGON_TRIPLET) | dict.fromkeys(WINDS, features.WIND_TRIPLET)
# By how many runs there are, and by how many triplets.
_FEATURE_OF_RUNS = (features.NO_RUNS, 0, 0, features.THREE_RUNS, features.THREE_RUNS | features.FOUR_RUNS)
_FEATURE_OF_TRIPLETS = (0, 0, 0, features.THREE_TRIPLETS, features.THREE_TRIPLETS | features.FOUR_TRIPLETS)


class Layout:
    def __init__(self, hand: Hand, reading: Reading, seat: Wind, round_: Wind, self_drawn: bool) -> None:
        self.hand = hand
        self.reading = reading
        self.self_drawn = self_drawn
        self.seat_wind = WIND_TILES[seat]
        self.round_wind = WIND_TILES[round_]
        self.kongs = hand.kongs
        self.kinds = kinds = hand.kinds
        self.has_honours = not HONOURS.isdisjoint(kinds)
        self.one_suit = (kinds <= _CHARACTERS or kinds <= _DOTS or kinds <= _BAMBOO) and not kinds <= HONOURS

        self.runs: list[Tile] = []  # each by its lowest tile
        self.triplets: set[Tile] = set()  # kongs too
        self.hidden_triplets = 0  # not called, though a discard may have finished one
        self.called = 0
        for group in reading.groups:
            if group.called:
                self.called += 1
            if group.shape == "run":
                self.runs.append(group.first)
            elif group.shape == "pair":
                self.pair = group.first
            else:
                self.triplets.add(group.first)
                if not group.called:
                    self.hidden_triplets += 1
        self.features = self._features()

    def _features(self) -> int:
        found = _FEATURE_OF_RUNS[len(self.runs)] | _FEATURE_OF_TRIPLETS[len(self.triplets)]
        found |= features.HONOUR if self.has_honours else features.NO_HONOUR
        found |= features.ORPHAN_PAIR if self.pair in ORPHANS else features.SIMPLE_PAIR
        for tile in self.triplets:
            found |= _FEATURE_OF_TRIPLET.get(tile, 0)
        if len(set(self.runs)) < len(self.runs):
            found |= features.TWIN_RUNS
        if self.kongs:
            found |= features.KONG
        if not self.called:
            found |= features.CONCEALED
        if self.self_drawn:
            found |= features.SELF_DRAWN
        if self.one_suit:
            found |= features.ONE_SUIT
        if len(self.kinds) >= 9:
            found |= features.NINE_KINDS
        if self.reading.form != "sets":
            found |= features.NO_SETS
        return found


def nothing_called(candidate: Layout) -> bool:
    return not candidate.called


def two_sided_wait(candidate: Layout) -> bool:
    return candidate.reading.wait == "two_sided"


def valueless_pair(candidate: Layout) -> bool:
    return (
        candidate.pair not in DRAGONS
        and candidate.pair != candidate.seat_wind
        and candidate.pair != candidate.round_wind
    )


def own_wind(candidate: Layout) -> bool:
    return candidate.seat_wind in candidate.triplets


def wind_of_the_round(candidate: Layout) -> bool:
    return candidate.round_wind in candidate.triplets


def no_discard_in_triplet(candidate: Layout) -> bool:
    """A triplet that a discard completes counts as open."""
    return candidate.self_drawn or candidate.reading.wait != "triplet"
