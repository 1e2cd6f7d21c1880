"""Which rows make up the hand: the cheapest reading that counts thirteen or fourteen."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from bot.features.picture.vision.joining import Joiner
from bot.features.picture.vision.order import disorder
from bot.features.picture.vision.parsing import Parse, parses
from bot.features.picture.vision.pieces import Piece
from bot.features.picture.vision.rows import Row, chain
from scoring.hand import Hand
from scoring.readings import readings as ways_to_win
from scoring.tiles import Tile, kind

# The search keeps only this many of each.
_MAIN_ROWS = 6  # rows that may be the hand's main one
_COMPANIONS = 10  # other rows that may join it
_PARTS = 6  # ways to read each of those
_BEAM = 20  # hands gathered so far

_FAINT, _FAINT_BACK = 0.2, 0.45  # the finder imagines a dark back in the gap after a row
_LEGIBLE, _PLAIN = 0.15, 0.65
_FAR = 8.0  # the cost of a row that cannot belong
_NO_HAND = 12.0

COUNTS = {14: 0, 13: 2.5, 15: 6.5, 12: 9, 11: 9.5, 10: 10, 16: 10}
_MOST_TILES = max(COUNTS)
BONUS_TILE = -2.5
UNMARKED_SETS = 1.2  # one has no tile on its side, as at a Chinese table
IN_GROUPS = 2.0  # more, where the whole hand may be spaced out to show its sets
FROM_ANOTHER_SEAT = 4.0
WINNING_SHAPE = -1.5  # no more, since clients show the tiles that would win above the hand
WINNERS_ROW = -4.0  # a result screen shows the winner's hand in one line, smaller than the player's own


class Reading(NamedTuple):
    rank: float  # its cost, with what tells for or against it beside other hands: its shape, size, place and seat
    cost: float
    parse: Parse
    rows: tuple[Row, ...]  # the first is the main row of concealed tiles
    table: Sequence[Row]  # every row that runs the same way
    askew: bool  # on its side or upside down


def readings(pieces: Sequence[Piece]) -> list[Reading]:
    """Best first. Rows that run up the picture are tried too, for a photo taken on its side."""
    pieces = [piece for piece in pieces if piece.presence > (_FAINT_BACK if piece.is_back else _FAINT)]
    if not pieces:
        return []
    across, upwards = _Search(pieces, turned=False), _Search([piece.turned() for piece in pieces], turned=True)
    return sorted([*across.readings(), *upwards.readings()], key=lambda reading: reading.rank)


class _Search:
    def __init__(self, pieces: Sequence[Piece], turned: bool) -> None:
        self.turned, self.table, self.joiner = turned, chain(pieces), Joiner(pieces)
        self.rows = [row for row in self.table if any(piece.clarity > _LEGIBLE for piece in row.face_up)]
        self.parses = cache(lambda row: parses(row, pieces))
        depths = [piece.middle.imag for piece in pieces]
        self.top, self.bottom = min(depths), max(depths)

    def readings(self) -> Iterator[Reading]:
        for main in sorted(filter(_may_be_main, self.rows), key=_prominence, reverse=True)[:_MAIN_ROWS]:
            costs = {row: self.joiner.relation(main, row).cost_of_sets for row in self.rows if row is not main}
            near = sorted((row for row in costs if costs[row] < _FAR), key=costs.__getitem__)[:_COMPANIONS]
            for parse, used in self._gathered(main, near):
                if parse.size in COUNTS and (cost := self._cost(parse, used, near)) < _NO_HAND:
                    yield Reading(
                        cost + self._rivalry(parse, used), cost, parse, used, self.table, self._is_askew(main)
                    )

    def _gathered(self, main: Row, near: Sequence[Row]) -> list[tuple[Parse, tuple[Row, ...]]]:
        """The cheapest ways to add other rows to the main one."""
        beam: list[tuple[Parse, tuple[Row, ...]]] = [(part, (main,)) for part in self.parses(main) if part.concealed]
        for row in sorted(near, key=lambda row: abs(row.middle - main.middle)):
            # The main row is the longest of concealed tiles, so that no reading is found twice over.
            parts = [part for part in self.parses(row) if len(part.concealed) <= len(main)][:_PARTS]
            beam += [
                (so_far.plus(part, cost + BONUS_TILE * len(part.bonus)), (*used, row))
                for so_far, used in beam
                for part in parts
                if so_far.cost + part.cost < _NO_HAND and so_far.size + part.size <= _MOST_TILES
                if (cost := self.joiner.cost(so_far, used, row, part)) < _FAR
            ]
            beam = sorted(beam, key=lambda state: state[0].cost - 2 * min(state[0].size, 14))[:_BEAM]
        return beam

    def _cost(self, parse: Parse, used: Sequence[Row], near: Sequence[Row]) -> float:
        main, tiles = used[0], [piece.tile for piece in parse.concealed]
        in_line = all(self.joiner.relation(main, row).in_line for row in used[1:] if len(row) > 1)
        in_groups = in_line and all(row.longest_run <= 3 for row in used)
        crowd = sum(len(row.face_up) for row in near if row not in used and self.joiner.relation(main, row).stacked)
        sideways_allowed = 1 if parse.size == 14 else 0  # the winning tile
        cost = parse.cost + COUNTS[parse.size]
        cost += 3 * max(len(parse.sideways) - sideways_allowed, 0)
        cost += 2 * _spare_copies(tiles, parse)
        if any(not seen.marked for seen in parse.sets):
            cost += UNMARKED_SETS + IN_GROUPS if in_groups else UNMARKED_SETS
        cost += (0.3 if in_line else 1.5) * max(disorder(tiles) - 1, 0)  # shuffled tiles in several lines are a pond
        return cost + min(0.25 * crowd, 2.5)

    def _is_askew(self, main: Row) -> bool:
        return self.turned or main.upside_down

    def _rivalry(self, parse: Parse, used: Sequence[Row]) -> float:
        """The player's own hand is large, low and the right way up."""
        main, wins = used[0], is_complete([piece.tile for piece in parse.concealed], parse)
        height = 0 if self.turned else (self.bottom - main.middle.imag) / (self.bottom - self.top + 3 * main.size)
        rivalry = 1.5 * height - 6 * math.log(main.size)
        if wins:
            rivalry += WINNING_SHAPE
        if self._is_askew(main):
            return rivalry + FROM_ANOTHER_SEAT
        if wins and all(self.joiner.relation(main, row).in_line for row in used[1:]):
            return rivalry + WINNERS_ROW
        return rivalry


def _may_be_main(row: Row) -> bool:
    """Half its faces are plain to see, as a line of writing's are not, and half its tiles are upright."""
    plain, upright = sum(piece.clarity > _PLAIN for piece in row.face_up), sum(odds < 0 for odds in row.sideways)
    return 2 * plain >= len(row.face_up) and 2 * upright >= len(row)


def _prominence(row: Row) -> float:
    return row.size**3 * math.sqrt(sum(piece.clarity**4 for piece in row.face_up))


def _spare_copies(concealed: Sequence[Tile], parse: Parse) -> int:
    copies = Counter(map(kind, (*concealed, *(tile for seen in parse.sets for tile in seen.declared.tiles))))
    return sum(max(count - 4, 0) for count in copies.values())


def is_complete(concealed: Sequence[Tile], parse: Parse) -> bool:
    """Whether these tiles and that parse's sets make a winning shape."""
    if parse.size != 14 or _spare_copies(concealed, parse):
        return False
    return bool(ways_to_win(Hand(tuple(concealed[1:]), tuple(seen.declared for seen in parse.sets), concealed[0])))
