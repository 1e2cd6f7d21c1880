"""/read, given what was seen. Seeing it is tested in `vision/` and `tests/live/test_read.py`."""

import asyncio
import random
from dataclasses import replace
from pathlib import Path

import pytest

from bot import app
from bot.core.context import Click, Context
from bot.core.reply import Form
from bot.features.picture.vision import MAX_BYTES
from bot.storage.storage import Storage
from bot.terminal.asking import answer as answer_in_terminal
from bot.terminal.files import split_file
from scoring.notation import parse_tiles
from tests.bot.asking import CONTEXT, once
from tests.bot.features.picture.tapping import fixed, labels, line_of, submit, tap
from tools.benchmarks.asks import hand

PINFU, READY, SCATTERED = "123m 456p 23789s 99m +4s", "123m 456p 23789s 99m", "123m 456p 23789s 99m +7z"
HALF_FLUSH = "2345678p 999p (555z) +2p"


def test_a_complete_hand_is_scored_and_what_was_assumed_is_said(seeing):
    reply = seeing(PINFU)
    assert (reply.result["items"], reply.result["total"], reply.result["sure"]) == ({"pinfu": 1}, 1000, True)
    assert " ".join(reply.result["concealed"]) == "1m 2m 3m 4p 5p 6p 2s 3s 7s 8s 9s 9m 9m 4s"
    assert all(assumed in reply.text() for assumed in ("no riichi", "by ron", "non-dealer", "no dora", "no furiten"))
    assert "Check" not in reply.text()


@pytest.mark.parametrize("words", ["with:riichi tsumo", "Riichi, TSUMO", "\nwith:リーチ ツモ\nrules:wrc"])
def test_what_is_said_is_not_assumed(seeing, words):
    reply = seeing(PINFU, words)
    assert reply.result["items"] == {"riichi": 1, "menzen_tsumo": 1, "pinfu": 1}
    assert not any(assumed in reply.text() for assumed in ("no riichi", "by ron", "no furiten"))


def test_its_buttons_need_no_picture(seeing):
    reply = seeing(PINFU, dora=parse_tiles("8m"))
    assert tap(reply, "Tsumo").result["items"] == {"menzen_tsumo": 1, "pinfu": 1, "dora": 2}
    with_riichi = tap(reply, "+ riichi")
    assert with_riichi.result["items"] == {"riichi": 1, "pinfu": 1, "dora": 2}
    assert "+ riichi" not in labels(with_riichi) + labels(seeing(HALF_FLUSH))


def test_the_controls_outlast_a_click_and_so_does_a_doubt_until_it_is_fixed(seeing):
    clicked = tap(tap(seeing(PINFU, sure=False), "Tsumo"), "+ riichi")
    assert clicked.result["items"] == {"riichi": 1, "menzen_tsumo": 1, "pinfu": 1}
    as_dealer = tap(clicked, "Dealer")
    assert (as_dealer.result["total"], "Check" in as_dealer.lead[0]) == (3900, True)
    assert "Check" not in tap(fixed(as_dealer), "Ron").text()


@pytest.mark.parametrize(("tiles", "key"), [(HALF_FLUSH, "items"), ("2345678p 999p (555z)", "waits")])
def test_a_button_changes_the_game_and_changes_it_back(seeing, tiles, key):
    first = seeing(tiles, "tsumo seat:west")
    hong_kong = tap(first, "As Hong Kong")
    assert hong_kong.result[key] == seeing(tiles, "hk self-draw seat:west").result[key]
    assert line_of(tap(hong_kong, "As riichi")) == line_of(first) != line_of(hong_kong)


@pytest.mark.parametrize(("words", "dora"), [("", 2), ("dora:1m", 1), ("dora:0", None)])
def test_indicators_in_the_picture_count_unless_the_player_says_otherwise(seeing, words, dora):
    result = seeing(PINFU, words, dora=parse_tiles("8m")).result
    assert (result["items"].get("dora"), result["dora"]) == (dora, ["8m"])


