"""What is held about one Discord user, on every server, and forgetting it."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.features.club.member_store import Roster
from bot.features.club.players import Player
from bot.storage.database import Database
from bot.storage.schema import entries, games, house_rules, players, seats

_NOBODY = 0  # in place of the user who changed a house rule


class Held(NamedTuple):
    servers: list[int]
    names: list[str]
    games_played: int
    games_started: int
    entries: int
    house_rules: int


async def held_about(database: Database, user: int) -> Held:
    async with database.transaction() as connection:
        holding = await _servers(connection, user)
        ids = []
        for server in holding:
            ids += _theirs(await Roster.read(connection, server), user)
        names = union(
            select(players.c.name).where(players.c.id.in_(ids)),
            select(seats.c.name).where(seats.c.player_id.in_(ids)),
            select(entries.c.entered_by_name).filter_by(entered_by=user),
        )

        async def count(theirs: ColumnElement[bool]) -> int:
            return await connection.scalar(select(func.count()).where(theirs)) or 0

        return Held(
            holding,
            names=sorted(await connection.scalars(names)),
            games_played=await count(seats.c.player_id.in_(ids)),
            games_started=await count(games.c.started_by == user),
            entries=await count(entries.c.entered_by == user),
            house_rules=await count(house_rules.c.changed_by == user),
        )


async def forget(database: Database, user: int) -> list[int]:
    """Their games stay whole, under a placeholder. Returns the servers that held something."""
    async with database.transaction() as connection:
        holding = await _servers(connection, user)
    for server in holding:
        async with database.tidying(server) as connection:
            await _forget_on(connection, server, user)
    return holding


async def _forget_on(connection: AsyncConnection, server: int, user: int) -> None:
    roster = await Roster.read(connection, server)
    for id_ in _theirs(roster, user):
        await roster.rename_everywhere(roster.by_id[id_], f"Player {id_}")
        await connection.execute(update(players).filter_by(id=id_).values(user_id=None))
    here = select(games.c.id).filter_by(server_id=server)
    entered = update(entries).filter_by(entered_by=user).where(entries.c.game_id.in_(here))
    await connection.execute(entered.values(entered_by=None, entered_by_name=None))
    await connection.execute(update(games).filter_by(server_id=server, started_by=user).values(started_by=None))
    await connection.execute(update(games).filter_by(server_id=server, undone_by=user).values(undone_by=None))
    changed = update(house_rules).filter_by(server_id=server, changed_by=user)
    await connection.execute(changed.values(changed_by=_NOBODY))


def _theirs(roster: Roster, user: int) -> list[int]:
    """The user's own name, and the plain names that a manager has joined to it."""
    own = roster.find(Player("", user))
    if own is None:
        return []
    return [member.id for member in roster.names_of(roster.person(own)) if member.user in (None, user)]


async def _servers(connection: AsyncConnection, user: int) -> list[int]:
    holding = union(
        select(players.c.server_id).filter_by(user_id=user),
        select(games.c.server_id).filter_by(started_by=user),
        select(games.c.server_id).filter_by(undone_by=user),
        select(games.c.server_id).join(entries, entries.c.game_id == games.c.id).filter_by(entered_by=user),
        select(house_rules.c.server_id).filter_by(changed_by=user),
    )
    return sorted(await connection.scalars(holding))
