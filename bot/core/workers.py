"""Slow work, such as reading or drawing a picture, kept off the event loop and shared out fairly."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from weakref import WeakValueDictionary

from bot.core.refusal import CommonCause, RefusalError

AT_ONCE = 2  # a user runs one job at a time, so there is always room for someone else
MOST_PER_USER, MOST_WAITING = 4, 40


class Workers:
    def __init__(self, charging: Callable[[int], AbstractContextManager[object]] = nullcontext) -> None:
        """`charging` is entered for the length of each turn, with its user."""
        self._charging = charging
        self._free = asyncio.Semaphore(AT_ONCE)
        self._users: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[int] = Counter()

    def check_room(self, user: int) -> None:
        """Refuses if the queue, or this user's share of it, is full."""
        if self._waiting[user] >= MOST_PER_USER or self._waiting.total() >= MOST_WAITING:
            raise RefusalError(CommonCause.BUSY)

    @asynccontextmanager
    async def turn(self, user: int) -> AsyncIterator[None]:
        """Waits for a free worker. Inside, run the work with `asyncio.to_thread`."""
        self.check_room(user)
        self._waiting[user] += 1
        try:
            async with self._users.setdefault(user, asyncio.Lock()), self._free:
                with self._charging(user):
                    yield
        finally:
            self._waiting -= Counter([user])
