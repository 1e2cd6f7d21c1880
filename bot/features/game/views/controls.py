"""The buttons and the menu under a scoreboard."""

from bot.core.reply import Button, Menu, MenuItem
from bot.features.game.actions import SENT, Action, FormName
from bot.features.game.kept import KeptGame
from bot.features.game.views.forms import form_of_entry, form_title
from bot.locales import tr
from scoring import Swapped
from scoring.riichi.game import aborts_played

_ON_BUTTONS: tuple[FormName, ...] = ("ron", "tsumo", "draw")


def scoreboard_buttons(game: KeptGame) -> list[Button]:
    if game.over:
        buttons = [
            Button(str(Action("again", game.stamp)), tr("Play again"), leads=True),
            Button(str(Action("redraw", game.stamp)), tr("Draw new seats")),
        ]
    else:
        buttons = [_form_button(form, game, leads=form != "draw") for form in _ON_BUTTONS]
    if game.log:
        buttons.append(Button(str(Action("undo", game.stamp)), tr("Undo")))
    return buttons


def more_menu(game: KeptGame) -> Menu:
    """Everything else that applies now."""
    forms: list[FormName] = ["another"] if game.shared_win else []
    forms += ["pay", "penalty"] if game.over else _rarer_forms(game)
    items = [MenuItem(form, form_title(form, game)) for form in forms]
    if game.records:
        items += [MenuItem("edit", tr("Correct an earlier entry")), MenuItem("hands", tr("The hands so far"))]
    items.append(MenuItem("seats", form_title("seats", game)))
    items.append(MenuItem("tonight", tr("The evening's totals")))
    if game.over:
        items.append(MenuItem("redraw", tr("Play again, in seats drawn by lot")))
    else:
        items.append(MenuItem("end", tr("End the game now")))
    return Menu(str(Action("more", game.stamp)), tr("More…"), items)


def correction_controls(game: KeptGame, number: int) -> tuple[list[Button], list[Menu]]:
    """The form that made the entry comes first, and any other can take its place."""
    own = form_of_entry(game.records[number - 1].counted)
    on_buttons = [own] if own else []
    on_buttons += [form for form in _ON_BUTTONS if form != own]
    buttons = [_form_button(form, game, leads=form == own, editing=number) for form in on_buttons]
    items = [MenuItem(form, form_title(form, game)) for form in _rarer_forms(game) if form != own]
    return buttons, [Menu(str(Action("more", game.stamp, number)), tr("More…"), items)]


def result_buttons(game: KeptGame, index: int) -> list[Button]:
    """Where the entry brought a substitute into a riichi game, a button gives the seat's result to the other player."""
    step = game.played.steps[index]
    if game.kind == "hk" or not isinstance(step.entry, Swapped):
        return []
    for newcomer in set(step.after.seated) - set(step.before.seated):
        seat = step.after.seated.index(newcomer)
        if newcomer not in step.before.owners:
            other = step.before.owners[seat] if step.entry.takes_result else newcomer
            label = tr("Count the result for {player}", player=game.players[other].name)
            return [Button(str(Action("result", game.stamp, index + 1)), label, starts_row=True)]
    return []


def page_buttons(shown: Action, entries: int, per_page: int) -> list[Button]:
    """`shown.number` is the page in view, counted back from the latest entries."""
    page, buttons = shown.number, []
    if entries > (page + 1) * per_page:
        buttons.append(Button(str(shown._replace(number=page + 1)), tr("Earlier hands"), starts_row=True))
    if page:
        buttons.append(Button(str(shown._replace(number=page - 1)), tr("Later hands"), starts_row=not buttons))
    return buttons


def _form_button(form: FormName, game: KeptGame, *, leads: bool, editing: int = 0) -> Button:
    # Nobody is ready or pays in a Hong Kong draw, so its button asks nothing.
    verb = f"{form}{SENT}" if form == "draw" and game.kind == "hk" else form
    return Button(str(Action(verb, game.stamp, editing)), form_title(form, game), leads=leads)


def _rarer_forms(game: KeptGame) -> list[FormName]:
    forms: list[FormName] = ["typed"]
    if game.kind == "riichi":
        forms.append("liable")
        if aborts_played(game.ruleset.rules, game.size):
            forms.append("abort")
    return [*forms, "chombo", "pay", "penalty", "swap"]
