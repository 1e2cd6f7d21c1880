"""What a line denies: `no ippatsu or ura`, `I wasn't dealer`, 一発なし. Any other `not` is left unread."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.syntax.sets import declared
from bot.reading.tokens import PAUSES, Doubt, Meaning, Token, Way, doubt, flatten, join, leave_out, read_as

_DENIABLE = (
    "item|how|seat:dealer|seat:nondealer|wind:east|open|closed|call:any|flowers|furiten|drew|unit:honba|unit:sticks"
)
_OPPOSITES = {
    ("how", "tsumo"): Meaning("how", "ron"),
    ("drew", None): Meaning("how", "ron"),
    ("how", "ron"): Meaning("how", "tsumo"),
    ("seat", "dealer"): Meaning("seat", "nondealer"),
    ("wind", "east"): Meaning("seat", "nondealer"),
    ("seat", "nondealer"): Meaning("seat", "dealer"),
    ("open", None): Meaning("closed"),
    ("call", "any"): Meaning("closed"),
    ("closed", None): Meaning("open"),
    ("flowers", None): Meaning("item", "no_bonus"),
    ("furiten", None): Meaning("denied", "furiten"),
}
#: These are often denied together, with no word between: 一発裏なし.
_LUCK = ("ippatsu", "ura_dora", "dora", "aka_dora")


def read(line: Line) -> None:
    _declared(line)
    _denied_after(line)
    _denied_list(line)
    _denied_before(line)
    _answered_no(line)
    _not_that_player(line)


@rule("call:any several? item:riichi|item:double_riichi|how|wins")
def _declared(line: Line, verb: Token, several: Token | None, what: Token) -> Findings:
    """To call riichi is not to call a set. In `678s called ron`, though, the word may go with the tiles."""
    before = line.before(verb)
    if what.kind != "item" and before.kind == "tiles" and len(before.value) > 2 and declared(before.value, "any"):
        as_a_set = read_as(flatten([verb, several]), Meaning("call", "any"), Meaning("stop"))
        yield doubt(ReadingCause.WHICH_SIDE, flatten([verb, several]), as_a_set, leave_out(verb, several))
    else:
        yield join(what.kind, what.value, verb, several, what)


def _opposite(thing: Token) -> Meaning:
    if thing.kind == "unit":
        return Meaning("count", (thing.value, 0))
    return _OPPOSITES.get((thing.kind, thing.value)) or Meaning("denied", thing.value)


def _denied(thing: Token, *words: Token | list[Token] | None) -> Token:
    return join(*_opposite(thing), thing, *words)


@rule(f"not have|be|was|with|sits* {_DENIABLE} {_DENIABLE}|comma* or {_DENIABLE}")
def _denied_list(line: Line, no: Token, links: list[Token], first: Token, middle: list[Token], *end: Token) -> Findings:
    """A denial reaches to the end of a list with `or`: `no ippatsu, tsumo or dora`."""
    yield _denied(first, no, links)
    yield from (_denied(thing) for thing in middle if thing.kind != "comma")
    yield _denied(end[1], end[0])


@rule(f"not have|be|was|with|sits* {_DENIABLE} and|slash|comma? {_DENIABLE}?")
def _denied_before(
    line: Line, no: Token, links: list[Token], thing: Token, joiner: Token | None, following: Token | None
) -> Findings:
    # `no dora 2` may be a correction, and in `dealer no tsumo yes` each word answers the one before it.
    if (
        (_is_counted(line, thing) and thing.value in _LUCK[1:])
        or line.after(thing).kind == "yes"
        or _asks_whether(line, no)
    ):
        return
    yield _denied(thing, no, links)
    if following and following.kind in ("item", "how") and thing.kind == "item":
        is_counted = _is_counted(line, following) or line.after(following).kind == "times"
        if not is_counted and ((joiner and joiner.kind != "comma") or {thing.value, following.value} <= set(_LUCK)):
            yield _reached_or_not(following)


def _is_counted(line: Line, thing: Token) -> bool:
    return line.after(thing).kind == "number" and line.after(line.after(thing)).kind != "unit"


def _asks_whether(line: Line, no: Token) -> bool:
    """`isn't riichi pinfu 2000?` denies nothing."""
    verb = line.before(no) if line.before(no).kind in ("be", "was") else line.after(no)
    has_a_subject = line.before(min(verb, no, key=lambda token: token.place)).kind not in PAUSES
    return verb.kind in ("be", "was") and not has_a_subject and any(t.kind == "really" for t in line.rest_of_clause(no))


@rule(f"{_DENIABLE}? and|slash? {_DENIABLE} be|was|colon|and? not_after")
def _denied_after(
    line: Line, earlier: Token | None, joiner: Token | None, thing: Token, link: Token | None, no: Token
) -> Findings:
    if line.after(no).kind == "really":  # 平和じゃないですか
        return
    yield _denied(thing, link, no)
    if earlier and earlier.kind == "item" and thing.kind == "item":
        is_one_phrase = (joiner or earlier.touches(thing) or not thing.touches(no)) and {
            earlier.value,
            thing.value,
        } <= set(_LUCK)
        if (joiner and joiner.kind == "and") or is_one_phrase:
            yield _reached_or_not(earlier)


def _reached_or_not(item: Token) -> Doubt:
    kept: Way = read_as(item, Meaning("stop"), Meaning(item.kind, item.value), Meaning("stop"))
    return doubt(ReadingCause.HAD_IT_OR_NOT, item, leave_out(item), kept)


@rule(f"{_DENIABLE} colon not")
def _answered_no(line: Line, thing: Token, colon: Token, no: Token) -> Findings:
    """`ippatsu: no`."""
    if line.after(no).kind in PAUSES:
        yield _denied(thing, colon, no)


@rule("not from? person")
def _not_that_player(line: Line, *words: Token | None) -> Findings:
    """`Tom dealt in, not Zoe` is asked about. Its likeliest reading leaves out the name along with the denial."""
    if words[0] and words[0].text != "no":
        yield join("unknown", None, *words)
