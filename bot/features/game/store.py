"""The game of each channel. A change is stored only if the game is still as it was read."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Row, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.refusal import RefusalError
from bot.core.variants import ruleset_of
from bot.features.club.member_store import Roster, drop_unseated
from bot.features.club.players import Player
from bot.features.club.store import KEPT_AFTER_DELETION, Club, current_season, delete_games, next_number, result_rows
from bot.features.game.causes import GameCause
from bot.features.game.kept import KeptGame, Undone
from bot.features.game.rows import from_row, row_of
from bot.storage.database import now
from bot.storage.schema import entries, games, players, results, seats
from scoring.rulebook import Layer


async def latest(club: Club, channel: int) -> KeptGame | None:
    """A finished game stays until the next one starts, so that its last entry can be undone."""
    async with club.database.transaction() as connection:
        return await _latest(connection, club.server, channel)


async def cancelled(club: Club, channel: int, game_id: int | None = None) -> KeptGame | None:
    """The game that was last cancelled in the channel, or the one with that id, while it can be brought back."""
    waiting = select(games).filter_by(server_id=club.server, cancelled_in=channel)
    waiting = waiting.where(games.c.deleted_at > now() - KEPT_AFTER_DELETION)
    if game_id is not None:
        waiting = waiting.filter_by(id=game_id)
    async with club.database.transaction() as connection:
        row = (await connection.execute(waiting.order_by(games.c.deleted_at.desc()))).first()
        return await _game(connection, row) if row else None


async def start(club: Club, channel: int, new: KeptGame) -> KeptGame:
    async with club.changing() as connection:
        last = await _latest(connection, club.server, channel)
        if last and not last.over:
            raise RefusalError(GameCause.GAME_RUNNING)
        await _free_channel(connection, club.server, channel, last)
        row = games.insert().values(
            server_id=club.server,
            channel_id=channel,
            game=new.kind,
            rules=str(new.ruleset.layer),
            switches=new.ruleset.rules.spelled(),
            size=new.size,
            revision=0,
            started_by=new.started_by,
        )
        game_id = (await connection.execute(row.returning(games.c.id))).scalar_one()
        await _seat(connection, club.server, game_id, new.players)
    return replace(new, id=game_id)


async def save(club: Club, old: KeptGame, new: KeptGame, undo: Undone | None = None) -> KeptGame:
    """Returns once it is committed."""
    kept = 0
    while kept < min(len(old.log), len(new.log)) and old.log[kept] == new.log[kept]:
        kept += 1
    async with club.changing() as connection:
        await _claim(connection, old, undo)
        if kept < len(old.log):
            await connection.execute(delete(entries).filter_by(game_id=old.id).where(entries.c.number >= kept))
        if added := [row_of(old.id, number, logged) for number, logged in enumerate(new.log) if number >= kept]:
            await connection.execute(entries.insert(), added)
        if new.players != old.players:
            await connection.execute(delete(seats).filter_by(game_id=old.id))
            await _seat(connection, club.server, old.id, new.players)
            await drop_unseated(connection, club.server)
        if new.counts_for_league and not new.number:
            new = replace(new, number=await next_number(connection, club.server))
        if new.counts_for_league and not old.counts_for_league:
            season = new.season or await current_season(connection, club.server)
            new = replace(new, ended_at=new.log[-1].at, season=season)
        if old.over or new.over:
            await _count_for_league(connection, club.server, new)
    return replace(new, revision=old.revision + 1, last_undo=undo)


async def cancel(club: Club, channel: int, game: KeptGame) -> None:
    async with club.changing() as connection:
        await _claim(connection, game)
        this = update(games).filter_by(id=game.id)
        await connection.execute(this.values(channel_id=None, cancelled_in=channel, deleted_at=now()))


async def bring_back(club: Club, channel: int, game: KeptGame, undo: Undone) -> KeptGame:
    """A cancelled game takes its channel again, unless hands are being entered in another game there."""
    async with club.changing() as connection:
        last = await _latest(connection, club.server, channel)
        if last and last.log and not last.over:
            raise RefusalError(GameCause.GAME_RUNNING)
        await _free_channel(connection, club.server, channel, last)
        waiting = update(games).filter_by(id=game.id, cancelled_in=channel)
        await connection.execute(waiting.values(channel_id=channel, cancelled_in=None, deleted_at=None))
        await _claim(connection, game, undo)
    return replace(game, revision=game.revision + 1, last_undo=undo)


async def _free_channel(connection: AsyncConnection, server: int, channel: int, last: KeptGame | None) -> None:
    """The channel's last game stays in the league, or is deleted if no hand was played in it."""
    if last and not last.counts_for_league:
        await delete_games(connection, games.c.id == last.id)
        await drop_unseated(connection, server)
    await connection.execute(update(games).filter_by(server_id=server, channel_id=channel).values(channel_id=None))


