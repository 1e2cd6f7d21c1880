"""Every yaku: its han, its shape, and the provisos that turn that shape into a score."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from scoring.criteria import Criterion
from scoring.features import (
    CONCEALED,
    DRAGON_TRIPLET,
    FIRST_TURN,
    FOUR_RUNS,
    FOUR_TRIPLETS,
    HONOUR,
    KONG,
    NINE_KINDS,
    NO_HONOUR,
    NO_RUNS,
    NO_SETS,
    ONE_SUIT,
    ORPHAN_PAIR,
    RIICHI_CALLED,
    SELF_DRAWN,
    SIMPLE_PAIR,
    SPECIAL_TILE,
    THREE_RUNS,
    THREE_TRIPLETS,
    TWIN_RUNS,
    WIND_TRIPLET,
)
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
from scoring.riichi.rules import LOCAL_YAKU, Rules, local_values
from scoring.riichi.situation import Situation
from scoring.riichi.table import MANGAN_HAN, YAKUMAN_HAN
from scoring.tiles import DRAGONS, GREEN, HONOURS, ORPHANS, RED, SIMPLES, SUITS, TERMINALS, WHITE, WINDS, begins_a_run


class Candidate(Layout):
    def __init__(self, hand: Hand, reading: Reading, situation: Situation, rules: Rules) -> None:
        Layout.__init__(self, hand, reading, situation.seat_wind, situation.round, situation.tsumo)
        self.events, self.rules = situation.events, rules
        for event in self.events:
            self.features |= YAKU[event].features


Test = Callable[[Candidate], bool]
CONCEALED_ONLY = 0
_GREENS = frozenset({19, 20, 21, 23, 25, GREEN})  # 23468s
_STRAIGHTS = [{one, one + 3, one + 6} for one in (0, 9, 18)]  # 123, 456 and 789
_OUTSIDE_RUNS = frozenset({0, 6, 9, 15, 18, 24})  # 123 and 789
_ONE_DOT, _NINE_DOTS = 9, 17


@dataclass(frozen=True, slots=True)
class Yaku(Criterion[Candidate]):
    han: int
    open_han: int
    replaces: str | None
    doubles: bool

    def worth(self, rules: Rules, *, concealed: bool = True) -> int:
        """Its han; 0 where it does not count."""
        return han_table(rules, concealed=concealed)[self.id]


YAKU: dict[str, Yaku] = {}


def han_table(rules: Rules, *, concealed: bool) -> Mapping[str, int]:
    """Every yaku's han; 0 where it does not count."""
    return _han_table(concealed, rules.kuitan, rules.ippatsu, rules.double_yakuman, rules.renhou, local_values(rules))


@lru_cache(maxsize=256)
def _han_table(
    concealed: bool, kuitan: bool, ippatsu: bool, double_yakuman: bool, renhou: str, local: tuple[int | str, ...]
) -> Mapping[str, int]:
    table = {}
    for name, one in YAKU.items():
        table[name] = one.han if concealed else one.open_han
        if one.doubles and double_yakuman:
            table[name] *= 2
    for name, value in zip(LOCAL_YAKU, local, strict=True):
        if value == "off" or not table[name]:
            table[name] = 0
        elif isinstance(value, int):  # one that loses a han when open does so at any value
            table[name] = max(1, value - (YAKU[name].han - table[name]))
        else:
            table[name] = YAKUMAN_HAN
    if not ippatsu:
        table["ippatsu"] = 0
    if concealed:
        table["renhou"] = {"off": 0, "mangan": MANGAN_HAN, "yakuman": YAKUMAN_HAN}[renhou]
    elif not kuitan:
        table["tanyao"] = 0
    return table


def yaku(
    han: int, open_han: int, *provisos: Test, features: int = 0, replaces: str | None = None, doubles: bool = False
) -> Callable[[Test], Test]:
    """Adds the function below it to YAKU, under its own name. It tests the shape, and `provisos` test the rest."""

    def register(shape: Test) -> Test:
        needs, shown = provisos, features
        if open_han == CONCEALED_ONLY:
            needs, shown = (nothing_called, *provisos), features | CONCEALED
        YAKU[shape.__name__] = Yaku(shape.__name__, shape, needs, shown, han, open_han, replaces, doubles)
        return shape

    return register


def concealed_or_kuitan(candidate: Candidate) -> bool:
    return not candidate.called or candidate.rules.kuitan


def three_runs_of_a_straight(candidate: Candidate) -> bool:
    return any(straight <= set(candidate.runs) for straight in _STRAIGHTS)


