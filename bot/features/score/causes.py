"""Why a win was not scored."""

from bot.core.refusal import Cause
from bot.locales import N_


class ScoreCause(Cause):
    ONLY_EAST_DEALS = N_("The dealer is East and nobody else, so {seat} cannot be a dealer.")
    EAST_IS_THE_DEALER = N_("The dealer is East and nobody else, so {seat} cannot be a non-dealer.")
    NO_TILES = N_("Give the hand's tiles.")
    AMOUNT_NEEDED = N_("Give an amount, as in `7700`, `1300/2600` or `2600 all`.")
