"""The stand-in's HTTP API: logging in, syncing commands, and responding to interactions."""

import json
import re
import time
from collections.abc import Callable
from functools import partial

from aiohttp import web

from tests.support import payloads
from tests.support.client import user
from tests.support.limits import (
    RESPONSE_SECONDS,
    choice_faults,
    emoji_faults,
    form_faults,
    manifest_faults,
    message_faults,
)
from tests.support.model import (
    APP,
    AUTOCOMPLETE,
    CHOICES,
    COMMAND,
    COMPONENT,
    DEFERRED_EDIT,
    EDIT,
    EPHEMERAL,
    FORM,
    FORM_SENT,
    NEW_MESSAGE,
    THINKING,
    TOKEN,
    Call,
    Fault,
    Json,
    Reply,
    Who,
)

_RESPONSES = {
    COMMAND: {NEW_MESSAGE, THINKING, FORM},
    COMPONENT: {NEW_MESSAGE, THINKING, DEFERRED_EDIT, EDIT, FORM},
    FORM_SENT: {NEW_MESSAGE, THINKING, DEFERRED_EDIT, EDIT},
    AUTOCOMPLETE: {CHOICES},
}
_INVALID_BODY, _ALREADY_ACKNOWLEDGED = 50035, 40060


class Rest:
    def __init__(self, shards: int, *, checks_messages: bool) -> None:
        self.commands: list[Json] = []
        self.syncs = 0
        self.sync_faults: list[Fault] = []  # each attempt to sync uses one up
        self.emoji: dict[str, Json] = {}  # the application's, by name
        self.emoji_faults: list[Fault] = []  # each attempt to upload one uses one up
        self.calls: dict[int, Call] = {}  # those still waiting for a response
        self.violations: list[str] = []  # whatever the bot did that Discord forbids, or that could ping
        self.log_ins = {"remaining": 1000, "reset_after": 0}
        self.channels: list[Who] = []  # those that the bot can look up: each one's channel, or its thread
        self._forms_seen: dict[tuple[int, str], Json] = {}  # by user and custom id
        self._shards = shards
        self._checks_messages = checks_messages

    async def handle(self, request: web.Request) -> web.Response:
        match [request.method, *request.match_info["path"].split("/")]:
            case ["POST", "interactions", call_id, _, "callback"]:
                return self._attempt(request, int(call_id), partial(self._respond, *await _body_and_files(request)))
            case ["POST", "webhooks", _, token] | ["PATCH", "webhooks", _, token, "messages", "@original"]:
                finish = partial(self._finish, request.method, *await _body_and_files(request))
                return self._attempt(request, int(token.rpartition("-")[2]), finish)
            case ["DELETE", "webhooks", _, token, "messages", "@original"]:
                return self._attempt(request, int(token.rpartition("-")[2]), _delete_thinking)
            case _ if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _json({"code": 0, "message": "401: Unauthorized"}, 401)
            case ["GET", "users", "@me"]:
                return _json(user(APP))
            case ["GET", "oauth2", "applications", "@me"]:
                return _json(payloads.application())
            case ["GET", "gateway", "bot"]:
                limit = {"total": 1000, "max_concurrency": 1} | self.log_ins
                return _json({"url": f"ws://{request.host}/ws", "shards": self._shards, "session_start_limit": limit})
            case ["GET", "channels", channel_id]:
                return self._channel(int(channel_id))
            case ["PUT", "applications", _, "commands"]:
                return self._sync(await request.json())
            case ["GET", "applications", _, "commands"]:
                return _json(self.commands)
            case ["GET", "applications", _, "emojis"]:
                return _json({"items": list(self.emoji.values())})
            case ["POST", "applications", _, "emojis"]:
                return self._add_emoji(await request.json())
        return self._refuse(404, 0, f"not stood in for: {request.method} {request.path}")

    def _channel(self, channel_id: int) -> web.Response:
        for place in self.channels:
            if channel_id == (place.thread or place.channel):
                return _json(payloads.channel(place) | {"guild_id": str(place.guild)})
        return _json({"code": 10003, "message": "Unknown Channel"}, 404)

    def _add_emoji(self, sent: Json) -> web.Response:
        if self.emoji_faults:
            return _failure(self.emoji_faults.pop(0))
        if faults := list(emoji_faults(sent, self.emoji)):
            return self._refuse(400, _INVALID_BODY, *faults)
        self.emoji[sent["name"]] = sent | {"id": str(10**18 + len(self.emoji)), "roles": [], "animated": False}
        return _json(self.emoji[sent["name"]], 201)

    def _sync(self, commands: list[Json]) -> web.Response:
        if self.sync_faults:
            return _failure(self.sync_faults.pop(0))
        if faults := list(manifest_faults(commands)):
            return self._refuse(400, _INVALID_BODY, *faults)
        self.commands = [
            {"description": ""}
            | {key: value for key, value in command.items() if value is not None}
            | {"id": str(place), "application_id": str(APP)}
            for place, command in enumerate(commands, 1000)
        ]
        self.syncs += 1
        return _json(self.commands)

    def _attempt(self, request: web.Request, call_id: int, take: Callable[[Call], web.Response]) -> web.Response:
        """One attempt to respond, which meets the call's next fault if it has one."""
        if (call := self.calls.get(call_id)) is None:
            return self._refuse(400, _ALREADY_ACKNOWLEDGED, "a second response to one interaction")
        fault = call.faults.pop(0) if call.faults else None
        if fault is None:
            return take(call)
        if fault.arrives:
            take(call)
            self.calls[call_id] = call
            call.faults.insert(0, Fault(400, {"code": _ALREADY_ACKNOWLEDGED, "message": "Already acknowledged"}))
        if not fault.status and request.transport:
            request.transport.abort()
        return _failure(fault)

    def _respond(self, body: Json, files: dict[str, bytes], call: Call) -> web.Response:
        kind, data = body["type"], body.get("data") or {}
        if call.deferral:
            return self._refuse(400, _ALREADY_ACKNOWLEDGED, "a second response to one interaction")
        if (seconds := time.perf_counter() - call.sent) > RESPONSE_SECONDS:
            return self._refuse(404, 10062, f"the first response took {seconds:.1f} s")
        if kind not in _RESPONSES[call.kind]:
            return self._refuse(400, _INVALID_BODY, f"response type {kind} to interaction type {call.kind}")
        resource: Json = {"type": kind}
        if kind in (THINKING, DEFERRED_EDIT):
            call.deferral = body
        elif faults := self._show(call, kind, data, files):
            return self._refuse(400, _INVALID_BODY, *faults)
        elif kind in (NEW_MESSAGE, EDIT):
            resource["message"] = payloads.message(call.response.result())
        return _json({"interaction": {"id": str(call.id), "response_message_id": str(call.id)}, "resource": resource})

    def _finish(self, method: str, data: Json, files: dict[str, bytes], call: Call) -> web.Response:
        """After a deferral: an edit of the original response, or a follow-up."""
        if not call.deferral:
            return self._refuse(404, 10015, "a follow-up before the first response")
        kind = EDIT if method == "PATCH" and call.deferral["type"] == DEFERRED_EDIT else NEW_MESSAGE
        if call.deferral["type"] == THINKING:  # which settled who sees it
            data |= {"flags": (call.deferral.get("data") or {}).get("flags", 0)}
        if faults := self._show(call, kind, data, files):
            return self._refuse(400, _INVALID_BODY, *faults)
        return _json(payloads.message(call.response.result()))

    def _show(self, call: Call, kind: int, data: Json, files: dict[str, bytes]) -> list[str]:
        """Shows it to the person, unless it has faults."""
        old = call.clicked if kind == EDIT else None
        reply = _edited(old, data, files) if old else Reply(call.id, call.who, data, files)
        if self._checks_messages and (faults := _faults(kind, data, reply)):
            return faults
        if old:
            old.payload, old.files = reply.payload, reply.files
        if kind == FORM:
            reply.opened_from = call.clicked
            # As a phone does, it shows what it first saw under this id.
            reply.payload = self._forms_seen.setdefault((call.who.user, data["custom_id"]), data)
        del self.calls[call.id]
        call.response.set_result(old or reply)
        return []

    def _refuse(self, status: int, code: int, *faults: str) -> web.Response:
        self.violations += faults
        return _json({"code": code, "message": "; ".join(faults)}, status)


