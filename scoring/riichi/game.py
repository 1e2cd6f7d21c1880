"""How a riichi game runs: what each entry moves, whose deal is next, and when it ends."""

from dataclasses import replace
from typing import get_args

from scoring.checks import check_whole
from scoring.entries import Abort, Aborted, Chombo, Drawn, Paid, Penalty, Swapped, Won
from scoring.errors import ImpossibleError, InvalidError
from scoring.game import (
    Ending,
    Game,
    Movement,
    Play,
    State,
    Step,
    check_seated,
    collected,
    exchanged,
    in_turn,
    payment_step,
    penalised,
    seat_of,
    seats_swapped,
)
from scoring.riichi.endings import Final, noten_payments, ranked, starting_points
from scoring.riichi.payments import STICK, Win, settle
from scoring.riichi.rules import Rules
from scoring.riichi.table import MANGAN_BASE
from scoring.seats import SEATS, Settlement, Wind

_NEED_FOUR_PLAYERS = ("four_winds", "four_riichi", "triple_ron")


def new_game(rules: Rules, players: int = 4) -> Game[Rules]:
    """A game of three or four players, before its first hand."""
    check_whole(players)
    if players not in (3, 4):
        raise InvalidError("three_or_four_players", given=players)
    return Game(rules, _play, State((starting_points(rules, players),) * players, (0,) * players))


def result_of(game: Game[Rules]) -> Final:
    """Places, uma, oka and penalties, were the game to end as it stands. `state.owners` says whose each seat's is."""
    state = game.state
    points = [int(state.scores[player]) for player in state.seated]  # only Hong Kong amounts can be fractions
    return ranked(points, state.sticks, game.rules, [state.penalties[player] for player in state.seated])


def aborts_played(rules: Rules, players: int = 4) -> list[Abort]:
    played = []
    for why in get_args(Abort):
        is_in_the_rules = rules.multiple_ron == "double" if why == "triple_ron" else rules.abortive_draws
        if is_in_the_rules and (players == 4 or why not in _NEED_FOUR_PLAYERS):
            played.append(why)
    return played


def target_of(rules: Rules, players: int) -> int:
    return 1000 * (rules.sanma_target if players == 3 else rules.target)


def hands_to_go(state: State, rules: Rules) -> int:
    """Scheduled deals after this one. It is negative in sudden death."""
    return (SEATS.index(Wind(rules.length)) + 1) * state.players - 1 - state.deal


def _play(state: State, entry: Play, rules: Rules) -> Step:
    match entry:
        case Won(winners) if len(winners) == 3 and rules.multiple_ron == "double":
            return _abort(state, Aborted("triple_ron", entry.riichi), rules)
        case Won():
            return _win(state, entry, rules)
        case Drawn():
            return _draw(state, entry, rules)
        case Aborted():
            return _abort(state, entry, rules)
        case Chombo():
            return _chombo(state, entry, rules)
        case Paid():
            return _payment(state, entry, rules)
        case Penalty():
            return _penalty(state, entry)
        case Swapped():
            return _swap(state, entry)


def _win(state: State, won: Won, rules: Rules) -> Step:
    winners = in_turn(won, state)[: 1 if rules.multiple_ron == "nearest" else None]
    nearest, *others = winners
    movements = _sticks_put_down(state, won.riichi, rules)
    for winner in winners:
        win = Win(
            tsumo=won.discarder is None,
            seat=state.seat(winner.player),
            discarder=seat_of(won.discarder, state),
            liable=seat_of(winner.liable, state),
            honba=state.honba if winner is nearest or rules.multiple_ron_honba == "each" else 0,
            players=state.players,
        )
        liable_base = 0 if winner.liable is None else winner.liable_base or winner.worth
        movements += collected(settle(winner.worth, win, rules, liable_base), winner.player, state, "win")
    returned = [w.player for w in others if w.player in won.riichi and rules.multiple_ron_sticks == "own"]
    movements += [Movement(player, STICK, "sticks") for player in returned]
    if rest := state.sticks + len(won.riichi) - len(returned):
        movements.append(Movement(nearest.player, STICK * rest, "sticks"))
    repeats = any(winner.player == state.dealer for winner in winners)
    paid = replace(state.moved(movements), honba=state.honba + 1 if repeats else 0, sticks=0)
    return Step(replace(won, winners=winners), state, tuple(movements), _next_hand(paid, rules, repeats=repeats))


def _draw(state: State, drawn: Drawn, rules: Rules) -> Step:
    if drawn.nagashi and not rules.nagashi:
        raise ImpossibleError("nagashi_not_played")
    if unready := drawn.riichi - drawn.ready - drawn.dead:
        raise ImpossibleError("riichi_not_ready", player=min(unready))
    if dead := drawn.dead & (drawn.ready | drawn.nagashi):
        raise ImpossibleError("dead_hand_counts", player=min(dead))
    movements = _sticks_put_down(state, drawn.riichi, rules)
    for player in sorted(drawn.nagashi):
        movements += collected(_mangan_tsumo(state, player, rules), player, state, "nagashi")
    gets, pays = noten_payments(len(drawn.ready), state.players)
    if gets and rules.noten_payments and not drawn.nagashi:
        movements += [Movement(p, gets if p in drawn.ready else -pays, "noten") for p in state.seated]
    paid = replace(state.moved(movements), honba=state.honba + 1, sticks=state.sticks + len(drawn.riichi))
    return Step(drawn, state, tuple(movements), _next_hand(paid, rules, repeats=state.dealer in drawn.ready))


