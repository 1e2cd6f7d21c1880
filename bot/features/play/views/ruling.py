"""Each kind of move's ruling, in words. `bot.features.play.views.can` lays them out."""

from dataclasses import dataclass, field
from typing import Any

from bot.core.reply import Section
from bot.drawing.face import Cluster
from scoring.moves import Reason


@dataclass(slots=True)
class Worded:
    title: str
    gist: str = ""  # follows a yes
    conditions: list[str] = field(default_factory=list)  # assumptions that decide the answer
    because: dict[Reason, str] = field(default_factory=dict)  # a sentence for each reason that it may be given
    notes: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)  # clauses that a yes rests on
    rows: list[list[Cluster]] = field(default_factory=list)  # pictured below the hand
    sections: list[Section] = field(default_factory=list)
    result: dict[str, Any] = field(default_factory=dict)
