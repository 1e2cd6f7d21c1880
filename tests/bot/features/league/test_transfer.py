"""Importing a file in steps, and an export that travels whole."""

from datetime import timedelta

from bot.core.house import TERMINAL
from bot.features.club.store import purge_expired
from tests.bot.people import refused_for
from tests.support.sql import contents

HEADINGS = "Date,East,Score,South,Score,West,Score,North,Score\n"
GOOD = "2026-04-01,Ed,40000,Flo,30000,Cy,20000,Di,10000\n"
SHEET = (HEADINGS + GOOD).encode()
POINTS = {"Ed": 50, "Flo": 10, "Cy": -20, "Di": -40}


async def imports(person, file):
    return await person.presses(await person.says("/league import", file=file), "import")


async def test_discord_shows_what_was_read_and_a_managers_tap_stores_it_once(on_each_database):
    manager = on_each_database
    shown = await manager.says("/league import", file=SHEET)
    assert shown.private
    assert all(part in shown.text() for part in ("1 game", "2026-04-01", "+50.0", "Flo"))
    assert refused_for(await manager.other(11).presses(shown, "import"), "league_needs_manager")
    assert refused_for(await manager.other(server=8).presses(shown, "import"), "upload_is_gone")
    assert await manager.points() == {}
    assert not (await manager.presses(shown, "import")).private
    assert refused_for(await manager.presses(shown, "import"), "upload_is_gone")
    assert await manager.points() == POINTS


async def test_the_terminal_imports_at_once(manager):
    terminal = manager.other(server=TERMINAL)
    assert (await terminal.says("/league import", file=SHEET)).result == {"games": 1}
    assert await terminal.points() == POINTS


async def test_an_older_button_does_not_import_a_newer_file(manager):
    older = await manager.says("/league import", file=SHEET)
    await manager.says("/league import", file=SHEET.replace(b"Ed", b"Gus"))
    assert refused_for(await manager.presses(older, "import"), "upload_is_gone")


async def test_a_file_that_nobody_imports_is_deleted(on_each_database, database_url, monkeypatch):
    await on_each_database.says("/league import", file=SHEET)
    for kept, left in ((timedelta(hours=1), 1), (timedelta(0), 0)):
        monkeypatch.setattr("bot.features.club.store.UPLOAD_KEPT", kept)
        await purge_expired(on_each_database.store.database)
        assert len((await contents(database_url))["uploads"]) == left


async def test_all_bad_rows_are_named_and_the_rest_is_offered(manager):
    await manager.says(*(f"/league add {name} 0 W 0 X 0 Y 0 hk" for name in ("Ann", "Annie")), "/league join Ann Annie")
    bad = GOOD.replace("10000", "10100") + GOOD.replace("Ed", "Ann").replace("Flo", "Annie")
    question = await manager.tries("/league import", (HEADINGS + GOOD * 250 + bad).encode())
    assert [line[:12] for line in question.lead[1:]] == ["**Row 252.**", "**Row 253.**"]
    assert refused_for(await manager.tries("/league show Ed"), "not_in_league")
    shown = await manager.says(question.offers[0].line)
    assert "252, 253" in shown.text()
    await manager.presses(shown, "import")
    assert (await manager.points())["Ed"] == 250 * 50


async def test_missing_thousands_are_riichi_sticks_only_when_the_asker_says_so(manager):
    [offer] = (await manager.tries("/league import", SHEET.replace(b"10000", b"9000"))).offers
    await manager.presses(await manager.says(offer.line), "import")
    assert await manager.points() == POINTS | {"Ed": 51, "Di": -41}


async def test_each_question_is_one_tap_and_needs_no_new_upload(manager):
    file = SHEET.replace(b"2026-04-01", b"01/04/2026").replace(b"Ed", "山田".encode("cp932"))
    reply = await manager.tries("/league import", file)
    for label in ("日本語", "2026-04-01"):
        [line] = [offer.line for offer in reply.offers if offer.label == label]
        reply = await manager.tries(line)
    await manager.presses(reply, "import")
    assert "2026-04-01" in (await manager.says("/league show 山田")).text()


async def test_a_sheet_of_results_does_not_double_the_games_whose_points_are_known(manager):
    await imports(manager, SHEET)
    again = await manager.says("/league import game:riichi", file=b"Date,Cy,Di,Ed,Flo\n2026-04-01,-20,-40,50,10\n")
    assert (again.result, again.buttons) == ({"games": 0}, [])


async def test_an_export_imports_whole_and_only_once(on_each_database):
    ours, theirs = on_each_database, on_each_database.other(server=8)
    await ours.says(
        *("/game start Ann Bo Cy Di rules:ema", "/game chombo Bo", "/game draw Cy riichi:Cy", "/game end"),
        "/league new-season =Spring",
        '/league add "=1+1" 96.25 "@山田" -32.5 "007" -63.75 "\'Bo, Jr" 0 game:hk unit=HK$ penalty:"007" 0.5',
        "/league add Ann 45000 Bo 30000 Cy 30000 rules:mleague sanma_start=35",
        "/league add Ann 45000 Bo 29000 Cy 26000 Di 20000 rules:jpml",
    )
    await imports(ours, b"Date,Ann,Bo,Cy,Di\n2026-04-01,51.5,9.5,-21,-40\n")
    file = (await ours.says("/league export")).file.content
    assert b",96.25,1,96.25" in file
    assert (await imports(theirs, file)).result == {"games": 5}
    without_numbers = [
        [line.partition(b",")[2] for line in export.splitlines()]
        for export in (file, (await theirs.says("/league export")).file.content)
    ]
    assert without_numbers[0] == without_numbers[1]
    for person in (ours, theirs):
        assert (await person.says("/league import", file=file)).result == {"games": 0}
    assert (await ours.says("/league export 2-3")).result == {"games": 2}


async def test_the_limits_on_a_files_size(manager, monkeypatch):
    assert refused_for(await manager.tries("/league import", bytes(8_000_001)), "file_too_big")
    await imports(manager, SHEET + GOOD.encode())
    monkeypatch.setattr("bot.features.league.transfer.MOST_GAMES", 1)
    await manager.says("/league export 2")
    assert refused_for(await manager.tries("/league export"), "export_too_big")


async def test_games_with_substitutes_and_penalties_travel_too(manager):
    elsewhere = manager.other(server=8)
    await manager.says(
        *("/game start Ann Bo Cy Di", "/game win Bo mangan from:Cy", "/game swap Ann Eve result:Eve"),
        *("/game penalty Di 8", "/game end", "/game start Ann Bo Cy Di game:hk", "/game pay Cy to:Di 2.25"),
        *("/game swap Di Eve", "/game win Eve 3 from:Ann", "/game penalty Bo 1", "/game end"),
    )
    file = (await manager.says("/league export")).file.content
    await imports(elsewhere, file)
    assert await elsewhere.points("riichi") == {"Bo": 43, "Eve": 5, "Di": -23, "Cy": -33}
    assert await elsewhere.points("hk") == {"Eve": 12, "Di": 2.25, "Bo": -1, "Cy": -2.25, "Ann": -12}
    assert (await manager.says("/league import", file=file)).result == {"games": 0}
