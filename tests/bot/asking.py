"""Asks the referee as the terminal does, with no house rules."""

import asyncio

from bot import app
from bot.app import COMMANDS
from bot.core.context import Click, Context
from bot.core.house import AT_THE_TERMINAL
from bot.storage.storage import Storage
from bot.wording.refusals import offer_lines
from bot.wording.replies import reply_for

# A lookup never opens it. A command that stores something gets it empty.
_NO_DATABASE = "sqlite:///:memory:"
CONTEXT = Context(AT_THE_TERMINAL, Storage(_NO_DATABASE))


async def once(line, context):
    try:
        return await app.answer(line, context)
    finally:
        await context.storage.close()


def ask(line):
    return asyncio.run(once(line, Context(AT_THE_TERMINAL, Storage(_NO_DATABASE))))


def reply_in(house, line):
    """Under a house's rules and preferences, with no database."""
    request = COMMANDS.parse(line, house)
    command = COMMANDS.command_of(request)
    return reply_for(command, command.answer(request, house))


def answer(line):
    reply = ask(line)
    assert not reply.is_unanswered, reply.lead
    return reply


def refusal(line):
    reply = ask(line)
    assert reply.is_unanswered, reply.text()
    assert reply.private
    assert "went wrong" not in reply.lead[0]
    return "\n".join([*reply.lead, *offer_lines(reply)])


def offers(line):
    return [offer.line for offer in ask(line).offers]


def press(reply, action, value=""):
    assert action in [control.action for control in (*reply.buttons, *reply.menus)]
    return asyncio.run(app.press(Click(reply.footer.rpartition("\n")[2], action, value), CONTEXT))


def amounts(reply):
    return sorted(payment["amount"] for payment in reply.result["payments"] if payment["amount"])


def pays(reply):
    return {payment["payer"]: payment["amount"] for payment in reply.result["payments"]}


def actions(reply):
    return [button.action for button in reply.buttons]
