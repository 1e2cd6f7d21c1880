"""Checks on the values that callers hand in, so that a wrong one is refused and never scored or cached."""

from collections.abc import Iterable, Mapping
from decimal import Decimal

from scoring.errors import InvalidError


def check_whole(number: object) -> None:
    if not isinstance(number, int):
        raise InvalidError("not_whole", place=str(number))


def check_amount(amount: object) -> None:
    if not isinstance(amount, Decimal) or not amount.is_finite():
        check_whole(amount)


def check_range(option: str, number: int, least: int, most: int) -> None:
    check_whole(number)
    if not least <= number <= most:
        raise InvalidError("out_of_range", option=option, least=least, most=most, given=number)


def check_flag(option: str, flag: object) -> None:
    if flag not in (True, False):
        raise InvalidError("bad_value", option=option, place=str(flag), usual=("True", "False"))


def check_type(option: str, value: object, *types: type) -> None:
    if not isinstance(value, types):
        usual = tuple(f"{kind.__module__}.{kind.__name__}" for kind in types)
        raise InvalidError("bad_value", option=option, place=type(value).__name__, usual=usual)


def known_events(events: Iterable[str], known: frozenset[str]) -> frozenset[str]:
    events = frozenset([events] if isinstance(events, str) else events)
    if not events <= known:
        raise InvalidError("unknown_item", item=min(map(str, events - known)))
    return events


def without_zero_counts(named: Mapping[str, int]) -> dict[str, int]:
    """Items by how often each was named, without those counted 0."""
    for item, times in named.items():
        check_whole(times)
        if times < 0:
            raise InvalidError("bad_value", option=item, place=str(times), usual=("0", "1"))
    return {item: times for item, times in named.items() if times}
