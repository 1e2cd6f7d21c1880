"""Entries as they are said at the table. Nobody named here deals, so a mangan is 8,000 whoever wins it."""

import pytest

from tests.bot.people import refused_for

#: W wins a mangan off L.
L_DEALS_IN_TO_W = [
    *("L dealt in, W mangan", "L fed W a mangan", "L deals in to W 8000", "L dealt into W's mangan", "L pays W 8000"),
    *("L lost 8000 to W", "L got ronned by W for 8000", "L took a direct hit from W, 8000", "W hit L for a mangan"),
    *("W mangan discarded by L", "W was dealt into by L 8000", "W wins off L: mangan.", "W 8000 off L's discard"),
    *("8000 from L to W", "loser L winner W 8000", "winner: W discarder: L mangan", "W won 8000, L lost"),
    *("LさんがWさんに8000放銃", "WにLが振り込んだ 満貫", "L 振り込み W 満貫", "WがLを直撃 8000", "WがLに満貫直撃"),
    *("LがWにロンされた 8000", "LがWからロンされた 8000", "LがWから直撃を食らった 満貫", "Lの放銃でWが満貫"),
    *("和了 W 放銃 L 8000", "放銃 L 和了 W 8000", "W 満貫 放銃者 L", "LからWへ 8000"),
    *("L 出銃 W 滿貫", "L出銃俾W 滿貫", "W食L滿貫", "W 滿貫 食L", "W 滿貫 L打", "L俾W食 滿貫", "出銃 L 食糊 W 滿貫"),
    *("L放铳给W 满贯", "L 点炮 W 胡 满贯", "W荣和L 8000", "L点了W 8000", "L被W荣和 满贯", "L给W点炮 8000"),
    *("W被L点炮 满贯", "W和了L的牌 满贯", "L输给W 8000"),
]
EITHER_WAY = [
    *("L suffered a mangan from W", "L got wrecked by a mangan from W"),
    *("W L 8000", "W → L 8000", "W gifted L 8000", "W shot L 8000", "W mangan thanks to L"),
    *("W打L 滿貫", "W 满贯 放铳 L", "W俾L出銃 滿貫"),
    *("WがLに振り込まれた 満貫", "WがLに振り込んでもらった 満貫"),
]
TABLES = [("Ann", "Bo", "Cy", "Di"), ("田中", "佐藤", "鈴木", "高橋"), ("小李", "老张", "小白", "小王")]
#: Who is ready, and who is in riichi, by initial.
DRAWS = {
    "Ann tenpai Bo noten": ("A", ""),
    "Ann noten Bo Cy Di tenpai": ("BCD", ""),
    "Ann, Cy tenpai, Bo, Di noten": ("AC", ""),
    "tenpai Ann, Cy, noten Bo": ("AC", ""),
    "Ann: tenpai, Bo: noten, Cy: tenpai": ("AC", ""),
    "Ann, Bo and Cy noten": ("D", ""),
    "Ann is ready but Bo is not": ("A", ""),
    "Ann wasn't ready": ("BCD", ""),
    "everyone but Bo": ("ACD", ""),
    "all noten except Di": ("D", ""),
    "nobody noten": ("ABCD", ""),
    "Ann Bo noten Cy riichi": ("CD", "C"),
    "Ann tenpai, Cy was in riichi": ("AC", "C"),
    "only Ann and Bo, Bo riichi": ("AB", "B"),
    "Ann Cy riichi Cy": ("AC", "C"),
    "AnnとBoがテンパイ": ("AB", ""),
    "Di以外テンパイ": ("ABC", ""),
    "Annの一人ノーテン": ("BCD", ""),
    "Annはテンパイしていない": ("BCD", ""),
    "誰もテンパイしてない": ("", ""),
    "Boテンパイ Cyリーチ": ("BC", "C"),
    "都没听": ("", ""),
    "只有Bo没听": ("ACD", ""),
    "除了Bo都听牌": ("ACD", ""),
    "Di听牌 其他人没听": ("D", ""),
}
STICKS = {
    "Bo tsumo mangan, riichi from Di": [-4000, 9000, -2000, -3000],
    "Bo 3900 from Cy, riichi by Di": [0, 4900, -3900, -1000],
    "Bo 3 30 from Ann, Cy was in riichi": [-3900, 4900, -1000, 0],
    "Cy tsumo 1300/2600, Ann and Bo riichi": [-3600, -2300, 7200, -1300],
    "Cy riichi, Bo 3900 from Di": [0, 4900, -1000, -3900],
    "Bo riichi, pinfu, tanyao from Cy, Di riichi too": [0, 4900, -3900, -1000],
    "Bo 3900 off Cy who was in riichi": [0, 4900, -4900, 0],
    "Cy, in riichi, dealt in to Bo 3900": [0, 4900, -4900, 0],
    "Cy dealt in with riichi, Bo 3900": [0, 4900, -4900, 0],
    "Bo ron Cy (riichi) 3900": [0, 4900, -4900, 0],
    "Cy dealt in to Bo 3900, was in riichi": [0, 4900, -4900, 0],
    "Bo 胡 Cy 3900 Di立直": [0, 4900, -3900, -1000],
}


