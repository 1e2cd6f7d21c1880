"""A server's finished games, and the standings that they make."""

import asyncio
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from datetime import datetime, time, timedelta
from itertools import chain, groupby
from typing import Any

from sqlalchemy import ColumnElement, bindparam, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.refusal import RefusalError
from bot.features.club.member_store import Roster
from bot.features.club.players import Player, name_key
from bot.features.club.records import Finished, Placing
from bot.features.club.store import (
    KEPT_AFTER_DELETION,
    Club,
    counted_results,
    current_season,
    result_rows,
    season_names,
    take_numbers,
)
from bot.features.league.causes import LeagueCause
from bot.features.league.reports import Career, Removed, Restored, SeasonRemoved
from bot.features.league.standings import Board, PlayerTotals, Season, Standings
from bot.storage.database import now
from bot.storage.schema import games, results, seasons, seats

ALL_SEASONS = "all"
_GAMES_IN_A_CAREER, _REMOVED_GAMES_SHOWN = 5, 3
_GAMES_AT_A_TIME = 200  # between statements, others get their turn on the event loop
_MOST_COMPARED = 20  # games of one day with the very same points
_DAY = timedelta(days=1)


class DoubledError(Exception):
    """The league already has these scores, on that day."""

    def __init__(self, number: int) -> None:
        self.number = number


async def standings(club: Club, season: str = "") -> Standings:
    """`season` is a number, a name or `all`; unsaid, the current one."""
    async with club.database.transaction() as connection:
        return await _standings(connection, club.server, await Roster.read(connection, club.server), season)


async def career(club: Club, player: Player, season: str) -> Career:
    async with club.database.transaction() as connection:
        roster = await Roster.read(connection, club.server)
        person = roster.person(roster.known(player))
        names = sorted(roster.names_of(person), key=lambda listed: listed is not person)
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
            raise RefusalError(LeagueCause.EXPORT_TOO_BIG)
        roster = await Roster.read(connection, club.server)
        found = await _finished(connection, club.server, roster, *_counted(club.server), *_numbered(numbers))
        return found, await _seasons(connection, club.server)


async def add(club: Club, game: Finished, by: int, *, after: int | None, ask_if_doubled: bool) -> Finished:
    """Scores that are there already are asked about. `after` is the answer: this is another game than that one."""
    async with club.changing() as connection:
        roster = await Roster.read(connection, club.server)
        that_day = [games.c.finished_at > game.at - _DAY, games.c.finished_at < game.at + _DAY]
        nearby = await _finished(connection, club.server, roster, *_counted(club.server), *that_day)
        alike = [other.number for other in nearby if _scores(other, roster) == _scores(game, roster)]
        if ask_if_doubled and alike and max(alike) != after:
            raise DoubledError(max(alike))
        [number] = await _insert(connection, club.server, roster, [game], by)
    named = [Player(roster.known(player).name, player.user) if player.user else player for player in game.players]
    return game._replace(number=number, players=named)


async def add_missing(club: Club, sheet: Sequence[Finished], named: Sequence[Season]) -> range:
    """All of them or none, but for those that are there already. Returns the numbers of the new."""
    async with club.changing() as connection:
        roster = await Roster.read(connection, club.server)
        present = await _finished(connection, club.server, roster, *_counted(club.server), _on_the_days_of(sheet))
        new = await asyncio.to_thread(_missing, sheet, present, roster)
        known = await season_names(connection, club.server)
        current = max(known)
        if not known[1] and not await _has_games(connection, club.server, 1):
            del known[1]  # so the file may name it
        used = {game.season for game in new}
        for season in named:
            if season.number in used and season.number not in known:
                await _store_season(club, connection, season, imported=True)
        in_seasons = [game._replace(season=game.season or current) for game in new]
        return await _insert(connection, club.server, roster, in_seasons, None)


async def last_number(club: Club) -> int:
    """Of the game that came into the league last, whatever its date."""
    async with club.database.transaction() as connection:
        return await connection.scalar(select(func.max(games.c.number)).where(*_counted(club.server))) or 0


async def remove(club: Club, numbers: range) -> Removed:
    async with club.changing() as connection:
        chosen = [*_counted(club.server), *_numbered(numbers)]
        removed = (await connection.scalars(select(games.c.number).where(*chosen))).all()
        if not removed:
            raise RefusalError(LeagueCause.NO_SUCH_GAME, place=numbers.start)
        roster = await Roster.read(connection, club.server)
        latest = await _latest(connection, club.server, roster, _REMOVED_GAMES_SHOWN, *_numbered(numbers))
        await connection.execute(update(games).where(*chosen).values(deleted_at=now(), channel_id=None))
    return Removed(sorted(removed), latest)


