import pytest

from bot.app import COMMANDS
from bot.autocomplete import suggest
from bot.core.house import House


def offered(name, focused, house=None, **options):
    return suggest(COMMANDS.listed(name)[name], options, focused, house or House())


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("3 40 dealer tsumo", "3 han 40 fu, dealer tsumo: 2,600 all"),
        ("2 30 1 honba", "2 han 30 fu, 1 honba, non-dealer ron: 2,300"),
        ("riichi pinfu", "riichi pinfu ⇒ 2 han 30 fu: 2,000"),
    ],
)
def test_the_first_suggestion_is_the_answer_and_its_value_is_what_was_typed(typed, label):
    assert offered("riichi", "han", han=typed)[0] == (label, typed)


def test_the_other_boxes_count():
    assert offered("riichi", "fu", han="3", fu="40", dealer="yes")[0] == ("40 ⇒ 3 han 40 fu: 7,700", "40")


def test_tiles_are_counted_and_then_scored():
    assert offered("riichi-hand", "hand", hand="123m 456p")[0].label.endswith("6 of 14 tiles")
    assert offered("riichi-hand", "hand", hand="123m 456p 23789s 99m +4s")[0].label.endswith("1 han 30 fu: 1,000")


def test_the_next_name_is_completed_with_a_running_total():
    assert offered("hk", "faan", faan="all pongs, half f")[0] == (
        "all pongs, half flush ⇒ 6 faan: 48 jade",
        "all pongs, half flush",
    )
    assert "對對糊 混一色" in [value for _, value in offered("hk", "faan", faan="對對糊 混")]


def test_rules_complete_sets_switches_and_values():
    assert "wrc" in [value for _, value in offered("riichi", "rules", rules="")]
    assert [value for _, value in offered("riichi", "rules", rules="wrc kiri")][1:] == [
        "wrc kiriage=on",
        "wrc kiriage=off",
    ]


def test_nothing_is_offered_that_discord_would_cut_short():
    assert offered("riichi", "han", han="3 40" + " " * 100) == []


def test_no_answer_is_previewed_without_the_house_rules():
    assert offered("riichi", "han", House(unread=True), han="4 30")[0].label == "4 30"
