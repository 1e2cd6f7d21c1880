"""Which servers the bot is in, kept as bare ids.

discord.py would keep every server's channels, roles and threads: over 100 MiB for 10,000 modest servers. An
interaction brings all that the bot needs of them, so the three events that fill that cache are read here instead.
"""

from typing import Any

import discord


class Servers:
    """Dispatches `server_join` and `server_remove` to the client, each with the server's id."""

    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._by_shard: dict[int, set[int]] = {}
        parsers = client._connection.parsers  # discord.py has no setting for this cache
        self._parse_ready = parsers["READY"]
        parsers.update(READY=self._ready, GUILD_CREATE=self._created, GUILD_DELETE=self._deleted)

    def __contains__(self, server: int) -> bool:
        return server in self._beside(server)

    def shard_of(self, server: int) -> int:
        return (server >> 22) % (self._client.shard_count or 1)

    def _beside(self, server: int) -> set[int]:
        return self._by_shard.setdefault(self.shard_of(server), set())

    def _ready(self, data: Any) -> None:
        self._by_shard[data["shard"][0]] = {int(guild["id"]) for guild in data["guilds"]}
        self._parse_ready(data | {"guilds": []})

    def _created(self, data: Any) -> None:
        if (server := int(data["id"])) not in self:
            self._beside(server).add(server)
            self._client.dispatch("server_join", server)

    def _deleted(self, data: Any) -> None:
        if not data.get("unavailable"):  # that would be an outage at Discord, and no removal
            server = int(data["id"])
            self._beside(server).discard(server)
            self._client.dispatch("server_remove", server)
