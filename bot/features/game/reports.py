"""What players report of a hand, by typing or in a form, before it is scored.

A player here is a position in `Table.players`.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.core.variants import Game
from bot.features.club.players import Player
from bot.features.game.hand_facts import WinRequest
from bot.features.game.kept import KeptGame
from scoring import Aborted, Chombo, Drawn, Wind
from scoring.game import State
from scoring.rulebook import Ruleset


class Table(NamedTuple):
    """All that is needed to read a line about one hand."""

    kind: Game
    ruleset: Ruleset[Any]
    players: tuple[Player, ...]  # the three or four who are seated for it
    state: State  # its round, dealer, honba and sticks, and each player's wind
    asker: int  # the Discord user who is typing, and who may be one of the players


def table_of(game: KeptGame, asker: int = 0, state: State | None = None) -> Table:
    """For the next hand, or for one that is played from another `state`."""
    state = state or game.state
    players = tuple(game.players[player] for player in state.seated)
    scores = tuple(state.scores[player] for player in state.seated)
    by_position = State(scores, (0,) * state.players, state.deal, state.honba, state.sticks)
    return Table(game.kind, game.ruleset, players, by_position, asker)


@dataclass(frozen=True, slots=True)
class Claimant:
    """A winner. A price, such as `7700`, is a `Riichi` with a `claim` and no count."""

    player: int
    hand: WinRequest
    liable: int | None = None


class HandName(NamedTuple):
    """East 3 is `HandName(Wind.EAST, 3)`."""

    round: Wind
    number: int


@dataclass(frozen=True, slots=True)
class ReportedWin:
    """A hand's request may also say `tsumo`, riichi, or a seat for the discarder or the liable player."""

    claimants: tuple[Claimant, ...]
    discarder: int | None = None
    riichi: frozenset[int] = frozenset()  # who put down a stick
    hand_name: HandName | None = None  # if the line said which hand this is


Report = ReportedWin | Drawn | Aborted | Chombo
