"""Why something that came from Discord was not answered."""

from bot.core.refusal import Cause
from bot.locales import N_


class GatewayCause(Cause):
    DOWNLOAD_FAILED = N_("I could not fetch that file from Discord. Attach it again.")
    EMPTY_MESSAGE = N_("That message has no text and no attached picture for me to read.")
    NOT_SHOWN = N_(
        "Discord would not show my reply, but your command was carried out. There is no need to repeat a change."
    )
    OUTDATED_COMMAND = N_("That command has changed. Reload Discord, and choose it from the list again.")
    TOO_FAST = N_("That is more than {most} commands in a minute. Wait a few seconds and ask again.")
