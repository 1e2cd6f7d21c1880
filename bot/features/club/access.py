"""Where games can be kept, who may manage them, and how long the database is waited for."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from bot.core.context import Context
from bot.core.house import TERMINAL, WHOLE_SERVER, Asker
from bot.core.refusal import CommonCause, RefusalError
from bot.features.club.causes import ClubCause
from bot.storage.cache import finishes_within
from bot.storage.errors import DatabaseDownError, NewerDatabaseError

log = logging.getLogger(__name__)

T = TypeVar("T")
_DEFER_SECONDS = 1.0  # Discord allows 3, of which reading the house rules may have taken half
_GIVE_UP_SECONDS = 60
_UNDEFERRED_SECONDS = 2.0  # a form cannot follow a deferral
MINUTES_TO_CORRECT = 15


def server_of(asker: Asker) -> int:
    """The bot must be in the server, or it would never hear when to forget the games."""
    if asker.server is None or not asker.bot_in_server:
        raise RefusalError(ClubCause.GAMES_NEED_A_SERVER)
    return asker.server


def channel_of(asker: Asker) -> int:
    if asker.channel == WHOLE_SERVER and asker.server != TERMINAL:
        raise RefusalError(CommonCause.UNKNOWN_CHANNEL)
    return asker.thread or asker.channel


def check_manager(asker: Asker) -> None:
    if not asker.manages_server:
        raise RefusalError(ClubCause.LEAGUE_NEEDS_MANAGER)


async def with_database(work: Coroutine[Any, Any, T], context: Context, *, private: bool, may_defer: bool = True) -> T:
    """Work that uses the database. If it is slow the reply is deferred, so nothing is confirmed before its commit."""
    task = asyncio.ensure_future(work)
    try:
        if may_defer and not await finishes_within(task, _DEFER_SECONDS):
            await context.defer(private)
        if not await finishes_within(task, _GIVE_UP_SECONDS if may_defer else _UNDEFERRED_SECONDS):
            task.cancel()
            raise DatabaseDownError("no answer in time")
        return task.result()
    except DatabaseDownError as error:
        if isinstance(error, NewerDatabaseError) and context.asker.server == TERMINAL:
            raise
        log.warning("The games of server %s could not be read or changed: %s", context.asker.server, error)
        raise RefusalError(ClubCause.GAMES_UNREACHABLE) from None
