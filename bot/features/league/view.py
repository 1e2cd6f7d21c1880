"""/league in words."""

from collections.abc import Sequence

from bot.core.grid import Grid
from bot.core.reply import Button, File, Menu, MenuItem, Reply, Section
from bot.features.club.name_text import name_of, named_grid, some_names
from bot.features.club.records import Finished
from bot.features.club.score_text import final_result, places_grid, score_number, score_text
from bot.features.club.unsent import Unsent
from bot.features.league import reports
from bot.features.league.sheet import UNICODE
from bot.features.league.standings import Board, Order, PlayerTotals, Season, Standings, in_order
from bot.locales import N_, all_of, tr, trn, trp

PLAYERS_PER_PAGE = 15
_MOST_SEASONS_LISTED, _MOST_NAMES_LISTED = 24, 20
_ORDERS: dict[Order, str] = {
    "points": N_("By points"),
    "games": N_("By games played"),
    "average": N_("By points a game"),
    "place": N_("By average place"),
    "firsts": N_("By first places"),
}


def reply(answer: object) -> Reply:
    match answer:
        case reports.Table():
            return _standings(answer)
        case reports.Career():
            return _career(answer)
        case reports.GameList(games, page, has_more):
            lead = [] if games else [_nothing_yet()]
            return Reply(tr("Finished games"), lead=lead, sections=[*map(_game, games)], buttons=_pages(page, has_more))
        case reports.Added(game, by):
            final = final_result((player.name for player in game.players), game.results, game.kind)
            lead = [tr("Added by {player}.", player=name_of(by))] if by else []
            result = {"final": final, "game": game.number}
            return Reply(tr("Added to the league"), lead=lead, sections=[_game(game)], result=result)
        case reports.Removed(numbers, latest):
            title = trn("{n:,} game removed", "{n:,} games removed", len(numbers))
            lead = [tr("For 30 days, `/league restore {numbers}` undoes this.", numbers=_range_text(numbers))]
            return Reply(title, lead=lead, sections=[*map(_game, latest)], result={"removed": len(numbers)})
        case reports.Restored(total, latest, entered_again):
            title = trn("{n:,} game restored", "{n:,} games restored", total)
            left_out = trn("{n:,} was in the league already.", "{n:,} were in the league already.", entered_again)
            lead = [left_out] if entered_again else []
            return Reply(title, lead=lead, sections=[*map(_game, latest)], result={"restored": total})
        case reports.SeasonRemoved(current, had_games):
            lead = [tr("Games count toward it from now on.")]
            if had_games:
                lead.append(tr("It also has the games of the season that was taken back."))
            return Reply(
                tr("Back to the last season"), _season_heading(current), lead, result={"season": current.number}
            )
        case reports.Renamed(old, new):
            return Reply(tr("Name changed"), lead=[tr("{old} is now {new}.", old=name_of(old), new=name_of(new))])
        case reports.Joined(kept, other):
            lead = [
                tr(
                    "The games of {other} now count for {kept}. `/league split` undoes that.",
                    other=name_of(other),
                    kept=name_of(kept),
                )
            ]
            return Reply(tr("Names joined"), lead=lead)
        case reports.Parted(name):
            return Reply(tr("Names split"), lead=[tr("{player} is a separate player again.", player=name_of(name))])
        case Season(number):
            lead = [tr("Games count toward it from now on.")]
            if number > 1:
                lead.append(tr("The last one is kept: `/league show season:{number}`.", number=number - 1))
                lead.append(tr("To take this back, use `/league remove season {number}`.", number=number))
            return Reply(tr("A new season"), _season_heading(answer), lead, result={"season": number})
        case reports.Exported(content, games):
            title = trn("{n:,} game exported", "{n:,} games exported", games)
            return Reply(title, file=File("league.csv", content), result={"games": games})
        case reports.Imported():
            return _imported(answer)
    assert isinstance(answer, Unsent)
    return Reply(tr("Send it, to use this server's league"))


def _range_text(numbers: Sequence[int]) -> str:
    return f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _nothing_yet() -> str:
    return tr("No games yet. Finish one with `/game`, or enter one with `/league add`.")


def _board_name(board: Board) -> str:
    if board.game == "hk":
        return tr("Hong Kong")
    return tr("Three-player riichi") if board.size == 3 else tr("Riichi")


def _season_name(season: Season | None) -> str:
    return tr("Season {number}", number=season.number) if season else tr("All seasons")


def _season_heading(season: Season | None) -> str:
    return f"{_season_name(season)} · {name_of(season.name)}" if season and season.name else _season_name(season)


def _season_lead(standings: Standings) -> list[str]:
    return [_season_heading(standings.season)] if standings.seasons != [Season(1)] else []


