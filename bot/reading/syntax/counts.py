"""Gives each number to the word that it counts: `2 honba 1 stick`, `han 3 fu 40`, `dora 2`, `south 3`, `3 40`.

Numbers and words that alternate form a chain, which pairs off from its start. A chain of odd length has one to spare.
"""

from collections.abc import Iterator, Sequence

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.grammar import option_name
from bot.reading.kinds import Count
from bot.reading.line import Line
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.syntax.winds import HAND_NUMBERS
from bot.reading.tokens import Token, fact, spanning
from scoring.riichi.dora import DORA

#: The items that a hand can have several of, with how many is likely.
REPEATABLE = {
    **dict.fromkeys(DORA, range(14)),
    **dict.fromkeys(("yakuhai", "dragon_pong"), range(5)),
    **dict.fromkeys(("seat_flower", "flower_set"), range(3)),
}
#: For the counts that a line may give although its command has no option for them.
_LIKELY = {"fu": range(20, 171), "yakuman": range(1, 8), "players": range(3, 5)}
#: Which word of a chain goes without a number, if one must: the first kind here that it has.
_STANDS_ALONE = ("label", "wind", "item")


def read(line: Line) -> None:
    _ordinal(line)
    _dora_are_so_many(line)
    _riichi_sticks(line)
    _counter(line)
    _sum(line)
    _times_after(line)
    _times_before(line)
    for chain in list(_chains(line)):
        for number, word in _pairs(line, chain):
            line.swap(number)
            line.swap(word, _counted(word, number))
    _unit_alone(line)


def read_bare_numbers(line: Line) -> None:
    """They fill the command's first options, in order. Beside names, 40 is the fu."""
    for number in line.of_kind("number"):
        free = _free_fields(line, ())
        likely = [field for field in free if number.value in _likely(line, field)]
        has_subject = any(line.said(field) for field in line.grammar.subjects)
        is_talk = line.typed(number) in ("one", "single") and (has_subject or line.beside(number, -1).kind == "talk")
        if is_talk:  # `the big one`
            line.swap(number)
        elif free and not _counts_something_else(line, number, has_subject=has_subject):
            comes_reversed = len(line.of_kind("number")) > 1  # `30 3`
            field = (likely if likely and (has_subject or comes_reversed) else free)[0]
            line.bare_numbers.append(fact(field, number.value, number))
            line.swap(number, line.bare_numbers[-1])


def _counts_something_else(line: Line, number: Token, *, has_subject: bool) -> bool:
    """`two pairs`, or beside names, `after 3 years` and `won on the 4`."""
    before, after = line.beside(number, -1), line.beside(number, 1).kind
    is_a_tile = line.typed(before) == "waiting" or line.text[: number.start].endswith(" the ")
    if has_subject and number.value < 10 and (before.kind in ("on", "waiting_on") or is_a_tile):
        return True
    is_in_talk = has_subject and number.value < 20 and (after in ("talk", "unknown") or line.is_spelt(number))
    return is_in_talk or (
        after in ("shape", "pairs", "triplets", "suit") and line.between(number, line.beside(number, 1)) in ("", " ")
    )


@rule("rank unit")
def _ordinal(line: Line, rank: Token, unit: Token) -> Rewritten:
    """`the second repeat`."""
    return [rank.becomes("number", rank.value), unit] if unit.value == "honba" else None


@rule("dora_is number")
def _dora_are_so_many(line: Line, words: Token, number: Token) -> Rewritten:
    """ドラが2枚 counts them. `dora is 2` beside tiles may be a tile without its suit."""
    if line.grammar.hand and line.beside(number, 1).kind != "counter":
        return None
    return [words.becomes("item", "ura_dora" if words.value == "ura" else "dora"), number]


