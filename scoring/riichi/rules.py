"""The riichi switches, and the named rule sets."""

import re
from collections.abc import Mapping
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from scoring.errors import ImpossibleError
from scoring.rulebook import Switches

LOCAL = "Han for this local yaku"
#: The local yaku, each with the value usually given to it. Its id is its switch.
LOCAL_YAKU: Mapping[str, int | Literal["yakuman"]] = {
    "open_riichi": 2,
    "tsubame_gaeshi": 1,
    "kanburi": 1,
    "shiiaruraotai": 1,
    "uumensai": 2,
    "sanrenkou": 2,
    "isshoku_sanjun": 3,
    "iipin_moyue": 5,
    "chuupin_raoyui": 5,
    "daisharin": "yakuman",
    "daichikurin": "yakuman",
    "daisuurin": "yakuman",
    "daichisei": "yakuman",
    "ishi_no_ue": "yakuman",
    "paarenchan": "yakuman",
    "sashikomi": "yakuman",
}
#: What a set of rules gives each of LOCAL_YAKU, in that order.
local_values = attrgetter(*LOCAL_YAKU)


def _local(name: str) -> Any:
    return Field(default="off", description=LOCAL, examples=["off", str(LOCAL_YAKU[name])])


def _local_worth(typed: object, info: ValidationInfo) -> object:
    if typed is True or typed == "on":
        return LOCAL_YAKU[str(info.field_name)]
    return {"0": "off", "13": "yakuman", "False": "off"}.get(str(typed), typed)


def _in_thousands(points: int) -> int:
    return points // 1000 if points % 1000 == 0 else points


def _uma(typed: object) -> object:
    """`20,10`, `10-20` and `20/10/-10/-20` are one uma."""
    if not isinstance(typed, str) or typed == "floating":
        return typed
    if typed == "off":
        return (0, 0)
    places = _places(typed)
    mirrored = len(places) == 4 and places == [-n for n in reversed(places)]
    return tuple(places[:2] if mirrored else places)


def _sanma_uma(typed: object) -> object:
    """`20` and `20,0,-20` are one uma."""
    if not isinstance(typed, str):
        return typed
    if typed == "off":
        return 0
    places = _places(typed)
    first = places[0]
    return first if places in ([first], [first, 0, -first]) else tuple(places)


def _places(typed: str) -> list[int]:
    return sorted((int(number) for number in re.split(r"[,/]|(?<=\d)-", typed)), reverse=True)


def _balanced(uma: object) -> object:
    """A value for every place must sum to nothing. Two values are mirrored, so they always do."""
    if isinstance(uma, tuple) and len(uma) > 2 and sum(uma):
        raise ImpossibleError("uma_unbalanced", total=sum(uma))
    return uma


def _honba(value: int) -> int:
    if value % 300:
        raise ImpossibleError("honba_in_thirds")
    return value


def _penalty(typed: object) -> object:
    """`20`, `-20` and `20000` are one penalty."""
    if typed == "off":
        return 0
    return _in_thousands(abs(int(typed))) if isinstance(typed, str) and typed != "mangan" else typed


Honba = Annotated[int, BeforeValidator(lambda typed: 0 if typed == "off" else typed), AfterValidator(_honba)]
Thousands = Annotated[int, AfterValidator(_in_thousands), Field(ge=1, le=999)]
Local = Annotated[Literal["off", "yakuman"] | Annotated[int, Field(ge=1, le=12)], BeforeValidator(_local_worth)]
Bonus = Annotated[int, Field(ge=0, le=999)]
Signed = Annotated[int, Field(ge=-999, le=999)]
Uma = Annotated[
    tuple[Bonus, Bonus] | tuple[Signed, Signed, Signed, Signed] | Literal["floating"],
    BeforeValidator(_uma),
    AfterValidator(_balanced),
]
SanmaUma = Annotated[Bonus | tuple[Signed, Signed, Signed], BeforeValidator(_sanma_uma), AfterValidator(_balanced)]

