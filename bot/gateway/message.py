"""A reply as a Discord message: embeds, a picture, buttons and menus."""

import asyncio
import io
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import discord
from discord import ComponentType

from bot.pictures.table import draw_table
from bot.pictures.tiles import draw_tiles
from bot.replies.reply import Button, Menu, Reply, Section, Tone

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
_ROW, _BUTTON, _SELECT = (kind.value for kind in (ComponentType.action_row, ComponentType.button, ComponentType.select))
_GREY = discord.ButtonStyle.secondary.value
_drawn_table = lru_cache(maxsize=16)(draw_table)  # slow to draw, and there are few


class Controls(discord.ui.View):
    """Buttons and menus as plain data. A click carries all that is needed, so discord.py keeps nothing of them."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(timeout=None)
        self.stop()
        self._reply = reply

    def to_components(self) -> list[dict[str, Any]]:
        buttons = [_button(button) for button in self._reply.buttons]
        rows = [buttons[start : start + _BUTTONS_IN_A_ROW] for start in range(0, len(buttons), _BUTTONS_IN_A_ROW)]
        rows += [[_menu(menu)] for menu in self._reply.menus if menu.items]
        return [{"type": _ROW, "components": row} for row in rows]


def _button(button: Button) -> dict[str, Any]:
    return {"type": _BUTTON, "style": _GREY, "label": button.label, "custom_id": f"{BUTTON_VERSION}:{button.action}"}


def _menu(menu: Menu) -> dict[str, Any]:
    options = [{"label": label, "value": value, "description": detail or None} for value, label, detail in menu.items]
    return {
        "type": _SELECT,
        "placeholder": menu.prompt,
        "custom_id": f"{BUTTON_VERSION}:{menu.action}",
        "options": options,
    }


class Message(NamedTuple):
    embeds: list[discord.Embed]
    files: list[discord.File]
    view: discord.ui.View


async def message_for(reply: Reply) -> Message:
    # A picture comes last in its embed, so the working goes in one of its own after the pictures.
    headline = [f"## {reply.headline}"] if reply.headline else []
    embeds: list[dict[str, Any]] = [{"title": reply.title, "description": "\n".join([*headline, *reply.lead])}]
    files = await _pictures(reply)
    for file in files:
        embeds[-1]["image"] = {"url": f"attachment://{file.filename}"}
        embeds.append({"description": ""})
    last = embeds[-1]
    for section in reply.sections:
        for place, text in enumerate(_in_pieces(section)):
            if section.heading or "fields" in last:
                name = (place == 0 and section.heading) or _NO_HEADING
                last.setdefault("fields", []).append({"name": name, "value": text})
            else:
                last["description"] += f"\n{text}"
    if not (last["description"] or "fields" in last) and files:
        embeds.pop()
    if reply.footer:
        embeds[-1]["footer"] = {"text": reply.footer}
    colour = {"color": _COLOURS[reply.tone]}
    return Message([discord.Embed.from_dict(embed | colour) for embed in embeds], files, Controls(reply))


async def _pictures(reply: Reply) -> list[discord.File]:
    drawn = [("tiles.png", draw_tiles(reply.picture.rows), reply.picture.words)] if reply.picture else []
    for grid in (section.grid for section in reply.sections if section.grid and section.grid.pictured):
        words = "; ".join(" | ".join(row).replace("\n", ", ") for row in grid.rows)
        drawn.append(("table.png", await asyncio.to_thread(_drawn_table, grid.rows), words))
    return [discord.File(io.BytesIO(png), name, description=words[:_ALT_TEXT_LENGTH]) for name, png, words in drawn]


def _in_pieces(section: Section) -> Iterator[str]:
    """Its text, cut between lines to fit fields."""
    grid = section.grid
    text = "\n".join(["```", *grid.lines, "```"]) if grid and not grid.pictured else ""
    for line in section.lines:
        if text and len(text) + len(line) >= _FIELD_LENGTH:
            yield text
            text = ""
        text += f"\n{line}" if text else line
    if text:
        yield text
