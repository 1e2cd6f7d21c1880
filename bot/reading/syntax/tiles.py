"""Tiles, in notation or in words: `234m`, `2 3 4 of bamboo`, `three red dragons`, `a pair of 9 dots`, 三隻發財."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.tokens import Meaning, Token, doubt, flatten, join, leave_out, read_as
from scoring.riichi.dora import DORA
from scoring.seats import SEATS
from scoring.spelling import Speller
from scoring.tiles import EAST, GREEN, RED, RED_MARK, WHITE, Tile, kind

DRAGONS = {"white": WHITE, "green": GREEN, "red": RED}
_COPIES = {"pair": 2, "triplet": 3}
_COUNTS = range(1, 5)
_WON_ON_A_TILE = ("last_tile", "robbing_kong")
#: After one of these words, `east` is a tile and `red` a dragon.
_LEADS_TO_A_TILE = ("call", "several", "set_of", "shape", "shapes", "counter", "winning", "indicator", "tiles_for")


def read(line: Line) -> None:
    _sticks_as_bamboo(line)
    _norths_set_aside(line)
    _dora_without_a_hand(line)
    _ranks_in_a_list(line)
    suits = line.of_kind("suit")
    if suits and line.before(suits[0]).kind not in ("number", "plural"):
        _suit_then_ranks(line)
    _ranks_then_suit(line)
    _digits_before_notation(line)
    _spell_notation(line)
    _red_five(line)
    _red(line)
    line.record(join("tiles", (DRAGONS[token.value],), token) for token in line.of_kind("dragon"))
    _wind(line)
    _repeated(line)
    _count_last(line)
    _count_first(line)
    _list_of_shapes(line)
    _shape_then_tiles(line)
    _tiles_then_shape(line)
    if not line.grammar.hand:
        _dora_tile(line)
        _tile_won_on(line)
        _digit_before_an_honour(line)


def wind_tile(wind: Token) -> Token:
    return join("tiles", (EAST + SEATS.index(wind.value),), wind)


def is_five(tile: Tile) -> bool:
    return kind(tile) < EAST and kind(tile) % 9 == 4


def is_one_tile(token: Token) -> bool:
    return token.kind == "tiles" and len(token.value) == 1


def _sticks_as_bamboo(line: Line) -> None:
    """`789 sticks` cannot be riichi sticks, and a line that says so means bamboo throughout."""
    sticks = [token for token in line.of_kind("unit") if token.value == "sticks"]
    numbers = [before.value for token in sticks if (before := line.before(token)).kind == "number"]
    if line.grammar.hand and any(number > 100 and number % 100 for number in numbers):
        line.record(join("suit", "s", token) for token in sticks if token.text in ("stick", "sticks"))


@rule("item:kita? number? counter? wind_tile:north|wind:north number? counter? item:kita?")
def _norths_set_aside(line: Line, before: Token | None, first: Token | None, *words: Token | None) -> Findings:
    """北1枚抜き, 拔了两个北."""
    count, after = first or words[2], words[4]
    if (before or after) and count:
        yield join("counted", ("kita", count.value), before, first, *words)


@rule("item:dora|item:ura_dora|indicator colon|be? read:players")
def _dora_without_a_hand(line: Line, word: Token, _: Token | None, tile: Token) -> Findings:
    """In `dora 3p`, that is a tile and not three players."""
    if tile.text.endswith("p"):
        line.doubts.append(doubt(ReadingCause.DORA_NEEDS_A_COUNT, tile, leave_out(tile), leave_out(word, tile)))
    yield from ()


@rule("number comma number comma|and+ number suit")
def _ranks_in_a_list(line: Line, *matched: Token) -> Findings:
    """`2, 3 and 4 of bamboo`."""
    first, _, second, _, third, suit = matched
    if max(first.value, second.value, third.value) <= 9:
        yield join("notation", f"{first.value}{second.value}{third.value}{suit.value}", *matched)


@rule("number|plural|slash+ suit")
def _ranks_then_suit(line: Line, before: list[Token], suit: Token) -> Findings:
    is_an_amount = suit.text == "万" and not line.grammar.hand
    if (ranks := _ranks_among(line, before)) and not is_an_amount:
        yield join("tiles", _spelt(ranks, suit.value), before[before.index(ranks[0]) :], suit)


@rule("suit colon? number|slash+")
def _suit_then_ranks(line: Line, suit: Token, colon: Token | None, after: list[Token]) -> Findings:
    """`bamboo 2 3 4`, 萬子234."""
    ranks = [token for token in after if token.kind == "number"]
    if ranks and line.grammar.hand and line.after(ranks[-1]).kind != "unit":
        yield join("tiles", _spelt(ranks, suit.value), suit, colon, after)


@rule("number|slash+ notation")
def _digits_before_notation(line: Line, before: list[Token], notation: Token) -> Findings:
    """`234 567m`, `2-3-4m`: spaces only group."""
    ranks = [rank for rank in _ranks_among(line, [*before, notation]) if rank is not notation]
    if ranks and line.grammar.hand and notation.value[0].isdecimal() and ranks[-1].in_digits:
        written = "".join(map(_digits, ranks)) + notation.value
        yield join("notation", written, before[before.index(ranks[0]) :], notation)


def _ranks_among(line: Line, tokens: list[Token]) -> list[Token]:
    """The numbers before a suit that are its ranks. The first may count the tiles, or belong to the word before."""
    numbers = [token for token in tokens if token.kind != "slash"]
    while len(numbers) > 1 and "00" in numbers[0].text:  # an amount
        del numbers[0]
    if len(numbers) < 2:
        return numbers
    first, second = numbers[:2]
    word = line.before(first)
    takes_a_number = word.kind in ("unit", "wind", "times") or (word.kind == "item" and word.value != "riichi")
    belongs_before = takes_a_number and line.before(word).kind != "number" and len(first.text) == 1 < len(second.text)
    return numbers[1:] if belongs_before or _counts_the_rest(first, numbers[1:]) else numbers


def _counts_the_rest(first: Token, rest: list[Token]) -> bool:
    """`two 9 dots`, `3 fives of bamboo` and `three five dots`; but `two three four of bamboo` is a run."""
    if first.kind != "number" or first.value not in _COUNTS:
        return False
    if rest[0].kind == "plural" or (not first.in_digits and rest[0].text[0].isdecimal()):
        return True
    return not first.in_digits and len(rest) == 1 and first.value > 1 and rest[0].value not in (first.value + 1, 2)


def _digits(rank: Token) -> str:
    """As they were typed, since a leading 0 is a red five."""
    typed = rank.text.replace(",", "").lstrip("-")
    return typed if typed.isdecimal() else str(rank.value)


def _spelt(ranks: list[Token], suit: str) -> tuple[Tile, ...]:
    notation = "".join(map(_digits, ranks)) + suit
    return tuple(Speller(notation).tiles(notation))


def _spell_notation(line: Line) -> None:
    """A hand has one style throughout, so all of its notation is seen before any is read."""
    written = line.of_kind("notation")
    speller = Speller(" ".join(token.value for token in written))
    line.record(join("tiles", tuple(speller.tiles(token.value)), token) for token in written)


@rule("red|item:aka_dora tiles")
def _red_five(line: Line, red: Token, five: Token) -> Findings:
    """`red 5p`, 赤5索. After a call, or another `red`, it is the dragon."""
    is_a_dragon = red.kind == "red" and line.before(red).kind in ("red", *_LEADS_TO_A_TILE)
    if line.is_about("riichi") and not is_a_dragon and is_one_tile(five) and is_five(five.value[0]):
        yield join("red_five", kind(five.value[0]) + RED_MARK, red, five)


@rule("red")
def _red(line: Line, red: Token) -> Findings:
    """In riichi, `1 red` and `no red` are red fives."""
    before, after = line.before(red), line.after(red)
    is_a_set = before.kind in _LEADS_TO_A_TILE or after.kind in ("call", "shape") or "red" in (before.kind, after.kind)
    if not line.is_about("riichi") or is_a_set or before.kind == "open_paren":
        yield join("tiles", (RED,), red)
    elif before.kind == "not" or (before.kind == "number" and (before.value == 1 or not line.grammar.hand)):
        yield join("item", "aka_dora", red)
    elif line.grammar.hand:
        yield join("tiles", (RED,), red)
    else:
        ways = read_as(red, Meaning("item", "aka_dora")), read_as(red, Meaning("dragon", "red"))
        yield doubt(ReadingCause.TWO_MEANINGS, red, *ways)


@rule("wind|wind_tile")
def _wind(line: Line, wind: Token) -> Findings:
    """`east` is a player, unless the words beside it make it a tile."""
    before, after, tile = line.before(wind), line.after(wind), wind_tile(wind)
    if after.kind in ("dealt_in", "discard", "pays", "liable", "wins") and (
        wind.kind == "wind" or not line.grammar.hand
    ):
        return
    follows_a_word = before.kind in _LEADS_TO_A_TILE or (before.kind == "and" and _is_in_a_list(line, before))
    names_a_set = after.kind in ("shape", "times") or (after.kind == "call" and line.after(after).kind != "tiles")
    is_repeated = (after.kind, after.value) == (wind.kind, wind.value) or before.value == tile.value
    is_counted = before.kind == "number" and before.value in _COUNTS and not before.in_digits
    word = line.before(before) if before.kind in ("be", "was", "colon") else before
    is_dora = word.value in ("dora", "ura_dora") and (word is not before or line.before(word).kind != "number")
    follows_a_word |= word is not before and (is_dora or word.kind in _LEADS_TO_A_TILE)
    follows_a_word |= "yakuhai" in (before.value, line.before(before).value if before.kind == "open_paren" else None)
    in_a_hand = bool(line.grammar.hand) and (is_repeated or is_counted or is_dora)
    if wind.kind == "wind_tile" or follows_a_word or names_a_set or in_a_hand:
        yield tile


def _is_in_a_list(line: Line, link: Token) -> bool:
    """`pons of green and north`."""
    return is_one_tile(line.before(link)) and line.before(line.before(link)).kind in _LEADS_TO_A_TILE


@rule("tiles tiles+")
def _repeated(line: Line, first: Token, rest: list[Token]) -> Findings:
    """中中中, `9m 9m`."""
    alike = [first]
    for token in rest:
        if not (is_one_tile(first) and is_one_tile(token) and kind(token.value[0]) == kind(first.value[0])):
            break
        alike.append(token)
    if len(alike) > 1 and line.before(first).kind != "plus":
        yield join("tiles", tuple(token.value[0] for token in alike), alike)


@rule("tiles times? number counter?")
def _count_last(line: Line, tile: Token, times: Token | None, count: Token, counter: Token | None) -> Findings:
    """`5p x3`, 中3枚. Chinese most often counts before the tile, as in 三隻北."""
    following = line.after(counter or count)
    counts_the_next = counter and counter.value != "after" and (is_one_tile(following) or following.kind == "item")
    if is_one_tile(tile) and count.value in _COUNTS and (times or counter) and not counts_the_next:
        yield join("tiles", tile.value * count.value, tile, times, count, counter)


@rule("number times|counter? tiles")
def _count_first(line: Line, count: Token, word: Token | None, tile: Token) -> Findings:
    """`three red dragons`, `3x 5p`, 三隻北. In `3 han 1 haku` and `dora 2 5p`, the digit counts something else."""
    before = line.before(count)
    belongs_before = before.kind in ("item", "unit", "wind", "label") and line.before(before).kind != "number"
    is_a_count = word or not count.in_digits or (line.grammar.hand and count.value > 1 and not belongs_before)
    if is_one_tile(tile) and count.value in _COUNTS and is_a_count:
        yield join("tiles", tile.value * count.value, count, word, tile)


@rule("shapes colon? tiles|wind|comma|and+")
def _list_of_shapes(line: Line, shapes: Token, _: Token | None, listed: list[Token]) -> Findings:
    """`pairs of 1 dots, 4 dots and east`. The list ends at anything that is not one tile."""
    word: Token | None = shapes
    for token in listed:
        tile = wind_tile(token) if token.kind == "wind" else token
        if is_one_tile(tile):
            yield join("tiles", tile.value * _COPIES[shapes.value], word, token)
            word = None
        elif tile.kind == "tiles":
            return


@rule("shape be|was|colon? tiles")
def _shape_then_tiles(line: Line, shape: Token, link: Token | None, tiles: Token) -> Findings:
    before = line.before(shape)
    is_of_the_tile_before = (
        is_one_tile(before)
        and shape.value != "run"
        and (not is_one_tile(tiles) or before.touches(shape) or shape.text in ("pair", "eyes"))
    )
    if not is_of_the_tile_before:
        yield from _shaped(tiles, shape, link)


@rule("tiles be|whose? shape")
def _tiles_then_shape(line: Line, tiles: Token, link: Token | None, shape: Token) -> Findings:
    yield from _shaped(tiles, shape, link)


def is_a(shape: str, tiles: tuple[Tile, ...]) -> bool:
    kinds = sorted(map(kind, tiles))
    return kinds == (kinds[:1] * _COPIES[shape] if shape in _COPIES else [*range(kinds[0], kinds[0] + 3)])


def _shaped(tiles: Token, shape: Token, link: Token | None) -> Findings:
    if is_one_tile(tiles) and shape.value in _COPIES:
        yield join("tiles", tiles.value * _COPIES[shape.value], tiles, link, shape)
    elif is_a(shape.value, tiles.value):
        yield join("tiles", tiles.value, tiles, link, shape)


# Without a hand, a dragon's name stands for its triplet. In these places it may be just one tile.


@rule("item:dora|item:ura_dora be|was|colon? tiles")
def _dora_tile(line: Line, word: Token, link: Token | None, tile: Token) -> Findings:
    """`the dora is haku`, ドラ白."""
    if link or (word.touches(tile) and line.before(word).kind not in ("number", "counter", "item")):
        ways = leave_out(word, link, tile), leave_out(link, tile), read_as(word, Meaning("counted", (word.value, 1)))
        yield doubt(ReadingCause.DORA_NEEDS_A_COUNT, flatten([word, link, tile]), *ways)


@rule("tiles")
def _tile_won_on(line: Line, tile: Token) -> Findings:
    before, after = line.before(tile), line.after(tile)
    is_an_object = before.touches(tile) or tile.place > before.place + 1 or before.text.endswith("drew")
    follows_a_verb = before.kind in ("on", "dealt_in", "wins_off", "drew") or (before.kind == "how" and is_an_object)
    is_a_losers = before.kind == "whose" and line.before(line.before(before)).kind == "from"
    verb = line.after(after) if after.kind in ("using", "object") else after if tile.touches(after) else None
    leads_a_verb = verb is not None and verb.kind in ("how", "wins", "dealt_in", "drew")
    if is_one_tile(tile) and (follows_a_verb or is_a_losers or leads_a_verb or before.value in _WON_ON_A_TILE):
        triplet = read_as(tile, Meaning("tiles", tile.value * 3))
        yield doubt(ReadingCause.TILE_OR_TRIPLET, tile, leave_out(tile), triplet)


@rule("number:3 tiles")
def _digit_before_an_honour(line: Line, number: Token, tile: Token) -> Findings:
    """`3 red dragons`, or three han with a red dragon."""
    before = line.before(number)
    belongs_before = before.kind in ("unit", "times", "label", "colon") or before.value in DORA
    if is_one_tile(tile) and tile.value[0] >= EAST and not belongs_before:
        triplet = Meaning("tiles", tile.value * 3)
        yield doubt(ReadingCause.TWO_READINGS, [number, tile], read_as([number, tile], triplet), read_as(tile, triplet))