def has_a_run(candidate: Candidate) -> bool:
    return bool(candidate.runs)


def three_not_called(candidate: Candidate) -> bool:
    return candidate.hidden_triplets >= 3


def three_left_after_ron(candidate: Candidate) -> bool:
    return candidate.hidden_triplets != 3 or no_discard_in_triplet(candidate)


def ippatsu_is_played(candidate: Candidate) -> bool:
    return candidate.rules.ippatsu


def renhou_is_played(candidate: Candidate) -> bool:
    return candidate.rules.renhou != "off"


def _in_all_suits(firsts: list[int] | set[int]) -> bool:
    for low in firsts:  # noqa: SIM110  `any` takes three times as long, and most hands come here
        if low + 9 in firsts and low + 18 in firsts and low < 9:
            return True
    return False


def _all_outside(candidate: Candidate) -> bool:
    return (
        candidate.pair in ORPHANS
        and candidate.reading.form == "sets"
        and candidate.triplets <= ORPHANS
        and _OUTSIDE_RUNS.issuperset(candidate.runs)
    )


def _pairs_of_two_to_eight(candidate: Candidate, suit: frozenset[int]) -> bool:
    return all(candidate.hand.copies[tile] == 2 for tile in suit & SIMPLES)


@yaku(1, CONCEALED_ONLY, features=RIICHI_CALLED)
def riichi(candidate: Candidate) -> bool:
    return "riichi" in candidate.events or "open_riichi" in candidate.events


@yaku(2, CONCEALED_ONLY, replaces="riichi", features=RIICHI_CALLED)
def double_riichi(candidate: Candidate) -> bool:
    return "double_riichi" in candidate.events


@yaku(1, CONCEALED_ONLY, ippatsu_is_played, features=RIICHI_CALLED)
def ippatsu(candidate: Candidate) -> bool:
    return "ippatsu" in candidate.events


@yaku(1, CONCEALED_ONLY, features=SELF_DRAWN)
def menzen_tsumo(candidate: Candidate) -> bool:
    return candidate.self_drawn


@yaku(1, 1, features=SPECIAL_TILE)
def rinshan(candidate: Candidate) -> bool:
    return "rinshan" in candidate.events


@yaku(1, 1, features=SPECIAL_TILE)
def chankan(candidate: Candidate) -> bool:
    return "chankan" in candidate.events


@yaku(1, 1, features=SPECIAL_TILE)
def haitei(candidate: Candidate) -> bool:
    return "haitei" in candidate.events


@yaku(1, 1, features=SPECIAL_TILE)
def houtei(candidate: Candidate) -> bool:
    return "houtei" in candidate.events


@yaku(1, CONCEALED_ONLY, two_sided_wait, valueless_pair, features=FOUR_RUNS)
def pinfu(candidate: Candidate) -> bool:
    return len(candidate.runs) == 4


@yaku(1, 1, concealed_or_kuitan, features=SIMPLE_PAIR | NO_HONOUR)
def tanyao(candidate: Candidate) -> bool:
    return candidate.kinds <= SIMPLES


@yaku(1, CONCEALED_ONLY, features=TWIN_RUNS)
def iipeikou(candidate: Candidate) -> bool:
    return len(set(candidate.runs)) < len(candidate.runs)


@yaku(1, 1, features=DRAGON_TRIPLET)
def haku(candidate: Candidate) -> bool:
    return WHITE in candidate.triplets


@yaku(1, 1, features=DRAGON_TRIPLET)
def hatsu(candidate: Candidate) -> bool:
    return GREEN in candidate.triplets


@yaku(1, 1, features=DRAGON_TRIPLET)
def chun(candidate: Candidate) -> bool:
    return RED in candidate.triplets


@yaku(1, 1, own_wind, features=WIND_TRIPLET)
def seat_wind(candidate: Candidate) -> bool:
    return not WINDS.isdisjoint(candidate.triplets)


@yaku(1, 1, wind_of_the_round, features=WIND_TRIPLET)
def round_wind(candidate: Candidate) -> bool:
    return not WINDS.isdisjoint(candidate.triplets)


@yaku(2, CONCEALED_ONLY, features=NO_SETS)
def chiitoitsu(candidate: Candidate) -> bool:
    return candidate.reading.form == "pairs"


@yaku(2, 1, features=THREE_RUNS | NINE_KINDS)
def sanshoku_doujun(candidate: Candidate) -> bool:
    return _in_all_suits(candidate.runs)


