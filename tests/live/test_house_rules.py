"""Who may change house rules, and where they apply."""

import asyncio

import pytest

from tests.live.reading import PLAIN, ROUNDED_UP, four_thirty, lines_offered, refused, score
from tests.support.model import ADMINISTRATOR, MANAGE_SERVER

pytestmark = pytest.mark.asyncio(loop_scope="session")

SET_KIRIAGE = "/houserules set riichi rules:kiriage=on"


async def rules_in_force(discord, who, line="/riichi 4 30"):
    return (await discord.paste(line, who)).footer.splitlines()[-1]


@pytest.mark.parametrize("permissions", [0, (1 << 50) - 1 - MANAGE_SERVER - ADMINISTRATOR])
async def test_only_manage_server_may_change_them_and_anyone_may_look(discord, manager, permissions):
    member = manager._replace(user=202, permissions=permissions)
    assert refused(await discord.paste(SET_KIRIAGE, member), "needs_manage_server")
    assert await four_thirty(discord, member) == PLAIN

    await discord.paste(SET_KIRIAGE, manager)
    assert refused(await discord.paste("/houserules reset riichi", member), "needs_manage_server")
    assert await four_thirty(discord, member) == ROUNDED_UP
    shown = (await discord.paste("/houserules show", member)).text
    assert "round up to mangan" in shown
    assert f"<@{manager.user}>" in shown


async def test_an_administrator_may_change_them(discord, manager):
    await discord.paste(SET_KIRIAGE, manager._replace(permissions=ADMINISTRATOR))
    assert await four_thirty(discord, manager) == ROUNDED_UP


async def test_a_change_needs_the_bot_in_the_server(discord, manager):
    assert refused(await discord.paste(SET_KIRIAGE, manager._replace(user_install=True)), "bot_not_in_server")
    assert refused(await discord.paste(SET_KIRIAGE, manager._replace(guild=None)), "not_in_server")
    assert await four_thirty(discord, manager) == PLAIN


async def test_autocomplete_changes_nothing(discord, manager):
    assert await discord.autocomplete("houserules set", {"game": "riichi", "rules": "kiriage=on"}, manager)
    assert await four_thirty(discord, manager) == PLAIN


async def test_a_servers_rules_reach_all_its_channels_and_nowhere_else(discord, manager):
    await discord.paste(SET_KIRIAGE, manager)
    assert await four_thirty(discord, manager._replace(channel=301)) == ROUNDED_UP
    assert await four_thirty(discord, manager._replace(guild=manager.guild + 1)) == PLAIN
    assert await four_thirty(discord, manager._replace(guild=None)) == PLAIN
    assert "8,000" in (await discord.autocomplete("riichi", {"han": "4 30"}, manager))[0]["name"]
    assert score(await discord.paste("/riichi 4 30 rules:tenhou", manager)) == PLAIN


@pytest.mark.parametrize("set_in_thread", [None, 400])
async def test_a_channels_rules_reach_its_threads_and_no_other_channel(discord, manager, set_in_thread):
    await discord.paste(f"{SET_KIRIAGE} scope:channel", manager._replace(thread=set_in_thread))
    assert await four_thirty(discord, manager) == ROUNDED_UP
    assert await four_thirty(discord, manager._replace(thread=401)) == ROUNDED_UP
    assert await four_thirty(discord, manager._replace(channel=301)) == PLAIN
    assert await four_thirty(discord, manager._replace(channel=301, thread=402)) == PLAIN


async def test_a_channels_change_is_refused_where_discord_does_not_say_which_channel(discord, manager):
    assert refused(await discord.paste(f"{SET_KIRIAGE} scope:channel", manager._replace(channel=0)), "unknown_channel")
    assert await four_thirty(discord, manager) == PLAIN


async def test_a_channels_switches_add_to_the_servers(discord, manager):
    await discord.paste("/houserules set hk rules:cap=13", manager)
    await discord.paste("/houserules set hk channel rules:discard=half", manager)
    assert score(await discord.paste("/hk 13", manager._replace(channel=301))) == [3 * 192]
    assert f"+{4 * 192}" in (await discord.paste("/hk 13", manager)).text
    await discord.paste("/houserules reset hk channel", manager)
    assert score(await discord.paste("/hk 13", manager)) == [3 * 192]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [("cap=13 qqqq=1", "unknown_switch"), ("cap=13 discard=most", "bad_switch_value"), ("cap=4", "min_above_cap")],
)
async def test_a_bad_change_changes_nothing(discord, manager, rules, cause):
    await discord.paste("/houserules set hk rules:min=5", manager)
    before = await rules_in_force(discord, manager, "/hk 9")
    assert refused(await discord.paste(f"/houserules set hk rules:{rules}", manager), cause)
    assert await rules_in_force(discord, manager, "/hk 9") == before


