"""/ask: any lookup without naming it. The game and the command are found from the words."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from bot.core.command import Answer, Command
from bot.core.command_list import CommandList
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.reply import Reply
from bot.core.request import Request
from bot.core.variants import GAMES, Game
from bot.features.play.causes import PlayCause
from bot.features.score.causes import ScoreCause
from bot.features.score.riichi import Riichi
from bot.locales import N_
from bot.reading.causes import ReadingCause
from bot.reading.cues import cues_in
from bot.reading.grammar import grammar_of
from bot.reading.kinds import Text
from bot.reading.notes import PassedOver
from bot.reading.reader import has_tiles
from bot.reading.text import normalise
from bot.wording.replies import reply_for
from scoring import ScoringError

#: Those that a line can be cued to, the most particular first. None of them changes what is stored.
_CUED = ("can", "waits", "draw", "need", "final", "points", "table")
_LOOKUPS = (*_CUED, "riichi-hand", "hk-hand", "riichi", "hk", "rule", "help")
MOST_CHARACTERS = 400  # each command that it may be meant for reads it in turn
_LEAD_IN = re.compile(r"^\s*(?:question\s*[:：])?\s*(?:<@[!&]?[0-9]+>[\s,]*)*", re.IGNORECASE)
_GAME_FIRST = re.compile(r"^(?:(?:in|for) riichi\b(?! mahjong)|riichi ?:)", re.IGNORECASE)  # the game, not the yaku
_A_COMMAND = re.compile(r"/([a-z-]+)")
_SCORE = re.compile(r"(?<![0-9,])[0-9]{1,3},?[0-9]00(?![0-9mpsz])|[0-9.]+k\b|thousand|千(?!点棒)")
_COUNTED = re.compile(r"[0-9]|[一二三四五六七八九十兩两][番翻飜符萬万筒索]|[\U0001f000-\U0001f021]")
_NOT_ITS_WORDS = (
    ReadingCause.UNKNOWN_WORD,
    ReadingCause.UNKNOWN_OPTION,
    ReadingCause.MISPLACED_WORD,
    ReadingCause.NOT_FOR_THIS_COMMAND,
    ReadingCause.SPARE_NUMBER,
    ReadingCause.MISSPELT_WORD,
    "unknown_switch",
)


class Ask(Request):
    NAME = "ask"
    DESCRIPTION = N_("Ask anything, in your own words")
    EXAMPLES = {
        "how much is 3 han 40 fu for the dealer?": N_("a score"),
        "清一色自摸，冇花，幾多番": N_("in any script"),
        "what am I waiting on with 345m 11678p 23456s": N_("a hand"),
        "can i kan after riichi": N_("a question"),
    }

    question: Annotated[str, Text(N_("A score, a hand or a rule, in either game"))] = ""


def route(commands: CommandList[Any], typed: str, house: House) -> str:
    """The line that says the same with its command named."""
    typed = _LEAD_IN.sub("", typed)
    text = normalise(typed, MOST_CHARACTERS)
    if not text:
        raise RefusalError(CommonCause.TOPIC_NEEDED)
    if (named := _A_COMMAND.match(text)) and named[1] in commands.names:
        if named[1] not in _LOOKUPS:
            raise RefusalError(CommonCause.NOT_A_LOOKUP, place=named[0])
        return typed
    asks, games = cues_in(text, "asks"), _games(text, house)
    is_counted = bool(_COUNTED.search(text))
    if "rule" in asks and "score" not in asks and not is_counted and "draw" not in asks:
        return _line("rule", games, typed)
    typed, tried = _GAME_FIRST.sub("", typed), []
    for names in _candidates(text, asks, games):
        lines = [_line(name, games, typed) for name in names]
        fits = {line: _fit(commands, line, house) for line in lines}
        best = [line for line in lines if fits[line] == max(fits.values())]
        if fits[best[0]] == _ANSWERED and len(best) > 1 and not house.usual_game:
            raise RefusalError(CommonCause.WHICH_GAME, best)
        if fits[best[0]] == _ANSWERED or (fits[best[0]] == _DOUBTED and names == ["draw"] and "rule" not in asks):
            return best[0]
        tried.append((fits[best[0]], best[0]))
    fit, line = max(tried, key=lambda attempt: attempt[0])
    is_in_words = "rule" in asks and not has_tiles(text, grammar_of(Riichi)) and not ("score" in asks and is_counted)
    is_a_sum = fit == _ANSWERED_IN_PART or (not is_in_words and (fit == _DOUBTED or "score" in asks or is_counted))
    return line if is_a_sum and fit > _NOTHING_TO_SCORE else _line("rule", games, typed)


def _games(text: str, house: House) -> list[Game]:
    """The one that has the most words in the line; else both, the usual one first."""
    cued = cues_in(text, "game")
    most = max(map(cued.count, GAMES))
    return sorted((game for game in GAMES if cued.count(game) == most), key=lambda game: game != house.usual_game)


def _candidates(text: str, asks: list[str], games: list[Game]) -> Iterator[list[str]]:
    """The likeliest first. Those that are as likely as each other come together."""
    scores = len(_SCORE.findall(text))
    if scores >= 3 and "need" not in asks:
        yield ["final"]
    yield from ([name] for name in _CUED if name in asks and (scores or name not in ("need", "final")))
    yield list(games)
    yield from ([str(game)] for game in GAMES if game not in games)
    if "waits" not in asks and has_tiles(text, grammar_of(Riichi)):
        yield ["waits"]
    if "points" not in asks and scores:
        yield ["points"]


def _line(name: str, games: list[Game], typed: str) -> str:
    says_which = len(games) == 1 and name in ("can", "waits", "rule", "table") and "game:" not in typed
    return f"/{name} {typed}\ngame:{games[0]}" if says_which else f"/{name} {typed}"


#: How well a command takes a line, from worst to best.
_NOTHING_TO_SCORE, _FOREIGN, _DOUBTED, _ANSWERED_IN_PART, _ANSWERED = range(5)


def _fit(commands: CommandList[Any], line: str, house: House) -> int:
    try:
        request = commands.parse(line, house)
        commands.answer(request, house)
    except ScoringError as error:
        if error.code in (ReadingCause.OTHER_MAHJONG, ReadingCause.TOO_MANY_WORDS, ReadingCause.TOO_MANY_NUMBERS):
            raise
        if str(error.code).lower().endswith("_needed") or error.code in (
            ScoreCause.NO_TILES,
            PlayCause.NO_MOVE,
            PlayCause.MOVE_NEEDS_TILES,
        ):
            return _NOTHING_TO_SCORE
        return _FOREIGN if error.code in _NOT_ITS_WORDS else _DOUBTED
    return _ANSWERED_IN_PART if any(isinstance(note, PassedOver) for note in request.notes) else _ANSWERED


def ask_command(commands: CommandList[Any]) -> Command[Ask, Answer[Any]]:
    """It passes each question on to one of the commands in the list."""

    def answer(request: Ask, house: House) -> Answer[Answer[Any]]:
        meant = commands.parse(route(commands, request.question, house), house)
        return Answer(commands.answer(meant, house), request, repeatable=False)

    def view(passed_on: Answer[Any]) -> Reply:
        return reply_for(commands.command_of(passed_on.request), passed_on)

    return Command(Ask, answer, view, route=partial(route, commands))
