"""A hand in play, in either game: what is in sight, where it stands, and what each wait would pay."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.core.refusal import RefusalError
from bot.core.variants import SELF_DRAW_OPTIONS, Game, ruleset_of
from bot.features.play.options import HongKongPlay, RiichiPlay
from bot.features.score import hk_options, riichi_options
from bot.features.score.causes import ScoreCause
from bot.features.score.options import unsaid_in
from scoring import Discard, Hand, Progress, ScoringError, Shapes, Wind, hongkong, rank_discards, riichi, useful_tiles
from scoring.amounts import Amount
from scoring.analysis import Case, Result, judge
from scoring.hand import Waiting
from scoring.hongkong import situation as hk_situation
from scoring.notation import Notated
from scoring.progress import loose_tiles, without
from scoring.riichi import situation as riichi_situation
from scoring.riichi.moves import check_held, furiten_waits
from scoring.rulebook import Ruleset
from scoring.tiles import WINDS, Tile, kind

WHOLE_HAND = 13


class Wait(NamedTuple):
    tile: Tile
    left: int
    results: dict[bool, Result]  # by whether it is self-drawn; none for part of a hand


class Prospect(NamedTuple):
    """A hand a tile short."""

    hand: Notated
    progress: Progress
    waits: list[Wait]  # none unless it is ready
    furiten: tuple[Tile, ...]

    @property
    def takings(self) -> Amount:
        """What every copy left would pay, won in each way."""
        won = ((wait.left, result.settlement) for wait in self.waits for result in wait.results.values())
        return sum(left * settlement.total for left, settlement in won if settlement)

    @property
    def discard(self) -> Tile | None:
        """The one that led here, if one did."""
        return self.progress.tile if isinstance(self.progress, Discard) else None


@dataclass(frozen=True, slots=True)
class Position:
    hand: Notated
    options: RiichiPlay | HongKongPlay
    situation: riichi.Situation | hongkong.Situation
    shapes: Shapes
    seen: tuple[Tile, ...]

    @property
    def game(self) -> Game:
        return self.options.GAME

    @property
    def ruleset(self) -> Ruleset[Any]:
        return ruleset_of(self.game, self.options.rules)

    @property
    def sets_left_out(self) -> int:
        return (WHOLE_HAND + 1 - self.hand.size) // 3

    @property
    def assumes_no_bonus(self) -> bool:
        return isinstance(self.options, HongKongPlay) and self.options.flowers is None

    def prospect(self) -> Prospect:
        return self._prospect(self.hand, useful_tiles(self.hand, self.shapes, self.seen))

    def discards(self) -> list[Prospect]:
        """Best first. Of those that leave as many copies, furiten goes last and the dearer first."""
        loose, declared = loose_tiles(self.hand), self.hand.declared
        ranked = rank_discards(self.hand, self.shapes, self.seen)
        found = [self._prospect(Notated(without(loose, discard.tile), declared), discard) for discard in ranked]
        return sorted(found, key=_worse_later)

    def with_shapes(self, **changes: Any) -> "Position":
        return replace(self, shapes=replace(self.shapes, **changes))

    def results(self, hand: Hand, discard: Tile | None = None) -> dict[bool, Result]:
        """Each way of winning that the line leaves open and that can happen, by whether it is self-drawn."""
        options, found = self.options, {}
        field = SELF_DRAW_OPTIONS[self.game]
        if isinstance(options, RiichiPlay) and discard is not None:
            options = replace(options, discards=(*options.discards, discard))
        for drawn in (False, True):
            if vars(options)[field] in (None, drawn):
                way: dict[str, Any] = {field: drawn}
                if drawn and options.from_:
                    way |= {"from_": None, "seat": self.situation.seat_wind}
                with suppress(ScoringError):
                    found[drawn] = judge(Case(hand, _situation_of(replace(options, **way)), self.ruleset))
        return found

    def assumed_winds(self, waits: list[Wait]) -> tuple[Wind | None, Wind | None]:
        """The seat and the round, where they are unsaid and could change what these waits pay."""
        held = [*loose_tiles(self.hand), *(on_table.tiles[0] for on_table in self.hand.declared)]
        has_winds = not WINDS.isdisjoint([*held, *(wait.tile for wait in waits)])
        has_bonus = isinstance(self.situation, hongkong.Situation) and bool(self.situation.bonus)
        unsaid = unsaid_in(self.options) if any(wait.results for wait in waits) else frozenset()
        return (
            self.situation.seat_wind if "seat" in unsaid and (has_winds or has_bonus) else None,
            self.situation.round if "round" in unsaid and has_winds else None,
        )

    def _prospect(self, hand: Notated, progress: Progress) -> Prospect:
        if progress.shanten:
            return Prospect(hand, progress, [], ())
        discard = progress.tile if isinstance(progress, Discard) else None
        priced = not self.sets_left_out
        waits = [
            Wait(tile, left, self.results(hand.waiting().plus(tile), discard) if left and priced else {})
            for tile, left in progress.useful.items()
        ]
        furiten = furiten_waits(progress, self.situation) if isinstance(self.situation, riichi.Situation) else ()
        return Prospect(hand, progress, waits, furiten)


def _worse_later(prospect: Prospect) -> tuple[int, int, bool, Amount]:
    return prospect.progress.shanten, -prospect.progress.left, bool(prospect.furiten), -prospect.takings


def position_of(hand: Notated | None, options: RiichiPlay | HongKongPlay) -> Position:
    """Refuses a hand that cannot be held there."""
    if hand is None:
        raise RefusalError(ScoreCause.NO_TILES)
    situation, rules = _situation_of(options), ruleset_of(options.GAME, options.rules).rules
    whole = _as_held(hand)
    if isinstance(situation, riichi.Situation):
        check_held(hand, situation)
        if whole:
            riichi_situation.check_tiles(whole, situation)
        shapes, out = riichi.shapes(rules, situation.players), (*options.seen, *situation.seen)
    else:
        hk_situation.check_bonus(situation, rules)
        if whole:
            hk_situation.check_tiles(whole, situation, rules)
        shapes, out = hongkong.shapes(rules), (*options.seen, *options.discards)
    return Position(hand, options, situation, shapes, tuple(map(kind, out)))


def _as_held(hand: Notated) -> Hand | Waiting | None:
    if hand.size > WHOLE_HAND:
        return hand.hand()
    return Waiting(loose_tiles(hand), hand.declared) if hand.size == WHOLE_HAND else None


def _situation_of(options: RiichiPlay | HongKongPlay) -> riichi.Situation | hongkong.Situation:
    if isinstance(options, RiichiPlay):
        return riichi_options.situation_of(options)
    return hk_options.situation_of(options)
