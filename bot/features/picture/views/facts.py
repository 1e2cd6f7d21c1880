"""Says what the answer rests on: what was read from the picture, and what was only assumed."""

from collections.abc import Mapping
from typing import Any

from bot.core.command import Answer
from bot.core.markup import tiles_in_text
from bot.features.picture.answer import ReadAnswer
from bot.features.picture.question import Outcome, win_in
from bot.features.picture.vision import Sighting
from bot.features.play.can import WINS
from bot.features.play.waits import DiscardsAnswer, WaitsAnswer
from bot.features.score.answer import WinAnswer
from bot.locales import all_of, series, tr, trn
from bot.wording.winds import wind_name
from scoring.hongkong.bonus import write_bonus


def fact_lines(answer: ReadAnswer) -> list[str]:
    lines = []
    if answer.sighting and (seen := seen_facts(answer, answer.sighting)):
        lines.append(tr("In the picture: {facts}.", facts=series(seen)))
    elif not answer.sighting and (known := _known_facts(answer.question.options)):
        lines.append(tr("Going by: {facts}.", facts=series(known)))
    if is_priced(answer.outcome) and (assumed := _assumed(answer)):
        lines.append(tr("A picture cannot show everything, so I assumed {things}.", things=all_of(assumed)))
    return lines


def is_priced(outcome: Outcome) -> bool:
    """Whether the hand is complete or ready, so that what a picture cannot show bears on the answer."""
    match outcome.content if isinstance(outcome, Answer) else None:
        case WinAnswer(result=result):
            return bool(result.working.readings)
        case WaitsAnswer(prospect=prospect):
            return any(wait.results for wait in prospect.waits)
        case DiscardsAnswer(discards=discards):
            return any(wait.results for prospect in discards for wait in prospect.waits)
    return False


def seen_facts(answer: ReadAnswer, sighting: Sighting) -> list[str]:
    """Those that the player has not overruled."""
    question, table = answer.question, sighting.table
    said = answer.caption.options.get(question.game, {})
    seen: dict[str, Any] = {"dora": sighting.dora, "ura": sighting.ura, "flowers": sighting.bonus}
    if table:
        seen |= {"seat": table.seat, "round": table.round, "discards": table.discards}
    standing = {name: value for name, value in seen.items() if question.options.get(name) == value}
    if table and table.discards and question.options.get("discards", ())[: len(table.discards)] == table.discards:
        standing["discards"] = table.discards  # the player may have added some
    facts = _known_facts(standing)
    if sighting.bonus and not sighting.bonus_is_clear and "flowers" not in said:
        facts.append(tr("⚠️ **check the bonus tiles' numbers**"))
    if table and question.game == "riichi":
        if table.discards == () and "discards" not in said:
            facts.append(tr("no discards"))
        if table.riichi == question.in_riichi and not question.hand.is_open:
            facts.append(tr("riichi") if table.riichi else tr("no riichi"))
    return facts


def _known_facts(options: Mapping[str, Any]) -> list[str]:
    facts = []
    if seat := options.get("seat"):
        facts.append(tr("{wind} seat", wind=wind_name(seat)))
    if round_ := options.get("round"):
        facts.append(tr("{wind} round", wind=wind_name(round_)))
    dora, ura = options.get("dora"), options.get("ura")
    if dora and isinstance(dora, tuple):
        facts.append(trn("dora indicator {tiles}", "dora indicators {tiles}", len(dora), tiles=tiles_in_text(dora)))
    elif dora:
        facts.append(tr("{n} dora", n=dora))
    if ura and isinstance(ura, tuple):
        facts.append(trn("ura indicator {tiles}", "ura indicators {tiles}", len(ura), tiles=tiles_in_text(ura)))
    if flowers := options.get("flowers"):
        facts.append(tr("bonus tiles {tiles}", tiles=tiles_in_text(write_bonus(flowers))))
    if discards := options.get("discards"):
        facts.append(tr("discards {tiles}", tiles=tiles_in_text(discards)))
    return facts


def _assumed(answer: ReadAnswer) -> list[str]:
    """The winds are left to the hand's own reply, which names them where they matter."""
    question, win = answer.question, win_in(answer.outcome)
    table = answer.sighting.table if answer.sighting else None
    way_is_assumed = win and question.self_drawn is None
    if question.game == "hk":
        return [tr("a win off a discard")] if win and way_is_assumed and not win.result.case.situation.self_draw else []
    by_ron = not win or not win.result.case.situation.tsumo
    assumed = []
    if question.riichi_is_unknown:
        assumed.append(tr("no riichi"))
    if way_is_assumed and by_ron:
        assumed.append(tr("a win by ron"))
    if question.seat is None and "dealer" not in question.options:
        assumed.append(tr("a non-dealer"))
    if "dora" not in question.options:
        has_red = win and "aka_dora" in win.result.working.best.items
        assumed.append(tr("no dora but the red fives") if has_red else tr("no dora"))
    if by_ron and not table and "discards" not in question.options and question.move not in WINS:
        assumed.append(tr("no furiten"))
    return assumed
