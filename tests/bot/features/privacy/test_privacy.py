"""What is left in the database once a person is forgotten, or a server has gone."""

from dataclasses import replace
from datetime import timedelta

from bot import app
from bot.core.house import AT_THE_TERMINAL
from bot.features.privacy.departures import Departures
from bot.storage.database import now
from tests.support.sql import contents

USER = 1100000000000000001
KNOWN_AS = {USER: "Quillon"}
EVENING = [
    "/houserules set riichi kiriage=on",
    "/league add Quill 40000 Bo 30000 Cy 20000 Di 10000",
    f"/game start <@{USER}> Bo Cy Di",
    "/game win me yakuman from:Cy",
    "/league join Quillon Quill",
    "/league new-season",
    "/game start Quillon Bo Cy Di",
    "/game draw Bo",
]


async def test_nothing_of_a_forgotten_person_is_left_and_their_games_stay_whole(on_each_database, database_url):
    places = [on_each_database.other(USER, manages=True, server=server) for server in (7, 8)]
    for place in places:
        await place.says(*EVENING, names=KNOWN_AS)
    person = places[0]
    points, scores = await person.points("season:all"), await person.scores()
    held = (await person.says("/privacy forget")).result["held"]
    assert (held["servers"], held["names"], held["games_played"]) == ([7, 8], ["Quill", "Quillon"], 6)
    assert "Quillon" in str(await contents(database_url))

    await person.says("/privacy forget confirm")
    stored = str(await contents(database_url))
    assert "quill" not in stored.lower()
    assert str(USER) not in stored
    for place in places:
        assert list((await place.points("season:all")).values()) == list(points.values())
        assert await place.scores() == scores
    assert (await person.says("/riichi 4 30")).result["total"] == 8000


async def test_removed_games_are_forgotten_too_and_go_after_30_days(on_each_database, database_url, monkeypatch):
    person = on_each_database.other(USER, manages=True)
    await person.says(f"/league add <@{USER}> 40000 Bo 30000 Cy 20000 Di 10000", "/league remove 1", names=KNOWN_AS)
    await person.says("/privacy forget confirm")
    assert "Quillon" not in str(await contents(database_url))

    async def rows_after(days):
        monkeypatch.setattr("bot.features.club.store.now", lambda: now() + timedelta(days=days))
        await Departures(person.store).sweep(lambda _: True, lambda _: True)
        stored = await contents(database_url)
        return [len(stored[table]) for table in ("games", "seats", "results", "players")]

    assert await rows_after(29) == [1, 4, 4, 4]
    assert await rows_after(31) == [0, 0, 0, 0]
    assert (await person.says("/league add Ann 40000 Bo 30000 Cy 20000 Di 10000")).result["game"] == 2


async def test_the_host_can_forget_someone_from_the_terminal(manager):
    await manager.other(USER, manages=True).says(*EVENING, names=KNOWN_AS)
    terminal = replace(manager.context(), asker=AT_THE_TERMINAL)
    assert (await app.answer("/privacy forget confirm", terminal)).result == {"forgotten": False, "held": None}
    await app.answer(f"/privacy forget confirm {USER}", terminal)
    assert "Quillon" not in await manager.points("season:all")


async def test_games_go_30_days_after_the_bot_is_found_to_be_removed(on_each_database, database_url, monkeypatch):
    staying, leaving = (on_each_database.other(USER, manages=True, server=server) for server in (7, 8))
    await staying.says(*EVENING, names=KNOWN_AS)
    without = await contents(database_url)
    await leaving.says(*EVENING[1:], names=KNOWN_AS)
    await leaving.says("/game draw none", interaction=1)

    async def start_after(days):
        monkeypatch.setattr("bot.features.privacy.departures.now", lambda: now() + timedelta(days=days))
        await Departures(staying.store).sweep(lambda _: True, lambda server: server == staying.server)

    await start_after(0)
    await start_after(29)
    assert len(await leaving.points("season:all")) == 4
    await start_after(31)
    assert await contents(database_url) == without


async def test_a_substitute_who_corrected_a_hand_is_forgotten_whole(on_each_database, database_url):
    person = on_each_database.other(USER, manages=True)
    lines = ("/game start Ann Bo Cy Di", "/game win Bo mangan from:Cy", f"/game swap Di <@{USER}>")
    await person.says(*lines, "/game edit 1 win Bo 1 30 from:Cy", "/game end", names=KNOWN_AS)
    await person.says("/privacy forget confirm")
    stored = str(await contents(database_url))
    assert ("Quillon" in stored, str(USER) in stored) == (False, False)
