"""An entry's example, worked out under the rules in force so that it cannot go out of date."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.core.command import Answer, Command
from bot.core.command_list import CommandList
from bot.core.house import House
from bot.core.request import RuledRequest
from bot.core.variants import RULES
from bot.features.play import commands as play
from bot.features.score import commands as score
from bot.features.settle import commands as settle
from bot.reference.entry import Entry
from scoring import ScoringError
from scoring.rulebook import Layer

_LOOKUPS: CommandList[Any] = CommandList([*score.COMMANDS, *play.COMMANDS, *settle.COMMANDS])


class Example(NamedTuple):
    line: str
    command: Command[Any, Any]  # whose view can put the answers into words
    answers: dict[str, Answer[Any]]  # by the switch's value; under "" where it is worked out only once


def worked_example(entry: Entry, rules: Layer, *, each_value: bool) -> Example | None:
    """With `each_value`, an entry that is a switch has its example worked out under each usual value."""
    if not entry.example:
        return None
    request = _LOOKUPS.parse(entry.example)
    assert isinstance(request, RuledRequest)
    command = _LOOKUPS.command_of(request)
    rules = request.rules.over(rules)
    layers = {"": rules}
    values = RULES[entry.game].usual_values().get(entry.id)
    if each_value and values and entry.kind == "rules":
        layers = {value: Layer(None, ((entry.id, value),)).over(rules) for value in values}
    answers = {}
    for value, layer in layers.items():
        try:
            answers[value] = command.answer(replace(request, rules=layer), House())
        except ScoringError:
            continue  # the example cannot happen under these rules
    return Example(request.line(), command, answers) if answers else None
