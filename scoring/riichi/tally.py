"""Adds up yaku, whether they were found in tiles or named."""

from collections.abc import Collection, Mapping

from scoring.riichi.dora import DORA
from scoring.riichi.rules import Rules
from scoring.riichi.table import MANGAN_BASE, MANGAN_HAN, MOST_YAKUMAN, YAKUMAN_HAN, Value, value_of, yakuman_value
from scoring.riichi.yaku import YAKU, han_table

_REPLACES = {yaku.id: yaku.replaces for yaku in YAKU.values() if yaku.replaces}


def tally(
    found: Collection[str], counted: Mapping[str, int], fu: int, rules: Rules, *, concealed: bool
) -> tuple[dict[str, int], Value]:
    """The items that count, with their han, and what they come to. `counted` are dora and the like."""
    worth = han_table(rules, concealed=concealed)
    items = {name: worth[name] for name in found}
    for name in found:
        if name in _REPLACES:
            items.pop(_REPLACES[name], None)
    if "open_riichi" in items and "double_riichi" in items and items["open_riichi"] < YAKUMAN_HAN:
        items["open_riichi"] -= worth["riichi"]  # each of the two has the riichi in it
        items = {name: han for name, han in items.items() if han}
    han = sum(items.values())
    if han >= YAKUMAN_HAN and (yakuman := {name: n for name, n in items.items() if n >= YAKUMAN_HAN}):
        han = sum(yakuman.values()) if rules.stack_yakuman else max(yakuman.values())
        return yakuman, yakuman_value(min(han // YAKUMAN_HAN, MOST_YAKUMAN), rules)
    if counted:
        items |= counted
        han += sum(counted.values())
    if "renhou" not in items:
        return items, value_of(han, fu, rules)
    without = value_of(han - items.pop("renhou"), fu, rules)
    if without.base > MANGAN_BASE and not items.keys() <= set(DORA):
        return items, without
    return {"renhou": MANGAN_HAN}, value_of(MANGAN_HAN, fu, rules)


def liable_yaku(rules: Rules) -> tuple[str, ...]:
    if not rules.pao:
        return ()
    return ("daisangen", "daisuushii", "suukantsu") if rules.pao_suukantsu else ("daisangen", "daisuushii")


def liable_base(items: Mapping[str, int], value: Value, rules: Rules) -> int:
    """The part of a hand's base points that a player can be liable for."""
    han = max((items.get(name, 0) for name in liable_yaku(rules)), default=0)
    return min(value.base, yakuman_value(han // YAKUMAN_HAN, rules).base) if han else 0
