"""Every Hong Kong item: its shape, and the provisos that turn that shape into faan.

What an item is worth is in the rules, and what it includes is in `stacking`.
"""

from collections.abc import Callable

from scoring import layout
from scoring.criteria import Criterion
from scoring.features import (
    BONUS,
    CONCEALED,
    DRAGON_TRIPLET,
    FIRST_TURN,
    FOUR_RUNS,
    FOUR_TRIPLETS,
    HONOUR,
    KONG,
    NINE_KINDS,
    NO_HONOUR,
    NO_RUNS,
    NO_SETS,
    ONE_SUIT,
    ORPHAN_PAIR,
    SELF_DRAWN,
    SPECIAL_TILE,
    THREE_TRIPLETS,
    WIND_TRIPLET,
)
from scoring.hand import Hand
from scoring.hongkong.bonus import FLOWERS, SEASONS
from scoring.hongkong.rules import Rules
from scoring.hongkong.situation import OFF_A_KONG, Situation
from scoring.layout import (
    Layout,
    no_discard_in_triplet,
    nothing_called,
    own_wind,
    wind_of_the_round,
)
from scoring.readings import Reading, nine_gates_spare
from scoring.tiles import DRAGONS, EAST, HONOURS, ORPHANS, SUITS, TERMINALS, WINDS


class Candidate(Layout):
    def __init__(self, hand: Hand, reading: Reading, situation: Situation, rules: Rules) -> None:
        Layout.__init__(self, hand, reading, situation.seat_wind, situation.round, situation.self_draw)
        self.events, self.bonus, self.rules = situation.events, situation.bonus, rules
        for event in self.events:
            self.features |= ITEMS[event].features
        if self.bonus:
            self.features |= BONUS


Shape = Callable[[Candidate], int]
ITEMS: dict[str, Criterion[Candidate]] = {}


def item(*provisos: Callable[[Candidate], bool], features: int = 0) -> Callable[[Shape], Shape]:
    """Adds the function below it to ITEMS, under its own name. It tests the shape, and `provisos` test the rest."""

    def register(shape: Shape) -> Shape:
        ITEMS[shape.__name__] = Criterion(shape.__name__, shape, provisos, features)
        return shape

    return register


def two_sided_wait(candidate: Candidate) -> bool:
    return layout.two_sided_wait(candidate) or not candidate.rules.all_chows_wait


def valueless_pair(candidate: Candidate) -> bool:
    return layout.valueless_pair(candidate) or not candidate.rules.all_chows_wait


def no_kong(candidate: Candidate) -> bool:
    return not candidate.kongs or candidate.rules.concealed_kong


def pongs_without_a_kong(candidate: Candidate) -> bool:
    return not candidate.kongs or candidate.rules.kongs_as_concealed_pongs


def nine_sided_wait(candidate: Candidate) -> bool:
    return (
        candidate.self_drawn
        or not candidate.rules.nine_gates_wait
        or nine_gates_spare(candidate.hand) == candidate.hand.tiles[0]
    )


def on_a_discard(candidate: Candidate) -> bool:
    return not candidate.self_drawn


def made_of_pongs(candidate: Candidate) -> bool:
    return len(candidate.triplets) == 4


@item(features=FIRST_TURN)
def heavenly(candidate: Candidate) -> bool:
    return "heavenly" in candidate.events


@item(features=FIRST_TURN)
def earthly(candidate: Candidate) -> bool:
    return "earthly" in candidate.events


@item(features=NO_SETS)
def thirteen_orphans(candidate: Candidate) -> bool:
    return candidate.reading.form == "orphans"


@item(nothing_called, nine_sided_wait, features=ONE_SUIT | NINE_KINDS)
def nine_gates(candidate: Candidate) -> bool:
    return candidate.kinds in SUITS and nine_gates_spare(candidate.hand) is not None


@item(features=FOUR_TRIPLETS | KONG)
def four_kongs(candidate: Candidate) -> bool:
    return candidate.kongs == 4


@item(features=FOUR_TRIPLETS | WIND_TRIPLET)
def big_winds(candidate: Candidate) -> bool:
    return candidate.triplets == WINDS


@item(features=ORPHAN_PAIR | NO_RUNS)
def all_honours(candidate: Candidate) -> bool:
    return candidate.kinds <= HONOURS


