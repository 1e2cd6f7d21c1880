"""What a game supplies to a win: the seats, round, hand, honba, sticks and rules. A line may repeat one, not differ."""

import re

from bot.core.refusal import RefusalError
from bot.core.request import RuledRequest
from bot.core.variants import ruleset_of
from bot.features.club.records import KeptGame
from bot.features.game.causes import GameCause
from bot.features.game.words import Word, beside
from scoring.seats import DEALER

_HAND_NAME = re.compile(
    r"(?:\b(?:in|at|during) |^(?=\w+ [1-4]:))(east|south|west|north) ?([1-4])(?!\w| [0-9]{2}\b| han| fa?an)"
)


def without_hand_name(text: str, game: KeptGame) -> str:
    """`in East 3` and `East 3:`, which the scoring commands could take for a seat."""
    state = game.played.state
    for round_, number in _HAND_NAME.findall(text):
        if (round_, int(number)) != (state.round, state.dealer + 1):
            raise _at_another_hand(game)
    return _HAND_NAME.sub(",", text).lstrip(",: ")


def _at_another_hand(game: KeptGame) -> RefusalError:
    return RefusalError(
        GameCause.GAME_AT_ANOTHER_HAND, round=game.played.state.round, number=game.played.state.dealer + 1
    )


def check_agrees(request: RuledRequest, words: list[Word], player: int, game: KeptGame) -> None:
    """`words` are those that `request` was read from."""
    state, said = game.played.state, {field: getattr(request, field) for field in request.said}
    seat, name, dealer = state.seat(player), game.players[player].name, game.players[state.dealer].name

    def differs(option: str, value: object) -> bool:
        return said.get(option) not in (None, value)

    if differs("round", state.round) or (said.get("round") and _hand_number(words) not in (None, state.dealer + 1)):
        raise _at_another_hand(game)
    if differs("honba", state.honba):
        raise RefusalError(GameCause.GAME_HAS_HONBA, honba=state.honba)
    if differs("dealer", seat is DEALER):
        raise RefusalError(
            GameCause.WINNER_DEALS if seat is DEALER else GameCause.ANOTHER_DEALS, name=name, other=dealer
        )
    if differs("seat", seat):
        raise RefusalError(GameCause.GAME_HAS_SEAT, name=name, seat=seat)
    if differs("players", state.players):
        raise RefusalError(GameCause.GAME_HAS_PLAYERS, players=state.players)
    if said.get("sticks"):
        raise RefusalError(GameCause.STICKS_BY_NAME)
    if request.rules and ruleset_of(game.kind, game.ruleset.layer, request.rules) != game.ruleset:
        raise RefusalError(GameCause.GAME_KEEPS_RULES)


def _hand_number(words: list[Word]) -> int | None:
    """The 3 of `East 3` or 東3局, unless it counts what follows it."""
    for place, word in enumerate(words):
        number, after = beside(words, place + 1), beside(words, place + 2)
        is_fu = after.kind == "number" and after.value >= 20 and after.value <= 130
        counts = is_fu or after.kind in ("unit", "counter", "suit")
        if word.kind in ("wind", "wind_tile") and number.kind == "number" and not counts:
            return int(number.value)
    return None
