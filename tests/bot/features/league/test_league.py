import csv
import io
from datetime import UTC, datetime, timedelta

import pytest

from tests.bot.people import refused_for

GAMES = [
    "/league add Ann 42300 Bo 31000 Cy 18700 Di 8000 date:2026-03-14",  # +52.3 +11.0 −21.3 −42.0
    "/league add bo 40000 Cy 30000 Annie 20000 Di 10000 date:2026-03-21",  # +50 +10 −20 −40
]
TOTALS = {"Bo": 61.0, "Ann": 52.3, "Cy": -11.3, "Annie": -20.0, "Di": -82.0}


async def test_standings_and_their_orders(on_each_database):
    manager = on_each_database
    table = await manager.other(15).says(*GAMES, "/league show")
    assert list(table.result["points"].items()) == list(TOTALS.items())
    assert table.result["places"]["Bo"] == [1, 1, 0, 0]
    assert list(await manager.points("sort:place")) == ["Ann", "Bo", "Cy", "Annie", "Di"]
    assert list((await manager.presses(table, "sort", "games")).result["points"]) == ["Bo", "Cy", "Di", "Ann", "Annie"]
    assert await manager.other(server=8).points() == {}
    page = (await manager.says("/league show cy")).text()
    assert all(part in page for part in ("3 of 5", "−11.3", "2.50", "#2 · 2026-03-21", "#1 · 2026-03-14"))


async def test_games_and_numbers_of_players_are_kept_apart(manager):
    await manager.says(GAMES[0], "/league add Ann 96 Bo -32 Cy -64 Di 0 hk", "/league add Ann 45000 Bo 35000 Cy 25000")
    assert [(await manager.points(board))["Ann"] for board in ("", "hk", "sanma")] == [52.3, 96, 40]


async def test_scores_as_people_write_them(manager):
    for server, scores in enumerate(
        (
            "Ann 42,300 Bo 31,000 Cy 28,700 Di -2,000",
            "Ann:42.3, Bo:31, Cy:28.7, Di:−2",
            "Ann 423 Bo 310 Cy 287 Di -20",
            "Ann　４２３００、Bo＋３１０００、Cy：２８７００、Di▲２０００",
        ),
        1,
    ):
        final = (await manager.other(server=server).says(f"/league add {scores}")).result["final"]
        assert final == {"Ann": 52.3, "Bo": 11.0, "Cy": -11.3, "Di": -52.0}, scores


async def test_the_sum_is_checked(manager):
    wrong = {
        "Di 7000": "scores_lack_sticks",
        "Di 8100": "scores_over",
        "Di": "names_and_scores",
        "Ann 8000": "player_twice",
        "Di 8000 hk": "scores_not_nothing",
        "Di 8000 date:3/4/2026": "not_a_date",
    }
    for last, code in wrong.items():
        assert refused_for(await manager.tries(f"/league add Ann 42300 Bo 31000 Cy 18700 {last}"), code), last
    assert await manager.points() == {}
    added = await manager.says("/league add Ann 42300 Bo 31000 Cy 18700 Di 7000 sticks")
    assert added.result["final"]["Ann"] == 53.3


async def test_two_players_who_add_one_game_add_it_once(manager):
    await manager.other(11).says(GAMES[0])
    assert refused_for(await manager.other(12).tries(GAMES[0]), "already_added")


async def test_only_managers_reshape_the_league(manager):
    member = manager.other(11)
    await member.says(*GAMES)
    for line in ("remove 1", "restore", "join Ann Annie", "split Annie", "rename Di Dee", "new-season", "import"):
        assert refused_for(await member.tries(f"/league {line}", b"x"), "league_needs_manager")
    assert await member.points() == TOTALS


async def test_a_server_numbers_and_removes_only_its_own_games(on_each_database):
    ours, theirs = on_each_database, on_each_database.other(server=8)
    await theirs.says(*GAMES)
    assert (await ours.says(*GAMES)).result["game"] == 2
    assert (await ours.says("/league remove 2")).result == {"removed": 1}
    assert refused_for(await ours.tries("/league remove 2"), "no_such_game")
    assert await ours.points() == {"Ann": 52.3, "Bo": 11.0, "Cy": -21.3, "Di": -42.0}
    assert await theirs.points() == TOTALS


async def test_names_are_joined_split_and_changed(on_each_database):
    manager = on_each_database
    await manager.says(*GAMES)
    assert refused_for(await manager.tries("/league join Ann Bo"), "played_each_other")
    await manager.says("/league join Ann Annie")
    assert (await manager.points())["Ann"] == 32.3
    assert refused_for(await manager.tries("/game start Ann Annie Bo Cy"), "player_twice")
    await manager.says("/league split Annie")
    assert await manager.points() == TOTALS
    assert refused_for(await manager.tries("/league rename Di Bo"), "name_taken")
    await manager.says("/league rename Di, Di Lee")
    assert (await manager.points())["Di Lee"] == -82


async def test_a_user_keeps_their_results_through_a_change_of_name(manager):
    line = "/league add <@11> 40000 Bo 30000 Cy 20000 Di 10000"
    await manager.says(line)
    await manager.says(f"{line} date:2026-03-14", names={11: "Annabel"})
    assert await manager.points() == {"Annabel": 100, "Bo": 20, "Cy": -40, "Di": -80}


