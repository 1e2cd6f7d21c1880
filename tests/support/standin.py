"""A stand-in for Discord on loopback: it runs unmodified bot processes, and acts as the people who use them."""

import asyncio
import itertools
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Self

from aiohttp import web
from discord.utils import time_snowflake, utcnow

from tests.support import payloads
from tests.support.client import click_data, command_data, control_named, form_data, message_command_data
from tests.support.gateway import Gateway
from tests.support.limits import MAX_FILE, RESPONSE_SECONDS
from tests.support.model import (
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    FORM_SENT,
    GUILD,
    MEMBER,
    TOKEN,
    Call,
    Fault,
    Json,
    Reply,
    Upload,
    Who,
)
from tests.support.paste import split
from tests.support.process import SERVE, BotProcess
from tests.support.rest import Rest

_PATIENCE_SECONDS = 180  # on a busy machine, a first start takes over a minute to compile its libraries


class StandIn:
    def __init__(
        self, folder: Path, *, shards: int = 1, guilds: Iterable[int] = (GUILD,), checks_messages: bool = True
    ) -> None:
        """The bots run in `folder`, and unless told otherwise share a SQLite file there."""
        self.folder = folder
        self.serve: Sequence[str] = SERVE  # the arguments of a bot that is given none
        self.python: Path | None = None  # of an installation to run, in place of this checkout
        self.gateway = Gateway(shards, guilds)
        self.rest = Rest(shards, checks_messages=checks_messages)
        self.bots: list[BotProcess] = []
        self.downloads: list[str] = []  # the names of the attachments that the bot fetched
        self._uploads: dict[int, Upload] = {}
        self._ids = itertools.count(time_snowflake(utcnow()))

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=11 * MAX_FILE)
        app.add_routes([web.get("/ws", self.gateway.handle), web.route("*", "/api/v10/{path:.*}", self.rest.handle)])
        app.add_routes([web.get("/attachments/{id}", self._download)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        for bot in self.bots:
            await bot.kill()
        await self._runner.cleanup()

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    @property
    def log(self) -> str:
        return "".join(bot.log for bot in self.bots)

    async def launch(self, arguments: Sequence[str] = (), /, **settings: str) -> BotProcess:
        """Starts a process, and does not wait for it."""
        settings = {"DISCORD_TOKEN": TOKEN, "RATE_LIMIT": "0"} | settings
        self.bots.append(
            await BotProcess.launch(
                arguments or self.serve, self.folder, self._runner.addresses[0][1], settings, self.python
            )
        )
        return self.bots[-1]

    async def start(self, arguments: Sequence[str] = (), /, **settings: str) -> BotProcess:
        """Starts a bot that takes every shard. Synced commands and old replies outlive any that went before."""
        await self.until(lambda: not self.gateway.sockets, "disconnect")
        syncs = self.rest.syncs + (not self.rest.sync_faults)
        violations = len(self.rest.violations)
        bot = await self.launch(arguments, **settings)
        await self.connected()
        await self.until(lambda: self.rest.syncs >= syncs or self.rest.violations[violations:], "sync its commands")
        assert self.rest.syncs >= syncs, self.rest.violations
        return bot

    async def connected(self) -> None:
        def every_shard() -> bool:
            assert any(bot.running for bot in self.bots), f"the bot exited\n{self.log[-2000:]}"
            return len(self.gateway.sockets) == self.gateway.shards

        await self.until(every_shard, "connect")

    async def until(self, done: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(self._account(f"the bot did not {what}"))
            await asyncio.sleep(0.02)

    async def paste(self, line: str, who: Who = MEMBER, attachment: Upload | None = None) -> Reply:
        return await self.response(await self.send_line(line, who, attachment=attachment))

    async def ask_about(
        self, text: str, *files: Upload, who: Who = MEMBER, forwarded: bool = False, **parts: list[Json]
    ) -> Reply:
        """Chooses the message command on a message with that text and those files, and any embeds or components."""
        contents = {"content": text, "attachments": [*map(self._upload, files)], **parts}
        message = payloads.posted(next(self._ids), who, contents, forwarded=forwarded)
        return await self.response(await self.send(COMMAND, message_command_data(self.rest.commands, message), who))

    async def slash(self, name: str, boxes: Mapping[str, str], who: Who = MEMBER) -> Reply:
        return await self.response(await self.send(COMMAND, command_data(self.rest.commands, name, boxes, who), who))

    async def autocomplete(self, name: str, boxes: Mapping[str, str], who: Who = MEMBER) -> list[Json]:
        """The choices offered while the last of the boxes is being typed in."""
        data = command_data(self.rest.commands, name, boxes, who, focused=list(boxes)[-1])
        return list((await self.response(await self.send(AUTOCOMPLETE, data, who))).payload["choices"])

    async def click(self, reply: Reply, custom_id: str, *values: str, who: Who | None = None) -> Reply:
        """Returns `reply` itself if the bot edited it. Unless another is named, its asker clicks."""
        return await self.raw_click(reply, click_data(reply, custom_id, values, who or reply.who), who)

    async def press(self, reply: Reply, name: str, *values: str, who: Who | None = None) -> Reply:
        """A click on the button or menu with that label or action. It may open a form, for `submit`."""
        return await self.click(reply, control_named(reply, name), *values, who=who)

    async def submit(self, form: Reply, /, **fields: str | Sequence[str]) -> Reply:
        """Sends a form, with those fields changed. A choice is given by its value or its label."""
        assert "custom_id" in form.payload, f"not a form: {form.text}"
        return await self.response(
            await self.send(FORM_SENT, form_data(form, fields), form.who, clicked=form.opened_from)
        )

    async def raw_click(self, reply: Reply, data: Json, who: Who | None = None) -> Reply:
        """A click that need not be on anything that the message has."""
        return await self.response(await self.send(COMPONENT, data, who or reply.who, clicked=reply))

    async def send_line(
        self, line: str, who: Who = MEMBER, faults: Iterable[Fault] = (), attachment: Upload | None = None
    ) -> Call:
        attached = self._upload(attachment) if attachment else None
        data = command_data(self.rest.commands, *split(self.rest.commands, line), who, attachment=attached)
        return await self.send(COMMAND, data, who, faults=faults)

    async def send(
        self, kind: int, data: Json, who: Who, *, clicked: Reply | None = None, faults: Iterable[Fault] = ()
    ) -> Call:
        """Dispatches an interaction, unchecked. The bot's first attempts to respond meet `faults`."""
        call = Call(next(self._ids), kind, who, clicked, list(faults))
        self.rest.calls[call.id] = call
        await self.gateway.dispatch(who.guild, "INTERACTION_CREATE", payloads.interaction(call, data))
        return call

    async def response(self, call: Call) -> Reply:
        await asyncio.wait([call.response], timeout=RESPONSE_SECONDS)
        if call.deferral:
            await asyncio.wait([call.response], timeout=_PATIENCE_SECONDS)
        if not call.response.done():
            raise TimeoutError(self._account("no response in time"))
        return call.response.result()

    def host(self, upload: Upload, origin: str = "https://media.discordapp.net") -> str:
        """The address of a file. The bot's process finds Discord's hosts at the stand-in."""
        self._uploads[key := next(self._ids)] = upload
        return f"{origin}/attachments/{key}"

    def _upload(self, upload: Upload) -> Json:
        return payloads.attachment(next(self._ids), upload, self.host(upload, "https://cdn.discordapp.com"))

    async def _download(self, request: web.Request) -> web.Response:
        upload = self._uploads[int(request.match_info["id"])]
        self.downloads.append(upload.name)
        return web.Response(status=404) if upload.content is None else web.Response(body=upload.content)

    def _account(self, what: str) -> str:
        return f"{what}; violations: {self.rest.violations[-3:]}\n{self.log[-3000:]}"
