"""Which number goes with which word: `3 han 40 fu`, `dora 2 1 honba`, `2x yakuman`, and numbers with no word."""

from collections.abc import Iterator

from bot.reading.causes import ReadingCause
from bot.reading.kinds import Count
from bot.reading.line import Findings, Line, rule
from bot.reading.rules import switches
from bot.reading.syntax.winds import round_facts
from bot.reading.tokens import Doubt, Meaning, Token, Way, doubt, fact, join, leave_out, read_as

REPEATABLE = ("dora", "ura_dora", "aka_dora", "kita", "yakuhai", "dragon_pong", "seat_flower", "flower_set")
_COUNTED = "|".join(["unit", *(f"item:{item}" for item in REPEATABLE)])
#: A number after one of these is more often the hand's total.
_COUNTED_BEFORE = ("yakuhai", "dragon_pong", "seat_flower", "flower_set")
#: Unless a command says otherwise.
_LIKELY = {"han": range(1, 20), "fu": range(20, 200), "faan": range(30), "yakuman": range(1, 8), "players": range(3, 5)}
_LONGEST_RUN, _STICK = 14, 1000
#: How badly each of these speaks against a way of pairing numbers with words.
_BARE_NUMBER, _PARTED, _LEFT_OVER, _UNLIKELY = 1, 3, 10, 15

Pairs = tuple[tuple[Token, Token], ...]  # each a number and its word


def read(line: Line) -> None:
    _rods_after_a_particle(line)
    _rods(line)
    _ordinal(line)
    _with_counter(line)
    _sum(line)
    _times_after(line)
    _times_before(line)
    _labelled(line)
    _side_by_side(line)
    _uncounted(line)
    _what_the_table_plays(line)


@rule("unit be|and number rods")
def _rods_after_a_particle(line: Line, word: Token, particle: Token, number: Token, rods: Token) -> Findings:
    """供託が1本."""
    if word.value in ("sticks", "honba") and line.before(word).kind != "number":
        yield join("count", (word.value, number.value), word, particle, number, rods)


@rule("unit|item:riichi? number rods unit?")
def _rods(line: Line, before: Token | None, number: Token, rods: Token, after: Token | None) -> Findings:
    """供託2本 and リーチ2本 count the sticks, and 2本 alone the honba."""
    if before and before.kind == "item" and not before.touches(number):
        before = None
    if after and not rods.touches(after) and line.after(after).kind == "number":  # 2本 供託1本
        after = None
    word = next((word for word in (after, before) if word and word.value in ("sticks", "honba", "riichi")), None)
    field = "honba" if word is None or word.value == "honba" else "sticks"
    yield join("count", (field, number.value), word, number, rods)


@rule("rank unit:honba")
def _ordinal(line: Line, rank: Token, word: Token) -> Findings:
    """`second honba`."""
    yield _counted(rank, word)


@rule("number counter")
def _with_counter(line: Line, number: Token, counter: Token) -> Findings:
    """2枚 and 兩隻 count something beside them, and are never a bare number."""
    yield join("quantity", number.value, number, counter)


@rule("number plus:sign number plus:sign|number*")
def _sum(line: Line, first: Token, plus: Token, second: Token, rest: list[Token]) -> Findings:
    """`3 + 2 + 1 faan`."""
    terms = [first, plus, second]
    while len(rest) > 1 and (rest[0].kind, rest[1].kind) == ("plus", "number"):
        terms, rest = terms + rest[:2], rest[2:]
    is_of_faan = line.after(terms[-1]).value in ("han", "faan") or line.after(terms[-1]).kind in ("how", "stop")
    if is_of_faan and line.before(first).kind not in ("item", "unit") and max(t.value for t in terms[::2]) <= 13:
        yield join("number", sum(term.value for term in terms[::2]), terms)


@rule("item|unit times number")
def _times_after(line: Line, word: Token, times: Token, number: Token) -> Findings:
    yield _counted(number, word, times)


