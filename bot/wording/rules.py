"""Rule sets and switches, in words."""

from collections.abc import Sequence
from typing import Any

from bot.core.house import Origin
from bot.core.variants import RULES, Game, ruleset_of
from bot.locales import N_, series, tr, trn, trp
from bot.reference.values import Worth, entry_on, rule_in_words, worth
from scoring import hongkong
from scoring.riichi.rules import NOT_KNOWN
from scoring.riichi.sources import SECTIONS
from scoring.rulebook import STANDARD, Layer, Ruleset

ORIGINS: dict[Origin, str] = {
    "default": N_("the default"),
    "server": N_("this server"),
    "channel": N_("this channel"),
    "terminal": N_("this terminal"),
    "command": N_("this command"),
    "first_reply": N_("as first asked"),
    "game": N_("this game"),
}
SET_NAMES: dict[Game, dict[str, str]] = {
    "riichi": {
        STANDARD: N_("Standard"),
        "tenhou": N_("Tenhou"),
        "majsoul": N_("Mahjong Soul"),
        "mleague": N_("M-League"),
        "wrc": N_("WRC"),
        "ema": N_("EMA"),
        "ema2016": N_("EMA 2016"),
        "jpml": N_("JPML"),
    },
    "hk": {
        STANDARD: N_("Mahjong House"),
        "hkma": N_("HKMA"),
        "hkma_no_flowers": N_("HKMA no-flower"),
        "old_style": N_("Old style"),
    },
}
#: The Hong Kong stakes that have names, by their `scale`.
STAKES = {1: N_("二五雞"), 2: N_("五一"), 4: N_("一二蚊")}
WHO_PAYS = {"all": N_("全銃"), "half": N_("半銃")}
_MOST_CHANGES_SPELLED = 3


def set_name(game: Game, name: str) -> str:
    return tr(SET_NAMES[game][name])


def rules_footer(game: Game, ruleset: Ruleset[Any], origins: Sequence[Origin]) -> str:
    """`Mahjong House rules · 二五雞 半銃 · 8 faan cap · this server`."""
    name, changes = set_name(game, ruleset.name), changes_in_words(game, ruleset)
    if len(changes) > _MOST_CHANGES_SPELLED:
        parts = [trn("{name} rules with {n} change", "{name} rules with {n} changes", len(changes), name=name)]
    else:
        parts = [tr("{name} rules", name=name), *changes]
    if origins:
        parts.append(" + ".join(tr(ORIGINS[origin]) for origin in origins))
    return " · ".join(parts)


def changes_in_words(game: Game, ruleset: Ruleset[Any]) -> list[str]:
    """What differs from the named rule set, each in a few words."""
    words = [_change_in_words(game, ruleset, switch, value) for switch, value in ruleset.changes]
    return list(dict.fromkeys(words))  # a stake's name stands for two switches


def _change_in_words(game: Game, ruleset: Ruleset[Any], switch: str, value: str) -> str:
    if game == "riichi":
        return switch_in_words(game, switch, value)
    rules = ruleset.rules
    if switch == "discard" or (switch == "scale" and rules.has_stake and rules.scale in STAKES):
        return stake_in_words(rules)
    if switch == "min":
        return tr("{n} faan minimum", n=value)
    if switch == "cap":
        return tr("{n} faan cap", n=value)
    return switch_in_words(game, switch, value)


def stake_in_words(rules: hongkong.Rules) -> str:
    """`二五雞 半銃`, or `半銃` alone at a table with no stake."""
    pays = tr(WHO_PAYS[rules.pays])
    if not rules.has_stake:
        return pays
    return tr("{stake} {pays}", stake=tr(STAKES.get(rules.scale, STAKES[1])), pays=pays)


def switch_in_words(game: Game, switch: str, value: str) -> str:
    """A switch's value as a sentence. For an item, that is its name and what it is worth."""
    if words := rule_in_words(game, switch, value):
        return words
    return tr("{name}: {worth}", name=entry_on(game, switch).name, worth=item_worth_words(game, switch, value))


def item_worth_words(game: Game, item: str, value: str) -> str:
    if value == "limit":
        return tr("Limit hand")  # its faan are the cap, which is another switch
    its = worth(entry_on(game, item), ruleset_of(game, Layer(None, ((item, value),))).rules)
    return tr("Not played") if its.unit == "not played" else worth_words(its)


def worth_words(its: Worth) -> str:
    match its:
        case Worth("not played"):
            return tr("Not played here")
        case Worth("limit hands", cap):
            return tr("Limit: {n} faan", n=cap)
        case Worth("faan", faan, each="tile"):
            return trp("each tile", "{n} faan each", n=faan)
        case Worth("kinds of dora", han):
            return trp("each tile", "{n} han each", n=han)
        case Worth("faan", faan, each=each):
            return tr("{n} faan each", n=faan) if each else tr("{n} faan", n=faan)
        case Worth("yakuman", times):
            named = tr("Yakuman") if times == 1 else tr("Double yakuman")
        case _:
            named = tr("{n} han each", n=its.amount) if its.each else tr("{n} han", n=its.amount)
    if its.if_open is None:
        return named
    if its.if_open:
        return tr("{worth}, {n} if open", worth=named, n=its.if_open)
    return tr("{worth}, concealed only", worth=named)


def who_plays_line(who: str, rule: str) -> str:
    return tr("**{who}:** {rule}", who=who, rule=rule)


def citation(book: str, section: str) -> str:
    return tr("{book} 2025, section {section}", book=set_name("riichi", book), section=section)


def citations(ruleset: Ruleset[Any], *switches: str) -> list[str]:
    """Where the book in force settles these switches. One that the house has changed is no longer the book's."""
    in_the_book = SECTIONS.get(ruleset.name, {})
    changed = dict(ruleset.changes)
    sections = [in_the_book[switch] for switch in switches if switch in in_the_book and switch not in changed]
    if not sections:
        return []
    return [tr("Source: {source}.", source=citation(ruleset.name, series(dict.fromkeys(sections))))]


def sets_playing(game: Game, switch: str, value: str) -> list[str]:
    """The named rule sets that are known to give the switch this value."""
    rules = RULES[game]
    known = [name for name in rules.SETS if name != STANDARD and switch not in NOT_KNOWN.get(name, ())]
    return [set_name(game, name) for name in known if rules.named(name).spelled()[switch] == value]


def unknown_value_notes(ruleset: Ruleset[Any], *switches: str) -> list[str]:
    """Says so where a switch that bears on the answer has no known value in this riichi rule set."""
    name = set_name("riichi", ruleset.name)
    return [
        tr("{name}'s value for `{switch}` is not known, so the standard one is used.", name=name, switch=switch)
        for switch in switches
        if switch in unknown_switches(ruleset)
    ]


def unknown_switches(ruleset: Ruleset[Any]) -> frozenset[str]:
    return NOT_KNOWN.get(ruleset.name, frozenset()).difference(dict(ruleset.changes))


def damaged_warning() -> str:
    return tr(
        "⚠️ **Some stored house rules are damaged, so they are not applied.** "
        "`/houserules set` or `reset` replaces them."
    )
