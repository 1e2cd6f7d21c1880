"""What a refused line may have meant. Only lines that work are offered."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot.core.command_list import CommandList
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.request import Request, RuledRequest
from bot.core.variants import RULES
from bot.features.score.causes import ScoreCause
from bot.reading.grammar import grammar_of
from bot.reading.lexicon import nearest
from scoring import ScoringError
from scoring.rulebook import Layer

_MOST_TRIED, _MOST_OFFERED = 12, 4
_MOST_READ = 2000  # characters in all, so that a long line cannot hold others up
_BAD_RULES = ("unknown_rule_set", "unknown_switch", "bad_switch_value")
#: Where two options cannot both hold, the player meant one of them.
_EITHER_OF = {
    "self_drawn_from": ("from_", "tsumo", "self_draw"),
    "only_self_drawn": ("tsumo", "self_draw", "from_"),
    "only_on_discard": ("tsumo", "self_draw"),
    ScoreCause.ONLY_EAST_DEALS: ("seat", "dealer"),
    ScoreCause.EAST_IS_THE_DEALER: ("seat", "dealer"),
    "own_discard": ("seat", "dealer", "from_"),
    "fu_fixed": ("fu",),
}


def offers_for(
    commands: CommandList[Any], error: ScoringError, reader: type[Request] | None, request: Request | None, house: House
) -> list[str]:
    """`reader` and `request` are as far as the line was read. A reading with a doubt of its own gives way to those."""
    lines = deque(_readings(commands, error, reader, request))
    working: dict[str, None] = {}
    for _ in range(min(_MOST_TRIED, _MOST_READ // max(map(len, lines), default=1))):
        if not lines or len(working) == _MOST_OFFERED:
            break
        reader, request = None, None
        try:
            reader, text = commands.find(lines.popleft(), house)
            request = reader.read(text)
            commands.answer(request, house)
        except ScoringError as further:
            lines.extendleft(reversed([*_readings(commands, further, reader, request)]))
        else:
            working[request.line()] = None
    return list(working)


def _readings(
    commands: CommandList[Any], error: ScoringError, reader: type[Request] | None, request: Request | None
) -> Iterable[str]:
    if isinstance(error, RefusalError) and error.fixes:
        return (f"/{reader.NAME} {fix}" if reader else fix for fix in error.fixes)
    guesses = _guesses(commands, request, error) if request else ()
    return (meant if isinstance(meant, str) else meant.line() for meant in guesses)


def _guesses(commands: CommandList[Any], request: Request, error: ScoringError) -> Iterable[Request | str]:
    if own := list(commands.command_of(request).offers(request, error)):
        return own
    if isinstance(request, RuledRequest) and error.code in _BAD_RULES:
        return _with_rules_respelt(request)
    defaults = grammar_of(type(request)).defaults
    said = (field for field in _EITHER_OF.get(error.code, ()) if vars(request).get(field) not in (None, ""))
    return [request.with_values({field: defaults[field]}) for field in said]


def _with_rules_respelt(request: RuledRequest) -> list[Request]:
    known = RULES[request.game_played()].usual_values()
    name = request.rules.name
    switches = ((nearest(switch, known) or switch, value) for switch, value in request.rules.switches)
    respelt = tuple((switch, nearest(value, known.get(switch, ())) or value) for switch, value in switches)
    return [replace(request, rules=Layer(name and (nearest(name, RULES[request.game_played()].SETS) or name), respelt))]
