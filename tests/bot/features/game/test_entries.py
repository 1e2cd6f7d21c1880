"""A game's entries as they are typed. Ann deals, and everyone starts on 25,000."""

import pytest

from tests.bot.people import refused_for

START = "/game start Ann Bo Cy Di"
RON_3900 = [0, 3900, -3900, 0]
ENTRIES = {
    "win Bo 3 han 30 fu from:Cy": RON_3900,
    "win bo 3 30 off cy": RON_3900,
    "win south 3 30 from west": RON_3900,
    "win Ｂｏ ３翻３０符 Ｃｙから": RON_3900,
    "win Bo 3 30, Cy dealt in": RON_3900,
    "win East 1: Bo 3900 from Cy": RON_3900,
    "win Bo 3900 from Cy in East 1": RON_3900,
    "win Bo ron Cy 3900": RON_3900,
    "win Bo ザンク Cyから": RON_3900,
    "win Bo 3900 riichi from Cy": RON_3900,
    "win Bo 1000/2000": [-2000, 4000, -1000, -1000],
    "win Ann 4000 all": [12000, -4000, -4000, -4000],
    "win Bo riichi pinfu tanyao off Cy": RON_3900,
    "win Bo pinfu tanyao off Cy riichi:Bo Di": [0, 4900, -3900, -1000],
    "win Bo 3 30 from:Cy riichi:Bo, Di": [0, 4900, -3900, -1000],
    # The game supplies the winds: East is the dealer's own and the round's, so 2 han 40 fu; for Bo it is 1 han.
    "win Ann 123m 456p 78s 99p 111z +9s from:Di": [3900, 0, 0, -3900],
    "win Bo 123m 456p 78s 99p 111z +9s from:Di": [0, 1300, 0, -1300],
    "win Bo mangan and Ann 1 30 from:Di": [1500, 8000, 0, -9500],
    "win Bo daisangen from Cy liable Di": [0, 32000, -16000, -16000],
    "win Cy yakuman tsumo liable:Ann": [-32000, 0, 32000, 0],
    "draw Ann and Cy tenpai": [1500, -1500, 1500, -1500],
    "draw Cy riichi:Cy": [-1000, -1000, 2000, -1000],
    "draw noten Bo": [1000, -3000, 1000, 1000],
    "draw none nagashi:Di": [-4000, -2000, -2000, 8000],
    "abort four riichi": [-1000] * 4,
    "abort 九種九牌 riichi:Bo": [0, -1000, 0, 0],
    "chombo Cy": [4000, 2000, -8000, 2000],
}
IMPOSSIBLE = {
    "win Bo 3 30": "ron_or_tsumo",
    "win Bo from:Cy": "hand_needed",
    "win Bo 3 30 Cy": "roles_unclear",
    "win Bo 3 30 from:Cy Di": "roles_unclear",
    "win Bo 3 han from:Cy": "add_the_fu",
    "win Bo 4000 all": "dealer_price",
    "win Bo 11600 from:Cy": "dealer_price",
    "win Ann 5200 from:Cy": "non_dealer_price",
    "win Bo 3 30 from Ann in East 3": "game_at_another_hand",
    "win 東2局 Bo 3900 Annから": "game_at_another_hand",
    "draw Ann nagashi mangan": "who_is_ready",
    "win Ed 3 30 from:Cy": "not_a_player",
    "win Bo 3 30 from:Bo": "roles_unclear",
    "win Bo 3 30 from:Cy from:Di": "roles_unclear",
    "win Bo 3 30 dealer from:Cy": "roles_unclear",
    "win Bo 3 30 2 honba from:Cy": "game_has_honba",
    "win Bo 4 30 from:Cy rules:wrc": "game_keeps_rules",
    "win Bo mangan tsumo and Cy mangan tsumo": "shared_self_draw",
    "win Bo 4100 from:Cy": "no_hand_pays_that",
    "win Bo nagashi mangan": "nagashi_at_a_draw",
    "draw": "who_is_ready",
    "draw Ann riichi:Bo": "riichi_not_ready",
    "abort": "which_abort",
    "chombo Bo Cy": "one_offender",
    "undo": "nothing_to_undo",
    "start Ed Flo Gus Hal": "game_running",
}


async def test_entries_move_the_right_points_and_undo_puts_them_back(manager):
    await manager.says(START)
    for entry, changes in ENTRIES.items():
        scores = (await manager.says(f"/game {entry}")).result["scores"]
        assert [score - 25000 for score in scores.values()] == changes, entry
        assert set((await manager.says("/game undo")).result["scores"].values()) == {25000}


