"""A reply as a Discord message: embeds, a picture, buttons and menus."""

import asyncio
import io
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import discord

from bot.pictures.table import draw_table
from bot.pictures.tiles import draw_tiles
from bot.replies.reply import Reply, Section, Tone

#: Begins every custom id. Raise it when an action changes its meaning, so that old buttons say they are old.
BUTTON_VERSION = "1"

_COLOURS: dict[Tone, int] = {
    "answer": 0x2E9E6B,
    "no_win": 0xE0A030,
    "refusal": 0xD9534F,
    "reference": 0x4A90D9,
}
_FIELD_LENGTH, _ALT_TEXT_LENGTH, _BUTTONS_IN_A_ROW = 1024, 1024, 5
_NO_HEADING = "\u200b"
_PICTURE = "picture.png"
_drawn_table = lru_cache(maxsize=16)(draw_table)  # slow to draw, and there are few


class Message(NamedTuple):
    embeds: list[discord.Embed]
    files: list[discord.File]
    view: discord.ui.View


async def message_for(reply: Reply) -> Message:
    files = await _picture(reply)
    headline = [f"## {reply.headline}"] if reply.headline else []
    first: dict[str, Any] = {"title": reply.title, "description": "\n".join([*headline, *reply.lead])}
    embeds = [first]
    if files:  # a picture comes last in its embed, so the working goes in a second one
        first["image"] = {"url": f"attachment://{_PICTURE}"}
        embeds.append({"description": ""})
    last = embeds[-1]
    fields: list[dict[str, str]] = []
    for section in reply.sections:
        for place, text in enumerate(_in_pieces(section)):
            if fields or section.heading:
                fields.append({"name": (place == 0 and section.heading) or _NO_HEADING, "value": text})
            else:
                last["description"] += f"\n{text}"
    last |= {"fields": fields, "footer": {"text": reply.footer}} if reply.footer else {"fields": fields}
    if len(embeds) > 1 and not (fields or last["description"]):
        embeds = [last | first]
    colour = {"color": _COLOURS[reply.tone]}
    return Message([discord.Embed.from_dict(embed | colour) for embed in embeds], files, _view(reply))


async def _picture(reply: Reply) -> list[discord.File]:
    tables = [section.grid for section in reply.sections if section.grid and section.grid.pictured]
    if reply.picture:
        png, words = draw_tiles(reply.picture.rows), reply.picture.words
    elif tables:
        png = await asyncio.to_thread(_drawn_table, tuple(map(tuple, tables[0].rows)))
        words = "; ".join(" | ".join(row).replace("\n", ", ") for row in tables[0].rows)
    else:
        return []
    return [discord.File(io.BytesIO(png), _PICTURE, description=words[:_ALT_TEXT_LENGTH])]


def _in_pieces(section: Section) -> Iterator[str]:
    """Its text, cut between lines to fit fields."""
    grid = section.grid
    text = "\n".join(["```", *grid.lines(), "```"]) if grid and not grid.pictured else ""
    for line in section.lines:
        if text and len(text) + len(line) >= _FIELD_LENGTH:
            yield text
            text = ""
        text += f"\n{line}" if text else line
    if text:
        yield text


def _view(reply: Reply) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    view.stop()  # so that discord.py keeps nothing: a click carries all that is needed
    for place, (action, label) in enumerate(reply.buttons):
        view.add_item(
            discord.ui.Button(label=label, custom_id=f"{BUTTON_VERSION}:{action}", row=place // _BUTTONS_IN_A_ROW)
        )
    for action, prompt, items in reply.menus:
        options = [
            discord.SelectOption(label=label, value=value, description=detail or None) for value, label, detail in items
        ]
        if options:
            view.add_item(
                discord.ui.Select(placeholder=prompt, custom_id=f"{BUTTON_VERSION}:{action}", options=options)
            )
    return view
