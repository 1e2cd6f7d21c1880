"""/houserules in words."""

import textwrap
from collections.abc import Iterable
from typing import Any

from bot.core.house import PREFERENCES, TERMINAL, WHOLE_SERVER, House, Subject
from bot.core.reply import Reply, Section
from bot.core.variants import GAME_NAMES, GAMES, NOT_FOR_WINS, RULES, Game
from bot.features.houserules.answer import Place, Proposed, Saved, Shown
from bot.locales import Language, series, tr, trn
from bot.reference.entry import item
from bot.reference.values import rule_in_words
from bot.wording.rules import ORIGINS, damaged_warning, rules_footer, unknown_switches
from scoring.rulebook import STANDARD, Layer, Ruleset

_LANGUAGES: dict[Language, str] = {"en": "English", "ja": "日本語", "zh-TW": "繁體中文", "zh-CN": "简体中文"}
#: What a newcomer to the table asks first.
_ASKED_FIRST: dict[Game, tuple[str, ...]] = {
    "riichi": ("kiriage", "red_fives", "kuitan", "uma"),
    "hk": ("min", "cap", "payout", "discard"),
}
_MOST_IN_BRIEF = 10
_MOST_QUOTED = 160  # characters of what one place has set


def reply(content: Shown | Proposed | Saved) -> Reply:
    if isinstance(content, Proposed):
        return Reply(_proposed(content))
    return _shown(content) if isinstance(content, Shown) else _saved(content)


def _shown(shown: Shown) -> Reply:
    place, house = shown.place, shown.house
    reply = Reply(tr("House rules"), tone="reference")
    if place.is_elsewhere:
        reply.lead.append(tr("As they stand in {place}.", place=_place(place)))
    if house.language or house.usual_game or house.is_damaged(PREFERENCES):
        reply.lead += [*_preference_lines(house), *_set_by(place, house, PREFERENCES)]
    for game in [shown.game] if shown.game else GAMES:
        ruleset = house.in_force(game, Layer())
        heading, summary = tr(GAME_NAMES[game]), [f"**{_named(place, house, game)}**", *_set_by(place, house, game)]
        if shown.game:
            reply.sections += [Section(heading, summary), *_in_full(game, ruleset)]
        else:
            in_full = tr("`/houserules show {game}` lists them all.", game=game)
            reply.sections.append(Section(heading, [*summary, *_in_brief(game, ruleset, _ASKED_FIRST[game]), in_full]))
        reply.result[game] = ruleset.rules.spelled()
    reply.result |= _preferences_result(house)
    return reply


def _saved(saved: Saved) -> Reply:
    house, place = saved.house, _place(saved.place)
    game = next((game for game in GAMES if game in saved.subjects), None)
    reply = Reply(tr("{game} rules saved", game=tr(GAME_NAMES[game])) if game else tr("Saved"), tone="reference")
    if saved.place.is_elsewhere:  # a title shows no mentions
        reply.lead.append(tr("For {place}.", place=place))
    elif game:
        reply.title = tr("{game} rules saved for {place}", game=tr(GAME_NAMES[game]), place=place)
    else:
        reply.title = tr("Saved for {place}", place=place)
    if game:
        ruleset = house.in_force(game, Layer())
        reply.lead.append(_named(saved.place, house, game))
        differing = _in_brief(game, ruleset, _differing(game, ruleset))
        reply.sections.append(Section(tr("Unlike the standard"), differing or [tr("Nothing.")]))
        reply.result[game] = ruleset.rules.spelled()
    if PREFERENCES in saved.subjects:
        reply.lead += _preference_lines(house)
        reply.result |= _preferences_result(house)
    if saved.overlaid_here:
        reply.lead.append(tr("This channel has rules of its own, which go on top of these."))
    if saved.language_not_kept and saved.language_not_kept != house.language:
        reply.lead.append(tr("Beside rules, `language:` is for this reply alone. To keep it, set it by itself."))
    reply.sections.append(Section(tr("To undo"), [f"`{request.line()}`" for request in saved.undo]))
    return reply


def _proposed(proposed: Proposed) -> str:
    place = tr("that channel") if proposed.place.is_elsewhere else _place(proposed.place)
    if spelled := " ".join(str(layer) for layer in proposed.layers.values() if layer):
        return tr("{place} would play {rules}", place=place, rules=spelled)
    return tr("{place} would play by the rules below it", place=place)


