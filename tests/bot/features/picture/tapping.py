"""Taps the controls under a picture's reply, by their labels."""

import asyncio

from bot import app
from bot.core.context import Click
from tests.bot.asking import CONTEXT, press


async def nothing():
    return b""


def line_of(reply):
    return reply.footer.rpartition("\n")[2]


def labels(reply):
    return [control.label for control in (*reply.buttons, *reply.menus[0].items)]


def tap(reply, label):
    for button in reply.buttons:
        if button.label == label:
            return press(reply, button.action)
    [menu] = reply.menus
    [item] = [item for item in menu.items if item.label == label]
    return press(reply, menu.action, item.value)


def submit(reply, form, **fields):
    return asyncio.run(app.press(Click(line_of(reply), form.action, fields=fields), CONTEXT))


def fixed(reply, **changes):
    """The reply after a typed correction, with each (old, new) pair replaced in its field."""
    form = tap(reply, "Type a correction…")
    fields = {field.name: ["".join(field.filled).replace(*changes.get(field.name, ("", "")))] for field in form.fields}
    return submit(reply, form, **fields)
