"""The subcommands of /houserules."""

from bot.core.command import Command
from bot.features.houserules.answer import Proposed, Reset, Saved, Set, Show, offers, propose, save, show, show_fresh
from bot.features.houserules.view import reply

SHOW = Command(Show, show, reply, run=show_fresh)
SET: Command[Set, Proposed | Saved] = Command(Set, propose, reply, run=save, offers=offers)
RESET: Command[Reset, Proposed | Saved] = Command(Reset, propose, reply, run=save, offers=offers)

COMMANDS = (SHOW, SET, RESET)
