"""What the scoreboard's buttons and forms ask for. An action is a verb, then the game's stamp or a page."""

from dataclasses import replace
from typing import get_args

from bot.core.context import Click
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request
from bot.features.game.answers import FormName
from bot.features.game.requests import End, SentForm, Show, Undo

SENT = "!"  # after a form's name, in the action that sends it


def press(request: Request, click: Click) -> Request:
    verb, _, shown = click.action.partition(" ")
    verb = click.value if verb == "more" else verb
    if verb in get_args(FormName):
        return Show(shown=shown).with_values({"form": verb})
    if verb.endswith(SENT):
        return SentForm(form=verb.removesuffix(SENT), fields=click.fields, shown=shown)
    if verb == "hands":
        return Show()
    if verb == "page" and shown.isdecimal():
        return Show(page=int(shown))
    if verb == "restore" and shown.isdecimal():
        return Undo(cancelled=int(shown))
    if pressed := {"undo": Undo(), "end": End(), "again": Show(again=True)}.get(verb):
        return replace(pressed, shown=shown)
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)
