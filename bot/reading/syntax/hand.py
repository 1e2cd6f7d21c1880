"""Which of a line's tiles are the hand, which one it won on, and which are indicators or discards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.notes import TakenAsDora, TakenAsIndicator
from bot.reading.syntax.fields import contradiction
from bot.reading.syntax.sets import declared, tiles_of
from bot.reading.syntax.tiles import is_five, is_one_tile, wind_tile
from bot.reading.tokens import (
    Doubt,
    Fact,
    Meaning,
    Token,
    Way,
    doubt,
    fact,
    flatten,
    join,
    leave_out,
    option,
    read_as,
    understood,
)
from scoring.errors import InvalidError
from scoring.notation import Notated
from scoring.riichi.dora import indicator_of
from scoring.seats import SEATS
from scoring.tiles import EAST, RED_MARK, WINDS, Tile, is_red, kind

WHOLE = 14
_DORA_FIELDS = {"dora": "dora", "ura_dora": "ura"}
_LABELLED_DISCARDS = (Meaning("tiles_for", "discards"), Meaning("colon"))
_TAKES_A_TILE = "how|wins|wins_off|winning|drew|dealt_in|discard|on|from"


def read_parts(line: Line) -> None:
    if not line.grammar.hand:
        return
    _own_discard(line)
    _discard_in_play(line)
    _discarded_by_nobody(line)
    _anothers_discards(line)
    _in_the_pond(line)
    _tile_then_its_word(line)
    _won_on_the_dora(line)
    _tiles_for_an_option(line)
    _tile_that_is_dora(line)
    _waits(line)
    _place_red_fives(line)
    _marked(line)
    _wind_won_on(line)
    _won_on(line)
    _won_with(line)
    _wind_beside_a_whole_hand(line)
    _shape_of_the_wait(line)


def size(line: Line) -> int:
    """How many of a hand's fourteen tiles the line has so far."""
    loose = sum(len(token.value) for token in line.of_kind("tiles"))
    return loose + 3 * len(line.of_kind("set")) + line.has("marked")


@rule("person:me have? earlier? dealt_in tiles earlier?")
def _own_discard(line: Line, *words: Token | None) -> Findings:
    """`I discarded 1s earlier`. Without `earlier`, it may be the tile that somebody else won on."""
    tiles = words[4]
    assert tiles
    if "discards" in line.grammar.options and (words[2] or words[5] or line.is_about("play")):
        yield fact("discards", tiles.value, *words)
    elif "discards" in line.grammar.options and not line.has("wins", "how", "wins_off", "to"):
        yield _discarded_or_won_on(flatten(words), tiles)


@rule("discard tiles")
def _discard_in_play(line: Line, word: Token, tile: Token) -> Findings:
    if line.is_about("waits") and line.before(word).kind not in ("seat", "wind", "person", "whose"):
        yield _discarded_or_won_on((word, tile), tile)


@rule("tiles? object? dealt_in tiles?")
def _discarded_by_nobody(
    line: Line, before: Token | None, link: Token | None, verb: Token, after: Token | None
) -> Findings:
    """During a hand, `having discarded 9s` and 9sを捨てた may be the player's own discard."""
    tile = next((tiles for tiles in (after, before) if tiles and is_one_tile(tiles)), None)
    has_a_subject = any(player.value != "me" for player in line.of_kind("person", "seat", "wind"))
    if tile and line.is_about("play") and not has_a_subject and line.said("do") != "riichi":
        yield _discarded_or_won_on(flatten([link, verb, tile]), tile)


def _discarded_or_won_on(words: tuple[Token, ...], tiles: Token) -> Doubt:
    won_on = read_as(words, Meaning("how", "ron"), Meaning("tiles", tiles.value))
    return doubt(ReadingCause.TWO_MEANINGS, words, read_as(words, option("discards", tiles.value)), won_on)


