"""May a player do this? Each ruling takes the hand with the tile in question last."""

from collections.abc import Iterable
from dataclasses import replace

from scoring import moves
from scoring.checks import check_type
from scoring.errors import ImpossibleError, InvalidError
from scoring.hand import Hand, Waiting
from scoring.moves import (
    AbortRuling,
    Call,
    CallRuling,
    KanRuling,
    MoveRuling,
    RiichiRuling,
    Turn,
    WinRuling,
    reasons_that_apply,
)
from scoring.notation import Notated
from scoring.progress import (
    AnyHand,
    Discard,
    Progress,
    Shapes,
    as_whole,
    loose_tiles,
    rank_discards,
    shanten,
    size_of,
    useful_tiles,
)
from scoring.readings import splits
from scoring.riichi.payments import STICK
from scoring.riichi.rules import Rules
from scoring.riichi.situation import ONLY_RON, ONLY_TSUMO, RIICHI, Situation
from scoring.riichi.verdict import Verdict, score
from scoring.tiles import ALL_KINDS, NORTH, ORPHANS, Tile, kind, tile_name

KINDS_TO_ABORT = 9
_UNKNOWN = Turn()


def shapes(rules: Rules, players: int = 4) -> Shapes:
    """What counts as a complete hand under these rules."""
    return Shapes(fifth_tile_wait=rules.fifth_tile_wait, players=players)


def wall_needed(rules: Rules, players: int = 4) -> int:
    """The tiles left to draw that a riichi needs. Four stand for one more turn, which three players reach sooner."""
    return min(rules.riichi_wall, players)


def in_riichi(situation: Situation) -> bool:
    return not RIICHI.isdisjoint(situation.events)


def at_the_wall(situation: Situation, turn: Turn) -> Situation:
    """With the wall empty, the winning tile is the last one."""
    if turn.given(situation.events).wall != 0 or not situation.events.isdisjoint(ONLY_RON | ONLY_TSUMO):
        return situation
    return replace(situation, events=situation.events | {"haitei" if situation.tsumo else "houtei"})


def can_win(hand: AnyHand, situation: Situation, rules: Rules, turn: Turn = _UNKNOWN) -> WinRuling[Verdict]:
    """By ron or by tsumo, as the situation says. With the wall empty, the tile is the last one."""
    hand = as_whole(hand)
    verdict = score(hand, at_the_wall(situation, turn), rules)
    before = useful_tiles(hand.waiting, shapes(rules, situation.players), situation.seen)
    if not verdict.readings:
        return WinRuling(("incomplete",), verdict, before)
    passed = () if situation.tsumo else tuple(tile for tile in before.useful if tile in map(kind, turn.passed))
    may_rob = rules.rob_concealed_kan and verdict.best.reading.form == "orphans"
    reasons = reasons_that_apply(
        {
            "no_yaku": not verdict.best.items,
            "furiten": verdict.furiten or passed or (turn.furiten and not situation.tsumo),
            "concealed_kan": turn.concealed_kan and not may_rob,
        }
    )
    return WinRuling(reasons, verdict, before, verdict.furiten, passed)


def can_riichi(hand: AnyHand, situation: Situation, rules: Rules, turn: Turn = _UNKNOWN) -> RiichiRuling:
    """For a hand before its discard, or after it. Furiten does not forbid a riichi."""
    check_held(hand, situation)
    if (size := size_of(hand)) < 13:
        raise InvalidError("whole_hand_needed", counted=size)
    played, wall = shapes(rules, situation.players), turn.given(situation.events).wall
    stands = shanten(hand, played)
    discards = rank_discards(hand, played, situation.seen) if size > 13 else []
    ready = tuple(discard for discard in discards if discard.shanten == 0)
    is_ready = bool(ready) if discards else stands <= 0
    furiten = {discard.tile: found for discard in ready if (found := furiten_waits(discard, situation))}
    reasons = reasons_that_apply(
        {
            "open_hand": hand.is_open,
            "not_ready": not is_ready,
            "too_few_points": rules.riichi_points and turn.points is not None and turn.points < STICK,
            "too_few_tiles": wall is not None and wall < wall_needed(rules, situation.players),
            "in_riichi": in_riichi(situation),
        }
    )
    return RiichiRuling(reasons, stands, ready, furiten)


