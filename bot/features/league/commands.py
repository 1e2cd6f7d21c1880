"""The subcommands of /league."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from bot.core.command import Answer, Command
from bot.core.context import Click, Context
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request
from bot.core.variants import GAMES
from bot.features.club.access import with_database
from bot.features.club.unsent import unsent
from bot.features.league.reports import Report
from bot.features.league.requests import (
    Add,
    Export,
    Games,
    Import,
    Join,
    NewSeason,
    Remove,
    Rename,
    Restore,
    Show,
    Split,
)
from bot.features.league.standings import Order
from bot.features.league.views.replies import reply


async def run(request: Request, house: House, context: Context) -> Answer[Report]:
    from bot.features.league.run import answer  # with SQLAlchemy, which listing the commands does not need

    is_private = request.private or (isinstance(request, Import) and not request.confirmed)
    return await with_database(answer(request, house, context), context, private=is_private)


def press(request: Request, click: Click) -> Request:
    verb, _, page = click.action.partition(" ")
    game, _, size = click.value.partition(" ")
    match request, verb:
        case Games(), "page" if page.isdecimal():
            return replace(request, page=int(page))
        case Show(), "page":
            return replace(request, page=page)
        case Show(), "sort" if click.value in get_args(Order):
            return request.with_values({"sort": click.value, "page": ""})
        case Show(), "board" if game in GAMES and size in ("3", "4"):
            return replace(request, game=game, players=int(size), page="")
        case Show(), "season":
            return replace(request, season=click.value, tonight=False, page="")
        case Show(), "tonight":
            return replace(request, season="", tonight=True, page="")
        case Import(), "import":
            return replace(request, confirmed=True)
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)


async def one_name(typed: str, context: Context) -> Sequence[str]:
    from bot.features.league.suggestions import one_name

    return await one_name(typed, context)


async def two_names(typed: str, context: Context) -> Sequence[str]:
    from bot.features.league.suggestions import two_names

    return await two_names(typed, context)


SHOW: Command[Request, Report] = Command(Show, unsent, reply, run=run, press=press, stored_completions=one_name)
COMMANDS: tuple[Command[Request, Report], ...] = (
    SHOW,
    Command(Add, unsent, reply, run=run),
    Command(Games, unsent, reply, run=run, press=press),
    Command(Join, unsent, reply, run=run, stored_completions=two_names),
    Command(Split, unsent, reply, run=run, stored_completions=one_name),
    Command(Rename, unsent, reply, run=run, stored_completions=one_name),
    Command(Remove, unsent, reply, run=run),
    Command(Restore, unsent, reply, run=run),
    Command(NewSeason, unsent, reply, run=run),
    Command(Export, unsent, reply, run=run),
    Command(Import, unsent, reply, run=run, press=press),
)
