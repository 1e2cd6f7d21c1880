"""Discord's objects, with the fields that discord.py reads."""

from tests.support.client import context
from tests.support.limits import MAX_FILE
from tests.support.model import APP, Call, Json, Reply, Who

# A modest server. Discord sends all of this whether the bot wants it or not.
CHANNELS_IN_A_GUILD, ROLES_IN_A_GUILD = 20, 10
_WHEN = "2026-01-01T00:00:00+00:00"


def user(user_id: int) -> Json:
    return {
        "id": str(user_id),
        "username": f"user{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == APP,
    }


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


def interaction(call: Call, data: Json) -> Json:
    who = call.who
    event = {
        "id": str(call.id),
        "token": f"interaction-token-{call.id}",
        "application_id": str(APP),
        "type": call.kind,
        "version": 1,
        "data": data,
        "locale": "en-US",
        "context": context(who),
        "attachment_size_limit": MAX_FILE,
        "authorizing_integration_owners": {"1": str(who.user)} if who.user_install else {"0": str(who.guild or 0)},
        "app_permissions": str(1 << 14 | 1 << 15),
        "channel": _channel(who),
    }
    if call.clicked:
        event["message"] = message(call.clicked)
    if not who.guild:
        return event | {"user": user(who.user)}
    return event | {
        "guild_id": str(who.guild),
        "guild": {"id": str(who.guild), "locale": "en-US", "features": []},
        "member": {"user": user(who.user), "roles": [], "flags": 0, "permissions": str(who.permissions)},
    }


def _channel(who: Who) -> Json:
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