def furiten_waits(ready: Progress, situation: Situation) -> tuple[Tile, ...]:
    """The waits that are among the player's discards, counting the one about to be made."""
    discarded = [*situation.discards, ready.tile] if isinstance(ready, Discard) else situation.discards
    return tuple(tile for tile in ready.useful if tile in map(kind, discarded))


def can_chi(hand: AnyHand, situation: Situation, rules: Rules, turn: Turn = _UNKNOWN) -> CallRuling:
    """With each way to make it, and what may not be discarded after that."""
    before, tile = _checked(hand, situation, rules)
    if situation.players == 3:
        return CallRuling(("not_played",), ())
    side = moves.side_of(situation.discarder, situation.seat_wind) if situation.discarder else turn.side
    calls = _with_kuikae(moves.chis(before, tile), tile, rules)
    return _call_ruling(before, calls, situation, turn, wrong_player=side not in (None, "left"))


def can_pon(hand: AnyHand, situation: Situation, rules: Rules, turn: Turn = _UNKNOWN) -> CallRuling:
    """From any player, and with what may not be discarded after it."""
    before, tile = _checked(hand, situation, rules)
    calls = _with_kuikae(moves.pons(before, tile), tile, rules)
    return _call_ruling(before, calls, situation, turn, wrong_player=False)


def can_kan(hand: AnyHand, situation: Situation, rules: Rules, turn: Turn = _UNKNOWN) -> KanRuling:
    """The tile was drawn, unless the turn or the situation says otherwise."""
    before, tile = _checked(hand, situation, rules)
    discarded = bool(turn.discarded or turn.side or situation.discarder)
    found = tuple(moves.kans(before, tile, discarded=discarded))
    full = moves.kans_made(before, turn) == moves.MOST_KANS
    at_the_table = reasons_that_apply({"last_tile": turn.given(situation.events).wall == 0, "too_many_kans": full})
    if not found:
        locked = reasons_that_apply({"in_riichi": discarded and in_riichi(situation)})
        return KanRuling((*locked, "no_set", *at_the_table), found)
    if not in_riichi(situation):
        return KanRuling(at_the_table, found)
    if found[0].kind != "concealed" or found[0].made.group.first != kind(tile):
        return KanRuling(("in_riichi", *at_the_table), found)
    if before.size % 3 != 1:
        raise InvalidError("whole_hand_needed", counted=before.size + 1)
    played = shapes(rules, situation.players)
    waits_before, waits_after = _waits(before, played), _waits(found[0].after, played)
    if not waits_before:
        return KanRuling(("not_ready", *at_the_table), found)
    if waits_before != waits_after:
        return KanRuling(("wait_changes", *at_the_table), found, waits_before, waits_after)
    # The strict rule also counts a reading that waits on a tile of which the player holds all four.
    lost = _reading_without_triplet(before, ALL_KINDS if rules.riichi_kan == "strict" else waits_before, kind(tile))
    reasons = reasons_that_apply({"shape_changes": lost and rules.riichi_kan != "wait"})
    return KanRuling(reasons + at_the_table, found, waits_before, waits_after, lost)


def can_kita(hand: AnyHand, situation: Situation, rules: Rules, turn: Turn = _UNKNOWN) -> MoveRuling:
    """Setting a North aside, with three players. In riichi, only the North just drawn may go."""
    _, drawn = _checked(hand, situation, rules)
    if situation.players == 4:
        return MoveRuling(("not_played",))
    holds_a_north = NORTH in loose_tiles(hand)
    reasons = reasons_that_apply(
        {
            "no_north": not holds_a_north,
            "in_riichi": holds_a_north and in_riichi(situation) and drawn != NORTH,
            "last_tile": turn.given(situation.events).wall == 0,
        }
    )
    return MoveRuling(reasons)


