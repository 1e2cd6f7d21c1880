"""Dates, as people type them and as spreadsheets write them."""

import re
import unicodedata
from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import Literal

DateOrder = Literal["dmy", "mdy", "ymd"]

ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy", "ymd")
_YEARS = range(1950, 2101)
_SERIAL = re.compile(r"[3-6][0-9]{4}(?:\.[0-9]+)?")  # a date that lost its format
_SERIAL_EPOCH = datetime(1899, 12, 30)
_THREE_NUMBERS = re.compile(r"([0-9]{1,4}) ?([-/.年]) ?([0-9]{1,2}) ?[-/.月] ?([0-9]{1,4})(?![0-9])日?")
_WITH_A_MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|^[12][0-9]{7}$")
_WEEKDAY = re.compile(r"\([^0-9]{1,9}\)|^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[,. ]+")
_HALF_OF_DAY = re.compile(r"(?:(上午|午前)|下午|午後) ?([0-9:]+)")
_LONGEST = 60


def dates_in(cell: str) -> dict[DateOrder, datetime]:
    """What the cell means in a sheet of each order. `03/04/2026` has two meanings, and `2026-04-03` always the same."""
    text = _WEEKDAY.sub("", unicodedata.normalize("NFKC", cell).lower()).strip()
    if len(text) > _LONGEST:
        return {}
    if _SERIAL.fullmatch(text):
        return dict.fromkeys(ORDERS, _SERIAL_EPOCH + timedelta(days=float(text)))
    if numbers := _THREE_NUMBERS.match(text):
        at = _time_in(text[numbers.end() :])
        return {} if at is None else _by_order(numbers, at)
    if _WITH_A_MONTH_NAME.search(text) and (date := _spelled_out(text)):
        return dict.fromkeys(ORDERS, date)
    return {}


def _by_order(numbers: re.Match[str], at: time) -> dict[DateOrder, datetime]:
    first, separator, second, third = numbers.groups()
    if len(first) == 4 or separator == "年":
        date = _date(first, second, third, at)
        return dict.fromkeys(ORDERS, date) if date else {}
    dates: dict[DateOrder, datetime | None] = {
        "dmy": _date(third, second, first, at),
        "ymd": _date(first, second, third, at),
    }
    if separator != ".":  # nowhere that dates have dots does the month come first
        dates["mdy"] = _date(third, first, second, at)
    return {order: date for order, date in dates.items() if date}


def _date(year: str, month: str, day: str, at: time) -> datetime | None:
    if len(year) not in (2, 4):
        return None
    with suppress(ValueError):
        date = datetime.strptime(f"{year} {month} {day}", "%y %m %d" if len(year) == 2 else "%Y %m %d")
        if date.year in _YEARS:
            return datetime.combine(date, at)
    return None


def _time_in(text: str) -> time | None:
    from dateutil import parser  # most bots never read a date

    text = _HALF_OF_DAY.sub(lambda found: f"{found[2]} {'am' if found[1] else 'pm'}", text).strip(" ,.t")
    if not text:
        return time.min
    try:
        return parser.parse(text.upper(), ignoretz=True).time()
    except (ValueError, OverflowError):
        return None


def _spelled_out(text: str) -> datetime | None:
    """The parser fills what is missing from a default, so a whole date is one that two defaults agree on."""
    from dateutil import parser

    try:
        one = parser.parse(text, ignoretz=True, default=datetime(2004, 1, 1))
        other = parser.parse(text, ignoretz=True, default=datetime(2012, 3, 3))
    except (ValueError, OverflowError):
        return None
    return one if one == other and one.year in _YEARS else None
