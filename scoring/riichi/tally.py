"""Adds up yaku, whether they were found in tiles or named."""

from collections.abc import Collection, Mapping

from scoring.riichi.rules import Rules
from scoring.riichi.table import MANGAN_BASE, MANGAN_HAN, YAKUMAN_HAN, Value, value_of, yakuman_value
from scoring.riichi.yaku import YAKU


def tally(
    found: Collection[str], counted: Mapping[str, int], fu: int, rules: Rules, *, concealed: bool
) -> tuple[dict[str, int], Value]:
    """The items that count, with their han, and what they come to. `counted` are dora and the like."""
    items = {name: YAKU[name].worth(rules, concealed=concealed) for name in found}
    for name in found:
        if replaced := YAKU[name].replaces:
            items.pop(replaced, None)
    if items and max(items.values()) >= YAKUMAN_HAN:
        items = {name: han for name, han in items.items() if han >= YAKUMAN_HAN}
        han = sum(items.values()) if rules.stack_yakuman else max(items.values())
        return items, yakuman_value(han // YAKUMAN_HAN, rules)
    renhou = items.pop("renhou", 0)
    has_yaku = bool(items)
    items.update(counted)
    value = value_of(sum(items.values()), fu, rules)
    if renhou and not (has_yaku and value.base > MANGAN_BASE):
        return {"renhou": renhou}, value_of(MANGAN_HAN, fu, rules)
    return items, value


def liable_base(items: Mapping[str, int], value: Value, rules: Rules) -> int:
    """The part of a hand's base points that a player can be liable for."""
    liable = ("daisangen", "daisuushii", "suukantsu") if rules.pao_suukantsu else ("daisangen", "daisuushii")
    han = max(items.get(name, 0) for name in liable)
    return min(value.base, yakuman_value(han // YAKUMAN_HAN, rules).base) if han else 0
