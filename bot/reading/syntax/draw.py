"""Lists of players, and what is said of each: `2 tenpai`, `Ann and Cy ready, the rest noten`, 北家以外テンパイ."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.tokens import (
    PAUSES,
    Fact,
    Meaning,
    Token,
    doubt,
    fact,
    followed_by,
    join,
    leave_out,
    read_as,
    understood,
)
from scoring.seats import DEALER, SEATS, Wind

_ONE = "person|seat|wind"
_REST = "rest"
#: A seat, or a stand-in for a player whose seat is not known.
Players = frozenset[Hashable]


def read(line: Line) -> None:
    _how_many_play(line)
    _paid(line)
    _true_or_false(line)
    _one_or_all(line)
    _denied_before(line)
    _denied_after(line)
    _others_are_not(line)
    _likewise(line)
    _all_but(line)
    _but_first(line)
    _but_last(line)
    _list(line)
    _count(line)
    _everyone(line)
    _named_and_counted(line)
    _state_first(line)
    _group_first(line)
    _state_then_group(line)
    line.record(_what_is_said(line))


def _table(line: Line) -> Players:
    return frozenset(SEATS[: line.said("players") or line.seated.players])


def _player(token: Token) -> Hashable:
    if token.value == "dealer":
        return DEALER
    return token.value if isinstance(token.value, Wind | int) or token.value == "me" else token


def seats_in(line: Line, listed: Sequence[Token]) -> frozenset[Wind] | None:
    """The seats that a list names, as in `Ann and Di` or `everyone but Cy`. None, if some are not known."""
    kinds = [token.kind for token in listed]
    named = frozenset(_player(token) for token in listed if token.kind in _ONE.split("|"))
    if kinds[:2] == ["everyone", "but"] or kinds == ["everyone"]:
        named = _table(line) - named if named <= _table(line) else named
    elif "but" in kinds or "everyone" in kinds or ("nobody" in kinds and named):
        return None
    seats = frozenset(seat for seat in SEATS if seat in named)
    return seats if seats == named else None


@rule("number unit:players comma|stop|colon|number")
def _how_many_play(line: Line, number: Token, unit: Token, _: Token) -> Findings:
    """`3 players, 1 tenpai`. Before a state, the same words count those who are in it."""
    if line.has("state") and line.before(number).kind != "state" and number.value in (3, 4):
        yield fact("players", number.value, number, unit)


@rule("person:me? pays? number points? pays?")
def _paid(line: Line, me: Token | None, verb: Token | None, number: Token, *after: Token | None) -> Findings:
    if number.value > len(SEATS) and (verb or after[-1]):
        yield fact("paid", number.value, me, verb, number, *after)


@rule("boolean|comma+")
def _true_or_false(line: Line, listed: list[Token]) -> Findings:
    """A program's list, in seat order."""
    values = [token.value for token in listed if token.kind == "boolean"]
    if len(values) in (3, 4):
        yield join("group", frozenset(seat for seat, value in zip(SEATS, values, strict=False) if value), listed)


@rule("seat:nondealer")
def _one_or_all(line: Line, word: Token) -> Findings:
    """子 may be one player, or all three."""
    if not any(state.value == "nagashi" for state in line.of_kind("state")):
        all_three = read_as(word, *(Meaning("seat", seat) for seat in SEATS[1:] if seat in _table(line)))
        yield doubt(ReadingCause.LISTS_UNCLEAR, word, read_as(word, Meaning("person", "anyone")), all_three)


@rule("not be|was? state:ready")
def _denied_before(line: Line, *words: Token | None) -> Findings:
    yield join("state", "unready", *words)


@rule("nobody? state:ready not_after")
def _denied_after(line: Line, nobody: Token | None, state: Token, no: Token) -> Findings:
    """After 誰も, the denial only agrees with it."""
    yield join("state", "ready" if nobody else "unready", state, no)


@rule(f"state:ready comma|and* number|rest|{_ONE} be|was? not")
def _others_are_not(line: Line, ready: Token, joiners: list[Token], *words: Token | None) -> Findings:
    """`three ready, one not`."""
    if (no := words[-1]) and line.after(no).kind in PAUSES:
        yield join("state", "unready", no)


@rule(f"{_ONE} be|was? and:also")
def _likewise(line: Line, player: Token, link: Token | None, word: Token) -> Findings:
    """`Bo riichi, Cy too`."""
    earlier = [state for state in line.of_kind("state") if state.place < player.place]
    if earlier and line.after(word).kind in PAUSES:
        yield join("state", earlier[-1].value, word)


@rule(f"everyone be|was? state? comma? but {_ONE}|and+")
def _all_but(
    line: Line,
    everyone: Token,
    link: Token | None,
    state: Token | None,
    comma: Token | None,
    but: Token,
    listed: list[Token],
) -> Findings:
    if state and any(token.kind == "state" for token in line.rest_of_clause(listed[-1])[:2]):
        return  # `all tenpai but Bo riichi` has a state for each
    if (seats := seats_in(line, [everyone, but, *listed])) is not None:
        yield join("group", seats, everyone, but, listed)
    elif len(listed) == 1:  # `everyone but me`
        yield join("group", frozenset(range(len(_table(line)) - 1)), everyone, but, listed)


