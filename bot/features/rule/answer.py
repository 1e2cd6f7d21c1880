"""Settles which entry or list /rule is asked for, and so which game's rules apply."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.core.command import Answer, under_rules
from bot.core.context import Click
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.variants import GAMES, Game, are_rules_of
from bot.features.rule.causes import RuleCause
from bot.features.rule.examples import Example, worked_example
from bot.features.rule.request import DIFFERENCES, Rule
from bot.reading.text import normalise
from bot.reference import names, search, terms
from bot.reference.entry import Entry, entries
from bot.reference.search import Sure, Unsure
from bot.reference.values import ListName, lists
from scoring.rulebook import Layer, Ruleset

GO_TO = "topic"  # the action that moves from one entry or list to another
_LONGEST_TOPIC = 400
_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?")


class Opened(NamedTuple):
    found: Sure
    rulesets: dict[Game, Ruleset[Any]]
    example: Example | None
    shows_differences: bool


class Listing(NamedTuple):
    game: Game
    name: ListName
    lists: dict[ListName, list[Entry]]
    rules: Any


class Choices(NamedTuple):
    found: Unsure
    rulesets: dict[Game, Ruleset[Any]]


Content = Opened | Listing | Choices


def answer(request: Rule, house: House) -> Answer[Content]:
    request = replace(request, topic=normalise(request.topic, _LONGEST_TOPIC))
    if not _WORD.search(request.topic):
        raise RefusalError(CommonCause.TOPIC_NEEDED)
    if request.game and request.topic in entries(request.game):  # an id, as a button or another reply gives it
        return _open(Sure(entries(request.game)[request.topic]), request, house)

    games = [game for game in GAMES if request.game in (None, game)]
    games = [game for game in games if are_rules_of(game, request.rules)] or games  # only one game has `wrc`
    for game in games:
        house.in_force(game, request.rules)  # rules that cannot be are refused, whatever is found
    if listing := list_asked(request, games, house):
        return under_rules(lambda _: listing)(replace(request, topic=str(listing.name), game=listing.game), house)

    found = search.find(request.topic, games, house.usual_game)
    if isinstance(found, Sure):
        return _open(found, request, house)
    if not found.entries:
        raise RefusalError(RuleCause.NO_SUCH_ENTRY, place=request.topic)
    just_words = " ".join(_WORD.findall(request.topic))  # the footer's line must read back, and hold no markup
    return Answer(Choices(found, _rulesets(request, house)), replace(request, topic=just_words))


def list_asked(request: Rule, games: Sequence[Game], house: House) -> Listing | None:
    """The words may name a list of either game, but the game that is meant comes first."""
    wording = terms.read(request.topic)
    meant = search.games_meant(wording, games, None if wording.leans_to else house.usual_game)
    for game in meant:
        rules = house.in_force(game, request.rules).rules
        its_lists = lists(game, rules)
        if name := names.list_named(request.topic, its_lists):
            return Listing(game, name, its_lists, rules)
    return None


def _open(found: Sure, request: Rule, house: House) -> Answer[Content]:
    entry = found.entry

    def opened(spelled: Rule) -> Opened:
        differences = request.show == DIFFERENCES
        rulesets = _rulesets(request, house) | {entry.game: spelled.ruleset}
        return Opened(found, rulesets, worked_example(entry, spelled.rules, each_value=differences), differences)

    rules = Layer(entry.rule_set) if entry.rule_set else request.rules.over(Layer(found.rule_set))
    return under_rules(opened)(replace(request, topic=entry.id, game=entry.game, rules=rules), house)


def _rulesets(request: Rule, house: House) -> dict[Game, Ruleset[Any]]:
    return {game: house.in_force(game, _rules_for(game, request)) for game in GAMES}


def _rules_for(game: Game, request: Rule) -> Layer:
    """One game's rules are not the other's, even where both are called `standard`."""
    is_for_this_game = request.game in (None, game) and are_rules_of(game, request.rules)
    return request.rules if is_for_this_game else Layer()


def press(request: Rule, click: Click) -> Rule:
    """A menu's value, or what follows the action of a button, is a game and a topic."""
    if click.action == DIFFERENCES:
        return replace(request, show=DIFFERENCES)
    named_game, _, topic = (click.value or click.action.removeprefix(f"{GO_TO} ")).partition(" ")
    game = next((game for game in GAMES if game == named_game), None)
    if not click.action.startswith(GO_TO) or not game:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return replace(request, topic=topic, game=game, show=None, rules=_rules_for(game, request))
