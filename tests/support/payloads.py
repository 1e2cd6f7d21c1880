"""Discord's objects, with the fields that discord.py reads."""

from tests.support.client import context, member, user
from tests.support.limits import MAX_FILE
from tests.support.model import APP, Call, Json, Reply, Upload, Who

# A modest server. Discord sends all of this whether the bot wants it or not.
CHANNELS_IN_A_GUILD, ROLES_IN_A_GUILD = 20, 10
_WHEN = "2026-01-01T00:00:00+00:00"


def application() -> Json:
    return {
        "id": str(APP),
        "name": "bot",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
    }


def guild(guild_id: int) -> Json:
    return {
        "id": str(guild_id),
        "name": f"server{guild_id}",
        "member_count": 100,
        "members": [{"user": user(APP), "roles": [], "flags": 0}],
        "channels": [_text_channel(guild_id + place) for place in range(CHANNELS_IN_A_GUILD)],
        "roles": [{"id": str(guild_id + place), "name": f"role{place}"} for place in range(ROLES_IN_A_GUILD)],
    }


def message(reply: Reply) -> Json:
    files = [
        {"id": str(place), "filename": name, "size": len(data), "url": "", "proxy_url": ""}
        for place, (name, data) in enumerate(reply.files.items(), 100)
    ]
    return reply.payload | {
        "id": str(reply.id),
        "type": 20,
        "channel_id": str(reply.who.thread or reply.who.channel),
        "author": user(APP),
        "content": reply.payload.get("content") or "",
        "attachments": files,
        "interaction_metadata": {"id": str(reply.id), "type": 2, "user": user(reply.who.user)},
    }


def attachment(attachment_id: int, upload: Upload, url: str) -> Json:
    size = len(upload.content or b"") if upload.size is None else upload.size
    described = {"id": str(attachment_id), "filename": upload.name, "size": size, "url": url, "proxy_url": url}
    return described | ({"content_type": upload.content_type} if upload.content_type else {})


def posted(message_id: int, who: Who, contents: Json, *, forwarded: bool) -> Json:
    """A message that the bot did not write."""
    empty = {"type": 0, "content": "", "attachments": [], "embeds": [], "timestamp": _WHEN, "edited_timestamp": None}
    body = empty | contents
    place = {"id": str(message_id), "channel_id": str(who.thread or who.channel), "author": user(who.user)}
    return place | (empty | {"message_snapshots": [{"message": body}]} if forwarded else body)


def interaction(call: Call, data: Json) -> Json:
    who = call.who
    event = {
        "id": str(call.id),
        "token": f"interaction-token-{call.id}",
        "application_id": str(APP),
        "type": call.kind,
        "version": 1,
        "data": data,
        "locale": who.locale,
        "context": context(who),
        "attachment_size_limit": MAX_FILE,
        "authorizing_integration_owners": {"1": str(who.user)} if who.user_install else {"0": str(who.guild or 0)},
        "app_permissions": str(1 << 14 | 1 << 15),
    }
    if who.channel:
        event["channel"] = channel(who)
    if call.clicked:
        event["message"] = message(call.clicked)
    if not who.guild:
        return event | {"user": user(who.user)}
    return event | {
        "guild_id": str(who.guild),
        "guild": {"id": str(who.guild), "locale": "en-US", "features": []},
        "member": member(who.user) | {"user": user(who.user), "permissions": str(who.permissions)},
    }


def channel(who: Who) -> Json:
    if not who.guild:
        return {"id": str(who.channel), "type": 1}
    if not who.thread:
        return _text_channel(who.channel)
    return {
        "id": str(who.thread),
        "type": 11,
        "name": "thread",
        "parent_id": str(who.channel),
        "owner_id": str(who.user),
        "message_count": 1,
        "member_count": 1,
        "thread_metadata": {"archived": False, "auto_archive_duration": 60, "archive_timestamp": _WHEN},
    }


def _text_channel(channel_id: int) -> Json:
    return {"id": str(channel_id), "type": 0, "name": f"channel{channel_id % 1000}", "position": 0}