@rule("number? riichi_sticks number?")
def _riichi_sticks(line: Line, before: Token | None, words: Token, after: Token | None) -> Rewritten:
    """In `riichi sticks 2` with no other yaku or count before it, the first word could be the yaku."""
    if (
        after
        and not (before and before.value < 20)
        and line.typed(words).startswith("riichi")
        and "names" in line.grammar.topics
        and not line.has("unit", "limit")
        and len(line.of_kind("number")) == 1
    ):
        both = spanning("unit", None, words, after)
        raise line.question(ReadingCause.TWO_READINGS, both, f"sticks:{after.value}", f"riichi, sticks:{after.value}")
    return present(before, words.becomes("unit", "sticks"), after)


@rule("unit|item? number counter|rods unit|item?")
def _counter(line: Line, before: Token | None, number: Token, counter: Token, after: Token | None) -> Rewritten:
    """ドラ3枚, 1根立直棒. 本 counts sticks where they are named, and honba where they are not."""
    fits = [
        word
        for word in present(before, after)
        if word.value in ("sticks", "honba") or (counter.kind == "counter" and word.value in REPEATABLE)
    ]
    if counter.kind == "rods" and before not in fits and not (after in fits and after and line.touch(counter, after)):
        return present(before, fact("honba", number.value, number, counter), after)
    if not fits and number.value == 1 and line.beside(counter, 1).kind in ("limit", "item"):  # 一个倍满
        return present(before, after)
    if not fits:
        return present(before, spanning("number", number.value, number, counter), after)
    word = fits[0] if len(fits) == 1 or line.touch(fits[0], number) else fits[1]
    counted = _counted(word, spanning("number", number.value, number, counter))
    return present(counted, after) if word is before else present(before, counted)


@rule("number unit? plus number unit?")
def _sum(line: Line, first: Token, unit: Token | None, plus: Token, second: Token, last: Token | None) -> Rewritten:
    """`3+1`, `2 han plus 1 han`, 三番加一番."""
    units = {token.value for token in present(unit, last)}
    counts_another = line.beside(first, -1).kind == "item" and line.beside(first, -1).value in REPEATABLE
    counts_next = not last and line.beside(second, 1).kind == "item" and line.beside(second, 1).value in REPEATABLE
    if len(units) > 1 or not units <= {"han", "faan", "fu"} or counts_another or counts_next:
        return None
    if not units and max(first.value, second.value) >= 20:
        return None
    return present(spanning("number", first.value + second.value, first, second), last or unit)


@rule("item|unit times number")
def _times_after(line: Line, word: Token, times: Token, number: Token) -> Rewritten:
    return [_counted(word, number)]


@rule("number times")
def _times_before(line: Line, number: Token, times: Token) -> Rewritten:
    return [spanning("number", number.value, number, times)]


def _chains(line: Line) -> Iterator[list[Token]]:
    chain: list[Token] = []
    for token in line.tokens:
        if chain and not _are_linked(line, chain[-1], token):
            yield chain
            chain = []
        chain.append(token)
    yield chain


def _are_linked(line: Line, first: Token, second: Token) -> bool:
    if (first.kind == "number") == (second.kind == "number"):
        return False
    number, word = (first, second) if first.kind == "number" else (second, first)
    step = 1 if word is second else -1
    if not _could_count(line, word, number, step):
        return False
    # What touches belongs together: `dora2 3han`.
    other_word, other_number = line.beside(number, -step), line.beside(word, step)
    taken = (
        line.touch(number, other_word)
        and other_word.kind in ("unit", "item")
        and _could_count(line, other_word, number, -step)
    )
    has_one = (
        other_number.kind == "number"
        and line.touch(word, other_number)
        and _could_count(line, word, other_number, -step)
    )
    return line.touch(first, second) or not (taken or has_one)


def _could_count(line: Line, word: Token, number: Token, step: int) -> bool:
    """`step` is 1 if the word comes after the number, and -1 if before."""
    if word.kind == "item":
        return number.value in REPEATABLE.get(word.value, ())
    if word.kind == "wind":
        return step < 0 and number.value in HAND_NUMBERS and _has_subject_besides(line, number)
    if word.kind == "label":
        return step < 0 and word.value != line.grammar.hand and number.value in _likely(line, word.value)
    if word.kind != "unit":
        return False
    other, other_word = line.beside(word, step), line.beside(number, -step)
    if other_word.kind == "unit" and number.value in _likely(line, other_word.value):
        return number.value in _likely(line, word.value)
    has_no_better = word.value != "yakuman" and not (
        other.kind == "number" and other.value in _likely(line, word.value)
    )
    return number.value in _likely(line, word.value) or (
        has_no_better and (step < 0 or line.touch(number, word) or word.value not in ("honba", "sticks"))
    )


