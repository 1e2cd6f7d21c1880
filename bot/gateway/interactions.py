"""Turns an interaction into a line for the referee, and the reply into a response."""

import logging
from typing import Any

import discord
from discord import InteractionType
from discord.app_commands import Choice

from bot import commands
from bot.autocomplete import suggest
from bot.gateway.message import BUTTON_VERSION, message_for
from bot.gateway.throttle import Throttle
from bot.house import WHOLE_SERVER, Asker
from bot.line.text import joined
from bot.referee import Referee
from bot.refusal import RefusalError
from bot.replies.refusals import refusal_reply
from bot.replies.reply import Reply

log = logging.getLogger(__name__)

_KEYSTROKES_PER_COMMAND = 10  # autocomplete's allowance, against a command's


class Responder:
    def __init__(self, referee: Referee, rate_limit: int) -> None:
        self._referee = referee
        self._commands = Throttle(rate_limit)
        self._keystrokes = Throttle(rate_limit * _KEYSTROKES_PER_COMMAND)

    async def respond(self, interaction: discord.Interaction) -> None:
        """The one error handler: whatever goes wrong is logged, and the user is told if Discord still listens."""
        try:
            await self._respond(interaction)
        except (discord.NotFound, discord.DiscordServerError) as error:
            log.warning("Discord did not take the reply to interaction %s: %s", interaction.id, error)
        except Exception as error:
            throttled = isinstance(error, discord.HTTPException) and error.status == 429
            log.log(
                logging.WARNING if throttled else logging.ERROR,
                "Interaction %s failed: %r",
                interaction.id,
                error,
                exc_info=not throttled,
            )
            try:
                if interaction.type is InteractionType.autocomplete:
                    await interaction.response.autocomplete([])
                else:
                    await _send(interaction, refusal_reply(RefusalError("unexpected")))
            except (discord.DiscordException, OSError) as again:
                log.warning("The user could not be told of it: %r", again)

    async def _respond(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        if interaction.type is InteractionType.autocomplete:
            allowed = self._keystrokes.allows(interaction.user.id)
            await interaction.response.autocomplete(await self._choices(data, _asker(interaction)) if allowed else [])
        elif not self._commands.allows(interaction.user.id):
            await _send(interaction, refusal_reply(RefusalError("too_fast", most=self._commands.per_minute)))
        elif interaction.type is InteractionType.application_command:
            name, boxes = _boxes(data)
            listed = _listed(name)
            line = joined(
                name,
                next(iter(listed.options)) if listed else "",
                {box["name"]: str(box["value"]) for box in boxes},
            )
            await _send(interaction, await self._referee.answer(line, _asker(interaction)))
        else:
            await self._press(interaction, data)

    async def _choices(self, data: Any, asker: Asker) -> list[Choice[str]]:
        name, boxes = _boxes(data)
        listed, focused = _listed(name), [box["name"] for box in boxes if box.get("focused")]
        if not listed or not focused:
            return []
        typed = {box["name"]: str(box["value"]) for box in boxes}
        found = suggest(listed, typed, focused[0], await self._referee.keeper.house(asker))
        return [Choice(name=label, value=value) for label, value in found]

    async def _press(self, interaction: discord.Interaction, data: Any) -> None:
        message = interaction.message
        version, _, action = data.get("custom_id", "").partition(":")
        if not message or not message.embeds or version != BUTTON_VERSION:
            await _send(interaction, refusal_reply(RefusalError("unknown_button")))
            return
        line = (message.embeds[-1].footer.text or "").rpartition("\n")[2]
        reply = await self._referee.press(line, action, "".join(data.get("values", ())[:1]), _asker(interaction))
        asked_by = message.interaction_metadata.user.id if message.interaction_metadata else None
        own = asked_by == interaction.user.id
        if own and not reply.stands_apart and reply.tone != "refusal":
            embeds, files, view = await message_for(reply)
            await interaction.response.edit_message(embeds=embeds, attachments=files, view=view)
        else:  # nobody rewrites another's evidence
            reply.private |= not own or message.flags.ephemeral
            await _send(interaction, reply)


async def _send(interaction: discord.Interaction, reply: Reply) -> None:
    embeds, files, view = await message_for(reply)
    await interaction.response.send_message(embeds=embeds, files=files, view=view, ephemeral=reply.private)


def _boxes(data: Any) -> tuple[str, list[Any]]:
    """The command's full name, and its options as they were filled in."""
    name, boxes = data["name"], data.get("options", [])
    if boxes and boxes[0]["type"] == discord.AppCommandOptionType.subcommand.value:
        return f"{name} {boxes[0]['name']}", boxes[0].get("options", [])
    return name, boxes


def _listed(name: str) -> commands.Listed | None:
    """None for a command of another release, which Discord may still be showing."""
    root = name.split()[0]
    return commands.listed(root).get(name) if root in commands.NAMES else None


def _asker(interaction: discord.Interaction) -> Asker:
    channel = interaction.channel
    channel_id = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
    return Asker(
        user=interaction.user.id,
        server=interaction.guild_id,
        channel=channel_id or WHOLE_SERVER,
        manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
        bot_in_server=interaction.is_guild_integration(),
    )
