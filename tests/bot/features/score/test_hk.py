import pytest

from tests.bot.asking import amounts, answer, pays, press, refusal


@pytest.mark.parametrize(
    ("text", "paid"),
    [
        ("8", [96]),
        ("八番 自摸", [32, 32, 32]),
        ("8 半銃", [32, 32, 64]),
        ("8 spicy", [384]),
        ("12 13 cap", [384]),
        ("12 cap 13 辣辣上 self-draw", [2048] * 3),
        ("8 self-draw 包", [96]),
        ("4 一二蚊", [64]),
        ("爆棚", [192]),
        ("5 rules:payout=1, 2, 3, 4, 5, 6, 7, 8", [9]),
    ],
)
def test_payments(text, paid):
    assert amounts(answer(f"/hk {text}")) == paid


def test_the_row_stands_among_its_neighbours():
    rows = answer("/hk 6 self-draw").sections[1].grid.rows
    assert rows[2:5] == (("5", "36", "12 each"), ("6", "48", "▶16 each"), ("7", "72", "24 each"))


def test_only_the_payout_in_force_is_shown_and_none_for_no_win():
    assert answer("/hk 6 半銃").sections[1].grid.rows[3] == ("6", "▶32/16", "16 each")
    assert "全銃" not in answer("/hk 6 半銃").text()
    assert answer("/hk 2").sections == []


def test_the_minimum_and_the_cap_are_explained_when_they_bite():
    assert "needs 3 faan" in answer("/hk 1").lead[0]
    assert "14 faan pays as 10" in answer("/hk 14").lead[0]
    assert answer("/hk 5").lead == []


def test_a_house_names_its_points():
    assert answer("/hk 3 unit=籌碼").headline == "12 籌碼"
    assert "`unit`" in refusal("/hk 3 unit=**x**")


@pytest.mark.parametrize(
    ("text", "faan"),
    [
        ("All Pungs & mixed one suit", 6),
        ("对对胡、混一色", 6),
        ("deoi3 deoi3 wu2 + wan jat sik + zi mo", 7),
        ("half flush, 2 dragon pongs", 5),
        ("紅中 發財 白板", 8),
        ("all pongs, concealed, self-drawn", 10),
        ("7 half flush self-draw", 7),
    ],
)
def test_names_are_added_up(text, faan):
    assert answer(f"/hk {text}").result["faan"] == faan


def test_what_is_dropped_or_missing_is_said():
    assert "All pongs is inside Mixed terminals." in answer("/hk mixed terminals, all pongs").lead
    assert "Half flush at least" in answer("/hk little four winds").text()


def test_a_flip_keeps_a_number_but_counts_names_again():
    assert press(answer("/hk 3"), "self_draw").result["faan"] == 3
    assert press(answer("/hk half flush"), "self_draw").result["faan"] == 4


def test_a_hand_is_counted_and_pictured_with_its_bonus_tiles():
    reply = answer("/hk-hand 111m 99p 11s [2222z] (777z) +9p seat:west round:east from:north flowers:chrysanthemum 冬")
    assert reply.result["items"] == {"mixed_terminals": 4, "dragon_pong": 1, "seat_flower": 1}
    assert pays(reply) == {"east": 0, "south": 0, "north": 48}
    assert [face.name for face in reply.picture.rows[1][0]] == ["3f", "8f"]
    assert "All pongs is inside Mixed terminals." in reply.text()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("123m 456p 12789s 99m +3s", "Not All chows:** `3s` filled an edge wait"),
        ("123m 456p 23s 99m [7777s] +4s", "a concealed kong ends it"),
        ("234m 567p 23s 999s 11m +4s", "Self-drawn: **4 jade each** (3 faan)"),
        ("2244m 6688p 1199s 7z +7z", "(Seven pairs: 3 faan)"),
    ],
)
def test_a_hand_that_does_not_win_is_told_why(text, said):
    reply = answer(f"/hk-hand {text}")
    assert reply.result["win"] is False
    assert said in reply.text()


def test_eight_bonus_tiles_need_no_hand():
    assert amounts(answer("/hk-hand none flowers:12345678f")) == [32] * 3


def test_one_tile_after_pong_stands_for_the_set():
    assert answer("/hk-hand 456m 78m 11m 上123萬 碰中 +9m").result["faan"] == 5
    assert "(777z)" in answer("/hk-hand 123456789m 11m 777z pong").footer


def test_why_not_says_whose_the_bonus_tiles_are():
    reply = answer("/hk-hand 123456789m 777z 1m +1m seat:west flowers:12f why-not")
    assert "West's are `3f` and `7f`" in reply.sections[0].lines[-1]
