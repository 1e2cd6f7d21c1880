"""Yaku and patterns by name, and the sets of honours that stand for them: `dora 2`, `a pung of red dragons`."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.syntax.fields import contradiction
from bot.reading.syntax.flowers import seat_said
from bot.reading.syntax.worths import faan_of, han_of
from bot.reading.tokens import Meaning, Token, Way, doubt, fact, join, leave_out, option, read_as, understood
from scoring.riichi.dora import DORA
from scoring.seats import SEATS, Wind
from scoring.tiles import DRAGONS, EAST, GREEN, RED, WHITE, WINDS, Tile, kind

_DRAGON_ITEMS = {
    "riichi": {WHITE: "haku", GREEN: "hatsu", RED: "chun"},
    "hk": {WHITE: "white_dragon", GREEN: "green_dragon", RED: "red_dragon"},
}
#: With tiles, these have options of their own.
_OWN_FIELDS = {"dora": "dora", "ura_dora": "ura", "kita": "kita"}
_HONOURS = "item:seat_wind|item:round_wind|counted"


def read(line: Line) -> None:
    _only_spoken_of(line)
    _among_the_dora(line)
    if not line.grammar.hand:
        _concealed_set(line)
        _set_of_an_item(line)
        line.record(_honours(line))
        _open_or_closed(line)
    _included(line)
    _and_also(line)
    _added(line)
    line.record(_limits(line))
    _check_repeats(line)
    line.record(_named(line))


def _item(token: Token) -> tuple[str, int]:
    """Its id, and how many times it counts."""
    if token.kind == "counted":
        return token.value[0], token.value[1]
    return token.value, int(token.kind != "denied")


@rule("counted open_paren|with counted|tiles")
def _among_the_dora(line: Line, dora: Token, _: Token, some: Token) -> Findings:
    """`3 dora (1 red)` may say what the three are."""
    is_of_dora = some.kind == "tiles" or some.value[0] in ("aka_dora", "ura_dora")
    if dora.value[0] == "dora" and is_of_dora:
        ways = leave_out(some), read_as(some, Meaning("stop"), Meaning(some.kind, some.value))
        yield doubt(ReadingCause.ONCE_OR_TWICE, some, *ways)


@rule("closed tiles")
def _concealed_set(line: Line, word: Token, _: Token) -> Findings:
    """`concealed red dragon` may be said of that set, or of the hand."""
    ways = leave_out(word), read_as(word, Meaning("closed"), Meaning("stop"))
    yield doubt(ReadingCause.TWO_MEANINGS, word, *ways)


@rule("on counted|item:riichi|item:ippatsu")
def _only_spoken_of(line: Line, word: Token, item: Token) -> Findings:
    """`won on the dora` and `on a riichi` may or may not name something that counts."""
    if _item(item)[0] in (*DORA, "riichi") and not any(part.kind == "number" for part in item.words()):
        yield doubt(ReadingCause.HAD_IT_OR_NOT, item, leave_out(word), leave_out(word, item))


@rule(f"call|set_of|shape:triplet several? person:me? whose? {_HONOURS}")
def _set_of_an_item(line: Line, word: Token, *rest: Token | None) -> Findings:
    """`a pung of the round wind`, `ponned my seat wind`."""
    item = rest[-1]
    assert item
    if _item(item)[0] in ("seat_wind", "round_wind", "yakuhai", "dragon_pong"):
        yield fact("open", True, word) if word.value in ("pon", "any") else understood(word)


def _honours(line: Line) -> Findings:
    """Without a hand, a dragon or a wind names its triplet. Suited tiles say nothing, and stay unread."""
    game = "riichi" if line.is_about("riichi") else "hk"
    groups = {
        token: token.value.tiles if token.kind == "set" else token.value for token in line.of_kind("tiles", "set")
    }
    honours = {token: tiles for token, tiles in groups.items() if len({*map(kind, tiles)}) == 1 and tiles[0] >= EAST}
    dragons = {tiles[0]: len(tiles) for tiles in honours.values() if tiles[0] in DRAGONS}
    for token, tiles in honours.items():
        tile: Tile = tiles[0]
        if token.kind == "set" and token.value.called:
            yield fact("open", True, token)
        if len(tiles) == 2 and tile in DRAGONS and len(dragons) == 3:
            yield join("item", "shousangen" if game == "riichi" else "little_dragons", token)
        elif len(tiles) == 2 and game == "hk" and any(word.kind == "shape" for word in token.words()):
            yield understood(token)  # in riichi, a pair of honours bears on the fu, pinfu and tanyao
        elif len(tiles) != 2 and tile in DRAGONS:
            yield join("item", _DRAGON_ITEMS[game][tile], token)
        elif len(tiles) != 2 and tile in WINDS:
            yield from _wind_triplet(line, token, SEATS[tile - EAST])


def _wind_triplet(line: Line, token: Token, wind: Wind) -> Findings:
    """It scores as the winner's wind, the round's, both or neither. Where the line does not say, each is offered."""
    seat, round_ = seat_said(line), line.said("round") or line.seated.round
    may_be_the_seat = (
        [seat is wind] if seat else [False] if wind is Wind.EAST and line.said("dealer") is False else [True, False]
    )
    may_be_the_round = [round_ is wind] if round_ else [wind is Wind.EAST, wind is not Wind.EAST]
    readings = [
        ["seat_wind"] * is_seat + ["round_wind"] * is_round
        for is_round in may_be_the_round
        for is_seat in may_be_the_seat
    ]
    if len(readings) > 1:
        ways = [read_as(token, *(Meaning("item", item) for item in items)) for items in readings]
        yield doubt(ReadingCause.WHICH_WIND_PONG, token, *ways)
    elif readings[0]:
        yield from (join("item", item, token) for item in readings[0])
    else:
        yield understood(token)


@rule("open|closed|call:any several?")
def _open_or_closed(line: Line, word: Token, several: Token | None) -> Findings:
    if line.is_about("riichi"):
        yield fact("open", word.kind != "closed", word, several)
    else:
        yield join("item" if word.kind == "closed" else "denied", "concealed_hand", word, several)


@rule("included counted|item|and|read:tsumo+")
def _included(line: Line, word: Token, listed: list[Token]) -> Findings:
    """`3 han including 2 dora`: the total already has them."""
    if _total(line):
        yield understood(word, listed)


def _total(line: Line) -> Token | None:
    return next((token for token in line.of_kind("count") if token.value[0] in ("han", "faan")), None)


@rule("count and|have:also item|counted")
def _and_also(line: Line, total: Token, word: Token, item: Token) -> Findings:
    """`3 faan and a seat flower` may be three faan, or four."""
    if total is _total(line) and line.before(total).kind not in ("item", "counted"):
        line.doubts.append(doubt(ReadingCause.ADDED_OR_TOTAL, total, read_as(word, Meaning("plus")), leave_out(word)))
    yield from ()


def _added(line: Line) -> None:
    """A number beside names is the hand's total, unless `plus` joins it to them."""
    total = _total(line)
    names = line.of_kind("item", "counted")
    if total is None or line.grammar.hand:
        return
    plus = next((word for word in line.of_kind("plus") if _joins(line, word, total)), None)
    if plus is None:
        return
    if line.before(total).kind in ("item", "counted") and plus.place > total.place:
        # In `half flush 3 faan plus self-draw`, the number is likely that pattern's own worth.
        ways = leave_out(total), leave_out(plus)
        line.doubts.append(doubt(ReadingCause.ADDED_OR_TOTAL, total, *ways))
    elif line.is_about("hk") and _may_be_a_worth(line, plus, total):
        ways = leave_out(plus, total), read_as([plus, total], option("plus", total.value[1]))
        line.record([doubt(ReadingCause.ONCE_OR_TWICE, [plus, total], *ways)])
    elif line.is_about("hk") and _may_hold_the_self_draw(line, plus, total):
        ways_to_add = (read_as([plus, total], option("plus", faan)) for faan in (total.value[1] - 1, total.value[1]))
        line.record([doubt(ReadingCause.ADDED_OR_TOTAL, [plus, total], *ways_to_add)])
    elif line.is_about("hk"):
        line.record([fact("plus", total.value[1], plus, total)])
    elif names and all(_item(name)[0] in DORA for name in names):
        line.record([fact("han", total.value[1] + sum(_item(name)[1] for name in names), total, plus, names)])
    elif names:
        han = total.value[1] + sum(han_of(item)[bool(line.said("open"))] * times for item, times in map(_item, names))
        added: Way = read_as(total, Meaning("count", ("han", han))).along_with(leave_out(plus))
        line.doubts.append(doubt(ReadingCause.ADDED_OR_TOTAL, total, added, leave_out(plus)))


