"""Scores, as people type them and as spreadsheets write them."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.league.causes import LeagueCause

LEAST_IN_FULL = 2000  # a riichi game whose scores are all below this has them in thousands or in hundreds
_LEAST_SUM_IN_HUNDREDS = 500
_MOST_POINTS = 10**12
_MINUS_SIGNS = str.maketrans("−–▲△", "----")
_UNITS = re.compile(r"(?:[a-z]{2})?[$€£¥]|(?:pts?|points?|点|點|分|元|蚊)$")
_NUMBER = re.compile(
    r"""
    (?P<sign>[-+(]?) \s?
    (?P<whole> [1-9][0-9]{0,2} (?:[,.\s'’][0-9]{3}(?![0-9e]))+ | [0-9]{1,20} )
    (?:[.,] (?P<part>[0-9]{1,20}))?
    (?:e (?P<power>[-+]?[0-9]{1,2}))?
    (?P<thousands>k?) \)?
    """,
    re.VERBOSE,
)
_THREE_DECIMALS = re.compile(r"[1-9][0-9]*\.[0-9]{3}(?![0-9])")


@lru_cache(maxsize=4096)
def number_in(cell: str) -> Fraction | None:
    """To the hundredth. A separator before exactly three digits groups thousands; any other is the decimal point."""
    text = unicodedata.normalize("NFKC", cell).translate(_MINUS_SIGNS).lower().strip()
    found = _NUMBER.fullmatch(_UNITS.sub("", text).strip())
    if not found:
        return None
    whole = re.sub("[^0-9]", "", found["whole"])
    number = Fraction(f"{whole}.{found['part'] or 0}e{found['power'] or 0}")
    if found["thousands"]:
        number *= 1000
    if number > _MOST_POINTS:
        return None
    number = round(number, 2)  # a formula leaves such values as 52.300000000000004
    return -number if found["sign"] in ("-", "(") else number


def score_in(cell: str, game: Game) -> Fraction:
    if not cell:
        raise RefusalError(LeagueCause.SCORE_MISSING)
    number = number_in(cell)
    # In Hong Kong, 1.500 could be one and a half or fifteen hundred, and the sum does not tell.
    if number is None or (game == "hk" and (_THREE_DECIMALS.search(cell) or (4 * number).denominator > 1)):
        raise RefusalError(LeagueCause.NOT_A_SCORE, place=cell)
    return number


def points_in(cells: Sequence[str], game: Game) -> list[Fraction]:
    """Riichi points may all be in thousands, as `42.3`, or in hundreds. Checking the sum catches a wrong reading."""
    numbers = [score_in(cell, game) for cell in cells]
    if game == "hk":
        return numbers
    if max(map(abs, numbers)) >= LEAST_IN_FULL:
        scale = 1
    elif sum(numbers) >= _LEAST_SUM_IN_HUNDREDS:
        scale = 100
    else:
        scale = 1000
    for cell, number in zip(cells, numbers, strict=True):
        if (number * scale).denominator > 1:
            raise RefusalError(LeagueCause.NOT_A_SCORE, place=cell)
    return [number * scale for number in numbers]
