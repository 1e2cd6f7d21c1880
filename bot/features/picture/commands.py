"""/read."""

from bot.core.command import Command
from bot.features.picture.read import Read, answer_tap, look, press
from bot.features.picture.views.reply import reply

READ = Command(Read, answer_tap, reply, run=look, press=press)
