"""Keeps house rules at hand, so that a lookup rarely waits on the database and never waits long."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from cachetools import LRUCache

from bot.core.house import Asker, House, ServerRules, Subject
from bot.core.refusal import CommonCause, RefusalError
from bot.storage.errors import DatabaseDownError, NewerDatabaseError
from scoring.rulebook import Layer

if TYPE_CHECKING:
    from bot.storage.database import Database

log = logging.getLogger(__name__)

SERVERS_KEPT = 2_500  # a full shard; each takes over 1 kB, and one that was let go costs only a read
FRESH_SECONDS = 60.0  # after this a server's rules are read again, behind the reply
READ_SECONDS, CHANGE_SECONDS = 1.5, 1.8  # so that the reply need not be deferred
_GIVE_UP_SECONDS = 15
_MOST_READS = 20  # with more under way, a refresh is left to a later lookup: replies outrun the database


class _Kept(NamedTuple):
    rules: ServerRules
    read_at: float


class HouseRulesCache:
    def __init__(self, database: Callable[[], "Database"], is_empty: Callable[[], bool], *, patient: bool) -> None:
        """A patient cache has no deadline of Discord's to meet, so it reads afresh each time."""
        self._database = database
        self._is_empty = is_empty
        self._patient = patient
        self._read_seconds = _GIVE_UP_SECONDS if patient else READ_SECONDS
        self._change_seconds = _GIVE_UP_SECONDS if patient else CHANGE_SECONDS
        self._kept: LRUCache[int, _Kept] = LRUCache(SERVERS_KEPT)
        self._reading: dict[int, asyncio.Task[bool]] = {}

    def cancel_reads(self) -> None:
        for reading in self._reading.values():
            reading.cancel()

    async def house(self, asker: Asker, *, fresh: bool = False) -> House:
        server = asker.server
        if server is None or self._is_empty():
            return House(asker)
        kept = self._kept.get(server)
        if fresh or self._patient or kept is None:
            reading = self._read_soon(server)
            in_time = await finishes_within(reading, self._read_seconds)
            kept = self._kept.get(server) if in_time and reading.result() else None
        elif time.monotonic() - kept.read_at > FRESH_SECONDS and len(self._reading) < _MOST_READS:
            self._read_soon(server)
        return House.of(asker, kept.rules if kept else {}, unread=kept is None)

    async def change(
        self, asker: Asker, channel: int, subject: Subject, edit: Callable[[ServerRules], Layer]
    ) -> tuple[Layer, ServerRules]:
        """Returns only once the change is committed."""
        server = asker.server
        assert server is not None
        changing = asyncio.create_task(self._database().change(server, channel, subject, asker.user, edit))
        try:
            if not await finishes_within(changing, self._change_seconds):
                changing.cancel()
                raise DatabaseDownError("no answer in time")
            old, rules = changing.result()
        except DatabaseDownError as error:
            self._stop_if_newer(error)
            log.warning("A change to the house rules of server %s was not confirmed: %s", server, error)
            if kept := self._kept.get(server):  # it may have gone through after all
                self._kept[server] = kept._replace(read_at=-FRESH_SECONDS)
            raise RefusalError(CommonCause.CHANGE_UNCONFIRMED) from None
        self._kept[server] = _Kept(rules, time.monotonic())
        return old, rules

    def drop(self, server: int) -> None:
        self._kept.pop(server, None)

    def _stop_if_newer(self, error: Exception) -> None:
        """The terminal opens the database only when it is first needed, so that is its start."""
        if self._patient and isinstance(error, NewerDatabaseError):
            raise error

    def _read_soon(self, server: int) -> "asyncio.Task[bool]":
        """However many ask at once, a server is read once."""
        if server not in self._reading:
            self._reading[server] = asyncio.create_task(self._read(server))
            self._reading[server].add_done_callback(lambda _: self._reading.pop(server))
        return self._reading[server]

    async def _read(self, server: int) -> bool:
        began = time.monotonic()
        try:
            async with asyncio.timeout(_GIVE_UP_SECONDS):
                rules = await self._database().read(server)
        except (DatabaseDownError, TimeoutError) as error:
            self._stop_if_newer(error)
            log.warning("The house rules of server %s could not be read: %r", server, error)
            return False
        kept = self._kept.get(server)
        if kept is None or kept.read_at < began:  # otherwise a change has overtaken this read
            self._kept[server] = _Kept(rules, began)
        return True


async def finishes_within(task: "asyncio.Task[object]", seconds: float) -> bool:
    """Whether the task finished in time. Unlike a timeout, it does not wait for a hung connection to be cancelled."""
    done, _ = await asyncio.wait([task], timeout=seconds)
    return bool(done)
