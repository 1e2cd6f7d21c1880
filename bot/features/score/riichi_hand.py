"""/riichi-hand: a hand scored from its tiles, with the working."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from bot.core.context import Click
from bot.core.refusal import RefusalError
from bot.core.request import Request
from bot.features.score.answer import WinAnswer, answer_win
from bot.features.score.buttons import press_win
from bot.features.score.causes import ScoreCause
from bot.features.score.options import ScoringRequest, unsaid_in
from bot.features.score.riichi_options import RiichiHandOptions, situation_of, unsaid_counters
from bot.locales import N_
from bot.reading.notes import TakenAsIndicator
from bot.reading.tiles import HandTiles
from scoring import Hand, ScoringError, riichi
from scoring.analysis import Case, Result
from scoring.analysis.case import Unsaid
from scoring.notation import Notated
from scoring.progress import loose_tiles
from scoring.riichi.dora import indicator_of
from scoring.riichi.situation import EVENTS
from scoring.tiles import Tile, kind


class RiichiHand(RiichiHandOptions, ScoringRequest):
    NAME = "riichi-hand"
    DESCRIPTION = N_("Score a riichi hand from its tiles, with its yaku and fu")
    EXAMPLES = {
        "234m 40p 11z (789s) [7777z] +6p tsumo": N_("0p is a red five, ( ) a called set, [ ] a concealed kong"),
        "123m 46p 234789s 99m +5p riichi dora:8m seat:west round:south": N_("with an indicator and the winds"),
        "112233m 456p 78s 55s +9s riichi claim:3900": N_("is that right?"),
    }

    hand: Annotated[
        Notated | None, HandTiles(N_("The tiles, then anything else: 234m 40p 11z (789s) [7777z] +6p tsumo"))
    ] = None

    def line(self) -> str:
        """Beside a claim, "no riichi" is not the same as saying nothing of riichi, so it is kept."""
        named = dict(self.with_)
        denied = [event for event in ("riichi", "ippatsu") if self.claim and event in self.said and event not in named]
        return ", no ".join([super().line(), *denied])


def case_of(request: RiichiHand) -> Case[Hand, riichi.Situation]:
    situation = situation_of(request)
    if request.hand is None:
        raise RefusalError(ScoreCause.NO_TILES)
    return Case(request.hand.hand(), situation, request.ruleset, _unsaid(request, request.hand))


def _unsaid(request: RiichiHand, hand: Notated) -> frozenset[Unsaid]:
    named = dict(request.with_)
    return unsaid_in(
        request,
        how=request.tsumo is None and "menzen_tsumo" not in named,
        winning_tile=hand.winning is None,
        riichi="riichi" not in request.said,
        ippatsu="ippatsu" not in named and "ippatsu" not in request.said,
        dora=request.dora == (),
        # A count of dora may hold the ura dora already, but indicators cannot.
        ura=request.ura == () and isinstance(request.dora, tuple) and bool(request.dora),
        **unsaid_counters(request, request.said),
    )


def score(request: RiichiHand) -> WinAnswer:
    expected = [name for name, _ in request.with_ if name not in EVENTS]
    answer = answer_win(request, case_of(request), expected)
    return replace(answer, if_dora_itself=[*_if_dora_itself(request)])


def _if_dora_itself(request: RiichiHand) -> Iterator[tuple[Sequence[Tile], Result]]:
    """Where the hand holds the very tile that was given as an indicator, the player may have meant the dora."""
    for note in request.notes:
        if not isinstance(note, TakenAsIndicator) or request.hand is None:
            continue
        in_sets = (tile for declared in request.hand.declared for tile in declared.tiles)
        held = {kind(tile) for tile in (*loose_tiles(request.hand), *in_sets)}
        if held.isdisjoint(map(kind, note.tiles)):
            continue
        as_dora = request.with_values({note.field: tuple(indicator_of(tile, request.players) for tile in note.tiles)})
        with suppress(ScoringError):
            yield note.tiles, answer_win(as_dora, case_of(as_dora)).result


def press(request: RiichiHand, click: Click) -> Request:
    return press_win(request, case_of(request), click)


def offers(request: RiichiHand, error: ScoringError) -> Iterable[Request]:
    if error.code == "ippatsu_without_riichi":
        return [replace(request, with_=(("riichi", 1), *request.with_))]
    if error.code == "kita_needs_three":
        return [replace(request, players=3), replace(request, kita=0)]
    return ()
