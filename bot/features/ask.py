"""/ask: any lookup without naming it. The game and the command are chosen from the facts that the line gives."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from itertools import islice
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
_LEAST_AMOUNT, _FEWEST_PLAYERS, _FEWEST_IN_A_HAND, _WHOLE_HAND = 200, 3, 10, 14
#: In bytes, since a Chinese or Japanese character says about as much as three letters.
_LONGEST_QUESTION = 90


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


class _Question:
    """What a line's cues say that it asks."""

    def __init__(self, text: str) -> None:
        cues = cues_in(text)
        self.is_long = len(text.encode()) > _LONGEST_QUESTION
        self.asked = {token.value for token in cues if token.kind == "asks"}
        self.kinds = {token.kind for token in cues}
        numbers = [token.value for token in cues if token.kind in ("number", "decimal", "scale")]
        self.amounts = sum(abs(number) >= _LEAST_AMOUNT or isinstance(number, Decimal) for number in numbers)
        # `what` by itself may ask what a thing is.
        prices = {token.value for token in cues if token.kind == "price"}
        self.is_of_points = None in prices or bool(prices and self.kinds & {"pays", "gets"})
        self.is_of_a_price = self.is_of_points or "count" in prices
        self.is_of_a_gap = "behind" in self.kinds or "need" in self.asked
        self.is_of_a_rule = "rule" in self.asked or cues[0].kind == "be" or any(_asks_yes_or_no(cue) for cue in cues)
        self.tells_of_a_win = not self.kinds.isdisjoint({"how", "wins", "wins_off", "dealt_in", "drew"})


def _asks_yes_or_no(cue: Token) -> bool:
    return cue.kind == "really" and cue.text != "?"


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
    question = _Question(text)
    if "help" in question.asked:
        return Help, ""
    games = likely_games(text, {game: grammar_of(request) for game, request in _BY_NAMES.items()}, house.usual_game)
    _check_is_done_here(text, question, games[0])
    requests = list(dict.fromkeys(_request_for(text, question, game) for game in games))
    if len(requests) > 1 and all(request in (*_BY_NAMES.values(), *_BY_TILES.values()) for request in requests):
        return _the_one_that_works(commands, requests, typed, house), typed
    meant = next((request for request in requests if request is not Rule), Rule)
    if meant is not Rule:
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


def _check_is_done_here(text: str, question: _Question, game: Game) -> None:
    asked, words = question.asked, first_look(text, grammar_of(_BY_TILES[game])).words
    if "replay" in asked or any(token.kind == "link" for token in words):
        raise _not_done(AskCause.NO_REPLAYS)
    if "timer" in asked:
        raise _not_done(AskCause.NO_TIMER)
    if "safety" in asked and any(token.kind in ("notation", "suit") for token in words):
        raise _not_done(AskCause.NO_SAFETY)


def _not_done(cause: AskCause) -> RefusalError:
    refusal = RefusalError(cause)
    refusal.example = ""
    return refusal


def _request_for(text: str, question: _Question, game: Game) -> type[Request]:
    size = hand_size(text, grammar_of(_BY_TILES[game]))
    if size >= _FEWEST_IN_A_HAND or (size and not question.asked.isdisjoint({"can", "waits"})):
        return _about_tiles(question, size, game)
    if size and first_look(text, grammar_of(_WAITS[game])).is_whole:
        return _WAITS[game]
    look = first_look(text, grammar_of(_BY_NAMES[game]))
    is_counted = not look.fields.isdisjoint({"han", "fu", "faan", "plus"})
    names = {token.value for token in look.words if token.kind in ("item", "dragon")}
    has_a_limit = any(token.kind == "limit" or token.value == "yakuman" for token in look.words)
    if not (is_counted and question.is_of_a_price) and question.amounts and question.is_of_a_gap:
        return Need
    if "reference" in question.asked and not question.is_of_a_price and "fu" not in look.fields:
        return Rule
    if look.fields - {None} == {"faan", "tsumo"} and "be" in question.kinds and not question.is_of_a_price:
        return Rule  # `is self-draw 1 faan?`
    if is_counted or (question.amounts and has_a_limit):
        return _BY_NAMES[game]
    if not (has_a_limit or names - {"riichi"}) and (request := _about_no_hand(question, text, game, names)):
        return request
    terms = len(names) + has_a_limit
    says_how = not look.fields.isdisjoint({"tsumo", "dealer", "seat", "honba"})
    if look.is_whole:
        may_ask_the_deposit = names == {"riichi"} and "only" not in question.kinds
        is_a_hand = terms > 1 or (terms and (says_how or (question.is_of_points and not may_ask_the_deposit)))
    else:  # talk around one term is about that term
        is_a_hand = terms > 1 or (terms and says_how and question.is_of_a_price)
    is_a_story = terms and question.is_long and question.tells_of_a_win and ("person" in question.kinds or terms > 2)
    wants_a_sum = question.is_of_a_price or question.amounts or not question.is_of_a_rule
    return _BY_NAMES[game] if is_a_story or (is_a_hand and wants_a_sum) else Rule


def _about_tiles(question: _Question, size: int, game: Game) -> type[Request]:
    if "can" in question.asked and not question.is_of_a_price:
        return _CAN[game]
    is_won = question.tells_of_a_win or question.is_of_a_price
    if "waits" in question.asked and not (is_won and size >= _WHOLE_HAND):
        return _WAITS[game]
    is_a_tile_short = size < _WHOLE_HAND and size % 3 == 1
    return _WAITS[game] if is_a_tile_short and not question.tells_of_a_win else _BY_TILES[game]


def _about_no_hand(question: _Question, text: str, game: Game, names: set[str]) -> type[Request] | None:
    if question.amounts >= _FEWEST_PLAYERS:
        return FinalScores
    if "table" in question.asked:
        return Table
    if game == "hk":
        return None
    is_of_a_payment = question.is_of_a_price or "pays" in question.kinds
    if "state" in question.kinds or "draw" in question.asked:
        look = first_look(text, grammar_of(Draw))
        is_a_story = question.is_long and "draw" in question.asked
        if not look.fields.isdisjoint(Draw.SUBJECTS) and (look.is_whole or is_of_a_payment or is_a_story):
            return Draw
    is_of_an_amount = is_of_a_payment or "points" in question.asked or not question.is_of_a_rule
    if question.amounts and is_of_an_amount and not names:
        return Points
    return None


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
    in_each_game = [iter(request.readings(typed)) for request in requests]
    for readings in in_each_game * 2:
        yield from islice(readings, 1)


def ask_command(commands: CommandList[Any]) -> Command[Ask, Answer[Any]]:
    """It passes each question on to one of the commands in the list."""

    def answer(request: Ask, house: House) -> Answer[Answer[Any]]:
        meant, text = route(commands, request.question, house)
        return Answer(commands.answer(meant.read(text), house), request, repeatable=False)

    def view(passed_on: Answer[Any]) -> Reply:
        return reply_for(commands.command_of(passed_on.request), passed_on)

    return Command(Ask, answer, view, route=partial(route, commands))