@rule("seat|wind|person whose? tiles_for:discards tiles")
def _anothers_discards(line: Line, player: Token, whose: Token | None, word: Token, tiles: Token) -> Findings:
    """`west discards 3s`. Only the player's own discards make furiten."""
    if player.value != "me" and line.before(player).kind not in ("be", "was", "sits"):
        words = flatten([player, whose, word, tiles])
        won_on = read_as(word, Meaning("dealt_in")).along_with(leave_out(whose))
        yield doubt(ReadingCause.TWO_MEANINGS, words, leave_out(words), won_on, read_as(word, *_LABELLED_DISCARDS))


@rule("tiles be|was? person:me? whose? tiles_for:discards")
def _in_the_pond(line: Line, tiles: Token, link: Token | None, me: Token | None, *words: Token | None) -> Findings:
    """`with 1s in my pond`. Tiles that follow the word are the discards, and those before it the hand."""
    word = words[-1]
    assert word
    following = line.after(line.after(word)) if line.after(word).kind in ("colon", "be", "was") else line.after(word)
    if me and following.kind != "tiles" and size(line) - len(tiles.value) >= WHOLE - 1:
        yield fact("discards", tiles.value, tiles, link, me, *words)


@rule("on? item:dora whose? tiles")
def _won_on_the_dora(line: Line, on: Token | None, word: Token, whose: Token | None, tile: Token) -> Findings:
    """`won on the dora 5s`, ドラの2sでロン: the tile is the dora itself."""
    if (on or whose) and is_one_tile(tile):
        dora = option("dora", (indicator_of(tile.value[0], line.said("players") or 4),))
        words = flatten([on, word, whose, tile])
        ways = read_as(words, dora, Meaning("won_on", tile.value[0])), read_as(words, dora)
        yield doubt(ReadingCause.TWO_MEANINGS, words, *ways)


@rule("tiles tiles_for")
def _tile_then_its_word(line: Line, tile: Token, word: Token) -> Findings:
    """1s見逃し: Japanese names the tile first."""
    if is_one_tile(tile) and tile.touches(word) and not word.touches(line.after(word)):
        yield fact(word.value, tile.value, tile, word)


@rule("item:dora|item:ura_dora|indicator|tiles_for be|was|colon|open_paren* tiles|red_five|comma|and+")
def _tiles_for_an_option(line: Line, word: Token, links: list[Token], listed: list[Token]) -> Findings:
    """`dora 3p`, `ura indicators 1m and 7z`, `discards: 19m 1z`. `dora is 5p` names the dora itself."""
    groups = [token for token in listed if token.kind not in ("comma", "and")]
    if not groups or groups[0] is not listed[0]:
        return
    others = size(line) - sum(len(token.value) for token in groups if token.kind == "tiles")
    if others < WHOLE - 1 and (others < 4 or word.kind != "tiles_for"):  # the hand goes on after the first of these
        groups = groups[:1]
        if word.kind == "item" and others < 4 and (len(tiles_of(groups[0])) > 2 or line.before(word).kind == "number"):
            return
    field = _DORA_FIELDS[word.value] if word.kind == "item" else word.value
    tiles = tuple(tile for token in groups for tile in tiles_of(token))
    if word.kind == "item" and any(link.kind in ("be", "was") for link in links):
        tiles = _indicators_of(line, tiles)
    elif word.kind == "item" and not word.text.isascii():  # ドラ5p most often names the dora itself
        indicators = tuple(indicator_of(tile, line.said("players") or 4) for tile in tiles)
        ways = (read_as(flatten([word, links, groups]), option(field, shown)) for shown in (indicators, tiles))
        yield doubt(ReadingCause.TWO_MEANINGS, flatten([word, links, groups]), *ways)
        return
    elif word.kind == "item":
        line.notes.append(TakenAsIndicator(field, tiles))
    yield fact(field, tiles, word, links, groups)


