"""Runs the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from bot.drawing.face import Face
from bot.drawing.tiles import draw_tiles
from bot.gateway.client import Client
from bot.settings import Settings
from bot.storage.errors import DatabaseDownError, NewerDatabaseError
from bot.storage.storage import Storage
from bot.warm_up import warm_up

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> int:
    if not settings.discord_token:
        sys.exit("DISCORD_TOKEN is not set. Put the bot's token in .env or the environment: see docs/hosting.md.")
    _set_up_logging(settings.log_level)
    storage = Storage(settings.database_url)
    stopping = asyncio.Event()
    for stop_signal in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C
            asyncio.get_running_loop().add_signal_handler(stop_signal, stopping.set)
    try:
        try:
            await storage.database.open()
        except NewerDatabaseError:
            raise
        except DatabaseDownError as error:
            log.warning("Starting without the database, which will be tried again as it is needed: %s", error)
        warm_up()
        draw_tiles([[(Face("1m"),)]])  # loads the tiles' pictures
        async with Client(storage, settings) as client:
            gc.freeze()  # what has loaded so far lives for good, and full collections would keep walking it
            running = asyncio.create_task(client.start(settings.discord_token.get_secret_value()))
            stop = asyncio.create_task(stopping.wait())
            await asyncio.wait([running, stop], return_when=asyncio.FIRST_COMPLETED)
            await client.stop()
            if not stop.done():
                running.result()
    except discord.LoginFailure:
        sys.exit("Discord rejected DISCORD_TOKEN. Reset the token in the developer portal, and copy it again.")
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        sys.exit(f"Could not connect to Discord: {error}")
    finally:
        await storage.close()
    log.info("Stopped")
    return 0


def _set_up_logging(level: str) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Their debug output holds tokens, whole payloads, and what a picture's tags say.
    for name in ("discord", "aiosqlite", "PIL"):
        logging.getLogger(name).setLevel(max(logging.INFO, logging.getLogger().level))
    logging.getLogger("alembic").setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
