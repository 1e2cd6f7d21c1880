"""Puts together the question that a picture and its caption ask. What the player says beats what was seen."""

from dataclasses import replace
from typing import Any

from bot.core.house import House
from bot.core.variants import SELF_DRAW_OPTIONS, Game
from bot.features.picture.caption import Caption
from bot.features.picture.question import COMPLETE_HAND, Question, won_on
from bot.features.picture.vision import Sighting
from scoring import ScoringError, shanten
from scoring.notation import Notated
from scoring.progress import loose_tiles
from scoring.riichi.situation import FIRST_TURN
from scoring.seats import DEALER
from scoring.tiles import Tile, is_red, kind

_SELF_DRAWN_BY_MOVE = {"tsumo": True, "ron": False}


def game_of(sighting: Sighting, caption: Caption, house: House) -> Game | None:
    """None if neither the words, the picture nor the house rules tell."""
    if caption.game:
        return caption.game
    if sighting.table or sighting.result_screen or sighting.dora or any(map(is_red, sighting.tiles)):
        return "riichi"
    if sighting.bonus or sighting.tile_set == "chinese":
        return "hk"
    return "riichi" if sighting.tile_set == "japanese" else house.usual_game


def question_in_words(game: Game, hand: Notated, caption: Caption) -> Question:
    """The question that the caption asks about this hand, with nothing else known."""
    question = Question(game, _with_tile(hand, caption.winning), caption.options.get(game, {}), caption.move)
    if question.hand.size == COMPLETE_HAND and caption.move in _SELF_DRAWN_BY_MOVE:
        question = question.with_options(**{SELF_DRAW_OPTIONS[game]: _SELF_DRAWN_BY_MOVE[caption.move]})
    return replace(question, private=caption.private, denied=caption.denied)


def question_about(sighting: Sighting, caption: Caption, game: Game) -> Question:
    hand = sighting.notated
    if is_about_an_earlier_discard(sighting, caption):
        hand = replace(hand, winning=None)
    said = question_in_words(game, hand, caption)
    question = replace(said, options={**_seen_options(sighting, said), **said.options})
    if sighting.table and sighting.table.discards and said.options.get("discards"):
        question = question.with_options(discards=_all_discards(sighting.table.discards, said.options["discards"]))
    seen_riichi = sighting.table.riichi if sighting.table else None
    if seen_riichi is None or not question.riichi_is_unknown:
        return question
    if seen_riichi:
        return question.with_events(add=frozenset({"riichi"}))
    return replace(question, denied=question.denied | {"riichi"})


def is_about_an_earlier_discard(sighting: Sighting, caption: Caption) -> bool:
    """By the time someone asks why they could not win, or call, they have often drawn their next tile."""
    if not sighting.table or sighting.winning is None:
        return False
    if caption.winning is not None and kind(caption.winning) != kind(sighting.winning):
        return caption.move in ("ron", "win", "chi", "pon")
    return caption.move in ("ron", "win") and caption.winning is None and not _is_complete(sighting.notated)


def _all_discards(seen: tuple[Tile, ...], said: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """A whole pond replaces the one that was read. "I discarded 3p" adds to it: that tile may have been called."""
    is_a_whole_pond = len(said) > 1 and len(said) >= len(seen)
    if is_a_whole_pond:
        return said
    return (*seen, *(tile for tile in said if kind(tile) not in map(kind, seen)))


def _with_tile(hand: Notated, named: Tile | None) -> Notated:
    """A hand that is a tile short takes the tile. A whole hand must hold it already, or it stays as it is."""
    if named is None:
        return hand
    if hand.size < COMPLETE_HAND:
        return Notated(loose_tiles(hand), hand.declared, named)
    return won_on(hand, named)


def _seen_options(sighting: Sighting, said: Question) -> dict[str, Any]:
    """What the picture shows, less whatever the player's words rule out."""
    if said.game == "hk":
        return {"flowers": sighting.bonus} if sighting.bonus else {}
    seen: dict[str, Any] = {"dora": sighting.dora, "ura": sighting.ura}
    if table := sighting.table:
        seen["round"] = table.round
        if said.options.get("dealer") in (None, table.seat is DEALER):
            seen["seat"] = table.seat
        if FIRST_TURN.isdisjoint(said.events):
            seen["discards"] = table.discards
        # In a game, only a tile that the player drew is shown with the hand.
        drew_it = said.hand == sighting.notated and sighting.winning is not None and "from_" not in said.options
        seen["tsumo"] = drew_it and _is_complete(said.hand)
    return {name: value for name, value in seen.items() if value}


def _is_complete(hand: Notated) -> bool:
    try:
        return shanten(hand) < 0
    except ScoringError:
        return False
