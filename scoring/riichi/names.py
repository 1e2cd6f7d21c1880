"""A hand given as the names of its yaku, with no tiles."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.checks import without_zero_counts
from scoring.errors import AmbiguousError, ImpossibleError, InvalidError
from scoring.riichi.compatibility import DRAGON_YAKU, check_compatible, implied, needing_concealed, with_what_they_mean
from scoring.riichi.compatibility import YAKUHAI as YAKUHAI
from scoring.riichi.dora import DORA
from scoring.riichi.fu import SEVEN_PAIRS_FU, pinfu_fu
from scoring.riichi.payments import Win
from scoring.riichi.rules import LOCAL_YAKU, Rules
from scoring.riichi.situation import MOST_DORA, MOST_KITA, RIICHI, check_events
from scoring.riichi.table import Value, check_fu, rounded_fu
from scoring.riichi.tally import tally
from scoring.riichi.yaku import YAKU

_MOST = {
    YAKUHAI: 4,  # two dragons and a double wind
    "dora": MOST_DORA,
    "ura_dora": MOST_DORA,
    "aka_dora": 12,  # at a table where every five is red
    "kita": MOST_KITA,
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
    named = without_zero_counts(named)
    if fu:
        check_fu(fu)
    check_names(named, win)
    needs_concealed = needing_concealed(named)
    if needs_concealed and concealed is False:
        raise ImpossibleError("needs_concealed", items=needs_concealed)
    if "shiiaruraotai" in named:
        if concealed:
            raise ImpossibleError("needs_open", item="shiiaruraotai")
        concealed = False
    fu = fu_fixed_by(named, win) or rounded_fu(fu or 0)
    if needs_concealed or concealed is not None:
        return _count(named, win, rules, fu, concealed=concealed is not False)
    as_concealed = _count(named, win, rules, fu, concealed=True)
    if "tanyao" in named and not rules.kuitan:
        return as_concealed
    as_open = _count(named, win, rules, fu, concealed=False)
    if as_open.value.yakuman and as_open.items != as_concealed.items:
        return as_open  # concealed it would be suuankou as well, which nobody forgets to name
    if as_open.value != as_concealed.value:
        raise AmbiguousError("open_or_concealed", open=as_open.value.han, concealed=as_concealed.value.han)
    return as_concealed._replace(concealed=None)


def fu_fixed_by(named: Mapping[str, int], win: Win) -> int | None:
    if "chiitoitsu" in named:
        return SEVEN_PAIRS_FU
    return pinfu_fu(tsumo=win.tsumo) if "pinfu" in named else None


def least_fu(named: Named, win: Win) -> int:
    """No hand with just these yaku has less."""
    items = named.items
    if fixed := fu_fixed_by(items, win):
        return fixed
    honours = sum(name in items for name in DRAGON_YAKU)
    if "seat_wind" in items or "round_wind" in items:
        honours += 1
    hidden = 3 if "sanankou" in items else 0
    kongs = 3 if "sankantsu" in items else 0
    in_three = 3 if "sanshoku_doukou" in items or "sanrenkou" in items else 0
    triplets = 4 if "toitoi" in items else max(honours, hidden, kongs, in_three)
    # Each doubling adds at least a plain triplet's 2 fu, and a kong three times that.
    earned = 2 * (triplets + honours + hidden + 3 * kongs)
    if win.tsumo and triplets == 4 and not hidden:  # the drawn tile made a concealed triplet, or the pair
        earned += 2
    fu = 20 + max(earned, 2)  # a hand that earned nothing would be pinfu
    if win.tsumo:
        fu += 2
    elif named.concealed:
        fu += 10
    return rounded_fu(fu)


def check_names(named: Mapping[str, int], win: Win) -> None:
    """Refuses names that no one hand can have."""
    for name, times in named.items():
        if name not in YAKU and name not in (*DORA, YAKUHAI):
            raise InvalidError("unknown_item", item=name)
        if times > (most := _MOST.get(name, 1)):
            raise ImpossibleError("named_too_often", item=name, most=most)
    if "menzen_tsumo" in named and not win.tsumo:
        raise ImpossibleError("only_self_drawn", item="menzen_tsumo")
    if "kita" in named and win.players == 4:
        raise ImpossibleError("kita_needs_three")
    if win.players == 3 and ("sanshoku_doujun" in named or "daisuurin" in named):
        raise ImpossibleError("not_in_three_player", tile="2m")
    check_events(with_what_they_mean(named, win), tsumo=win.tsumo, dealer=win.dealer)
    check_compatible(named, win)


def _count(named: Mapping[str, int], win: Win, rules: Rules, fu: int, *, concealed: bool) -> Named:
    meant = with_what_they_mean(named, win)
    found = [name for name in YAKU if name in meant and (name != "ippatsu" or rules.ippatsu)]
    for name in found:
        if not YAKU[name].worth(rules, concealed=concealed):
            if name in LOCAL_YAKU:
                raise ImpossibleError("local_yaku_not_played", item=name, switch=f"{name}={LOCAL_YAKU[name]}")
            raise ImpossibleError("renhou_not_played" if name == "renhou" else "open_tanyao_not_played")
    counted = {name: named[name] for name in (YAKUHAI, *DORA) if named.get(name)}
    if RIICHI.isdisjoint(meant) or not rules.ura:
        counted.pop("ura_dora", None)
    if not rules.red_fives:
        counted.pop("aka_dora", None)
    dragons = sum(name in named for name in DRAGON_YAKU)
    if "shousangen" in named and dragons + counted.get(YAKUHAI, 0) < 2:
        counted[YAKUHAI] = 2 - dragons
    found += [name for name in implied(meant, win, concealed=concealed) if YAKU[name].worth(rules)]
    if not found and YAKUHAI not in counted:
        raise ImpossibleError("dora_alone")
    items, value = tally(found, counted, fu, rules, concealed=concealed)
    if "honroutou" in items and "toitoi" not in items and "chiitoitsu" not in items:
        raise AmbiguousError("honroutou_alone")
    added = tuple(name for name in items if name not in named or (name == YAKUHAI and items[name] > named[name]))
    return Named(items, value, added, tuple(name for name in named if name not in items), concealed)