@rule("tiles be|was|sits item:dora")
def _tile_that_is_dora(line: Line, tile: Token, link: Token, word: Token) -> Findings:
    """`5p is the dora`, after a whole hand."""
    if is_one_tile(tile) and size(line) > WHOLE - line.is_about("waits"):
        yield fact("dora", _indicators_of(line, tile.value), tile, link, word)
    else:  # the hand may need those tiles too
        indicator = (indicator_of(tile.value[-1], line.said("players") or 4),)
        ways = read_as([link, word], option("dora", indicator)), leave_out(link)
        yield doubt(ReadingCause.TWO_MEANINGS, [link, word], *ways)


def _indicators_of(line: Line, dora: tuple[Tile, ...]) -> tuple[Tile, ...]:
    indicators = tuple(indicator_of(tile, line.said("players") or 4) for tile in dora)
    line.notes.append(TakenAsDora(dora, indicators))
    return indicators


@rule("waiting_on tiles|slash|and|or+")
def _waits(line: Line, word: Token, listed: list[Token]) -> Findings:
    """The hand shows its waits, so those that are named add nothing. One alone is the tile that it won on."""
    named = sum(len(tiles_of(token)) for token in listed)
    if named == 1 and not line.is_about("play"):
        yield join("winning", None, word)
    elif named and size(line) - named >= WHOLE - 1:
        yield understood(word, listed)


def _place_red_fives(line: Line) -> None:
    """`red 5p` is a tile of the hand, unless the hand is whole without it: then it says that a five is red."""
    for red in line.of_kind("red_five"):
        word = line.before(red)
        is_won_on = word.kind in ("plus", *_TAKES_A_TILE.split("|")) and not _follows_its_tile(line, word)
        is_described = size(line) >= WHOLE and not is_won_on
        line.record([join("item", "aka_dora", red) if is_described else join("tiles", (red.value,), red)])


def _follows_its_tile(line: Line, word: Token) -> bool:
    """5sツモ, 5sでロン."""
    before = line.before(word)
    return word.kind == "how" and is_one_tile(line.before(before) if before.kind in ("using", "object") else before)


@rule("plus:sign tiles|wind")
def _marked(line: Line, plus: Token, tiles: Token) -> Findings:
    """`+6p`. Between groups of tiles, a plus only joins them."""
    tile = wind_tile(tiles) if tiles.kind == "wind" else tiles
    if is_one_tile(tile):
        yield join("marked", tile.value[0], plus, tiles)
    elif plus.touches(tiles) and len(line.of_kind("plus")) == 1 and size(line) != WHOLE:
        raise InvalidError("one_winning_tile", place=f"+{tiles.text}")


@rule(f"{_TAKES_A_TILE} wind")
def _wind_won_on(line: Line, word: Token, wind: Token) -> Findings:
    """`ron east` names the tile, if a hand that holds it is short of just one."""
    tile, held = wind_tile(wind), line.of_kind("tiles")
    is_held = any(tile.value[0] in token.value for token in held)
    has_another = any(is_one_tile(token) and line.before(token).kind in ("how", "on", "drew") for token in held)
    if not is_held or has_another or word.kind == "from" or line.is_about("play"):
        return
    is_in_a_sentence = word.kind == "on" or wind.place > word.place + 1  # `tsumo the east`
    if size(line) == WHOLE - 1:
        yield tile
    elif is_in_a_sentence and not line.has("marked"):
        ways = read_as(wind, Meaning("tiles", tile.value)), read_as(wind, Meaning("stop"), Meaning("seat", wind.value))
        yield doubt(ReadingCause.TWO_MEANINGS, wind, *ways)


@rule(f"{_TAKES_A_TILE} be|was|colon|with|on|counter|open_paren* tiles")
def _won_on(line: Line, word: Token, links: list[Token], tile: Token) -> Findings:
    """`ron 4s`, `won on the 3 of bamboo`, 對家打五索; but not the first tile of a hand typed one by one."""
    starts_a_row = is_one_tile(line.after(tile)) and size(line) <= WHOLE and word.kind != "winning"
    is_to_discard = line.said("do") == "riichi" and word.kind in ("discard", "dealt_in")
    if is_one_tile(tile) and not starts_a_row and not is_to_discard:
        yield from _winning_tile(word, tile, links)


