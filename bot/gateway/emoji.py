"""The tiles as application emoji. Their ids differ for each application, so every host uploads its own, once."""

import asyncio
import logging

import aiohttp
import discord

from bot.drawing.face import FACE_NAMES
from bot.drawing.tiles import draw_emoji

log = logging.getLogger(__name__)

_TILES = [name for name in FACE_NAMES if name != "back"]
_RETRY_SECONDS = 300


async def tile_emoji(client: discord.Client, *, uploads: bool) -> dict[str, int]:
    """Each tile's emoji id, once all are there. Of several processes one `uploads`, and the others wait for it."""
    while True:
        try:
            found = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
            if uploads:
                found |= await _upload(client, [name for name in _TILES if name not in found])
            if all(name in found for name in _TILES):
                return {name: found[name] for name in _TILES}
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning("Tiles are written as text until their emoji can be uploaded: %s", error)
        await asyncio.sleep(_RETRY_SECONDS)


async def _upload(client: discord.Client, names: list[str]) -> dict[str, int]:
    uploaded = {}
    for name in names:
        emoji = await client.create_application_emoji(name=name, image=draw_emoji(name))
        uploaded[name] = emoji.id
    if uploaded:
        log.info("Uploaded %d tiles as emoji", len(uploaded))
    return uploaded
