"""The standings, and one player's page."""

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.club.member_store import Roster
from bot.features.club.players import Player
from bot.features.club.store import Club, counted_results
from bot.features.league.reports import Career
from bot.features.league.standings import Board, Season, Standings, season_named
from bot.features.league.store.games import Condition, read_latest
from bot.features.league.store.seasons import read_seasons
from bot.storage.schema import games, results

_GAMES_IN_A_CAREER = 5


async def standings(club: Club, season: str) -> Standings:
    """`season` is a number, a name or `all`; unsaid, the current one."""
    async with club.database.transaction() as connection:
        return await _standings(connection, await Roster.read(connection, club.server), season)


async def career(club: Club, player: Player, season: str) -> Career:
    async with club.database.transaction() as connection:
        roster = await Roster.read(connection, club.server)
        person = roster.person(roster.known(player))
        members = roster.names_of(person)
        table = await _standings(connection, roster, season)
        theirs = select(results.c.game_id).where(
            results.c.server_id == club.server,
            results.c.player_id.in_([member.id for member in members]),
            *_during(table.season),
        )
        latest = await read_latest(connection, roster, _GAMES_IN_A_CAREER, games.c.id.in_(theirs))
    return Career(person.name, [member.name for member in members if member is not person], table, latest)


async def _standings(connection: AsyncConnection, roster: Roster, season_said: str) -> Standings:
    seasons = await read_seasons(connection, roster.server)
    table = Standings(season_named(season_said, seasons), seasons)
    # In the order of an index, from which the database can then answer.
    groups = (results.c.season, results.c.game, results.c.size, results.c.player_id, results.c.place)
    rows = await connection.execute(
        select(*groups, func.count().label("times"), func.sum(results.c.score).label("total"))
        .where(*counted_results(roster.server), *_during(table.season))
        .group_by(*groups)
    )
    for row in rows:
        if member := roster.by_id.get(row.player_id):  # or they joined the league after the roster was read
            table.count(Board(row.game, row.size), roster.person(member).name, row.place, row.total, row.times)
    return table


def _during(season: Season | None) -> list[Condition]:
    return [results.c.season == season.number] if season else []
