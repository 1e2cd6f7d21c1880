"""Carries out a subcommand of /league."""

import re
from collections.abc import Container, Mapping

from bot.core.command import Answer
from bot.core.context import Context
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.request import Request
from bot.features.club.access import check_manager, server_of
from bot.features.club.names import player_named
from bot.features.club.players import Player, checked_name, name_key
from bot.features.club.store import Club
from bot.features.league import reports
from bot.features.league.add import add
from bot.features.league.causes import LeagueCause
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
from bot.features.league.show import show
from bot.features.league.store import games, names, removal, seasons
from bot.features.league.transfer import export_file, import_file
from bot.reading.as_typed.names import ways_to_part
from scoring.spelling import plain_text

_GAMES_PER_PAGE = 8
_THE_LAST = ("last", "latest", "last game", "最後", "最后", "最新")
_SEASON = re.compile(r"season[ :]*([0-9]{1,9})?")
_NUMBERS = re.compile(r"#?([0-9]{1,9})(?: ?(?:[-–]|to) ?#?([0-9]{1,9}))?")


async def answer(request: Request, house: House, context: Context) -> Answer[Report]:
    club = Club(context.database, server_of(context.asker), context.interaction)
    match request:
        case Show():
            return await show(request, house, context, club)
        case Add():
            return await add(request, house, context, club)
        case Games():
            found = await games.page_of_games(club, _GAMES_PER_PAGE + 1, skipped=_GAMES_PER_PAGE * (request.page - 1))
            has_more = len(found) > _GAMES_PER_PAGE
            return Answer(reports.GameList(found[:_GAMES_PER_PAGE], request.page, has_more), request)
        case Export():
            numbers = _numbers(request.number) if request.number else None
            exported = await export_file(numbers, context, club, private=request.private)
            return Answer(exported, request, repeatable=False)
    check_manager(context.asker)
    if isinstance(request, Import):
        return await import_file(request, house, context, club)
    return Answer(await _manage(request, context, club), request, repeatable=False)


async def _manage(request: Request, context: Context, club: Club) -> Report:
    match request:
        case Remove() if season := _SEASON.fullmatch(plain_text(request.number).lower()):
            return await seasons.remove_season(club, int(season[1]) if season[1] else None)
        case Remove() if request.number.lower() in _THE_LAST:
            last = await games.last_number(club)
            return await removal.remove(club, range(last, last + 1))
        case Remove():
            return await removal.remove(club, _numbers(request.number))
        case Restore() if request.number.lower() in ("", *_THE_LAST):
            return await removal.restore(club, None)
        case Restore():
            return await removal.restore(club, _numbers(request.number))
        case Join():
            kept, other = _two_names(request.names, context.names, await names.keys(club), both_known=True)
            return reports.Joined(*await names.join(club, kept, other))
        case Split():
            return reports.Parted(await names.split(club, player_named(request.name, context.names)))
        case Rename():
            old, new = _two_names(request.names, context.names, await names.keys(club), both_known=False)
            return reports.Renamed(await names.rename(club, old, new.name), new.name)
    assert isinstance(request, NewSeason)
    return await seasons.start_season(club, checked_name(request.name) if request.name else "")


def _numbers(typed: str) -> range:
    if not (found := _NUMBERS.fullmatch(plain_text(typed))):
        raise RefusalError(LeagueCause.NO_SUCH_GAME, place=typed)
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def _two_names(
    typed: str, user_names: Mapping[int, str], known: Container[str], *, both_known: bool
) -> tuple[Player, Player]:
    """Where spaces could part them in several ways, the league's own names decide."""
    ways = ways_to_part(typed)
    if len(ways) > 1:
        ways = [(one, other) for one, other in ways if name_key(one) in known]
        if both_known:
            ways = [(one, other) for one, other in ways if name_key(other) in known]
    if len(ways) != 1:
        raise RefusalError(LeagueCause.TWO_NAMES_NEEDED)
    [(one, other)] = ways
    return player_named(one, user_names), player_named(other, user_names)
