from dataclasses import replace

import pytest

from bot import app
from bot.core.context import Click


@pytest.fixture
def send(say, context):
    """Sends the form as it opens, but for these answers."""

    async def send(by=context, **answers):
        form = (await say("/houserules setup")).form
        fields = {field.name: field.filled for field in form.fields} | {
            name: [value] for name, value in answers.items()
        }
        return await app.press(Click("", form.action, fields=fields), by)

    return send


async def in_force(say):
    return (await say("/houserules show")).result


async def test_one_form_sets_the_game_the_language_and_the_table(say, send):
    await send(rules="hk standard", language="zh-TW", pay="12 half", min="1", cap="13")
    shown = await in_force(say)
    assert (shown["mostly"], shown["language"]) == ("hk", "zh-TW")
    assert [shown["hk"][switch] for switch in ("discard", "scale", "min", "cap")] == ["two_shared", "4", "1", "13"]


async def test_hong_kongs_fields_mean_nothing_to_a_riichi_server(say, send):
    await send(rules="riichi wrc", cap="8")
    shown = await in_force(say)
    assert (shown["mostly"], shown["riichi"]["kiriage"], shown["hk"]["cap"]) == ("riichi", "on", "10")


async def test_sending_the_form_unchanged_loses_nothing(say, send):
    await say("/houserules set hk rules:seven_pairs=4 cap=12 min=1 discard=two scale=8 mostly:hk")
    await say("/houserules set language ja")
    before = await in_force(say)
    await send()
    assert await in_force(say) == before


async def test_another_rule_set_brings_its_own_stake(say, send):
    await send(rules="hk standard")
    await send(rules="hk hkma")
    assert (await in_force(say))["hk"]["scale"] == "4"


async def test_both_games_clears_the_usual_one_and_keeps_its_rules(say, send):
    await send(rules="riichi wrc")
    await send(rules="both")
    shown = await in_force(say)
    assert (shown.get("mostly"), shown["riichi"]["kiriage"]) == (None, "on")


async def test_it_can_be_undone(say, send):
    await say("/houserules set hk rules:cap=13")
    before = await in_force(say)
    saved = await send(rules="hk old_style", language="ja", min="0")
    for line in saved.sections[-1].lines:
        await say(line.strip("`"))
    assert await in_force(say) == before


@pytest.mark.parametrize("answers", [{"rules": "hk wrc"}, {"rules": "hk standard", "cap": "99"}, {}])
async def test_what_the_form_did_not_offer_changes_nothing(say, send, answers):
    before = await in_force(say)
    assert (await send(**answers)).is_unanswered
    assert await in_force(say) == before


async def test_the_sender_must_still_manage_the_server(say, send, context):
    member = replace(context, asker=context.asker._replace(manages_server=False))
    assert (await send(by=member, rules="riichi wrc")).is_unanswered
    assert "mostly" not in await in_force(say)
