"""/build: where the builder starts, where a tap leads, and what the draft scores so far."""

from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from bot.core.command import Answer
from bot.core.command_list import CommandList
from bot.core.context import Click
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request, UnlistedPrivate
from bot.core.variants import GAME_WORDS, GAMES, SELF_DRAW_OPTIONS, Game
from bot.features.builder import picks, tile_taps, tiles, win_taps
from bot.features.builder.draft import (
    COMMAND_NAME,
    Draft,
    FromNames,
    FromTiles,
    HongKongTiles,
    Place,
    converted,
)
from bot.features.play import commands as play
from bot.features.play.can import Can
from bot.features.play.waits import HongKongWaits, RiichiWaits, Waits
from bot.features.score.answer import WinAnswer
from bot.features.score.commands import HK, HK_HAND, RIICHI, RIICHI_HAND, WINS
from bot.features.score.hk import HongKong
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.options import ScoringRequest
from bot.features.score.riichi import Riichi
from bot.features.score.riichi_hand import RiichiHand
from bot.locales import N_
from bot.reading.kinds import Choice
from scoring import ScoringError, hongkong, riichi
from scoring.notation import Notated

#: The commands that can answer a finished draft.
ANSWERING: CommandList[Any] = CommandList([RIICHI, RIICHI_HAND, HK, HK_HAND, *play.COMMANDS])
#: These only turn to the place that their action holds. A message's actions must all differ, so there are several.
_MOVES = ("go", "suit", "shape")


class Build(Request):
    NAME = COMMAND_NAME
    DESCRIPTION = N_("Put a hand together by tapping, then score it or see its waits")
    EXAMPLES = {"riichi": N_("a riichi hand"), "hk": N_("a Hong Kong hand")}
    NEEDS_TEXT = False

    game: Annotated[
        Game | None, Choice(N_("riichi or hk (unsaid: the game usually played here, or riichi)"), choices=GAME_WORDS)
    ] = None
    private: UnlistedPrivate = False
    draft: Draft | None = None  # from a button


class Screen(NamedTuple):
    draft: Draft
    rules: riichi.Rules | hongkong.Rules
    #: What the draft scores, or why it cannot be scored. None while there is nothing to score.
    score: Answer[WinAnswer] | ScoringError | None


def answer(request: Build, house: House) -> Answer[Screen | Answer[Any]]:
    """A page of the builder, or in the end the answer of the command that the draft is for."""
    draft = request.draft or start(_empty_hand(request.game or house.usual_game or "riichi"))
    if request.private:
        draft = draft._replace(request=replace(draft.request, private=True))
    content: Screen | Answer[Any]
    if draft.place.page == "score":
        content = ANSWERING.answer(draft.request if isinstance(draft.request, Can) else _to_score(draft.request), house)
    elif draft.place.page == "waits":
        content = ANSWERING.answer(_for_waits(draft.request), house)
    else:
        content = screen_of(draft, house)
    return Answer(content, request, repeatable=False)


def start(request: FromTiles | FromNames, send_to: str = "") -> Draft:
    if isinstance(request, Riichi):
        request = replace(request, tsumo=bool(request.tsumo))  # an unlit Tsumo button means ron
    if isinstance(request, FromNames):
        return Draft(request, Place("picks", send_to=send_to))
    return Draft(request, Place("fix" if request.hand else "add", send_to=send_to))


def screen_of(draft: Draft, house: House) -> Screen:
    request = draft.request
    rules = request.under(house).ruleset.rules
    if isinstance(request, FromNames):
        has_something = bool(picks.picked(request)) or (isinstance(request, HongKong) and bool(request.self_draw))
        return Screen(draft, rules, _score(request, house) if has_something else None)
    hand = request.hand or Notated()
    draft = Draft(request, _next_place(draft.place, hand, rules))
    is_whole = hand.size == tiles.FULL and draft.place.page != "winning" and not isinstance(request, Can)
    return Screen(draft, rules, _score(request, house) if is_whole else None)


