"""/rule."""

from bot.core.command import Command
from bot.features.rule.answer import answer, press
from bot.features.rule.request import Rule
from bot.features.rule.suggestions import suggestions
from bot.features.rule.view import reply

RULE = Command(Rule, answer, reply, press=press, completions=suggestions)
