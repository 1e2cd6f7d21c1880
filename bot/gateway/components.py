"""Buttons and menus. Each carries its action in its custom id, so nothing is kept for a message."""

import re

import discord
from discord import ButtonStyle, ui

from bot.core.refusal import CommonCause, RefusalError
from bot.core.reply import Button, MenuItem, Offer, Reply
from bot.locales import tr
from bot.reading.text import MAX_LENGTH

OFFER = "offer"  # followed by the place, among the last embed's fields, of the one that shows its line
EDIT = "edit"

#: Begins every custom id. Raise it when an action changes its meaning, so that old buttons say they are old.
_VERSION = "1"
_MOST_OFFERS = 4  # of 1,000 characters each, in a message that holds 6,000
_BUTTON_LENGTH = 80
_OFFER_LABEL_LENGTH = 56
ITEM_LENGTH = 100
_BOOKKEEPING = re.compile(r" (?:at|language):\S+")  # in an offer's line, but of no use on its button


def action_of(custom_id: str) -> str:
    version, _, action = custom_id.partition(":")
    if version != _VERSION:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return action


def show_offers(embed: discord.Embed, offers: list[Offer]) -> list[Button]:
    """Writes each line into the embed, where its button finds it again: a custom id is too short to hold one."""
    buttons: list[Button] = []
    for offer in [offer for offer in offers if len(offer.line) <= MAX_LENGTH][:_MOST_OFFERS]:
        heading = offer.label or (tr("Or") if buttons else tr("Did you mean"))
        label = offer.label or _without_middle(" ".join(_BOOKKEEPING.sub("", offer.line).split()), _OFFER_LABEL_LENGTH)
        buttons.append(Button(f"{OFFER}:{len(embed.fields)}", label, leads=not buttons))
        embed.add_field(name=cut(heading, _BUTTON_LENGTH), value=f"`{offer.line.replace('`', ' ')}`", inline=False)
    return buttons


def offered_line(embed: discord.Embed, action: str) -> str:
    lines = {f"{OFFER}:{place}": field.value or "" for place, field in enumerate(embed.fields)}
    if not lines.get(action, "").startswith("`/"):
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return lines[action].strip("`")


def view_for(reply: Reply, offers: list[Button]) -> ui.View:
    view = ui.View(timeout=None)
    view.stop()  # or discord.py would keep it
    for button in (*offers, *reply.buttons):
        style = ButtonStyle.primary if button.leads else ButtonStyle.secondary
        view.add_item(
            ui.Button(style=style, label=cut(button.label, _BUTTON_LENGTH), custom_id=custom_id_of(button.action))
        )
    for menu in reply.menus:
        if options := [select_option(item) for item in menu.items]:
            view.add_item(ui.Select(custom_id=custom_id_of(menu.action), placeholder=menu.prompt, options=options))
    return view


def select_option(item: MenuItem, *, chosen: bool = False) -> discord.SelectOption:
    label, detail = cut(item.label, ITEM_LENGTH), cut(item.detail, ITEM_LENGTH) or None
    return discord.SelectOption(label=label, value=item.value, description=detail, default=chosen)


def custom_id_of(action: str) -> str:
    return f"{_VERSION}:{action}"


def cut(text: str, most: int) -> str:
    """Discord refuses a whole message for one long label, such as a player's name in a translation."""
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _without_middle(line: str, most: int) -> str:
    """Two readings of a long line tend to differ at its end."""
    return line if len(line) <= most else f"{line[: most // 3]}…{line[-2 * most // 3 :]}"