@rule("number times item|unit")
def _times_before(line: Line, number: Token, times: Token, word: Token) -> Findings:
    yield _counted(number, word, times)


@rule(f"{_COUNTED} colon|be|was|whose number|quantity")
def _labelled(line: Line, word: Token, link: Token, number: Token) -> Findings:
    """`fu: 40`, ドラが2枚. In `3 han is 40 fu` each word has a number of its own."""
    has_its_own = line.before(word).kind == "number" and line.after(number).kind == "unit"
    if link.kind == "colon" or not (has_its_own or line.after(number).value in ("han", "faan", "fu")):
        yield _counted(number, word, link)


def _counted(number: Token, word: Token, link: Token | None = None) -> Token:
    return join(*_meaning(number, word), number, link, word)


def _meaning(number: Token, word: Token) -> Meaning:
    """`2000 on the table` is two sticks."""
    is_their_worth = word.value == "sticks" and number.value >= _STICK and number.value % _STICK == 0
    count = number.value // _STICK if is_their_worth else number.value
    return Meaning("count" if word.kind == "unit" else "counted", (word.value, count))


@rule(f"number|quantity|{_COUNTED}+")
def _side_by_side(line: Line, run: list[Token]) -> Findings:
    """Tries every way to pair each word with a number beside it, and asks if two are as good."""
    if line.before(run[0]).kind in ("number", "quantity") or len(run) > _LONGEST_RUN:
        return
    costs = {pairs: _cost(line, run, pairs) for pairs in _pairings(run)}
    least = min(costs.values())
    best = {tuple(_meaning(*pair) for pair in pairs): pairs for pairs, cost in costs.items() if cost == least}
    if len({_outcome(run, pairs) for pairs in best.values()}) == 1:
        yield from (_counted(number, word) for number, word in next(iter(best.values())))
    else:
        yield doubt(ReadingCause.TWO_READINGS, run, *map(_paired, best.values()))


def _pairings(run: list[Token]) -> Iterator[Pairs]:
    if len(run) < 2:
        yield ()
        return
    numbers = [token for token in run[:2] if token.kind in ("number", "quantity")]
    if len(numbers) == 1:
        word = run[1] if numbers[0] is run[0] else run[0]
        is_the_total = word is run[0] and word.value in _COUNTED_BEFORE and numbers[0].kind == "number"
        if not is_the_total or (word.value == "yakuhai" and word.touches(numbers[0])):
            yield from (((numbers[0], word), *rest) for rest in _pairings(run[2:]))
    yield from _pairings(run[1:])


def _cost(line: Line, run: list[Token], pairs: Pairs) -> int:
    cost = 0
    for number, word in pairs:
        is_likely = _meaning(number, word).value[1] in _likely(line, word.value)
        touches_another = any(number.touches(other) for other in run if other not in (number, word))
        cost += _UNLIKELY * (not is_likely) + _PARTED * (touches_another and not number.touches(word))
        cost += _PARTED * (line.before(number).kind == "label")  # `han:5 honba 2`
    paired = {token for pair in pairs for token in pair}
    free = [field for field in line.grammar.bare_numbers if all(word.value != field for _, word in pairs)]
    for token in run:
        if token in paired or token.kind == "item" or token.value == "yakuman" or _numbers_the_hand(line, token):
            continue
        can_be_bare = token.kind == "number" and any(token.value in _likely(line, field) for field in free)
        cost += _BARE_NUMBER if can_be_bare else _LEFT_OVER
    return cost


def _outcome(run: list[Token], pairs: Pairs) -> frozenset[object]:
    """What a pairing comes to: a word with no number counts once."""
    paired = {token for pair in pairs for token in pair}
    alone = [
        (token.value, 1) if token.kind in ("item", "unit") else token.value for token in run if token not in paired
    ]
    return frozenset([*(_meaning(*pair).value for pair in pairs), *alone])


def _paired(pairs: Pairs) -> Way:
    way = Way(())
    for pair in pairs:
        way = way.along_with(read_as(pair, _meaning(*pair)))
    return way


