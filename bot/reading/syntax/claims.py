"""What somebody says a win is worth: `claim:8000`, `he says 7 faan`, or the points on a pasted result screen."""

from bot.reading.line import Line
from bot.reading.notes import PassedOver
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.tokens import Token, fact, spanning
from scoring.claims import CountClaim, PointsClaim

LEAST_PAYMENT = 200  # in riichi; more than any hand's fu
_MOST_FAAN = 13
_STICKS_WORTH = range(1000, 9000, 1000)
_COUNTS = ("han", "fu", "faan")
_ASKS_WHETHER = ("?", "is ", "か", "吗", "嗎", "係咪", "是不是")


def read_amounts(line: Line) -> None:
    _currency_first(line)
    _each_first(line)
    _worth_of_each(line)
    _sticks_by_their_worth(line)
    _on_the_table(line)
    if "amount" in line.grammar.options:
        _amount_asked_about(line)
    if "claim" not in line.grammar.options:
        return
    _amount(line)
    amounts = line.of_kind("amount")
    for first in amounts[:1]:
        line.swap(first, fact("claim", first.value, first))
        if not _is_labelled(line, first):
            _imply_how_it_was_won(line, first)
    for other in amounts[1:]:  # one is checked, and the answer shows what the other is worth
        line.notes.append(PassedOver(line.typed(other)))
    line.drop("amount")


def read_counts(line: Line) -> None:
    """Beside tiles, a count can only be a claim. Beside another count or names, it is one if somebody says it."""
    if "claim" not in line.grammar.options:
        return
    _said_count(line)
    counts = [token for token in line.tokens if _count(token)]
    limits = [token for token in counts if token.kind == "limit"]
    if line.grammar.hand:
        _claim_all(line, counts)
    elif limits and line.said("fu") and line.said("han") and any(word in line.text for word in _ASKS_WHETHER):
        _claim_all(line, limits)  # is 4 han 30 fu a mangan?


@rule("points number")
def _currency_first(line: Line, sign: Token, number: Token) -> Rewritten:
    return [number, sign] if line.typed(sign) == "$" and line.touch(sign, number) else None


@rule("each number points?")
def _each_first(line: Line, each: Token, number: Token, unit: Token | None) -> Rewritten:
    """每家2600."""
    is_an_amount = unit or (number.value >= LEAST_PAYMENT and "riichi" in line.grammar.topics)
    return [number, *present(unit), each] if is_an_amount and line.beside(each, -1).kind != "number" else None


@rule("number|slash|plus|and|comma|points+ each|everyone?")
def _amount_asked_about(line: Line, listed: list[Token], each: Token | None) -> Rewritten:
    """`1300/2600`. A small number beside the amount counts honba."""
    numbers = [token for token in listed if token.kind == "number"]
    is_all = len(line.of_kind("number")) == 1 and not line.has("unit") and not line.said("amount")
    amounts = [number for number in numbers if number.value >= 100 or is_all]
    if not amounts:
        return None
    amount = fact(
        "amount", PointsClaim(tuple(dict.fromkeys(abs(n.value) for n in amounts[:3])), each is not None), *amounts
    )
    return [*(n for n in numbers if n.start < amount.start), amount, *(n for n in numbers if n.start >= amount.end)]


@rule("number points? times number unit")
def _worth_of_each(line: Line, worth: Token, unit: Token | None, times: Token, *counted: Token) -> Rewritten:
    """300点×2本場."""
    return counted if worth.value >= 100 else None