async def test_an_impossible_or_incomplete_entry_changes_nothing(manager):
    started = await manager.says(START)
    for entry, code in IMPOSSIBLE.items():
        assert refused_for(await manager.tries(f"/game {entry}"), code), entry
    for hand in ("123m 456p 789s 22z 23s +4s", "3 30 claim:5200"):
        assert "Nothing was recorded" in (await manager.tries(f"/game win Bo {hand} from:Cy")).lead[0]
    assert (await manager.says("/game show")).buttons == started.buttons  # which carry the game's revision


async def test_a_price_may_include_the_honba_unless_that_could_be_another_hand(manager):
    await manager.says(START, "/game abort nine terminals")
    assert refused_for(await manager.tries("/game win Bo 1300 from:Cy"), "price_is_unclear")
    assert refused_for(await manager.tries("/game win Bo 3 30 from:Cy 0 honba"), "game_has_honba")
    for price in ("12000", "12300"):
        assert (await manager.says(f"/game win Bo {price} from:Cy")).result["scores"]["Bo"] == 37300
        await manager.says("/game undo")


@pytest.mark.parametrize(("total", "gains"), [(8000, {12000, 24000}), (16000, {24000, 48000})])
async def test_a_dealers_tsumo_for_a_limits_usual_total_is_asked_about(manager, total, gains):
    await manager.says(START)
    gained = set()
    for choice in range(2):
        asked = await manager.tries(f"/game win Ann tsumo for {total}")
        assert refused_for(asked, "price_is_unclear")
        gained.add((await manager.says(asked.offers[choice].line)).result["scores"]["Ann"] - 25000)
        await manager.says("/game undo")
    assert gained == gains
    assert (await manager.says(f"/game win Ann {total} all")).result["scores"]["Ann"] == 25000 + 3 * total


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ann Lee, bo, Cy, McDi", ["Ann Lee", "bo", "Cy", "McDi"]),
        ("田中　佐藤　鈴木", ["田中", "佐藤", "鈴木"]),
        ("Ann Bo Cy Di 香港麻雀 length:東", ["Ann", "Bo", "Cy", "Di"]),
        ("Ann, Bo, Cy and Di", ["Ann", "Bo", "Cy", "Di"]),
        ("1. Ann Lee 2. Bo 3. Cy", ["Ann Lee", "Bo", "Cy"]),
        ("Ann Bo Cy 3p", ["Ann", "Bo", "Cy"]),
        ("Ann Bo Cy Di ema", ["Ann", "Bo", "Cy", "Di"]),
        ("East South West North", ["East", "South", "West", "North"]),
        ("南家 佐藤 東家 田中 西家 鈴木 北家 高橋 半荘", ["田中", "佐藤", "鈴木", "高橋"]),
        ("Ann Bo Cy sanma", ["Ann", "Bo", "Cy"]),
        ("South: Bo East: Ann Lee West: Cy North: Di", ["Ann Lee", "Bo", "Cy", "Di"]),
        ('<@12> "Mary Jo" <@!11> Ζωή rules:wrc', ["Bo", "Mary Jo", "Ann", "Ζωή"]),
    ],
)
async def test_names_are_kept_as_typed(manager, typed, names):
    assert list((await manager.says(f"/game start {typed}")).result["scores"]) == names


async def test_tables_that_cannot_play(manager):
    tables = {
        "Ann Bo": "riichi_players",
        "Ann Bo Cy game:hk": "hk_players",
        "Ann Bo Cy Di sanma": "size_differs",
        "Ann Bo Cy ＡＮＮ": "player_twice",
        f"Ann Bo Cy {'D' * 33}": "name_too_long",
        "East: Ann East: Bo West: Cy": "each_wind_once",
        "<@11> <@12> <@99>": "mention_has_no_name",
    }
    for typed, code in tables.items():
        assert refused_for(await manager.tries(f"/game start {typed}"), code), typed
    assert refused_for(await manager.tries("/game show"), "no_game")


async def test_a_player_may_be_called_ron(manager):
    await manager.says("/game start Ron Dora Han Di")
    assert (await manager.says("/game win Dora 3 han 30 fu ron from:Ron")).result["scores"]["Dora"] == 28900
    assert (await manager.says("/game win Han pinfu dora 2 from:Dora")).result["scores"]["Han"] == 28900


async def test_a_game_keeps_the_rules_that_it_started_with(manager):
    await manager.says("/houserules set riichi kiriage=on", START, "/houserules reset riichi")
    assert (await manager.says("/game win Bo 4 30 from:Cy")).result["scores"]["Bo"] == 33000


async def test_corrected_seating_scores_each_hand_again(manager):
    await manager.says(START, "/game win Bo 3 30 from:Cy")
    state = (await manager.says("/game seats Bo Ann Cy Dee")).result
    assert state["scores"] == {"Bo": 30800, "Ann": 25000, "Cy": 19200, "Dee": 25000}
    assert (state["dealer"], state["honba"]) == ("Bo", 1)


