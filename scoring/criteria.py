"""One statement of each scoring item, used both to score it and to say why it did not score."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

C = TypeVar("C")


class NearMiss(NamedTuple):
    item: str
    unmet: tuple[str, ...]  # the names of the provisos that failed


@dataclass(frozen=True, slots=True)
class Criterion(Generic[C]):
    """A hand that has the shape but fails a proviso is a near miss."""

    id: str
    shape: Callable[[C], int]  # how many times it is there; a bool for most
    provisos: tuple[Callable[[C], bool], ...]

    def unmet(self, candidate: C) -> tuple[str, ...]:
        return tuple([proviso.__name__ for proviso in self.provisos if not proviso(candidate)])


def near_misses(criteria: Iterable[Criterion[C]], candidate: C) -> list[NearMiss]:
    shaped = (criterion for criterion in criteria if criterion.shape(candidate))
    return [NearMiss(criterion.id, unmet) for criterion in shaped if (unmet := criterion.unmet(candidate))]
