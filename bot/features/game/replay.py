"""Plays a game's entries again, after an edit or a correction of the seating."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.refusal import RefusalError
from bot.features.club.causes import ClubCause
from bot.features.club.players import Player, same_player
from bot.features.game.causes import GameCause
from bot.features.game.kept import Counted, KeptGame, Recorded
from bot.features.game.reports import table_of
from bot.features.game.wins import NoWinError, score_again
from scoring import ScoringError, Won
from scoring.entries import players_in
from scoring.game import State, check_seated


def replaced_by_edit(game: KeptGame, index: int, new: Counted) -> dict[int, Counted]:
    """The new entry, and each later win that counts differently because its winds have changed."""
    replaced = {index: new}
    played = game.before(index).played.after(new.entry)
    for later in range(index + 1, len(game.records)):
        old, was = game.records[later].counted, game.played.steps[later].before
        try:
            has_same_winds = (was.deal, was.seated) == (played.state.deal, played.state.seated)
            counted = old if has_same_winds else _counted_again(old, game, played.state)
            played = played.after(counted.entry)
        except (ScoringError, NoWinError) as error:
            raise RefusalError("entry_no_longer_fits", number=later + 1, cause=_cause(error)) from None
        if counted != old:
            replaced[later] = counted
    return replaced


def reseated(game: KeptGame, listed: Sequence[Player]) -> KeptGame:
    """`listed` are those who started, and may go on to those who sat in later, to correct their names.

    Each hand stays with those who played it, and is scored again. Earlier edits can then no longer be undone.
    """
    if len(listed) not in (game.size, len(game.players)):
        raise RefusalError(GameCause.SAME_NUMBER_OF_PLAYERS, players=game.size)
    players = [*listed, *game.players[len(listed) :]]
    for place, player in enumerate(players):
        if any(same_player(player, other) for other in players[:place]):
            raise RefusalError(ClubCause.PLAYER_TWICE, name=player.name)
    moves = _moves(game, players)
    for old, new in moves.items():
        if same_player(game.players[old], players[new]):  # a name typed plainly is still the user that it was
            players[new] = players[new]._replace(user=players[new].user or game.players[old].user)
    if all(old == new for old, new in moves.items()):
        return replace(game, players=tuple(players))

    moved = replace(game, players=tuple(players), log=())
    played, records = moved.played, []
    for number, record in enumerate(game.records, 1):
        try:
            counted = record.counted.renumbered(lambda player: moves[player])
            counted = _counted_again(counted, moved, played.state)
            played = played.after(counted.entry)
        except (ScoringError, NoWinError):
            raise RefusalError(GameCause.SEATING_BREAKS_ENTRY, number=number) from None
        records.append(Recorded(counted, record.by, record.at))
    return replace(moved, log=tuple(records))


def _moves(game: KeptGame, players: Sequence[Player]) -> dict[int, int]:
    """Each player's new number, by the old. A new name takes over from one that has gone."""
    numbers = range(len(players))
    moves = {old: new for old in numbers for new in numbers if same_player(game.players[old], players[new])}
    gone = [old for old in numbers if old not in moves]
    come = [new for new in numbers if new not in moves.values()]
    if len(gone) != len(come) or (len(gone) > 1 and gone != come and game.records):
        raise RefusalError(GameCause.WHO_REPLACES_WHOM)
    return moves | dict(zip(gone, come, strict=True))


def _counted_again(counted: Counted, game: KeptGame, state: State) -> Counted:
    if not isinstance(counted.entry, Won):
        return counted
    check_seated(players_in(counted.entry), state)
    by_seat = counted.renumbered(state.seated.index)
    return score_again(by_seat, table_of(game, state=state)).renumbered(lambda position: state.seated[position])


def _cause(error: ScoringError | NoWinError) -> ScoringError:
    if isinstance(error, NoWinError):
        return RefusalError(GameCause.WOULD_NOT_WIN)
    return RefusalError(GameCause.WOULD_BE_OVER) if error.code == "game_over" else error
