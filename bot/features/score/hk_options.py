"""The options of a Hong Kong win, and of the situation around a hand of tiles."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from bot.core.variants import Game
from bot.features.score.options import ROUND_HELP, SeatOptions, flag_or_implied, winner_seat
from bot.locales import N_
from bot.reading.kinds import Flag, Names, Tally
from bot.reading.rules import RulesOption
from bot.reading.tiles import BonusTiles
from bot.reading.winds import Round
from bot.reference.item_spellings import item_spellings
from scoring import hongkong
from scoring.hongkong.names import IMPLY_SELF_DRAW
from scoring.hongkong.situation import EVENTS
from scoring.rulebook import Layer
from scoring.seats import Wind


@dataclass(frozen=True, kw_only=True)
class HongKongWinOptions(SeatOptions):
    GAME: ClassVar[Game] = "hk"

    self_draw: Annotated[
        bool | None,
        Flag(
            N_("Self-drawn, or off a discard (unsaid: a discard)"),
            choices={True: "self-draw", False: "discard"},
        ),
    ] = None
    rules: Annotated[Layer, RulesOption(N_("Switches, or their names: cap=13, spicy, 半銃"), ("hk",))] = Layer()


@dataclass(frozen=True, kw_only=True)
class HongKongHandOptions(HongKongWinOptions):
    round: Annotated[Wind | None, Round(ROUND_HELP)] = None
    flowers: Annotated[frozenset[int] | None, BonusTiles(N_("Bonus tiles held: 25f, or names (unsaid: none)"))] = None
    with_: Annotated[
        Tally,
        Names(
            N_("Kong replacement, last tile, robbing the kong and the like"),
            # `concealed` would take the first word of `concealed kong`.
            names=lambda: item_spellings("hk", ("self_draw", "no_bonus", "dragon_pong", "concealed")),
            offered=EVENTS,
        ),
    ] = ()


def win_of(options: HongKongWinOptions, named: Tally) -> hongkong.Win:
    return hongkong.Win(**_win_fields(options, named))


def situation_of(options: HongKongHandOptions) -> hongkong.Situation:
    return hongkong.Situation(
        **_win_fields(options, options.with_),
        round=options.round or Wind.EAST,
        events=EVENTS.intersection(dict(options.with_)),
        bonus=options.flowers or frozenset(),
    )


def _win_fields(options: HongKongWinOptions, named: Tally) -> dict[str, Any]:
    return {
        "self_draw": flag_or_implied(options.self_draw, dict(named), IMPLY_SELF_DRAW),
        "seat": winner_seat(options, dealer_if_unsaid="heavenly" in dict(named)),
        "discarder": options.from_,
        "liable": options.liable,
    }
