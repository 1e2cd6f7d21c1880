"""The options of a win in either game: where the players sit, and what to do with the score."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from bot.core.refusal import RefusalError
from bot.core.request import RuledRequest
from bot.features.score.causes import ScoreCause
from bot.locales import N_
from bot.reading.amounts import Claimed
from bot.reading.kinds import Choice, Flag
from bot.reading.winds import Liable, Round, WindOption
from scoring import seats
from scoring.analysis.case import Unsaid
from scoring.claims import Claim
from scoring.seats import DEALER, Wind

#: What a button can add to a reply. `working` is all that the first screen leaves out.
Extra = Literal["working", "why-not", "readings", "compare"]
Flip = Literal["tsumo", "self_draw", "dealer"]

_FLIPPED = {("tsumo",): "tsumo", ("self_draw",): "self_draw", ("dealer",): "dealer", ("dealer", "tsumo"): "both"}
DEALER_WORDS = {True: "dealer", False: "non-dealer"}
ROUND_HELP = N_("The round's wind (unsaid: East)")


def flag_or_implied(said: bool | None, named: Mapping[str, int], implying: Collection[str]) -> bool:
    """Unsaid, a win is on a discard, unless something named can only be self-drawn."""
    return any(name in implying for name in named) if said is None else said


@dataclass(frozen=True, kw_only=True)
class SeatOptions:
    """A group of options, which a request takes in by inheriting it. Each game adds its own to these."""

    dealer: Annotated[bool | None, Flag(choices=DEALER_WORDS)] = None
    seat: Annotated[Wind | None, WindOption(N_("The winner's seat"))] = None
    from_: Annotated[Wind | None, WindOption(N_("The discarder's seat"))] = None
    liable: Annotated[seats.Liable | None, Liable(N_("The seat of the player who is liable (pao, 包)"))] = None
    round: Annotated[Wind | None, Round()] = None


class ScoringRequest(RuledRequest):
    """What the four commands that score a win have, beside the options of their game."""

    claim: Annotated[
        Claim | None,
        Claimed(N_("What someone says it is worth, to check it"), ("8000", "1300/2600", "2600 all", "7 faan")),
    ] = None
    #: The claim is what one player paid ("why did I pay 4000?"), so it may be a share of a tsumo.
    one_payer: Annotated[bool, Flag(choices={True: "one payer", False: ""})] = False
    show: Annotated[Extra | None, Choice(choices={extra: extra for extra in get_args(Extra)})] = None
    #: Buttons that would forget a seat leave the line as it is and say so here, so that a second press restores it.
    flipped: Annotated[tuple[Flip, ...], Choice(choices=_FLIPPED, bare=False)] = ()

    def written_even_if_usual(self) -> Collection[str]:
        return self.said & {"honba", "sticks"} if self.claim else ()


def winner_seat(options: SeatOptions, *, dealer_if_unsaid: bool = False) -> Wind | None:
    seat, dealer = options.seat, options.dealer
    if seat and dealer is not None and dealer != (seat is DEALER):
        raise RefusalError(ScoreCause.ONLY_EAST_DEALS if dealer else ScoreCause.EAST_IS_THE_DEALER, seat=seat)
    if dealer is None:
        dealer = dealer_if_unsaid
    return seat or (DEALER if dealer else None)


def unsaid_in(options: SeatOptions, **others_unsaid: bool) -> frozenset[Unsaid]:
    unsaid = {
        "seat": not options.seat and not options.dealer,
        "dealer": not options.seat and options.dealer is None,
        "round": not options.round,
        **others_unsaid,
    }
    return frozenset(name for name in get_args(Unsaid) if unsaid.get(name))
