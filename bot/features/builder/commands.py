"""/build, and the button that leads to it from a refusal."""

from bot.core.command import Command
from bot.core.reply import Button, Reply, opening
from bot.core.request import Request
from bot.features.builder.answer import Build, answer, open_builder
from bot.features.builder.draft import COMMAND_NAME, FromTiles
from bot.features.builder.screens import reply
from bot.locales import tr
from scoring import ScoringError

BUILD = Command(Build, answer, reply, open=open_builder)


def offer_builder(refusal: Reply, error: ScoringError, request_class: type[Request] | None) -> None:
    """Where a command for tiles was refused. A question about something else keeps to its own answers."""
    is_miscounted = error.code in ("too_few_tiles", "too_many_tiles")
    if request_class and issubclass(request_class, FromTiles) and (refusal.tone == "refusal" or is_miscounted):
        refusal.buttons.append(Button(opening(COMMAND_NAME, f"fix {request_class.GAME}"), tr("Tap the tiles in")))
