"""The ways to read one row as concealed tiles, sets and bonus tiles, each with its cost."""

import math
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from bot.features.picture.vision.pieces import Piece, cost_of
from bot.features.picture.vision.rows import Row, step_between
from scoring.hand import Declared
from scoring.tiles import ALL_KINDS, begins_a_run, kind

_BEAM = 12
_HOPELESS = 11
_RUNS = np.array(
    [order for first in ALL_KINDS if begins_a_run(first) for order in permutations(range(first, first + 3))]
)

STRAY = 7.0  # a tile that touches the hand and is no part of it
UNPARTED_SET = 1.5  # a set that touches the concealed tiles and is level with them
RAISED = 0.07  # of a tile's height


class SeenSet(NamedTuple):
    declared: Declared
    pieces: tuple[Piece | None, ...]  # one for each tile, where its face shows
    marked: bool  # by a tile on its side or on its face


class Parse(NamedTuple):
    cost: float = 0
    concealed: tuple[Piece, ...] = ()
    sets: tuple[SeenSet, ...] = ()
    bonus: tuple[Piece, ...] = ()
    sideways: tuple[Piece, ...] = ()  # those of the concealed tiles that lie so

    @property
    def size(self) -> int:
        """A kong counts three."""
        return len(self.concealed) + 3 * len(self.sets)

    def plus(self, other: "Parse", cost: float = 0) -> "Parse":
        return Parse(
            self.cost + other.cost + cost,
            self.concealed + other.concealed,
            self.sets + other.sets,
            self.bonus + other.bonus,
            self.sideways + other.sideways,
        )


def parses(row: Row, everything: Sequence[Piece]) -> list[Parse]:
    """The cheapest few."""
    ending_at: list[list[Parse]] = [[Parse()], *([] for _ in row.pieces)]
    for start in range(len(row)):
        so_far = _cheapest(ending_at[start])
        for length, part in (*_singles(row, start), *_sets(row, start, everything)):
            if part.cost < _HOPELESS:
                ending_at[start + length] += [before.plus(part, _joint(row, start, before, part)) for before in so_far]
    return [parse for parse in _cheapest(ending_at[-1]) if parse.size or parse.bonus]


def _cheapest(found: list[Parse]) -> list[Parse]:
    return sorted(found, key=lambda parse: parse.cost)[:_BEAM]


def _joint(row: Row, start: int, before: Parse, part: Parse) -> float:
    """Sets lie to the right of the concealed tiles, parted from them or after a raised winning tile."""
    if part.concealed and before.sets and not before.concealed:
        return 2 * UNPARTED_SET + 2 * (not before.sets[-1].marked)
    if part.concealed and before.concealed:
        last, between_sets = before.concealed[-1], bool(before.sets) and start < len(row) - 1
        skips = not before.sets and last is not row.pieces[start - 1]
        return unlike_cost(abs(math.log(last.size / part.concealed[0].size))) + 3 * between_sets + skips
    if not (part.sets and before.concealed) or before.concealed[-1] is not row.pieces[start - 1]:
        return 0
    if not part.sets[0].marked:
        return 2.5 * UNPARTED_SET
    raised = start > 1 and step_between(*row.pieces[start - 2 : start]).drop < -RAISED
    return -1 if raised or step_between(*row.pieces[start - 1 : start + 1]).gap > 0.15 else UNPARTED_SET


def unlike_cost(growth: float) -> float:
    """Concealed tiles are all of one size. `growth` is the log of a ratio."""
    return 16 * max(growth - 0.11, 0)


def _against(odds: float) -> float:
    """The cost of denying something with these log odds."""
    return math.log1p(math.exp(odds))


def _singles(row: Row, place: int) -> Iterator[tuple[int, Parse]]:
    piece, at_an_end = row.pieces[place], place in (0, len(row) - 1)
    there = 2 * cost_of(piece.presence)
    upright, sideways = _against(row.sideways[place]), _against(-row.sideways[place]) + (1 if at_an_end else 4)
    lying = (piece,) * (sideways < upright)
    yield 1, Parse(there + piece.playing_cost + min(upright, sideways), (piece,), sideways=lying)
    yield 1, Parse(2 * (there + piece.bonus_cost) + 0.5, bonus=(piece,))
    yield 1, Parse(_gap_cost(piece) + 2 * (not at_an_end))
    if len(row) > 3 and place in (0, len(row) - 2):  # a tile beyond a gap, such as another player's
        yield 2, Parse(_gap_cost(row.pieces[max(place, 1)]) + 2)


