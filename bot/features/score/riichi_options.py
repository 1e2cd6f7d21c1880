"""The options of a riichi win, and of the situation around a hand of tiles."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from bot.core.variants import Game
from bot.features.score.options import DEALER_WORDS, ROUND_HELP, SeatOptions, flag_or_implied, winner_seat
from bot.locales import N_
from bot.reading.kinds import Count, Flag, Names, Tally
from bot.reading.rules import RulesOption
from bot.reading.tiles import Indicators, LooseTiles
from bot.reading.winds import Round
from bot.reference.item_spellings import item_spellings
from scoring import riichi
from scoring.riichi.dora import DORA
from scoring.riichi.situation import EVENTS, IMPLY_DEALER, IMPLY_TSUMO, MOST_INDICATORS
from scoring.riichi.situation import Indicators as Shown
from scoring.rulebook import Layer
from scoring.seats import Wind
from scoring.tiles import Tile

MOST_HONBA = MOST_STICKS = 99
TSUMO_WORDS = {True: "tsumo", False: "ron"}

RiichiRules = Annotated[Layer, RulesOption(N_("A rule set, switches, or both: wrc, kiriage=on"), ("riichi",))]
Honba = Annotated[int, Count(N_("Repeat counters on the table"), most=MOST_HONBA)]
Sticks = Annotated[int, Count(N_("Riichi sticks on the table, the winner's own included"), most=MOST_STICKS)]
Players = Annotated[int, Count(N_("3 for three-player mahjong"), least=3, most=4, likely=range(3, 5), usual=(4, 3))]


@dataclass(frozen=True, kw_only=True)
class RiichiWinOptions(SeatOptions):
    GAME: ClassVar[Game] = "riichi"

    dealer: Annotated[bool | None, Flag(N_("Whether the winner is the dealer"), choices=DEALER_WORDS)] = None
    tsumo: Annotated[bool | None, Flag(N_("Tsumo, or ron (unsaid: ron)"), choices=TSUMO_WORDS)] = None
    honba: Honba = 0
    sticks: Sticks = 0
    players: Players = 4
    rules: RiichiRules = Layer()


@dataclass(frozen=True, kw_only=True)
class RiichiHandOptions(RiichiWinOptions):
    round: Annotated[Wind | None, Round(ROUND_HELP)] = None
    dora: Annotated[
        Shown,
        Indicators(N_("Dora indicators (3p), or how many dora (2)"), most=MOST_INDICATORS),
    ] = ()
    ura: Annotated[
        Shown,
        Indicators(N_("Ura dora indicators, or how many"), most=MOST_INDICATORS),
    ] = ()
    with_: Annotated[
        Tally,
        Names(
            N_("Riichi, ippatsu, haitei, rinshan and the like"),
            # The dragons' names are tiles here.
            names=lambda: item_spellings("riichi", (*DORA, "yakuhai", "haku", "hatsu", "chun")),
            offered=EVENTS,
        ),
    ] = ()
    kita: Annotated[
        int,
        Count(
            N_("Norths set aside, with three players"),
            most=4,
            usual=range(5),
        ),
    ] = 0
    discards: Annotated[
        tuple[Tile, ...],
        LooseTiles(N_("The winner's own discards, to check furiten"), most=30),
    ] = ()
    players: Players = 4


def unsaid_counters(options: RiichiWinOptions, said: Collection[str]) -> dict[str, bool]:
    return {"honba": not options.honba and "honba" not in said, "sticks": not options.sticks and "sticks" not in said}


def win_of(options: RiichiWinOptions, named: Tally) -> riichi.Win:
    return riichi.Win(**_win_fields(options, named))


def situation_of(options: RiichiHandOptions) -> riichi.Situation:
    return riichi.Situation(
        **_win_fields(options, options.with_),
        round=options.round or Wind.EAST,
        events=EVENTS.intersection(dict(options.with_)),
        dora=options.dora,
        ura=options.ura,
        kita=options.kita,
        discards=options.discards,
    )


def _win_fields(options: RiichiWinOptions, named: Tally) -> dict[str, Any]:
    return {
        "tsumo": flag_or_implied(options.tsumo, dict(named), IMPLY_TSUMO),
        "seat": winner_seat(options, dealer_if_unsaid=not IMPLY_DEALER.isdisjoint(dict(named))),
        "discarder": options.from_,
        "liable": options.liable,
        "honba": options.honba,
        "sticks": options.sticks,
        "players": options.players,
    }
