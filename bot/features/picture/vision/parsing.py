"""The ways to read one row as concealed tiles, sets and bonus tiles, each with its cost."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.features.picture.vision.pieces import Piece, cost_against, cost_of
from bot.features.picture.vision.rows import TOUCHING, Row, size_mismatch, step_between
from bot.features.picture.vision.sets import HOPELESS, SeenSet, called_sets, concealed_kongs
from scoring.tiles import Tile

#: A tile that is higher than its neighbour by this share of its height has been raised on purpose.
RAISED = 0.07

_MOST_KEPT = 12  # ways to read each start of a row

# The costs of layouts that are possible, but unusual.
_STRAY_TILE = 7.0  # it touches the hand, and is no part of it
_SET_TOUCHES_THE_HAND = 1.5  # and is level with the concealed tiles
_SIDEWAYS_AT_AN_END, _SIDEWAYS_WITHIN = 1, 4  # a concealed tile


class Parse(NamedTuple):
    """One way to read some pieces."""

    cost: float = 0
    concealed: tuple[Piece, ...] = ()
    sets: tuple[SeenSet, ...] = ()
    bonus: tuple[Piece, ...] = ()
    sideways: tuple[Piece, ...] = ()  # those of the concealed tiles that lie on their side

    @property
    def size(self) -> int:
        """How many tiles of a hand these are. A kong counts as three."""
        return len(self.concealed) + 3 * len(self.sets)

    @property
    def tiles_in_sets(self) -> list[Tile]:
        return [tile for seen in self.sets for tile in seen.declared.tiles]

    def plus(self, other: "Parse", cost: float = 0) -> "Parse":
        return Parse(
            self.cost + other.cost + cost,
            self.concealed + other.concealed,
            self.sets + other.sets,
            self.bonus + other.bonus,
            self.sideways + other.sideways,
        )


class _Part(NamedTuple):
    """One tile, one set, or something to pass over."""

    length: int  # how many of the row's pieces it takes up
    parse: Parse


def parses(row: Row, everything: Sequence[Piece]) -> list[Parse]:
    """The cheapest few. Going from left to right, each way to read the row so far is extended by each next part."""
    ending_at: list[list[Parse]] = [[] for _ in range(len(row) + 1)]
    ending_at[0].append(Parse())
    for start in range(len(row)):
        so_far = _cheapest(ending_at[start])
        for length, part in (*_single_pieces(row, start), *_sets(row, start, everything)):
            if part.cost >= HOPELESS:
                continue
            for before in so_far:
                ending_at[start + length].append(before.plus(part, _cost_of_following(row, start, before, part)))
    return [parse for parse in _cheapest(ending_at[-1]) if parse.size or parse.bonus]


def _cheapest(found: list[Parse]) -> list[Parse]:
    return sorted(found, key=lambda parse: parse.cost)[:_MOST_KEPT]


def _single_pieces(row: Row, place: int) -> Iterator[_Part]:
    piece, odds = row.pieces[place], row.sideways_odds[place]
    at_an_end = place in (0, len(row) - 1)
    presence_cost = 2 * cost_of(piece.presence)

    upright_cost = cost_against(odds)
    sideways_cost = cost_against(-odds) + (_SIDEWAYS_AT_AN_END if at_an_end else _SIDEWAYS_WITHIN)
    tile_cost = presence_cost + piece.playing_cost + min(upright_cost, sideways_cost)
    yield _Part(1, Parse(tile_cost, concealed=(piece,), sideways=(piece,) if sideways_cost < upright_cost else ()))

    yield _Part(1, Parse(2 * (presence_cost + piece.bonus_cost) + 0.5, bonus=(piece,)))

    yield _Part(1, Parse(_cost_of_skipping(piece) + (0 if at_an_end else 2)))

    # The piece at either end may be another player's, if the one next to it is really a gap.
    if len(row) > 3 and place in (0, len(row) - 2):
        inner = row.pieces[1] if place == 0 else piece
        yield _Part(2, Parse(_cost_of_skipping(inner) + 2))


def _cost_of_skipping(piece: Piece) -> float:
    """It may be nothing, or dark cloth that looks like a back, or a tile that is no part of the hand."""
    return min(cost_of(1 - piece.presence), 1.2 + piece.back_cost, _STRAY_TILE)


def _sets(row: Row, start: int, everything: Sequence[Piece]) -> Iterator[_Part]:
    for length in (2, 3, 4):
        pieces = row.pieces[start : start + length]
        if len(pieces) < length:
            return
        found = list(concealed_kongs(pieces, stand_alone=length == len(row)))
        if length > 2 and not all(piece.is_back for piece in pieces):
            found += called_sets(pieces, row.sideways_odds[start : start + length], everything)
        presence_cost = sum(cost_of(piece.presence) for piece in pieces)
        for cost, seen in found:
            yield _Part(length, Parse(presence_cost + cost, sets=(seen,)))


def _cost_of_following(row: Row, start: int, before: Parse, part: Parse) -> float:
    """Usually the concealed tiles come first, all together, and the sets after them."""
    if part.concealed and before.concealed:
        return _cost_of_another_concealed_tile(row, start, before)
    if part.concealed and before.sets:
        return 2 * _SET_TOUCHES_THE_HAND + (0 if before.sets[-1].marked else 2)
    if part.sets and before.concealed and before.concealed[-1] is row.pieces[start - 1]:
        return _cost_of_a_set_after_the_hand(row, start, part.sets[0])
    return 0


def _cost_of_another_concealed_tile(row: Row, place: int, before: Parse) -> float:
    last = before.concealed[-1]
    cost = cost_of_mismatch(size_mismatch(last.size, row.pieces[place].size))
    if before.sets and place < len(row) - 1:  # only a winning tile lies beyond a set, at the very end
        cost += 3
    if not before.sets and last is not row.pieces[place - 1]:  # something lies between the two
        cost += 1
    return cost


def _cost_of_a_set_after_the_hand(row: Row, start: int, seen: SeenSet) -> float:
    """A gap, or a raised winning tile, shows where the concealed tiles end."""
    if not seen.marked:
        return 2.5 * _SET_TOUCHES_THE_HAND
    last = row.pieces[start - 1]
    last_is_raised = start > 1 and step_between(row.pieces[start - 2], last).drop < -RAISED
    if last_is_raised or step_between(last, row.pieces[start]).gap > TOUCHING:
        return -1
    return _SET_TOUCHES_THE_HAND


def cost_of_mismatch(mismatch: float) -> float:
    """Concealed tiles are all of one size, give or take a tenth."""
    return 16 * excess(mismatch, over=0.11)


def excess(amount: float, *, over: float) -> float:
    return max(amount - over, 0)
