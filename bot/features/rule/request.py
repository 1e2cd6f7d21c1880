"""What /rule is asked."""

from typing import Annotated, Final, Literal

from bot.core.request import RuledRequest
from bot.core.variants import GAME_WORDS, Game
from bot.locales import N_
from bot.reading.as_typed.kinds import Sentence
from bot.reading.kinds import Choice

DIFFERENCES: Final = "differences"  # shows how the rule sets differ on an entry
_LABELS = ("topic", "game", "rules", "show", "private")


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

    topic: Annotated[
        str, Sentence(N_("A name or a question, in any script, or a list: pinfu, 包, 2 han"), labels=_LABELS)
    ] = ""
    game: Annotated[
        Game | None, Choice(N_("riichi or hk, where both have the name"), choices=GAME_WORDS, bare=False)
    ] = None
    show: Annotated[Literal["differences"] | None, Choice(choices={DIFFERENCES: DIFFERENCES}, bare=False)] = None

    def game_played(self) -> Game:
        return self.game or "riichi"