# A tournament game is played to its last hand, whatever the scores.
_PLAYED_OUT = {"bust": "off", "dealer_stops": "off", "sudden_death": "off"}
_TOURNAMENT = {
    **_PLAYED_OUT,
    "abortive_draws": "off",
    "nagashi": "off",
    "ties": "split",
    "chombo": "20",
    "riichi_points": "off",
    "riichi_kan": "readings",
    "fifth_tile_wait": "off",
}
_MAHJONG_SOUL = {
    "double_yakuman": "on",
    "pao_scope": "own",
    "return": "25",
    "uma": "15,5",
    "sanma_return": "35",
    "sanma_uma": "15",
    "multiple_ron": "all",
    "rob_concealed_kan": "on",
}
_M_LEAGUE = {
    **_TOURNAMENT,
    "kiriage": "on",
    "counted_yakuman": "off",
    "double_wind_fu": "2",
    "pao_suukantsu": "on",
    "pao_scope": "own",
    "uma": "30,10",
    "tie_remainder": "on",
    "multiple_ron": "nearest",
    "riichi_wall": "1",
    "kan_dora": "at_once",
}
_WRC = {
    **_TOURNAMENT,
    "kiriage": "on",
    "double_wind_fu": "2",
    "red_fives": "off",
    "renhou": "mangan",
    "pao_suukantsu": "on",
    "pao_scope": "own",
    "pao_honba": "discarder",
    "pao_tsumo_honba": "shared",
    "start": "30",
    "uma": "15,5",
    "leftover_sticks": "lost",
    "multiple_ron": "nearest",
    "chombo": "30",
    "riichi_wall": "1",
    "riichi_kan": "strict",
    "kan_dora": "at_once",
}
_EMA_2016 = {
    **_TOURNAMENT,
    "counted_yakuman": "off",
    "stack_yakuman": "off",
    "red_fives": "off",
    "renhou": "mangan",
    "pao_honba": "discarder",
    "start": "30",
    "uma": "15,5",
    "multiple_ron": "all",
    "multiple_ron_honba": "each",
    "multiple_ron_sticks": "own",
    "kan_dora": "at_once",
}
_EMA = {
    **_EMA_2016,
    "kiriage": "on",
    "double_wind_fu": "2",
    "riichi_wall": "1",
    "rob_concealed_kan": "on",
}
_JPML = {
    **_PLAYED_OUT,
    "red_fives": "off",
    "ippatsu": "off",
    "ura": "off",
    "kan_dora": "off",
    "pao_suukantsu": "on",
    "nagashi": "off",
    "start": "30",
    "uma": "floating",
    "ties": "split",
    "multiple_ron": "nearest",
    "chombo": "20",
}


