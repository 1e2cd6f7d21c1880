"""The fu that a hand can have, when only its han or its yaku are known; and fu counted without the tiles."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product

from scoring.checks import without_zero_counts
from scoring.errors import ScoringError
from scoring.riichi.compatibility import DRAGON_YAKU, YAKUHAI, possible_forms
from scoring.riichi.fu import SEVEN_PAIRS_FU, Triplet, pinfu_fu
from scoring.riichi.names import count_names, least_fu
from scoring.riichi.payments import Win
from scoring.riichi.rules import Rules
from scoring.riichi.stated import ONLY_AT, Stated
from scoring.riichi.table import FU_ROWS, MANGAN_HAN, missing_cell, rounded_fu

TRIPLETS = tuple(Triplet(*kind) for kind in product((False, True), repeat=3))
NARROW_WAIT_FU = VALUE_PAIR_FU = 2


def fu_of_hand(earned: int, *, concealed: bool, tsumo: bool) -> int:
    """Before rounding, for a hand of four sets whose triplets, pair and wait earn this much."""
    if concealed and not earned:
        return pinfu_fu(tsumo=tsumo)
    if tsumo:
        return 22 + earned
    if concealed:
        return 30 + earned
    return 20 + earned if earned else 30  # an open hand is never paid at 20 fu


def possible_fu(stated: Stated, win: Win, rules: Rules) -> list[int]:
    """The table's rows that fit what was stated, for a hand whose fu were left out."""
    names = without_zero_counts(dict(stated.yaku))
    rows = [fu for fu in FU_ROWS if not missing_cell(stated.han or MANGAN_HAN, fu, tsumo=win.tsumo)]
    if stated.has_total:
        return [fu for fu in rows if _fits_some_of_the_yaku(fu, names, stated, win, rules)]
    named = count_names(names, win, rules, concealed=stated.concealed)
    ways = (True, False) if named.concealed is None else (named.concealed,)
    items = tuple(named.items.items())
    possible = {fu for concealed in ways for fu in _fu_of_just(items, win, concealed, rules.double_wind_fu)}
    return [fu for fu in rows if fu in possible]


def _fits_some_of_the_yaku(fu: int, names: Mapping[str, int], stated: Stated, win: Win, rules: Rules) -> bool:
    """Beside a total, the names are only part of the hand. The rest may be pinfu or seven pairs, if there is room."""
    if not names and stated.concealed is not False:
        return True
    fixing = {pinfu_fu(tsumo=win.tsumo): "pinfu", SEVEN_PAIRS_FU: "chiitoitsu"}.get(fu)
    if fixing and _has_room_for(fixing, names, stated, win, rules):
        return True
    if fu in ONLY_AT:
        return False
    try:
        return fu >= least_fu(count_names(names, win, rules, concealed=stated.concealed), win)
    except ScoringError:  # the names do not make a hand by themselves, so they rule nothing out
        return True


def _has_room_for(yaku: str, names: Mapping[str, int], stated: Stated, win: Win, rules: Rules) -> bool:
    try:
        with_it = count_names({**names, yaku: 1}, win, rules, concealed=stated.concealed)
    except ScoringError:
        return False
    return stated.han is None or with_it.value.han <= stated.han


@lru_cache(maxsize=256)
def _fu_of_just(items: tuple[tuple[str, int], ...], win: Win, concealed: bool, double_wind_fu: int) -> set[int]:
    """Tries every mix of triplets, pair and wait that a hand with these yaku and no others could have."""
    yaku, found = dict(items), set()
    for triplets in _triplet_mixes(yaku, win):
        opened = [triplet for triplet in triplets if not triplet.concealed]
        if concealed and opened:
            # Only the ron tile can open a triplet of a concealed hand, and then the wait earns nothing.
            if win.tsumo or len(opened) > 1 or opened[0].kong:
                continue
            waits: Sequence[int] = (0,)
        else:
            waits = (0, NARROW_WAIT_FU)
        for pair, wait in product(_pair_fu(yaku, double_wind_fu), waits):
            earned = sum(triplet.fu for triplet in triplets) + pair + wait
            if earned or not concealed:  # otherwise it would be pinfu
                found.add(rounded_fu(fu_of_hand(earned, concealed=concealed, tsumo=win.tsumo)))
    return found


def _triplet_mixes(yaku: Mapping[str, int], win: Win) -> Iterator[tuple[Triplet, ...]]:
    counts = [form for form in possible_forms(yaku, win) if isinstance(form, int) and (form < 4 or "toitoi" in yaku)]
    for count in counts:
        for triplets in combinations_with_replacement(TRIPLETS, count):
            if _suit_the_yaku(triplets, yaku, win):
                yield triplets


def _suit_the_yaku(triplets: Sequence[Triplet], yaku: Mapping[str, int], win: Win) -> bool:
    kongs = sum(triplet.kong for triplet in triplets)
    outside = sum(triplet.outside for triplet in triplets)
    concealed = sum(triplet.concealed for triplet in triplets)
    if (kongs >= 3) != ("sankantsu" in yaku) or (concealed >= 3) != ("sanankou" in yaku):
        return False
    if "rinshan" in yaku and not kongs and win.players == 4:
        return False
    if "tanyao" in yaku:
        return not outside
    if not yaku.keys().isdisjoint(("chanta", "junchan", "honroutou")):
        return outside == len(triplets)
    if "chinitsu" in yaku:
        return outside <= 2
    return outside >= _fewest_honour_triplets(yaku)


def _fewest_honour_triplets(yaku: Mapping[str, int]) -> int:
    dragons = sum(name in yaku for name in DRAGON_YAKU)
    others = sum(yaku.get(name, 0) for name in ("seat_wind", "round_wind", YAKUHAI))
    return dragons + (others - 1 if others > 1 else others)  # one triplet of a double wind earns two


def _pair_fu(yaku: Mapping[str, int], double_wind_fu: int) -> Sequence[int]:
    if "shousangen" in yaku:
        return (VALUE_PAIR_FU,)
    if not yaku.keys().isdisjoint(("tanyao", "chinitsu", "junchan")):
        return (0,)
    return (0, VALUE_PAIR_FU, double_wind_fu)