@item(features=FOUR_TRIPLETS | NO_HONOUR | ORPHAN_PAIR)
def pure_terminals(candidate: Candidate) -> bool:
    return candidate.kinds <= TERMINALS


@item(no_discard_in_triplet, pongs_without_a_kong, features=FOUR_TRIPLETS | CONCEALED)
def four_concealed_pongs(candidate: Candidate) -> bool:
    return candidate.hidden_triplets == 4


@item(features=SPECIAL_TILE)
def consecutive_kongs(candidate: Candidate) -> bool:
    return "consecutive_kongs" in candidate.events


@item(features=DRAGON_TRIPLET | THREE_TRIPLETS)
def big_dragons(candidate: Candidate) -> bool:
    return candidate.triplets >= DRAGONS


@item(features=ONE_SUIT | NO_HONOUR)
def full_flush(candidate: Candidate) -> bool:
    return candidate.one_suit and not candidate.has_honours


@item(features=WIND_TRIPLET | THREE_TRIPLETS)
def little_winds(candidate: Candidate) -> bool:
    return candidate.pair in WINDS and len(candidate.triplets & WINDS) == 3


@item(features=DRAGON_TRIPLET | ORPHAN_PAIR)
def little_dragons(candidate: Candidate) -> bool:
    return candidate.pair in DRAGONS and len(candidate.triplets & DRAGONS) == 2


@item(made_of_pongs, features=ORPHAN_PAIR | NO_RUNS)
def mixed_terminals(candidate: Candidate) -> bool:
    return candidate.kinds <= ORPHANS and candidate.reading.form != "orphans"


@item(features=FOUR_TRIPLETS)
def all_pongs(candidate: Candidate) -> bool:
    return len(candidate.triplets) == 4


@item(features=ONE_SUIT | HONOUR)
def half_flush(candidate: Candidate) -> bool:
    return candidate.one_suit and candidate.has_honours


@item(features=NO_SETS)
def seven_pairs(candidate: Candidate) -> bool:
    return candidate.reading.form == "pairs"


@item(two_sided_wait, valueless_pair, features=FOUR_RUNS)
def all_chows(candidate: Candidate) -> bool:
    return len(candidate.runs) == 4


@item(features=DRAGON_TRIPLET)
def dragon_pong(candidate: Candidate) -> int:
    return len(candidate.triplets & DRAGONS)


@item(own_wind, features=WIND_TRIPLET)
def seat_wind(candidate: Candidate) -> bool:
    return not WINDS.isdisjoint(candidate.triplets)


@item(wind_of_the_round, features=WIND_TRIPLET)
def round_wind(candidate: Candidate) -> bool:
    return not WINDS.isdisjoint(candidate.triplets)


#: What the tiles themselves earn. A hand with none of these is a chicken hand.
PATTERNS = frozenset(ITEMS)


@item(features=SELF_DRAWN)
def self_draw(candidate: Candidate) -> bool:
    return candidate.self_drawn


@item(no_kong, features=CONCEALED)
def concealed_hand(candidate: Candidate) -> bool:
    return not candidate.called


@item(on_a_discard)
def all_melded(candidate: Candidate) -> bool:
    return candidate.called == 4


@item(features=FIRST_TURN)
def human_hand(candidate: Candidate) -> bool:
    return "human_hand" in candidate.events


@item(features=SPECIAL_TILE)
def kong_replacement(candidate: Candidate) -> bool:
    return not OFF_A_KONG.isdisjoint(candidate.events)


@item(features=SPECIAL_TILE)
def flower_replacement(candidate: Candidate) -> bool:
    return "flower_replacement" in candidate.events


@item(features=SPECIAL_TILE)
def robbing_kong(candidate: Candidate) -> bool:
    return "robbing_kong" in candidate.events


@item(features=SPECIAL_TILE)
def last_tile(candidate: Candidate) -> bool:
    return "last_tile" in candidate.events


@item(features=SPECIAL_TILE)
def last_discard(candidate: Candidate) -> bool:
    return "last_discard" in candidate.events


@item(features=BONUS)
def flower_set(candidate: Candidate) -> int:
    return sum(candidate.bonus >= full_set for full_set in (FLOWERS, SEASONS))


@item(features=BONUS)
def seat_flower(candidate: Candidate) -> int:
    number = candidate.seat_wind - EAST + 1
    return len(candidate.bonus & {number, number + 4})


@item()
def no_bonus(candidate: Candidate) -> bool:
    return not candidate.bonus