class Rules(Switches):
    """The defaults are the standard rules, which score as Tenhou does."""

    SETS: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "standard": {},
        "tenhou": {},
        "majsoul": _MAHJONG_SOUL,
        "mleague": _M_LEAGUE,
        "wrc": _WRC,
        "ema": _EMA,
        "ema2016": _EMA_2016,
        "jpml": _JPML,
    }

    kiriage: bool = Field(default=False, description="4 han 30 fu and 3 han 60 fu round up to mangan")
    counted_yakuman: bool = Field(default=True, description="13 han or more is a yakuman, not a sanbaiman")
    double_yakuman: bool = Field(default=False, description="The four hardest yakuman count twice")
    stack_yakuman: bool = Field(default=True, description="Several yakuman in one hand add up")
    double_wind_fu: Annotated[Literal[2, 4], BeforeValidator(int)] = Field(
        default=4, description="Fu for a pair that is both seat and round wind", examples=["2", "4"]
    )
    red_fives: bool = Field(default=True, description="Each red five is a dora")
    ippatsu: bool = Field(default=True, description="Ippatsu counts")
    ura: bool = Field(default=True, description="Ura dora count")
    kuitan: bool = Field(default=True, description="Tanyao counts on an open hand")
    renhou: Literal["off", "mangan", "yakuman"] = Field(
        default="off", description="What a ron before your first draw is worth", examples=["off", "mangan", "yakuman"]
    )
    pao: bool = Field(default=True, description="A player can be liable for another's yakuman")
    pao_suukantsu: bool = Field(default=False, description="Liability also applies to four kongs")
    pao_scope: Literal["whole", "own"] = Field(
        default="whole", description="Liability covers the whole hand, or its own yakuman", examples=["whole", "own"]
    )
    pao_honba: Literal["liable", "discarder"] = Field(
        default="liable", description="Who pays the honba on a ron with liability", examples=["liable", "discarder"]
    )
    pao_tsumo_honba: Literal["liable", "shared"] = Field(
        default="liable",
        description="Who pays the honba on a tsumo where liability covers only part of the hand",
        examples=["liable", "shared"],
    )
    honba_value: Honba = Field(
        default=300,
        ge=0,
        le=30_000,
        description="What a honba adds to a ron",
        examples=["300", "1500"],
    )
    tsumo_loss: bool = Field(default=True, description="With three players, the missing share of a tsumo is lost")
    nagashi: bool = Field(default=True, description="Nagashi mangan is paid")
    start: Thousands = Field(default=25, description="Starting points, in thousands", examples=["25", "30"])
    return_: Thousands = Field(
        default=30,
        alias="return",
        description="Points that final scores count from, in thousands",
        examples=["25", "30"],
    )
    uma: Uma = Field(
        default=(20, 10),
        description="Bonus for first and second, or for each place",
        examples=["20,10", "15,5", "30,10", "30,5,-10,-25", "floating"],
    )
    ties: Literal["seat", "split"] = Field(
        default="seat",
        description="Tied players rank by seat order, or split the bonuses",
        examples=["seat", "split"],
    )
    tie_remainder: bool = Field(default=False, description="What a tie cannot split evenly goes to the earlier seats")
    rounding: Literal["tenths", "whole"] = Field(
        default="tenths", description="Final scores keep a decimal, or are whole", examples=["tenths", "whole"]
    )
    leftover_sticks: Literal["first", "lost"] = Field(
        default="first", description="Where riichi sticks left at the end go", examples=["first", "lost"]
    )
    sanma_start: Thousands = Field(default=35, description="Starting points for three players", examples=["35", "30"])
    sanma_return: Thousands = Field(default=40, description="Return points for three players", examples=["35", "40"])
    sanma_uma: SanmaUma = Field(
        default=20, description="Bonus for first of three players, or for each place", examples=["20", "15"]
    )

    length: Literal["east", "south"] = Field(
        default="south", description="A game's last round", examples=["south", "east"]
    )
    noten_payments: bool = Field(default=True, description="At an exhaustive draw, those not ready pay those who are")
    abortive_draws: bool = Field(default=True, description="Abortive draws are played")
    bust: bool = Field(default=True, description="A score below zero ends the game")
    dealer_stops: bool = Field(default=True, description="A last dealer who leads ends the game")
    sudden_death: bool = Field(default=True, description="Play goes on until someone has the target")
    target: Thousands = Field(default=30, description="The target, in thousands", examples=["30", "35"])
    sanma_target: Thousands = Field(default=40, description="The target for three players", examples=["40", "50"])
    multiple_ron: Literal["double", "all", "nearest"] = Field(
        default="double", description="Who wins when several call ron", examples=["double", "all", "nearest"]
    )
    multiple_ron_honba: Literal["nearest", "each"] = Field(
        default="nearest", description="Which of several winners get the honba", examples=["nearest", "each"]
    )
    multiple_ron_sticks: Literal["nearest", "own"] = Field(
        default="nearest",
        description="The nearest winner takes all sticks, or each their own",
        examples=["nearest", "own"],
    )
    chombo: Annotated[Literal["mangan"] | Bonus, BeforeValidator(_penalty)] = Field(
        default="mangan",
        description="A chombo pays a mangan, or costs this much at the end",
        examples=["mangan", "20", "30"],
    )
    riichi_points: bool = Field(default=True, description="Riichi needs 1,000 points")
    riichi_wall: int = Field(
        default=4, ge=0, le=4, description="Tiles left to draw that riichi needs", examples=["4", "1"]
    )
    riichi_kan: Literal["wait", "readings", "strict"] = Field(
        default="wait", description="What a kan after riichi must keep", examples=["wait", "readings", "strict"]
    )
    kan_dora: Literal["after_discard", "at_once", "off"] = Field(
        default="after_discard",
        description="When an open kan's dora is turned",
        examples=["after_discard", "at_once", "off"],
    )
    rob_concealed_kan: bool = Field(default=False, description="Thirteen orphans may rob a concealed kan")
    kuikae_ban: bool = Field(
        default=True, description="After a call, a tile that makes the same set may not be discarded"
    )
    fifth_tile_wait: bool = Field(
        default=True, description="A wait counts though its last copies are in your own declared sets"
    )

    open_riichi: Local = _local("open_riichi")
    tsubame_gaeshi: Local = _local("tsubame_gaeshi")
    kanburi: Local = _local("kanburi")
    shiiaruraotai: Local = _local("shiiaruraotai")
    uumensai: Local = _local("uumensai")
    sanrenkou: Local = _local("sanrenkou")
    isshoku_sanjun: Local = _local("isshoku_sanjun")
    iipin_moyue: Local = _local("iipin_moyue")
    chuupin_raoyui: Local = _local("chuupin_raoyui")
    daisharin: Local = _local("daisharin")
    daichikurin: Local = _local("daichikurin")
    daisuurin: Local = _local("daisuurin")
    daichisei: Local = _local("daichisei")
    ishi_no_ue: Local = _local("ishi_no_ue")
    paarenchan: Local = _local("paarenchan")
    sashikomi: Local = _local("sashikomi")

    @model_validator(mode="after")
    def _return_is_not_below_start(self) -> Self:
        for start, back in ((self.start, self.return_), (self.sanma_start, self.sanma_return)):
            if back < start:
                raise ImpossibleError("return_below_start", start=start, back=back)
        return self