def _may_be_a_worth(line: Line, plus: Token, total: Token) -> bool:
    """In 冇花加一番 and 加一番紅中, the faan that is added may be that very item's."""
    if line.after(total).kind == "for":  # `plus 1 for self-draw`
        return True
    beside = [line.before(plus), line.after(total)] if line.after(plus) is total else []
    if total.value[1] > 1:  # 混一色 加三番 is the usual way to add faan
        beside = [token for token in beside if token.touches(plus) or token.touches(total)]
    worths = [faan_of(_item(token)[0]) for token in beside if token.kind in ("item", "counted")]
    is_for_self_draw = total.value[1] == 1 and any(token.value == "tsumo" for token in beside)
    return is_for_self_draw or total.value[1] in worths


def _may_hold_the_self_draw(line: Line, plus: Token, total: Token) -> bool:
    """In `5 faan self-draw, plus a seat flower`, the five likely include the self-draw."""
    said = [term for term in line.facts if term.field == "tsumo" and term.value]
    return bool(said) and max(total.place, said[0].tokens[0].place) < plus.place


def _joins(line: Line, plus: Token, total: Token) -> bool:
    """Whether it stands between the total and something that scores."""
    before, after = line.before(plus), line.after(plus)
    if after is total:
        return line.has("item", "counted") or line.said("tsumo") is True
    scores = after.kind in ("item", "counted") or (
        after.kind == "read" and after.value == "tsumo" and line.is_about("hk")
    )
    return scores and plus.place > total.place and before.kind not in ("item", "counted")