def test_a_hand_that_is_not_complete_gets_its_waits_or_discards(seeing):
    assert seeing(READY).result["waits"] == ["1s", "4s"]
    assert seeing(SCATTERED).result["best"] == ["7z"]
    assert seeing(SCATTERED, "claim:1000").result["claim"]["right"] is False


def test_riichi_is_assumed_and_offered_only_where_it_bears_on_a_price(seeing):
    assert "2,000" in tap(seeing(READY), "+ riichi").text()
    far = seeing("147m 258p 369s 1234z")
    assert ("assumed" in far.text(), [button.label for button in far.buttons]) == (False, ["Fix"])


@pytest.mark.parametrize("seed", range(25))
def test_whatever_is_seen_is_answered_and_every_control_works(seeing, seed):
    rng = random.Random(seed)
    tiles = hand(rng).text.partition(" seat:")[0]
    tiles = rng.choice([tiles, tiles.replace("+", ""), tiles.partition("+")[0], f"{rng.randint(1, 7)}z {tiles}"])
    also = rng.choice([{}, {}, {"dora": parse_tiles("5z"), "ura": parse_tiles("1m")}, {"bonus": frozenset({1, 6})}])
    reply = seeing(tiles, rng.choice(["", "", "tsumo", "hk", "claim:8000"]), sure=rng.random() < 0.5, **also)
    assert reply.result["concealed"]
    assert line_of(fixed(reply)).split()[:2] == line_of(reply).split()[:2]
    assert (len(reply.buttons) <= 5, len(reply.menus)) == (True, 1)
    for label in rng.sample(labels(reply)[1:], 6):
        after = tap(reply, label)
        assert isinstance(after, Form) or after.footer, (line_of(reply), label)


def test_a_complete_hand_with_no_yaku_is_told_why(seeing):
    result = seeing("123m 23s 99m (456p) (789s) +4s").result
    assert (result["win"], result["reason"], result["sets"]) == (False, "no_yaku", ["456p", "789s"])


@pytest.mark.parametrize("words", ["hk", "game:hk", "Hong Kong"])
def test_the_game_may_be_named(seeing, words):
    assert seeing(HALF_FLUSH, words).result["faan"] == 3 + 1 + 1  # half flush, dragon pong, no bonus tiles


@pytest.mark.parametrize(("words", "key"), [("呢手幾多番", "faan"), ("何点？", "han"), ("lol, my first hand", "han")])
def test_the_game_is_found_from_the_talk(seeing, words, key):
    assert key in seeing(HALF_FLUSH, words, tile_set=None).result


def test_a_word_that_only_the_other_game_passes_over_does_not_change_the_game(seeing):
    assert "faan" not in seeing(PINFU, "my first yakuman").result


@pytest.mark.parametrize("words", ["why can't I win?", "why cant i ron here??? 😭"])
def test_a_win_that_was_not_allowed_is_told_why(seeing, words):
    assert seeing("123m 23s 99m (456p) (789s) +4s", words).result["reason"] == "no_yaku"
    assert seeing(PINFU, f"{words} I discarded 1s earlier").result["reason"] == "furiten"


def test_the_words_may_name_the_winning_tile(seeing):
    assert seeing(READY, "won on 4s").result["total"] == 1000


def test_a_question_about_a_call_is_ruled_on_and_can_be_fixed(seeing):
    reply = seeing(SCATTERED, "can I riichi here?")
    assert (reply.result["allowed"], reply.result["discards"]) == (True, ["7z"])
    assert fixed(reply, hand=("456p", "459p")).result["reasons"] == ["not_ready"]
    assert fixed(seeing("23s 99m 123m (456p) (789s) +7z", "can I riichi?")).result["reasons"] == ["open_hand"]
    assert seeing(PINFU, "can I ron?").result["total"] == 1000


