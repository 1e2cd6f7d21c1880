import pytest

from tests.bot.asking import answer, press

PINFU_OR_NOT = "/riichi-hand 123m 456p 23789s 22z +4s riichi round:east"


@pytest.mark.parametrize(
    ("line", "matched"),
    [
        ("/riichi 2 40 claim:2,600", "payments"),
        ("/riichi 2 40 tsumo claim:1300/700", "payments"),
        ("/riichi 2 40 tsumo claim:700-1300", "payments"),
        ("/riichi 2 40 tsumo claim:2700", "total"),
        ("/riichi 2 40 dealer tsumo claim:1300 all", "payments"),
        ("/riichi 2 40 1 stick claim:3600", "total"),
        ("/riichi 4 40 claim:mangan", "count"),
        ("/hk half flush self-draw claim:4 faan", "count"),
        ("/hk 4 self-draw claim:8 each", "payments"),
    ],
)
def test_a_right_claim_says_what_it_matched(line, matched):
    assert answer(line).result["claim"] == {"right": True, "matched": matched, "because": []}


@pytest.mark.parametrize(
    ("line", "because"),
    [
        ("/riichi 3 60 claim:8000", {"kiriage", "honba", "fu", "han"}),
        ("/riichi 1 40 dealer claim:1300", {"dealer"}),
        ("/riichi 3 30 claim:1000/2000", {"tsumo"}),
        ("/riichi 3 30 claim:2000 all", set()),
        ("/riichi 14 rules:ema claim:32000", {"counted_yakuman", "sticks"}),
        (f"{PINFU_OR_NOT} seat:south claim:2000", {"seat", "tsumo", "fu"}),
        ("/riichi-hand 123m 456p 23789s 99m +4s claim:2 han", {"with", "tsumo"}),
        ("/hk 6 claim:32", {"discard"}),
        ("/hk 12 claim:384", {"cap", "payout", "scale"}),
        ("/hk-hand 2244m 6688p 1199s 7z +7z claim:5 faan", {"seven_pairs"}),
    ],
)
def test_a_wrong_claim_gets_each_single_change_that_would_make_it_right(line, because):
    claim = answer(line).result["claim"]
    assert claim["right"] is False
    assert set(claim["because"]) == because


def test_the_difference_and_the_rule_sets_are_named():
    reply = answer("/riichi 4 30 dealer claim:12000")
    assert reply.headline == "12,000 is wrong"
    assert "400 too high" in reply.lead[0]
    assert "`kiriage=on` (M-League, WRC, EMA)" in reply.text()


def test_a_claim_that_rests_on_an_assumption_says_so_in_the_headline():
    assert answer(f"{PINFU_OR_NOT} claim:2000").headline == "2,000 is wrong, if the winner sits South"


def test_a_reply_with_a_claim_is_never_edited():
    assert press(answer("/riichi 2 30 claim:2000"), "tsumo").stands_apart


def test_compare_groups_rule_sets_and_names_only_the_switch_that_parts_them():
    lines = press(answer("/riichi 13 rules:ema"), "compare").sections[0].lines
    assert lines == [
        "**24,000** · These rules, M-League, EMA, EMA 2016",
        "**32,000** · Standard, Tenhou, Mahjong Soul, WRC, JPML\n↳ because of `counted_yakuman=on`",
    ]


def test_an_unknown_value_of_a_rule_set_is_said():
    assert "not known" in answer("/riichi-hand 123m 456p 23789s 99m +4s renhou mleague").text()
