"""Places, preferences and rules, as all of /houserules speaks of them."""

from collections.abc import Iterable
from typing import Any

from bot.core.house import TERMINAL, House
from bot.core.variants import GAME_NAMES, RULES, Game
from bot.features.houserules.places import Place
from bot.locales import Language, tr, trn
from bot.wording.rules import ORIGINS, rules_footer, switch_in_words, unknown_switches
from scoring.rulebook import STANDARD, Layer, Ruleset

LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "ja": "日本語", "zh-TW": "繁體中文", "zh-CN": "简体中文"}
_MOST_IN_BRIEF = 6


def place_name(place: Place) -> str:
    if place.is_elsewhere:
        return f"<#{place.channel}>"
    if place.asker.server == TERMINAL:
        return tr(ORIGINS["terminal"])
    return tr(ORIGINS["channel" if place.channel else "server"])


def rules_name(place: Place, house: House, game: Game) -> str:
    """Seen from elsewhere, "this channel" would be the wrong one, so the rules' origins are left out."""
    origins = [] if place.is_elsewhere else house.origins(game, Layer())
    return rules_footer(game, house.in_force(game, Layer()), origins)


def preference_lines(house: House) -> list[str]:
    if house.usual_game:
        game = tr("Where a line does not say which game, it is **{game}**.", game=tr(GAME_NAMES[house.usual_game]))
    else:
        game = tr("No game is set as the usual one.")
    if house.language:
        return [game, tr("Replies are in **{language}**.", language=LANGUAGE_NAMES[house.language])]
    return [game, tr("Replies are in each player's own language.")]


def preferences_result(house: House) -> dict[str, str]:
    preferences = {"mostly": house.usual_game, "language": house.language}
    return {name: value for name, value in preferences.items() if value}


def unlike_the_standard(game: Game, ruleset: Ruleset[Any]) -> list[str]:
    standard = RULES[game].named(STANDARD).spelled()
    return [switch for switch, value in ruleset.rules.spelled().items() if value != standard[switch]]


def rules_in_brief(game: Game, ruleset: Ruleset[Any], then: Iterable[str]) -> list[str]:
    """The house's own changes, `then` these switches, as far as a phone has room."""
    switches = list(dict.fromkeys([*dict(ruleset.changes), *then]))[:_MOST_IN_BRIEF]
    lines = [rule_line(game, ruleset, switch) for switch in switches]
    more = len(set(unlike_the_standard(game, ruleset)) - set(switches))
    if more:
        lines.append(trn("{n} more rule is unlike the standard.", "{n} more rules are unlike the standard.", more))
    return lines


def rule_line(game: Game, ruleset: Ruleset[Any], switch: str) -> str:
    value = ruleset.rules.spelled()[switch]
    rule = switch_in_words(game, switch, value)
    if switch in unknown_switches(ruleset):
        return "• " + tr("{rule} (not known, so the standard)", rule=rule)
    is_standard = value == RULES[game].named(STANDARD).spelled()[switch]
    return f"• {rule}" if is_standard else f"🔸 {rule}"
