"""Which rows make up the hand: the cheapest reading that counts thirteen or fourteen."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from bot.features.picture.vision.joining import Joiner
from bot.features.picture.vision.order import disorder
from bot.features.picture.vision.parsing import Parse, excess, parses
from bot.features.picture.vision.pieces import Piece
from bot.features.picture.vision.rows import Row, chain
from scoring.hand import Hand
from scoring.readings import readings as ways_to_win
from scoring.tiles import Tile, kind

# The search keeps only this many of each.
_MOST_MAIN_ROWS = 6  # rows that may be the hand's main one
_MOST_COMPANIONS = 10  # other rows that may join it
_MOST_PARSES = 6  # ways to read each of those
_MOST_CANDIDATES = 20  # hands gathered so far

_LEAST_PRESENCE = 0.2
_LEAST_PRESENCE_OF_A_BACK = 0.45  # the finder imagines a dark back in the gap after a row
_LEGIBLE, _CLEAR = 0.15, 0.65
_TOO_FAR = 8.0  # a row that costs this much to join cannot belong
_NO_HAND = 12.0  # a reading that costs this much is not a hand

# What adds to a reading's cost, or takes from it.
_COST_BY_SIZE = {14: 0, 13: 2.5, 15: 6.5, 12: 9, 11: 9.5, 10: 10, 16: 10}
_MOST_TILES = max(_COST_BY_SIZE)
_BONUS_TILE = -2.5
_UNMARKED_SETS = 1.2  # some set has no tile on its side, as at a Chinese table
_IN_GROUPS = 2.0  # added to that, where the whole hand may only be spaced out to show its sets

# What changes its rank among the picture's other hands.
_FROM_ANOTHER_SEAT = 4.0
_WINNING_SHAPE = -1.5  # no more than this, since clients show the tiles that would win above the hand
_WINNERS_ROW = -4.0  # a result screen shows the winner's hand in one line, smaller than the player's own


class Reading(NamedTuple):
    """One hand that the picture may show."""

    rank: float  # its cost, plus what its shape, size and place say of whether it is the hand that is meant
    cost: float
    parse: Parse
    rows: tuple[Row, ...]  # the first is the main row of concealed tiles
    table: Sequence[Row]  # every row in the picture that runs the same way
    askew: bool  # on its side or upside down


class _Candidate(NamedTuple):
    """A hand that is being gathered."""

    parse: Parse
    rows: tuple[Row, ...]  # the main row first


def readings(pieces: Sequence[Piece]) -> list[Reading]:
    """Best first. Rows that run up the picture are tried too, for a photo taken on its side."""
    pieces = [piece for piece in pieces if _may_be_a_tile(piece)]
    if not pieces:
        return []
    across = _Search(pieces, turned=False)
    upwards = _Search([piece.turned() for piece in pieces], turned=True)
    return sorted([*across.readings(), *upwards.readings()], key=lambda reading: reading.rank)


def _may_be_a_tile(piece: Piece) -> bool:
    return piece.presence > (_LEAST_PRESENCE_OF_A_BACK if piece.is_back else _LEAST_PRESENCE)


class _Search:
    def __init__(self, pieces: Sequence[Piece], *, turned: bool) -> None:
        self.turned = turned
        self.table = chain(pieces)
        self.rows = [row for row in self.table if any(piece.clarity > _LEGIBLE for piece in row.face_up)]
        self.joiner = Joiner(pieces)
        self.parses = cache(lambda row: parses(row, pieces))
        self.top = min(piece.middle.imag for piece in pieces)
        self.bottom = max(piece.middle.imag for piece in pieces)

    def readings(self) -> Iterator[Reading]:
        main_rows = sorted(filter(_may_be_main, self.rows), key=_prominence, reverse=True)
        for main in main_rows[:_MOST_MAIN_ROWS]:
            companions = self._companions(main)
            for hand in self._gather(main, companions):
                if hand.parse.size not in _COST_BY_SIZE:
                    continue
                cost = self._cost(hand, companions)
                if cost < _NO_HAND:
                    rank = cost + self._cost_of_being_the_one_meant(hand)
                    yield Reading(rank, cost, hand.parse, hand.rows, self.table, self._is_askew(main))

    def _companions(self, main: Row) -> list[Row]:
        """The other rows that are best placed to belong to the same hand."""
        costs = {row: self.joiner.relation(main, row).cost_as_sets for row in self.rows if row is not main}
        near = [row for row, cost in costs.items() if cost < _TOO_FAR]
        return sorted(near, key=lambda row: costs[row])[:_MOST_COMPANIONS]

    def _gather(self, main: Row, companions: Sequence[Row]) -> list[_Candidate]:
        """Takes the companions one by one, nearest first, and keeps the most promising hands with and without each."""
        hands = [_Candidate(parse, (main,)) for parse in self.parses(main) if parse.concealed]
        for row in sorted(companions, key=lambda row: abs(row.middle - main.middle)):
            # The main row has the most concealed tiles, so that no reading is found twice over.
            parts = [part for part in self.parses(row) if len(part.concealed) <= len(main)][:_MOST_PARSES]
            longer = [joined for hand in hands for joined in self._ways_to_join(hand, row, parts)]
            hands = sorted(hands + longer, key=_cost_less_progress)[:_MOST_CANDIDATES]
        return hands

    def _ways_to_join(self, hand: _Candidate, row: Row, parts: Sequence[Parse]) -> Iterator[_Candidate]:
        for part in parts:
            if hand.parse.cost + part.cost >= _NO_HAND or hand.parse.size + part.size > _MOST_TILES:
                continue
            cost = self.joiner.cost(hand.parse, hand.rows, row, part)
            if cost < _TOO_FAR:
                yield _Candidate(hand.parse.plus(part, cost + _BONUS_TILE * len(part.bonus)), (*hand.rows, row))

    def _cost(self, hand: _Candidate, companions: Sequence[Row]) -> float:
        """Adds what can be judged only once the hand is whole."""
        parse, (main, *others) = hand
        tiles = [piece.tile for piece in parse.concealed]
        in_line = all(self.joiner.relation(main, row).in_line for row in others if len(row) > 1)
        sideways_allowed = 1 if parse.size == 14 else 0  # the winning tile

        cost = parse.cost + _COST_BY_SIZE[parse.size]
        cost += 3 * excess(len(parse.sideways), over=sideways_allowed)
        cost += 2 * _spare_copies(tiles, parse)
        if any(not seen.marked for seen in parse.sets):
            in_groups = in_line and all(row.longest_run <= 3 for row in hand.rows)
            cost += _UNMARKED_SETS + _IN_GROUPS if in_groups else _UNMARKED_SETS

        # Shuffled tiles in several lines, with more stacked around them, are a pond.
        cost += (0.3 if in_line else 1.5) * excess(disorder(tiles), over=1)
        left_out = [row for row in companions if row not in hand.rows]
        crowd = sum(len(row.face_up) for row in left_out if self.joiner.relation(main, row).stacked)
        return cost + min(0.25 * crowd, 2.5)

    def _is_askew(self, main: Row) -> bool:
        return self.turned or main.upside_down

    def _cost_of_being_the_one_meant(self, hand: _Candidate) -> float:
        """The player's own hand is large, low and the right way up."""
        parse, (main, *others) = hand
        wins = is_complete([piece.tile for piece in parse.concealed], parse)
        height = 0 if self.turned else (self.bottom - main.middle.imag) / (self.bottom - self.top + 3 * main.size)
        cost = 1.5 * height - 6 * math.log(main.size)
        if wins:
            cost += _WINNING_SHAPE
        if self._is_askew(main):
            cost += _FROM_ANOTHER_SEAT
        elif wins and all(self.joiner.relation(main, row).in_line for row in others):
            cost += _WINNERS_ROW
        return cost


