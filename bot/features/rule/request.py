"""What /rule is asked."""

import re
from typing import Annotated, Final, Literal

from bot.core.request import RuledRequest
from bot.core.variants import GAME_WORDS, Game
from bot.locales import N_
from bot.reading.cursor import Cursor
from bot.reading.kinds import Choice, Text

DIFFERENCES: Final = "differences"  # shows how the rule sets differ on an entry

_LABEL = r"\b(?:topic|game|rules|show|private) ?:"
_UP_TO_AN_OPTION = re.compile(rf"(?:(?!{_LABEL}|(?:^| )private\s*(?:$|{_LABEL})).)+")


class _Topic(Text):
    """A sentence may hold a colon, or end in the word `hidden`, so only the command's own options end it."""

    def read(self, cursor: Cursor) -> str | None:
        found = cursor.take(_UP_TO_AN_OPTION)
        return found[0].strip() if found else None


class Rule(RuledRequest):
    NAME = "rule"
    DESCRIPTION = N_("Look up a yaku, a pattern or a rule, or ask how the game is played")
    EXAMPLES = {
        "pinfu": N_("a yaku"),
        "can i kan after riichi": N_("a question"),
        "平糊": N_("in any script"),
        "chombo rules:wrc": N_("under other rules"),
        "yaku list": N_("every yaku"),
    }

    topic: Annotated[str, _Topic(N_("A name or a question, in any script, or a list: pinfu, 包, 2 han"))] = ""
    game: Annotated[
        Game | None, Choice(N_("riichi or hk, where both have the name"), choices=GAME_WORDS, bare=False)
    ] = None
    show: Annotated[Literal["differences"] | None, Choice(choices={DIFFERENCES: DIFFERENCES}, bare=False)] = None

    def game_played(self) -> Game:
        return self.game or "riichi"