def test_bonus_tiles_make_it_hong_kong(seeing):
    reply = seeing(HALF_FLUSH, bonus=frozenset({2}))
    assert reply.result["faan"] == 3 + 1 + 1  # the South seat's own flower
    assert fixed(reply, hand=(" +2p", "")).title.endswith("Hong Kong")


def test_the_houses_usual_game_is_assumed(seeing, tmp_path):
    def in_the_house():
        return Context(CONTEXT.asker, Storage(f"sqlite:///{tmp_path}/rules.db", patient=True))

    asyncio.run(once("/houserules set mostly:hk", in_the_house()))
    assert "faan" in seeing(HALF_FLUSH, "", in_the_house(), tile_set=None).result
    assert "han" in seeing(HALF_FLUSH, "game:riichi", in_the_house()).result
    assert "han" in seeing(HALF_FLUSH, "", in_the_house(), dora=parse_tiles("8m")).result


def test_a_doubtful_tile_is_marked_and_named(seeing):
    reply = seeing("123m 23s 99m (456p) (789s) +4s", sure=False, doubtful=frozenset({1, 7}))
    assert [face.name for cluster in reply.picture.rows[0] for face in cluster if face.doubtful] == ["2m", "4s"]
    assert "`2m`, `4s`" in reply.lead[0]
    assert reply.result["sure"] is False


@pytest.mark.parametrize(
    ("tiles", "mend"),
    [("123m 456p 23789s 99m 1z +4s", (" 1z", "")), ("99999m 456p 23789s +4s", ("99999m", "123m 99m"))],
)
def test_tiles_that_cannot_be_a_hand_are_shown_and_can_be_fixed(seeing, tiles, mend):
    reply = seeing(tiles, "riichi", sure=False)
    assert (reply.tone, reply.result["sure"], "total" in reply.result) == ("no_win", False, False)
    assert fixed(reply, hand=mend).result["items"] == {"riichi": 1, "pinfu": 1}


def test_what_else_was_seen_outlasts_fixing_tiles_that_cannot_be_a_hand(seeing):
    with_dora = seeing(f"1z {PINFU}", sure=False, dora=parse_tiles("8m"))
    assert fixed(with_dora, hand=("1z ", "")).result["items"] == {"pinfu": 1, "dora": 2}
    with_flower = seeing(f"1z {HALF_FLUSH}", sure=False, bonus=frozenset({2}))
    assert "seat_flower" in fixed(with_flower, hand=("1z ", "")).result["items"]


def test_fixing_a_hand_chooses_the_command_afresh_and_keeps_the_rest(seeing):
    waits = fixed(seeing(PINFU, "riichi dealer rules:wrc"), hand=(" +4s", ""))
    assert waits.result["waits"] == ["1s", "4s"]
    scored = fixed(waits, hand=("789s", "789s +1s"))
    assert (scored.result["total"], "rules:wrc" in line_of(scored)) == (2900, True)


def test_words_that_cannot_be_are_refused_beside_the_hand(seeing):
    reply = seeing(HALF_FLUSH, "riichi")
    assert (reply.tone, bool(reply.picture)) == ("refusal", True)
    assert fixed(reply, **{"with": ("riichi", "")}).result["win"]


@pytest.mark.parametrize(("words", "private"), [("private", True), ("private:True", True), ("private:false", False)])
def test_privacy_is_settled_before_the_picture_is_fetched(seeing, words, private):
    deferred = []

    async def defer(privately):
        deferred.append(privately)

    assert seeing(PINFU, words, replace(CONTEXT, defer=defer)).private == private
    assert deferred == [private]


@pytest.mark.parametrize(
    "written",
    ["picture:{} with:riichi", "{} riichi", 'picture:"{}" riichi', "with:riichi PICTURE: {}", "'{}' with:riichi"],
)
@pytest.mark.parametrize("name", ["Hand.PNG", "My Hand  (２) 手牌.png", "language:ja private.png"])
async def test_in_the_terminal_a_path_keeps_its_case_and_spaces(tmp_path, written, name):
    (tmp_path / name).write_bytes(b"picture")
    line, attachment = split_file(f"/read {written.format(tmp_path / name)}\n")
    assert (await attachment.read(), line.replace("with:", "").split()) == (b"picture", ["/read", "riichi"])


