"""A question about one hand: its right answer, and the wrong ones with the mistakes that lead to them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal, NamedTuple

from bot.core.refusal import RefusalError
from bot.features.quiz import dealing, mistakes
from bot.features.quiz.causes import QuizCause
from bot.features.quiz.mistakes import VAGUE_STEPS, Mistake
from bot.features.score import hk_hand, riichi_hand
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi_hand import RiichiHand
from scoring import ScoringError, riichi
from scoring.analysis import Result
from scoring.analysis.case import judge
from scoring.riichi.table import FU_ROWS, MANGAN_HAN
from scoring.rulebook import Ruleset

#: "count" is han or faan. "all" goes from the tiles to the payment, and "payments" gives the count.
Topic = Literal["all", "count", "fu", "payments"]
HandRequest = RiichiHand | HongKongHand

_CHOICES = 4
_MOST_DEALS = 500


@dataclass
class Choice:
    #: Han, faan or fu, or else a win that pays what this choice says.
    value: int | Result
    mistakes: list[Mistake] = field(default_factory=list)  # none, if it is right

    @property
    def amounts(self) -> tuple[Any, ...]:
        if isinstance(self.value, int):
            return (self.value,)
        return self.value.settlement.amounts if self.value.settlement else ()

    @property
    def key(self) -> str:
        """What its button says was chosen."""
        return "/".join(map(str, self.amounts))

    @property
    def is_telling(self) -> bool:
        """Whether choosing it would show which step went wrong."""
        return any(mistake.step not in VAGUE_STEPS for mistake in self.mistakes)


class Question(NamedTuple):
    request: HandRequest
    topic: Topic
    result: Result
    right: Choice
    wrong: list[Choice]


def question_about(request: HandRequest, topic: Topic) -> Question | None:
    """With every wrong answer. None if the hand is no win, or has nothing to ask under this topic."""
    result = judge(riichi_hand.case_of(request) if isinstance(request, RiichiHand) else hk_hand.case_of(request))
    if result.outcome != "win" or (result.value and result.value.yakuman):
        return None
    if topic == "fu" and (result.value is None or result.value.han >= MANGAN_HAN):
        return None
    if not result.case.is_riichi and result.working.best.tally.sum > result.case.ruleset.rules.cap:
        return None  # its faan could fairly be given in two ways
    right = Choice(_right_value(result, topic))
    wrong: dict[str, Choice] = {}
    for value, mistake in _wrong_values(result, topic):
        choice = Choice(value)
        if choice.key != right.key:
            wrong.setdefault(choice.key, choice).mistakes.append(mistake)
    return Question(request, topic, result, right, list(wrong.values()))


def new_question(ruleset: Ruleset[Any], topic: Topic, seed: int) -> Question:
    """With the few wrong answers that are to be offered."""
    chance, rules = Random(seed), ruleset.rules
    for _ in range(_MOST_DEALS):
        with suppress(ScoringError):  # it was dealt a fifth copy of a tile
            is_riichi = isinstance(rules, riichi.Rules)
            dealt = dealing.riichi_hand(chance, rules) if is_riichi else dealing.hong_kong_hand(chance, rules)
            question = question_about(replace(dealt, rules=ruleset.layer), topic)
            if question and len(question.wrong) >= _CHOICES - 1:
                chance.shuffle(question.wrong)
                telling_first = sorted(question.wrong, key=lambda choice: not choice.is_telling)
                return question._replace(wrong=telling_first[: _CHOICES - 1])
    raise RefusalError(QuizCause.NO_FAIR_QUESTION)


def _right_value(result: Result, topic: Topic) -> int | Result:
    if topic == "count":
        return mistakes.count_of(result)
    return result.value.fu if topic == "fu" and result.value else result


def _wrong_values(result: Result, topic: Topic) -> Iterator[tuple[int | Result, Mistake]]:
    if topic == "count":
        fewest = 1 if result.case.is_riichi else 0
        yield from (pair for pair in mistakes.wrong_counts(result) if pair[0] >= fewest)
    elif topic == "fu":
        yield from (pair for pair in mistakes.wrong_fu(result) if pair[0] in FU_ROWS)
    else:
        yield from mistakes.wrong_payments(result, from_tiles=topic == "all")
