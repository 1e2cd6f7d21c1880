"""Forgets a server's house rules and games some time after the bot was removed from it."""

import asyncio
import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from bot.core.house import TERMINAL
from bot.features.club.store import purge_expired
from bot.features.privacy import server_store
from bot.storage.database import now
from bot.storage.errors import DatabaseDownError
from bot.storage.storage import Storage

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = timedelta(days=30)
#: Discord never says when a server removes commands that it added without the bot. Unused this long, they are gone.
GONE_IF_UNUSED_FOR = timedelta(days=365)


class Departures:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[int, datetime | None] = {}  # what the database has yet to hear
        self._saving = asyncio.Lock()  # or a slow write could land on top of a later one
        self._used_since_sweep: dict[int, bool] = {}  # by server, whether it has added the commands

    async def note_use(self, server: int, *, has_commands: bool) -> None:
        """Any use counts as being present, in a server that the bot is not a member of."""
        noted = self._used_since_sweep.get(server)
        if noted is True or noted == has_commands:  # this use tells nothing new
            return
        self._used_since_sweep[server] = has_commands
        try:
            await server_store.mark_used(self._storage.database, server, has_commands=has_commands)
        except DatabaseDownError as error:
            log.warning("Could not record a use in server %s; it will be tried again: %s", server, error)

    async def note(self, server: int, *, removed: bool) -> None:
        self._used_since_sweep.pop(server, None)
        self._unsaved[server] = now() if removed else None
        try:
            await self._save()
        except DatabaseDownError as error:
            log.warning(
                "Could not record that the bot joined or left server %s; it will be tried again: %s",
                server,
                error,
            )

    async def sweep(self, is_ours: Callable[[int], bool], is_present: Callable[[int], bool]) -> None:
        """Only the process whose shard a server is on can tell whether the bot left it, or came back, unheard."""
        database = self._storage.database
        long_ago = now() - KEPT_AFTER_REMOVAL
        try:
            await self._save()
            await self._save_uses()
            with_commands = await server_store.used_without_bot(database, since=now() - GONE_IF_UNUSED_FOR)
            await purge_expired(database)
            for server, removed_at in (await server_store.removals(database)).items():
                if server == TERMINAL or not is_ours(server):
                    continue
                if is_present(server) or server in with_commands:
                    if removed_at:
                        await server_store.mark_removed(database, server, None)
                elif removed_at is None:
                    await server_store.mark_removed(database, server, now())
                elif removed_at < long_ago:
                    await server_store.forget(database, server, long_ago)
                    self._storage.house_rules.drop(server)
        except DatabaseDownError as error:
            log.warning("Could not check for servers to forget: %s", error)

    async def _save_uses(self) -> None:
        """Once more, since a server had no row to mark until it first stored something."""
        for server, has_commands in list(self._used_since_sweep.items()):
            await server_store.mark_used(self._storage.database, server, has_commands=has_commands)
            self._used_since_sweep.pop(server, None)

    async def _save(self) -> None:
        async with self._saving:
            for server, at in list(self._unsaved.items()):
                await server_store.mark_removed(self._storage.database, server, at)
                if self._unsaved[server] == at:
                    del self._unsaved[server]
