"""Lists the commands, and turns a line or a button press into a reply, for Discord and the terminal alike."""

import logging
from collections.abc import Awaitable, Sequence
from dataclasses import replace
from typing import Any

from bot.core.command import AnyCommand
from bot.core.command_list import CommandList, with_language_option
from bot.core.context import Click, Context
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.reply import OPEN, OPEN_ENTRY, STEP, Form, Reply
from bot.core.request import FOOTER_LENGTH, Request, RuledRequest
from bot.locales import Language, use_language
from bot.offers import offers_for
from bot.reading.language import keeping_language, split_language
from bot.storage.errors import NewerDatabaseError
from bot.wording.offers import labelled
from bot.wording.refusals import refusal_reply
from bot.wording.replies import reply_for
from scoring import ScoringError

log = logging.getLogger(__name__)


def _scoring_commands() -> Sequence[AnyCommand]:
    from bot.features.score import commands as score

    return score.COMMANDS


def _other_lookups() -> Sequence[AnyCommand]:
    from bot.features.play import commands as play
    from bot.features.settle import commands as settle

    return [*play.COMMANDS, *settle.COMMANDS]


def _other_commands() -> Sequence[AnyCommand]:
    from bot.features.ask import ask_command
    from bot.features.builder.commands import BUILD
    from bot.features.game import commands as game
    from bot.features.help.commands import help_command
    from bot.features.houserules import commands as houserules
    from bot.features.league import commands as league
    from bot.features.picture.commands import READ
    from bot.features.privacy.commands import PRIVACY
    from bot.features.quiz.commands import QUIZ
    from bot.features.rule.commands import RULE

    return [
        *game.COMMANDS,
        *league.COMMANDS,
        *houserules.COMMANDS,
        READ,
        BUILD,
        QUIZ,
        RULE,
        PRIVACY,
        # These two work through the others.
        ask_command(COMMANDS),
        help_command(COMMANDS),
    ]


#: Each group is imported only when those before it lack a command, so one answer in a terminal loads little.
COMMANDS: CommandList[Any] = CommandList(later=[_scoring_commands, _other_lookups, _other_commands])


async def answer(line: str, context: Context) -> Reply:
    return await _guarded(_answer(line, context), line, context)


async def press(click: Click, context: Context) -> Reply | Form:
    pressing = _open if click.action.startswith((OPEN, STEP)) else _press
    reply = await _guarded(pressing(click, context), f"{click.action} {click.value} on {click.line}", context)
    return reply.form or reply


async def _answer(line: str, context: Context) -> Reply:
    house = await context.house_rules.house(context.asker)
    language = context.language or house.language or context.asker.language
    request_class, request, asked_for = None, None, None
    try:
        asked_for, line = split_language(line)
        language = asked_for or language
        request_class, text = COMMANDS.find(line, house)
        request = with_language_option(request_class.read(text), asked_for)
        with use_language(language):
            reply = await _reply(request, house, context)
    except ScoringError as error:
        with use_language(language):
            return _refusal(error, request_class, request, house, asked_for)
    reply.private = reply.private or request.private
    return reply


def _refusal(
    error: ScoringError,
    request_class: type[Request] | None,
    request: Request | None,
    house: House,
    language: Language | None,
) -> Reply:
    """`request_class` and `request` are None if reading stopped before them. `language` is the line's own, if any."""
    from bot.features.builder.commands import offer_builder

    offers = labelled(offers_for(COMMANDS, error, request_class, request, house))
    offered = [offer._replace(line=keeping_language(offer.line, language)) for offer in offers]
    refusal = refusal_reply(error, (request_class or Request).GAME, offered, _example(error, request_class))
    offer_builder(refusal, error, request_class)
    return refusal


def _example(error: ScoringError, request_class: type[Request] | None) -> str:
    if isinstance(error, RefusalError) and error.example is not None:
        return error.example
    return request_class.safe_example() if request_class else "/help"


async def _press(click: Click, context: Context) -> Reply:
    """Answers a control that changes its own reply. The line at the reply's foot says what was asked."""
    try:
        language, line = split_language(click.line)
        shown = _request_under(line, click.action)
    except ScoringError as error:
        log.info("The line under the button %r no longer reads: %s", click.action, error.code)
        with use_language(context.asker.language):
            return refusal_reply(RefusalError(CommonCause.UNKNOWN_BUTTON))
    with use_language(language or "en"):
        try:
            request = _pressed(shown, click._replace(line=line))
            reply = await _reply(request, await _house_for(request, context), context, click.action)
        except ScoringError as error:
            if click.action == OPEN_ENTRY:  # the entry is no longer in the reference
                return refusal_reply(RefusalError(CommonCause.UNKNOWN_BUTTON))
            return refusal_reply(error, shown.GAME)
    reply.private = reply.private or shown.private
    if click.action == OPEN_ENTRY:
        reply.private = reply.stands_apart = True
    return reply


def _request_under(line: str, action: str) -> Request:
    from bot.features.picture.actions import READ_PREFIXES
    from bot.features.picture.read import Read

    if action.startswith(READ_PREFIXES):  # under a picture's reply, the line is that of the command that fitted it
        return Read.under_reply(line)
    return COMMANDS.parse(line, most=FOOTER_LENGTH)


async def _open(click: Click, context: Context) -> Reply:
    """Answers a control that leads from one command's reply to another command."""
    is_a_step = click.action.startswith(STEP)
    name, _, detail = click.action.removeprefix(STEP if is_a_step else OPEN).partition(":")
    house = replace(await context.house_rules.house(context.asker), from_button=True)
    try:
        language, line = split_language(click.line)
        shown = COMMANDS.parse(line, house, FOOTER_LENGTH)
    except ScoringError:  # as under a refusal
        language, line, shown = None, click.line, None
    # A step keeps its screen's language, and a footer names every language but English.
    usual_language = "en" if is_a_step else house.language or context.asker.language
    with use_language(language or usual_language):
        try:
            request = COMMANDS.opener(name)(shown, click._replace(line=line, action=detail))
            reply = await _reply(request, house, context)
        except ScoringError as error:
            return refusal_reply(error, (shown or Request).GAME)
    if not reply.shared:
        reply.private = True
    if not is_a_step:
        reply.stands_apart = True
    return reply


def _pressed(shown: Request, click: Click) -> Request:
    from bot.features.rule.request import Rule

    if click.action == OPEN_ENTRY and isinstance(shown, RuledRequest):
        return Rule(topic=click.value, game=shown.game_played(), rules=shown.rules)
    return COMMANDS.command_of(shown).press(shown, click)


async def _house_for(request: Request, context: Context) -> House:
    if isinstance(request, RuledRequest) and request.rules.name and not COMMANDS.command_of(request).run:
        return House(context.asker, from_button=True)  # the line spells out its rules, so nothing need be read
    return replace(await context.house_rules.house(context.asker), from_button=True)


async def _reply(request: Request, house: House, context: Context, pressed: str = "") -> Reply:
    command = COMMANDS.command_of(request)
    answered = await command.run(request, house, context) if command.run else command.answer(request, house)
    return reply_for(command, answered, pressed)


async def _guarded(answering: Awaitable[Reply], asked: str, context: Context) -> Reply:
    """There is always a reply: if something breaks, it is logged and the user is told."""
    try:
        return await answering
    except NewerDatabaseError:
        raise
    except Exception:
        log.exception("Could not answer %r", asked[:FOOTER_LENGTH])
        with use_language(context.language or context.asker.language):
            return refusal_reply(RefusalError(CommonCause.UNEXPECTED))
