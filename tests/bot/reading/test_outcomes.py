"""A line is answered, with any correction in sight; or asked about, with its readings; or refused, with an example."""

import pytest

from bot.app import COMMANDS
from bot.core.house import House
from bot.reading.token_kinds import KINDS
from bot.reading.vocabulary import LANGUAGES, SECTIONS, section, sections_of
from bot.terminal import json_answer
from tests.bot.asking import amounts, answer, ask, offers, refusal

HAND = "/riichi-hand 234m 678p 345s 78s 22p +6s"


@pytest.mark.parametrize(
    ("line", "note", "paid"),
    [
        ("/riichi 2 50 deaelr", "I read `deaelr` as `dealer`.", [4800]),
        ("/hk half flsuh, all pomgs, self drwa", "I read `drwa` as `draw`.", [24, 24, 24]),
        (f"{HAND} dora is 2p", "so the indicator is `1p`", [7700]),
        (f"{HAND} dora 2p", "If it is the dora itself: **7,700**", [2000]),
    ],
)
def test_an_answer_says_what_was_corrected_or_taken_one_of_two_ways(line, note, paid):
    reply = answer(line)
    assert note in reply.text()
    assert amounts(reply) == paid


def test_an_indicator_that_the_hand_does_not_hold_gets_no_note():
    assert "dora itself" not in answer(f"{HAND} dora:1z").text()


@pytest.mark.parametrize(
    ("line", "readings"),
    [
        ("/riichi ittsu 40 fu", ["ittsu fu:40 concealed", "ittsu fu:40 open"]),
        ("/hk thirteen orfans", ["thirteen_orphans"]),
        ("/riichi ittsu 40 fu language:ja", ["ittsu fu:40 concealed language:ja", "ittsu fu:40 open language:ja"]),
        ("/riichi riichi pinfu zoetrope", ["riichi, pinfu"]),
        ("/riichi riichi pinfu, nearly had tanyao", ["riichi, pinfu", "riichi, pinfu, tanyao"]),
        ("/riichi riichi pinfu, no ippatsu and ura", ["riichi, pinfu", "riichi, pinfu, ura_dora"]),
        ("/riichi riichi pinfu, wasn't lucky enough to get ippatsu", ["riichi, pinfu", "riichi, pinfu, ippatsu"]),
        ("/riichi riichi pinfu, won on the 4", ["riichi, pinfu"]),
        ("/riichi I won a mangan, dealer thinks otherwise", ["mangan", "mangan dealer"]),
        ("/riichi 2 50 dealer discard", ["han:2 fu:50 non-dealer ron from:east", "han:2 fu:50 dealer ron"]),
        ("/hk full flush and a flower", ["full_flush, seat_flower", "full_flush"]),
        ("/hk-hand 123456789m 22m, pung of red dragons", ["123456789m 22m (777z)", "123456789m 22m 777z"]),
        ("/need I have 20000, 1st 35000, 2nd 30000", ["gap:10000", "gap:15000"]),
    ],
)
def test_a_doubt_is_a_private_question_whose_offers_are_its_readings(line, readings):
    reply = ask(line)
    assert (reply.tone, reply.private) == ("question", True)
    assert json_answer(reply)["offers"][: len(readings)] == [f"{line.split()[0]} {reading}" for reading in readings]


def test_ask_asks_where_both_games_fit():
    assert [line.split()[0] for line in offers("/ask 6, dealer")] == ["/riichi", "/hk"]


@pytest.mark.parametrize(
    "line", ["/riichi 2 50 triple ron", "/need 3000 ahead of the dealer", "/riichi 2 50 honba:100", "/final 1", "/hk"]
)
def test_with_nothing_faithful_to_offer_there_is_an_example(line):
    reply = ask(line)
    assert (reply.tone, reply.offers) == ("refusal", [])
    assert "An example:" in reply.lead


def test_ask_changes_nothing_that_is_stored():
    assert "only look things up" in refusal("/ask /houserules reset riichi")


@pytest.mark.parametrize(
    ("text", "limit"), [("how much " * 100 + ", " * 45, "1,000"), (", " * 200, "160 words"), ("1 " * 50, "40 numbers")]
)
def test_a_line_past_a_limit_is_refused_with_the_limit(text, limit):
    assert limit in refusal(f"/riichi {text} and so on and so forth")


def test_a_question_says_what_was_read_and_what_was_not():
    assert ask("/riichi 2 50 off Priyanka").lead == ["I read `2 50`, but I did not understand `off priyanka`."]


@pytest.mark.parametrize(
    ("question", "pointer"),
    [
        ("why no ron here https://example.com/replay?id=1", "screenshot"),
        ("set a timer for 60 minutes", "/game end"),
        ("is the 3m safe to throw", "/waits"),
    ],
)
def test_what_the_bot_does_not_do_is_said_with_the_nearest_thing_that_it_does(question, pointer):
    assert pointer in refusal(f"/ask {question}")


@pytest.mark.parametrize("question", ["which season is south's", "is all honours a limit hand", "can I riichi and pon"])
def test_a_question_with_no_hand_and_no_count_is_for_the_reference(question):
    assert COMMANDS.parse(f"/ask {question}").NAME == "rule"


def test_the_usual_game_holds_unless_the_line_has_the_others_terms():
    house = House(usual_game="hk")
    assert [COMMANDS.parse(f"/ask {text}", house).NAME for text in ("5 han tsumo", "3 han 40 fu")] == ["hk", "riichi"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_word_in_the_vocabulary_is_one_that_the_reader_knows(language):
    for name in sections_of(language):
        assert name in SECTIONS
        assert {meaning.kind for _, meanings in section(name, language) for meaning in meanings} <= KINDS
