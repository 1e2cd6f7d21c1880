"""/hk: payments from a total of faan, or from the names of a hand's patterns."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, ClassVar

from bot.core.context import Click
from bot.core.house import House
from bot.core.request import Request
from bot.features.score.answer import WinAnswer, answer_win
from bot.features.score.buttons import press_win
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.hk_options import HongKongWinOptions, win_of
from bot.features.score.options import ScoringRequest, unsaid_in
from bot.locales import N_
from bot.reading.cues import hand_size
from bot.reading.grammar import grammar_of
from bot.reading.kinds import Count, Flag, Names, Tally
from bot.reference.item_spellings import item_spellings
from scoring import ScoringError, hongkong
from scoring.analysis import Case
from scoring.hongkong.stated import count_stated

# Each is one Dragon pong, and can be there only once.
_DRAGONS = {f"{colour}_dragon": (f"{colour} dragon",) for colour in ("red", "green", "white")}


class _Extra(Count):
    def write(self, name: str, value: int) -> str:
        return f"{name}:{value}"


class HongKong(HongKongWinOptions, ScoringRequest):
    NAME = "hk"
    DESCRIPTION = N_("Hong Kong payments from faan, or from patterns by name")
    EXAMPLES = {
        "9": N_("9 faan on a discard"),
        "all pongs, half flush, self-draw": N_("patterns by name, added up"),
        "6 半銃 seat:south from:west": N_("the other two pay as well"),
        "limit self-draw liable:north": N_("one player pays for all (包)"),
        "12 rules:cap=13 payout=spicy": N_("another table's rules"),
    }
    BARE_NUMBERS = ("faan",)
    SUBJECTS = ("faan", "limit", "patterns", "plus")
    TOPICS: ClassVar[tuple[str, ...]] = ("names",)

    faan: Annotated[
        int | None,
        Count(
            N_("Faan, limit, or names. The rest can follow: 9 self-draw"),
            most=99,
            likely=range(30),
        ),
    ] = None
    limit: Annotated[bool, Flag(choices={True: "limit", False: ""})] = False
    patterns: Annotated[
        Tally,
        Names(
            names=lambda: item_spellings("hk", ("self_draw",)) | _DRAGONS,
            repeatable=("dragon_pong", "seat_flower", "flower_set"),
        ),
    ] = ()
    #: Faan to add to what is named, as in 五番加自摸.
    plus: Annotated[int, _Extra(most=99)] = 0


def case_of(request: HongKong) -> Case[hongkong.Stated, hongkong.Win]:
    items: Counter[str] = Counter()
    for name, times in request.patterns:
        items["dragon_pong" if name in _DRAGONS else name] += times
    stated = hongkong.Stated(faan=request.faan, limit=request.limit, items=tuple(items.items()))
    win = win_of(request, request.patterns)
    if request.plus and request.faan is None:
        faan = request.plus
        if items or win.self_draw:
            counted = count_stated(stated, win, request.ruleset.rules)
            faan, win = faan + counted.total, counted.win
        stated = hongkong.Stated(faan=faan)
    return Case(stated, win, request.ruleset, unsaid_in(request, how=request.self_draw is None and not request.plus))


def score(request: HongKong) -> WinAnswer:
    return answer_win(request, case_of(request))


def press(request: HongKong, click: Click) -> Request:
    return press_win(request, case_of(request), click)


def offers(request: HongKong, error: ScoringError) -> Iterable[Request]:
    patterns = request.patterns
    if error.code == "names_pass_total":
        return [replace(request, faan=None, limit=False), replace(request, patterns=())]
    if error.code == "items_clash":
        return [
            replace(request, patterns=tuple(kept for kept in patterns if kept != gone)) for gone in reversed(patterns)
        ]
    return ()


def request_class(text: str, house: House) -> type[Request]:
    return HongKongHand if hand_size(text, grammar_of(HongKongHand)) else HongKong
