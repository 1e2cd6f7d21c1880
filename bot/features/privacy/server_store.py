"""When each server removed the bot, and deleting all that a server has stored."""

from datetime import datetime

from sqlalchemy import delete, select, update

from bot.storage.database import Database, now
from bot.storage.schema import entries, games, metadata, seats, servers


async def mark_removed(database: Database, server: int, at: datetime | None) -> None:
    """None means that the server has the bot again."""
    change = update(servers).filter_by(id=server).values(removed_at=at)
    if at:
        change = change.values(used_without_bot_at=None)
    async with database.transaction() as connection:
        await connection.execute(change)


async def mark_used(database: Database, server: int, *, has_commands: bool) -> None:
    """`has_commands` is False where the user, and not the server, has added them."""
    change = update(servers).filter_by(id=server).values(removed_at=None)
    if has_commands:
        change = change.values(used_without_bot_at=now())
    async with database.transaction() as connection:
        await connection.execute(change)


async def used_without_bot(database: Database, since: datetime) -> set[int]:
    """The servers that have added only the commands, and have used them since then."""
    async with database.transaction() as connection:
        return set(await connection.scalars(select(servers.c.id).where(servers.c.used_without_bot_at > since)))


async def removals(database: Database) -> dict[int, datetime | None]:
    """Every server that has something stored, and when it removed the bot, if it did."""
    async with database.transaction() as connection:
        return {row.id: row.removed_at for row in await connection.execute(select(servers))}


async def forget(database: Database, server: int, removed_before: datetime) -> None:
    """Unless the server has come back meanwhile."""
    still_gone = delete(servers).where(servers.c.id == server, servers.c.removed_at < removed_before)
    async with database.transaction() as connection:
        if not (await connection.execute(still_gone)).rowcount:
            return
        its_games = select(games.c.id).filter_by(server_id=server)
        for table in (seats, entries):
            await connection.execute(delete(table).where(table.c.game_id.in_(its_games)))
        for table in metadata.tables.values():
            if "server_id" in table.c:
                await connection.execute(delete(table).filter_by(server_id=server))