async def test_seating_that_an_entry_could_not_have_had_is_refused(manager):
    await manager.says(START, "/game win Bo 123m 456p 78s 99p (222z) +9s from:Di")  # South is Bo's only yaku
    assert refused_for(await manager.tries("/game seats Ann Cy Bo Di"), "seating_breaks_entry")
    assert await manager.scores() == [25000, 26000, 25000, 24000]


async def test_the_end_counts_for_the_league_until_it_is_undone(manager):
    end = await manager.says(START, "/game win Bo yakuman from:Cy")
    assert end.result["final"] == {"Ann": 5.0, "Bo": 67.0, "Cy": -57.0, "Di": -15.0} == await manager.points()
    assert end.chart.lines == [[25000, 25000], [25000, 57000], [25000, -7000], [25000, 25000]]
    assert refused_for(await manager.tries("/game draw none"), "game_over")
    assert not (await manager.says("/game undo")).result["over"]
    assert await manager.points() == {}


async def test_a_cancelled_or_empty_game_does_not_count(manager):
    await manager.says(START, "/game draw Ann", "/game cancel", START, "/game end")
    assert await manager.points() == {}


async def test_a_game_has_a_limit_on_its_entries(manager, monkeypatch):
    monkeypatch.setattr("bot.features.game.channel.MOST_ENTRIES", 2)
    await manager.says(START, "/game draw all", "/game draw all")
    assert refused_for(await manager.tries("/game draw all"), "too_many_hands")
    assert (await manager.says("/game end")).result["over"]


async def test_a_hong_kong_evening_is_settled_in_the_fewest_transfers(manager):
    await manager.says(f"{START} game:hk cap=8 payout=1,2,4,8,16,32,64,128,256")
    assert refused_for(await manager.tries("/game abort four winds"), "riichi_only")
    first = (await manager.says("/game win Bo all pongs from:Ann")).result["scores"]["Bo"]
    end = await manager.says("/game win Di 3 from:Cy", "/game end")
    assert end.result["final"] == {"Ann": -first, "Bo": first, "Cy": -first, "Di": first}
    assert len([line for line in end.text().splitlines() if " pays " in line]) == 2


async def test_need_answers_for_each_place_above(manager):
    assert refused_for(await manager.tries("/need Cy"), "gap_or_game")
    await manager.says("/game start <@11> Bo Cy Di", "/game win Bo mangan from:Cy", "/game draw Bo Di riichi:Di")
    # Ann 23,500, Bo 34,500, Cy 15,500, Di 25,500, with a honba and a stick.
    for typed in ("ann", "<@11>", "me"):
        rivals = (await manager.other(11).says(f"/need {typed}")).result["rivals"]
        assert {name: rival["gap"] for name, rival in rivals.items()} == {"Di": 2000, "Bo": 11000}
    assert rivals["Di"]["ron"]["total"] == 1000  # 2,300 with them
    assert rivals["Bo"]["direct"]["total"] == 5200  # twice 4,500 and 300, and the stick, is 400 short
    assert rivals["Bo"]["ron"]["total"] == 12000
    assert (await manager.says("/need Bo")).result["rivals"] == {}
    assert "rivals" not in (await manager.says("/need 11600")).result


async def test_what_a_refusal_offers_is_the_whole_entry(manager):
    async def only_offer(line):
        [offer] = (await manager.tries(line)).offers
        return (await manager.says(offer.line)).result["scores"]

    assert list(await only_offer("/game start Ann Bo Cy Diana rules:wrcc")) == ["Ann", "Bo", "Cy", "Diana"]
    assert (await only_offer("/game win Bo 3 30 from Cy riichi:Bo Dianna"))["Diana"] == 29000
    assert (await only_offer("/game win Cy 3 30 from Anne"))["Ann"] == 26100
    offers = (await manager.tries("/game win Ann 1 30")).offers
    assert len(offers) == 4  # three discarders, or none
    await manager.says(offers[0].line)
    assert refused_for(await manager.tries(offers[0].line), "game_moved_on")


