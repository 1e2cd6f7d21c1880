"""Fu, each with its reason and the set that earned it."""

from typing import NamedTuple

from scoring.hand import Group
from scoring.riichi.yaku import Candidate
from scoring.tiles import DRAGONS, ORPHANS

SEVEN_PAIRS_FU = 25


class FuPart(NamedTuple):
    reason: str
    fu: int
    group: Group | None = None


_BASE = FuPart("base", 20)
_CONCEALED_RON = FuPart("concealed_ron", 10)
_TSUMO = FuPart("tsumo", 2)


def pinfu_fu(*, tsumo: bool) -> int:
    return _BASE.fu if tsumo else _BASE.fu + _CONCEALED_RON.fu


def fu_parts(c: Candidate, *, pinfu: bool) -> tuple[FuPart, ...]:
    """Their sum, rounded up, is the hand's fu."""
    reading = c.reading
    if reading.form != "sets":
        return (FuPart("seven_pairs", SEVEN_PAIRS_FU),) if reading.form == "pairs" else ()
    parts = [_BASE]
    if c.self_drawn:
        parts.append(FuPart("pinfu_tsumo", 0) if pinfu else _TSUMO)
    elif not c.called:
        parts.append(_CONCEALED_RON)
    for group in reading.groups:
        if group.shape != "run" and (part := _pair(c, group) if group.shape == "pair" else _triplet(c, group)):
            parts.append(part)
    if reading.wait in ("closed", "edge", "pair"):
        parts.append(FuPart(f"{reading.wait}_wait", 2, reading.completed))
    if len(parts) == 1:
        parts.append(FuPart("open_minimum", 10))
    return tuple(parts)


def _pair(c: Candidate, pair: Group) -> FuPart | None:
    if pair.first == c.seat_wind == c.round_wind:
        return FuPart("double_wind_pair", c.rules.double_wind_fu, pair)
    if pair.first == c.seat_wind:
        return FuPart("seat_wind_pair", 2, pair)
    if pair.first == c.round_wind:
        return FuPart("round_wind_pair", 2, pair)
    return FuPart("dragon_pair", 2, pair) if pair.first in DRAGONS else None


def _triplet(c: Candidate, group: Group) -> FuPart:
    by_ron = group == c.reading.completed and not c.self_drawn
    exposure = "ron" if by_ron else "open" if group.called else "concealed"
    fu = 2
    if exposure == "concealed":
        fu *= 2
    if group.first in ORPHANS:
        fu *= 2
    if group.shape == "kong":
        fu *= 4
    return FuPart(f"{exposure}_{group.shape}", fu, group)
