"""The reply to a change of house rules, and autocomplete's preview of one."""

from bot.core.reply import Reply, Section
from bot.core.variants import GAME_NAMES, ruleset_of
from bot.features.houserules.edit import Proposed, Saved
from bot.features.houserules.views.words import (
    place_name,
    preference_lines,
    preferences_result,
    rules_in_brief,
    rules_name,
    unlike_the_standard,
)
from bot.locales import tr
from bot.wording.rules import rules_footer
from scoring.rulebook import Layer


def edit_reply(content: Proposed | Saved) -> Reply:
    return Reply(_proposed(content)) if isinstance(content, Proposed) else saved_reply(content)


def _proposed(proposed: Proposed) -> str:
    place = tr("that channel") if proposed.place.is_elsewhere else place_name(proposed.place)
    game = proposed.change.game
    if game is None:
        return tr("this would be saved for {place}", place=place)
    rules = rules_footer(game, ruleset_of(game, *proposed.layers), origins=[])
    return tr("{place} would play {rules}", place=place, rules=rules)


def saved_reply(saved: Saved) -> Reply:
    house, game = saved.house, saved.change.game
    reply = Reply(_title(saved), tone="reference")
    if saved.place.is_elsewhere:
        reply.lead.append(tr("For {place}.", place=place_name(saved.place)))
    if game:
        ruleset = house.in_force(game, Layer())
        reply.lead.append(f"**{rules_name(saved.place, house, game)}**")
        if unusual := unlike_the_standard(game, ruleset):
            reply.sections.append(Section(tr("Unlike the standard"), rules_in_brief(game, ruleset, unusual)))
        reply.result[game] = ruleset.rules.spelled()
    if saved.change.preferences:
        reply.lead += preference_lines(house)
        reply.result |= preferences_result(house)
    if saved.overlaid_here:
        reply.lead.append(tr("This channel has rules of its own, which go on top of these."))
    if saved.language_not_kept and saved.language_not_kept != house.language:
        reply.lead.append(tr("Beside rules, `language:` is for this reply alone. To keep it, set it by itself."))
    if saved.undo:
        reply.sections.append(Section(tr("To undo"), [f"`{request.line()}`" for request in saved.undo]))
    return reply


def _title(saved: Saved) -> str:
    """A title cannot show a mention, so another channel is named below it."""
    game = saved.change.game
    if saved.place.is_elsewhere:
        return tr("{game} rules saved", game=tr(GAME_NAMES[game])) if game else tr("Saved")
    place = place_name(saved.place)
    if game:
        return tr("{game} rules saved for {place}", game=tr(GAME_NAMES[game]), place=place)
    return tr("Saved for {place}", place=place)
