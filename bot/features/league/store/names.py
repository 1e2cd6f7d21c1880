"""The names in a league, and what a manager can do about them."""

import asyncio
from collections.abc import Sequence

from sqlalchemy import select, update

from bot.core.refusal import RefusalError
from bot.features.club.member_store import Roster, drop_unseated
from bot.features.club.players import Player, name_key, one_slip_from
from bot.features.club.store import Club
from bot.features.league.causes import LeagueCause
from bot.storage.schema import games, players, seats


async def keys(club: Club) -> set[str]:
    async with club.database.transaction() as connection:
        return set(await connection.scalars(select(players.c.name_key).filter_by(server_id=club.server)))


async def of_users(club: Club) -> dict[int, str]:
    """The league's name for each Discord user in it."""
    async with club.database.transaction() as connection:
        roster = await Roster.read(connection, club.server)
    return {member.user: member.name for member in roster.by_id.values() if member.user}


async def in_use(club: Club) -> list[str]:
    """In alphabetical order. A name that has only removed games is left out."""
    kept_games = select(seats.c.game_id).join(games, games.c.id == seats.c.game_id).where(games.c.deleted_at.is_(None))
    has_a_game = kept_games.where(seats.c.player_id == players.c.id).exists()
    listed = select(players.c.name).where(players.c.server_id == club.server, has_a_game)
    async with club.database.transaction() as connection:
        return list(await connection.scalars(listed.order_by(players.c.name_key)))


async def near_members(club: Club, tables: Sequence[Sequence[Player]]) -> dict[str, str]:
    """Each new name that is one slip from a member's, with that member's name. A member who also plays is not it."""
    return await asyncio.to_thread(_near_members, await in_use(club), tables)


def _near_members(members: Sequence[str], tables: Sequence[Sequence[Player]]) -> dict[str, str]:
    playing = {name_key(player.name) for table in tables for player in table}
    absent = [name for name in members if name_key(name) not in playing]
    known = {name_key(name) for name in members}
    typed = dict.fromkeys(player.name for table in tables for player in table if not player.user)
    near = {name: one_slip_from(name, absent) for name in typed if name_key(name) not in known}
    return {name: member for name, member in near.items() if member}


async def remember(club: Club, users: Sequence[Player]) -> None:
    """So that a button's line, for which Discord gives no names, can mention them."""
    async with club.changing() as connection:
        await (await Roster.read(connection, club.server)).seat(users)


async def join(club: Club, kept: Player, other: Player) -> tuple[str, str]:
    """The other name's games, past and future, count for the one that is kept."""
    async with club.changing() as connection:
        roster = await Roster.read(connection, club.server)
        into, gone = roster.person(roster.known(kept)), roster.person(roster.known(other))
        if into == gone:
            raise RefusalError(LeagueCause.ALREADY_JOINED)
        ours, theirs = ([listed.id for listed in roster.names_of(person)] for person in (into, gone))
        played = select(seats.c.game_id).where(seats.c.player_id.in_(ours))
        shared = select(seats.c.game_id).where(seats.c.player_id.in_(theirs), seats.c.game_id.in_(played))
        together = select(games.c.number).where(games.c.id.in_(shared), games.c.deleted_at.is_(None))
        if met := (await connection.execute(together.limit(1))).first():
            raise RefusalError(
                LeagueCause.PLAYED_EACH_OTHER if met.number else LeagueCause.PLAYING_EACH_OTHER, number=str(met.number)
            )
        await connection.execute(update(players).filter_by(id=gone.id).values(same_as=into.id))
    return into.name, gone.name


async def split(club: Club, player: Player) -> str:
    async with club.changing() as connection:
        listed = (await Roster.read(connection, club.server)).known(player)
        if not listed.same_as:
            raise RefusalError(LeagueCause.NOT_JOINED, name=listed.name)
        await connection.execute(update(players).filter_by(id=listed.id).values(same_as=None))
        await drop_unseated(connection, club.server)
    return listed.name


async def rename(club: Club, player: Player, name: str) -> str:
    """Returns the old name."""
    async with club.changing() as connection:
        roster = await Roster.read(connection, club.server)
        listed = roster.known(player)
        if roster.find(Player(name)) is not listed and not await roster.free_up(name):
            raise RefusalError(LeagueCause.NAME_TAKEN, name=name)
        old = listed.name
        await roster.rename_everywhere(listed, name)
    return old
