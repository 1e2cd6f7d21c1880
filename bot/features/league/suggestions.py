"""The league's names, for autocomplete."""

import asyncio
from collections.abc import Sequence

from bot.core.context import Context
from bot.features.club.players import name_key
from bot.features.club.store import Club
from bot.features.league.store import names
from bot.storage.errors import DatabaseDownError

_WAIT_SECONDS = 1.0  # Discord allows 3, and suggestions cannot be deferred


async def one_name(typed: str, context: Context) -> Sequence[str]:
    return [_written(name) for name in _matching(typed, await _members(context))]


async def two_names(typed: str, context: Context) -> Sequence[str]:
    """Once the text begins with a whole name, the second is completed."""
    members = await _members(context)
    text = name_key(typed.replace(",", " ").replace('"', " ")) + " "
    begun_with = [name for name in members if text.startswith(f"{name_key(name)} ")]
    suggested = [_written(name) for name in _matching(typed, members) if name not in begun_with]
    if begun_with:
        first = max(begun_with, key=len)
        rest = text.removeprefix(name_key(first))
        others = [name for name in _matching(rest, members) if name != first]
        suggested += [f"{_written(first)} {_written(name)}" for name in others]
    return suggested


async def _members(context: Context) -> list[str]:
    if context.asker.server is None or not context.asker.bot_in_server:
        return []
    try:
        async with asyncio.timeout(_WAIT_SECONDS):
            return await names.in_use(Club(context.database, context.asker.server))
    except (DatabaseDownError, TimeoutError):
        return []


def _matching(typed: str, members: Sequence[str]) -> list[str]:
    """Those that begin with the text come before those that only hold it."""
    key = name_key(typed.replace('"', " "))
    holding = [name for name in members if key in name_key(name)]
    return sorted(holding, key=lambda name: not name_key(name).startswith(key))


def _written(name: str) -> str:
    return name if name.isalnum() else f'"{name}"'
