"""A reply as a Discord message: embeds, pictures and a file, above its buttons and menus."""

from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from typing import NamedTuple

import discord

from bot.core.markup import without_markup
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
_FIELD_LENGTH = 1024
_ALT_TEXT_LENGTH = 1024
_DESCRIPTION_LENGTH = 4096
_MESSAGE_LENGTH = 6000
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
    for section in reply.sections:
        if section.grid and section.grid.pictured:
            rows = section.grid.rows
            words = "; ".join(" | ".join(row).replace("\n", ", ") for row in rows)
            drawings.append(Drawing("table.png", words, partial(draw_table, rows, reply.language)))
    if reply.chart:
        drawings.append(Drawing("chart.png", reply.chart.words, partial(draw_chart, reply.chart.lines)))
    return drawings


class Message:
    def __init__(self, reply: Reply, pictures: dict[Drawing, bytes]) -> None:
        self._pictures = pictures
        self._file = reply.file
        with use_language(reply.language):
            self._lay_out(reply, with_emoji=True)
            if not _fits(self.embeds):  # an emoji takes some 25 characters
                self._lay_out(reply, with_emoji=False)

    def files(self) -> list[discord.File]:
        """New ones for each attempt, since sending uses them up."""
        files = []
        for drawing, png in self._pictures.items():
            alt_text = without_markup(drawing.words, mark="")[:_ALT_TEXT_LENGTH]
            files.append(discord.File(BytesIO(png), drawing.name, description=alt_text))
        if self._file:
            files.append(discord.File(BytesIO(self._file.content), self._file.name))
        return files

    def _lay_out(self, reply: Reply, *, with_emoji: bool) -> None:
        picture_names = [drawing.name for drawing in self._pictures]
        self.embeds = _embeds(reply, picture_names, str if with_emoji else without_markup)
        offer_buttons = show_offers(self.embeds[-1], reply.offers)
        self.view = view_for(reply, offer_buttons)


def _fits(embeds: list[discord.Embed]) -> bool:
    return (
        sum(len(embed) for embed in embeds) <= _MESSAGE_LENGTH
        and all(len(embed.description or "") <= _DESCRIPTION_LENGTH for embed in embeds)
        and all(len(field.value or "") <= _FIELD_LENGTH for embed in embeds for field in embed.fields)
    )


def _embeds(reply: Reply, picture_names: list[str], written: Callable[[str], str]) -> list[discord.Embed]:
    """All running text goes through `written`. Titles, headings and footers never hold emoji."""
    colour = _COLOURS[reply.tone]
    opening = [f"## {reply.headline}", *reply.lead] if reply.headline else reply.lead
    embeds = [discord.Embed(title=without_markup(reply.title), description=written("\n".join(opening)), colour=colour)]
    # A picture comes last in its embed, so the working goes in a new embed after the pictures.
    for name in picture_names:
        embeds[-1].set_image(url=f"attachment://{name}")
        embeds.append(discord.Embed(colour=colour))
    last = embeds[-1]
    for section in reply.sections:
        _add_section(last, section._replace(lines=[written(line) for line in section.lines]))
    if picture_names and not last.description and not last.fields:
        embeds.pop()
    if reply.footer:
        embeds[-1].set_footer(text=without_markup(reply.footer, mark=""))
    return embeds


def _add_section(embed: discord.Embed, section: Section) -> None:
    heading = without_markup(section.heading)
    for text in _in_pieces(section):
        if heading or embed.fields:
            embed.add_field(name=heading or _NO_HEADING, value=text, inline=False)
        else:
            embed.description = f"{embed.description or ''}\n{text}"
        heading = ""  # only the first piece has it


def _in_pieces(section: Section) -> Iterator[str]:
    """Its text, cut between lines to fit fields."""
    text = ""
    if section.grid and not section.grid.pictured:
        text = "\n".join(["```", *section.grid.lines, "```"])
    for line in section.lines:
        if text and len(text) + len(line) >= _FIELD_LENGTH:
            yield text
            text = ""
        text += f"\n{line}" if text else line
    if text:
        yield text
