"""Who was ready at a draw: `2 tenpai`, `all noten`, `dealer and west tenpai, rest noten`, 親だけテンパイ."""

from typing import NamedTuple

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.line import Line
from bot.reading.notes import TakenAsName
from bot.reading.syntax import winds
from bot.reading.syntax.mentions import who_is
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.tokens import Token, fact, spanning
from scoring.seats import SEATS, Wind

_PEOPLE = ("me", "someone", "name", "relative", "dealer", "nondealer", "wind", "player")
_SUBJECTS = (*_PEOPLE, "number", "everyone", "nobody", "rest")


class Side(NamedTuple):
    """Those who are ready, or those who are not."""

    number: int | None
    people: list[Token]
    is_the_rest: bool


def read(line: Line) -> None:
    winds.read(line)
    _seat(line)
    _of_the_table(line)
    _players(line)
    _out_of(line)
    _as_a_list(line)
    _not_ready(line)
    _labelled(line)
    _names(line)
    _one_player(line)
    _all_but(line)
    sides = _sides(line)
    line.drop("ready", "unready", "label", *_SUBJECTS)
    _conclude(line, *sides)


@rule("wind_tile")
def _seat(line: Line, wind: Token) -> Rewritten:
    return [wind.becomes("player", wind.value)]


@rule("number? unit|riichi_sticks number?")
def _of_the_table(line: Line, before: Token | None, unit: Token, after: Token | None) -> Rewritten:
    """Honba and sticks change nothing at a draw."""
    if unit.kind == "unit" and unit.value not in ("honba", "sticks"):
        return None
    is_its_own = before and not (after and line.beside(before, -1).kind in ("ready", "unready", "label"))
    return present(after) if is_its_own else present(before)


@rule("number unit|counter")
def _players(line: Line, number: Token, unit: Token) -> Rewritten:
    """`3 players` is the size of the table only where others are said to be ready."""
    has_a_state = line.beside(unit, 1).kind in ("ready", "unready", "not") or line.beside(number, -1).kind in (
        "ready",
        "unready",
    )
    if not has_a_state and number.value >= 3 and len(line.of_kind(*_SUBJECTS)) > 1:
        return [fact("players", number.value, number, unit)]
    return [spanning("number", number.value, number, unit)]


@rule("number slash|talk? number")
def _out_of(line: Line, ready: Token, word: Token | None, players: Token) -> Rewritten:
    is_one_of = line.typed(ready) == "one of"
    if (
        is_one_of or line.between(ready, players).strip() in ("/", "of", "out of", "of the", "out of the")
    ) and players.value in (
        3,
        4,
    ):
        return [fact("players", players.value, players), ready]
    return None


@rule("boolean|comma+")
def _as_a_list(line: Line, listed: list[Token]) -> Rewritten:
    """`[true, false, true, false]`, from East."""
    flags = [token for token in listed if token.kind == "boolean"]
    if len(flags) not in (3, 4):
        return None
    ready = [flag.becomes("player", seat) for flag, seat in zip(flags, SEATS, strict=False) if flag.value]
    return [*(ready or [flags[0].becomes("nobody")]), fact("players", len(flags), *flags)]


@rule("not? ready|not|yes not_after?")
def _not_ready(line: Line, before: Token | None, state: Token, after: Token | None) -> Rewritten:
    if state.kind != "ready" and not line.ends_a_clause(state):
        return None
    is_denied = bool(before or after) or state.kind == "not"
    if after and line.beside(state, -1).kind == "nobody":  # 誰も聴牌していない
        is_denied = False
    return [spanning("unready" if is_denied else "ready", None, *present(before, state, after))]


@rule("label number")
def _labelled(line: Line, label: Token, number: Token) -> Rewritten:
    """Discord puts whatever is typed first under `ready:`, even `2 noten`."""
    return None if line.beside(number, 1).kind in ("ready", "unready") else [number, label.becomes("ready")]


@rule("unknown|and|comma+ ready|unready")
def _names(line: Line, listed: list[Token], state: Token) -> Rewritten:
    """`Ann and Bo were tenpai`. After a count, an unknown word is no further player."""
    before = line.beside(listed[0], -1)
    if before.kind in (*_SUBJECTS, "not") and listed[0].kind == "unknown":
        return None
    if len(listed) == 1 and not line.between(listed[0], state).strip():  # it could as well be a word for how many
        return None
    line.notes += [TakenAsName(line.typed(token)) for token in listed if token.kind == "unknown"]
    return [*(token.becomes("name") if token.kind == "unknown" else token for token in listed), state]


