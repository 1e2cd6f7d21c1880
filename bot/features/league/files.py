"""Import and export, which take a worker's turn so that one user's big file holds up nobody else."""

import asyncio
import codecs

from bot.core.context import Context
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.features.club.options import game_meant, rules_meant
from bot.features.club.store import Club
from bot.features.league import reports, store
from bot.features.league.causes import LeagueCause
from bot.features.league.export import export
from bot.features.league.requests import Import
from bot.features.league.sheet import CODE_PAGES, MOST_BYTES, MOST_GAMES, UNICODE, ImportOptions, read_sheet


async def imported(request: Import, house: House, context: Context, club: Club) -> reports.Imported:
    if context.attachment is None:
        raise RefusalError(LeagueCause.CSV_NEEDED)
    if context.attachment.size > MOST_BYTES:
        raise RefusalError(LeagueCause.CSV_TOO_BIG, most=MOST_BYTES // 1_000_000)
    options = _options(request, house, context)
    context.workers.check_room(context.asker.user)
    await context.defer(request.private)
    content = await context.attachment.read()
    async with context.workers.turn(context.asker.user):
        sheet = await asyncio.to_thread(read_sheet, content, options)
        return reports.Imported(sheet, await store.add_missing(club, sheet.games, sheet.seasons))


async def exported(numbers: range | None, context: Context, club: Club, *, private: bool) -> reports.Exported:
    """Never more than can be imported again."""
    context.workers.check_room(context.asker.user)
    await context.defer(private)
    async with context.workers.turn(context.asker.user):
        games, seasons = await store.numbered_games(club, numbers, MOST_GAMES)
        content = await asyncio.to_thread(export, games, seasons)
    if len(content) > MOST_BYTES:
        raise RefusalError(LeagueCause.EXPORT_TOO_BIG)
    return reports.Exported(content, len(games))


def _options(request: Import, house: House, context: Context) -> ImportOptions:
    game = game_meant(request.game, request.rules, house)
    try:
        encodings = [codecs.lookup(request.encoding).name] if request.encoding else CODE_PAGES[context.asker.language]
    except LookupError:
        raise RefusalError(LeagueCause.UNKNOWN_ENCODING, place=request.encoding) from None
    rulesets = {size: rules_meant(game, request.rules, house, size) for size in (3, 4)}
    return ImportOptions(game, rulesets, (*UNICODE, *encodings), request.dates, request.sticks)
