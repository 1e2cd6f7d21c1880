"""The game of one channel: each change is read, checked and committed before it is answered."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from bot.core.context import Context
from bot.core.house import TERMINAL
from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.club.access import channel_of, check_may_change, check_may_correct, check_season_is_open, server_of
from bot.features.club.players import Player, check_table, visible
from bot.features.club.records import MOST_ENTRIES, KeptGame, Recorded, Undone
from bot.features.club.store import Club
from bot.features.game import store
from bot.features.game.answers import BringBack, FormName, NotRecorded, Scoreboard, SecondUndo, stamp
from bot.features.game.causes import GameCause
from bot.features.game.reports import Report, ReportedWin, Table, table_of
from bot.features.game.reseating import reseated
from bot.features.game.sent_forms import Fields, report_in, seating_in, win_in
from bot.features.game.typed import read_chombo, read_draw, read_win, write_name, write_win
from bot.features.game.wins import NoWinError, UnclearWinError, score_win
from bot.storage.database import now
from scoring import Aborted, Drawn, ScoringError, Stopped, Won
from scoring.entries import Entry
from scoring.rulebook import Ruleset

#: No hand is played this fast, so a like entry from someone else within it is the same hand.
SAME_HAND_WITHIN = timedelta(seconds=60)
#: One player may enter like hands from paper, one after another, but not this fast.
SENT_TWICE_WITHIN = timedelta(seconds=10)
_ONE_MORE_QUESTION = (GameCause.RON_OR_TSUMO, GameCause.ADD_THE_FU, "open_or_concealed")

Reader = Callable[[str, Table], Report]


class ChannelGame:
    def __init__(self, context: Context, shown: str = "") -> None:
        """`shown` is the stamp of the game as the asker saw it, if that is known."""
        self._asker, self._shown = context.asker, shown
        self._club = Club(context.database, server_of(context.asker), context.interaction)
        self._channel = channel_of(context.asker)
        self._by = Player(visible(context.names.get(context.asker.user, "")), context.asker.user)

    async def latest(self) -> KeptGame:
        game = await store.latest(self._club, self._channel)
        if self._shown and (game is None or stamp(game) != self._shown):
            raise RefusalError(GameCause.GAME_MOVED_ON)
        if game is None:
            raise RefusalError(GameCause.NO_GAME)
        return game

    async def start(self, game: Game, ruleset: Ruleset[Any], players: Sequence[Player]) -> Scoreboard:
        check_table(players, game)
        new = KeptGame(game, ruleset, tuple(players), self._asker.user)
        return Scoreboard(await store.start(self._club, self._channel, new), "started", self._by)

    async def start_again(self) -> Scoreboard:
        last = await self._changeable()
        return await self.start(last.kind, last.ruleset, last.players)

    async def show(self, page: int | None, form: FormName | None) -> Scoreboard:
        return Scoreboard(await (self._changeable() if form else self.latest()), "shown", page=page, form=form)

    async def enter_typed(self, text: str, read: Reader) -> Scoreboard | NotRecorded:
        game = await self._changeable()
        self._check_is_new(game, text, read)
        _check_has_room(game)
        table = table_of(game, self._asker.user)
        try:
            return await self._enter(game, read(text, table))
        except ScoringError as found_wrong:
            error = _as_refusal(found_wrong)
            meant = [write_win(win, table) for win in error.meant] if isinstance(error, UnclearWinError) else []
            error.fixes = tuple(
                _stamped(fix, game) for fix in (*error.fixes, *meant) if self._leads_on(fix, game, read)
            )
            error.example = _example(read, table)
            raise error from None

    async def enter_form(self, form: str, fields: Fields) -> Scoreboard | NotRecorded:
        game = await self._changeable()
        if form == "seats":
            return await self.reseat([game.players[player] for player in seating_in(fields)])
        if form == "another":
            return await self._add_winner(game, fields)
        _check_has_room(game)
        return await self._enter(game, report_in(form, fields, table_of(game, self._asker.user)))

    async def _enter(self, game: KeptGame, report: Report) -> Scoreboard | NotRecorded:
        try:
            entry, counts, hands = score_win(report, game) if isinstance(report, ReportedWin) else (report, (), ())
        except NoWinError as no_win:
            return NotRecorded(game.players[no_win.player], no_win.answer)
        return replace(await self._add(game, Recorded(entry, counts, self._by, now())), hands=hands)

    async def _add_winner(self, game: KeptGame, fields: Fields) -> Scoreboard | NotRecorded:
        """To the last entry, whose discard they also won on."""
        if not (won := game.shared_win):
            raise RefusalError(GameCause.GAME_MOVED_ON)
        if game.ended_at and game.records[-1].at <= game.ended_at:
            check_may_correct(game, self._asker)
        earlier = game.less_last_entry()
        report = win_in(fields, table_of(earlier, self._asker.user))
        try:
            found = score_win(replace(report, discarder=won.discarder), earlier)
        except NoWinError as no_win:
            return NotRecorded(game.players[no_win.player], no_win.answer)
        both = replace(won, winners=won.winners + found.entry.winners)
        record = Recorded(both, game.records[-1].counts + found.counts, self._by, now())
        saved = await store.save(self._club, game, earlier.with_record(record))
        return Scoreboard(saved, "entered", self._by, earlier)

    async def end(self) -> Scoreboard:
        return replace(await self._add(await self._running(), Recorded(Stopped(), (), self._by, now())), event="ended")

    async def undo(self) -> Scoreboard | SecondUndo | BringBack:
        game = await (self.latest() if self._shown else store.latest(self._club, self._channel))
        if game is None or not game.records:
            return await self._undo_cancel(game)
        check_may_change(game, self._asker)
        check_season_is_open(game, self._asker)
        if game.ended_at and game.records[-1].at <= game.ended_at:  # and not entered since it was reopened
            check_may_correct(game, self._asker)
        if self._is_second_undo(game):
            return SecondUndo(game)
        undone = await store.save(self._club, game, game.less_last_entry(), Undone(self._asker.user, now()))
        return Scoreboard(undone, "undone", self._by, game)

    async def bring_back(self, game_id: int) -> Scoreboard:
        game = await store.cancelled(self._club, self._channel, game_id)
        if game is None:
            raise RefusalError(GameCause.NOTHING_TO_BRING_BACK)
        check_may_correct(game, self._asker)
        restored = await store.bring_back(self._club, self._channel, game, Undone(self._asker.user, now()))
        return Scoreboard(restored, "restored", self._by)

    async def reseat(self, players: Sequence[Player]) -> Scoreboard:
        game = await self.latest()
        check_may_correct(game, self._asker)
        check_table(players, game.kind)
        return Scoreboard(await store.save(self._club, game, reseated(game, players)), "reseated", self._by, game)

    async def cancel(self) -> Scoreboard:
        game = await self._running()
        check_may_correct(game, self._asker)
        await store.cancel(self._club, self._channel, game)
        return Scoreboard(game, "cancelled", self._by)

    async def _undo_cancel(self, empty: KeptGame | None) -> Scoreboard | BringBack:
        """`empty` is the channel's game, if it has one. Nothing has been entered in it."""
        cancelled = await store.cancelled(self._club, self._channel)
        if cancelled is None:
            raise RefusalError("nothing_to_undo" if empty else GameCause.NO_GAME)
        return BringBack(cancelled) if empty else await self.bring_back(cancelled.id)

    def _is_second_undo(self, game: KeptGame) -> bool:
        """A button shows what it takes back, so only a typed undo can be in doubt."""
        last = game.last_undo
        if self._shown or last is None:
            return False
        return last.by != self._asker.user and now() - last.at < SAME_HAND_WITHIN

    async def _changeable(self) -> KeptGame:
        game = await self.latest()
        check_may_change(game, self._asker)
        return game

    async def _running(self) -> KeptGame:
        game = await self._changeable()
        if game.over:
            raise RefusalError("game_over")
        return game

    async def _add(self, game: KeptGame, record: Recorded) -> Scoreboard:
        check_season_is_open(game, self._asker)
        saved = await store.save(self._club, game, game.with_record(record))
        return Scoreboard(saved, "entered", self._by, game)

    def _check_is_new(self, game: KeptGame, text: str, read: Reader) -> None:
        if self._shown or not game.records or self._asker.server == TERMINAL:
            return
        last = game.records[-1]
        if last.by is None or now() - last.at >= SAME_HAND_WITHIN:
            return
        try:
            again = self._entry(text, game.less_last_entry(), read)
        except (ScoringError, NoWinError):
            return
        as_the_next = [] if game.over else [_stamped(text, game)]
        if last.by.user != self._by.user and _outline(again) == _outline(last.entry):
            raise RefusalError(GameCause.SAME_HAND, as_the_next, name=last.by.name)
        is_plain_draw = isinstance(again, Drawn) and not game.played.steps[-1].movements  # these do come in runs
        if again == last.entry and not is_plain_draw and now() - last.at < SENT_TWICE_WITHIN:
            raise RefusalError(GameCause.SENT_TWICE, as_the_next)

    def _leads_on(self, text: str, game: KeptGame, read: Reader) -> bool:
        """Whether a line can be recorded, or lacks only what one more button gives."""
        try:
            self._entry(text, game, read)
        except (ScoringError, NoWinError) as error:
            return isinstance(error, RefusalError) and error.code in _ONE_MORE_QUESTION
        return True

    def _entry(self, text: str, game: KeptGame, read: Reader) -> Entry:
        report = read(text, table_of(game, self._asker.user))
        entry = score_win(report, game).entry if isinstance(report, ReportedWin) else report
        game.played.after(entry)
        return entry