@rule("me|someone|name|relative|dealer|number|everyone open_paren|sits? dealer|nondealer|wind|player|someone")
def _one_player(line: Line, person: Token, between: Token | None, seat: Token) -> Rewritten:
    """`I'm east`, `the dealer (east)`, `2 non-dealers`."""
    if person.kind in ("number", "everyone"):
        return [person] if seat.kind in ("nondealer", "someone") and person.kind == "number" else None
    is_said_of = between or line.between(person, seat).strip() or line.typed(person) in ("i'm", "i am", "im")
    is_the_same = person.kind == "dealer" and seat.value is Wind.EAST
    return [seat] if (is_said_of and person.kind != "dealer" and seat.kind != "someone") or is_the_same else None


@rule("everyone|nobody ready|unready? but " + "|".join((*_PEOPLE, "number", "and")) + "+ ready|unready?")
def _all_but(
    line: Line, all_: Token, early: Token | None, but: Token, named: list[Token], late: Token | None
) -> Rewritten:
    state = early or late
    are_ready = (state is None or state.kind == "ready") == (all_.kind == "nobody")
    return [
        *named,
        but.becomes("ready" if are_ready else "unready"),
        but.becomes("rest"),
        but.becomes("unready" if are_ready else "ready"),
    ]


def _sides(line: Line) -> tuple[Side, Side]:
    """Each player goes with the state in their clause, before or after them; with none, with the last one named."""
    sides: dict[str, list[Token]] = {"ready": [], "unready": []}
    said = line.of_kind("ready", "unready", *_SUBJECTS)
    states_lead = bool(said) and said[0].kind in sides and said[-1].kind not in sides
    waiting: list[Token] = []
    state = "ready"
    for token in said:
        if token.kind in sides:
            state = token.kind
            sides[state] += waiting
            waiting = []
        elif states_lead:
            sides[state].append(token)
        elif not (token.kind == "me" and _only_asks(line, token)):
            waiting.append(token)
    has_states = line.has("ready", "unready")
    sides[state] += [
        token for token in waiting if not has_states or token.kind in ("number", "wind", "player", "dealer")
    ]
    if all(sides.values()):  # 親ノーテン、子は全員テンパイ
        sides = {
            state: [t.becomes("rest") if t.kind == "everyone" else t for t in side] for state, side in sides.items()
        }
    return _side(line, sides["ready"]), _side(line, sides["unready"])


def _only_asks(line: Line, me: Token) -> bool:
    """The `I` of `what do I get?` is not counted among the ready."""
    return line.beside(me, 1).kind == "talk" and line.beside(me, 2).kind not in ("ready", "unready")


def _side(line: Line, tokens: list[Token]) -> Side:
    players = line.said("players") or 4
    sizes = {"everyone": players, "nobody": 0}
    people = list(
        {
            (t.kind, t.value, t.start if t.kind in ("someone", "name") else 0): t for t in tokens if t.kind in _PEOPLE
        }.values()
    )
    kinds = [token.kind for token in tokens]
    numbers = [token for token in tokens if token.kind in ("number", *sizes)]
    if "rest" in kinds:
        return Side(None, people, "nobody" not in kinds)
    if len(numbers) > 1:  # `all four`
        numbers = [token for token in numbers if token.kind != "everyone"]
    if len({sizes.get(token.kind, token.value) for token in numbers}) > 1:
        raise line.contradiction(*numbers[:2])
    if not numbers:
        return Side(None, people, False)
    number = sizes.get(numbers[0].kind, numbers[0].value)
    is_further = people and people[0].start < numbers[0].start and line.beside(numbers[0], -1).kind in ("and", "plus")
    return Side(number + (len(people) if is_further else 0), people, False)


def _conclude(line: Line, ready: Side, unready: Side) -> None:
    whole = Token("talk", None, 0, len(line.text))
    players = line.said("players") or 4
    seats = [who_is(token).seat for token in ready.people]
    others = [who_is(token).seat for token in unready.people]
    numbers = {ready.number, None if unready.number is None else players - unready.number} - {None}
    number = next(iter(numbers), None)
    if len(numbers) > 1 or (number is not None and len(seats) > number):
        raise RefusalError(ReadingCause.READY_COUNTS_DIFFER)
    if ready.people and not ready.is_the_rest and number in (None, len(seats)):
        line.add(*_named(seats, whole))
    elif unready.people and number in (None, players - len(others)):
        rest = [seat for seat in SEATS[:players] if seat not in others]
        line.add(*_named(rest, whole) if all(others) and rest else [fact("noten", len(others), whole)])
    elif ready.number is not None:
        line.add(fact("ready", ready.number, whole))
    elif unready.number is not None:
        line.add(fact("noten", unready.number, whole))
    elif ready.is_the_rest != unready.is_the_rest:
        line.add(fact("ready", players * ready.is_the_rest, whole))


def _named(seats: list[Wind | None] | list[Wind], whole: Token) -> list[Token]:
    if all(seats):
        return [fact("seats", tuple((str(seat), 1) for seat in dict.fromkeys(seats)), whole)]
    return [fact("ready", len(seats), whole)]
