"""/quiz."""

from bot.core.command import Command
from bot.features.quiz.answer import Quiz, answer, open_quiz
from bot.features.quiz.view import reply

QUIZ = Command(Quiz, answer, reply, open=open_quiz)
