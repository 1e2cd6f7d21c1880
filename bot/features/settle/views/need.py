"""/need in words."""

from typing import Any

from bot.core.reply import Reply, Section, capitalised
from bot.features.settle.need import NeedAnswer
from bot.locales import N_, series, tr
from bot.wording.riichi_table import counts_words, dealer_words, price_words
from scoring.riichi import Rules, Win, settle
from scoring.riichi.search import Overtaking, Price, Route

_ROUTES: dict[Route, str] = {
    "direct": N_("Ron off the rival"),
    "ron": N_("Ron off another player"),
    "tsumo": N_("Tsumo"),
}


def reply(answer: NeedAnswer) -> Reply:
    request, routes = answer
    rules, direct = request.ruleset.rules, routes["direct"].usual
    seats = (
        [dealer_words(dealer=request.dealer), tr("behind the dealer")]
        if request.rival_dealer
        else [dealer_words(dealer=request.dealer)]
    )
    reply = Reply(
        tr("{gap:,} to make up · {seats}", gap=request.gap, seats=series(seats)),
        tr("{price} direct", price=plain_price(direct, rules)) if direct else tr("No one hand is enough"),
        sections=[_section(route, way, rules) for route, way in routes.items()],
        result={route: _result(way) for route, way in routes.items()},
    )
    if request.honba or request.sticks:
        reply.lead.append(tr("Hands are priced before honba and sticks. Those are counted in the lead."))
    return reply


def plain_price(price: Price, rules: Rules) -> str:
    plain = Win(seat=price.win.seat, tsumo=price.win.tsumo, players=price.win.players)
    return price_words(settle(price.values[0].base, plain, rules), plain)


def _section(route: Route, way: Overtaking, rules: Rules) -> Section:
    """It leads with a hand that people get, though a rare count of fu may do it for less."""
    if way.price is None or way.usual is None:
        return Section(tr(_ROUTES[route]), [tr("No hand is enough.")])
    lines = [
        capitalised(tr("{counts}. Ahead by {lead:,}.", counts=counts_words(way.usual.values), lead=way.usual_lead))
    ]
    if way.usual != way.price:
        rare = plain_price(way.price, rules)
        lines.append(
            tr("With rare fu, {price} is enough: {counts}.", price=rare, counts=counts_words(way.price.values))
        )
    if way.level:
        lines.append(tr("{price} only draws level.", price=plain_price(way.level, rules)))
    return Section(tr("{route}: {price}", route=tr(_ROUTES[route]), price=plain_price(way.usual, rules)), lines)


def _result(way: Overtaking) -> dict[str, Any] | None:
    if way.price is None:
        return None
    value = min(way.price.values)
    return {"han": value.han, "fu": value.fu or None, "total": way.price.settlement.total, "lead": way.lead}
