"""What an import read, what it stored, and the rows at fault."""

from collections.abc import Sequence

from bot.core.reply import Button, Reply, Section, quoted
from bot.features.club.records import Finished
from bot.features.league.reports import BadRows, Imported, Sheet
from bot.features.league.standings import standings_over
from bot.features.league.views.parts import board_name, near_name_notes, question_reply, range_text
from bot.locales import series, tr, trn, trp
from bot.wording.player_names import name_of, named_grid
from bot.wording.refusals import cause
from bot.wording.scores import score_text

# A message holds 6,000 characters, and a field 1,024.
_MOST_TOTALS = 64
_TOTALS_IN_A_FIELD = 16
_MOST_CAUSES = 8
_MOST_ROWS = 60
_MOST_HEADINGS = 12


def imported_reply(imported: Imported) -> Reply:
    sheet, new, near_names, numbers, by = imported
    if numbers is not None:
        reply = Reply(trn("{n:,} game imported", "{n:,} games imported", len(new)), stands_apart=True, shared=True)
    elif new:
        reply = Reply(trn("Import {n:,} game?", "Import {n:,} games?", len(new)), private=True)
        reply.lead.append(tr("Nothing is stored yet. Check these totals against your sheet."))
        reply.buttons = [Button("import", tr("Import"), leads=True)]
    else:
        reply = Reply(tr("Nothing new to import"), private=True)
    if by:
        reply.lead.append(tr("Added by {player}.", player=name_of(by)))
    if known := len(sheet.games) - len(new):
        reply.lead.append(trn("{n:,} was in the league already.", "{n:,} were in the league already.", known))
    dates = [game.at for game in sheet.games]
    first, last = f"{min(dates):%Y-%m-%d}", f"{max(dates):%Y-%m-%d}"
    reply.lead.append(tr("The file runs from {first} to {last}.", first=first, last=last))
    if any(game.results[0].points is None for game in new):
        reply.lead.append(tr("Scores that add up to nothing were taken as riichi results, with the uma already in."))
    if sheet.tied_rows:
        reply.lead.append(
            tr("Ties went to the player further left, in these rows: {rows}.", rows=_rows(sheet.tied_rows))
        )
    reply.lead += near_name_notes(near_names)

    reply.sections = _totals(new)
    if left_out := _left_out(sheet):
        reply.sections.append(Section(tr("Left out"), left_out))
    if numbers:
        reply.sections.append(Section(tr("To undo"), [f"`/league remove {range_text(numbers)}`"]))
    reply.result = {"games": len(new)}
    return reply


def bad_rows_reply(report: BadRows) -> Reply:
    sheet, choices, request = report
    lead = [
        trn(
            "Nothing was imported, because {n:,} row has a fault.",
            "Nothing was imported, because {n:,} rows have a fault.",
            len(sheet.bad_rows),
        )
    ]
    rows_by_cause: dict[str, list[int]] = {}
    for number, error in sorted(sheet.bad_rows, key=lambda bad: bad.number):
        rows_by_cause.setdefault(cause(error, "riichi"), []).append(number)
    causes = list(rows_by_cause.items())
    for reason, rows in causes[:_MOST_CAUSES]:
        lead.append(
            trn("**Row {rows}.** {reason}", "**Rows {rows}.** {reason}", len(rows), rows=_rows(rows, 20), reason=reason)
        )
    if others := [row for _, rows in causes[_MOST_CAUSES:] for row in rows]:
        lead.append(tr("The other rows at fault: {rows}.", rows=_rows(others)))
    lead += _unread_columns(sheet)
    if not choices:
        return Reply(tr("I can't answer that"), lead=lead, tone="refusal", private=True)
    return question_reply(lead, choices, request)


def _totals(games: Sequence[Finished]) -> list[Section]:
    standings, sections = standings_over(games), []
    headings = [tr("points"), trp("how many were played", "games")]
    for board in sorted(standings.boards):
        ranked = standings.ranked(board)
        shown = ranked[: _MOST_TOTALS // len(standings.boards)]
        rows = [("", totals.name, [score_text(totals.score, board.game), str(totals.games)]) for _, totals in shown]
        for start in range(0, len(rows), _TOTALS_IN_A_FIELD):
            grid = named_grid(rows[start : start + _TOTALS_IN_A_FIELD], headings)
            sections.append(Section("" if start else board_name(board), grid=grid))
        if more := len(ranked) - len(shown):
            sections.append(Section(lines=[trn("There is {n:,} more player.", "There are {n:,} more players.", more)]))
    return sections


def _left_out(sheet: Sheet) -> list[str]:
    lines = []
    if sheet.bad_rows:
        lines.append(tr("Rows with a fault: {rows}.", rows=_rows([bad.number for bad in sheet.bad_rows])))
    if sheet.unread_rows:
        lines.append(tr("Rows that hold totals, or no game: {rows}.", rows=_rows(sheet.unread_rows)))
    lines += _unread_columns(sheet)
    if sheet.unread_tabs:
        lines.append(tr("Other tabs: {tabs}.", tabs=_headings(sheet.unread_tabs)))
    return lines


def _unread_columns(sheet: Sheet) -> list[str]:
    if not sheet.unread_columns:
        return []
    return [tr("Columns that were not read: {columns}.", columns=_headings(sheet.unread_columns))]


def _rows(numbers: Sequence[int], most: int = _MOST_ROWS) -> str:
    """Three or more in a row become a range: `2, 5–9`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts = []
    for run in runs:
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else [str(number) for number in run]
    return _some(parts, most)


def _headings(headings: Sequence[str]) -> str:
    return _some([quoted(heading) for heading in headings], _MOST_HEADINGS)


def _some(parts: Sequence[str], most: int) -> str:
    if len(parts) <= most:
        return series(parts)
    return tr("{some} and {n:,} more", some=series(parts[:most]), n=len(parts) - most)