def _as_refusal(error: ScoringError) -> RefusalError:
    return error if isinstance(error, RefusalError) else RefusalError(error.code, (), **error.facts)


def _check_has_room(game: KeptGame) -> None:
    if game.over:
        raise RefusalError("game_over")
    if len(game.records) >= MOST_ENTRIES:
        raise RefusalError(GameCause.TOO_MANY_HANDS, most=MOST_ENTRIES)


def _example(read: Reader, table: Table) -> str:
    """In this game's terms, and with its players."""
    one, other = write_name(1, table), write_name(2, table)
    if read is read_win:
        return f"/game win {one} {'4 faan' if table.kind == 'hk' else '3 han 30 fu'} from:{other}"
    if read is read_chombo:
        return f"/game chombo {one}"
    return f"/game draw {one} {other} riichi:{other}" if read is read_draw and table.kind != "hk" else ""


def _stamped(line: str, game: KeptGame) -> str:
    return f"{' '.join(line.split())} at:{stamp(game)}"


def _outline(entry: Entry) -> object:
    """Two players who enter one hand may count it differently, or not both name its riichi sticks."""
    if isinstance(entry, Won):
        return {winner.player for winner in entry.winners}, entry.discarder
    return replace(entry, riichi=frozenset()) if isinstance(entry, Drawn | Aborted) else entry
