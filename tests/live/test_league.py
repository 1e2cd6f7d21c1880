"""A league loses, moves and doubles no game, through the running bot."""

import asyncio
import re
import time

import pytest

from tests.live.reading import refused
from tests.support.model import Upload

pytestmark = pytest.mark.asyncio(loop_scope="session")

ADD = "/league add Ann 40000 Bo 30000 Cy 20000 Di 10000"  # +50 +10 −20 −40


async def send(discord, who, *lines):
    for line in lines:
        reply = await discord.paste(line, who)
        assert not reply.private, reply.text
    return reply


async def points(discord, who, options="season:all"):
    text = (await discord.paste(f"/league show {options}", who)).text.replace("−", "-")
    return {name: float(score) for score, name in re.findall(r"^ *\d+ +([-+][\d.]+) [ \d.]* (.+)$", text, re.MULTILINE)}


async def export(discord, who):
    return Upload("league.csv", (await discord.paste("/league export", who)).files["league.csv"], "text/csv")


async def import_(discord, who, file):
    shown = await discord.paste("/league import", who, file)
    assert shown.private
    return await discord.press(shown, "Import") if shown.buttons else shown


def undo_line(reply):
    return re.search(r"`(/league (?:remove|restore)[^`]*)`", reply.text)[1]


async def test_removed_games_come_back_and_no_number_is_used_twice(discord, manager):
    removed = await send(discord, manager, f"{ADD} date:2026-03-14", f"{ADD} date:2026-03-15", "/league remove 1-200")
    assert await points(discord, manager) == {}
    assert "#3 · " in (await send(discord, manager, ADD)).text
    assert "2 games restored" in (await send(discord, manager, undo_line(removed))).text
    assert (await points(discord, manager))["Ann"] == 150
    assert refused(await discord.paste("/league restore", manager), "nothing_to_restore")


async def test_a_game_that_was_entered_again_is_not_restored_as_well(discord, manager):
    await send(discord, manager, ADD, "/league remove 1", ADD, "/league restore")
    assert (await points(discord, manager))["Ann"] == 50


async def test_the_last_game_is_the_one_entered_last(discord, manager):
    await send(discord, manager, ADD, f"{ADD.replace('Ann', 'Ed')} yesterday", "/league remove last")
    assert set(await points(discord, manager)) == {"Ann", "Bo", "Cy", "Di"}


async def test_a_game_sent_twice_is_asked_about(discord, manager):
    line = ADD.replace("Ann", "<@202>")
    replies = await asyncio.gather(discord.paste(line, manager), discord.paste(line, manager))
    [question] = [reply for reply in replies if reply.private]
    assert (await points(discord, manager))["Nick202"] == 50
    for _ in range(2):  # the answer counts once too
        await discord.press(question, question.buttons[0])
    assert (await points(discord, manager))["Nick202"] == 100


async def test_the_impossible_is_refused_and_an_added_game_says_who_added_it(discord, manager):
    huge = "/league add Ann 99950000 Bo -99900000 Cy 25000 Di 25000"
    assert refused(await discord.paste(huge, manager), "score_impossible")
    assert refused(await discord.paste(f"{ADD} date:2062-03-14", manager), "date_in_future")
    assert "Added by Nick203." in (await send(discord, manager._replace(user=203, permissions=0), ADD)).text


async def test_an_export_is_not_counted_again_after_names_change(discord, manager):
    elsewhere = manager._replace(guild=manager.guild + 1)
    await send(discord, manager, ADD)
    file = await export(discord, manager)
    await send(discord, manager, *(f"/league rename {name} {name}ko" for name in ("Ann", "Bo", "Cy", "Di")))
    await import_(discord, manager, file)
    assert await points(discord, manager) == {"Annko": 50, "Boko": 10, "Cyko": -20, "Diko": -40}

    await send(discord, elsewhere, f"{ADD} date:2026-03-14")  # so the file's game gets another number
    await import_(discord, elsewhere, file)
    await send(discord, elsewhere, "/league rename Ann Zed")
    await import_(discord, elsewhere, file)
    assert await points(discord, elsewhere) == {"Zed": 100, "Bo": 20, "Cy": -40, "Di": -80}


