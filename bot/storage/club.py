"""What the storage of games and of the league share."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.club.records import Placing
from bot.games import Game
from bot.refusal import RefusalError
from bot.storage.database import Database, now
from bot.storage.schema import entries, games, interactions, results, seasons, seats, servers

_RETRIED_WITHIN = timedelta(hours=1)  # an interaction's token lasts a quarter of that


@dataclass(frozen=True, slots=True)
class Club:
    """One server's part of the database, as one interaction uses it."""

    database: Database
    server: int
    interaction: int | None = None

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[AsyncConnection]:
        """Waits for the server's other changes, and refuses an interaction that has already made its own."""
        async with self.database.changing(self.server) as connection:
            if self.interaction is not None:
                this = {"server_id": self.server, "id": self.interaction}
                if await connection.scalar(select(interactions.c.id).filter_by(**this)) is not None:
                    raise RefusalError("already_done")
                old = interactions.c.at < now() - _RETRIED_WITHIN
                await connection.execute(delete(interactions).filter_by(server_id=self.server).where(old))
                await connection.execute(interactions.insert().values(**this, at=now()))
            yield connection


async def current_season(connection: AsyncConnection, server: int) -> int:
    return await connection.scalar(select(func.max(seasons.c.number)).filter_by(server_id=server)) or 1


async def next_number(connection: AsyncConnection, server: int) -> int:
    """Takes a number for a game. No other game ever gets it."""
    return (await take_numbers(connection, server, 1)).start


async def take_numbers(connection: AsyncConnection, server: int, count: int) -> range:
    last = await connection.scalar(select(servers.c.last_game_number).filter_by(id=server)) or 0
    await connection.execute(update(servers).filter_by(id=server).values(last_game_number=last + count))
    return range(last + 1, last + count + 1)


def result_rows(
    server: int, season: int, game: Game, game_id: int, player_ids: Sequence[int], ends: Sequence[Placing]
) -> list[dict[str, object]]:
    size = min(len(ends), 4)  # more than four may have taken turns at a Hong Kong table
    shared = {"game_id": game_id, "server_id": server, "season": season, "game": game, "size": size}
    return [
        shared | {"seat": seat, "player_id": player_ids[seat], "table_points": points, "place": place, "score": score}
        for seat, (points, place, score) in enumerate(ends)
    ]


async def delete_games(connection: AsyncConnection, *which: ColumnElement[bool]) -> None:
    for table in (results, entries, seats):
        await connection.execute(delete(table).where(table.c.game_id.in_(select(games.c.id).where(*which))))
    await connection.execute(delete(games).where(*which))
