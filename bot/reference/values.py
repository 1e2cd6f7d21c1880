"""What an item is worth under given rules, the lists that entries are browsed in, and a switch's value in words."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, get_args

from bot.core.variants import Game
from bot.reference.entry import Entry, entries, entries_of
from scoring.hongkong.stacking import includes
from scoring.riichi.table import YAKUMAN_HAN
from scoring.riichi.yaku import YAKU

Each = Literal["tile", "set"]
_HONG_KONG_EACH: dict[str, Each] = {"dragon_pong": "set", "seat_flower": "tile", "flower_set": "set"}
ItemUnit = Literal["han", "faan", "yakuman", "limit hands", "kinds of dora", "not played"]
Unit = ItemUnit | Literal["switches", "gameplay", "kinds of foul", "online play", "disputes", "ideas"]
#: The entries on play are too many for one list, so some parts of them have their own.
_LISTS_OF_PARTS: dict[str, Unit] = {"fouls": "kinds of foul", "online": "online play", "disputes": "disputes"}
_ORDER: tuple[Unit, ...] = get_args(ItemUnit)


class Worth(NamedTuple):
    unit: Unit
    amount: int = 0
    if_open: int | None = None  # where an open hand gets less
    each: Each | None = None  # what it is counted for, where it can count several times


class ListName(NamedTuple):
    unit: Unit
    amount: int | None = None

    def __str__(self) -> str:
        """As it is typed."""
        return self.unit if self.amount is None else f"{self.amount} {self.unit}"


def worth(entry: Entry, rules: Any) -> Worth:
    if entry.game == "hk":
        faan = rules.worth(entry.id)
        if faan == "off":
            return Worth("not played")
        if faan == "limit":
            return Worth("limit hands", rules.cap)
        return Worth("faan", faan, each=_HONG_KONG_EACH.get(entry.id))
    if entry.id == "yakuhai":
        return Worth("han", 1, each="set")
    if entry.id not in YAKU:
        played = {"aka_dora": rules.red_fives, "ura_dora": rules.ura}.get(entry.id, True)
        return Worth("kinds of dora", 1, each="tile") if played else Worth("not played")
    han, open_han = YAKU[entry.id].worth(rules), YAKU[entry.id].worth(rules, concealed=False)
    han = han or open_han  # one local yaku needs an open hand
    if_open = None if open_han == han else open_han
    if han >= YAKUMAN_HAN:
        return Worth("yakuman", han // YAKUMAN_HAN, if_open)
    return Worth("han", han, if_open) if han else Worth("not played")


def item_lists(game: Game, rules: Any) -> dict[ListName, list[Entry]]:
    """Every item by its value, lowest first."""
    found: dict[ListName, list[Entry]] = {}
    for entry in entries_of(game, "items").values():
        unit, amount, *_ = worth(entry, rules)
        found.setdefault(ListName(unit, amount if unit in ("han", "faan") else None), []).append(entry)
    return {name: found[name] for name in sorted(found, key=lambda name: (_ORDER.index(name.unit), name.amount))}


def lists(game: Game, rules: Any) -> dict[ListName, list[Entry]]:
    found = item_lists(game, rules)
    found[ListName("switches")] = list(entries_of(game, "rules").values())
    for entry in entries_of(game, "play").values():
        found.setdefault(ListName(_LISTS_OF_PARTS.get(entry.part, "gameplay")), []).append(entry)
    found[ListName("ideas")] = list(entries_of(game, "ideas").values())
    return found


@cache
def entry_on(game: Game, switch: str) -> Entry:
    """The entry that puts a switch's values into words, or the item that the switch gives a value."""
    for entry in entries(game).values():
        if switch in entry.english_prose.says:
            return entry
    return entries(game)[switch]


def rule_in_words(game: Game, switch: str, value: str) -> str | None:
    """What a switch's value means, in the current language. None where the switch is just an item's worth."""
    if not (says := entry_on(game, switch).prose.says.get(switch)):
        return None
    return says[value] if value in says else says["other"].format(value=value.replace(",", "/"))


def replaced_by(entry: Entry, rules: Any) -> Sequence[str]:
    """The items that this one takes the place of."""
    if entry.game == "hk":
        return tuple(includes(entry.id, rules))
    replaces = YAKU[entry.id].replaces if entry.id in YAKU else None
    return (replaces,) if replaces else ()
