import pytest

from tests.bot.asking import actions, answer, press

PINFU = "/riichi-hand 234m 567p 12378s 99m +9s"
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
        ("/hk 十三么 claim:limit", "count"),
        ("/riichi 3 40 tsumo claim:1300 one payer", "share"),
        ("/hk 4 self-draw claim:8 each", "payments"),
    ],
)
def test_a_right_claim_says_what_it_matched(line, matched):
    assert answer(line).result["claim"] == {"right": True, "matched": matched, "because": [], "right_if": []}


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
    reply = answer("/riichi 4 30 dealer ron claim:12000")
    assert reply.headline == "12,000 is wrong"
    assert "400 too high" in reply.lead[0]
    assert "(M-League, WRC, EMA): 4 han 30 fu and 3 han 60 fu round up to mangan" in reply.text()


@pytest.mark.parametrize(
    ("line", "right_if", "condition"),
    [
        ("/riichi 3 40 claim:7700", ["dealer"], "for the dealer"),
        ("/riichi 3 40 claim:8300", ["dealer", "honba"], "for the dealer, with 2 honba"),
        ("/riichi 3 40 non-dealer claim:7200", ["sticks"], "with 2 riichi sticks"),
        ("/riichi 3 40 claim:1400/2700", ["tsumo", "honba"], "by tsumo, with 1 honba"),
        ("/riichi 3 40 claim:2600 all", ["tsumo", "dealer"], "by tsumo, for the dealer"),
        ("/riichi 3 40 ron from:east claim:7700", ["honba", "sticks"], "with 5 honba, with 1 riichi stick"),
        ("/riichi 3 60 non-dealer ron claim:8000", ["honba"], "with 1 honba, or with kiriage mangan"),
        ("/riichi haneman claim:3000 one payer", ["tsumo"], "by tsumo"),
        ("/riichi 2 claim:2400", ["dealer", "fu"], "for the dealer, at 25 fu"),
        ("/riichi riichi pinfu claim:700/1300", ["tsumo"], "by tsumo"),
        (f"{PINFU_OR_NOT} claim:2000", ["seat"], "in the West seat"),
        (f"{PINFU} dora:0 ron claim:2000", ["riichi"], "with riichi"),
        (f"{PINFU} dora:0 ron riichi claim:3900", ["ippatsu"], "with ippatsu"),
        (f"{PINFU} ron riichi ippatsu claim:12000 non-dealer", ["dora"], "with 3 dora"),
        (f"{PINFU} ron riichi ippatsu dora:1z claim:7700", ["ura"], "with 1 ura dora"),
        ("/riichi-hand 123m 456p 234789s 99m riichi claim:2000", ["hand"], "won on `1m`"),
        ("/hk 6 claim:16 each", ["self_draw"], "self-drawn"),
        ("/hk-hand 123p 456p 55p 78p (111p) +9p from:west claim:7 faan", ["flowers"], "with another seat's flower"),
    ],
)
def test_a_claim_that_is_right_under_unsaid_facts_has_them_in_its_headline(line, right_if, condition):
    reply = answer(line)
    assert (reply.result["claim"]["right"], reply.result["claim"]["right_if"]) == (False, right_if)
    assert reply.headline.endswith(f" is right {condition}")
    assert press(reply, "as-claimed").result["claim"]["right"]


@pytest.mark.parametrize(
    "line",
    [
        "/riichi 3 40 claim:5000",
        "/riichi 3 40 non-dealer 0 honba claim:7700",
        "/riichi 3 40 0 honba claim:5500",
        "/riichi 3 40 ron claim:1300/2600",
        "/riichi 1 30 ron non-dealer 0 honba claim:6000",  # five sticks cannot be there with no honba
        "/riichi riichi dora 2 non-dealer ron claim:3900",
        "/hk 混一色 claim:limit",
    ],
)
def test_a_claim_is_wrong_where_nothing_unsaid_would_do_and_stays_so_after_a_button(line):
    reply = answer(line)
    for shown in (reply, press(reply, actions(reply)[-1])):
        assert shown.headline.endswith(" is wrong")
        assert shown.result["claim"]["right_if"] == []


def test_one_share_of_a_tsumo_is_called_that():
    reply = answer("/riichi haneman non-dealer tsumo claim:6000")
    assert reply.headline == "6,000 is only one player's share"
    assert "the dealer's share" in reply.lead[0]


def test_a_reply_with_a_claim_is_never_edited():
    assert press(answer("/riichi 2 30 claim:2000"), "tsumo").stands_apart


def test_compare_groups_rule_sets_and_names_only_the_switch_that_parts_them():
    lines = press(answer("/riichi 13 rules:ema"), "compare").sections[0].lines
    assert lines == [
        "**24,000** · These rules, M-League, EMA, EMA 2016",
        "**32,000** · Standard, Tenhou, Mahjong Soul, WRC, JPML\n↳ 13 han or more is a yakuman",
    ]


def test_an_unknown_value_of_a_rule_set_is_said():
    assert "not known" in answer("/riichi-hand 123m 456p 23789s 99m +4s renhou mleague").text()
