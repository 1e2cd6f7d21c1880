"""A question about a hand, and the answer of the command that fits it: a score, the waits, or a ruling on a move."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, Self

from bot.core.command import Answer, R
from bot.core.command_list import CommandList
from bot.core.house import House
from bot.core.request import Request
from bot.core.variants import SELF_DRAW_OPTIONS, Game
from bot.features.play import commands as play
from bot.features.play.can import WINS, HongKongCan, Move, RiichiCan
from bot.features.play.waits import HongKongWaits, RiichiWaits
from bot.features.score import commands as score
from bot.features.score.answer import WinAnswer
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi_hand import RiichiHand
from scoring import ScoringError, Wind
from scoring.notation import Notated
from scoring.progress import loose_tiles
from scoring.riichi.situation import EVENTS, RIICHI
from scoring.seats import DEALER
from scoring.tiles import Tile, kind

#: The commands that may answer for the tiles in a picture.
FOR_TILES: CommandList[Any] = CommandList([*score.COMMANDS, *play.COMMANDS])
COMPLETE_HAND = 14

_SCORE: dict[Game, type[Request]] = {"riichi": RiichiHand, "hk": HongKongHand}
_WAITS: dict[Game, type[Request]] = {"riichi": RiichiWaits, "hk": HongKongWaits}
_CAN: dict[Game, type[Request]] = {"riichi": RiichiCan, "hk": HongKongCan}
_NOT_OPTIONS = {"hand", "do", "game", "private", "notes", "said"}


@dataclass(frozen=True, slots=True)
class Question:
    game: Game
    hand: Notated
    #: What is known of the situation, by the field names of that game's requests. The rest is unsaid.
    options: Mapping[str, Any] = field(default_factory=dict)
    move: Move | None = None
    private: bool = False
    #: The events that are known not to have happened.
    denied: frozenset[str] = frozenset()

    @classmethod
    def of(cls, request: Request) -> Self:
        """The question that a hand command, `/waits` or `/can` asks."""
        given = {each.name: getattr(request, each.name) for each in fields(request)}
        defaults = {each.name: each.default for each in fields(request)}
        options = {
            name: value
            for name, value in given.items()
            if name not in _NOT_OPTIONS and (value != defaults[name] or (name in request.said and value is not None))
        }
        hand = given.get("hand") or Notated()
        return cls(request.GAME, hand, options, given.get("do"), request.private, denied=request.said & EVENTS)

    def with_options(self, **changes: Any) -> Self:
        """A change to None makes that option unsaid."""
        options = {name: value for name, value in {**self.options, **changes}.items() if value is not None}
        return replace(self, options=options)

    def with_events(self, add: frozenset[str] = frozenset(), remove: frozenset[str] = frozenset()) -> Self:
        events = (self.events | add) - remove
        named = tuple((event, 1) for event in sorted(events, reverse=True))
        return replace(self.with_options(with_=named or None), denied=self.denied - events)

    @property
    def events(self) -> frozenset[str]:
        return frozenset(name for name, _ in self.options.get("with_", ()))

    @property
    def in_riichi(self) -> bool:
        return not RIICHI.isdisjoint(self.events)

    @property
    def may_add_riichi(self) -> bool:
        return self.game == "riichi" and not self.hand.is_open and not self.in_riichi

    @property
    def riichi_is_unknown(self) -> bool:
        return self.may_add_riichi and "riichi" not in self.denied

    @property
    def self_drawn(self) -> bool | None:
        said: bool | None = self.options.get(SELF_DRAW_OPTIONS[self.game])
        return said

    @property
    def seat(self) -> Wind | None:
        return self.options.get("seat") or (DEALER if self.options.get("dealer") else None)


class Unanswered(NamedTuple):
    request: Request
    error: ScoringError


Outcome = Answer[object] | Unanswered


def answer_question(question: Question, house: House) -> Outcome:
    """A complete hand gets its score, or why it does not win. Any other hand gets its waits or its discards."""
    game, move = question.game, question.move
    if move and move not in WINS:
        return _attempt(_CAN[game], question, house)
    if question.hand.size != COMPLETE_HAND:
        return _attempt(_WAITS[game], question, house)
    if "passed" in question.options or "furiten" in question.options:  # only /can knows of these
        return _attempt(_CAN[game], replace(question, move=move or "win"), house)
    scored = _attempt(_SCORE[game], question, house)
    is_about_a_win = move or "claim" in question.options
    if not is_about_a_win and (win := win_in(scored)) and win.result.outcome == "incomplete":
        discards = _attempt(_WAITS[game], question, house)
        return discards if isinstance(discards, Answer) else scored
    return scored


def win_in(outcome: Outcome) -> WinAnswer | None:
    """The scorer's answer, if it was the scorer that answered."""
    return outcome.content if isinstance(outcome, Answer) and isinstance(outcome.content, WinAnswer) else None


def request_for(question: Question, request_type: type[R]) -> R:
    """A request of that type, with those of the options that it takes."""
    values = {**question.options, "hand": question.hand, "do": question.move, "private": question.private}
    if question.game == "hk":
        values["game"] = "hk"
    values["said"] = question.denied.union(question.options)
    taken = {each.name for each in fields(request_type)}
    return request_type(**{name: value for name, value in values.items() if name in taken})


def _attempt(request_type: type[Request], question: Question, house: House) -> Outcome:
    request = request_for(question, request_type)
    try:
        return FOR_TILES.answer(request, house)
    except ScoringError as error:
        return Unanswered(request, error)


def won_on(hand: Notated, tile: Tile) -> Notated:
    """The same tiles with that one as the winning tile. A hand that does not hold it stays as it is."""
    loose = list(loose_tiles(hand))
    copies = [held for held in loose if kind(held) == kind(tile)]
    if not copies:
        return hand
    winning = tile if tile in copies else copies[0]  # a five may be named without saying that it is red
    loose.remove(winning)
    return Notated(tuple(loose), hand.declared, winning)
