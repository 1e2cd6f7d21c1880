"""Buttons and menus. Each carries its action in its custom id, so nothing is kept for a message."""

import re

import discord
from discord import ButtonStyle, ui

from bot.core.markup import emoji_id, without_markup
from bot.core.refusal import CommonCause, RefusalError
from bot.core.reply import Button, MenuItem, Offer, Reply
from bot.locales import tr
from bot.reading.text import MAX_LENGTH

OFFER = "offer"  # followed by the place, among the last embed's fields, of the one that shows its line
EDIT = "edit"
ITEM_LENGTH = 100

#: Begins every custom id. Raise it when an action changes its meaning, so that old buttons say they are old.
_VERSION = "1"
_MOST_OFFERS = 4  # of 1,000 characters each, in a message that holds 6,000
_BUTTONS_IN_A_ROW = 5
_BUTTON_LENGTH = 80
_OFFER_LABEL_LENGTH = 56
_BOOKKEEPING = re.compile(r" (?:at|language):\S+")  # in an offer's line, but of no use on its button


def custom_id_of(action: str) -> str:
    return f"{_VERSION}:{action}"


def action_of(custom_id: str) -> str:
    version, _, action = custom_id.partition(":")
    if version != _VERSION:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return action


def show_offers(embed: discord.Embed, offers: list[Offer]) -> list[Button]:
    """Writes each line into the embed, where its button finds it again: a custom id is too short to hold one."""
    buttons: list[Button] = []
    short_enough = [offer for offer in offers if len(offer.line) <= MAX_LENGTH]
    for offer in short_enough[:_MOST_OFFERS]:
        is_first = not buttons
        heading = offer.label or (tr("Did you mean") if is_first else tr("Or"))
        label = offer.label or _line_as_label(offer.line)
        buttons.append(Button(f"{OFFER}:{len(embed.fields)}", label, leads=is_first))
        embed.add_field(name=as_label(heading, _BUTTON_LENGTH), value=f"`{offer.line.replace('`', ' ')}`", inline=False)
    return buttons


def offered_line(embed: discord.Embed, action: str) -> str:
    lines = {f"{OFFER}:{place}": field.value or "" for place, field in enumerate(embed.fields)}
    if not lines.get(action, "").startswith("`/"):
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return lines[action].strip("`")


def view_for(reply: Reply, offers: list[Button]) -> ui.View:
    """The buttons, and below them the menus."""
    view = ui.View(timeout=None)
    view.stop()  # or discord.py would keep it
    rows = _in_rows([*offers, *reply.buttons])
    for number, row in enumerate(rows):
        for button in row:
            view.add_item(_button(button, number))
    for menu in reply.menus:
        if menu.items:
            options = [select_option(item) for item in menu.items]
            prompt = as_label(menu.prompt, ITEM_LENGTH)
            view.add_item(ui.Select(custom_id=custom_id_of(menu.action), placeholder=prompt, options=options))
    return view


def select_option(item: MenuItem, *, chosen: bool = False) -> discord.SelectOption:
    return discord.SelectOption(
        label=as_label(item.label, ITEM_LENGTH),
        value=item.value,
        description=as_label(item.detail, ITEM_LENGTH) or None,
        emoji=_emoji(item.tile),
        default=chosen,
    )


def as_label(text: str, most: int) -> str:
    """Discord refuses a whole message for one long label, such as a player's name in a translation."""
    text = without_markup(text, mark="")
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _in_rows(buttons: list[Button]) -> list[list[Button]]:
    rows: list[list[Button]] = []
    for button in buttons:
        if not rows or button.starts_row or len(rows[-1]) == _BUTTONS_IN_A_ROW:
            rows.append([])
        rows[-1].append(button)
    return rows


def _button(button: Button, row: int) -> ui.Button[ui.View]:
    return ui.Button(
        custom_id=custom_id_of(button.action),
        label=as_label(button.label, _BUTTON_LENGTH),
        emoji=_emoji(button.tile),
        style=ButtonStyle.primary if button.leads else ButtonStyle.secondary,
        disabled=button.disabled,
        row=row,
    )


def _emoji(tile: str) -> discord.PartialEmoji | None:
    found = emoji_id(tile)
    return discord.PartialEmoji(name=tile, id=found) if found else None


def _line_as_label(line: str) -> str:
    """A long line loses its middle, since two readings of it tend to differ at the end."""
    line = " ".join(_BOOKKEEPING.sub("", line).split())
    if len(line) <= _OFFER_LABEL_LENGTH:
        return line
    start = _OFFER_LABEL_LENGTH // 3
    return f"{line[:start]}…{line[start - _OFFER_LABEL_LENGTH :]}"
