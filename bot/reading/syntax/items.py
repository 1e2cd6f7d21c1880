"""Yaku and patterns, however they were named: by name, by their tiles (`pon haku`), or as a sum (五番加自摸)."""

from collections import Counter

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.line import Line
from bot.reading.syntax.counts import REPEATABLE
from bot.reading.syntax.hand import with_red_fives
from bot.reading.syntax.rule import Rewritten, rule
from bot.reading.syntax.tiles import wind_of
from bot.reading.syntax.worths import han_of
from bot.reading.tokens import Token, fact
from scoring.riichi.dora import DORA
from scoring.rulebook import Layer
from scoring.seats import DEALER, SEATS, Wind
from scoring.tiles import DRAGONS, EAST, GREEN, RED, WHITE, WINDS, kind

_DRAGON_ITEMS = {
    "riichi": {WHITE: "haku", GREEN: "hatsu", RED: "chun"},
    "hk": {WHITE: "white_dragon", GREEN: "green_dragon", RED: "red_dragon"},
}
_LITTLE_DRAGONS = {"riichi": "shousangen", "hk": "little_dragons"}
_FLUSHES = {"riichi": ("honitsu", "chinitsu"), "hk": ("half_flush", "full_flush")}
_OF_A_SUIT = ("ittsu", "iipeikou", "chuuren_poutou", "nine_gates", "ryuuiisou")
_OF_HONOURS = ("yakuhai", "dragon_pong", "seat_wind", "round_wind", "shousangen", "little_dragons")
_ANY_TRIPLET = ("yakuhai", "dragon_pong")
_COMPLETED_WITH = tuple(f"{verb} the " for verb in ("drew", "picked", "threw", "discarded", "got", "needed"))
_LAST_TILE = {"riichi": ("haitei", "houtei"), "hk": ("last_tile", "last_discard")}
#: Beside tiles these are options of their own.
_FIELDS = {"dora": "dora", "ura_dora": "ura", "kita": "kita"}


def read(line: Line) -> None:
    _one_suit(line)
    _double_wind(line)
    _last_tile(line)
    if not line.grammar.hand:
        _wind_items(line)
        _dragon_pair(line)
        _named_by_tiles(line)
        _any_wind(line)
        _call_alone(line)
        _dora_among_dora(line)
        _dora_named_as_a_tile(line)
        _closed_tsumo(line)
        _spoken_of_again(line)
    _open_or_closed(line)
    _limit(line)
    _check_denials(line)
    _kita_means_three(line)
    _tenhou_the_site(line)
    _gather(line)


def _game(line: Line) -> str:
    return "hk" if "hk" in line.grammar.topics else "riichi"


def _one_suit(line: Line) -> None:
    """`all one suit`, `bamboo and honours`. Beside a hand or a flush's name, a suit only describes it."""
    half, full = _FLUSHES[_game(line)]
    for denial in (token for token in line.of_kind("denied") if token.value == "honours" and not line.grammar.hand):
        for flush in (token for token in line.of_kind("item") if token.value == half):  # `a clean hand, no honours`
            fixes = [line.reworded((flush, full)), line.without([denial])]
            raise RefusalError(ReadingCause.CONTRADICTION, fixes, one=line.typed(flush), other=line.typed(denial))
    named = {token.value for token in line.of_kind("item")}
    suits = line.of_kind("one_suit") or [
        token
        for token in line.of_kind("suit")
        if line.beside(token, -1).kind in ("everyone", "only") or line.has("honours")
    ]
    if line.grammar.hand or not named.isdisjoint({half, full, *_OF_A_SUIT}):
        line.drop("one_suit", "suit", "honours")
    for honours in line.of_kind("honours") if not suits else ():
        if {line.beside(honours, -1).kind, line.beside(honours, 1).kind} & {"only", "everyone"}:
            line.swap(honours, honours.becomes("item", "all_honours" if _game(line) == "hk" else "tsuuiisou"))
    if suits and not line.grammar.hand and named.isdisjoint({half, full}):
        has_honours = line.has("honours", "tiles", "set", "wind_item", "double_wind") or not named.isdisjoint(
            _OF_HONOURS
        )
        line.add(suits[0].becomes("item", half if has_honours else full))
        line.drop("one_suit", "suit", "honours")


@rule("double_wind")
def _double_wind(line: Line, wind: Token) -> Rewritten:
    both = [fact("seat", wind.value, wind), fact("round", wind.value, wind)]
    return [wind.becomes("item", "seat_wind"), wind.becomes("item", "round_wind"), *both]


