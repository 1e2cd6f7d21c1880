"""Hong Kong's flowers and seasons: `plum`, `season 3`, 二號花, `my own flower`, `two flowers`."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.tokens import Meaning, Token, doubt, fact, join, read_as, understood
from scoring import hongkong
from scoring.errors import AmbiguousError
from scoring.hongkong.bonus import parse_bonus
from scoring.seats import DEALER, SEATS, Wind

_BAMBOO, _SEASONS_FROM = 4, 4
_HELD_FOR = {"flower_set": "1234f", "eight_bonus": "12345678f", "seven_flowers": "1234567f", "no_bonus": "none"}


def read_words(line: Line) -> None:
    """Before tiles are read, which would take the numbers and `bamboo`."""
    _bamboo(line)
    _notated(line)
    _none(line)
    _number_first(line)
    _numbers_after(line)
    _label(line)
    _counted_after(line)
    _how_many(line)


@rule("flowers|bonus colon|comma|and? suit:s")
def _bamboo(line: Line, _: Token, __: Token | None, suit: Token) -> Findings:
    if suit.text == "bamboo" and line.after(suit).kind != "number":
        yield join("bonus", _BAMBOO, suit)


@rule("flowers colon number unit:faan")
def _notated(line: Line, word: Token, colon: Token, number: Token, letter: Token) -> Findings:
    """`flowers:25f` among names, where `f` is otherwise faan."""
    if letter.text == "f":
        yield from (join("bonus", tile, word, colon, number, letter) for tile in parse_bonus(f"{number.value}f"))


@rule("number:0? counter? flowers colon? number:0|not_after|not?")
def _none(
    line: Line, zero: Token | None, counter: Token | None, word: Token, colon: Token | None, after: Token | None
) -> Findings:
    if zero:
        yield join("item", "no_bonus", zero, counter, word)
    elif after and (colon or after.kind != "not"):
        yield join("item", "no_bonus", word, colon, after)


@rule("number flower_number flowers?")
def _number_first(line: Line, number: Token, word: Token, flowers: Token | None) -> Findings:
    yield join("bonus", number.value, number, word, flowers)


@rule("flowers colon? number number|comma|and|slash*")
def _numbers_after(line: Line, word: Token, colon: Token | None, first: Token, rest: list[Token]) -> Findings:
    """`flower 2`, `seasons 1 and 3`. `flowers 2` could be how many."""
    numbers = [first, *(token for token in rest if token.kind == "number")]
    if line.after(numbers[-1]).kind in ("unit", "suit", "notation", "item", "counter", "flower_number", "flowers"):
        numbers.pop()
    if not numbers or line.before(word).kind in ("not", "number") or max(number.value for number in numbers) > 8:
        return
    if len(numbers) == 1 and (word.text.endswith("s") or colon or not word.text.isascii()):
        if line.grammar.hand:
            raise AmbiguousError("bonus_count_or_tile", place=first.text)
        yield join("some_flowers", first.value, word, colon, first)
        return
    for number in numbers:
        is_a_season = word.value == "season" and number.value <= _SEASONS_FROM
        yield join("bonus", number.value + _SEASONS_FROM * is_a_season, word if number is first else None, number)


@rule("flowers colon? bonus|read:flowers")
def _label(line: Line, word: Token, colon: Token | None, _: Token) -> Findings:
    yield understood(word, colon)


@rule("other_flower number counter")
def _counted_after(line: Line, word: Token, number: Token, counter: Token) -> Findings:
    """爛花兩隻, where the count does not run on into another word."""
    if word.touches(number) and not counter.touches(line.after(counter)):
        yield join("other_flower", number.value, word, number, counter)


@rule("number? counter? flowers|other_flower")
def _how_many(line: Line, number: Token | None, counter: Token | None, word: Token) -> Findings:
    is_denied = "not" in (line.before(word).kind, line.before(line.before(word)).kind) and not number
    if word.kind == "other_flower" or not is_denied:
        count = number.value if number else 1
        yield join("some_flowers" if word.kind == "flowers" else word.kind, count, number, counter, word)


def read(line: Line) -> None:
    """Once the winner's seat is known."""
    if not line.is_about("hk"):
        return
    line.record(_which_flowers(line))
    line.record(_as_tiles(line) if line.grammar.hand else _as_items(line))


