"""A server's finished games, and the standings that they make."""

import asyncio
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from datetime import datetime, time
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.club.players import Player, name_key
from bot.club.records import Finished, Placing
from bot.club.reports import Career, Removed
from bot.club.standings import Board, PlayerTotals, Season, Standings
from bot.refusal import RefusalError
from bot.storage.club import Club, current_season, delete_games, result_rows, take_numbers
from bot.storage.players import Roster, drop_unseated
from bot.storage.schema import games, results, seasons, seats

ALL_SEASONS = "all"
_GAMES_IN_A_CAREER, _REMOVED_GAMES_SHOWN = 5, 3
_GAMES_AT_A_TIME = 200  # between statements, others get their turn on the event loop


async def standings(club: Club, season: str = "") -> Standings:
    """`season` is a number, a name or `all`; unsaid, the current one."""
    async with club.database.transaction() as connection:
        return await _standings(connection, club.server, await Roster.read(connection, club.server), season)


async def career(club: Club, player: Player, season: str) -> Career:
    async with club.database.transaction() as connection:
        roster = await Roster.read(connection, club.server)
        person = roster.known(player).person
        names = sorted(roster.names_of(person), key=lambda listed: listed.id != person)
        table = await _standings(connection, club.server, roster, season)
        theirs = select(results.c.game_id).where(
            results.c.server_id == club.server,
            results.c.player_id.in_([one.id for one in names]),
            *_during(table.season),
        )
        latest = await _latest(connection, club.server, roster, _GAMES_IN_A_CAREER, games.c.id.in_(theirs))
    return Career([listed.name for listed in names], table, latest)


async def latest_games(club: Club, most: int, skipped: int = 0) -> list[Finished]:
    async with club.database.transaction() as connection:
        roster = await Roster.read(connection, club.server)
        return await _latest(connection, club.server, roster, most, skipped=skipped)


async def numbered_games(club: Club, numbers: range | None, most: int) -> tuple[list[Finished], list[Season]]:
    async with club.database.transaction() as connection:
        if await _count(connection, club.server, numbers) > most:
            raise RefusalError("export_too_big")
        roster = await Roster.read(connection, club.server)
        found = await _finished(connection, club.server, roster, *_numbered(numbers))
        return found, await _seasons(connection, club.server)


async def add(club: Club, game: Finished, by: int) -> Finished:
    """Refused if someone else has entered the same scores for that day: two players often both do."""
    async with club.changing() as connection:
        roster = await Roster.read(connection, club.server)
        by_another = games.c.started_by.is_distinct_from(by)
        for other in await _finished(connection, club.server, roster, _on_the_days_of([game]), by_another):
            if _likeness(other, roster) == _likeness(game, roster):
                raise RefusalError("already_added", number=str(other.number))
        [number] = await _insert(connection, club.server, roster, [game], by)
    return game._replace(number=number)


async def add_missing(club: Club, sheet: Sequence[Finished], named: Sequence[Season]) -> range:
    """All of them or none, but for those that are there already. Returns the numbers of the new."""
    async with club.changing() as connection:
        roster = await Roster.read(connection, club.server)
        present = await _finished(connection, club.server, roster, _on_the_days_of(sheet))
        new = await asyncio.to_thread(_missing, sheet, present, roster)
        last = await current_season(connection, club.server)
        if later := [{"number": season.number, "name": season.name} for season in named if season.number > last]:
            await connection.execute(seasons.insert().values(server_id=club.server), later)
        return await _insert(connection, club.server, roster, new, None)


async def remove(club: Club, numbers: range) -> Removed:
    async with club.changing() as connection:
        if not (total := await _count(connection, club.server, numbers)):
            raise RefusalError("no_such_game", place=numbers.start)
        roster = await Roster.read(connection, club.server)
        latest = await _latest(connection, club.server, roster, _REMOVED_GAMES_SHOWN, *_numbered(numbers))
        await delete_games(connection, *_counted(club.server), *_numbered(numbers))
        await drop_unseated(connection, club.server)
    return Removed(total, latest)


async def start_season(club: Club, name: str) -> Season:
    """A season with no games yet is only named again."""
    async with club.changing() as connection:
        *earlier, last = await _seasons(connection, club.server)
        played = select(results.c.game_id).filter_by(server_id=club.server, season=last.number).limit(1)
        if await connection.scalar(played):
            earlier, last = [*earlier, last], Season(last.number + 1)
        if name and name_key(name) in {ALL_SEASONS, *(name_key(season.name) for season in earlier)}:
            raise RefusalError("season_name_taken", name=name)
        row = club.database.insert(seasons).values(server_id=club.server, number=last.number, name=name)
        await connection.execute(row.on_conflict_do_update(index_elements=["server_id", "number"], set_={"name": name}))
    return Season(last.number, name)


async def _seasons(connection: AsyncConnection, server: int) -> list[Season]:
    rows = await connection.execute(select(seasons.c.number, seasons.c.name).filter_by(server_id=server))
    return [Season(*row) for row in sorted(({1: ""} | dict(rows.all())).items())]


def _chosen(known: Sequence[Season], said: str) -> Season | None:
    if not said:
        return known[-1]
    key = name_key(said)
    by_name = {name_key(season.name): season for season in known}
    choices: dict[str, Season | None] = {**by_name, **{str(season.number): season for season in known}}
    if key != ALL_SEASONS and key not in choices:
        raise RefusalError("no_such_season", name=said, most=known[-1].number)
    return choices.get(key)


