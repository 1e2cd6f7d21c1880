"""The buttons and the menu under a scored win. There is never more than one row of buttons, and one menu."""

from collections.abc import Sequence

from bot.core.reply import OPEN_ENTRY, Button, Menu, MenuItem, Reply, opening
from bot.features.score.answer import WinAnswer
from bot.features.score.buttons import AS_CLAIMED, WIND_MENU
from bot.features.score.options import Extra
from bot.locales import N_, tr, trp
from bot.reference.entry import item
from bot.wording.winds import wind_name
from scoring.analysis import Change
from scoring.seats import SEATS

BUTTONS_IN_A_ROW = 5
MORE: Extra = "working"
_LABELS: dict[Extra, str] = {
    "working": N_("Working"),
    "why-not": N_("Why not?"),
    "readings": N_("Other readings"),
    "compare": N_("Compare"),
}


def add_controls(reply: Reply, answer: WinAnswer, extras: Sequence[Extra]) -> None:
    """The reply's own buttons come first, then the changes to the win. `extras` are what else it could show."""
    changes = [*_claim_buttons(answer), *reply.buttons]
    changes += [Button(action, _flip_label(action, change)) for action, change in answer.flips.items()]
    if answer.result.case.has_tiles:
        changes.append(Button(opening("build", "fix"), tr("Fix"), leads=answer.result.outcome == "incomplete"))
    first_row, overflow = changes[: BUTTONS_IN_A_ROW - 1], changes[BUTTONS_IN_A_ROW - 1 :]
    if answer.show:
        others = [Button(extra, tr(_LABELS[extra])) for extra in extras if extra != answer.show]
        fitting = (others + overflow)[: BUTTONS_IN_A_ROW - 1]
        reply.buttons = [*fitting, Button(answer.show, tr("Back"))]
    elif MORE not in extras and len(changes) + len(extras) <= BUTTONS_IN_A_ROW:
        reply.buttons = [*changes, *(Button(extra, tr(_LABELS[extra])) for extra in extras)]
    else:
        reply.buttons = [*first_row, Button(MORE, tr("More…"))]

    items = [item(answer.game, id_) for id_ in reply.result.get("items", ())]
    if answer.result.case.has_tiles and not (answer.show and items):
        reply.menus = [_wind_menu(answer)]
    elif items:
        choices = [MenuItem(entry.id, entry.name, entry.native) for entry in items]
        reply.menus = [Menu(OPEN_ENTRY, tr("Explain…"), choices)]


def _claim_buttons(answer: WinAnswer) -> list[Button]:
    if answer.ruling and answer.ruling.right_if:
        return [Button(AS_CLAIMED, tr("Score it that way"), leads=True)]
    return []


def _flip_label(action: str, change: Change) -> str:
    match action:
        case "tsumo":
            return tr("Tsumo") if change.value else tr("Ron")
        case "self_draw":
            return tr("Self-draw") if change.value else trp("how a hand is won", "Discard")
        case "dealer":
            return tr("Dealer") if change.value else tr("Non-dealer")
        case "honba+":
            return tr("+ honba")
    return tr("− honba")


def _wind_menu(answer: WinAnswer) -> Menu:
    situation = answer.result.case.situation
    choices = [MenuItem(f"seat {wind}", tr("{wind} seat", wind=wind_name(wind))) for wind in answer.possible_seats]
    for wind in SEATS:
        if wind is not situation.round:
            choices.append(MenuItem(f"round {wind}", tr("{wind} round", wind=wind_name(wind))))
    prompt = tr("{seat} seat, {round} round", seat=wind_name(situation.seat_wind), round=wind_name(situation.round))
    return Menu(WIND_MENU, prompt, choices)
