"""Several people at one game: who may change it, and that a hand is recorded once."""

import asyncio

from tests.bot.people import refused_for

START = "/game start <@11> <@12> Cy Di"
WIN = "/game win Bo 3 30 from:Cy"
ONCE = [25000, 28900, 21100, 25000]


async def test_only_players_the_starter_and_managers_change_a_game(manager):
    starter, player, stranger = manager.other(15), manager.other(12), manager.other(13)  # who is called Cy
    board = await starter.says(START, WIN)
    for line in (WIN, "/game undo", "/game end", "/game cancel", "/game seats Di Cy Bo Ann"):
        assert refused_for(await stranger.tries(line), "not_your_game")
    for verb in ("ron", "undo"):
        assert refused_for(await stranger.presses(board, verb), "not_your_game")
    assert await stranger.scores() == ONCE
    assert "Taken back by Bo." in (await player.says("/game undo")).text()
    assert "Entered by Mona." in (await manager.says(WIN)).text()


async def test_each_channel_thread_and_server_has_its_own_game(on_each_database):
    here = on_each_database
    elsewhere = [here.other(channel=71), here.other(thread=72), here.other(server=8)]
    for person in (here, *elsewhere):
        await person.says(START)
    await here.says(WIN)
    assert [await person.scores() for person in (here, *elsewhere)] == [ONCE, *[[25000] * 4] * 3]


async def test_players_who_enter_a_hand_at_once_record_it_once(on_each_database):
    await on_each_database.says(START)
    replies = await asyncio.gather(*(on_each_database.other(user).tries(WIN) for user in (1, 11, 12)))
    assert sum(reply.tone == "answer" for reply in replies) == 1
    assert await on_each_database.scores() == ONCE


async def test_games_that_start_or_end_at_once(on_each_database):
    started = await asyncio.gather(*(on_each_database.tries(START) for _ in range(3)))
    assert sum(reply.tone == "answer" for reply in started) == 1
    tables = [on_each_database.other(thread=thread) for thread in range(100, 104)]
    await asyncio.gather(*(table.says(START, WIN, "/game end") for table in tables))
    assert set((await on_each_database.says("/league show")).result["games"].values()) == {4}


async def test_a_second_players_entry_of_the_hand_just_entered_is_refused(manager):
    ann, bo = manager.other(11), manager.other(12)
    await ann.says(START, WIN)
    for line in (WIN, "/game win Bo 3 40 from:Cy riichi:Di"):
        assert refused_for(await bo.tries(line), "same_hand")
    assert await bo.scores() == ONCE
    await bo.says("/game win Bo 3 30 from:Di")


async def test_an_interaction_sent_twice_counts_once(on_each_database):
    await on_each_database.says(START, "/game draw all", "/game draw all")
    for number, line in enumerate(("/game undo", "/league add A 40000 B 30000 C 20000 D 10000")):
        await on_each_database.says(line, interaction=number)
        assert refused_for(await on_each_database.tries(line, interaction=number), "already_done")
    assert (await on_each_database.says("/game show")).result["honba"] == 1
    assert (await on_each_database.points())["A"] == 50


async def test_a_button_is_stale_even_if_the_game_is_back_where_it_was(manager):
    old = await manager.says(START, WIN)
    await manager.says("/game undo", WIN)
    assert refused_for(await manager.presses(old, "undo"), "game_moved_on")
    await manager.says("/game cancel", START, WIN)
    assert refused_for(await manager.presses(old, "undo"), "game_moved_on")


async def test_a_second_winner_joins_the_hand_even_if_it_ended_the_game(manager):
    board = await manager.says(START, "/game draw Di riichi:Di", "/game win Ann yakuman from:Cy")
    assert board.result["over"]
    board = await manager.presses(board, "more", "another", winner="Di", worth="1 han")
    # Di is nearer, and so takes the honba and the stick.
    assert board.result["scores"] == {"Ann": 56000, "Bo": 24000, "Cy": -9300, "Di": 29300}
    assert (await manager.points())["Di"] == 9.3


async def test_another_winner_is_not_offered_where_only_the_nearest_wins(manager):
    for rules, offered in (("wrc", False), ("ema", True)):
        board = await manager.says(f"{START} rules:{rules}", WIN)
        assert ("another" in [item.value for item in board.menus[0].items]) == offered
        await manager.says("/game cancel")


async def test_the_rarer_forms(manager):
    board = await manager.says(f"{START} bust=off")
    drawn = {"from": "Nobody: self-drawn"}
    forms = [
        ("liable", {"winner": "Bo", "worth": "Yakuman", "liable": "Di", **drawn}, [0, 32000, 0, -32000]),
        ("typed", {"winner": "Bo", "hand": "pinfu", "riichi": "Bo", **drawn}, [-1300, 2700, -700, -700]),
        ("abort", {"reason": "Four kans", "riichi": "Ann|Cy"}, [-1000, 0, -1000, 0]),
        ("chombo", {"player": "Ann"}, [-12000, 4000, 4000, 4000]),
    ]
    for form, fields, changes in forms:
        board = await manager.presses(board, "more", form, **fields)
        assert [score - 25000 for score in board.result["scores"].values()] == changes, form
        board = await manager.presses(board, "undo")
    board = await manager.presses(board, "more", "seats", east="Bo", south="Ann")
    assert list(board.result["scores"]) == ["Bo", "Ann", "Cy", "Di"]
    await manager.other(12).says("/game draw none")  # still a player


async def test_a_long_game_lists_every_hand_over_its_pages(manager):
    page = await manager.says(START, *["/game draw all"] * 10, "/game show")
    earlier = await manager.presses(page, "page")
    assert [reply.text().count("A draw.") for reply in (page, earlier)] == [8, 2]


async def test_no_name_is_taken_for_a_word_of_a_form(manager):
    board = await manager.says("/game start none, yakuman, 30, #1")
    board = await manager.presses(board, "draw", ready="#1")
    board = await manager.presses(board, "tsumo", winner="30", worth="1 han")
    board = await manager.presses(board, "ron", winner="none", worth="Yakuman", **{"from": "#1"})
    assert board.result["scores"] == {"none": 55600, "yakuman": 23400, "30": 25400, "#1": -4400}
