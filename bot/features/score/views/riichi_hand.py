"""/riichi-hand in words: yaku, dora and fu, or why the tiles do not win."""

from collections.abc import Sequence

from bot.core.grid import Grid
from bot.core.markup import tiles_in_text
from bot.core.reply import Reply, Section
from bot.features.score.answer import WinAnswer
from bot.features.score.options import Extra
from bot.features.score.views import win as any_win
from bot.features.score.views.near_misses import incomplete_lines, miss_lines, spoiler_lines, unscored_names
from bot.features.score.views.results import count_of, price_and_count, price_of
from bot.features.score.views.riichi_win import (
    riichi_result,
    switched_off_notes,
    unstacked_note,
    win_notes,
    win_sections,
    yaku_section,
)
from bot.locales import N_, all_of, series, tr
from bot.wording.hand_picture import hand_notation, hand_picture
from bot.wording.items import item_names
from bot.wording.payments import payments_result
from bot.wording.riichi_table import count_words, price_words, situation_words
from bot.wording.rules import unknown_value_notes
from bot.wording.tiles import each_in_text, in_headline, tile_in_text
from scoring import Hand
from scoring.analysis import Case, spoilers
from scoring.riichi import Situation, Verdict, near_misses
from scoring.riichi.dora import DORA, dora_of
from scoring.riichi.fu import FuPart
from scoring.riichi.situation import RIICHI
from scoring.riichi.table import MANGAN_HAN, YAKUMAN_HAN
from scoring.riichi.verdict import Scored, settle_reading
from scoring.riichi.yaku import YAKU
from scoring.tiles import ORPHANS, Tile, kind, write_tiles

HandCase = Case[Hand, Situation]

_FU_REASONS = {
    "base": N_("for winning"),
    "seven_pairs": N_("seven pairs, always"),
    "concealed_ron": N_("concealed ron"),
    "tsumo": N_("tsumo"),
    "pinfu_tsumo": N_("tsumo, with pinfu"),
    "open_minimum": N_("open hand, to 30"),
    "closed_wait": N_("closed wait"),
    "edge_wait": N_("edge wait"),
    "pair_wait": N_("pair wait"),
    "dragon_pair": N_("dragon pair"),
    "seat_wind_pair": N_("seat wind pair"),
    "round_wind_pair": N_("round wind pair"),
    "double_wind_pair": N_("double wind pair"),
    "open_triplet": N_("open triplet"),
    "ron_triplet": N_("triplet by ron"),
    "concealed_triplet": N_("concealed triplet"),
    "open_kong": N_("open kong"),
    "concealed_kong": N_("concealed kong"),
}


def reply(answer: WinAnswer) -> Reply:
    result = answer.result
    case: HandCase = result.case
    verdict: Verdict = result.working
    hand, situation, rules = case.hand, case.situation, case.ruleset.rules
    reply = Reply(f"{count_of(result) or tr('No win')} · {situation_words(situation)}", price_of(result))
    reply.picture = hand_picture(hand, verdict.best.reading if verdict.readings else None)
    in_full = answer.show == "working"
    if verdict.settlement:
        best, liable = verdict.best, result.liable_base
        reply.lead = win_notes(best.value, situation, case.ruleset, liable)
        reply.sections = [
            *_working(case, best, in_full=in_full),
            *win_sections(best.value, situation, verdict.settlement, rules, liable, in_full=in_full),
        ]
        reply.result = riichi_result(best.value, best.items, verdict.settlement)
    else:
        reply.tone, reply.lead = "no_win", _why_no_win(hand, verdict)
        reply.sections = any_win.rescue_sections(answer)
        reply.result = {"win": False, "reason": verdict.outcome, **payments_result(None)}
    extras: list[Extra] = ["working"] if verdict.settlement else []
    if verdict.readings:
        named = None if verdict.outcome == "no_yaku" else {*situation.events, *answer.expected}
        reply.lead += [*switched_off_notes(hand, situation, rules, named), *_notes(case, verdict.best)]
        extras += _add_why_not(reply, answer, case, verdict)
    if verdict.settlement:
        extras += _add_readings(reply, answer, case, verdict)
    reply = any_win.complete_reply(reply, answer, extras)
    reply.lead += _if_dora_itself_notes(answer)
    return reply


