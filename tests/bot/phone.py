"""Someone who only taps. Every reply is laid out for Discord and held to its limits."""

from bot import app
from bot.core.context import Click
from bot.core.reply import Form
from bot.gateway.forms import modal_for
from bot.gateway.message import Message
from tests.support.limits import form_faults, message_faults


class Phone:
    def __init__(self, context):
        self.context = context
        self.reply = None
        self.form = None

    @property
    def labels(self):
        return [button.label for button in self.reply.buttons if not button.disabled]

    @property
    def lit(self):
        return [button.label for button in self.reply.buttons if button.leads]

    @property
    def line(self):
        return self.reply.footer.rpartition("\n")[2]

    async def send(self, line):
        return self._show(await app.answer(line, self.context))

    async def tap(self, *labels):
        for label in labels:
            assert label in self.labels, (label, self.labels, self.reply.text())
            await self.press(next(button.action for button in self.reply.buttons if button.label == label))
        return self.reply

    async def choose(self, prompt, label):
        [menu] = [menu for menu in self.reply.menus if menu.prompt == prompt]
        [value] = [item.value for item in menu.items if item.label == label]
        return await self.press(menu.action, value)

    async def submit(self, **values):
        fields = {field.name: field.filled for field in self.form.fields} | values
        return await self.press(self.form.action, fields=fields)

    async def press(self, action, value="", fields=None):
        return self._show(await app.press(Click(self.line, action, value, fields or {}), self.context))

    def _show(self, answer):
        if isinstance(answer, Form):
            assert list(form_faults(modal_for(answer).to_dict())) == []
            self.form = answer
            return answer
        message = Message(answer, {})
        payload = {"embeds": [embed.to_dict() for embed in message.embeds], "components": message.view.to_components()}
        assert list(message_faults(payload, {})) == []
        self.reply, self.form = answer, None
        return answer