async def changes(person, line, start=25000):
    scores = (await person.says(line)).result["scores"]
    await person.says("/game undo")
    return [score - start for score in scores.values()]


async def offered(person, line, start=25000):
    """Each without its stamp, which the one before it would make stale."""
    return [
        await changes(person, offer.line.partition(" at:")[0], start) for offer in (await person.tries(line)).offers
    ]


async def outcomes(person, line):
    """What the entry moves; or if it is asked about, what the first three buttons would."""
    if (await person.tries(line)).is_unanswered:
        return (await offered(person, line))[:3]
    await person.says("/game undo")
    return [await changes(person, line)]


def win(said, table):
    return f"/game win {said.translate({ord('W'): table[1], ord('L'): table[2]})}"


@pytest.mark.parametrize("table", TABLES)
async def test_who_dealt_in_to_whom_is_never_turned_round(manager, table):
    await manager.says(f"/game start {' '.join(table)}")
    for said in L_DEALS_IN_TO_W:
        assert [0, 8000, -8000, 0] in await outcomes(manager, win(said, table)), said


async def test_where_the_direction_is_not_sure_each_is_offered(manager):
    await manager.says("/game start Ann Bo Cy Di")
    for said in EITHER_WAY:
        both = await offered(manager, win(said, TABLES[0]))
        assert [0, -8000, 8000, 0] in both, said
        assert [0, 8000, -8000, 0] in both, said


async def test_a_role_between_two_names_may_be_either_players(manager):
    await manager.says("/game start Ann Bo Cy Di")
    for said in ("Cy loser Bo winner 3900", "winner Bo discard Cy 3900", "ロン Bo 放銃 Cy 3900", "win Bo lose Cy 3900"):
        assert await offered(manager, f"/game win {said}") == [[0, 3900, -3900, 0], [0, -3900, 3900, 0]], said


async def test_a_dealers_amount_may_be_each_share_or_the_total(manager):
    await manager.says("/game start Ann Bo Cy Di")
    both = await offered(manager, "/game win Ann tsumo 6000")
    assert sorted(both) == [[6000, -2000, -2000, -2000], [18000, -6000, -6000, -6000]]
    assert (await manager.tries("/game win Ann tsumo 8000 total")).is_unanswered


async def test_a_small_word_in_a_draw_changes_who_is_ready_or_in_riichi(manager):
    await manager.says("/game start Ann Bo Cy Di")
    for said, moved in {
        "Bo no yaku tenpai": [-1000, 3000, -1000, -1000],
        "Boリーチなしテンパイ": [-1000, 3000, -1000, -1000],
        "Bo noten, nobody else": [1000, -3000, 1000, 1000],
        "Bo riichi, Cy too": [-1500, 500, 500, -1500],
        "Boリーチ Cyも": [-1500, 500, 500, -1500],
        "Bo riichi Cy riichi Di": [-3000, 0, 0, 1000],
        "all tenpai but Bo riichi": [0, -1000, 0, 0],
        "Bo tenpai, waiting for west": [-1000, 3000, -1000, -1000],
    }.items():
        assert (await outcomes(manager, f"/game draw {said}"))[0] == moved, said
    assert await offered(manager, "/game draw Bo riichi, Cy noten") == [
        [-1000, 2000, -1000, -1000],
        [1000, 0, -3000, 1000],
    ]


async def test_a_discarder_named_alone_is_never_offered_as_the_winner(manager):
    await manager.says("/game start Ann Bo Cy Di")
    for said in ("Cy dealt in 3900", "Cy lost 3900", "食Cy 3900", "Cyから3900"):
        assert [moved[2] for moved in await offered(manager, f"/game win {said}")] == [-3900] * 3, said


