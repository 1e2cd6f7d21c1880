"""Takes games out of the league, and brings them back."""

from sqlalchemy import bindparam, func, select, update

from bot.core.refusal import RefusalError
from bot.features.club.member_store import Roster
from bot.features.club.store import KEPT_AFTER_DELETION, Club
from bot.features.league.causes import LeagueCause
from bot.features.league.matching import missing_from
from bot.features.league.reports import Removed, Restored
from bot.features.league.store.games import in_the_league, numbered, read_games, read_latest
from bot.storage.database import now
from bot.storage.schema import games

_GAMES_SHOWN = 3


async def remove(club: Club, numbers: range) -> Removed:
    async with club.changing() as connection:
        chosen = [*in_the_league(club.server), *numbered(numbers)]
        removed = (await connection.scalars(select(games.c.number).where(*chosen))).all()
        if not removed:
            raise RefusalError(LeagueCause.NO_SUCH_GAME, place=numbers.start)
        roster = await Roster.read(connection, club.server)
        latest = await read_latest(connection, roster, _GAMES_SHOWN, *numbered(numbers))
        await connection.execute(update(games).where(*chosen).values(deleted_at=now(), channel_id=None))
    return Removed(sorted(removed), latest)


async def restore(club: Club, numbers: range | None) -> Restored:
    """Without numbers, the games of the last removal. A game that has been entered again meanwhile stays out."""
    async with club.changing() as connection:
        waiting = [
            games.c.server_id == club.server,
            games.c.finished_at.is_not(None),
            games.c.deleted_at > now() - KEPT_AFTER_DELETION,
            *numbered(numbers),
        ]
        times = select(func.min(games.c.deleted_at), func.max(games.c.deleted_at)).where(*waiting)
        first_removal, last_removal = (await connection.execute(times)).one()
        if first_removal is None:
            raise RefusalError(LeagueCause.NOTHING_TO_RESTORE, days=KEPT_AFTER_DELETION.days)
        if numbers is None:
            first_removal = last_removal
            waiting.append(games.c.deleted_at == last_removal)

        roster = await Roster.read(connection, club.server)
        removed = await read_games(connection, roster, *waiting)
        added_since = await read_games(
            connection, roster, *in_the_league(club.server), games.c.added_at > first_removal
        )
        back = missing_from(added_since, removed, roster)
        for game in back:
            if len(set(game.players)) < len(game.players):
                raise RefusalError(LeagueCause.RESTORE_IS_JOINED, number=str(game.number))
        if back:
            one_game = update(games).where(games.c.server_id == club.server, games.c.number == bindparam("restored"))
            await connection.execute(one_game.values(deleted_at=None), [{"restored": game.number} for game in back])
    return Restored(len(back), back[-_GAMES_SHOWN:], entered_again=len(removed) - len(back))
