"""What a game's buttons, menus and forms carry: a verb, the game's stamp, and perhaps a number."""

import re
from typing import Literal, NamedTuple

from bot.core.reply import opening

FormName = Literal[
    "ron", "tsumo", "another", "liable", "typed", "draw", "abort", "chombo", "pay", "penalty", "swap", "seats"
]
SENT = "!"  # after a form's name, in the action that sends it
BUILT = "in!"  # the verb with which the hand builder sends its hand

# The choices in a form that are not a player or a number.
NOBODY = "nobody"  # in place of a discarder
EVERYONE = "everyone"  # on one side of a payment
COUNT_IT = "count"  # in place of what the hand is worth
AS_BEFORE, NEWCOMER = "as-before", "newcomer"  # whose result a substitute plays for


class WhoWon(NamedTuple):
    """What a win's form said of the players, carried by the buttons while the hand is counted."""

    winner: int
    discarder: int | None
    liable: int | None
    riichi: frozenset[int]

    def __str__(self) -> str:
        """`w12-a`: three positions, then a bit for each stick. The hand builder has little room to carry it."""
        positions = ("-" if player is None else str(player) for player in (self.winner, self.discarder, self.liable))
        return f"w{''.join(positions)}{sum(1 << player for player in self.riichi):x}"

    @classmethod
    def read(cls, text: str) -> "WhoWon | None":
        found = re.search(r" w([0-3])([0-3-])([0-3-])([0-9a-f])$", text)
        if not found:
            return None
        discarder, liable = (None if digit == "-" else int(digit) for digit in (found[2], found[3]))
        riichi = frozenset(player for player in range(4) if int(found[4], 16) & 1 << player)
        return cls(int(found[1]), discarder, liable, riichi)


class Action(NamedTuple):
    verb: str
    stamp: str = ""
    number: int = 0  # of the entry that is being corrected, or of a page
    who: WhoWon | None = None

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part)

    @classmethod
    def read(cls, text: str) -> "Action":
        verb, *rest = text.split(" ")
        stamp = next((part for part in rest if "." in part), "")
        number = next((int(part) for part in rest if part.isdecimal()), 0)
        return cls(verb, stamp, number, WhoWon.read(text))

    def from_elsewhere(self) -> str:
        """For a control that is not under a scoreboard."""
        return opening("game show", str(self))
