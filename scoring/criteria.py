"""One statement of each scoring item, used both to score it and to say why it did not score."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from scoring.layout import Layout

C = TypeVar("C", bound=Layout)


class NearMiss(NamedTuple):
    item: str
    unmet: tuple[str, ...]  # the names of the provisos that failed


@dataclass(frozen=True, slots=True)
class Criterion(Generic[C]):
    """A hand that has the shape but fails a proviso is a near miss."""

    id: str
    shape: Callable[[C], int]  # how many times it is there; a bool for most
    provisos: tuple[Callable[[C], bool], ...]
    features: int  # those of `scoring.features` that every hand scoring it shows

    def unmet(self, candidate: C) -> tuple[str, ...]:
        return tuple([proviso.__name__ for proviso in self.provisos if not proviso(candidate)])


class Checklist(Generic[C]):
    """A game's criteria. A candidate is tested only against those whose features it has."""

    def __init__(self, criteria: Iterable[Criterion[C]]) -> None:
        self._criteria = tuple(criteria)
        self._by_features: dict[int, list[Criterion[C]]] = {}

    def met(self, candidate: C) -> dict[str, int]:
        """The items that the candidate has, each with how many times (or just True)."""
        found = {}
        for criterion in self._possible_with(candidate.features):
            times = criterion.shape(candidate)
            if times and not (criterion.provisos and criterion.unmet(candidate)):
                found[criterion.id] = times
        return found

    def _possible_with(self, features: int) -> list[Criterion[C]]:
        if features not in self._by_features:
            self._by_features[features] = [one for one in self._criteria if one.features & features == one.features]
        return self._by_features[features]


def near_misses(criteria: Iterable[Criterion[C]], candidate: C) -> list[NearMiss]:
    misses = []
    for criterion in criteria:
        if criterion.shape(candidate) and (unmet := criterion.unmet(candidate)):
            misses.append(NearMiss(criterion.id, unmet))
    return misses
