"""Rule sets and switches, in words."""

from collections.abc import Sequence
from typing import Any

from bot.core.house import Origin
from bot.core.variants import RULES, Game
from bot.locales import N_, series, tr, trn
from scoring.riichi.rules import NOT_KNOWN
from scoring.rulebook import STANDARD, Ruleset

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
    },
    "hk": {
        STANDARD: N_("Mahjong House"),
        "hkma": N_("HKMA"),
        "hkma_no_flowers": N_("HKMA no-flower"),
        "old_style": N_("Old style"),
    },
}
_MOST_CHANGES_SPELLED = 3


def set_name(game: Game, name: str) -> str:
    return tr(SET_NAMES[game][name])


def rules_footer(game: Game, ruleset: Ruleset[Any], origins: Sequence[Origin]) -> str:
    name, changes = set_name(game, ruleset.name), [f"{switch}={value}" for switch, value in ruleset.changes]
    if len(changes) > _MOST_CHANGES_SPELLED:
        rules = trn("{name} rules with {n} change", "{name} rules with {n} changes", len(changes), name=name)
    elif changes:
        rules = tr("{name} rules with {changes}", name=name, changes=series(changes))
    else:
        rules = tr("{name} rules", name=name)
    return f"{rules} · {' + '.join(tr(ORIGINS[origin]) for origin in origins)}" if origins else rules


def sets_playing(game: Game, switch: str, value: str) -> list[str]:
    """The named rule sets that are known to give the switch this value."""
    rules = RULES[game]
    known = [name for name in rules.SETS if name != STANDARD and switch not in NOT_KNOWN.get(name, ())]
    return [set_name(game, name) for name in known if rules.named(name).spelled()[switch] == value]


def not_known(ruleset: Ruleset[Any], *switches: str) -> list[str]:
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
