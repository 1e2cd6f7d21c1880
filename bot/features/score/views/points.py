"""/points in words."""

from bot.core.reply import Button, Reply, Section, capitalised
from bot.features.score.points import SHOW_ALL, PointsAnswer
from bot.features.score.views.claims import claim_words
from bot.locales import either, tr, trn
from bot.wording.riichi_table import counts_words, price_words, situation_words
from scoring.riichi.search import Price

_MOST_AT_FIRST = 3  # of the ways that need honba, or that are one share of a tsumo


def reply(answer: PointsAnswer) -> Reply:
    amount = claim_words(answer.amount, "riichi")
    plain = [price for price in answer.found if not price.win.honba]
    with_honba = [price for price in answer.found if price.win.honba]
    reply = Reply(tr("What gives {amount}", amount=amount), _headline(answer, plain))
    if answer.raised and not plain:
        reply.title = _raised_title(answer.raised[0], amount)
    if not (answer.found or answer.raised or answer.shares or answer.ready_at_a_draw):
        reply.tone = "no_win"
    if len(set(answer.amount.amounts)) > 1:
        reply.lead.append(tr("On a non-dealer's tsumo, the dealer pays the larger share."))

    most = None if answer.show_all else _MOST_AT_FIRST
    shares = answer.shares
    if plain and not answer.show_all:
        shares = [price for price in shares if not price.win.honba]
    groups = [
        (tr("If the sticks are already in it") if plain and answer.raised else "", plain),
        (tr("If they are still to be added") if plain else "", answer.raised),
        (tr("As one player's share of a tsumo"), shares[:most]),
        (tr("Nearest without honba"), answer.near),
        (tr("If the honba are already in it") if answer.raised else tr("With honba"), with_honba[:most]),
    ]
    for heading, prices in groups:
        if prices:
            reply.sections.append(Section(heading, [_line(price, amount) for price in prices]))
    if answer.ready_at_a_draw:
        reply.sections.append(Section(tr("At a draw"), [_draw_line(answer.ready_at_a_draw)]))

    if answer.show_all:
        reply.buttons = [Button(SHOW_ALL, tr("Back"))]
    elif len(shares[:most]) < len(answer.shares) or len(with_honba) > _MOST_AT_FIRST:
        reply.buttons = [Button(SHOW_ALL, tr("More…"))]
    reply.result = {
        "hands": _hands([*answer.found, *(price for price in answer.raised if not price.win.honba)]),
        "shares": _hands(answer.shares),
        "ready_at_a_draw": answer.ready_at_a_draw,
    }
    return reply


def _headline(answer: PointsAnswer, plain: list[Price]) -> str:
    if plain:
        return trn("{n} way without honba", "{n} ways without honba", len(plain))
    if answer.raised:
        return either(dict.fromkeys(_taken(price) for price in answer.raised))
    if any(not price.win.honba for price in answer.shares):
        return tr("One player's share of a tsumo")
    if answer.ready_at_a_draw:
        return tr("A payment at a draw")
    return tr("Only with honba") if answer.found or answer.shares else tr("No hand gives that")


def _raised_title(price: Price, amount: str) -> str:
    if not price.win.sticks:
        return tr("{amount}, with the honba added", amount=amount)
    if not price.win.honba:
        return tr("{amount}, with the sticks added", amount=amount)
    return tr("{amount}, with the honba and sticks added", amount=amount)


def _taken(price: Price) -> str:
    """The price, and where there are sticks, all that the winner takes."""
    paid = price_words(price.settlement, price.win)
    if price.win.sticks:
        return tr("{price} + sticks = {total:,}", price=paid, total=price.settlement.total)
    return paid


def _line(price: Price, amount: str) -> str:
    situation, counts = capitalised(situation_words(price.win)), counts_words(price.values)
    if _taken(price) == amount:
        return tr("**{situation}**: {counts}", situation=situation, counts=counts)
    return tr("**{situation}** ({price}): {counts}", situation=situation, price=_taken(price), counts=counts)


def _draw_line(ready: int) -> str:
    return trn(
        "It is paid for not being ready, when {n} player is ready.",
        "It is paid for not being ready, when {n} players are ready.",
        ready,
    )


def _hands(prices: list[Price]) -> list[dict[str, object]]:
    return [
        {"han": value.han, "fu": value.fu or None, "dealer": win.dealer, "tsumo": win.tsumo, "honba": win.honba}
        for win, _, values in prices
        for value in values
    ]
