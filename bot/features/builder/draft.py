"""A hand under construction. The process keeps none of it.

The hand is an ordinary request, written at the foot of the message. Where the player is in the builder is in each
button's action.
"""

from dataclasses import fields
from typing import Literal, NamedTuple, Self, TypeVar, cast, get_args

from bot.core.refusal import CommonCause, RefusalError
from bot.core.reply import stepping
from bot.core.request import Request
from bot.features.play.can import HongKongCan, RiichiCan
from bot.features.play.waits import HongKongWaits, RiichiWaits
from bot.features.score.hk import HongKong
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi import Riichi
from bot.features.score.riichi_hand import RiichiHand

R = TypeVar("R", bound=Request)

COMMAND_NAME = "build"

RiichiTiles = RiichiHand | RiichiWaits | RiichiCan
HongKongTiles = HongKongHand | HongKongWaits | HongKongCan
FromTiles = RiichiTiles | HongKongTiles
FromNames = Riichi | HongKong

Page = Literal[
    "add",  # the keypad
    "winning",  # which tile came last
    "flowers",
    "review",  # how the hand was won
    "dora",
    "ura",
    "more",  # a form for what is rare
    "fix",  # which tile is wrong
    "replace",  # what it should be
    "picks",  # yaku or patterns by name
    "fu",
    "score",  # these two are the finished answer
    "waits",
]
Suit = Literal["m", "p", "s", "z"]
#: What one key adds.
Shape = Literal["run", "triplet", "kong", "pair", "tile"]


class Place(NamedTuple):
    page: Page = "add"
    suit: Suit = "m"
    shape: Shape = "run"
    #: What each key added, so that Back can take it away: the number of concealed tiles, or `d` for a declared set.
    steps: str = ""
    #: What is being replaced: a concealed tile's name, `w` for the winning tile, or a declared set's number.
    target: str = ""
    #: For a hand of a kept game, the action that enters it there.
    send_to: str = ""

    def action(self, verb: str) -> str:
        """For a control that does something at this place. The verb may have a value after it: `add 3m`."""
        return stepping(COMMAND_NAME, "|".join([verb, *self]))

    @classmethod
    def read(cls, written: str) -> Self:
        parts = written.split("|", len(cls._fields) - 1)
        if len(parts) != len(cls._fields):
            raise RefusalError(CommonCause.UNKNOWN_BUTTON)
        page, suit, shape, steps, target, send_to = parts
        if page not in get_args(Page) or suit not in get_args(Suit) or shape not in get_args(Shape):
            raise RefusalError(CommonCause.UNKNOWN_BUTTON)
        return cls(cast(Page, page), cast(Suit, suit), cast(Shape, shape), steps, target, send_to)

    def at(self, page: Page) -> Self:
        """Another page, where the steps so far can no longer be taken back."""
        return self._replace(page=page, steps="", target="")


class Draft(NamedTuple):
    request: FromTiles | FromNames
    place: Place


def converted(request: Request, other: type[R]) -> R:
    """Another command's request, with every option that the two share. What a reply was showing is left behind."""
    shared = {field.name for field in fields(request)} & {field.name for field in fields(other)}
    return other(**{name: getattr(request, name) for name in shared - {"show", "notes", "said"}})
