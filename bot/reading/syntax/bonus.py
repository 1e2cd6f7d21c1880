"""Hong Kong's flowers and seasons: `plum`, `season 3`, 二號花, `my own flower`, `two flowers, neither mine`."""

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.line import Line
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.tokens import Token, fact, spanning
from scoring import AmbiguousError, hongkong
from scoring.hongkong.bonus import parse_bonus
from scoring.seats import SEATS

_BAMBOO = 4
_DRAWS = ("drew", "draw", "picked", "picked up", "pulled", "摸", "摸到", "摸返")
_ALL = {"flower_set": "1234f", "eight_bonus": "12345678f", "seven_flowers": "1234567f", "no_bonus": "none"}


def read_numbers(line: Line) -> None:
    """Before tiles are read, which would take the numbers and `bamboo`."""
    _drawn(line)
    _bamboo(line)
    _notated(line)
    _number_first(line)
    _numbers_after(line)
    _how_many(line)
    _not_mine(line)
    _mine(line)


def read(line: Line) -> None:
    if "hk" not in line.grammar.topics:
        return
    _resolve_unnamed(line)
    if line.grammar.hand:
        _as_tiles(line)
    else:
        _as_items(line)


@rule("how counter? item|flowers|other_flower|bonus")
def _drawn(line: Line, verb: Token, counter: Token | None, flower: Token) -> Rewritten:
    """To draw a flower is not to win by self-draw."""
    is_a_flower = flower.kind != "item" or flower.value == "seat_flower"
    is_its_object = line.typed(verb).isascii() or line.touch(verb, flower)
    return [flower] if line.typed(verb) in _DRAWS and is_a_flower and is_its_object else None


@rule("flowers|bonus? comma|and? suit flowers|bonus?")
def _bamboo(line: Line, before: Token | None, pause: Token | None, suit: Token, after: Token | None) -> Rewritten:
    stands_alone = line.beside(suit, -1).kind != "number" and line.beside(suit, 1).kind != "number"
    if line.typed(suit) == "bamboo" and stands_alone and (before or after):
        return present(before, suit.becomes("bonus", _BAMBOO), after)
    return None


@rule("flowers number unit")
def _notated(line: Line, word: Token, number: Token, letter: Token) -> Rewritten:
    """`flowers:25f` among names, where `f` is otherwise faan."""
    if line.typed(letter) != "f":
        return None
    return [spanning("bonus", tile, word, letter) for tile in sorted(parse_bonus(f"{number.value}f"))]


@rule("number flower_number flowers?")
def _number_first(line: Line, number: Token, word: Token, flowers: Token | None) -> Rewritten:
    return [spanning("bonus", number.value, *present(number, word, flowers))]


@rule("flowers number|comma|and|slash+")
def _numbers_after(line: Line, word: Token, listed: list[Token]) -> Rewritten:
    """`flower 2`, `seasons 1 and 3`. `flowers 2` could be how many."""
    numbers = [token for token in listed if token.kind == "number"]
    if numbers and line.beside(numbers[-1], 1).kind in (
        "unit",
        "suit",
        "notation",
        "item",
        "counter",
        "flower_number",
        "flowers",
    ):
        numbers.pop()
    is_denied = line.beside(word, -1).kind in ("not", "number")
    if not numbers or listed[0].kind != "number" or (is_denied and len(numbers) == 1 and not line.grammar.hand):
        return None
    rest, typed = listed[listed.index(numbers[-1]) + 1 :], line.typed(word)
    if numbers[0].value == 0:
        return [spanning("item", "no_bonus", word, numbers[0]), *rest]
    if len(numbers) == 1 and (typed.endswith(("s", ":")) or numbers[0].value > 8):
        if not line.grammar.hand:
            return [spanning("some_flowers", numbers[0].value, word, numbers[0]), *rest]
        raise AmbiguousError("bonus_count_or_tile", place=line.typed(numbers[0]))
    first = 4 if typed.startswith("season") else 0
    return [*(spanning("bonus", n.value + first * (n.value <= 4), word, n) for n in numbers), *rest]


