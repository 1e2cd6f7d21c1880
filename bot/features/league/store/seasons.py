"""A server's seasons."""

from collections.abc import Collection

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.refusal import RefusalError
from bot.features.club.players import name_key
from bot.features.club.store import Club, counted_results, season_names
from bot.features.league.causes import LeagueCause
from bot.features.league.reports import SeasonRemoved
from bot.features.league.standings import ALL_SEASONS, Season
from bot.storage.schema import games, results, seasons


async def all_seasons(club: Club) -> list[Season]:
    async with club.database.transaction() as connection:
        return await read_seasons(connection, club.server)


async def start_season(club: Club, name: str) -> Season:
    """A season with no games yet is only named again."""
    async with club.changing() as connection:
        earlier = await read_seasons(connection, club.server)
        number = earlier[-1].number
        if await _has_games(connection, club.server, number):
            number += 1
        else:
            earlier.pop()
        taken = {ALL_SEASONS, *(name_key(season.name) for season in earlier)}
        if name and name_key(name) in taken:
            raise RefusalError(LeagueCause.SEASON_NAME_TAKEN, name=name)
        await _store(connection, club.server, Season(number, name), imported=False)
    return Season(number, name)


async def remove_season(club: Club, number: int | None) -> SeasonRemoved:
    """Takes back the latest season. Its games move to the one before, so with games it has to be named by number."""
    async with club.changing() as connection:
        *earlier, last = await read_seasons(connection, club.server)
        if not earlier:
            raise RefusalError(LeagueCause.ONLY_ONE_SEASON)
        has_games = await _has_games(connection, club.server, last.number)
        if number != last.number and (number is not None or has_games):
            raise RefusalError(LeagueCause.ONLY_THE_LAST_SEASON, number=str(last.number))
        for table in (results, games):
            its_rows = update(table).filter_by(server_id=club.server, season=last.number)
            await connection.execute(its_rows.values(season=earlier[-1].number))
        await connection.execute(delete(seasons).filter_by(server_id=club.server, number=last.number))
    return SeasonRemoved(earlier[-1], has_games)


async def read_seasons(connection: AsyncConnection, server: int) -> list[Season]:
    return [Season(number, name) for number, name in (await season_names(connection, server)).items()]


async def add_imported_seasons(connection: AsyncConnection, server: int, imported: Collection[Season]) -> None:
    """A season that the server already has keeps its name."""
    known = await season_names(connection, server)
    if not known[1] and not await _has_games(connection, server, 1):
        del known[1]  # the first season is unused, so the file may name it
    for season in imported:
        if season.number not in known:
            await _store(connection, server, season, imported=True)


async def _store(connection: AsyncConnection, server: int, season: Season, *, imported: bool) -> None:
    await connection.execute(delete(seasons).filter_by(server_id=server, number=season.number))
    row = {"server_id": server, "number": season.number, "name": season.name, "imported": imported}
    await connection.execute(seasons.insert(), row)


async def _has_games(connection: AsyncConnection, server: int, season: int) -> bool:
    played = select(results.c.game_id).where(*counted_results(server), results.c.season == season)
    return await connection.scalar(played.limit(1)) is not None
