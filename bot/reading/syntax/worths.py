"""A result screen gives each item its own worth: `Riichi 1 Han`, 立直(1飜). A worth is checked, and never a total."""

from functools import cache

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.syntax.counts import REPEATABLE
from bot.reading.tokens import Token, doubt, fact, flatten, join, leave_out
from scoring import hongkong, riichi
from scoring.riichi.yaku import YAKU
from scoring.tiles import EAST

_SCORES = "item|how:tsumo|tiles|set|closed"


def read(line: Line) -> None:
    _one_is_the_other(line)
    _general_then_particular(line)
    _open_in_brackets(line)
    _in_brackets(line)
    things = [token for token in line.tokens if token.kind in _SCORES.replace(":tsumo", "").split("|")]
    if sum(_is_followed_by_a_worth(line, thing) for thing in things) > 1:  # one alone is the hand's total
        _in_a_list(line)


@cache
def han_of(item: str) -> tuple[int, int]:
    """Concealed, and open. An item that is no yaku, such as a dora, is worth one."""
    if item not in YAKU:
        return 1, 1
    return YAKU[item].worth(riichi.Rules(), concealed=True), YAKU[item].worth(riichi.Rules(), concealed=False)


@cache
def faan_of(item: str) -> object:
    rules = hongkong.Rules()
    worth = rules.worth(item) if item in rules.usual_values() else 1
    return rules.cap if worth == "limit" else worth


@rule("item:yakuhai|item:dragon_pong open_paren|colon? tiles|set|item:seat_wind|item:round_wind close_paren?")
def _general_then_particular(
    line: Line, general: Token, opening: Token | None, named: Token, closing: Token | None
) -> Findings:
    """`Yakuhai (chun)` and 役牌 白 are one item."""
    is_an_honour = named.kind != "tiles" or named.value[0] >= EAST
    if is_an_honour and not line.grammar.hand:
        yield join(named.kind, named.value, general, opening, named, closing if opening else None)


@rule("item|tiles|set be|was person:me? whose? only? item")
def _one_is_the_other(line: Line, first: Token, verb: Token, *words: Token | None) -> Findings:
    """`haku is my only yakuhai`."""
    if not line.grammar.hand:
        ways = leave_out(verb, *words), leave_out(verb)
        yield doubt(ReadingCause.ONCE_OR_TWICE, flatten([verb, *words]), *ways)


@rule("item open_paren open|closed close_paren")
def _open_in_brackets(line: Line, item: Token, opening: Token, word: Token, closing: Token) -> Findings:
    """`Half Flush (open) 2 Han`: the word must not part the item from its worth."""
    if line.is_about("riichi") and not line.grammar.hand:
        yield join("item", item.value, item, opening, word, closing)
        yield fact("open", word.kind == "open", word)


def _is_followed_by_a_worth(line: Line, thing: Token) -> bool:
    number = line.after(line.after(thing)) if line.after(thing).kind in ("colon", "slash") else line.after(thing)
    return number.kind == "number" and line.after(number).value in ("han", "faan")


@rule(f"{_SCORES} open_paren plus? number unit:han|unit:faan? close_paren")
def _in_brackets(
    line: Line, thing: Token, opening: Token, plus: Token | None, number: Token, *rest: Token | None
) -> Findings:
    yield from _checked(line, thing, number, flatten([opening, plus, number, *rest]))


@rule(f"{_SCORES} colon|slash? number unit:han|unit:faan")
def _in_a_list(line: Line, thing: Token, link: Token | None, number: Token, unit: Token) -> Findings:
    yield from _checked(line, thing, number, flatten([link, number, unit]))


def _checked(line: Line, thing: Token, number: Token, words: tuple[Token, ...]) -> Findings:
    item = thing.value if thing.kind == "item" else ""
    concealed, opened = han_of(item) if line.is_about("riichi") else (faan_of(item),) * 2
    if item in REPEATABLE and item != "flower_set":
        yield join("counted", (item, number.value), thing, words)
    elif item and number.value == 0 != concealed:
        yield join("denied", item, thing, words)
    elif number.value not in (concealed, opened):
        yield doubt(ReadingCause.NOT_ITS_WORTH, words, leave_out(words), word=thing.text)
    else:
        yield join(thing.kind, thing.value, thing, words)
        if opened and opened != concealed:
            yield fact("open", number.value == opened, words)