def can_abort(hand: AnyHand, situation: Situation, rules: Rules) -> AbortRuling:
    """Nine terminals. A declared set, a discard, a kita or a riichi shows that the first draw is past."""
    _checked(hand, situation, rules)
    kinds = tuple(sorted(ORPHANS.intersection(loose_tiles(hand))))
    reasons = reasons_that_apply(
        {
            "too_few_kinds": len(kinds) < KINDS_TO_ABORT,
            "not_played": not rules.abortive_draws,
            "not_first_turn": hand.declared or situation.discards or situation.kita or in_riichi(situation),
        }
    )
    return AbortRuling(reasons, kinds)


def check_held(hand: AnyHand, situation: Situation) -> None:
    """Refuses sets, in a hand or part of one, that cannot be held in this situation."""
    check_type("hand", hand, Notated, Waiting, Hand)
    if in_riichi(situation) and hand.is_open:
        raise ImpossibleError("riichi_on_open_hand")
    if situation.players == 3 and any(on_table.group.shape == "run" for on_table in hand.declared):
        raise ImpossibleError("no_chi_in_three_player")


def _checked(hand: AnyHand, situation: Situation, rules: Rules) -> tuple[Notated, Tile]:
    check_held(hand, situation)
    return moves.split_last_tile(hand, shapes(rules, situation.players), situation.seen)


def _with_kuikae(calls: list[Call], called: Tile, rules: Rules) -> list[Call]:
    if not rules.kuikae_ban:
        return calls
    return [replace(call, forbidden=_swaps(call, kind(called))) for call in calls]


def _call_ruling(
    hand: Notated, calls: list[Call], situation: Situation, turn: Turn, *, wrong_player: bool
) -> CallRuling:
    whole = hand.size == 13
    swapping = False
    if turn.then_discard is not None and calls:
        calls, swapping = _ways_to_discard(calls, turn.then_discard)
    reasons = reasons_that_apply(
        {
            "in_riichi": in_riichi(situation),
            "no_set": not calls,
            "wrong_player": wrong_player,
            "last_tile": turn.given(situation.events).wall == 0,
            "kuikae": swapping,
            "no_discard": whole and calls and not any(call.leaves_a_discard for call in calls),
        }
    )
    return CallRuling(reasons, tuple(calls))


def _ways_to_discard(calls: list[Call], discard: Tile) -> tuple[list[Call], bool]:
    """The ways to call that let this tile go next. If there are none: the ways that keep it, and True for kuikae."""
    keeping = [call for call in calls if kind(discard) in map(kind, call.rest)]
    if not keeping:
        raise ImpossibleError("discard_not_held", tile=tile_name(discard))
    allowing = [call for call in keeping if kind(discard) not in call.forbidden]
    return allowing or keeping, not allowing


def _swaps(call: Call, called: Tile) -> tuple[Tile, ...]:
    """Kuikae: the tiles held that would have made a set with the same two."""
    group = call.made.group
    alike = {called}
    if group.shape == "run" and called == group.first and called % 9 < 6:
        alike.add(called + 3)
    if group.shape == "run" and called == group.first + 2 and called % 9 > 2:
        alike.add(called - 3)
    return tuple(sorted(alike.intersection(map(kind, call.rest))))


def _waits(hand: AnyHand, played: Shapes) -> tuple[Tile, ...]:
    progress = useful_tiles(hand, played)
    return tuple(progress.useful) if progress.shanten == 0 else ()


def _reading_without_triplet(hand: Notated, waits: Iterable[Tile], tile: Tile) -> tuple[tuple[Tile, ...], ...]:
    """The concealed groups of some winning hand in which the three copies of the tile are not a triplet."""
    held = [kind(one) for one in hand.concealed]
    for wait in waits:
        for groups in splits([*held, wait]):
            if not any(group.shape == "triplet" and group.first == tile for group in groups):
                return tuple(group.tiles for group in groups)
    return ()
