"""A wind is a seat, a round or a tile. Here are the words that make it a seat or a round."""

from bot.reading.line import Line
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.tokens import Token, fact, spanning
from scoring.seats import SEATS

HAND_NUMBERS = range(1, 5)
_BEFORE_A_TILE = ("wind_tile", "call", "counter", "shape", "set_of", "number")
_WIND_ITEMS = {"seat_wind": "player", "round_wind": "round"}


def read(line: Line) -> None:
    _initial(line)
    _numbered_hand(line)
    _name_then_wind(line)
    _wind_then_name(line)
    _acts(line)
    _is_acted_on(line)
    _round(line)


@rule("sits|seat|round_word|item|from notation")
def _initial(line: Line, word: Token, letter: Token) -> Rewritten:
    """`seat S`, `bakaze E`."""
    wind = next((wind for wind in SEATS if letter.value in (wind[0], f"{SEATS.index(wind) + 1}z")), None)
    return (
        [word, letter.becomes("wind", wind)]
        if wind and ((word.kind == "from" and len(letter.value) == 1) or (word.kind != "from" and _role(line, word)))
        else None
    )


@rule("wind_tile|wind|round|round_word number hand_number?")
def _numbered_hand(line: Line, wind: Token, number: Token, hand: Token | None) -> Rewritten:
    """東1局, 南四, `east round 2`. `south 3` is left until it is known what else the number could count."""
    is_free = line.beside(number, 1).kind not in ("counter", "unit", "suit", "flower_number", "times", "number")
    if wind.kind == "round_word":
        in_a_list = line.beside(number, 1).kind == "item" and line.beside(number, 2).kind != "number"
        has_subject = line.grammar.hand or line.has("item", "limit", "unit")
        return [wind] if number.value in HAND_NUMBERS and is_free and has_subject and not in_a_list else None
    alone = line.beside(wind, -1).kind != "wind_tile"
    if number.value in HAND_NUMBERS and (hand or (is_free and alone and line.touch(wind, number))):
        return [spanning("round", wind.value, *present(wind, number, hand))]
    return None


@rule("sits|seat|round_word|item open_paren? wind|wind_tile")
def _name_then_wind(line: Line, name: Token, bracket: Token | None, wind: Token) -> Rewritten:
    """`sitting south`, 坐南, `round east`, 自風西. In `east seat south round`, a name follows its wind."""
    role = _role(line, name)
    before = line.beside(name, -1)
    has_its_own = before.kind in ("wind", "wind_tile") and name.kind in ("seat", "round_word")
    if role is None or _is_one_of_several(line, wind) or (has_its_own and ":" not in line.between(name, wind)):
        return None
    return [spanning(role, wind.value, name, wind), *present(bracket)]


@rule("wind|wind_tile|player seat|round_word|hand_number|item")
def _wind_then_name(line: Line, wind: Token, name: Token) -> Rewritten:
    role = _role(line, name)
    if role is None or (name.kind == "item" and line.beside(wind, -1).kind in _BEFORE_A_TILE):
        return None
    return [spanning(role, wind.value, wind, name)]


def _role(line: Line, name: Token) -> str | None:
    """Beside tiles, `seat wind` says which wind that is. Among names, it is a triplet that scores."""
    if name.kind == "item":
        return _WIND_ITEMS.get(name.value) if line.grammar.hand else None
    return "round" if name.kind in ("round_word", "hand_number") else "player"


def _is_one_of_several(line: Line, wind: Token) -> bool:
    after = line.beside(wind, 1)
    return after.kind == wind.kind == "wind_tile" and after.value == wind.value and line.touch(wind, after)


@rule("wind_tile dealt_in|pays|liable|from_after")
def _acts(line: Line, wind: Token, act: Token) -> Rewritten:
    """西出銃."""
    return None if line.beside(wind, -1).kind in _BEFORE_A_TILE[:-1] else [wind.becomes("player", wind.value), act]


@rule("me|from|to|liable wind_tile")
def _is_acted_on(line: Line, word: Token, wind: Token) -> Rewritten:
    """我係東, 包西. `I have east winds` is about tiles."""
    is_short = len(line.typed(wind)) == 1 or " " not in line.typed(wind)
    has = any(verb in line.between(word, wind) for verb in ("ha", "got", "有", "揸"))
    if has or not is_short or _is_one_of_several(line, wind) or line.beside(wind, 1).kind in ("call", "shape"):
        return None
    return [word, wind.becomes("player", wind.value)]


@rule("round slash? number?")
def _round(line: Line, round_: Token, dash: Token | None, honba: Token | None) -> Rewritten:
    """In 東2-1, the last number is the honba."""
    said = fact("round", round_.value, round_)
    if dash and honba and line.typed(dash) == "-" and line.touch(round_, honba):
        return [said, fact("honba", honba.value, honba)]
    return [said, *present(dash, honba)]
