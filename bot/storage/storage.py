"""All that a process stores: the database, and the house rules that it keeps in memory."""

import asyncio
from typing import TYPE_CHECKING

from bot.storage.cache import HouseRulesCache, finishes_within
from bot.storage.url import sqlite_file

if TYPE_CHECKING:
    from bot.storage.database import Database

_CLOSE_SECONDS = 1.5


class Storage:
    def __init__(self, url: str, *, patient: bool = False) -> None:
        """An empty `url` means the default file. The terminal is `patient`: it has no deadline of Discord's to meet."""
        self._url = url
        self._database: Database | None = None
        self.house_rules = HouseRulesCache(lambda: self.database, self._is_empty, patient=patient)

    @property
    def database(self) -> "Database":
        """It is set up at its first use, because loading SQLAlchemy takes longer than a lookup does."""
        if self._database is None:
            from bot.storage.database import Database

            self._database = Database(self._url)
        return self._database

    async def close(self) -> None:
        self.house_rules.cancel_reads()
        if self._database:
            await finishes_within(asyncio.create_task(self._database.close()), _CLOSE_SECONDS)

    def _is_empty(self) -> bool:
        """Whether nothing has ever been stored. A lookup then has no need to create a SQLite file."""
        if self._database:
            return False
        file = sqlite_file(self._url)
        return file is not None and not file.exists()
