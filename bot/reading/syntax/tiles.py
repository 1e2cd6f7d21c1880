"""Tiles, in notation or in words: `234m`, `2 3 4 of bamboo`, `three red dragons`, `a pair of 9 dots`, 三隻發財."""

from itertools import pairwise, takewhile

from bot.core.refusal import RefusalError
from bot.reading.line import Line
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.tokens import Token, spanning
from scoring.seats import SEATS, Wind
from scoring.spelling import Speller
from scoring.tiles import EAST, GREEN, RED, RED_MARK, WHITE, Tile, kind

DRAGONS = {"white": WHITE, "green": GREEN, "red": RED}
_COPIES = {"pair": 2, "pairs": 2, "triplet": 3, "triplets": 3}
_COUNTS = range(2, 5)
_MAKES_A_TILE = (
    "call",
    "set_of",
    "shape",
    "pairs",
    "triplets",
    "counter",
    "winning",
    "waiting_on",
    "indicator",
    "dora_is",
    "tiles_for",
)


def read(line: Line) -> None:
    _sticks_as_bamboo(line)
    _norths_set_aside(line)
    if _suits_come_first(line):
        _suit_then_ranks(line)
    _ranks_then_suit(line)
    _suit_then_ranks(line)
    _digits_before_notation(line)
    _spell_notation(line)
    _red_five(line)
    _five_that_is_red(line)
    _honour(line)
    _repeated(line)
    _count_first(line)
    _count_last(line)
    _list_of_shapes(line)
    _shape_and_tile(line)
    _tile_and_shape(line)


def wind_tile(wind: Token) -> Token:
    return wind.becomes("tiles", (EAST + SEATS.index(wind.value),))


def wind_of(token: Token) -> Wind:
    """Of a wind's name, or of its tiles."""
    return Wind(token.value) if token.kind == "wind" else SEATS[token.value[0] - EAST]


def is_five(tile: Tile) -> bool:
    return kind(tile) < EAST and kind(tile) % 9 == 4


@rule("how|item? number? counter? wind_tile|wind number? counter? item?")
def _norths_set_aside(line: Line, before: Token | None, *words: Token | None) -> Rewritten:
    """`pulled 2 norths`, 北1枚抜き, 拔了两个北."""
    first, _, north, last, _, after = words
    named = [
        word for word in present(before, after) if word.value == "kita" or (line.typed(word) == "pulled" and first)
    ]
    if not named or not north or north.value != "north":
        return None
    count = first or last
    kita = spanning("counted", ("kita", count.value if count else 1), north, *named, *present(count))
    return present(None if before in named else before, kita, None if after in named else after)


def _sticks_as_bamboo(line: Line) -> None:
    """`789 sticks` cannot be riichi sticks, and a line that says so means bamboo throughout."""
    sticks = [token for token in line.of_kind("unit") if line.typed(token) in ("stick", "sticks")]
    for token in sticks if line.grammar.hand else ():
        third, second, rank = (line.beside(token, step) for step in (-3, -2, -1))
        is_a_set = second.kind in _MAKES_A_TILE or second.kind == third.kind == "number"
        if rank.kind == "plural" or (rank.kind == "number" and (rank.value > 10 or is_a_set)):
            for bamboo in sticks:
                line.swap(bamboo, bamboo.becomes("suit", "s"))
            return


@rule("number|plural|slash|comma|and|times+ suit")
def _ranks_then_suit(line: Line, before: list[Token], suit: Token) -> Rewritten:
    ranks = _ranks_among(line, before)
    if not ranks or (before[-1].kind not in ("number", "plural") and line.typed(before[-1]) != "-"):
        return None
    if line.typed(suit) == "万" and not line.grammar.hand:
        return None
    spelled = spanning("notation", "".join(_digits(line, rank) for rank in ranks) + suit.value, *ranks, suit)
    return [*before[: before.index(ranks[0])], spelled._replace(kind="tiles", value=_tiles(spelled.value))]


def _suits_come_first(line: Line) -> bool:
    suits = line.of_kind("suit")
    return (
        bool(suits)
        and line.beside(suits[0], -1).kind not in ("number", "plural")
        and line.beside(suits[0], 1).kind == "number"
    )


@rule("suit number|slash|and+")
def _suit_then_ranks(line: Line, suit: Token, after: list[Token]) -> Rewritten:
    """`bamboo 2 3 4`, 萬子234."""
    ranks = [token for token in after if token.kind == "number"]
    before = line.beside(suit, -1)
    has_its_own = before.kind == "number" and line.touch(before, suit) and line.typed(suit)[-1] not in "ズ子"
    if not ranks or not line.grammar.hand or line.beside(ranks[-1], 1).kind == "unit" or has_its_own:
        return None
    return [spanning("tiles", _tiles("".join(_digits(line, rank) for rank in ranks) + suit.value), suit, *ranks)]