def _delete_thinking(call: Call) -> web.Response:
    """A follow-up is then a message of its own."""
    call.deferral = {"type": None}
    return web.Response(status=204)


def _faults(kind: int, sent: Json, reply: Reply) -> list[str]:
    if kind == CHOICES:
        return list(choice_faults(sent["choices"]))
    if kind == FORM:
        return list(form_faults(sent))
    pings = [] if sent.get("allowed_mentions") == {"parse": []} else ["mentions are allowed"]
    return [*message_faults(reply.payload, reply.files), *pings]


def _edited(old: Reply, changes: Json, uploads: dict[str, bytes]) -> Reply:
    """An edit that lists attachments drops the others, and no edit changes who sees the message."""
    kept = {file.get("filename") for file in changes["attachments"]} if "attachments" in changes else set(old.files)
    files = {name: data for name, data in old.files.items() if name in kept} | uploads
    return Reply(old.id, old.who, old.payload | changes | {"flags": EPHEMERAL * old.private}, files)


async def _body_and_files(request: web.Request) -> tuple[Json, dict[str, bytes]]:
    raw = await request.read()
    if request.content_type != "multipart/form-data":
        return json.loads(raw), {}
    # aiohttp's form reader spools each file to disk, and a benchmark would measure that instead of the bot.
    boundary = request.headers["Content-Type"].partition("boundary=")[2].strip('"')
    body, files = {}, {}
    for part in raw.split(f"--{boundary}".encode())[1:-1]:
        head, _, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if name := re.search(r'filename="([^"]+)"', head.decode()):
            files[name[1]] = content
        else:
            body = json.loads(content)
    return body, files


def _failure(fault: Fault) -> web.Response:
    response = _json(fault.body, fault.status or 500)
    response.headers["Via"] = "1.1 google"  # without it, discord.py takes a 429 for a ban and does not retry
    return response


def _json(data: object, status: int = 200) -> web.Response:
    # discord.py only parses a body whose content type has no charset.
    return web.Response(body=json.dumps(data).encode(), status=status, content_type="application/json")
