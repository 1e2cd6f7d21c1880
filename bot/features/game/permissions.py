"""Who may change a game."""

from datetime import timedelta

from bot.core.house import Asker
from bot.core.refusal import RefusalError
from bot.features.club.access import MINUTES_TO_CORRECT
from bot.features.club.causes import ClubCause
from bot.features.game.kept import Edit, KeptGame, Recorded
from bot.storage.database import now


def check_may_change(game: KeptGame, asker: Asker) -> None:
    if asker.manages_server:
        return
    if asker.user not in (game.started_by, *(player.user for player in game.players)):
        raise RefusalError(ClubCause.NOT_YOUR_GAME)


def check_may_add(game: KeptGame, asker: Asker) -> None:
    """An entry after the end, such as a penalty, corrects the game's result."""
    check_may_change(game, asker)
    if game.season_is_closed and not asker.manages_server:
        raise RefusalError(ClubCause.SEASON_IS_CLOSED)
    if game.over:
        _check_in_time(game, asker)


def check_may_correct(game: KeptGame, asker: Asker, logged: Recorded | Edit | None = None) -> None:
    """A game that has counted for the league is its players' to correct only for a short while.

    `logged` is the one entry that would change. If it was made since the game was reopened, it never counted.
    """
    check_may_add(game, asker)
    if game.ended_at and (logged is None or logged.at <= game.ended_at):
        _check_in_time(game, asker)


def _check_in_time(game: KeptGame, asker: Asker) -> None:
    if game.ended_at and not asker.manages_server and now() - game.ended_at > timedelta(minutes=MINUTES_TO_CORRECT):
        raise RefusalError(ClubCause.TOO_LATE_TO_CORRECT, minutes=MINUTES_TO_CORRECT)