@rule("number|slash|comma+ notation")
def _digits_before_notation(line: Line, before: list[Token], notation: Token) -> Rewritten:
    """`234 567m`, `2-3-4m`: spaces only group."""
    ranks = _ranks_among(line, [*before, notation.becomes("number", 0)])[:-1]
    if ranks and line.beside(ranks[0], -1).kind == "says":
        return None
    if not (ranks and line.grammar.hand and notation.value[0] in "0123456789r") or line.is_spelt(ranks[-1]):
        return None
    joined = "".join(_digits(line, rank) for rank in ranks) + notation.value
    return [*before[: before.index(ranks[0])], spanning("notation", joined, ranks[0], notation)]


def _ranks_among(line: Line, before: list[Token]) -> list[Token]:
    """The numbers before a suit that are its ranks, and do not count its tiles or belong to the word before them."""
    times = [place for place, token in enumerate(before) if token.kind == "times"]
    numbers = [token for token in before[times[-1] if times else 0 :] if token.kind in ("number", "plural")]
    numbers = list(takewhile(lambda number: "00" not in line.typed(number), reversed(numbers)))[::-1]  # not points
    if len(numbers) < 2:
        return numbers
    first, second = numbers[:2]
    if _belongs_to_the_word_before(line, first, second) or (times and before[0].kind == "times"):
        numbers = numbers[1:]
    for place in reversed(range(len(numbers) - 1)):
        if _counts_the_rest(line, numbers[place], numbers[place + 1 :]):
            return numbers[place + 1 :]
    return numbers


def _belongs_to_the_word_before(line: Line, number: Token, following: Token) -> bool:
    if number not in line.tokens or len(line.typed(number)) > 1:
        return False
    word = line.beside(number, -1)
    has_its_own = line.beside(number, -2).kind == "number"
    stands_apart = len(line.typed(following)) > 1 or "," in line.between(number, following)
    return word.kind in ("item", "unit", "wind") and not has_its_own and stands_apart and word.value != "riichi"


def _counts_the_rest(line: Line, count: Token, rest: list[Token]) -> bool:
    """`two 9 dots`, `3 fives of bamboo`; but `two three four of bamboo` is a run."""
    if count.value not in (1, *_COUNTS) or count.kind == "plural":
        return False
    if line.is_spelt(count) and not line.is_spelt(rest[0]):
        return True
    if len(rest) > 1:
        return False
    is_alone = line.beside(count, -1).kind not in ("number", "slash")
    by_words = line.is_spelt(count) and is_alone and count.value > 1 and rest[0].value != count.value + 1
    return rest[0].kind == "plural" or (by_words and (rest[0].value, count.value) != (2, 2))


def _digits(line: Line, rank: Token) -> str:
    typed = line.typed(rank).replace(",", "").lstrip("-")
    return typed if typed.isdecimal() else str(rank.value)


def _tiles(notation: str) -> tuple[Tile, ...]:
    return tuple(Speller(notation).tiles(notation))


def _spell_notation(line: Line) -> None:
    """A hand has one style throughout, so all of its notation is seen before any is read."""
    written = line.of_kind("notation")
    speller = Speller(" ".join(token.value for token in written))
    for token in written:
        line.swap(token, token.becomes("tiles", tuple(speller.tiles(token.value))))


@rule("red|item tiles")
def _red_five(line: Line, red: Token, five: Token) -> Rewritten:
    """`red 5p`, 赤5索. `red red 55p` has dragons."""
    means_red = (
        red.value == "aka_dora" if red.kind == "item" else line.beside(red, -1).kind not in ("red", *_MAKES_A_TILE[:3])
    )
    if "riichi" not in line.grammar.topics or not means_red or len(five.value) > 1 or not is_five(five.value[0]):
        return None
    return [spanning("red_five", kind(five.value[0]) + RED_MARK, red, five)]


@rule("tiles open_paren? red")
def _five_that_is_red(line: Line, five: Token, bracket: Token | None, red: Token) -> Rewritten:
    """`the 5p is red`, `456p (red)`."""
    is_said_of_it = bracket or line.between(five, red).strip() in ("is", "was", "being")
    if "riichi" not in line.grammar.topics or not is_said_of_it or not any(map(is_five, five.value)):
        return None
    named = spanning("red_five", kind(next(filter(is_five, five.value))) + RED_MARK, five, red)
    return [named] if len(five.value) == 1 else [five, *present(bracket), red.becomes("item", "aka_dora")]


@rule("dragon|red|wind_tile|wind")
def _honour(line: Line, honour: Token) -> Rewritten:
    before, after = line.beside(honour, -1), line.beside(honour, 1)
    if honour.kind == "red" and "riichi" in line.grammar.topics and _is_a_red_five(line, honour):
        return [honour.becomes("item", "aka_dora")]
    if honour.kind in ("dragon", "red"):
        return [honour.becomes("tiles", (DRAGONS[honour.value or "red"],))]
    is_repeated = (after.kind, after.value) == honour[:2] or (before.kind, before.value) == wind_tile(honour)[:2]
    is_dora = before.kind == "item" and "dora" in before.value and line.beside(before, -1).kind != "number"
    is_counted = before.kind == "number" and before.value in _COUNTS and line.is_spelt(before) and line.grammar.hand
    names_a_set = after.kind in ("shape", "times") or (after.kind == "call" and line.beside(after, 1).kind != "tiles")
    acts = after.kind in ("dealt_in", "discard", "pays", "liable", "wins")
    in_context = before.kind in _MAKES_A_TILE or is_counted or (is_dora and line.grammar.hand)
    if honour.kind == "wind_tile" or (is_repeated and line.grammar.hand) or names_a_set or (in_context and not acts):
        return [wind_tile(honour)]
    return None


