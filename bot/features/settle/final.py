"""/final: final scores with uma, oka and ties."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, Self

from bot.core.house import House
from bot.core.request import Request, RuledRequest
from bot.core.variants import SANMA_SWITCHES, for_three_players
from bot.features.score.riichi_options import RiichiRules
from bot.locales import N_
from bot.reading.option import Option
from scoring import ScoringError
from scoring.riichi import Rules, final_scores
from scoring.riichi.endings import Final
from scoring.rulebook import Layer, Ruleset
from scoring.spelling import plain_text


@dataclass(frozen=True, eq=False)
class Scores(Option):
    def write(self, name: str, value: tuple[int, ...]) -> str:
        return " ".join(map(str, value))


class FinalScores(RuledRequest):
    NAME = "final"
    DESCRIPTION = N_("A riichi game's final scores, with uma and oka")
    EXAMPLES = {
        "42300 31000 18700 8000": N_("in starting seat order"),
        "35000 35000 30000 20000 rules:wrc": N_("a tie, from 30,000 each"),
        "52000 40000 13000": N_("three players"),
    }
    TOPICS = ("final",)

    scores: Annotated[tuple[int, ...], Scores(N_("Each player's points, in starting seat order"))] = ()
    rules: RiichiRules = Layer()
    names: Annotated[tuple[str, ...], Option()] = ()  # one for each score, or none

    @classmethod
    def read(cls, text: str) -> Self:
        """A line is read in lower case, but a name keeps its own."""
        request, typed = super().read(text), plain_text(text)
        found = (re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", typed, re.IGNORECASE) for name in request.names)
        return replace(
            request,
            names=tuple(as_typed[0] if as_typed else name for as_typed, name in zip(found, request.names, strict=True)),
        )

    def under(self, house: House) -> Self:
        asked = replace(self, rules=for_three_players(self.rules)) if len(self.scores) == 3 else self
        return RuledRequest.under(asked, house)

    def line(self) -> str:
        """With three scores, the four-player switches are left out: they would read back as the others."""
        kept = tuple(s for s in self.rules.switches if len(self.scores) != 3 or s[0] not in SANMA_SWITCHES)
        line = RuledRequest.line(replace(self, rules=Layer(self.rules.name, kept), names=()))
        named = ", ".join(f"{name} {score}" for name, score in zip(self.names, self.scores, strict=False))
        return line.replace(" ".join(map(str, self.scores)), named, 1) if named else line


class FinalAnswer(NamedTuple):
    final: Final
    ruleset: Ruleset[Rules]
    names: tuple[str, ...] = ()


def rank(request: FinalScores) -> FinalAnswer:
    return FinalAnswer(final_scores(request.scores, request.ruleset.rules), request.ruleset, request.names)


def offers(request: FinalScores, error: ScoringError) -> Iterable[Request]:
    """Scores that add up to another usual start were most likely played from it."""
    start, rest = divmod(sum(request.scores), 1000 * len(request.scores) or 1)
    if error.code not in ("scores_short", "scores_over") or rest or start % 5:
        return ()
    return [replace(request, rules=Layer(None, (("start", str(start)),)).over(request.rules))]
