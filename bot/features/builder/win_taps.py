"""What each tap on the way that a hand was won does to the draft."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core.context import Click
from bot.core.refusal import CommonCause, RefusalError
from bot.core.variants import SELF_DRAW_OPTIONS, Game
from bot.features.builder.draft import Draft, FromTiles, HongKongTiles, Place, RiichiTiles
from bot.features.builder.tiles import TILES_BY_NAME
from scoring import Wind
from scoring.riichi.situation import RIICHI

#: What the form of rarer things asks about, the likeliest first.
EVENTS: dict[Game, tuple[str, ...]] = {
    "riichi": ("ippatsu", "double_riichi", "haitei", "houtei", "rinshan", "chankan", "tenhou", "chiihou", "renhou"),
    "hk": (
        "kong_replacement",
        "flower_replacement",
        "last_tile",
        "last_discard",
        "robbing_kong",
        "consecutive_kongs",
        "heavenly",
        "earthly",
        "human_hand",
    ),
}
COUNTS = ("honba", "sticks", "players", "kita")
SELF_DRAWN = "self"


def tapped(request: FromTiles, place: Place, verb: str, value: str, click: Click) -> Draft:
    review = place.at("review")
    match verb:
        case "how":
            values = {SELF_DRAW_OPTIONS[request.GAME]: value == SELF_DRAWN}
            discarder = None if value == SELF_DRAWN else request.from_
            return Draft(replace(request.with_values(values), from_=discarder), review)
        case "seat":
            discarder = None if request.from_ == value else request.from_
            return Draft(replace(request, seat=Wind(value), dealer=None, from_=discarder), review)
        case "round":
            return Draft(replace(request, round=Wind(value)), review)
        case "sent":
            return Draft(_with_form(request, click.fields), review)
        case "riichi" if isinstance(request, RiichiTiles):
            return Draft(_toggle_riichi(request), review)
        case "indicator" if isinstance(request, RiichiTiles):
            shown = request.ura if place.page == "ura" else request.dora
            earlier = shown if isinstance(shown, tuple) else ()  # a count gives way to the tiles
            return Draft(request.with_values({place.page: (*earlier, TILES_BY_NAME[value])}), review)
        case "clear" if isinstance(request, RiichiTiles):
            return Draft(request.with_values({place.page: ()}), review)
        case "flower" if isinstance(request, HongKongTiles):
            return Draft(replace(request, flowers=(request.flowers or frozenset()) ^ {int(value)}), place)
        case "flowers" if isinstance(request, HongKongTiles):
            return Draft(replace(request, flowers=request.flowers or frozenset()), review)
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)


def declared_riichi(request: FromTiles) -> bool:
    return any(name in RIICHI for name, _ in request.with_)


def _toggle_riichi(request: RiichiTiles) -> RiichiTiles:
    if not declared_riichi(request):
        return replace(request, with_=(("riichi", 1), *request.with_))
    kept = tuple((name, times) for name, times in request.with_ if name not in (*RIICHI, "ippatsu"))
    return replace(request, with_=kept, ura=())


def _with_form(request: FromTiles, fields: Mapping[str, Sequence[str]]) -> FromTiles:
    kept = [(name, times) for name, times in request.with_ if name not in EVENTS[request.GAME]]
    ticked = [(name, 1) for name in fields.get("events", ())]
    counts = {name: int(fields[name][0]) for name in COUNTS if fields.get(name)}
    return request.with_values({"with_": (*kept, *ticked), **counts})
