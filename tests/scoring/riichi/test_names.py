from itertools import combinations, islice

import pytest

from scoring import AmbiguousError, ScoringError, Wind, parse_hand, riichi
from scoring.criteria import Checklist
from scoring.riichi.names import check_names
from scoring.riichi.rules import LOCAL_YAKU
from scoring.riichi.yaku import YAKU, Candidate
from tests.scoring.support import refusal, rules_of, tally_of
from tests.scoring.witnesses import explore
from tools.benchmarks.hands import riichi_cases


def count(text, rules="", players=4):
    named = tally_of(text)
    tsumo, open_, concealed = (bool(named.pop(word, 0)) for word in ("tsumo", "open", "concealed"))
    win = riichi.Win(tsumo=tsumo, players=players)
    return riichi.count_names(named, win, rules_of(riichi, rules), concealed=concealed or (False if open_ else None))


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("riichi pinfu tsumo dora:2", "riichi pinfu menzen_tsumo dora:2"),
        ("riichi double_riichi ryanpeikou iipeikou", "double_riichi:2 ryanpeikou:3"),
        ("tanyao ura_dora:2", "tanyao"),
        ("honitsu open yakuhai:2", "honitsu:2 yakuhai:2"),
        ("shousangen haku", "shousangen:2 haku yakuhai"),
        ("haku hatsu chun", "daisangen:13"),
        ("seat_wind round_wind yakuhai:3 open", "daisangen:13"),
        ("toitoi concealed", "toitoi:2 sanankou:2"),
        ("toitoi concealed tsumo", "suuankou:13"),
        ("sankantsu riichi", "sankantsu:2 riichi sanankou:2"),
        ("sanshoku_doukou riichi", "sanshoku_doukou:2 riichi"),
        ("sanshoku_doukou riichi tsumo", "sanshoku_doukou:2 riichi menzen_tsumo sanankou:2"),
        ("sanshoku_doukou haku open", "sanshoku_doukou:2 haku toitoi:2"),
        ("haku hatsu seat_wind riichi tsumo", "haku hatsu seat_wind riichi menzen_tsumo sanankou:2"),
        ("shousangen seat_wind open", "shousangen:2 yakuhai:2 seat_wind honitsu:2"),
        ("shousangen iipeikou", "shousangen:2 yakuhai:2 iipeikou honitsu:3"),
        ("chinitsu junchan concealed", "chinitsu:6 junchan:3 iipeikou"),
        ("honitsu chanta pinfu tsumo", "honitsu:3 chanta:2 pinfu menzen_tsumo iipeikou"),
        ("honitsu chanta pinfu ryanpeikou", "honitsu:3 chanta:2 pinfu ryanpeikou:3"),
        ("honitsu chanta concealed", "honitsu:3 chanta:2"),
        ("chankan sanankou honitsu", "chankan sanankou:2 honitsu:3"),
        ("ryuuiisou sankantsu tanyao concealed tsumo", "ryuuiisou:13 suuankou:13"),
        ("honroutou open", "honroutou:2 toitoi:2"),
        ("shousuushii haku open", "shousuushii:13 tsuuiisou:13"),
        ("suuankou", "suuankou_tanki:13"),
        ("suukantsu concealed", "suukantsu:13 suuankou_tanki:13"),
        ("daisuushii tsumo", "daisuushii:13"),
        ("daisuushii tsumo concealed", "daisuushii:13 suuankou:13"),
    ],
)
def test_names_add_up(text, items):
    assert count(text).items == tally_of(items)


@pytest.mark.parametrize("name", ["daisuushii", "suukantsu"])
def test_suuankou_is_not_assumed_where_yakuman_do_not_stack(name):
    assert count(f"{name} tsumo", "ema").items == {name: 13}


def test_pinfu_and_seven_pairs_fix_the_fu():
    assert [count(text).value.fu for text in ("pinfu", "pinfu tsumo", "chiitoitsu", "riichi")] == [30, 20, 25, 0]


