"""The subcommands of /league."""

from bot.core.command import Command
from bot.features.club.unsent import unsent
from bot.features.league.requests import (
    Add,
    Export,
    Games,
    Import,
    Join,
    NewSeason,
    Remove,
    Rename,
    Restore,
    Show,
    Split,
)
from bot.features.league.run import press, run
from bot.features.league.view import reply

COMMANDS = tuple(
    Command(request, unsent, reply, run=run, press=press)
    for request in (Show, Add, Games, Join, Split, Rename, Remove, Restore, NewSeason, Export, Import)
)
