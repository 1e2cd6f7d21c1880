"""Which yaku can be in one hand together, and which come with others, judged without tiles."""

from collections.abc import Mapping
from itertools import product

from scoring.demands import Demands, allowed, check_together
from scoring.errors import ImpossibleError
from scoring.riichi.payments import Win
from scoring.riichi.situation import FIRST_TURN
from scoring.riichi.yaku import YAKU

#: A dragon or wind triplet, without saying which. It may be named several times.
YAKUHAI = "yakuhai"
DRAGON_YAKU = ("haku", "hatsu", "chun")
_WINDS = ("seat_wind", "round_wind")
_WIND_TRIPLETS = {"shousuushii": 3, "daisuushii": 4}
_DRAGON_TRIPLETS = {"shousangen": 2, "daisangen": 3}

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
    "sets": (1, 2),
    "twin_runs": (False,),
    "green": (False,),
    "suits": (1,),
    "honours": (False,),
    "ends": ("some",),
    "kongs": (0,),
}
_FOUR_WINDS: Demands = {"honours": (True,), "ends": _SOME_ENDS, "suits": (0, 1), "big_honours": ("winds",)}
_TWO_TO_EIGHT: Demands = {
    "sets": (0, "pairs"),
    "suits": (1,),
    "honours": (False,),
    "ends": ("none",),
    "kongs": (0,),
    "green": (False,),
    "lone_tile": (False,),
    "three_runs": ("twins",),
    "copies": (2,),
}
_WHEELS = ("daisharin", "daichikurin", "daisuurin")
_WON_ON_A_TERMINAL: Demands = {"suits": (1, 2, 3), "ends": _SOME_ENDS, "green": (False,)}
#: The yaku that a local one has by its very meaning.
_COMES_WITH = {
    **dict.fromkeys(_WHEELS, ("tanyao", "chinitsu", "ryanpeikou")),
    "daichisei": ("tsuuiisou",),
    "iipin_moyue": ("haitei",),
    "chuupin_raoyui": ("houtei",),
    "ishi_no_ue": ("double_riichi",),
    "sashikomi": ("riichi",),
}
DEMANDS: dict[str, Demands] = {
    **dict.fromkeys(("hatsu", YAKUHAI), _HONOUR_TRIPLET),
    **{name: {**_HONOUR_TRIPLET, "green": (False,)} for name in ("haku", "chun", *_WINDS)},
    "aka_dora": {"ends": ("none", "some"), "green": (False,)},
    **{first_turn: {"kongs": (0,)} for first_turn in FIRST_TURN},
    "rinshan": {"sets": (1, 2, 3, 4), "kongs": (1, 2, 3, 4)},
    "chankan": {"sets": (0, 1, 2, 3, "orphans"), "lone_tile": (True,)},
    "pinfu": {"sets": (0,), "kongs": (0,), "ends": ("none", "some", "outside")},
    "tanyao": {"ends": ("none",), "honours": (False,)},
    "iipeikou": {"sets": (0, 1, 2), "twin_runs": (True,)},
    "ryanpeikou": {"sets": (0,), "lone_tile": (False,), "three_runs": ("twins",)},
    "chiitoitsu": {"sets": ("pairs",), "ends": ("none", "some", "only"), "kongs": (0,)},
    "sanshoku_doujun": {"sets": (0, 1), "suits": (3,), "three_runs": ("colours",)},
    "ittsu": {"sets": (0, 1), "suits": (1, 2, 3), "ends": ("some",), "three_runs": ("straight",), "green": (False,)},
    "chanta": {"sets": (0, 1, 2, 3), "ends": ("outside",), "honours": (True,)},
    "junchan": {"sets": (0, 1, 2, 3), "ends": ("outside",), "honours": (False,)},
    "toitoi": {"sets": (4,)},
    "sanankou": {"sets": (3, 4), "all_called": (False,)},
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
    "ryuuiisou": {
        "sets": _ANY_TRIPLETS,
        "suits": (1,),
        "ends": ("none", "some"),
        "big_honours": ("green",),
        "green": (True,),
    },
    "chinroutou": {"sets": (4,), "suits": (3,), "honours": (False,), "ends": ("only",)},
    "chuuren_poutou": _NINE_GATES,
    "junsei_chuuren": {**_NINE_GATES, "lone_tile": (False,)},
    "suukantsu": {"sets": (4,), "kongs": (4,)},
    "shiiaruraotai": {"sets": _ANY_TRIPLETS, "lone_tile": (False,), "all_called": (True,)},
    "uumensai": {
        **_HONOUR_TRIPLET,
        "sets": (1, 2, 3, 4, "pairs"),
        "suits": (3,),
        "twin_runs": (False,),
        "three_runs": ("colours",),
        "big_honours": ("a wind and a dragon",),
        "which_suit": ("a group of each",),
    },
    "sanrenkou": {"sets": (3, 4), "suits": (1, 2, 3), "ends": ("none", "some"), "which_suit": ("three sets of one",)},
    "isshoku_sanjun": {"sets": (0, 1), "twin_runs": (True,), "three_runs": ("alike", "twins"), "copies": (3, 4)},
    **{wheel: {**_TWO_TO_EIGHT, "which_suit": (wheel,)} for wheel in _WHEELS},
    "daichisei": {"sets": ("pairs",), "suits": (0,), "honours": (True,), "ends": ("only",), "kongs": (0,)},
    **dict.fromkeys(("iipin_moyue", "chuupin_raoyui"), _WON_ON_A_TERMINAL),
}
# Any two of each go together, but not all three; with the aspect that they clash on.
_CLASH_AS_THREE = {
    ("chinitsu", "ittsu", "rinshan"): "copies",
    **{("chinitsu", "junchan", third): "copies" for third in ("rinshan", "sanankou", "sankantsu")},
    # The only green run is 234s, so with two runs the robbed tile is not the only copy.
    **{("chankan", runs, "ryuuiisou"): "lone_tile" for runs in ("iipeikou", "pinfu")},
    ("honitsu", "pinfu", "ryuuiisou"): "green",  # the only green honour is a dragon
}
# Three concealed triplets, and the run that the robbed tile joins.
_NOTHING_LEFT_TO_CALL = ("chankan", "sanankou")