@rule("tiles using|object|be|was? how|wins|wins_off|winning|drew|dealt_in")
def _won_with(line: Line, tile: Token, link: Token | None, word: Token) -> Findings:
    """9sで出アガリ, `4s was the winning tile`. Without a link, it must be one tile too many, or named apart."""
    is_apart = line.before(tile).kind not in ("tiles", "set") and tile is not line.of_kind("tiles")[-1]
    if is_one_tile(tile) and not line.has("won_on", "marked") and (link or is_apart or size(line) > WHOLE):
        yield from _winning_tile(word, tile, [link] if link else [])


def _winning_tile(word: Token, tile: Token, links: list[Token]) -> Findings:
    yield join("won_on", tile.value[0], links, tile, word if word.kind == "winning" else None)
    if word.kind in ("drew", "from"):
        yield join("how", "tsumo" if word.kind == "drew" else "ron", word)


@rule("waiting_on:shape")
def _shape_of_the_wait(line: Line, word: Token) -> Findings:
    """`tanki`, 両面. Once the winning tile is known, the hand shows its wait."""
    if line.has("won_on", "marked"):
        yield understood(word)


def _wind_beside_a_whole_hand(line: Line) -> None:
    """東 or `E` is a player, if the hand neither has room for it nor holds another."""
    for token in reversed(line.of_kind("tiles")):
        tile = token.value[0]
        is_held = any(tile in other.value for other in line.of_kind("tiles") if other is not token)
        is_named = is_one_tile(token) and tile in WINDS and not token.text[0].isdecimal()
        if is_named and not is_held and size(line) + line.has("won_on") > WHOLE:
            line.record([join("wind", SEATS[tile - EAST], token)])


def gather(line: Line) -> None:
    parts = line.of_kind("tiles", "set", "won_on", "marked")
    if not (line.grammar.hand and parts):
        return
    loose = tuple(tile for token in line.of_kind("tiles") for tile in token.value)
    hand = _without_sets_said_twice(Notated(loose, tuple(token.value for token in line.of_kind("set"))))
    hand = _with_winning_tile(line, hand)
    if hand.size > WHOLE and (ways := [*_ways_to_shorten(line, hand.size - WHOLE)]):
        line.doubts.append(doubt(ReadingCause.SPARE_TILES, parts, *ways, counted=hand.size))
    line.record(_words_about_calls(line, hand))
    reds = [token for token in line.of_kind("counted") if token.value[0] == "aka_dora"]
    for red in reds:
        if with_reds := _with_red_fives(hand, red.value[1]):
            hand = with_reds
            line.record([understood(red)])
        else:
            line.record([doubt(ReadingCause.TOO_FEW_FIVES, red, leave_out(red), most=red.value[1])])
    line.record([fact(line.grammar.hand, hand, parts)])


def _without_sets_said_twice(hand: Notated) -> Notated:
    """`222 dots, 555 bamboo… I ponned the 2 dots`."""
    for made in hand.declared:
        named, held = Counter(map(kind, made.tiles)), Counter(map(kind, hand.concealed))
        if made.group.shape == "kong" and held[made.group.first] == 3:
            named.subtract([made.group.first])
        if hand.size >= WHOLE + 2 and named <= held:
            hand = replace(hand, concealed=_less(hand.concealed, *named.elements()))
    return hand


def _with_winning_tile(line: Line, hand: Notated) -> Notated:
    named = line.of_kind("marked") + line.of_kind("won_on")
    if not named:
        return hand
    winning = named[0]
    for other in named[1:]:
        if other.kind == "marked":
            raise InvalidError("one_winning_tile", place=other.text.replace(" ", ""))
        if kind(other.value) != kind(winning.value):
            line.doubts.append(contradiction((winning,), (other,)))
    held = [tile for tile in hand.concealed if kind(tile) == kind(winning.value)]
    is_named_again = (hand.size == WHOLE and held) or (len(held) == 4 and winning.kind == "won_on")
    if is_named_again and (winning.kind == "won_on" or not line.is_about("play")):
        same = winning.value if winning.value in held else held[0]
        return Notated(_less(hand.concealed, same), hand.declared, max(same, winning.value))
    return replace(hand, winning=winning.value)


