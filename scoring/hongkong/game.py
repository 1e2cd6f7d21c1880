"""How a Hong Kong game runs, and how it is settled up."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from scoring.amounts import Amount, exact
from scoring.checks import check_amount
from scoring.entries import Chombo, Drawn, HandEntry, Paid, Penalty, Swapped, Won
from scoring.errors import ImpossibleError, InvalidError
from scoring.game import (
    Game,
    Movement,
    Play,
    State,
    Step,
    collected,
    in_turn,
    payment_step,
    penalised,
    seat_of,
    seats_swapped,
)
from scoring.hongkong.payments import Win, false_win_payment, settle
from scoring.hongkong.rules import Rules
from scoring.seats import SEATS, Wind, paid_by

PLAYERS = 4


class Transfer(NamedTuple):
    payer: int
    payee: int
    amount: Amount


def new_game(rules: Rules) -> Game[Rules]:
    """A game before its first hand, with everyone at nothing."""
    return Game(rules, _play, State((0,) * PLAYERS, (0,) * PLAYERS))


def fewest_transfers(scores: Sequence[Amount]) -> list[Transfer]:
    """Who pays whom. Debts that equal a credit go first, which among four or five players gives the fewest payments."""
    for score in scores:
        check_amount(score)
    if sum(scores) != 0:
        raise InvalidError("unbalanced_scores")
    left, transfers = list(scores), []
    while any(left):
        payers = [player for player, score in enumerate(left) if score < 0]
        payees = [player for player, score in enumerate(left) if score > 0]
        pairs = product(payers, payees)
        payer, payee = max(pairs, key=lambda pair: (left[pair[0]] == -left[pair[1]], left[pair[1]] - left[pair[0]]))
        amount = exact(min(-left[payer], left[payee]))
        left[payer] += amount
        left[payee] -= amount
        transfers.append(Transfer(payer, payee, amount))
    return transfers


def _play(state: State, entry: Play, rules: Rules) -> Step:
    match entry:
        case Paid():
            step = payment_step(state, entry)
            if entry.amount * 4 % 1:
                raise InvalidError("not_quarters")
            return step
        case Penalty(player, amount):
            return Step(entry, state, (), penalised(state, player, amount))
        case Swapped():
            return Step(entry, state, (), seats_swapped(state, entry))
    return _play_hand(state, entry, rules)


def _play_hand(state: State, entry: HandEntry, rules: Rules) -> Step:
    movements: list[Movement] = []
    match entry:
        case Won(_, discarder, riichi) if not riichi:
            winners = in_turn(entry, state)[: 1 if rules.multiple_win == "nearest" else None]
            for winner in winners:
                win = Win(
                    self_draw=discarder is None,
                    seat=state.seat(winner.player),
                    discarder=seat_of(discarder, state),
                    liable=seat_of(winner.liable, state),
                    robbed_kong=any(claimant.robbed_kong for claimant in entry.winners),  # they claim one tile
                )
                movements += collected(settle(winner.worth, win, rules), winner.player, state, "win")
            entry = replace(entry, winners=winners)
            repeats = rules.win_repeats and any(winner.player == state.dealer for winner in winners)
        case Drawn() if entry == Drawn():
            repeats = rules.draw_repeats
        case Chombo(player):
            if each := false_win_payment(rules):
                owed = paid_by(state.seat(player), PLAYERS, None, each, each)
                movements = collected(owed, player, state, "chombo", -1)
            repeats = True
        case _:
            raise ImpossibleError("riichi_only")
    paid = state.moved(movements)
    return Step(entry, state, tuple(movements), paid if repeats else _deal_passed(paid, rules))


def _deal_passed(state: State, rules: Rules) -> State:
    last = state.deal + 1 == (SEATS.index(Wind(rules.length)) + 1) * PLAYERS
    return replace(state, ending="last_hand") if last else replace(state, deal=state.deal + 1)
