"""The standings, an evening's totals, and one player's page."""

import math
from collections.abc import Sequence

from bot.core.grid import Grid
from bot.core.markup import time_in_text
from bot.core.reply import Button, Menu, MenuItem, Reply, Section
from bot.features.league.reports import Career, Evening, Table
from bot.features.league.standings import ALL_SEASONS, Board, Order, PlayerTotals, Season, Standings
from bot.features.league.views.parts import board_name, date_of, nothing_yet, page_buttons, season_heading, season_name
from bot.locales import N_, all_of, tr, trn, trp
from bot.wording.player_names import name_of, named_grid
from bot.wording.scores import score_number, score_text
from scoring.amounts import as_number

PLAYERS_PER_PAGE = 16
_MOST_SEASONS_LISTED = 24
_MOST_NAMES_LISTED = 20
_ORDERS: dict[Order, str] = {
    "points": N_("By points"),
    "games": N_("By games played"),
    "average": N_("By points a game"),
    "place": N_("By average place"),
    "firsts": N_("By first places"),
}


def table_reply(table: Table) -> Reply:
    standings, board, order, page, evening = table
    ranked = standings.ranked(board, order)
    pages = max(math.ceil(len(ranked) / PLAYERS_PER_PAGE), 1)
    page = min(page, pages)
    if evening:
        reply = Reply(tr("The latest evening · {game}", game=board_name(board)), lead=_evening_lead(evening))
    else:
        reply = Reply(tr("League · {game}", game=board_name(board)), lead=_season_lead(standings))
    reply.buttons = page_buttons(page, has_more=page < pages)
    reply.menus = _menus(table)
    reply.result = {
        "points": {totals.name: score_number(totals.score, board.game) for _, totals in ranked},
        "games": {totals.name: totals.games for _, totals in ranked},
        "places": {totals.name: totals.places for _, totals in ranked},
    }
    if not ranked:
        reply.lead.append(nothing_yet())
        return reply

    shown = ranked[(page - 1) * PLAYERS_PER_PAGE : page * PLAYERS_PER_PAGE]
    reply.sections.append(Section(tr(_ORDERS[order]), grid=_grid(shown, board, order)))
    if evening is None:
        reply.buttons.append(Button("tonight", tr("Tonight")))
    elif evening.debts is not None:
        reply.sections.append(_settling_up(evening))
        reply.result["payments"] = [
            {"payer": payer, "payee": payee, "amount": as_number(amount)} for payer, payee, amount in evening.debts
        ]
    return reply


def _season_lead(standings: Standings) -> list[str]:
    return [] if standings.seasons == [Season(1)] else [season_heading(standings.season)]


def _evening_lead(evening: Evening) -> list[str]:
    if not evening.games:
        return []
    first, last = evening.games[0], evening.games[-1]
    began = date_of(first) if first.local_date else f"{date_of(first)} {time_in_text(first.at)}"
    if not last.local_date and len(evening.games) > 1:
        began += f" – {time_in_text(last.at)}"
    return [trn("{n:,} finished game · {when}", "{n:,} finished games · {when}", len(evening.games), when=began)]


def _grid(ranked: Sequence[tuple[int, PlayerTotals]], board: Board, order: Order) -> Grid:
    """A phone has room for few numbers beside a name, so it shows those that the order is about."""
    games = trp("how many were played", "games")
    if order in ("place", "firsts"):
        headings = [trp("average place", "avg"), *(str(place) for place in range(1, board.size + 1))]
    else:
        headings = [tr("a game") if order == "average" else tr("points"), games]
    rows = []
    for rank, totals in ranked:
        if order in ("place", "firsts"):
            numbers = [f"{totals.average_place:.2f}", *map(str, totals.places)]
        else:
            score = totals.score / totals.games if order == "average" else totals.score
            numbers = [score_text(score, board.game), str(totals.games)]
        rows.append((str(rank), totals.name, numbers))
    return named_grid(rows, headings)


def _menus(table: Table) -> list[Menu]:
    standings, menus = table.standings, []
    if table.board in standings.boards:
        orders = [MenuItem(order, tr(label)) for order, label in _ORDERS.items() if order != table.order]
        menus.append(Menu("sort", tr("Sort…"), orders))
    if others := [board for board in sorted(standings.boards) if board != table.board]:
        boards = [MenuItem(f"{board.game} {board.size}", board_name(board)) for board in others]
        menus.append(Menu("board", tr("Another game…"), boards))
    if len(standings.seasons) > 1:
        latest_first = reversed(standings.seasons[-_MOST_SEASONS_LISTED:])
        seasons = [MenuItem(str(season.number), season_name(season), season.name) for season in latest_first]
        menus.append(Menu("season", tr("Another season…"), [*seasons, MenuItem(ALL_SEASONS, season_name(None))]))
    return menus


def _settling_up(evening: Evening) -> Section:
    lines = [
        tr("{payer} pays {payee} **{amount}**", payer=name_of(payer), payee=name_of(payee), amount=f"{amount:,}")
        for payer, payee, amount in evening.debts or ()
    ]
    if any(end.score != end.points for game in evening.games for end in game.results):
        lines.append(tr("Penalties count for the league, but are paid to nobody."))
    if len({game.rules for game in evening.games}) > 1:
        lines.append(tr("These games were played under different rules. Their amounts are added as they stand."))
    if not evening.debts:
        lines.insert(0, tr("Everyone is level, so nobody pays."))
    return Section(tr("Settling up"), lines)


def career_reply(career: Career) -> Reply:
    name, other_names, standings, latest = career
    reply = Reply(tr("League"), name_of(name), _season_lead(standings), result={"player": name, "points": {}})
    if other_names:
        reply.lead.append(tr("Also known as {names}.", names=all_of(map(name_of, other_names[:_MOST_NAMES_LISTED]))))
    for board in (Board("riichi", 4), Board("riichi", 3), Board("hk", 4)):
        ranked = standings.ranked(board)
        for rank, totals in ranked:
            if totals.name == name:
                heading = tr("{game}: {rank} of {players}", game=board_name(board), rank=rank, players=len(ranked))
                reply.sections.append(Section(heading, grid=_career_grid(totals, board)))
                reply.result["points"].setdefault(name, score_number(totals.score, board.game))
    lines = []
    for game in latest:
        end = game.results[[player.name for player in game.players].index(name)]
        gaps = {"number": game.number, "date": date_of(game), "place": end.place}
        lines.append(tr("#{number} · {date} · place {place} · {score}", **gaps, score=score_text(end.score, game.kind)))
    reply.sections.append(Section(tr("Latest games"), lines or [tr("None in this season.")]))
    return reply


def _career_grid(totals: PlayerTotals, board: Board) -> Grid:
    rows = [
        (tr("Points"), score_text(totals.score, board.game), ""),
        (tr("Points a game"), score_text(totals.score / totals.games, board.game), ""),
        (tr("Average place"), f"{totals.average_place:.2f}", ""),
        (trp("how many were played", "Games"), str(totals.games), ""),
    ]
    for place, times in enumerate(totals.places, 1):
        rows.append((tr("Place {place}", place=place), str(times), f"{times / totals.games:.0%}"))
    return Grid(rows)
