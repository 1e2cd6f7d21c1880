"""Answers each interaction in its turn, and gets the reply to the right place whatever goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from http import HTTPStatus

import aiohttp
import discord
from discord import app_commands

from bot.core.command_list import Listed
from bot.core.context import Context
from bot.core.markup import Markup, use_markup
from bot.core.refusal import CommonCause, RefusalError
from bot.core.reply import Form, Reply
from bot.core.workers import Workers
from bot.gateway import asking
from bot.gateway.causes import GatewayCause
from bot.gateway.forms import modal_for
from bot.gateway.interaction import asker_of, find_channel, names_in, owns_message
from bot.gateway.message import Drawing, Message, drawings_of
from bot.gateway.response import Response
from bot.gateway.throttle import Throttle, Turns
from bot.locales import use_language
from bot.settings import Settings
from bot.storage.storage import Storage
from bot.wording.refusals import refusal_reply

log = logging.getLogger(__name__)

Asking = Callable[[Context], Awaitable[Reply | Form]]

_COMMAND_SECONDS = 0.5  # work that takes longer counts as several commands
_DRAIN_SECONDS = 8.0  # Docker allows 10 between SIGTERM and SIGKILL


class Responder:
    def __init__(self, storage: Storage, settings: Settings, markup: Markup) -> None:
        self._storage = storage
        self._markup = markup
        self._privacy_url = str(settings.privacy_url or "")
        self._throttle = Throttle(settings.rate_limit, _COMMAND_SECONDS)
        self._turns = Turns()
        # Two queues, so that slow downloads hold up no table or chart.
        self._workers = Workers(self._throttle.charging)
        self._drawers = Workers(self._throttle.charging)
        self._in_flight: set[asyncio.Task[None]] = set()

    async def command(self, interaction: discord.Interaction, name: str, listed: Listed) -> None:
        await self._respond(interaction, partial(asking.command, interaction, name, listed))

    async def posted_message(self, interaction: discord.Interaction, message: discord.Message) -> None:
        await self._respond(interaction, partial(asking.posted_message, interaction))

    async def click(self, interaction: discord.Interaction) -> None:
        await self._respond(interaction, partial(asking.click, interaction))

    async def outdated(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """For a command that Discord still shows from another release."""

        async def ask(_: Context) -> Reply:
            log.warning("Interaction %s is for another release's command: %s", interaction.id, error)
            raise RefusalError(GatewayCause.OUTDATED_COMMAND)

        if interaction.type is discord.InteractionType.application_command:
            await self._respond(interaction, ask)

    async def drain(self) -> None:
        """Waits for the replies under way."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + _DRAIN_SECONDS
        while self._in_flight and (left := deadline - loop.time()) > 0:
            await asyncio.wait(self._in_flight, timeout=left)

    async def _respond(self, interaction: discord.Interaction, ask: Asking) -> None:
        """Whatever goes wrong is logged, and the user told if Discord still listens."""
        task = asyncio.current_task()
        assert task
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)
        response = Response(interaction)
        asker = asker_of(interaction)
        context = Context(
            asker,
            self._storage,
            names=names_in(interaction),
            interaction=interaction.id,
            defer=response.defer,
            find_channel=partial(find_channel, interaction),
            workers=self._workers,
            privacy_url=self._privacy_url,
        )
        with use_language(asker.language), use_markup(self._markup):
            answer = await self._turns.take(asker.user, lambda: self._answer(ask, context))
            if not await self._try_to_deliver(interaction, response, answer):
                # The command has been carried out, so the notice must not say that a change failed.
                refused = isinstance(answer, Form) or answer.is_unanswered
                notice = refusal_reply(RefusalError(CommonCause.UNEXPECTED if refused else GatewayCause.NOT_SHOWN))
                await self._try_to_deliver(interaction, response, notice)

    async def _try_to_deliver(self, interaction: discord.Interaction, response: Response, answer: Reply | Form) -> bool:
        """False if this answer could not be shown, but another might be."""
        try:
            await self._deliver(interaction, response, answer)
        except discord.HTTPException as error:
            log.warning("Discord did not take the reply to interaction %s: %s", interaction.id, error)
            return error.status != HTTPStatus.BAD_REQUEST
        except (aiohttp.ClientError, OSError) as error:
            # Not the error's own text, which may hold the interaction's token.
            log.warning("The reply to interaction %s was lost on the way: %s", interaction.id, type(error).__name__)
        except Exception:
            log.exception("The reply to interaction %s could not be shown", interaction.id)
            return False
        return True

    async def _answer(self, ask: Asking, context: Context) -> Reply | Form:
        try:
            if not self._throttle.allows(context.asker.user):
                raise RefusalError(GatewayCause.TOO_FAST, most=self._throttle.per_minute)
            return await ask(context)
        except RefusalError as refusal:
            return refusal_reply(refusal)
        except Exception:
            log.exception("Interaction %s failed", context.interaction)
            return refusal_reply(RefusalError(CommonCause.UNEXPECTED))

    async def _deliver(self, interaction: discord.Interaction, response: Response, answer: Reply | Form) -> None:
        if isinstance(answer, Form):
            await response.open(modal_for(answer))
            return
        reply, message = await self._drawn(answer, interaction.user.id)
        if _replaces_the_message(reply, interaction):
            await response.edit(message)
        else:
            await response.post(message, private=_is_private(reply, interaction))

    async def _drawn(self, reply: Reply, user: int) -> tuple[Reply, Message]:
        drawings = drawings_of(reply)
        if not any(drawing.slow for drawing in drawings):
            return reply, Message(reply, _draw(drawings))
        try:
            async with self._drawers.turn(user):
                return reply, Message(reply, await asyncio.to_thread(_draw, drawings))
        except RefusalError as busy:
            # A game's result is still worth showing without its chart.
            simpler = replace(reply, chart=None) if reply.chart else refusal_reply(busy)
            return await self._drawn(simpler, user)


def _replaces_the_message(reply: Reply, interaction: discord.Interaction) -> bool:
    """Only the asker's click edits a reply, unless it is the whole table's. Others get a private copy."""
    if interaction.message is None or reply.stands_apart or reply.is_unanswered:
        return False
    would_be_exposed = reply.private and not interaction.message.flags.ephemeral
    return (reply.shared or owns_message(interaction)) and not would_be_exposed


def _is_private(reply: Reply, interaction: discord.Interaction) -> bool:
    """For a reply that is a new message."""
    if interaction.message is None or reply.shared:
        return reply.private
    return reply.private or interaction.message.flags.ephemeral or not owns_message(interaction)


def _draw(drawings: list[Drawing]) -> dict[Drawing, bytes]:
    return {drawing: drawing.draw() for drawing in drawings}
