"""How far behind a player is, and who deals: `7700 behind the dealer`, `me 24300, 1st 31200`, 子同士."""

from itertools import combinations

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.syntax.counts import read_round
from bot.reading.tokens import Token, doubt, fact, join, leave_out, option, read_as, understood
from scoring.seats import DEALER

_LEAST_SCORE = 100
_SEAT = "seat|wind"
_IS = "be|was|whose|sits|colon|using|open_paren"


def read(line: Line) -> None:
    _score(line)
    read_round(line)
    _my_place(line)
    _both(line)
    _one_against_another(line)
    _mine(line)
    _rivals_after(line)
    _rivals_before(line)
    _seat_alone(line)
    _gap(line)
    # In `I'm not dealer, he is`, the last two words say something of the rival.
    others = [token for token in line.of_kind("person") if [t.kind for t in line.rest_of_clause(token)] != ["be"]]
    line.record(map(understood, [*line.of_kind("rank", "rival", "me", "versus", "behind"), *others]))
    _particle(line)


@rule("read|to|from|by|to_after|from_after|versus_after+")
def _particle(line: Line, words: list[Token]) -> Findings:
    """`behind 1st by 5200`, トップまで: beside the rival, or the word for the gap."""
    for word in words:
        beside = [line.before(word), line.after(word)]
        if word.kind != "read" and any(token.kind == "read" and token.value != "gap" for token in beside):
            yield understood(word)


@rule("number|decimal points?")
def _score(line: Line, number: Token, unit: Token | None) -> Findings:
    if number.kind == "decimal":  # in thousands
        yield join("score", int(number.value * 1000), number, unit)
    elif abs(number.value) >= _LEAST_SCORE or line.before(number).kind == "label":
        yield join("score", number.value, number, unit)


@rule("person:me be|was|sits|whose* rank?")
def _my_place(line: Line, me: Token, links: list[Token], place: Token | None) -> Findings:
    """`I'm 2nd` is still about the speaker."""
    yield join("me", None, me, links, place)


def _deals(seat: Token) -> bool:
    return seat.value in ("dealer", DEALER)


@rule("seat:nondealer? both be|was|whose? seat?")
def _both(line: Line, before: Token | None, both: Token, link: Token | None, after: Token | None) -> Findings:
    """`both non-dealers`, 子同士. The vocabulary reads `neither` as `both not`."""
    if before or (after and after.value == "nondealer"):
        yield fact("dealer", False, before or after, both, link)


@rule("seat versus seat")
def _one_against_another(line: Line, mine: Token, word: Token, theirs: Token) -> Findings:
    yield fact("dealer", _deals(mine), mine)
    yield fact("rival_dealer", _deals(theirs), word, theirs)


@rule(f"me|sits {_IS}|have|score* {_SEAT}")
def _mine(line: Line, me: Token, between: list[Token], seat: Token) -> Findings:
    """In `me 21000 dealer 28700` and 自分は親と, the seat is the rival's."""
    is_the_rivals = (
        line.after(seat).kind in ("versus_after", "and", "from_after", "to_after") and not seat.text.isascii()
    )
    has_a_score = any(token.kind == "score" for token in between) and line.after(seat).kind in ("score", "have")
    if not is_the_rivals and not has_a_score:
        yield fact("dealer", _deals(seat), seat, [token for token in [me, *between] if token.kind in ("was", "sits")])


@rule(f"rival|rank|person|behind|versus|to|from {_IS}|score* {_SEAT}")
def _rivals_after(line: Line, word: Token, between: list[Token], seat: Token) -> Findings:
    """`behind the dealer`, `1st is dealer`. Among several places, the one who deals may be a third player."""
    is_a_third = _is_one_of_several(line, word)
    is_parted = word.kind != "rank" and any(token.kind == "score" for token in between)
    follows_the_gap = word.kind == "behind" and (word.value != "of" or line.after(seat).kind in ("using", "how"))
    is_my_place = word.kind == "rank" and not between and not line.has("me") and word.value > 1
    if not (is_a_third or is_parted or follows_the_gap or is_my_place or line.after(seat).kind == "using"):
        yield fact("rival_dealer", _deals(seat), seat, [token for token in between if token.kind in ("was", "sits")])


def _is_one_of_several(line: Line, word: Token) -> bool:
    """Whether it names a place, and the line names another too."""
    place = 1 if word.kind == "rival" else word.value
    return word.kind in ("rank", "rival") and any(other.value != place for other in line.of_kind("rank"))


