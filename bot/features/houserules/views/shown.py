"""The reply to /houserules show."""

from typing import Any

from bot.core.house import PREFERENCES, WHOLE_SERVER, House, Subject
from bot.core.markup import day_in_text
from bot.core.reply import Button, Reply, Section, opening
from bot.core.variants import GAME_NAMES, GAMES, NOT_FOR_WINS, Game
from bot.features.houserules.places import Place
from bot.features.houserules.requests import SetUp, Show
from bot.features.houserules.show import Shown
from bot.features.houserules.views.words import (
    place_name,
    preference_lines,
    preferences_result,
    rule_line,
    rules_in_brief,
    rules_name,
    unlike_the_standard,
)
from bot.locales import series, tr
from bot.reference.values import rule_in_words
from bot.wording.rules import damaged_warning, switch_in_words
from scoring.rulebook import Layer, Ruleset

#: What a newcomer to the table asks first.
_ASKED_FIRST: dict[Game, tuple[str, ...]] = {
    "riichi": ("kiriage", "red_fives", "kuitan", "uma"),
    "hk": ("min", "cap", "discard", "payout"),
}


def shown_reply(shown: Shown) -> Reply:
    place, house = shown.place, shown.house
    reply = Reply(tr("House rules"), tone="reference")
    if place.is_elsewhere:
        reply.lead.append(tr("As they stand in {place}.", place=place_name(place)))
    if house.language or house.usual_game or house.is_damaged(PREFERENCES):
        reply.lead += [*preference_lines(house), *_who_set(place, house, PREFERENCES)]
    for game in [shown.game] if shown.game else GAMES:
        ruleset = house.in_force(game, Layer())
        lines = [f"**{rules_name(place, house, game)}**", *_who_set(place, house, game)]
        if not shown.game and house.usual_game in (None, game):
            lines += rules_in_brief(game, ruleset, _ASKED_FIRST[game])
        reply.sections.append(Section(tr(GAME_NAMES[game]), lines))
        if shown.game:
            reply.sections += _in_full(game, ruleset)
        reply.result[game] = ruleset.rules.spelled()
    reply.result |= preferences_result(house)
    if not shown.game:
        _add_ways_on(reply, shown)
    return reply


def _add_ways_on(reply: Reply, shown: Shown) -> None:
    games = [shown.house.usual_game] if shown.house.usual_game else GAMES
    reply.sections.append(Section("", [tr("`/houserules show {game}` lists them all.", game=games[0])]))
    asker = shown.place.asker
    if shown.place.channel == asker.channel:  # a button shows the rules of the channel that it is pressed in
        for game in games:
            label = tr("All {game} rules", game=tr(GAME_NAMES[game]))
            reply.buttons.append(Button(opening(Show.NAME, game), label))
    if asker.manages_server and asker.bot_in_server:
        reply.buttons.append(Button(opening(SetUp.NAME), tr("Set up")))


def _who_set(place: Place, house: House, subject: Subject) -> list[str]:
    lines = []
    for channel in sorted({WHOLE_SERVER, place.channel}):
        stored = house.rules.get((channel, subject))
        if stored is None:
            continue
        if stored.damaged:
            lines.append(damaged_warning())
            continue
        where = place_name(place._replace(channel=channel))
        date = day_in_text(stored.changed_at)
        if stored.changed_by:
            user = f"<@{stored.changed_by}>"
            lines.append(tr("Set for {place} by {user} on {date}.", place=where, user=user, date=date))
        else:  # at the terminal, or by someone who has asked to be forgotten
            lines.append(tr("Set for {place} on {date}.", place=where, date=date))
    return lines


def _in_full(game: Game, ruleset: Ruleset[Any]) -> list[Section]:
    """Every rule, with the switch that changes it. An item's value is given only where it is not the standard."""
    unusual = unlike_the_standard(game, ruleset)
    scoring: list[str] = []
    play: list[str] = []
    revalued = []
    for switch, value in ruleset.rules.spelled().items():
        if rule_in_words(game, switch, value):
            lines = play if switch in NOT_FOR_WINS[game] else scoring
            lines.append(f"{rule_line(game, ruleset, switch)} (`{switch}`)")
        elif switch in unusual:
            revalued.append(switch_in_words(game, switch, value))
    if revalued:
        scoring.append(f"🔸 {series(revalued)}")
    if unusual:
        play.append(tr("🔸 marks what is not the standard."))
    return [Section(tr("Scoring"), scoring), Section(tr("How a game runs"), play)]