def _if_dora_itself_notes(answer: WinAnswer) -> list[str]:
    notes = []
    for tiles, result in answer.if_dora_itself:
        score = price_and_count(result)
        if score != price_and_count(answer.result):
            notes.append(
                tr(
                    "{tiles} is taken as the indicator. If it is the dora itself: {score}.",
                    tiles=tiles_in_text(tiles),
                    score=score,
                )
            )
    return notes


def _why_no_win(hand: Hand, verdict: Verdict) -> list[str]:
    if verdict.outcome == "incomplete":
        return incomplete_lines(hand)
    if verdict.outcome == "no_yaku":
        return [tr("The tiles are complete, but a win needs at least one yaku, and dora are not yaku.")]
    tiles = all_of(each_in_text(verdict.furiten))
    return [
        tr(
            "The hand waits on {tiles}, which its owner has discarded. That forbids ron on every one of its waits.",
            tiles=tiles,
        )
    ]


def _notes(case: HandCase, best: Scored) -> list[str]:
    hand, situation, rules, notes = case.hand, case.situation, case.ruleset.rules, []
    if situation.ura and RIICHI.isdisjoint(situation.events):
        notes.append(tr("Ura dora only count after a riichi, so they are left out."))
    elif situation.ura and not rules.ura:
        notes.append(tr("These rules have no ura dora (`ura=off`)."))
    if rules.kan_dora == "off" and isinstance(situation.dora, tuple) and len(situation.dora) > 1:
        notes.append(tr("These rules have no kan dora (`kan_dora=off`), so only the first indicator counts."))
    if hand.red_fives and not rules.red_fives:
        notes.append(tr("These rules have no red fives (`red_fives=off`): a red five counts as a plain five."))
    if "chankan" in situation.events and (robbed := kind(hand.winning)) in situation.indicators:
        notes.append(tr("**Check the indicators:** the robbed kong has all four {tile}.", tile=tile_in_text(robbed)))
    if "renhou" in situation.events:
        if rules.renhou == "off":
            notes += [
                tr("These rules do not play renhou (`renhou=off`)."),
                *unknown_value_notes(case.ruleset, "renhou"),
            ]
        elif rules.renhou == "mangan" and not best.value.yakuman:
            notes.append(tr("Renhou is a mangan by itself, unless the hand is worth more without it."))
    if sum(best.items.values()) > YAKUMAN_HAN * best.value.yakuman > 0:
        notes.append(unstacked_note())
    return notes


def _add_why_not(reply: Reply, answer: WinAnswer, case: HandCase, verdict: Verdict) -> list[Extra]:
    """It is shown at once where the hand has no yaku, or lacks one that was named. Otherwise it has a button."""
    unscored = unscored_names("riichi", answer.expected, verdict.best.items)
    reply.lead += unscored
    at_once = verdict.outcome == "no_yaku" or bool(unscored)
    if verdict.settlement and not (at_once or answer.show):  # its button is behind More
        return []
    lines = _why_not_lines(case, verdict.best)
    if (lines and at_once) or answer.show == "why-not":
        reply.sections.insert(0, Section(tr("Why not?"), lines or [tr("The hand comes close to no further yaku.")]))
    return ["why-not"] if lines and not at_once else []


def _why_not_lines(case: HandCase, best: Scored) -> list[str]:
    hand, situation = case.hand, case.situation
    misses = near_misses(hand, best.reading, situation, case.ruleset.rules)
    outranked = {YAKU[id_].replaces for id_ in [*best.items, *dict(misses)] if id_ in YAKU}
    misses = [miss for miss in misses if miss.item not in outranked]
    if best.value.yakuman:  # only another yakuman would add anything
        misses = [miss for miss in misses if YAKU[miss.item].han >= YAKUMAN_HAN]
        spoiled = []
    else:
        spoiled = spoilers(best.reading, is_riichi=True)
        spoiled = [spoiler for spoiler in spoiled if spoiler.item not in best.items and spoiler.item not in outranked]
    by_yaku = spoiler_lines("riichi", spoiled)
    by_yaku |= miss_lines("riichi", misses, hand, best.reading, situation.seat_wind, situation.round)
    return list(by_yaku.values())