async def test_seasons_travel_with_an_export_and_leave_when_it_is_undone(discord, manager):
    elsewhere = manager._replace(guild=manager.guild + 1)
    await send(
        discord, manager, "/league new-season Spring", ADD, "/league new-season Summer", f"{ADD} date:2026-03-14"
    )
    imported = await import_(discord, elsewhere, await export(discord, manager))
    assert "Season 1 · Spring" in (await send(discord, elsewhere, "/league show season:1")).text
    assert "Season" not in (await send(discord, elsewhere, undo_line(imported), "/league show")).text
    assert "Season 2 · Summer" in (await send(discord, elsewhere, "/league restore", "/league show")).text


async def test_a_new_season_can_be_taken_back(discord, manager):
    started = await send(discord, manager, ADD, "/league new-season Oops")
    await send(discord, manager, f"{ADD} date:2026-03-14", undo_line(started))
    assert (await points(discord, manager, ""))["Ann"] == 100
    assert refused(await discord.paste(undo_line(started), manager), "only_one_season")


async def test_a_managers_name_outlasts_the_nickname(discord, manager):
    line = ADD.replace("Ann", "<@202>")
    await send(discord, manager, line, "/league rename Nick202 Grace", f"{line} date:2026-03-14")
    assert (await points(discord, manager))["Grace"] == 100


async def test_a_split_undoes_just_its_join(discord, manager):
    await send(discord, manager, *(ADD.replace("Ann", name) for name in ("Ann", "Annabel", "Zed")))
    await send(discord, manager, "/league join Ann Annabel", "/league join Zed Ann", "/league split Ann")
    assert (await points(discord, manager)).items() >= {"Ann": 100, "Zed": 50}.items()


async def test_a_removed_game_holds_on_to_no_name(discord, manager):
    await send(discord, manager, ADD.replace("Ann", "Nick202"), "/league remove 1", ADD.replace("Ann", "<@202>"))
    assert (await points(discord, manager))["Nick202"] == 50


async def test_a_sheet_is_shown_in_private_and_a_tap_imports_it_for_all_to_see(discord, manager):
    rows = "2026-03-14,*Ann*,42300,@everyone,31000,山田,18700,Di,8000\n2026-03-14,A,1,B,2,C,3,D,4"
    question = await discord.paste("/league import", manager, Upload("club.csv", rows.encode("cp932"), "text/csv"))
    bad_rows = await discord.press(question, "日本語")
    shown = await discord.press(bad_rows, "Go on with the other game")
    assert (shown.private, await points(discord, manager)) == (True, {})
    imported = await discord.press(shown, "Import")
    assert (imported.private, "1 game imported" in imported.text) == (False, True)
    assert await points(discord, manager) == {"*Ann*": 52.3, "@everyone": 11, "山田": -21.3, "Di": -42}


async def test_a_game_shows_its_date_in_the_readers_zone_unless_it_was_written_down(discord, manager):
    assert abs(int(re.search(r"<t:(\d+):d>", (await send(discord, manager, ADD)).text)[1]) - time.time()) < 600
    assert "2026-03-14" in (await send(discord, manager, f"{ADD} date:2026-03-14")).text


async def test_names_complete_from_this_servers_league(discord, manager):
    async def values(command, box, typed, who=manager):
        return [choice["value"] for choice in await discord.autocomplete(command, {box: typed}, who=who)]

    await send(discord, manager, "/league add Mary Jane 40000 Rosemary 30000 Cy 20000 Di 10000")
    assert await values("league show", "player", "mar") == ["mar", '"Mary Jane"', "Rosemary"]
    assert await values("league join", "names", "mary jane r") == ["mary jane r", '"Mary Jane" Rosemary']
    assert await values("league show", "player", "mar", manager._replace(guild=manager.guild + 1)) == ["mar"]
    assert "1 of 4" in (await send(discord, manager, '/league show "Mary Jane"')).text
