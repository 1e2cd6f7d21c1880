"""One row of buttons for the likeliest corrections, and one menu for all the rest."""

from collections.abc import Iterator, Sequence

from bot.core.reply import OPEN, OPEN_ENTRY, Button, Menu, MenuItem, Reply, opening
from bot.features.picture import actions
from bot.features.picture.actions import Action
from bot.features.picture.answer import ReadAnswer
from bot.features.picture.question import Question, Unanswered, win_in
from bot.features.picture.views.facts import is_priced
from bot.features.picture.views.result_screen import label_of
from bot.features.score.views.controls import BUTTONS_IN_A_ROW, MORE
from bot.locales import tr, trp
from bot.wording.winds import wind_name
from scoring.progress import loose_tiles
from scoring.riichi.situation import NOT_IN_THREE_PLAYER
from scoring.seats import DEALER, SEATS
from scoring.tiles import is_red, kind

_MOST_ITEMS, _LONGEST_LABEL = 25, 80  # Discord's
# The fitting command's own buttons that the corrections here take the place of.
_REPLACED = {"tsumo", "self_draw", "dealer", opening("build", "fix")}


def replace_controls(reply: Reply, answer: ReadAnswer) -> None:
    """Every action is rewritten, so that a tap comes back to `/read`."""

    def written(action: str) -> str:
        if action == OPEN_ENTRY or action.startswith(OPEN):  # these lead to other commands
            return action
        return Action(action, answer.unchecked, answer.screen_points).written()

    win = win_in(answer.outcome)
    if not (win and win.show):  # a page of working has its own controls, and a way back
        reply.buttons, reply.menus = _controls(answer, reply.buttons)
    reply.buttons = [button._replace(action=written(button.action)) for button in reply.buttons]
    reply.menus = [menu._replace(action=written(menu.action)) for menu in reply.menus]


def _controls(answer: ReadAnswer, own: Sequence[Button]) -> tuple[list[Button], list[Menu]]:
    """`own` are the buttons of the command that fits the hand."""
    own = [button for button in own if button.action not in _REPLACED and not button.action.startswith(OPEN)]
    own = [button._replace(label=tr("Working")) if button.action == MORE else button for button in own]
    needs_fixing = answer.unchecked or isinstance(answer.outcome, Unanswered)
    buttons = [Button(opening("build", "fix"), tr("Fix"), leads=needs_fixing), *_answers_to_the_question(answer)]
    buttons += [button for button in own if button.leads]
    if len(answer.explanations) < 2:  # beside a choice of wins, Tsumo or Dealer would be taken for one of them
        buttons += _common_corrections(answer)
    shown = buttons[:BUTTONS_IN_A_ROW]
    rest = [*own, *buttons, *_common_corrections(answer), *_other_corrections(answer)]
    items = {button.action: MenuItem(button.action, button.label) for button in rest}
    for button in shown:
        del items[button.action]
    return shown, [Menu(actions.MENU, tr("More, or correct something…"), list(items.values())[:_MOST_ITEMS])]


def _correction(correction: str, label: str, *, leads: bool = False) -> Button:
    return Button(actions.CORRECT + correction, label, leads)


def _answers_to_the_question(answer: ReadAnswer) -> Iterator[Button]:
    """For a reply that asks which game it is, or which of several wins it was."""
    if answer.game_is_a_guess:
        yield _correction("game other", tr("As Hong Kong"), leads=is_priced(answer.outcome))
    for other in answer.explanations[1:]:
        label = label_of(other, answer.explanations) or tr("Another way")
        yield Button(actions.EXPLAIN + other.facts.written(), label[:_LONGEST_LABEL], leads=True)


def _common_corrections(answer: ReadAnswer) -> Iterator[Button]:
    question, win = answer.question, win_in(answer.outcome)
    if not is_priced(answer.outcome):
        return
    if question.game == "hk":
        if win and win.result.case.situation.self_draw:
            yield _correction("drawn off", trp("how a hand is won", "Discard"))
        elif win:
            yield _correction("drawn on", tr("Self-draw"))
        yield _dealer_button(question)
        yield Button(actions.FLOWERS, tr("Bonus tiles"))
        return
    if win:
        drawn = win.result.case.situation.tsumo
        yield _correction("drawn off", tr("Ron")) if drawn else _correction("drawn on", tr("Tsumo"))
    if question.may_add_riichi:
        yield _correction("riichi on", tr("+ riichi"))
    yield _dealer_button(question)
    if isinstance(dora := question.options.get("dora", 0), int):
        yield _correction(f"dora {dora + 1}", tr("+ dora"))


def _dealer_button(question: Question) -> Button:
    if question.seat is DEALER:
        return _correction("dealer off", tr("Non-dealer"))
    return _correction("dealer on", tr("Dealer"))


def _other_corrections(answer: ReadAnswer) -> Iterator[Button]:
    question = answer.question
    yield Button(actions.TYPE, tr("Type a correction…"))
    if answer.screen_points:
        yield Button(actions.IGNORE_SCREEN, tr("Ignore the screen's points"))
    if question.game == "riichi":
        yield from _riichi_corrections(question)
    else:
        yield Button(actions.FLOWERS, tr("Bonus tiles"))
        yield _correction("game other", tr("As riichi"))
    for wind in SEATS[: question.options.get("players", 4)]:
        if wind is not question.seat:
            yield _correction(f"seat {wind}", tr("{wind} seat", wind=wind_name(wind)))
    for wind in SEATS:
        if wind is not question.options.get("round"):
            yield _correction(f"round {wind}", tr("{wind} round", wind=wind_name(wind)))


def _riichi_corrections(question: Question) -> Iterator[Button]:
    dora, ura = question.options.get("dora", 0), question.options.get("ura", 0)
    tiles = [*loose_tiles(question.hand), *(tile for each in question.hand.declared for tile in each.tiles)]
    if question.may_add_riichi:
        yield _correction("riichi on", tr("+ riichi"))
    if question.in_riichi:
        yield _correction("riichi off", tr("− riichi"))
        if "ippatsu" in question.events:
            yield _correction("ippatsu off", tr("− ippatsu"))
        else:
            yield _correction("ippatsu on", tr("+ ippatsu"))
        if isinstance(ura, tuple):
            yield _correction("ura 0", tr("Ignore the ura indicators"))
        else:
            yield _correction(f"ura {ura + 1}", tr("+ ura dora"))
            if ura:
                yield _correction(f"ura {ura - 1}", tr("− ura dora"))
    if isinstance(dora, tuple):
        yield _correction("dora 0", tr("Ignore the dora indicators"))
    elif dora:
        yield _correction(f"dora {dora - 1}", tr("− dora"))
    if "discards" in question.options:
        yield _correction("discards off", tr("Ignore the discards"))
    if question.options.get("players") == 3:
        yield _correction("players 4", tr("{n} players", n=4))
    elif NOT_IN_THREE_PLAYER.isdisjoint(map(kind, tiles)):
        yield _correction("players 3", tr("{n} players", n=3))
    if not any(map(is_red, tiles)):
        yield _correction("game other", tr("As Hong Kong"))
