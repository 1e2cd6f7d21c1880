"""The options of a hand that is still in play, and which game a line about one is in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from bot.core.command import A, Answer, Ruled, under_rules
from bot.core.house import House
from bot.core.request import RuledRequest
from bot.core.variants import GAME_WORDS, Game
from bot.features.score import hk_options, riichi_options
from bot.locales import N_
from bot.reading.cues import likely_games
from bot.reading.grammar import grammar_of
from bot.reading.kinds import Choice
from bot.reading.tiles import LooseTiles
from scoring.tiles import Tile

MOST_IN_SIGHT = 90

_GAME_HELP = N_("riichi or hk (unsaid: the game usually played here, or riichi)")

Seen = Annotated[
    tuple[Tile, ...], LooseTiles(N_("Other tiles in sight, to count what is left"), leads="seen", most=MOST_IN_SIGHT)
]


class GameLabel(Choice):
    def suggestions(self) -> Sequence[str]:
        return tuple(GAME_WORDS)


@dataclass(frozen=True, kw_only=True)
class RiichiPlay(riichi_options.RiichiHandOptions):
    """The options of a riichi hand that is still in play."""

    # By itself, `riichi` is the yaku.
    game: Annotated[
        Literal["riichi"] | None, GameLabel(_GAME_HELP, choices={"riichi": GAME_WORDS["riichi"]}, bare=False)
    ] = None
    seen: Seen = ()


@dataclass(frozen=True, kw_only=True)
class HongKongPlay(hk_options.HongKongHandOptions):
    game: Annotated[Literal["hk"] | None, GameLabel(_GAME_HELP, choices={"hk": GAME_WORDS["hk"]})] = None
    discards: Annotated[tuple[Tile, ...], LooseTiles(N_("Tiles already out"), most=60)] = ()
    seen: Seen = ()


def request_by_game(
    riichi: type[RuledRequest], hong_kong: type[RuledRequest]
) -> Callable[[str, House], type[RuledRequest]]:
    requests: dict[Game, type[RuledRequest]] = {"riichi": riichi, "hk": hong_kong}

    def choose(text: str, house: House) -> type[RuledRequest]:
        grammars = {game: grammar_of(request) for game, request in requests.items()}
        # Riichi players say `pong` and `chow` too, so an English line is not judged by how it sounds.
        usual = house.usual_game or ("riichi" if text.isascii() else None)
        return requests[likely_games(text, grammars, usual)[0]]

    return choose


def in_its_game(work: Callable[[Ruled], A]) -> Callable[[Ruled, House], Answer[A]]:
    """As `under_rules`. Where the game could be taken for the other, the line at the foot names it."""

    def answer(request: Ruled, house: House) -> Answer[A]:
        named = "hk" in (request.GAME, house.usual_game)
        return under_rules(work)(request.with_values({"game": request.GAME if named else None}), house)

    return answer
