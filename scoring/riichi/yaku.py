"""Every yaku: its han, its shape, and the provisos that turn that shape into a score."""

from collections.abc import Callable
from dataclasses import dataclass

from scoring.criteria import Criterion
from scoring.hand import Hand
from scoring.layout import (
    Layout,
    no_discard_in_triplet,
    nothing_called,
    own_wind,
    two_sided_wait,
    valueless_pair,
    wind_of_the_round,
)
from scoring.readings import Reading, nine_gates_spare
from scoring.riichi.rules import Rules
from scoring.riichi.situation import Situation
from scoring.riichi.table import MANGAN_HAN, YAKUMAN_HAN
from scoring.tiles import DRAGONS, GREEN, HONOURS, ORPHANS, RED, SIMPLES, SUITS, TERMINALS, WHITE, WINDS


class Candidate(Layout):
    def __init__(self, hand: Hand, reading: Reading, situation: Situation, rules: Rules) -> None:
        super().__init__(hand, reading, situation.seat_wind, situation.round, situation.tsumo)
        self.events, self.rules = situation.events, rules


Test = Callable[[Candidate], bool]
CONCEALED_ONLY = 0
_GREENS = frozenset({19, 20, 21, 23, 25, GREEN})  # 23468s
_OUTSIDE_RUNS = frozenset({0, 6, 9, 15, 18, 24})  # 123 and 789


@dataclass(frozen=True, slots=True)
class Yaku(Criterion[Candidate]):
    han: int
    open_han: int
    replaces: str | None
    doubles: bool

    def worth(self, rules: Rules, *, concealed: bool = True) -> int:
        """Its han; 0 where it does not count."""
        if self.id == "renhou":
            return {"off": 0, "mangan": MANGAN_HAN, "yakuman": YAKUMAN_HAN}[rules.renhou] * concealed
        if self.id == "tanyao" and not (concealed or rules.kuitan):
            return 0
        han = self.han if concealed else self.open_han
        return 2 * han if self.doubles and rules.double_yakuman else han


YAKU: dict[str, Yaku] = {}


def yaku(
    han: int, open_han: int, *provisos: Test, replaces: str | None = None, doubles: bool = False
) -> Callable[[Test], Test]:
    def register(shape: Test) -> Test:
        needs = provisos if open_han else (nothing_called, *provisos)
        YAKU[shape.__name__] = Yaku(shape.__name__, shape, needs, han, open_han, replaces, doubles)
        return shape

    return register


def concealed_or_kuitan(c: Candidate) -> bool:
    return not c.called or c.rules.kuitan


def three_runs_of_a_straight(c: Candidate) -> bool:
    return any(one % 9 == 0 and one + 3 in c.runs and one + 6 in c.runs for one in c.runs)


def has_a_run(c: Candidate) -> bool:
    return bool(c.runs)


def three_not_called(c: Candidate) -> bool:
    return c.hidden_triplets >= 3


def three_left_after_ron(c: Candidate) -> bool:
    return c.hidden_triplets != 3 or no_discard_in_triplet(c)


def renhou_is_played(c: Candidate) -> bool:
    return c.rules.renhou != "off"


def _in_all_suits(firsts: list[int] | set[int]) -> bool:
    return len(firsts) >= 3 and any(low < 9 and low + 9 in firsts and low + 18 in firsts for low in firsts)


