"""An entry that is ready to be recorded, from a report of a hand."""

from collections.abc import Callable
from typing import NamedTuple

from bot.core.command import Answer
from bot.features.club.players import Player
from bot.features.game.kept import Counted, KeptGame
from bot.features.game.reports import Report, ReportedWin, table_of
from bot.features.game.wins import score_win
from bot.features.score.answer import WinAnswer


class Draft(NamedTuple):
    counted: Counted
    hands: tuple[Answer[WinAnswer], ...] = ()  # how each winner's hand was scored
    newcomers: tuple[Player, ...] = ()  # whom a swap brings into the game


#: Makes the draft from a line or a form. It is given the game as it stands before that entry.
Source = Callable[[KeptGame], Draft]


def draft_of(report: Report, game: KeptGame) -> Draft:
    """A report numbers the players by their seats, and an entry by their place in the game's list."""
    counted, hands = score_win(report, table_of(game)) if isinstance(report, ReportedWin) else (Counted(report), ())
    return Draft(counted.renumbered(lambda position: game.state.seated[position]), hands)
