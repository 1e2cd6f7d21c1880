"""/table, /points, /need, /draw and /final."""

import pytest

from tests.bot.asking import amounts, answer, ask, press, refusal


def test_the_riichi_table_follows_the_rules_and_flips_to_the_dealer():
    def row_30(reply):
        return next(row for row in reply.sections[0].grid.rows if row[0] == "30")

    table = answer("/table riichi")
    assert row_30(table)[4] == "7,700\n2,000/3,900"
    assert row_30(press(table, "dealer"))[1] == "1,500\n500 all"
    assert row_30(answer("/table riichi wrc"))[4] == "Mangan"


def test_the_hong_kong_table_runs_from_the_minimum_to_the_cap_and_fits_a_phone():
    grid = answer("/table hk min=1 cap=13").sections[0].grid
    assert (grid.rows[1], grid.rows[-1]) == (("1", "3", "1 each"), ("13", "576", "192 each"))
    assert answer("/table hk spicy cap=13 scale=100").sections[0].grid.fits()


def test_points_finds_every_hand_with_and_without_honba():
    hands = {tuple(hand.values()) for hand in answer("/points 2,900").result["hands"]}
    assert {(2, 30, True, False, 0), (1, 60, True, False, 0), (2, 40, False, False, 1)} <= hands


def test_points_gives_the_nearest_where_no_hand_does():
    reply = answer("/points 30050")
    assert reply.result["hands"] == []
    assert "(24,000)" in reply.text()
    assert "(32,000)" in reply.text()


@pytest.mark.parametrize("text", ["mangan", "3 han 40 fu", "dealer Haneman"])
def test_points_sends_a_count_to_the_command_that_prices_it(text):
    assert "ask `/riichi`" in refusal(f"/points {text}")


def test_need_counts_the_rivals_loss_and_the_table():
    result = answer("/need 5000 rival dealer 1 stick").result
    assert [result[route]["total"] for route in ("direct", "ron", "tsumo")] == [3300, 5500, 4100]
    assert "No one hand" in answer("/need 400000").headline


@pytest.mark.parametrize(
    ("text", "gets", "pays"),
    [
        ("3", 1000, 3000),
        ("east, north", 1500, 1500),
        ("all", 0, 0),
        ("nobody", 0, 0),
        ("1 sanma", 2000, 1000),
        ("3 noten", 3000, 1000),
    ],
)
def test_draw(text, gets, pays):
    result = answer(f"/draw {text}").result
    assert (result["gets"], result["pays"]) == (gets, pays)


def test_nagashi_is_paid_only_where_it_is_played():
    assert amounts(answer("/draw nagashi dealer")) == [4000] * 3
    assert amounts(answer("/draw nagashi rules:ema")) == []


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("20,000 45,500 36,500 -2,000", [-20.0, 55.5, 16.5, -52.0]),
        ("20000,44500,36500,-2000", [-20.0, 55.5, 16.5, -52.0]),
        ("30k/30k/20k/20k mleague", [30.0, 30.0, -30.0, -30.0]),
        ("50000 35000 20000 uma=10", [35.0, -5.0, -30.0]),
    ],
)
def test_final(text, scores):
    assert answer(f"/final {text}").result["scores"] == scores


def test_rounded_final_scores_have_no_decimal_unless_a_tie_splits_a_bonus():
    rounded = answer("/final 42300 31000 18700 8000 rules:rounding=whole")
    assert (rounded.headline, ".0" in rounded.text()) == ("+52 +11 −21 −42", False)
    assert answer("/final 42000 31000 19000 8000").headline == "+52.0 +11.0 −21.0 −42.0"
    # The last two share −5 and −10 of uma.
    split = answer("/final 40000 30000 15000 15000 rules:rounding=whole ties=split uma=10,5")
    assert split.headline == "+40.0 +5.0 −22.5 −22.5"


def test_final_names_the_difference_and_the_sticks():
    assert "300 short" in refusal("/final 25000 25000 25000 24700")
    assert "riichi sticks" in answer("/final 25000 25000 25000 23000").lead[0]


def test_need_headlines_a_hand_that_people_get():
    reply = answer("/need 4500")
    assert (reply.headline, reply.result["direct"]["fu"]) == ("2,600 direct", 70)


@pytest.mark.parametrize(("line", "paid"), [("8000 2 honba", "8,600"), ("1300/2600 honba:1", "1,400/2,700")])
def test_a_price_that_has_no_honba_in_it_gets_them_added(line, paid):
    assert answer(f"/points {line}").headline == paid


def test_an_amount_that_may_or_may_not_hold_the_honba_is_read_both_ways():
    text = answer("/points 2600 2 honba").text()
    assert "2 han 30 fu" in text  # 2,000 and the honba
    assert "3,200" in text


def test_scores_from_another_usual_start_are_offered_it():
    [offer] = ask("/final 45000 30000 30000 -5000 rules:ema").offers
    assert "start=25" in offer.line
    assert ask("/final 45000 30000 30000 -4300 rules:ema").offers == []


def test_points_takes_the_sticks_out_of_a_total_or_adds_them_to_a_price():
    plain = [hand for hand in answer("/points 6200 sticks:1").result["hands"] if not hand["honba"]]
    assert {"han": 3, "fu": 40, "dealer": False, "tsumo": False, "honba": 0} in plain
    assert answer("/points 12000 sticks:2").headline == "12,000 + sticks = 14,000"


def test_points_knows_a_share_of_a_tsumo_and_a_payment_at_a_draw():
    result = answer("/points 1500").result
    assert result["ready_at_a_draw"] == 2
    assert {"han": 3, "fu": 40, "dealer": False, "tsumo": True, "honba": 2} in result["shares"]
    assert answer("/points 1500 ron").result["ready_at_a_draw"] is None


@pytest.mark.parametrize(("line", "ready"), [("paid:1000", 1), ("paid:3000", 3), ("paid:2000 players:3", 2)])
def test_what_was_paid_at_a_draw_tells_how_many_were_ready(line, ready):
    assert answer(f"/draw {line}").result["ready"] == ready


def test_an_amount_that_no_draw_pays_is_refused():
    assert "Nobody pays 2,000 at a draw" in refusal("/draw paid:2000")