def _standings(table: reports.Table) -> Reply:
    standings, board, order, page = table
    ranked = in_order(standings.boards.get(board, ()), order)
    page = min(page, -(-len(ranked) // PLAYERS_PER_PAGE) or 1)
    reply = Reply(tr("League · {game}", game=_board_name(board)), lead=_season_lead(standings))
    if shown := ranked[(page - 1) * PLAYERS_PER_PAGE : page * PLAYERS_PER_PAGE]:
        reply.sections = _tables(shown, board, order)
        reply.menus.append(
            Menu("sort", tr("Sort…"), [MenuItem(by, tr(label)) for by, label in _ORDERS.items() if by != order])
        )
    else:
        reply.lead.append(_nothing_yet())
    if others := [MenuItem(f"{b.game} {b.size}", _board_name(b)) for b in sorted(standings.boards) if b != board]:
        reply.menus.append(Menu("board", tr("Another game…"), others))
    if len(standings.seasons) > 1:
        seasons = [MenuItem(str(s.number), _season_name(s), s.name) for s in standings.seasons[-_MOST_SEASONS_LISTED:]]
        reply.menus.append(
            Menu("season", tr("Another season…"), [*reversed(seasons), MenuItem("all", _season_name(None))])
        )
    reply.buttons = _pages(page, len(ranked) > page * PLAYERS_PER_PAGE)
    reply.result = {
        "points": {record.name: score_number(record.score, board.game) for _, record in ranked},
        "games": {record.name: record.games for _, record in ranked},
        "places": {record.name: record.places for _, record in ranked},
    }
    return reply


def _tables(ranked: Sequence[tuple[int, PlayerTotals]], board: Board, order: Order) -> list[Section]:
    def points(record: PlayerTotals) -> str:
        return score_text(record.score / record.games if order == "average" else record.score, board.game)

    headings = [tr("a game") if order == "average" else tr("points"), trp("how many were played", "games")]
    totals = named_grid(((str(rank), r.name, [points(r), str(r.games)]) for rank, r in ranked), headings)
    places = named_grid(
        (("", r.name, [f"{r.average_place:.2f}", *map(str, r.places)]) for _, r in ranked),
        [trp("average place", "avg"), *(str(place) for place in range(1, board.size + 1))],
    )
    return [Section(tr(_ORDERS[order]), grid=totals), Section(tr("Places"), grid=places)]


def _pages(page: int, has_more: bool) -> list[Button]:
    back = [Button(f"page {page - 1}", tr("Previous"))] if page > 1 else []
    return [*back, Button(f"page {page + 1}", tr("Next"))] if has_more else back


def _career(career: reports.Career) -> Reply:
    (name, *other_names), standings, latest = career
    reply = Reply(tr("League"), name_of(name), _season_lead(standings), result={"player": name, "points": {}})
    if other_names:
        reply.lead.append(tr("Also known as {names}.", names=all_of(map(name_of, other_names[:_MOST_NAMES_LISTED]))))
    for board, records in sorted(standings.boards.items(), key=lambda item: (item[0].game == "hk", -item[0].size)):
        for rank, record in in_order(records):
            if record.name == name:
                heading = tr("{game}: {rank} of {players}", game=_board_name(board), rank=rank, players=len(records))
                reply.sections.append(Section(heading, grid=_record_grid(record, board)))
                reply.result["points"].setdefault(name, score_number(record.score, board.game))
    lines = [
        tr(
            "#{number} · {date} · place {place} · {score}",
            number=game.number,
            date=f"{game.at:%Y-%m-%d}",
            place=end.place,
            score=score_text(end.score, game.kind),
        )
        for game in latest
        for player, end in zip(game.players, game.results, strict=True)
        if player.name == name
    ]
    reply.sections.append(Section(tr("Latest games"), lines or [tr("None in this season.")]))
    return reply


def _record_grid(record: PlayerTotals, board: Board) -> Grid:
    rows = [
        (tr("Points"), score_text(record.score, board.game), ""),
        (tr("Points a game"), score_text(record.score / record.games, board.game), ""),
        (tr("Average place"), f"{record.average_place:.2f}", ""),
        (trp("how many were played", "Games"), str(record.games), ""),
    ]
    spread = [
        (tr("Place {place}", place=at), str(n), f"{n / record.games:.0%}") for at, n in enumerate(record.places, 1)
    ]
    return Grid([*rows, *spread])


def _game(game: Finished) -> Section:
    heading = f"#{game.number} · {game.at:%Y-%m-%d} · {_board_name(Board(game.kind, len(game.players)))}"
    return Section(heading, grid=places_grid([player.name for player in game.players], game.results, game.kind))


def _imported(imported: reports.Imported) -> Reply:
    sheet, numbers = imported
    reply = Reply(trn("{n:,} game imported", "{n:,} games imported", len(numbers)), result={"games": len(numbers)})
    if known := len(sheet.games) - len(numbers):
        reply.lead.append(trn("{n:,} was in the league already.", "{n:,} were in the league already.", known))
    dates = [game.at for game in sheet.games]
    reply.lead.append(
        tr("The file runs from {first} to {last}.", first=f"{min(dates):%Y-%m-%d}", last=f"{max(dates):%Y-%m-%d}")
    )
    if sheet.encoding not in UNICODE:
        reply.lead.append(
            tr(
                "It is not Unicode, and was read as `{encoding}`. "
                "If the names look wrong, undo this and save it as CSV UTF-8.",
                encoding=sheet.encoding,
            )
        )
    names = list(dict.fromkeys(player.name for game in sheet.games for player in game.players))
    reply.sections = [
        Section(trn("{n:,} player", "{n:,} players", len(names)), [some_names(names, _MOST_NAMES_LISTED)])
    ]
    if numbers:
        reply.sections.append(Section(tr("To undo"), [f"`/league remove {_range_text(numbers)}`"]))
    return reply
