"""Recognises a refusal by the name of its cause, however the cause is worded."""

import re
from importlib import import_module

from bot.core.refusal import Cause
from bot.wording.scoring_errors import SENTENCES


def words_of_cause(name):
    """The longest stretch of the cause's sentence that has no gap."""
    import_module("bot.gateway.causes")
    import_module("bot.app")  # which loads the causes of every feature
    members = (causes.__members__.get(name.upper()) for causes in Cause.__subclasses__())
    [sentence] = [member.value for member in members if member] or [SENTENCES[name]]
    return max(re.split(r"\{\w+\}", sentence), key=len)