@rule("last_tile|item")
def _last_tile(line: Line, last: Token) -> Rewritten:
    """Which item it is depends on how it was won."""
    drawn, discarded = _LAST_TILE[_game(line)]
    if line.typed(last) in ("last tile", "final tile") and line.text[: last.start].endswith(_COMPLETED_WITH):
        raise line.question(ReadingCause.LAST_OF_WHAT, last, "", "very last tile")
    self_drawn = False if line.said("from_") else line.said("tsumo")
    if last.kind == "item":
        is_vague = (
            last.value == drawn and self_drawn is False and line.typed(last) in ("海底", "last tile", "very last tile")
        )
        return [last.becomes("item", discarded)] if is_vague else None
    if self_drawn is None:
        raise line.question(ReadingCause.WHICH_LAST_TILE, last, drawn, discarded)
    return [last.becomes("item", drawn if self_drawn else discarded)]


def _wind_items(line: Line) -> None:
    """自風 東 is a triplet that scores. With a different round wind beside it, the two may only set the scene."""
    named = line.of_kind("wind_item")
    winds = [wind_of(token.value[1]) for token in named]
    fields = [token.value[0].removesuffix("_wind") for token in named]
    if len(set(winds)) > 1 and not line.has("done"):
        as_scene = [(token, f"{field}:{wind}") for token, field, wind in zip(named, fields, winds, strict=True)]
        as_items = [(token, f", {field}_wind, {words}") for (token, words), field in zip(as_scene, fields, strict=True)]
        raise RefusalError(ReadingCause.WINDS_OR_TRIPLETS, [line.reworded(*as_scene), line.reworded(*as_items)])
    for token, field, wind in zip(named, fields, winds, strict=True):
        line.swap(token, token.becomes("item", token.value[0]), fact(field, wind, token))


def _dragon_pair(line: Line) -> None:
    """Two triplets of dragons and a pair of the third are an item of their own."""
    tiles = [token.value.tiles if token.kind == "set" else token.value for token in line.of_kind("tiles", "set")]
    sizes = {group[0]: len(group) for group in tiles if group[0] in DRAGONS}
    if len(sizes) == 3 and list(sizes.values()).count(2) == 1:
        line.add(line.of_kind("tiles", "set")[0].becomes("item", _LITTLE_DRAGONS[_game(line)]))


@rule("tiles|set|red_five")
def _named_by_tiles(line: Line, token: Token) -> Rewritten:
    if token.kind == "red_five":
        return [token.becomes("item", "aka_dora")]
    tiles = token.value.tiles if token.kind == "set" else token.value
    is_open = [token.becomes("open")] if token.kind == "set" and token.value.called else []
    before, tile = line.beside(token, -1), kind(tiles[0])
    if before.kind in ("indicator", "dora_is") or (before.kind == "item" and before.value in DORA and tile < EAST):
        raise RefusalError(
            ReadingCause.DORA_NEEDS_A_COUNT, _counts_of_dora(line, before, token), place=line.typed(token)
        )
    was_won_on = len(tiles) == 1 and before.kind in ("on", "winning", "waiting_on")
    if len(tiles) == 2 or was_won_on or (token.kind == "set" and tile < EAST):
        return is_open
    if len({*map(kind, tiles)}) > 1 or tile < EAST:
        return [] if len(tiles) <= 4 and (len(tiles) > 1 or before.kind in ("fact", "wins", "wins_off")) else None
    if tile in WINDS:
        return [*_wind_triplet(line, token, SEATS[tile - EAST], is_lone=len(tiles) == 1), *is_open]
    return [token.becomes("item", _DRAGON_ITEMS[_game(line)][tile]), *is_open]


def _counts_of_dora(line: Line, word: Token, tile: Token) -> list[str]:
    return [line.reworded((word, ""), (tile, f", dora x{count},")) for count in (1, 2, 3)]


