"""The one response to an interaction: deferred if need be, and sent again if it is lost on the way."""

import asyncio
from collections.abc import Awaitable, Callable

import aiohttp
import discord

from bot.gateway.message import Message

_ALREADY_ACKNOWLEDGED = 40060
_RETRY_PAUSES = (0, 0.3, 1)  # seconds
_DEFER_SECONDS = 2.0  # Discord allows 3, and some of that is spent on the way


class Response:
    """If the reply is not ready in time, it defers by itself."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._deferral: asyncio.Task[None] | None = None
        self._deferred_privately = False
        self._timer = asyncio.get_running_loop().call_later(_DEFER_SECONDS, self._start_deferring, False)

    async def defer(self, private: bool) -> None:
        """If this fails, the error is raised when the reply is sent, so it is not blamed on the command."""
        await asyncio.wait([self._start_deferring(private)])

    async def post(self, message: Message, *, private: bool) -> None:
        deferred = await self._was_deferred()
        if deferred and self._interaction.type is discord.InteractionType.application_command:
            if self._deferred_privately or not private:
                await self.edit(message)  # in place of "thinking…"
                return
            await _with_retries(self._interaction.delete_original_response)  # no edit can make it private
        send = self._interaction.followup.send if deferred else self._interaction.response.send_message
        await _with_retries(
            lambda: send(embeds=message.embeds, view=message.view, files=message.files(), ephemeral=private)
        )

    async def edit(self, message: Message) -> None:
        """Listing the attachments also drops the ones that were there."""
        deferred = await self._was_deferred()
        edit = self._interaction.edit_original_response if deferred else self._interaction.response.edit_message
        await _with_retries(lambda: edit(embeds=message.embeds, view=message.view, attachments=message.files()))

    async def open(self, modal: discord.ui.Modal) -> None:
        await self._was_deferred()
        await _with_retries(lambda: self._interaction.response.send_modal(modal))

    def _start_deferring(self, private: bool) -> asyncio.Task[None]:
        """After a click is deferred, the reply can still either edit its message or be a new one."""
        if not self._deferral:
            self._deferred_privately = private
            self._deferral = asyncio.create_task(
                _with_retries(lambda: self._interaction.response.defer(ephemeral=private))
            )
        return self._deferral

    async def _was_deferred(self) -> bool:
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        return self._deferral is not None


async def _with_retries(send: Callable[[], Awaitable[object]]) -> None:
    """discord.py tries again after a 429 or a 5xx, but not after a lost connection."""
    for pause in _RETRY_PAUSES:
        try:
            return await _send_once(send)
        except (aiohttp.ClientError, OSError):
            await asyncio.sleep(pause)
    return await _send_once(send)


async def _send_once(send: Callable[[], Awaitable[object]]) -> None:
    try:
        await send()
    except discord.HTTPException as error:
        if error.code != _ALREADY_ACKNOWLEDGED:  # which means that an earlier attempt arrived after all
            raise
