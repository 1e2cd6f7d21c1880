"""Recognises a refusal by the name of its cause, however the cause is worded."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

from bot.core.refusal import Cause
from bot.wording.scoring_errors import SENTENCES


@cache
def _import_every_cause():
    project = Path(__file__).parents[2]
    for file in (project / "bot").rglob("causes.py"):
        import_module(".".join(file.relative_to(project).with_suffix("").parts))


def words_of_cause(name):
    """The longest stretch of the cause's sentence that has no gap."""
    _import_every_cause()
    members = (causes.__members__.get(name.upper()) for causes in Cause.__subclasses__())
    [sentence] = [member.value for member in members if member] or [SENTENCES[name]]
    return max(re.split(r"\{\w+\}", sentence), key=len)
