"""Rulings on a move, as data, and the calls that both games make alike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeVar, get_args

from scoring.checks import check_flag, check_range, check_whole
from scoring.errors import ImpossibleError, InvalidError
from scoring.hand import Declared
from scoring.notation import Notated
from scoring.progress import AnyHand, Discard, Progress, Shapes, copies_unseen, loose_tiles, without
from scoring.seats import SEATS, Wind
from scoring.tiles import Tile, begins_a_run, checked_tiles, kind

Reason = Literal[
    "not_played",
    "incomplete",
    "no_yaku",
    "furiten",
    "too_few_faan",
    "passed_tile",
    "open_hand",
    "not_ready",
    "too_few_points",
    "too_few_tiles",
    "no_set",
    "in_riichi",
    "wait_changes",
    "shape_changes",
    "wrong_player",
    "last_tile",
    "no_discard",
    "too_many_kans",
    "too_few_kinds",
    "not_first_turn",
    "concealed_kan",
    "kuikae",
    "no_north",
]
#: Where a discarder sits, as the player sees it. The one on the left plays just before.
Side = Literal["left", "across", "right"]
KanKind = Literal["concealed", "added", "open"]

MOST_KANS = 4
MOST_IN_WALL = 91  # Hong Kong's 144 tiles, less the deal
_ON_THE_LAST_TILE = frozenset({"haitei", "houtei", "last_tile", "last_discard"})
V = TypeVar("V")


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """What bears on a move but not on a score. Whatever is left unknown forbids nothing."""

    points: int | None = None  # the player's own
    wall: int | None = None  # tiles left to draw
    kans: int | None = None  # made so far, by everyone
    discarded: bool = False  # the tile in question is another player's discard
    side: Side | None = None  # whose it is
    passed: tuple[Tile, ...] = ()  # others' discards since the player's last turn, or since their riichi
    furiten: bool = False  # the player says so, whatever the discards show
    concealed_kan: bool = False  # the tile in question is in another player's concealed kan
    then_discard: Tile | None = None  # what the player means to discard after a chi or a pon

    def __post_init__(self) -> None:
        if self.points is not None:
            check_whole(self.points)
        for option, number, most in (("wall", self.wall, MOST_IN_WALL), ("kans", self.kans, MOST_KANS)):
            if number is not None:
                check_range(option, number, 0, most)
        for option in ("discarded", "furiten", "concealed_kan"):
            check_flag(option, getattr(self, option))
        if self.then_discard is not None:
            checked_tiles([self.then_discard])
        if self.side not in (None, *get_args(Side)):
            raise InvalidError("bad_value", option="side", place=str(self.side), usual=get_args(Side))
        object.__setattr__(self, "passed", checked_tiles(self.passed))

    def given(self, events: Iterable[str]) -> "Turn":
        """With the wall empty, where a situation's events say that the tile is the last."""
        if _ON_THE_LAST_TILE.isdisjoint(events):
            return self
        if self.wall:
            raise ImpossibleError("last_tile_with_a_wall", wall=self.wall)
        return replace(self, wall=0)


@dataclass(frozen=True, slots=True)
class MoveRuling:
    """Whether a move is allowed. Each move's ruling adds the facts behind its reasons."""

    reasons: tuple[Reason, ...]  # every one that forbids the move

    @property
    def allowed(self) -> bool:
        return not self.reasons


@dataclass(frozen=True, slots=True)
class WinRuling(MoveRuling, Generic[V]):
    verdict: V  # the game's own
    before: Progress  # without the tile in question
    discarded: tuple[Tile, ...] = ()  # waits among the player's own discards
    passed: tuple[Tile, ...] = ()  # waits that the player let go by


@dataclass(frozen=True, slots=True)
class RiichiRuling(MoveRuling):
    shanten: int  # -1 for a hand that is already complete
    discards: tuple[Discard, ...]  # those that keep it ready, best first
    furiten: dict[Tile, tuple[Tile, ...]]  # by discard, the waits that would then be among the player's discards


@dataclass(frozen=True, slots=True)
class Call:
    """One way to make a chi or a pon."""

    made: Declared
    rest: tuple[Tile, ...]  # the loose tiles, before the discard
    forbidden: tuple[Tile, ...] = ()  # the kinds among them that may not be discarded next

    @property
    def leaves_a_discard(self) -> bool:
        return any(kind(tile) not in self.forbidden for tile in self.rest)


