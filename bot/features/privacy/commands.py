"""/privacy."""

from bot.core.command import Command
from bot.features.club.unsent import Unsent, unsent
from bot.features.privacy.answer import Privacy, PrivacyAnswer, press, run
from bot.features.privacy.view import reply

PRIVACY: Command[Privacy, PrivacyAnswer | Unsent] = Command(Privacy, unsent, reply, run=run, press=press)
