"""An entry as it was typed: reads it, and where that fails, works out which lines to offer in its place."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.core.context import Context
from bot.core.house import TERMINAL
from bot.core.refusal import RefusalError
from bot.features.game import other_entries, typed
from bot.features.game.causes import GameCause
from bot.features.game.drafts import Draft, draft_of
from bot.features.game.kept import KeptGame
from bot.features.game.reports import Report, Table, table_of
from bot.features.game.requests import EntryKind
from bot.features.game.sent_twice import doubt_about, just_entered
from bot.features.game.wins import NoWinError, UnclearWinError
from bot.wording.payments import signed
from scoring import ScoringError

_HAND_READERS: dict[EntryKind, Callable[[str, Table], Report]] = {
    "win": typed.read_win,
    "draw": typed.read_draw,
    "abort": typed.read_abort,
    "chombo": typed.read_chombo,
}
_OTHER_READERS = {"pay": other_entries.read_pay, "penalty": other_entries.read_penalty, "swap": other_entries.read_swap}
_ONE_MORE_QUESTION = (GameCause.RON_OR_TSUMO, GameCause.ADD_THE_FU, "open_or_concealed")


@dataclass(frozen=True, slots=True)
class TypedEntry:
    kind: EntryKind
    text: str
    context: Context
    editing: int | None = None  # the number of the entry that it replaces
    was_offered: bool = False  # it came from a button, so the player has seen what it follows

    def draft(self, game: KeptGame) -> Draft:
        if not self.was_offered and not self.editing and self.context.asker.server != TERMINAL:
            self._check_is_new(game)
        if game.over and self.kind not in ("pay", "penalty"):
            raise RefusalError("game_over")
        try:
            return self._read(self.text, game)
        except ScoringError as error:
            offers = self._offers(error, game)
            refusal = RefusalError(error.code, offers, **error.facts)
            refusal.prices = offers
            refusal.example = self._example(game)
            raise refusal from None

    def _read(self, text: str, game: KeptGame) -> Draft:
        if self.kind in _HAND_READERS:
            report = _HAND_READERS[self.kind](text, table_of(game, self.context.asker.user))
            draft = draft_of(report, game)
        else:
            draft = _OTHER_READERS[self.kind](text, game, self.context)
        game.played.after(draft.counted.entry)  # raises if the rules do not allow it
        return draft

    def _check_is_new(self, game: KeptGame) -> None:
        if not just_entered(game):
            return
        try:
            again = self._read(self.text, game.undone())
        except (ScoringError, NoWinError):
            return
        if doubt := doubt_about(again.counted.entry, game, self.context.asker.user):
            doubt.fixes = tuple(self._working([self.text], game))
            raise doubt

    def _offers(self, error: ScoringError, game: KeptGame) -> dict[str, str]:
        if isinstance(error, UnclearWinError):
            return self._working((typed.write_win(win, table_of(game)) for win in error.meant), game)
        fixes = error.fixes if isinstance(error, RefusalError) else ()
        return self._working((whole for fix in fixes for whole in self._completed(fix, game)), game)

    def _completed(self, text: str, game: KeptGame) -> list[str]:
        """A reading that lacks the discarder or the fu is offered with each that it could have, to spare a tap."""
        try:
            self._read(text, game)
        except UnclearWinError as unclear:
            return [typed.write_win(win, table_of(game)) for win in unclear.meant]
        except (ScoringError, NoWinError):
            return []
        return [text]

    def _working(self, texts: Iterable[str], game: KeptGame) -> dict[str, str]:
        """Each line with what it would pay. It is stamped, so that its button works only on the game as it is now."""
        head = f"{self.editing} {self.kind} " if self.editing else ""
        working: dict[str, str] = {}
        for text in texts:
            price = self._price(text, game)
            if price is not None and not (price and price in working.values()):
                working[f"{head}{' '.join(text.split())} at:{game.stamp}"] = price
        return {line: price for line, price in working.items() if price} or working

    def _price(self, text: str, game: KeptGame) -> str | None:
        """Who would gain or lose what. Empty, if it lacks only what one more button gives; None, if it cannot be."""
        try:
            after = game.played.after(self._read(text, game).counted.entry).state
        except NoWinError:
            return None
        except ScoringError as error:
            return "" if error.code in _ONE_MORE_QUESTION else None
        if self.kind == "swap":  # a substitute takes over a score, but nobody wins or loses it
            return ""
        changes = [
            (new - old, player) for player, (old, new) in enumerate(zip(game.state.scores, after.scores, strict=False))
        ]
        return " · ".join(
            f"{game.players[player].name} {signed(change)}"
            for change, player in sorted(changes, reverse=True)
            if change
        )

    def _example(self, game: KeptGame) -> str:
        """In this game's terms, and with its players."""
        table = table_of(game)
        one, other = typed.write_name(1, table), typed.write_name(2, table)
        examples = {"chombo": one, "penalty": f"{one} 8", "swap": f"{one} {other}"}
        if game.kind == "hk":
            examples |= {"win": f"{one} 4 faan from:{other}", "pay": f"everyone to:{one} 2"}
        else:
            examples |= {
                "win": f"{one} 3 han 30 fu from:{other}",
                "draw": f"{one} {other} riichi:{other}",
                "pay": f"{one} to:{other} 1000",
            }
        command = f"/game edit {self.editing}" if self.editing else "/game"
        return f"{command} {self.kind} {examples[self.kind]}" if self.kind in examples else ""
