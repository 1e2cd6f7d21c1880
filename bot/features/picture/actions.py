"""The actions of the controls under a picture's reply.

The line at the foot of the reply is that of the command that fitted the hand. What that line cannot hold goes in each
action: whether the tiles are still unchecked, and a result screen's points.
"""

from typing import NamedTuple, Self

from scoring.claims import PointsClaim

_CHECKED, _UNCHECKED = READ_PREFIXES = ("read:", "unchecked:")

TYPE, TYPED = "fix", "fixed"  # opens the form for typing a correction, and sends it
FLOWERS, FLOWERS_CHOSEN = "flowers", "flowers chosen"
MENU = "menu"  # the value chosen is another of these actions
CORRECT = "set "  # followed by a correction
EXPLAIN = "as "  # followed by the facts of a win
IGNORE_SCREEN = "no screen"


class Action(NamedTuple):
    name: str
    unchecked: bool = False
    screen_points: PointsClaim | None = None

    def written(self) -> str:
        """`read:set riichi on`, or with a result screen, `read:1300/2600@set riichi on`."""
        prefix = _UNCHECKED if self.unchecked else _CHECKED
        if not self.screen_points:
            return prefix + self.name
        amounts = "/".join(map(str, self.screen_points.amounts))
        return f"{prefix}{amounts}{'all' if self.screen_points.each else ''}@{self.name}"

    @classmethod
    def from_written(cls, text: str) -> Self:
        points, _, name = text.partition(":")[2].rpartition("@")
        amounts = tuple(int(amount) for amount in points.removesuffix("all").split("/") if amount.isdecimal())
        screen_points = PointsClaim(amounts, each=points.endswith("all")) if amounts else None
        return cls(name, text.startswith(_UNCHECKED), screen_points)
