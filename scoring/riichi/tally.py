"""Adds up yaku, whether they were found in tiles or named."""

from collections.abc import Collection, Mapping

from scoring.riichi.dora import DORA
from scoring.riichi.rules import Rules
from scoring.riichi.table import MANGAN_BASE, MANGAN_HAN, YAKUMAN_HAN, Value, value_of, yakuman_value
from scoring.riichi.yaku import YAKU, han_table

_REPLACED_BY = {yaku.replaces: yaku.id for yaku in YAKU.values() if yaku.replaces}


def tally(
    found: Collection[str], counted: Mapping[str, int], fu: int, rules: Rules, *, concealed: bool
) -> tuple[dict[str, int], Value]:
    """The items that count, with their han, and what they come to. `counted` are dora and the like."""
    worth = han_table(concealed, rules.kuitan, rules.double_yakuman, rules.renhou)
    items = {}
    han = 0
    for name in found:
        if name not in _REPLACED_BY or _REPLACED_BY[name] not in found:
            items[name] = worth[name]
            han += worth[name]
    if han >= YAKUMAN_HAN and (yakuman := {name: n for name, n in items.items() if n >= YAKUMAN_HAN}):
        han = sum(yakuman.values()) if rules.stack_yakuman else max(yakuman.values())
        return yakuman, yakuman_value(han // YAKUMAN_HAN, rules)
    if counted:
        items |= counted
        han += sum(counted.values())
    if "renhou" not in items:
        return items, value_of(han, fu, rules)
    without = value_of(han - items.pop("renhou"), fu, rules)
    if without.base > MANGAN_BASE and not items.keys() <= set(DORA):
        return items, without
    return {"renhou": MANGAN_HAN}, value_of(MANGAN_HAN, fu, rules)


def liable_base(items: Mapping[str, int], value: Value, rules: Rules) -> int:
    """The part of a hand's base points that a player can be liable for."""
    liable = ("daisangen", "daisuushii", "suukantsu") if rules.pao_suukantsu else ("daisangen", "daisuushii")
    han = max(items.get(name, 0) for name in liable)
    return min(value.base, yakuman_value(han // YAKUMAN_HAN, rules).base) if han else 0
