"""Points discord.py at the stand-in, and refuses name look-ups and connections off loopback.

Python imports this by itself in any process that has this folder on its PYTHONPATH.
"""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType


def loopback_only(event: str, args: tuple[object, ...]) -> None:
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event == "socket.connect" and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if host not in (None, "127.0.0.1", "::1", "localhost"):
        raise PermissionError(f"stand-in: {host!r} is not loopback")


def repoint_downloads(address: str) -> None:
    """Discord's file hosts are at the stand-in too."""
    session = sys.modules["aiohttp"].ClientSession
    get = session.get

    def get_from_stand_in(self: object, url: object, **options: object) -> object:
        for origin in ("https://cdn.discordapp.com/", "https://media.discordapp.net/"):
            url = str(url).replace(origin, f"http://{address}/")
        return get(self, url, **options)

    session.get = get_from_stand_in


class Repoint:
    """Patches discord.py on first import, so that a process which never imports it pays nothing."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None = None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "discord" else None
        if spec and spec.loader:
            load, address = spec.loader.exec_module, f"127.0.0.1:{os.environ['STANDIN_PORT']}"

            def load_and_patch(module: ModuleType) -> None:
                load(module)
                module.http.Route.BASE = f"http://{address}/api/v10"  # responses to interactions share it
                socket = module.gateway.DiscordWebSocket
                socket.DEFAULT_GATEWAY = type(socket.DEFAULT_GATEWAY)(f"ws://{address}/ws")
                repoint_downloads(address)

            spec.loader.exec_module = load_and_patch  # type: ignore[method-assign]
        return spec


sys.addaudithook(loopback_only)
sys.meta_path.insert(0, Repoint)
