"""/houserules set and /houserules reset."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.core.command import Answer
from bot.core.context import Context
from bot.core.house import WHOLE_SERVER, House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request
from bot.core.variants import GAMES
from bot.features.houserules.causes import HouseRulesCause
from bot.features.houserules.changes import Change, change_asked, changed_layer, stored_layer, undoing
from bot.features.houserules.places import Place, check_may_change, on_this_server, place_of
from bot.features.houserules.requests import Edit, Scope, Set
from bot.locales import Language
from scoring import ScoringError
from scoring.rulebook import Layer

_WRONG_GAME = (HouseRulesCause.GAME_NEEDED, "unknown_rule_set", "unknown_switch")


class Proposed(NamedTuple):
    place: Place
    change: Change
    layers: list[Layer]  # that place's rules for the change's game would be these, lowest first


class Saved(NamedTuple):
    place: Place
    house: House  # as it now is, seen from that place
    change: Change
    overlaid_here: bool  # the asker's channel has settings of its own on top
    undo: list[Edit]
    language_not_kept: Language | None = None


def propose(request: Edit, house: House) -> Answer[Proposed]:
    """Checks a change, and stores nothing."""
    check_may_change(house.asker)
    place, change = place_of(request.scope, house.asker), change_asked(request)
    layers = []
    if change.game:
        if place.channel != WHOLE_SERVER:
            layers.append(stored_layer(house.rules, WHOLE_SERVER, change.game))
        layers.append(changed_layer(change, change.game, place.channel, house.rules))
    return Answer(Proposed(place, change, layers), request, repeatable=False)


async def edit(request: Edit, house: House, context: Context) -> Answer[Saved]:
    check_may_change(context.asker)
    request = replace(request, scope=await on_this_server(request.scope, context))
    saved = await save(change_asked(request), request.scope, house, context)
    if isinstance(request, Set) and request.rules:
        saved = saved._replace(language_not_kept=request.language)
    return Answer(saved, request, repeatable=False)


async def save(change: Change, scope: Scope | None, house: House, context: Context) -> Saved:
    if house.unread:  # the database has only just failed to answer
        raise RefusalError(CommonCause.CHANGE_UNCONFIRMED)
    asker = context.asker
    place, rules = place_of(scope, asker), house.rules
    undo: list[Edit] = []
    for subject in change.subjects:
        # The database calls this with the rules as they are under its lock, so two changes at once both count.
        work_out = partial(changed_layer, change, subject, place.channel)
        old, rules = await context.house_rules.change(asker, place.channel, subject, work_out)
        undo += undoing(subject, scope, old, stored_layer(rules, place.channel, subject))
    is_from_a_channel = place.channel == WHOLE_SERVER and asker.channel != WHOLE_SERVER
    overlaid = is_from_a_channel and any((asker.channel, subject) in rules for subject in change.subjects)
    return Saved(place, place.house(rules), change, overlaid, undo)


def offers(request: Edit, error: ScoringError) -> Iterable[Request]:
    if error.code not in _WRONG_GAME:
        return []
    return [replace(request, game=game) for game in GAMES if game != request.game]
