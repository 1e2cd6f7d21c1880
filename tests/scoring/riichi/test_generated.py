"""Generated hands, beside PyPI `mahjong` and against themselves."""

import re
from itertools import islice
from random import Random

import pytest

from scoring import Hand, riichi
from scoring.riichi.dora import DORA
from scoring.riichi.possible_fu import possible_fu
from tests.scoring.support import rules_of
from tools.benchmarks.hands import riichi_cases
from tools.benchmarks.rivals import for_mahjong

# `mahjong` has no 2-fu double wind, always stacks yakuman, and adds renhou to other yaku.
COMPARABLE = ("", "majsoul", "kiriage=on kuitan=off", "counted_yakuman=off red_fives=off")
THEIR_NAMES = {
    "iipeiko": "iipeikou",
    "ryanpeiko": "ryanpeikou",
    "chantai": "chanta",
    "san_ankou": "sanankou",
    "san_kantsu": "sankantsu",
    "shou_sangen": "shousangen",
    "rinshan_kaihou": "rinshan",
    "haitei_raoyue": "haitei",
    "houtei_raoyui": "houtei",
    "suu_ankou": "suuankou",
    "suu_ankou_tanki": "suuankou_tanki",
    "suu_kantsu": "suukantsu",
    "tsuu_iisou": "tsuuiisou",
    "dai_suushii": "daisuushii",
    "kokushi_musou_juusanmen_matchi": "kokushi_13_wait",
    "daburu_chuuren_poutou": "junsei_chuuren",
}


@pytest.fixture(scope="module")
def cases():
    return list(islice(riichi_cases(4, [rules_of(riichi, text) for text in COMPARABLE]), 8000))


def our_name(yaku):
    name = re.sub(r"yakuhai \((\w+(?: wind)?).*", r"\1", yaku.name.lower()).replace(" ", "_")
    return THEIR_NAMES.get(name, name)


def test_scores_agree_with_mahjong(cases):
    for case in cases:
        verdict, theirs = riichi.score(*case), for_mahjong(case)()
        assert (verdict.outcome == "win") == (not theirs.error), case
        if verdict.settlement:
            assert verdict.settlement.total == theirs.cost["total"], case
            # Readings that pay alike may differ in their yaku.
            assert {our_name(yaku) for yaku in theirs.yaku} in [set(r.items) for r in verdict.readings], case
            if not verdict.best.value.yakuman:
                assert (verdict.best.value.han, verdict.best.value.fu) == (theirs.han, theirs.fu), case


def test_payments_balance(cases):
    for case in cases:
        if settlement := riichi.score(*case).settlement:
            payers = {payment.payer for payment in settlement.payments}
            assert len(payers - {case.situation.seat}) in (2, 3)  # two unplaced players are both "other"
            assert sum(settlement.amounts) + 1000 * case.situation.sticks == settlement.total


def test_tile_order_does_not_matter(cases):
    rng = Random(5)
    for hand, situation, rules in cases[:2000]:
        concealed, declared = (tuple(rng.sample(part, len(part))) for part in (hand.concealed, hand.declared))
        one, other = (riichi.score(h, situation, rules) for h in (hand, Hand(concealed, declared, hand.winning)))
        assert (one.best.value, one.best.items, one.settlement) == (
            other.best.value,
            other.best.items,
            other.settlement,
        )


def test_every_hands_fu_is_among_those_that_its_yaku_are_said_to_allow(cases):
    checked = 0
    for hand, situation, rules in cases:
        verdict = riichi.score(hand, situation, rules)
        if not verdict.settlement or verdict.best.value.han >= 5 or verdict.best.value.fu > 110:
            continue
        items, value = verdict.best.items, verdict.best.value
        names = tuple((name, han if name in DORA else 1) for name, han in items.items())
        win = riichi.Win(tsumo=situation.tsumo, seat=situation.seat, players=situation.players)
        if not {"pinfu", "chiitoitsu"} & set(items):
            assert value.fu in possible_fu(riichi.Stated(yaku=names, concealed=not hand.is_open), win, rules), hand
            checked += 1
    assert checked > 500
