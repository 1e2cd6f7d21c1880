"""Scores and dates, as people type them and as spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Literal

from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.league.causes import LeagueCause

DateOrder = Literal["dmy", "mdy"]

MOST_POINTS = 10**12
_LEAST_IN_FULL, _LEAST_SUM_IN_HUNDREDS = 2000, 500
_MINUS = str.maketrans("−–▲△", "----")
_NUMBER = re.compile(
    r"(?P<sign>[-+(]?) ?(?P<whole>[0-9]{1,3}(?:[,. '’][0-9]{3}(?!e))+|[0-9]+)(?:[.,](?P<part>[0-9]{1,12}))?"
    r"(?:e(?P<power>[-+]?[0-9]{1,2}))?(?P<k>k?)[)点]?"
)
_YEAR_FIRST = re.compile(r"[0-9]{4}")
_DOTTED = re.compile(r"[0-9]{1,2}\.[0-9]{1,2}\.")  # wherever dates have dots, the day comes first
_CJK_DATE = re.compile(r"([0-9]+) ?年 ?([0-9]+) ?月 ?([0-9]+) ?日(?: ?\(.\))?")
_SERIAL = re.compile(r"[3-6][0-9]{4}(?:\.[0-9]+)?")  # a date that lost its format
_SERIAL_EPOCH = datetime(1899, 12, 30)
_YEARS = range(1950, 2101)


def number_in(cell: str) -> Decimal | None:
    """A separator before exactly three digits groups thousands. Any other is the decimal point."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", cell).translate(_MINUS).strip().lower())
    if not found:
        return None
    digits = f"{re.sub('[^0-9]', '', found['whole'])}.{found['part'] or 0}e{found['power'] or 0}"
    number = Decimal(digits) * (1000 if found["k"] else 1)
    if number > MOST_POINTS:
        return None
    return -number if found["sign"] in ("-", "(") else number


def points_in(cells: Sequence[str], game: Game) -> list[int]:
    """Riichi scores may all be in thousands, as `42.3`, or in hundreds. Checking the sum catches a wrong reading."""
    numbers = []
    for cell in cells:
        number = number_in(cell)
        if number is None:
            raise RefusalError(LeagueCause.NOT_A_SCORE, place=cell) if cell else RefusalError(LeagueCause.SCORE_MISSING)
        numbers.append(number)
    in_full = game == "hk" or max(map(abs, numbers)) >= _LEAST_IN_FULL
    scale = 1 if in_full else 100 if sum(numbers) >= _LEAST_SUM_IN_HUNDREDS else 1000
    for cell, number in zip(cells, numbers, strict=True):
        if number * scale % 1:
            raise RefusalError(LeagueCause.NOT_A_SCORE, place=cell)
    return [int(number * scale) for number in numbers]


def dates_in(cell: str) -> dict[DateOrder, datetime]:
    """The date under each order of day and month that can read it."""
    text = _CJK_DATE.sub(r"\1-\2-\3", unicodedata.normalize("NFKC", cell).strip())
    if _SERIAL.fullmatch(text):
        return dict.fromkeys(("dmy", "mdy"), _SERIAL_EPOCH + timedelta(days=float(text)))
    if (year_first := _YEAR_FIRST.match(text)) or _DOTTED.match(text):
        day_first = month_first = _whole_date(text, dayfirst=not year_first)
    else:
        day_first, month_first = (_whole_date(text, dayfirst=first) for first in (True, False))
    if not (day_first and month_first):
        return {}
    leading = re.match(r"([0-9]{1,2})[-/]([0-9]{1,2})[-/]", text)
    readings: dict[DateOrder, datetime] = {}
    if not leading or int(leading[2]) <= 12:
        readings["dmy"] = day_first
    if not leading or int(leading[1]) <= 12:
        readings["mdy"] = month_first
    return readings


def orders_of(dates: Iterable[dict[DateOrder, datetime]]) -> set[DateOrder]:
    """The orders that read every one of a sheet's dates."""
    orders: set[DateOrder] = {"dmy", "mdy"}
    return orders.intersection(*filter(None, dates))


def _whole_date(text: str, *, dayfirst: bool) -> datetime | None:
    """The parser fills what is missing from a default, so a whole date is one that two defaults agree on."""
    from dateutil import parser  # most bots never read a date

    try:
        one, other = (
            parser.parse(text, dayfirst=dayfirst, ignoretz=True, default=datetime(2000 + 4 * n, n, n)) for n in (1, 3)
        )
    except (ValueError, OverflowError):
        return None
    return one if one == other and one.year in _YEARS else None
