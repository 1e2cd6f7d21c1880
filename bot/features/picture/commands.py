"""/read."""

from bot.core.command import Command
from bot.features.picture.read import Read, answer_typed, look, press
from bot.features.picture.view import reply

READ = Command(Read, answer_typed, reply, run=look, press=press)
