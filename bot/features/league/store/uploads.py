"""A file that waits for a tap before it is imported. A server has one at a time, and it is kept for an hour."""

import secrets

from sqlalchemy import delete, select

from bot.core.refusal import RefusalError
from bot.features.club.store import UPLOAD_KEPT, Club
from bot.features.league.causes import LeagueCause
from bot.storage.database import now
from bot.storage.schema import uploads


async def keep(club: Club, content: bytes) -> str:
    """Returns the key that finds it again."""
    key = f"f{secrets.randbelow(10**9)}"
    async with club.changing() as connection:
        await connection.execute(delete(uploads).filter_by(server_id=club.server))
        await connection.execute(uploads.insert().values(server_id=club.server, key=key, content=content, at=now()))
    return key


async def kept(club: Club, key: str) -> bytes:
    found = select(uploads.c.content).filter_by(server_id=club.server, key=key)
    async with club.database.transaction() as connection:
        content: bytes | None = await connection.scalar(found.where(uploads.c.at > now() - UPLOAD_KEPT))
    if content is None:
        raise RefusalError(LeagueCause.UPLOAD_IS_GONE)
    return content


async def drop(club: Club, key: str) -> None:
    async with club.database.transaction() as connection:
        await connection.execute(delete(uploads).filter_by(server_id=club.server, key=key))
