"""What a player of the channel's game needs, to pass each place above them."""

from typing import Any

from bot.core.reply import Reply, Section
from bot.features.game.answers import Chase, Needs, Way
from bot.features.game.kept import KeptGame
from bot.features.game.views.hands import hand_name, names_of
from bot.features.score.views import hk_win
from bot.locales import N_, tr
from bot.wording.riichi_table import counts_words, price_words
from scoring.amounts import as_number
from scoring.riichi.search import Price, Route

_ROUTES: dict[Route, str] = {
    "direct": N_("Off {rival}: {hand}"),
    "ron": N_("Off another player: {hand}"),
    "tsumo": N_("Self-drawn: {hand}"),
}


def needs_reply(answer: Needs) -> Reply:
    game, player, chases = answer
    state = game.played.state
    reply = Reply(hand_name(state, game), sections=[_section(chase, game) for chase in chases])
    reply.headline = (
        tr("What {player} needs", player=names_of(game, player))
        if chases
        else tr("{player} is first", player=names_of(game, player))
    )
    if chases and (state.honba or state.sticks):
        reply.lead.append(tr("The honba and sticks on the table are allowed for. Hands are priced without them."))
    rivals = {
        game.players[rival].name: {"gap": as_number(gap), **{way.route: _result(way) for way in ways}}
        for rival, gap, ways in chases
    }
    reply.result = {"player": game.players[player].name, "rivals": rivals}
    return reply


def _section(chase: Chase, game: KeptGame) -> Section:
    rival = names_of(game, chase.rival)
    lines = []
    for way in chase.ways:
        lines.append(tr(_ROUTES[way.route], rival=rival, hand=_hand(way.usual, game)))
        if isinstance(rare := way.price, Price) and rare != way.usual:
            price, counts = price_words(rare.settlement, rare.win), counts_words(rare.values)
            lines.append(tr("With rare fu, {price} is enough: {counts}.", price=price, counts=counts))
    return Section(tr("To pass {rival}, {gap:,} ahead", rival=rival, gap=chase.gap), lines)


def _hand(hand: Price | int | None, game: KeptGame) -> str:
    if isinstance(hand, Price):
        price = price_words(hand.settlement, hand.win)
        return tr("**{price}**, {counts}", price=price, counts=counts_words(hand.values))
    return tr("no hand is enough") if hand is None else f"**{hk_win.count_words(hand, game.ruleset.rules)}**"


def _result(way: Way) -> dict[str, Any] | None:
    if isinstance(way.price, Price):
        value = min(way.price.values)
        return {"han": value.han, "fu": value.fu or None, "total": way.price.settlement.total}
    return None if way.price is None else {"faan": way.price}
