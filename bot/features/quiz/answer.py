"""/quiz: sets a question, or marks an answer to one.

Nothing is stored. The hand is at the foot of the question, and a button holds the topic and the choice.
"""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, NamedTuple, cast, get_args

from bot.core.command import Answer
from bot.core.context import Click
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request, UnlistedPrivate
from bot.core.variants import GAME_WORDS, Game
from bot.features.quiz.causes import QuizCause
from bot.features.quiz.mistakes import Mistake
from bot.features.quiz.question import HandRequest, Question, Topic, new_question, question_about
from bot.features.score.answer import WinAnswer
from bot.features.score.commands import WINS
from bot.locales import N_
from bot.reading.kinds import Choice
from bot.reading.rules import RulesOption
from scoring.rulebook import Layer

ANSWERED = "answer"
NEXT = "next"

_TOPIC_WORDS: dict[Topic, str] = {
    "all": "everything",
    "count": "count, han, faan, fan, yaku, 翻, 飜, 番",
    "fu": "fu, 符",
    "payments": "payments, payment, points, 点数, 點數",
}


class Quiz(Request):
    NAME = "quiz"
    DESCRIPTION = N_("A hand for everyone to score, to learn how")
    EXAMPLES = {
        "riichi": N_("from the tiles to the payment"),
        "riichi fu": N_("only the fu"),
        "hk faan": N_("only the faan"),
        "payments": N_("only the payment, from a count"),
    }
    NEEDS_TEXT = False

    game: Annotated[
        Game | None, Choice(N_("riichi or hk, then what to practise: fu, han, faan or payments"), choices=GAME_WORDS)
    ] = None
    practise: Annotated[Topic, Choice(choices=_TOPIC_WORDS)] = "all"
    rules: Annotated[Layer, RulesOption()] = Layer()
    private: UnlistedPrivate = False
    seed: int | None = None  # unsaid, a new one
    # From an answer's button.
    hand: HandRequest | None = None
    chosen: str = ""

    @classmethod
    def completions(cls, option: str, typed: str) -> Sequence[str] | None:
        quizzes = ("riichi", "riichi han", "riichi fu", "riichi payments", "hk", "hk faan", "hk payments")
        return [quiz for quiz in quizzes if typed.strip().lower() in quiz] if option == "game" else None


class Marked(NamedTuple):
    question: Question
    is_right: bool
    mistakes: list[Mistake]
    working: Answer[WinAnswer]


def answer(request: Quiz, house: House) -> Answer[Question | Marked]:
    content = _marked(request, request.hand, house) if request.hand else _question(request, house)
    return Answer(content, request, repeatable=False)


def open_quiz(first: Request | None, click: Click) -> Quiz:
    """The action is `answer TOPIC CHOICE` or `next TOPIC` under a hand. Anything else starts a quiz."""
    if not isinstance(first, HandRequest):
        if click.action.startswith((ANSWERED, NEXT)):
            raise RefusalError(CommonCause.UNKNOWN_BUTTON)
        return Quiz(private=True)
    verb, _, rest = click.action.partition(" ")
    written_topic, _, chosen = (rest or click.value).partition(" ")
    if written_topic not in get_args(Topic):
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    topic = cast(Topic, written_topic)
    if verb == ANSWERED:
        return Quiz(practise=topic, hand=first, chosen=chosen)
    return Quiz(game=first.GAME, practise=topic, rules=first.rules, private=first.private)


def _question(request: Quiz, house: House) -> Question:
    game = request.game or ("riichi" if request.practise == "fu" else house.usual_game or "riichi")
    if game == "hk" and request.practise == "fu":
        raise RefusalError(QuizCause.NO_FU_IN_HONG_KONG, ["hk faan", "hk payments"])
    seed = secrets.randbits(32) if request.seed is None else request.seed
    question = new_question(house.in_force(game, request.rules), request.practise, seed)
    return question._replace(request=replace(question.request, private=request.private))


def _marked(request: Quiz, hand: HandRequest, house: House) -> Marked:
    question = question_about(hand, request.practise)
    if question is None:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    mistakes = [mistake for choice in question.wrong if choice.key == request.chosen for mistake in choice.mistakes]
    working = WINS.answer(replace(hand, show="working", private=True), house)
    return Marked(question, request.chosen == question.right.key, mistakes, working)