def _likely(line: Line, name: str) -> range:
    option = line.grammar.options.get(name)
    if isinstance(option, Count):
        return option.likely
    return _LIKELY.get(name, range(4) if name in _COUNTED_BEFORE else range(20))


def _uncounted(line: Line) -> None:
    """`yakuman` and `a riichi stick` need no number, and nor does `dora`."""
    units = [word for word in line.of_kind("unit") if word.value == "yakuman" or word.text == "riichi stick"]
    line.record(join("count", (word.value, 1), word) for word in units)
    items = [word for word in line.of_kind("item") if word.value in REPEATABLE]
    line.record(join("counted", (word.value, 1), word) for word in items)


@rule("using:table|dealt_in:or_hit count")
def _what_the_table_plays(line: Line, word: Token, count: Token) -> Findings:
    """Beside a hand, `we play 8 faan` and 打八番 are the table's cap or its minimum."""
    if count.value[0] == "faan" and (line.has("item") or word.kind == "using"):
        limits = (
            read_as([word, count], Meaning("rules", switches(**{name: count.value[1]}))) for name in ("cap", "min")
        )
        yield doubt(ReadingCause.TWO_MEANINGS, [word, count], *limits, leave_out(word))


def _numbers_the_hand(line: Line, number: Token) -> bool:
    return number.kind == "number" and line.before(number).kind == "wind" and 1 <= number.value <= 4


@rule("wind number")
def read_round(line: Line, wind: Token, number: Token) -> Findings:
    """`south 3` is the round, unless the line needs that number for its han or faan."""
    counted = {token.value[0] for token in line.of_kind("count")} | {said.field for said in line.facts}
    has_a_hand = line.has("item", "limit", "score", "counted") or not counted.isdisjoint(
        {"han", "faan", "yakuman", "hand", "claim"}
    )
    has_numbers_enough = len(line.of_kind("number")) > len(line.grammar.bare_numbers)
    is_han_and_fu = line.after(number).kind == "number" and line.after(number).value in _LIKELY["fu"]
    if 1 <= number.value <= 4 and (has_a_hand or has_numbers_enough) and not is_han_and_fu:
        yield from round_facts(line, wind.value, wind, number)


def read_bare_numbers(line: Line) -> None:
    """Each fills the first free field that it is likely for: two bare numbers are han, then fu."""
    read_round(line)
    taken = {token.value[0] for token in line.of_kind("count")} | {said.field for said in line.facts}
    for number in line.of_kind("number"):
        free = [field for field in line.grammar.bare_numbers if field not in taken]
        before = line.before(number)
        is_labelled = before.kind == "label" and before.value in free
        fields = [before.value] if is_labelled else [field for field in free if number.value in _likely(line, field)]
        is_a_pronoun = number.value == 1 and not number.in_digits  # `this one`
        is_an_object = before.kind in ("on", "with", "whose") or (before.kind == "and" and line.has("item", "counted"))
        if fields and not is_a_pronoun and not is_an_object:  # `won on the 4`
            taken.add(fields[0])
            line.record([join("count", (fields[0], number.value), number)])
        else:
            line.record([_spare(line, number)])


def _spare(line: Line, number: Token) -> Doubt:
    """It may correct the count before it: `3 han, no, 4`."""
    counts = [token for token in line.of_kind("count", "counted") if token.place < number.place]
    counts = [token for token in counts if number.value in _likely(line, token.value[0])]
    ways = [leave_out(number)]
    if counts:
        corrected = read_as(counts[-1], Meaning(counts[-1].kind, (counts[-1].value[0], number.value)))
        ways.insert(0 if line.before(number).kind in ("not", "only") else 1, corrected.along_with(leave_out(number)))
    return doubt(ReadingCause.SPARE_NUMBER, number, *ways)


def read_facts(line: Line) -> None:
    line.record(fact(*token.value, token) for token in line.of_kind("count"))
