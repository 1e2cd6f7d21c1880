"""What an item demands of a hand, so that items named without tiles can be checked against each other."""

from collections.abc import Collection, Iterable, Mapping
from itertools import combinations

from scoring.errors import ImpossibleError

#: For each aspect of a hand that the item bears on (its suits, say), the values that it allows.
Demands = Mapping[str, Collection[object]]


def allowed(aspect: str, demands: Iterable[Demands]) -> set[object] | None:
    """The values that every demand allows; None where none of them bears on the aspect."""
    bearing = [set(demand[aspect]) for demand in demands if aspect in demand]
    return set.intersection(*bearing) if bearing else None


def check_together(named: Mapping[str, Demands]) -> None:
    """Refuses items that no one hand can have, naming the fewest that clash."""
    aspects = dict.fromkeys(aspect for demands in named.values() for aspect in demands)
    broken = [aspect for aspect in aspects if not allowed(aspect, named.values())]
    for size in range(2, len(named) + 1):
        for aspect in broken:
            for items in combinations([item for item in named if aspect in named[item]], size):
                if not allowed(aspect, (named[item] for item in items)):
                    raise ImpossibleError("items_clash", items=items, aspect=aspect)
