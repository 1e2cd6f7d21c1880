"""Notices an entry or an undo that was probably sent twice, by one player or by two."""

from dataclasses import replace
from datetime import timedelta

from bot.core.refusal import RefusalError
from bot.features.game.causes import GameCause
from bot.features.game.kept import KeptGame, Recorded
from bot.storage.database import now
from scoring import Aborted, Drawn, Swapped, Won
from scoring.entries import Entry

#: No hand is played this fast, so a like entry from someone else within it is the same hand.
SAME_HAND_WITHIN = timedelta(seconds=60)
#: One player may enter like hands from paper, one after another, but not this fast.
SENT_TWICE_WITHIN = timedelta(seconds=10)


def just_entered(game: KeptGame) -> Recorded | None:
    last = game.log[-1] if game.log else None
    return last if isinstance(last, Recorded) and now() - last.at < SAME_HAND_WITHIN else None


def doubt_about(entry: Entry, game: KeptGame, user: int) -> RefusalError | None:
    """`entry` is what the user's line would have meant in place of the last entry."""
    last = just_entered(game)
    if last is None or last.by is None:
        return None
    if last.by.user != user and _outline(entry) == _outline(last.entry):
        return RefusalError(GameCause.SAME_HAND, name=last.by.name)
    is_plain_draw = isinstance(entry, Drawn) and not game.played.steps[-1].movements  # these do come in runs
    if entry == last.entry and not is_plain_draw and now() - last.at < SENT_TWICE_WITHIN:
        return RefusalError(GameCause.SENT_TWICE)
    return None


def is_second_undo(game: KeptGame, user: int) -> bool:
    last = game.last_undo
    return last is not None and last.by != user and now() - last.at < SAME_HAND_WITHIN


def _outline(entry: Entry) -> object:
    """Two players who enter one hand may count it differently, or not both name its riichi sticks."""
    match entry:
        case Won(winners, discarder):
            return {winner.player for winner in winners}, discarder
        case Drawn() | Aborted():
            return replace(entry, riichi=frozenset())
        case Swapped(one, other):
            return {one, other}
    return entry