def _is_a_red_five(line: Line, red: Token) -> bool:
    """`1 red`, `2 reds`, `no red`. Among tiles or after a call, it is the dragon."""
    before, after = line.beside(red, -1), line.beside(red, 1)
    if before.kind in _MAKES_A_TILE or after.kind in ("call", "shape", "red") or before.value == "yakuhai":
        return False
    if line.grammar.hand:
        return before.kind == "not" or (before.kind, before.value) == ("number", 1)
    return bool(line.beside(red, -2).value != "yakuhai")


@rule("tiles tiles+")
def _repeated(line: Line, first: Token, rest: list[Token]) -> Rewritten:
    """中中中, `9m 9m`."""
    alike = [first]
    for token in rest:
        if len(token.value) > 1 or len(first.value) > 1 or kind(token.value[0]) != kind(first.value[0]):
            break
        alike.append(token)
    is_named_twice = len(alike) == 2 and not line.grammar.hand and not line.touch(*alike)
    if len(alike) == 1 or is_named_twice or line.beside(first, -1).kind == "plus":
        return None
    return [spanning("tiles", tuple(token.value[0] for token in alike), *alike), *rest[len(alike) - 1 :]]


@rule("number times|counter? tiles")
def _count_first(line: Line, count: Token, word: Token | None, tile: Token) -> Rewritten:
    """`three red dragons`, `3x 5p`, 三隻北."""
    before = line.beside(count, -1)
    if len(tile.value) > 1 or count.value not in (1, *_COUNTS):
        return None
    if word and before.kind == "tiles" and len(before.value) == 1 and _count_follows(line, before, count, word, tile):
        return None  # 中3枚
    if not (word or line.is_spelt(count)):
        has_a_word = before.kind in ("item", "unit", "wind", "label") and line.beside(count, -2).kind != "number"
        is_a_set = count.value == 3 and line.typed(tile).endswith("s")
        if not (is_a_set if has_a_word or not line.grammar.hand else count.value > 1):
            return None
    return [spanning("tiles", tile.value * count.value, count, tile)]


def _count_follows(line: Line, before: Token, count: Token, word: Token, after: Token) -> bool:
    """Japanese counts after the tile, and Chinese most often before it."""
    return before.end == count.start and (line.typed(word) in ("枚", "つ") or not line.touch(word, after))


@rule("tiles times? number counter?")
def _count_last(line: Line, tile: Token, times: Token | None, count: Token, counter: Token | None) -> Rewritten:
    """`5p x3`, 中3枚."""
    if len(tile.value) > 1 or count.value not in (1, *_COUNTS) or not (times or counter):
        return None
    return [spanning("tiles", tile.value * count.value, *present(tile, count, counter))]


@rule("pairs|triplets|item tiles|wind|comma|and+")
def _list_of_shapes(line: Line, shape: Token, listed: list[Token]) -> Rewritten:
    """`pairs of 1 dots, 4 dots and east`. The list ends at anything that is not one tile."""
    if shape.kind == "item":
        named = [token for token in listed if token.kind in ("tiles", "wind")]
        if shape.value not in ("chiitoitsu", "seven_pairs") or len(named) != 7:
            return None
    copies, read = _COPIES.get(shape.kind, 2), []
    for token in listed:
        tile = wind_tile(token) if token.kind == "wind" else token
        if tile.kind == "tiles" and len(tile.value) > 1:
            break
        read.append(tile._replace(value=tile.value * copies) if tile.kind == "tiles" else tile)
    return [*([shape] if shape.kind == "item" else []), *read, *listed[len(read) :]]


@rule("shape tiles")
def _shape_and_tile(line: Line, shape: Token, tile: Token) -> Rewritten:
    before = line.beside(shape, -1)
    could_be_its = before.kind == "tiles" and len(before.value) == 1 and " of" not in line.between(shape, tile)
    if could_be_its and (len(tile.value) > 1 or line.touch(before, shape) >= line.touch(shape, tile)):
        return None
    return [_shaped(line, tile, shape)]


@rule("tiles shape")
def _tile_and_shape(line: Line, tile: Token, shape: Token) -> Rewritten:
    return [_shaped(line, tile, shape)]


def _shaped(line: Line, tile: Token, shape: Token) -> Token:
    """`run of 2 to 4` is not read, so a run only ever names its three tiles."""
    copies = _COPIES.get(shape.value, 1) if len(tile.value) == 1 else 1
    is_a_run = all(kind(b) == kind(a) + 1 for a, b in pairwise(sorted(tile.value, key=kind)))
    if shape.value == "run" and len(tile.value) == 1 and is_a_run:
        raise RefusalError("not_a_set", tiles=line.typed(tile))
    return spanning("tiles", tile.value * copies, tile, shape)
