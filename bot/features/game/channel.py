"""The game of one channel. Each change is checked and stored before it is answered."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.core.context import Context
from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.club.access import channel_of, server_of
from bot.features.club.players import Player, check_table, without_control_marks
from bot.features.club.store import Club
from bot.features.game import store
from bot.features.game.answers import BringBack, Scoreboard, SecondUndo
from bot.features.game.causes import GameCause
from bot.features.game.drafts import Draft, Source
from bot.features.game.kept import Counted, Edit, KeptGame, Recorded, Undone
from bot.features.game.permissions import check_may_add, check_may_change, check_may_correct
from bot.features.game.replay import replaced_by_edit, reseated
from bot.features.game.sent_twice import is_second_undo
from bot.storage.database import now
from scoring import Stopped, Won
from scoring.rulebook import Ruleset

MOST_ENTRIES = 200


class ChannelGame:
    def __init__(self, context: Context, shown: str = "") -> None:
        """`shown` is the stamp of the game as the asker saw it, if that is known."""
        self._asker = context.asker
        self._shown = shown
        self._club = Club(context.database, server_of(context.asker), context.interaction)
        self._channel = channel_of(context.asker)
        self._by = Player(without_control_marks(context.names.get(context.asker.user, "")), context.asker.user)

    async def latest(self) -> KeptGame:
        game = await store.latest(self._club, self._channel)
        if self._shown and (game is None or game.stamp != self._shown):
            raise RefusalError(GameCause.GAME_MOVED_ON)
        if game is None:
            raise RefusalError(GameCause.NO_GAME)
        return game

    async def changeable(self) -> KeptGame:
        game = await self.latest()
        check_may_change(game, self._asker)
        return game

    async def check_is_free(self) -> None:
        game = await store.latest(self._club, self._channel)
        if game and not game.over:
            raise RefusalError(GameCause.GAME_RUNNING)

    async def start(self, kind: Game, ruleset: Ruleset[Any], players: Sequence[Player]) -> Scoreboard:
        check_table(players, kind)
        new = KeptGame(kind, ruleset, tuple(players), self._asker.user, len(players))
        return Scoreboard(await store.start(self._club, self._channel, new), "started", self._by)

    async def start_again(self, *, draw_seats: bool) -> Scoreboard:
        """With those who were seated at the end."""
        last = await self.changeable()
        players = [last.players[player] for player in last.state.seated]
        if draw_seats:
            random.shuffle(players)
        started = await self.start(last.kind, last.ruleset, players)
        return replace(started, event="redrawn") if draw_seats else started

    async def enter(self, source: Source) -> Scoreboard:
        game = await self.changeable()
        _check_has_room(game)
        draft = source(game)
        entered = _with_newcomers(game, draft).after(Recorded(draft.counted, self._by, now()))
        check_may_add(game, self._asker)
        return Scoreboard(await store.save(self._club, game, entered), "entered", self._by, game, draft.hands)

    async def edit(self, number: int, source: Source) -> Scoreboard:
        """`number` counts from 1, as the history does."""
        game = await self.changeable()
        index = game.index_of(number)
        check_may_correct(game, self._asker, game.records[index])
        _check_has_room(game)
        draft = source(game.before(index))
        joined = _with_newcomers(game, draft)
        edited = joined.after(Edit(replaced_by_edit(joined, index, draft.counted), self._by, now()))
        return Scoreboard(await store.save(self._club, game, edited), "edited", self._by, game, draft.hands)

    async def add_winner(self, source: Source) -> Scoreboard:
        """To the last entry, whose discard they also won on. `source` gives their win alone."""
        game = await self.changeable()
        first = game.shared_win
        if first is None:
            raise RefusalError(GameCause.GAME_MOVED_ON)
        check_may_correct(game, self._asker, game.log[-1])
        earlier = game.undone()
        added = source(earlier).counted
        assert isinstance(added.entry, Won)
        won = replace(first, winners=first.winners + added.entry.winners)
        both = Counted(won, game.records[-1].counted.counts + added.counts)
        saved = await store.save(self._club, game, earlier.after(Recorded(both, self._by, now())))
        return Scoreboard(saved, "entered", self._by, earlier)

    async def end(self) -> Scoreboard:
        game = await self.changeable()
        ended = game.after(Recorded(Counted(Stopped()), self._by, now()))
        check_may_add(game, self._asker)
        return Scoreboard(await store.save(self._club, game, ended), "ended", self._by, game)

    async def undo(self) -> Scoreboard | SecondUndo | BringBack:
        game = await (self.latest() if self._shown else store.latest(self._club, self._channel))
        if game is None or not game.log:
            return await self._undo_cancel(game)
        check_may_correct(game, self._asker, game.log[-1])
        # A button shows what it takes back, so only a typed undo can be in doubt.
        if not self._shown and is_second_undo(game, self._asker.user):
            return SecondUndo(game)
        undone = await store.save(self._club, game, game.undone(), Undone(self._asker.user, now()))
        return Scoreboard(undone, "undone", self._by, game)

    async def reseat(self, listed: Sequence[Player]) -> Scoreboard:
        game = await self.latest()
        check_may_correct(game, self._asker)
        return Scoreboard(await store.save(self._club, game, reseated(game, listed)), "reseated", self._by, game)

    async def cancel(self) -> Scoreboard:
        game = await self.changeable()
        if game.over:
            raise RefusalError("game_over")
        check_may_correct(game, self._asker)
        await store.cancel(self._club, self._channel, game)
        return Scoreboard(game, "cancelled", self._by)

    async def bring_back(self, game_id: int) -> Scoreboard:
        game = await store.cancelled(self._club, self._channel, game_id)
        if game is None:
            raise RefusalError(GameCause.NOTHING_TO_BRING_BACK)
        check_may_correct(game, self._asker)
        restored = await store.bring_back(self._club, self._channel, game, Undone(self._asker.user, now()))
        return Scoreboard(restored, "restored", self._by)

    async def _undo_cancel(self, empty: KeptGame | None) -> Scoreboard | BringBack:
        """`empty` is the channel's game, if it has one. Nothing has been entered in it."""
        cancelled = await store.cancelled(self._club, self._channel)
        if cancelled is None:
            raise RefusalError("nothing_to_undo" if empty else GameCause.NO_GAME)
        return BringBack(cancelled) if empty else await self.bring_back(cancelled.id)


def _check_has_room(game: KeptGame) -> None:
    if len(game.log) >= MOST_ENTRIES:
        raise RefusalError(GameCause.TOO_MANY_HANDS, most=MOST_ENTRIES)


def _with_newcomers(game: KeptGame, draft: Draft) -> KeptGame:
    return replace(game, players=game.players + draft.newcomers)
