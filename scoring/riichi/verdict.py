"""A riichi hand's verdict: its best reading, and what everyone pays."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from scoring import criteria
from scoring.checks import check_type
from scoring.errors import ImpossibleError
from scoring.hand import Hand
from scoring.readings import Reading, readings, waits
from scoring.riichi.dora import count_dora
from scoring.riichi.fu import FuPart, fu_parts, total_fu
from scoring.riichi.payments import settle
from scoring.riichi.rules import LOCAL_YAKU, Rules, local_values
from scoring.riichi.situation import Situation, check_hand
from scoring.riichi.table import YAKUMAN_HAN, Value
from scoring.riichi.tally import liable_base, tally
from scoring.riichi.yaku import YAKU, Candidate
from scoring.seats import Settlement
from scoring.tiles import Tile, kind

Outcome = Literal["win", "incomplete", "no_yaku", "furiten"]
_waits = lru_cache(maxsize=16)(waits)  # one furiten hand is often scored again with one thing changed
_STANDARD = [yaku for yaku in YAKU.values() if yaku.id not in LOCAL_YAKU]
_YAKUMAN = criteria.Checklist(yaku for yaku in _STANDARD if yaku.han == YAKUMAN_HAN)
_ORDINARY = criteria.Checklist(yaku for yaku in _STANDARD if yaku.han < YAKUMAN_HAN)
_LOCAL = criteria.Checklist(YAKU[name] for name in LOCAL_YAKU)
_NONE_PLAYED = ("off",) * len(LOCAL_YAKU)


@dataclass(slots=True)
class Scored:
    """One reading, scored."""

    value: Value  # its base is 0 without a yaku
    items: dict[str, int]  # han by id; empty without a yaku
    fu_parts: tuple[FuPart, ...]  # a yakuman needs none
    reading: Reading


@dataclass(slots=True)
class Verdict:
    """Whether a hand wins, its readings with `best` first, and the settlement if it does."""

    outcome: Outcome
    readings: list[Scored]  # best first; none for an incomplete hand
    settlement: Settlement | None = None
    furiten: tuple[Tile, ...] = ()  # the winner's discards that forbid a ron

    @property
    def best(self) -> Scored:
        if not self.readings:
            raise ImpossibleError("no_reading")
        return self.readings[0]


def score(hand: Hand, situation: Situation, rules: Rules) -> Verdict:
    """Scores every reading of a hand. Raises ImpossibleError if it cannot be held in that situation."""
    _check_types(hand, situation, rules)
    check_hand(hand, situation)
    dora = count_dora(hand, situation, rules)
    scored = [_score(Candidate(hand, reading, situation, rules), dora) for reading in readings(hand)]
    if not scored:
        return Verdict("incomplete", scored)
    if len(scored) > 1:
        scored.sort(key=_worth, reverse=True)
    if situation.discards and not situation.tsumo:
        discarded = set(map(kind, situation.discards))
        if forbidding := tuple(tile for tile in _waits(hand.waiting) if tile in discarded):
            return Verdict("furiten", scored, furiten=forbidding)
    if not scored[0].items:
        return Verdict("no_yaku", scored)
    return Verdict("win", scored, settle_reading(scored[0], situation, rules))


def as_dealt(hand: Hand, situation: Situation, rules: Rules) -> Hand:
    """A dealt hand (tenhou) has no winning tile, so this gives it the one that pays most. Other hands are unchanged."""
    _check_types(hand, situation, rules)
    if "tenhou" not in situation.events or not readings(hand):
        return hand
    others = (hand.won_on(tile) for tile in dict.fromkeys(hand.concealed))
    return max([hand, *others], key=lambda dealt: score(dealt, situation, rules).best.value.base)


def settle_reading(scored: Scored, situation: Situation, rules: Rules) -> Settlement:
    liable = liable_base(scored.items, scored.value, rules) if situation.liable else 0
    return settle(scored.value.base, situation, rules, liable)


def near_misses(hand: Hand, reading: Reading, situation: Situation, rules: Rules) -> list[criteria.NearMiss]:
    """The yaku whose shape this reading has, but which do not count, and why."""
    _check_types(hand, situation, rules)
    played = (yaku for yaku in YAKU.values() if yaku.id not in LOCAL_YAKU or yaku.worth(rules))
    return criteria.near_misses(played, Candidate(hand, reading, situation, rules))


def switched_off(hand: Hand, situation: Situation, rules: Rules) -> list[str]:
    """The local yaku that some reading of the hand has, but that these rules do not play."""
    _check_types(hand, situation, rules)
    found = {name for reading in readings(hand) for name in _LOCAL.met(Candidate(hand, reading, situation, rules))}
    return [name for name in LOCAL_YAKU if name in found and not YAKU[name].worth(rules)]


def _check_types(hand: object, situation: object, rules: object) -> None:
    check_type("hand", hand, Hand)
    check_type("situation", situation, Situation)
    check_type("rules", rules, Rules)


def _worth(scored: Scored) -> tuple[int, ...]:
    value = scored.value
    return value.base, value.yakuman, value.han, value.fu


def _score(candidate: Candidate, dora: dict[str, int]) -> Scored:
    found = _YAKUMAN.met(candidate)
    parts: tuple[FuPart, ...] = ()
    fu = 0
    if not found or "renhou" in found:  # which may be only a mangan
        found |= _ORDINARY.met(candidate)
        parts = fu_parts(candidate, pinfu="pinfu" in found)
        fu = total_fu(parts)
    if local_values(candidate.rules) != _NONE_PLAYED:
        found |= {name: 1 for name in _LOCAL.met(candidate) if YAKU[name].worth(candidate.rules)}
        if found.keys() == {"paarenchan"}:  # the eighth win must be a win without it
            found = {}
    if not found:
        return Scored(Value(0, 0, 0, fu, None), {}, parts, candidate.reading)
    items, value = tally(found, dora, fu, candidate.rules, concealed=not candidate.called)
    return Scored(value, items, () if value.yakuman else parts, candidate.reading)
