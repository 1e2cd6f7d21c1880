"""The slash commands as Discord is told of them. Every option is a string with autocomplete.

Any other kind of option makes Discord's client reject a pasted line before the bot hears of it.
"""

from typing import Any

from discord import AppCommandOptionType

from bot import commands

_TO_SERVERS_AND_USERS = [0, 1]
_IN_SERVERS_AND_ALL_DMS = [0, 1, 2]


def manifest() -> list[Any]:
    return [_command(name) for name in commands.NAMES]


def _command(name: str) -> dict[str, Any]:
    described = [_described(full.removeprefix(f"{name} "), listed) for full, listed in commands.listed(name).items()]
    command = described[0]
    if name not in commands.listed(name):
        subcommands = [sub | {"type": AppCommandOptionType.subcommand.value} for sub in described]
        command = {"name": name, "description": command["description"], "options": subcommands}
    return command | {
        "type": 1,
        "integration_types": _TO_SERVERS_AND_USERS,
        "contexts": _IN_SERVERS_AND_ALL_DMS,
    }


def _described(name: str, listed: commands.Listed) -> dict[str, Any]:
    options = [
        {
            "type": AppCommandOptionType.string.value,
            "name": option,
            "description": kind.description,
            "required": place == 0 and listed.command.NEEDS_TEXT,
            "autocomplete": True,
        }
        for place, (option, kind) in enumerate(listed.options.items())
    ]
    return {"name": name, "description": listed.command.DESCRIPTION, "options": options}
