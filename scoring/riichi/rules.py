"""The riichi switches, and the named rule sets."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from scoring.errors import ImpossibleError
from scoring.rulebook import Switches


def _in_thousands(points: int) -> int:
    return points // 1000 if points % 1000 == 0 else points


def _uma(typed: object) -> object:
    """`20,10`, `10-20` and `20/10/-10/-20` are one uma."""
    if not isinstance(typed, str):
        return typed
    if typed == "off":
        return (0, 0)
    places = sorted((int(n) for n in re.split(r"[,/]|(?<=\d)-", typed)), reverse=True)
    mirrored = len(places) == 4 and places == [-n for n in reversed(places)]
    return tuple(places[:2] if mirrored else places)


Thousands = Annotated[int, AfterValidator(_in_thousands), Field(ge=1, le=999)]
Bonus = Annotated[int, Field(ge=0, le=999)]

_NO_RED_FIVES_30_000 = {"red_fives": "off", "renhou": "mangan", "start": "30", "uma": "15,5", "ties": "split"}
_TOURNAMENT = {"kiriage": "on", "double_wind_fu": "2", "nagashi": "off"}
_EMA_2016 = {
    **_NO_RED_FIVES_30_000,
    "counted_yakuman": "off",
    "stack_yakuman": "off",
    "pao_honba": "discarder",
    "nagashi": "off",
}


class Rules(Switches):
    """The defaults are the standard rules, which score as Tenhou does."""

    SETS: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "standard": {},
        "tenhou": {},
        "majsoul": {"double_yakuman": "on", "pao_scope": "own", "return": "25", "uma": "15,5"}
        | {"sanma_return": "35", "sanma_uma": "15"},
        "mleague": _TOURNAMENT
        | {
            "counted_yakuman": "off",
            "pao_suukantsu": "on",
            "pao_scope": "own",
            "uma": "30,10",
            "ties": "split",
        },
        "wrc": _TOURNAMENT | _NO_RED_FIVES_30_000 | {"pao_suukantsu": "on", "leftover_sticks": "lost"},
        "ema": _EMA_2016 | _TOURNAMENT,
        "ema2016": _EMA_2016,
    }

    kiriage: bool = Field(False, description="4 han 30 fu and 3 han 60 fu round up to mangan")
    counted_yakuman: bool = Field(True, description="13 han or more is a yakuman, not a sanbaiman")
    double_yakuman: bool = Field(False, description="The four hardest yakuman count twice")
    stack_yakuman: bool = Field(True, description="Several yakuman in one hand add up")
    double_wind_fu: Annotated[Literal[2, 4], BeforeValidator(int)] = Field(
        4, description="Fu for a pair that is both seat and round wind", examples=["2", "4"]
    )
    red_fives: bool = Field(True, description="Each red five is a dora")
    kuitan: bool = Field(True, description="Tanyao counts on an open hand")
    renhou: Literal["off", "mangan", "yakuman"] = Field(
        "off", description="What a ron before your first draw is worth", examples=["off", "mangan", "yakuman"]
    )
    pao_suukantsu: bool = Field(False, description="Liability also applies to four kongs")
    pao_scope: Literal["whole", "own"] = Field(
        "whole", description="Liability covers the whole hand, or its own yakuman", examples=["whole", "own"]
    )
    pao_honba: Literal["liable", "discarder"] = Field(
        "liable", description="Who pays the honba on a ron with liability", examples=["liable", "discarder"]
    )
    nagashi: bool = Field(True, description="Nagashi mangan is paid")
    start: Thousands = Field(25, description="Starting points, in thousands", examples=["25", "30"])
    return_: Thousands = Field(
        30,
        alias="return",
        description="Points that final scores count from, in thousands",
        examples=["25", "30"],
    )
    uma: Annotated[tuple[Bonus, Bonus], BeforeValidator(_uma)] = Field(
        (20, 10), description="Bonus for first and second place", examples=["20,10", "15,5", "30,10"]
    )
    ties: Literal["seat", "split"] = Field(
        "seat",
        description="Tied players rank by seat order, or split the bonuses",
        examples=["seat", "split"],
    )
    leftover_sticks: Literal["first", "lost"] = Field(
        "first", description="Where riichi sticks left at the end go", examples=["first", "lost"]
    )
    sanma_start: Thousands = Field(35, description="Starting points for three players", examples=["35", "30"])
    sanma_return: Thousands = Field(40, description="Return points for three players", examples=["35", "40"])
    sanma_uma: Bonus = Field(20, description="Bonus for first of three players", examples=["20", "15"])

    @model_validator(mode="after")
    def _return_is_not_below_start(self) -> Self:
        for start, back in ((self.start, self.return_), (self.sanma_start, self.sanma_return)):
            if back < start:
                raise ImpossibleError("return_below_start", start=start, back=back)
        return self


_THREE_PLAYER = frozenset({"sanma_start", "sanma_return", "sanma_uma"})
#: Switches that bear on a draw or on the end of the game, and never on a win.
NOT_FOR_WINS = _THREE_PLAYER | {"nagashi", "start", "return", "uma", "ties", "leftover_sticks"}
#: Switches for which no source gives the rule set's value. The standard one is used.
NOT_KNOWN: Mapping[str, frozenset[str]] = {
    "mleague": _THREE_PLAYER | {"renhou"},
    "wrc": _THREE_PLAYER | {"pao_scope", "pao_honba"},
    "ema": _THREE_PLAYER,
    "ema2016": _THREE_PLAYER,
}
