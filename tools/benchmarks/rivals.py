"""A hand as PyPI `mahjong` and `riichienv` take it. Each function converts now, and returns the call that scores."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.hand_response import HandResponse
from mahjong.meld import Meld

from scoring.riichi import Rules, Situation
from scoring.riichi.situation import Indicators
from scoring.seats import SEATS, WIND_TILES
from scoring.tiles import EAST, Tile, is_red, kind
from tools.benchmarks.hands import RiichiCase


class _Numbered:
    """A case's tiles as numbers from 0 to 135, where the first copy of each five is the red one."""

    def __init__(self, case: RiichiCase) -> None:
        self._used: Counter[Tile] = Counter()
        self._reds = case.rules.red_fives
        self.loose = self._numbers([case.hand.winning, *case.hand.concealed])
        self.sets = [(declared, self._numbers(declared.tiles)) for declared in case.hand.declared]
        self.dora, self.ura = self._indicators(case.situation.dora), self._indicators(case.situation.ura)

    def _indicators(self, indicators: Indicators) -> list[int]:
        return self._numbers(indicators) if isinstance(indicators, tuple) else []

    def _numbers(self, tiles: Iterable[Tile]) -> list[int]:
        return [self._number(tile) for tile in tiles]

    def _number(self, tile: Tile) -> int:
        if is_red(tile) and self._reds:
            return 4 * kind(tile)
        tile = kind(tile)
        self._used[tile] += 1
        plain_copies = 3 if tile < EAST and tile % 9 == 4 else 4
        return 4 * tile + 3 - self._used[tile] % plain_copies


def mahjong_config(situation: Situation, rules: Rules) -> HandConfig:
    events = situation.events
    return HandConfig(
        is_tsumo=situation.tsumo,
        is_riichi="riichi" in events,
        is_daburu_riichi="double_riichi" in events,
        is_ippatsu="ippatsu" in events,
        is_rinshan="rinshan" in events,
        is_chankan="chankan" in events,
        is_haitei="haitei" in events,
        is_houtei="houtei" in events,
        is_tenhou="tenhou" in events,
        is_chiihou="chiihou" in events,
        is_renhou="renhou" in events and rules.renhou != "off",
        player_wind=WIND_TILES[situation.seat_wind],
        round_wind=WIND_TILES[situation.round],
        kyoutaku_number=situation.sticks,
        tsumi_number=situation.honba,
        num_nuki_dora=situation.kita,
        options=OptionalRules(
            has_open_tanyao=rules.kuitan,
            has_aka_dora=rules.red_fives,
            has_double_yakuman=rules.double_yakuman,
            kazoe_limit=HandConfig.KAZOE_LIMITED if rules.counted_yakuman else HandConfig.KAZOE_SANBAIMAN,
            kiriage=rules.kiriage,
            renhou_as_yakuman=rules.renhou == "yakuman",
            limit_to_sextuple_yakuman=False,
            is_three_player=situation.players == 3,
        ),
    )


def for_mahjong(case: RiichiCase) -> Callable[[], HandResponse]:
    tiles = _Numbered(case)
    types = {"run": Meld.CHI, "triplet": Meld.PON, "kong": Meld.KAN}
    return partial(
        HandCalculator.estimate_hand_value,
        sorted(tiles.loose + [number for _, numbers in tiles.sets for number in numbers]),
        tiles.loose[0],
        melds=[Meld(types[s.group.shape], sorted(numbers), opened=s.called) for s, numbers in tiles.sets],
        dora_indicators=tiles.dora,
        ura_dora_indicators=tiles.ura,
        config=mahjong_config(case.situation, case.rules),
    )


def for_riichienv(case: RiichiCase) -> Callable[[], Any]:
    """Its Rust classes, without the Python wrapper that converts on every call. It has no rule switches."""
    from riichienv import _riichienv as core  # optional: the `bench` group

    tiles, situation, events = _Numbered(case), case.situation, case.situation.events
    types = {"run": core.MeldType.Chi, "triplet": core.MeldType.Pon, "kong": core.MeldType.Daiminkan}
    melds = [
        core.Meld(types[s.group.shape] if s.called else core.MeldType.Ankan, sorted(numbers), s.called)
        for s, numbers in tiles.sets
    ]
    winds = dict(zip(SEATS, (core.Wind.East, core.Wind.South, core.Wind.West, core.Wind.North), strict=True))
    conditions = core.Conditions(
        tsumo=situation.tsumo,
        riichi="riichi" in events,
        double_riichi="double_riichi" in events,
        ippatsu="ippatsu" in events,
        haitei="haitei" in events,
        houtei="houtei" in events,
        rinshan="rinshan" in events,
        chankan="chankan" in events,
        tsumo_first_turn="tenhou" in events or "chiihou" in events,
        player_wind=winds[situation.seat_wind],
        round_wind=winds[situation.round],
        riichi_sticks=situation.sticks,
        honba=situation.honba,
        kita_count=situation.kita,
        is_sanma=situation.players == 3,
        num_players=situation.players,
    )
    evaluator = core.HandEvaluator3P if situation.players == 3 else core.HandEvaluator
    loose, winning = sorted(tiles.loose), tiles.loose[0]
    return lambda: evaluator(loose, melds).calc(winning, tiles.dora, tiles.ura, conditions)