async def _claim(connection: AsyncConnection, game: KeptGame, undo: Undone | None = None) -> None:
    as_read = update(games).filter_by(id=game.id, revision=game.revision, deleted_at=None)
    undone_by, undone_at = undo or (None, None)
    claim = as_read.values(revision=game.revision + 1, undone_by=undone_by, undone_at=undone_at)
    if not (await connection.execute(claim.where(games.c.channel_id.is_not(None)))).rowcount:
        raise RefusalError(GameCause.GAME_MOVED_ON)


async def _seat(connection: AsyncConnection, server: int, game_id: int, seated: Sequence[Player]) -> None:
    listed = await (await Roster.read(connection, server)).seat(seated)
    rows = [{"seat": seat, "player_id": one.id, "name": seated[seat].name} for seat, one in enumerate(listed)]
    await connection.execute(seats.insert().values(game_id=game_id), rows)


async def _count_for_league(connection: AsyncConnection, server: int, game: KeptGame) -> None:
    await connection.execute(delete(results).filter_by(game_id=game.id))
    finished_at = game.ended_at if game.counts_for_league else None
    this = update(games).filter_by(id=game.id).values(number=game.number, season=game.season)
    await connection.execute(this.values(finished_at=finished_at, ended_at=game.ended_at))
    if game.counts_for_league:
        season = game.season or await current_season(connection, server)
        seated = select(seats.c.player_id).filter_by(game_id=game.id).order_by(seats.c.seat)
        ids, ends = (await connection.scalars(seated)).all(), game.results
        rows = result_rows(server, season, game.kind, game.id, [ids[player] for player in ends], list(ends.values()))
        await connection.execute(results.insert(), rows)


async def _latest(connection: AsyncConnection, server: int, channel: int) -> KeptGame | None:
    here = select(games).filter_by(server_id=server, channel_id=channel, deleted_at=None)
    row = (await connection.execute(here)).first()
    return await _game(connection, row) if row else None


async def _game(connection: AsyncConnection, row: Row[Any]) -> KeptGame | None:
    seated = await connection.execute(
        select(seats.c.name, players.c.user_id)
        .join(players, players.c.id == seats.c.player_id)
        .where(seats.c.game_id == row.id)
        .order_by(seats.c.seat)
    )
    entered = await connection.execute(select(entries).filter_by(game_id=row.id).order_by(entries.c.number))
    ruleset = ruleset_of(row.game, Layer(row.rules.split()[0], tuple(row.switches.items())))
    at_table = tuple(Player(*seat) for seat in seated)
    if not at_table:  # it was deleted between the two reads
        return None
    season = row.season
    if row.finished_at:
        season = await connection.scalar(select(results.c.season).filter_by(game_id=row.id).limit(1))
    return KeptGame(
        row.game,
        ruleset,
        at_table,
        row.started_by,
        row.size,
        tuple(map(from_row, entered)),
        row.id,
        row.revision,
        row.number,
        ended_at=row.finished_at or row.ended_at,
        season=season,
        season_is_closed=season is not None and season < await current_season(connection, row.server_id),
        last_undo=None if row.undone_by is None else Undone(row.undone_by, row.undone_at),
    )
