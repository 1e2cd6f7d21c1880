"""What a refused line may have meant. Only what works is offered, the likeliest first."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from bot.core.command_list import CommandList
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.request import Request, RuledRequest
from bot.core.variants import RULES
from bot.features.score.causes import ScoreCause
from bot.reading.grammar import grammar_of
from bot.reading.lexicon import nearest
from bot.wording.offers import Meant
from bot.wording.replies import headline_of
from scoring import ScoringError
from scoring.rulebook import Layer

_MOST_TRIED, _MOST_OFFERED = 16, 4
_MOST_READINGS = 3  # of a line that was not understood; any more are far-fetched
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
) -> list[Meant]:
    """`reader` and `request` are as far as the line was read. Readings that pay differently come before the rest."""
    if isinstance(error, RefusalError) and error.prices and reader:  # the command has checked that each works
        priced = list(error.prices.items())[:_MOST_OFFERED]
        return [Meant(reader.read(fix), price, price_says_all=True) for fix, price in priced]
    is_unread = isinstance(error, RefusalError) and bool(error.readings)
    most = _MOST_READINGS if is_unread else _MOST_OFFERED
    by_price: dict[str, Meant] = {}
    same_price: list[Meant] = []
    lines = set()
    for meant in _working(commands, _candidates(commands, error, reader, request), house):
        if (line := meant.request.line()) in lines:
            continue
        lines.add(line)
        if meant.price in by_price and meant.price:
            same_price.append(meant)
        else:
            by_price[meant.price or line] = meant
        if len(by_price) == most:
            break
    last = [Meant(error.last_offer, "")] if isinstance(error, RefusalError) and error.last_offer else []
    return [*by_price.values(), *same_price][:most] + last


def _working(commands: CommandList[Any], candidates: Iterator[Request | str], house: House) -> Iterator[Meant]:
    """A candidate that is refused in its turn gives way to what it may have meant."""
    characters = 0
    for _ in range(_MOST_TRIED):
        candidate = next(candidates, None)
        characters += len(candidate) if isinstance(candidate, str) else 0
        if candidate is None or characters > _MOST_READ:
            return
        reader, request = None, None
        try:
            if isinstance(candidate, str):
                reader, text = commands.find(candidate, house)
                candidate = reader.read(text)
            request, command = candidate, commands.command_of(candidate)
            answer = command.answer(request, house)
        except ScoringError as further:
            candidates = chain(islice(_candidates(commands, further, reader, request), 3), candidates)
        else:
            yield Meant(request, "" if command.run else headline_of(command, answer))


def _candidates(
    commands: CommandList[Any], error: ScoringError, reader: type[Request] | None, request: Request | None
) -> Iterator[Request | str]:
    if isinstance(error, RefusalError) and (error.fixes or error.readings):
        return chain((f"/{reader.NAME} {fix}" if reader else fix for fix in error.fixes), error.readings)
    return iter(_guesses(commands, request, error) if request else ())


def _guesses(commands: CommandList[Any], request: Request, error: ScoringError) -> Iterable[Request]:
    from bot.redirects import redirected  # it loads other features, which an answer does not need

    if elsewhere := redirected(request, error):
        return [elsewhere]
    if own := list(commands.command_of(request).offers(request, error)):
        return own
    if isinstance(request, RuledRequest) and error.code in _BAD_RULES:
        return [_with_rules_respelt(request)]
    defaults = grammar_of(type(request)).defaults
    said = (field for field in _EITHER_OF.get(error.code, ()) if vars(request).get(field) not in (None, ""))
    return [request.with_values({field: defaults[field]}) for field in said]


def _with_rules_respelt(request: RuledRequest) -> Request:
    rules = RULES[request.game_played()]
    known, name = rules.usual_values(), request.rules.name
    switches = ((nearest(switch, known) or switch, value) for switch, value in request.rules.switches)
    respelt = tuple((switch, nearest(value, known.get(switch, ())) or value) for switch, value in switches)
    return replace(request, rules=Layer(name and (nearest(name, rules.SETS) or name), respelt))
