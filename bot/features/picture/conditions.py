"""Finds which of the facts that were neither seen nor said would change whether a hand wins."""

from typing import Literal

from bot.core.command import Answer
from bot.core.house import House
from bot.features.picture.corrections import corrected
from bot.features.picture.question import Outcome, Question, answer_question, win_in
from bot.features.play.waits import WaitsAnswer
from scoring.seats import SEATS

Fact = Literal["riichi", "drawn", "seat", "round"]


def deciding_facts(question: Question, outcome: Outcome, house: House) -> list[Fact]:
    verdicts = _verdicts(outcome)
    if not verdicts:
        return []
    corrections: dict[Fact, list[str]] = {}
    if question.riichi_is_unknown and not all(verdicts):
        corrections["riichi"] = ["riichi on"]
    if win_in(outcome):  # its own reply has the winds in its headline where they decide
        if question.self_drawn is None and not all(verdicts):
            corrections["drawn"] = ["drawn on"]
    else:
        if question.seat is None:
            corrections["seat"] = [f"seat {wind}" for wind in SEATS]
        if "round" not in question.options:
            corrections["round"] = [f"round {wind}" for wind in SEATS]

    def changes_a_verdict(correction: str) -> bool:
        others = _verdicts(answer_question(corrected(question, correction), house))
        return bool(others) and others != verdicts

    return [fact for fact, others in corrections.items() if any(map(changes_a_verdict, others))]


def _verdicts(outcome: Outcome) -> list[bool]:
    """Whether the hand wins, or for a ready hand, whether it wins on each wait in each way."""
    if win := win_in(outcome):
        return [win.result.outcome == "win"]
    if isinstance(outcome, Answer) and isinstance(outcome.content, WaitsAnswer):
        waits = outcome.content.prospect.waits
        return [result.outcome == "win" for wait in waits for result in wait.results.values()]
    return []
