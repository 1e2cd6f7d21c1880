"""Sets on the table: in brackets, or with a call named before or after them."""

from collections.abc import Sequence

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.line import Line
from bot.reading.syntax.hand import WHOLE
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.tokens import Token, spanning
from scoring import AmbiguousError, InvalidError
from scoring.hand import Declared
from scoring.riichi.dora import DORA
from scoring.tiles import Tile, kind, write_tiles

_SHAPES = {
    "pon": ("triplet",),
    "chi": ("run",),
    "kan": ("kong",),
    "ankan": ("kong",),
    "any": ("triplet", "run", "kong"),
}
_COPIES = {"pon": 3, "any": 3, "kan": 4, "ankan": 4}
_BRACKETS = ("open_paren", "close_paren", "open_square", "close_square")
_HONOUR_ITEMS = ("seat_wind", "round_wind", "yakuhai", "dragon_pong")
_OF_DORA = {"pair": 2, "triplet": 3, "pon": 3, "kan": 4, "ankan": 4}
_CALLS = {"triplet": "pon", "run": "chi"}


def read(line: Line) -> None:
    if line.grammar.hand:
        _on_the_table(line)
    _called_by_name(line)
    _kept_concealed(line)
    if line.grammar.hand:
        _check_brackets(line)
        _bracketed(line)
    _as_an_aside(line)
    _set_of_an_item(line)
    _pair_of_an_item(line)
    line.drop(*_BRACKETS[2:])
    _run_tile_by_tile(line)
    _called_both(line)
    _all_called(line)
    _pung_as_a_noun(line)
    _neither_called_nor_concealed(line)
    _open_tiles(line)
    if _calls_come_last(line):
        _tiles_then_call(line)
    _call_then_tiles(line)
    _tiles_then_call(line)
    _concealed_tiles(line)
    if line.grammar.hand and line.has("set"):  # `I made two calls`
        _call_again(line)


@rule("tiles|and* on_table tiles|and*")
def _on_the_table(line: Line, before: list[Token], words: Token, after: list[Token]) -> Rewritten:
    """Sets that are said to lie on the table were called, unless the whole hand lies there."""
    with_ = [place for place, token in enumerate(before) if line.text[: token.start].endswith("with ")]
    comes_first = not line.typed(words).isascii() or not before
    named = after if comes_first else before[with_[-1] if with_ else 0 :]
    sets = {token: _declared(token.value, "any") for token in named if token.kind == "tiles" and len(token.value) > 2}
    if not sets or not all(sets.get(token) for token in named if token.kind == "tiles"):
        return None
    return [token.becomes("set", sets[token]) if token in sets else token for token in (*before, *after)]


@rule("call|open|claimed talk|on? call|set_of|shape")
def _called_by_name(line: Line, first: Token, between: Token | None, named: Token) -> Rewritten:
    """`called pon`, `an exposed pung of`."""
    if first.value not in ("any", None) or named.value == "pair" or (between and between.kind == "talk"):
        return None
    return [spanning("call", _CALLS.get(named.value, named.value), first, named)]


@rule("closed|item call|set_of")
def _kept_concealed(line: Line, closed: Token, named: Token) -> Rewritten:
    """`a concealed pung of`."""
    if closed.kind == "item" and (closed.value, line.typed(closed)) != ("concealed_hand", "concealed"):
        return None
    if named.value == "kan":
        return [spanning("call", "ankan", closed, named)]
    if named.value in ("pon", "triplet") and line.beside(named, 1).kind == "tiles":
        tiles = line.beside(named, 1)
        line.swap(tiles, tiles._replace(value=tiles.value * (3 if len(tiles.value) == 1 else 1)))
        return [spanning("done", None, closed, named)]
    if named.value in ("pon", "triplet") and not line.grammar.hand and line.typed(closed) == "concealed":
        return [spanning("talk", None, closed, named)]  # one set, and not the hand
    return [spanning("done", None, closed, named)] if named.value in ("chi", "run") else None


def _check_brackets(line: Line) -> None:
    for opening, closing in (_BRACKETS[:2], _BRACKETS[2:]):
        brackets = line.of_kind(opening, closing)
        at_tiles = [token for token in brackets if "tiles" in (line.beside(token, -1).kind, line.beside(token, 1).kind)]
        if at_tiles and len(line.of_kind(opening)) * 2 != len(brackets):
            raise RefusalError("unmatched_bracket", place=line.text[at_tiles[-1].start :].split()[0])
    squares = {
        len(line.beside(token, 1).value)
        for token in line.of_kind("open_square")
        if line.beside(token, 1).kind == "tiles"
    }
    if squares >= {3, 4}:
        raise AmbiguousError("square_brackets")