def _has_subject_besides(line: Line, number: Token) -> bool:
    """`/hk east 4` is four faan, not a round with no faan at all."""
    if (
        line.grammar.hand
        or not line.grammar.bare_numbers
        or line.has("limit", "score")
        or line.said(line.grammar.first)
    ):
        return True
    small = [token for token in line.of_kind("number") if token is not number and token.value < 20]
    counted = [
        token
        for token in small
        if line.beside(token, 1).value not in ("honba", "sticks")
        and line.beside(token, -1).value not in ("honba", "sticks")
    ]
    return (
        bool(counted)
        or line.has("item", "tiles", "set")
        or any(token.value == "yakuman" for token in line.of_kind("unit"))
    )


def _likely(line: Line, field: str) -> range:
    option = line.grammar.options.get(field)
    return option.likely if isinstance(option, Count) else _LIKELY.get(field, range(20))


def _pairs(line: Line, chain: list[Token]) -> list[tuple[Token, Token]]:
    if len(chain) % 2 == 0 or len(chain) == 1:
        return _paired_off(chain)
    spares = chain[::2]
    if spares[0].kind != "number":
        able = [word for kind in _STANDS_ALONE for word in reversed(spares) if word.kind == kind]
        spare = (able or [word for word in spares if word.value == "yakuman"] or spares[-1:])[0]
        return _paired_off([token for token in chain if token is not spare])
    ways = {spare: _paired_off([token for token in chain if token is not spare]) for spare in (spares[-1], spares[0])}
    free = _free_fields(line, [word.value for word in chain[1::2]])
    possible = [spare for spare in ways if any(spare.value in _likely(line, field) for field in free)]
    if len(possible) > 1 and possible[0].value != possible[1].value and chain[1].kind != "wind":
        raise RefusalError(ReadingCause.TWO_READINGS, [_spelled(line, ways[spare]) for spare in reversed(possible)])
    return ways[(possible or spares[-1:])[0]]


def _paired_off(chain: Sequence[Token]) -> list[tuple[Token, Token]]:
    pairs = zip(chain[::2], chain[1::2], strict=False)
    return [(first, second) if first.kind == "number" else (second, first) for first, second in pairs]


def _spelled(line: Line, pairs: list[tuple[Token, Token]]) -> str:
    """The line with these numbers bound to their words, so that it has one reading."""
    return line.reworded(
        *((spanning("unit", None, *pair), f", {line.typed(pair[1])} x{pair[0].value},") for pair in pairs)
    )


def _free_fields(line: Line, about_to_be_said: Sequence[str]) -> list[str]:
    fields = (field for field in line.grammar.bare_numbers if isinstance(line.grammar.options[field], Count))
    return [field for field in fields if line.said(field) is None and field not in about_to_be_said]


def _counted(word: Token, number: Token) -> Token:
    if word.kind == "item":
        return spanning("counted", (word.value, number.value), word, number)
    if word.kind == "wind":
        return fact("round", word.value, word, number)
    return fact(word.value, number.value, word, number)


@rule("unit")
def _unit_alone(line: Line, unit: Token) -> Rewritten:
    """`yakuman` is one, and so is `a stick`. `how many han` counts nothing."""
    if unit.value == "yakuman" or (line.typed(unit) == "riichi stick" and line.said("sticks") is None):
        return [fact(unit.value, 1, unit)]
    if line.said(unit.value) is not None or unit.value in ("han", "fu", "faan", "players", "points", "wall"):
        return [unit.becomes("done")]
    raise line.question(ReadingCause.NEEDS_VALUE, unit, f"{option_name(unit.value)}:1", word=line.typed(unit))