def with_what_they_mean(named: Mapping[str, int], win: Win) -> dict[str, int]:
    """The names, and the yaku that the local ones among them have by definition."""
    meant = [inner for name in named for inner in _COMES_WITH.get(name, ())]
    if "ishi_no_ue" in named:
        meant.append("haitei" if win.tsumo else "houtei")
    return {**dict.fromkeys(meant, 1), **named}


def check_compatible(named: Mapping[str, int], win: Win) -> None:
    """Refuses yaku that no one hand can have."""
    demands = _demands(named, win)
    check_together(demands)
    if "shiiaruraotai" in named and (concealed := needing_concealed(named)):
        raise ImpossibleError("items_clash", items=(*concealed, "shiiaruraotai"), aspect="called")
    for three, aspect in _CLASH_AS_THREE.items():
        if demands.keys() >= set(three):
            raise ImpossibleError("items_clash", items=three, aspect=aspect)
    if demands.keys() >= {"chiitoitsu", "chinitsu", "tanyao"}:
        raise ImpossibleError("pairs_are_ryanpeikou")
    if not possible_forms(named, win):
        items = tuple(
            name for name in demands if "sets" in demands[name] or (name == "honitsu" and "shousuushii" in named)
        )
        raise ImpossibleError("items_clash", items=items, aspect="room")


def needing_concealed(named: Mapping[str, int]) -> tuple[str, ...]:
    """A yaku, or else two together, that no open hand has. Empty if the hand may be open."""
    for name in named:
        if name in YAKU and not YAKU[name].open_han:
            return (name,)
    return _NOTHING_LEFT_TO_CALL if named.keys() >= set(_NOTHING_LEFT_TO_CALL) else ()