@pytest.mark.parametrize(
    "text",
    [
        "pinfu toitoi",
        "tanyao haku",
        "chanta aka_dora",
        "ryuuiisou chun",
        "ryuuiisou yakuhai:2",
        "chuuren_poutou pinfu",
        "daisuushii hatsu",
        "shousuushii hatsu honitsu",
        "shousangen haku hatsu chun",
        "shousangen seat_wind iipeikou",
        "daisangen seat_wind chanta",
        "daisangen seat_wind chankan",
        "iipeikou ittsu haku",
        "iipeikou haku hatsu chankan",
        "ittsu haku hatsu",
        "sanshoku_doukou haku hatsu",
        "chinitsu ittsu rinshan tsumo",
        "chinitsu junchan sanankou",
        "ryuuiisou chankan iipeikou",
        "ryuuiisou chankan pinfu",
        "ryuuiisou honitsu pinfu",
        "ryuuiisou chankan sankantsu chinitsu",
    ],
)
def test_names_that_no_hand_has(text):
    assert refusal(count, text) == "items_clash"


@pytest.mark.parametrize(
    ("text", "rules", "code"),
    [
        ("honitsu", "", "open_or_concealed"),
        ("honroutou", "", "honroutou_alone"),
        ("riichi open", "", "needs_concealed"),
        ("chankan sanankou open", "", "needs_concealed"),
        ("chiitoitsu chinitsu tanyao", "", "pairs_are_ryanpeikou"),
        ("dora:3", "", "dora_alone"),
        ("riichi:2", "", "named_too_often"),
        ("luck", "", "unknown_item"),
        ("menzen_tsumo", "", "only_self_drawn"),
        ("riichi kita", "", "kita_needs_three"),
        ("renhou", "", "renhou_not_played"),
        ("tanyao open", "kuitan=off", "open_tanyao_not_played"),
    ],
)
def test_refusals(text, rules, code):
    assert refusal(count, text, rules) == code


def test_three_players():
    assert refusal(count, "sanshoku_doujun", players=3) == "not_in_three_player"
    assert count("pinfu rinshan kita tsumo", players=3).value.han == 4


def test_a_hand_and_the_names_it_earned_score_alike():
    varied = [rules_of(riichi, text) for text in ("", "majsoul", "ema", "renhou=yakuman kuitan=off")]
    for hand, situation, rules in islice(riichi_cases(6, varied), 4000):
        best = riichi.score(hand, situation, rules).best
        if best.items:
            named = {name: 1 if name in YAKU else han for name, han in best.items.items()}
            counted = riichi.count_names(named, situation, rules, concealed=not hand.is_open, fu=best.value.fu)
            assert (counted.items, counted.value) == (best.items, best.value), hand


@pytest.mark.parametrize(
    ("tiles", "event", "names"),
    [
        ("11113m 78999m (789m) +2m", "chankan", "chinitsu junchan"),
        ("222233366688s 8s +4s", "chankan", "chinitsu tanyao ryuuiisou"),
        ("23m 88m [5555m] [6666m] [7777m] +4m", "chankan", "chinitsu tanyao sankantsu"),
        ("112233m 23p 123s 33z +1p", "chankan", "chanta iipeikou pinfu sanshoku_doujun"),
        ("123m 123p 123s 9p [2222z] +9p", "rinshan", "chanta sanshoku_doujun seat_wind"),
    ],
)
def test_names_that_barely_fit_one_hand_score_as_it_does(tiles, event, names):
    hand, rules = parse_hand(tiles), rules_of(riichi, "")
    at = riichi.Situation(tsumo=event == "rinshan", events=frozenset({event}))
    named = riichi.count_names(tally_of(f"{event} {names}"), at, rules, concealed=not hand.is_open)
    assert named.value.han == riichi.score(hand, at, rules).best.value.han


