"""The riichi table in words: a count, a price, a row, a column, or the whole of it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from bot.core.grid import MARK, Grid
from bot.core.reply import Section, capitalised
from bot.locales import N_, Language, current_language, either, series, tr, trp
from scoring.riichi import Rules, Value, Win, settle
from scoring.riichi.table import FU_ROWS, HAN_COLUMNS, LIMITS, Limit, missing_cell, value_of, yakuman_value
from scoring.seats import DEALER, Settlement

_LIMITS: dict[Limit, str] = {
    "mangan": N_("mangan"),
    "haneman": N_("haneman"),
    "baiman": N_("baiman"),
    "sanbaiman": N_("sanbaiman"),
    "yakuman": N_("yakuman"),
}
_YAKUMAN = (
    N_("yakuman"),
    N_("double yakuman"),
    N_("triple yakuman"),
    N_("quadruple yakuman"),
    N_("quintuple yakuman"),
    N_("sextuple yakuman"),
)
_NO_SUCH_HAND = "–"
_BOTH_WAYS = (False, True)  # whether it is a tsumo


def dealer_words(*, dealer: bool) -> str:
    return tr("dealer") if dealer else tr("non-dealer")


def way_of_winning(win: Win) -> str:
    if win.dealer:
        return tr("dealer tsumo") if win.tsumo else tr("dealer ron")
    return tr("non-dealer tsumo") if win.tsumo else tr("non-dealer ron")


def situation_words(win: Win) -> str:
    """What the price depends on, apart from han and fu."""
    facts = [way_of_winning(win)]
    if win.honba:
        facts.append(tr("{honba} honba", honba=win.honba))
    if win.players == 3:
        facts.append(tr("three players"))
    return series(facts)


def limit_name(limit: Limit) -> str:
    return tr(_LIMITS[limit])


def limit_words(value: Value) -> str:
    if value.yakuman:
        return tr(_YAKUMAN[value.yakuman - 1])
    if value.limit == "yakuman":
        return tr("counted yakuman")
    return limit_name(value.limit) if value.limit else ""


def han_and_fu(han: int, fu: int | None) -> str:
    return tr("{han} han {fu} fu", han=han, fu=fu) if fu else tr("{han} han", han=han)


def count_words(value: Value) -> str:
    """`3 han 40 fu`, `4 han 40 fu, mangan`, `6 han, haneman`, `Double yakuman`."""
    if value.yakuman:
        return capitalised(limit_words(value))
    count = han_and_fu(value.han, value.fu if value.han in HAN_COLUMNS else None)
    return tr("{count}, {limit}", count=count, limit=limit_words(value)) if value.limit else count


def counts_words(values: Sequence[Value]) -> str:
    """Counts that pay alike: each cell, or the one limit that they all reach."""
    best = max(values)
    if not best.limit:
        return either(map(count_words, values))
    if best.yakuman:
        return limit_words(best)
    if best.limit != "mangan":
        return tr("{limit} (from {han} han)", limit=limit_words(best), han=best.han)
    counts = []
    for han in dict.fromkeys(value.han for value in values):
        least_fu = min(value.fu for value in values if value.han == han)
        counts.append(tr("{han} han {fu}+ fu", han=han, fu=least_fu) if least_fu else han_and_fu(han, None))
    return tr("mangan ({counts})", counts=either(counts))


def price_words(settlement: Settlement, win: Win) -> str:
    """As players say it: `7,700`, `2,600 all`, `1,300/2,600`. A ron that two players pay is a sum."""
    paid = [f"{amount:,}" for amount in settlement.amounts]
    if not win.tsumo:
        return " + ".join(paid)
    if len(paid) > 1 and paid[0] == paid[-1]:
        return tr("{points} all", points=paid[0])
    return "/".join(dict.fromkeys(paid))


@lru_cache(maxsize=1024)
def _cell(base: int, dealer: bool, tsumo: bool, language: Language) -> str:
    """Before honba and with four players, no switch bears on what a base pays."""
    win = Win(seat=DEALER if dealer else None, tsumo=tsumo)
    settlement = settle(base, win, Rules())
    if tsumo and dealer:
        return trp("in a narrow column", "{points} all", points=f"{settlement.amounts[0]:,}")
    return price_words(settlement, win)


def _cells(value: Value, *, dealer: bool, ways: Sequence[bool] = _BOTH_WAYS, marked: bool | None = None) -> list[str]:
    """One for each way of winning. `marked` is the way whose cell gets the mark."""
    cells = []
    for tsumo in ways:
        if value.fu and missing_cell(value.han, value.fu, tsumo=tsumo):
            cells.append(_NO_SUCH_HAND)
        else:
            mark = MARK if marked is tsumo else ""
            cells.append(mark + _cell(value.base, dealer, tsumo, current_language()))
    return cells


def _header(first: str, ways: Sequence[bool] = _BOTH_WAYS) -> list[str]:
    return [first, *(tr("tsumo") if tsumo else tr("ron") for tsumo in ways)]


def row_section(value: Value, win: Win, rules: Rules, working: Sequence[str] = (), *, alone: bool = False) -> Section:
    """The hand's row of the table with its cell marked: `alone`, or among the others of its fu or the other limits."""
    if value.han in HAN_COLUMNS and value.fu:
        heading = [dealer_words(dealer=win.dealer), tr("{fu} fu", fu=value.fu)]
        rows = [(str(han), value_of(han, value.fu, rules), han == value.han) for han in HAN_COLUMNS]
    else:
        heading = [dealer_words(dealer=win.dealer), tr("limit hands")]
        rows = [(label, limit, limit.base == value.base) for label, limit in _limits(rules, value)]
    if win.honba:
        heading.append(tr("before honba"))
    lines = [_header(tr("han"))]
    for label, row_value, is_the_hands in rows:
        if is_the_hands:
            lines.append([label, *_cells(row_value, dealer=win.dealer, marked=win.tsumo)])
        elif not alone:
            lines.append([label, *_cells(row_value, dealer=win.dealer)])
    return Section(capitalised(series(heading)), working, Grid(lines))


