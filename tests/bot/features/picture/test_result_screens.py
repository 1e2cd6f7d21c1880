"""A result screen is explained, and never contradicted."""

import pytest

from bot.features.picture.vision import ResultScreen
from scoring.claims import PointsClaim
from scoring.notation import parse_tiles
from tests.bot.asking import amounts
from tests.bot.features.picture.tapping import tap

PINFU = "123m 456p 23789s 99m +4s"
NO_DORA = parse_tiles("5z")
RIICHI = frozenset({"riichi"})


def screen(*points, each=False, **printed):
    return ResultScreen(PointsClaim(points, each), **printed)


@pytest.mark.parametrize(
    ("printed", "items", "total"),
    [
        (screen(1500, tsumo=False), {"pinfu": 1}, 1500),
        (screen(2900, yaku=RIICHI), {"riichi": 1, "pinfu": 1}, 2900),
        (screen(700, 1300, tsumo=True, yaku=RIICHI), {"riichi": 1, "menzen_tsumo": 1, "pinfu": 1}, 2700),
        (screen(700, each=True, tsumo=True), {"menzen_tsumo": 1, "pinfu": 1}, 2100),
        (screen(7700, yaku=RIICHI, ura=2), {"riichi": 1, "pinfu": 1, "ura_dora": 2}, 7700),
    ],
)
def test_the_facts_that_give_the_points_are_found(seeing, printed, items, total):
    reply = seeing(PINFU, dora=NO_DORA, result_screen=printed)
    assert (reply.result["items"], reply.result["total"], reply.result["table"]["points"]) == (items, total, total)
    assert reply.headline.endswith("as the screen says")


def test_a_guess_is_in_the_headline(seeing):
    assert seeing(PINFU, dora=NO_DORA, result_screen=screen(2000)).headline == "2,000, supposing riichi"


def test_honba_are_a_last_resort(seeing):
    assert seeing(PINFU, dora=NO_DORA, result_screen=screen(1600)).headline == "1,600, supposing 2 honba"


def test_several_ways_are_offered_and_each_gives_the_points(seeing):
    reply = seeing(PINFU, dora=NO_DORA, result_screen=screen(3900, fu=30, tsumo=False, yaku=RIICHI))
    [_, other] = reply.buttons
    chosen = tap(reply, other.label)
    extras = {*reply.result["items"], *chosen.result["items"]} - {"riichi", "pinfu"}
    assert (extras, "supposing" in reply.headline) == ({"ippatsu", "ura_dora"}, True)
    assert chosen.headline == "3,900, as the screen says"


def test_the_winds_that_were_printed_are_found(seeing):
    printed = screen(2000, han=2, fu=30, yaku=frozenset({"seat_wind", "round_wind"}))
    reply = seeing("123m 456p 23s 99m (222z) +4s", dora=NO_DORA, result_screen=printed)
    assert reply.result["items"] == {"seat_wind": 1, "round_wind": 1}


def test_the_clients_rules_apply(seeing):
    orphans = "19m 19p 19s 1234567z +1m"
    reply = seeing(orphans, result_screen=screen(64000, tsumo=False, is_mahjong_soul=True))
    assert reply.result["yakuman"] == 2


def test_an_indicator_that_was_missed_is_made_up_from_the_count(seeing):
    reply = seeing(PINFU, dora=NO_DORA, result_screen=screen(3900, han=3, fu=30, dora=2, yaku=frozenset()))
    assert reply.result["total"] == 3900


@pytest.mark.parametrize("tiles", [PINFU, "123m 23s 99m (456p) (789s) +4s", "123m 456p 23789s 99m +7z"])
@pytest.mark.parametrize("points", [1000, 5800, 99600])
@pytest.mark.parametrize("claim", [False, True])
def test_the_screen_is_never_contradicted(seeing, tiles, points, claim):
    reply = seeing(tiles, f"claim:{points}" * claim, result_screen=screen(points))
    for each in (reply, tap(reply, "West seat"), tap(reply, "South round")):
        assert f"{points:,}" in each.headline
        assert "wrong" not in each.text()


def test_a_total_that_nothing_gives_is_owned_up_to(seeing):
    reply = seeing(PINFU, result_screen=screen(99600))
    assert ("could not explain" in reply.headline, reply.result["total"]) == (True, 1000)
    assert tap(reply, "Ignore the screen's points").headline == "1,000"


def test_points_that_were_not_read_are_not_guessed(seeing):
    reply = seeing(PINFU, "claim:8000", result_screen=ResultScreen(None))
    assert (reply.headline, "wrong" in reply.text()) == ("I could not read the points on this screen", False)


def test_another_claim_is_ruled_on(seeing):
    reply = seeing(PINFU, "claim:1000", dora=NO_DORA, result_screen=screen(1500, tsumo=False))
    assert reply.result["claim"]["right"] is False


def test_what_was_paid_beyond_the_screens_points_is_explained_by_honba(seeing):
    reply = seeing(PINFU, "claim:2100", dora=NO_DORA, result_screen=screen(1500, tsumo=False))
    assert (reply.result["claim"]["right_if"], "wrong" in reply.text()) == (["honba"], False)


def test_a_claim_is_not_made_right_by_a_yaku_that_the_screen_lacks(seeing):
    reply = seeing(PINFU, "claim:2900", result_screen=screen(1500, tsumo=False))
    assert reply.result["claim"]["right_if"] == []


@pytest.mark.parametrize("words", ["2 honba", "2 honba, 1 stick"])
def test_honba_that_are_said_are_added_to_the_screens_points(seeing, words):
    reply = seeing(PINFU, words, dora=NO_DORA, result_screen=screen(1500, tsumo=False))
    assert (reply.headline, amounts(reply)) == ("1,500, as the screen says", [2100])


@pytest.mark.parametrize("words", ["why did I pay 16000", "why did I pay 8000", "claim:8000/16000"])
def test_of_several_wins_the_one_that_bears_out_the_claim_is_shown(seeing, words):
    reply = seeing("19m 19p 19s 1234566z +7z", words, result_screen=screen(32000))
    assert (reply.headline, reply.result["claim"]["right"]) == ("32,000, supposing tsumo", True)


def test_a_payment_that_does_not_follow_is_not_called_wrong(seeing):
    text = seeing(PINFU, "why did I pay 2500", dora=NO_DORA, result_screen=screen(1500, tsumo=False)).text()
    assert ("could not get a payment of 2,500" in text, "wrong" in text) == (True, False)


def test_a_tsumos_total_may_be_quoted_as_what_was_paid(seeing):
    reply = seeing(PINFU, "why did I pay 1500", dora=NO_DORA, result_screen=screen(1500, tsumo=True))
    assert reply.result["claim"]["right"] is True
