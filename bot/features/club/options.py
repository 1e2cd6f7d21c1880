"""Which game a line is about, and under what rules."""

from collections.abc import Sized
from typing import Annotated, Any

from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.variants import GAME_WORDS, GAMES, Game, are_rules_of, for_three_players
from bot.features.club.causes import ClubCause
from bot.locales import N_
from bot.reading.kinds import Choice
from bot.reading.rules import RulesOption
from bot.reference.item_spellings import items_with_switches
from scoring.rulebook import Layer, Ruleset

_GAME_NAMES = {"riichi": "リーチ麻雀, 日本麻雀, 日本麻將, 日本麻将", "hk": "香港麻雀, 香港麻將, 香港麻将, 廣東牌"}
GAME_CHOICES = {game: f"{GAME_WORDS[game]}, {_GAME_NAMES[game]}" for game in GAMES}
WhichGame = Annotated[Game | None, Choice(N_("riichi or hk (unsaid: the house's usual game)"), choices=GAME_CHOICES)]
GameRules = Annotated[
    Layer, RulesOption(N_("A rule set, switches, or both (unsaid: the house rules)"), items=items_with_switches)
]
Size = Annotated[
    int | None, Choice(choices={4: "yonma, 4, four, 四麻, 4p, 4 players", 3: "sanma, 3, three, 三麻, 3p, 3 players"})
]
#: Words for a game or a rule set that may stand among names, since nobody is called so.
GAME_AND_SIZE_WORDS = ", ".join(
    ("riichi, hk, hong kong, 港式, 日麻, sanma, yonma, 三麻, 四麻, [34]p, [34] players", *_GAME_NAMES.values())
)
GAME_AND_RULE_WORDS = f"{GAME_AND_SIZE_WORDS}, wrc, tenhou, majsoul, mleague, ema2016"


def check_size(players: Sized, said: int | None) -> None:
    if said not in (None, len(players)):
        raise RefusalError(ClubCause.SIZE_DIFFERS, players=said, given=len(players))


def game_meant(said: Game | None, rules: Layer, house: House, players: int = 4) -> Game:
    fitting = [game for game in GAMES if are_rules_of(game, rules)]
    if said or len(fitting) == 1:
        return said or fitting[0]
    return "riichi" if players == 3 else house.usual_game or "riichi"


def rules_meant(game: Game, rules: Layer, house: House, players: int = 4) -> Ruleset[Any]:
    if house.unread and not rules.name:
        raise RefusalError(ClubCause.GAMES_UNREACHABLE)
    return house.in_force(game, for_three_players(rules) if players == 3 and game == "riichi" else rules)
