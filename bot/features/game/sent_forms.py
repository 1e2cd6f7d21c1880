"""What a form that was sent reports. `views/forms.py` has the forms themselves."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from bot.core.refusal import CommonCause, RefusalError
from bot.features.game.reports import Claimant, Report, ReportedWin, Table, WinRequest
from bot.features.game.typed import read_hand
from bot.features.score.hk import HongKong
from bot.features.score.riichi import Riichi
from scoring import Aborted, Chombo, Drawn
from scoring.entries import Abort
from scoring.riichi.table import HAN_COLUMNS
from scoring.seats import SEATS

Fields = Mapping[str, Sequence[str]]
SELF_DRAWN = "tsumo"  # in place of a discarder


def report_in(form: str, fields: Fields, table: Table) -> Report:
    riichi = _players(fields, "riichi")
    match form:
        case "tsumo":
            return win_in({**fields, "from": [SELF_DRAWN]}, table)
        case "ron" | "liable" | "typed":
            return win_in(fields, table)
        case "draw":
            return Drawn(_players(fields, "ready") | riichi, riichi, _players(fields, "nagashi"))
        case "abort" if reasons := [why for why in get_args(Abort) if why in fields["reason"]]:
            return Aborted(reasons[0], riichi)
        case "chombo":
            return Chombo(int(fields["player"][0]))
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)


def win_in(fields: Fields, table: Table) -> ReportedWin:
    hand = _hand(fields, table)
    if SELF_DRAWN in fields.get("from", ()):
        hand = hand.with_values({"tsumo" if table.kind == "riichi" else "self_draw": True})
    claimant = Claimant(int(fields["winner"][0]), hand, min(_players(fields, "liable"), default=None))
    return ReportedWin((claimant,), min(_players(fields, "from"), default=None), _players(fields, "riichi"))


def seating_in(fields: Fields) -> list[int]:
    return [int(fields[seat][0]) for seat in SEATS if seat in fields]


def _hand(fields: Fields, table: Table) -> WinRequest:
    if "hand" in fields:
        return read_hand(fields["hand"][0], table)
    number, unit = fields["worth"][0].split()
    if unit == "faan":
        return HongKong(faan=int(number))
    if unit == "yakuman":
        return Riichi(yakuman=int(number))
    hand = Riichi(han=int(number))
    return replace(hand, fu=int(fields["fu"][0])) if hand.han in HAN_COLUMNS else hand


def _players(fields: Fields, name: str) -> frozenset[int]:
    return frozenset(int(value) for value in fields.get(name, ()) if value.isdecimal())
