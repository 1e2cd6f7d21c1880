from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from scoring import Wind, parse_hand, riichi
from scoring.riichi.rules import LOCAL_YAKU
from scoring.riichi.yaku import YAKU
from tests.scoring.riichi.test_names import count
from tests.scoring.support import refusal, riichi_score, rules_of, tally_of
from tools.benchmarks.hands import RiichiCase, riichi_cases
from tools.benchmarks.rivals import for_mahjong

ALL_ON = " ".join(f"{name}=on" for name in LOCAL_YAKU)
PLAIN = "12388m789p24567s +3s"
EXAMPLES = [
    (f"{PLAIN} | open_riichi ippatsu tsumo", "open_riichi:2 ippatsu menzen_tsumo"),
    (f"{PLAIN} | open_riichi double_riichi tsumo", "double_riichi:2 open_riichi menzen_tsumo"),
    (f"{PLAIN} | open_riichi", "sashikomi:13"),
    (f"{PLAIN} | tsubame_gaeshi kanburi", "tsubame_gaeshi kanburi"),
    ("9p (123m) (456p) (789s) (2222s) +9p | tsumo", "shiiaruraotai"),
    ("456p 78s 444z 55z (123m) +9s", "uumensai:2"),
    ("1133m 22p 4488s 11z 5z +5z", "chiitoitsu:2 uumensai:2"),
    ("444555m 78p 11s (333m) +9p", "sanrenkou:2"),
    ("334455m 78p 11s (345m) +9p", "isshoku_sanjun:2"),
    ("333444555m 78p 11s +9p", "isshoku_sanjun:3 pinfu"),
    ("12388m23p234567s +1p | haitei tsumo", "iipin_moyue:5 menzen_tsumo pinfu"),
    ("12388m78p234567s +9p | houtei", "chuupin_raoyui:5 pinfu"),
    ("2233445566778p +8p", "daisharin:13"),
    ("2233440566778s +8s", "daichikurin:13"),
    ("2233445667788m +5m", "daisuurin:13"),
    ("1122334455667z +7z", "tsuuiisou:13 daichisei:13"),
    (f"{PLAIN} | double_riichi houtei", "ishi_no_ue:13"),
    (f"{PLAIN} | riichi paarenchan east", "paarenchan:13"),
]


@pytest.mark.parametrize(("text", "items"), EXAMPLES)
def test_examples(text, items):
    rules = ALL_ON if "isshoku" not in items else "isshoku_sanjun=on"
    assert riichi_score(text, rules).best.items == tally_of(items)
    assert LOCAL_YAKU.keys().isdisjoint(riichi_score(text).best.items)


def test_each_has_an_example_and_its_usual_han():
    assert {name for _, items in EXAMPLES for name in tally_of(items)} >= LOCAL_YAKU.keys()
    assert {name: YAKU[name].han for name in LOCAL_YAKU} == {
        name: 13 if usual == "yakuman" else usual for name, usual in LOCAL_YAKU.items()
    }


@pytest.mark.parametrize(
    "text",
    [
        "9p (123m) (456p) (789s) [2222s] +9p",
        "999m 111p 78s 11s (888m) +9s",  # 8, 9 and another suit's 1
        "222333z 78p 11s (111z) +9p | north",
        "456p 78s 444z 33z (123m) +9s",
        "19m19p19s1234567z +1z",
        "12388m23p234567s +4p | haitei tsumo",
        "1122334455667p +7p",
        f"{PLAIN} | paarenchan east",
    ],
)
def test_hands_that_fall_short(text):
    assert LOCAL_YAKU.keys().isdisjoint(riichi_score(text, ALL_ON).best.items)


def test_any_value():
    assert riichi_score("444555m 78p 11s (333m) +9p", "sanrenkou=yakuman").settlement.total == 32000
    assert riichi_score("2233445566778p +8p", "daisharin=1").best.value.han == 12
    assert refusal(rules_of, riichi, "sanrenkou=14") == "bad_switch_value"


def test_no_hand_is_more_than_six_yakuman():
    text = "5z [1111z] [2222z] [3333z] [4444z] +5z | east paarenchan open_riichi"
    assert riichi_score(text, f"majsoul {ALL_ON}").best.value.yakuman == 6


def test_where_it_is_off_an_open_riichi_is_a_riichi():
    assert riichi_score(f"{PLAIN} | open_riichi", ura="7m").best.items == {"riichi": 1, "ura_dora": 2}


