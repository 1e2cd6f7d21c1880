"""What a player says a win is worth, and whether it is."""

from dataclasses import dataclass
from typing import Literal

from scoring.amounts import Amount
from scoring.seats import Settlement

Match = Literal["payments", "total", "count"]


@dataclass(frozen=True, slots=True)
class PointsClaim:
    """`8000`, `1300/2600` or `2600 all`."""

    amounts: tuple[Amount, ...]
    each: bool = False

    def match(self, settlement: Settlement) -> Match | None:
        paid = settlement.amounts
        if set(self.amounts) == set(paid) and (len(paid) > 1 or not (self.each or self.amounts[1:])):
            return "payments"
        return "total" if self.amounts == (settlement.total,) and not self.each else None


@dataclass(frozen=True, slots=True)
class CountClaim:
    """`7 faan`, `3 han 40 fu` or `mangan`: the counts that were claimed, by name."""

    counts: tuple[tuple[str, int | str], ...]

    def match(self, **actual: object) -> Match | None:
        return "count" if all(actual.get(name) == claimed for name, claimed in self.counts) else None


Claim = PointsClaim | CountClaim
