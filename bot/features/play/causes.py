"""Why /can or /waits did not answer."""

from bot.core.refusal import Cause
from bot.locales import N_


class PlayCause(Cause):
    NO_TILE_IN_QUESTION = N_("Give the hand, and then the tile in question after `+`, as in `+3m`.")
    SHORT_WITH_LAST_TILE = N_(
        "With the tile marked `+` that is {counted} tiles, which is one too few for a hand that has just drawn. "
        "Add the missing tile, or leave out the `+`."
    )
    NO_MOVE = N_(
        "Say which move: `ron`, `tsumo`, `riichi`, `chi`, `pon`, `kan` or `abort`. Then give the hand, with the "
        "tile in question after `+`."
    )
    MOVE_NEEDS_TILES = N_("I rule on a move from the hand. Give its tiles, with the one in question after `+`.")