def _add_readings(reply: Reply, answer: WinAnswer, case: HandCase, verdict: Verdict) -> list[Extra]:
    lines = (
        f"{tiles_in_text(hand_notation(case.hand, scored.reading))}\n{_worth(case, scored)}"
        for scored in verdict.readings
    )
    return any_win.add_readings(reply, answer, len(verdict.readings), lines)


def _worth(case: HandCase, scored: Scored) -> str:
    if not scored.items:
        return tr("No yaku.")
    return tr(
        "**{price}** for {count}: {items}.",
        price=price_words(settle_reading(scored, case.situation, case.ruleset.rules), case.situation),
        count=count_words(scored.value),
        items=series(item_names("riichi", (id_ for id_ in scored.items if id_ not in DORA))),
    )


def _working(case: HandCase, best: Scored, *, in_full: bool) -> list[Section]:
    if best.value.yakuman:
        return [yaku_section(best.items, best.value)]
    return [
        yaku_section(best.items, best.value, _indicator_lines(case.situation)),
        _fu_section(case.hand, best, in_full=in_full),
    ]


def _indicator_lines(situation: Situation) -> list[str]:
    def pairs(indicators: tuple[int, ...]) -> str:
        return series(f"{tile_in_text(tile)} → {tile_in_text(dora_of(tile, situation.players))}" for tile in indicators)

    lines = []
    if situation.dora and isinstance(situation.dora, tuple):
        lines.append(tr("Indicator → dora: {tiles}", tiles=pairs(situation.dora)))
    if situation.ura and isinstance(situation.ura, tuple) and RIICHI & situation.events:
        lines.append(tr("Ura indicator → dora: {tiles}", tiles=pairs(situation.ura)))
    return lines


def _fu_section(hand: Hand, best: Scored, *, in_full: bool) -> Section:
    fu = best.value.fu
    heading = tr("Fu: {fu}, not needed from 5 han", fu=fu) if best.value.han >= MANGAN_HAN else tr("Fu: {fu}", fu=fu)
    if in_full:
        return Section(heading, _fu_notes(best.fu_parts), _fu_grid(hand, best) if best.fu_parts else None)
    terms = []
    for part in best.fu_parts:
        tiles, reason = _tiles_of(part, hand), tr(_FU_REASONS[part.reason])
        terms.append(tr("{fu} ({reason})", fu=part.fu, reason=f"{in_headline(tiles)} {reason}" if tiles else reason))
    line = " + ".join(terms)
    if len(terms) > 1:
        line += f" = {sum(part.fu for part in best.fu_parts)}"
    return Section(heading, [line])


def _fu_grid(hand: Hand, best: Scored) -> Grid:
    rows = []
    for part in best.fu_parts:
        reason = f"{write_tiles(_tiles_of(part, hand))} {tr(_FU_REASONS[part.reason])}"
        rows.append((reason.strip(), str(part.fu)))
    exact = sum(part.fu for part in best.fu_parts)
    if exact != best.value.fu:
        rows.append((tr("{fu}, rounded up", fu=exact), str(best.value.fu)))
    return Grid(rows)


def _tiles_of(part: FuPart, hand: Hand) -> list[Tile]:
    tiles = list(part.group.tiles) if part.group else []
    if part.reason.endswith("_wait"):
        tiles.remove(kind(hand.winning))
    return tiles


def _fu_notes(parts: Sequence[FuPart]) -> list[str]:
    notes = []
    triplets = [part.group for part in parts if part.group and part.group.shape in ("triplet", "kong")]
    if any(group.first in ORPHANS for group in triplets):
        notes.append(tr("Sets of 1s, 9s and honours count double."))
    if any(part.reason == "ron_triplet" for part in parts):
        notes.append(tr("A triplet finished by ron counts as open."))
    return notes
