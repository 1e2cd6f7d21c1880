"""Finds the words for each of the league's answers, and has those of the short ones."""

from typing import assert_never

from bot.core.reply import File, Reply, quoted
from bot.features.club.result_view import final_result
from bot.features.club.unsent import Unsent
from bot.features.league import reports
from bot.features.league.standings import Season
from bot.features.league.views.imports import bad_rows_reply, imported_reply
from bot.features.league.views.parts import (
    game_section,
    near_name_notes,
    nothing_yet,
    page_buttons,
    question_reply,
    range_text,
    season_heading,
)
from bot.features.league.views.standings import career_reply, table_reply
from bot.locales import tr, trn
from bot.wording.player_names import name_of
from bot.wording.refusals import cause

_MOST_LISTED = 20


def reply(report: reports.Report) -> Reply:
    match report:
        case reports.Table():
            return table_reply(report)
        case reports.Career():
            return career_reply(report)
        case reports.GameList():
            return _game_list(report)
        case reports.Added():
            return _added(report)
        case reports.Removed():
            return _removed(report)
        case reports.Restored():
            return _restored(report)
        case Season():
            return _new_season(report)
        case reports.SeasonRemoved():
            return _season_removed(report)
        case reports.Renamed(old, new):
            return Reply(tr("Name changed"), lead=[tr("{old} is now {new}.", old=name_of(old), new=name_of(new))])
        case reports.Joined():
            return _joined(report)
        case reports.Parted(name):
            return Reply(tr("Names split"), lead=[tr("{player} is a separate player again.", player=name_of(name))])
        case reports.Exported(content, games):
            title = trn("{n:,} game exported", "{n:,} games exported", games)
            return Reply(title, file=File("league.csv", content), result={"games": games})
        case reports.Imported():
            return imported_reply(report)
        case reports.BadRows():
            return bad_rows_reply(report)
        case reports.Question():
            return _question(report)
        case Unsent():
            return Reply(tr("Send it, to use this server's league"))
    assert_never(report)


def _game_list(report: reports.GameList) -> Reply:
    return Reply(
        tr("Finished games"),
        lead=[] if report.games else [nothing_yet()],
        sections=[game_section(game) for game in report.games],
        buttons=page_buttons(report.page, report.has_more),
    )


def _added(report: reports.Added) -> Reply:
    game = report.game
    lead = [tr("Added by {player}.", player=name_of(report.by))] if report.by else []
    for name, amount in report.penalties.items():
        lead.append(tr("{amount} comes off the result of {player}.", amount=f"{amount:,}", player=name_of(name)))
    lead += near_name_notes(report.near_names)
    final = final_result([player.name for player in game.players], game.results, game.kind)
    result = {"final": final, "game": game.number}
    return Reply(tr("Added to the league"), lead=lead, sections=[game_section(game)], result=result)


def _removed(report: reports.Removed) -> Reply:
    return Reply(
        trn("{n:,} game removed", "{n:,} games removed", len(report.numbers)),
        lead=[tr("For 30 days, `/league restore {numbers}` undoes this.", numbers=range_text(report.numbers))],
        sections=[game_section(game) for game in report.latest],
        result={"removed": len(report.numbers)},
    )


def _restored(report: reports.Restored) -> Reply:
    left_out = trn("{n:,} was in the league already.", "{n:,} were in the league already.", report.entered_again)
    return Reply(
        trn("{n:,} game restored", "{n:,} games restored", report.total),
        lead=[left_out] if report.entered_again else [],
        sections=[game_section(game) for game in report.latest],
        result={"restored": report.total},
    )


def _new_season(season: Season) -> Reply:
    lead = [tr("Games count toward it from now on.")]
    if season.number > 1:
        lead.append(tr("The last one is kept: `/league show season:{number}`.", number=season.number - 1))
        lead.append(tr("To take this back, use `/league remove season {number}`.", number=season.number))
    return Reply(tr("A new season"), season_heading(season), lead, result={"season": season.number})


def _season_removed(report: reports.SeasonRemoved) -> Reply:
    lead = [tr("Games count toward it from now on.")]
    if report.had_games:
        lead.append(tr("It also has the games of the season that was taken back."))
    result = {"season": report.current.number}
    return Reply(tr("Back to the last season"), season_heading(report.current), lead, result=result)


def _joined(report: reports.Joined) -> Reply:
    sentence = tr(
        "The games of {other} now count for {kept}. `/league split` undoes that.",
        other=name_of(report.other),
        kept=name_of(report.kept),
    )
    return Reply(tr("Names joined"), lead=[sentence])


def _question(question: reports.Question) -> Reply:
    doubt, request = question
    lead = [cause(doubt, "riichi")]
    lead += [f"**{mark}** · {quoted(text)}" for mark, text in list(doubt.among.items())[:_MOST_LISTED]]
    return question_reply(lead, doubt.choices, request)
