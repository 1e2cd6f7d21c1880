"""A hand given without its tiles: as han and fu, as a limit's name, or as yaku by name."""

from dataclasses import dataclass
from typing import NamedTuple

from scoring.checks import check_whole, without_zero_counts
from scoring.errors import AmbiguousError, ImpossibleError, InvalidError
from scoring.riichi.dora import DORA
from scoring.riichi.names import Named, check_names, count_names, fu_fixed_by, least_fu
from scoring.riichi.payments import Win
from scoring.riichi.rules import Rules
from scoring.riichi.table import (
    FU_ROWS,
    LIMITS,
    MANGAN_HAN,
    YAKUMAN_BASE,
    Limit,
    Value,
    lookup,
    rounded_fu,
    value_of,
    yakuman_value,
)
from scoring.riichi.tally import liable_base

#: The fu that only one yaku has.
ONLY_AT = {20: "pinfu", 25: "chiitoitsu"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Stated:
    """What a player says a hand is. Beside a count or a limit, yaku are some of what it already holds."""

    han: int | None = None
    fu: int | None = None
    limit: Limit | None = None
    yakuman: int | None = None
    yaku: tuple[tuple[str, int], ...] = ()  # each with how often it was named
    concealed: bool | None = None

    def __post_init__(self) -> None:
        for number in (self.han, self.fu, self.yakuman):
            check_whole(0 if number is None else number)
        if self.han is not None and self.han < 0:
            raise InvalidError("no_han")
        if self.limit not in (None, *LIMITS):
            raise InvalidError("bad_value", option="limit", place=str(self.limit), usual=tuple(LIMITS))

    @property
    def has_total(self) -> bool:
        return bool(self.han or self.limit or self.yakuman)


class Counted(NamedTuple):
    value: Value
    named: Named | None = None  # where the yaku were added up
    fu_known: bool = True  # if not, the value has no base

    def liable_base(self, rules: Rules) -> int:
        """The base points that a player can be liable for."""
        if self.named:
            return liable_base(self.named.items, self.value, rules)
        return YAKUMAN_BASE if rules.pao and self.value.base >= YAKUMAN_BASE else 0


def count_stated(stated: Stated, win: Win, rules: Rules, *, how_is_said: bool = True) -> Counted:
    names, fu = without_zero_counts(dict(stated.yaku)), _fu(stated, win)
    if stated.has_total:
        counted = _total(stated, fu, win, rules)
        _check_names_fit(stated, counted.value, win, rules)
        return counted
    if not names:
        raise InvalidError("han_needed")
    named = count_names(names, win, rules, concealed=stated.concealed)
    if "suuankou_tanki" in named.added and "suuankou" in names and not how_is_said and rules.double_yakuman:
        raise AmbiguousError("suuankou_won_how")
    if named.value.yakuman:
        return Counted(named.value, named)
    if fu is None and (at_least := value_of(named.value.han, least_fu(named, win), rules)).limit:
        return Counted(at_least._replace(fu=0), named)
    return _cell(named.value.han, fu, win, rules)._replace(named=named)


def _fu(stated: Stated, win: Win) -> int | None:
    fixed = fu_fixed_by(without_zero_counts(dict(stated.yaku)), win)
    if fixed and stated.fu and rounded_fu(stated.fu) != fixed:
        raise ImpossibleError("fu_fixed", item=ONLY_AT.get(fixed, "pinfu"), fixed=fixed, fu=stated.fu)
    whole_hand_named = stated.yaku and not stated.has_total
    if stated.fu in ONLY_AT and not fixed and (whole_hand_named or stated.concealed is False):
        raise ImpossibleError("fu_needs_item", item=ONLY_AT[stated.fu], fu=stated.fu)
    return fixed or stated.fu


def _cell(han: int, fu: int | None, win: Win, rules: Rules) -> Counted:
    if fu is None and han < MANGAN_HAN:
        return Counted(Value(0, 0, han, 0, None), fu_known=False)
    return Counted(lookup(han, fu, rules, tsumo=win.tsumo))


def _total(stated: Stated, fu: int | None, win: Win, rules: Rules) -> Counted:
    """From a count or a limit's name. Where both are given they must agree."""
    limits = [limit for limit in (stated.limit, stated.yakuman and "yakuman") if limit]
    if stated.han is None:
        value = yakuman_value(stated.yakuman, rules) if stated.yakuman else value_of(LIMITS[limits[0]][0], 0, rules)
        limits = limits[:-1]
    elif limits and fu is None:  # `4 han mangan` says all that is needed
        value = value_of(stated.han, FU_ROWS[-1], rules)._replace(fu=0)
    elif limits:
        value = lookup(stated.han, fu, rules, tsumo=win.tsumo)
    else:
        return _cell(stated.han, fu, win, rules)
    for limit in limits:
        if not value.limit:
            raise ImpossibleError("below_any_limit", limit=limit)
        if limit != value.limit:
            raise ImpossibleError("not_that_limit", actual=value, limit=limit)
    return Counted(yakuman_value(stated.yakuman, rules) if stated.yakuman else value)


def _check_names_fit(stated: Stated, total: Value, win: Win, rules: Rules) -> None:
    names = without_zero_counts(dict(stated.yaku))
    if names.keys() <= set(DORA):
        if names and stated.han:
            raise AmbiguousError("dora_beside_han", han=stated.han)
        return
    check_names(names, win)
    try:
        least = count_names(names, win, rules, concealed=stated.concealed).value
    except AmbiguousError as unclear:
        if unclear.code != "open_or_concealed":
            return
        least = count_names(names, win, rules, concealed=False).value
    if least.han > total.han and (stated.han or least.base > total.base):
        raise ImpossibleError("names_pass_total", least=least.han, given=total.han)
