"""/houserules show."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.command import Answer
from bot.core.context import Click, Context
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.request import Request
from bot.core.variants import GAMES, Game
from bot.features.houserules.causes import HouseRulesCause
from bot.features.houserules.places import Place, on_this_server, place_of
from bot.features.houserules.requests import Show


class Shown(NamedTuple):
    place: Place
    house: House  # as seen from that place
    game: Game | None  # the one to show in full


def show(request: Show, house: House) -> Answer[Shown]:
    asker = house.asker
    place = place_of(request.scope, asker) if request.scope else Place(asker, asker.channel)
    return Answer(Shown(place, place.house(house.rules), request.game), request, repeatable=False)


async def show_fresh(request: Show, house: House, context: Context) -> Answer[Shown]:
    """What is shown is read from the database, and never from the cache."""
    request = replace(request, scope=await on_this_server(request.scope, context))
    return show(request, await fresh_house(house, context))


async def fresh_house(house: House, context: Context) -> House:
    if not house.unread:  # otherwise the database has only just failed to answer
        house = await context.house_rules.house(context.asker, fresh=True)
    if house.unread:
        raise RefusalError(HouseRulesCause.DATABASE_DOWN)
    return house


def open_in_full(first: Request | None, click: Click) -> Show:
    """The button's detail is a game."""
    return Show(game=next((game for game in GAMES if game == click.action), None))
