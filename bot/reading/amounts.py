"""Options that take points: an amount as players say it, and a claim."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.reading.option import Option
from scoring.claims import Claim, CountClaim


def write_claim(claim: Claim, *, commas: bool = False) -> str:
    if isinstance(claim, CountClaim):
        return " ".join(str(value) if name == "limit" else f"{value} {name}" for name, value in claim.counts)
    return "/".join(format(amount, "," * commas) for amount in claim.amounts) + " all" * claim.each


@dataclass(frozen=True, eq=False)
class Amount(Option):
    def write(self, name: str, value: Any) -> str:
        return write_claim(value)


@dataclass(frozen=True, eq=False)
class Claimed(Option):
    examples: Sequence[str] = ()

    def write(self, name: str, value: Claim) -> str:
        return f"{name}:{write_claim(value)}"

    def suggestions(self) -> Sequence[str]:
        return self.examples
