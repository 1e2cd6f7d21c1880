"""What a player says a win is worth, and whether it is."""

from dataclasses import dataclass
from typing import Literal

from scoring.amounts import Amount
from scoring.seats import Settlement

#: What a right claim turned out to be. A `share` is one of several unequal payments.
Match = Literal["payments", "total", "count", "share"]
#: The value of `limit` in a claim that a Hong Kong hand reaches the cap (爆棚).
AT_THE_CAP = "limit"


@dataclass(frozen=True, slots=True)
class PointsClaim:
    """`8000`, `1300/2600` or `2600 all`."""

    amounts: tuple[Amount, ...]
    each: bool = False
    one_payer: bool = False  # it is what one player paid, so it may be a share, and is never a total

    def match(self, settlement: Settlement) -> Match | None:
        paid = settlement.amounts
        names_several_payers = self.each or len(self.amounts) > 1
        if set(self.amounts) == set(paid) and (len(paid) > 1 or not names_several_payers):
            return "payments"
        if names_several_payers:
            return None
        if self.one_payer:
            return "share" if self.amounts[0] in paid else None
        return "total" if self.amounts[0] == settlement.total else None


@dataclass(frozen=True, slots=True)
class CountClaim:
    """`7 faan`, `3 han 40 fu` or `mangan`: the counts that were claimed, by name."""

    counts: tuple[tuple[str, int | str], ...]

    def match(self, **actual: object) -> Match | None:
        return "count" if all(actual.get(name) == claimed for name, claimed in self.counts) else None

    def is_for_other_game(self, *, riichi: bool) -> bool:
        for name, value in self.counts:
            is_hong_kong = name == "faan" or value == AT_THE_CAP
            if is_hong_kong == riichi:
                return True
        return False


Claim = PointsClaim | CountClaim
