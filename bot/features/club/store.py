"""What the storage of games and of the league share."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.club.causes import ClubCause
from bot.features.club.member_store import drop_unseated
from bot.features.club.records import Placing
from bot.storage.database import Database, now
from bot.storage.schema import entries, games, interactions, results, seasons, seats, servers, uploads

KEPT_AFTER_DELETION = timedelta(days=30)
UPLOAD_KEPT = timedelta(hours=1)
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
                    raise RefusalError(ClubCause.ALREADY_DONE)
                old = interactions.c.at < now() - _RETRIED_WITHIN
                await connection.execute(delete(interactions).filter_by(server_id=self.server).where(old))
                await connection.execute(interactions.insert().values(**this, at=now()))
            yield connection


async def current_season(connection: AsyncConnection, server: int) -> int:
    return max(await season_names(connection, server))


async def season_names(connection: AsyncConnection, server: int) -> dict[int, str]:
    """By number. A season that came with an import goes when its games are removed, and returns with them."""
    has_games = exists().where(results.c.season == seasons.c.number, *counted_results(server))
    named = select(seasons.c.number, seasons.c.name).filter_by(server_id=server).where(~seasons.c.imported | has_games)
    rows = await connection.execute(named.order_by(seasons.c.number))
    return {1: ""} | {row.number: row.name for row in rows}


def counted_results(server: int) -> list[ColumnElement[bool]]:
    """The conditions for a result of this server whose game has not been removed."""
    deleted = select(games.c.id).where(games.c.server_id == server, games.c.deleted_at.is_not(None))
    return [results.c.server_id == server, results.c.game_id.not_in(deleted.correlate(None))]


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


async def purge_expired(database: Database) -> None:
    """Deletes for good, on every server, the removed games and the waiting files whose time is up."""
    is_old = games.c.deleted_at < now() - KEPT_AFTER_DELETION
    async with database.transaction() as connection:
        await connection.execute(delete(uploads).where(uploads.c.at < now() - UPLOAD_KEPT))
        holding = (await connection.scalars(select(games.c.server_id).where(is_old).distinct())).all()
    for server in holding:
        async with database.tidying(server) as connection:
            await delete_games(connection, games.c.server_id == server, is_old)
            await drop_unseated(connection, server)
