"""May a player do this? Each ruling takes the hand with the tile in question last.

The game has no riichi, no furiten, no abortive draw, and no limit on what is discarded after a call.
"""

from dataclasses import replace

from scoring import moves
from scoring.hongkong.rules import Rules
from scoring.hongkong.situation import FIRST_TURN, Situation
from scoring.hongkong.verdict import Verdict, score
from scoring.moves import CallRuling, KanRuling, Turn, WinRuling, reasons_that_apply
from scoring.progress import AnyHand, Shapes, as_whole, useful_tiles
from scoring.tiles import kind

_UNKNOWN = Turn()


def shapes(rules: Rules) -> Shapes:
    """What counts as a complete hand under these rules."""
    pairs, orphans = (rules.worth(shape) != "off" for shape in ("seven_pairs", "thirteen_orphans"))
    return Shapes(seven_pairs=pairs, thirteen_orphans=orphans, fifth_tile_wait=False)


def at_the_wall(situation: Situation, turn: Turn) -> Situation:
    """With the wall empty, the winning tile is the last one."""
    if turn.given(situation.events).wall != 0 or not situation.events.isdisjoint(FIRST_TURN | {"robbing_kong"}):
        return situation
    return replace(situation, events=situation.events | {"last_tile" if situation.self_draw else "last_discard"})


def can_win(hand: AnyHand, situation: Situation, rules: Rules, turn: Turn = _UNKNOWN) -> WinRuling[Verdict]:
    """Off a discard or self-drawn, as the situation says. With the wall empty, the tile is the last one."""
    hand = as_whole(hand)
    verdict = score(hand, at_the_wall(situation, turn), rules)
    before, tile = useful_tiles(hand.waiting, shapes(rules)), kind(hand.winning)
    if not verdict.readings:
        return WinRuling(("incomplete",), verdict, before)
    passed = (tile,) if not situation.self_draw and tile in map(kind, turn.passed) else ()  # 過水: that tile alone
    reading = verdict.best.reading
    may_rob = rules.rob_concealed_kong and reading is not None and reading.form == "orphans"
    reasons = reasons_that_apply(
        {
            "too_few_faan": verdict.outcome == "too_few_faan",
            "passed_tile": passed,
            "concealed_kan": turn.concealed_kan and not may_rob,
        }
    )
    return WinRuling(reasons, verdict, before, passed=passed)


def can_chow(hand: AnyHand, situation: Situation, rules: Rules, turn: Turn = _UNKNOWN) -> CallRuling:
    """With each way to make it."""
    calls = tuple(moves.chis(*moves.split_last_tile(hand, shapes(rules))))
    side = moves.side_of(situation.discarder, situation.seat_wind) if situation.discarder else turn.side
    reasons = reasons_that_apply(
        {"no_set": not calls, "wrong_player": side not in (None, "left"), "last_tile": _is_last(situation, turn)}
    )
    return CallRuling(reasons, calls)


def can_pong(hand: AnyHand, situation: Situation, rules: Rules, turn: Turn = _UNKNOWN) -> CallRuling:
    """From any player."""
    calls = tuple(moves.pons(*moves.split_last_tile(hand, shapes(rules))))
    return CallRuling(reasons_that_apply({"no_set": not calls, "last_tile": _is_last(situation, turn)}), calls)


def can_kong(hand: AnyHand, situation: Situation, rules: Rules, turn: Turn = _UNKNOWN) -> KanRuling:
    """The tile was drawn, unless the turn or the situation says that it is a discard."""
    discarded = bool(turn.discarded or turn.side or situation.discarder)
    found = tuple(moves.kans(*moves.split_last_tile(hand, shapes(rules)), discarded=discarded))
    return KanRuling(reasons_that_apply({"no_set": not found, "last_tile": _is_last(situation, turn)}), found)


def _is_last(situation: Situation, turn: Turn) -> bool:
    return turn.given(situation.events).wall == 0