@dataclass(frozen=True, slots=True)
class CallRuling(MoveRuling):
    calls: tuple[Call, ...]

    @property
    def usable(self) -> Sequence[Call]:
        """The ways that leave a discard; where none does, all of them."""
        return [call for call in self.calls if call.leaves_a_discard] or self.calls

    @property
    def forbidden(self) -> tuple[Tile, ...]:
        """What may not be discarded next, whichever way the call is made."""
        ways = [set(call.forbidden) for call in self.usable]
        return tuple(sorted(set.intersection(*ways))) if ways else ()


@dataclass(frozen=True, slots=True)
class Kan:
    kind: KanKind
    made: Declared
    after: Notated  # the hand before its replacement tile


@dataclass(frozen=True, slots=True)
class KanRuling(MoveRuling):
    kans: tuple[Kan, ...]  # all that the tiles make; the first is the one ruled on
    waits_before: tuple[Tile, ...] = ()  # these three only in riichi
    waits_after: tuple[Tile, ...] = ()
    lost_reading: tuple[tuple[Tile, ...], ...] = ()  # the groups of a winning hand that uses the three tiles otherwise


@dataclass(frozen=True, slots=True)
class AbortRuling(MoveRuling):
    kinds: tuple[Tile, ...]  # the different terminals and honours held


def reasons_that_apply(tests: Mapping[Reason, object]) -> tuple[Reason, ...]:
    return tuple(reason for reason, applies in tests.items() if applies)


def side_of(discarder: Wind, seat: Wind, players: int = 4) -> Side:
    turns_later = (SEATS.index(discarder) - SEATS.index(seat)) % players
    if turns_later == players - 1:
        return "left"
    return "right" if turns_later == 1 else "across"


def split_last_tile(hand: AnyHand, shapes: Shapes, seen: Iterable[Tile] = ()) -> tuple[Notated, Tile]:
    """A hand, or any part of one, without its last tile, and that tile."""
    copies_unseen(hand, shapes, seen)
    *before, tile = loose_tiles(hand)
    return Notated(tuple(before), hand.declared), tile


def chis(hand: Notated, tile: Tile) -> list[Call]:
    called, held = kind(tile), set(map(kind, hand.concealed))
    found = []
    for first in (called - 2, called - 1, called):
        partners = [other for other in (first, first + 1, first + 2) if other != called]
        if begins_a_run(first) and held.issuperset(partners):
            found.append(_call(hand, tile, *partners))
    return found


def pons(hand: Notated, tile: Tile) -> list[Call]:
    return [_call(hand, tile, tile, tile)] if _copies(hand.concealed, tile) >= 2 else []


def kans(hand: Notated, tile: Tile, *, discarded: bool) -> list[Kan]:
    """A discard makes an open kan or none. After a draw any four will do; those with the tile drawn come first."""
    loose = (*hand.concealed, tile)
    found = []
    kinds = [kind(tile)] if discarded else list(dict.fromkeys(kind(one) for one in (tile, *loose)))
    for quad in kinds:
        copies = tuple(copy for copy in loose if kind(copy) == quad)
        rest = tuple(copy for copy in loose if kind(copy) != quad)
        pon = next((s for s in hand.declared if s.group.shape == "triplet" and s.group.first == quad), None)
        if len(copies) == 4:
            made = Declared(copies, called=discarded)
            found.append(Kan("open" if discarded else "concealed", made, Notated(rest, (*hand.declared, made))))
        elif pon and not discarded:
            made = Declared(pon.tiles + copies)
            found.append(Kan("added", made, Notated(rest, tuple(made if s is pon else s for s in hand.declared))))
    return found


def kans_made(hand: Notated, turn: Turn) -> int:
    own = sum(len(on_table.tiles) == 4 for on_table in hand.declared)
    if turn.kans is not None and turn.kans < own:
        raise ImpossibleError("fewer_kans_than_held", kans=turn.kans, held=own)
    return turn.kans or own


def _copies(tiles: Iterable[Tile], tile: Tile) -> int:
    return list(map(kind, tiles)).count(kind(tile))


def _call(hand: Notated, tile: Tile, *partners: Tile) -> Call:
    rest = without(hand.concealed, *partners)
    taken = list(hand.concealed)
    for kept in rest:
        taken.remove(kept)
    return Call(Declared(tuple(sorted([tile, *taken], key=kind))), rest)
