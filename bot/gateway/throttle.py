"""Shares the bot among its users, so that a flood from one costs the others little."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

T = TypeVar("T")

_MINUTE = 60.0
_USERS_KEPT = 50_000
_TURN_SECONDS = 0.05


class Throttle:
    """A bucket for each user that holds a minute's allowance, and refills evenly. 0 is no limit."""

    def __init__(self, per_minute: int, seconds_each: float) -> None:
        """Work that takes longer than `seconds_each` counts as that many requests."""
        self.per_minute = per_minute
        self._seconds_each = seconds_each
        self._buckets: TTLCache[int, tuple[float, float]] = TTLCache(_USERS_KEPT, _MINUTE)

    def allows(self, user: int) -> bool:
        """Counts one request, if the user has any left. A refused request is not counted."""
        if not self.per_minute:
            return True
        left = self._left(user)
        if left >= 1:
            self._set_left(user, left - 1)
        return left >= 1

    @contextmanager
    def charging(self, user: int) -> Iterator[None]:
        """Counts slow work as extra requests."""
        began = time.perf_counter()
        try:
            yield
        finally:
            extra = (time.perf_counter() - began) // self._seconds_each
            if self.per_minute and extra:
                self._set_left(user, max(0, self._left(user) - extra))

    def _left(self, user: int) -> float:
        left, counted_at = self._buckets.get(user, (self.per_minute, time.monotonic()))
        refilled = (time.monotonic() - counted_at) * self.per_minute / _MINUTE
        return min(self.per_minute, left + refilled)

    def _set_left(self, user: int, left: float) -> None:
        self._buckets[user] = (left, time.monotonic())


class Turns:
    """Starts each user's requests one by one, so that other users' come in between.

    After each turn a user rests for as long as it held the event loop, since anyone else's reply needs many rounds
    of the loop. A turn that is waiting on the database or a download does not hold up the next for long.
    """

    def __init__(self) -> None:
        self._users: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def take(self, user: int, work: Callable[[], Coroutine[None, None, T]]) -> T:
        turn = self._users.setdefault(user, asyncio.Lock())
        await turn.acquire()
        began = time.thread_time()
        try:
            task = asyncio.create_task(work())
            await asyncio.wait([task], timeout=_TURN_SECONDS)
        finally:
            asyncio.get_running_loop().call_later(time.thread_time() - began, turn.release)
        return await task
