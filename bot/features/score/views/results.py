"""A result in a few words, and a change to a win as the phrase that follows a score."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from bot.core.reply import capitalised
from bot.core.variants import Game
from bot.features.score.views import hk_win
from bot.locales import N_, either, tr, trn
from bot.wording import riichi_table
from bot.wording.items import item_name
from bot.wording.rules import switch_in_words
from bot.wording.tiles import each_in_text
from bot.wording.winds import wind_name
from scoring.analysis import Change, Result, Trial

_NO_PRICE = {
    "incomplete": N_("Not a complete hand"),
    "no_yaku": N_("No yaku"),
    "furiten": N_("Furiten"),
    "fu_needed": N_("It depends on the fu"),
    "shape_not_played": N_("Not a winning shape here"),
}
_AMOUNTS = {
    "han": N_("{n} han"),
    "fu": N_("{n} fu"),
    "faan": N_("{n} faan"),
    "honba": N_("{n} honba"),
    "dora": N_("{n} dora"),
    "ura": N_("{n} ura dora"),
    "players": N_("{n} players"),
}


def count_of(result: Result) -> str:
    """`3 han 40 fu`; empty where there is nothing to count."""
    if result.value:
        return riichi_table.count_words(result.value)
    return "" if result.faan is None else hk_win.count_words(result.faan, result.case.ruleset.rules)


def price_of(result: Result) -> str:
    """`2,600 all`, or why it is no win."""
    if result.outcome in _NO_PRICE:
        return tr(_NO_PRICE[result.outcome])
    if result.settlement and result.case.is_riichi:
        return riichi_table.price_words(result.settlement, result.case.situation)
    return hk_win.price_words(result.settlement, result.case.ruleset.rules)


def count_and_price(result: Result) -> str:
    count = count_of(result)
    return tr("{count}: {price}", count=count, price=price_of(result)) if count else price_of(result)


def price_and_count(result: Result) -> str:
    count = count_of(result)
    return tr("**{price}** ({count})", price=price_of(result), count=count) if count else f"**{price_of(result)}**"


def amount_words(name: str, number: object) -> str:
    """`30 fu`, `1 or 2 honba`."""
    return tr(_AMOUNTS[name], n=number)


def trial_lines(trials: Iterable[Trial], game: Game) -> list[str]:
    """A sentence for each kind of change and what it comes to."""
    alike: dict[tuple[str, str], list[Change]] = {}
    for change, result in trials:
        alike.setdefault((change.name, price_and_count(result)), []).append(change)
    return [
        capitalised(tr("{change}: {score}.", change=change_words(changes, game), score=score))
        for (_, score), changes in alike.items()
    ]


def by_kind(changes: Iterable[Change]) -> list[list[Change]]:
    return [list(group) for _, group in groupby(changes, key=lambda change: (change.name, change.is_switch))]


def change_words(changes: Sequence[Change], game: Game) -> str:
    """`by tsumo`, `in the West or North seat`, `with riichi`."""
    return either(_words(group[0], [change.value for change in group], game) for group in by_kind(changes))


def _words(first: Change, values: list[Any], game: Game) -> str:
    if first.is_switch:
        return tr("under another rule ({rule})", rule=switch_in_words(game, first.name, first.value))
    match first.name:
        case "tsumo":
            return tr("by tsumo") if first.value else tr("by ron")
        case "self_draw":
            return tr("self-drawn") if first.value else tr("on a discard")
        case "dealer":
            return tr("for the dealer") if first.value else tr("for a non-dealer")
        case "seat":
            return tr("in the {winds} seat", winds=either(map(wind_name, values)))
        case "round":
            return tr("in the {winds} round", winds=either(map(wind_name, values)))
        case "hand":
            return tr("won on {tiles}", tiles=either(each_in_text(values)))
        case "wait":
            return tr("waiting for {tiles} instead", tiles=either(each_in_text(values)))
        case "called":
            return tr("with no set called")
        case "with":
            return _event_words(values, game)
        case "fu":
            return tr("at {fu} fu", fu=either(map(str, values)))
        case "liable":
            return tr("with nobody liable") if first.value is None else tr("with a player liable")
        case "flowers":
            return tr("with no bonus tiles")
        case "sticks":
            return trn("with {n} riichi stick", "with {n} riichi sticks", first.value)
    return tr("with {things}", things=amount_words(first.name, either(map(str, values))))


def _event_words(events: list[tuple[str, bool]], game: Game) -> str:
    added = [item_name(game, id_) for id_, holds in events if holds]
    removed = [item_name(game, id_) for id_, holds in events if not holds]
    phrases = []
    if added:
        phrases.append(tr("with {things}", things=either(added)))
    if removed:
        phrases.append(tr("without {things}", things=either(removed)))
    return either(phrases)
