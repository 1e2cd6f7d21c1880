"""Files that people send. They are fetched only when a command asks for them, and only from Discord."""

from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

import aiohttp

from bot.core.context import Attachment
from bot.core.refusal import CommonCause, RefusalError
from bot.features.picture.vision import MAX_BYTES
from bot.gateway.causes import GatewayCause

_DOWNLOAD_SECONDS = 20


def is_on_discord(url: str) -> bool:
    """Attachments are on the first host. Discord's copies of linked pictures are under the second."""
    try:
        address = urlsplit(url)
    except ValueError:
        return False
    host = address.hostname or ""
    return address.scheme == "https" and (host == "cdn.discordapp.com" or host.endswith(".discordapp.net"))


def attachment_at(url: str, name: str = "", size: int = 0) -> Attachment:
    """Discord does not give the size of a linked picture."""
    return Attachment(name, size, partial(_download, url))


async def _download(url: str) -> bytes:
    if not is_on_discord(url):
        raise RefusalError(GatewayCause.DOWNLOAD_FAILED)
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=_DOWNLOAD_SECONDS)) as session,
            session.get(url, allow_redirects=False) as response,
        ):
            if response.status != HTTPStatus.OK:
                raise RefusalError(GatewayCause.DOWNLOAD_FAILED)
            return await _body_within_limit(response)
    except (aiohttp.ClientError, OSError):
        raise RefusalError(GatewayCause.DOWNLOAD_FAILED) from None


async def _body_within_limit(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MAX_BYTES:
            raise RefusalError(CommonCause.PICTURE_TOO_MANY_BYTES, most=MAX_BYTES >> 20)
    return bytes(body)
