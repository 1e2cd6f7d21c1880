"""Hands put together by taps. The expected scores are worked out from the rules."""

import random

import pytest

from bot.app import COMMANDS
from bot.core.reply import opening
from bot.features.builder.answer import first_screen
from bot.features.builder.screens import page_reply
from tests.bot.asking import amounts

PINFU = ("234", "Dots", "456", "Bamboo", "234", "678", "55")
FIX = opening("build", "fix")


async def test_a_riichi_hand_is_built_in_private_and_scored_in_public(phone):
    assert (await phone.send("/build")).private
    page = await phone.tap(*PINFU, "4p", "Riichi")
    assert page.private
    assert not page.stands_apart
    scored = await phone.tap("Score it")
    assert scored.result["items"] == {"riichi": 1, "pinfu": 1, "tanyao": 1}
    assert amounts(scored) == [3900]
    assert scored.shared
    assert scored.stands_apart
    assert not scored.private


async def test_called_sets_kongs_red_fives_and_the_winds_reach_the_score(phone):
    await phone.send("/build")
    await phone.tap("345", "Red five", "Called", "Dots", "678", "Kong", "9999", "Called")
    await phone.tap("Triplet", "Honours", "South", "Called", "West", "West")
    await phone.tap("Tsumo", "South seat", "South round", "Dora…", "Dots", "5")
    scored = await phone.tap("Score it")
    assert scored.result["items"] == {"seat_wind": 1, "round_wind": 1, "dora": 1, "aka_dora": 1}
    assert scored.result["fu"] == 60  # 20, a concealed kong of nines 32, a called wind 4, the pair wait 2, tsumo 2


async def test_a_hong_kong_hand_is_asked_for_its_flowers(phone):
    await phone.send("/build hk")
    await phone.tap("Dots", "123", "789", "Triplet", "555", "Called", "Honours", "Red", "North", "1p")
    scored = await phone.tap("2 Orchid", "Done", "Self-draw", "South seat", "Score it")
    assert scored.result["items"] == {"half_flush": 3, "dragon_pong": 1, "self_draw": 1, "seat_flower": 1}


async def test_back_takes_away_each_step_in_turn(phone):
    await phone.send("/build")
    lines = []
    for taps in [("789",), ("123", "Called"), ("Pair", "55", "Red five"), ("Kong", "Dots", "2222"), ("Single", "1")]:
        lines.append(phone.line)
        await phone.tap(*taps)
    while lines:
        await phone.tap("Back")
        assert phone.line == lines.pop()


async def test_thirteen_tiles_get_their_waits(phone):
    await phone.send("/build")
    waits = await phone.tap("123", "456", "789", "Dots", "Pair", "11", "Single", "4", "5", "Waits")
    assert phone.line.startswith("/waits")
    assert waits.result["waits"] == ["3p", "6p"]


async def test_a_fifth_copy_cannot_be_tapped(phone):
    await phone.send("/build")
    await phone.tap("Kong", "3333", "Run")
    assert {"123", "234", "345"}.isdisjoint(phone.labels)
    assert "456" in phone.labels


async def test_one_wrong_tile_is_three_taps_and_all_else_is_kept(phone):
    await phone.send("/riichi-hand 234m 457p 23678s 55s +4s riichi honba:2 seat:west rules:wrc")
    scored = await phone.tap("Fix", "7p", "6", "Score it")
    assert amounts(scored) == [3900 + 600]
    assert "rules:wrc" in phone.line


async def test_fix_moves_sets_to_and_from_the_table_and_the_winning_mark(phone):
    await phone.send("/riichi-hand 234m 456p 23s 55s (678s) +4s")
    await phone.press(FIX)
    await phone.tap("(678s)", "It was not called", "4p", "It is the winning tile")
    await phone.choose("Mark a set as called…", "234m")
    hand = COMMANDS.parse(phone.line).hand
    assert str(hand).endswith("(234m) +4p")
    assert (hand.size, len(hand.declared)) == (14, 1)


async def test_a_refusal_about_tiles_opens_on_the_tiles_that_were_typed(phone):
    refusal = await phone.send("/hk-hand 123m 456m 789m 55m")
    refusal.footer = "/hk-hand 123m 456m 789m 55m"  # as the gateway adds it
    scored = await phone.tap("Tap the tiles in", "Add tiles", "Run", "123", "1m", "No flowers", "Score it")
    assert "full_flush" in scored.result["items"]


