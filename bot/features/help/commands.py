"""/help."""

from functools import partial
from typing import Any

from bot.core.command import Command
from bot.core.command_list import CommandList
from bot.features.help.answer import Help, HelpAnswer, answer, completions, press
from bot.features.help.view import reply


def help_command(commands: CommandList[Any]) -> Command[Help, HelpAnswer]:
    """It teaches the commands in the list."""
    return Command(Help, partial(answer, commands), reply, press=press, completions=partial(completions, commands))
