"""The best reading as a sighting, with whatever is doubtful in it."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median, median_low

from bot.features.picture.vision.indicators import find_indicators
from bot.features.picture.vision.layout import Reading, is_complete
from bot.features.picture.vision.order import kind_shares
from bot.features.picture.vision.parsing import RAISED, Parse
from bot.features.picture.vision.pieces import Floats, Piece
from bot.features.picture.vision.rows import Row, step_between
from bot.features.picture.vision.sets import SeenSet
from bot.features.picture.vision.sighting import Sighting
from scoring.tiles import ALL_KINDS, Tile, is_red, kind

_CLEAR = 0.8  # a face less likely than this is doubtful
_LEGIBLE = 0.4  # so is a face less likely than this by its looks alone, whatever its neighbours suggest
_POSSIBLE = 0.05  # a face more likely than this may be chosen where the likeliest does not fit
_LEAD = 1.5  # the best reading must cost this much less than any that gives another hand
_STRAINED = 6.0  # a reading that costs more is doubtful, however far it leads
_FULL_TABLE = 14  # other faces in sight, among which a hand that lies askew may well be another player's


def sighting_of(ranked: Sequence[Reading]) -> Sighting:
    best = ranked[0]
    parse = best.parse
    loose, has_winning_tile = _loose_pieces(best)
    in_sets = parse.tiles_in_sets
    shares = _shares_in_order(loose)
    kinds = _completed(_within_four_copies(shares, in_sets), shares, parse)
    tiles = [piece.tile_of(wanted) for piece, wanted in zip(loose, kinds, strict=True)]

    clear = [_is_clear(piece, tile, each) for piece, tile, each in zip(loose, tiles, shares, strict=True)]
    for seen in parse.sets:
        clear += _clear_in(seen)
    doubtful = {place for place, is_clear in enumerate(clear) if not is_clear} | _too_many(tiles + in_sets)
    are_bonus_tiles = all(piece.bonus_shares.sum() > _CLEAR for piece in parse.bonus)

    dora, ura = find_indicators(_other_rows(best))
    return Sighting(
        concealed=tuple(tiles[:-1] if has_winning_tile else tiles),
        winning=tiles[-1] if has_winning_tile else None,
        declared=tuple(seen.declared for seen in parse.sets),
        bonus=frozenset(piece.bonus for piece in parse.bonus),
        dora=dora,
        ura=ura,
        doubtful=frozenset(doubtful),
        sure=not doubtful and are_bonus_tiles and _is_the_hand(best, ranked),
        bonus_is_clear=all(_has_a_clear_number(piece) for piece in parse.bonus),
    )


def _loose_pieces(reading: Reading) -> tuple[list[Piece], bool]:
    """The concealed pieces from left to right, and whether a winning tile was found. If so, it is moved to the end."""
    main = reading.rows[0]
    pieces = sorted(
        reading.parse.concealed, key=lambda piece: main.reading_order(piece.middle), reverse=main.upside_down
    )
    winning = _winning_piece(reading, pieces) if reading.parse.size == 14 else None
    if winning is None:
        return pieces, False
    pieces.remove(winning)
    return [*pieces, winning], True


def _shares_in_order(loose: Sequence[Piece]) -> list[Floats]:
    """For each piece, how likely each kind is, given that most hands are sorted.

    The last tile may be the one that was drawn, even just after a discard, and is then not in its place.
    """
    *others, last = loose
    return [*kind_shares(others), *kind_shares([last])] if others else list(kind_shares([last]))


def _other_rows(reading: Reading) -> list[Row]:
    return [row for row in reading.table if row not in reading.rows]


def _is_the_hand(best: Reading, ranked: Sequence[Reading]) -> bool:
    """Whether there is no doubt about which tiles belong to the hand, and which of them were called."""
    if best.parse.size not in (13, 14) or best.cost >= _STRAINED:
        return False
    if any(_is_a_rival(other, best) for other in ranked):
        return False
    # Nothing shows whether four tiles, all face up and upright, were called.
    if any(len(seen.pieces) == 4 and not seen.marked for seen in best.parse.sets):
        return False
    other_faces = sum(len(row.face_up) for row in _other_rows(best))
    return not best.askew or other_faces < _FULL_TABLE


def _has_a_clear_number(piece: Piece) -> bool:
    """A flower and the season of the same number belong to the same seat, so they need not be told apart."""
    by_number = piece.bonus_shares.reshape(2, 4).sum(axis=0)
    return bool(by_number.max() > _CLEAR * by_number.sum())


def _is_a_rival(other: Reading, best: Reading) -> bool:
    is_close = other.rank < best.rank + _LEAD
    # A larger hand that lies askew may be the player's, in a photo that was turned.
    is_larger = other.askew and other.cost < _STRAINED and other.rows[0].size > best.rows[0].size
    return (is_close or is_larger) and _sorted_tiles(other.parse) != _sorted_tiles(best.parse)


def _sorted_tiles(parse: Parse) -> tuple[list[Tile], list[list[Tile]]]:
    concealed = sorted(piece.tile for piece in parse.concealed)
    sets = sorted(sorted(seen.declared.tiles) for seen in parse.sets)
    return concealed, sets


def _too_many(tiles: Sequence[Tile]) -> set[int]:
    """The places of a kind that shows five times, or of a red five that shows twice, which few sets allow."""
    copies = Counter(kind(tile) for tile in tiles)
    places = set()
    for place, tile in enumerate(tiles):
        if copies[kind(tile)] > 4 or (is_red(tile) and tiles.count(tile) > 1):
            places.add(place)
    return places


def _redness_share(piece: Piece, tile: Tile) -> float:
    """Given that the piece is of that tile's kind, the probability that it is red, or plain, as the tile is."""
    share_of_kind = math.exp(-piece.kind_costs[kind(tile)])
    return min((piece.share_of(tile) + 1e-6) / share_of_kind, 1)