def test_a_hand_is_told_what_is_switched_off():
    hand, at = parse_hand("444555m 78p 11s (333m) +9p"), riichi.Situation()
    assert riichi.score(hand, at, riichi.Rules()).outcome == "no_yaku"
    assert riichi.switched_off(hand, at, riichi.Rules()) == ["sanrenkou"]
    assert riichi.switched_off(hand, at, riichi.Rules(sanrenkou=2)) == []


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("kanburi tsumo", "only_on_discard"),
        ("kanburi riichi ippatsu", "items_clash"),
        ("tsubame_gaeshi houtei", "items_clash"),
        ("riichi paarenchan", "only_for_dealer"),
    ],
)
def test_what_cannot_happen(words, code):
    assert refusal(riichi_score, f"{PLAIN} | {words}", ALL_ON) == code


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("open_riichi ippatsu tsumo ura_dora", "open_riichi:2 ippatsu menzen_tsumo ura_dora"),
        ("open_riichi", "sashikomi:13"),
        ("isshoku_sanjun iipeikou", "isshoku_sanjun:3"),
        ("isshoku_sanjun open", "isshoku_sanjun:2"),
        ("sanrenkou haku open", "sanrenkou:2 haku toitoi:2"),
        ("shiiaruraotai honitsu", "shiiaruraotai honitsu:2"),
        ("iipin_moyue haitei tsumo open", "iipin_moyue:5"),
        ("daichisei", "daichisei:13 tsuuiisou:13"),
        ("tsuuiisou chiitoitsu", "daichisei:13 tsuuiisou:13"),
        ("double_riichi houtei", "ishi_no_ue:13"),
    ],
)
def test_by_name(text, items):
    assert count(text, ALL_ON).items == tally_of(items)


@pytest.mark.parametrize(
    ("text", "rules", "code"),
    [
        ("sanrenkou", "", "local_yaku_not_played"),
        ("shiiaruraotai concealed", ALL_ON, "needs_open"),
        ("iipin_moyue", ALL_ON, "only_self_drawn"),
        *(
            (names, ALL_ON, "items_clash")
            for names in (
                *("shiiaruraotai riichi", "shiiaruraotai sanankou", "uumensai honitsu", "uumensai haku hatsu"),
                *("sanrenkou sanshoku_doukou", "sanrenkou chanta", "isshoku_sanjun ittsu", "daisharin daisuurin"),
                *("daichisei haku", "ishi_no_ue ippatsu", "chuupin_raoyui tanyao", "chuupin_raoyui chankan"),
            )
        ),
    ],
)
def test_names_refused(text, rules, code):
    assert refusal(count, text, rules) == code


def test_a_hand_and_the_names_it_earned_score_alike():
    for hand, situation, rules in islice(riichi_cases(7, [rules_of(riichi, ALL_ON)]), 3000):
        best = riichi.score(hand, situation, rules).best
        if not LOCAL_YAKU.keys().isdisjoint(best.items):
            named = {name: 1 if name in YAKU else han for name, han in best.items.items()}
            counted = riichi.count_names(named, situation, rules, concealed=not hand.is_open, fu=best.value.fu)
            assert (counted.items, counted.value) == (best.items, best.value), hand


def test_those_that_mahjong_has_agree_with_it():
    rng, seen = Random(8), set()
    played = "open_riichi=on paarenchan=on daisharin=on daichikurin=on daisuurin=on daichisei=on"
    variants = [rules_of(riichi, played), rules_of(riichi, f"{played} sashikomi=on")]
    rare = [text.partition("|")[0] for text, items in EXAMPLES if "dai" in items]
    cases = [RiichiCase(parse_hand(tiles), riichi.Situation(seat=Wind.WEST), variants[0]) for tiles in rare]
    for hand, at, rules in [*cases, *islice(riichi_cases(8, variants), 2500)]:
        local = {"open_riichi"} if at.events & {"riichi", "double_riichi"} else set()
        if at.dealer and rng.random() < 0.2:
            local.add("paarenchan")
        theirs = for_mahjong(RiichiCase(hand, at, rules))
        config = theirs.keywords["config"]
        config.is_open_riichi, config.paarenchan = "open_riichi" in local, int("paarenchan" in local)
        config.options.has_daisharin = config.options.has_daisharin_other_suits = config.options.has_daichisei = True
        config.options.has_sashikomi_yakuman = rules.sashikomi != "off"
        verdict, expected = riichi.score(hand, replace(at, events=at.events | local), rules), theirs()
        assert (verdict.settlement and verdict.settlement.total) == (expected.cost and expected.cost["total"]), hand
        seen |= verdict.best.items.keys()
    assert seen >= {"open_riichi", "sashikomi", "paarenchan", "daisharin", "daichikurin", "daisuurin", "daichisei"}
