"""Amounts that are paid. They are exact: a low Hong Kong stake pays halves and quarters."""

from decimal import Decimal

#: An `int` whenever it is whole, as every riichi amount is.
Amount = int | Decimal


def exact(amount: Amount) -> Amount:
    """Tidies a sum or a product: `Decimal("1.0")` becomes `1`, and `Decimal("0.50")` becomes `Decimal("0.5")`."""
    if isinstance(amount, int):
        return amount
    return int(amount) if amount == int(amount) else amount.normalize()


def as_number(amount: Amount) -> int | float:
    """For JSON. A float holds halves and quarters exactly."""
    return int(amount) if amount == int(amount) else float(amount)


def from_quarters(quarters: int) -> Amount:
    return exact(Decimal(quarters) / 4)
