"""A winner's hand as it is stored, so that it can be scored again in another seat."""

from dataclasses import dataclass

from bot.core.variants import Game
from bot.features.score.hk import HongKong
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi import Riichi
from bot.features.score.riichi_hand import RiichiHand
from scoring import parse_notation, parse_tiles
from scoring.riichi.situation import Indicators
from scoring.riichi.table import Limit
from scoring.tiles import write_tiles

WinRequest = Riichi | RiichiHand | HongKong | HongKongHand


@dataclass(frozen=True, slots=True)
class HandFacts:
    """What the player said of the hand, without what the game supplies. Changing a field takes a migration."""

    tiles: str | None = None  # in the notation of `scoring`; None for a hand given by its count or its names
    names: tuple[tuple[str, int], ...] = ()  # the ids of yaku, patterns or events, each with how many
    self_drawn: bool | None = None
    # Riichi
    han: int | None = None
    fu: int | None = None
    limit: Limit | None = None
    yakuman: int | None = None
    open: bool | None = None
    dora: int | str = ""  # how many, or the indicators
    ura: int | str = ""
    kita: int = 0
    discards: str = ""
    # Hong Kong
    faan: int | None = None
    at_limit: bool = False
    plus: int = 0
    flowers: frozenset[int] | None = None


def facts_of(hand: WinRequest) -> HandFacts:
    match hand:
        case Riichi():
            return HandFacts(
                names=hand.yaku,
                self_drawn=hand.tsumo,
                han=hand.han,
                fu=hand.fu,
                limit=hand.limit,
                yakuman=hand.yakuman,
                open=hand.open,
            )
        case RiichiHand():
            return HandFacts(
                tiles=str(hand.hand or ""),
                names=hand.with_,
                self_drawn=hand.tsumo,
                dora=_written(hand.dora),
                ura=_written(hand.ura),
                kita=hand.kita,
                discards=write_tiles(hand.discards),
            )
        case HongKong():
            return HandFacts(
                names=hand.patterns, self_drawn=hand.self_draw, faan=hand.faan, at_limit=hand.limit, plus=hand.plus
            )
        case HongKongHand():
            return HandFacts(
                tiles=str(hand.hand or ""), names=hand.with_, self_drawn=hand.self_draw, flowers=hand.flowers
            )


def request_of(facts: HandFacts, game: Game) -> WinRequest:
    if game == "riichi" and facts.tiles is None:
        return Riichi(
            yaku=facts.names,
            tsumo=facts.self_drawn,
            han=facts.han,
            fu=facts.fu,
            limit=facts.limit,
            yakuman=facts.yakuman,
            open=facts.open,
        )
    if facts.tiles is None:
        return HongKong(
            patterns=facts.names, self_draw=facts.self_drawn, faan=facts.faan, limit=facts.at_limit, plus=facts.plus
        )
    tiles = parse_notation(facts.tiles) if facts.tiles else None  # a win on bonus tiles needs no others
    if game == "hk":
        return HongKongHand(hand=tiles, with_=facts.names, self_draw=facts.self_drawn, flowers=facts.flowers)
    return RiichiHand(
        hand=tiles,
        with_=facts.names,
        tsumo=facts.self_drawn,
        dora=_indicators(facts.dora),
        ura=_indicators(facts.ura),
        kita=facts.kita,
        discards=parse_tiles(facts.discards),
    )


def _written(dora: Indicators) -> int | str:
    return dora if isinstance(dora, int) else write_tiles(dora)


def _indicators(stored: int | str) -> Indicators:
    return stored if isinstance(stored, int) else parse_tiles(stored)
