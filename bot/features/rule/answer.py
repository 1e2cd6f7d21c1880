"""/rule: the reference."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Final, Literal, NamedTuple

from bot.core.command import Answer, under_rules
from bot.core.command_list import CommandList
from bot.core.context import Click
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request, RuledRequest
from bot.core.variants import GAME_NAMES, GAME_WORDS, GAMES, RULES, Game, are_rules_of
from bot.features.play import commands as play
from bot.features.rule.causes import RuleCause
from bot.features.score import commands as score
from bot.features.settle import commands as settle
from bot.locales import N_, tr
from bot.reading.causes import ReadingCause
from bot.reading.cursor import Cursor
from bot.reading.kinds import Choice, Text
from bot.reference import search
from bot.reference.entry import Entry
from bot.reference.search import Sure, Unsure
from bot.reference.values import ListName, lists
from scoring import ScoringError
from scoring.rulebook import Layer, Ruleset
from scoring.spelling import plain_text

#: The commands that an entry's example may use.
LOOKUPS: CommandList[Any] = CommandList([*score.COMMANDS, *play.COMMANDS, *settle.COMMANDS])
GO_TO = "topic"  # the action that moves from one entry or list to another
DIFFERENCES: Final = "differences"  # the action that shows how the rule sets differ on an entry
_STARTING_POINTS = ("yaku list", "faan table", "2 han", "yakuman", "3 faan", "limit hands", "gameplay", "switches")
_MOST_SUGGESTED = 24
_LONGEST_TOPIC = 300
_LABEL = r"\b(?:topic|game|rules|show|private) ?:"
_UP_TO_AN_OPTION = re.compile(rf"(?:(?!{_LABEL}|(?:^| )(?:private|hidden)\s*(?:$|{_LABEL})).)+")


class _Topic(Text):
    """A sentence may hold a colon, or the word `hidden`, so only the command's own options end it."""

    def read(self, cursor: Cursor) -> str | None:
        found = cursor.take(_UP_TO_AN_OPTION)
        return found[0].strip() if found else None


class Rule(RuledRequest):
    NAME = "rule"
    DESCRIPTION = N_("Look up a yaku, a pattern or a rule, or ask how the game is played")
    EXAMPLES = {
        "pinfu": N_("a yaku"),
        "can i kan after riichi": N_("a question"),
        "平糊": N_("in any script"),
        "chombo rules:wrc": N_("under other rules"),
        "yaku list": N_("every yaku"),
    }

    topic: Annotated[str, _Topic(N_("A name or a question, in any script, or a list: pinfu, 包, 2 han"))] = ""
    game: Annotated[
        Game | None, Choice(N_("riichi or hk, where both have the name"), choices=GAME_WORDS, bare=False)
    ] = None

    show: Annotated[Literal["differences"] | None, Choice(choices={DIFFERENCES: DIFFERENCES}, bare=False)] = None

    @classmethod
    def completions(cls, option: str, typed: str) -> Sequence[str] | None:
        if option != "topic":
            return None
        topic = plain_text(typed).lower().strip()
        named = search.like(topic, GAMES, _MOST_SUGGESTED)
        as_typed = [typed] if topic and (not named or _list_asked(cls(topic=topic), GAMES, House())) else []
        begun = [name for name in _STARTING_POINTS if name.startswith(topic) and name != topic]
        return [*as_typed, *begun, *map(_suggestion, named)]

    def game_played(self) -> Game:
        return self.game or "riichi"


def _suggestion(entry: Entry) -> str:
    """It is sent as it is shown, so it uses the first of the entry's names that leads back to it."""
    names = (entry.name, entry.native, entry.usual_name)
    name = next((name for name in names if search.named(name, [entry.game]) == [entry]), entry.id)
    return f"{name} ({tr(GAME_NAMES[entry.game])})"


class Example(NamedTuple):
    line: str
    answers: dict[str, Answer[object]]  # by the switch's value; under "" for an entry that is no switch


class Opened(NamedTuple):
    found: Sure
    topic: str
    ruleset: Ruleset[Any]
    example: Example | None
    shows_differences: bool