def _gap_cost(piece: Piece) -> float:
    """Of passing over it. Dark cloth between two tiles may look like a back."""
    return min(cost_of(1 - piece.presence), 1.2 + piece.back_cost, STRAY)


def _sets(row: Row, start: int, everything: Sequence[Piece]) -> Iterator[tuple[int, Parse]]:
    for length in (2, 3, 4):
        pieces, sideways = row.pieces[start : start + length], row.sideways[start : start + length]
        if len(pieces) < length:
            return
        there = sum(cost_of(piece.presence) for piece in pieces)
        found = [*_concealed_kongs(pieces, alone=length == len(row))]
        if length > 2 and not all(piece.is_back for piece in pieces):
            found += _called_sets(pieces, sideways, everything)
        for cost, seen in found:
            yield length, Parse(there + cost, sets=(seen,))


def _alike(pieces: Sequence[Piece]) -> tuple[float, list[int]]:
    """The cost of taking them all for one kind, over each for its own likeliest; and that kind for each."""
    costs = np.sum([piece.kind_costs for piece in pieces], axis=0)
    return float(costs.min()) - _unconstrained(pieces), [int(costs.argmin())] * len(pieces)


def _in_sequence(pieces: Sequence[Piece]) -> tuple[float, list[int]]:
    costs = np.sum([piece.kind_costs[_RUNS[:, place]] for place, piece in enumerate(pieces)], axis=0)
    return float(costs.min()) - _unconstrained(pieces), _RUNS[costs.argmin()].tolist()


def _unconstrained(pieces: Sequence[Piece]) -> float:
    return sum(float(piece.kind_costs.min()) - piece.playing_cost for piece in pieces)


def _called_sets(
    pieces: Sequence[Piece], sideways: Sequence[float], everything: Sequence[Piece]
) -> Iterator[tuple[float, SeenSet]]:
    called = sideways.index(max(sideways))
    others = sum(_against(odds) for place, odds in enumerate(sideways) if place != called)
    marked_cost, unmarked_cost = _against(-sideways[called]), _against(sideways[called]) + 0.2
    marked, pose = marked_cost < unmarked_cost, others + min(marked_cost, unmarked_cost)
    options = [(pieces, *_alike(pieces))]
    if len(pieces) == 3:
        cost, kinds = _in_sequence(pieces)
        options.append((pieces, cost + (marked and called > 0), kinds))  # a run's called tile belongs on the left
        if marked and (added := _added_to(pieces[called], pieces, everything)):
            cost, kinds = _alike([*pieces, added])
            options.append(([*pieces, added], cost - 3 * added.presence, kinds))
    for shown, cost, kinds in options:
        if pose + cost < _HOPELESS:
            ranked = sorted(zip(shown, kinds, strict=True), key=lambda pair: pair[1])
            tiles = tuple(piece.tile_of(wanted) for piece, wanted in ranked)
            yield pose + cost, SeenSet(Declared(tiles), tuple(piece for piece, _ in ranked), marked)


def _added_to(called: Piece, pieces: Sequence[Piece], everything: Sequence[Piece]) -> Piece | None:
    """A triplet's fourth tile, laid beside the one on its side."""
    for piece in everything:
        if abs(piece.middle - called.middle) < 1.4 * called.size and piece not in pieces:
            place = called.place_of(piece.middle)
            if abs(place.real) < 0.7 and abs(place.imag) < 2.9 and piece.aspect > 0.75 * called.aspect:
                return piece
    return None


# Which tiles of a concealed kong lie face down. Dark backs on a dark table are sometimes not found at all.
_FACE_DOWN = {"BffB": 0, "fBBf": 0.5, "BfBB": 2, "BBfB": 2, "fffB": 3, "Bfff": 3, "Bff": 4, "ffB": 4, "ff": 6}


def _concealed_kongs(pieces: Sequence[Piece], alone: bool) -> Iterator[tuple[float, SeenSet]]:
    for pattern, cost in _FACE_DOWN.items():
        if len(pattern) != len(pieces) or not (alone or "B" in pattern):
            continue
        cost += sum(piece.back_cost for piece, side in zip(pieces, pattern, strict=True) if side == "B")
        shown = [piece for piece, side in zip(pieces, pattern, strict=True) if side == "f"]
        if cost + sum(piece.playing_cost for piece in shown) < _HOPELESS:
            unlike, kinds = _alike(shown)
            tiles = [piece.tile_of(kinds[0]) for piece in shown]
            hidden = 4 - len(shown)
            declared = Declared((*tiles, *[kind(tiles[0])] * hidden), called=False)
            yield cost + unlike, SeenSet(declared, (*shown, *[None] * hidden), marked=True)
