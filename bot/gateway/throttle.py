"""Limits how fast one user can ask, so that a flood from one costs the others nothing."""

import time

from cachetools import TTLCache

_MINUTE = 60.0
_USERS_KEPT = 50_000


class Throttle:
    """A bucket for each user that holds a minute's allowance, and refills evenly. 0 is no limit."""

    def __init__(self, per_minute: int) -> None:
        self.per_minute = per_minute
        self._buckets: TTLCache[int, tuple[float, float]] = TTLCache(_USERS_KEPT, _MINUTE)

    def allows(self, user: int) -> bool:
        if not self.per_minute:
            return True
        now = time.monotonic()
        left, then = self._buckets.get(user, (self.per_minute, now))
        left = min(self.per_minute, left + (now - then) * self.per_minute / _MINUTE)
        self._buckets[user] = (left - (left >= 1), now)
        return left >= 1
