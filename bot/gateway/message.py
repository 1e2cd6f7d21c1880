"""A reply as a Discord message: embeds, pictures and a file, above its buttons and menus."""

from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from typing import NamedTuple

import discord

from bot.core.reply import Reply, Section, Tone
from bot.drawing.chart import draw_chart
from bot.drawing.table import draw_table
from bot.drawing.tiles import draw_tiles
from bot.gateway.components import show_offers, view_for
from bot.locales import use_language

_COLOURS: dict[Tone, int] = {
    "answer": 0x2E9E6B,
    "no_win": 0xE0A030,
    "question": 0x5865F2,
    "refusal": 0xD9534F,
    "reference": 0x4A90D9,
}
_FIELD_LENGTH, _ALT_TEXT_LENGTH = 1024, 1024
_NO_HEADING = "\u200b"


class Drawing(NamedTuple):
    name: str
    words: str  # its alt text
    draw: Callable[[], bytes]
    slow: bool = True  # tiles take a millisecond or two; the others, a hundred


def drawings_of(reply: Reply) -> list[Drawing]:
    drawings = []
    if reply.picture:
        drawings.append(Drawing("tiles.png", reply.picture.words, partial(draw_tiles, reply.picture.rows), slow=False))
    for grid in (section.grid for section in reply.sections if section.grid and section.grid.pictured):
        words = "; ".join(" | ".join(row).replace("\n", ", ") for row in grid.rows)
        drawings.append(Drawing("table.png", words, partial(draw_table, grid.rows, reply.language)))
    if reply.chart:
        drawings.append(Drawing("chart.png", reply.chart.words, partial(draw_chart, reply.chart.lines)))
    return drawings


class Message:
    def __init__(self, reply: Reply, pictures: dict[Drawing, bytes]) -> None:
        self.embeds = _embeds(reply, [drawing.name for drawing in pictures])
        with use_language(reply.language):
            self.view = view_for(reply, show_offers(self.embeds[-1], reply.offers))
        self._pictures, self._file = pictures, reply.file

    def files(self) -> list[discord.File]:
        """New ones for each attempt, since sending uses them up."""
        files = [
            discord.File(BytesIO(png), drawing.name, description=drawing.words[:_ALT_TEXT_LENGTH])
            for drawing, png in self._pictures.items()
        ]
        return [*files, discord.File(BytesIO(self._file.content), self._file.name)] if self._file else files


def _embeds(reply: Reply, pictures: list[str]) -> list[discord.Embed]:
    # A picture comes last in its embed, so the working goes in one of its own after the pictures.
    colour, headline = _COLOURS[reply.tone], [f"## {reply.headline}"] if reply.headline else []
    embeds = [discord.Embed(title=reply.title, description="\n".join([*headline, *reply.lead]), colour=colour)]
    for name in pictures:
        embeds[-1].set_image(url=f"attachment://{name}")
        embeds.append(discord.Embed(colour=colour))
    last = embeds[-1]
    for section in reply.sections:
        for place, text in enumerate(_in_pieces(section)):
            if section.heading or last.fields:
                last.add_field(name=(place == 0 and section.heading) or _NO_HEADING, value=text, inline=False)
            else:
                last.description = f"{last.description or ''}\n{text}"
    if pictures and not (last.description or last.fields):
        embeds.pop()
    if reply.footer:
        embeds[-1].set_footer(text=reply.footer)
    return embeds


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
