"""What somebody says a win is worth: `7700`, `1300/2600`, `2600 all`, `he says 7 faan`, `is it a mangan?`."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.tokens import Meaning, Token, doubt, fact, join, leave_out, option, read_as
from scoring.claims import CountClaim, PointsClaim

_LEAST_PAYMENT = 200  # in riichi; more than any hand's fu
_MOST_FAAN = 13
_OF_THE_HAND = ("han", "fu", "faan", "yakuman")


def read_amounts(line: Line) -> None:
    if "claim" in line.grammar.options or "amount" in line.grammar.options:
        _paid_in_hong_kong(line)
        _amount(line)
        _two_shares(line)
        _payments(line)


@rule("pays|gets person|seat|wind? number")
def _paid_in_hong_kong(line: Line, verb: Token, player: Token | None, number: Token) -> Findings:
    """`I paid 8` may be eight faan, or eight jade."""
    is_bare = line.after(number).kind not in ("unit", "points", "each", "counter")
    if line.is_about("hk") and is_bare and number.value <= _MOST_FAAN:
        ways = (
            read_as(number, Meaning("amount", number.value)),
            read_as(number, Meaning("count", ("faan", number.value))),
        )
        yield doubt(ReadingCause.SPARE_NUMBER, number, *ways)


@rule("points? number|decimal points?")
def _amount(line: Line, before: Token | None, number: Token, after: Token | None) -> Findings:
    """In Hong Kong an amount is as small as a count of faan, so it needs its unit, or to be claimed."""
    sign = before if before and before.value == "sign" else None
    if _is_worth_of_sticks(line, number, after):
        yield join("number", number.value, number, after)
        return
    if line.is_about("riichi"):
        is_an_amount = number.value >= _LEAST_PAYMENT
    else:
        is_an_amount = bool(sign or after) or (line.after(number).kind != "unit" and _is_a_claimed_amount(line, number))
    if is_an_amount:
        yield join("amount", number.value, sign, number, after)


def _is_worth_of_sticks(line: Line, number: Token, unit: Token | None) -> bool:
    """供託2000点, `2000 in riichi sticks`: thousands beside the word for sticks, which has no other number."""
    before, after = line.before(number), line.after(unit or number)
    leads = (after.kind, after.value) == ("unit", "sticks") and line.after(after).kind != "number"
    follows = (before.kind, before.value) == ("unit", "sticks") and line.before(before).kind != "number"
    return bool(number.value % 1000 == 0 and (leads or follows))


def _is_a_claimed_amount(line: Line, number: Token) -> bool:
    """After `claim:`, after `says` if it is too large for faan, and in a sum such as `32 + 16 + 16 jade`."""
    before, after = line.before(number), line.after(number)
    if before.kind == "colon" and line.before(before).kind == "says":
        return True
    if before.kind in ("plus", "slash") and line.before(before).kind == "amount":
        return True
    while after.kind in ("plus", "slash", "number"):
        after = line.after(after)
    if after.kind == "each" and line.is_about("entry"):
        return True
    return after.kind == "points" or (number.value > _MOST_FAAN and (before.kind == "says" or after.kind == "each"))


@rule("person|seat be|pays* amount comma|if|and|but* person|seat|rest be|only|pays* amount pays?")
def _two_shares(line: Line, *words: Token) -> Findings:
    """`I paid 4000 when the others paid 2000`."""
    if "amount" in line.grammar.options:
        yield fact("amount", PointsClaim(tuple(sorted((words[2].value, words[6].value)))), *words)


@rule("says? colon|be|was* each? amount amount|slash|plus|comma|and* each|everyone?")
def _payments(
    line: Line,
    says: Token | None,
    links: list[Token],
    each_first: Token | None,
    first: Token,
    rest: list[Token],
    each: Token | None,
) -> Findings:
    amounts = [first, *(token for token in rest if token.kind == "amount")]
    if rest and rest[-1].kind != "amount":
        each = None
    claim = PointsClaim(tuple(amount.value for amount in amounts), each=bool(each or each_first))
    words = [*([says, *links] if says else []), each_first, amounts, each]
    is_a_stake = any(word.value in ("money", "sign") for word in first.words()) and not says
    if "amount" in line.grammar.options and len(amounts) == 2 and rest[0].kind == "plus":  # `8000 + 300`
        cited = join("", None, *words).parts
        choices = PointsClaim((sum(claim.amounts),)), claim
        yield doubt(ReadingCause.TWO_READINGS, cited, *(read_as(cited, option("amount", one)) for one in choices))
    elif "amount" in line.grammar.options:
        yield fact("amount", claim, *words)
    elif is_a_stake:
        cited = join("", None, *words).parts
        yield doubt(ReadingCause.MONEY, cited, read_as(cited, option("claim", claim)), leave_out(cited))
    else:
        yield fact("claim", claim, *words)
        # A result screen says only by its payments that the win was self-drawn.
        is_shared = claim.each or (len(amounts) == 2 and line.is_about("riichi"))
        if is_shared and not says and not line.has("how", "drew") and line.said("tsumo") is None:
            yield fact("tsumo", True, *words)


def read_counts(line: Line) -> None:
    if "claim" not in line.grammar.options:
        return
    _said_to_be(line)
    _enough_for(line)
    counts = [token for token in line.tokens if _is_of_the_hand(token)]
    if counts and line.grammar.hand:  # the tiles say what the hand is worth
        line.record([fact("claim", _claim(counts), counts)])
    elif counts and (line.has("really") or line.tokens[0].kind == "be") and not line.has("price"):
        _asked_about(line, counts)


def _is_of_the_hand(token: Token) -> bool:
    return token.kind == "limit" or (token.kind == "count" and token.value[0] in _OF_THE_HAND)


@rule("says colon|be|was* count|limit+")
def _said_to_be(line: Line, says: Token, links: list[Token], listed: list[Token]) -> Findings:
    """With nothing else to score, it is no claim, and `says` stays unread."""
    counts = [token for token in listed if _is_of_the_hand(token)]
    others = [token for token in line.tokens if token not in counts]
    if counts and (line.grammar.hand or any(_is_of_the_hand(token) or token.kind == "item" for token in others)):
        yield fact("claim", _claim(counts), says, links, counts)


@rule("price:enough for? count|limit")
def _enough_for(line: Line, word: Token, _: Token | None, aim: Token) -> Findings:
    """`is it enough for 3 faan?` names what the hand must reach, and not what it has."""
    if _is_of_the_hand(aim) and not line.grammar.hand:
        yield doubt(ReadingCause.CLAIM_OR_TOTAL, aim, leave_out(aim), leave_out(word))


def _asked_about(line: Line, counts: list[Token]) -> None:
    """In `full flush, limit?` the last count may be in dispute, and so must not become the answer."""
    last = counts[-1]
    is_fu = last.kind == "count" and last.value[0] == "fu"
    follows_a_hand = any(token.place < last.place for token in line.of_kind("item", "counted", "tiles", "set"))
    if not is_fu and (follows_a_hand or (last.kind == "limit" and len(counts) > 1)):
        as_claim = read_as(last, option("claim", _claim([last])))
        line.doubts.append(doubt(ReadingCause.CLAIM_OR_TOTAL, last, as_claim, leave_out(line.of_kind("really", "be"))))


def _claim(counts: list[Token]) -> CountClaim:
    said = [("limit", token.value) if token.kind == "limit" else token.value for token in counts]
    said = [("limit", "yakuman") if name == "yakuman" else (name, value) for name, value in said]
    return CountClaim(tuple(sorted(dict.fromkeys(said), key=lambda count: count[0] == "fu")))
