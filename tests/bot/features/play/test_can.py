from typing import get_args

import pytest

from bot.features.play.views.can import ENTRIES, REASONS
from bot.reference.entry import entries
from scoring.moves import Reason
from tests.bot.asking import answer, press, refusal

READY = "234m 567p 34678s 11p"  # on 2s and 5s, with pinfu
LOCKED = "3334m 567p 678s 222z"  # on 2m, 4m and 5m; a kan of 3m leaves only 4m
THREE_RUNS = "444555666p 9m 123s"
ORPHANS = "19m 19p 19s 1123467z +5z"
OPEN = "567p 34678s 11p (234m)"

RULINGS = [
    (f"ron {READY} +5s", [], "you have not discarded `2s` or `5s`"),
    (f"ron {READY} +5s discards:2s", ["furiten"], "You have discarded `2s`"),
    (f"ron {READY} +5s passed:2s", ["furiten"], "You let `2s` go by"),
    (f"ron {OPEN} +5s discards:2s", ["no_yaku", "furiten"], "dora are not one"),
    (f"ron {OPEN} +5s wall:0", [], "houtei"),
    (f"tsumo {READY} +9s", ["incomplete"], "`2s` or `5s`"),
    ("ron 567p 678s 11p 22z (234m) +2z", [], "if the winner sits South"),
    (f"ron {OPEN} +5s hk", ["too_few_faan"], "2 faan toward the 3"),
    (f"ron {READY} +5s hk passed:5s", ["passed_tile"], "until you have had a turn"),
    (f"ron {READY} +5s hk passed:2s discards:2s", [], "no furiten"),
    (f"tsumo {OPEN} +5s hk", [], "3 faan"),
    (f"riichi {READY} +7z", [], "discard 7z"),
    (f"riichi {READY}", [], "it waits on 2s 5s"),
    (f"riichi {READY} +7z discards:5s", [], "a furiten riichi"),
    (f"riichi {OPEN} +7z points:900 wall:2", ["open_hand", "too_few_points", "too_few_tiles"], "you have 900"),
    (
        f"riichi {READY} +7z points:900",
        ["too_few_points"],
        "allowed under another rule: Riichi is allowed with under 1,000",
    ),
    ("riichi 259m 567p 34678s 11p +7z", ["not_ready"], "2-shanten"),
    (f"riichi {READY} +7z hk", ["not_played"], "no riichi"),
    (f"kan {LOCKED} +3m riichi", ["wait_changes"], "Before the kan: `2m` `4m` `5m`\nAfter the kan: `4m`"),
    (f"kan {LOCKED} +3m", [], "After riichi it would not be allowed"),
    (f"kan {LOCKED} +2z riichi from:north", ["in_riichi"], "concealed kan"),
    (
        f"kan {THREE_RUNS} +4p riichi",
        [],
        "not allowed under another rule: A kan in riichi must keep the wait and every reading",
    ),
    (f"kan {THREE_RUNS} +4p riichi rules:wrc", ["shape_changes"], "456p 456p 456p"),
    ("kan 2m (111m) +1m from:across", ["no_set"], "never a discard"),
    ("kan 111m +1m wall:0 kans:4", ["last_tile", "too_many_kans"], "fifth"),
    ("chi 4567s +4s", [], "not discard** `4s` or `7s`"),
    ("chi 23456s +4s", [], "After any of them, you may **not discard** `4s`"),
    ("pon 56s +5s riichi", ["in_riichi", "no_set"], "two more `5s`"),
    ("kan 11m 23p +1m riichi from:left", ["in_riichi", "no_set"], "all four `1m`"),
    (f"kan {THREE_RUNS} +4p riichi wall:0", ["last_tile"], "no kan can be made"),
    (f"ron {OPEN} +5s rules:hkma", ["too_few_faan"], "Hong Kong"),
    ("pon 55s +5s houtei", ["last_tile"], "can only be won on"),
    ("pon 55s +5s last_discard hk", ["last_tile"], "can only be won on"),
    ("kan 555s +5s haitei", ["last_tile"], "no kan can be made"),
    (f"riichi {READY} +7z haitei", ["too_few_tiles"], "the wall has 0"),
    ("riichi 23456m 0677889p 5z +5z", [], "discard 8p or 0p"),
    ("chi 4567s +4s hk", [], "Yes: 456s"),
    ("chi 56s +4s seat:west from:east", ["wrong_player"], "only South may"),
    ("chi 56s +4s from:right", ["wrong_player"], "on your left"),
    ("chi 4567s (111z) (222z) (333z) +4s", ["no_discard"], "kuikae"),
    ("chi 345s 11z +6s then_discard:3s", ["kuikae"], "may not discard `3s`"),
    ("chi 345s 11z +6s then_discard:1z", [], "Yes: 456s"),
    ("chi 34578s 11z +6s then_discard:3s", [], "Yes: 567s or 678s"),
    (
        "chi 345s 11z +6s then_discard:3s rules:kuikae_ban=off",
        [],
        "not allowed under another rule: Kuikae is not allowed",
    ),
    (f"ron {READY} +5s in furiten", ["furiten"], "only by tsumo"),
    (f"tsumo {READY} +5s in furiten", [], "Yes"),
    (f"ron {ORPHANS} robbing a concealed kan rules:ema", [], "EMA 2025, section 3.3.13"),
    (f"ron {ORPHANS} robbing a concealed kan rules:wrc", ["concealed_kan"], "WRC 2025, section 8.11.1"),
    (f"ron {READY} +5s robbing a concealed kan rules:ema", ["concealed_kan"], "Only thirteen orphans"),
    (f"ron {ORPHANS} robbing a concealed kong hk", ["concealed_kan"], "not even thirteen orphans"),
    (f"ron {ORPHANS} robbing a concealed kong hk rules:rob_concealed_kong=on", [], "10 faan"),
    (f"riichi {READY} +7z wall:1 points:400 rules:ema", [], "section 3.3.10"),
    (f"riichi {READY} +7z wall:0 rules:wrc", ["too_few_tiles"], "section 8.9"),
    ("kan 1113p 234678s [2222p] +1p riichi rules:wrc", ["shape_changes"], "11p 123p"),
    (
        "kan 1113p 234678s [2222p] +1p riichi rules:ema",
        [],
        "not allowed under another rule: A kan in riichi must keep every reading",
    ),
    ("kita 999m 234p 34678s 11p +4z riichi", [], "counts as a dora"),
    ("kita 999m 234p 678s 11p 44z +3s riichi", ["in_riichi"], "just drawn"),
    ("kita 999m 234p 678s 11p 44z +3s wall:0", ["last_tile"], "no replacement"),
    ("kita 999m 234p 34678s 11p +3z", ["no_north"], "Only a North"),
    ("pon 56s +5s", ["no_set"], "two more `5s`"),
    ("abort 19m 19p 23456s 1234z +9s", [], "9 kinds"),
    ("abort 19m 19p 23456s 1234z +4z discards:5p", ["too_few_kinds", "not_first_turn"], "this hand has 8"),
]


