"""What `/read` answers with: the answer of the command that fits the hand, and all that must be said around it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.core.house import House
from bot.features.picture.asking import game_of, question_about
from bot.features.picture.caption import Caption
from bot.features.picture.conditions import Fact, deciding_facts
from bot.features.picture.explaining import Explanation, explanations, known_facts
from bot.features.picture.question import Outcome, Question, Unanswered, answer_question, win_in
from bot.features.picture.vision import ResultScreen, Sighting
from scoring.claims import PointsClaim


@dataclass(frozen=True, slots=True)
class ReadAnswer:
    question: Question
    outcome: Outcome
    #: Whether some tile is doubtful, and nobody has checked it yet.
    unchecked: bool = False
    #: None after a tap, since the picture is not kept.
    sighting: Sighting | None = None
    caption: Caption = field(default_factory=Caption)
    game_is_a_guess: bool = False
    #: The unknown facts that would change whether the hand wins.
    deciding: Sequence[Fact] = ()
    #: What a result screen says that the hand is worth.
    screen_points: PointsClaim | None = None
    #: The ways to those points. The first is the one that `outcome` shows.
    explanations: Sequence[Explanation] = ()
    #: What the player says that they paid, if it does not follow from those points.
    unexplained_payment: PointsClaim | None = None
    #: Whether the tiles would be refused whatever was said about them.
    tiles_at_fault: bool = False


def answer_picture(sighting: Sighting, caption: Caption, house: House) -> ReadAnswer:
    game = game_of(sighting, caption, house)
    question = question_about(sighting, caption, game or "riichi")
    if sighting.result_screen and game == "riichi":
        answer = _answer_result_screen(question, sighting.result_screen, house)
    else:
        answer = _answer(question, house)
    tiles_alone = Question(question.game, sighting.notated)
    return replace(
        answer,
        unchecked=not sighting.sure,
        sighting=sighting,
        caption=caption,
        game_is_a_guess=game is None,
        tiles_at_fault=isinstance(answer.outcome, Unanswered)
        and isinstance(answer_question(tiles_alone, house), Unanswered),
    )


def answer_correction(question: Question, screen_points: PointsClaim | None, house: House) -> ReadAnswer:
    if screen_points:
        question = _without_claim(question)  # a ruling on a claim could contradict the screen
    return replace(_answer(question, house), screen_points=screen_points)


def _answer(question: Question, house: House) -> ReadAnswer:
    outcome = answer_question(question, house)
    deciding = deciding_facts(question, outcome, house)
    return ReadAnswer(question, outcome, deciding=deciding)


def _answer_result_screen(question: Question, screen: ResultScreen, house: House) -> ReadAnswer:
    question = replace(question, move="win")  # so that tiles which were misread are not answered with discards
    found = explanations(question, screen)
    if not found and screen.dora is not None:  # an indicator may have been missed, but the screen counts them too
        question = question.with_options(dora=screen.dora, ura=screen.ura)
        found = explanations(question, screen)
    if found:
        return _answer_with_explanations(question, screen, found, house)
    question = _without_claim(question)
    with_known_facts = known_facts(question, screen).applied_to(question)
    outcome = answer_question(with_known_facts, house)
    if win_in(outcome):
        return ReadAnswer(with_known_facts, outcome, screen_points=screen.points)
    return ReadAnswer(question, answer_question(question, house), screen_points=screen.points)


def _answer_with_explanations(
    question: Question, screen: ResultScreen, found: Sequence[Explanation], house: House
) -> ReadAnswer:
    claim = question.options.get("claim")
    if claim == screen.points:  # "why did I pay 8000" may only quote the total
        question = question.with_options(one_payer=None)
    # Of several wins, one that bears out the claim comes first.
    found = sorted(found, key=lambda way: _claim_fails(answer_question(way.facts.applied_to(question), house)))
    question = found[0].facts.applied_to(question)
    outcome, payment = answer_question(question, house), None
    if question.options.get("one_payer") and isinstance(claim, PointsClaim) and _claim_fails(outcome):
        # A payment was probably read off the screen too, so it is never called wrong.
        question, payment = _without_claim(question), claim
        outcome = answer_question(question, house)
    return ReadAnswer(question, outcome, screen_points=screen.points, explanations=found, unexplained_payment=payment)


def _claim_fails(outcome: Outcome) -> bool:
    win = win_in(outcome)
    return bool(win and win.ruling and not win.ruling.matched and not win.ruling.right_if)


def _without_claim(question: Question) -> Question:
    return question.with_options(claim=None, one_payer=None)
