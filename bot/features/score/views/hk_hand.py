"""/hk-hand in words: each item's faan, or why the tiles do not win."""

from bot.core.markup import tiles_in_text
from bot.core.reply import Reply, Section
from bot.features.score.answer import WinAnswer
from bot.features.score.options import Extra
from bot.features.score.views import hk_win
from bot.features.score.views import win as any_win
from bot.features.score.views.near_misses import (
    incomplete_lines,
    miss_lines,
    other_seats_flowers,
    spoiler_lines,
    unscored_names,
)
from bot.features.score.views.results import count_of, price_of
from bot.locales import series, tr
from bot.wording.hand_picture import hand_notation, hand_picture
from bot.wording.items import item_names
from bot.wording.payments import payments_result
from scoring import Hand
from scoring.analysis import Case, spoilers
from scoring.hongkong import Situation, Verdict, near_misses
from scoring.hongkong.stacking import FaanCount
from scoring.hongkong.verdict import settle_count
from scoring.readings import Reading
from scoring.tiles import ORPHANS

HandCase = Case[Hand | None, Situation]

#: People look for these in the list of items itself.
_LOOKED_FOR = ("all_chows", "concealed_hand")


def reply(answer: WinAnswer) -> Reply:
    result = answer.result
    case: HandCase = result.case
    verdict: Verdict = result.working
    hand, situation, rules = case.hand, case.situation, case.ruleset.rules
    win = result.paid_as
    reply = Reply(f"{count_of(result) or tr('No win')} · {hk_win.how(self_draw=win.self_draw)}", price_of(result))
    reply.picture = hand_picture(hand, verdict.best.reading if verdict.readings else None, situation.bonus)
    extras: list[Extra] = ["working"] if verdict.settlement else []
    if verdict.readings:
        count = verdict.best.tally
        reply.lead = [*hk_win.bound_notes(count.sum, rules, count), *_notes(case, count)]
        reply.sections = [
            hk_win.items_section(count),
            *hk_win.win_sections(count.faan, win, verdict.settlement, case.ruleset, in_full=answer.show == "working"),
        ]
        reply.result = hk_win.hk_result(count.faan, count.items, verdict.settlement)
        extras += _add_why_not(reply, answer, case, verdict)
        extras += _add_readings(reply, answer, case, verdict)
    elif hand:
        if hand.kinds == ORPHANS:
            reply.lead = hk_win.off_lines(["thirteen_orphans"])
        else:
            reply.lead = incomplete_lines(hand, seven_pairs=rules.seven_pairs != "off")
        reply.result = {"win": False, **payments_result(None)}
    if not verdict.settlement:
        reply.tone, reply.result["reason"] = "no_win", verdict.outcome
        reply.sections[:0] = any_win.rescue_sections(answer)
    return any_win.complete_reply(reply, answer, extras)


def _notes(case: HandCase, count: FaanCount) -> list[str]:
    notes = hk_win.off_lines(id_ for id_ in count.off if id_ in case.situation.events)
    if count.at_once and len(count.items) == 1:
        notes.append(tr("These bonus tiles win at once. It is paid as a self-draw, and nothing is added."))
    if "no_bonus" in count.items and "bonus" in case.unsaid:
        notes.append(hk_win.no_flowers_note())
    return notes


def _add_why_not(reply: Reply, answer: WinAnswer, case: HandCase, verdict: Verdict) -> list[Extra]:
    """It is shown at once where the hand lacks an item that was named. Otherwise it has a button."""
    count, reading = verdict.best
    if case.hand is None or reading is None:
        return []
    unscored = unscored_names("hk", answer.expected, count.items)
    reply.lead += unscored
    by_item: dict[str, str] = {}
    if not count.stands_alone:
        situation = case.situation
        misses = near_misses(case.hand, reading, situation, case.ruleset.rules)
        missed = miss_lines("hk", misses, case.hand, reading, situation.seat_wind, situation.round)
        items, looked_for = reply.sections[0], [missed[id_] for id_ in _LOOKED_FOR if id_ in missed]
        reply.sections[0] = items._replace(lines=[*items.lines, *hk_win.inside_lines(count), *looked_for])
        by_item = _other_near_items(case, reading, count) | missed
    lines = [*by_item.values(), *hk_win.inside_lines(count), *hk_win.off_lines(count.off)]
    if unscored or answer.show == "why-not":
        reply.sections.insert(0, Section(tr("Why not?"), lines or [tr("The hand comes close to no further faan.")]))
    return ["why-not"] if lines and not unscored else []


def _other_near_items(case: HandCase, reading: Reading, count: FaanCount) -> dict[str, str]:
    """The items that one set spoils, and the seat's own bonus tiles where it holds only others'."""
    rules, situation = case.ruleset.rules, case.situation
    played = [spoiler for spoiler in spoilers(reading, is_riichi=False) if rules.worth(spoiler.item) != "off"]
    by_item = spoiler_lines("hk", played)
    if situation.bonus and {"seat_flower", "flower_set"}.isdisjoint([*count.items, *count.off]):
        by_item["seat_flower"] = other_seats_flowers(situation.seat_wind)
    return by_item


def _add_readings(reply: Reply, answer: WinAnswer, case: HandCase, verdict: Verdict) -> list[Extra]:
    hand = case.hand
    if hand is None or verdict.best.reading is None:
        return []
    lines = (
        f"{tiles_in_text(hand_notation(hand, reading))}\n{_worth(case, count)}" for count, reading in verdict.readings
    )
    return any_win.add_readings(reply, answer, len(verdict.readings), lines)


def _worth(case: HandCase, count: FaanCount) -> str:
    rules = case.ruleset.rules
    return tr(
        "**{price}** for {count}: {items}.",
        price=hk_win.price_words(settle_count(count, case.situation, rules), rules),
        count=tr("{faan} faan", faan=count.faan),
        items=series(item_names("hk", count.items)),
    )
