"""/hk in words."""

from bot.core.reply import Reply
from bot.features.score.answer import WinAnswer
from bot.features.score.views import win as any_win
from bot.features.score.views.hk_win import (
    bound_notes,
    hk_result,
    how,
    inside_lines,
    items_section,
    off_lines,
    win_sections,
)
from bot.features.score.views.results import count_of, price_of
from bot.locales import all_of, tr
from bot.wording.items import item_name, item_names
from scoring.hongkong.names import Named
from scoring.hongkong.stated import Counted


def reply(answer: WinAnswer) -> Reply:
    result, case = answer.result, answer.result.case
    counted: Counted = result.working
    named = counted.named
    win = counted.win
    reply = Reply(f"{count_of(result) or tr('No win')} · {how(self_draw=win.self_draw)}", price_of(result))
    reply.tone = "answer" if result.settlement else "no_win"
    reply.result = hk_result(result.faan or 0, named.tally.items if named else {}, result.settlement)
    if result.faan is not None:
        reply.lead = bound_notes(counted.total, case.ruleset.rules, named.tally if named else None)
        reply.sections = win_sections(result.faan, win, result.settlement, case.ruleset)
    if named:
        reply.lead += _name_notes(named)
        if named.tally.items:
            reply.sections.insert(1, items_section(named.tally))
    elif case.hand.items:
        reply.lead.append(tr("The number is taken as the whole hand: the names are not added to it."))
    return any_win.complete_reply(reply, answer)


def _name_notes(named: Named) -> list[str]:
    notes = [
        tr("Together, what was named is {item}, so that is what counts.", item=item_name("hk", id_))
        for id_ in named.became
    ]
    explained = {part for parts in named.became.values() for part in parts}
    inside = {id_: outer for id_, outer in named.tally.inside.items() if id_ not in explained}
    notes += [*inside_lines(named.tally._replace(inside=inside)), *off_lines(named.tally.off)]
    if named.at_least:
        items = all_of(item_names("hk", named.at_least))
        notes.append(
            tr("**A real hand like this earns more:** it always has {items} at least. Name that too.", items=items)
        )
    return notes


def press_note(answer: WinAnswer, action: str) -> str:
    if action != "self_draw":
        return ""
    if answer.result.working.named:
        return tr("The same patterns, counted again.")
    return tr("Same faan as before: nothing was added or taken off for the self-draw.")
