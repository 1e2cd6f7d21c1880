"""The picker: which yaku or patterns it lists, and what each tap on it does to the draft."""

from dataclasses import replace

from bot.core.refusal import CommonCause, RefusalError
from bot.core.variants import Game
from bot.features.builder.draft import Draft, FromNames, Place, converted
from bot.features.score.hk import HongKong
from bot.features.score.riichi import Riichi
from bot.features.score.riichi_hand import RiichiHand
from bot.reading.kinds import Tally
from bot.reference.entry import entries_of
from scoring import hongkong, riichi
from scoring.riichi.situation import EVENTS
from scoring.riichi.table import YAKUMAN_HAN
from scoring.riichi.yaku import YAKU

#: These have buttons. The rest are in menus.
COMMON: dict[Game, tuple[str, ...]] = {
    "riichi": ("riichi", "tanyao", "pinfu", "yakuhai", "ippatsu", "honitsu", "toitoi", "chiitoitsu"),
    "hk": (
        "all_chows",
        "all_pongs",
        "half_flush",
        "full_flush",
        "concealed_hand",
        "dragon_pong",
        "seat_wind",
        "round_wind",
        "seat_flower",
        "no_bonus",
    ),
}
#: Each tap on one of these counts one more, and the tap after the last takes it off.
_MOST = {"yakuhai": 4, "dragon_pong": 3, "seat_flower": 2, "flower_set": 2}
#: The Yakuhai button covers these.
_COVERED = ("haku", "hatsu", "chun", "seat_wind", "round_wind")


def picked(request: FromNames) -> Tally:
    return request.yaku if isinstance(request, Riichi) else request.patterns


def items_without_a_button(game: Game, rules: riichi.Rules | hongkong.Rules) -> tuple[list[str], list[str]]:
    """What these rules play and no button has: the ordinary items, and those that pay the limit."""
    names = [name for name in entries_of(game, "items") if name not in COMMON[game]]
    if isinstance(rules, riichi.Rules):
        han = {name: YAKU[name].worth(rules) for name in names if name in YAKU and name not in _COVERED}
        ordinary = [name for name in han if 0 < han[name] < YAKUMAN_HAN]
        return ordinary, [name for name in han if han[name] >= YAKUMAN_HAN]
    played = [name for name in names if name != "self_draw" and is_played(name, rules)]
    limits = [name for name in played if rules.worth(name) == "limit"]
    return [name for name in played if name not in limits], limits


def is_played(name: str, rules: riichi.Rules | hongkong.Rules) -> bool:
    if isinstance(rules, riichi.Rules):
        return name not in YAKU or YAKU[name].worth(rules) > 0
    needs_flowers = name in ("seat_flower", "flower_set", "flower_replacement", "seven_flowers", "eight_bonus")
    return rules.worth(name) != "off" and (rules.flowers or not needs_flowers)


def tapped(request: FromNames, place: Place, verb: str, value: str) -> Draft:
    if isinstance(request, HongKong):
        return Draft(_hong_kong_tap(request, verb, value), place)
    if verb == "fu":
        return Draft(replace(request, fu=int(value)), place.at("picks" if place.send_to else "score"))
    if verb == "tiles":
        return Draft(for_tiles(request), place.at("add"))
    # The fu that was chosen belongs to the hand as it was.
    return Draft(_riichi_tap(replace(request, fu=None), verb, value), place.at("picks"))


def for_tiles(request: Riichi) -> RiichiHand:
    """The same win, to be counted from its tiles. What no tile shows is kept."""
    named = dict(request.yaku)
    return replace(
        converted(request, RiichiHand),
        with_=tuple((name, 1) for name in named if name in EVENTS),
        dora=named.get("dora") or (),
        ura=named.get("ura_dora") or (),
        kita=named.get("kita", 0),
    )


def _riichi_tap(request: Riichi, verb: str, value: str) -> Riichi:
    match verb:
        case "pick" | "rare" | "limit":
            return replace(request, yaku=_toggled(request.yaku, value))
        case "dora":
            dora = dict(request.yaku).get("dora", 0) + int(value)
            return replace(request, yaku=_with_times(request.yaku, "dora", dora))
        case "how":
            return replace(request, tsumo=not request.tsumo)
        case "dealer":
            return replace(request, dealer=None if request.dealer else True)
        case "open":
            return replace(request, open=None if request.open is True else True)
        case "concealed":
            return replace(request, open=None if request.open is False else False)
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)


def _hong_kong_tap(request: HongKong, verb: str, value: str) -> HongKong:
    match verb:
        case "pick" | "rare" | "limit":
            return replace(request, patterns=_toggled(request.patterns, value))
        case "how":
            return replace(request, self_draw=None if request.self_draw else True)
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)


def _toggled(tally: Tally, name: str) -> Tally:
    times = dict(tally).get(name, 0) + 1
    return _with_times(tally, name, times if times <= _MOST.get(name, 1) else 0)


def _with_times(tally: Tally, name: str, times: int) -> Tally:
    changed = dict(tally) | {name: times}
    return tuple((each, count) for each, count in changed.items() if count > 0)