def _wind_triplet(line: Line, token: Token, wind: Wind, *, is_lone: bool) -> list[Token]:
    """It scores as the seat wind, the round wind, both or neither."""
    items = {token.value for token in line.of_kind("item")}
    has_total = (line.has("limit", "number") and not items) or any(
        line.said(field) for field in ("han", "faan", "yakuman")
    )
    if is_lone and has_total and len(line.typed(token)) == 1:
        return [fact("seat", wind, token)]
    if has_total or not items.isdisjoint(
        {"seat_wind", "round_wind", "little_winds", "big_winds", "shousuushii", "daisuushii"}
    ):
        return []
    seat, round_ = line.seat_said(), line.said("round")
    is_seat = seat is wind if seat or (wind is DEALER and line.said("dealer") is False) else None
    is_round = round_ is wind if round_ else None
    if _game(line) == "riichi" and not (is_seat or is_round) and None in (is_seat, is_round):
        return [token.becomes("item", "yakuhai")]  # it was named as a yaku, so it is one or the other
    if is_round is None and is_seat and wind is not DEALER:
        is_round = False  # unsaid, the round is East
    if is_seat is None and is_round and (wind is not Wind.SOUTH or _game(line) == "riichi"):
        is_seat = False
    if is_seat is None or is_round is None:
        ways = [
            (a, b)
            for a, b in ((True, False), (False, True), (True, True), (False, False))
            if is_seat in (None, a) and is_round in (None, b)
        ]
        raise line.question(
            ReadingCause.WHICH_WIND_PONG, token, *(", ".join(["seat_wind"] * a + ["round_wind"] * b) for a, b in ways)
        )
    return [token.becomes("item", item) for item, holds in (("seat_wind", is_seat), ("round_wind", is_round)) if holds]


@rule("any_wind")
def _any_wind(line: Line, pong: Token) -> Rewritten:
    raise line.question(ReadingCause.WHICH_WIND_PONG, pong, "seat_wind", "round_wind", "seat_wind, round_wind", "")


@rule("counted comma? included? item|counted")
def _dora_among_dora(line: Line, dora: Token, comma: Token | None, included: Token | None, which: Token) -> Rewritten:
    """`3 dora including a red five`. In brackets, the red five may be one of them or one more."""
    if dora.value[0] != "dora" or (which.value if which.kind == "item" else which.value[0]) not in DORA[1:]:
        return None
    if not included and "(" in line.between(dora, which):
        raise line.question(ReadingCause.HAD_IT_OR_NOT, which, "", f"plus {line.typed(which)}")
    return [dora] if included else None


@rule("call|claimed")
def _call_alone(line: Line, call: Token) -> Rewritten:
    """`I called pon twice` says that the hand is open. A kong need not open it."""
    before, after = line.beside(call, -1), line.beside(call, 1)
    if (before.kind == "number" and line.is_spelt(before)) or (after.kind == "number" and line.touch(call, after)):
        number = before if before.kind == "number" else after
        line.swap(number, number.becomes("done"))
    return [call.becomes("open" if call.value in ("pon", "chi", "any") else "talk")]


@rule("item|counted fact")
def _dora_named_as_a_tile(line: Line, dora: Token, players: Token) -> Rewritten:
    if dora.value in DORA and line.typed(players) in ("3p", "4p"):
        raise RefusalError(
            ReadingCause.DORA_NEEDS_A_COUNT, _counts_of_dora(line, dora, players), place=line.typed(players)
        )
    return None


@rule("closed fact")
def _closed_tsumo(line: Line, closed: Token, how: Token) -> Rewritten:
    """Beside other yaku it is implied; with only its fu, it is the whole hand."""
    is_all = (
        how.value == ("tsumo", True)
        and line.said("fu")
        and not (line.said("han") or line.has("item", "limit", "number"))
    )
    return [closed.becomes("item", "menzen_tsumo"), how] if is_all and "fu" in line.grammar.options else None


def _spoken_of_again(line: Line) -> None:
    """In a sentence, `won on the dora, so dora 1` has one, and so has `haku is my only yakuhai`."""
    dragons = [token for token in line.of_kind("item") if token.value in _DRAGON_ITEMS[_game(line)].values()]
    for count in line.of_kind("counted"):
        if count.value == ("dragon_pong", len(dragons)) and len(dragons) > 1:  # `2 dragon pongs, red and green`
            line.swap(count)
    for general in line.of_kind("item"):
        for other in line.of_kind("item", "counted") if general.value in REPEATABLE else ():
            is_its_count = other.kind == "counted" and other.value[0] == general.value
            is_its_kind = general.value in _ANY_TRIPLET and other in dragons
            if (is_its_count or is_its_kind) and not _are_listed(line, general, other):
                line.swap(general)
                break


def _are_listed(line: Line, *items: Token) -> bool:
    first, second = sorted(items, key=lambda token: token.start)
    between = {token.kind for token in line.as_lexed if first.end <= token.start < second.start}
    is_an_aside = line.text[: second.start].endswith(("(", "the ")) or line.text[: first.start].endswith("with ")
    adds = not between.isdisjoint({"and", "plus"})
    return adds or (not is_an_aside and between.isdisjoint({"filler", "talk", "me", "only"}))


@rule("open|closed")
def _open_or_closed(line: Line, word: Token) -> Rewritten:
    if word.kind == "closed" and "concealed_hand" in line.grammar.items and not line.grammar.hand:
        return [word.becomes("item", "concealed_hand")]
    return [fact("open", word.kind == "open", word)]