async def restore(club: Club, numbers: range | None) -> Restored:
    """Without numbers, the games of the last removal. A game that has been entered again meanwhile stays out."""
    async with club.changing() as connection:
        waiting = [
            games.c.server_id == club.server,
            games.c.finished_at.is_not(None),
            games.c.deleted_at > now() - KEPT_AFTER_DELETION,
            *_numbered(numbers),
        ]
        times = select(func.min(games.c.deleted_at), func.max(games.c.deleted_at)).where(*waiting)
        first_removal, last_removal = (await connection.execute(times)).one()
        if first_removal is None:
            raise RefusalError(LeagueCause.NOTHING_TO_RESTORE, days=KEPT_AFTER_DELETION.days)
        if numbers is None:
            first_removal = last_removal
            waiting.append(games.c.deleted_at == last_removal)

        roster = await Roster.read(connection, club.server)
        removed = await _finished(connection, club.server, roster, *waiting)
        added_since = [*_counted(club.server), games.c.added_at > first_removal]
        back = _missing(removed, await _finished(connection, club.server, roster, *added_since), roster)
        for game in back:
            if len(set(game.players)) < len(game.players):
                raise RefusalError(LeagueCause.RESTORE_IS_JOINED, number=str(game.number))
        if back:
            one_game = update(games).where(games.c.server_id == club.server, games.c.number == bindparam("restored"))
            await connection.execute(one_game.values(deleted_at=None), [{"restored": game.number} for game in back])
    return Restored(len(back), back[-_REMOVED_GAMES_SHOWN:], len(removed) - len(back))


async def start_season(club: Club, name: str) -> Season:
    """A season with no games yet is only named again."""
    async with club.changing() as connection:
        earlier = await _seasons(connection, club.server)
        number = earlier[-1].number
        if await _has_games(connection, club.server, number):
            number += 1
        else:
            earlier.pop()
        if name and name_key(name) in {ALL_SEASONS, *(name_key(season.name) for season in earlier)}:
            raise RefusalError(LeagueCause.SEASON_NAME_TAKEN, name=name)
        await _store_season(club, connection, Season(number, name), imported=False)
    return Season(number, name)


async def remove_season(club: Club, number: int | None) -> SeasonRemoved:
    """Takes back the latest season. Its games move to the one before, so with games it has to be named by number."""
    async with club.changing() as connection:
        *earlier, last = await _seasons(connection, club.server)
        if not earlier:
            raise RefusalError(LeagueCause.ONLY_ONE_SEASON)
        has_games = await _has_games(connection, club.server, last.number)
        if number != last.number and (number is not None or has_games):
            raise RefusalError(LeagueCause.ONLY_THE_LAST_SEASON, number=str(last.number))
        for table in (results, games):
            its_rows = update(table).filter_by(server_id=club.server, season=last.number)
            await connection.execute(its_rows.values(season=earlier[-1].number))
        await connection.execute(delete(seasons).filter_by(server_id=club.server, number=last.number))
    return SeasonRemoved(earlier[-1], has_games)


async def _store_season(club: Club, connection: AsyncConnection, season: Season, *, imported: bool) -> None:
    await connection.execute(delete(seasons).filter_by(server_id=club.server, number=season.number))
    await connection.execute(seasons.insert().values(server_id=club.server, imported=imported, **season._asdict()))


async def _has_games(connection: AsyncConnection, server: int, season: int) -> bool:
    played = select(results.c.game_id).where(*counted_results(server), results.c.season == season)
    return await connection.scalar(played.limit(1)) is not None


async def _seasons(connection: AsyncConnection, server: int) -> list[Season]:
    return [Season(number, name) for number, name in (await season_names(connection, server)).items()]


def _chosen(known: Sequence[Season], said: str) -> Season | None:
    if not said:
        return known[-1]
    key = name_key(said)
    by_name = {name_key(season.name): season for season in known}
    choices: dict[str, Season | None] = {**by_name, **{str(season.number): season for season in known}}
    if key != ALL_SEASONS and key not in choices:
        raise RefusalError(LeagueCause.NO_SUCH_SEASON, name=said, most=known[-1].number)
    return choices.get(key)


def _during(season: Season | None) -> list[ColumnElement[bool]]:
    return [results.c.season == season.number] if season else []