@yaku(2, 1, three_runs_of_a_straight, features=THREE_RUNS | NINE_KINDS)
def ittsu(candidate: Candidate) -> bool:
    return SUITS[0] <= candidate.kinds or SUITS[1] <= candidate.kinds or SUITS[2] <= candidate.kinds


@yaku(2, 1, has_a_run, features=ORPHAN_PAIR | HONOUR)
def chanta(candidate: Candidate) -> bool:
    return _all_outside(candidate) and candidate.has_honours


@yaku(2, 2, features=FOUR_TRIPLETS)
def toitoi(candidate: Candidate) -> bool:
    return len(candidate.triplets) == 4


@yaku(2, 2, three_not_called, three_left_after_ron, features=THREE_TRIPLETS)
def sanankou(candidate: Candidate) -> bool:
    return len(candidate.triplets) >= 3


@yaku(2, 2, features=THREE_TRIPLETS | KONG)
def sankantsu(candidate: Candidate) -> bool:
    return candidate.kongs == 3


@yaku(2, 2, features=THREE_TRIPLETS)
def sanshoku_doukou(candidate: Candidate) -> bool:
    return _in_all_suits(candidate.triplets)


@yaku(2, 2, features=ORPHAN_PAIR | NO_RUNS)
def honroutou(candidate: Candidate) -> bool:
    return candidate.kinds <= ORPHANS


@yaku(2, 2, features=DRAGON_TRIPLET | ORPHAN_PAIR)
def shousangen(candidate: Candidate) -> bool:
    return candidate.pair in DRAGONS and len(candidate.triplets & DRAGONS) == 2


@yaku(3, CONCEALED_ONLY, replaces="iipeikou", features=TWIN_RUNS | FOUR_RUNS)
def ryanpeikou(candidate: Candidate) -> bool:
    runs = sorted(candidate.runs)
    return len(runs) == 4 and runs[0] == runs[1] and runs[2] == runs[3]


@yaku(3, 2, features=ONE_SUIT | HONOUR)
def honitsu(candidate: Candidate) -> bool:
    return candidate.one_suit and candidate.has_honours


@yaku(3, 2, has_a_run, features=ORPHAN_PAIR | NO_HONOUR)
def junchan(candidate: Candidate) -> bool:
    return _all_outside(candidate) and not candidate.has_honours


@yaku(6, 5, features=ONE_SUIT | NO_HONOUR)
def chinitsu(candidate: Candidate) -> bool:
    return candidate.one_suit and not candidate.has_honours


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, renhou_is_played, features=FIRST_TURN)
def renhou(candidate: Candidate) -> bool:
    return "renhou" in candidate.events


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, features=FIRST_TURN)
def tenhou(candidate: Candidate) -> bool:
    return "tenhou" in candidate.events


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, features=FIRST_TURN)
def chiihou(candidate: Candidate) -> bool:
    return "chiihou" in candidate.events


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, features=NO_SETS | NINE_KINDS)
def kokushi_musou(candidate: Candidate) -> bool:
    return candidate.reading.form == "orphans"


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, replaces="kokushi_musou", doubles=True, features=NO_SETS | NINE_KINDS)
def kokushi_13_wait(candidate: Candidate) -> bool:
    return candidate.reading.form == "orphans" and candidate.reading.wait == "pair"


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, no_discard_in_triplet, features=FOUR_TRIPLETS)
def suuankou(candidate: Candidate) -> bool:
    return candidate.hidden_triplets == 4


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, replaces="suuankou", doubles=True, features=FOUR_TRIPLETS)
def suuankou_tanki(candidate: Candidate) -> bool:
    return candidate.hidden_triplets == 4 and candidate.reading.wait == "pair"


@yaku(YAKUMAN_HAN, YAKUMAN_HAN, features=DRAGON_TRIPLET | THREE_TRIPLETS)
def daisangen(candidate: Candidate) -> bool:
    return candidate.triplets >= DRAGONS


@yaku(YAKUMAN_HAN, YAKUMAN_HAN, features=WIND_TRIPLET | THREE_TRIPLETS | ORPHAN_PAIR)
def shousuushii(candidate: Candidate) -> bool:
    return candidate.pair in WINDS and len(candidate.triplets & WINDS) == 3


@yaku(YAKUMAN_HAN, YAKUMAN_HAN, doubles=True, features=WIND_TRIPLET | FOUR_TRIPLETS)
def daisuushii(candidate: Candidate) -> bool:
    return candidate.triplets == WINDS


