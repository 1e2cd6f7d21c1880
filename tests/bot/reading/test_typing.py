"""However a line is typed, it means the same; where it could mean two things, it is refused."""

import re
from itertools import combinations

import pytest

from bot.app import COMMANDS
from bot.reading.grammar import grammar_of
from bot.reading.kinds import Choice
from scoring import ScoringError
from tests.bot.asking import amounts, answer, ask, pays, refusal


@pytest.mark.parametrize(
    "text",
    [
        "han:2 fu:50 dealer tsumo",
        "2 50 oya zimo",
        "2han50fu,dealer,self draw",
        "HAN 2 FU 50 Dealer Self-Drawn.",
        "han2fu50 east tsumo",
        "50 fu 2 han won by tsumo as dealer",
        "2-50 tsumo:yes dealer:1",
        "east 2 50 tsumo",
        "han=2 fu=50 seat=e tsumo",
        "han: 2\tfu: 50\r\ndealer:dealer tsumo:tsumo",
        "２翻５０符　親　ツモ",
        "二翻五十符 東家 自摸",
        "two han 50 fu dealer tsumo",
        "`2 50 dealer\u200b tsumo`",
        "/riichi 2 50 dealer tsumo",
        "2 han 50 fu, dealer tsumo: 1,600 all",
        "2 50 dealer tsumo ⇒ 2 han 50 fu: 1,600 all",
    ],
)
def test_ways_of_saying_one_win(text):
    assert amounts(answer(f"/riichi {text}")) == [1600] * 3


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("2 30 honba 2", 2600),
        ("2 30 2 honba", 2600),
        ("2 30 honba 2 sticks 1", 3600),
        ("2 30 2 honba 1 riichi stick", 3600),
        ("han:5 honba 2", 8600),
        ("5, honba 2", 8600),
        ("2 30 2本場", 2600),
        ("2 30 south 3 honba 1", 2300),
        ("2 30 3p 1 honba", 2200),
        ("riichi pinfu 1 dora 2 honba", 4500),
        ("pinfu tanyao riichi sticks:1", 4900),
        ("2x yakuman", 64000),
        ("yakuman x2", 64000),
    ],
)
def test_numbers_go_to_the_words_beside_them(text, total):
    assert answer(f"/riichi {text}").result["total"] == total


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("5 honba 2", ["han:5 honba:2", "han:2 honba:5"]),
        ("2 30 ron west", ["from:west", "seat:west"]),
        ("3 40 dora 2", ["han:3", "han:5"]),
        ("chinitsu", ["concealed", "open"]),
        ("2 30 ron tsumo", ["fu:30 ron", "fu:30 tsumo"]),
    ],
)
def test_two_readings_are_both_spelled_out(text, readings):
    message = refusal(f"/riichi {text}")
    assert all(reading in message for reading in readings)


@pytest.mark.parametrize(
    ("line", "cause", "fix"),
    [
        ("/riichi han:2 fu:30 tusmo", "`tusmo`", "/riichi han:2 fu:30 tsumo"),
        ("/riichi han:2 fu:30 hnba:1", "`hnba`", "/riichi han:2 fu:30 honba:1"),
        ("/riichi 2 30 rules:wcr", "`wcr`", "/riichi han:2 fu:30 rules:wrc"),
        ("/riichi 2 30 kirage=on", "`kirage`", "/riichi han:2 fu:30 rules:kiriage=on"),
        ("/hk faan:all pongs, ful flush", "full flush", "/hk all_pongs, full_flush"),
        ("/richi 2 30", "`/richi`", "/riichi han:2 fu:30"),
        ("/riichi 3 20", "30", "/riichi han:3 fu:30"),
        ("/riichi 2 25 tsumo", "seven pairs", "/riichi han:3 fu:25 tsumo"),
        ("/riichi ippatsu", "riichi", "/riichi riichi, ippatsu"),
        ("/riichi 2 30 tenhou", "13", "/riichi han:2 fu:30 rules:tenhou"),
        ("/riichi 2 30 7", "`7`", "/riichi han:2 fu:30"),
    ],
)
def test_a_refusal_names_the_cause_and_offers_what_was_meant(line, cause, fix):
    message = refusal(line)
    assert cause in message
    assert f"`{fix}`" in message


@pytest.mark.parametrize(
    "line",
    [
        "",
        "/",
        "/riichi",
        "/riichi 2.5 30",
        "/riichi 2 han honba",
        "/riichi 2 30 honba:100",
        "/hk 1234567890",
        "/final 1",
    ],
)
def test_every_refusal_gives_a_line_that_works(line):
    assert answer(re.findall(r"`(/[^`]*)`", refusal(line))[-1]).title


def test_winds_are_placed_by_the_words_around_them():
    assert pays(answer("/riichi 2 30 west ron off north south 4")) == {"east": 0, "south": 0, "north": 2000}
    assert pays(answer("/hk 3 self-draw south, liable west")) == {"east": 0, "west": 12, "north": 0}