@rule(f"but {_ONE}|and+ but_after? everyone")
def _but_first(line: Line, but: Token, listed: list[Token], after: Token | None, everyone: Token) -> Findings:
    """除了庄家都."""
    if (seats := seats_in(line, [everyone, but, *listed])) is not None:
        yield join("group", seats, but, listed, after, everyone)


@rule(f"{_ONE}|and+ but_after be? everyone?")
def _but_last(line: Line, listed: list[Token], but: Token, link: Token | None, everyone: Token | None) -> Findings:
    if (seats := seats_in(line, listed)) is not None:
        yield join("group", _table(line) - seats, listed, but, everyone)
    elif len(listed) == 1:  # 自分以外
        yield join("group", frozenset(range(len(_table(line)) - 1)), listed, but, everyone)


@rule(f"{_ONE} {_ONE}|and|comma|slash|plus*")
def _list(line: Line, first: Token, rest: list[Token]) -> Findings:
    kinds = [token.kind for token in rest]
    if "and" in kinds and "comma" in kinds[kinds.index("and") :]:  # `Ann and Bo, Cy riichi`: the list ends at the comma
        rest = rest[: kinds.index("comma", kinds.index("and"))]
    named = [first, *(token for token in rest if token.kind in _ONE.split("|"))]
    if first.value == "me" and rest and rest[0].kind == "seat":  # `me dealer` is one player
        return
    between = [token for token in rest if token.place < named[-1].place]
    has_only_commas = bool(between) and all(token.kind != "and" and token.text != "、" for token in between)
    is_of_one_side = line.after(named[-1]).value in ("unready", "riichi") and len(line.of_kind("state")) == 1
    if is_of_one_side and has_only_commas and any(token.kind == "comma" for token in between):
        comma = next(token for token in reversed(between) if token.kind == "comma")
        ways = read_as(comma, Meaning("and")), read_as(comma, Meaning("state", "ready"))
        line.doubts.append(doubt(ReadingCause.LISTS_UNCLEAR, named, *ways))  # `Ann, Bo noten`
    yield join("group", frozenset(map(_player, named)), named, between)


@rule("number unit:players|counter?")
def _count(line: Line, number: Token, unit: Token | None) -> Findings:
    if line.before(number).kind == "label":
        yield (
            fact("ready", number.value, number, unit) if line.after(number).kind != "state" else _counted(number, unit)
        )
    elif 0 <= number.value <= len(SEATS) and (line.has("state") or not unit):
        yield _counted(number, unit)


def _counted(number: Token, unit: Token | None) -> Token:
    return join("group", frozenset((number, n) for n in range(number.value)), number, unit)


@rule("everyone|nobody|rest everyone|rest?")
def _everyone(line: Line, word: Token, second: Token | None) -> Findings:
    if word.kind == "nobody" and second:  # `nobody else`
        earlier = [state.value for state in line.of_kind("state") if state.place < word.place]
        has_its_own = any(token.kind == "state" for token in line.rest_of_clause(second))
        yield join(
            "said", ("ready" if earlier[-1:] == ["unready"] and not has_its_own else "unready", _REST), word, second
        )
    elif "rest" in (word.kind, second.kind if second else ""):
        yield join("group", _REST, word, second)
    else:
        yield join("group", _table(line) if word.kind == "everyone" else frozenset(), word, second)


@rule("group whose|colon|open_paren? group")
def _named_and_counted(line: Line, first: Token, link: Token | None, second: Token) -> Findings:
    """鈴木の一人, where the count agrees."""
    if link and _REST not in (first.value, second.value) and len(first.value) == len(second.value):
        named = [group for group in (first, second) if group.parts[0].kind != "number"]
        if len(named) == 1:
            yield join("group", named[0].value, first, link, second)


@rule("state colon|by open_square? group")
def _state_first(line: Line, state: Token, link: Token, _: Token | None, group: Token) -> Findings:
    """`riichi:Cy`. The label says only that, and so not that Cy is ready."""
    yield join("said", ("stick" if state.value == "riichi" else state.value, group.value), state, link, group)


def _state_then_group(line: Line) -> None:
    for state in line.of_kind("state"):
        group = line.after(state)
        while group.kind in ("be", "was", "only", "for"):
            group = line.after(group)
        if group.kind == "group":
            line.record([join("said", (state.value, group.value), state, group)])