@yaku(YAKUMAN_HAN, YAKUMAN_HAN, features=ORPHAN_PAIR | NO_RUNS | HONOUR)
def tsuuiisou(candidate: Candidate) -> bool:
    return candidate.kinds <= HONOURS


@yaku(YAKUMAN_HAN, YAKUMAN_HAN, features=ONE_SUIT)
def ryuuiisou(candidate: Candidate) -> bool:
    return candidate.kinds <= _GREENS


@yaku(YAKUMAN_HAN, YAKUMAN_HAN, features=FOUR_TRIPLETS | NO_HONOUR | ORPHAN_PAIR)
def chinroutou(candidate: Candidate) -> bool:
    return candidate.kinds <= TERMINALS


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, features=ONE_SUIT | NO_HONOUR | NINE_KINDS)
def chuuren_poutou(candidate: Candidate) -> bool:
    return candidate.kinds in SUITS and nine_gates_spare(candidate.hand) is not None


@yaku(YAKUMAN_HAN, CONCEALED_ONLY, replaces="chuuren_poutou", doubles=True, features=ONE_SUIT | NO_HONOUR | NINE_KINDS)
def junsei_chuuren(candidate: Candidate) -> bool:
    return candidate.kinds in SUITS and nine_gates_spare(candidate.hand) == candidate.hand.tiles[0]


@yaku(YAKUMAN_HAN, YAKUMAN_HAN, features=FOUR_TRIPLETS | KONG)
def suukantsu(candidate: Candidate) -> bool:
    return candidate.kongs == 4


# Local yaku, at their usual han. Each counts only where its switch gives it a value.


@yaku(2, CONCEALED_ONLY, replaces="riichi", features=RIICHI_CALLED)
def open_riichi(candidate: Candidate) -> bool:
    return "open_riichi" in candidate.events


@yaku(1, 1)
def tsubame_gaeshi(candidate: Candidate) -> bool:
    return "tsubame_gaeshi" in candidate.events


@yaku(1, 1)
def kanburi(candidate: Candidate) -> bool:
    return "kanburi" in candidate.events


@yaku(1, 1)
def shiiaruraotai(candidate: Candidate) -> bool:
    return candidate.called == 4


@yaku(2, 2)
def uumensai(candidate: Candidate) -> bool:
    return candidate.reading.form != "orphans" and all(candidate.kinds & family for family in (*SUITS, WINDS, DRAGONS))


@yaku(2, 2)
def sanrenkou(candidate: Candidate) -> bool:
    return any(begins_a_run(low) and candidate.triplets >= {low + 1, low + 2} for low in candidate.triplets)


@yaku(3, 2, replaces="iipeikou")
def isshoku_sanjun(candidate: Candidate) -> bool:
    return any(candidate.runs.count(low) >= 3 for low in candidate.runs)


@yaku(5, 5, replaces="haitei")
def iipin_moyue(candidate: Candidate) -> bool:
    return "haitei" in candidate.events and candidate.hand.winning == _ONE_DOT


@yaku(5, 5, replaces="houtei")
def chuupin_raoyui(candidate: Candidate) -> bool:
    return "houtei" in candidate.events and candidate.hand.winning == _NINE_DOTS


@yaku(YAKUMAN_HAN, CONCEALED_ONLY)
def daisharin(candidate: Candidate) -> bool:
    return _pairs_of_two_to_eight(candidate, SUITS[1])


@yaku(YAKUMAN_HAN, CONCEALED_ONLY)
def daichikurin(candidate: Candidate) -> bool:
    return _pairs_of_two_to_eight(candidate, SUITS[2])


@yaku(YAKUMAN_HAN, CONCEALED_ONLY)
def daisuurin(candidate: Candidate) -> bool:
    return _pairs_of_two_to_eight(candidate, SUITS[0])


@yaku(YAKUMAN_HAN, CONCEALED_ONLY)
def daichisei(candidate: Candidate) -> bool:
    return candidate.kinds == HONOURS


@yaku(YAKUMAN_HAN, CONCEALED_ONLY)
def ishi_no_ue(candidate: Candidate) -> bool:
    return "double_riichi" in candidate.events and ("haitei" in candidate.events or "houtei" in candidate.events)


@yaku(YAKUMAN_HAN, YAKUMAN_HAN)
def paarenchan(candidate: Candidate) -> bool:
    return "paarenchan" in candidate.events


@yaku(YAKUMAN_HAN, CONCEALED_ONLY)
def sashikomi(candidate: Candidate) -> bool:
    return "open_riichi" in candidate.events and not candidate.self_drawn
