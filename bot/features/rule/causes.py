"""Why /rule refuses."""

from bot.core.refusal import Cause
from bot.locales import N_


class RuleCause(Cause):
    NO_SUCH_ENTRY = N_("The reference has nothing like {place}.")
