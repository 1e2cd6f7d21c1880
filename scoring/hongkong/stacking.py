"""What adds to what: the one statement of it, for tiles and for names."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.hongkong.faan import PATTERNS
from scoring.hongkong.rules import Rules

#: The items that each of these takes the place of, and how many of each.
INCLUDES: dict[str, dict[str, int]] = {
    "all_honours": {"all_pongs": 1, "mixed_terminals": 1},
    "four_concealed_pongs": {"all_pongs": 1, "concealed_hand": 1},
    "big_dragons": {"dragon_pong": 3},
    "little_winds": {"seat_wind": 1, "round_wind": 1},
    "little_dragons": {"dragon_pong": 2},
    "mixed_terminals": {"all_pongs": 1},
    "flower_set": {"seat_flower": 1},
}
_INCLUDING = frozenset({*INCLUDES, "seven_pairs"})
#: Limit hands that still stand by themselves when a house gives them a number.
STAND_ALONE = frozenset(
    {"thirteen_orphans", "nine_gates", "four_kongs", "big_winds", "pure_terminals"}
    | {"heavenly", "earthly", "consecutive_kongs"}
)
#: Hands that are not four sets and a pair: where one is not played, its tiles do not win.
SPECIAL_FORMS = {"pairs": "seven_pairs", "orphans": "thirteen_orphans"}
_FOR_BONUS_TILES = ("seat_flower", "flower_set", "no_bonus")
#: Wins on bonus tiles alone, by how many they need. They are paid as a self-draw.
BONUS_WINS = {"eight_bonus": 8, "seven_flowers": 7}
_AT_ONCE = frozenset(BONUS_WINS)
_MAY_ADD_TO_SEVEN = ("kong_replacement", "flower_replacement", "last_tile")


class FaanCount(NamedTuple):
    faan: int  # after the cap
    sum: int
    items: dict[str, int]  # faan by id
    times: dict[str, int]  # how often each of those counts
    inside: dict[str, str]  # what was there but is not counted, and the item that it is inside
    off: tuple[str, ...]  # what was there but is not played
    limit_hand: bool = False

    @property
    def at_once(self) -> bool:
        """Whether it is a win on bonus tiles alone."""
        return not _AT_ONCE.isdisjoint(self.items)

    @property
    def stands_alone(self) -> bool:
        """Whether it is one item to which the hand's patterns do not add."""
        return self.limit_hand or self.at_once or not STAND_ALONE.isdisjoint(self.items)

    @property
    def shape_not_played(self) -> bool:
        return any(item in self.off for item in SPECIAL_FORMS.values())


def includes(item: str, rules: Rules) -> Mapping[str, int]:
    """The items that this one takes the place of under these rules, and how many of each."""
    if item == "seven_pairs" and not rules.seven_pairs_concealed:
        return {"concealed_hand": 1}
    if item == "little_winds" and not rules.little_winds_flush:
        return {**INCLUDES[item], "half_flush": 1}
    return INCLUDES.get(item, {})


def toward_minimum(count: FaanCount, rules: Rules) -> int:
    """The faan that decide whether the hand may win."""
    if rules.bonus_to_min or count.limit_hand:
        return count.faan
    return min(count.faan, count.sum - sum(count.items.get(item, 0) for item in _FOR_BONUS_TILES))


class Rank(NamedTuple):
    """Orders counts so that the better is the greater. One that wins beats any that does not."""

    wins: bool
    faan: int
    limit_hand: bool
    before_the_cap: int


def rank(count: FaanCount, rules: Rules) -> Rank:
    return Rank(toward_minimum(count, rules) >= rules.min, count.faan, count.limit_hand, count.sum)


def stack(found: Mapping[str, int], rules: Rules) -> FaanCount:
    """Adds up items, each given with how many times the hand has it."""
    items: dict[str, int] = {}
    times: dict[str, int] = {}
    off: tuple[str, ...] = ()
    alone: dict[str, FaanCount] = {}
    for item, count in found.items():
        worth = rules.worth(item)
        if worth == "off":
            off += (item,)
        elif worth == "limit":
            return _alone(item, found, rules)
        elif item in STAND_ALONE:
            alone[item] = _alone(item, found, rules)
        else:
            items[item], times[item] = worth * count, int(count)
    inside = {} if _INCLUDING.isdisjoint(times) else _take_out_included(items, times, rules)
    if PATTERNS.isdisjoint(times) and rules.chicken != "off" and not alone:
        if rules.chicken == "limit":
            return _alone("chicken", found, rules)
        items, times = {"chicken": rules.chicken, **items}, {"chicken": 1, **times}
    total = sum(items.values())
    added_up = FaanCount(min(total, rules.cap), total, items, times, inside, off)
    if not alone:
        return added_up
    choices = list(alone.values())
    if "thirteen_orphans" not in alone:  # without that, its tiles are no hand
        choices.append(added_up)
    return max(choices, key=lambda count: rank(count, rules))


def _take_out_included(items: dict[str, int], times: dict[str, int], rules: Rules) -> dict[str, str]:
    """Takes from both what other items include, and says what went inside which."""
    inside = {}
    outers = {item: times[item] for item in (*INCLUDES, "seven_pairs") if item in times}
    for outer, outer_times in outers.items():
        for inner, each in includes(outer, rules).items():
            if inner not in times:
                continue
            inside[inner] = outer
            left = times[inner] - each * outer_times
            if left > 0:
                items[inner] = items[inner] // times[inner] * left
                times[inner] = left
            else:
                del items[inner], times[inner]
    return inside


def bonus_win(tiles: int, found: Mapping[str, int], rules: Rules) -> FaanCount | None:
    """The win, if any, that so many bonus tiles are by themselves."""
    for item, needed in BONUS_WINS.items():
        if tiles >= needed and rules.worth(item) != "off":
            count = _alone(item, found, rules)
            adds = item == "seven_flowers" and rules.seven_flowers_adds and not count.limit_hand
            return _with_its_moment(count, rules) if adds else count
    return None


def _with_its_moment(count: FaanCount, rules: Rules) -> FaanCount:
    """A win on seven bonus tiles, with the faan for where the seventh came from."""
    worths = {item: rules.worth(item) for item in _MAY_ADD_TO_SEVEN if item in count.inside}
    items = count.items | {item: worth for item, worth in worths.items() if isinstance(worth, int)}
    inside = {item: outer for item, outer in count.inside.items() if item not in items}
    total = sum(items.values())
    return FaanCount(min(total, rules.cap), total, items, dict.fromkeys(items, 1), inside, ())


def _alone(item: str, found: Mapping[str, int], rules: Rules) -> FaanCount:
    worth = rules.worth(item)
    faan = worth if isinstance(worth, int) else rules.cap
    inside = {other: item for other in found if other != item}
    return FaanCount(min(faan, rules.cap), faan, {item: faan}, {item: 1}, inside, (), worth == "limit")
