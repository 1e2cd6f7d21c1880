"""/waits: how near a hand is, what it needs and what that would pay; before a discard, the same for each discard."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated, Final, Literal, NamedTuple

from bot.core.context import Click
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request, RuledRequest
from bot.features.play.causes import PlayCause
from bot.features.play.options import HongKongPlay, RiichiPlay
from bot.features.play.position import Position, Prospect, position_of
from bot.locales import N_
from bot.reading.kinds import Choice
from bot.reading.tiles import HandTiles
from scoring import ScoringError, shanten, useful_tiles
from scoring.analysis import Result
from scoring.notation import Notated
from scoring.tiles import HONOURS, Tile

SHOW_ALL: Final = "all"
Tiles = Annotated[Notated | None, HandTiles(N_("A hand or part of one, then anything else: 345m 11678p 23456s riichi"))]


class Waits(RuledRequest):
    NAME = "waits"
    DESCRIPTION = N_("What a hand waits on or needs, what it would pay, and what to discard")
    EXAMPLES = {
        "345m 11678p 23456s": N_("a riichi hand"),
        "123m 456p 23789s 99m riichi discards:1s": N_("with furiten"),
        "3457m 11678p 2356s +9s": N_("what to discard"),
        "2345666s": N_("part of a hand"),
        "2345678p 999p (555z) hk": N_("a Hong Kong hand"),
    }

    TOPICS = ("play", "waits")

    hand: Tiles = None
    show: Annotated[Literal["all"] | None, Choice(choices={SHOW_ALL: SHOW_ALL}, bare=False)] = None


class RiichiWaits(RiichiPlay, Waits):
    hand: Tiles = None


class HongKongWaits(HongKongPlay, Waits):
    hand: Tiles = None


class WaitsAnswer(NamedTuple):
    """For a hand a tile short."""

    position: Position
    prospect: Prospect
    otherwise: Prospect  # with the game's switch on shapes the other way: seven pairs, or the fifth tile


class DiscardsAnswer(NamedTuple):
    position: Position
    shanten: int
    discards: list[Prospect]  # best first
    show_all: bool
    won: dict[bool, Result]  # what a hand that is already complete pays
    with_pair_elsewhere: Sequence[Tile]  # the waits of part of a hand, if it was not meant to hold the pair


def analyse(request: RiichiWaits | HongKongWaits) -> WaitsAnswer | DiscardsAnswer:
    position = position_of(request.hand, request)
    hand, shapes = position.hand, position.shapes
    stands = shanten(hand, shapes)
    if hand.size % 3 == 2:
        won = position.results(hand.hand()) if stands < 0 and not position.sets_left_out else {}
        return DiscardsAnswer(position, stands, position.discards(), bool(request.show), won, _pairless_waits(position))
    if hand.winning is not None:
        raise RefusalError(PlayCause.SHORT_WITH_LAST_TILE, counted=hand.size)
    if position.game == "riichi":
        other = position.with_shapes(fifth_tile_wait=not shapes.fifth_tile_wait)
    else:
        other = position.with_shapes(seven_pairs=True)
    return WaitsAnswer(position, position.prospect(), other.prospect())


def _pairless_waits(position: Position) -> list[Tile]:
    """`23456s` is more often a question about runs than about a discard. An honour stands in for the pair."""
    hand = position.hand
    in_sight = {*hand.concealed, *position.seen, *(on_table.tiles[0] for on_table in hand.declared)}
    if not position.sets_left_out or hand.winning is not None or in_sight >= HONOURS:
        return []
    pair = min(HONOURS - in_sight)
    progress = useful_tiles(
        Notated((*hand.concealed, pair, pair), hand.declared), replace(position.shapes, seven_pairs=False)
    )
    return [] if progress.shanten else [tile for tile in progress.useful if tile != pair]


def press(request: Waits, click: Click) -> Request:
    if click.action != SHOW_ALL:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return replace(request, show=None if request.show else SHOW_ALL)


def offers(request: Waits, error: ScoringError) -> Iterable[Request]:
    hand = request.hand
    if error.code == PlayCause.SHORT_WITH_LAST_TILE and hand and hand.winning is not None:
        return [replace(request, hand=Notated((*hand.concealed, hand.winning), hand.declared))]
    return ()
