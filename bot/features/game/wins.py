"""Scores a reported win. The scoring commands count each hand, in the seats that the game supplies."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from bot.core.command import Answer
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.features.club.players import Player
from bot.features.game.agreement import check_agrees
from bot.features.game.causes import GameCause
from bot.features.game.hand_facts import WinRequest, facts_of, request_of
from bot.features.game.kept import Counted, CountedHand
from bot.features.game.prices import counted_by_price, hands_that_pay, price_in
from bot.features.game.reports import Claimant, ReportedWin, Table
from bot.features.score.answer import WinAnswer
from bot.features.score.commands import WINS
from bot.features.score.riichi import Riichi
from bot.features.score.riichi_hand import RiichiHand
from scoring import ScoringError, Winner, Won
from scoring.analysis import Result
from scoring.errors import ErrorCode
from scoring.game import State, seat_of
from scoring.riichi.possible_fu import possible_fu
from scoring.riichi.situation import RIICHI

_USUAL_LEAST_FU = 30  # 20 and 25 fu are for pinfu and seven pairs, which players tend to name
_MOST_FU_OFFERED = 3


class ScoredWin(NamedTuple):
    counted: Counted
    answers: tuple[Answer[WinAnswer], ...]  # the scoring command's, for each winner


class NoWinError(Exception):
    """The hand was understood, but it does not win, or not for what was claimed."""

    def __init__(self, player: Player, answer: Answer[WinAnswer]) -> None:
        self.player = player
        self.answer = answer


class UnclearWinError(RefusalError):
    """Something is missing from the win, or does not fit. `meant` are the wins that it may have been."""

    def __init__(self, code: ErrorCode | Enum, meant: Iterable[ReportedWin], **facts: object) -> None:
        super().__init__(code, (), **facts)
        self.meant = tuple(meant)


def score_win(reported: ReportedWin, table: Table) -> ScoredWin:
    check_agrees(reported, table)
    win = _with_seats_as_players(reported, table.state)
    try:
        return _scored(win, table)
    except NoWinError as no_win:
        answer = no_win.answer.content
        if answer.result.outcome != "fu_needed" or answer.ruling or not answer.result.value:
            raise
        case = answer.result.case
        likeliest = possible_fu(case.hand, case.situation, table.ruleset.rules)
        likeliest.sort(key=lambda fu: fu < _USUAL_LEAST_FU)
        meant = [_with_hand(win, table.players.index(no_win.player), fu=fu) for fu in likeliest[:_MOST_FU_OFFERED]]
        raise UnclearWinError(GameCause.ADD_THE_FU, meant, han=answer.result.value.han) from None
    except ScoringError as error:
        raise UnclearWinError(error.code, _may_have_meant(error.code, win, table), **error.facts) from None


def score_again(counted: Counted, table: Table) -> Counted:
    """A stored win, at a table whose winds may not be those that it was first scored in."""
    won = counted.entry
    assert isinstance(won, Won)
    old = {count.player: count for count in counted.counts}
    claimants = tuple(
        Claimant(winner.player, request_of(old[winner.player].hand, table.kind), winner.liable)
        for winner in won.winners
    )
    new = _scored(ReportedWin(claimants, won.discarder, won.riichi), table).counted
    return Counted(new.entry, tuple(replace(count, by_price=old[count.player].by_price) for count in new.counts))


def _with_seats_as_players(win: ReportedWin, state: State) -> ReportedWin:
    """A hand may say `from:west`, `liable:north` or `riichi`, as it would to a scoring command."""
    discarders = set() if win.discarder is None else {win.discarder}
    claimants, riichi = [], set(win.riichi)
    for claimant in win.claimants:
        hand, liable = claimant.hand, claimant.liable
        if hand.from_:
            discarders.add(state.player_at(hand.from_))
        if hand.liable == "liable":
            raise RefusalError(GameCause.WHO_IS_LIABLE)
        if hand.liable:
            liable = state.player_at(hand.liable)
        if _names_riichi(hand):
            riichi.add(claimant.player)
        claimants.append(Claimant(claimant.player, replace(hand, from_=None, liable=None), liable))
    if len(discarders) > 1:
        raise RefusalError(GameCause.TWO_DISCARDERS)
    return ReportedWin(tuple(claimants), min(discarders, default=None), frozenset(riichi))


def _may_have_meant(cause: ErrorCode | Enum, win: ReportedWin, table: Table) -> Iterator[ReportedWin]:
    first, *others = win.claimants
    if cause == GameCause.RON_OR_TSUMO:
        winners = {claimant.player for claimant in win.claimants}
        yield from (replace(win, discarder=player) for player in range(len(table.players)) if player not in winners)
    if others:
        return
    if cause == GameCause.RON_OR_TSUMO:
        yield _with_hand(win, first.player, **{"tsumo" if table.kind == "riichi" else "self_draw": True})
    elif cause == GameCause.PRICE_IS_UNCLEAR and (price := price_in(first.hand)) and isinstance(first.hand, Riichi):
        for hand in hands_that_pay(first.hand, price, first.player, win, table):
            yield replace(win, claimants=(replace(first, hand=hand),))
    elif cause == "open_or_concealed":
        yield _with_hand(win, first.player, open=True)
        yield _with_hand(win, first.player, open=False)
    elif cause == "self_drawn_from":
        yield ReportedWin((replace(first, liable=win.discarder),), None, win.riichi)
        yield replace(win, discarder=None)


def _with_hand(win: ReportedWin, winner: int, **options: object) -> ReportedWin:
    claimants = [
        replace(claimant, hand=claimant.hand.with_values(options)) if claimant.player == winner else claimant
        for claimant in win.claimants
    ]
    return replace(win, claimants=tuple(claimants))


def _scored(win: ReportedWin, table: Table) -> ScoredWin:
    if win.riichi and table.kind == "hk":
        raise RefusalError("riichi_only")
    winners, counts, answers = [], [], []
    for claimant in win.claimants:
        if claimant.player == win.discarder:
            raise RefusalError("winner_dealt_in")
        hand, price = claimant.hand, price_in(claimant.hand)
        if price and isinstance(hand, Riichi):
            hand = counted_by_price(hand, price, claimant.player, win, table)
        answer = WINS.answer(at_the_table(hand, claimant, win, table), House())
        result, ruling = answer.content.result, answer.content.ruling
        if not result.settlement or result.worth is None or (ruling and not ruling.matched):
            raise NoWinError(table.players[claimant.player], answer)
        self_drawn = result.paid_as.tsumo if table.kind == "riichi" else result.paid_as.self_draw
        if self_drawn != (win.discarder is None):
            raise RefusalError(GameCause.RON_OR_TSUMO if win.discarder is None else GameCause.SELF_DRAWN_ONLY)
        winners.append(_winner(claimant, result, result.worth))
        counts.append(replace(_count(claimant.player, hand, result), by_price=price is not None))
        answers.append(answer)
    return ScoredWin(Counted(Won(tuple(winners), win.discarder, win.riichi), tuple(counts)), tuple(answers))


def _names_riichi(hand: WinRequest) -> bool:
    if isinstance(hand, Riichi):
        return not RIICHI.isdisjoint(dict(hand.yaku))
    return isinstance(hand, RiichiHand) and not RIICHI.isdisjoint(dict(hand.with_))


def _with_riichi(hand: WinRequest) -> WinRequest:
    """A winner who put down a stick has the yaku too, unless the hand was given as its total."""
    if _names_riichi(hand):
        return hand
    if isinstance(hand, RiichiHand):
        return replace(hand, with_=(("riichi", 1), *hand.with_))
    if isinstance(hand, Riichi) and not (hand.han or hand.limit or hand.yakuman):
        return replace(hand, yaku=(("riichi", 1), *hand.yaku))
    return hand


def at_the_table(hand: WinRequest, claimant: Claimant, win: ReportedWin, table: Table) -> WinRequest:
    """The hand with what the game knows: the seats, the round, riichi and the rules."""
    state = table.state
    if claimant.player in win.riichi:
        hand = _with_riichi(hand)
    hand = replace(
        hand,
        seat=state.seat(claimant.player),
        dealer=None,
        round=state.round,
        from_=seat_of(win.discarder, state),
        liable=seat_of(claimant.liable, state),
        rules=table.ruleset.layer,
    )
    if not isinstance(hand, Riichi | RiichiHand):
        return hand
    if win.discarder is not None and hand.tsumo is None:
        hand = replace(hand, tsumo=False)
    # The game pays the honba and sticks itself. The hand needs them only to check a total that was claimed.
    if hand.claim and len(win.claimants) == 1:
        return hand.saying({"players": state.players, "honba": state.honba, "sticks": state.sticks + len(win.riichi)})
    return replace(hand, players=state.players, honba=0)


def _winner(claimant: Claimant, result: Result, worth: int) -> Winner:
    if not result.case.is_riichi:
        return Winner(claimant.player, worth, claimant.liable, robbed_kong=result.paid_as.robbed_kong)
    liable_base = None if claimant.liable is None else result.liable_base
    return Winner(claimant.player, worth, None if liable_base == 0 else claimant.liable, liable_base)


def _count(player: int, hand: WinRequest, result: Result) -> CountedHand:
    value = result.value
    if value is None:
        return CountedHand(player, facts_of(hand), result.faan or 0)
    is_only_a_limit = isinstance(hand, Riichi) and hand.limit and not hand.han
    return CountedHand(
        player, facts_of(hand), 0 if is_only_a_limit else value.han, value.fu, value.limit, value.yakuman
    )
