"""Fu, each with its reason and the set that earned it."""

from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from scoring.hand import Group, Shape, group_of
from scoring.riichi.table import rounded_fu
from scoring.riichi.yaku import Candidate
from scoring.tiles import ALL_KINDS, DRAGONS, ORPHANS, Tile

SEVEN_PAIRS_FU = 25


class FuPart(NamedTuple):
    reason: str
    fu: int
    group: Group | None = None


class Triplet(NamedTuple):
    """A triplet or a kong, as far as its fu go."""

    kong: bool
    outside: bool  # of 1s, 9s or honours
    concealed: bool

    @property
    def fu(self) -> int:
        fu = 8 if self.kong else 2
        if self.outside:
            fu *= 2
        if self.concealed:
            fu *= 2
        return fu


_BASE = FuPart("base", 20)
_CONCEALED_RON = FuPart("concealed_ron", 10)
_TSUMO = FuPart("tsumo", 2)
_PINFU_TSUMO = FuPart("pinfu_tsumo", 0)
_ALIKE: tuple[Shape, ...] = ("triplet", "kong")


def pinfu_fu(*, tsumo: bool) -> int:
    return _BASE.fu if tsumo else _BASE.fu + _CONCEALED_RON.fu


def fu_parts(candidate: Candidate, *, pinfu: bool) -> tuple[FuPart, ...]:
    reading = candidate.reading
    if reading.form != "sets":
        return (FuPart("seven_pairs", SEVEN_PAIRS_FU),) if reading.form == "pairs" else ()
    parts = [_BASE]
    if candidate.self_drawn:
        parts.append(_PINFU_TSUMO if pinfu else _TSUMO)
    elif not candidate.called:
        parts.append(_CONCEALED_RON)
    earning = _group_fu(candidate.seat_wind, candidate.round_wind, candidate.rules.double_wind_fu)
    by_ron = reading.completed if reading.wait == "triplet" and not candidate.self_drawn else None
    for group in reading.groups:
        if group in earning:
            parts.append(_triplet(group, "ron") if group is by_ron else earning[group])
    if reading.wait in ("closed", "edge", "pair"):
        parts.append(_narrow_wait(reading.wait, reading.completed))
    if len(parts) == 1:
        parts.append(FuPart("open_minimum", 10))
    return tuple(parts)


def total_fu(parts: tuple[FuPart, ...]) -> int:
    return rounded_fu(sum([part.fu for part in parts]))


@cache
def _group_fu(seat: Tile, round_: Tile, double_wind_fu: int) -> dict[Group, FuPart]:
    """Every pair and set that earns fu, for a player with these winds."""
    pairs = dict.fromkeys(DRAGONS, ("dragon_pair", 2))
    if seat == round_:
        pairs[seat] = ("double_wind_pair", double_wind_fu)
    else:
        pairs |= {seat: ("seat_wind_pair", 2), round_: ("round_wind_pair", 2)}
    parts = [FuPart(reason, fu, group_of("pair", tile)) for tile, (reason, fu) in pairs.items()]
    for tile, shape in product(ALL_KINDS, _ALIKE):
        parts.append(_triplet(group_of(shape, tile), "concealed"))
        parts.append(_triplet(group_of(shape, tile, called=True), "open"))
    return {part.group: part for part in parts if part.group}


@cache
def _narrow_wait(wait: str, completed: Group | None) -> FuPart:
    return FuPart(f"{wait}_wait", 2, completed)


@cache
def _triplet(group: Group, exposure: Literal["concealed", "open", "ron"]) -> FuPart:
    """One that a discard completes counts as open."""
    fu = Triplet(kong=group.shape == "kong", outside=group.first in ORPHANS, concealed=exposure == "concealed").fu
    return FuPart(f"{exposure}_{group.shape}", fu, group)
