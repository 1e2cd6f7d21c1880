"""Numbers of several words: `thirty nine hundred`, `7.7 thousand`, 一万二千."""

from bot.reading.line import Findings, Line, rule
from bot.reading.tokens import Token, join


def read(line: Line) -> None:
    _tens_and_units(line)
    _scaled(line)
    _thousands_and_hundreds(line)
    line.record(join("number", token.value, token) for token in line.of_kind("scaled"))


@rule("number number")
def _tens_and_units(line: Line, tens: Token, units: Token) -> Findings:
    are_words = tens.text.isascii() and not (tens.in_digits or units.in_digits)
    if are_words and tens.value in range(20, 100, 10) and 0 < units.value < 10:
        yield join("number", tens.value + units.value, tens, units)


@rule("number|decimal? scale")
def _scaled(line: Line, number: Token | None, scale: Token) -> Findings:
    yield join("scaled", int((number.value if number else 1) * scale.value), number, scale)


@rule("scaled scaled|number+")
def _thousands_and_hundreds(line: Line, first: Token, following: list[Token]) -> Findings:
    """Each part must fit in the zeros of the one before, or it is a number of its own."""
    parts, total = [first], first.value
    for part in following:
        if part.value < 100 or total % 10 ** len(str(part.value)):
            break
        parts.append(part)
        total += part.value
    yield join("number", total, parts)
