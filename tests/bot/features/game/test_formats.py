"""Games in databases that were written by a release."""

from pathlib import Path

import pytest
from pydantic import TypeAdapter

from bot.features.game.hand_facts import HandFacts, facts_of, request_of
from bot.features.score.hk import HongKong
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi import Riichi
from bot.features.score.riichi_hand import RiichiHand
from bot.storage.migrations.hand_lines import facts_in
from scoring import parse_notation, parse_tiles
from tests.support.sql import contents, execute

FIXTURES = Path(__file__).parents[3] / "fixtures"
PLACE = {"server": 1300000000000000001, "channel": 1200000000000000001}
ANN = 1100000000000000001


@pytest.fixture
def database_url(empty_url):
    """These tests start from a database with no tables."""
    return empty_url


async def load(url, name):
    await execute(url, *(FIXTURES / name).read_text("utf-8").split(";\n")[:-1])


async def test_a_database_from_before_games_keeps_one_under_its_house_rules(on_each_database, database_url):
    await load(database_url, "format-0001.sql")
    before = (await contents(database_url))["house_rules"]
    end = await on_each_database.other(**PLACE).says("/game start A B C D", "/game win B 4 30 from:C", "/game end")
    assert end.result["final"]["B"] == 37.7  # the server's uma of 30, and the channel's kiriage=off
    assert (await contents(database_url))["house_rules"] == before


async def test_the_second_format_opens_whole(on_each_database, database_url):
    await load(database_url, "format-0002.sql")
    ann = on_each_database.other(ANN, **PLACE)
    assert await ann.points("sanma season:1") == {"Ann": 40, "Bo": -5, "山田": -35}
    assert await ann.points("hk season:spring") == {"Bo": 6, "Ann": -2, "Di": -2, "山田": -2}
    assert (await ann.other(thread=1200000000000000002).says("/game show")).result["over"]
    manager = on_each_database.other(**PLACE)
    exported = (await manager.says("/league export")).file.content.decode()
    assert '"Ann",45000,1,40' in exported
    assert '"Bo",6,1,6' in exported
    await manager.says("/league remove 1-2", "/league restore")
    assert (await manager.says("/league export")).file.content.decode() == exported

    # Under EMA's rules: a draw with Ann in riichi, four kans, Di's chombo, a double ron, and a yakuman on Di.
    assert await ann.scores() == [32000, 79600, 24800, -16400]
    assert (await ann.says("/game undo")).result["scores"] == {"Ann": 32000, "Bo": 31600, "山田": 24800, "Di": 31600}
    await ann.says("/game seats Ann Bo 山田 Di")
    final = (await ann.says("/game end")).result["final"]
    assert "#3 · " in (await ann.says("/league games")).text()
    assert final == {"Ann": 17, "Bo": 1.6, "山田": -20.2, "Di": -18.4}


async def test_a_stored_hong_kong_game_keeps_its_rounded_payments(on_each_database, database_url):
    """A share is 1 at 3 faan. Under 二五雞 半銃 the other two owe a half each, which was rounded up."""
    released = (FIXTURES / "format-0002.sql").read_text("utf-8").replace('"discard": "all"', '"discard": "two_shared"')
    await execute(database_url, *released.split(";\n")[:-1])
    table = on_each_database.other(**PLACE, thread=1200000000000000002)
    await table.says("/game undo", "/game undo", "/game win Bo 3 faan from:Ann")
    assert await table.scores() == [-1, 3, -1, -1]


async def test_a_released_game_can_be_edited(on_each_database, database_url):
    """Without Ann's draw in riichi, nobody pays or takes her stick, and the double ron has one honba less."""
    await load(database_url, "format-0002.sql")
    ann = on_each_database.other(ANN, **PLACE)
    before = await ann.scores()
    edited = await ann.says("/game edit 1 chombo Di")
    assert list(edited.result["scores"].values()) == [30000, 80300, 26400, -16700]
    assert list((await ann.says("/game undo")).result["scores"].values()) == before
    # The deal passes once, so that Bo deals when the hands of the double ron are scored again.
    edited = await ann.says("/game edit 1 draw none")
    assert list(edited.result["scores"].values()) == [30000, 82400, 24900, -17300]


#: Lines as format 0002 holds them, each with the hand that was meant.
STORED_LINES = {
    "/riichi mangan": Riichi(limit="mangan"),
    "/riichi han:3 fu:40 ron working": Riichi(han=3, fu=40, tsumo=False),
    "/riichi riichi, dora x2, ura_dora, tsumo": Riichi(yaku=(("riichi", 1), ("dora", 2), ("ura_dora", 1)), tsumo=True),
    "/riichi yakuhai x2 fu:40 concealed": Riichi(yaku=(("yakuhai", 2),), fu=40, open=False),
    "/riichi 2 yakuman players:3": Riichi(yakuman=2),
    "/riichi counted yakuman": Riichi(limit="yakuman"),
    "/riichi-hand 234m 40p 11z (789s) [7777z] +6p dora:3p5s ura:2 rinshan discards:19m kita:1 tsumo": RiichiHand(
        hand=parse_notation("234m 40p 11z (789s) [7777z] +6p"),
        dora=parse_tiles("3p5s"),
        ura=2,
        with_=(("rinshan", 1),),
        discards=parse_tiles("19m"),
        kita=1,
        tsumo=True,
    ),
    "/hk limit": HongKong(limit=True),
    "/hk faan:4 discard": HongKong(faan=4, self_draw=False),
    "/hk concealed, red_dragon plus:5 self-draw": HongKong(
        patterns=(("concealed", 1), ("red_dragon", 1)), plus=5, self_draw=True
    ),
    "/hk-hand 2225599p (111z) (777z) +9p flowers:none last_tile": HongKongHand(
        hand=parse_notation("2225599p (111z) (777z) +9p"), flowers=frozenset(), with_=(("last_tile", 1),)
    ),
    "/hk-hand flowers:12345678f": HongKongHand(flowers=frozenset(range(1, 9))),
}


@pytest.mark.parametrize(("line", "hand"), STORED_LINES.items())
def test_a_stored_line_becomes_the_facts_of_its_hand(line, hand):
    facts = TypeAdapter(HandFacts).validate_python(facts_in(line))
    assert facts == facts_of(hand)
    assert request_of(facts, hand.GAME) == hand
