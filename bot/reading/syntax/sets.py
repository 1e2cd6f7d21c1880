"""Sets on the table: in brackets, or with a call named before or after them."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.syntax.tiles import is_one_tile
from bot.reading.tokens import Meaning, Token, Way, doubt, flatten, join, leave_out, read_as, understood
from scoring.errors import AmbiguousError, InvalidError
from scoring.hand import Declared
from scoring.tiles import Tile, kind, write_tiles

_SHAPES = {"pon": "triplet", "chi": "run", "kan": "kong", "ankan": "kong"}
_CALLS = {"triplet": "pon", "run": "chi"}
#: Japanese puts the call after its tiles as often as before them.
_KANA_CALLS = ("ポン", "チー", "カン")
_COPIES = {"pon": 3, "any": 3, "kan": 4, "ankan": 4}


def read(line: Line) -> None:
    if line.grammar.hand:
        _check_brackets(line)
        _bracketed(line)
        _word_in_brackets(line)
    _called_by_name(line)
    _concealed_by_name(line)
    _concealed_kong(line)
    _run_tile_by_tile(line)
    _neither_called_nor_concealed(line)
    _open_set(line)
    _eaten(line)
    if _calls_come_last(line):
        _tiles_then_call(line)
    _call_then_tiles(line)
    _tiles_then_call(line)
    _word_beside_a_set(line)
    _called_from(line)


def declared(tiles: tuple[Tile, ...], call: str) -> Declared | None:
    """The set that a call makes of some tiles. One tile names a pon or a kan."""
    if call in _COPIES and (len(tiles) == 1 or (len(tiles) == 3 < _COPIES[call] and len(set(tiles)) == 1)):
        tiles += (kind(tiles[0]),) * (_COPIES[call] - len(tiles))
    try:
        made = Declared(tiles, called=call != "ankan")
    except InvalidError:
        return None
    return made if call == "any" or made.group.shape == _SHAPES[call] else None


def _check_brackets(line: Line) -> None:
    for opening, closing in (("open_paren", "close_paren"), ("open_square", "close_square")):
        brackets = line.of_kind(opening, closing)
        at_tiles = [one for one in brackets if "tiles" in (line.before(one).kind, line.after(one).kind)]
        if at_tiles and len(line.of_kind(opening)) * 2 != len(brackets):
            bracket = at_tiles[-1]
            beside = line.after(bracket) if bracket.kind == opening else line.before(bracket)
            raise InvalidError("unmatched_bracket", place=join("", None, bracket, beside).text.replace(" ", ""))
    inside = [line.after(bracket) for bracket in line.of_kind("open_square")]
    if {len(tiles.value) for tiles in inside if tiles.kind == "tiles"} >= {3, 4}:
        raise AmbiguousError("square_brackets")


@rule("open_paren|open_square tiles|red_five|comma|slash+ close_paren|close_square")
def _bracketed(line: Line, opening: Token, inside: list[Token], closing: Token) -> Findings:
    """Square brackets around four tiles are a concealed kong. A call before the brackets says more than they do."""
    tiles = tuple(tile for token in inside for tile in tiles_of(token))
    call = line.before(opening)
    if call.kind == "call" and declared(tiles, call.value):
        yield join("tiles", tiles, opening, inside, closing)
    elif len(tiles) in (3, 4):
        is_concealed = opening.kind == "open_square" and len(tiles) == 4
        yield join("set", Declared(tiles, called=not is_concealed), opening, inside, closing)
    elif opening.kind == "open_paren" and len(tiles) > 4:
        groups = [(token, declared(token.value, "any")) for token in inside if token.kind == "tiles"]
        if all(made and len(token.value) > 1 for token, made in groups):
            yield from (join("set", made, token) for token, made in groups)


def tiles_of(token: Token) -> tuple[Tile, ...]:
    if token.kind == "red_five":
        return (token.value,)
    tiles: tuple[Tile, ...] = token.value if token.kind == "tiles" else ()
    return tiles


@rule("tiles open_paren call|open|closed close_paren")
def _word_in_brackets(line: Line, tiles: Token, opening: Token, word: Token, closing: Token) -> Findings:
    """`777z (pon)`, `345p (open)`, `9999m (closed)`."""
    if word.kind == "closed" and len(tiles.value) != 4:
        yield understood(word)
    elif made := declared(tiles.value, "ankan" if word.kind == "closed" else word.value or "any"):
        yield join("set", made, tiles, opening, word, closing)


@rule("call:any|open several? call|set_of")
def _called_by_name(line: Line, first: Token, several: Token | None, named: Token) -> Findings:
    """`called pon`, `an exposed pung of`."""
    yield join("call", _CALLS.get(named.value, named.value), first, several, named)


@rule("closed call:kan|call:pon|set_of")
def _concealed_by_name(line: Line, closed: Token, named: Token) -> Findings:
    """`a concealed pung of` is about that set, and not the hand."""
    if named.value == "kan":
        yield join("call", "ankan", closed, named)
    else:
        tiles = line.after(named)
        copies = 3 if is_one_tile(tiles) else 1
        yield (
            join("tiles", tiles.value * copies, closed, named, tiles)
            if tiles.kind == "tiles"
            else join("aside", None, closed, named)
        )


@rule("closed? tiles closed?")
def _concealed_kong(line: Line, before: Token | None, tiles: Token, after: Token | None) -> Findings:
    if (before or after) and len(tiles.value) == 4 and (kong := declared(tiles.value, "ankan")):
        yield join("set", kong, before, tiles, None if before else after)


@rule("call:chi|call:any several? tiles tiles|red_five tiles")
def _run_tile_by_tile(line: Line, call: Token, several: Token | None, *singles: Token) -> Findings:
    tiles = tuple(tile for token in singles for tile in tiles_of(token))
    if len(tiles) == 3 and declared(tiles, "chi"):
        yield join("tiles", tiles, *singles)


def _neither_called_nor_concealed(line: Line) -> None:
    """`a pung of` only names a shape. It is concealed where the line says which sets are not."""
    named = [(word, line.after(word)) for word in line.of_kind("set_of") if line.after(word).kind == "tiles"]
    named = [(word, tiles) for word, tiles in named if declared(tiles.value, _CALLS[word.value])]
    items = {token.value for token in line.of_kind("item")}
    is_told = line.has("closed", "call", "set") or not items.isdisjoint({"riichi", "concealed_hand"})
    if named and line.grammar.hand and not is_told:
        called, concealed = Way(()), Way(())
        for word, _ in named:
            called = called.along_with(read_as(word, Meaning("call", _CALLS[word.value])))
            concealed = concealed.along_with(read_as(word, Meaning("shape", word.value)))
        line.doubts.append(doubt(ReadingCause.CALLED_OR_NOT, named[0], called, concealed))
    for word, tiles in named:
        line.record([join("tiles", tiles.value * (3 if is_one_tile(tiles) else 1), word, tiles)])


@rule("open")
def _open_set(line: Line, word: Token) -> Findings:
    """Beside a set, `open` is a call."""
    beside = [token for token in (line.before(word), line.after(word)) if token.kind == "tiles"]
    if any(declared(token.value, "any") and (len(token.value) > 1 or not line.grammar.hand) for token in beside):
        yield join("call", "any", word)


@rule("wins_off tiles")
def _eaten(line: Line, word: Token, tiles: Token) -> Findings:
    """食 is to win, and before a whole run, also to chow."""
    if word.text.startswith("食") and word.touches(tiles) and declared(tiles.value, "chi"):
        yield doubt(ReadingCause.TWO_MEANINGS, word, read_as(word, Meaning("call", "chi")), leave_out(word))


def _calls_come_last(line: Line) -> bool:
    """發ポン 中ポン. A line keeps to one order, which is call first unless some call cannot be read so."""
    first = last = False
    for call in line.of_kind("call"):
        before, after = line.before(call), line.after(call)
        after = line.after(after) if after.kind == "several" else after
        if before.kind == "object":  # 555zをポン
            return True
        fits_before, fits_after = bool(_fit(before, call, from_the_end=True)), bool(_fit(after, call))
        if fits_before and fits_after:
            fits_before, fits_after = before.touches(call), call.touches(after)
        first |= fits_after and not fits_before
        last |= fits_before and not fits_after
    return last and not first


@rule("call several? on|colon? tiles")
def _call_then_tiles(line: Line, call: Token, several: Token | None, link: Token | None, tiles: Token) -> Findings:
    if not (fit := _fit(tiles, call)):
        if call.value != "any" and not _fit(line.before(call), call, from_the_end=True):
            raise InvalidError("wrong_set_word", word=call.text, tiles=write_tiles(tiles.value))
        return
    made, size = fit
    may_follow_its_set = call.value == "any" or call.text in _KANA_CALLS
    if may_follow_its_set and not (link or call.touches(tiles)) and _fit(line.before(call), call, from_the_end=True):
        word, stop = Meaning("call", call.value), Meaning("stop")
        ways = [read_as(flatten([call, several]), *meanings) for meanings in ((stop, word), (word, stop))]
        line.doubts.append(doubt(ReadingCause.WHICH_SIDE, call, *(ways[::-1] if call.text in _KANA_CALLS else ways)))
    yield join("set", made, call, several, link, tiles)
    if tiles.value[size:]:
        yield join("tiles", tiles.value[size:], tiles)
    else:
        yield from _rest_of_the_list(line, call, tiles, is_sure=bool(several and link))


def _rest_of_the_list(line: Line, call: Token, first: Token, *, is_sure: bool) -> Findings:
    """One word may call several sets. In `ponned red and green` it must; in `pon 222p and 444s` it may."""
    is_plural = line.after(call).kind == "several"
    # `open 222m 555p closed 888s`
    is_a_heading = call.value == "any" or (is_plural and call.text.endswith("s")) or line.has("closed")
    listed: list[Token] = []
    last = first
    while True:
        joiner = line.after(last)
        is_joined = _joins_a_list(joiner) or (is_plural and joiner.kind == "comma")
        following = line.after(joiner) if is_joined else joiner
        if following.kind != "tiles" or not declared(following.value, call.value):
            break
        runs_on = is_one_tile(first) and last.touches(following)
        if not (is_joined or is_a_heading or runs_on or _ends_the_hand(line, call, following)):
            break
        listed.append(last := following)
    if is_sure or all(map(is_one_tile, listed)):
        yield from (join("set", declared(tiles.value, call.value), tiles) for tiles in listed)
        return
    all_called, none_called = Way(()), Way(())
    for tiles in listed:
        all_called = all_called.along_with(read_as(tiles, Meaning("set", declared(tiles.value, call.value))))
        none_called = none_called.along_with(read_as(tiles, Meaning("stop"), Meaning("tiles", tiles.value)))
    line.doubts.append(doubt(ReadingCause.CALLED_OR_NOT, listed, all_called, none_called))


def _ends_the_hand(line: Line, call: Token, tiles: Token) -> bool:
    """Called sets are usually written after the concealed tiles, so in `123m 22s pon 555z 999m` both may be called."""
    groups = [group for group in line.of_kind("tiles") if not is_one_tile(group)]
    later = [group for group in groups if group.place >= tiles.place]
    return tiles in groups and groups[0].place < call.place and all(declared(one.value, call.value) for one in later)


def _joins_a_list(token: Token) -> bool:
    return token.kind == "and" or token.text == "、"


@rule("tiles be|was|object|whose? call several?")
def _tiles_then_call(line: Line, tiles: Token, link: Token | None, call: Token, several: Token | None) -> Findings:
    if not (fit := _fit(tiles, call, from_the_end=True)):
        return
    made, size = fit
    if tiles.value[:-size]:
        yield join("tiles", tiles.value[:-size], tiles)
    yield join("set", made, tiles, link, call, several)
    joiner = line.before(tiles)
    earlier = line.before(joiner)  # 222pと444sをポン
    if _joins_a_list(joiner) and earlier.kind == "tiles" and (also := declared(earlier.value, call.value)):
        ways = read_as(earlier, Meaning("set", also)), read_as(joiner, Meaning("stop"))
        line.doubts.append(doubt(ReadingCause.CALLED_OR_NOT, earlier, *ways))


@rule("call|open several? set")
def _word_beside_a_set(line: Line, word: Token, several: Token | None, made: Token) -> Findings:
    """`called (789s)`."""
    if made.value.called and word.value in (None, "any"):
        yield join("set", made.value, word, several, made)


@rule("set from wind|seat|person")
def _called_from(line: Line, made: Token, word: Token, player: Token) -> Findings:
    """In `pon haku from east`, that player may have thrown only the called tile."""
    if any(part.kind == "call" for part in made.parts) and not line.is_about("play"):
        ways = leave_out(word, player), read_as(word, Meaning("stop"), Meaning("from"))
        yield doubt(ReadingCause.TWO_MEANINGS, [word, player], *ways)


def _fit(token: Token, call: Token, *, from_the_end: bool = False) -> tuple[Declared, int] | None:
    """The set that a call makes of the tiles nearest to it, and how many of them that takes."""
    if token.kind != "tiles":
        return None
    whole = len(token.value)
    for size in (whole,) if whole <= 4 or call.value == "any" else (4, 3):
        if made := declared(token.value[-size:] if from_the_end else token.value[:size], call.value):
            return made, size
    return None
