"""/ask: any lookup without naming it. The game and the command are chosen from the facts that the line gives."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import Annotated, Any

from bot.core.command import Answer, Command
from bot.core.command_list import CommandList
from bot.core.house import House
from bot.core.refusal import Cause, CommonCause, RefusalError
from bot.core.reply import Reply
from bot.core.request import Request
from bot.core.variants import Game
from bot.features.help.answer import Help
from bot.features.play.can import HongKongCan, RiichiCan
from bot.features.play.waits import HongKongWaits, RiichiWaits
from bot.features.rule.request import Rule
from bot.features.score.hk import HongKong
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.points import Points
from bot.features.score.riichi import Riichi
from bot.features.score.riichi_hand import RiichiHand
from bot.features.score.table import Table
from bot.features.settle.draw import Draw
from bot.features.settle.final import FinalScores
from bot.features.settle.need import Need
from bot.locales import N_
from bot.reading.cues import cues_in, hand_size, likely_games
from bot.reading.grammar import grammar_of
from bot.reading.kinds import Text
from bot.reading.reader import first_look
from bot.reading.text import normalise
from bot.reading.tokens import Token
from bot.wording.replies import reply_for
from scoring import ScoringError

MOST_CHARACTERS = 400
_LOOKUPS = (
    "riichi",
    "riichi-hand",
    "hk",
    "hk-hand",
    "can",
    "waits",
    "draw",
    "need",
    "final",
    "points",
    "table",
    "rule",
    "help",
)
_LEAD_IN = re.compile(r"^\s*(?:question\s*[:：])?\s*(?:<@[!&]?[0-9]+>[\s,]*)*", re.IGNORECASE)
_A_COMMAND = re.compile(r"/([a-z-]+)")
_BY_NAMES: dict[Game, type[Request]] = {"riichi": Riichi, "hk": HongKong}
_BY_TILES: dict[Game, type[Request]] = {"riichi": RiichiHand, "hk": HongKongHand}
_CAN: dict[Game, type[Request]] = {"riichi": RiichiCan, "hk": HongKongCan}
_WAITS: dict[Game, type[Request]] = {"riichi": RiichiWaits, "hk": HongKongWaits}
_LEAST_AMOUNT, _WHOLE_HAND, _LONGEST_QUESTION = 200, 14, 90


class AskCause(Cause):
    WHICH_GAME = N_("That reads as riichi or as Hong Kong mahjong.")
    NOT_A_LOOKUP = N_("I only look things up from here. Send {place} as a command.")
    NO_REPLAYS = N_(
        "I do not open replays or links. Send a screenshot of the moment to `/read`, and I will rule on it."
    )
    NO_TIMER = N_("I do not keep time. `/game` keeps the score, and `/game end` stops a game when the time is up.")
    NO_SAFETY = N_("I do not judge whether a tile is safe. `/waits` shows which discards keep a hand nearest to ready.")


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


def route(commands: CommandList[Any], typed: str, house: House) -> tuple[type[Request], str]:
    """The request that the question asks for, and the text for it to read."""
    typed = _LEAD_IN.sub("", typed)
    text = normalise(typed, MOST_CHARACTERS)
    if not text:
        raise RefusalError(CommonCause.TOPIC_NEEDED)
    if (named := _A_COMMAND.match(text)) and commands.has(named[1]):
        if named[1] not in _LOOKUPS:
            raise RefusalError(AskCause.NOT_A_LOOKUP, place=named[0])
        return commands.find(typed, house)
    cues = cues_in(text)
    if "help" in _asked(cues):
        return Help, ""
    games = likely_games(text, {game: grammar_of(request) for game, request in _BY_NAMES.items()}, house.usual_game)
    _check_is_done_here(text, cues, games[0])
    requests = list(dict.fromkeys(_request_for(text, cues, game) for game in games))
    if len(requests) > 1 and all(request in (*_BY_NAMES.values(), *_BY_TILES.values()) for request in requests):
        return _the_one_that_works(commands, requests, typed, house), typed
    meant = next((request for request in requests if request is not Rule), Rule)
    if meant is not Rule and "rule" in _asked(cues):
        _check_reads_whole(meant, typed)
    return meant, typed


def _check_reads_whole(request: type[Request], typed: str) -> None:
    """A question that is not understood as a sum may be about the rules, so the reference is offered as well."""
    try:
        request.read(typed)
    except RefusalError as question:
        if question.readings:
            question.last_offer = Rule.read(typed)
            raise


def _asked(cues: tuple[Token, ...]) -> set[str]:
    return {token.value for token in cues if token.kind == "asks"}


def _check_is_done_here(text: str, cues: tuple[Token, ...], game: Game) -> None:
    asked = _asked(cues)
    if "replay" in asked or any(token.kind == "link" for token in first_look(text, grammar_of(RiichiHand)).words):
        raise _not_done(AskCause.NO_REPLAYS)
    if "timer" in asked:
        raise _not_done(AskCause.NO_TIMER)
    words = first_look(text, grammar_of(_BY_TILES[game])).words
    if "safety" in asked and any(token.kind in ("notation", "suit") for token in words):
        raise _not_done(AskCause.NO_SAFETY)


def _not_done(cause: AskCause) -> RefusalError:
    refusal = RefusalError(cause)
    refusal.example = ""
    return refusal


def _request_for(text: str, cues: tuple[Token, ...], game: Game) -> type[Request]:
    asked, kinds = _asked(cues), {token.kind for token in cues}
    prices = {token.value for token in cues if token.kind == "price"}
    asks_the_price = None in prices or bool(prices and kinds & {"pays", "gets"})  # `what` alone may ask what a thing is
    tells_of_a_win = not kinds.isdisjoint({"how", "wins", "wins_off", "dealt_in", "drew"})
    if size := hand_size(text, grammar_of(_BY_TILES[game])):
        if "can" in asked and not asks_the_price:
            return _CAN[game]
        is_won = size >= _WHOLE_HAND and (asks_the_price or tells_of_a_win)
        is_a_tile_short = size < _WHOLE_HAND and size % 3 == 1 and not (tells_of_a_win and "waits" not in asked)
        return _WAITS[game] if is_a_tile_short or ("waits" in asked and not is_won) else _BY_TILES[game]

    look = first_look(text, grammar_of(_BY_NAMES[game]))
    numbers = [token.value for token in look.words if token.kind in ("number", "decimal")]
    amounts = sum(abs(number) >= _LEAST_AMOUNT for number in numbers) + any(token.kind == "scale" for token in cues)
    names = {token.value for token in look.words if token.kind in ("item", "dragon")}
    is_counted = not look.fields.isdisjoint({"han", "fu", "faan", "plus"})
    has_a_limit = any(token.kind == "limit" or token.value == "yakuman" for token in look.words)
    if amounts and ("behind" in kinds or "need" in asked) and not (is_counted and asks_the_price):
        return Need
    if amounts >= 3 and not (is_counted or names or has_a_limit):
        return FinalScores
    if "table" in asked and not is_counted:
        return Table
    is_of_a_draw = ("state" in kinds or "draw" in asked) and not (is_counted or names - {"riichi"} or has_a_limit)
    says_who = amounts or not kinds.isdisjoint({"number", "seat", "wind", "everyone", "nobody", "only"})
    if is_of_a_draw and says_who and (amounts or asks_the_price or "rule" not in asked) and game == "riichi":
        return Draw
    if is_counted or (amounts and (has_a_limit or names)):
        return _BY_NAMES[game]
    if amounts and game == "riichi" and (asks_the_price or "pays" in kinds or "rule" not in asked or "points" in asked):
        return Points
    is_a_question = "rule" in asked or cues[0].kind == "be"
    says_how = not look.fields.isdisjoint({"tsumo", "dealer", "seat", "honba"})
    is_a_hand = len(names) > 1 or ((has_a_limit or names) and (says_how or asks_the_price))
    is_a_story = len(text) > _LONGEST_QUESTION and tells_of_a_win and bool(names or has_a_limit) and "person" in kinds
    return _BY_NAMES[game] if is_a_story or (is_a_hand and (asks_the_price or not is_a_question)) else Rule


def _the_one_that_works(
    commands: CommandList[Any], requests: list[type[Request]], typed: str, house: House
) -> type[Request]:
    """Nothing in the words tells the games apart. Unless only one can score them, both are offered."""
    working, refused = [], []
    for request in requests:
        try:
            working.append(commands.answer(request.read(typed), house).request)
        except ScoringError as error:
            refused.append(error)
    if len(working) == 1 and not any(isinstance(error, RefusalError) for error in refused):
        return type(working[0])
    question = RefusalError(AskCause.WHICH_GAME)
    question.readings = _in_either_game(requests, typed)
    raise question


def _in_either_game(requests: list[type[Request]], typed: str) -> Iterator[Request]:
    """The likeliest reading in each game, and then the next."""
    readings = [list(islice(request.readings(typed), 2)) for request in requests]
    return chain((each[0] for each in readings if each), (each[1] for each in readings if each[1:]))


def ask_command(commands: CommandList[Any]) -> Command[Ask, Answer[Any]]:
    """It passes each question on to one of the commands in the list."""

    def answer(request: Ask, house: House) -> Answer[Answer[Any]]:
        meant, text = route(commands, request.question, house)
        return Answer(commands.answer(meant.read(text), house), request, repeatable=False)

    def view(passed_on: Answer[Any]) -> Reply:
        return reply_for(commands.command_of(passed_on.request), passed_on)

    return Command(Ask, answer, view, route=partial(route, commands))
