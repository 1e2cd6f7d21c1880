"""A place in a command's text, and the numbers that can be read there."""

import re
from decimal import Decimal
from typing import TypeVar

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.lexicon import Lexicon
from bot.reading.text import one_script

T = TypeVar("T")

MOST_DIGITS = 9
#: A dash between digits separates them; a comma before exactly three digits is a thousands mark.
NUMBER = r"(?:(?<![\w.])[-−–])?[0-9]+(?:,[0-9]{3}(?![0-9]|[mpsz](?![a-z])))*(?:\.[0-9]+)?(?:k(?![a-z]))?"
HAN_DIGITS = dict(zip("零〇一二三四五六七八九两兩両", (0, *range(10), 2, 2, 2), strict=True))
_NUMBER = re.compile(NUMBER)


class Cursor:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.script = one_script(text)

    def skip_spaces(self) -> int:
        while self.text.startswith(" ", self.at):
            self.at += 1
        return self.at

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.skip_spaces())

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.at = found.end()
        return found

    def phrase(self, lexicon: Lexicon[T], *, before: str = "") -> T | None:
        """A word followed by `:` or `=` is a label, and no phrase, unless `before` asks for just that."""
        found = lexicon.match(self.script, self.skip_spaces())
        if found is None:
            return None
        sign = self.text[found[1] : found[1] + 3].lstrip(" ")[:1]
        if (not sign or sign not in before) if before else sign in (":", "="):
            return None
        meaning, self.at = found
        return meaning

    def number(self) -> int | None:
        found = self.take(_NUMBER)
        return whole_number(found[0]) if found else None

    def replaced(self, start: int, end: int, words: str = "") -> str:
        """The text with one stretch changed, to offer as what may have been meant."""
        return " ".join(f"{self.text[:start]}{words or ' '}{self.text[end:]}".split())


def any_number(typed: str) -> int | Decimal:
    if typed.isdecimal() and len(typed) <= MOST_DIGITS:
        return int(typed)
    digits = re.sub("[−–]", "-", typed).replace(",", "")
    if len(digits) > MOST_DIGITS:
        raise RefusalError(ReadingCause.NUMBER_TOO_LONG, most=MOST_DIGITS)
    value = Decimal(digits.removesuffix("k")) * (1000 if digits.endswith("k") else 1)
    return value if value % 1 else int(value)


def whole_number(typed: str) -> int:
    if not isinstance(number := any_number(typed), int):
        raise RefusalError("not_whole", place=typed)
    return number


def han_number(typed: str) -> int:
    """四十, or digit by digit, 二三四."""
    total = digits = 0
    for char in typed[:MOST_DIGITS]:
        if char in HAN_DIGITS:
            digits = 10 * digits + HAN_DIGITS[char]
        else:
            total, digits = total + (digits or 1) * (10 if char == "十" else 100), 0
    return total + digits
