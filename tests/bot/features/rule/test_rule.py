import pytest

from bot.core.house import House
from bot.core.variants import GAMES, RULES
from bot.features.rule.commands import RULE
from bot.features.rule.entry_view import list_title
from bot.features.rule.request import Rule
from bot.features.rule.suggestions import suggestions
from bot.reference.values import lists
from tests.bot.asking import actions, answer, press, refusal, reply_in


def test_a_name_that_both_games_use_offers_both():
    both = answer("/rule half flush")
    assert actions(both) == ["topic riichi honitsu", "topic hk half_flush"]
    assert press(both, "topic hk half_flush").headline == "3 faan"


def test_where_nothing_says_the_game_the_other_games_entry_is_a_button_away():
    reply = answer("/rule how do i break the wall")
    assert reply.result == {"entry": "setup", "game": "riichi"}
    assert "In Hong Kong mahjong:** 13 tiles each" in reply.lead[-1]
    assert press(reply, *actions(reply)).result == {"entry": "setup", "game": "hk"}


@pytest.mark.parametrize(
    ("topic", "game"),
    [("half flush", "hk"), ("dealer", "hk"), ("how do i break the wall", "hk"), ("ippatsu", "riichi")],
)
def test_the_houses_usual_game_is_assumed_unless_the_words_say_otherwise(topic, game):
    reply = reply_in(House(usual_game="hk"), f"/rule {topic}")
    assert reply.result["game"] == game
    assert "mahjong:**" not in reply.text()


@pytest.mark.parametrize(
    ("asked", "headline"),
    [
        ("daisuushii", "Yakuman"),
        ("daisuushii rules:majsoul", "Double yakuman"),
        ("清一色 rules:full_flush=6", "6 faan"),
        ("chombo", "pays out a mangan"),
        ("chombo rules:wrc", "−30"),
        ("chombo rules:ema", "−20"),
        ("noten riichi rules:wrc", "A chombo"),
        ("false win rules:ema", "a dead hand if the tiles stayed hidden"),
        ("too many tiles game:riichi", "WRC: a chombo · EMA: a dead hand"),
        ("discard after riichi rules:wrc", "A dead hand; a chombo if the hand ends in a draw"),
        ("discard after riichi rules:ema", "A chombo"),
        ("nine terminals rules:mleague", "no abortive draws"),
        ("kan dora", "after the discard"),
        ("kan dora rules:mleague", "at once, for every kong"),
        ("too many tiles rules:wrc", "chombo"),
        ("冧莊 rules:win_repeats=off", "deal passes"),
        ("does wrc have double ron", "Only the nearest"),
        ("雀魂有双倍役满吗", "count double"),
    ],
)
def test_an_entry_leads_with_the_answer_under_the_rules_in_force(asked, headline):
    assert headline in answer(f"/rule {asked}").headline


@pytest.mark.parametrize(
    ("asked", "entry"),
    [
        ("hand with only honours", "tsuuiisou"),
        ("three hidden triplets", "sanankou"),
        ("I called ron by mistake, with my hand still hidden", "false_win"),
        ("quick one: when is the kan dora shown? rules:ema", "kan_dora"),
    ],
)
def test_a_questions_own_words_are_not_taken_for_options(asked, entry):
    reply = answer(f"/rule {asked}")
    assert (reply.result["entry"], reply.private) == (entry, False)
    assert answer(f"/rule {asked} private").private


def test_a_false_win_is_given_as_an_amount():
    """At 10 faan a share is 64, and four times that at 一二蚊."""
    assert "64 jade" in answer("/rule 詐糊").lead[0]
    assert "256 jade" in answer("/rule 詐糊 rules:discard=two scale=4").lead[0]


def test_what_is_not_known_of_a_rule_set_is_said():
    assert "not known" in answer("/rule chombo rules:tenhou").text()
    assert "not known" not in answer("/rule kan dora rules:wrc").text()


@pytest.mark.parametrize(
    ("asked", "cited"),
    [("kan dora rules:wrc", "WRC 2025, section 8.7"), ("too many tiles rules:ema", "EMA 2025, section 6.3")],
)
def test_an_entry_cites_the_book_in_force(asked, cited):
    assert cited in answer(f"/rule {asked}").text()


def test_a_switch_that_the_house_changed_is_not_put_down_to_the_book():
    assert "section" not in answer("/rule kan dora rules:wrc kan_dora=off").text()