@rule("call? open_paren|open_square tiles|red_five|comma|slash+ close_paren|close_square")
def _bracketed(line: Line, call: Token | None, opening: Token, inside: list[Token], closing: Token) -> Rewritten:
    tiles = tuple(tile for token in inside for tile in _tiles_of(token))
    if not tiles:
        return None
    whole = spanning("tiles", tiles, opening, closing)
    if len(tiles) > 4 and opening.kind == "open_paren":
        sets = [_declared(token.value, "any") for token in inside if token.kind == "tiles"]
        if all(sets):
            return [*present(call), *(whole.becomes("set", one) for one in sets)]
    if len(tiles) not in (3, 4) or (call and _declared(tiles, call.value)):
        return [*present(call), whole]
    declared = Declared(tiles, called=not (opening.kind == "open_square" and len(tiles) == 4))
    return [*present(call), whole.becomes("set", declared)]


def _tiles_of(token: Token) -> tuple[Tile, ...]:
    return token.value if token.kind == "tiles" else (token.value,) if token.kind == "red_five" else ()


@rule("tiles|set open_paren call|open|closed close_paren")
def _as_an_aside(line: Line, tiles: Token, opening: Token, call: Token, closing: Token) -> Rewritten:
    """`777z (pon)`, `345p (open)`."""
    if tiles.kind == "set" or call.kind == "closed":
        is_kong = tiles.kind == "tiles" and (kong := _declared(tiles.value, "ankan")) and len(tiles.value) == 4
        return [spanning("set", kong, tiles, closing)] if is_kong else [tiles]
    return _called(line, tiles, call.becomes("call", call.value or "any"), from_the_end=True)


@rule("item shape")
def _pair_of_an_item(line: Line, item: Token, shape: Token) -> Rewritten:
    """`a dragon pair` scores nothing."""
    return (
        [] if item.value in _HONOUR_ITEMS and shape.value == "pair" and line.beside(shape, 1).kind != "tiles" else None
    )


@rule("call|set_of|shape me? item|double_wind")
def _set_of_an_item(line: Line, word: Token, mine: Token | None, item: Token) -> Rewritten:
    """`a pung of the round wind`, `ponned my seat wind`."""
    if item.value in DORA and word.value in _OF_DORA and line.between(word, item).strip().startswith("of"):
        return [
            spanning("counted", (item.value, _OF_DORA[word.value]), word, item),
            *([word.becomes("open")] if word.value == "pon" else []),
        ]
    if line.grammar.hand or (item.kind == "item" and item.value not in _HONOUR_ITEMS):
        return None
    if word.value == "pair":
        return [] if line.between(word, item).strip() else None
    return [item, *([word.becomes("open")] if word.value in ("pon", "any") else [])]


@rule("call tiles tiles|red_five tiles")
def _run_tile_by_tile(line: Line, call: Token, *singles: Token) -> Rewritten:
    tiles = tuple(tile for token in singles for tile in _tiles_of(token))
    if call.value in ("chi", "any") and len(tiles) == 3 and _declared(tiles, "chi"):
        return [call, spanning("tiles", tiles, *singles)]
    return None


@rule("call tiles wins_off tiles")
def _called_both(line: Line, call: Token, first: Token, word: Token, second: Token) -> Rewritten:
    """In 碰了二饼和六饼, 和 is `and` if the hand would otherwise be short of a set."""
    size = sum(len(token.value) for token in line.of_kind("tiles")) + 2 * len(line.of_kind("call"))
    is_short = line.grammar.hand and size + 3 * len(line.of_kind("set")) <= WHOLE - 2
    return [call, first, call._replace(start=word.start, end=word.end), second] if is_short else None


def _all_called(line: Line) -> None:
    """`all exposed` is said of the sets before it."""
    for word in (token for token in line.of_kind("open") if token.value == "all" and line.grammar.hand):
        for token in line.of_kind("tiles"):
            is_a_set = len(token.value) > 1 or line.beside(token, -1).kind == "set_of"
            if (
                token.start < word.start
                and is_a_set
                and line.beside(token, -1).kind != "call"
                and (declared := _declared(token.value, "any"))
            ):
                line.swap(token, token.becomes("set", declared))
        line.drop("set_of")


@rule("tiles call")
def _pung_as_a_noun(line: Line, tiles: Token, call: Token) -> Rewritten:
    """`a red dragon pung` is `a pung of red dragons`."""
    is_a_noun = line.typed(call) in ("pung", "pong") and len(tiles.value) == 1 and line.grammar.hand
    if not is_a_noun or line.beside(tiles, -1).kind in ("call", "open") or line.beside(call, 1).kind == "tiles":
        return None
    return [spanning("set_of", "triplet", tiles, call), spanning("tiles", tiles.value, tiles, call)]


@rule("set_of tiles")
def _neither_called_nor_concealed(line: Line, named: Token, tiles: Token) -> Rewritten:
    """`a pung of` names a shape. It is taken as concealed where the line says which sets are not."""
    whole = spanning("tiles", tiles.value * (3 if len(tiles.value) == 1 else 1), named, tiles)
    is_told = line.has("closed", "call", "set", "done")
    implied = any(token.value in ("riichi", "concealed_hand") for token in line.of_kind("item"))
    if is_told or implied or not line.grammar.hand:
        return [whole]
    unsaid = [
        spanning("tiles", (token.value, after.value), token, after)
        for token in line.of_kind("set_of")
        if (after := line.beside(token, 1)).kind == "tiles"
    ]
    readings = (
        line.reworded(*((token, f", {word} {_as_a_set(token)},") for token in unsaid))
        for word in ("exposed", "concealed")
    )
    raise RefusalError(ReadingCause.CALLED_OR_NOT, readings, place=line.typed(whole))