def _limits(rules: Rules, value: Value | None = None) -> list[tuple[str, Value]]:
    fewest = [han for han, _ in LIMITS.values()]
    rows = []
    for han, following in pairwise(fewest):
        label = str(han) if following == han + 1 else f"{han}–{following - 1}"
        is_the_top = following == fewest[-1] and not rules.counted_yakuman
        rows.append((f"{han}+" if is_the_top else label, value_of(han, 0, rules)))
    label = f"{fewest[-1]}+" if rules.counted_yakuman else trp("yakuman, in a narrow column", "ykm")
    rows.append((label, yakuman_value(1, rules)))
    if value and value.yakuman > 1:
        rows.append((f"×{value.yakuman}", value._replace(han=0, fu=0)))
    return rows


def column_section(
    han: int, rules: Rules, *, dealer: bool, rows: Sequence[int] = FU_ROWS, ways: Sequence[bool] = _BOTH_WAYS
) -> Section:
    """Each of these fu at this han, down to where mangan begins."""
    lines = [_header(tr("fu"), ways)]
    for fu in rows:
        value = value_of(han, fu, rules)
        cells = _cells(value, dealer=dealer, ways=ways)
        if any(cell != _NO_SUCH_HAND for cell in cells):
            lines.append([f"{fu}+" if value.limit else str(fu), *cells])
        if value.limit:
            break
    heading = capitalised(series([dealer_words(dealer=dealer), han_and_fu(han, None)]))
    return Section(heading, (), Grid(lines))


def whole_table(rules: Rules, *, dealer: bool) -> list[Section]:
    def cell(value: Value) -> str:
        if value.limit:
            return capitalised(limit_name(value.limit))
        cells = _cells(value, dealer=dealer)
        return "" if set(cells) == {_NO_SUCH_HAND} else "\n".join(cells).replace(_NO_SUCH_HAND, "-")

    header = [tr("fu"), *(han_and_fu(han, None) for han in HAN_COLUMNS)]
    body = [[str(fu), *(cell(value_of(han, fu, rules)) for han in HAN_COLUMNS)] for fu in FU_ROWS]
    limits = _limits(rules)
    by_han = [(label, value.limit) for label, value in limits if rules.counted_yakuman or not value.yakuman]
    names = series(f"{label} {limit_name(limit)}" for label, limit in by_han if limit)
    grid = Grid([_header(tr("han")), *([label, *_cells(value, dealer=dealer)] for label, value in limits)])
    return [
        Section(grid=Grid([header, *body], pictured=True)),
        Section(trp("mangan and above", "Limit hands"), [tr("By han: {limits}.", limits=names)], grid),
    ]
