"""Han that are counted, not earned: dora, ura dora, red fives and kita."""

from functools import cache

from scoring.hand import Hand
from scoring.riichi.rules import Rules
from scoring.riichi.situation import RIICHI, Indicators, Situation
from scoring.tiles import ALL_KINDS, EAST, NORTH, RED, WHITE, Tile, kind

DORA = ("dora", "ura_dora", "aka_dora", "kita")
_ONE_CHARACTER, _NINE_CHARACTERS = 0, 8


@cache
def dora_of(indicator: Tile, players: int = 4) -> Tile:
    tile = kind(indicator)
    if tile == _ONE_CHARACTER and players == 3:  # 2m to 8m are not in the set
        return _NINE_CHARACTERS
    if tile == NORTH:
        return EAST
    if tile == RED:
        return WHITE
    is_a_nine = tile < EAST and tile % 9 == 8
    return tile - 8 if is_a_nine else tile + 1


def indicator_of(dora: Tile, players: int = 4) -> Tile:
    in_play = (tile for tile in ALL_KINDS if players != 3 or tile not in range(1, 8))
    return next((tile for tile in in_play if dora_of(tile, players) == kind(dora)), kind(dora) - 1)


def count_dora(hand: Hand, situation: Situation, rules: Rules) -> dict[str, int]:
    counts = {}
    if dora := _held(situation.dora, hand, situation, rules):
        counts["dora"] = dora
    ura_counts = situation.ura and rules.ura and not RIICHI.isdisjoint(situation.events)
    if ura_counts and (ura := _held(situation.ura, hand, situation, rules)):
        counts["ura_dora"] = ura
    if hand.red_fives and rules.red_fives:
        counts["aka_dora"] = hand.red_fives
    if situation.kita:
        counts["kita"] = situation.kita
    return counts


def _held(indicators: Indicators, hand: Hand, situation: Situation, rules: Rules) -> int:
    if isinstance(indicators, int):
        return indicators
    if rules.kan_dora == "off":
        indicators = indicators[:1]
    held = 0
    for indicator in indicators:
        dora = dora_of(indicator, situation.players)
        held += hand.copies[dora]
        if dora == NORTH:
            held += situation.kita
    return held
