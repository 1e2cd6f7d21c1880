"""Who is who in a server's league."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.refusal import RefusalError
from bot.features.club.causes import ClubCause
from bot.features.club.players import Player, free_name, name_key
from bot.storage.schema import games, players, seats


@dataclass(slots=True)
class Member:
    id: int
    name: str
    user: int | None
    same_as: int | None = None  # the member that a manager joined this one to
    named_by_manager: bool = False


class Roster:
    """A server's names, for the length of one transaction."""

    def __init__(self, connection: AsyncConnection, server: int, members: Iterable[Member]) -> None:
        self._connection = connection
        self.server = server
        self.by_id = {member.id: member for member in members}
        self._by_key = {name_key(member.name): member for member in self.by_id.values()}
        self._by_user = {member.user: member for member in self.by_id.values() if member.user}
        self._seated_now: set[int] = set()  # in games that this transaction has yet to store

    @classmethod
    async def read(cls, connection: AsyncConnection, server: int) -> "Roster":
        columns = select(players.c.id, players.c.name, players.c.user_id, players.c.same_as, players.c.named_by_manager)
        rows = await connection.execute(columns.filter_by(server_id=server))
        return cls(connection, server, (Member(*row) for row in rows))

    def find(self, player: Player) -> Member | None:
        """A mention finds only that user: a nickname that anyone can take must not claim another's results."""
        if player.user:
            return self._by_user.get(player.user)
        return self._by_key.get(name_key(player.name))

    def known(self, player: Player) -> Member:
        member = self.find(player) or self.find(Player(player.name))
        if member is None:
            raise RefusalError(ClubCause.NOT_IN_LEAGUE, name=player.name)
        return member

    def person(self, member: Member) -> Member:
        """The member whose name the standings use. Joins form a chain, so that each can be undone by itself."""
        while member.same_as:
            member = self.by_id[member.same_as]
        return member

    def names_of(self, person: Member) -> list[Member]:
        return [member for member in self.by_id.values() if self.person(member) is person]

    async def seat(self, seated: Sequence[Player]) -> list[Member]:
        """Adds those who are new, and follows a user's change of nickname."""
        members = [await self._enrol(player) for player in seated]
        self.check_different(members)
        return members

    def check_different(self, members: Sequence[Member]) -> None:
        seen = set()
        for member in members:
            person = self.person(member)
            if person.id in seen:
                raise RefusalError(ClubCause.PLAYER_TWICE, name=member.name)
            seen.add(person.id)

    async def rename_everywhere(self, member: Member, name: str) -> None:
        """Also in the games, which otherwise keep a name as it was typed for them. The name then stays."""
        await self._rename(member, name)
        member.named_by_manager = True
        await self._connection.execute(update(players).filter_by(id=member.id).values(named_by_manager=True))
        await self._connection.execute(update(seats).filter_by(player_id=member.id).values(name=member.name))

    async def free_up(self, name: str) -> bool:
        """Whether the name can be given. A member who has only deleted games gives way, and becomes `Ann (2)`."""
        holder = self._by_key.get(name_key(name))
        if holder is None:
            return True
        if len(self.names_of(self.person(holder))) > 1:
            return False
        kept_games = select(seats.c.game_id).join(games, games.c.id == seats.c.game_id)
        kept_games = kept_games.where(seats.c.player_id == holder.id, games.c.deleted_at.is_(None))
        if holder.id in self._seated_now or await self._connection.scalar(kept_games.limit(1)):
            return False
        await self._rename(holder, free_name(holder.name, self._by_key))
        return True

    async def _rename(self, member: Member, name: str) -> None:
        del self._by_key[name_key(member.name)]
        member.name = free_name(name, self._by_key)
        self._by_key[name_key(member.name)] = member
        row = update(players).filter_by(id=member.id)
        await self._connection.execute(row.values(name=member.name, name_key=name_key(member.name)))

    async def _enrol(self, player: Player) -> Member:
        member = self.find(player)
        if member is None:
            member = await self._add(player)
        else:
            has_new_nickname = name_key(player.name) != name_key(member.name) and not member.named_by_manager
            if has_new_nickname and await self.free_up(player.name):
                await self._rename(member, player.name)
        self._seated_now.add(member.id)
        return member

    async def _add(self, player: Player) -> Member:
        await self.free_up(player.name)
        name = free_name(player.name, self._by_key)
        row = players.insert().values(server_id=self.server, name=name, name_key=name_key(name), user_id=player.user)
        member = Member((await self._connection.execute(row.returning(players.c.id))).scalar_one(), name, player.user)
        self.by_id[member.id] = member
        self._by_key[name_key(name)] = member
        if player.user:
            self._by_user[player.user] = member
        return member


async def drop_unseated(connection: AsyncConnection, server: int) -> None:
    """A name is kept only while a game has it, or it is joined to another."""
    other = players.alias()
    await connection.execute(
        delete(players).where(
            players.c.server_id == server,
            players.c.same_as.is_(None),
            ~exists().where(seats.c.player_id == players.c.id),
            players.c.id.not_in(select(other.c.same_as).where(other.c.server_id == server, other.c.same_as > 0)),
        )
    )
