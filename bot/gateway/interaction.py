"""Reads an interaction: who asks, and what they typed, attached or clicked."""

from collections.abc import Mapping
from typing import Any

import discord

from bot.core.context import Attachment, Click
from bot.core.house import WHOLE_SERVER, Asker
from bot.core.refusal import CommonCause, RefusalError
from bot.gateway.components import EDIT, OFFER, action_of, offered_line
from bot.gateway.downloads import attachment_at
from bot.gateway.forms import fields_sent, without_form_number
from bot.gateway.posted import Posted, read_posted
from bot.locales import Language

LANGUAGES: dict[discord.Locale, Language] = {
    discord.Locale.japanese: "ja",
    discord.Locale.taiwan_chinese: "zh-TW",
    discord.Locale.chinese: "zh-CN",
}


def asker_of(interaction: discord.Interaction) -> Asker:
    permissions = interaction.permissions
    thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
    return Asker(
        user=interaction.user.id,
        server=interaction.guild_id,
        channel=thread.parent_id if thread else interaction.channel_id or WHOLE_SERVER,
        manages_server=permissions.manage_guild or permissions.administrator,
        bot_in_server=interaction.is_guild_integration(),
        thread=thread.id if thread else None,
        language=LANGUAGES.get(interaction.locale, "en"),
    )


def names_in(interaction: discord.Interaction) -> dict[int, str]:
    """Of the asker, and of those whom the options mention or a form picked, as the server shows them."""
    resolved = _data(interaction).get("resolved", {})
    members = resolved.get("members", {})
    names = {}
    for user_id, user in resolved.get("users", {}).items():
        nickname = members.get(user_id, {}).get("nick")
        names[int(user_id)] = nickname or user.get("global_name") or user["username"]
    names[interaction.user.id] = interaction.user.display_name
    return names


async def find_channel(interaction: discord.Interaction, channel_id: int) -> int | None:
    """Discord is asked, since discord.py forgets a thread that has gone quiet."""
    try:
        channel = await interaction.client.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden, discord.InvalidData):
        return None
    if isinstance(channel, discord.abc.PrivateChannel | discord.CategoryChannel):
        return None
    if channel.guild.id != interaction.guild_id:
        return None
    return channel.parent_id if isinstance(channel, discord.Thread) else channel.id


def boxes_of(interaction: discord.Interaction) -> dict[str, str]:
    """The text in each of a command's boxes."""
    return {name: value for name, value in interaction.namespace if isinstance(value, str)}


def attachment_of(interaction: discord.Interaction) -> Attachment | None:
    for _, value in interaction.namespace:
        if isinstance(value, discord.Attachment):
            return attachment_at(value.url, value.filename, value.size)
    return None


def posted_in(interaction: discord.Interaction) -> Posted:
    """The message that the message command was chosen on."""
    data = _data(interaction)
    return read_posted(data["resolved"]["messages"][data["target_id"]])


def click_of(interaction: discord.Interaction) -> Click:
    """For an offer's button, its line is the one offered. A refused line, for editing, may be several."""
    data = _data(interaction)
    action = action_of(data.get("custom_id", ""))
    if interaction.type is discord.InteractionType.modal_submit:
        action = without_form_number(action)
        if interaction.message is None:  # a command opened the form
            return Click("", action, fields=fields_sent(data))
    if interaction.message is None or not interaction.message.embeds:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    last_embed = interaction.message.embeds[-1]
    if action.startswith(f"{OFFER}:"):
        return Click(offered_line(last_embed, action), OFFER)
    footer = last_embed.footer.text or ""
    line = footer if action == EDIT else footer.rpartition("\n")[2]
    menu_choices = data.get("values") or [""]
    return Click(line, action, menu_choices[0], fields_sent(data))


def owns_message(interaction: discord.Interaction) -> bool:
    """Whether the one who clicked is the one who asked."""
    asked = interaction.message.interaction_metadata if interaction.message else None
    return asked is not None and asked.user.id == interaction.user.id


def _data(interaction: discord.Interaction) -> Mapping[str, Any]:
    return interaction.data or {}
