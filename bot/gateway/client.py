"""The connection to Discord: shards, command sync, health, and servers that come and go."""

import asyncio
import logging
import time

import discord
from discord import InteractionType
from discord.ext import tasks

from bot import health
from bot.core.markup import Markup
from bot.features.privacy.departures import Departures
from bot.gateway.emoji import tile_emoji
from bot.gateway.manifest import Manifest
from bot.gateway.responder import Responder
from bot.gateway.suggester import Suggester
from bot.settings import Settings
from bot.storage.storage import Storage

log = logging.getLogger(__name__)

_IDENTIFY_SECONDS = 5  # Discord lets one shard log in this often
_FEW_LOG_INS = 200  # with fewer left for today, a start waits
_SPARE_LOG_INS = 10  # these are never used


class Client(discord.AutoShardedClient):
    def __init__(self, storage: Storage, settings: Settings) -> None:
        shards = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids}
        super().__init__(
            intents=discord.Intents(guilds=True),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            **{name: value for name, value in shards.items() if value},  # type: ignore[arg-type]
        )
        self._settings = settings
        self._markup = Markup()
        self._responder = Responder(storage, settings, self._markup)
        self.tree = Manifest(self, self._responder, Suggester(storage, settings.rate_limit))
        self._departures = Departures(storage)
        self._connected: set[int] = set()
        self._background: list[asyncio.Task[None]] = []
        self._first_log_in = 0.0  # when shard 0 was due to log in, whichever process has it

    async def setup_hook(self) -> None:
        invite = f"https://discord.com/oauth2/authorize?client_id={self.application_id}"
        log.info("Add it to a server: %s&integration_type=0&scope=bot+applications.commands", invite)
        log.info("Add it to yourself: %s&integration_type=1&scope=applications.commands", invite)
        await self._wait_if_log_ins_are_few()
        # Discord may make these wait. Meanwhile the last sync stands, and tiles are written as text.
        self._background = [asyncio.create_task(self._sync_commands()), asyncio.create_task(self._load_emoji())]
        self._record_health.start()
        self._sweep_departures.start()
        self._first_log_in = time.monotonic()
        await asyncio.sleep(self._seconds_until_due(min(self._our_shards())))

    async def _sync_commands(self) -> None:
        """Of several processes, the one with shard 0 publishes the commands."""
        if 0 in self._our_shards():
            await self.tree.publish()
        self._markup.commands = await self.tree.command_ids()

    async def _load_emoji(self) -> None:
        self._markup.emoji = await tile_emoji(self, uploads=0 in self._our_shards())

    async def _wait_if_log_ins_are_few(self) -> None:
        """Discord resets a token that runs out of log-ins, so a crash loop must make the last ones last the day."""
        limits = await self.fetch_session_start_limits()
        if limits.remaining < _FEW_LOG_INS:
            starts_left = max(1, (limits.remaining - _SPARE_LOG_INS) // len(self._our_shards()))
            seconds = limits.reset_after / 1000 / starts_left
            log.warning("Only %d of today's log-ins remain, so this one waits %.0f s", limits.remaining, seconds)
            await asyncio.sleep(seconds)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        least_wait = 0 if initial else _IDENTIFY_SECONDS
        await asyncio.sleep(max(least_wait, self._seconds_until_due(shard_id or 0)))

    def _seconds_until_due(self, shard: int) -> float:
        """Processes that start together take turns by shard, without hearing of each other."""
        return self._first_log_in + shard * _IDENTIFY_SECONDS - time.monotonic()

    async def stop(self) -> None:
        """Finishes the replies under way, then disconnects."""
        self._record_health.cancel()
        self._sweep_departures.cancel()
        for task in self._background:
            task.cancel()
        await self._responder.drain()
        await self.close()
        health.record(self._settings.health_file, connected=False)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Commands arrive through the manifest. No view is kept for a message, so its clicks arrive only here."""
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            await self._responder.click(interaction)
        # A server can add the commands without the bot, and then only their use shows that it is still there.
        if interaction.guild_id and self.get_guild(interaction.guild_id) is None:
            await self._departures.note_use(interaction.guild_id, has_commands=interaction.is_guild_integration())

    async def on_shard_connect(self, shard: int) -> None:
        self._connected.add(shard)
        await self._record_health()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)
        await self._record_health()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._departures.note(guild.id, removed=True)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._departures.note(guild.id, removed=False)

    def _shard_of(self, server: int) -> int:
        """Discord's own formula."""
        return (server >> 22) % (self.shard_count or 1)

    def _our_shards(self) -> set[int]:
        return set(self.shard_ids or range(self.shard_count or 1))

    @tasks.loop(seconds=health.BEAT_SECONDS)
    async def _record_health(self) -> None:
        health.record(
            self._settings.health_file,
            connected=self._connected >= self._our_shards() and not self.is_closed(),
        )

    @tasks.loop(hours=1)
    async def _sweep_departures(self) -> None:
        await self.wait_until_ready()
        # While a shard is down, its servers' absence means nothing.
        await self._departures.sweep(
            is_ours=lambda server: self._shard_of(server) in self._connected,
            is_present=lambda server: self.get_guild(server) is not None,
        )
