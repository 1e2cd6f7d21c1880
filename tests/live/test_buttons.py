"""Buttons and menus: what they do, for whom, and for how long."""

import pytest

from tests.live.reading import HAND, PASTED, refused, score
from tests.support.model import Who

pytestmark = pytest.mark.asyncio(loop_scope="session")

RIVAL = Who(user=999)


async def test_the_askers_clicks_edit_the_reply(discord):
    reply = await discord.paste(PASTED)
    for button, expected in [
        ("1:tsumo", [7700]),
        ("1:dealer", [5200]),
        ("1:honba+", [5500]),
        ("1:tsumo", [1400, 2700]),
    ]:
        assert await discord.click(reply, button) is reply
        assert score(reply) == expected


async def test_hong_kong_flips_to_a_self_draw(discord):
    reply = await discord.click(await discord.paste("/hk 9"), "1:self_draw")
    assert reply.text.count("−48") == 3


async def test_anyone_else_gets_a_private_copy_of_their_own(discord):
    reply = await discord.paste(PASTED)
    before = reply.text
    copy = await discord.click(reply, "1:tsumo", who=RIVAL)
    assert (copy.private, score(copy)) == (True, [7700])
    assert await discord.click(copy, "1:dealer") is copy
    assert score(copy) == [5200]
    assert reply.text == before


async def test_a_reply_with_a_claim_is_never_edited(discord):
    reply = await discord.paste("/riichi 4 30 claim:8000")
    before = reply.text
    assert reply.components
    for button in reply.components:
        assert await discord.click(reply, button) is not reply
    assert reply.text == before


async def test_a_private_reply_leads_only_to_private_ones(discord):
    reply = await discord.paste("/riichi 4 30 claim:8000 private")
    assert (await discord.click(reply, "1:tsumo")).private


async def test_compare_shows_what_other_rule_sets_pay(discord):
    reply = await discord.paste("/riichi 13 han")
    before = reply.text
    await discord.click(reply, "1:compare")
    assert reply.text.count("24,000") > before.count("24,000")  # no counted yakuman under EMA
    assert "EMA" in reply.text


async def test_the_wind_menu_rescores_and_keeps_the_picture(discord):
    reply = await discord.paste(HAND)
    assert score(reply) == [1000, 2000]  # 2 han 60 fu
    assert await discord.click(reply, "1:wind", "seat east") is reply
    assert score(reply) == [2000]
    assert len(reply.files) == 1


async def test_the_entry_menu_opens_the_reference_privately(discord):
    reply = await discord.paste(HAND)
    await discord.click(reply, "1:working")
    entry = await discord.click(reply, "1:entry", "chun")
    assert entry is not reply
    assert entry.private
    assert "chun" in entry.embeds[0]["title"].lower()


async def test_no_button_leads_to_an_impossible_win(discord):
    assert "1:tsumo" not in (await discord.paste("/riichi 2 20 tsumo")).components  # there is no ron at 20 fu


RELEASED_HAND = "/riichi-hand 123m 456p 23789s 99m +4s round:south dora:8m riichi honba:1 seat:west rules:wrc"
RELEASED_HK = "/hk-hand 2345678p 999p (555z) +2p flowers:2f self-draw seat:south rules:standard cap=13"


@pytest.mark.parametrize(
    ("line", "custom_id", "value", "shown"),
    [
        ("/riichi han:3 fu:40 dealer tsumo rules:standard", "1:tsumo", "", "## 7,700"),
        ("/riichi han:3 fu:40 rules:standard", "1:dealer", "", "## 7,700"),
        ("/riichi riichi, pinfu, dora x2 rules:standard kiriage=on", "1:honba+", "", "## 8,300"),
        ("/riichi han:13 rules:ema", "1:compare", "", "32,000"),
        (RELEASED_HAND, "1:honba-", "", "## 8,000"),
        (RELEASED_HAND, "1:wind", "seat east", "## 12,300"),
        (RELEASED_HAND, "1:why-not", "", "Why not?"),
        (RELEASED_HAND, "1:readings", "", "Every reading"),
        (RELEASED_HAND, "1:entry", "pinfu", "Pinfu"),
        ("/hk all_pongs, half_flush claim:48 rules:standard", "1:self_draw", "", "7 faan"),
        (RELEASED_HK, "1:self_draw", "", "5 faan"),
        ("/table riichi rules:standard", "1:dealer", "", "dealer"),
        ("/rule kiriage game:riichi rules:standard", "1:topic", "riichi furiten", "Furiten"),
        ("/help", "1:command", "final", "uma"),
    ],
)
async def test_each_kind_of_button_that_release_0_1_sent_still_works(discord, line, custom_id, value, shown):
    """This process never sent the line, so it also shows that a button needs nothing kept."""
    reply = await discord.paste(PASTED)
    reply.embeds[-1]["footer"]["text"] = f"Standard rules\n{line}"
    click = {"custom_id": custom_id, "component_type": 3 if value else 2, "values": value.splitlines()}
    assert shown in (await discord.raw_click(reply, click)).text


@pytest.mark.parametrize(
    ("custom_id", "values"),
    [
        ("0:tsumo", []),
        ("2:tsumo", []),
        ("tsumo", []),
        ("1:", []),
        ("1:tsumo:tsumo", []),
        ("1:__class__", []),
        ("1:honba-", []),
        ("🀄" * 100, []),
        ("1:wind", []),
        ("1:wind", ["seat"]),
        ("1:wind", ["seat up"]),
        ("1:wind", ["honba east"]),
        ("1:entry", []),
        ("1:entry", ["qqqqzzzz"]),
    ],
)
@pytest.mark.parametrize("line", [PASTED, HAND, "/hk-hand 222p 55p 99p (111z) (777z) +9p"])
async def test_an_old_or_mangled_button_is_refused_and_changes_nothing(discord, line, custom_id, values):
    reply = await discord.paste(line)
    before = reply.text
    answer = await discord.raw_click(reply, {"custom_id": custom_id, "component_type": 3, "values": values})
    assert refused(answer, "unknown_button")
    assert reply.text == before


@pytest.mark.parametrize("embeds", [[], [{"title": "no footer"}], [{"footer": {"text": "/riichi three-ish"}}]])
async def test_a_button_whose_message_has_lost_its_line_is_refused(discord, embeds):
    reply = await discord.paste(PASTED)
    reply.payload["embeds"] = embeds
    assert refused(await discord.click(reply, "1:tsumo"), "unknown_button")


async def test_a_button_cannot_change_house_rules(discord, manager):
    reply = await discord.paste(PASTED, manager)
    reply.embeds[-1]["footer"]["text"] = "/houserules set riichi rules:wrc"
    assert refused(await discord.click(reply, "1:tsumo"), "unknown_button")
