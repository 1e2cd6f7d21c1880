"""/riichi: payments from han and fu, a limit's name, or yaku by name."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, ClassVar

from bot.core.context import Click
from bot.core.house import House
from bot.core.request import Request
from bot.features.score.answer import WinAnswer, answer_win
from bot.features.score.buttons import press_win
from bot.features.score.flips import flipped_case
from bot.features.score.fu_form import FU_FORM_SENT, OPEN_FU_FORM, counted_fu
from bot.features.score.options import ScoringRequest, unsaid_in
from bot.features.score.points import Points
from bot.features.score.riichi_hand import RiichiHand
from bot.features.score.riichi_options import RiichiWinOptions, unsaid_counters, win_of
from bot.locales import N_
from bot.reading.cues import hand_size
from bot.reading.grammar import grammar_of
from bot.reading.kinds import Choice, Count, Flag, Names, Tally
from bot.reference.item_spellings import item_spellings
from scoring import ScoringError, riichi
from scoring.analysis import Case
from scoring.claims import PointsClaim
from scoring.riichi.compatibility import needing_concealed
from scoring.riichi.dora import DORA
from scoring.riichi.names import YAKUHAI
from scoring.riichi.table import (
    FU_ROWS,
    LIMITS,
    MOST_FU,
    MOST_YAKUMAN,
    Limit,
)
from scoring.rulebook import Layer

FU_BUTTONS = {f"fu:{fu}": fu for fu in FU_ROWS}  # by action
_USUALLY_CALLED = ("honitsu", "chinitsu", "haku", "hatsu", "chun", "seat_wind", "round_wind", YAKUHAI)


class Riichi(RiichiWinOptions, ScoringRequest):
    NAME = "riichi"
    DESCRIPTION = N_("Riichi payments from han and fu, or from yaku by name")
    EXAMPLES = {
        "3 40 dealer tsumo": N_("3 han 40 fu"),
        "haneman tsumo 2 honba 1 stick": N_("a limit, with honba and a riichi stick"),
        "riichi pinfu tsumo dora 2": N_("yaku by name"),
        "2": N_("every fu at 2 han"),
        "yakuman seat:south from:west liable:north": N_("named seats, and liability"),
        "mangan tsumo players:3": N_("three players"),
        "4 30 claim:8000": N_("is that right?"),
    }
    BARE_NUMBERS = ("han", "fu")
    SUBJECTS = ("han", "limit", "yakuman", "yaku")
    TOPICS: ClassVar[tuple[str, ...]] = ("names",)

    han: Annotated[
        int | None,
        Count(
            N_("Han, a limit, or yaku. The rest can follow: 3 40 dealer tsumo"),
            least=1,
            most=99,
        ),
    ] = None
    fu: Annotated[
        int | None,
        Count(
            N_("Fu (needed below 5 han)"),
            least=20,
            most=MOST_FU,
            likely=range(20, MOST_FU + 1),
            usual=FU_ROWS,
        ),
    ] = None
    limit: Annotated[
        Limit | None, Choice(choices={**{limit: limit for limit in LIMITS}, "yakuman": "counted yakuman"})
    ] = None
    yakuman: Annotated[int | None, Count(least=1, most=MOST_YAKUMAN, likely=range(1, 8))] = None
    yaku: Annotated[
        Tally,
        Names(
            names=lambda: item_spellings("riichi"),
            repeatable=(*DORA, YAKUHAI),
        ),
    ] = ()
    open: Annotated[
        bool | None,
        Flag(choices={True: "open", False: "concealed"}),
    ] = None
    opens_fu_form: bool = False  # only a button sets it


def case_of(request: Riichi) -> Case[riichi.Stated, riichi.Win]:
    stated = riichi.Stated(
        han=request.han,
        fu=request.fu,
        limit=request.limit,
        yakuman=request.yakuman,
        yaku=request.yaku,
        concealed=_is_concealed(request),
    )
    unsaid = unsaid_in(request, how=request.tsumo is None, **unsaid_counters(request, request.said))
    return Case(stated, win_of(request, request.yaku), request.ruleset, unsaid)


def _is_concealed(request: Riichi) -> bool | None:
    """Concealed, toitoi is always sanankou too, and self-drawn it is suuankou. Nobody forgets to name those."""
    names = dict(request.yaku)
    if request.open is not None:
        return not request.open
    would_be_more = "toitoi" in names and ("sanankou" not in names or request.tsumo)
    return False if would_be_more and not needing_concealed(names) else None


def score(request: Riichi) -> WinAnswer:
    answer = answer_win(request, case_of(request))
    return replace(answer, opens_fu_form=True) if request.opens_fu_form else answer


def press(request: Riichi, click: Click) -> Request:
    if click.action in FU_BUTTONS:
        return replace(request, fu=FU_BUTTONS[click.action], show=None)
    if click.action == OPEN_FU_FORM:
        return replace(request, opens_fu_form=True)
    if click.action == FU_FORM_SENT:
        return _with_counted_fu(request, click)
    return press_win(request, case_of(request), click)


def _with_counted_fu(request: Riichi, click: Click) -> Riichi:
    case = flipped_case(request, case_of(request))
    counted = counted_fu(click.fields, case.ruleset.rules, tsumo=case.situation.tsumo)
    request = replace(request, fu=counted.fu, show=None)
    if case.hand.has_total:
        return request
    # The yaku are being added up, so what the form says of the hand counts for them too.
    yaku = (*request.yaku, ("pinfu", 1)) if counted.is_pinfu else request.yaku
    return replace(request, yaku=yaku, open=not counted.concealed)


def offers(request: Riichi, error: ScoringError) -> Iterable[Request]:
    names = dict(request.yaku)

    def without(name: str) -> Tally:
        return tuple(tally for tally in request.yaku if tally[0] != name)

    match error.code:
        case "han_needed" if isinstance(request.claim, PointsClaim):
            return [Points(amount=request.claim, dealer=request.dealer, tsumo=request.tsumo, rules=request.rules)]
        case "ron_at_20_fu":
            return [replace(request, fu=30), replace(request, tsumo=True, from_=None)]
        case "one_han_20_fu" | "one_han_25_fu":
            return [replace(request, han=2), replace(request, han=3), replace(request, fu=30)]
        case "tsumo_2_han_25_fu":
            return [replace(request, han=3), replace(request, tsumo=None)]
        case "suuankou_won_how":
            return [replace(request, tsumo=True), replace(request, tsumo=False)]
        case "open_or_concealed":
            is_usually_open = not names.keys().isdisjoint(_USUALLY_CALLED)
            return [replace(request, open=is_usually_open), replace(request, open=not is_usually_open)]
        case "honroutou_alone":
            return [replace(request, yaku=(*request.yaku, (other, 1))) for other in ("toitoi", "chiitoitsu")]
        case "pairs_are_ryanpeikou":
            return [
                replace(
                    request,
                    yaku=(("ryanpeikou", 1), ("pinfu", 1), *without("chiitoitsu")),
                    han=None,
                    fu=None,
                    limit=None,
                )
            ]
        case "ippatsu_without_riichi":
            return [replace(request, yaku=(("riichi", 1), *request.yaku))]
        case "local_yaku_not_played":
            played = Layer(None, ((str(error.facts["item"]), "on"),))
            return [replace(request, rules=played.over(request.rules))]
        case "dora_beside_han":
            return [replace(request, yaku=()), replace(request, yaku=(), han=(request.han or 0) + sum(names.values()))]
        case "names_pass_total" | "items_clash" if "tenhou" in names:
            return [replace(request, yaku=without("tenhou"), rules=Layer("tenhou"))]
        case "names_pass_total" | "not_that_limit" | "below_any_limit":
            return [replace(request, han=None), replace(request, limit=None, yakuman=None)]
        case "items_clash":
            return [replace(request, yaku=without(name)) for name in reversed(names)]
    return ()


def request_class(text: str, house: House) -> type[Request]:
    return RiichiHand if hand_size(text, grammar_of(RiichiHand)) else Riichi
