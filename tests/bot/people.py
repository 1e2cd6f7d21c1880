"""Someone in a server's channel, who asks the referee directly."""

from dataclasses import dataclass, replace

from bot import app
from bot.core.context import Attachment, Click, Context
from bot.core.house import Asker
from bot.storage.storage import Storage
from tests.support.causes import words_of_cause

NAMES = {1: "Mona", 11: "Ann", 12: "Bo", 13: "Cy", 14: "Di", 15: "Ed"}


@dataclass(frozen=True)
class Person:
    store: Storage
    user: int
    manages: bool = False
    server: int = 7
    channel: int = 70
    thread: int | None = None

    def other(self, user=None, **changes):
        return replace(self, **{"user": user or self.user, "manages": self.manages and not user} | changes)

    def context(self, **given):
        asker = Asker(self.user, self.server, self.channel, self.manages, bot_in_server=True, thread=self.thread)
        return Context(asker, self.store, **{"names": NAMES} | given)

    async def tries(self, line, file=None, **given):
        async def read():
            return file

        attachment = None if file is None else Attachment("league.csv", len(file), read)
        return await app.answer(line, self.context(attachment=attachment, **given))

    async def says(self, *lines, **given):
        """Each must be answered. Returns the last reply."""
        for line in lines:
            reply = await self.tries(line, **given)
            assert reply.tone not in ("refusal", "question"), (line, reply.lead)
        return reply

    async def presses(self, reply, verb, value="", **fields):
        """The button or menu whose action begins with the verb. With fields, it also sends the form that opens."""
        [action] = [c.action for c in (*reply.buttons, *reply.menus) if c.action.split()[0] == verb or c.action == verb]
        line = reply.footer.rpartition("\n")[2]
        answer = await app.press(Click(line, action, value), self.context())
        if not fields:
            return answer
        sent = {field.name: field.filled for field in answer.fields}
        for field in (field for field in answer.fields if field.name in fields):
            values = {item.label: item.value for item in field.items}
            sent[field.name] = [values[label] if values else label for label in fields.pop(field.name).split("|")]
        assert not fields
        return await app.press(Click(line, answer.action, fields=sent), self.context())

    async def scores(self):
        return list((await self.says("/game show")).result["scores"].values())

    async def points(self, options=""):
        return (await self.says(f"/league show {options}")).result["points"]


def refused_for(reply, code):
    return reply.private and words_of_cause(code) in "\n".join(reply.lead)
