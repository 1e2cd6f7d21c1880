"""The subcommands of /houserules."""

from bot.core.command import Command
from bot.features.houserules.edit import Proposed, Saved, edit, offers, propose
from bot.features.houserules.requests import Reset, Set, SetUp, Show
from bot.features.houserules.set_up import Asking, ask, opened, set_up
from bot.features.houserules.show import open_in_full, show, show_fresh
from bot.features.houserules.views.form import set_up_reply
from bot.features.houserules.views.saved import edit_reply
from bot.features.houserules.views.shown import shown_reply

SHOW = Command(Show, show, shown_reply, run=show_fresh, open=open_in_full)
SET_UP: Command[SetUp, Asking | Saved] = Command(SetUp, ask, set_up_reply, run=set_up, open=opened)
SET: Command[Set, Proposed | Saved] = Command(Set, propose, edit_reply, run=edit, offers=offers)
RESET: Command[Reset, Proposed | Saved] = Command(Reset, propose, edit_reply, run=edit, offers=offers)

COMMANDS = (SHOW, SET_UP, SET, RESET)
