"""/houserules setup: one form for the game, the language and the rules, and what sending it changes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.command import Answer
from bot.core.context import Click, Context
from bot.core.house import WHOLE_SERVER, House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request
from bot.core.variants import GAMES, RULES, Game
from bot.features.houserules.changes import Change
from bot.features.houserules.edit import Saved, save
from bot.features.houserules.places import Place, check_may_change
from bot.features.houserules.requests import Chosen, SetUp
from bot.features.houserules.show import fresh_house
from bot.locales import LOCALES
from scoring.rulebook import Layer

SEND = "send"  # the form's action
BOTH_GAMES = "both"
OWN_LANGUAGE = "own"
#: By the form's value, the switches for each stake under 全銃 and under 半銃.
WAYS_TO_PAY: Mapping[str, Mapping[str, str]] = {
    "all": {"discard": "all", "scale": "1"},
    "half": {"discard": "half", "scale": "1"},
    "25 all": {"discard": "two", "scale": "1"},
    "25 half": {"discard": "two_shared", "scale": "1"},
    "51 all": {"discard": "two", "scale": "2"},
    "51 half": {"discard": "two_shared", "scale": "2"},
    "12 all": {"discard": "two", "scale": "4"},
    "12 half": {"discard": "two_shared", "scale": "4"},
}
MINIMUMS = ("0", "1", "2", "3", "5")
CAPS = ("8", "10", "13")


class Asking(NamedTuple):
    """The form is to be opened, with what the whole server plays by now."""

    house: House


def ask(request: SetUp, house: House) -> Answer[Asking]:
    check_may_change(house.asker)
    return Answer(Asking(_of_the_server(house)), request, repeatable=False)


async def set_up(request: SetUp, house: House, context: Context) -> Answer[Asking | Saved]:
    if request.chosen is None:
        return ask(request, house)
    check_may_change(context.asker)
    house = await fresh_house(house, context)
    saved = await save(_change(request.chosen, _of_the_server(house)), None, house, context)
    return Answer(saved, request, repeatable=False)


def _of_the_server(house: House) -> House:
    return Place(house.asker, WHOLE_SERVER).house(house.rules)


def _change(chosen: Chosen, house: House) -> Change:
    preferences: dict[str, str | None] = {"mostly": chosen.game, "language": chosen.language}
    if chosen.game is None:
        return Change(preferences=preferences)
    rules = chosen.rules
    if rules.name == house.in_force(chosen.game, Layer()).name:
        # A name would start afresh, and lose the switches that the form does not ask about.
        rules = Layer(None, rules.switches)
    return Change(chosen.game, rules, preferences)


def opened(first: Request | None, click: Click) -> SetUp:
    """From a button that opens the form, or from the form itself."""
    if click.action != SEND:
        return SetUp()
    rule_sets: dict[str, tuple[Game | None, str | None]] = {BOTH_GAMES: (None, None)}
    for each_game in GAMES:
        rule_sets |= {f"{each_game} {name}": (each_game, name) for name in RULES[each_game].SETS}
    picked = _picked(click, "rules", list(rule_sets))
    if picked is None:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    game, name = rule_sets[picked]
    switches = _hong_kong_switches(click) if game == "hk" else {}
    language = _picked(click, "language", [OWN_LANGUAGE, *LOCALES])
    chosen_language = next((known for known in LOCALES if known == language), None)
    return SetUp(chosen=Chosen(game, Layer(name, tuple(switches.items())), chosen_language))


def _hong_kong_switches(click: Click) -> dict[str, str]:
    switches: dict[str, str] = {}
    if way := _picked(click, "pay", list(WAYS_TO_PAY)):
        switches |= WAYS_TO_PAY[way]
    for switch, values in (("min", MINIMUMS), ("cap", CAPS)):
        if value := _picked(click, switch, values):
            switches[switch] = value
    return switches


def _picked(click: Click, field: str, offered: Sequence[str]) -> str | None:
    """None where the field was left empty."""
    values = click.fields.get(field)
    if not values:
        return None
    if values[0] not in offered:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return values[0]