def _cost_less_progress(hand: _Candidate) -> float:
    """Each tile adds some cost, so by cost alone the shortest hands would always be kept."""
    return hand.parse.cost - 2 * min(hand.parse.size, 14)


def _may_be_main(row: Row) -> bool:
    """Half its faces must be clear, which rules out a line of writing, and half its tiles must be upright."""
    clear = sum(piece.clarity > _CLEAR for piece in row.face_up)
    upright = sum(odds < 0 for odds in row.sideways_odds)
    return 2 * clear >= len(row.face_up) and 2 * upright >= len(row)


def _prominence(row: Row) -> float:
    """The size of its tiles counts for much more than how many clear ones it has."""
    return row.size**3 * math.sqrt(sum(piece.clarity**4 for piece in row.face_up))


def _spare_copies(concealed: Sequence[Tile], parse: Parse) -> int:
    """How many tiles there are beyond the four of each kind that exist."""
    copies = Counter(kind(tile) for tile in (*concealed, *parse.tiles_in_sets))
    return sum(max(count - 4, 0) for count in copies.values())


def is_complete(concealed: Sequence[Tile], parse: Parse) -> bool:
    """Whether these tiles and that parse's sets make a winning shape."""
    if parse.size != 14 or _spare_copies(concealed, parse):
        return False
    winning, *rest = concealed  # the shape is the same whichever tile came last
    sets = tuple(seen.declared for seen in parse.sets)
    return bool(ways_to_win(Hand(tuple(rest), sets, winning)))