@rule("limit|bound")
def _limit(line: Line, limit: Token) -> Rewritten:
    if limit.kind == "bound":  # 封頂, `capped`
        is_the_hand = limit.value == "cap" and "faan" in line.grammar.options and not line.has("number", "item")
        return [fact("limit", True, limit)] if is_the_hand and line.said("faan") is None else None
    if line.grammar.hand or (
        limit.value == "limit" and line.has("item") and not line.said("faan") and "?" in line.text
    ):
        return []
    return [fact("limit", True if limit.value == "limit" else limit.value, limit)]


def _check_denials(line: Line) -> None:
    for denied in line.of_kind("denied"):
        for named in line.of_kind("item"):
            if named.value == denied.value and named.value not in DORA:
                raise line.contradiction(named, denied)


def _tenhou_the_site(line: Line) -> None:
    """The yakuman comes before any riichi, so beside one the word is the rule set."""
    items = line.of_kind("item")
    for token in items:
        if line.typed(token) == "tenhou" and not line.said("rules") and any(item.value == "riichi" for item in items):
            line.swap(token, fact("rules", Layer("tenhou"), token))


def _kita_means_three(line: Line) -> None:
    for token in line.of_kind("item", "counted"):
        if token.value in ("kita", *(("kita", count) for count in range(1, 5))) and line.said("players") is None:
            line.add(fact("players", 3, token))


def _gather(line: Line) -> None:
    counts: Counter[str] = Counter()
    if any(token.value == "dora" for token in line.of_kind("denied")) and line.grammar.hand and not line.said("dora"):
        counts["dora"] = 0
    for token in line.of_kind("item", "counted"):
        item, times = token.value if token.kind == "counted" else (token.value, 1)
        if line.grammar.hand and (item in _FIELDS or item == "aka_dora"):
            is_shown = item != "kita" and isinstance(line.said(_FIELDS.get(item, "")), tuple)
            if not is_shown:
                counts[item] += times
            line.swap(token, token.becomes("talk"))
        elif field := line.grammar.items.get(item):
            line.swap(token, fact(field, ((item, times),), token))
        elif line.grammar.hand:  # the tiles show it
            line.swap(token)
    whole = Token("talk", None, 0, len(line.text))
    line.add(*(fact(_FIELDS[item], times, whole) for item, times in counts.items() if item in _FIELDS))
    if counts["aka_dora"]:
        _redden(line, counts["aka_dora"])


def _redden(line: Line, count: int) -> None:
    for token in line.of_kind("fact"):
        if token.value.field == line.grammar.hand:
            if (hand := with_red_fives(token.value.value, count)) is None:
                raise RefusalError(ReadingCause.TOO_FEW_FIVES, most=count)
            line.swap(token, fact(token.value.field, hand, token))


def add_sums(line: Line) -> None:
    """A number is the hand's total, unless `plus` sets it beside names: then the two are added."""
    total = next((token for token in line.of_kind("fact") if token.value.field in ("han", "faan")), None)
    if total is None or line.grammar.hand:
        return
    named = [token for token in line.of_kind("fact") if token.value.field in ("yaku", "patterns")]
    if line.has("included"):
        for token in named:
            if token.value.value[0][0] in DORA:
                line.swap(token)
        return
    added = [
        *named,
        *(token for token in line.of_kind("fact") if token.value == ("tsumo", True) and _game(line) == "hk"),
    ]
    later = sorted((token for token in added if token.start > total.start), key=lambda token: token.start)
    after_plus = next((token for token in later[:1] if _follows_plus(line, token)), None)
    if not (after_plus or (named and _follows_plus(line, total))):
        return
    if _game(line) == "hk":
        line.swap(total, fact("plus", total.value.value, total))
        return
    summed = [token for token in named if not after_plus or token.start >= after_plus.start]
    worths = [(han_of(item), times) for token in summed for item, times in token.value.value]
    is_open = line.said("open")
    if is_open is None and any(0 < opened < concealed for (concealed, opened), _ in worths):
        raise RefusalError(ReadingCause.OPEN_OR_NOT, [f"{line.text}, {word}" for word in ("concealed", "open")])
    more = sum(worth[bool(is_open)] * times for worth, times in worths)
    for token in summed:
        if token.value.value[0][0] not in ("pinfu", "chiitoitsu"):  # these fix the fu
            line.swap(token)
    line.swap(total, fact("han", total.value.value + more, total))


def _follows_plus(line: Line, token: Token) -> bool:
    return line.beside(token, -1).kind == "plus"
