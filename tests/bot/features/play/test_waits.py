import pytest

from bot.core.house import House
from tests.bot.asking import answer, press, refusal, reply_in


def test_waits_give_copies_left_and_both_prices():
    reply = answer("/waits 234m 456p 23678s 88m dora:1s")
    assert reply.result["waits"] == ["1s", "4s"]
    one, four = (section.lines for section in reply.sections)
    assert one[:2] == ["**1s (3 left)**", "Ron: **2,000** (2 han 30 fu)"]
    assert four == ["**4s (4 left)**", "Ron: **3,900** (3 han 30 fu)", "Tsumo: **1,300/2,600** (4 han 20 fu)"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("234m 23678s 88m (456p)", "Ron: **No yaku**"),
        ("234m 456p 23678s 88m discards:1s", "**Furiten:** `1s`"),
        ("234m 456p 23s 999s 88m game:hk", "Discard: **No win: 3 faan needed**"),
        ("2244m 6688p 1199s 7z hk", "`seven_pairs=off`"),
        ("159m 159p 159s 1234z", "Not ready"),
        ("234m 456p 678s 888m 1z discards:111z", "1z (0 left)"),
    ],
)
def test_waits_mark_what_cannot_win(text, said):
    assert said in answer(f"/waits {text}").text()


def test_a_hand_that_is_not_ready_gets_its_useful_tiles():
    reply = answer("/waits 123456m 11p 4578s 1z seen:33s")
    assert reply.result == {"waits": [], "shanten": 1, "useful": ["3s", "6s", "9s"], "left": 10}
    assert reply.headline == "Not ready: 1-shanten"


def test_fourteen_tiles_get_their_discards():
    reply = answer("/waits 123456789m 11p 245s")
    assert (reply.result["shanten"], reply.result["best"], reply.result["left"]) == (0, ["2s"], 8)
    assert [section.heading for section in reply.sections[:2]] == ["Discard 2s: 8 left", "Discard 5s: 4 left"]
    assert "Ron: **3,900**" in reply.sections[0].lines[0]  # pinfu and ittsu
    assert "Ron: **2,600**" in reply.sections[1].lines[0]  # ittsu, 40 fu
    assert "**9m**" not in reply.text()
    assert "**9m**" in press(reply, "all").text()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("123456789m 11p 245s discards:6s", "Discard 2s: ready but furiten"),
        ("456789m 11p 245s (123p)", "Ron: **No yaku**"),
        ("123m 456p 23s 999s 55p +4s", "Already complete"),
        ("2345666s", "the rest is 2 finished sets"),
        ("23456s", "1s 4s 7s, if the pair is elsewhere"),
        ("234567789s 2m (222m)", "2m: 0 left"),
        ("234567789s 2m (222m) rules:wrc", "Not ready"),
        ("1m 123456789p 11s 1z sanma", "Useful tiles: 8 left"),
        ("19m 19p 19s 1234567z hk rules:thirteen_orphans=off", "8 tiles from ready"),
    ],
)
def test_what_it_says(text, said):
    assert said in answer(f"/waits {text}").text()


def test_of_equal_discards_the_one_that_keeps_a_red_five_comes_first():
    assert answer("/waits 23456m 0677889p 55z").headline.startswith("Discard 8p or 0p")


@pytest.mark.parametrize(
    ("text", "said"), [("123456m 123456p", "12 tiles"), ("123456m 123456p +1z", "13 tiles"), ("11111m", "only four")]
)
def test_refusals(text, said):
    assert said in refusal(f"/waits {text}")


@pytest.mark.parametrize(
    ("text", "game"),
    [("", "Hong Kong"), ("game:riichi", "Riichi"), ("rules:wrc", "Riichi"), ("dora:1p", "Riichi")],
)
def test_the_usual_game_is_assumed_and_the_footer_keeps_it(text, game):
    house = House(usual_game="hk")
    reply = reply_in(house, f"/waits 2345666s {text}")
    assert reply.title == f"Waits · {game}"
    for elsewhere in (house, House()):
        assert reply_in(elsewhere, reply.footer.rpartition("\n")[2]).title == reply.title