def _as_a_set(token: Token) -> str:
    shape, tiles = token.value
    return f"{'chow' if shape == 'run' else 'pung'} of {write_tiles(tiles)}"


@rule("open|claimed")
def _open_tiles(line: Line, word: Token) -> Rewritten:
    """Beside a set, `open` is a call."""
    beside = [line.beside(word, step) for step in (-1, 1)]
    is_a_set = [
        t.kind == "tiles" and (len(t.value) > 1 or not line.grammar.hand) and _fit(t, "any", end)
        for t, end in zip(beside, (True, False), strict=True)
    ]
    return [word.becomes("call", "any")] if any(is_a_set) else None


def _calls_come_last(line: Line) -> bool:
    """發ポン 中ポン. A line keeps to one order, which is call first unless some call cannot be read so."""
    first = last = False
    for call in line.of_kind("call"):
        before, after = line.beside(call, -1), line.beside(call, 1)
        fits_before, fits_after = bool(_fit(before, call.value, True)), bool(_fit(after, call.value, False))
        if fits_before and fits_after:
            fits_before, fits_after = line.touch(before, call), line.touch(call, after)
        first, last = first or (fits_after and not fits_before), last or (fits_before and not fits_after)
    return last and not first


@rule("call on|talk? tiles|and|comma+")
def _call_then_tiles(line: Line, call: Token, between: Token | None, listed: list[Token]) -> Rewritten:
    """`ponned the 2 dots and the 5 bamboo`, `melds: 123m, 777z`: one word may call a list of sets."""
    first, rest = listed[0], listed[1:]
    if first.kind != "tiles" or (between and between.kind == "talk" and line.typed(between) not in ("out", "up")):
        return None
    called = _called(line, first, call, from_the_end=False)
    if called is None:
        return None
    others = [token for token in rest if token.kind == "tiles"]
    is_of_several = call.value == "any" or line.typed(call).endswith(("ed", "s", "'d"))
    all_are_sets = is_of_several and all(_declared(token.value, call.value) for token in others)
    for place, token in enumerate(rest):
        if token.kind == "tiles":
            declared = _declared(token.value, call.value)
            goes_on = len(token.value) == len(first.value) == 1 and (place or line.touch(first, token))
            is_won_on = token is rest[-1] and line.beside(token, 1).kind in ("how", "with_tile", "wins")
            if not declared or not (all_are_sets or goes_on) or (is_won_on and len(token.value) == 1):
                break
            rest[place] = token.becomes("set", declared)
    return [*called, *rest]


@rule("tiles call")
def _tiles_then_call(line: Line, tiles: Token, call: Token) -> Rewritten:
    return _called(line, tiles, call, from_the_end=True)


@rule("closed? tiles closed?")
def _concealed_tiles(line: Line, before: Token | None, tiles: Token, after: Token | None) -> Rewritten:
    if (before or after) and len(tiles.value) == 4 and (kong := _declared(tiles.value, "ankan")):
        return [spanning("set", kong, *present(before, tiles, after))]
    return None


@rule("call")
def _call_again(line: Line, call: Token) -> Rewritten:
    return [] if call.value == "any" else None


def _called(line: Line, tiles: Token, call: Token, *, from_the_end: bool) -> Sequence[Token] | None:
    """The set, and what is left of the tiles where they ran on past it."""
    fit = _fit(tiles, call.value, from_the_end)
    if fit is None:
        if not from_the_end and call.value != "any" and not _fit(line.beside(call, -1), call.value, True):
            raise InvalidError("wrong_set_word", word=line.typed(call), tiles=write_tiles(tiles.value))
        return None
    declared, size = fit
    rest = tiles.value[:-size] if from_the_end else tiles.value[size:]
    return [*([tiles._replace(value=rest)] if rest else []), spanning("set", declared, tiles, call)]


def _fit(token: Token, call: str, from_the_end: bool) -> tuple[Declared, int] | None:
    """The set that a call makes of the tiles nearest to it, and how many of them that takes."""
    if token.kind != "tiles":
        return None
    whole = len(token.value)
    for size in (whole,) if whole <= 4 or call == "any" else (4, 3):
        if declared := _declared(token.value[-size:] if from_the_end else token.value[:size], call):
            return declared, size
    return None


def _declared(tiles: tuple[Tile, ...], call: str) -> Declared | None:
    if call in _COPIES and (len(tiles) == 1 or (len(tiles) == 3 < _COPIES[call] and len(set(tiles)) == 1)):
        tiles += (kind(tiles[0]),) * (_COPIES[call] - len(tiles))
    try:
        declared = Declared(tiles, called=call != "ankan")
    except InvalidError:
        return None
    return declared if declared.group.shape in _SHAPES[call] else None