def _place(place: Place) -> str:
    if place.is_elsewhere:
        return f"<#{place.channel}>"
    return tr(ORIGINS["terminal" if place.asker.server == TERMINAL else "channel" if place.channel else "server"])


def _named(place: Place, house: House, game: Game) -> str:
    """Seen from elsewhere, "this channel" would be the wrong one."""
    origins = [] if place.is_elsewhere else house.origins(game, Layer())
    return rules_footer(game, house.in_force(game, Layer()), origins)


def _preference_lines(house: House) -> list[str]:
    if house.usual_game:
        game = tr("Where a line does not say which game, it is **{game}**.", game=tr(GAME_NAMES[house.usual_game]))
    else:
        game = tr("No game is set as the usual one.")
    if house.language:
        return [game, tr("Replies are in **{language}**.", language=_LANGUAGES[house.language])]
    return [game, tr("Replies are in each player's own language.")]


def _preferences_result(house: House) -> dict[str, str]:
    return {name: value for name, value in (("mostly", house.usual_game), ("language", house.language)) if value}


def _set_by(place: Place, house: House, subject: Subject) -> list[str]:
    lines = []
    for channel in sorted({WHOLE_SERVER, place.channel}):
        if (rule := house.rules.get((channel, subject))) and rule.damaged:
            lines.append(damaged_warning())
        elif rule:
            gaps = {
                "place": _place(place._replace(channel=channel)),
                "date": f"{rule.changed_at:%Y-%m-%d}",
                "time": f"{rule.changed_at:%H:%M}",
                "rules": textwrap.shorten(str(rule.layer), _MOST_QUOTED, placeholder=" …"),
            }
            if rule.changed_by:  # nobody at the terminal, or once they are forgotten
                user = f"<@{rule.changed_by}>"
                lines.append(tr("Set for {place} by {user} on {date} at {time} UTC: `{rules}`", **gaps, user=user))
            else:
                lines.append(tr("Set for {place} on {date} at {time} UTC: `{rules}`", **gaps))
    return lines


def _in_brief(game: Game, ruleset: Ruleset[Any], then: Iterable[str]) -> list[str]:
    """The house's own changes first."""
    switches = list(dict.fromkeys([*dict(ruleset.changes), *then]))[:_MOST_IN_BRIEF]
    lines = _rule_lines(game, ruleset, switches)
    if more := len({*_differing(game, ruleset)} - {*switches}):
        lines.append(trn("{n} more rule is unlike the standard.", "{n} more rules are unlike the standard.", more))
    return lines


def _in_full(game: Game, ruleset: Ruleset[Any]) -> list[Section]:
    """Every rule, but an item's value only where it is not the standard."""
    spelled, differing = ruleset.rules.spelled(), _differing(game, ruleset)
    worded = [switch for switch, value in spelled.items() if rule_in_words(game, switch, value)]
    revalued = [f"`{switch}={spelled[switch]}`" for switch in differing if switch not in worded]
    scoring = _rule_lines(game, ruleset, [switch for switch in worded if switch not in NOT_FOR_WINS[game]])
    play = _rule_lines(game, ruleset, [switch for switch in worded if switch in NOT_FOR_WINS[game]])
    return [
        Section(tr("Scoring"), [*scoring, f"🔸 {series(revalued)}"] if revalued else scoring),
        Section(tr("How a game runs"), [*play, tr("🔸 marks what is not the standard.")] if differing else play),
    ]


def _differing(game: Game, ruleset: Ruleset[Any]) -> list[str]:
    standard = RULES[game].named(STANDARD).spelled()
    return [switch for switch, value in ruleset.rules.spelled().items() if value != standard[switch]]


def _rule_lines(game: Game, ruleset: Ruleset[Any], switches: list[str]) -> list[str]:
    spelled, differing, unknown = ruleset.rules.spelled(), _differing(game, ruleset), unknown_switches(ruleset)
    lines = []
    for switch in switches:
        value = spelled[switch]
        rule = rule_in_words(game, switch, value) or item(game, switch).name
        setting = switch if "," in value else f"{switch}={value}"  # a list is in the words already
        if switch in unknown:
            lines.append(tr("• {rule} (`{switch}`; not known, so the standard)", rule=rule, switch=setting))
        else:
            lines.append(f"{'🔸' if switch in differing else '•'} {rule} (`{setting}`)")
    return lines
