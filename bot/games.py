"""The two games, by the names that commands use."""

from functools import lru_cache
from typing import Any, Literal

from scoring import hongkong, riichi
from scoring.rulebook import Layer, Ruleset

Game = Literal["riichi", "hk"]

GAMES: tuple[Game, ...] = ("riichi", "hk")
GAME_NAMES: dict[Game, str] = {"riichi": "Riichi", "hk": "Hong Kong"}
GAME_WORDS: dict[Game, str] = {
    "riichi": "riichi, japanese, jp, 日本, 日麻",
    "hk": "hk, hong kong, hkos, cantonese, 香港, 港式, 廣東",
}
RULES: dict[Game, type[Any]] = {"riichi": riichi.Rules, "hk": hongkong.Rules}


@lru_cache(maxsize=512)
def ruleset_of(game: Game, *layers: Layer) -> Ruleset[Any]:
    """Layers lowest first."""
    return Ruleset.of(RULES[game], layers)


def are_rules_of(game: Game, layer: Layer) -> bool:
    known = RULES[game]
    return layer.name in (None, *known.SETS) and all(switch in known.usual_values() for switch, _ in layer.switches)
