"""A hand given as the names of its items, with no tiles."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.checks import without_zero_counts
from scoring.demands import Demands, allowed, check_together
from scoring.errors import ImpossibleError, InvalidError
from scoring.hongkong.faan import ITEMS, PATTERNS
from scoring.hongkong.payments import Win
from scoring.hongkong.rules import Rules
from scoring.hongkong.situation import FIRST_TURN, ONLY_SELF_DRAWN, check_events
from scoring.hongkong.stacking import BONUS_WINS, SPECIAL_FORMS, FaanCount, bonus_win, rank, stack

ALL_ITEMS = (*ITEMS, *BONUS_WINS, "chicken")
#: Names that can only be a self-draw.
IMPLY_SELF_DRAW = ONLY_SELF_DRAWN | {"self_draw", *BONUS_WINS}
_MOST = {"dragon_pong": 3, "seat_flower": 2, "flower_set": 2}
_DRAGON_PONGS = {"little_dragons": 2, "big_dragons": 3}
_WIND_PONGS = {"seat_wind": 1, "round_wind": 1, "little_winds": 3, "big_winds": 4}

# `sets` is the number of pongs, or a hand with no sets. `ends` is whether it has only 1s, 9s and honours.
_HONOUR_PONG: Demands = {"sets": (1, 2, 3, 4), "honours": (True,)}
_HAS_BONUS: Demands = {"bonus": (True,)}
_UNTOUCHED: Demands = {"called": (False,), "kongs": (0,)}
_FOUR_WINDS: Demands = {"honours": (True,), "suits": (0, 1)}
DEMANDS: dict[str, Demands] = {
    **dict.fromkeys(("dragon_pong", "seat_wind", "round_wind"), _HONOUR_PONG),
    **dict.fromkeys(("seat_flower", "flower_set", "flower_replacement", *BONUS_WINS), _HAS_BONUS),
    **dict.fromkeys(FIRST_TURN, _UNTOUCHED),
    "human_hand": {"called": (False,)},
    "no_bonus": {"bonus": (False,)},
    "concealed_hand": _UNTOUCHED,
    "all_melded": {"called": (True,), "sets": (0, 1, 2, 3, 4), "lone_tile": (False,)},
    "kong_replacement": {"sets": (1, 2, 3, 4), "kongs": (1, 2, 3, 4)},
    "consecutive_kongs": {"sets": (2, 3, 4), "kongs": (2, 3, 4)},
    "robbing_kong": {"sets": (0, 1, 2, 3, "orphans"), "lone_tile": (True,)},
    "little_dragons": {
        "sets": (2, 3, 4),
        "honours": (True,),
        "suits": (0, 1, 2),
        "big_honours": ("two dragons",),
    },
    "big_dragons": {
        "sets": (3, 4),
        "honours": (True,),
        "suits": (0, 1, 2),
        "big_honours": ("three dragons",),
    },
    "little_winds": {**_FOUR_WINDS, "sets": (3, 4), "big_honours": ("three winds",)},
    "big_winds": {**_FOUR_WINDS, "sets": (4,), "big_honours": ("four winds",)},
    "all_chows": {"sets": (0,), "kongs": (0,)},
    "all_pongs": {"sets": (4,)},
    "seven_pairs": {"sets": ("pairs",), **_UNTOUCHED},
    "half_flush": {"suits": (1,), "honours": (True,)},
    "full_flush": {"suits": (1,), "honours": (False,)},
    "mixed_terminals": {"sets": (4,), "honours": (True,)},
    "thirteen_orphans": {"sets": ("orphans",), "suits": (3,), "honours": (True,), **_UNTOUCHED},
    "nine_gates": {"sets": (1, 2), "suits": (1,), "honours": (False,), **_UNTOUCHED},
    "four_kongs": {"sets": (4,), "kongs": (4,)},
    "all_honours": {"sets": (4, "pairs"), "suits": (0,), "honours": (True,)},
    "pure_terminals": {"sets": (4,), "suits": (3,), "honours": (False,)},
    "four_concealed_pongs": {"sets": (4,), "called": (False,)},
}
# What a hand has by the very meaning of a name. It matters where the larger item is switched off.
_IMPLIES = {
    "big_dragons": {"dragon_pong": 3},
    "little_dragons": {"dragon_pong": 2},
    "mixed_terminals": {"all_pongs": 1},
    "consecutive_kongs": {"kong_replacement": 1},
    "nine_gates": {"full_flush": 1},
    "pure_terminals": {"all_pongs": 1},
    **{item: {"all_pongs": 1} for item in ("four_kongs", "big_winds")},
}


class Named(NamedTuple):
    tally: FaanCount
    became: dict[str, tuple[str, ...]]  # an item that was not named, and the names that amount to it
    at_least: tuple[str, ...]  # not named and not counted, though any real hand like this has them


def count_names(named: Mapping[str, int], win: Win, rules: Rules) -> Named:
    """Adds up items, each with how often it was named. Only what is named or implied counts."""
    named = without_zero_counts(named)
    check_names(named, win, rules)
    found = _with_what_they_imply(named, win)
    became = _together(found)
    if not rules.kongs_as_concealed_pongs and allowed("kongs", _demands(found, rules).values()) not in (None, {0}):
        became.pop("four_concealed_pongs", None)
    found |= dict.fromkeys(became, 1)
    check_together(_demands(found, rules))
    count = _stacked(found, rules)
    at_once = _better_bonus_win(found, count, rules)
    count = at_once or count
    off = tuple(item for item in named if rules.worth(item) == "off")
    if any(form in off for form in SPECIAL_FORMS.values()):  # then the tiles are no hand, whatever else they show
        return Named(FaanCount(0, 0, {}, {}, {}, off), {}, ())
    inside = {item: outer for item, outer in count.inside.items() if count.times.get(item, 0) < named.get(item, 0)}
    became = {item: parts for item, parts in became.items() if item in count.items}
    at_least = () if count.faan == rules.cap or at_once else _at_least(found, rules)
    return Named(count._replace(inside=inside, off=off), became, at_least)


def _with_what_they_imply(named: Mapping[str, int], win: Win) -> dict[str, int]:
    found = dict(named)
    if win.self_draw:
        found["self_draw"] = 1
    if "flower_set" in found:  # a full set holds the seat's own tile
        found["seat_flower"] = min(2, found.get("seat_flower", 0) + found["flower_set"])
    for outer, inner in _IMPLIES.items():
        if outer in found:
            for item, times in inner.items():
                found[item] = max(times, found.get(item, 0))
    return found


def _better_bonus_win(found: Mapping[str, int], count: FaanCount, rules: Rules) -> FaanCount | None:
    """The win on bonus tiles alone that is named, where it takes the place of the hand's own count."""
    bonus_tiles = max((tiles for item, tiles in BONUS_WINS.items() if item in found), default=0)
    at_once = bonus_win(bonus_tiles, found, rules)
    if at_once is None or "eight_bonus" in at_once.items or found.keys() <= {*BONUS_WINS, "self_draw"}:
        return at_once
    theirs, own = rank(at_once, rules), rank(count, rules)
    return at_once if (theirs.wins, theirs.faan) > (own.wins, own.faan) else None


