"""House rules, as tables speak of them: `no kiriage`, `3 faan minimum`, 八番頂, 二五雞 半銃, `uma 10-20`."""

from bot.reading.line import Line
from bot.reading.rules import switches
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.tokens import Token, fact, spanning

_MOST_UMA = 100


def read(line: Line) -> None:
    _not_played(line)
    _switch(line)
    if "final" not in line.grammar.topics:
        _bound_first(line)
        _bound_last(line)
    _uma_first(line)
    _uma_last(line)
    _no_uma(line)
    if "house" in line.grammar.topics:
        _points_setting(line)
    _ways_to_pay(line)
    _named(line)


@rule("not? switch yes|not_after|not?")
def _switch(line: Line, before: Token | None, switch: Token, after: Token | None) -> Rewritten:
    own = after if after and (after.kind != "not" or line.ends_a_clause(after)) else None
    off = before or (own and own.kind != "yes")
    said = fact("rules", switches(**{switch.value: "off" if off else "on"}), *present(before, switch, own))
    return [said, *present(None if own else after)]


@rule("bound|limit number unit?")
def _bound_first(line: Line, bound: Token, number: Token, unit: Token | None) -> Rewritten:
    """`cap 13`. In `3 faan minimum 5 faan` the number before is the bound's, unless that is a second one."""
    before = [line.beside(bound, step).kind for step in (-1, -2)]
    if bound.kind == "limit" and not (bound.value == "limit" and line.between(bound, number).strip() in ("is", "of")):
        return None
    if unit and before == ["unit", "number"] and bound.value == "min" and line.beside(bound, -2).value <= number.value:
        return None
    own = unit if unit and unit.value == "faan" else None
    rules = switches(**{"cap" if bound.kind == "limit" else bound.value: number.value})
    return [fact("rules", rules, *present(bound, number, own)), *present(None if own else unit)]


@rule("number unit? bound|bound_after|limit")
def _bound_last(line: Line, number: Token, unit: Token | None, bound: Token) -> Rewritten:
    """`13 faan limit` is a rule only where the line has a hand as well."""
    has_a_hand = (
        line.has("item", "notation", "suit")
        or sum(line.beside(n, 1).kind != "points" and n.value < 30 for n in line.of_kind("number")) > 1
    )
    if bound.value == "cap" and not has_a_hand and line.has("points"):  # 10番封顶 192玉 is a reply's own title
        return [number, bound.becomes("unit", "faan")]
    if (unit and unit.value != "faan") or (
        bound.kind == "limit" and not (bound.value == "limit" and has_a_hand and unit)
    ):
        return None
    return [fact("rules", switches(**{"cap" if bound.kind == "limit" else bound.value: number.value}), number, bound)]


@rule("setting open_paren|open_square? number|plus|slash|comma|and+")
def _uma_first(line: Line, setting: Token, bracket: Token | None, listed: list[Token]) -> Rewritten:
    numbers = _uma_among([token for token in listed if token.kind == "number"])
    if setting.value != "uma" or not numbers:
        return None
    return [_uma(numbers, setting), *listed[listed.index(numbers[-1]) + 1 :]]


@rule("number|plus|slash+ setting")
def _uma_last(line: Line, listed: list[Token], setting: Token) -> Rewritten:
    numbers = _uma_among([token for token in reversed(listed) if token.kind == "number"])
    if setting.value != "uma" or not numbers:
        return None
    return [*listed[: listed.index(numbers[-1])], _uma(numbers, setting)]


def _uma_among(numbers: list[Token]) -> list[Token]:
    """As many as belong to the uma, nearest first: places that sum to nothing, or two of them, or one."""
    for size in (4, 3):
        if len(numbers) >= size and sum(number.value for number in numbers[:size]) == 0:
            return numbers[:size]
    small = [number for number in numbers[:2] if abs(number.value) < _MOST_UMA]
    in_points = len(numbers) in (2, 5, 6) and not small and all(number.value % 5000 == 0 for number in numbers[:2])
    return numbers[:2] if in_points else small if small[:1] == numbers[:1] else []


def _uma(numbers: list[Token], setting: Token) -> Token:
    places = [n.value // 1000 if abs(n.value) >= 1000 else n.value for n in numbers]
    if len(places) < 4:
        places = [abs(place) for place in places] if len(places) == 2 and sum(places) else [max(places)]
    return fact("rules", switches(uma=",".join(map(str, sorted(places, reverse=True)))), setting, *numbers)


@rule("not? setting not_after?")
def _no_uma(line: Line, before: Token | None, setting: Token, after: Token | None) -> Rewritten:
    if setting.value == "uma" and (before or after):
        return [fact("rules", switches(uma="0,0"), *present(before, setting, after))]
    return None


@rule("setting? number setting_after?")
def _points_setting(line: Line, before: Token | None, number: Token, after: Token | None) -> Rewritten:
    """`start 30000`, 25000点持ち."""
    setting = before or after
    if setting is None or setting.value not in ("start", "return") or (before and after):
        return None
    thousands = number.value // 1000 if number.value >= 1000 else number.value
    return [fact("rules", switches(**{setting.value: thousands}), number, setting)]


def _ways_to_pay(line: Line) -> None:
    """The stake and who pays are separate: naming one keeps the other."""
    for token in line.of_kind("pays_for"):
        line.swap(token, fact("rules", switches(pays=token.value), token))
    layers = [token.value.value for token in line.of_kind("fact") if token.value.field == "rules"]
    said = {switch for layer in layers for switch, _ in layer.switches}
    for token in line.of_kind("stake"):
        way = {} if "discard" in said else {"stake": "on"}
        scale = {} if "scale" in said and token.value == 1 else {"scale": token.value}  # 二五雞 undoes a house's 五一
        line.swap(token, fact("rules", switches(**way, **scale), token))


@rule("rules")
def _named(line: Line, named: Token) -> Rewritten:
    return [fact("rules", named.value, named)]


@rule("not rules|pays_for rules_word?")
def _not_played(line: Line, no: Token, rules: Token, word: Token | None) -> Rewritten:
    """`we don't play spicy` does not say what is played instead."""
    if not line.grammar.is_lookup or (line.typed(no) == "no" and line.beside(no, -1).kind not in ("comma", "stop")):
        return None
    raise line.counted_or_not(spanning("rules", None, no, word or rules), rules)
