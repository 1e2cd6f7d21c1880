"""/league import and /league export. Each takes a worker's turn, so that one user's big file holds up nobody else."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import replace

from bot.core.command import Answer, RulesUsed
from bot.core.context import Context
from bot.core.house import TERMINAL, House
from bot.core.refusal import RefusalError
from bot.features.club.options import game_meant, rules_meant
from bot.features.club.players import without_control_marks
from bot.features.club.store import Club
from bot.features.league.causes import LeagueCause
from bot.features.league.export import export
from bot.features.league.questions import Choice, QuestionError
from bot.features.league.reports import BadRows, Exported, Imported, Question, Report, Sheet
from bot.features.league.requests import Import
from bot.features.league.sheets.games import ImportOptions, read_sheet
from bot.features.league.sheets.limits import MOST_BYTES, MOST_GAMES
from bot.features.league.store import adding, games, names, seasons, uploads
from bot.locales import tr, trn

#: Sheets are read one at a time, and always by this thread, so that each reuses the memory of the one before.
_READER = ThreadPoolExecutor(max_workers=1)


async def import_file(request: Import, house: House, context: Context, club: Club) -> Answer[Report]:
    """In Discord, what was read is shown first, and a tap stores it. The terminal stores it at once."""
    options = _options(request, house)
    context.workers.check_room(context.asker.user)
    content = await _content(request, context, club)

    async def to_be_continued() -> Import:
        """The request for a button to send. It has no file with it, so the file is kept."""
        key = await uploads.keep(club, content) if context.attachment else request.upload
        return replace(request, upload=key, confirmed=False)

    async with context.workers.turn(context.asker.user):
        try:
            sheet = await _read_off_the_loop(content, options)
        except QuestionError as doubt:
            return Answer(Question(doubt, await to_be_continued()), request, repeatable=False)
        await adding.set_aside_joined(club, sheet)
        if not sheet.games or (sheet.bad_rows and not request.skip):
            choices = _ways_to_go_on(sheet)
            bad_rows = BadRows(sheet, choices, await to_be_continued() if choices else request)
            return Answer(bad_rows, request, repeatable=False)

        near_names = await names.near_members(club, [game.players for game in sheet.games])
        used = _rules_used(request, house, options) if _follows_the_options(sheet, options) else None
        if club.server != TERMINAL and not request.confirmed:
            shown = Imported(sheet, await adding.new_games(club, sheet), near_names, numbers=None)
            if not shown.new:
                return Answer(shown, request, repeatable=False)
            return Answer(shown, await to_be_continued(), used)
        new, numbers = await adding.add_new_games(club, sheet)
    if not sheet.unread_tabs:  # or another tab's button may still need it
        await uploads.drop(club, request.upload)
    by = without_control_marks(context.names.get(context.asker.user, ""))
    return Answer(Imported(sheet, new, near_names, numbers, by), request, used, repeatable=False)


async def export_file(numbers: range | None, context: Context, club: Club, *, private: bool) -> Exported:
    """Never more than can be imported again."""
    context.workers.check_room(context.asker.user)
    await context.defer(private)
    async with context.workers.turn(context.asker.user):
        played = await games.games_to_export(club, numbers, MOST_GAMES)
        content = await asyncio.to_thread(export, played, await seasons.all_seasons(club))
    if len(content) > MOST_BYTES:
        raise RefusalError(LeagueCause.EXPORT_TOO_BIG)
    return Exported(content, len(played))


async def _content(request: Import, context: Context, club: Club) -> bytes:
    if context.attachment is None and not request.upload:
        raise RefusalError(LeagueCause.FILE_NEEDED)
    if context.attachment and context.attachment.size > MOST_BYTES:
        raise RefusalError(LeagueCause.FILE_TOO_BIG, most=MOST_BYTES // 1_000_000)
    await context.defer(not request.confirmed)
    if context.attachment:
        return await context.attachment.read()
    return await uploads.kept(club, request.upload)


async def _read_off_the_loop(content: bytes, options: ImportOptions) -> Sheet:
    """The context holds the language, in which a question's choices are worded."""
    return await asyncio.wrap_future(_READER.submit(copy_context().run, read_sheet, content, options))


def _options(request: Import, house: House) -> ImportOptions:
    game = game_meant(request.game, request.rules, house)
    return ImportOptions(
        game,
        rulesets={size: rules_meant(game, request.rules, house, size) for size in (3, 4)},
        game_is_sure=bool(request.game or request.rules or house.usual_game),
        encoding=request.encoding,
        tab=request.tab,
        column=request.column,
        dates=request.dates,
        date=request.date,
        sticks=request.sticks,
        single=request.single,
    )


def _ways_to_go_on(sheet: Sheet) -> list[Choice]:
    choices = []
    if sheet.games:
        label = trn("Go on with the other game", "Go on with the other {n:,} games", len(sheet.games))
        choices.append(Choice(label, {"skip": True}))
    if any(bad.error.code is LeagueCause.SCORES_LACK_STICKS for bad in sheet.bad_rows):
        choices.append(Choice(tr("The missing thousands are riichi sticks"), {"sticks": True}))
    return choices


def _follows_the_options(sheet: Sheet, options: ImportOptions) -> bool:
    """An export names the rules of each game, and results after uma need none."""
    in_force = {str(ruleset.layer) for ruleset in options.rulesets.values()}
    return all(
        game.kind == options.game == "riichi" and game.rules in in_force and game.results[0].points is not None
        for game in sheet.games
    )


def _rules_used(request: Import, house: House, options: ImportOptions) -> RulesUsed:
    return RulesUsed(options.game, options.rulesets[4], house.origins(options.game, request.rules), False)
