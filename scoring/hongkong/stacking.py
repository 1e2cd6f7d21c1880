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
#: Wins on bonus tiles alone, by how many they need. They are paid as a self-draw, with nothing added.
BONUS_WINS = {"eight_bonus": 8, "seven_flowers": 7}


class Count(NamedTuple):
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
        return not BONUS_WINS.keys().isdisjoint(self.items)


def stack(found: Mapping[str, int], rules: Rules) -> Count:
    """Adds up items, each given with how many times the hand has it."""
    worth: dict[str, int] = {}
    off = []
    for item in found:
        value = rules.worth(item)
        if value == "limit":
            return _alone(item, rules.cap, found, rules)._replace(limit_hand=True)
        if value == "off":
            off.append(item)
        else:
            worth[item] = value
    times = {item: found[item] for item in worth}
    inside: dict[str, str] = {}
    for outer in [item for item in INCLUDES if item in times]:
        for inner, each in INCLUDES[outer].items():
            if inner in times:
                inside[inner] = outer
                times[inner] -= each * found[outer]
                if times[inner] <= 0:
                    del times[inner]
    if PATTERNS.isdisjoint(times) and isinstance(rules.chicken, int):
        worth["chicken"], times = rules.chicken, {"chicken": 1, **times}
    items = {item: worth[item] * count for item, count in times.items()}
    total = sum(items.values())
    return Count(min(total, rules.cap), total, items, times, inside, tuple(off))


def bonus_win(tiles: int, found: Mapping[str, int], rules: Rules) -> Count | None:
    """The win, if any, that so many bonus tiles are by themselves."""
    for item, needed in BONUS_WINS.items():
        if tiles >= needed and isinstance(faan := rules.worth(item), int):
            return _alone(item, faan, found, rules)
    return None


def _alone(item: str, faan: int, found: Mapping[str, int], rules: Rules) -> Count:
    inside = {other: item for other in found if other != item}
    return Count(min(faan, rules.cap), faan, {item: faan}, {item: 1}, inside, ())
