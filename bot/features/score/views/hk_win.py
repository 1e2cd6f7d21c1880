"""A Hong Kong win in words: its items, its price, and the payout table."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.core.grid import MARK, Grid
from bot.core.reply import Section
from bot.locales import N_, series, tr, trp
from bot.wording.items import item_name, item_names, item_title
from bot.wording.payments import payments_result, payments_section
from scoring.amounts import Amount
from scoring.hongkong import Rules, Win, settle, share
from scoring.hongkong.payments import one_pays_a_self_draw, shares_paid
from scoring.hongkong.rules import VARIANTS, is_currency
from scoring.hongkong.stacking import FaanCount, toward_minimum
from scoring.rulebook import Ruleset
from scoring.seats import Settlement

#: By the `discard` switch.
_WHO_PAYS_A_DISCARD = {
    "all": N_("On a discard, the discarder alone pays (全銃)."),
    "half": N_("On a discard, the discarder pays the first amount, and each of the others the second (半銃)."),
    "two": N_("On a discard, the discarder alone pays (二五雞 全銃)."),
    "two_shared": N_(
        "On a discard, the discarder pays the first amount, and each of the others the second (二五雞 半銃)."
    ),
}
_PAYOUTS = {"half_spicy": N_("half spicy 半辣上"), "spicy": N_("spicy 辣辣上"), "classic": N_("classic")}
_NEIGHBOURS = 2  # rows shown above and below a win's own
_BOTH_WAYS = (Win(), Win(self_draw=True))


def how(*, self_draw: bool) -> str:
    return tr("self-draw") if self_draw else trp("how a hand is won", "discard")


def no_flowers_note() -> str:
    return tr("Assumed: no flowers or seasons, which scores No bonus tiles. Add any with `flowers:25f`.")


def count_words(faan: int, rules: Rules) -> str:
    return tr("{faan} faan 爆棚", faan=faan) if faan == rules.cap else tr("{faan} faan", faan=faan)


def unit_name(rules: Rules) -> str:
    """Empty where the points have no name."""
    if rules.unit == "off":
        return ""
    return tr("jade") if rules.unit == Rules.model_fields["unit"].default else rules.unit


def in_unit(amounts: Iterable[Amount], rules: Rules) -> str:
    """`8 + 4 + 4 jade`, `$8 + $4 + $4`."""
    sign = rules.unit if is_currency(rules.unit) else ""
    points = " + ".join(f"{sign}{amount:,}" for amount in amounts)
    return points if sign or not unit_name(rules) else tr("{points} {unit}", points=points, unit=unit_name(rules))


def price_words(settlement: Settlement | None, rules: Rules) -> str:
    if settlement is None and not rules.bonus_to_min:
        return tr("No win: {faan} faan needed, bonus tiles aside", faan=rules.min)
    if settlement is None:
        return tr("No win: {faan} faan needed", faan=rules.min)
    paid = settlement.amounts
    if len(paid) > 1 and paid[0] == paid[-1]:
        return tr("{points} each", points=in_unit(paid[:1], rules))
    return in_unit(reversed(paid), rules)


def win_sections(
    faan: int, win: Win, settlement: Settlement | None, ruleset: Ruleset[Rules], *, in_full: bool = True
) -> list[Section]:
    """The payments, and the win's row of the payout table: alone, or `in_full` among its neighbours."""
    if settlement is None:
        return []
    rules = ruleset.rules
    if in_full:
        centre = min(max(faan, rules.min + _NEIGHBOURS), rules.cap - _NEIGHBOURS)
        rows = range(max(rules.min, centre - _NEIGHBOURS), min(rules.cap, centre + _NEIGHBOURS) + 1)
        working = [who_pays_a_discard(rules), _arithmetic(faan, win, settlement, rules)]
    else:
        rows, working = range(faan, faan + 1), []
    marked = (faan, win.self_draw or one_pays_a_self_draw(win, rules))
    table = payout_section(rows, rules, [*working, *_unusual_payers(win, rules)], marked)
    return [payments_section(settlement, win.seat, win.discarder, win.liable), table]


def who_pays_a_discard(rules: Rules) -> str:
    return tr(_WHO_PAYS_A_DISCARD[rules.discard])


