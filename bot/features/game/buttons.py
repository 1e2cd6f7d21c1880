"""What the scoreboard's buttons and forms ask for. An action is a verb, then the game's stamp or a page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from bot.core.context import Click
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request
from bot.features.game.answers import BY_NUMBER, FormName
from bot.features.game.requests import Abort, Chombo, Draw, End, Seats, Show, Undo, Win
from scoring.riichi.table import HAN_COLUMNS
from scoring.seats import SEATS

SENT = "!"  # after a form's name, in the action that sends it
SELF_DRAWN = "tsumo"  # in place of a discarder


def press(request: Request, click: Click) -> Request:
    verb, _, shown = click.action.partition(" ")
    verb = click.value if verb == "more" else verb
    if verb in get_args(FormName):
        return Show(shown=shown).with_values({"form": verb})
    if verb.endswith(SENT):
        return _sent(verb.removesuffix(SENT), click.fields, shown)
    if verb == "hands":
        return Show()
    if verb == "page" and shown.isdecimal():
        return Show(page=int(shown))
    if verb == "restore" and shown.isdecimal():
        return Undo(cancelled=int(shown))
    if pressed := {"undo": Undo(), "end": End(), "again": Show(again=True)}.get(verb):
        return replace(pressed, shown=shown)
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)


def _sent(form: str, fields: Mapping[str, Sequence[str]], shown: str) -> Request:
    """A form becomes the line that would have been typed."""

    def value(*names: str) -> str:
        return " ".join(chosen for name in names for chosen in fields.get(name, ()))

    labelled = [f"{name}:{value(name)}" for name in ("liable", "riichi", "nagashi") if value(name)]
    rest = "\n".join([*labelled, f" at:{shown}{BY_NUMBER}"])
    match form:
        case "ron" | "tsumo" | "liable" | "typed" | "another":
            needs_fu = value("worth") in [f"{han} han" for han in HAN_COLUMNS]
            hand = value("worth", "fu") if needs_fu else value("worth", "hand")
            source = SELF_DRAWN if form == "tsumo" else value("from")
            source = source if source in ("", SELF_DRAWN) else f"from:{source}"
            return Win(winner=f"{value('winner')} {hand}\n{source}\n{rest}", joins=form == "another")
        case "draw":
            return Draw(ready=f"{value('ready', 'riichi') or 'none'}\n{rest}")
        case "abort":
            return Abort(reason=f"{value('reason')}\n{rest}")
        case "chombo":
            return Chombo(player=f"{value('player')}\n{rest}")
        case "seats":
            return Seats(players=value(*SEATS), shown=shown)
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)
