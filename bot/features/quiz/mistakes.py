"""The usual mistakes in scoring a hand, and what each would make of it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from scoring import ScoringError, Wind, hongkong, riichi
from scoring.analysis import Case, Result
from scoring.analysis.case import judge
from scoring.riichi.dora import indicator_of
from scoring.riichi.fu import FuPart
from scoring.riichi.table import MANGAN_HAN, YAKUMAN_HAN, rounded_fu
from scoring.riichi.yaku import YAKU
from scoring.rulebook import Layer, Ruleset
from scoring.tiles import ORPHANS

Step = Literal[
    "missed_item",
    "counted_item",
    "counted_inside",
    "concealed_value",
    "indicator_as_dora",
    "every_flower",
    "missed_concealed_ron",
    "missed_tsumo",
    "missed_wait",
    "missed_pair",
    "missed_triplet",
    "missed_open_minimum",
    "triplet_as_open",
    "triplet_as_concealed",
    "not_doubled",
    "extra_ten",
    "pinfu_tsumo",
    "extra_wait",
    "rounded_down",
    "seven_pairs_rounded",
    "dealer",
    "non_dealer",
    "no_honba",
    "kiriage",
    "kept_doubling",
    "who_pays",
    # These two are for an answer that is a step away, with no likelier cause.
    "miscounted",
    "wrong_fu",
]
VAGUE_STEPS: tuple[Step, ...] = ("miscounted", "wrong_fu")

_MISSED_FU: dict[str, Step] = {
    "concealed_ron": "missed_concealed_ron",
    "tsumo": "missed_tsumo",
    "open_minimum": "missed_open_minimum",
    "wait": "missed_wait",
    "pair": "missed_pair",
    "triplet": "missed_triplet",
    "kong": "missed_triplet",
}


class Mistake(NamedTuple):
    step: Step
    item: str = ""  # the yaku or pattern that it concerns


def count_of(result: Result) -> int:
    """Its han or faan."""
    return result.value.han if result.value else result.faan or 0


def wrong_counts(result: Result) -> Iterator[tuple[int, Mistake]]:
    """In han or faan."""
    yield from _wrong_han(result) if result.case.is_riichi else _wrong_faan(result)
    for step in (1, -1, 2, -2):
        yield count_of(result) + step, Mistake("miscounted")


def wrong_fu(result: Result) -> Iterator[tuple[int, Mistake]]:
    parts: tuple[FuPart, ...] = result.working.best.fu_parts
    exact = sum(part.fu for part in parts)
    if parts[0].reason == "seven_pairs":
        yield 30, Mistake("seven_pairs_rounded")
    else:
        for change, step in _fu_slips(result, parts):
            yield rounded_fu(exact + change), Mistake(step)
        yield exact // 10 * 10, Mistake("rounded_down")
    for change in (10, -10, 20):
        yield rounded_fu(exact + change), Mistake("wrong_fu")


def wrong_payments(result: Result, *, from_tiles: bool) -> Iterator[tuple[Result, Mistake]]:
    """With `from_tiles` the count may be wrong too. Otherwise it was given, and only the table can be misread."""
    for stated, win, ruleset, mistake in _payment_slips(result, from_tiles=from_tiles):
        with suppress(ScoringError):  # no hand has that count
            wrong = judge(Case(stated, win, ruleset))
            if wrong.settlement:
                yield wrong, mistake


def _wrong_han(result: Result) -> Iterator[tuple[int, Mistake]]:
    case, best, han = result.case, result.working.best, count_of(result)
    rules, situation = case.ruleset.rules, case.situation
    for name, worth in best.items.items():
        yield han - worth, Mistake("missed_item", name)
        if case.hand.is_open and name in YAKU and YAKU[name].worth(rules) > worth:
            yield han + 1, Mistake("concealed_value", name)
    for miss in riichi.near_misses(case.hand, best.reading, situation, rules):
        worth = YAKU[miss.item].worth(rules, concealed=not case.hand.is_open) or YAKU[miss.item].worth(rules)
        if worth < YAKUMAN_HAN:
            yield han + worth, Mistake("counted_item", miss.item)
    with suppress(ScoringError):  # the hand may hold all four of the tile before it
        as_dora = replace(situation, dora=tuple(indicator_of(tile, situation.players) for tile in situation.dora))
        yield riichi.score(case.hand, as_dora, rules).best.value.han, Mistake("indicator_as_dora")


def _wrong_faan(result: Result) -> Iterator[tuple[int, Mistake]]:
    case, best = result.case, result.working.best
    rules, faan = case.ruleset.rules, best.tally.sum
    for name, worth in best.tally.items.items():
        yield faan - worth // best.tally.times.get(name, 1), Mistake("missed_item", name)
    for name in best.tally.inside:
        if isinstance(worth := rules.worth(name), int):
            yield faan + worth, Mistake("counted_inside", name)
    for miss in hongkong.near_misses(case.hand, best.reading, case.situation, rules):
        if isinstance(worth := rules.worth(miss.item), int):
            yield faan + worth, Mistake("counted_item", miss.item)
    others_flowers = len(case.situation.bonus) - best.tally.times.get("seat_flower", 0)
    yield faan + others_flowers, Mistake("every_flower")


def _fu_slips(result: Result, parts: tuple[FuPart, ...]) -> Iterator[tuple[int, Step]]:
    """Each is a change to the fu before rounding."""
    reasons = [part.reason for part in parts]
    for part in parts:
        what = part.reason if part.reason in _MISSED_FU else part.reason.rpartition("_")[2]
        if what in _MISSED_FU:
            yield -part.fu, _MISSED_FU[what]
        if part.reason in ("concealed_triplet", "concealed_kong"):
            yield -part.fu // 2, "triplet_as_open"
        if part.reason == "ron_triplet":
            yield part.fu, "triplet_as_concealed"
        if what in ("triplet", "kong") and part.group and part.group.first in ORPHANS:
            yield -part.fu // 2, "not_doubled"
    if "pinfu_tsumo" in reasons:
        yield 2, "pinfu_tsumo"
    if "concealed_ron" not in reasons:
        yield 10, "extra_ten"
    if result.working.best.reading.wait in ("two_sided", "triplet") and "open_minimum" not in reasons:
        yield 2, "extra_wait"


def _payment_slips(result: Result, *, from_tiles: bool) -> Iterator[tuple[Any, Any, Ruleset[Any], Mistake]]:
    """Each is a count, a way of winning and a set of rules, of which one is wrong."""
    case, count = result.case, count_of(result)
    ruleset, situation = case.ruleset, case.situation
    counts = [pair for pair in wrong_counts(result) if from_tiles or pair[1].step == "miscounted"]
    if not case.is_riichi:
        win = hongkong.Win(self_draw=situation.self_draw, seat=situation.seat)
        for faan, mistake in counts:
            yield hongkong.Stated(faan=faan), win, ruleset, mistake
        if ruleset.rules.payout == "half_spicy":
            yield hongkong.Stated(faan=count), win, _with(ruleset, "payout", "spicy"), Mistake("kept_doubling")
        other_way = {"all": "half", "half": "all", "two": "two_shared", "two_shared": "two"}[ruleset.rules.discard]
        yield hongkong.Stated(faan=count), win, _with(ruleset, "discard", other_way), Mistake("who_pays")
        return
    fu = result.working.best.value.fu
    right = riichi.Stated(han=count, fu=fu)
    paid = riichi.Win(tsumo=situation.tsumo, seat=situation.seat, honba=situation.honba)
    for han, mistake in counts:
        yield riichi.Stated(han=max(han, 0), fu=fu), paid, ruleset, mistake
    for other_fu, mistake in wrong_fu(result) if count < MANGAN_HAN else ():
        if from_tiles or mistake.step == "wrong_fu":
            yield riichi.Stated(han=count, fu=other_fu), paid, ruleset, mistake
    other_seat = Wind.SOUTH if paid.dealer else Wind.EAST
    yield right, replace(paid, seat=other_seat), ruleset, Mistake("dealer" if paid.dealer else "non_dealer")
    yield right, replace(paid, honba=0), ruleset, Mistake("no_honba")
    yield right, paid, _with(ruleset, "kiriage", "off" if ruleset.rules.kiriage else "on"), Mistake("kiriage")


def _with(ruleset: Ruleset[Any], switch: str, value: str) -> Ruleset[Any]:
    return Ruleset.of(type(ruleset.rules), (ruleset.layer, Layer(None, ((switch, value),))))
