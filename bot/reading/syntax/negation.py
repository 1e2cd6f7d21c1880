"""What did not happen: `no ippatsu`, `didn't draw it myself`, 裏なし, 唔係自摸."""

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.line import Line
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.tokens import Token, spanning
from scoring.hongkong.situation import EVENTS as HK_EVENTS
from scoring.riichi.dora import DORA
from scoring.riichi.situation import EVENTS

_OPPOSITES = {"dealer": "nondealer", "nondealer": "dealer", "open": "closed", "closed": "open", "call": "closed"}
_DENIABLE = (
    "item|how|discard|dealt_in|dealer|nondealer|open|closed|call|unit|riichi_sticks|limit|liable|flowers|other_flower"
    "|wind|player|tiles|dama|double_wind|last_tile|set_of|indicator|dora_is|tiles_for|honours"
)
#: What a win may or may not come with, and players deny together.
_LUCK = (*DORA, "ippatsu", "tsumo", "seat_flower")
_OF_EVERY_SET = ("all_chows", "all_pongs", "concealed_hand", "toitoi", "pinfu")


def read(line: Line) -> None:
    _asks_for_agreement(line)
    _game_not_yaku(line)
    _declared(line)
    _cannot(line)
    _call_of_another(line)
    _nor_this(line)
    _answered_no(line)
    _denied_after(line)
    _denied_list(line)
    _denied_before(line)
    _nor(line)
    _nearly(line)
    _all_but_one(line)
    _either(line)
    _furiten(line)
    _dama(line)


@rule("not")
def _asks_for_agreement(line: Line, no: Token) -> Rewritten:
    """`isn't riichi pinfu 2000?` denies nothing."""
    starts_a_question = line.beside(no, -1).kind in ("stop", "but", "talk") and "?" in line.text[no.end :]
    is_a_verb = line.typed(no).replace("'", "").replace("’", "") in ("isnt", "arent", "shouldnt", "doesnt", "wouldnt")
    return [no.becomes("talk")] if starts_a_question and is_a_verb else None


@rule("item comma? talk")
def _game_not_yaku(line: Line, riichi: Token, comma: Token | None, asks: Token) -> Rewritten:
    """`in riichi, what is…`."""
    opens_the_line = line.text[: riichi.start].strip() in ("in", "for")
    return [asks] if opens_the_line and line.typed(riichi) == "riichi" and len(line.of_kind("item")) > 1 else None


@rule("someone|relative call+")
def _call_of_another(line: Line, who: Token, calls: list[Token]) -> Rewritten:
    """`someone called pon, so no ippatsu` opens nobody's riichi."""
    is_in_riichi = any(item.value == "riichi" for item in line.of_kind("item"))
    return [] if is_in_riichi else None


@rule("cannot me? how|wins|wins_off?")
def _cannot(line: Line, word: Token, me: Token | None, how: Token | None) -> Rewritten:
    """`why can't I ron` is about a ron. `couldn't riichi` is a hand without one."""
    return present(me, how) if how else present(me, word.becomes("not"))


@rule("call|claimed item|how|wins|dama")
def _declared(line: Line, call: Token, what: Token) -> Rewritten:
    """To call riichi or ron opens no hand."""
    is_announced = what.kind != "item" or what.value.endswith("riichi")
    return [what] if call.value in ("any", None) and is_announced else None


@rule(f"not_after {_DENIABLE}")
def _nor_this(line: Line, no: Token, thing: Token) -> Rewritten:
    """也没有 denies what follows it, if anything does. So does 都没有 with nothing before it to deny."""
    before = line.beside(no, -1)
    has_its_own = before.kind in _DENIABLE.split("|") and line.touch(before, no) and before.value != "no_bonus"
    is_taken = has_its_own and line.beside(before, -1).kind != "not"
    looks_ahead = line.typed(no).startswith("也") or (line.typed(no).startswith(("都", "就")) and not is_taken)
    return [no.becomes("not"), thing] if looks_ahead and line.touch(no, thing) else None


@rule(f"{_DENIABLE} stop? not")
def _answered_no(line: Line, thing: Token, mark: Token | None, no: Token) -> Rewritten:
    """`ippatsu: no`, `dealer? no,`, 裏無."""
    after = line.beside(no, 1)
    is_attached = not line.typed(no).isascii() and line.touch(thing, no) and not line.touch(no, after)
    is_an_answer = line.ends_a_clause(no) and (not mark or line.typed(mark) == "?")
    if is_attached or is_an_answer or ":" in line.between(thing, no):
        return [thing, no.becomes("not_after")]
    return None


@rule(f"{_DENIABLE} with_tile|talk? not_after")
def _denied_after(line: Line, thing: Token, particle: Token | None, no: Token) -> Rewritten:
    """一発も裏もなし denies both."""
    if thing.kind == "tiles" and line.grammar.hand:
        return None
    later = thing
    while earlier := _also_denied(line, later, no):
        line.swap(earlier, later := earlier.becomes("denied", earlier.value))
    return [_denial(line, thing, no)]


def _also_denied(line: Line, thing: Token, no: Token) -> Token | None:
    """The item before one that is denied, if the denial reaches it: 一発と裏はなし, 一发里宝都没有."""
    joint = line.beside(thing, -1)
    earlier = line.beside(thing, -2) if joint.kind in ("and", "slash", "wins_off") else joint
    if earlier.kind != "item":
        return None
    if "も" in line.between(earlier, thing):
        return earlier
    if earlier.value not in _LUCK or not line.touch(earlier, thing):
        return None
    if joint.kind == "slash" and len(line.of_kind("slash")) == 1:
        raise line.counted_or_not(spanning("item", None, earlier, joint), earlier)
    return earlier if joint.kind == "and" or line.typed(no).startswith("都") else None


