"""/league show: the standings over a season or an evening, or one player's page."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from bot.core.command import Answer
from bot.core.context import Context
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.features.club.names import player_named
from bot.features.club.records import Finished
from bot.features.club.store import Club
from bot.features.league.causes import LeagueCause
from bot.features.league.reports import Debt, Evening, Report, Table
from bot.features.league.requests import Show
from bot.features.league.standings import ALL_SEASONS, Board, Standings, board_of, standings_over
from bot.features.league.store import games, totals
from bot.wording.scores import as_amount
from scoring import hongkong

_MOST_SETTLING = 40  # people; the payments of more would not fit in a message


async def show(request: Show, house: House, context: Context, club: Club) -> Answer[Report]:
    if request.tonight and (request.player or request.season):
        raise RefusalError(LeagueCause.TONIGHT_STANDS_ALONE)
    if request.player:
        career = await totals.career(club, player_named(request.player, context.names), request.season)
        return Answer(career, request, repeatable=False)
    page = max(int(request.page[:6]), 1) if request.page.isdecimal() else 1
    if request.tonight:
        played = await games.latest_evening(club, "riichi" if request.players == 3 else request.game)
        standings = standings_over(played)
        board = _board(request, standings, house)
        on_board = [game for game in played if board_of(game) == board]
        evening = Evening(on_board, _debts(on_board) if board.game == "hk" else None)
        return Answer(Table(standings, board, request.sort, page, evening), request)

    standings = await totals.standings(club, request.season)
    if request.season:  # the reply's buttons read its line back, and a season's name may change
        request = replace(request, season=str(standings.season.number) if standings.season else ALL_SEASONS)
    return Answer(Table(standings, _board(request, standings, house), request.sort, page), request)


def _board(request: Show, standings: Standings, house: House) -> Board:
    """What is asked for; failing that, the house's usual game if it has been played, or the one played most."""
    usual = "riichi" if request.players == 3 else house.usual_game or "riichi"
    asked = Board(request.game or usual, request.players or 4)
    fitting = [
        board
        for board in standings.boards
        if request.game in (None, board.game) and request.players in (None, board.size)
    ]
    if asked in fitting or not fitting:
        return asked
    return max(fitting, key=lambda board: sum(player.games for player in standings.boards[board].values()))


def _debts(played: Sequence[Finished]) -> list[Debt] | None:
    """From the points on the table, since a penalty is paid to nobody."""
    balances: dict[str, Fraction] = defaultdict(Fraction)
    for game in played:
        for player, end in zip(game.players, game.results, strict=True):
            balances[player.name] += end.points or 0
    if not 0 < len(balances) <= _MOST_SETTLING:
        return None
    names = list(balances)
    transfers = hongkong.fewest_transfers([as_amount(balance) for balance in balances.values()])
    return [Debt(names[payer], names[payee], amount) for payer, payee, amount in transfers]
