"""The connection to SQLite or PostgreSQL, its transactions, and reading and changing house rules."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import AsyncAdaptedQueuePool, delete, event, update
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.core.house import ServerRules, Subject
from bot.storage.errors import DatabaseDownError
from bot.storage.migrate import migrate
from bot.storage.rows import read_rules
from bot.storage.schema import house_rules, servers
from bot.storage.url import postgresql_settings, sqlite_file, sqlite_url
from scoring.rulebook import Layer


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


class Database:
    def __init__(self, url: str) -> None:
        self._file = sqlite_file(url)
        self._engine = _sqlite_engine(url, self._file) if self._file else _postgresql_engine(postgresql_settings(url))
        self.insert = import_module(f"sqlalchemy.dialects.{self._engine.name}").insert  # the other is not loaded
        self._migrated = False
        self._migrating = asyncio.Lock()

    async def open(self) -> None:
        """Runs the migrations. Until that has worked once, every use tries it again."""
        async with self._migrating:
            if not self._migrated:
                async with self._connected() as connection:
                    await connection.run_sync(migrate)
                self._migrated = True

    async def close(self) -> None:
        await self._engine.dispose()

    async def read(self, server: int) -> ServerRules:
        async with self.transaction() as connection:
            return await read_rules(connection, server)

    async def change(
        self, server: int, channel: int, subject: Subject, user: int, edit: Callable[[ServerRules], Layer]
    ) -> tuple[Layer, ServerRules]:
        """Stores what `edit` makes of the server's rules. Returns the layer that was there, and the rules now."""
        async with self.changing(server) as connection:
            before = await read_rules(connection, server)
            layer = edit(before)
            place = {"server_id": server, "channel_id": channel, "game": subject}
            await connection.execute(delete(house_rules).filter_by(**place))
            if layer:
                row = {
                    "rule_set": layer.name,
                    "switches": dict(layer.switches),
                    "changed_by": user,
                    "changed_at": now(),
                }
                await connection.execute(house_rules.insert().values(**place, **row))
            after = await read_rules(connection, server)
        return before[channel, subject].layer if (channel, subject) in before else Layer(), after

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        """Commits on leaving, or rolls back. Whatever the database itself raises becomes `DatabaseDownError`."""
        if not self._migrated:
            await self.open()
        async with self._connected() as connection:
            yield connection

    @asynccontextmanager
    async def changing(self, server: int) -> AsyncIterator[AsyncConnection]:
        """A transaction that first writes the server's row, which makes any other change to that server wait."""
        async with self.transaction() as connection:
            lock = self.insert(servers).values(id=server, removed_at=None)
            await connection.execute(lock.on_conflict_do_update(index_elements=["id"], set_={"removed_at": None}))
            yield connection

    @asynccontextmanager
    async def tidying(self, server: int) -> AsyncIterator[AsyncConnection]:
        """Takes the same lock as `changing`, for work that is no sign that the server still has the bot."""
        async with self.transaction() as connection:
            await connection.execute(update(servers).filter_by(id=server).values(removed_at=servers.c.removed_at))
            yield connection

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[AsyncConnection]:
        try:
            if self._file and not self._migrated:
                self._file.parent.mkdir(parents=True, exist_ok=True)
            async with self._engine.begin() as connection:
                yield connection
        except (SQLAlchemyError, OSError) as error:
            # Only the driver's words: SQLAlchemy's would add the statement, and the names in it.
            raise DatabaseDownError(" ".join(str(getattr(error, "orig", None) or error).split())) from error


def _sqlite_engine(url: str, file: Path) -> AsyncEngine:
    engine = create_async_engine(
        sqlite_url(url).set(drivername="sqlite+aiosqlite", database=str(file)),
        poolclass=AsyncAdaptedQueuePool,
        pool_size=1 if file.name == ":memory:" else 5,  # there, each connection is a database of its own
        max_overflow=0,  # each connection is a thread, which a burst of reads would start and stop again and again
    )
    event.listen(engine.sync_engine, "connect", _set_up_sqlite)
    return engine


def _postgresql_engine(settings: dict[str, str]) -> AsyncEngine:
    # Nothing is prepared: behind PgBouncer, the next transaction may get another of the server's connections.
    connect_args = {"connect_timeout": 10, **settings, "prepare_threshold": None}
    return create_async_engine("postgresql+psycopg://", pool_pre_ping=True, connect_args=connect_args)


def _set_up_sqlite(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA cache_size = 32")  # or each connection keeps 2 MiB of pages that the system has cached
    cursor.execute("PRAGMA cache_spill = OFF")  # or a large import shuts readers out until it commits
    cursor.execute("PRAGMA secure_delete = ON")  # or a forgotten name stays in the file's free pages