def _abort(state: State, aborted: Aborted, rules: Rules) -> Step:
    if aborted.why not in aborts_played(rules, state.players):
        raise ImpossibleError("abort_needs_four" if aborted.why in aborts_played(rules) else "abort_not_played")
    if aborted.why == "four_riichi":
        aborted = replace(aborted, riichi=frozenset(state.seated))
    movements = _sticks_put_down(state, aborted.riichi, rules)
    paid = replace(state.moved(movements), honba=state.honba + 1, sticks=state.sticks + len(aborted.riichi))
    return Step(aborted, state, tuple(movements), _replayed(paid, rules))


def _chombo(state: State, chombo: Chombo, rules: Rules) -> Step:
    if rules.chombo == "mangan":
        movements = collected(_mangan_tsumo(state, chombo.player, rules), chombo.player, state, "chombo", -1)
        return Step(chombo, state, tuple(movements), _replayed(state.moved(movements), rules))
    return Step(chombo, state, (), penalised(state, chombo.player, rules.chombo) if rules.chombo else state)


def _payment(state: State, paid: Paid, rules: Rules) -> Step:
    check_seated(paid.payers | paid.payees, state)
    step = payment_step(state, paid)
    if paid.amount % 100:
        raise InvalidError("payment_in_hundreds")
    return step if state.ending else step._replace(after=_replayed(step.after, rules))


def _penalty(state: State, penalty: Penalty) -> Step:
    """A player who has left may be penalised while a seat still plays for their result."""
    player = penalty.player
    if player in state.owners:
        player = state.seated[state.owners.index(player)]
    check_seated([player], state)
    return Step(penalty, state, (), penalised(state, player, penalty.amount))


def _swap(state: State, swap: Swapped) -> Step:
    """The points and the penalties stay with the seat, so the two players exchange them."""
    after = seats_swapped(state, swap)
    gain = after.scores[swap.other] - after.scores[swap.one]
    movements = (Movement(swap.one, gain, "swap"), Movement(swap.other, -gain, "swap"))
    penalties = tuple(after.penalties[player] for player in exchanged(range(len(after.penalties)), swap))
    return Step(
        swap, state, movements, replace(after.moved(movements), penalties=penalties, owners=_owners(state, swap))
    )


def _owners(state: State, swap: Swapped) -> tuple[int, ...]:
    owners = list(state.owners)
    if swap.one in state.seated and swap.other in state.seated:
        one, other = state.seated.index(swap.one), state.seated.index(swap.other)
        owners[one], owners[other] = owners[other], owners[one]
    elif swap.takes_result:
        leaver, newcomer = (swap.one, swap.other) if swap.one in state.seated else (swap.other, swap.one)
        owners[state.seated.index(leaver)] = newcomer
        if owners.count(newcomer) > 1:
            raise ImpossibleError("two_results")
    return tuple(owners)


def _sticks_put_down(state: State, players: frozenset[int], rules: Rules) -> list[Movement]:
    if rules.riichi_points and (short := [player for player in players if state.scores[player] < STICK]):
        raise ImpossibleError("riichi_without_points", player=min(short))
    return [Movement(player, -STICK, "riichi") for player in sorted(players)]


def _mangan_tsumo(state: State, player: int, rules: Rules) -> Settlement:
    return settle(MANGAN_BASE, Win(tsumo=True, seat=state.seat(player), players=state.players), rules)


def _replayed(state: State, rules: Rules) -> State:
    return replace(state, ending="bust") if rules.bust and min(state.scores) < 0 else state


def _next_hand(state: State, rules: Rules, *, repeats: bool) -> State:
    if ending := _replayed(state, rules).ending or _ending(state, rules, repeats=repeats):
        return replace(state, ending=ending)
    return state if repeats else replace(state, deal=state.deal + 1)


def _ending(state: State, rules: Rules, *, repeats: bool) -> Ending | None:
    to_go = hands_to_go(state, rules)
    if to_go > 0:
        return None
    leader = max(state.seated, key=lambda player: state.scores[player])  # a tie goes to the earlier seat
    decided = not rules.sudden_death or state.scores[leader] >= target_of(rules, state.players)
    if repeats:
        leads = leader == state.dealer
        return "dealer_leads" if leads and decided and (rules.dealer_stops or to_go < 0) else None
    if decided:
        return "target_reached" if to_go else "last_hand"
    return "extra_round_over" if to_go == -state.players else None
