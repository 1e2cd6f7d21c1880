"""Which of a line's tiles are the hand, which one it won on, and which are indicators or discards."""

from collections import Counter
from dataclasses import replace

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.line import Line
from bot.reading.notes import TakenAsDora, TakenAsIndicator
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.syntax.tiles import is_five, wind_tile
from bot.reading.tokens import Token, fact, spanning
from scoring.notation import Notated
from scoring.riichi.dora import indicator_of
from scoring.seats import SEATS
from scoring.tiles import EAST, RED_MARK, WINDS, Tile, is_red, kind

WHOLE = 14
_DORA_FIELDS = {"dora": "dora", "ura_dora": "ura"}
_ENOUGH_FOR_A_HAND = 5


def read(line: Line) -> None:
    if not line.grammar.hand:
        return
    _own_discard(line)
    _in_the_pond(line)
    _last_tile_named(line)
    _how_many_indicators(line)
    _tiles_for_an_option(line)
    _tile_that_is_dora(line)
    _waits(line)
    _place_red_fives(line)
    _marked(line)
    _wait_then_tile(line)
    _lone_wait(line)
    _wind_won_on(line)
    _lone_winds(line)
    _won_on(line)
    _won_with(line)
    _won_on_the_pair(line)
    if line.has("tiles", "set", "won_on", "marked"):
        _gather(line)


def _size(line: Line) -> int:
    loose = sum(len(token.value) for token in line.of_kind("tiles"))
    return loose + 3 * len(line.of_kind("set")) + line.has("marked")


@rule("tiles me? tiles_for")
def _in_the_pond(line: Line, tiles: Token, mine: Token | None, word: Token) -> Rewritten:
    """`with 1s in my pond`."""
    is_said_of_them = line.between(tiles, mine or word).strip().endswith("in") and line.beside(word, 1).kind != "tiles"
    return [fact(word.value, tiles.value, tiles, word)] if is_said_of_them else None


@rule("number indicator")
def _how_many_indicators(line: Line, number: Token, word: Token) -> Rewritten:
    return [word] if line.is_spelt(number) else None


@rule("last_tile|item tiles")
def _last_tile_named(line: Line, words: Token, tile: Token) -> Rewritten:
    """`the last tile was the 5s`."""
    is_of_the_hand = line.typed(words) in ("last tile", "final tile") and len(tile.value) == 1
    return [words.becomes("winning"), tile] if is_of_the_hand else None


@rule("me? talk? tiles? dealt_in tiles?")
def _own_discard(
    line: Line, me: Token | None, aside: Token | None, before: Token | None, deed: Token, after: Token | None
) -> Rewritten:
    """`I discarded 1s earlier` is the speaker's own discard, unless somebody else won on it. So is 1sを切った."""
    if "discards" not in line.grammar.options or line.has("someone", "relative", "name", "to", "to_before"):
        return None
    if me and after and not before:
        return [deed.becomes("tiles_for", "discards"), after]
    if before and not after and len(before.value) == 1 and "claim" not in line.grammar.options and _size(line) == WHOLE:
        return [*present(me, aside), fact("discards", before.value, before, deed)]
    return None


@rule("item|indicator|dora_is|tiles_for open_paren|talk? tiles|red_five|comma|and+")
def _tiles_for_an_option(line: Line, word: Token, between: Token | None, listed: list[Token]) -> Rewritten:
    """`dora 3p`, `ura indicators 1m and 7z`, `discards: 19m 1z`."""
    field = _DORA_FIELDS.get(word.value) if word.kind == "item" else word.value
    is_counted = word.kind == "item" and line.beside(word, -1).kind == "number"
    if (
        field is None
        or listed[0].kind in ("comma", "and")
        or (between and word.kind == "item" and between.kind == "talk")
    ):
        return None
    runs = [
        token._replace(value=(token.value,)) if token.kind == "red_five" else token
        for token in listed
        if token.kind not in ("comma", "and")
    ]
    if _size(line) - sum(len(run.value) for run in runs) < WHOLE - 1:  # the hand goes on after these
        others = sum(len(token.value) for token in line.of_kind("tiles") if token not in runs)
        runs = runs[:1] if others < _ENOUGH_FOR_A_HAND or word.kind != "tiles_for" else runs
        if word.kind != "tiles_for" and others < _ENOUGH_FOR_A_HAND and (len(runs[0].value) > 2 or is_counted):
            return None
    tiles = tuple(tile for run in runs for tile in run.value)
    if word.kind == "dora_is":
        tiles = _indicators_of(line, field, tiles)
    elif word.kind == "item":
        line.notes.append(TakenAsIndicator(field, tiles))
    return [fact(field, tiles, word, runs[-1]), *(token for token in listed if token.start >= runs[-1].end)]