@pytest.mark.parametrize(
    ("rules", "win", "scores"),
    [
        # A share at 4 faan is 8. Whoever's kong is robbed pays all three of a self-draw, where a discard is 2, 1 and 1.
        ("discard=half robbed_kong_pays=self_draw", "half flush, robbing the kong from:Cy", [0, 24, -24, 0]),
        ("discard=half robbed_kong_pays=self_draw", "4 faan robbing the kong from:Cy", [0, 24, -24, 0]),
        # All chows, concealed, no bonus tiles and the robbing are 1 faan each.
        ("discard=half robbed_kong_pays=self_draw", "12399m 456p 23789s +4s robbing the kong off Cy", [0, 24, -24, 0]),
        ("discard=half robbed_kong_pays=discard", "half flush, robbing the kong from:Cy", [-8, 32, -16, -8]),
        # A share of 1, and half of it rounded up: all three pay alike, yet it is no self-draw.
        ("min=1 discard=two_shared round_up=on", "1 faan from:Cy", [-1, 3, -1, -1]),
        ("min=0 discard=two_shared", "0 faan from:Cy", [-0.25, 1, -0.5, -0.25]),
        ("standard", "eight flowers liable:Cy", [0, 96, -96, 0]),
    ],
)
async def test_a_hong_kong_win_is_paid_as_its_items_make_it(manager, rules, win, scores):
    await manager.says(f"{START} hk rules:{rules}", f"/game win Bo {win}")
    assert await manager.scores() == scores


async def test_nobody_stands_in_for_north_among_three(manager):
    await manager.says("/game start Ann Bo Cy")
    for win in ("3 han 30 fu north deals in", "3翻30符 北家から", "daisangen tsumo north is liable"):
        assert refused_for(await manager.tries(f"/game win Bo {win}"), "no_north_seat"), win


async def test_a_rounded_game_ends_without_decimals(manager):
    end = await manager.says(f"{START} rules:rounding=whole", "/game win Bo mangan from:Cy", "/game end")
    assert "+43" in end.text().split()  # 3 over the return, with 20 of uma and 20 of oka
    assert ".0" not in end.text()


async def test_a_start_takes_its_options_in_words(manager):
    started = await manager.says(f"{START} east only 30000 start")
    assert set(started.result["scores"].values()) == {30000}
    assert "end of the East round" in started.lead[0]


@pytest.mark.parametrize(("word", "option"), [("east", "length:east"), ("ema", "rules:ema")])
async def test_a_fourth_word_that_is_also_an_option_is_asked_about(manager, word, option):
    three, four = (offer.line for offer in (await manager.tries(f"/game start Ann Bo Cy {word}")).offers)
    assert three == f"/game start Ann Bo Cy {option}"
    assert list((await manager.says(four)).result["scores"]) == ["Ann", "Bo", "Cy", word]


async def test_no_change_to_a_game_is_private(manager):
    changes = [
        "start Ann Bo Cy Di",
        "win Bo 3900 from:Cy",
        "undo",
        "draw all",
        "seats Bo Ann Cy Di",
        "chombo Cy",
        "end",
    ]
    lines = [f"/game {change}" for change in (*changes, changes[0], "cancel")]
    for line in (*lines, "/league add Ann 40000 Bo 30000 Cy 20000 Di 10000", "/league remove last"):
        assert not (await manager.says(f"{line} private")).private, line
    assert (await manager.says(START, "/game show private")).private


async def test_a_refusal_says_what_the_game_has_and_shows_an_example_that_fits_it(manager):
    assert "`/game start Ann" in (await manager.tries("/game show")).lead[-1]
    await manager.says("/game start Mum Dad Kit Lee hk")
    refusal = await manager.tries("/game win Zed 3 from Dad")
    assert (refusal.lead[0].split()[0], refusal.lead[-1]) == ("`Zed`", "`/game win Dad 4 faan from:Kit`")
    assert "did not understand `fu`" in (await manager.tries("/game win Mum 3 han 30 fu from Dad")).lead[0]
    await manager.says("/game cancel", START, "/game draw all", "/game draw none")
    assert "has 2 honba" in (await manager.tries("/game win Cy 8000 from Ann 3 honba")).lead[0]
    assert "at East 2," in (await manager.tries("/game win Cy 8000 from Ann in East 3")).lead[0]
    assert "is `Bo`, not `Cy`" in (await manager.tries("/game win Cy 4000 all")).lead[0]


async def test_need_may_name_the_rival(manager):
    await manager.says("/game start Ann Bo Ron Di", "/game win Bo mangan from:Ron")
    assert list((await manager.says("/need Ron to pass Bo")).result["rivals"]) == ["Bo"]
    assert (await manager.tries("/need to pass Ann")).is_unanswered


async def test_a_limit_that_is_only_named_is_given_no_han(manager):
    await manager.says(START)
    for hand, count in {"mangan": "mangan", "12000": "the price of haneman", "7 han": "7 han, haneman"}.items():
        assert (await manager.says(f"/game win Bo {hand} from:Cy")).lead[0] == f"Bo wins off Cy: {count}."
        assert f": {count}." in (await manager.says("/game show")).text()
        await manager.says("/game undo")
