"""What was seen in a picture."""

from dataclasses import dataclass
from typing import Literal

from scoring.claims import PointsClaim
from scoring.hand import Declared
from scoring.notation import Notated
from scoring.seats import Wind
from scoring.tiles import Tile

TileSet = Literal["chinese", "japanese"]


@dataclass(frozen=True, slots=True)
class Table:
    """The player's own place in an online game. Each is None where it could not be read."""

    discards: tuple[Tile, ...] | None = None
    seat: Wind | None = None
    round: Wind | None = None
    riichi: bool | None = None


@dataclass(frozen=True, slots=True)
class ResultScreen:
    """What an online game printed about a win. None is for what could not be read."""

    points: PointsClaim | None
    han: int | None = None
    fu: int | None = None
    tsumo: bool | None = None
    yaku: frozenset[str] = frozenset()  # only those that the tiles do not show
    dora: int | None = None  # how many, red fives apart
    ura: int | None = None
    is_mahjong_soul: bool = False

    @property
    def total(self) -> int | None:
        """Where the screen gives a tsumo's payments, this supposes four players."""
        if self.points is None:
            return None
        amounts = [int(amount) for amount in self.points.amounts]
        if self.points.each:
            return 3 * amounts[0]
        return amounts[0] if len(amounts) == 1 else 2 * min(amounts) + max(amounts)


@dataclass(frozen=True, slots=True)
class Sighting:
    """Every set is legal. Unless it is `sure`, the tiles may not count 13 or 14, and may hold a fifth copy."""

    concealed: tuple[Tile, ...]  # left to right, without `winning`
    winning: Tile | None = None  # the drawn or winning tile, where it stands apart from thirteen others
    declared: tuple[Declared, ...] = ()
    bonus: frozenset[int] = frozenset()  # flowers 1 to 4, seasons 5 to 8
    dora: tuple[Tile, ...] = ()  # indicators
    ura: tuple[Tile, ...] = ()
    doubtful: frozenset[int] = frozenset()  # places in `tiles`; may be empty when the doubt is which tiles belong
    sure: bool = False
    bonus_is_clear: bool = True  # whether the numbers on the bonus tiles could be told
    tile_set: TileSet | None = None
    table: Table | None = None
    result_screen: ResultScreen | None = None

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The concealed tiles, the winning one, then each set's."""
        winning = () if self.winning is None else (self.winning,)
        return (*self.concealed, *winning, *(tile for on_table in self.declared for tile in on_table.tiles))

    @property
    def notated(self) -> Notated:
        return Notated(self.concealed, self.declared, self.winning)
