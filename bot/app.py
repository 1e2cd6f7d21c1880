"""The one road from a line or a click to a reply. Discord, the prompt and `--json` all take it."""

import logging
from collections.abc import Awaitable
from dataclasses import replace

from bot.core import command_list as commands
from bot.core.command import Answer
from bot.core.context import Click, Context
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.reply import OPEN_ENTRY, Form, Reply
from bot.core.request import FOOTER_LENGTH, Request, RuledRequest
from bot.features.picture.read import READ_PREFIXES, Read
from bot.locales import speaking
from bot.locales.choice import keeping_language, split_language
from bot.offers import offers_for
from bot.storage.errors import NewerDatabaseError
from bot.wording import replies as views
from bot.wording.refusals import refusal_reply
from scoring import ScoringError

log = logging.getLogger(__name__)


async def answer(line: str, context: Context) -> Reply:
    return await _guarded(_answer(line, context), line, context)


async def press(click: Click, context: Context) -> Reply | Form:
    reply = await _guarded(_press(click, context), f"{click.action} {click.value} on {click.line}", context)
    return reply.form or reply


async def _answer(line: str, context: Context) -> Reply:
    house = await context.house_rules.house(context.asker)
    language = context.language or house.language or context.asker.language
    reader, request, asked_for = None, None, None
    try:
        asked_for, line = split_language(line)
        language = asked_for or language
        reader, text = commands.find(line, house)
        request = commands.told_language(reader.read(text), asked_for)
        with speaking(language):
            reply = views.reply_for(await _run(request, house, context))
    except ScoringError as error:
        offered = [keeping_language(offer, asked_for) for offer in offers_for(error, reader, request, house)]
        with speaking(language):
            return refusal_reply(error, (reader or Request).GAME, offered, _example(error, reader))
    reply.private |= request.private
    return reply


def _example(error: ScoringError, reader: type[Request] | None) -> str:
    if isinstance(error, RefusalError) and error.example is not None:
        return error.example
    return reader.safe_example() if reader else "/help"


async def _press(click: Click, context: Context) -> Reply:
    try:
        language, line = split_language(click.line)
        was_read = click.action.startswith(READ_PREFIXES)  # its line is that of the command that fitted the tiles
        first = Read.under_reply(line) if was_read else commands.parse(line, most=FOOTER_LENGTH)
    except ScoringError as error:
        log.info("The line under the button %r no longer reads: %s", click.action, error.code)
        with speaking(context.asker.language):
            return refusal_reply(RefusalError("unknown_button"))
    with speaking(language or "en"):
        try:
            request = _pressed(first, click._replace(line=line))
            reply = views.reply_for(await _run(request, await _house_for(request, context), context), click.action)
        except ScoringError as error:
            return refusal_reply(RefusalError("unknown_button") if click.action == OPEN_ENTRY else error, first.GAME)
    reply.private |= first.private
    if click.action == OPEN_ENTRY:
        reply.private = reply.stands_apart = True
    return reply


def _pressed(first: Request, click: Click) -> Request:
    if click.action == OPEN_ENTRY and isinstance(first, RuledRequest):
        return commands.parse(f"/rule {click.value}\ngame:{first.game_played()}").but(rules=first.rules)
    return commands.command_of(first).press(first, click)


async def _house_for(request: Request, context: Context) -> House:
    if isinstance(request, RuledRequest) and request.rules.name and not commands.command_of(request).run:
        return House(context.asker, from_button=True)  # the line spells out its rules, so nothing need be read
    return replace(await context.house_rules.house(context.asker), from_button=True)


async def _run(request: Request, house: House, context: Context) -> Answer:
    command = commands.command_of(request)
    return await command.run(request, house, context) if command.run else command.answer(request, house)


async def _guarded(answering: Awaitable[Reply], asked: str, context: Context) -> Reply:
    """There is always a reply: if something breaks, it is logged and the user is told."""
    try:
        return await answering
    except NewerDatabaseError:
        raise
    except Exception:
        log.exception("Could not answer %r", asked[:FOOTER_LENGTH])
        with speaking(context.language or context.asker.language):
            return refusal_reply(RefusalError("unexpected"))
