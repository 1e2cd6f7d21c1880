"""Suggestions while a command is typed: the answer so far, and the words that could come next."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import NamedTuple

from bot.app import COMMANDS
from bot.core.command_list import Listed, with_language_option
from bot.core.context import Context
from bot.core.house import House
from bot.core.variants import Game
from bot.locales import use_language
from bot.reading.grammar import Grammar, grammar_of
from bot.reading.language import split_language
from bot.reading.lexicon import fold
from bot.reading.notes import Corrected
from bot.reading.option import Option
from bot.reading.text import ANSWER_MARK, joined
from bot.wording.refusals import short_cause
from bot.wording.replies import label_of, preview_of
from scoring import ScoringError

MOST_SUGGESTIONS, MOST_CHARACTERS = 25, 100
_MOST_PREVIEWED = 5  # each costs a scoring, on every key pressed
_WORD_START = re.compile(r"(?<![^\s,+、])[^\s,+、]")


class Suggestion(NamedTuple):
    """Enter may send the value, and an edited command the label: both must read as the same request."""

    label: str
    value: str


def suggest(listed: Listed, options: Mapping[str, str], focused: str, house: House) -> list[Suggestion]:
    command, typed, first = listed.command, options[focused], next(iter(listed.options))
    if len(typed) > MOST_CHARACTERS or focused not in listed.options:
        return []

    def previewed(value: str) -> tuple[Suggestion, bool]:
        with use_language(house.language or house.asker.language):
            line = joined(command.NAME, first, {**options, focused: value})
            return _previewed(line, value, house, command.GAME, alone=len(options) == 1)

    completions = COMMANDS.command_of(command).completions
    whole = completions(focused, typed, house) if completions else command.completions(focused, typed)
    if whole is not None:
        return [Suggestion(value, value) for value in whole[:MOST_SUGGESTIONS]]
    if focused == first and not typed.strip():
        return [previewed(example)[0] for example in command.EXAMPLES if 0 < len(example) <= MOST_CHARACTERS]
    words = _words(grammar_of(command), None if focused == first else listed.options[focused])
    values = list(islice(_completed(typed, words), MOST_SUGGESTIONS - 1))
    if not options.get(first, "").strip():  # nothing to score yet
        return [Suggestion(value, value) for value in ([typed] if typed.strip() else []) + values]
    tried = [previewed(value) for value in values[:_MOST_PREVIEWED]]
    found = [suggestion if works else Suggestion(suggestion.value, suggestion.value) for suggestion, works in tried]
    found += [Suggestion(value, value) for value in values[_MOST_PREVIEWED:]]
    if typed.strip():
        as_typed, works = previewed(typed)
        found.insert(0 if works or not found else len(found), as_typed)
    return found


async def suggest_stored(
    listed: Listed, options: Mapping[str, str], focused: str, context: Context
) -> list[Suggestion]:
    """What the database has for the first box, beside the text as it is."""
    completions = COMMANDS.command_of(listed.command).stored_completions
    if completions is None or focused != next(iter(listed.options)):
        return []
    values = await completions(options[focused], context)
    return [Suggestion(value, value) for value in values if value != options[focused] and len(value) <= MOST_CHARACTERS]


def _completed(typed: str, words: Mapping[str, list[str]]) -> Iterator[str]:
    """The text with its last words finished, or with one more after a comma."""
    starts = [start.start() for start in _WORD_START.finditer(typed)][-4:]
    if not typed.strip() or typed.rstrip()[-1] in ",+、":
        starts = [len(typed)]
    said = fold(typed)
    for start in starts:
        begun = fold(typed[start:])
        found = [typed[:start] + word for word in words.get(begun, ()) if fold(word) not in said]
        if found and not (start == starts[-1] and begun.isdecimal() and typed[:start].strip()):
            yield from (value for value in found if len(value) <= MOST_CHARACTERS)
            return


@cache
def _words(grammar: Grammar, option: Option | None) -> dict[str, list[str]]:
    """What an option offers, by each way that it can begin. The first box, given as None, takes any word."""
    by_beginning: dict[str, list[str]] = {}
    for word in option.suggestions() if option else grammar.suggested:
        for end in range(len(fold(word)) + 1):
            by_beginning.setdefault(fold(word)[:end], []).append(word)
    return by_beginning


def _previewed(line: str, value: str, house: House, game: Game, *, alone: bool) -> tuple[Suggestion, bool]:
    works = False
    try:
        asked_language, line = split_language(line)
        request = with_language_option(COMMANDS.parse(line, house), asked_language)
        command = COMMANDS.command_of(request)
        answered = command.answer(request, house)
        if any(isinstance(note, Corrected) for note in request.notes):  # more likely, half typed
            return Suggestion(value, value), False
        if house.unread or (answered.rules and answered.rules.house_damaged):
            return Suggestion(value, value), True
        says_no_more = alone and not asked_language and not answered.request.private
        if says_no_more and (label := label_of(command, answered)):
            return Suggestion(label, value), True
        answer, works = preview_of(command, answered), True
    except ScoringError as error:
        answer = short_cause(error, game)
    label = f"{value.strip()} {ANSWER_MARK} {answer}"
    if len(label) > MOST_CHARACTERS:  # half an answer could mislead; half a cause still helps
        label = value if works or len(value) > MOST_CHARACTERS - 20 else label[: MOST_CHARACTERS - 1] + "…"
    return Suggestion(label, value), works
