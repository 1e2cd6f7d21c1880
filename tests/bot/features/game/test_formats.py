"""Games in databases that were written by a release."""

from pathlib import Path

from tests.support.sql import contents, execute

FIXTURES = Path(__file__).parents[3] / "fixtures"
PLACE = {"server": 1300000000000000001, "channel": 1200000000000000001}
ANN = 1100000000000000001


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