def payout_section(faans: range, rules: Rules, lines: Sequence[str], marked: tuple[int, bool] | None = None) -> Section:
    """What these rules pay on a discard and for a self-draw. `marked` is a faan, and whether it is self-drawn."""
    rows = [[tr("faan"), trp("payout column", "discard"), trp("payout column", "self-draw")]]
    for faan in faans:
        row = [str(faan)]
        for win in _BOTH_WAYS:
            cell = "/".join(f"{amount:,}" for amount in sorted(set(settle(faan, win, rules).amounts), reverse=True))
            if win.self_draw:
                cell = trp("in a narrow column", "{points} each", points=cell)
            row.append(MARK + cell if marked == (faan, win.self_draw) else cell)
        rows.append(row)
    table = tr(_PAYOUTS[rules.payout]) if isinstance(rules.payout, str) else tr("the house's shares")
    unit = unit_name(rules)
    heading = tr("Payouts in {unit}, {table}", unit=unit, table=table) if unit else tr("Payouts, {table}", table=table)
    return Section(heading, lines, Grid(rows))


def _arithmetic(faan: int, win: Win, settlement: Settlement, rules: Rules) -> str:
    one = share(faan, rules)
    by_discarder, by_others = shares_paid(win, rules)
    shares = int(by_discarder + 2 * by_others)
    gaps = {"faan": faan, "share": f"{one:,}", "shares": shares, "total": settlement.total}
    if one * shares == settlement.total:
        return tr("A share at {faan} faan is {share}; × {shares} = {total:,}.", **gaps)
    return tr("A share at {faan} faan is {share}; × {shares}, each payment rounded up = {total:,}.", **gaps)


def _unusual_payers(win: Win, rules: Rules) -> list[str]:
    lines = []
    if one_pays_a_self_draw(win, rules):
        lines.append(tr("The player whose kong was robbed pays for a whole self-draw."))
    if win.liable:
        lines.append(tr("The liable player (包) pays it all."))
    return lines


def bound_notes(total: int, rules: Rules, count: FaanCount | None = None) -> list[str]:
    """The minimum and the cap, where they bite."""
    if count and (counting := toward_minimum(count, rules)) < min(count.faan, rules.min):
        return [
            tr(
                "A hand needs {min} faan to win (起糊). Faan for bonus tiles, or for having none, do not count toward "
                "that here (`bonus_to_min=off`), which leaves {counting}.",
                min=rules.min,
                counting=counting,
            )
        ]
    if total < rules.min:
        return [
            tr(
                "A hand needs {min} faan to win (起糊), and this one is {short} short.",
                min=rules.min,
                short=rules.min - total,
            )
        ]
    if total > rules.cap:
        return [tr("The cap is {cap} faan (爆棚), so {total} faan pays as {cap}.", cap=rules.cap, total=total)]
    return []


def items_section(count: FaanCount) -> Section:
    lines = [
        f"**{faan}** {item_title('hk', id_)}" + (f" × {count.times[id_]}" if count.times[id_] > 1 else "")
        for id_, faan in count.items.items()
    ]
    if count.limit_hand:
        lines.append(tr("A limit hand is worth the cap, and nothing is added."))
    elif count.stands_alone and not count.at_once:
        lines.append(tr("These rules give this limit hand its own faan, and nothing is added."))
    return Section(tr("Faan: {faan}", faan=count.sum), lines)


def inside_lines(count: FaanCount) -> list[str]:
    """What was there but adds nothing."""
    if count.inside and count.stands_alone:
        alone, others = item_name("hk", next(iter(count.items))), series(item_names("hk", count.inside))
        return [tr("Not added to {item}: {others}.", item=alone, others=others)]
    lines = []
    for id_, outer in count.inside.items():
        gaps = {"inner": item_name("hk", id_), "outer": item_name("hk", outer)}
        lines.append(
            tr("One {inner} is inside {outer}.", **gaps)
            if id_ in count.items
            else tr("{inner} is inside {outer}.", **gaps)
        )
    return lines


def off_lines(off: Iterable[str]) -> list[str]:
    def line(id_: str) -> str:
        name = item_name("hk", id_)
        if id_ not in VARIANTS:
            return tr("These rules do not play {item}.", item=name)
        return tr(
            "These rules do not play {item}. The switch is `{switch}`, usually `{switch}={value}`.",
            item=name,
            switch=id_,
            value=VARIANTS[id_],
        )

    return [line(id_) for id_ in off]


def hk_result(faan: int, items: dict[str, int], settlement: Settlement | None) -> dict[str, Any]:
    return {"win": settlement is not None, "faan": faan, "items": items, **payments_result(settlement)}
