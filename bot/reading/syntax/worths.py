"""A result screen gives each item its own worth: `Riichi 1 Han`, 立直(1飜), `3 faan for the half flush`."""

from functools import cache

from bot.reading.line import Line
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.syntax.tiles import wind_of, wind_tile
from bot.reading.tokens import Token, fact, spanning
from scoring import hongkong
from scoring.riichi import Rules
from scoring.riichi.dora import DORA
from scoring.riichi.yaku import YAKU
from scoring.tiles import WINDS

_COUNTED = (*DORA, "yakuhai", "dragon_pong", "seat_flower")
_SCORES = ("item", "how", "tiles", "set", "closed", "double_wind")
_UNITS = ("han", "faan")


def read(line: Line) -> None:
    _glossed(line)
    _named_twice(line)
    _in_brackets(line)
    line.drop("open_paren", "close_paren")
    numbers = [token for token in line.of_kind("number") if token.value <= 13]
    after = [number for number in numbers if _owner(line, number, -1)]
    before = [number for number in numbers if _owner(line, number, 1)]
    first_item = next(iter(line.of_kind(*_SCORES)), None)
    comes_first = bool(before and first_item and before[0].start < first_item.start)
    listed, step = (before, 1) if comes_first and len(before) >= len(after) else (after, -1)
    # One number beside a name is the hand's total; `dora 2` and `1 red five` are counts, and no sign of a list.
    is_a_list = sum(_is_a_worth(line, number, step) for number in listed) > 1 or line.has("done")
    for number in listed if is_a_list else ():
        if owner := _owner(line, number, step):
            unit = line.beside(number, 1)
            if (valued := _valued(line, owner, number.value)) is not None:
                line.swap(owner, *valued)
                line.swap(number)
                if unit.kind == "unit":
                    line.swap(unit)


@cache
def han_of(item: str) -> tuple[int, int]:
    """Concealed, and open."""
    return (
        (YAKU[item].worth(Rules(), concealed=True), YAKU[item].worth(Rules(), concealed=False))
        if item in YAKU
        else (1, 1)
    )


@cache
def _faan_of(item: str) -> object:
    rules = hongkong.Rules()
    worth = rules.worth(item) if item in rules.usual_values() else 1
    return rules.cap if worth == "limit" else worth


@rule("item comma item")
def _glossed(line: Line, item: Token, dot: Token, again: Token) -> Rewritten:
    """A reply's own list has each name in several languages: `Dora · Bonus tile · ドラ`."""
    return [item] if line.typed(dot) == "·" and item.value == again.value else None


@rule("item open_paren? tiles|set|wind|item close_paren?")
def _named_twice(
    line: Line, general: Token, opening: Token | None, particular: Token, closing: Token | None
) -> Rewritten:
    """`Yakuhai (chun)`, 役牌 白, 自風 東, `pinfu (all sequences)`."""
    if line.grammar.hand:
        return None
    rest = present(None if opening else closing)
    if particular.kind == "item":
        is_a_kind_of = general.value == "yakuhai" and particular.value in ("seat_wind", "round_wind")
        is_a_gloss = opening and closing and particular.value == general.value
        return [particular, *rest] if is_a_kind_of or is_a_gloss else None
    if general.value in ("seat_wind", "round_wind") and particular.kind != "set":
        if _is_wind(particular) and line.between(general, particular).strip() in ("is", "was", "係", "是", "は"):
            return [fact(general.value.removesuffix("_wind"), wind_of(particular), general, particular), *rest]
        return (
            [spanning("wind_item", (general.value, particular), general, particular), *rest]
            if _is_wind(particular)
            else None
        )
    if general.value in ("yakuhai", "dragon_pong") and line.beside(general, -1).kind != "number":
        if particular.kind != "wind":
            return [particular, *rest]
        return [wind_tile(particular), *rest] if opening else None
    return None


def _is_wind(token: Token) -> bool:
    return token.kind == "wind" or token.value[0] in WINDS


@rule("item|how|tiles|set|closed|double_wind|wind_item open_paren plus? number unit? close_paren")
def _in_brackets(
    line: Line, owner: Token, opening: Token, plus: Token | None, number: Token, unit: Token | None, closing: Token
) -> Rewritten:
    valued = None if unit and unit.value not in _UNITS else _valued(line, owner, number.value)
    return None if valued is None else [*valued, closing.becomes("done")]


def _owner(line: Line, number: Token, step: int) -> Token | None:
    """The item whose worth this number could be."""
    unit = line.beside(number, 1)
    if unit.kind == "unit" and unit.value not in _UNITS:
        return None
    owner = line.beside(number, 2 if step > 0 and unit.kind == "unit" else step)
    if owner.kind in ("slash", "open", "closed") and line.beside(owner, step).kind == "item":
        owner = line.beside(owner, step)
    return owner if owner.kind in (*_SCORES, "wind_item") and owner.value != "ron" else None


def _is_a_worth(line: Line, number: Token, step: int) -> bool:
    if (owner := _owner(line, number, step)) is None:
        return False
    has_unit = line.beside(number, 1).kind == "unit"
    return (has_unit or owner.value not in _COUNTED) and _valued(line, owner, number.value) is not None


def _valued(line: Line, owner: Token, worth: int) -> list[Token] | None:
    """What an item is, given its worth. None if it cannot be worth that."""
    is_riichi = "riichi" in line.grammar.topics
    if owner.kind == "how" and worth == 1:
        return [owner, owner.becomes("closed")] if is_riichi else [owner]
    if owner.kind != "item":
        return [owner] if worth == (2 if owner.kind == "double_wind" else 1) else None
    if owner.value in _COUNTED:
        return [owner.becomes("counted", (owner.value, worth))]
    if not is_riichi:
        return [owner] if worth == _faan_of(owner.value) else None
    concealed, opened = han_of(owner.value)
    if worth not in (concealed, opened) or not worth:
        return None
    return [owner, owner.becomes("closed" if worth == concealed else "open")] if 0 < opened < concealed else [owner]