def _item(token: Token) -> str | None:
    item: str | None = token.value[0] if token.kind == "counted" else token.value
    return item if token.kind in ("item", "counted") else None


def _which_flowers(line: Line) -> Findings:
    """Flowers that are only counted may or may not be the winner's own."""
    for flowers in line.of_kind("some_flowers"):
        if flowers.value >= 7:
            yield join("item", "eight_bonus" if flowers.value > 7 else "seven_flowers", flowers)
        elif any(token.value == "seat_flower" for token in line.of_kind("denied")):
            yield join("other_flower", flowers.value, flowers)
        else:
            other = read_as(flowers, Meaning("other_flower"))
            own = [read_as(flowers, Meaning("counted", ("seat_flower", n))) for n in (1, 2) if n <= flowers.value]
            says_which = line.has("bonus", "other_flower") or "seat_flower" in map(_item, line.tokens)
            yield doubt(ReadingCause.WHICH_FLOWERS, flowers, *([other] if says_which else [own[0], other, *own[1:]]))


def seat_said(line: Line) -> Wind | None:
    seat: Wind | None = line.said("seat")
    return seat or (DEALER if line.said("dealer") else None)


def _as_tiles(line: Line) -> Findings:
    own = SEATS.index(seat_said(line) or hongkong.Situation(discarder=line.said("from_")).seat_wind) + 1
    is_listed = line.has("bonus") or line.said("flowers") is not None
    unused = [own, own + _SEASONS_FROM]
    for denied in line.of_kind("denied"):
        is_all_that_is_said = not (is_listed or line.has("other_flower") or "no_bonus" in map(_item, line.tokens))
        if denied.value == "seat_flower" and is_all_that_is_said:  # the winner may hold other seats' flowers
            ways = read_as(denied, Meaning("other_flower")), read_as(denied, Meaning("item", "no_bonus"))
            yield doubt(ReadingCause.TWO_MEANINGS, denied, *ways)
    for token in line.of_kind("bonus", "other_flower", "item", "counted"):
        item = _item(token)
        if token.kind == "bonus":
            yield fact("flowers", f"{token.value}f", token)
        elif token.kind == "other_flower":
            yield understood(token) if is_listed else fact("flowers", f"{own % 4 + 1}f", token)
        elif item == "no_bonus" or (item in _HELD_FOR and not is_listed):
            yield fact(
                "flowers", "5678f" if item == "flower_set" and "season" in token.text else _HELD_FOR[item], token
            )
        elif item == "seat_flower" and not is_listed and 0 < token.value[1] <= len(unused):
            held, unused = unused[: token.value[1]], unused[token.value[1] :]
            yield fact("flowers", " ".join(f"{tile}f" for tile in held), token)


def _as_items(line: Line) -> Findings:
    yield from map(understood, line.of_kind("other_flower"))
    named, seat = line.of_kind("bonus"), seat_said(line)
    if not named:
        return
    held = {token.value for token in named}
    full_sets = [group for group in ({1, 2, 3, 4}, {5, 6, 7, 8}) if held >= group]
    singles = held.difference(*full_sets)
    if singles and (seat is None or "seat_flower" in map(_item, line.tokens)):
        ways = read_as(named, Meaning("other_flower")), read_as(named, Meaning("counted", ("seat_flower", 1)))
        yield doubt(ReadingCause.WHICH_FLOWERS, named, *ways)
        return
    own = sum(SEATS[(tile - 1) % 4] is seat for tile in singles)
    yield fact(line.grammar.items["seat_flower"], (("flower_set", len(full_sets)), ("seat_flower", own)), named)