async def test_a_servers_change_must_fit_under_its_channels(discord, manager):
    await discord.paste("/houserules set hk channel rules:min=8", manager)
    assert refused(await discord.paste("/houserules set hk rules:cap=6", manager), "breaks_channel")
    assert score(await discord.paste("/hk 9", manager)) == [3 * 48]


async def test_an_old_reply_keeps_the_rules_it_was_scored_under(discord, manager):
    before = await discord.paste("/riichi 4 30", manager)
    await discord.paste(SET_KIRIAGE, manager)
    during = await discord.paste("/riichi 4 30", manager)
    assert score(await discord.click(before, "1:dealer")) == [11600]
    await discord.paste("/houserules reset riichi", manager)
    assert score(await discord.click(during, "1:dealer")) == [12000]


@pytest.mark.parametrize("scope", ["server", "channel"])
@pytest.mark.parametrize(
    ("first", "change"),
    [
        (None, "set riichi rules:wrc"),
        ("kiriage=on", "set riichi rules:kuitan=off"),
        ("kiriage=on", "set riichi rules:kiriage=off"),
        ("ema uma=30,10", "set riichi rules:tenhou"),
        ("wrc kiriage=off", "reset riichi"),
    ],
)
async def test_the_undo_lines_restore_the_old_rules(discord, manager, scope, first, change):
    if first:
        await discord.paste(f"/houserules set riichi rules:{first} scope:{scope}", manager)
    places = [manager, manager._replace(channel=301)]
    before = [await rules_in_force(discord, who) for who in places]
    confirmed = await discord.paste(f"/houserules {change} scope:{scope}", manager)
    assert await rules_in_force(discord, manager) != before[0]
    for line in lines_offered(confirmed):
        await discord.paste(line, manager)
    assert [await rules_in_force(discord, who) for who in places] == before


async def test_managers_changing_different_switches_at_once_all_take_effect(discord, manager):
    switches = ["kiriage=on", "kuitan=off", "red_fives=off", "double_yakuman=on"]
    replies = await asyncio.gather(
        *(
            discord.paste(f"/houserules set riichi rules:{switch}", manager._replace(user=user))
            for user, switch in enumerate(switches, 1)
        )
    )
    assert not any(reply.private for reply in replies)
    in_force = await rules_in_force(discord, manager)
    assert all(switch in in_force for switch in switches)


async def test_a_channels_rules_can_be_set_from_another(discord, manager):
    dojo, abroad = manager._replace(channel=7001), manager._replace(guild=manager.guild + 1, channel=7003)
    discord.rest.channels += [dojo, dojo._replace(thread=7002), abroad]
    for unknown in (abroad.channel, 7004):
        assert refused(await discord.paste(f"{SET_KIRIAGE} <#{unknown}>", manager), "not_this_servers_channel")

    assert "<#7001>" in (await discord.paste(f"{SET_KIRIAGE} <#7002>", manager)).text  # a thread means its channel
    assert [await four_thirty(discord, who) for who in (dojo, manager)] == [ROUNDED_UP, PLAIN]
    assert "round up to mangan" in (await discord.paste("/houserules show #channel7001", manager)).text

    await discord.paste("/houserules reset riichi scope:#channel7001", manager)
    assert await four_thirty(discord, dojo) == PLAIN


async def test_a_server_is_set_up_from_help_in_one_form(discord, manager):
    form = await discord.press(await discord.paste("/help", manager), "Set up")
    saved = await discord.submit(form, rules="Hong Kong: Mahjong House", pay="五一 半銃", min="1 faan", cap="8 faan")
    assert not saved.private
    assert "五一 半銃" in saved.text
    # 9 faan is cut to 8, where a share is 32, and twice that at 五一. The discarder pays one, and the others half.
    assert sorted(score(await discord.paste("/hk 9", manager))) == [32, 32, 64]
    assert refused(await discord.paste("/houserules setup", manager._replace(permissions=0)), "needs_manage_server")
