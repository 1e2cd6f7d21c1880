"""A win as a game's entry. The scoring commands read and score each hand, in the seats that the game supplies."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from itertools import pairwise
from typing import NamedTuple, cast

from bot.core.command import Answer
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.request import FOOTER_LENGTH
from bot.features.club.records import CountedHand, KeptGame
from bot.features.game.agreement import check_agrees, without_hand_name
from bot.features.game.amounts import by_price, check_is_faan
from bot.features.game.causes import GameCause
from bot.features.game.naming import Seating
from bot.features.game.typed_win import Claimant, TypedWin, typed_win
from bot.features.game.words import words_of
from bot.features.score.answer import WinAnswer
from bot.features.score.commands import WINS
from bot.features.score.hk import HongKong
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi import Riichi
from bot.features.score.riichi_hand import RiichiHand
from bot.reading.causes import ReadingCause
from bot.reading.grammar import grammar_of
from bot.reading.notes import PassedOver
from scoring import ScoringError, Winner, Won
from scoring.analysis import Result
from scoring.claims import PointsClaim
from scoring.errors import ErrorCode
from scoring.game import State, seat_of
from scoring.riichi.situation import RIICHI

_COMMONEST_FU = (30, 40, 50)

WinRequest = Riichi | RiichiHand | HongKong | HongKongHand


class ScoredWin(NamedTuple):
    entry: Won
    counts: tuple[CountedHand, ...]
    answers: tuple[Answer[WinAnswer], ...]  # the scoring command's, for each winner


class NoWinError(Exception):
    """The hand was understood, but it does not win, or not for what was claimed."""

    def __init__(self, player: int, answer: Answer[WinAnswer]) -> None:
        self.player, self.answer = player, answer


def read_win(text: str, seating: Seating) -> ScoredWin:
    text = without_hand_name(text, seating.game)
    typed, game = typed_win(text, seating), seating.game
    state, requests = game.played.state, []
    for claimant in typed.claimants:
        try:
            requests.append(_request(claimant, typed, seating))
        except RefusalError as error:
            at = text.find(str(error.facts["place"])) if error.code == ReadingCause.UNKNOWN_WORD else -1
            if at > 0 and (misspelt_name := seating.stranger(text, at)).fixes:
                raise misspelt_name from None
            error.fixes = tuple(typed.with_hand(claimant, fix).written(seating) for fix in error.fixes)
            raise
    _check_verb_is_known(typed, requests[0], seating)
    for claimant, request in zip(typed.claimants, requests, strict=True):
        if request.from_:
            typed.set_discarder(state.player_at(request.from_))
        if request.liable == "liable":
            raise RefusalError(GameCause.WHO_IS_LIABLE)
        if request.liable:
            claimant.liable = state.player_at(request.liable)
        if _names_riichi(request):
            typed.riichi.add(claimant.player)
    try:
        return _scored(typed, requests, game, state)
    except NoWinError as no_win:
        value = no_win.answer.content.result.value
        if no_win.answer.content.result.outcome != "fu_needed" or no_win.answer.content.ruling or not value:
            raise
        claimant = next(claimant for claimant in typed.claimants if claimant.player == no_win.player)
        counted = (typed.with_hand(claimant, f"{claimant.hand}, {fu} fu") for fu in _COMMONEST_FU)
        han = value.han
        raise RefusalError(GameCause.ADD_THE_FU, (win.written(seating) for win in counted), han=han) from None
    except ScoringError as error:
        readings = [win.written(seating) for win in _readings(error.code, typed, state)]
        raise RefusalError(error.code, readings, **error.facts) from None


def _check_verb_is_known(typed: TypedWin, request: WinRequest, seating: Seating) -> None:
    """In `Cy suffered a mangan from Bo`, the word that would be passed over says that Cy lost."""
    first, *others = typed.claimants
    passed_over = (note.typed for note in request.notes if isinstance(note, PassedOver))
    verb = next((word for word in passed_over if first.hand.startswith(word)), None)
    if verb and typed.discarder is not None and not others:
        pair, hand = (first.player, typed.discarder), first.hand.removeprefix(verb)
        ways = (TypedWin([replace(first, player=a, hand=hand)], b, typed.riichi) for a, b in (pair, pair[::-1]))
        one, other = (seating.game.players[player].name for player in pair)
        raise RefusalError(GameCause.WHO_WON_OFF_WHOM, (way.written(seating) for way in ways), one=one, other=other)


def _readings(code: ErrorCode | Enum, typed: TypedWin, state: State) -> Iterator[TypedWin]:
    """The wins that may have been meant, by one that was refused for that cause."""
    first, *others = typed.claimants
    if code == GameCause.RON_OR_TSUMO:
        winners = {claimant.player for claimant in typed.claimants}
        yield from (replace(typed, discarder=player) for player in range(state.players) if player not in winners)
    if others:
        return
    if code == GameCause.RON_OR_TSUMO:
        yield typed.with_hand(first, f"{first.hand} tsumo")
    elif code == "open_or_concealed":
        yield from (typed.with_hand(first, f"{first.hand}, {how}") for how in ("open", "concealed"))
    elif code == "self_drawn_from":
        yield TypedWin([replace(first, liable=typed.discarder)], None, typed.riichi)
        yield replace(typed, discarder=None)


def score_again(won: Won, counts: Sequence[CountedHand], game: KeptGame) -> ScoredWin:
    """As the next hand of `game`, whose seats may not be those that the hand was first scored in."""
    counted = {count.player: count for count in counts}
    claimants = [Claimant(w.player, liable=w.liable, by_price=counted[w.player].by_price) for w in won.winners]
    typed = TypedWin(claimants, won.discarder, set(won.riichi))
    requests = [WINS.parse(counted[winner.player].line, most=FOOTER_LENGTH) for winner in won.winners]
    return _scored(typed, cast(list[WinRequest], requests), game, game.played.state)


def _request(claimant: Claimant, typed: TypedWin, seating: Seating) -> WinRequest:
    game, hand = seating.game, claimant.hand
    words = words_of(hand, seating, game.kind)
    if any(word.value == "nagashi_is_a_draw" for word in words):
        raise RefusalError(GameCause.NAGASHI_AT_A_DRAW)
    if game.kind == "hk":
        _check_has_no_fu(hand, seating)
        check_is_faan(words, claimant, typed, game)
    request = WINS.parse(f"/{game.kind} {hand}") if hand else None
    if not isinstance(request, WinRequest) or game.kind != request.GAME:
        raise RefusalError(GameCause.HAND_NEEDED if game.kind == "riichi" else GameCause.HK_HAND_NEEDED)
    check_agrees(request, words, claimant.player, game)
    if isinstance(request, Riichi) and isinstance(request.claim, PointsClaim) and _has_no_count(request):
        return by_price(request, request.claim, claimant, typed, game)
    return request


def _check_has_no_fu(hand: str, seating: Seating) -> None:
    for number, unit in pairwise(words_of(hand, seating, "riichi")):
        if number.kind == "number" and unit.value == "fu" and hand[unit.start : unit.end] != "f":  # `3f` is faan
            raise RefusalError(GameCause.HK_HAS_NO_FU)


def _has_no_count(request: Riichi) -> bool:
    """Then a claim is the price itself. Riichi beside it only says whose stick that is."""
    return not (_is_a_total(request) or request.fu) and request.yaku in ((), (("riichi", 1),))


def _is_a_total(request: Riichi) -> bool:
    return bool(request.han or request.limit or request.yakuman)


def _names_riichi(request: WinRequest) -> bool:
    named = request.yaku if isinstance(request, Riichi) else request.with_ if isinstance(request, RiichiHand) else ()
    return not RIICHI.isdisjoint(dict(named))


def _with_riichi(request: WinRequest) -> WinRequest:
    """A winner who put down a stick has the yaku too, unless the hand was given as its total."""
    match request:
        case RiichiHand() if not _names_riichi(request):
            return replace(request, with_=(("riichi", 1), *request.with_))
        case Riichi() if not _names_riichi(request) and not _is_a_total(request):
            return replace(request, yaku=(("riichi", 1), *request.yaku))
    return request


def _scored(typed: TypedWin, requests: Iterable[WinRequest], game: KeptGame, state: State) -> ScoredWin:
    if typed.riichi and game.kind == "hk":
        raise RefusalError("riichi_only")
    winners, counts, answers = [], [], []
    for claimant, request in zip(typed.claimants, requests, strict=True):
        if claimant.player == typed.discarder:
            raise RefusalError("winner_dealt_in")
        if claimant.player in typed.riichi:
            request = _with_riichi(request)
        answer = WINS.answer(_seated(request, claimant, typed, game, state), House())
        result: Result = answer.content.result
        ruling = answer.content.ruling
        if not result.settlement or result.worth is None or (ruling and not ruling.matched):
            raise NoWinError(claimant.player, answer)
        self_drawn = result.paid_as.tsumo if result.case.is_riichi else result.paid_as.self_draw
        if self_drawn != (typed.discarder is None):
            raise RefusalError(GameCause.RON_OR_TSUMO if typed.discarder is None else GameCause.SELF_DRAWN_ONLY)
        winners.append(_winner(claimant, result, result.worth))
        counts.append(replace(_count(claimant.player, request, result), by_price=claimant.by_price))
        answers.append(answer)
    return ScoredWin(Won(tuple(winners), typed.discarder, frozenset(typed.riichi)), tuple(counts), tuple(answers))


def _seated(request: WinRequest, claimant: Claimant, typed: TypedWin, game: KeptGame, state: State) -> WinRequest:
    seated = replace(
        request,
        seat=state.seat(claimant.player),
        dealer=None,
        round=state.round,
        from_=seat_of(typed.discarder, state),
        liable=seat_of(claimant.liable, state),
        rules=game.ruleset.layer,
    )
    if not isinstance(request, Riichi | RiichiHand):
        return seated
    if typed.discarder is not None and request.tsumo is None:
        seated = seated.with_values({"tsumo": False})
    on_table = {"honba": state.honba, "sticks": state.sticks + len(typed.riichi)}
    checks_a_total = request.claim and len(typed.claimants) == 1
    return seated.with_values({"players": state.players, **(on_table if checks_a_total else {"honba": 0})})


def _winner(claimant: Claimant, result: Result, worth: int) -> Winner:
    if not result.case.is_riichi:
        return Winner(claimant.player, worth, claimant.liable, robbed_kong=result.paid_as.robbed_kong)
    liable_base = None if claimant.liable is None else result.liable_base
    return Winner(claimant.player, worth, None if liable_base == 0 else claimant.liable, liable_base)


def _count(player: int, request: WinRequest, result: Result) -> CountedHand:
    defaults = grammar_of(type(request)).defaults
    of_the_table = {"seat", "dealer", "round", "from_", "liable", "honba", "rules", "claim", "private"} & set(defaults)
    line = request.with_values({option: defaults[option] for option in of_the_table}).line()
    if value := result.value:
        only_named = isinstance(request, Riichi) and request.limit and not request.han
        return CountedHand(player, line, 0 if only_named else value.han, value.fu, value.limit, value.yakuman)
    return CountedHand(player, line, result.faan or 0)