async def test_a_new_season_keeps_the_old(on_each_database):
    manager = on_each_database
    await manager.says(GAMES[0], "/league new-season Spring 2027")
    assert await manager.points() == {}
    await manager.says(GAMES[1])
    seasons = ("", "season:1", "season:spring 2027", "season:all")
    assert [(await manager.points(season))["Bo"] for season in seasons] == [50, 11, 50, 61]


async def test_an_export_imports_whole_and_only_once(on_each_database):
    ours, theirs = on_each_database, on_each_database.other(server=8)
    await ours.says(
        *("/game start Ann Bo Cy Di rules:ema", "/game chombo Bo", "/game draw Cy riichi:Cy", "/game end"),
        "/league new-season =Spring",
        '/league add "=1+1" 96 "@山田" -32 "007" -64 "\'Bo, Jr" 0 game:hk unit=HK$',
        "/league add Ann 45000 Bo 30000 Cy 30000 rules:mleague sanma_start=35",
    )
    file = (await ours.says("/league export")).file.content
    assert (await theirs.says("/league import", file=file)).result == {"games": 3}
    assert (await theirs.says("/league export")).file.content == file
    assert (await theirs.says("/league import", file=file)).result == {"games": 0}
    assert (await ours.says("/league export 2-3")).result == {"games": 2}


async def test_a_name_stays_text_in_a_spreadsheet(manager):
    for names in (("=1+1", "+A1", "-2", "@SUM(A1)"), ("007", "TRUE", "Mar 3", "＝A1")):
        scores = zip(names, (40000, 30000, 20000, 10000), strict=True)
        await manager.says("/league add " + " ".join(f'"{name}" {score}' for name, score in scores))
        text = (await manager.says("/league export")).file.content.decode("utf-8-sig")
        assert [row["name"] for row in csv.DictReader(io.StringIO(text))][-4:] == [f"'{name}" for name in names]


async def test_an_import_is_all_or_none(on_each_database):
    manager = on_each_database
    await manager.says(*GAMES, "/league join Ann Annie")
    before = await manager.points()
    good = "2026-04-01,Ed,40000,Flo,30000,Cy,20000,Di,10000\n" * 250
    for bad in (
        "2026-04-02,Ed,40000,Flo,30000,Cy,20000,Di,10100",
        "2026-04-02,Ann,40000,Annie,30000,Cy,20000,Di,10000",
    ):
        assert "row 251." in (await manager.tries("/league import", (good + bad).encode())).lead[0]
        assert await manager.points() == before
    assert refused_for(await manager.tries("/league show Ed"), "not_in_league")


async def test_the_limits_on_a_file(manager, monkeypatch):
    assert refused_for(await manager.tries("/league import", bytes(8_000_001)), "csv_too_big")
    row = b"2026-04-01,Ed,40000,Flo,30000,Cy,20000,Di,10000\n"
    assert refused_for(await manager.tries("/league import", row * 10_001), "too_many_games")
    many = b"".join(row.replace(b"Ed", b"Ed%d" % number) for number in range(998))
    assert refused_for(await manager.tries("/league import", many), "too_many_names")
    assert refused_for(
        await manager.tries("/league import", b"game,date,name,points" + b",x" * 3000), "too_many_columns"
    )
    monkeypatch.setattr("bot.features.league.files.MOST_GAMES", 1)
    await manager.says(*GAMES, "/league export 2")
    assert refused_for(await manager.tries("/league export"), "export_too_big")


@pytest.mark.parametrize(
    "scores",
    [
        "1. Ann 40000 2. Bo 30000 3. Cy 20000 4. Di 10000",
        "1st Ann 40000, 2nd Bo 30000, 3rd Cy 20000, 4th Di 10000",
        "1位 Ann 40000 2位 Bo 30000 3位 Cy 20000 4位 Di 10000",
        "E Ann 40000 S Bo 30000 W Cy 20000 N Di 10000",
        "Ann 40000, Bo 30000, Cy 20000 and Di 10000",
        "2026-03-14 Ann 40000 Bo 30000 Cy 20000 Di 10000",
    ],
)
async def test_places_winds_and_dates_are_no_part_of_a_name(manager, scores):
    assert list((await manager.says(f"/league add {scores}")).result["final"]) == ["Ann", "Bo", "Cy", "Di"]


async def test_a_game_may_be_yesterdays_and_the_last_can_be_removed(manager):
    await manager.says(
        *(f"/league add Ann 50,000 Bo 30,000 Cy 22,000 {name} -2,000 yesterday" for name in ("Di", "Ed"))
    )
    await manager.says("/league remove last")
    exported = (await manager.says("/league export")).file.content.decode()
    assert f"{datetime.now(UTC) - timedelta(days=1):%Y-%m-%d}" in exported
    assert set(await manager.points()) == {"Ann", "Bo", "Cy", "Di"}


async def test_the_leagues_own_names_show_where_one_with_spaces_ends(manager):
    await manager.says("/league add Mary Jane 40000 Bo 30000 Cy 20000 Di 10000")
    await manager.says("/league rename Mary Jane MJ", "/league rename Bo Bo Chen", "/league rename Di to Diana")
    assert set(await manager.points()) == {"MJ", "Bo Chen", "Cy", "Diana"}
    assert refused_for(await manager.tries("/league rename Jo Ann Jo"), "two_names_needed")