_THREE_PLAYER = frozenset({"sanma_start", "sanma_return", "sanma_uma", "sanma_target"})
#: Switches that bear on how a game runs or ends, and never on the price of one win.
NOT_FOR_WINS = (
    _THREE_PLAYER
    | {"nagashi", "start", "return", "uma", "ties", "tie_remainder", "rounding", "leftover_sticks"}
    | {"length", "abortive_draws", "bust", "dealer_stops", "sudden_death", "target", "chombo", "noten_payments"}
    | {"multiple_ron", "multiple_ron_honba", "multiple_ron_sticks", "riichi_points", "riichi_wall", "riichi_kan"}
    | {"fifth_tile_wait", "kuikae_ban", "rob_concealed_kan"}
)
#: Switches for which no source gives the rule set's value. The standard one is used.
NOT_KNOWN: Mapping[str, frozenset[str]] = {
    "tenhou": frozenset({"chombo"}),
    "majsoul": frozenset({"chombo"}),
    "mleague": _THREE_PLAYER | {"renhou"},
    "wrc": _THREE_PLAYER,
    "ema": _THREE_PLAYER,
    "ema2016": _THREE_PLAYER | {"rob_concealed_kan"},
    "jpml": _THREE_PLAYER
    | {"abortive_draws", "stack_yakuman", "double_wind_fu", "counted_yakuman", "renhou", "pao_scope", "pao_honba"}
    | {"leftover_sticks", "riichi_points", "riichi_wall", "riichi_kan", "rob_concealed_kan"},
}