@pytest.mark.parametrize(
    ("path", "cause"),
    [("", "no picture"), ("no such.png with:riichi", "`no such.png`"), (".", "`.`"), ("large.png", "larger than")],
)
async def test_a_file_that_cannot_be_read_is_named(tmp_path, monkeypatch, path, cause):
    monkeypatch.chdir(tmp_path)
    with Path("large.png").open("wb") as large:
        large.truncate(MAX_BYTES + 1)
    reply = await answer_in_terminal(f"/read picture:{path}", CONTEXT)
    assert (reply.tone, cause in reply.lead[0]) == ("refusal", True)


def test_a_red_five_is_not_assumed_away(seeing):
    assert "no dora but the red fives" in seeing(PINFU.replace("456p", "406p")).text()


@pytest.mark.parametrize(("words", "unit"), [("為什麼不能胡", "han"), ("點解食唔到糊", "faan")])
def test_only_cantonese_talk_of_winning_points_to_hong_kong(seeing, words, unit):
    assert unit in seeing(PINFU, words).result


def test_a_red_five_rules_out_hong_kong(seeing):
    assert "As Hong Kong" not in labels(seeing(PINFU.replace("456p", "406p")))


@pytest.mark.parametrize(("tile_set", "game"), [("chinese", "hk"), ("japanese", "riichi")])
def test_the_tiles_tell_the_game(seeing, tile_set, game):
    reply = seeing(HALF_FLUSH, tile_set=tile_set)
    assert (reply.result["game"], "if this is" in reply.headline) == (game, False)


def test_the_game_is_asked_where_nothing_tells_it(seeing):
    reply = seeing(HALF_FLUSH, tile_set=None)
    assert reply.headline.endswith("if this is riichi mahjong")
    assert [button.label for button in reply.buttons if button.leads] == ["As Hong Kong"]


def test_dora_and_dealer_are_one_tap_each(seeing):
    reply = tap(tap(tap(seeing(PINFU), "+ dora"), "+ dora"), "Dealer")
    assert (reply.result["items"], reply.result["total"]) == ({"pinfu": 1, "dora": 2}, 5800)
    assert tap(tap(reply, "− dora"), "Non-dealer").result["total"] == 2000


def test_bonus_tiles_are_corrected_by_ticking_them(seeing):
    reply = seeing(HALF_FLUSH, "seat:west", bonus=frozenset({2}), bonus_is_clear=False)
    assert "check the bonus tiles" in reply.text()
    assert "seat_flower" in submit(reply, tap(reply, "Bonus tiles"), flowers=["3"]).result["items"]


@pytest.mark.parametrize("words", ["is the 8s safe?", "8s", "what about 77z"])
def test_a_caption_never_adds_tiles(seeing, words):
    assert seeing(READY, words).result["waits"] == ["1s", "4s"]


def test_safety_is_not_judged(seeing):
    assert seeing(READY, "is the 8s safe?").headline == "I do not judge whether a tile is safe"


@pytest.mark.parametrize("words", ["ron west", "won on 7z", "rules:nonsense=3"])
def test_words_that_cannot_be_used_are_owned_up_to(seeing, words):
    reply = seeing(PINFU, words)
    assert reply.is_unanswered or reply.headline.startswith("Some words left out")


@pytest.mark.parametrize(("action", "han"), [("read:riichi", 2), ("unchecked:tsumo", 2), ("read:working", 1)])
def test_the_buttons_of_the_first_release_still_work(action, han):
    reply = asyncio.run(app.press(Click(f"/riichi-hand {PINFU} rules:standard", action), CONTEXT))
    assert reply.result["han"] == han