def first_screen(request: FromTiles | FromNames, send_to: str) -> Screen:
    """For a hand of a kept game. The request has what the game knows, with its rules spelled out.

    The last button has the action `send_to`, of at most 40 characters.
    """
    return screen_of(start(request, send_to), House())


def open_builder(first: Request | None, click: Click) -> Build:
    """From a button on another command's reply, or on one of the builder's own pages."""
    verb, is_a_step, place = click.action.partition("|")
    if not is_a_step:
        return _opened(first, click.action.split())
    if not isinstance(first, FromTiles | FromNames):
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return Build(draft=_tapped(first, Place.read(place), verb, click))


def _opened(first: Request | None, words: list[str]) -> Build:
    """The words may name a game, and may be `pick`, or `fix` to start from the reply's own request."""
    game = next((game for game in GAMES if game in words), None)
    if "pick" in words:
        return Build(draft=start(HongKong() if game == "hk" else Riichi()))
    if "fix" in words and isinstance(first, FromTiles):
        return Build(draft=start(_as_shown(first)))
    return Build(game=game)


def _as_shown(request: FromTiles) -> FromTiles:
    """Writes out what a reply's buttons had flipped, so that the builder's own buttons show it."""
    if not isinstance(request, ScoringRequest) or not request.flipped:
        return request
    win = WINS.answer(request, House()).content.result.case.situation
    how = SELF_DRAW_OPTIONS[request.GAME]
    return request.with_values(
        {"flipped": (), "seat": win.seat, "dealer": None, "from_": win.discarder, "liable": win.liable}
        | {how: getattr(win, how)}
    )


def _tapped(request: FromTiles | FromNames, place: Place, action: str, click: Click) -> Draft:
    verb, _, value = action.partition(" ")
    value = value or click.value  # a menu's choice
    if verb in _MOVES:
        return Draft(request, place)
    if verb == "game":
        return start(replace(_empty_hand("hk" if value == "hk" else "riichi"), private=request.private))
    if verb == "names":
        return start(converted(request, HongKong) if request.GAME == "hk" else converted(request, Riichi))
    if isinstance(request, FromNames):
        return picks.tapped(request, place, verb, value)
    if verb in tile_taps.VERBS:
        return tile_taps.tapped(request, place, verb, value)
    return win_taps.tapped(request, place, verb, value, click)


def _next_place(place: Place, hand: Notated, rules: riichi.Rules | hongkong.Rules) -> Place:
    """Moves on from a page that has nothing more to ask, and picks a shape that the hand has room for."""
    room = tiles.FULL - hand.size
    if not tiles.steps_fit(hand, place.steps):
        place = place._replace(steps="")
    if place.page == "add" and room <= 0:
        return place._replace(page="winning") if hand.winning is None else place.at("review")
    if place.page == "add" and tiles.SIZES[place.shape] > room:
        return place._replace(shape="pair" if room == 2 else "tile")
    if place.page == "flowers" and not (isinstance(rules, hongkong.Rules) and rules.flowers):
        return place.at("review")
    if place.page == "fix" and not hand.size:
        return place.at("add")
    return place


def _empty_hand(game: Game) -> RiichiHand | HongKongHand:
    return HongKongHand() if game == "hk" else RiichiHand()


def _to_score(request: FromTiles | FromNames) -> Request:
    if isinstance(request, FromNames):
        return request
    return converted(request, HongKongHand if isinstance(request, HongKongTiles) else RiichiHand)


def _for_waits(request: FromTiles | FromNames) -> Request:
    if isinstance(request, Waits):
        return request
    return converted(request, HongKongWaits if request.GAME == "hk" else RiichiWaits)


def _score(request: FromTiles | FromNames, house: House) -> Answer[WinAnswer] | ScoringError:
    try:
        return WINS.answer(_to_score(request), house)
    except ScoringError as error:
        return error