def _twin_runs(c: Candidate) -> int:
    distinct = set(c.runs)
    return 0 if len(distinct) == len(c.runs) else sum([c.runs.count(run) // 2 for run in distinct])


def _all_outside(c: Candidate) -> bool:
    return c.pair in ORPHANS and c.reading.form == "sets" and c.triplets <= ORPHANS and _OUTSIDE_RUNS.issuperset(c.runs)


@yaku(1, CONCEALED_ONLY)
def riichi(c: Candidate) -> bool:
    return "riichi" in c.events


@yaku(2, CONCEALED_ONLY, replaces="riichi")
def double_riichi(c: Candidate) -> bool:
    return "double_riichi" in c.events


@yaku(1, CONCEALED_ONLY)
def ippatsu(c: Candidate) -> bool:
    return "ippatsu" in c.events


@yaku(1, CONCEALED_ONLY)
def menzen_tsumo(c: Candidate) -> bool:
    return c.self_drawn


@yaku(1, 1)
def rinshan(c: Candidate) -> bool:
    return "rinshan" in c.events


@yaku(1, 1)
def chankan(c: Candidate) -> bool:
    return "chankan" in c.events


@yaku(1, 1)
def haitei(c: Candidate) -> bool:
    return "haitei" in c.events


@yaku(1, 1)
def houtei(c: Candidate) -> bool:
    return "houtei" in c.events


@yaku(1, CONCEALED_ONLY, two_sided_wait, valueless_pair)
def pinfu(c: Candidate) -> bool:
    return len(c.runs) == 4


@yaku(1, 1, concealed_or_kuitan)
def tanyao(c: Candidate) -> bool:
    return c.kinds <= SIMPLES


@yaku(1, CONCEALED_ONLY)
def iipeikou(c: Candidate) -> bool:
    return _twin_runs(c) >= 1


@yaku(1, 1)
def haku(c: Candidate) -> bool:
    return WHITE in c.triplets


@yaku(1, 1)
def hatsu(c: Candidate) -> bool:
    return GREEN in c.triplets


@yaku(1, 1)
def chun(c: Candidate) -> bool:
    return RED in c.triplets


@yaku(1, 1, own_wind)
def seat_wind(c: Candidate) -> bool:
    return not WINDS.isdisjoint(c.triplets)


@yaku(1, 1, wind_of_the_round)
def round_wind(c: Candidate) -> bool:
    return not WINDS.isdisjoint(c.triplets)


@yaku(2, CONCEALED_ONLY)
def chiitoitsu(c: Candidate) -> bool:
    return c.reading.form == "pairs"


@yaku(2, 1)
def sanshoku_doujun(c: Candidate) -> bool:
    return _in_all_suits(c.runs)


@yaku(2, 1, three_runs_of_a_straight)
def ittsu(c: Candidate) -> bool:
    return SUITS[0] <= c.kinds or SUITS[1] <= c.kinds or SUITS[2] <= c.kinds


@yaku(2, 1, has_a_run)
def chanta(c: Candidate) -> bool:
    return _all_outside(c) and c.has_honours


@yaku(2, 2)
def toitoi(c: Candidate) -> bool:
    return len(c.triplets) == 4


@yaku(2, 2, three_not_called, three_left_after_ron)
def sanankou(c: Candidate) -> bool:
    return len(c.triplets) >= 3


@yaku(2, 2)
def sankantsu(c: Candidate) -> bool:
    return c.kongs == 3


@yaku(2, 2)
def sanshoku_doukou(c: Candidate) -> bool:
    return _in_all_suits(c.triplets)


@yaku(2, 2)
def honroutou(c: Candidate) -> bool:
    return c.kinds <= ORPHANS


@yaku(2, 2)
def shousangen(c: Candidate) -> bool:
    return c.pair in DRAGONS and len(c.triplets & DRAGONS) == 2


@yaku(3, CONCEALED_ONLY, replaces="iipeikou")
def ryanpeikou(c: Candidate) -> bool:
    return len(c.runs) == 4 and _twin_runs(c) == 2


@yaku(3, 2)
def honitsu(c: Candidate) -> bool:
    return c.one_suit and c.has_honours


@yaku(3, 2, has_a_run)
def junchan(c: Candidate) -> bool:
    return _all_outside(c) and not c.has_honours


@yaku(6, 5)
def chinitsu(c: Candidate) -> bool:
    return c.one_suit and not c.has_honours


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, renhou_is_played)
def renhou(c: Candidate) -> bool:
    return "renhou" in c.events


@yaku(YAKUMAN_HAN, CONCEALED_ONLY)
def tenhou(c: Candidate) -> bool:
    return "tenhou" in c.events


@yaku(YAKUMAN_HAN, CONCEALED_ONLY)
def chiihou(c: Candidate) -> bool:
    return "chiihou" in c.events


@yaku(YAKUMAN_HAN, CONCEALED_ONLY)
def kokushi_musou(c: Candidate) -> bool:
    return c.reading.form == "orphans"


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, replaces="kokushi_musou", doubles=True)
def kokushi_13_wait(c: Candidate) -> bool:
    return c.reading.form == "orphans" and c.reading.wait == "pair"


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, no_discard_in_triplet)
def suuankou(c: Candidate) -> bool:
    return c.hidden_triplets == 4


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, replaces="suuankou", doubles=True)
def suuankou_tanki(c: Candidate) -> bool:
    return c.hidden_triplets == 4 and c.reading.wait == "pair"


@yaku(YAKUMAN_HAN, YAKUMAN_HAN)
def daisangen(c: Candidate) -> bool:
    return c.triplets >= DRAGONS


@yaku(YAKUMAN_HAN, YAKUMAN_HAN)
def shousuushii(c: Candidate) -> bool:
    return c.pair in WINDS and len(c.triplets & WINDS) == 3


@yaku(YAKUMAN_HAN, YAKUMAN_HAN, doubles=True)
def daisuushii(c: Candidate) -> bool:
    return c.triplets == WINDS


@yaku(YAKUMAN_HAN, YAKUMAN_HAN)
def tsuuiisou(c: Candidate) -> bool:
    return c.kinds <= HONOURS


@yaku(YAKUMAN_HAN, YAKUMAN_HAN)
def ryuuiisou(c: Candidate) -> bool:
    return c.kinds <= _GREENS


@yaku(YAKUMAN_HAN, YAKUMAN_HAN)
def chinroutou(c: Candidate) -> bool:
    return c.kinds <= TERMINALS


@yaku(YAKUMAN_HAN, CONCEALED_ONLY)
def chuuren_poutou(c: Candidate) -> bool:
    return c.kinds in SUITS and nine_gates_spare(c.hand.tiles) is not None


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, replaces="chuuren_poutou", doubles=True)
def junsei_chuuren(c: Candidate) -> bool:
    return c.kinds in SUITS and nine_gates_spare(c.hand.tiles) == c.hand.tiles[0]


@yaku(YAKUMAN_HAN, YAKUMAN_HAN)
def suukantsu(c: Candidate) -> bool:
    return c.kongs == 4
