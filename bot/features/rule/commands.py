"""/rule."""

from bot.core.command import Command
from bot.features.rule.answer import Rule, answer, press
from bot.features.rule.view import reply

RULE = Command(Rule, answer, reply, press=press)