@rule("tiles is_dora|item")
def _tile_that_is_dora(line: Line, tile: Token, word: Token) -> Rewritten:
    """`5p is the dora`. Where the hand needs those tiles too, it keeps them."""
    stands_apart = len(tile.value) == 1 and _size(line) > WHOLE and line.beside(tile, -1).kind in ("comma", "stop")
    is_named_so = word.kind == "is_dora" or (word.value == "dora" and stands_apart and line.ends_a_clause(word))
    if len({*map(kind, tile.value)}) > 1 or not is_named_so:
        return None
    said = fact("dora", _indicators_of(line, "dora", tile.value[:1]), tile, word)
    return [tile, said] if _size(line) - len(tile.value) < WHOLE - 1 else [said]


def _indicators_of(line: Line, field: str, dora: tuple[Tile, ...]) -> tuple[Tile, ...]:
    indicators = tuple(indicator_of(tile, line.said("players") or 4) for tile in dora)
    line.notes.append(TakenAsDora(dora, indicators))
    return indicators


@rule("waiting_on|says|only tiles|slash|and|or|comma+")
def _waits(line: Line, word: Token, listed: list[Token]) -> Rewritten:
    """The hand shows its waits, so those that are named add nothing; but one alone is the tile that it won on."""
    waits: list[Token] = []
    for token in listed:
        if token.kind == "tiles" and (len(token.value) > 3 or (waits and len(token.value) > 1)):
            break
        if token.kind == "tiles":
            waits.append(token)
    named = sum(len(token.value) for token in waits)
    if not waits or _size(line) - named < WHOLE - 1:
        return None
    is_scored = "claim" in line.grammar.options
    if word.kind != "waiting_on" and (is_scored or _size(line) - named != WHOLE - 1):
        return None
    rest = listed[listed.index(waits[-1]) + 1 :]
    return [word.becomes("winning"), waits[0], *rest] if named == 1 and is_scored else rest


def _place_red_fives(line: Line) -> None:
    """`red 5p` is a tile of the hand, unless the hand is whole without it: then it says which five is red."""
    for red in line.of_kind("red_five"):
        won_on = line.beside(red, -1).kind in ("plus", "how", "on", "wins", "winning", "wins_off", "dealt_in")
        is_described = _size(line) >= WHOLE and not won_on
        line.swap(red, red.becomes("item", "aka_dora") if is_described else red.becomes("tiles", (red.value,)))


@rule("plus tiles")
def _marked(line: Line, plus: Token, tiles: Token) -> Rewritten:
    """`+6p`. Between groups of tiles, a plus only joins them."""
    if line.typed(plus) != "+":
        return [tiles]
    if len(tiles.value) == 1:
        return [spanning("marked", tiles.value[0], plus, tiles)]
    if line.touch(plus, tiles) and len(line.of_kind("plus")) == 1 and _size(line) != WHOLE:
        raise RefusalError("one_winning_tile", place=line.text[plus.start : tiles.end])
    return [tiles]


@rule("tiles lone_wait")
def _lone_wait(line: Line, tile: Token, word: Token) -> Rewritten:
    """`9s tanki ron` names the tile that waited and the one that won."""
    is_all_there_is = _size(line) == WHOLE - 1 and "claim" in line.grammar.options
    if len(tile.value) > 1:
        return None
    return [tile, word.becomes("won_on", kind(tile.value[0]))] if is_all_there_is else [tile]


