"""A count with no fu: the column of those that are possible, their buttons, and the form that counts them."""

import asyncio

import pytest

from bot import app
from bot.core.context import Click
from tests.bot.asking import CONTEXT, actions, amounts, answer, press


@pytest.mark.parametrize(
    ("line", "column"),
    [
        ("riichi dora 2", ["40", "50", "60", "70+"]),  # 30 fu on a concealed ron would be pinfu
        ("riichi tsumo dora 1", ["30", "40", "50", "60", "70+"]),
        ("tanyao open", ["30", "40", "50", "60"]),  # at most 20 + two concealed kongs + a triplet + the wait
        ("3 han riichi", ["25", "30", "40", "50", "60", "70+"]),  # the other two han may be seven pairs, or pinfu
        ("1 han riichi", ["40", "50", "60", "70", "80", "90", "100", "110"]),
        ("3 han open", ["30", "40", "50", "60", "70+"]),
    ],
)
def test_the_column_has_only_the_fu_that_the_yaku_allow(line, column):
    rows = answer(f"/riichi {line}").sections[-1].grid.rows
    assert [row[0] for row in rows[1:]] == column


def test_the_likely_fu_are_buttons():
    reply = answer("/riichi riichi dora 2")
    assert actions(reply)[:4] == ["fu:40", "fu:50", "fu:60", "count-fu"]
    assert amounts(press(reply, "fu:50")) == [6400]


@pytest.mark.parametrize(
    ("line", "fields", "han", "fu"),
    [
        ("riichi", {"facts": ["concealed", "narrow-wait"], "set1": ["concealed-outside"]}, 1, 40),
        ("riichi", {"facts": ["concealed", "narrow-wait", "value-pair"], "set3": ["concealed-outside"]}, 1, 50),
        ("riichi tsumo", {"facts": ["concealed"]}, 3, 20),  # nothing earns fu, so it is pinfu too
        ("tanyao", {}, 1, 30),
        ("2 tsumo", {"set1": ["open-outside-kong"], "set2": ["open"], "facts": ["narrow-wait"]}, 2, 50),
    ],
)
def test_the_form_counts_the_fu(line, fields, han, fu):
    reply = answer(f"/riichi {line}")
    form = press(reply, "count-fu")
    assert len(form.fields) == 5
    counted = asyncio.run(app.press(Click(reply.footer.rpartition("\n")[2], form.action, fields=fields), CONTEXT))
    assert (counted.result["han"], counted.result["fu"]) == (han, fu)