@pytest.mark.parametrize(
    "text", ["親放銃", "dealer dealt in", "ron on dealer", "off the dealer", "東家から", "east pays"]
)
def test_a_player_who_deals_in_is_not_the_winner(text):
    assert pays(answer(f"/riichi 3 40 {text}")) == {"east": 5200, "other": 0}


@pytest.mark.parametrize("text", ["莊家包自摸", "self-draw, dealer is liable", "包東家 自摸"])
def test_a_liable_player_is_not_the_winner(text):
    assert pays(answer(f"/hk 5 {text}")) == {"east": 36, "other": 0}


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("/riichi riichi dora 3 40", 8000),
        ("/riichi double east 30 fu", 2900),
        ("/riichi メンタンピン", 3900),
        ("/riichi 3h 40f no tsumo", 5200),
        ("/riichi-hand 123m456p789s23s55p +4s dora east", 1000),
        ("/riichi-hand 123m456p789s23s55p +4s 1 dora east", 2900),
        ("/riichi-hand 123m456p789s23s55p +4s dora indicator 4p", 7700),
        ("/riichi-hand ron 4s 123m456p789s23s55p", 1000),
        ("/riichi-hand 自摸4索 123m456p789s23s55p", 1500),
        ("/hk 混對", 48),
    ],
)
def test_table_talk(line, total):
    assert answer(line).result["total"] == total


@pytest.mark.parametrize(
    ("line", "pointer"),
    [
        ("/riichi nagashi mangan", "`/draw nagashi`"),
        ("/riichi double east 30 fu south", "cannot both hold"),
        ("/hk half flush, east pong", "`seat wind`"),
        ("/hk half flush, 2 flowers", "`seat flower`"),
        ("/hk-hand 123m456m789m777z66z 無花 flowers:2f", "cannot both hold"),
        ("/riichi-hand 123m456p789s23s55p", "`/waits "),
    ],
)
def test_what_belongs_elsewhere_is_pointed_there(line, pointer):
    assert pointer in refusal(line)


def test_tenhou_is_the_rule_set_only_after_the_label():
    hand = "/riichi-hand 123m456p789s2245s +6s"
    assert answer(f"{hand} rules:tenhou").result["items"] == {"pinfu": 1}
    assert answer(f"{hand} rules:tenhou tenhou").result["items"] == {"tenhou": 13}


def test_a_line_past_the_limit_is_refused_unread():
    assert "1,000 characters" in refusal("/riichi " + "1 " * 1_000_000)
    assert "1,000 characters" in refusal("/riichi " + "ﷺ" * 900)  # each is 18 characters in ordinary form


@pytest.mark.parametrize("typed", ["@everyone", "**bold**", "[a](http://x.example)", "<@200>", "||x||"])
def test_what_a_user_typed_is_only_ever_shown_as_code(typed):
    outside_code = re.sub(r"`[^`]*`", "", ask(f"/riichi 2 30 `` xyzzy{typed} {typed}").text())
    assert not set(outside_code) & set("@*[<|`")


@pytest.mark.parametrize("name", [name for name in COMMANDS.names if name != "read"])  # no line holds a picture
def test_a_request_reads_back_from_its_own_line(name):
    for command, _ in COMMANDS.listed(name).values():
        for example in command.EXAMPLES:
            request = COMMANDS.parse(f"/{command.NAME} {example}")
            assert COMMANDS.parse(request.line()) == request


# These may set an option too: the bonus tiles, the number of players, the rule set.
SAY_MORE = ("seat_flower", "flower_set", "seven_flowers", "eight_bonus", "kita", "tenhou")


@pytest.mark.parametrize("name", ["riichi", "riichi-hand", "hk", "hk-hand", "need"])
def test_no_two_things_said_run_together_in_a_line(name):
    """`riichi` before `sticks:1`, say, must not read back as one phrase."""
    command = COMMANDS.listed(name)[name].command
    grammar = grammar_of(command)
    said = {(field, ((item, 1),)) for item, field in grammar.items.items() if item not in SAY_MORE}
    choices = [(field, option) for field, option in grammar.options.items() if isinstance(option, Choice)]
    said |= {
        (field, value) for field, option in choices for value in option.choices if value != grammar.defaults[field]
    }
    said |= {(field, 2) for field in ("han", "faan", "honba", "sticks", "kita") if field in grammar.options}
    differing = []
    for (field, value), (other, second) in combinations(sorted(said, key=str), 2):
        if field != other or field in grammar.items.values():
            request = command(**{field: value, other: second} if field != other else {field: value + second})
            if read_back(request) != request:
                differing.append(request.line())
    assert differing == []


def read_back(request):
    try:
        return request.read(request.line().removeprefix(f"/{request.NAME}"))
    except ScoringError as error:
        return error.code
