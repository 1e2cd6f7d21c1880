"""Why /privacy refuses."""

from bot.core.refusal import Cause
from bot.locales import N_


class PrivacyCause(Cause):
    PRIVACY_TAKES = N_("`/privacy` says what is stored, and `/privacy forget` has you forgotten.")
    ONLY_YOURSELF = N_("You can ask only about yourself. For a plain name, a manager can use `/league rename`.")