def _during(season: Season | None) -> list[ColumnElement[bool]]:
    return [results.c.season == season.number] if season else []


async def _standings(connection: AsyncConnection, server: int, roster: Roster, said: str) -> Standings:
    known = await _seasons(connection, server)
    season = _chosen(known, said)
    groups = (results.c.season, results.c.game, results.c.size, results.c.player_id, results.c.place)
    rows = await connection.execute(
        select(*groups, func.count(), func.sum(results.c.score))
        .where(results.c.server_id == server, *_during(season))
        .group_by(*groups)
    )
    boards: dict[Board, dict[int, PlayerTotals]] = {}
    for _, game, size, player, place, times, score in rows:
        if listed := roster.by_id.get(player):  # or they joined the league between the two reads
            person = roster.by_id[listed.person]
            record = boards.setdefault(Board(game, size), {}).setdefault(
                person.id, PlayerTotals(person.name, [0] * size)
            )
            record.places[min(place, size) - 1] += times
            record.score += score
    return Standings(season, known, {board: list(records.values()) for board, records in boards.items()})


def _counted(server: int) -> list[ColumnElement[bool]]:
    return [games.c.server_id == server, games.c.finished_at.is_not(None)]


def _numbered(numbers: range | None) -> list[ColumnElement[bool]]:
    return [] if numbers is None else [games.c.number.between(numbers.start, numbers.stop - 1)]


def _on_the_days_of(played: Sequence[Finished]) -> ColumnElement[bool]:
    days = [game.at.date() for game in played]
    return games.c.finished_at.between(datetime.combine(min(days), time.min), datetime.combine(max(days), time.max))


async def _count(connection: AsyncConnection, server: int, numbers: range | None) -> int:
    return await connection.scalar(select(func.count()).where(*_counted(server), *_numbered(numbers))) or 0


async def _latest(
    connection: AsyncConnection, server: int, roster: Roster, most: int, *which: ColumnElement[bool], skipped: int = 0
) -> list[Finished]:
    chosen = select(games.c.id).where(*_counted(server), *which)
    newest = chosen.order_by(games.c.finished_at.desc(), games.c.number.desc())
    ids = (await connection.scalars(newest.limit(most).offset(skipped))).all()
    return (await _finished(connection, server, roster, games.c.id.in_(ids)))[::-1]


async def _finished(
    connection: AsyncConnection, server: int, roster: Roster, *which: ColumnElement[bool]
) -> list[Finished]:
    """Oldest first, with each player under the name that the standings use."""
    about_game = (games.c.number, games.c.game, games.c.rules, games.c.finished_at, results.c.season)
    rows = await connection.execute(
        select(*about_game, results.c.player_id, results.c.table_points, results.c.place, results.c.score)
        .join(results, results.c.game_id == games.c.id)
        .where(games.c.server_id == server, *which)
        .order_by(games.c.finished_at, games.c.number, results.c.seat)
    )
    return await asyncio.to_thread(_games_in, rows, roster)


def _games_in(rows: Iterable[Sequence[Any]], roster: Roster) -> list[Finished]:
    people = {one.id: Player(roster.by_id[one.person].name) for one in roster.by_id.values()}
    found = []
    for (number, game, rules, at, season), grouped in groupby(rows, lambda row: row[:5]):
        seated = list(grouped)
        if all(row[5] in people for row in seated):  # or they joined the league between the two reads
            ends = [Placing(*row[6:]) for row in seated]
            found.append(Finished(game, rules, at, [people[row[5]] for row in seated], ends, season, number))
    return found


def _likeness(game: Finished, roster: Roster) -> Hashable:
    """By the day, since a spreadsheet may have dropped the time."""
    people = (listed.person if (listed := roster.find(player)) else player.name for player in game.players)
    return game.kind, game.at.date(), frozenset(zip(people, (end.points for end in game.results), strict=True))


def _missing(sheet: Sequence[Finished], present: Sequence[Finished], roster: Roster) -> list[Finished]:
    unmatched, new = Counter(_likeness(game, roster) for game in present), []
    for game in sheet:
        unmatched[likeness := _likeness(game, roster)] -= 1
        if unmatched[likeness] < 0:
            new.append(game)
    return new


async def _insert(
    connection: AsyncConnection, server: int, roster: Roster, new: Sequence[Finished], by: int | None
) -> range:
    season, first = await current_season(connection, server), (await take_numbers(connection, server, len(new))).start
    for start in range(0, len(new), _GAMES_AT_A_TIME):
        batch = dict(enumerate(new[start : start + _GAMES_AT_A_TIME], first + start))
        rows = [{"number": n, "game": g.kind, "rules": g.rules, "finished_at": g.at} for n, g in batch.items()]
        inserting = games.insert().values(server_id=server, revision=0, started_by=by)
        ids: dict[int, int] = dict(
            (await connection.execute(inserting.returning(games.c.number, games.c.id), rows)).all()
        )
        seat_rows, ends = [], []
        for number, game in batch.items():
            try:
                seated = [listed.id for listed in await roster.seat(game.players)]
            except RefusalError as error:  # two of its names are joined
                raise (RefusalError("bad_row", row=str(game.row), reason=error) if game.row else error) from None
            seat_rows += [
                {"game_id": ids[number], "seat": seat, "player_id": seated[seat], "name": player.name}
                for seat, player in enumerate(game.players)
            ]
            ends += result_rows(server, game.season or season, game.kind, ids[number], seated, game.results)
        await connection.execute(seats.insert(), seat_rows)
        await connection.execute(results.insert(), ends)
    return range(first, first + len(new))