@pytest.mark.parametrize(("text", "reasons", "said"), RULINGS)
def test_rulings(text, reasons, said):
    reply = answer(f"/can {text}")
    assert (reply.result["allowed"], reply.result["reasons"]) == (not reasons, reasons)
    assert reply.headline.startswith("No" if reasons else "Yes")
    assert said in reply.text()
    assert answer(reply.footer.rpartition("\n")[2]).lead == reply.lead


def test_every_reason_has_words_and_a_case():
    assert set(REASONS) == set(get_args(Reason)) == {reason for _, reasons, _ in RULINGS for reason in reasons}


def test_explain_opens_entries():
    for game, by_move in ENTRIES.items():
        assert {id_ for ids in by_move.values() for id_ in ids} <= set(entries(game))
    assert press(answer("/can chi 4567s +4s"), "entry", "kuikae").result["entry"] == "kuikae"


@pytest.mark.parametrize(
    "text",
    [
        f"do:kan hand:{LOCKED} +3m with:riichi",
        f"discards:9s hand:{LOCKED} +3m riichi do:kan",
        f"I kan 3m after riichi with {LOCKED}",
        f"In riichi, can I ankan 3m? 3{LOCKED}",
        f"{LOCKED} +3m riichi kan",
        f"リーチ後に3mをカンできる? {LOCKED}",
        f"立直后可以暗杠 {LOCKED} +3m",
        f"ＫＡＮ {LOCKED} +3m reach",
    ],
)
def test_ways_of_asking(text):
    assert answer(f"/can {text}").result["reasons"] == ["wait_changes"]


def test_a_win_is_not_rescued_by_another_tile_of_the_hand():
    assert "Won on" not in answer(f"/can ron {READY} +5s discards:2s").text()


def test_a_call_word_after_the_move_is_still_a_set():
    assert answer("/can ron 567p 34678s 11p pon 777z +5s").result["allowed"]


def test_a_lone_first_tile_stays_where_it_was_in_the_footer():
    reply = answer("/can ron hand:1m 234p 567p 789s 111z 1m")
    assert answer(reply.footer.rpartition("\n")[2]).picture == reply.picture


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{READY} +5s", "Say which move"),
        (f"{READY} +1p pon chi", "which of `pon chi`"),
        ("kan after riichi", "Give its tiles"),
        (f"ron {READY}", "the tile in question"),
        ("pon 55s +5s houtei wall:3", "cannot be the last tile"),
        ("ron 34s +5s", "the whole hand"),
        (f"ron {READY} +5s tsumo", "cannot both hold"),
    ],
)
def test_refusals(text, said):
    assert said in refusal(f"/can {text}")


def test_a_player_who_says_they_are_furiten_may_win_only_by_tsumo():
    no_yaku = "123m 456p 13789s 99m +2s furiten:True"
    ron = answer(f"/can ron {no_yaku}")
    assert set(ron.result["reasons"]) == {"furiten", "no_yaku"}
    assert "By tsumo" in ron.text()
    assert "With riichi" not in ron.text()
    assert answer(f"/can tsumo {no_yaku}").result["allowed"]
