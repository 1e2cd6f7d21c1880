"""Answers autocomplete, which Discord asks for at every keystroke."""

import logging

import discord
from discord.app_commands import Choice

from bot.autocomplete import MOST_SUGGESTIONS, suggest, suggest_stored
from bot.core.command_list import Listed
from bot.core.context import Context
from bot.gateway.interaction import asker_of, boxes_of
from bot.gateway.throttle import Throttle, Turns
from bot.storage.storage import Storage

log = logging.getLogger(__name__)

_KEYSTROKES_PER_COMMAND = 10  # autocomplete's allowance, against a command's
_KEYSTROKE_SECONDS = 0.01  # work that takes longer counts as several keystrokes


class Suggester:
    def __init__(self, storage: Storage, commands_per_minute: int) -> None:
        self._storage = storage
        self._throttle = Throttle(commands_per_minute * _KEYSTROKES_PER_COMMAND, _KEYSTROKE_SECONDS)
        self._turns = Turns()
        self._latest: dict[int, int] = {}  # each user's newest interaction, until its turn comes

    async def suggestions(self, interaction: discord.Interaction, listed: Listed, focused: str) -> list[Choice[str]]:
        user = interaction.user.id
        self._latest[user] = interaction.id
        try:
            return await self._turns.take(user, lambda: self._suggest(interaction, listed, focused))
        except Exception:
            log.exception("Interaction %s failed", interaction.id)
            return []

    async def _suggest(self, interaction: discord.Interaction, listed: Listed, focused: str) -> list[Choice[str]]:
        asker = asker_of(interaction)
        if self._latest.get(asker.user) != interaction.id:
            return []  # Discord only shows the answer to the newest keystroke
        del self._latest[asker.user]
        if not self._throttle.allows(asker.user):
            return []
        house = await self._storage.house_rules.house(asker)
        with self._throttle.charging(asker.user):
            found = suggest(listed, boxes_of(interaction), focused, house)
        found += await suggest_stored(listed, boxes_of(interaction), focused, Context(asker, self._storage))
        return [Choice(name=label, value=value) for label, value in found[:MOST_SUGGESTIONS]]
