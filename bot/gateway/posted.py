"""The text and pictures of a message that someone chose "Ask the referee" on."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from bot.core.context import Attachment
from bot.core.markup import without_markup
from bot.gateway.downloads import attachment_at, is_on_discord

Json = Mapping[str, Any]

_TEXT_DISPLAY = 10  # the kind of component that holds text
#: Links, channel mentions and timestamps, which say nothing about a hand.
_MARKUP = re.compile(r"<?https?://\S+|<#[0-9]+>|<t:-?[0-9]+(?::\w)?>")


class Posted(NamedTuple):
    text: str  # what its author typed
    embedded_text: str  # what a bot wrote in its embeds or components
    pictures: list[Attachment]


def read_posted(message: Json) -> Posted:
    """A forwarded message counts as part of the message that forwards it."""
    parts = [message, *(snapshot["message"] for snapshot in message.get("message_snapshots", []))]
    typed = [part.get("content", "") for part in parts]
    embedded = [text for part in parts for text in _embedded_texts(part)]
    pictures = [picture for part in parts for picture in _pictures(part)]
    return Posted(_plain_text(typed), _plain_text(embedded), pictures)


def _plain_text(texts: list[str]) -> str:
    text = without_markup("\n".join(filter(None, texts)), mark="")  # our own tile emoji, back as notation
    return _MARKUP.sub(" ", text).strip()


def _embedded_texts(message: Json) -> Iterator[str]:
    for embed in message.get("embeds", []):
        if embed.get("type", "rich") != "rich":  # the preview of a link, which the author did not write
            continue
        yield embed.get("title", "")
        yield embed.get("description", "")
        for field in embed.get("fields", []):
            yield f"{field['name']} {field['value']}"
    for component in _components(message):
        if component["type"] == _TEXT_DISPLAY:
            yield component["content"]


def _pictures(message: Json) -> Iterator[Attachment]:
    for file in message.get("attachments", []):
        if file.get("content_type", "image/").startswith("image/"):  # a file of no stated type may be a picture
            yield attachment_at(file["url"], file["filename"], file["size"])
    for picture in _linked_pictures(message):
        # Its `url` may be anywhere. Its `proxy_url` is Discord's copy.
        if is_on_discord(url := picture.get("proxy_url", "")):
            yield attachment_at(url)


def _linked_pictures(message: Json) -> Iterator[Json]:
    for embed in message.get("embeds", []):
        if "image" in embed:
            yield embed["image"]
        elif embed.get("type") == "image" and "thumbnail" in embed:  # any other embed's thumbnail is a logo
            yield embed["thumbnail"]
    for component in _components(message):
        for item in component.get("items", []):  # a gallery
            yield item["media"]


def _components(parent: Json) -> Iterator[Json]:
    for component in parent.get("components", []):
        yield component
        yield from _components(component)