@rule("number? counter? flowers|other_flower")
def _how_many(line: Line, number: Token | None, counter: Token | None, word: Token) -> Rewritten:
    if line.beside(word, -1).kind == "not" or (line.beside(word, 1).kind == "not_after" and not number):
        return None
    whole = spanning(
        "some_flowers" if word.kind == "flowers" else word.kind,
        number.value if number else 1,
        *present(number, counter, word),
    )
    return [whole.becomes("item", "no_bonus") if whole.value == 0 else whole]


@rule("some_flowers comma|stop|but|open_paren|talk|slash* not|not_after talk? me|item|seat|matching")
def _not_mine(line: Line, flowers: Token, pause: list[Token], no: Token, aside: Token | None, mine: Token) -> Rewritten:
    if mine.kind == "item" and mine.value != "seat_flower":
        return None
    return [
        spanning("other_flower", flowers.value, flowers, mine),
        *(token for token in pause if token.kind == "open_paren"),
    ]


@rule("some_flowers comma|open_paren|talk|and* number? me|matching")
def _mine(line: Line, flowers: Token, pause: list[Token], number: Token | None, mine: Token) -> Rewritten:
    if mine.kind == "me" and line.typed(mine) != "mine":
        return None
    whole = spanning("counted", ("seat_flower", number.value if number else flowers.value), flowers, mine)
    return [whole, *(token for token in pause if token.kind == "open_paren")]


def _resolve_unnamed(line: Line) -> None:
    """Flowers that are only counted add nothing where the line also says which they are."""
    says_which = (
        line.has("bonus", "other_flower")
        or line.said("flowers")
        or any(_item(token) in ("seat_flower", *_ALL) for token in line.tokens)
    )
    for flowers in line.of_kind("some_flowers"):
        if any(token.value == "seat_flower" for token in line.of_kind("denied")):
            line.swap(flowers, flowers.becomes("other_flower", flowers.value))
        elif says_which:
            line.swap(flowers)
        elif flowers.value >= 7:
            line.swap(flowers, flowers.becomes("item", "eight_bonus" if flowers.value > 7 else "seven_flowers"))
        else:
            readings = ("seat flower", "wrong flower", "seat flower x2")[: 2 + (flowers.value > 1)]
            raise line.question(ReadingCause.WHICH_FLOWERS, flowers, *readings)


def _item(token: Token) -> str | None:
    return token.value if token.kind == "item" else token.value[0] if token.kind == "counted" else None


def _as_tiles(line: Line) -> None:
    seat = line.seat_said() or hongkong.Situation(discarder=line.said("from_")).seat_wind
    own = SEATS.index(seat) + 1
    is_listed = line.has("bonus") or line.said("flowers") is not None
    unused = [own, own + 4]
    for token in line.of_kind("bonus", "other_flower", "item", "counted"):
        item, written = _item(token), None
        if token.kind == "bonus":
            written = f"{token.value}f"
        elif item == "no_bonus" or (item in _ALL and not is_listed):
            written = "5678f" if item == "flower_set" and "season" in line.typed(token) else _ALL[item]
        elif token.kind == "other_flower":
            written = "" if is_listed else f"{own % 4 + 1}f"
        elif item == "seat_flower" and not is_listed:
            count = token.value[1] if token.kind == "counted" else 1
            if count > len(unused):
                raise RefusalError("named_too_often", item=item, most=2)
            written, unused = " ".join(f"{tile}f" for tile in unused[:count]), unused[count:]
        if written is not None:
            line.swap(token, *([fact("flowers", written, token)] if written else []))


def _as_items(line: Line) -> None:
    line.drop("other_flower")
    named, seat = line.of_kind("bonus"), line.seat_said()
    if not named:
        return
    line.drop("bonus")
    held = {token.value for token in named}
    whole = spanning("item", None, *named)
    sets = [first for first in (1, 5) if held >= set(range(first, first + 4))]
    line.add(*(whole.becomes("item", "flower_set") for _ in sets))
    singles = [tile for tile in held if (1 if tile < 5 else 5) not in sets]
    if not singles or any(_item(token) == "seat_flower" for token in line.tokens):
        return
    if seat is None:
        raise line.question(ReadingCause.WHICH_FLOWERS, whole, "seat flower", "wrong flower")
    line.add(*(whole.becomes("item", "seat_flower") for tile in singles if SEATS[(tile - 1) % 4] is seat))
