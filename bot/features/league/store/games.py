"""Reads a server's finished games."""

import asyncio
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.club.member_store import Roster
from bot.features.club.players import Player
from bot.features.club.records import Finished, Placing
from bot.features.club.store import Club
from bot.features.league.causes import LeagueCause
from bot.features.league.standings import EVENING_GAP
from bot.storage.schema import games, results

Condition = ColumnElement[bool]
_MOST_IN_AN_EVENING = 500


def in_the_league(server: int) -> list[Condition]:
    """The conditions for a game that is in the server's league."""
    return [games.c.server_id == server, games.c.finished_at.is_not(None), games.c.deleted_at.is_(None)]


def numbered(numbers: range | None) -> list[Condition]:
    return [] if numbers is None else [games.c.number.between(numbers.start, numbers.stop - 1)]


async def page_of_games(club: Club, most: int, skipped: int) -> list[Finished]:
    async with club.database.transaction() as connection:
        return await read_latest(connection, await Roster.read(connection, club.server), most, skipped=skipped)


async def games_to_export(club: Club, numbers: range | None, most: int) -> list[Finished]:
    chosen = [*in_the_league(club.server), *numbered(numbers)]
    async with club.database.transaction() as connection:
        if (await connection.scalar(select(func.count()).where(*chosen)) or 0) > most:
            raise RefusalError(LeagueCause.EXPORT_TOO_BIG)
        return await read_games(connection, await Roster.read(connection, club.server), *chosen)


async def latest_evening(club: Club, kind: Game | None) -> list[Finished]:
    """The latest run of games with no long gap, or the latest in which that kind was played. Oldest first."""
    newest_first = select(games.c.id, games.c.game, games.c.finished_at).where(*in_the_league(club.server))
    newest_first = newest_first.order_by(games.c.finished_at.desc())
    async with club.database.transaction() as connection:
        last = (await connection.execute(newest_first.filter_by(**{"game": kind} if kind else {}).limit(1))).first()
        if last is None:
            return []
        earlier = newest_first.where(games.c.finished_at <= last.finished_at).limit(_MOST_IN_AN_EVENING)
        ids, began = [], last.finished_at
        for game in await connection.execute(earlier):
            if began - game.finished_at >= EVENING_GAP:
                break
            ids.append(game.id)
            began = game.finished_at
        return await read_games(connection, await Roster.read(connection, club.server), games.c.id.in_(ids))


async def last_number(club: Club) -> int:
    """Of the game that came into the league last, whatever its date."""
    async with club.database.transaction() as connection:
        return await connection.scalar(select(func.max(games.c.number)).where(*in_the_league(club.server))) or 0


async def read_latest(
    connection: AsyncConnection, roster: Roster, most: int, *which: Condition, skipped: int = 0
) -> list[Finished]:
    """Newest first."""
    chosen = select(games.c.id).where(*in_the_league(roster.server), *which)
    newest_first = chosen.order_by(games.c.finished_at.desc(), games.c.number.desc())
    ids = (await connection.scalars(newest_first.limit(most).offset(skipped))).all()
    return list(reversed(await read_games(connection, roster, games.c.id.in_(ids))))


async def read_games(connection: AsyncConnection, roster: Roster, *which: Condition) -> list[Finished]:
    """Oldest first, with each player under the name that the standings use."""
    about_game = (games.c.number, games.c.game, games.c.rules, games.c.finished_at, games.c.local_date)
    about_seat = (results.c.season, results.c.player_id, results.c.table_points, results.c.place, results.c.score)
    rows = await connection.execute(
        select(*about_game, *about_seat)
        .join(results, results.c.game_id == games.c.id)
        .where(games.c.server_id == roster.server, *which)
        .order_by(games.c.finished_at, games.c.number, results.c.seat)
    )
    return await asyncio.to_thread(_games_in, rows, roster)


def _games_in(rows: Iterable[Any], roster: Roster) -> list[Finished]:
    people = {member.id: Player(roster.person(member).name) for member in roster.by_id.values()}
    found = []
    for _, rows_of_game in groupby(rows, lambda row: row.number):
        seats = list(rows_of_game)
        if any(seat.player_id not in people for seat in seats):  # they joined the league after the roster was read
            continue
        first = seats[0]
        game = Finished(
            first.game,
            first.rules,
            first.finished_at,
            players=[people[seat.player_id] for seat in seats],
            results=[Placing(seat.table_points, seat.place, seat.score) for seat in seats],
            season=first.season,
            number=first.number,
            local_date=first.local_date,
        )
        found.append(game)
    return found