@rule("lone_wait tiles")
def _wait_then_tile(line: Line, word: Token, tile: Token) -> Rewritten:
    """单吊2饼, after all fourteen."""
    return [word.becomes("winning"), tile] if len(tile.value) == 1 and _size(line) == WHOLE + 1 else None


@rule("lone_wait")
def _won_on_the_pair(line: Line, word: Token) -> Rewritten:
    pairs = [t.value[0] for t in line.of_kind("tiles") if len(t.value) == 2 and len({*map(kind, t.value)}) == 1]
    is_unsaid = "claim" in line.grammar.options and _size(line) == WHOLE and not line.has("won_on", "marked")
    return [word.becomes("won_on", pairs[0])] if is_unsaid and len(pairs) == 1 else None


@rule("how|wins|wins_off|on|dealt_in|plus wind")
def _wind_won_on(line: Line, word: Token, wind: Token) -> Rewritten:
    """`ron east` names the tile if the hand is short of just that one."""
    if "claim" not in line.grammar.options:  # a hand in play is a tile short anyway
        return None
    tile = wind_tile(wind)
    is_held = any(tile.value[0] in token.value for token in line.of_kind("tiles"))
    is_the_tile = line.between(word, wind).strip() == "the" and is_held
    lacks_one = _size(line) == WHOLE - 1 and not any(
        len(token.value) == 1 and line.beside(token, -1).kind in ("how", "on") for token in line.of_kind("tiles")
    )
    return [word, tile] if lacks_one or is_the_tile or (word.kind == "plus" and not line.has("marked")) else None


def _lone_winds(line: Line) -> None:
    """A wind by itself is a tile if the hand needs it, and a player if the hand has no room for it."""
    for token in line.of_kind("wind"):
        beside = [line.beside(token, step).kind for step in (-2, -1, 1, 2)]
        if (
            _size(line) < WHOLE - 1
            and "tiles" in beside
            and beside[1] not in ("me", "from")
            and len(line.of_kind("wind", "tiles")) > 7
        ):
            line.swap(token, wind_tile(token))
    for token in reversed(line.of_kind("tiles")):
        is_held = any(token.value[0] in other.value for other in line.of_kind("tiles") if other is not token)
        is_a_wind = len(token.value) == 1 and token.value[0] in WINDS and not line.typed(token)[0].isdecimal()
        if is_a_wind and _size(line) > WHOLE and not is_held:
            wind, typed = SEATS[token.value[0] - EAST], line.typed(token)
            line.swap(token, fact("round", wind, token) if typed[-1] in "風风" else token.becomes("player", wind))


@rule("how|wins|wins_off|winning|on|dealt_in|discard|claimed talk|open_paren|to|counter? tiles")
def _won_on(line: Line, word: Token, between: Token | None, tile: Token) -> Rewritten:
    """`ron 4s`, `won on the 3 of bamboo`, 對家打五索. Not where a hand is typed tile by tile."""
    after = line.beside(tile, 1)
    if len(tile.value) > 1 or (
        after.kind == "tiles" and len(after.value) == 1 and _size(line) <= WHOLE and word.kind != "winning"
    ):
        return None
    return [word, *present(between), tile.becomes("won_on", tile.value[0])]


@rule("tiles with_tile|to_before? how|wins|wins_off|winning|dealt_in|from|to")
def _won_with(line: Line, tile: Token, particle: Token | None, word: Token) -> Rewritten:
    """9sで出アガリ, `4s was the winning tile`."""
    before = line.beside(tile, -1)
    in_a_row = before.kind == "tiles" and len(before.value) == 1 and _size(line) <= WHOLE
    is_last_anyway = not particle and tile is line.of_kind("tiles")[-1] and _size(line) <= WHOLE
    if len(tile.value) > 1 or in_a_row or is_last_anyway or line.has("won_on", "marked"):
        return None
    return [tile.becomes("won_on", tile.value[0]), *present(particle), word]