class Listing(NamedTuple):
    game: Game
    name: ListName
    rules: Any


class Choices(NamedTuple):
    found: Unsure
    topic: str
    rulesets: dict[Game, Ruleset[Any]]


def answer(request: Rule, house: House) -> Answer[Opened | Listing | Choices]:
    """Settles which entry or list is meant, and so which game's rules apply."""
    if not any(map(str.isalnum, request.topic)):
        raise RefusalError(CommonCause.TOPIC_NEEDED)
    if len(request.topic) > _LONGEST_TOPIC:
        raise RefusalError(ReadingCause.TOO_LONG, most=_LONGEST_TOPIC)
    games = [game for game in GAMES if request.game in (None, game)]
    games = [game for game in games if are_rules_of(game, request.rules)] or games  # only one game has `wrc`
    for game in games:
        house.in_force(game, request.rules)  # rules that cannot be are refused, whatever is found
    if listing := _list_asked(request, games, house):
        return under_rules(lambda _: listing)(replace(request, topic=str(listing.name), game=listing.game), house)
    found = search.find(request.topic, games, house.usual_game)
    if isinstance(found, Sure):
        return _open(found, request, house)
    if not found.entries:
        raise RefusalError(RuleCause.NO_SUCH_ENTRY, place=request.topic)
    rulesets = {game: house.in_force(game, _rules_for(game, request)) for game in GAMES}
    just_words = " ".join(re.findall(r"[^\W_]+(?:'[a-z]+)?", request.topic))
    return Answer(Choices(found, request.topic, rulesets), replace(request, topic=just_words))


def _list_asked(request: Rule, games: Sequence[Game], house: House) -> Listing | None:
    for game in search.likeliest_first(request.topic, games, house.usual_game):
        rules = house.in_force(game, request.rules).rules
        if name := search.list_named(request.topic, lists(game, rules)):
            return Listing(game, name, rules)
    return None


def _open(found: Sure, request: Rule, house: House) -> Answer[Opened | Listing | Choices]:
    def opened(spelled: Rule) -> Opened:
        differences = request.show == DIFFERENCES
        example = _example(found.entry, spelled.rules, each_value=differences)
        return Opened(found, request.topic, spelled.ruleset, example, differences)

    rules = request.rules.over(Layer(found.rule_set))
    if found.entry.rule_set:
        rules = Layer(found.entry.rule_set)
    return under_rules(opened)(replace(request, topic=found.entry.id, game=found.entry.game, rules=rules), house)


def _rules_for(game: Game, request: Rule) -> Layer:
    return request.rules if are_rules_of(game, request.rules) else Layer()


def _example(entry: Entry, rules: Layer, *, each_value: bool) -> Example | None:
    """The entry's example, scored now under these rules, or under each value of the switch that the entry is about."""
    if not entry.example:
        return None
    request = LOOKUPS.parse(entry.example)
    assert isinstance(request, RuledRequest)
    rules = request.rules.over(rules)
    usual = RULES[entry.game].usual_values().get(entry.id, ()) if each_value and entry.kind == "rules" else ()
    variants = {value: Layer(None, ((entry.id, value),)).over(rules) for value in usual} or {"": rules}
    answers = {}
    for value, layer in variants.items():
        with suppress(ScoringError):  # the example cannot happen under these rules
            answers[value] = LOOKUPS.answer(replace(request, rules=layer), House())
    return Example(request.line(), answers)


def press(request: Rule, click: Click) -> Request:
    """A menu's value, or what follows the action of a button, is a game and a topic."""
    if click.action == DIFFERENCES:
        return replace(request, show=DIFFERENCES)
    named_game, _, topic = (click.value or click.action.removeprefix(f"{GO_TO} ")).partition(" ")
    game = next((game for game in GAMES if game == named_game), None)
    if not click.action.startswith(GO_TO) or not game:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    # Spelled out, one game's rules are not the other's, even where both are called `standard`.
    return replace(
        request,
        topic=topic,
        game=game,
        show=None,
        rules=_rules_for(game, request) if request.game in (None, game) else Layer(),
    )