def _is_clear(piece: Piece, tile: Tile, shares: Floats) -> bool:
    is_likely = shares[kind(tile)] * _redness_share(piece, tile) > _CLEAR
    return is_likely and piece.share_of(tile) > _LEGIBLE and piece.presence > 0.5


def _clear_in(seen: SeenSet) -> list[bool]:
    """Where most of a set is clear, it vouches for each tile's kind, though not for whether the tile is red."""
    shown = [(piece, tile) for piece, tile in zip(seen.pieces, seen.declared.tiles, strict=True) if piece]
    is_mostly_clear = median(piece.share_of(tile) for piece, tile in shown) > _CLEAR
    least = _POSSIBLE if is_mostly_clear else _CLEAR
    clear = [piece.share_of(tile) > least and _redness_share(piece, tile) > _CLEAR for piece, tile in shown]
    face_down = len(seen.pieces) - len(shown)
    return clear + [True] * face_down


def _winning_piece(reading: Reading, concealed: Sequence[Piece]) -> Piece | None:
    """The one tile that lies on its side, alone at an end, or raised at the right-hand end."""
    if len(reading.parse.sideways) == 1:
        return reading.parse.sideways[0]
    steps = [step_between(left, right) for left, right in pairwise(concealed)]
    first, last = steps[0], steps[-1]
    usual_gap = median_low(step.gap for step in steps) if len(steps) > 1 else 0
    others_are_level = all(abs(step.drop) < RAISED for step in steps[:-1])
    if abs(last.gap - usual_gap) > 0.12 or abs(last.drop) > (RAISED if others_are_level else 0.5):
        return concealed[-1]
    if len(steps) > 1 and abs(first.gap - usual_gap) > 0.3:
        return concealed[0]
    return None


def _within_four_copies(shares: Sequence[Floats], in_sets: Sequence[Tile]) -> list[Tile]:
    """Each piece's likeliest kind, except that a fifth copy takes its next likeliest, if that is possible."""
    copies = Counter(kind(tile) for tile in in_sets)
    kinds = [int(each.argmax()) for each in shares]
    clearest_first = sorted(range(len(shares)), key=lambda place: -shares[place].max())
    for place in clearest_first:
        available = [other for other in ALL_KINDS if copies[other] < 4]
        likeliest = available[int(shares[place][available].argmax())]
        if shares[place][likeliest] > _POSSIBLE:
            kinds[place] = likeliest
        copies[kinds[place]] += 1
    return kinds


def _completed(kinds: list[Tile], shares: Sequence[Floats], parse: Parse) -> list[Tile]:
    """Where another reading of one unclear tile makes a winning hand, that is the likelier. It stays doubtful."""
    if is_complete(kinds, parse):
        return kinds
    changes = []
    for place, each in enumerate(shares):
        changes += [(each[other], place, other) for other in ALL_KINDS if each[other] > _POSSIBLE]
    for _, place, other in sorted(changes, reverse=True):
        changed = kinds.copy()
        changed[place] = other
        if is_complete(changed, parse):
            return changed
    return kinds