@rule("not item|how item|how|comma* or|and|slash|wins_off item|how")
def _denied_list(line: Line, no: Token, first: Token, listed: list[Token], joint: Token, last: Token) -> Rewritten:
    """`no ippatsu, tsumo or dora`, 没有一发和里宝. After an English `no`, `and` may go on to what there was."""
    if listed and (listed[0].kind != "comma" or joint.kind != "or"):
        return None
    if joint.kind != "or":
        is_one_list = joint.kind != "slash" or (len(line.of_kind("slash")) == 1 and line.touch(first, last))
        stands_bare = not line.between(joint, last).strip() and line.beside(last, 1).kind not in ("number", "times")
        if not (is_one_list and stands_bare and first.value in _LUCK and last.value in _LUCK):
            return None
        if line.typed(no).isascii() and line.typed(no) != "without" and joint.kind == "and":
            if last.kind == "how":
                return None
            raise line.counted_or_not(last, last)
    rest = (_denial(line, thing, thing) for thing in (*listed, last) if thing.kind != "comma")
    return [_denial(line, first, no), *rest]


@rule(f"not on|from|sits|wins|winning|me|claimed|talk|to* {_DENIABLE}")
def _denied_before(line: Line, no: Token, between: list[Token], thing: Token) -> Rewritten:
    kinds = [token.kind for token in between]
    if thing.kind == "tiles" and line.grammar.hand:
        return None
    if kinds.count("talk") > 1 or "to" in kinds or ("talk" in kinds and not line.typed(no).isascii()):
        is_in_reach = thing.value in _LUCK or (line.touch(no, thing) and not line.typed(no).isascii())
        if thing.kind == "item" and is_in_reach and line.beside(thing, 1).kind != "number":
            whole = spanning("item", None, no, thing)  # too far apart to be sure of
            raise line.counted_or_not(whole, thing)
        return None
    if thing.kind == "limit" and line.typed(no) == "no" and line.beside(no, -1).kind in ("dealer", "nondealer"):
        return [thing]  # `oya no mangan`
    asks_why = line.grammar.hand and line.typed(line.beside(no, -1)).startswith("why") and thing.kind == "item"
    if asks_why and thing.value not in (*EVENTS, *HK_EVENTS, *DORA):
        return [thing]  # named beside the tiles, it gets the reason that it is not there
    if "from" in kinds and thing.kind in ("dealer", "nondealer", "wind", "player"):
        return [spanning("denied", None, no, thing)]
    return [_denial(line, thing, no)]


@rule("denied|closed|item or item|unit|riichi_sticks|call|flowers")
def _nor(line: Line, first: Token, word: Token, thing: Token) -> Rewritten:
    is_denied = first.kind != "item" or first.value == "no_bonus"
    return [first, _denial(line, thing, word)] if is_denied else None


def _denial(line: Line, thing: Token, no: Token) -> Token:
    if thing.kind == "how":
        return spanning("how", "ron" if thing.value == "tsumo" else "tsumo", thing, no)
    if thing.kind == "discard":
        return spanning("how", "tsumo", thing, no)
    if thing.kind == "honours":
        return spanning("denied", "honours", thing, no)
    if thing.kind == "flowers":
        return spanning("item", "no_bonus", thing, no)
    if thing.kind in _OPPOSITES and thing.value not in ("kan", "ankan", "chi", "pon"):
        return spanning(_OPPOSITES[thing.kind], None, thing, no)
    if thing.kind in ("wind", "player") and thing.value == "east":
        return spanning("nondealer", None, thing, no)
    if thing.value == "concealed_hand":
        return spanning("open", None, thing, no)
    return spanning("denied", thing.value if thing.kind == "item" else None, *present(thing, no))


@rule("nearly talk? item|limit")
def _nearly(line: Line, word: Token, aside: Token | None, item: Token) -> Rewritten:
    """`almost had sanshoku`: the question may be what the hand is worth, or what it would have been."""
    raise line.counted_or_not(spanning("item", None, word, item), item)


@rule("item|closed but number call|shape|set_of")
def _all_but_one(line: Line, item: Token, but: Token, count: Token, set_: Token) -> Rewritten:
    """`all chows except one pung` is not all chows."""
    if line.grammar.hand or not (item.kind == "closed" or item.value in _OF_EVERY_SET):
        return None
    raise line.counted_or_not(spanning("item", None, item, set_), item)


@rule("item talk? or|from talk? item|how")
def _either(line: Line, one: Token, _: Token | None, word: Token, __: Token | None, other: Token) -> Rewritten:
    """`is toitoi worth more than honitsu`, `either ippatsu or tsumo`."""
    if line.grammar.hand or (word.kind == "from" and not line.typed(word).startswith("v")):
        return None
    raise line.question(
        ReadingCause.ONE_OR_OTHER, spanning("item", None, one, other), line.typed(one), line.typed(other)
    )


@rule("not? furiten")
def _furiten(line: Line, no: Token | None, word: Token) -> Rewritten:
    """A hand's discards show it. Said without them, it cannot be taken into account."""
    is_asked = (
        "?" in line.text
        or line.beside(word, -1).kind in ("talk", "says", "me")
        or ("claim" not in line.grammar.options and "do" not in line.grammar.options)
    )
    if not (no or is_asked or line.has("tiles_for", "dealt_in") or line.beside(word, 1).kind == "how"):
        raise RefusalError(ReadingCause.FURITEN_NEEDS_DISCARDS)
    return []


@rule("dama")
def _dama(line: Line, dama: Token) -> Rewritten:
    return [dama.becomes("closed"), dama.becomes("denied", "riichi")]
