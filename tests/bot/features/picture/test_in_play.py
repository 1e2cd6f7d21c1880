"""A screenshot of a game in play, given what was seen."""

import pytest

from bot.features.picture.vision import Table
from scoring import Wind
from scoring.notation import parse_tiles
from tests.bot.features.picture.tapping import tap

PINFU = "123m 456p 23789s 99m"  # waits on 1s and 4s
CLOSED_WAIT = "123m 456p 24789s 99m"
WEST_TRIPLET = "123m 456p 23s 99m (333z)"


def table(discards="9p1z", seat=Wind.NORTH, round_=Wind.EAST, riichi=False):
    return Table(None if discards is None else parse_tiles(discards), seat, round_, riichi)


def marked_discards(reply):
    return [face.name for cluster in reply.picture.rows[-1] for face in cluster if face.winning]


@pytest.mark.parametrize("words", ["", "why can't I ron?", "can I ron on 4s?"])
def test_the_furiten_tile_is_named_and_marked(seeing, words):
    reply = seeing(PINFU, words, table=table("9p1s1z"))
    assert (reply.headline, marked_discards(reply)) == ("Furiten: you discarded 1s", ["1s"])
    assert reply.result["table"] == {
        "discards": ["9p", "1s", "1z"],
        "seat": "north",
        "round": "east",
        "riichi": False,
        "points": None,
    }


def test_a_red_five_among_the_discards_is_furiten_too(seeing):
    assert marked_discards(seeing("123m 456p 34789s 99m", table=table("0s1z"))) == ["0s"]


def test_a_picture_never_proves_that_there_is_no_furiten(seeing):
    reply = seeing(PINFU, "why can't I ron?", table=table())
    assert reply.headline == "You can ron on 1s or 4s, unless you are furiten"
    assert all(words in reply.text() for words in ("None of the waits", "called it", "let a winning tile pass"))
    assert "could not read your discards" in seeing(PINFU, table=table(None)).text()


def test_a_tile_drawn_since_is_left_out_of_a_question_about_ron(seeing):
    assert seeing(f"{PINFU} +7z", "why can't I ron?", table=table("1s")).headline == "Furiten: you discarded 1s"
    assert seeing(f"{PINFU} +7z", table=table()).result["best"] == ["7z"]


def test_a_complete_hand_in_play_was_self_drawn(seeing):
    assert seeing(f"{PINFU} +4s", table=table("1s")).result["items"] == {"menzen_tsumo": 1, "pinfu": 1}


@pytest.mark.parametrize(
    ("tiles", "seen", "headline"),
    [
        (CLOSED_WAIT, table(), "No yaku for ron: only tsumo wins"),
        (CLOSED_WAIT, table(riichi=None), "No yaku for ron: only tsumo wins, unless riichi was declared"),
        (WEST_TRIPLET, table(), "No yaku: this hand cannot win on 1s or 4s"),
        (WEST_TRIPLET, table(seat=None), "No yaku: this hand cannot win on 1s or 4s, if you sit South"),
        ("234m 456p 23s 88m (678s)", table(), "Ron on 4s, but no yaku on 1s"),
    ],
)
def test_no_yaku_is_the_headline_with_whatever_it_rests_on(seeing, tiles, seen, headline):
    assert seeing(tiles, table=seen).headline == headline


def test_no_yaku_names_the_winds_that_would_give_one(seeing):
    text = seeing(WEST_TRIPLET, table=table()).text()
    assert ("seat wind (`4z`)" in text, "round wind (`1z`)" in text) == (True, True)


def test_a_riichi_in_the_picture_is_a_yaku(seeing):
    assert seeing(CLOSED_WAIT, "won on 3s", table=table(riichi=True)).result["items"] == {"riichi": 1}


@pytest.mark.parametrize(("words", "total"), [("seat:west", 1000), ("round:west", 1000), ("dealer round:west", 1500)])
def test_what_is_said_beats_what_was_seen(seeing, words, total):
    assert seeing(WEST_TRIPLET, f"won on 4s {words}", table=table()).result["total"] == total


def test_no_riichi_beats_a_riichi_that_was_seen(seeing):
    assert seeing(CLOSED_WAIT, "no riichi", table=table(riichi=True)).headline == "No yaku for ron: only tsumo wins"


@pytest.mark.parametrize(
    ("seen", "words", "furiten"),
    [
        ("9p1s1z", "I discarded 3p", ["1s"]),
        ("1s", "I discarded 3p", ["1s"]),
        ("9p1z", "I discarded 4s", ["4s"]),
        ("9p1s1z", "discards:9p2s1z", []),
    ],
)
def test_a_discard_that_is_named_joins_the_pond_and_a_whole_pond_replaces_it(seeing, seen, words, furiten):
    assert seeing(PINFU, words, table=table(seen)).result.get("furiten", []) == furiten


def test_one_tap_corrects_each_thing_that_was_seen(seeing):
    reply = seeing(WEST_TRIPLET, "won on 4s", table=table())
    assert [tap(reply, label).result["total"] for label in ("West seat", "West round")] == [1000, 1000]
    reply = seeing(PINFU, "won on 4s", table=table("1s", riichi=True), dora=parse_tiles("8m"))
    reply = tap(reply, "Ignore the discards")
    assert reply.result["items"] == {"riichi": 1, "pinfu": 1, "dora": 2}
    assert tap(tap(reply, "− riichi"), "Ignore the dora indicators").result["items"] == {"pinfu": 1}


def test_fix_opens_the_hand_builder_on_the_hand(seeing):
    builder = tap(seeing(PINFU, table=table("1s")), "Fix")
    assert ("23789s" in builder.footer, "discards:1s" in builder.footer, builder.private) == (True, True, True)
