"""/need for a player of the channel's game: what would pass each place above them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated

from bot.core.command import Answer, RulesUsed
from bot.core.context import Context
from bot.core.house import House
from bot.core.names_request import NamesRequest
from bot.core.refusal import RefusalError
from bot.core.request import Request
from bot.features.club.access import with_database
from bot.features.club.causes import ClubCause
from bot.features.game.answers import Chase, Needs, Way
from bot.features.game.causes import GameCause
from bot.features.game.kept import KeptGame
from bot.features.game.reports import table_of
from bot.features.game.requests import Show
from bot.features.game.typed import read_chasers
from bot.features.settle.need import Need
from bot.reading.as_typed.kinds import Box
from scoring import ScoringError, Winner, Won, riichi
from scoring.amounts import exact
from scoring.riichi.search import Price, Route, prices
from scoring.spelling import plain_text

_GAP = re.compile(r"^[0-9]|(?<![a-z0-9_@!#])[0-9]+(?:[0-9,.]{2}| ?[k万萬千])")


class NeedInGame(NamesRequest):
    NAME = "need"
    EXAMPLES = {"11600": ""}

    gap: Annotated[str, Box()] = ""


def may_be_a_name(text: str) -> bool:
    """A name or a mention may have digits in it too."""
    return bool(text.strip()) and not _GAP.search(plain_text(text).casefold().strip())


def request_class(text: str, house: House) -> type[Request]:
    if not may_be_a_name(text):
        return Need
    with suppress(ScoringError):
        if not any(map(str.isdecimal, text)) and Need.read(text).gap:  # a gap in words
            return Need
    return NeedInGame


async def needs_in_game(request: NeedInGame, house: House, context: Context) -> Answer[Needs]:
    async def latest() -> KeptGame:
        from bot.features.game.channel import ChannelGame  # it loads SQLAlchemy, which listing commands does not need

        return await ChannelGame(context).latest()

    try:
        game = await with_database(latest(), context, private=request.private)
    except RefusalError as error:
        raise (error if error.code == ClubCause.GAMES_UNREACHABLE else RefusalError(GameCause.GAP_OR_GAME)) from None
    if game.over:
        raise RefusalError(GameCause.GAP_OR_GAME)
    positions = read_chasers(request.gap, table_of(game, context.asker.user))
    player, *rivals = (game.state.seated[position] for position in positions)
    above = chases(game, player)
    used = RulesUsed(game.kind, game.ruleset, ["game"], False)
    return Answer(
        Needs(game, player, [chase for chase in above if chase.rival in rivals] or above),
        Show(),
        used,
        repeatable=False,
    )


def chases(game: KeptGame, player: int) -> list[Chase]:
    """What would pass each seated player above this one, the nearest first."""
    scores, seated = game.state.scores, game.state.seated
    holders = game.state.owners if game.kind == "riichi" else seated
    results = game.results
    places = {sitter: results[holder].place for sitter, holder in zip(seated, holders, strict=True)}
    above = [rival for rival in seated if places[rival] < places[player]]
    found = []
    for rival in sorted(above, key=lambda rival: -places[rival]):
        other = next(third for third in seated if third not in (player, rival))
        payers: dict[Route, int | None] = {"direct": rival, "ron": other, "tsumo": None}
        ways = [_way(route, [*_enough(game, player, rival, payer)]) for route, payer in payers.items()]
        found.append(Chase(rival, exact(scores[rival] - scores[player]), ways))
    return found


def _way(route: Route, enough: Sequence[Price | int]) -> Way:
    usual = (hand for hand in enough if isinstance(hand, int) or hand.is_everyday)
    return Way(route, enough[0] if enough else None, next(usual, None))


def _enough(game: KeptGame, player: int, rival: int, discarder: int | None) -> Iterator[Price | int]:
    """Cheapest first. Each hand is played out, so honba, sticks and the rule for ties all count."""
    state, rules = game.state, game.ruleset.rules
    tie_is_enough = (
        game.kind == "riichi" and rules.ties == "seat" and state.seated.index(player) < state.seated.index(rival)
    )
    hands: dict[int, Price | int]
    if game.kind == "hk":
        hands = {faan: faan for faan in range(rules.min, rules.cap + 1)}
    else:
        win = riichi.Win(tsumo=discarder is None, seat=state.seat(player), players=state.players)
        hands = {price.values[0].base: price for price in prices(win, rules)}
    for worth, hand in hands.items():
        scores = game.played.after(Won((Winner(player, worth),), discarder)).state.scores
        if scores[player] > scores[rival] or (tie_is_enough and scores[player] == scores[rival]):
            yield hand
