"""A game after its seating is corrected."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.refusal import RefusalError
from bot.features.club.players import Player, same_player
from bot.features.club.records import KeptGame, Recorded
from bot.features.game.causes import GameCause
from bot.features.game.wins import NoWinError, score_again
from scoring import Aborted, Chombo, Drawn, ScoringError, Won
from scoring.entries import Entry


def reseated(game: KeptGame, players: Sequence[Player]) -> KeptGame:
    """Each hand stays with those who played it, and is scored again. A new name takes over from one that has gone."""
    if len(players) != len(game.players):
        raise RefusalError(GameCause.SAME_NUMBER_OF_PLAYERS, players=len(game.players))
    moves = {
        old: new for old, was in enumerate(game.players) for new, now in enumerate(players) if same_player(was, now)
    }
    seated = list(players)
    for old, new in moves.items():
        seated[new] = players[new]._replace(user=players[new].user or game.players[old].user)
    gone, come = (set(range(len(players))) - set(known) for known in (moves, moves.values()))
    if len(gone) > 1 and gone != come and game.records:
        raise RefusalError(GameCause.WHO_REPLACES_WHOM)
    moves |= dict(zip(sorted(gone), sorted(come), strict=True))
    if all(old == new for old, new in moves.items()):
        return replace(game, players=tuple(seated))
    again = replace(game, players=tuple(seated), records=())
    for number, record in enumerate(game.records, 1):
        try:
            again = again.with_record(_moved_record(record, moves, again))
        except (ScoringError, NoWinError):
            raise RefusalError(GameCause.SEATING_BREAKS_ENTRY, number=number) from None
    return again


def _moved_record(record: Recorded, moves: dict[int, int], game: KeptGame) -> Recorded:
    entry = _moved(record.entry, moves)
    if not isinstance(entry, Won):
        return record._replace(entry=entry)
    scored = score_again(entry, [replace(count, player=moves[count.player]) for count in record.counts], game)
    return record._replace(entry=scored.entry, counts=scored.counts)


def _moved(entry: Entry, moves: dict[int, int]) -> Entry:
    def each(players: frozenset[int]) -> frozenset[int]:
        return frozenset(moves[player] for player in players)

    def one(player: int | None) -> int | None:
        return None if player is None else moves[player]

    match entry:
        case Won(winners, discarder, riichi):
            moved = (replace(winner, player=moves[winner.player], liable=one(winner.liable)) for winner in winners)
            return Won(tuple(moved), one(discarder), each(riichi))
        case Drawn(ready, riichi, nagashi, dead):
            return Drawn(each(ready), each(riichi), each(nagashi), each(dead))
        case Aborted(why, riichi):
            return Aborted(why, each(riichi))
        case Chombo(player):
            return Chombo(moves[player])
    return entry
