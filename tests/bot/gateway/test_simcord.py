"""The real client against SimCord, a double for Discord that was written by others."""

from types import SimpleNamespace

import simcord

from bot.gateway.client import Client
from bot.settings import Settings
from bot.storage.storage import Storage


async def plenty_of_log_ins():
    return SimpleNamespace(remaining=1000)


def words(result):
    return str([embed.to_dict() for embed in result.response.embeds])


async def test_a_command_a_button_and_a_form_are_answered(monkeypatch):
    storage = Storage("sqlite:///:memory:", patient=True)
    client = Client(storage, Settings(_env_file=None, shard_count=1, health_file=None))
    monkeypatch.setattr(client, "fetch_session_start_limits", plenty_of_log_ins)  # SimCord has no `GET /gateway/bot`
    try:
        async with simcord.run(client) as discord:
            channel = discord.create_guild().create_text_channel("general")
            ann = discord.guild.add_member(discord.create_user("ann"))

            scored = await ann.slash(channel, "riichi", han="3", fu="40")
            assert "5,200" in words(scored)
            assert "1,300/2,600" in words(await ann.click(scored.response, label="Tsumo")).replace(" / ", "/")

            refused = await ann.slash(channel, "riichi", han="1", fu="20")
            assert refused.ephemeral
            form = await ann.click(refused.response, label="Edit")
            edited = await ann.submit_modal(form, {"line": "/riichi han:2 fu:30"})
            assert "2,000" in words(edited)
            assert not edited.ephemeral
    finally:
        await storage.close()
