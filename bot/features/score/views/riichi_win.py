"""What a riichi win pays and why: the part that `/riichi` and `/riichi-hand` share."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from bot.core.reply import Section, capitalised
from bot.locales import all_of, either, series, tr
from bot.reference.entry import item
from bot.wording.items import item_names, item_title
from bot.wording.payments import payments_result, payments_section
from bot.wording.riichi_table import han_and_fu, limit_words, price_words, row_section
from bot.wording.rules import citations, sets_playing, unknown_value_notes
from scoring import Hand
from scoring.riichi import Rules, Situation, Value, Win, settle, switched_off
from scoring.riichi.payments import STICK, honba_each, honba_total, missing_share_each, ron_multiple, rounded_up
from scoring.riichi.rules import LOCAL_YAKU
from scoring.riichi.table import KIRIAGE_CELLS, MANGAN_BASE, MANGAN_HAN, YAKUMAN_HAN, formula, value_of
from scoring.riichi.tally import liable_yaku
from scoring.rulebook import Ruleset
from scoring.seats import Settlement

_POWERS = str.maketrans("3456", "³⁴⁵⁶")


def win_sections(
    value: Value, win: Win, settlement: Settlement, rules: Rules, liable_base: int, *, in_full: bool = True
) -> list[Section]:
    liable = win.liable if liable_base else None
    working = [_arithmetic(value, win)] if in_full else []
    working += _extras(win, rules, liable_base, value)
    return [
        payments_section(settlement, win.seat, win.discarder, liable),
        row_section(value, win, rules, working, alone=not in_full),
    ]


def win_notes(value: Value, win: Win, ruleset: Ruleset[Rules], liable_base: int) -> list[str]:
    """What could otherwise mislead."""
    rules = ruleset.rules
    notes = [kiriage_note([(value.han, value.fu)], win, ruleset)] if (value.han, value.fu) in KIRIAGE_CELLS else []
    if value.han >= YAKUMAN_HAN and not value.yakuman and not rules.counted_yakuman:
        notes.append(tr("These rules have no counted yakuman (`counted_yakuman=off`): han stop at sanbaiman."))
    if win.liable and not rules.pao:
        notes.append(tr("**Nobody is liable here.** These rules have no liability (`pao=off`)."))
    elif win.liable and not liable_base:
        yaku = all_of(item_names("riichi", liable_yaku(rules)))
        notes.append(tr("**Nobody is liable here.** Under these rules liability is only for {yaku}.", yaku=yaku))
    elif win.liable:
        if liable_base < value.base:
            notes += unknown_value_notes(ruleset, "pao_scope")
        if win.honba and not win.tsumo:
            notes += unknown_value_notes(ruleset, "pao_honba")
        if win.honba and win.tsumo and liable_base < value.base:
            notes += citations(ruleset, "pao_tsumo_honba")
    return notes


def switched_off_notes(hand: Hand, situation: Situation, rules: Rules, named: Collection[str] | None) -> list[str]:
    """The local yaku that the hand has but the rules lack: those named, or with None, all."""
    if named is not None and LOCAL_YAKU.keys().isdisjoint(named):
        return []
    return [
        tr(
            "{item} is a local yaku, and these rules do not play it. The switch for it is {switch}.",
            item=item("riichi", id_).name,
            switch=f"`{id_}={LOCAL_YAKU[id_]}`",
        )
        for id_ in switched_off(hand, situation, rules)
        if named is None or id_ in named
    ]


def unstacked_note() -> str:
    return tr("These rules do not add yakuman together (`stack_yakuman=off`).")


def kiriage_note(cells: Sequence[tuple[int, int]], win: Win, ruleset: Ruleset[Rules]) -> str:
    """The other value of cells where published tables disagree. They all have the same two."""
    other_way = "off" if ruleset.rules.kiriage else "on"
    other = ruleset.changed("kiriage", other_way).rules
    price = f"**{price_words(settle(value_of(*cells[0], other).base, win, other), win)}**"
    gaps = {
        "price": tr("{price}, honba included", price=price) if win.honba else price,
        "sets": series(sets_playing("riichi", "kiriage", other_way)),
        "counts": either(han_and_fu(han, fu) for han, fu in cells),
    }
    if ruleset.rules.kiriage:
        return tr("Kiriage mangan rounds {counts} up. Without it ({sets}) that is {price}.", **gaps)
    return tr("With kiriage mangan ({sets}), {counts} is {price}.", **gaps)


def _arithmetic(value: Value, win: Win) -> str:
    def times(multiple: int) -> str:
        exact = value.base * multiple
        product = f"× {multiple} = {exact:,}"
        return (
            tr("{product}, up to {rounded:,}", product=product, rounded=rounded_up(exact)) if exact % 100 else product
        )

    base = _base(value)
    if not win.tsumo:
        return tr("{base}; {ron}.", base=base, ron=times(ron_multiple(dealer=win.dealer)))
    if win.dealer:
        return tr("{base}; each {each}.", base=base, each=times(2))
    return tr("{base}; dealer {dealer}; others {others}.", base=base, dealer=times(2), others=times(1))


def _base(value: Value) -> str:
    if value.han >= MANGAN_HAN or not value.fu:
        return tr("{limit} is {base:,} base", limit=capitalised(limit_words(value)), base=value.base)
    raw = formula(value.han, value.fu)
    product = f"{value.fu} × 2{str(2 + value.han).translate(_POWERS)} = {raw:,}"
    if not value.limit:
        return tr("{product} base", product=product)
    if raw > MANGAN_BASE:
        return tr("{product}, held at {base:,} base", product=product, base=value.base)
    return tr("{product}, up to {base:,} base", product=product, base=value.base)


def _extras(win: Win, rules: Rules, liable_base: int, value: Value) -> list[str]:
    lines = []
    if win.liable and liable_base:
        lines += _liability(win, rules, whole=rules.pao_scope == "whole" or liable_base == value.base)
    elif win.honba and win.tsumo:
        lines.append(
            tr("Honba × {honba}: {points:,} more from each player.", honba=win.honba, points=honba_each(win, rules))
        )
    elif win.honba:
        lines.append(tr("Honba × {honba}: {points:,} more.", honba=win.honba, points=honba_total(win, rules)))
    if win.sticks:
        lines.append(
            tr("Riichi sticks × {sticks}: {points:,} from the table.", sticks=win.sticks, points=STICK * win.sticks)
        )
    extra = missing_share_each(value.base, win, rules)
    if extra and win.liable and liable_base:
        lines.append(tr("With three players, these rules pay the fourth share too (`tsumo_loss=off`)."))
    elif extra:
        lines.append(tr("With three players, the fourth share is split: {points:,} more from each.", points=extra))
    elif win.players == 3 and win.tsumo:
        lines.append(tr("With three players, the fourth share is not paid."))
    return lines


def _liability(win: Win, rules: Rules, *, whole: bool) -> list[str]:
    if win.tsumo and whole:
        lines = [tr("The liable player pays all of the hand.")]
    elif win.tsumo:
        lines = [tr("The liable player pays all of that yakuman.")]
    elif whole:
        lines = [tr("The liable player pays half of the hand.")]
    else:
        lines = [tr("The liable player pays half of that yakuman.")]
    if win.honba and win.tsumo and not whole and rules.pao_tsumo_honba == "shared":
        lines.append(
            tr("Honba × {honba}: {points:,} more from each player.", honba=win.honba, points=honba_each(win, rules))
        )
    elif win.honba and (win.tsumo or rules.pao_honba == "liable"):
        lines.append(tr("Honba: {points:,}, from the liable player.", points=honba_total(win, rules)))
    elif win.honba:
        lines.append(tr("Honba: {points:,}, from the discarder.", points=honba_total(win, rules)))
    return lines


def yaku_section(items: Mapping[str, int], value: Value, more: Sequence[str] = ()) -> Section:
    yakuman = {YAKUMAN_HAN: tr("Yakuman"), 2 * YAKUMAN_HAN: tr("Double")} if value.yakuman else {}
    lines = [f"**{yakuman.get(han, han)}** {item_title('riichi', id_)}" for id_, han in items.items()]
    return Section(tr("Yaku") if value.yakuman else tr("Yaku: {han} han", han=value.han), [*lines, *more])


def riichi_result(value: Value, items: Mapping[str, int], settlement: Settlement | None) -> dict[str, Any]:
    paying = payments_result(settlement) if settlement else {"payments": [], "total": None}  # the fu is not known
    counts = {"han": value.han, "fu": value.fu or None, "yakuman": value.yakuman, "limit": value.limit}
    return {"win": True, **counts, "items": dict(items), **paying}
