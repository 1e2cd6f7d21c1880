import pytest

from bot.core.variants import GAMES
from bot.locales import LOCALES, use_language
from bot.reference.entry import entries
from bot.reference.names import named
from bot.reference.samples import sample_questions
from bot.reference.search import Sure, Unsure, find
from bot.reference.terms import terms_of


def opened(topic, games=GAMES):
    found = find(topic, games)
    assert isinstance(found, Sure), found
    return f"{found.entry.game} {found.entry.id}"


@pytest.mark.parametrize(
    ("topic", "entry"),
    [
        ("ピンフ", "riichi pinfu"),
        ("ちゃんかん", "riichi chankan"),
        ("sanshoku", "riichi sanshoku_doujun"),
        ("ryanpeikoo", "riichi ryanpeikou"),
        ("pinfoo", "riichi pinfu"),
        ("what are honba", "riichi honba"),
        ("thirteen orphens in hong kong", "hk thirteen_orphans"),
        ("流局點算", "hk draw"),
        ("shanten", "riichi shanten"),
        ("noten riichi", "riichi noten_riichi"),
        ("食糊", "hk winning"),
        ("食胡", "hk winning"),
        ("半銃", "hk discard"),
        ("zaa3 wu2", "hk false_win"),
        ("过水", "hk passing"),
        ("紅中", "hk dragon_pong"),
        ("dealer hk", "hk dealer"),
        ("seven pairs in riichi", "riichi chiitoitsu"),
        ("daisangen in hong kong mahjong", "hk big_dragons"),
    ],
)
def test_an_entry_is_found_by_any_name_and_its_game_by_the_words(topic, entry):
    assert opened(topic) == entry


@pytest.mark.parametrize(
    ("entry", "questions"),
    [
        ("riichi calls", ["may i chi off the player opposite?", "対面からチーできる？", "立直麻将可以吃对家的牌吗"]),
        ("riichi multiple_ron", ["two people ron at once", "2人が同時にロンしたら", "兩個人同時榮和怎麼辦"]),
        ("riichi yaku", ["can i win with no yaku", "役がないと上がれない？", "没有役能和吗"]),
        ("riichi dora", ["what if the dora indicator is a nine", "ドラ表示牌が北のとき", "宝牌指示牌是9"]),
        ("hk dead_hand", ["i have too few tiles hk", "少咗一隻牌點算", "港式麻将少了一张牌"]),
        ("hk min", ["what's the least fan to win", "最少要幾多番", "香港麻将最低几番"]),
    ],
)
def test_a_question_finds_its_entry_in_every_language(entry, questions):
    assert {opened(question) for question in questions} == {entry}


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_is_found_by_its_id_and_its_own_names(game):
    for entry in entries(game).values():
        for name in filter(None, (entry.id, entry.usual_name.lower(), entry.native)):
            assert opened(name, [game]) == f"{game} {entry.id}", name


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("game", GAMES)
def test_the_name_that_a_reply_shows_finds_its_entry(game, language):
    with use_language(language):
        assert [entry.name for entry in entries(game).values() if entry not in named(entry.name, [game])] == []


def test_a_question_with_two_answers_gets_both():
    why, found = find("chanta vs junchan", GAMES)
    assert (why, {entry.id for entry in found}) == ("several", {"chanta", "junchan"})


@pytest.mark.parametrize("topic", ["what is the weather today", "best pizza in hong kong", "charleston", "？", "のは"])
def test_what_the_reference_does_not_cover_opens_nothing(topic):
    assert isinstance(find(topic, GAMES), Unsure)


def test_tenhou_is_the_site_only_beside_something_that_its_rules_decide():
    assert find("tenhou uma", GAMES).rule_set == "tenhou"
    assert opened("who can get tenhou") == "riichi tenhou"


def test_a_sample_question_hardly_ever_opens_another_entry():
    """One that does is filed in the wrong place, or has the same terms as a neighbouring entry's question."""
    questions = sample_questions()[::4]
    found = [(question, entry, find(question, [entry.game])) for entry, question in questions]
    opened_ones = [(question, entry, answer.entry) for question, entry, answer in found if isinstance(answer, Sure)]
    assert len(opened_ones) > 0.9 * len(questions)
    elsewhere = [question for question, entry, answer in opened_ones if answer is not entry]
    assert len(elsewhere) < 0.01 * len(questions), elsewhere


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("chi after riichi", "リーチ後のチー"),
        ("chi after riichi", "立直之后吃"),
        ("win", "食唔食得"),
        ("discard a tile", "打五萬"),
        ("kan", "もちろんカンできた"),
    ],
)
def test_the_same_question_has_the_same_terms_in_any_language(one, other):
    assert terms_of(one) == terms_of(other)


def test_the_order_of_two_acts_matters():
    assert terms_of("chi after riichi") != terms_of("riichi after chi")


def test_twins_are_one_to_one():
    twins = [entry.in_riichi for entry in entries("hk").values() if entry.in_riichi]
    assert len(twins) == len(set(twins))
    assert set(twins) <= set(entries("riichi"))
