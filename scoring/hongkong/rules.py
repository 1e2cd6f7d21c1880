"""The Hong Kong switches. An ordinary item's id is a switch too, and holds its faan."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from scoring.errors import ImpossibleError, InvalidError
from scoring.rulebook import Switches

REVALUED = "Faan for this item"
HIGHEST_CAP = 20
PUBLISHED_TO = 13  # where the published payout tables end

Faan = Annotated[int, Field(ge=0, le=HIGHEST_CAP)]
Worth = Faan | Literal["limit", "off"]
Points = Annotated[int, Field(ge=1, le=1_000_000)]
Shares = tuple[Points, ...]

#: The value of `discard`, by whether a stake is played and by who pays: the discarder alone (全銃), or all (半銃).
_DISCARD = {("off", "all"): "all", ("off", "half"): "half", ("on", "all"): "two", ("on", "half"): "two_shared"}
_STAKE_AND_PAYS = {discard: parts for parts, discard in _DISCARD.items()}


def _shares(typed: object) -> object:
    return re.split("[,/]", typed) if isinstance(typed, str) and typed[:1].isdigit() else typed


def _false_win(typed: object) -> object:
    if typed is True or typed == "limit":
        return "on"
    return False if typed in ("off", "0") else typed


def _unit(typed: str) -> str:
    """A line is read in lower case, but the letters before a currency sign are capitals: `HK$`."""
    if is_currency(typed):
        return typed.upper()
    return "jade" if typed == "on" else typed


def is_currency(unit: str) -> bool:
    return not unit.isalpha()


def _item(faan: int) -> Any:
    return Field(default=faan, description=REVALUED, examples=[str(faan), "off"])


def _limit_hand() -> Any:
    return Field(default="limit", description=REVALUED, examples=["limit"])


def _variant(description: str, *usual: str) -> Any:
    return Field(default="off", description=description, examples=["off", *usual])


# The Hong Kong Mahjong Association's rules of 2025, as others quote them.
_HKMA = {
    "discard": "two",
    "scale": "4",
    "robbed_kong_pays": "self_draw",
    "all_chows_wait": "off",
    "kongs_as_concealed_pongs": "off",
    "nine_gates_wait": "on",
    "seven_flowers": "3",
    "seven_flowers_adds": "on",
    "consecutive_kongs": "on",
    "eight_bonus": "limit",
    "little_winds": "limit",
    "flower_replacement": "off",
    "last_discard": "off",
    "draw_repeats": "off",
}


class Rules(Switches):
    """The defaults are the rules that Mahjong House publishes."""

    SETS: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "standard": {},
        "hkma": _HKMA | {"concealed_hand": "off"},
        "hkma_no_flowers": _HKMA | {"flowers": "off"},
        "old_style": {"discard": "two_shared", "payout": "classic", "bonus_to_min": "off"},
    }

    PARTS: ClassVar[Mapping[str, tuple[str, ...]]] = {"stake": ("on", "off"), "pays": ("all", "half")}

    min: Faan = Field(default=3, description="Faan needed to win", examples=["3", "0", "1", "5"])
    cap: Annotated[Faan, Field(ge=1)] = Field(
        default=10, description="Most faan that a hand pays", examples=["10", "13", "8"]
    )
    payout: Annotated[Literal["half_spicy", "spicy", "classic"] | Shares, BeforeValidator(_shares)] = Field(
        default="half_spicy", description="How the share grows with faan", examples=["half_spicy", "spicy", "classic"]
    )
    discard: Literal["all", "half", "two", "two_shared"] = Field(
        default="all",
        description="Who pays for a discard: 全銃, 半銃 or 二五雞",
        examples=["all", "half", "two", "two_shared"],
    )
    robbed_kong_pays: Literal["discard", "self_draw"] = Field(
        default="discard", description="What the player whose kong is robbed pays", examples=["discard", "self_draw"]
    )
    scale: int = Field(default=1, ge=1, le=1000, description="Multiplies every share", examples=["1", "2", "4"])
    round_up: bool = Field(default=False, description="Each payment is rounded up to a whole point")
    unit: Annotated[str, Field(pattern=r"^(\p{L}{1,16}|[A-Za-z]{0,3}\p{Sc})$"), AfterValidator(_unit)] = Field(
        default="jade", description="What the points are called", examples=["jade", "chips"]
    )
    flowers: bool = Field(default=True, description="The set has flowers and seasons")
    bonus_to_min: bool = Field(default=True, description="Faan for bonus tiles, or for none, count toward the minimum")
    concealed_kong: bool = Field(default=False, description="A concealed kong keeps Concealed hand")
    all_chows_wait: bool = Field(default=True, description="All chows needs a two-sided wait and a plain pair")
    kongs_as_concealed_pongs: bool = Field(default=True, description="Concealed kongs count for Four concealed pongs")
    nine_gates_wait: bool = Field(default=False, description="Nine gates on a discard needs the nine-sided wait")
    seven_pairs_concealed: bool = Field(default=True, description="Concealed hand adds to Seven pairs")
    little_winds_flush: bool = Field(default=True, description="Half flush adds to Little four winds")
    human_hand: Worth = _variant("Faan for a discard win in the first go-round", "3")
    all_melded: Worth = _variant("Faan for four exposed sets, won on the pair by discard", "1")
    seven_pairs: Worth = _variant("Faan for seven different pairs", "3", "4")
    seven_flowers: Worth = _variant("Faan for seven bonus tiles, which win at once", "3")
    seven_flowers_adds: bool = Field(
        default=False, description="A replacement or the last tile adds to seven bonus tiles"
    )
    # A flag first, so that 1 and 0 mean on and off, as they do in house rules already stored.
    consecutive_kongs: Annotated[bool | Faan, BeforeValidator(lambda typed: "on" if typed == "limit" else typed)] = (
        Field(default=False, union_mode="left_to_right", description="A win off a second kong in a row is a limit hand")
    )
    all_honours: Worth = Field(default="limit", description="What All honours is worth", examples=["limit", "7"])
    four_concealed_pongs: Worth = Field(
        default="limit", description="What Four concealed pongs is worth", examples=["limit", "8"]
    )

    length: Literal["east", "south", "west", "north"] = Field(
        default="north", description="A game's last round", examples=["north", "east", "south"]
    )
    win_repeats: bool = Field(default=True, description="A dealer who wins deals again")
    draw_repeats: bool = Field(default=True, description="The dealer deals again after a draw")
    false_win: Annotated[Literal["on", False] | Points, BeforeValidator(_false_win)] = Field(
        default="on", description="A false win pays each opponent a limit hand's share, or this amount"
    )
    rob_concealed_kong: bool = Field(default=False, description="Thirteen orphans may rob a concealed kong")
    multiple_win: Literal["nearest", "all"] = Field(
        default="nearest", description="Who wins when several claim a discard", examples=["nearest", "all"]
    )

    self_draw: Worth = _item(1)
    concealed_hand: Worth = _item(1)
    kong_replacement: Worth = _item(1)
    flower_replacement: Worth = _item(1)
    robbing_kong: Worth = _item(1)
    last_tile: Worth = _item(1)
    last_discard: Worth = _item(1)
    seat_flower: Worth = _item(1)
    flower_set: Worth = _item(2)
    no_bonus: Worth = _item(1)
    eight_bonus: Worth = _item(8)
    dragon_pong: Worth = _item(1)
    seat_wind: Worth = _item(1)
    round_wind: Worth = _item(1)
    little_dragons: Worth = _item(5)
    big_dragons: Worth = _item(8)
    little_winds: Worth = _item(6)
    chicken: Worth = _item(0)
    all_chows: Worth = _item(1)
    all_pongs: Worth = _item(3)
    half_flush: Worth = _item(3)
    mixed_terminals: Worth = _item(4)
    full_flush: Worth = _item(7)
    thirteen_orphans: Worth = _limit_hand()
    nine_gates: Worth = _limit_hand()
    four_kongs: Worth = _limit_hand()
    big_winds: Worth = _limit_hand()
    pure_terminals: Worth = _limit_hand()
    heavenly: Worth = _limit_hand()
    earthly: Worth = _limit_hand()

    @classmethod
    def assigned(cls, values: Mapping[str, str], name: str, value: str) -> dict[str, str]:
        """`stake` and `pays` each set one half of `discard`, and keep the other half."""
        if name not in cls.PARTS:
            return {name: value}
        discard = values.get("discard", "all")
        if discard not in _STAKE_AND_PAYS:
            return {}  # that value is refused when the rules are checked
        stake, pays = _STAKE_AND_PAYS[discard]
        return {"discard": _DISCARD[value, pays] if name == "stake" else _DISCARD[stake, value]}

    @property
    def has_stake(self) -> bool:
        """Whether the table is one of the 二五雞 family, where a discard costs two shares in all."""
        return _STAKE_AND_PAYS[self.discard][0] == "on"

    @property
    def pays(self) -> str:
        """`all` where the discarder alone pays (全銃), and `half` where everyone does (半銃)."""
        return _STAKE_AND_PAYS[self.discard][1]

    def worth(self, item: str) -> int | Literal["limit", "off"]:
        """What an item earns under these rules."""
        if item not in self.__dict__:
            raise InvalidError("unknown_item", item=item)
        value: int | Literal["limit", "off"] = self.__dict__[item]
        if isinstance(value, bool):
            return "limit" if value else "off"
        return "off" if item == "no_bonus" and not self.flowers else value

    @model_validator(mode="after")
    def _agree_with_each_other(self) -> Self:
        if self.min > self.cap:
            raise ImpossibleError("min_above_cap", min=self.min, cap=self.cap)
        if isinstance(self.payout, str):
            if self.cap > PUBLISHED_TO:
                raise ImpossibleError("cap_past_table", most=PUBLISHED_TO)
        elif len(self.payout) not in (needed := self.cap - self.min + 1, self.cap + 1):
            raise ImpossibleError("share_count", given=len(self.payout), needed=needed, min=self.min, cap=self.cap)
        elif list(self.payout) != sorted(self.payout):
            raise ImpossibleError("shares_fall")
        return self


#: Switches that bear on how a game runs, and never on the price of one win.
NOT_FOR_WINS = frozenset({"length", "win_repeats", "draw_repeats", "false_win", "multiple_win", "rob_concealed_kong"})
#: Items that the standard rules leave out, each with the value usually given to it.
VARIANTS = {"human_hand": "3", "all_melded": "1", "seven_pairs": "3", "seven_flowers": "3", "consecutive_kongs": "on"}
