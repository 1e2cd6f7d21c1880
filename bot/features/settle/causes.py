"""Why /draw, /final or /need did not answer."""

from bot.core.refusal import Cause
from bot.locales import N_


class SettleCause(Cause):
    GAP_NEEDED = N_("Say how many points behind you are.")
    READY_NEEDED = N_("Say how many players are ready, or which seats.")
    ONE_NAGASHI = N_("Name only the seat that has nagashi mangan. Ready hands are not paid beside it.")
    NOT_PAID_AT_A_DRAW = N_("Nobody pays {paid} at a draw. A player who is not ready pays {usual}.")
