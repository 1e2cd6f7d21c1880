"""A reply's working stays true under the switches that tables differ on."""

import pytest

from tests.bot.asking import amounts, answer, ask, refusal

OPEN_SANRENKOU = "/riichi-hand 444555m 78p 11s (333m) +9p"


@pytest.mark.parametrize(
    ("line", "paid", "says"),
    [
        ("/riichi 2 30 honba:1 rules:honba_value=1500", [3500], "1,500 more"),
        ("/riichi 2 30 tsumo honba:2 rules:honba_value=1500", [1500, 1500, 2000], "1,000 more from each"),
        ("/riichi mangan tsumo players:3 rules:tsumo_loss=off", [3000, 5000], "1,000 more from each"),
        ("/riichi open riichi 40 fu rules:open_riichi=2", [2600], "Open riichi"),
        ("/riichi paarenchan rules:paarenchan=on", [48000], "dealer ron"),
        ("/riichi-hand 12388m789p24567s +3s open riichi", [1300], "open_riichi=2"),
        ("/riichi-hand 44p222m666s888s333z tenhou rules:majsoul", [48000] * 3, "Triple"),
        ("/riichi-hand 44p222m666s888s33z +3z tenhou rules:majsoul", [32000] * 3, "Double"),
        ("/hk 5 rules:discard=two_shared", [6, 6, 12], "▶12/6"),
        ("/hk 5 rules:unit=HK$", [36], "HK$36"),
        ("/hk 5 self-draw rules:unit=€", [12] * 3, "€12 each"),
        ("/hk 5 robbing the kong rules:hkma", [144], "× 3 = 144"),
        ("/hk half flush, robbing the kong rules:hkma", [96], "whole self-draw"),
        ("/hk 5 compare", [36], "Old style"),
        ("/hk-hand 234m 56p 88s (555z) (666z) +7p rules:bonus_to_min=off", [], "which leaves 2"),
        ("/hk dragon pong x2, no bonus tiles rules:bonus_to_min=off", [], "which leaves 2"),
        ("/hk-hand 19m19p19s1234567z +1z rules:thirteen_orphans=off", [], "do not play Thirteen orphans"),
        (OPEN_SANRENKOU, [], "sanrenkou=2"),
    ],
)
def test_the_working(line, paid, says):
    reply = answer(line)
    assert amounts(reply) == paid
    assert says in reply.text()


def test_points_may_have_no_name():
    assert answer("/hk 5 rules:unit=none").headline == "36"


def test_a_dealt_hand_assumes_no_winning_tile():
    assert "came last" not in answer("/riichi-hand 44p222m666s888s333z tenhou rules:majsoul").text()


def test_a_claim_is_explained_by_a_local_yaku():
    assert "daisharin" in answer("/riichi-hand 2233445566778p +8p claim:32000").result["claim"]["because"]


def test_a_local_yaku_that_is_off_is_offered_by_name():
    assert "sanrenkou=2" in refusal("/riichi sanrenkou 30 fu")
    assert "sanrenkou=on" in str(ask("/riichi sanrenkou 30 fu"))


def test_what_would_have_won_leaves_out_events_that_are_not_played():
    assert "Open riichi" not in answer("/riichi-hand 12388m789p24567s +3s").text()


@pytest.mark.parametrize("line", ["/waits {hand}", "/waits {hand} +7z", "/can ron {hand} +9p"])
def test_a_hand_in_play_is_told_of_the_local_yaku_that_it_would_need(line):
    text = answer(line.format(hand="78p 11s (333m) (444m) (555m)")).text()
    assert text.count("The switch for it is `sanrenkou=2`") == 1


@pytest.mark.parametrize(("switch", "said"), [("honba_value=500", "steps of 300"), ("uma=30,5,-10,-20", "comes to 5")])
def test_a_value_that_cannot_work_is_refused_with_the_cause(switch, said):
    assert said in refusal(f"/riichi 1 30 rules:{switch}")


def test_compare_blames_a_lost_win_only_on_what_loses_it():
    text = answer("/hk-hand 123m 456p 789s 777z 2p +2p compare").text()
    assert "↳ Faan for bonus tiles are paid, but do not count toward the minimum\n**" in text


@pytest.mark.parametrize(("rules", "paid"), [("hkma 二五雞", 8), ("hkma 五一", 16), ("二五雞 scale=3", 24)])
def test_a_stake_replaces_the_one_below_it(rules, paid):
    assert amounts(answer(f"/hk 3 rules:{rules}")) == [paid]
