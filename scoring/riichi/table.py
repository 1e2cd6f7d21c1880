"""From han and fu to base points: the scoring table, computed."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from scoring.checks import check_flag, check_whole
from scoring.errors import ErrorCode, ImpossibleError, InvalidError
from scoring.riichi.rules import Rules

Limit = Literal["mangan", "haneman", "baiman", "sanbaiman", "yakuman"]

#: Each limit with the fewest han that always reach it, and its base points.
LIMITS: dict[Limit, tuple[int, int]] = {
    "mangan": (5, 2000),
    "haneman": (6, 3000),
    "baiman": (8, 4000),
    "sanbaiman": (11, 6000),
    "yakuman": (13, 8000),
}
MANGAN_HAN, MANGAN_BASE = LIMITS["mangan"]
YAKUMAN_HAN, YAKUMAN_BASE = LIMITS["yakuman"]
FU_ROWS = (20, 25, *range(30, 111, 10))
HAN_COLUMNS = range(1, MANGAN_HAN)
MOST_FU = 170
MOST_YAKUMAN = 6  # four concealed kongs of winds, all honours, with every double counted
MOST_BASE = MOST_YAKUMAN * YAKUMAN_BASE
KIRIAGE_CELLS = ((4, 30), (3, 60))


class Value(NamedTuple):
    """A cell of the table. Ordered so that the better hand is the greater: by pay, a true yakuman, han, then fu."""

    base: int
    yakuman: int  # true ones; 13 han of ordinary yaku is the yakuman limit, but not one of these
    han: int
    fu: int  # 0 where it was neither given nor needed
    limit: Limit | None


_YAKUMAN_VALUES = {n: Value(YAKUMAN_BASE * n, n, YAKUMAN_HAN * n, 0, "yakuman") for n in range(1, MOST_YAKUMAN + 1)}


def formula(han: int, fu: int) -> int:
    """Base points before any limit."""
    return int(fu * 2 ** (2 + han))


def value_of(han: int, fu: int, rules: Rules) -> Value:
    """The value of a count that is known to exist."""
    return _cell(han, fu, rules.kiriage, rules.counted_yakuman)


@lru_cache(maxsize=1024)
def _cell(han: int, fu: int, kiriage: bool, counted_yakuman: bool) -> Value:
    if han < MANGAN_HAN:
        base = formula(han, fu)
        if base < MANGAN_BASE and not (kiriage and (han, fu) in KIRIAGE_CELLS):
            return Value(base, 0, han, fu, None)
    reached: Limit = "mangan"
    for limit, (fewest, _) in LIMITS.items():
        if han >= fewest and (limit != "yakuman" or counted_yakuman):
            reached = limit
    return Value(LIMITS[reached][1], 0, han, fu, reached)


def yakuman_value(count: int, rules: Rules) -> Value:
    """That many yakuman, or as many of them as the rules pay."""
    if not 1 <= count <= MOST_YAKUMAN:
        raise InvalidError("yakuman_out_of_range", most=MOST_YAKUMAN)
    if not rules.stack_yakuman:
        count = min(count, 2 if rules.double_yakuman else 1)
    return _YAKUMAN_VALUES[count]


def rounded_fu(fu: int) -> int:
    return fu if fu == 25 else ceil(fu / 10) * 10


def check_fu(fu: int) -> None:
    check_whole(fu)
    if not FU_ROWS[0] <= fu <= MOST_FU:
        raise InvalidError("fu_out_of_range", fu=fu, least=FU_ROWS[0], most=MOST_FU)


def missing_cell(han: int, fu: int, *, tsumo: bool) -> ErrorCode | None:
    """Why no hand has this count, if none has."""
    if han >= MANGAN_HAN:
        return None
    if fu == 20 and not tsumo:
        return "ron_at_20_fu"
    if han == 1 and fu in (20, 25):
        return "one_han_20_fu" if fu == 20 else "one_han_25_fu"
    return "tsumo_2_han_25_fu" if (han, fu, tsumo) == (2, 25, True) else None


def lookup(han: int, fu: int | None, rules: Rules, *, tsumo: bool) -> Value:
    """The table's cell. Fu is rounded up, and is needed only below 5 han."""
    check_flag("tsumo", tsumo)
    check_whole(han)
    if han < 1:
        raise InvalidError("no_han")
    if fu is None:
        if han < MANGAN_HAN:
            raise InvalidError("fu_needed", han=han)
        return value_of(han, 0, rules)
    check_fu(fu)
    if reason := missing_cell(han, rounded_fu(fu), tsumo=tsumo):
        raise ImpossibleError(reason, han=han)
    return value_of(han, rounded_fu(fu), rules)


def every_value(rules: Rules, *, tsumo: bool) -> Iterator[Value]:
    """The table's cells that exist, then each limit at its fewest han, then each number of yakuman."""
    for han in HAN_COLUMNS:
        yield from (value_of(han, fu, rules) for fu in FU_ROWS if not missing_cell(han, fu, tsumo=tsumo))
    yield from (value_of(han, 0, rules) for limit, (han, _) in LIMITS.items() if limit != "yakuman")
    most = MOST_YAKUMAN if rules.double_yakuman else 4
    yield from dict.fromkeys(yakuman_value(count, rules) for count in range(1, most + 1))
