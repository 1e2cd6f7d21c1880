"""/riichi-hand: a hand scored from its tiles, with the working."""

from collections.abc import Iterable
from typing import Annotated

from bot.core.command import Command, under_rules
from bot.core.context import Click
from bot.core.refusal import RefusalError
from bot.core.request import Request
from bot.features.score.answer import WinAnswer, answer_win, press_win
from bot.features.score.one_short import waits_if_one_short
from bot.features.score.options import ScoringOptions, unsaid_in
from bot.features.score.riichi_options import RiichiHandOptions, situation_of
from bot.locales import N_
from bot.reading.tiles import HandTiles
from scoring import Hand, ScoringError, riichi
from scoring.analysis import Case
from scoring.notation import Notated
from scoring.riichi.situation import EVENTS


class RiichiHand(RiichiHandOptions, ScoringOptions):
    NAME = "riichi-hand"
    DESCRIPTION = N_("Score a riichi hand from its tiles, with its yaku and fu")
    EXAMPLES = {
        "234m 40p 11z (789s) [7777z] +6p tsumo": N_("0p is a red five, ( ) a called set, [ ] a concealed kong"),
        "123m 46p 234789s 99m +5p riichi dora:8m seat:west round:south": N_("with an indicator and the winds"),
        "112233m 456p 78s 55s +9s riichi claim:3900": N_("is that right?"),
    }

    hand: Annotated[
        Notated | None, HandTiles(N_("The tiles, then anything else: 234m 40p 11z (789s) [7777z] +6p tsumo"))
    ] = None


def case_of(request: RiichiHand) -> Case[Hand, riichi.Situation]:
    situation = situation_of(request)
    if request.hand is None:
        raise RefusalError("no_tiles")
    how_unsaid = request.tsumo is None and "menzen_tsumo" not in dict(request.with_)
    unsaid = unsaid_in(request, how=how_unsaid, winning_tile=request.hand.winning is None)
    return Case(request.hand.hand(), situation, request.ruleset, unsaid)


def score(request: RiichiHand) -> WinAnswer:
    expected = [name for name, _ in request.with_ if name not in EVENTS]
    return answer_win(request, case_of(request), expected)


def press(request: RiichiHand, click: Click) -> Request:
    return press_win(request, case_of(request), click)


def offers(request: RiichiHand, error: ScoringError) -> Iterable[Request | str]:
    if error.code == "ippatsu_without_riichi":
        return [request.but(with_=(("riichi", 1), *request.with_))]
    if error.code == "kita_needs_three":
        return [request.but(players=3), request.but(kita=0)]
    return waits_if_one_short(request.hand, "riichi", error)


COMMANDS = (Command(RiichiHand, under_rules(score), press=press, offers=offers),)
