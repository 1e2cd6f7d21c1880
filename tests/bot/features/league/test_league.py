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


async def test_a_name_stays_text_in_a_spreadsheet(manager):
    for names in (("=1+1", "+A1", "-2", "@SUM(A1)"), ("007", "TRUE", "Mar 3", "＝A1")):
        scores = zip(names, (40000, 30000, 20000, 10000), strict=True)
        await manager.says("/league add " + " ".join(f'"{name}" {score}' for name, score in scores) + " new:yes")
        text = (await manager.says("/league export")).file.content.decode("utf-8-sig")
        assert [row["name"] for row in csv.DictReader(io.StringIO(text))][-4:] == [f"'{name}" for name in names]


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


async def test_penalties_and_chombo_come_off_the_result_and_change_no_place(manager):
    line = "/league add Mary Jane 42300 <@12> 31000 Cy 18700 Di 8000"
    added = await manager.says(f"{line} chombo:Mary Jane penalty:<@12> 8, di -2000 rules:chombo=20")
    assert added.result["final"] == {"Mary Jane": 32.3, "Bo": 3.0, "Cy": -21.3, "Di": -44.0}
    assert (await manager.says("/league show")).result["places"]["Mary Jane"] == [1, 0, 0, 0]
    wrong = {
        "chombo:Cy": "chombo_is_paid",
        "penalty:Ed 8": "did_not_play",
        "penalty:Cy": "penalty_needs_amount",
        "penalty:Cy 1.5": "not_a_penalty",
    }
    for option, code in wrong.items():
        assert refused_for(await manager.tries(f"{line} {option}"), code), option


async def test_a_floating_uma_and_an_uneven_three_player_uma_count(manager):
    floating = await manager.says("/league add Ann 45000 Bo 29000 Cy 26000 Di 20000 rules:jpml")
    assert floating.result["final"] == {"Ann": 15 + 12, "Bo": -1 - 1, "Cy": -4 - 3, "Di": -10 - 8}
    await manager.says("/league add Ann 50000 Bo 35000 Cy 20000 rules:sanma_uma=20,-5,-15 sanma_return=35")
    assert await manager.points("sanma") == {"Ann": 15 + 20, "Bo": -5, "Cy": -15 - 15}


async def test_a_name_one_slip_from_a_members_is_asked_about(manager):
    await manager.says(GAMES[0])
    question = await manager.tries("/league add Anm 40000 <@15> 30000 Cy 20000 Jo 10000")
    assert refused_for(question, "same_or_new")
    same, new = (offer.line for offer in question.offers)
    assert list((await manager.says(same, names={})).result["final"]) == ["Ann", "Ed", "Cy", "Jo"]
    assert list((await manager.says(new, names={})).result["final"]) == ["Anm", "Ed", "Cy", "Jo"]
    await manager.says("/league add Ann 40000 Anne 30000 Anm 20000 Di 10000")  # those at one table are two people


async def test_a_page_lists_sixteen_players_once_each_and_fits_a_phone(manager):
    for table in "ABCDE":
        await manager.says("/league add " + " ".join(f"{table * 3}{seat}{table * 20} 25000" for seat in range(4)))
    first = await manager.says("/league show")
    [section] = first.sections
    assert (len(section.grid.lines), section.grid.fits()) == (1 + 16, True)
    assert len((await manager.presses(first, "page 2")).sections[0].grid.lines) == 1 + 4


async def test_tonight_is_the_latest_run_of_games_with_no_gap_of_six_hours(on_each_database):
    manager = on_each_database
    for time, scores in {
        "13:00": "Ann 64 Bo -64 Cy 0 Di 0 hk",
        "19:00": "Ann 12.25 Bo -12 Cy -0.25 Di 0 hk",
        "23:30": "Ann 40000 Bo 30000 Cy 20000 Di 10000",
    }.items():
        await manager.says(f"/league add {scores} date:14 Mar 2026 {time}")
    await manager.says("/league add Ed 8 Bo -8 Cy 0 Di 0 hk date:15 Mar 2026 03:00 penalty:Di 4")
    evening = await manager.says("/league show tonight hk")
    assert evening.result["points"] == {"Ann": 12.25, "Ed": 8, "Cy": -0.25, "Di": -4, "Bo": -20}
    paid = {(payment["payer"], payment["payee"]): payment["amount"] for payment in evening.result["payments"]}
    assert paid == {("Bo", "Ann"): 12.25, ("Bo", "Ed"): 7.75, ("Cy", "Ed"): 0.25}
    riichi = await manager.presses(await manager.says("/league show"), "tonight")
    assert riichi.result["points"] == {"Ann": 50, "Bo": 10, "Cy": -20, "Di": -40}
    assert await manager.other(server=8).points("tonight") == {}