@rule(f"{_SEAT} versus_after|from_after|to_after|have|be|whose? score|rival|rank:1? ahead?")
def _rivals_before(line: Line, seat: Token, link: Token | None, thing: Token | None, ahead: Token | None) -> Findings:
    """親まで, `the dealer has 28700`, `the dealer is 5200 ahead`."""
    if link and link.kind == "to_after" and ahead:  # 親に5000点リード
        return
    has_a_score = thing and thing.kind == "score" and line.has("me") and len(line.of_kind("score")) == 2
    is_the_rival = thing and thing.kind != "score" and link and not _is_one_of_several(line, thing)
    if ahead or has_a_score or is_the_rival or (link and link.kind.endswith("_after")):
        yield fact("rival_dealer", _deals(seat), seat)


@rule(_SEAT)
def _seat_alone(line: Line, seat: Token) -> Findings:
    """It is the speaker's, as in the short form, unless it stands beside words about the rival."""
    beside = {line.before(seat).kind, line.after(seat).kind}
    is_near_a_rival = beside & {
        "rival",
        "rank",
        "person",
        "be",
        "was",
        "have",
        "whose",
        "versus",
        "behind",
        "with",
        "on",
        "asks",
    }
    is_one_of_two = "score" in beside and len(line.of_kind("score")) > 1
    joins_on = "and" in beside and not seat.text.isascii()
    if _deals(seat) and (is_near_a_rival or is_one_of_two or joins_on):
        ways = read_as(seat, option("rival_dealer", True)), read_as(seat, option("dealer", True)), leave_out(seat)
        yield doubt(ReadingCause.WHOSE_DEAL, seat, *ways)
    elif _deals(seat) or not is_near_a_rival:
        yield fact("dealer", _deals(seat), seat)
    else:
        yield understood(seat)


def _gap(line: Line) -> None:
    """One amount is the gap, and two are the scores."""
    scores, ahead = line.of_kind("score"), line.of_kind("ahead")
    gaps = [score for score in scores if _is_called_a_gap(line, score)]
    is_first = any(word.kind == "rank" and word.value == 1 for me in line.of_kind("me") for word in me.words())
    is_chased = any(line.after(word).kind == "me" and word.value == "of" for word in line.of_kind("behind"))
    is_chased |= any(line.after(score).kind == "behind" and _subject(line, score) == "person" for score in scores)
    is_leading = ahead and ahead[0].value != "of_me" and _subject(line, ahead[0]) in ("me", "")
    if scores and (is_first or is_chased or is_leading):
        line.record([doubt(ReadingCause.WHICH_RIVAL, [*ahead, *scores])])  # whoever leads needs nothing
        return
    if len(scores) == 1 and (gaps or _subject(line, scores[0]) != "me"):
        line.record([fact("gap", abs(scores[0].value), scores, ahead)])
    elif len(scores) == 2 and not gaps and _subject(line, max(scores, key=lambda score: score.value)) != "me":
        line.record([fact("gap", abs(scores[0].value - scores[1].value), scores, ahead)])
    elif len(scores) == 1:
        line.record([doubt(ReadingCause.WHICH_RIVAL, scores, read_as(scores, option("gap", abs(scores[0].value))))])
    elif scores:
        mine = [score for score in scores if _subject(line, score) == "me"]
        pairs = [pair for pair in combinations(scores, 2) if not mine or mine[0] in pair]
        amounts = [abs(gap.value) for gap in gaps] or sorted(abs(one.value - other.value) for one, other in pairs)
        ways = [read_as(scores, option("gap", amount)) for amount in amounts]
        line.record([doubt(ReadingCause.WHICH_RIVAL, scores, *ways), *map(understood, ahead)])


def _is_called_a_gap(line: Line, score: Token) -> bool:
    before = line.before(score)
    while before.kind in ("by", "be", "colon", "rank", "read"):
        before = line.before(before)
    return line.after(score).kind in ("behind", "ahead") or before.kind in ("behind", "ahead", "label")


def _subject(line: Line, token: Token) -> str:
    """The kind of the last person that its clause speaks of before it."""
    while (token := line.before(token)).kind not in ("comma", "stop", "but", "versus"):
        if token.kind in ("me", "rival", "rank", "person") or (token.kind, token.value) == ("read", "rival_dealer"):
            return token.kind
    return ""