def _ways_to_shorten(line: Line, spare: int) -> Iterator[Way]:
    """Tiles that stand among other words may be only spoken of. One that the hand holds may be the winning tile."""
    groups = line.of_kind("tiles")
    apart = [
        token
        for token in reversed(groups)
        if line.before(token).kind not in ("tiles", "set", "label") or token.parts[0].kind == "wind_tile"
    ]
    apart = [token for token in apart if token is not groups[0] or line.after(token).kind not in ("tiles", "set")]
    for token in apart:
        if is_one_tile(token) and token.value[0] in WINDS and not token.text[0].isdecimal():
            wind = SEATS[token.value[0] - EAST]
            yield from (read_as(token, option(field, wind)) for field in ("seat", "round"))
        if spare == 1 and is_one_tile(token) and not line.has("won_on", "marked"):
            yield read_as(token, Meaning("won_on", token.value[0]))
        if len(token.value) <= spare and (len(token.value) == spare or is_one_tile(token)):
            yield leave_out(token)
        tail = groups[groups.index(token) :]
        if len(tail) > 1 and sum(len(group.value) for group in tail) == spare:
            yield leave_out(tail)


def _words_about_calls(line: Line, hand: Notated) -> Iterator[Doubt | Fact]:
    """`open` and `closed` add nothing where the sets agree with them."""
    for word in line.of_kind("closed"):
        follows_a_kong = line.before(word).kind == "set" and len(line.before(word).value.tiles) == 4
        if not hand.is_open or (line.after(word).kind in ("tiles", "colon") and not follows_a_kong):
            yield understood(word)
    for word in line.of_kind("item"):
        if word.value == "all_melded" and not hand.is_open:
            yield doubt(ReadingCause.WHICH_SETS_CALLED, word)
    not_concealed = [word for word in line.of_kind("denied") if word.value == "concealed_hand"]
    for word in [*line.of_kind("open", "call"), *not_concealed]:
        if hand.is_open and word.value in (None, "any", "concealed_hand"):
            yield understood(word)
        elif word.kind != "call":
            sets = [(token, declared(token.value, "any")) for token in line.of_kind("tiles") if len(token.value) > 2]
            ways = [read_as(token, Meaning("set", made)) for token, made in reversed(sets) if made]
            yield doubt(ReadingCause.WHICH_SETS_CALLED, word, *ways)


def _less(tiles: tuple[Tile, ...], *gone: Tile) -> tuple[Tile, ...]:
    left = list(tiles)
    for tile in gone:
        left.remove(tile if tile in left else kind(tile) + RED_MARK)
    return tuple(left)


def _with_red_fives(hand: Notated, count: int) -> Notated | None:
    """The hand with at least so many of its fives red, one to a suit where it can; None if it has too few."""
    winning = [] if hand.winning is None else [hand.winning]
    groups = [[*hand.concealed], *([*made.tiles] for made in hand.declared), winning]
    fives = [(group, place) for group in groups for place, tile in enumerate(group) if is_five(tile)]
    if len(fives) < count:
        return None
    while len(reds := [group[place] for group, place in fives if is_red(group[place])]) < count:
        plain = [(group, place) for group, place in fives if not is_red(group[place])]
        group, place = min(plain, key=lambda five: five[0][five[1]] + RED_MARK in reds)
        group[place] += RED_MARK
    sets = (replace(made, tiles=tuple(tiles)) for made, tiles in zip(hand.declared, groups[1:-1], strict=True))
    return Notated(tuple(groups[0]), tuple(sets), winning[0] if winning else None)
