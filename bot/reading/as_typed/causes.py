"""Why a list of names is refused."""

from bot.core.refusal import Cause
from bot.locales import N_


class NamesCause(Cause):
    EACH_WIND_ONCE = N_(
        "Give each wind from East once, with its player after it, or just list the names in seat order."
    )
    NAMES_AND_SCORES = N_(
        "Give each name and then its score, in starting seat order. I could not read that in {place}."
    )
    SCORES_NEEDED = N_("Give each name and then its score, in starting seat order.")
