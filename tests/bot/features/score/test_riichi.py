import pytest

from tests.bot.asking import actions, amounts, answer, ask, pays, press, refusal


def test_the_reply_has_the_price_every_player_the_row_and_the_arithmetic():
    reply = answer("/riichi 2 40 seat:west from:north")
    assert (reply.title, reply.headline) == ("2 han 40 fu · non-dealer ron", "2,600")
    assert pays(reply) == {"east": 0, "south": 0, "north": 2600}
    assert "▶2,600" in reply.text()
    assert "40 × 2⁴ = 640 base; × 4 = 2,560, up to 2,600." in reply.text()


@pytest.mark.parametrize(
    ("text", "price", "other"),
    [
        ("4 30", "7,700", "8,000"),
        ("3 60 dealer tsumo", "3,900 all", "4,000 all"),
        ("4 30 kiriage", "8,000", "7,700"),
        ("3 60 tsumo 1 honba rules:wrc", "2,100/4,100", "2,100/4,000"),
    ],
)
def test_kiriage_cells_give_both_values(text, price, other):
    reply = answer(f"/riichi {text}")
    assert reply.headline == price
    assert other in reply.lead[0]


@pytest.mark.parametrize(
    ("text", "paid"),
    [
        ("baiman dealer", [24000]),
        ("4 han mangan", [8000]),
        ("triple yakuman", [96000]),
        ("triple yakuman rules:ema", [32000]),
        ("kazoe yakuman rules:mleague", [24000]),
        ("yakuman tsumo pao 1 honba", [32300]),
        ("yakuman liable:west from:east", [16000, 16000]),
        ("3 40 liable:west", [5200]),
    ],
)
def test_limits_and_liability(text, paid):
    assert amounts(answer(f"/riichi {text}")) == paid


def test_han_without_fu_gets_the_column():
    reply = answer("/riichi 1 dealer")
    assert reply.result["total"] is None
    assert [row[:2] for row in reply.sections[0].grid.rows[1:3]] == [("30", "1,500"), ("40", "2,000")]


@pytest.mark.parametrize(
    ("text", "han", "fu"),
    [
        ("riichi pinfu", 2, 30),
        ("riichi pinfu tsumo", 3, 20),
        ("mentanpin", 3, 30),
        ("tanyao chītoitsu", 3, 25),
        ("4 han seven pairs", 4, 25),
        ("立直 一発 ドラ2 40符", 4, 40),
        ("honitsu chun open 30 fu", 3, 30),
        ("double wind 40 fu", 2, 40),
        ("toitoi open", 2, None),
        ("double riichi, riichi, 40 fu", 2, 40),
    ],
)
def test_yaku_by_name(text, han, fu):
    result = answer(f"/riichi {text}").result
    assert (result["han"], result["fu"]) == (han, fu)


@pytest.mark.parametrize(
    "text",
    ["pinfu 40 fu", "pinfu open", "tanyao chanta", "dora 3", "3 40 haneman", "riichi 25 fu", "1 han pinfu riichi"],
)
def test_what_no_hand_has_is_refused(text):
    assert refusal(f"/riichi {text}")


def test_seven_pairs_that_are_ryanpeikou_are_pointed_to_it():
    offered = refusal("/riichi chiitoi chinitsu tanyao").rpartition("\n")[2].strip("`")
    assert amounts(answer(offered)) == amounts(answer("/riichi-hand 2233445566778p +8p")) == [24000]


def test_a_flip_keeps_the_count_and_says_so():
    reply = press(answer("/riichi 3 40 seat:west from:east"), "tsumo")
    assert pays(reply) == {"east": 2600, "south": 1300, "north": 1300}
    assert "Same han and fu" in reply.lead[-1]
    assert amounts(press(press(reply, "dealer"), "honba+")) == [2700] * 3


def test_a_button_that_would_be_refused_is_not_offered():
    assert "tsumo" not in actions(answer("/riichi 3 20 tsumo"))
    assert "tsumo" not in actions(answer("/riichi 2 25"))
    assert "honba-" not in actions(answer("/riichi 3 30"))
    assert "honba+" not in actions(answer("/riichi 3 30 honba:99"))


def test_grids_fit_a_phone():
    for text in ("sextuple yakuman tsumo honba:99 sticks:99", "sanbaiman seat:north from:south", "4 110 dealer tsumo"):
        grids = [section.grid for section in answer(f"/riichi {text}").sections]
        assert max(len(line) for grid in grids for line in grid.lines) <= 28


def test_suuankou_is_not_doubled_on_a_ron_that_was_only_assumed():
    assert "`ron` or `tsumo`" in refusal("/riichi suuankou rules:majsoul")
    assert amounts(answer("/riichi suuankou ron rules:majsoul")) == [64000]
    assert amounts(answer("/riichi suuankou")) == [32000]


@pytest.mark.parametrize(
    ("text", "least"), [("sankantsu open", 50), ("sanankou open", 40), ("toitoi open tsumo", 40), ("riichi", 40)]
)
def test_fu_too_low_for_the_named_yaku_is_pointed_out(text, least):
    assert f"at least {least}" in answer(f"/riichi {text} 30 fu").text()
    assert "Check the fu" not in answer(f"/riichi {text} {least} fu").text()


@pytest.mark.parametrize(
    ("names", "total"),
    [
        ("riichi tanyao dora 2", 8000),  # a concealed ron without pinfu has 40 fu
        ("toitoi sanankou tsumo", 8000),
        ("riichi tanyao dora 1", None),
        ("tanyao dora 3 open", None),
        ("tanyao dora 3 open rules:kiriage=on", 8000),
        ("riichi tsumo tanyao dora 1", None),
    ],
)
def test_the_fu_is_needed_only_where_it_could_change_the_price(names, total):
    assert answer(f"/riichi {names}").result["total"] == total


def test_an_offer_is_answered_in_the_language_that_was_asked_for():
    asked = ask("/riichi 1 20 tsumo language:ja")
    assert {answer(offer.line).language for offer in asked.offers} == {"ja"}