LOCAL = " ".join(f"{name}=on" for name in LOCAL_YAKU)
SELDOM_FOUND = (
    *(f"2233445566778{suit} +8{suit}" for suit in "mps"),
    "1122334455667z +7z",
    "4z [1111z] [2222z] [3333z] [5555m] +4z",
    *(f"334455m {honour * 3}z 1s (345m) +1s" for honour in "12567"),
    "111m 111p 111s 789s 3z +3z",
    "111222333z 44z 46m +5m",
    "334455m 1s (345m) [9999p] +1s",
    "334455m 11s 46p (345m) +5p",
    "333444s 66z 88s (222s) +8s",
    "11123789m 99m (789m) +1m",
    "222m 222p 222s 46s 99m +5s",
    "9p (123m) (456m) (789m) (222s) +9p",
    "4z (111z) (222z) (333z) (456m) +4z",
    "11122223333m 99p +1m",
    "2s (3333s) (4444s) (6666s) (8888s) +2s",
    "9p (111m) (111p) (111s) (999m) +9p",
    "5z (111z) (222z) (333z) (444z) +5z",
    "222m 222p 222s 111z 5z +5z",
    "111m 111p 999s 222z 5z +5z",
    "123m 123p 123s 555z 1z +1z",
    "123789m 23p 789s 33z +1p",
    "123456789m 5p [1111z] +5p",
    "123m 123p 123s 5p [5555z] +5p",
    "34s 666888s 666z 33s +2s",
    "22223333444s 66s +4s",
    "2s [3333s] [4444s] [6666s] [8888s] +2s",
    "1112345678999m +1m",
    "1112245678999m +3m",
    "112233m 77899p 99s +8p",
    "111m 111p 111s 999m 9p +9p",
    "9p [1111m] [1111p] [1111s] [9999m] +9p",
    "5p [2222m] [2222p] [2222s] [8888m] +5p",
    "5z [1111z] [2222z] [3333z] [4444z] +5z",
    "1133557799m 224m +4m",
)
#: Hands that the search misses. They are kept out of it, since any new start changes all that it finds.
MISSED = ("9p (555z) (666z) (777z) (123m) +9p",)


@pytest.fixture(scope="module")
def real():
    """The yaku that real hands have, outranked ones too, each with its value and how it was won."""
    rules, checklist = rules_of(riichi, f"double_yakuman=on {LOCAL}"), Checklist(YAKU.values())

    def situation(rng):
        tsumo = rng.random() < 0.5
        events = {"rinshan" if tsumo else "chankan"} if rng.random() < 0.3 else ()
        return riichi.Situation(tsumo=tsumo, seat=rng.choice([Wind.EAST, Wind.SOUTH]), events=frozenset(events))

    def found(hand, at):
        best = riichi.score(hand, at, rules).best
        names = set(checklist.met(Candidate(hand, best.reading, at, rules)))
        if names & {"chinroutou", "kokushi_musou"}:  # their tiles fit honroutou, but nobody would call them that
            names.discard("honroutou")
        return frozenset(names), at.tsumo, not hand.is_open, best.value.yakuman, best.value.han

    missed = {found(parse_hand(tiles), riichi.Situation()) for tiles in MISSED}
    return rules, explore(40_000, situation, found, map(parse_hand, SELDOM_FOUND)) | missed


def test_some_of_a_hands_yaku_are_accepted_and_never_come_to_more(real):
    rules, hands = real
    least = {}
    for names, tsumo, concealed, *worth in hands:
        for some in (some for size in (1, 2, 3) for some in combinations(sorted(names), size)):
            least[some, tsumo, concealed] = min(worth, least.get((some, tsumo, concealed), worth))
    for (some, tsumo, concealed), worth in least.items():
        try:
            value = riichi.count_names(
                dict.fromkeys(some, 1), riichi.Win(tsumo=tsumo), rules, concealed=concealed
            ).value
        except AmbiguousError:
            assert "honroutou" in some
        else:
            assert [value.yakuman, value.han] <= worth, (some, tsumo, concealed)


def test_every_accepted_pair_is_in_some_hand(real):
    def accepted(pair, tsumo):
        try:
            check_names(dict.fromkeys(pair, 1), riichi.Win(tsumo=tsumo))
        except ScoringError:
            return False
        return True

    witnessed = {pair for names, *_ in real[1] for pair in combinations(sorted(names), 2)}
    witnessed |= {("chiitoitsu", wheel) for wheel in ("daichikurin", "daisharin", "daisuurin")}  # a lesser reading
    pairs = combinations(sorted({name for pair in witnessed for name in pair}), 2)
    assert {pair for pair in pairs if accepted(pair, True) or accepted(pair, False)} - witnessed == set()