async def test_a_stick_is_put_down_by_whoever_is_said_to_be_in_riichi(manager):
    await manager.says("/game start Ann Bo Cy Di")
    for said, moved in STICKS.items():
        assert moved in await outcomes(manager, f"/game win {said}"), said
    assert await offered(manager, "/game win Bo 3900 from Cy riichi") == [[0, 3900, -3900, 0], [0, 4900, -4900, 0]]
    for said in (
        "Bo 3900 from Cy, I was in riichi",
        "Bo 3900 off Cy, Di no riichi",
    ):
        assert (await manager.tries(f"/game win {said}")).is_unanswered, said


async def test_a_seated_player_may_say_i(manager):
    await manager.says("/game start Ann Bo <@13> Di")
    for said in ("I dealt in to Bo 3900", "Bo ronned me 3900", "我点炮给Bo 3900"):
        assert await changes(manager.other(13), f"/game win {said}") == [0, 3900, -3900, 0], said


async def test_who_is_ready(manager):
    await manager.says("/game start Ann Bo Cy Di")
    for said, (ready, riichi) in DRAWS.items():
        paid = {True: 3000 // max(len(ready), 1), False: -3000 // max(4 - len(ready), 1)}
        moved = [paid[p in ready] * (0 < len(ready) < 4) - 1000 * (p in riichi) for p in "ABCD"]
        assert moved in await outcomes(manager, f"/game draw {said}"), said


async def test_a_draw_that_is_not_clear_is_not_recorded(manager):
    await manager.says("/game start Ann Bo Cy Di")
    unclear = ("Ann noten Bo", "tenpai Ann Bo noten", "Bo almost tenpai", "Ann ✓ Bo ✗", "AnnとBoの三人テンパイ")
    for said in (*unclear, "Ann Bo Cy tenpai, all in riichi"):
        assert (await manager.tries(f"/game draw {said}")).is_unanswered, said
    assert await offered(manager, "/game draw Ann, Bo noten") == [
        [-1500, -1500, 1500, 1500],
        [3000, -1000, -1000, -1000],
    ]


async def test_names_that_are_words_of_the_game(manager):
    await manager.says("/game start Pon Dora Ron Han")
    for said in ("Ron dealt in to Dora 3 30", "Dora dora 2 pinfu off Ron", "Dora wins off Ron: 3 han 30 fu."):
        assert await changes(manager, f"/game win {said}") == [0, 3900, -3900, 0], said
    assert await changes(manager, "/game win Ron fed Dora 3 30") == [0, 3900, -3900, 0]
    assert refused_for(await manager.tries("/game win Han pinfu tanyao from Ron, Dora riichi"), "name_or_word")
    assert await changes(manager, "/game draw Ron Dora tenpai Han noten") == [-1500, 1500, 1500, -1500]


async def test_what_is_missing_from_a_win_is_asked_for_in_turn(manager):
    await manager.says("/game start Ann Bo Cy Di")
    assert await offered(manager, "/game win Bo tanyao dora 1 from Cy") == [[0, n, -n, 0] for n in (2000, 2600, 3200)]
    with_fu = (await manager.tries("/game win Bo tanyao")).offers[0].line
    with_discarder = (await manager.tries(with_fu)).offers[0].line
    assert await changes(manager, with_discarder) == [-1000, 1000, 0, 0]


async def test_hong_kong_entries(manager):
    await manager.says("/game start Mum Dad 阿強 三姨 hk")
    # By the usual table, 4 faan is 24 from a discarder, or 8 from each.
    assert (await offered(manager, "/game win Mum 24 from Dad", 0))[0] == [24, -24, 0, 0]
    assert await offered(manager, "/game win Mum 8 each", 0) == [[24, -8, -8, -8]]
    assert await changes(manager, "/game win Mum 4 self-draw Dad pays for all", 0) == [24, -24, 0, 0]
    assert await offered(manager, "/game win Mum 4 self-draw from Dad", 0) == [[24, -24, 0, 0], [24, -8, -8, -8]]
    assert await changes(manager, "/game win 阿強食三姨四番", 0) == [0, 0, 24, -24]
    assert await changes(manager, "/game draw 摸和", 0) == [0, 0, 0, 0]
    assert (await changes(manager, "/game chombo 三姨詐糊", 0))[3] < 0


async def test_each_offer_is_labelled_with_what_it_moves(manager):
    await manager.says("/game start Ann Bo Cy Di")
    asked = await manager.tries("/game win Bo → Cy 8000")
    assert [offer.label for offer in asked.offers[:2]] == ["Bo +8,000 · Cy −8,000", "Cy +8,000 · Bo −8,000"]