def implied(named: Mapping[str, int], win: Win, *, concealed: bool) -> list[str]:
    """The yaku, of those not named, that every hand with these has too, local ones included."""
    forms = possible_forms(named, win) - (set() if concealed else {"pairs", "orphans"})
    honours = _honour_triplets(named)
    four_triplets, three_triplets = forms == {4}, forms <= {3, 4}
    all_hidden = concealed and four_triplets
    follows = {
        "menzen_tsumo": concealed and win.tsumo,
        # One suit has only two outside runs, so a third repeats one.
        "iipeikou": concealed
        and "isshoku_sanjun" not in named
        and (named.keys() >= {"chinitsu", "junchan"} or (named.keys() >= {"honitsu", "chanta"} and forms <= {0, 1})),
        "toitoi": four_triplets,
        # A discard opens one triplet at most; never a kong, and a robbed tile joins a run.
        "sanankou": concealed
        and three_triplets
        and (win.tsumo or four_triplets or "sankantsu" in named or "chankan" in named),
        # With the pair and two sets in dragons, what is left cannot span two suits.
        "honitsu": "shousangen" in named and ("iipeikou" in named or all(winds for _, winds in honours)),
        "suuankou": all_hidden and win.tsumo,
        "suuankou_tanki": all_hidden and ("suukantsu" in named or ("suuankou" in named and not win.tsumo)),
        "daisangen": all(dragons == 3 for dragons, _ in honours),
        "tsuuiisou": "shousuushii" in named and all(dragons for dragons, _ in honours),
        "daichisei": "tsuuiisou" in named and forms == {"pairs"},
        "ishi_no_ue": "double_riichi" in named and ("haitei" in named or "houtei" in named),
        "sashikomi": "open_riichi" in named and not win.tsumo,
    }
    return [name for name, sure in follows.items() if sure and name not in named]


def _demands(named: Mapping[str, int], win: Win) -> dict[str, Demands]:
    # With three players a kita's replacement is rinshan too, and needs no kong.
    exempt = "rinshan" if win.players == 3 else None
    return {name: DEMANDS[name] for name, times in named.items() if times and name in DEMANDS and name != exempt}


def _honour_triplets(named: Mapping[str, int]) -> list[tuple[int, int]]:
    """Each number of dragon triplets that fits the names, with the fewest wind triplets beside them."""
    named_dragons = sum(name in named for name in DRAGON_YAKU)
    named_winds = sum(name in named for name in _WINDS)
    four_winds = max((count for name, count in _WIND_TRIPLETS.items() if name in named), default=0)
    exactly = max((count for name, count in _DRAGON_TRIPLETS.items() if name in named), default=None)
    most_dragons, most_wind_han = (1, 0) if "ryuuiisou" in named else (3, 2)
    if "uumensai" in named:  # three groups are suited, and one is of winds
        most_dragons = 1
    if four_winds and "honitsu" in named:  # the one group that is no wind is the suit
        most_dragons = 0
    return [
        (dragons, max(four_winds, min(wind_han, 1)))  # seat and round wind may be one triplet
        for dragons, wind_han in product(range(named_dragons, most_dragons + 1), range(named_winds, most_wind_han + 1))
        if exactly in (None, dragons) and dragons + wind_han >= named_dragons + named_winds + named.get(YAKUHAI, 0)
    ]


def possible_forms(named: Mapping[str, int], win: Win) -> set[object]:
    """The values of `sets` that leave room for every triplet and run that the names need."""
    forms = allowed("sets", _demands(named, win).values()) or {*_ANY_TRIPLETS, "pairs", "orphans"}
    fewest = min(map(sum, _honour_triplets(named)), default=5)
    fewest += sum(3 for name in ("sanshoku_doukou", "sanrenkou") if name in named)
    if named.keys() >= {"ryuuiisou", "sankantsu"} and ("chinitsu" in named or "tanyao" in named):
        fewest = 4  # a third kong of bamboo takes every copy of a tile that 234s needs
    most = 4
    if named.keys() >= {"isshoku_sanjun", "chankan"}:  # the robbed tile is the only copy, so it is in a fourth run
        most = 0
    elif "iipeikou" in named:
        if "ittsu" in named or "sanshoku_doujun" in named:
            most = 0
        elif "chankan" in named:  # the robbed tile is the only copy, so it is in a third run
            most = 1
    with_sets = {form for form in forms if isinstance(form, int) and fewest <= form <= most}
    without_sets = {form for form in forms if isinstance(form, str) and not fewest}
    return {*with_sets, *without_sets}