async def test_what_cannot_happen_is_said_and_cannot_be_scored(phone):
    await phone.send("/build")
    await phone.tap(*PINFU, "4p", "More…")
    page = await phone.submit(events=["ippatsu"], honba=["1"])
    assert "riichi" in page.lead[0].lower()
    assert "Score it" not in phone.labels
    assert amounts(await phone.tap("Riichi", "Score it")) == [7700 + 300]


async def test_picked_yaku_are_counted_and_the_fu_asked_for(phone):
    await phone.send("/build")
    await phone.tap("Pick yaku instead", "Yakuhai", "Yakuhai", "+ dora", "Dealer", "Open hand", "Next: fu")
    assert "25 fu" not in phone.labels
    assert amounts(await phone.tap("40 fu")) == [7700]


async def test_yaku_that_cannot_go_together_are_named(phone):
    await phone.send("/build")
    page = await phone.tap("Pick yaku instead", "Pinfu", "Toitoi")
    assert "pinfu" in page.lead[0].lower()
    assert "toitoi" in page.lead[0].lower()
    assert "Score it" not in phone.labels


async def test_a_self_draw_can_be_the_only_yaku(phone):
    await phone.send("/build")
    await phone.tap("Pick yaku instead", "Tsumo")
    await phone.choose("Other yaku…", "Menzen tsumo")
    assert amounts(await phone.tap("Next: fu", "30 fu")) == [300, 300, 500]


async def test_picked_patterns_are_counted(phone):
    await phone.send("/build hk")
    await phone.tap("Pick patterns instead", "All pongs", "Dragon pong", "Self-draw")
    await phone.choose("Other patterns…", "Last tile of the wall")
    assert (await phone.tap("Score it")).result["faan"] == 6


async def test_a_kept_game_gets_its_hand_only_once_it_wins(phone):
    send_to = opening("game show", "x" * 25)
    phone.reply = page_reply(first_screen(COMMANDS.parse("/riichi-hand seat:south from:west rules:standard"), send_to))
    await phone.tap("123", "Called", "Dots", "456", "Bamboo", "234", "678", "55", "4p")
    assert {"Enter it in the game", "Tsumo", "East seat"}.isdisjoint(phone.labels)  # it has no yaku
    await phone.tap("Fix", "(123m)", "234")
    assert [b.action for b in phone.reply.buttons if b.label == "Enter it in the game" and not b.disabled] == [send_to]


async def test_the_builder_keeps_its_language(phone):
    await phone.send("/build language:ja")
    assert (await phone.tap("123", "456")).language == "ja"


@pytest.mark.parametrize(
    "line",
    [
        "/build riichi",
        "/build hk",
        "/riichi-hand 234m 40p 11z (789s) [7777z] +6p tsumo dora:2",
        "/waits 2345678p 999p (555z) hk",
        "/can kan 1112m 456p 789s 333z +1m riichi",
        "/riichi riichi tanyao dora 2",
        "/hk all pongs",
    ],
)
async def test_any_run_of_taps_gets_a_page_within_discords_limits(phone, line):
    chance = random.Random(line)
    await phone.send(line)
    if line.startswith(("/riichi ", "/hk ")):
        phone.reply = page_reply(first_screen(COMMANDS.parse(line), opening("game show", "x" * 25)))
    elif not line.startswith("/build"):
        await phone.press(FIX)
    for _ in range(250):
        page = phone.reply
        controls = [(button.action, "") for button in page.buttons if not button.disabled]
        controls += [(menu.action, chance.choice(menu.items).value) for menu in page.menus if menu.items]
        action, value = chance.choice([control for control in controls if control[0].startswith("step:")])
        await phone.press(action, value)
        if phone.form:
            await phone.submit(events=[chance.choice(phone.form.fields[0].items).value])
        assert "went wrong" not in phone.reply.text(), (page.footer, action)
        assert "no longer works" not in phone.reply.text(), (page.footer, action)
        if phone.reply.tone != "reference":  # the draft was answered
            phone.reply = page
