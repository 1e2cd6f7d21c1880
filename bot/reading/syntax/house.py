"""House rules, as tables speak of them: `no kiriage`, `3 faan minimum`, 二五雞 半銃, `uma 10-20`, 七對子4番."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.rules import switches
from bot.reading.tokens import PAUSES, Meaning, Token, doubt, fact, flatten, join, option, read_as
from scoring.hongkong.rules import VARIANTS
from scoring.rulebook import Layer

_MOST_UMA = 100


def read(line: Line) -> None:
    _switch(line)
    _limit_beside_a_number(line)
    _bound_last(line)
    _bound_first(line)
    _uma_first(line)
    _uma_last(line)
    _no_uma(line)
    if line.is_about("house"):
        _worth_of_an_item(line)
        _item_played_or_not(line)
        _setting_last(line)
        _setting_first(line)
    _stake(line)
    line.record(fact("rules", token.value, token) for token in line.of_kind("rules"))


@rule("not? with|have? switch be|colon? yes|not_after|not?")
def _switch(
    line: Line, no: Token | None, with_: Token | None, switch: Token, _: Token | None, after: Token | None
) -> Findings:
    if after and after.kind == "not" and line.after(after).kind not in PAUSES:
        after = None  # it denies what follows
    if not (no or with_ or after) and has_a_denial(line):
        yield doubt(
            ReadingCause.ON_OR_OFF, switch, *(read_as(switch, option("rules", layer)) for layer in _off_and_on(switch))
        )
        return
    is_off = bool(no) or (after is not None and after.kind != "yes")
    yield fact("rules", switches(**{switch.value: "off" if is_off else "on"}), no, switch, after)


def has_a_denial(line: Line) -> bool:
    """One denial may reach over a list of rules, as in `no ippatsu/ura` and ウマオカなし."""
    return any(word.kind in ("not", "not_after") for token in line.tokens for word in token.words())


def _off_and_on(switch: Token) -> list[Layer]:
    return [switches(**{switch.value: value}) for value in ("off", "on")]


@rule("number? unit:faan? limit:limit be|colon? number? unit:faan?")
def _limit_beside_a_number(
    line: Line, first: Token | None, unit: Token | None, limit: Token, link: Token | None, *rest: Token | None
) -> Findings:
    """Beside a hand, `limit is 10` and `a 10 faan limit` more likely give the cap than say that it was reached."""
    words = flatten([limit, link, *rest] if rest[0] else [first, unit, limit])
    number = rest[0] or first
    has_a_hand = line.has("item", "dragon") or len(line.of_kind("number")) > 1
    if number and has_a_hand and line.is_about("names") and not line.has("says", "points"):
        as_cap = read_as(words, option("rules", switches(cap=number.value)))
        yield doubt(ReadingCause.TWO_MEANINGS, words, as_cap, read_as(words, Meaning("limit", "limit")))


@rule("number unit:faan? bound|bound_after")
def _bound_last(line: Line, number: Token, unit: Token | None, bound: Token) -> Findings:
    """`3 faan minimum`, 八番頂. In `5 faan, cap 13` the word has a number of its own."""
    following = line.after(line.after(bound)) if line.after(bound).kind in ("be", "colon") else line.after(bound)
    small_numbers = [token for token in line.of_kind("number") if line.after(token).kind != "points"]
    if line.is_about("names") and line.has("points") and small_numbers == [number] and not line.has("item"):
        yield join("count", ("faan", number.value), number, unit, bound)  # 10番封顶 192玉 is a reply's own title
    elif bound.kind == "bound_after" or following.kind != "number":
        yield fact("rules", switches(**{bound.value: number.value}), number, unit, bound)


@rule("bound be|colon? number unit:faan?")
def _bound_first(line: Line, bound: Token, link: Token | None, number: Token, unit: Token | None) -> Findings:
    """`3 faan minimum 5 faan` could give the number to either side, so it is left unread."""
    if not (unit and bound.value == "min" and line.before(bound).kind == "unit"):
        yield fact("rules", switches(**{bound.value: number.value}), bound, link, number, unit)


@rule("setting:uma be|colon|open_paren|open_square* number|plus|slash|comma|and+")
def _uma_first(line: Line, word: Token, _: list[Token], listed: list[Token]) -> Findings:
    yield from _uma(word, [token for token in listed if token.kind == "number"])


@rule("number|plus|slash+ setting:uma")
def _uma_last(line: Line, listed: list[Token], word: Token) -> Findings:
    yield from _uma(word, [token for token in reversed(listed) if token.kind == "number"])


def _uma(word: Token, numbers: list[Token]) -> Findings:
    """The uma is every place, which sum to nothing, or the first two, or the first. `numbers` are nearest first."""
    for size in (4, 3):
        if len(numbers) >= size and sum(number.value for number in numbers[:size]) == 0:
            places = sorted((in_thousands(number) for number in numbers[:size]), reverse=True)
            yield fact("rules", switches(uma=",".join(map(str, places))), word, numbers[:size])
            return
    own = [number for number in numbers[:2] if abs(number.value) < _MOST_UMA]
    if own and own[0] is numbers[0]:
        places = sorted({abs(number.value) for number in own}, reverse=True)
        yield fact("rules", switches(uma=",".join(map(str, places))), word, own)


def in_thousands(number: Token) -> int:
    return int(number.value // 1000 if abs(number.value) >= 1000 else number.value)


@rule("not? setting:uma not_after?")
def _no_uma(line: Line, before: Token | None, word: Token, after: Token | None) -> Findings:
    if before or after:
        yield fact("rules", switches(uma="0,0"), before, word, after)


@rule("item be|colon? number|limit unit?")
def _worth_of_an_item(line: Line, item: Token, link: Token | None, worth: Token, unit: Token | None) -> Findings:
    """七對子4番, `little four winds is limit`."""
    yield fact("rules", switches(**{item.value: worth.value}), item, link, worth, unit)


@rule("not? with|have? item be? not_after?")
def _item_played_or_not(
    line: Line, no: Token | None, _: Token | None, item: Token, __: Token | None, after: Token | None
) -> Findings:
    if no or after:
        yield fact("rules", switches(**{item.value: "off"}), no, item, after)
    elif item.value in VARIANTS:
        yield fact("rules", switches(**{item.value: VARIANTS[item.value]}), item)


@rule("number points? setting_after|setting:start|setting:return")
def _setting_last(line: Line, number: Token, unit: Token | None, word: Token) -> Findings:
    """25000点持ち, `30k return`. In `start 25000 return 30000` the word has a number of its own."""
    if word.kind == "setting" and line.before(number).kind == "setting":
        return
    yield fact("rules", switches(**{word.value: in_thousands(number)}), number, unit, word)


@rule("setting:start|setting:return|setting:false_win be|colon|with|each* number points? each?")
def _setting_first(line: Line, word: Token, links: list[Token], number: Token, *after: Token | None) -> Findings:
    """`start with 30000`, 詐糊每家50."""
    value = number.value if word.value == "false_win" else in_thousands(number)
    yield fact("rules", switches(**{word.value: value}), word, links, number, *after)


@rule("stake")
def _stake(line: Line, stake: Token) -> Findings:
    """A stake's name sets the scale too, so that 二五雞 undoes a house's 五一. A switch on the line comes first."""
    layers = [token.value.value for token in line.of_kind("option") if token.value.field == "rules"]
    said = {switch for layer in layers for switch, _ in layer.switches}
    paid = {} if "discard" in said else {"stake": "on"}
    scale = {} if "scale" in said and stake.value == 1 else {"scale": stake.value}
    yield fact("rules", switches(**paid, **scale), stake)
