"""The ways to read a few neighbouring pieces as one set on the table, each with its cost."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from bot.features.picture.vision.pieces import Piece, cost_against
from scoring.hand import Declared
from scoring.tiles import ALL_KINDS, Tile, begins_a_run, kind

#: A reading of a few pieces that costs this much is not worth keeping.
HOPELESS = 11

# Every run, in every order in which it could be laid out.
_RUNS = np.array(
    [order for first in ALL_KINDS if begins_a_run(first) for order in permutations(range(first, first + 3))]
)
# The cost of each way that a concealed kong may look, where f is a face and B a back. The short ones are there because
# dark backs on a dark table are sometimes not found at all.
_CONCEALED_KONGS = {"BffB": 0, "fBBf": 0.5, "BfBB": 2, "BBfB": 2, "fffB": 3, "Bfff": 3, "Bff": 4, "ffB": 4, "ff": 6}


class SeenSet(NamedTuple):
    declared: Declared
    pieces: tuple[Piece | None, ...]  # one for each tile, or None where its face does not show
    marked: bool  # whether a tile lies on its side or face down, which shows that this is a set


class _Naming(NamedTuple):
    """A kind for each of some pieces."""

    cost: float
    pieces: Sequence[Piece]
    kinds: list[Tile]


def called_sets(
    pieces: Sequence[Piece], sideways_odds: Sequence[float], everything: Sequence[Piece]
) -> Iterator[tuple[float, SeenSet]]:
    """For three or four pieces. `everything` is every piece in the picture, since a kong's fourth may lie apart."""
    called = sideways_odds.index(max(sideways_odds))
    others_upright = sum(cost_against(odds) for place, odds in enumerate(sideways_odds) if place != called)
    marked_cost = cost_against(-sideways_odds[called])
    unmarked_cost = cost_against(sideways_odds[called]) + 0.2
    marked = marked_cost < unmarked_cost
    layout_cost = others_upright + min(marked_cost, unmarked_cost)

    namings = [_as_one_kind(pieces)]
    if len(pieces) == 3:
        run = _as_a_run(pieces)
        if marked and called > 0:  # a run's called tile belongs on the left
            run = run._replace(cost=run.cost + 1)
        namings.append(run)
        if marked and (added := _added_to(pieces[called], pieces, everything)):
            kong = _as_one_kind([*pieces, added])
            namings.append(kong._replace(cost=kong.cost - 3 * added.presence))

    for naming in namings:
        if layout_cost + naming.cost < HOPELESS:
            in_order = sorted(zip(naming.pieces, naming.kinds, strict=True), key=lambda pair: pair[1])
            tiles = tuple(piece.tile_of(wanted) for piece, wanted in in_order)
            yield layout_cost + naming.cost, SeenSet(Declared(tiles), tuple(piece for piece, _ in in_order), marked)


def concealed_kongs(pieces: Sequence[Piece], *, stand_alone: bool) -> Iterator[tuple[float, SeenSet]]:
    """A pair with no back in sight can be a kong only if it stands alone."""
    for pattern, pattern_cost in _CONCEALED_KONGS.items():
        if len(pattern) != len(pieces) or ("B" not in pattern and not stand_alone):
            continue
        backs = [piece for piece, side in zip(pieces, pattern, strict=True) if side == "B"]
        faces = [piece for piece, side in zip(pieces, pattern, strict=True) if side == "f"]
        cost = pattern_cost + sum(piece.back_cost for piece in backs)
        if cost + sum(piece.playing_cost for piece in faces) >= HOPELESS:
            continue
        naming = _as_one_kind(faces)
        shown = [piece.tile_of(naming.kinds[0]) for piece in faces]
        hidden = [kind(shown[0])] * (4 - len(faces))
        declared = Declared((*shown, *hidden), called=False)
        yield cost + naming.cost, SeenSet(declared, (*faces, *(None for _ in hidden)), marked=True)


def _as_one_kind(pieces: Sequence[Piece]) -> _Naming:
    costs = np.sum([piece.kind_costs for piece in pieces], axis=0)
    return _Naming(float(costs.min()) - _allowance(pieces), pieces, [int(costs.argmin())] * len(pieces))


def _as_a_run(pieces: Sequence[Piece]) -> _Naming:
    costs = np.sum([piece.kind_costs[_RUNS[:, place]] for place, piece in enumerate(pieces)], axis=0)
    return _Naming(float(costs.min()) - _allowance(pieces), pieces, _RUNS[costs.argmin()].tolist())


def _allowance(pieces: Sequence[Piece]) -> float:
    """With this taken off, pieces that each keep their likeliest kind cost the same in a set as they do singly."""
    return sum(float(piece.kind_costs.min()) - piece.playing_cost for piece in pieces)


def _added_to(called: Piece, pieces: Sequence[Piece], everything: Sequence[Piece]) -> Piece | None:
    """A triplet's fourth tile, laid above or below the one on its side."""
    for piece in everything:
        if abs(piece.middle - called.middle) < 1.4 * called.size and piece not in pieces:
            place = called.place_of(piece.middle)
            if abs(place.real) < 0.7 and abs(place.imag) < 2.9 and piece.aspect > 0.75 * called.aspect:
                return piece
    return None
