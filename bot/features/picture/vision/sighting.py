"""A hand as it was seen."""

from dataclasses import dataclass

from scoring.hand import Declared
from scoring.notation import Notated
from scoring.tiles import Tile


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

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The concealed tiles, the winning one, then each set's."""
        winning = () if self.winning is None else (self.winning,)
        return (*self.concealed, *winning, *(tile for on_table in self.declared for tile in on_table.tiles))

    @property
    def notated(self) -> Notated:
        return Notated(self.concealed, self.declared, self.winning)