def _limits(line: Line) -> Findings:
    for limit in line.of_kind("limit"):
        yield fact("limit", True if limit.value == "limit" else limit.value, limit)


def _check_repeats(line: Line) -> None:
    """An item that is named twice may be one, or two. It may not be both named and denied."""
    seen: dict[str, Token] = {}
    for token in line.of_kind("item", "counted", "denied"):
        item, times = _item(token)
        if earlier := seen.get(item):
            between = line.tokens[line.tokens.index(earlier) + 1 : line.tokens.index(token)]
            if bool(times) != bool(_item(earlier)[1]):
                line.doubts.append(contradiction((earlier,), (token,)))
            elif token.kind == "counted" and times and any(t.kind not in ("comma", "and", "plus") for t in between):
                both = read_as(token, Meaning("counted", (item, times + _item(earlier)[1])))
                ways = leave_out(earlier), both.along_with(leave_out(earlier))
                line.doubts.append(doubt(ReadingCause.ONCE_OR_TWICE, (earlier, token), *ways))
        seen[item] = token


def _named(line: Line) -> Findings:
    for token in line.of_kind("item", "counted", "denied"):
        item, times = _item(token)
        if not times:
            line.denied.add(item)
        if item == "kita" and times and line.said("players") is None:
            yield fact("players", 3, token)
        if item in line.grammar.items:
            yield fact(line.grammar.items[item], ((item, times),), token)
        elif line.grammar.hand and item in _OWN_FIELDS and (times or line.said(_OWN_FIELDS[item]) is None):
            yield fact(_OWN_FIELDS[item], times, token)
        elif not times:
            yield understood(token)
