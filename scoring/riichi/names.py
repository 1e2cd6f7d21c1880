"""A hand given as the names of its yaku, with no tiles."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.demands import Demands, allowed, check_together
from scoring.errors import AmbiguousError, ImpossibleError, InvalidError
from scoring.riichi.dora import DORA
from scoring.riichi.fu import SEVEN_PAIRS_FU, pinfu_fu
from scoring.riichi.payments import Win
from scoring.riichi.rules import Rules
from scoring.riichi.situation import FIRST_TURN, RIICHI, check_events
from scoring.riichi.table import Value
from scoring.riichi.tally import tally
from scoring.riichi.yaku import YAKU

#: A dragon or wind triplet, without saying which. It may be named several times.
YAKUHAI = "yakuhai"
_DRAGONS = ("haku", "hatsu", "chun")
_VALUE_TRIPLETS = (*_DRAGONS, "seat_wind", "round_wind", YAKUHAI)
_MOST_YAKUHAI = 4  # two dragons and a double wind

# `sets` is the number of triplets, or a hand with no sets. `ends` is how far the hand keeps to 1s, 9s
# and honours: none at all, some, one in every set beside a run, or nothing else.
_ANY_TRIPLETS = (0, 1, 2, 3, 4)
_SOME_ENDS = ("some", "outside", "only")
_HONOUR_TRIPLET: Demands = {"sets": (1, 2, 3, 4), "honours": (True,), "ends": _SOME_ENDS}
_FOUR_HIDDEN: Demands = {"sets": (4,)}
_ORPHANS: Demands = {
    "sets": ("orphans",),
    "suits": (3,),
    "honours": (True,),
    "ends": ("only",),
    "kongs": (0,),
}
_NINE_GATES: Demands = {
    "sets": (0, 1, 2),
    "suits": (1,),
    "honours": (False,),
    "ends": ("some",),
    "kongs": (0,),
}
_FOUR_WINDS: Demands = {"honours": (True,), "ends": _SOME_ENDS, "suits": (0, 1), "big_honours": ("winds",)}
DEMANDS: dict[str, Demands] = {
    **dict.fromkeys(_VALUE_TRIPLETS, _HONOUR_TRIPLET),
    **{first_turn: {"kongs": (0,)} for first_turn in FIRST_TURN},
    "rinshan": {"sets": (1, 2, 3, 4), "kongs": (1, 2, 3, 4)},
    "chankan": {"sets": (0, 1, 2, 3, "orphans"), "lone_tile": (True,)},
    "pinfu": {"sets": (0,), "kongs": (0,), "ends": ("none", "some", "outside")},
    "tanyao": {"ends": ("none",), "honours": (False,)},
    "iipeikou": {"sets": (0, 1, 2)},
    "ryanpeikou": {"sets": (0,), "lone_tile": (False,), "three_runs": ("twins",)},
    "chiitoitsu": {"sets": ("pairs",), "ends": ("none", "some", "only"), "kongs": (0,)},
    "sanshoku_doujun": {"sets": (0, 1), "suits": (3,), "three_runs": ("colours",)},
    "ittsu": {"sets": (0, 1), "suits": (1, 2, 3), "ends": ("some",), "three_runs": ("straight",)},
    "chanta": {"sets": (0, 1, 2, 3), "ends": ("outside",), "honours": (True,)},
    "junchan": {"sets": (0, 1, 2, 3), "ends": ("outside",), "honours": (False,)},
    "toitoi": {"sets": (4,)},
    "sanankou": {"sets": (3, 4)},
    "sankantsu": {"sets": (3, 4), "kongs": (3,)},
    "sanshoku_doukou": {"sets": (3, 4), "suits": (3,)},
    "honroutou": {"sets": (4, "pairs"), "ends": ("only",), "honours": (True,)},
    "shousangen": {**_HONOUR_TRIPLET, "sets": (2, 3, 4), "suits": (0, 1, 2), "big_honours": ("two dragons",)},
    "honitsu": {"suits": (1,), "honours": (True,)},
    "chinitsu": {"suits": (1,), "honours": (False,)},
    "kokushi_musou": _ORPHANS,
    "kokushi_13_wait": {**_ORPHANS, "lone_tile": (False,)},
    "suuankou": _FOUR_HIDDEN,
    "suuankou_tanki": _FOUR_HIDDEN,
    "daisangen": {**_HONOUR_TRIPLET, "sets": (3, 4), "suits": (0, 1, 2), "big_honours": ("three dragons",)},
    "shousuushii": {**_FOUR_WINDS, "sets": (3, 4), "wind_triplets": (3,)},
    "daisuushii": {**_FOUR_WINDS, "sets": (4,), "wind_triplets": (4,)},
    "tsuuiisou": {"sets": (4, "pairs"), "suits": (0,), "honours": (True,), "ends": ("only",)},
    "ryuuiisou": {"sets": _ANY_TRIPLETS, "suits": (1,), "ends": ("none", "some"), "big_honours": ("green",)},
    "chinroutou": {"sets": (4,), "suits": (3,), "honours": (False,), "ends": ("only",)},
    "chuuren_poutou": _NINE_GATES,
    "junsei_chuuren": _NINE_GATES,
    "suukantsu": {"sets": (4,), "kongs": (4,)},
}


class Named(NamedTuple):
    items: dict[str, int]  # han by id
    value: Value  # its fu is 0 unless the yaku fix it, and below 5 han its base then means nothing
    added: tuple[str, ...]  # not named, but implied
    dropped: tuple[str, ...]  # named, but replaced or outranked
    concealed: bool | None  # None where it is unsaid and changes nothing


def count_names(
    named: Mapping[str, int], win: Win, rules: Rules, *, concealed: bool | None = None, fu: int = 0
) -> Named:
    """Adds up yaku and dora, each with how often it was named."""
    check_names(named, win)
    needs_concealed = [name for name in named if name in YAKU and not YAKU[name].open_han]
    if needs_concealed and concealed is False:
        raise ImpossibleError("needs_concealed", item=needs_concealed[0])
    fu = fu_fixed_by(named, win) or fu
    if needs_concealed or concealed is not None:
        return _count(named, win, rules, fu, concealed=concealed is not False)
    as_concealed = _count(named, win, rules, fu, concealed=True)
    if "tanyao" in named and not rules.kuitan:
        return as_concealed
    as_open = _count(named, win, rules, fu, concealed=False)
    if as_open.value != as_concealed.value:
        raise AmbiguousError("open_or_concealed", open=as_open.value.han, concealed=as_concealed.value.han)
    return as_concealed._replace(concealed=None)


def fu_fixed_by(named: Mapping[str, int], win: Win) -> int | None:
    if "chiitoitsu" in named:
        return SEVEN_PAIRS_FU
    return pinfu_fu(tsumo=win.tsumo) if "pinfu" in named else None


def check_names(named: Mapping[str, int], win: Win) -> None:
    """Refuses names that no one hand can have."""
    for name, times in named.items():
        if name not in YAKU and name not in (*DORA, YAKUHAI):
            raise InvalidError("unknown_item", item=name)
        most = _MOST_YAKUHAI if name in (YAKUHAI, "kita") else times if name in DORA else 1
        if times > most:
            raise ImpossibleError("named_too_often", item=name, most=most)
    if "menzen_tsumo" in named and not win.tsumo:
        raise ImpossibleError("only_self_drawn", item="menzen_tsumo")
    if "kita" in named and win.players == 4:
        raise ImpossibleError("kita_needs_three")
    if win.players == 3 and "sanshoku_doujun" in named:
        raise ImpossibleError("not_in_three_player", tile="2m")
    check_events(named, tsumo=win.tsumo, dealer=win.dealer)
    # With three players a kita's replacement is rinshan too, and needs no kong.
    demands = {n: DEMANDS[n] for n in named if n in DEMANDS and not (n == "rinshan" and win.players == 3)}
    check_together(demands)
    _check_room(named, demands)


def _check_room(named: Mapping[str, int], demands: Mapping[str, Demands]) -> None:
    """A hand has four sets, and each value triplet takes one. The two winds may be one triplet."""
    dragons = sum(name in named for name in _DRAGONS)
    winds = sum(name in named for name in ("seat_wind", "round_wind"))
    han = dragons + winds + named.get(YAKUHAI, 0)
    triplets = max(han - (han > 1 and han - dragons > 1), 2 * ("shousangen" in named))
    sets = allowed("sets", demands.values()) or _ANY_TRIPLETS
    room = max((count for count in sets if isinstance(count, int)), default=0)
    if "sanshoku_doukou" in named:
        room -= 3
    if "iipeikou" in named and ("ittsu" in named or "sanshoku_doujun" in named):
        room, triplets = 0, triplets + (0 not in sets) + ("rinshan" in demands)
    if triplets > room or (dragons == 3 and "shousangen" in named):
        raise ImpossibleError(
            "items_clash", items=tuple(n for n in named if "sets" in demands.get(n, ())), aspect="room"
        )


def _count(named: Mapping[str, int], win: Win, rules: Rules, fu: int, *, concealed: bool) -> Named:
    found = [name for name in YAKU if name in named]
    for name in found:
        if not YAKU[name].worth(rules, concealed=concealed):
            raise ImpossibleError("renhou_not_played" if name == "renhou" else "open_tanyao_not_played")
    counted = {name: named[name] for name in (YAKUHAI, *DORA) if named.get(name)}
    if RIICHI.isdisjoint(named):
        counted.pop("ura_dora", None)
    if not rules.red_fives:
        counted.pop("aka_dora", None)
    dragons = sum(name in named for name in _DRAGONS)
    if "shousangen" in named and dragons + counted.get(YAKUHAI, 0) < 2:
        counted[YAKUHAI] = 2 - dragons
    implied = {
        "menzen_tsumo": concealed and win.tsumo,
        "daisangen": dragons == 3,
        "suuankou": concealed and win.tsumo and "toitoi" in named,
        "sanankou": concealed and ("toitoi" in named or ("sankantsu" in named)),
    }
    found += [name for name, follows in implied.items() if follows and name not in found]
    if not found and YAKUHAI not in counted:
        raise ImpossibleError("dora_alone")
    items, value = tally(found, counted, fu, rules, concealed=concealed)
    if "honroutou" in items and "toitoi" not in items and "chiitoitsu" not in items:
        raise AmbiguousError("honroutou_alone")
    added = tuple(name for name in items if name not in named or (name == YAKUHAI and items[name] > named[name]))
    return Named(items, value, added, tuple(name for name in named if name not in items), concealed)
