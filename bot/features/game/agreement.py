"""The game supplies a win's seats, round, honba, sticks and rules. A line may repeat them, but must not differ."""

from bot.core.refusal import RefusalError
from bot.core.variants import ruleset_of
from bot.features.game.causes import GameCause
from bot.features.game.reports import Claimant, HandName, ReportedWin, Table
from scoring.seats import DEALER


def check_agrees(win: ReportedWin, table: Table) -> None:
    state = table.state
    this_hand = HandName(state.round, state.hand_number)
    rounds = {claimant.hand.round for claimant in win.claimants}
    if win.hand_name not in (None, this_hand) or rounds - {None, state.round}:
        raise RefusalError(GameCause.GAME_AT_ANOTHER_HAND, round=this_hand.round, number=this_hand.number)
    for claimant in win.claimants:
        _check_claimant(claimant, table)


def _check_claimant(claimant: Claimant, table: Table) -> None:
    state, hand = table.state, claimant.hand
    seat = state.seat(claimant.player)
    name, dealer = table.players[claimant.player].name, table.players[state.dealer].name

    def differs(option: str, value: object) -> bool:
        return option in hand.said and getattr(hand, option) not in (None, value)

    if differs("honba", state.honba):
        raise RefusalError(GameCause.GAME_HAS_HONBA, honba=state.honba)
    if differs("dealer", seat is DEALER):
        cause = GameCause.WINNER_DEALS if seat is DEALER else GameCause.ANOTHER_DEALS
        raise RefusalError(cause, name=name, other=dealer)
    if differs("seat", seat):
        raise RefusalError(GameCause.GAME_HAS_SEAT, name=name, seat=seat)
    if differs("players", state.players):
        raise RefusalError(GameCause.GAME_HAS_PLAYERS, players=state.players)
    if differs("sticks", 0):
        raise RefusalError(GameCause.STICKS_BY_NAME)
    if hand.rules and ruleset_of(table.kind, table.ruleset.layer, hand.rules) != table.ruleset:
        raise RefusalError(GameCause.GAME_KEEPS_RULES)
