"""Stores games that were played elsewhere: one that is typed, or those of a sheet."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, time, timedelta

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.refusal import RefusalError
from bot.features.club.member_store import Roster
from bot.features.club.players import Player
from bot.features.club.records import Finished
from bot.features.club.store import Club, current_season, result_rows, take_numbers
from bot.features.league.matching import have_same_scores, missing_from
from bot.features.league.reports import BadRow, Sheet
from bot.features.league.store.games import in_the_league, read_games
from bot.features.league.store.seasons import add_imported_seasons
from bot.storage.database import now
from bot.storage.schema import games, results, seats

_GAMES_AT_A_TIME = 200  # between statements, others get their turn on the event loop
_DAY = timedelta(days=1)


class DoubledError(Exception):
    """The league already has these scores, on that day."""

    def __init__(self, number: int) -> None:
        self.number = number


async def add(club: Club, game: Finished, by: int, *, after: int | None, ask_if_doubled: bool) -> Finished:
    """Scores that are there already are asked about. `after` is the answer: this is another game than that one."""
    async with club.changing() as connection:
        roster = await Roster.read(connection, club.server)
        that_day = [games.c.finished_at > game.at - _DAY, games.c.finished_at < game.at + _DAY]
        nearby = await read_games(connection, roster, *in_the_league(club.server), *that_day)
        alike = [other.number for other in nearby if have_same_scores(game, other, roster)]
        if ask_if_doubled and alike and max(alike) != after:
            raise DoubledError(max(alike))
        [number] = await _insert(connection, roster, [game], by)
    named = [Player(roster.known(player).name, player.user) if player.user else player for player in game.players]
    return game._replace(number=number, players=named)


async def set_aside_joined(club: Club, sheet: Sheet) -> None:
    """A game in which two names count as one person becomes a bad row."""
    async with club.database.transaction() as connection:
        roster = await Roster.read(connection, club.server)
    good = []
    for game in sheet.games:
        try:
            roster.check_different([member for player in game.players if (member := roster.find(player))])
        except RefusalError as error:
            sheet.bad_rows.append(BadRow(game.row, error.with_traceback(None)))
        else:
            good.append(game)
    sheet.games = good


async def new_games(club: Club, sheet: Sheet) -> list[Finished]:
    async with club.database.transaction() as connection:
        return await _new_games(connection, await Roster.read(connection, club.server), sheet.games)


async def add_new_games(club: Club, sheet: Sheet) -> tuple[list[Finished], range]:
    """All of them or none, but for those that are there already. Returns them, and the numbers that they got."""
    async with club.changing() as connection:
        roster = await Roster.read(connection, club.server)
        new = await _new_games(connection, roster, sheet.games)
        current = await current_season(connection, club.server)
        seasons = {sheet.seasons[game.season] for game in new if game.season}
        await add_imported_seasons(connection, club.server, seasons)
        in_seasons = [game._replace(season=game.season or current) for game in new]
        return new, await _insert(connection, roster, in_seasons, by=None)


async def _new_games(connection: AsyncConnection, roster: Roster, played: Sequence[Finished]) -> list[Finished]:
    first = datetime.combine(min(game.at for game in played), time.min)
    last = datetime.combine(max(game.at for game in played), time.max)
    present = await read_games(
        connection, roster, *in_the_league(roster.server), games.c.finished_at.between(first, last)
    )
    return await asyncio.to_thread(missing_from, present, played, roster)


async def _insert(connection: AsyncConnection, roster: Roster, new: Sequence[Finished], by: int | None) -> range:
    server = roster.server
    season = await current_season(connection, server)
    numbers = await take_numbers(connection, server, len(new))
    with_numbers = [game._replace(number=number) for game, number in zip(new, numbers, strict=True)]
    inserting = games.insert().values(server_id=server, revision=0, started_by=by, added_at=now())
    for start in range(0, len(new), _GAMES_AT_A_TIME):
        batch = with_numbers[start : start + _GAMES_AT_A_TIME]
        inserted = await connection.execute(inserting.returning(games.c.number, games.c.id), [*map(_row, batch)])
        id_of = {row.number: row.id for row in inserted}
        seat_rows, ends = [], []
        for game in batch:
            game_id = id_of[game.number]
            player_ids = [member.id for member in await roster.seat(game.players)]
            for seat, player in enumerate(game.players):
                seat_rows.append({"game_id": game_id, "seat": seat, "player_id": player_ids[seat], "name": player.name})
            ends += result_rows(server, game.season or season, game.kind, game_id, player_ids, game.results)
        await connection.execute(seats.insert(), seat_rows)
        await connection.execute(results.insert(), ends)
    return numbers


def _row(game: Finished) -> dict[str, object]:
    return {
        "number": game.number,
        "game": game.kind,
        "rules": game.rules,
        "finished_at": game.at,
        "local_date": game.local_date,
    }
