"""How far behind a player is, and who deals: `7700 behind the dealer`, `me 24300, 1st 31200`, 子同士."""

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.line import PAUSES, Line
from bot.reading.syntax import counts, negation, winds
from bot.reading.syntax.rule import Rewritten, rule
from bot.reading.tokens import Token, fact, spanning
from scoring.seats import DEALER

_LEAST_SCORE = 100
_RIVALS = ("rival", "rank", "someone", "name", "relative")
_SEATS = ("dealer", "nondealer", "wind", "player")
_OF_THE_GAP = ("behind", "ahead", "versus", "both", "rank", "rival", "label", "how", "hit", "limit", "item", "name")


def read(line: Line) -> None:
    winds.read(line)
    negation.read(line)
    _my_place(line)
    _to_reach(line)
    _score(line)
    counts.read(line)
    _third_party(line)
    scores = line.of_kind("score")
    gap = _gap(line, scores)
    for seat in line.of_kind(*_SEATS):
        is_dealer = seat.kind == "dealer" or seat.value is DEALER
        field = "rival_dealer" if _is_of_the_rival(line, seat, scores) else "dealer"
        line.swap(seat, fact(field, True, seat) if is_dealer else seat.becomes("talk"))
    line.drop("score", "relative", "discard", "dealt_in", *_OF_THE_GAP)
    if gap:
        line.add(gap)
    counts.read_bare_numbers(line)


@rule("me talk|sits? rank")
def _my_place(line: Line, me: Token, between: Token | None, place: Token) -> Rewritten:
    """`I'm 2nd` is still about the speaker. `I want 2nd` is not."""
    return None if between and between.kind == "talk" else [spanning("me", place.value, me, place)]


@rule("number|decimal")
def _score(line: Line, number: Token) -> Rewritten:
    if number.kind == "decimal":  # in thousands
        return [number.becomes("score", int(number.value * 1000))]
    is_counted = line.beside(number, 1).kind == "unit" and line.beside(number, 1).value == "sticks"
    if (
        abs(number.value) >= _LEAST_SCORE
        and is_counted
        and number.value % 1000 == 0
        and len(line.of_kind("number", "score")) > 1
    ):
        return [number.becomes("number", number.value // 1000)]
    return [number.becomes("score", number.value)] if abs(number.value) >= _LEAST_SCORE else None


@rule("dealer|player and|versus|to_before|from_after")
def _to_reach(line: Line, seat: Token, particle: Token) -> Rewritten:
    """親と6400点差, 親まで, 親をまくる: the particle follows the rival."""
    if line.typed(particle).isascii() or line.typed(particle) in ("対", "對", "对") or not line.touch(seat, particle):
        return None
    return [particle.becomes("versus"), seat]


@rule("rank dealer")
def _third_party(line: Line, place: Token, dealer: Token) -> Rewritten:
    """Where several places are named, the dealer may be neither of the two."""
    places = {token.value for token in line.of_kind("rank")}
    if len(places) > 1 and line.has("me") and place.value != min(places):
        raise line.question(
            ReadingCause.WHOSE_DEAL, spanning("rank", None, place, dealer), "", "rival_dealer:yes", "dealer:yes"
        )
    return None


def _gap(line: Line, scores: list[Token]) -> Token | None:
    """One amount is the gap, and so is one that is called so. Otherwise they are scores."""
    named = [score for score in scores if _is_the_gap(line, score)]
    if len(scores) == 1 or len(named) == 1:
        return fact("gap", abs((named or scores)[0].value), *scores)
    if len(scores) == 2:
        return fact("gap", abs(scores[0].value - scores[1].value), *scores)
    return _gap_among_several(line, scores) if scores else None


def _gap_among_several(line: Line, scores: list[Token]) -> Token:
    by_place = sorted((score.value for score in scores), reverse=True)
    places = [me.value for me in line.of_kind("me") if me.value and len(scores) == 4]
    mine = next(
        (score.value for score in scores if _owner(line, score) == "me"), by_place[places[0] - 1] if places else None
    )
    above = [value for value in reversed(by_place) if mine is not None and value > mine]
    wanted = [rank.value for rank in line.of_kind("rank") if line.beside(rank, 1).kind not in ("score", "dealer")]
    if len(wanted) == 1 and wanted[0] <= len(above):
        above = [by_place[wanted[0] - 1]]
    if len(above) == 1:
        return fact("gap", above[0] - mine, *scores)
    raise RefusalError(ReadingCause.WHICH_RIVAL, [f"gap:{value - mine} {line.without(scores)}" for value in above])


def _is_the_gap(line: Line, score: Token) -> bool:
    after = line.beside(score, 2 if line.beside(score, 1).kind == "points" else 1)
    before = line.beside(score, -1)
    return after.kind in ("behind", "ahead") or (
        before.kind in ("behind", "ahead")
        and line.beside(before, -1).kind != "score"
        and line.between(before, score).strip() not in ("at", "with", "has")
    )


def _owner(line: Line, token: Token) -> str | None:
    """Whom the clause last spoke of, before this token."""
    place = line.tokens.index(token)
    for earlier in reversed(line.tokens[:place]):
        if earlier.kind in ("me", "both"):
            return "me"
        if earlier.kind in (*_RIVALS, "versus") or (earlier.kind == "talk" and line.typed(earlier) == "who"):
            return "rival"
        if earlier.kind in PAUSES and not (earlier.kind == "and" and line.beside(earlier, 1) is token):
            break
    return None


def _is_of_the_rival(line: Line, seat: Token, scores: list[Token]) -> bool:
    before, after = line.beside(seat, -1), line.beside(seat, 1)
    if before.kind == "me" or (
        before.kind == "sits" and (line.typed(before) == "as" or line.beside(before, -1).kind not in _RIVALS)
    ):
        return False
    if after.kind == "me" and line.touch(seat, after):
        return False
    if before.kind in ("to", "from") or (after.kind == "score" and line.beside(after, 1).kind == "ahead"):
        return True
    is_a_lower_place = (
        after.kind == "rank" and after.value > 1 and [t.value for t in line.of_kind("rank")].count(after.value) == 1
    )
    if seat.kind == "dealer" and is_a_lower_place and line.between(seat, after).strip():
        raise line.question(
            ReadingCause.WHOSE_DEAL, spanning("rank", None, seat, after), "", "rival_dealer:yes", "dealer:yes"
        )
    if after.kind in (*_RIVALS, "ahead") and (line.touch(seat, after) or line.typed(seat).isascii()):
        return True
    if (
        before.kind == "behind"
        and line.typed(before) in ("behind", "trailing", "落后", "落後")
        and not line.between(before, seat).strip(" the")
    ):
        return True
    owner = _owner(line, seat)
    if seat.kind == "dealer" and before.kind == "rank" and line.between(before, seat) == " ":
        raise line.question(ReadingCause.WHOSE_DEAL, seat, "dealer:yes", "rival_dealer:yes")
    if owner is None and len(scores) == 2 and "score" in (before.kind, after.kind):
        return bool((after if after.kind == "score" else before).value == max(score.value for score in scores))
    return owner == "rival"
