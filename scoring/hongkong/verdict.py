"""A Hong Kong hand's verdict: its best reading, and what everyone pays."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from scoring import criteria
from scoring.checks import check_type
from scoring.errors import ImpossibleError
from scoring.hand import Hand
from scoring.hongkong.faan import ITEMS, Candidate
from scoring.hongkong.payments import Win, as_robbed, settle
from scoring.hongkong.rules import Rules
from scoring.hongkong.situation import Situation, check_bonus, check_hand
from scoring.hongkong.stacking import BONUS_WINS, SPECIAL_FORMS, FaanCount, bonus_win, rank, stack, toward_minimum
from scoring.readings import Reading, readings
from scoring.seats import Settlement

Outcome = Literal["win", "incomplete", "too_few_faan"]
_FEWEST_BONUS_TILES = min(BONUS_WINS.values())
_CHECKLIST = criteria.Checklist(ITEMS.values())


class Scored(NamedTuple):
    tally: FaanCount
    reading: Reading | None  # None for a win on bonus tiles alone


@dataclass(slots=True)
class Verdict:
    """Whether a hand wins, its readings with `best` first, and the settlement if it does."""

    outcome: Outcome
    readings: list[Scored]  # best first; none for an incomplete hand
    settlement: Settlement | None = None

    @property
    def best(self) -> Scored:
        if not self.readings:
            raise ImpossibleError("no_reading")
        return self.readings[0]


def score(hand: Hand | None, situation: Situation, rules: Rules) -> Verdict:
    """Scores every reading of a hand; a win on bonus tiles needs none. Raises ImpossibleError if it cannot be held."""
    check_type("situation", situation, Situation)
    check_type("rules", rules, Rules)
    scored = []
    if hand is not None:
        check_type("hand", hand, Hand)
        check_hand(hand, situation, rules)
        for reading in readings(hand):
            if reading.form == "sets" or rules.worth(SPECIAL_FORMS[reading.form]) != "off":
                found = _CHECKLIST.met(Candidate(hand, reading, situation, rules))
                scored.append(Scored(stack(found, rules), reading))
    else:
        check_bonus(situation, rules)
    if len(situation.bonus) >= _FEWEST_BONUS_TILES and (at_once := _bonus_win(situation, rules)):
        if "eight_bonus" in at_once.items:  # the eighth tile ends the hand, whatever the other tiles are
            scored.clear()
        scored.append(Scored(at_once, None))
    if not scored:
        return Verdict("incomplete", scored)
    if len(scored) > 1:
        scored.sort(key=lambda one: rank(one.tally, rules), reverse=True)
    settlement = settle_count(scored[0].tally, situation, rules)
    return Verdict("win" if settlement else "too_few_faan", scored, settlement)


def _bonus_win(situation: Situation, rules: Rules) -> FaanCount | None:
    events = situation.events if rules.seven_flowers_adds else ()
    return bonus_win(len(situation.bonus), dict.fromkeys(sorted(events), 1), rules)


def paid_as(count: FaanCount, win: Win) -> Win:
    """The win as its items make it: one on bonus tiles is a self-draw, however the hand stood."""
    if count.at_once:
        return Win(self_draw=True, seat=win.seat, liable=win.liable)
    if not win.robbed_kong and "robbing_kong" in (*count.items, *count.inside, *count.off):
        return as_robbed(win)
    return win


def settle_count(count: FaanCount, win: Win, rules: Rules) -> Settlement | None:
    """What everyone pays for a count of items; None under the minimum."""
    return settle(count.faan, paid_as(count, win), rules) if toward_minimum(count, rules) >= rules.min else None


def near_misses(hand: Hand, reading: Reading, situation: Situation, rules: Rules) -> list[criteria.NearMiss]:
    """The items whose shape this reading has, but which do not count, and why."""
    check_type("hand", hand, Hand)
    played = (item for item in ITEMS.values() if rules.worth(item.id) != "off")
    return criteria.near_misses(played, Candidate(hand, reading, situation, rules))
