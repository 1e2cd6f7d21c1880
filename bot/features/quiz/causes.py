"""Why no question was set."""

from bot.core.refusal import Cause
from bot.locales import N_


class QuizCause(Cause):
    NO_FU_IN_HONG_KONG = N_("Hong Kong mahjong has no fu. Practise faan or payments instead.")
    NO_FAIR_QUESTION = N_("Under these rules nearly every win pays the same. Add `rules:standard` to practise.")
