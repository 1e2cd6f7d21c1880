"""Numbers of several words: `twenty five`, `7 thousand 700`, `2万5千`, `minus 2000`, `20 + 10 = 30 fu`."""

from decimal import Decimal

from bot.reading.line import Line
from bot.reading.syntax.rule import Rewritten, rule
from bot.reading.tokens import Token, spanning
from scoring.riichi.dora import DORA


def read(line: Line) -> None:
    _tens_and_units(line)
    _scaled(line)
    _remainder(line)
    _negative(line)
    _working(line)
    _numbered(line)


@rule("number number")
def _tens_and_units(line: Line, tens: Token, units: Token) -> Rewritten:
    if line.typed(tens).endswith("ty") and line.is_spelt(units) and units.value < 10:
        return [spanning("number", tens.value + units.value, tens, units)]
    return None


@rule("number|decimal? scale")
def _scaled(line: Line, number: Token | None, scale: Token) -> Rewritten:
    if number is None:
        return [scale.becomes("scaled", scale.value)]
    return [spanning("scaled", int(Decimal(number.value) * scale.value), number, scale)]


@rule("scaled scaled|number?")
def _remainder(line: Line, large: Token, small: Token | None) -> Rewritten:
    follows_on = small and (line.touch(large, small) or (line.is_spelt(large) and small.kind == "scaled"))
    if small and follows_on and large.value % 10 ** len(str(small.value)) == 0:
        # 两万五 is 25,000: a lone digit fills the next place.
        place = 10 ** (len(str(large.value)) - len(str(large.value).rstrip("0")) - 1) if small.value < 10 else 1
        return [spanning("scaled", large.value + small.value * place, large, small)]
    return [large.becomes("number", large.value), *([small] if small else [])]


@rule("number|unit|plus|item|talk|closed|how|open_paren|close_paren+ number unit")
def _working(line: Line, working: list[Token], result: Token, unit: Token) -> Rewritten:
    """In `20 + 10 + 2 = 32 fu`, only the result counts."""
    if "=" not in line.between(working[-1], result) or not any(token.kind == "plus" for token in working):
        return None
    other_units = [place for place, token in enumerate(working) if token.kind == "unit" and token.value != unit.value]
    kept = working[: other_units[-1] + 1] if other_units else []
    named = [t for t in working[len(kept) :] if t.kind in ("item", "closed", "how") and t.value not in DORA]
    return [*kept, *named, working[-1].becomes("comma"), result, unit]


@rule("numbered number?")
def _numbered(line: Line, noun: Token, number: Token | None) -> Rewritten:
    """`turn 6` and `table 4` count nothing that scores."""
    if number is None:
        return [noun.becomes("talk")]
    after = line.beside(number, 1)
    is_taken = after.kind in ("unit", "item", "suit", "counter", "rods", "slash", "times", "ready", "unready")
    is_the_han = after.kind == "number" and not line.has("unit", "item", "limit")
    is_a_name = number.value < 20 and not (is_taken or is_the_han) and line.between(noun, number).strip() in ("", "#")
    return [spanning("talk", None, noun, number)] if is_a_name else [noun.becomes("talk"), number]


@rule("minus number|decimal")
def _negative(line: Line, minus: Token, number: Token) -> Rewritten:
    return [spanning(number.kind, -number.value, minus, number)]
