"""The two games, by the names that commands use."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any, Literal

from bot.locales import N_
from scoring import hongkong, riichi
from scoring.rulebook import STANDARD, Layer, Ruleset

Game = Literal["riichi", "hk"]

GAMES: tuple[Game, ...] = ("riichi", "hk")
GAME_NAMES: dict[Game, str] = {"riichi": N_("Riichi"), "hk": N_("Hong Kong")}
GAME_WORDS: dict[Game, str] = {
    "riichi": "riichi, japanese, jp, 日本, 日麻",
    "hk": "hk, hong kong, hkos, cantonese, 香港, 港式, 廣東",
}
RULES: dict[Game, type[Any]] = {"riichi": riichi.Rules, "hk": hongkong.Rules}
#: What Compare sets beside a game's named rule sets.
WELL_KNOWN_TABLES: dict[Game, dict[Layer, str]] = {
    "riichi": {},
    "hk": {
        Layer(STANDARD, (("payout", "spicy"),)): N_("spicy"),
        Layer(STANDARD, (("discard", "half"),)): N_("半銃"),
        Layer(STANDARD, (("discard", "two"),)): N_("二五雞"),
        Layer(STANDARD, (("discard", "two_shared"),)): N_("二五雞 半銃"),
        Layer(STANDARD, (("discard", "two"), ("scale", "2"))): N_("五一"),
        Layer(STANDARD, (("discard", "two"), ("scale", "4"))): N_("一二蚊"),
        Layer(STANDARD, (("min", "0"),)): N_("no minimum"),
        Layer(STANDARD, (("cap", "8"),)): N_("八番滿糊"),
        Layer(STANDARD, (("cap", "13"),)): N_("十三番滿糊"),
    },
}

#: The switches that bear on how a game runs, and on no hand's score.
NOT_FOR_WINS: dict[Game, Collection[str]] = {"riichi": riichi.rules.NOT_FOR_WINS, "hk": hongkong.rules.NOT_FOR_WINS}
#: The option that says a win was self-drawn.
SELF_DRAW_OPTIONS: dict[Game, str] = {"riichi": "tsumo", "hk": "self_draw"}
#: The riichi switches that three players have their own of.
SANMA_SWITCHES = {switch: f"sanma_{switch}" for switch in ("start", "return", "uma", "target")}


@lru_cache(maxsize=512)
def ruleset_of(game: Game, *layers: Layer) -> Ruleset[Any]:
    """Layers lowest first."""
    return Ruleset.of(RULES[game], layers)


def are_rules_of(game: Game, layer: Layer) -> bool:
    known = RULES[game]
    return layer.name in (None, *known.SETS) and all(switch in known.switch_names() for switch, _ in layer.switches)


def for_three_players(layer: Layer) -> Layer:
    """Beside three players, a line's own `uma=15` can only mean the three-player one."""
    return Layer(layer.name, tuple((SANMA_SWITCHES.get(switch, switch), value) for switch, value in layer.switches))
