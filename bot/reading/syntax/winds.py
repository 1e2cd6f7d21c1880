"""Winds that name the round or a seat: `south round`, 東2局, `seat wind west`, 坐南."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.tokens import Meaning, Token, doubt, fact, join, option, read_as
from scoring.seats import SEATS, Wind

_WORDS = "wind|wind_tile|round_word|seat_word"
_FIELDS = {"seat_wind": "seat", "round_wind": "round"}


def read(line: Line) -> None:
    _numbered_hand(line)
    _round_and_number(line)
    _wind_and_word(line)
    _named_wind(line)
    _sitting(line)
    for token in line.of_kind("round"):
        line.record(round_facts(line, token.value, token))


def round_facts(line: Line, wind: Wind, *tokens: Token) -> Findings:
    """The hand's number matters only to a kept game, which checks it."""
    yield fact("round", wind, tokens)
    numbers = [word.value for token in tokens for word in token.words() if word.kind == "number"]
    if numbers and "hand_number" in line.grammar.options:
        yield fact("hand_number", numbers[0], tokens)


@rule("wind|wind_tile|round number hand_number?")
def _numbered_hand(line: Line, wind: Token, number: Token, word: Token | None) -> Findings:
    """南3局, 东一. In English the number may be han, so `counts` decides."""
    is_numbered = not wind.text.isascii() and wind.touches(number) and len(wind.text) == 1
    stands_alone = line.after(number).kind not in ("unit", "suit", "counter", "rods", "flower_number")
    if 1 <= number.value <= 4 and (word or (is_numbered and stands_alone)):
        yield join("round", wind.value, wind, number, word)


@rule("round_word wind number")
def _round_and_number(line: Line, word: Token, wind: Token, number: Token) -> Findings:
    if 1 <= number.value <= 4 and line.after(number).kind in ("comma", "stop") and line.before(word).kind != "wind":
        yield join("round", wind.value, word, wind, number)


@rule(f"{_WORDS} be|was|colon? {_WORDS}")
def _wind_and_word(line: Line, first: Token, link: Token | None, second: Token) -> Findings:
    """`east seat south round` and `seat east round south` are both read from the left."""
    is_wind_first = first.kind in ("wind", "wind_tile")
    wind, word = (first, second) if is_wind_first else (second, first)
    if wind.kind not in ("wind", "wind_tile") or word.kind not in ("round_word", "seat_word"):
        return
    is_already_a_seat = is_wind_first and line.before(wind).kind in ("be", "was", "sits")
    if is_already_a_seat and word.kind == "round_word" and line.after(word).kind == "wind":  # `I'm south round east`
        return
    yield join("round" if word.kind == "round_word" else "seat", wind.value, wind, link, word)


@rule("item:seat_wind|item:round_wind be|was|colon? wind|wind_tile|notation:e|notation:s|notation:w|notation:n")
def _named_wind(line: Line, item: Token, link: Token | None, wind: Token) -> Findings:
    """`seat wind south` says where the winner sits. In a list of yaku it may be the triplet, as on a result screen."""
    field, value = _FIELDS[item.value], _wind_of(wind)
    following = line.after(wind)
    has_a_worth = following.kind == "open_paren" or (following.kind == "number" and following.value == 1)
    if line.grammar.hand or link:
        yield fact(field, value, item, link, wind)
    elif has_a_worth:
        yield join("item", item.value, item, wind)
        yield fact(field, value, item, wind)
    else:
        as_triplet = read_as([item, wind], Meaning("item", item.value), option(field, value))
        yield doubt(
            ReadingCause.WINDS_OR_TRIPLETS, [item, wind], as_triplet, read_as([item, wind], option(field, value))
        )


def _wind_of(token: Token) -> Wind:
    return next(wind for wind in SEATS if wind.startswith(token.value))


@rule("sits wind_tile")
def _sitting(line: Line, _: Token, wind: Token) -> Findings:
    yield join("seat", wind.value, wind)
