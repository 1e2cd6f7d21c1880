"""The readers, and the writers whose text they read back."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from bot.core.refusal import RefusalError
from bot.features.game.causes import GameCause
from bot.features.game.hand_facts import WinRequest
from bot.features.game.reports import ReportedWin, Table
from bot.features.game.typed import entries, hands, roles
from bot.features.game.typed.naming import Seating, folded
from bot.features.game.typed.words import words_of
from scoring import Aborted, Chombo, Drawn

_IDLE = ("talk", "kana", "pause", "to")


def read_win(text: str, table: Table) -> ReportedWin:
    with _seating(text, table) as seating:
        return hands.win_in(folded(text), seating)


def read_hand(text: str, table: Table) -> WinRequest:
    """A hand with no players in it, as a form's box takes it."""
    return hands.request_in(folded(text), Seating(table, without_names=True))


def read_draw(text: str, table: Table) -> Drawn:
    with _seating(text, table) as seating:
        return entries.read_draw(folded(text), seating)


def read_abort(text: str, table: Table) -> Aborted:
    with _seating(text, table) as seating:
        return entries.read_abort(folded(text), seating)


def read_chombo(text: str, table: Table) -> Chombo:
    with _seating(text, table) as seating:
        return entries.read_chombo(folded(text), seating)


def read_chasers(text: str, table: Table) -> list[int]:
    """For /need: who is chasing, and then whom, if that is said: `Ann to pass Bo`."""
    text, seating = folded(text), Seating(table)
    words = [word for word in words_of(text, seating, "need") if word.player is not None or word.kind not in _IDLE]
    if not words or words[0].player is None:
        raise seating.stranger(text, words[0].start if words else 0)
    named = [word.player for word in words if word.player is not None]
    passes = [word for word in words if word.player is None]
    if any(word.kind not in ("versus", "rank") for word in passes) or (passes and len(words) < 3):
        raise RefusalError(GameCause.NEED_TAKES_A_NAME)
    return named


def write_name(player: int, table: Table) -> str:
    """So that it can be read only as that player."""
    return Seating(table).written(player)


def write_win(win: ReportedWin, table: Table) -> str:
    """For a button that offers this win. `read_win` reads it back."""
    claimants = [roles.Claimant(c.player, c.hand.line().partition(" ")[2], c.liable) for c in win.claimants]
    return roles.TypedWin(claimants, win.discarder, set(win.riichi)).written(Seating(table))


@contextmanager
def _seating(typed: str, table: Table) -> Iterator[Seating]:
    """The text is read in lower case, so a refusal gets its names' capitals back."""
    seating = Seating(table)
    try:
        yield seating
    except RefusalError as error:
        error.fixes = tuple(map(seating.with_names_as_kept, error.fixes))
        if error.code == GameCause.NOT_A_PLAYER and (
            name := re.search(re.escape(str(error.facts["name"])), typed, re.IGNORECASE)
        ):
            error.facts["name"] = name[0]
        raise
