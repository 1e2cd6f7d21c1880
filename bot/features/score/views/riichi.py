"""/riichi in words."""

from bot.core.reply import Button, Reply, capitalised
from bot.features.score.answer import WinAnswer
from bot.features.score.fu_form import OPEN_FU_FORM, fu_form
from bot.features.score.riichi import FU_BUTTONS
from bot.features.score.views import win as any_win
from bot.features.score.views.results import count_of, price_of
from bot.features.score.views.riichi_win import (
    kiriage_note,
    riichi_result,
    unstacked_note,
    win_notes,
    win_sections,
    yaku_section,
)
from bot.locales import all_of, tr
from bot.wording.items import item_names
from bot.wording.riichi_table import column_section, han_and_fu, limit_words, situation_words, way_of_winning
from scoring.analysis import Case
from scoring.riichi import Stated, Win
from scoring.riichi.names import least_fu
from scoring.riichi.possible_fu import possible_fu
from scoring.riichi.stated import Counted
from scoring.riichi.table import KIRIAGE_CELLS, MANGAN_HAN, value_of
from scoring.seats import DEALER

_LIKELIEST_FU = (30, 40, 50, 60, 70, 80, 90, 100, 110)  # a hand of 20 or 25 fu is known by its yaku
_FU_BUTTONS_SHOWN = 3


def reply(answer: WinAnswer) -> Reply:
    result = answer.result
    case: Case[Stated, Win] = result.case
    counted: Counted = result.working
    win, ruleset, value, named = case.situation, case.ruleset, counted.value, counted.named
    if answer.opens_fu_form:
        return Reply("", form=fu_form(concealed=bool(named.concealed if named else case.hand.concealed)))
    title = capitalised(limit_words(value)) if case.hand.limit and not case.hand.han else count_of(result)
    reply = Reply(f"{title} · {situation_words(win)}", price_of(result), _notes(case, counted))
    reply.result = riichi_result(value, named.items if named else {}, result.settlement)
    if result.settlement:
        reply.lead += win_notes(value, win, ruleset, result.liable_base)
        reply.sections = win_sections(value, win, result.settlement, ruleset.rules, result.liable_base)
    else:
        _add_possible_fu(reply, case, counted)
    if named:
        reply.sections.insert(-1, yaku_section(named.items, value))
    return any_win.complete_reply(reply, answer)


def _add_possible_fu(reply: Reply, case: Case[Stated, Win], counted: Counted) -> None:
    win, ruleset, han = case.situation, case.ruleset, counted.value.han
    possible = possible_fu(case.hand, win, ruleset.rules)
    if case.hand.yaku or case.hand.concealed is False:
        # Won the other way, the same yaku may come to other han and fu.
        column = column_section(han, ruleset.rules, dealer=win.dealer, rows=possible, ways=[win.tsumo])
    else:
        column = column_section(han, ruleset.rules, dealer=win.dealer)
    reply.sections = [column]
    for cell in KIRIAGE_CELLS:
        if cell in [(han, fu) for fu in possible]:
            reply.lead.append(kiriage_note([cell], win, ruleset))
    if win.honba or win.sticks:
        reply.lead.append(tr("The table leaves out honba and sticks."))
    likely = []
    for fu in [fu for fu in _LIKELIEST_FU if fu in possible][:_FU_BUTTONS_SHOWN]:
        likely.append(fu)
        if value_of(han, fu, ruleset.rules).limit:  # more would pay the same
            break
    reply.buttons = [Button(action, tr("{fu} fu", fu=fu)) for action, fu in FU_BUTTONS.items() if fu in likely]
    reply.buttons.append(Button(OPEN_FU_FORM, tr("Count the fu")))


def _notes(case: Case[Stated, Win], counted: Counted) -> list[str]:
    stated, win = case.hand, case.situation
    value, named = counted.value, counted.named
    notes = []
    if stated.fu and stated.fu != value.fu and value.fu and value.han < MANGAN_HAN:
        notes.append(tr("{given} fu rounds up to {fu}.", given=stated.fu, fu=value.fu))
    if stated.yakuman and stated.yakuman > value.yakuman:
        notes.append(unstacked_note())
    if named is None:
        if stated.yaku:
            notes.append(tr("The count is taken as the whole hand: the names are not added to it."))
        if win.liable and value.yakuman > 1 and case.ruleset.rules.pao_scope == "own":
            notes.append(tr("Assumed: the liability is for one yakuman. Name the yakuman to be exact."))
        return notes
    if stated.fu and value.han < MANGAN_HAN and value.fu < (least := least_fu(named, win)):
        notes.append(tr("**Check the fu:** a hand with just these yaku has at least {fu}.", fu=least))
    if value.limit and not value.fu and value.han < MANGAN_HAN:
        notes.append(
            tr("A hand with just these yaku has at least {fu} fu, so it is a mangan.", fu=least_fu(named, win))
        )
    if named.added:
        notes.append(tr("Added, as it follows from the rest: {yaku}.", yaku=all_of(item_names("riichi", named.added))))
    if named.dropped:
        notes.append(tr("Not counted here: {yaku}.", yaku=all_of(item_names("riichi", named.dropped))))
    return notes


def press_note(answer: WinAnswer, action: str) -> str:
    if action not in ("tsumo", "dealer"):
        return ""
    if answer.result.working.named:
        return tr("The same yaku, counted again.")
    if action == "dealer":
        return tr("Same han and fu as before.")
    return tr("Same han and fu as before. A real hand's count often differs between ron and tsumo.")


def label(answer: WinAnswer) -> str | None:
    """`3 han 40 fu, dealer tsumo: 2,600 all`, for a line that says no more than that."""
    stated, win = answer.result.case.hand, answer.result.case.situation
    plain_win = Win(tsumo=win.tsumo, seat=DEALER if win.dealer else None, honba=win.honba, sticks=win.sticks)
    plain = stated == Stated(han=stated.han, fu=stated.fu) and win == plain_win and not (answer.ruling or answer.show)
    if not plain or not answer.result.settlement:
        return None
    extras = [f"{count} {unit}" for count, unit in ((win.honba, "honba"), (win.sticks, "sticks")) if count]
    return f"{', '.join([han_and_fu(stated.han, stated.fu), *extras, way_of_winning(win)])}: {price_of(answer.result)}"