def check_names(named: Mapping[str, int], win: Win, rules: Rules) -> None:
    """Refuses names that no one hand can have."""
    for item, times in named.items():
        if item not in ALL_ITEMS:
            raise InvalidError("unknown_item", item=item)
        if times > _MOST.get(item, 1):
            raise ImpossibleError("named_too_often", item=item, most=_MOST.get(item, 1))
        if not rules.flowers and DEMANDS.get(item) == _HAS_BONUS:
            raise ImpossibleError("no_flowers_in_set")
    if "self_draw" in named and not win.self_draw:
        raise ImpossibleError("only_self_drawn", item="self_draw")
    if "all_melded" in named and win.self_draw:
        raise ImpossibleError("only_on_discard", item="all_melded")
    check_events(named, win)
    if "chicken" in named and (patterns := [item for item in named if item in PATTERNS]):
        raise ImpossibleError("items_clash", items=("chicken", patterns[0]), aspect="chicken")
    check_together(_demands(named, rules))
    room = 3 if "robbing_kong" in named else 4  # a robbed tile can only join a chow
    if _honour_pongs(named) > room or (named.get("dragon_pong") == 3 and "little_dragons" in named):
        pongs = tuple(
            item for item in named if item == "robbing_kong" or DEMANDS.get(item, {}).get("honours") == (True,)
        )
        raise ImpossibleError("items_clash", items=pongs, aspect="room")


def _demands(named: Mapping[str, int], rules: Rules) -> dict[str, Demands]:
    demands = {item: DEMANDS[item] for item in named if item in DEMANDS}
    if "concealed_hand" in demands and rules.concealed_kong:
        demands["concealed_hand"] = {"called": (False,)}
    if "four_concealed_pongs" in demands and not rules.kongs_as_concealed_pongs:
        demands["four_concealed_pongs"] = {**DEMANDS["four_concealed_pongs"], "kongs": (0,)}
    if "all_chows" in demands and rules.all_chows_wait:
        demands["all_chows"] = {**DEMANDS["all_chows"], "lone_tile": (True,)}
    return demands


def _honour_pongs(named: Mapping[str, int]) -> int:
    """The fewest that the names need. Seat and prevailing wind may be one pong."""
    dragons = max([named.get("dragon_pong", 0), *(pongs for item, pongs in _DRAGON_PONGS.items() if item in named)])
    return dragons + max((pongs for item, pongs in _WIND_PONGS.items() if item in named), default=0)


def _together(found: Mapping[str, int]) -> dict[str, tuple[str, ...]]:
    """Items that were not named, but that the names amount to."""
    amounts_to = {
        "big_dragons": {"dragon_pong": 3},
        "eight_bonus": {"flower_set": 2},
        "four_concealed_pongs": {"all_pongs": 1, "concealed_hand": 1, "self_draw": 1},
        "all_honours": {"little_winds": 1, "dragon_pong": 1},
    }
    return {
        item: tuple(parts)
        for item, parts in amounts_to.items()
        if item not in found and all(found.get(part, 0) >= times for part, times in parts.items())
    }


def _at_least(found: Mapping[str, int], rules: Rules) -> tuple[str, ...]:
    demands = _demands(found, rules).values()
    pongs = _honour_pongs(found)
    has_honour_pair = "little_winds" in found or "little_dragons" in found
    honour_groups = pongs + 1 if has_honour_pair else pongs
    certain = {
        # With one group left that can be of a suit, there cannot be two suits.
        "half_flush": honour_groups >= 4 and "all_honours" not in found,
        "all_pongs": pongs == 4 and "all_honours" not in found,
        "concealed_hand": allowed("called", demands) == {False}
        and (rules.concealed_kong or allowed("kongs", demands) == {0}),
    }
    # One that is switched off, or inside another item, earns nothing more.
    as_named = _stacked(found, rules).sum
    return tuple(item for item, sure in certain.items() if sure and _stacked({**found, item: 1}, rules).sum > as_named)


def _stacked(found: Mapping[str, int], rules: Rules) -> FaanCount:
    return stack({item: found[item] for item in ITEMS if item in found}, rules)
