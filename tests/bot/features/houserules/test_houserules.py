"""What can be seen without Discord. Permissions, threads and outages are in tests/live."""

import re
import textwrap
from dataclasses import replace

import pytest

from bot import app
from bot.core.variants import RULES
from bot.gateway.message import Message
from scoring.hongkong.rules import REVALUED
from scoring.riichi.rules import LOCAL_YAKU
from tests.support.limits import message_faults


async def test_undo_works_where_a_channel_rests_on_the_servers_rules(say):
    await say("/houserules set hk cap=13")
    await say("/houserules set hk channel min=11")
    for line in (await say("/houserules set hk scale=2")).sections[-1].lines:
        assert (await say(line.strip("`"))).tone not in ("refusal", "question")
    rules = (await say("/houserules show hk")).result["hk"]
    assert (rules["cap"], rules["min"], rules["scale"]) == ("13", "11", "1")


@pytest.mark.parametrize("line", ["reset hk xyzzy plugh", "set hk cap=13 blah:3", "set hk min=14"])
async def test_a_refusal_never_offers_to_change_something_else(say, line):
    reply = await say(f"/houserules {line}")
    assert re.findall("`(/.*)`", reply.text()) == ["/houserules show"]
    assert reply.offers == []


@pytest.mark.parametrize(
    "change", ["set mostly hk", "set language en", "set channel mostly:hk language:english", "reset mostly"]
)
async def test_preferences_can_be_undone(say, change):
    await say("/houserules set mostly:riichi")
    before = (await say("/houserules show")).result
    saved = await say(f"/houserules {change}")
    assert (await say("/houserules show")).result != before
    for line in saved.sections[-1].lines:
        assert (await say(line.strip("`"))).tone not in ("refusal", "question")
    assert (await say("/houserules show")).result == before


async def test_a_channels_preferences_go_over_the_servers(say, context):
    await say("/houserules set mostly:riichi language:en")
    await say("/houserules set channel mostly:hk")
    here, elsewhere = [await context.house_rules.house(context.asker._replace(channel=channel)) for channel in (3, 4)]
    assert [(house.usual_game, house.language) for house in (here, elsewhere)] == [("hk", "en"), ("riichi", "en")]
    from_japan = replace(context, asker=context.asker._replace(language="ja"))
    assert "non-dealer ron" in (await app.answer("/riichi 3 30", from_japan)).title
    assert (await say("/rule dealer")).result["game"] == "hk"


async def test_beside_rules_a_language_is_only_the_replys(say):
    await say("/houserules set riichi rules:wrc mostly:riichi language:en")
    shown = (await say("/houserules show")).result
    assert (shown["riichi"]["kiriage"], shown["mostly"], shown.get("language")) == ("on", "riichi", None)


async def test_refused_rules_change_no_preference(say):
    assert (await say("/houserules set hk min=14 mostly:hk")).is_unanswered
    assert "mostly" not in (await say("/houserules show")).result


async def test_both_games_are_shown_in_brief_and_one_in_full(say):
    await say("/houserules set riichi sanrenkou=2 honba_value=1500")
    brief, full = [(await say(f"/houserules show {game}")).text() for game in ("", "riichi")]
    assert "Sanrenkou: 2 han" in brief
    assert "=" not in brief
    assert len(brief.splitlines()) < 25
    assert all(f"`{switch}" in full for switch in RULES["riichi"].usual_values() if switch not in LOCAL_YAKU)


async def test_replies_fit_discord_with_every_switch_changed(say):
    odd = {"min": "0", "cap": "20", "payout": ",".join(["999999"] * 21), "unit": "籌" * 16, "flowers": "on"}
    for game, rules in RULES.items():
        values = {s: "11" if rules.meaning(s) == REVALUED else usual[-1] for s, usual in rules.usual_values().items()}
        every = " ".join(f"{switch}={odd.get(switch, value)}" for switch, value in values.items())
        parts = textwrap.wrap(every, 880)
        for scope, part in (("server", parts[0]), ("channel", parts[-1]), ("server", parts[0])):
            await assert_fits(say, f"/houserules set {game} {scope} {part}")
    assert "900 characters" in (await say(f"/houserules set hk server {parts[-1]}")).text()
    lines = ["/houserules show", "/houserules show hk", "/houserules show riichi", "/table hk", "/rule payout"]
    lines += [f"/hk-hand 11122233344455s flowers:125f claim:96 {extra}" for extra in ("compare", "readings", "why-not")]
    for line in [*lines, "/rule revaluing", "/riichi-hand 11122233344455s claim:8000 compare"]:
        await assert_fits(say, line)


async def assert_fits(say, line):
    reply = await say(line)
    assert reply.tone not in ("refusal", "question"), reply.lead
    embeds = [embed.to_dict() for embed in Message(reply, {}).embeds]
    assert not [*message_faults({"embeds": embeds}, {})], line