def _gather(line: Line) -> None:
    parts = line.of_kind("tiles", "set", "won_on", "marked")
    hand = Notated(
        tuple(tile for token in parts if token.kind == "tiles" for tile in token.value),
        tuple(token.value for token in parts if token.kind == "set"),
    )
    hand = _with_winning_tile(line, _without_sets_said_twice(hand))
    if line.has("open") and not any(one.called for one in hand.declared):
        raise RefusalError(ReadingCause.WHICH_SETS_CALLED, place=line.typed(line.of_kind("open")[0]))
    line.swap(parts[0], fact(str(line.grammar.hand), hand, *parts))
    line.drop("tiles", "set", "won_on", "marked")


def _without_sets_said_twice(hand: Notated) -> Notated:
    """`222 dots, 555 bamboo… I ponned the 2 dots`."""
    for declared in hand.declared:
        named, held = Counter(map(kind, declared.tiles)), Counter(map(kind, hand.concealed))
        if declared.group.shape == "kong" and held[declared.group.first] == 3:
            named.subtract([declared.group.first])
        if hand.size >= WHOLE + 2 and named <= held:
            hand = replace(hand, concealed=_less(hand.concealed, *named.elements()))
    return hand


def _with_winning_tile(line: Line, hand: Notated) -> Notated:
    marked, named = line.of_kind("marked"), line.of_kind("won_on")
    last = line.of_kind("tiles")[-1:]
    if (
        not (marked or named)
        and hand.size == WHOLE + 1
        and last
        and len(last[0].value) == 1
        and _is_said_apart(line, last[0])
    ):
        named, hand = [last[0].becomes("won_on", last[0].value[0])], replace(hand, concealed=hand.concealed[:-1])
    if len(marked) > 1:
        raise RefusalError("one_winning_tile", place=line.typed(marked[1]))
    if not (marked or named):
        return hand
    winning = (marked or named[-1:])[0]
    for other in named:
        if other is not winning and (hand.size < WHOLE - 1 or kind(other.value) != kind(winning.value)):
            if hand.size >= WHOLE - 1:
                raise line.contradiction(other, winning)
            hand = replace(hand, concealed=(*hand.concealed, other.value))
    held = [tile for tile in hand.concealed if kind(tile) == kind(winning.value)]
    if (
        hand.size == WHOLE and held and (not marked or "claim" in line.grammar.options)
    ):  # named again, after all fourteen
        same = winning.value if winning.value in held else held[0]
        return Notated(_less(hand.concealed, same), hand.declared, max(same, winning.value))
    return replace(hand, winning=winning.value)


def _is_said_apart(line: Line, tile: Token) -> bool:
    """One of the hand's tiles, named again among other words."""
    is_held = any(tile.value[0] in other.value for other in line.of_kind("tiles") if other is not tile)
    return (
        is_held
        and line.beside(tile, -1).kind not in ("tiles", "set")
        and line.has("how", "wins", "wins_off", "dealt_in", "discard")
    )


def _less(tiles: tuple[Tile, ...], *gone: Tile) -> tuple[Tile, ...]:
    left = list(tiles)
    for tile in gone:
        left.remove(tile if tile in left else kind(tile) + RED_MARK)
    return tuple(left)


def with_red_fives(hand: Notated, count: int) -> Notated | None:
    """The hand with at least so many of its fives red, one to a suit where it can; None if it has too few."""
    groups = [
        [*hand.concealed],
        *([*one.tiles] for one in hand.declared),
        [] if hand.winning is None else [hand.winning],
    ]
    fives = [(group, place) for group in groups for place, tile in enumerate(group) if is_five(tile)]
    if len(fives) < count:
        return None
    while len(reds := [group[place] for group, place in fives if is_red(group[place])]) < count:
        plain = [(group, place) for group, place in fives if not is_red(group[place])]
        group, place = min(plain, key=lambda five: five[0][five[1]] + RED_MARK in reds)
        group[place] += RED_MARK
    declared = (replace(one, tiles=tuple(tiles)) for one, tiles in zip(hand.declared, groups[1:-1], strict=True))
    return Notated(tuple(groups[0]), tuple(declared), next(iter(groups[-1]), None))
