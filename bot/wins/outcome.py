"""A win reduced to what can be compared, and the same win with one thing changed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from bot.games import Game
from bot.reference.entry import item
from scoring import ScoringError, Settlement, tile_name
from scoring.claims import Claim, Match, PointsClaim


class Outcome(NamedTuple):
    counted: str  # `3 han 40 fu`; empty where there is nothing to count
    price: str  # `2,600 all`, or why it is no win
    settlement: Settlement | None
    worth: int  # base points or faan, whoever pays
    counts: Mapping[str, object]  # what a claim such as `7 faan` is held against

    def __str__(self) -> str:
        return f"{self.counted}: {self.price}" if self.counted else self.price

    def bears_out(self, claim: Claim) -> Match | None:
        if isinstance(claim, PointsClaim):
            return claim.match(self.settlement) if self.settlement else None
        return claim.match(**self.counts)


class Change(NamedTuple):
    """One thing changed: an option or a switch, by name."""

    name: str
    value: Any
    judge: Callable[[], Outcome]
    is_switch: bool = False


def tried(changes: Iterable[Change]) -> Iterator[tuple[Change, Outcome]]:
    """Each change that can happen, with what it comes to."""
    for change in changes:
        try:
            yield change, change.judge()
        except ScoringError:
            continue


def change_words(change: Change, game: Game) -> str:
    """`by tsumo`, `as West`, `with riichi`: it follows a score."""
    name, value = change.name, change.value
    if change.is_switch:
        return f"with `{name}={value}`"
    match name:
        case "tsumo":
            return "by tsumo" if value else "by ron"
        case "self_draw":
            return "self-drawn" if value else "on a discard"
        case "dealer":
            return "for the dealer" if value else "for a non-dealer"
        case "seat":
            return f"in the {value.capitalize()} seat"
        case "round":
            return f"in the {value.capitalize()} round"
        case "hand":
            return f"won on `{tile_name(value)}`"
        case "with":
            return f"{'with' if value[1] else 'without'} {item(game, value[0]).name}"
        case "liable":
            return "with nobody liable" if value is None else "with a player liable"
        case "flowers":
            return "with no bonus tiles"
        case "sticks":
            return f"with {value} riichi {'stick' if value == 1 else 'sticks'}"
    return f"with {value} {name}"