@rule("unit? number points? unit|riichi_sticks|on_table?")
def _sticks_by_their_worth(
    line: Line, before: Token | None, worth: Token, points: Token | None, after: Token | None
) -> Rewritten:
    """`2000 in riichi sticks`, 供託2000点, `1000 on the table`."""
    if "riichi" not in line.grammar.topics or worth.value not in _STICKS_WORTH:
        return None
    sticks = fact("sticks", worth.value // _STICKS_WORTH.step, worth)
    if before and before.value == "sticks" and line.touch(before, worth) and not line.typed(before).isascii():
        return None if line.beside(before, -1).kind in ("number", "rods") else present(sticks, after)
    is_in_sticks = after and line.between(worth, after).strip() == "in"
    if after and ((after.kind == "on_table" and line.typed(after).isascii()) or is_in_sticks):
        return present(before, sticks) if after.value in (None, "sticks") else None
    return None


@rule("on_table")
def _on_the_table(line: Line, words: Token) -> Rewritten:
    return [words.becomes("talk")] if line.typed(words).isascii() else []


@rule("says|claimed? number|slash|plus+ points? each|everyone?")
def _amount(line: Line, says: Token | None, listed: list[Token], unit: Token | None, each: Token | None) -> Rewritten:
    numbers = [token for token in listed if token.kind == "number" and line.beside(token, 1).kind != "unit"]
    if numbers and "riichi" in line.grammar.topics:
        numbers = _riichi_payments(line, numbers, says)
    elif numbers:
        numbers = _hong_kong_payments(line, numbers, says, is_marked=bool(unit or each))
    if not numbers or numbers[0].value < 0:
        return None
    start, end = listed.index(numbers[0]), listed.index(numbers[-1]) + 1
    is_each = each is not None and end == len(listed)
    claim = PointsClaim(tuple(number.value for number in numbers[:3]), is_each)
    amount = spanning("amount", claim, *numbers, *present(each if is_each else None))
    return [*present(says), *listed[:start], amount, *listed[end:]]


def _riichi_payments(line: Line, numbers: list[Token], says: Token | None) -> list[Token]:
    """Their size tells them from han and fu."""
    if says and (_is_a_label(line, says) or numbers[0].value >= LEAST_PAYMENT):
        return numbers
    return [number for number in numbers if number.value >= LEAST_PAYMENT and number.value % 100 == 0]


def _hong_kong_payments(line: Line, numbers: list[Token], says: Token | None, *, is_marked: bool) -> list[Token]:
    """They are as small as faan, so only the words around them can tell."""
    is_a_stake = [line.beside(numbers[-1], step).kind for step in (1, 2)] == ["points", "points"]  # `$1 a point`
    if is_a_stake or not _has_a_hand_besides(line, numbers, says):
        return []
    if not (says or is_marked or _is_what_it_comes_to(line, numbers[0])):
        return []
    follows_the_faan = not says and numbers[1:] and line.beside(numbers[0], 1) is numbers[1]  # `6 48 jade`
    return numbers[1:] if follows_the_faan else numbers


def _is_what_it_comes_to(line: Line, number: Token) -> bool:
    """`6 faan on a discard is 48`."""
    has_total = any(token.value == "faan" and token.start < number.start for token in line.of_kind("unit"))
    is_equated = line.between(line.beside(number, -1), number).strip() in ("is", "=", "係", "是", "worth", "is worth")
    return (
        has_total
        and line.beside(number, 1).kind not in ("item", "counter")
        and (is_equated or number.value > _MOST_FAAN)
    )


def _is_a_label(line: Line, says: Token) -> bool:
    return line.typed(says).startswith("claim")


def _is_labelled(line: Line, amount: Token) -> bool:
    return line.text[: amount.start].rstrip(" :=$").endswith("claim")


def _has_a_hand_besides(line: Line, counts: list[Token], says: Token | None) -> bool:
    others = [token for token in line.tokens if token not in counts]
    has_count = any(
        token.kind in ("number", "item", "limit", "tiles", "set", "counted") or _count(token) for token in others
    )
    return bool(has_count or line.grammar.hand or (says and _is_a_label(line, says)) or (len(counts) > 1 and not says))


def _imply_how_it_was_won(line: Line, amount: Token) -> None:
    """`1300/2600` is a tsumo, and `2600 all` the dealer's, unless the line says otherwise."""
    claim: PointsClaim = amount.value
    if "riichi" not in line.grammar.topics:
        return
    is_a_pair = len(claim.amounts) == 2 and "+" not in line.typed(amount)
    says_how = line.has("how", "discard", "dealt_in", "from", "from_after") or line.said("tsumo") is not None
    says_who = line.has("dealer", "nondealer", "wind", "player") or line.said("seat") or line.said("dealer") is not None
    if (claim.each or (is_a_pair and 0 <= 2 * min(claim.amounts) - max(claim.amounts) <= 1000)) and not says_how:
        line.add(amount.becomes("how", "tsumo"))
    if claim.each and not says_who:
        line.add(fact("dealer", True, amount))


@rule("says|claimed talk? fact|limit+")
def _said_count(line: Line, says: Token, between: Token | None, said: list[Token]) -> Rewritten:
    counts: dict[str, Token] = {}
    for token in said:
        if not (count := _count(token)) or count[0] in counts or (counts and "limit" in (count[0], *counts)):
            break
        counts[count[0]] = token
    claimed = list(counts.values())
    if not claimed or line.said("claim") or not _has_a_hand_besides(line, claimed, says):
        return None
    if set(counts) == {"fu"} and not _is_a_label(line, says) and not line.grammar.hand:
        return None
    return [_claim(claimed), *said[len(claimed) :]]


def _claim_all(line: Line, counts: list[Token]) -> None:
    numbers = [token for token in counts if token.kind == "fact" and token.value.field != "yakuman"]
    for token in counts:
        line.swap(token)
    if counts and not line.said("claim"):
        line.add(_claim(list({token.value.field: token for token in numbers}.values()) or counts[:1]))


def _claim(counts: list[Token]) -> Token:
    said = sorted(filter(None, map(_count, counts)), key=lambda count: count[0] == "fu")
    return fact("claim", CountClaim(tuple(said)), *counts)


def _count(token: Token) -> tuple[str, int | str] | None:
    if token.kind == "limit":
        return "limit", token.value
    if token.kind == "fact" and token.value.field == "yakuman":
        return "limit", "yakuman"
    return tuple(token.value) if token.kind == "fact" and token.value.field in _COUNTS else None
