"""Turns a command, a posted message or a click into a call to `bot.app`."""

from dataclasses import replace

import discord

from bot import app
from bot.core.command_list import Listed
from bot.core.context import Context
from bot.core.refusal import RefusalError
from bot.core.reply import Button, Field, Form, Reply
from bot.core.request import FOOTER_LENGTH
from bot.gateway.causes import GatewayCause
from bot.gateway.components import EDIT, OFFER
from bot.gateway.interaction import attachment_of, boxes_of, click_of, posted_in
from bot.locales import tr, use_language
from bot.reading.text import joined

_MOST_PICTURES = 4  # of one message


async def command(interaction: discord.Interaction, name: str, listed: Listed, context: Context) -> Reply | Form:
    first_option = next(iter(listed.options), "")
    line = joined(name, first_option, boxes_of(interaction))
    reply = await _answer(line, replace(context, attachment=attachment_of(interaction)))
    return reply.form or reply


async def posted_message(interaction: discord.Interaction, context: Context) -> Reply:
    """Tries each picture in turn, and then the text."""
    posted = posted_in(interaction)
    refusals = []
    for picture in posted.pictures[:_MOST_PICTURES]:
        reply = await _answer(f"/read {posted.text}", replace(context, attachment=picture))
        if reply.picture or not reply.is_unanswered:  # it holds a hand
            return reply
        refusals.append(reply)
    if refusals and not posted.embedded_text:  # what is typed beside a picture is no question by itself
        return refusals[0]
    if not posted.text and not posted.embedded_text:
        raise RefusalError(GatewayCause.EMPTY_MESSAGE)
    return await _answer(f"/ask {posted.text}\n{posted.embedded_text}".strip(), context)


async def click(interaction: discord.Interaction, context: Context) -> Reply | Form:
    clicked = click_of(interaction)
    if clicked.action not in (OFFER, EDIT):
        return await app.press(clicked, context)
    if clicked.action == EDIT and not clicked.fields:
        return Form(EDIT, tr("Edit and ask again"), [Field("line", tr("Your command"), [clicked.line])])
    # An offer's line, or the one that was edited.
    line = "".join(clicked.fields.get("line", [clicked.line]))
    # As if it had been typed: a new message, which everyone sees.
    return replace(await _answer(line, context), stands_apart=True, shared=True)


async def _answer(line: str, context: Context) -> Reply:
    """A line that got no answer comes back at the foot of the reply, where its Edit button finds it."""
    reply = await app.answer(line, context)
    unanswered = reply.is_unanswered and not reply.footer
    if unanswered and not context.attachment and len(line) <= FOOTER_LENGTH:
        with use_language(reply.language):
            return replace(reply, footer=line.strip(), buttons=[*reply.buttons, Button(EDIT, tr("Edit"))])
    return reply
