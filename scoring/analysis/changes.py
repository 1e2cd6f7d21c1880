"""Each single thing that a player could have had differently in mind, and the case with it changed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from scoring import hongkong, riichi
from scoring.analysis.case import AnyCase, Result, judge
from scoring.errors import InvalidError, ScoringError
from scoring.hand import Hand
from scoring.hongkong import rules as hongkong_rules
from scoring.hongkong import situation as hongkong_situation
from scoring.hongkong.faan import ITEMS
from scoring.readings import waits
from scoring.riichi import situation as riichi_situation
from scoring.riichi.possible_fu import possible_fu
from scoring.riichi.rules import LOCAL_YAKU, NOT_FOR_WINS
from scoring.riichi.table import FU_ROWS, MANGAN_HAN, YAKUMAN_HAN
from scoring.riichi.yaku import YAKU
from scoring.seats import DEALER, SEATS
from scoring.tiles import WINDS, kind

COUNTS = ("han", "fu", "faan")
_USUAL_HONBA_OR_STICKS = range(9)
_DEALERS_ALONE = frozenset({"heavenly"} | riichi_situation.IMPLY_DEALER)


class Change(NamedTuple):
    """One thing changed, by the name of its option or switch. The value of `with` is an event and whether it holds."""

    name: str
    value: Any
    is_switch: bool = False


class Trial(NamedTuple):
    """A change, and what the case then comes to."""

    change: Change
    result: Result


class Trials:
    """A case scored, and scored again for each change that is asked about, but never twice for one."""

    def __init__(self, case: AnyCase) -> None:
        self.case, self.result = case, judge(case)
        self._results: dict[object, Result] = {}

    def result_of(self, change: Change) -> Result | None:
        """None if it cannot happen."""
        recount = change.name in COUNTS and not change.is_switch
        try:
            case = changed(_as_a_count(self.result) if recount else self.case, change)
            key = case.hand, case.situation, case.ruleset.layer  # two changes can lead to one case
            if key not in self._results:
                self._results[key] = judge(case)
        except ScoringError:
            return None
        return self._results[key]

    def of(self, changes: Iterable[Change]) -> list[Trial]:
        return [Trial(change, result) for change in changes if (result := self.result_of(change))]


def changed(case: AnyCase, change: Change) -> AnyCase:
    """The case with that one change. A discarder or a liable player who no longer fits is left out."""
    name, value, is_switch = change
    situation = case.situation
    if is_switch:
        return replace(case, ruleset=case.ruleset.changed(name, value))
    match name:
        case "han" | "fu" | "faan":
            return replace(case, hand=replace(case.hand, **{name: value}))
        case "hand":
            return replace(case, hand=case.hand.won_on(value))
        case "wait":
            return replace(case, hand=case.hand.waiting.plus(value))
        case "called":
            held = tuple(tile for on_table in case.hand.declared if on_table.called for tile in on_table.tiles)
            kongs = tuple(on_table for on_table in case.hand.declared if not on_table.called)
            return replace(case, hand=Hand(case.hand.concealed + held, kongs, case.hand.winning))
        case "tsumo" | "self_draw":
            return _with_other_players(replace(case, unsaid=case.unsaid - {"how"}), discarder=None, **{name: value})
        case "liable":
            return _with_other_players(case, liable=value)
        case "dealer":
            discarder = None if situation.discarder is DEALER else situation.discarder
            liable = "liable" if situation.liable is DEALER else situation.liable
            situation = replace(situation, seat=DEALER if value else None, discarder=discarder, liable=liable)
        case "with":
            situation = _with_event(case, *value)
        case "flowers":
            situation = replace(situation, bonus=value)
        case "seat" | "round" | "honba" | "sticks" | "players" | "dora" | "ura":
            situation = replace(situation, **{name: value})
        case _:
            raise InvalidError("unknown_item", item=name)
    return replace(case, situation=situation)


def _with_other_players(case: AnyCase, **fields: Any) -> AnyCase:
    """An assumed seat is the first that is free, and must not move when a player leaves theirs."""
    situation = replace(case.situation, **fields)
    if case.has_tiles and situation.seat_wind is not case.situation.seat_wind:
        situation = replace(situation, seat=case.situation.seat_wind)
    return replace(case, situation=situation)


def _with_event(case: AnyCase, event: str, holds: bool) -> Any:
    """What was unsaid follows the events, as it does when they are first given."""
    events = case.situation.events | {event} if holds else case.situation.events - {event}
    fields: dict[str, Any] = {"events": events}
    if "how" in case.unsaid:
        drawn = riichi_situation.ONLY_TSUMO if case.is_riichi else hongkong_situation.ONLY_SELF_DRAWN
        fields["tsumo" if case.is_riichi else "self_draw"] = not drawn.isdisjoint(events)
    if {"seat", "dealer"} <= case.unsaid and event in _DEALERS_ALONE:
        fields["seat"] = DEALER if holds else None
    return replace(case.situation, **fields)


def _as_a_count(result: Result) -> AnyCase:
    case = result.case
    if result.value:
        stated = riichi.Stated(han=result.value.han, fu=result.value.fu or None)
        return replace(case, hand=stated, situation=replace(case.situation, liable=None))
    return replace(case, hand=hongkong.Stated(faan=result.faan))


def every_change(result: Result) -> Iterator[Change]:
    case = result.case
    yield from _other_switches(case)
    if case.has_tiles:
        yield from other_seats(case)
        yield from other_rounds(case)
        yield from other_winning_tiles(case)
        yield from _other_events(case)
    yield from _riichi_table(case.situation) if case.is_riichi else _hongkong_table(case.situation)
    if result.settlement or not case.has_tiles:
        yield from _other_counts(result)


def other_way_to_win(situation: riichi.Win | hongkong.Win) -> Change:
    if isinstance(situation, riichi.Win):
        return Change("tsumo", not situation.tsumo)
    return Change("self_draw", not situation.self_draw)


def holds_winds(case: AnyCase) -> bool:
    return case.has_tiles and case.hand is not None and not WINDS.isdisjoint(case.hand.kinds)


def other_seats(case: AnyCase) -> list[Change]:
    return [Change("seat", seat) for seat in SEATS if seat is not case.situation.seat_wind]


def other_rounds(case: AnyCase) -> list[Change]:
    return [Change("round", wind) for wind in SEATS if wind is not case.situation.round]


def other_winning_tiles(case: AnyCase) -> list[Change]:
    by_kind = {kind(tile): tile for tile in case.hand.concealed} if case.hand else {}
    return [Change("hand", tile) for of_kind, tile in by_kind.items() if of_kind != kind(case.hand.winning)]


def other_play(case: AnyCase) -> list[Change]:
    """Other tiles that the hand was waiting on, and the same tiles with no set called."""
    if case.hand is None:
        return []
    changes = [Change("wait", tile) for tile in waits(case.hand.waiting) if tile != kind(case.hand.winning)]
    return [*changes, Change("called", False)] if case.hand.is_open else changes


def _other_switches(case: AnyCase) -> Iterator[Change]:
    rules = case.ruleset.rules
    spelled, idle = rules.spelled(), _idle_switches(case)
    for switch, values in rules.usual_values().items():
        if switch not in idle:
            yield from (Change(switch, value, is_switch=True) for value in values if value != spelled[switch])


def _idle_switches(case: AnyCase) -> set[str]:
    """Those that cannot bear on this win, and are not worth scoring it again for."""
    win, rules = case.situation, case.ruleset.rules
    if not case.is_riichi:
        return {*hongkong_rules.NOT_FOR_WINS, "unit"}
    held = riichi.switched_off(case.hand, win, rules) if case.has_tiles else ()
    idle = {*NOT_FOR_WINS, *(name for name in LOCAL_YAKU if name not in held and not YAKU[name].worth(rules))}
    if not win.honba:
        idle.add("honba_value")
    if win.players == 4:
        idle.add("tsumo_loss")
    return idle


def _other_events(case: AnyCase) -> list[Change]:
    items, events = (YAKU, riichi_situation.EVENTS) if case.is_riichi else (ITEMS, hongkong_situation.EVENTS)
    if case.is_riichi:
        events -= {name for name in riichi_situation.LOCAL_EVENTS if not YAKU[name].worth(case.ruleset.rules)}
    return [Change("with", (item, item not in case.situation.events)) for item in items if item in events]


def _riichi_table(win: riichi.Win) -> Iterator[Change]:
    yield Change("dealer", not win.dealer)
    yield other_way_to_win(win)
    for name, now in (("honba", win.honba), ("sticks", win.sticks)):
        yield from (Change(name, n) for n in sorted({*_USUAL_HONBA_OR_STICKS, now + 1, abs(now - 1)} - {now}))
    yield Change("players", 3 if win.players == 4 else 4)
    if win.liable:
        yield Change("liable", None)


def _hongkong_table(win: hongkong.Win) -> Iterator[Change]:
    yield other_way_to_win(win)
    yield Change("liable", None if win.liable else "liable")
    if isinstance(win, hongkong.Situation) and win.bonus:
        yield Change("flowers", frozenset())


def _other_counts(result: Result) -> Iterator[Change]:
    case, value = result.case, result.value
    if value is None:
        rules = case.ruleset.rules
        yield from (Change("faan", faan) for faan in range(rules.min, rules.cap + 1) if faan != result.faan)
    elif not (value.yakuman and case.has_tiles):
        if result.outcome == "fu_needed":
            yield from (Change("fu", fu) for fu in possible_fu(case.hand, case.situation, case.ruleset.rules))
        elif value.han < MANGAN_HAN:
            yield from (Change("fu", fu) for fu in FU_ROWS if fu != value.fu)
        yield from (Change("han", han) for han in range(1, YAKUMAN_HAN + 1) if han != value.han)
