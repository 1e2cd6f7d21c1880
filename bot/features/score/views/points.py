"""/points in words."""

from bot.core.reply import Reply, Section, capitalised
from bot.features.score.points import PointsAnswer
from bot.features.score.views.claims import claim_words
from bot.locales import either, tr, trn
from bot.wording.riichi_table import counts_words, price_words, situation_words
from scoring.claims import PointsClaim
from scoring.riichi.search import Price


def reply(answer: PointsAnswer) -> Reply:
    amount, found, near, raised = answer
    plain, with_honba = [p for p in found if not p.win.honba], [p for p in found if p.win.honba]
    reply = Reply(tr("What gives {amount}", amount=claim_words(amount, "riichi")))
    if plain:
        reply.headline = trn("{n} way without honba", "{n} ways without honba", len(plain))
    elif found and not raised:
        reply.headline = tr("Only with honba")
    elif raised:
        reply.title = tr("{amount}, with the honba added", amount=claim_words(amount, "riichi"))
        reply.headline = either(dict.fromkeys(price_words(price.settlement, price.win) for price in raised))
    else:
        reply.headline, reply.tone = tr("No hand gives that"), "no_win"
    included = tr("If the honba are already in it") if raised else tr("With honba")
    for heading, prices in (("", plain or raised), (tr("Nearest without honba"), near), (included, with_honba)):
        if prices:
            reply.sections.append(Section(heading, [_line(price, amount) for price in prices]))
    reply.result["hands"] = [
        {"han": value.han, "fu": value.fu or None, "dealer": win.dealer, "tsumo": win.tsumo, "honba": win.honba}
        for win, _, values in found
        for value in values
    ]
    return reply


def _line(price: Price, amount: PointsClaim) -> str:
    paid = price_words(price.settlement, price.win)
    gaps = {"situation": capitalised(situation_words(price.win)), "counts": counts_words(price.values)}
    if paid == claim_words(amount, "riichi"):
        return tr("**{situation}**: {counts}", **gaps)
    return tr("**{situation}** ({price}): {counts}", **gaps, price=paid)