async def _standings(connection: AsyncConnection, server: int, roster: Roster, said: str) -> Standings:
    known = await _seasons(connection, server)
    season = _chosen(known, said)
    groups = (results.c.season, results.c.game, results.c.size, results.c.player_id, results.c.place)
    rows = await connection.execute(
        select(*groups, func.count(), func.sum(results.c.score))
        .where(*counted_results(server), *_during(season))
        .group_by(*groups)
    )
    boards: dict[Board, dict[int, PlayerTotals]] = {}
    for _, game, size, player, place, times, score in rows:
        if listed := roster.by_id.get(player):  # or they joined the league between the two reads
            person = roster.person(listed)
            record = boards.setdefault(Board(game, size), {}).setdefault(
                person.id, PlayerTotals(person.name, [0] * size)
            )
            record.places[min(place, size) - 1] += times
            record.score += score
    return Standings(season, known, {board: list(records.values()) for board, records in boards.items()})


def _counted(server: int) -> list[ColumnElement[bool]]:
    return [games.c.server_id == server, games.c.finished_at.is_not(None), games.c.deleted_at.is_(None)]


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
    people = {one.id: Player(roster.person(one).name) for one in roster.by_id.values()}
    found = []
    for (number, game, rules, at, season), grouped in groupby(rows, lambda row: row[:5]):
        seated = list(grouped)
        if all(row[5] in people for row in seated):  # or they joined the league between the two reads
            ends = [Placing(*row[6:]) for row in seated]
            found.append(Finished(game, rules, at, [people[row[5]] for row in seated], ends, season, number))
    return found


def _person(player: Player, roster: Roster) -> int | None:
    member = roster.find(player)
    return roster.person(member).id if member else None


def _scores(game: Finished, roster: Roster) -> Hashable:
    """Who scored what, in any order."""
    people = (_person(player, roster) or player.name for player in game.players)
    return game.kind, frozenset(zip(people, (end.points for end in game.results), strict=True))


def _missing(sheet: Sequence[Finished], present: Sequence[Finished], roster: Roster) -> list[Finished]:
    """The games of the sheet that are not among those present. Each present game stands for one of them at most."""
    unmatched: dict[Hashable, list[Finished]] = defaultdict(list)
    for game in present:
        unmatched[game.at.date(), _scores(game, roster)].append(game)  # a spreadsheet may have dropped the time
    others = []
    for game in sheet:
        if same := unmatched[game.at.date(), _scores(game, roster)]:
            same.pop(0)
        else:
            others.append(game)

    by_points: dict[Hashable, list[Finished]] = defaultdict(list)
    for game in chain.from_iterable(unmatched.values()):
        by_points[_day_and_points(game)].append(game)
    new = []
    for game in others:
        candidates = by_points[_day_and_points(game)]
        found = next((old for old in candidates[:_MOST_COMPARED] if _is_renamed(game, old, roster)), None)
        if found:
            candidates.remove(found)
        else:
            new.append(game)
    return new


def _day_and_points(game: Finished) -> Hashable:
    return game.kind, game.at.date(), tuple(end.points for end in game.results)


def _is_renamed(game: Finished, old: Finished, roster: Roster) -> bool:
    """Whether two games with the same day and points are one game, whose names have changed since."""
    if game.number == old.number:  # it is from this server's export
        return True
    pairs = zip(game.players, old.players, strict=True)
    still_known = [(ours, theirs) for ours, theirs in pairs if roster.find(ours)]
    return bool(still_known) and all(_person(ours, roster) == _person(theirs, roster) for ours, theirs in still_known)


async def _insert(
    connection: AsyncConnection, server: int, roster: Roster, new: Sequence[Finished], by: int | None
) -> range:
    season, first = await current_season(connection, server), (await take_numbers(connection, server, len(new))).start
    for start in range(0, len(new), _GAMES_AT_A_TIME):
        batch = dict(enumerate(new[start : start + _GAMES_AT_A_TIME], first + start))
        rows = [
            {"number": n, "game": g.kind, "rules": g.rules, "finished_at": g.at, "local_date": g.local_date}
            for n, g in batch.items()
        ]
        inserting = games.insert().values(server_id=server, revision=0, started_by=by, added_at=now())
        ids: dict[int, int] = dict(
            (await connection.execute(inserting.returning(games.c.number, games.c.id), rows)).all()
        )
        seat_rows, ends = [], []
        for number, game in batch.items():
            try:
                seated = [listed.id for listed in await roster.seat(game.players)]
            except RefusalError as error:  # two of its names are joined
                raise (
                    RefusalError(LeagueCause.BAD_ROW, row=str(game.row), reason=error) if game.row else error
                ) from None
            seat_rows += [
                {"game_id": ids[number], "seat": seat, "player_id": seated[seat], "name": player.name}
                for seat, player in enumerate(game.players)
            ]
            ends += result_rows(server, game.season or season, game.kind, ids[number], seated, game.results)
        await connection.execute(seats.insert(), seat_rows)
        await connection.execute(results.insert(), ends)
    return range(first, first + len(new))