def test_how_the_rule_sets_differ_is_behind_a_button():
    entry = answer("/rule kiriage")
    assert "M-League" not in entry.text()
    differences = press(entry, "differences")
    assert "M-League, WRC, EMA:** 4 han 30 fu and 3 han 60 fu round up" in differences.text()
    assert press(differences, *actions(differences)).sections == entry.sections


def test_a_rule_sets_entry_gives_only_what_sets_it_apart():
    text = answer("/rule mahjong soul").text()
    assert "The four hardest yakuman count double" in text
    assert "Uma is 15/5" in text
    assert "red five" not in text


def test_every_yaku_is_in_one_list_under_the_rules_in_force():
    def listed(line):
        return {section.heading: " ".join(section.lines) for section in answer(line).sections}

    standard = listed("/rule list of all yaku")
    assert "Pinfu 🔒" in standard["1 han"]
    assert "Chinitsu ↓" in standard["6 han"]
    assert "Renhou" in standard["Not played"]
    assert "Tanyao 🔒" not in standard["1 han"]
    assert "Tanyao 🔒" in listed("/rule yaku list rules:kuitan=off")["1 han"]
    assert "Full flush" in listed("/rule 番數表")["7 faan"]


def test_lists_by_value_can_be_browsed():
    three = answer("/rule all 3-han yaku")
    assert {item.value for item in three.menus[0].items} == {"riichi ryanpeikou", "riichi honitsu", "riichi junchan"}
    assert "Chinitsu" in press(three, "topic-list", "riichi 6 han").text()
    assert len(answer("/rule limit hands").menus[0].items) == 9
    assert answer("/rule 3 fan").title == "Hong Kong: 3 faan"


@pytest.mark.parametrize("line", ["/rule yaku list", "/rule faan table"])
def test_every_list_that_is_offered_opens(line):
    reply = answer(line)
    for item in reply.menus[-1].items:
        assert press(reply, "topic-list", item.value).title.endswith(f": {item.label}")


def test_every_entry_of_a_long_list_can_be_opened():
    reply = answer("/rule gameplay")
    assert sum(len(menu.items) for menu in reply.menus[:-1]) == reply.sections[0].lines[0].count(", ") + 1 > 25


def test_a_poor_match_is_never_passed_off_as_the_entry():
    listed = answer("/rule is riichi wise with a bad wait and a slim lead")
    assert "I am not sure" in listed.lead[0]
    assert "entry" not in listed.result
    assert "nothing like" in refusal("/rule qqqqzzzz")
    assert "400 characters" in refusal(f"/rule {'pinfu ' * 70}")
    assert answer("/rule honba hk").title == "Only in Riichi mahjong"


@pytest.mark.parametrize("typed", ["", "pin", "dra", "平", "wa", "tenh", "dea", "lim", "red", "2", "flo", "st", "フリ"])
def test_every_suggestion_opens_something_by_that_name(typed):
    offered = suggestions("topic", typed, House())
    assert offered
    for topic in offered:
        reply = answer(f"/rule {topic}")
        assert "entries" not in reply.result
        assert "nearest entry" not in reply.text()


@pytest.mark.parametrize("game", GAMES)
def test_no_list_outgrows_discords_menus(game):
    for name in lists(game, RULES[game].named("standard")):
        reply = answer(f"/rule {name} game:{game}")
        assert reply.title.endswith(list_title(name))
        assert all(len(menu.items) <= 25 for menu in reply.menus)


def test_the_game_that_a_house_does_not_play_is_left_out():
    house = House(usual_game="hk")
    assert [topic for topic in suggestions("topic", "dra", house) if "Riichi" in topic] == []
    unsure = reply_in(house, "/rule is a pong wise with a bad wait and a slim lead")
    assert {found["game"] for found in unsure.result["entries"]} == {"hk"}


def test_a_question_passed_on_as_it_was_typed_is_read_as_a_typed_topic_is():
    asked = Rule(topic="Can I KAN after Ｒｉｉｃｈｉ?")
    assert RULE.answer(asked, House()).request.topic == "riichi_kan"


def test_dora_is_the_entry_unless_a_list_is_asked_for():
    assert answer("/rule what is dora").result["entry"] == "dora"
    assert answer("/rule kinds of dora").title == "Riichi: Dora"