@rule("group be|was|have|with|only|colon|whose|and:also* state+")
def _group_first(line: Line, group: Token, links: list[Token], states: list[Token]) -> Findings:
    """Unless the line began with a state, as in `tenpai Ann, noten Bo`."""
    first = line.of_kind("group", "state")[0]
    if first.kind == "state" and line.after(first).kind in ("group", "be"):
        return
    if line.after(states[-1]).kind == "group" and line.after(line.after(states[-1])).kind not in ("state", "be", "was"):
        following = line.after(states[-1])
        if len(states) == 1 and states[0].value == "riichi" and _are_apart(group, following):
            word, stop = Meaning("state", "riichi"), Meaning("stop")
            ways = read_as(states[0], word, stop), read_as(states[0], stop, word, Meaning("be"))
            yield doubt(ReadingCause.LISTS_UNCLEAR, [group, states[0], following], *ways)
            return
        states = states[:-1]  # `Ann Cy riichi Cy`
    yield from (join("said", (state.value, group.value), group, links, state) for state in states)


def _are_apart(one: Token, other: Token) -> bool:
    return _REST not in (one.value, other.value) and one.value.isdisjoint(other.value)


def _what_is_said(line: Line) -> Findings:
    by_state: dict[str, Players] = defaultdict(frozenset)
    said, rest_is = line.of_kind("said"), None
    for token in said:
        state, players = token.value
        rest_is = state if players == _REST else rest_is
        by_state[state] |= frozenset() if players == _REST else players
    nagashi = [token for token in line.of_kind("state") if token.value == "nagashi"]
    listed = line.of_kind("group")
    if len(listed) == 1 and listed[0].value != _REST and not by_state.keys() & {"ready", "unready"}:
        by_state["nagashi" if nagashi else "ready"] |= listed[0].value  # a list by itself is of those who are ready
        said += listed
    if "nagashi" in by_state or (nagashi and not line.is_about("entry")):
        yield from _nagashi(line, by_state["nagashi"], [*said, *nagashi])
    if by_state["riichi"] == _table(line) and by_state["ready"] not in (frozenset(), _table(line)):
        yield doubt(ReadingCause.LISTS_UNCLEAR, said)  # `all in riichi` may be only those who were just named
        return
    if sticks := by_state["stick"] | by_state["riichi"]:
        yield from [fact("riichi_by", sticks, said)] if line.is_about("entry") else []
    if dead := by_state["dead"]:
        yield fact("dead", dead, said)
    sides = {token.value[0] if token.kind == "said" else "ready" for token in said} & {"ready", "unready", "riichi"}
    if sides and ("nagashi" not in by_state or line.is_about("entry")):
        yield from _ready(
            line, by_state["ready"] | (by_state["riichi"] - dead), by_state["unready"], rest_is, sides, said
        )
    yield from map(understood, said)


def _nagashi(line: Line, players: Players, tokens: list[Token]) -> Findings:
    if line.is_about("entry"):
        yield fact("nagashi_by", players, tokens)
    else:
        yield fact("nagashi", True, tokens)
        yield fact("seats", tuple((str(seat), 1) for seat in SEATS if seat in players), tokens)


def _ready(
    line: Line, ready: Players, unready: Players, rest_is: str | None, sides: set[str], said: list[Token]
) -> Findings:
    """Where only one side is named, the others are on the other."""
    table = _table(line)
    if table in (ready, unready) and ready and unready:  # `Bo noten, all ready` means all the others
        ready, unready = (table - unready, unready) if ready == table else (ready, table - ready)
    # Those who are counted may include those who are named or counted again, unless the whole table is told of.
    groups = [token for token in said if token.kind == "group" or token.value[1] != _REST]
    is_counted = any(word.kind == "number" for token in groups for word in token.words())
    may_overlap = is_counted and len(groups) > 1 and (len(ready | unready) != len(table) or not unready)
    if ready & unready or len(ready | unready) > len(table) or may_overlap:
        yield doubt(ReadingCause.LISTS_UNCLEAR, said, *map(leave_out, reversed(said)))
    elif line.is_about("entry") and rest_is is None and sides == {"riichi", "unready"} and ready | unready < table:
        # `Bo riichi, Cy noten` does not say how the others stood.
        ways = (
            followed_by(said[-1], Meaning("stop"), Meaning("rest"), Meaning("state", side))
            for side in ("unready", "ready")
        )
        yield doubt(ReadingCause.LISTS_UNCLEAR, said, *ways)
    elif rest_is == "ready" or (rest_is is None and "unready" in sides and "ready" not in sides):
        yield _ready_fact(
            line, table - unready if unready <= table else frozenset(range(len(table) - len(unready))), said
        )
    else:
        yield _ready_fact(line, ready, said)


def _ready_fact(line: Line, ready: Players, said: list[Token]) -> Fact:
    if line.is_about("entry"):
        return fact("ready_seats", ready, said)
    if (ready and ready < _table(line)) or Wind.NORTH in ready - _table(line):
        return fact("seats", tuple((str(seat), 1) for seat in SEATS if seat in ready), said)
    return fact("ready", len(ready), said)
