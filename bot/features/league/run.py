"""/league: a server's standings, and what a season needs."""

import re
from collections.abc import Container, Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import get_args

from bot.core.command import Answer, RulesUsed
from bot.core.context import Click, Context
from bot.core.house import TERMINAL, House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request
from bot.core.variants import GAMES
from bot.features.club.access import check_manager, server_of, stored
from bot.features.club.names import names_and_scores, player_named, seated, ways_to_part
from bot.features.club.options import check_size, game_meant, rules_meant
from bot.features.club.players import Player, checked_name, name_key, visible
from bot.features.club.records import Finished
from bot.features.league import reports
from bot.features.league.causes import LeagueCause
from bot.features.league.cells import dates_in, points_in
from bot.features.league.final_scores import check_possible, finished_game
from bot.features.league.requests import (
    DAYS_AGO,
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
from bot.features.league.standings import Board, Order, Standings
from scoring.spelling import plain_text

GAMES_PER_PAGE = 8
_THE_LAST = ("last", "latest", "last game", "最後", "最后", "最新")
_SEASON = re.compile(r"season[ :]*([0-9]{1,9})?")
_NUMBERS = re.compile(r"#?([0-9]{1,9})(?: ?(?:[-–]|to) ?#?([0-9]{1,9}))?")


async def run(request: Request, house: House, context: Context) -> Answer[object]:
    return await stored(_run(request, house, context), context, private=request.private)


async def _run(request: Request, house: House, context: Context) -> Answer[object]:
    from bot.features.club.store import Club
    from bot.features.league import (
        files,  # these load SQLAlchemy, which listing the commands does not need
        name_store,
        store,
    )

    club = Club(context.database, server_of(context.asker), context.interaction)
    if not isinstance(request, Show | Add | Games | Export):
        check_manager(context.asker)
    content: object
    match request:
        case Show(player=""):
            standings = await store.standings(club, request.season)
            season = str(standings.season.number) if standings.season else store.ALL_SEASONS
            page = int(request.page[:6]) if request.page.isdecimal() else 1
            table = reports.Table(standings, _board(request, standings, house), request.sort, max(page, 1))
            return Answer(table, replace(request, season=request.season and season))
        case Show():
            content = await store.career(club, player_named(request.player, context.names), request.season)
        case Games():
            found = await store.latest_games(club, GAMES_PER_PAGE + 1, GAMES_PER_PAGE * (request.page - 1))
            return Answer(reports.GameList(found[:GAMES_PER_PAGE], request.page, len(found) > GAMES_PER_PAGE), request)
        case Add():
            context = replace(
                context, names={**await name_store.of_users(club), **context.names}
            )  # a button names nobody
            game, used = _game_to_add(request, house, context)
            after = int(request.after) if request.after.isdecimal() else None
            in_discord = club.server != TERMINAL
            try:
                game = await store.add(club, game, context.asker.user, after=after, ask_if_doubled=in_discord)
            except store.DoubledError as doubled:
                again = replace(request, after=str(doubled.number)).line().removeprefix(f"/{Add.NAME} ")
                raise RefusalError(LeagueCause.ALREADY_ADDED, [again], number=str(doubled.number)) from None
            added = reports.Added(game, visible(context.names.get(context.asker.user, "")))
            return Answer(added, request, used, repeatable=False)
        case Remove() if named := _SEASON.fullmatch(plain_text(request.number).lower()):
            content = await store.remove_season(club, int(named[1]) if named[1] else None)
        case Remove():
            last = await store.last_number(club) if request.number.lower() in _THE_LAST else 0
            content = await store.remove(club, _numbers(str(last or request.number)))
        case Restore():
            the_last = request.number.lower() in ("", *_THE_LAST)
            content = await store.restore(club, None if the_last else _numbers(request.number))
        case Join():
            pair = _two_names(request.names, context.names, await name_store.keys(club), both_known=True)
            content = reports.Joined(*await name_store.join(club, *pair))
        case Split():
            content = reports.Parted(await name_store.split(club, player_named(request.name, context.names)))
        case Rename():
            old, new = _two_names(request.names, context.names, await name_store.keys(club), both_known=False)
            content = reports.Renamed(await name_store.rename(club, old, new.name), new.name)
        case NewSeason():
            content = await store.start_season(club, request.name and checked_name(request.name))
        case Import():
            content = await files.imported(request, house, context, club)
        case _:
            assert isinstance(request, Export)
            numbers = _numbers(request.number) if request.number else None
            content = await files.exported(numbers, context, club, private=request.private)
    return Answer(content, request, repeatable=False)


def _board(request: Show, standings: Standings, house: House) -> Board:
    """What is asked for; failing that, the house's usual game if it has been played, or the one played most."""
    game = request.game or ("riichi" if request.players == 3 else house.usual_game or "riichi")
    asked = Board(game, request.players or 4)
    fitting = [b for b in standings.boards if request.game in (None, b.game) and request.players in (None, b.size)]
    if asked in fitting or not fitting:
        return asked
    return max(fitting, key=lambda board: sum(record.games for record in standings.boards[board]))


def _game_to_add(request: Add, house: House, context: Context) -> tuple[Finished, RulesUsed]:
    pairs = names_and_scores(request.scores)
    players = seated([name for name, _ in pairs], context)
    check_size(players, request.size)
    game = game_meant(request.game, request.rules, house, len(players))
    ruleset = rules_meant(game, request.rules, house, len(players))
    now, days_ago = datetime.now(UTC).replace(tzinfo=None), DAYS_AGO.get(request.date or "today")
    dates = set(dates_in(request.date).values()) if days_ago is None else {now - timedelta(days=days_ago)}
    if len(dates) != 1:
        raise RefusalError(LeagueCause.NOT_A_DATE, place=request.date)
    points = points_in([score for _, score in pairs], game)
    check_possible(game, ruleset, points)
    finished = finished_game(game, ruleset, dates.pop(), players, points, sticks=request.sticks)
    finished = finished._replace(local_date=days_ago is None)
    return finished, RulesUsed(game, ruleset, house.origins(game, request.rules), False)


def _numbers(typed: str) -> range:
    if not (found := _NUMBERS.fullmatch(plain_text(typed))):
        raise RefusalError(LeagueCause.NO_SUCH_GAME, place=typed)
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def _two_names(
    typed: str, names: Mapping[int, str], known: Container[str], *, both_known: bool
) -> tuple[Player, Player]:
    """Where spaces could part them in several ways, the league's own names decide."""
    ways = ways_to_part(typed)
    if len(ways) > 1:
        ways = [
            (one, other)
            for one, other in ways
            if name_key(one) in known and (name_key(other) in known or not both_known)
        ]
    if len(ways) != 1:
        raise RefusalError(LeagueCause.TWO_NAMES_NEEDED)
    return player_named(ways[0][0], names), player_named(ways[0][1], names)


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
            return replace(request, season=click.value, page="")
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)
