"""Reads the words that came with a picture. They are about the picture, and never add tiles to the hand."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from bot.core.request import FOOTER_LENGTH, Request
from bot.core.variants import GAMES, Game, are_rules_of
from bot.features.play.can import Can, Do, HongKongCan, RiichiCan, Tiles
from bot.features.play.moves import Move
from bot.features.score.options import ScoringRequest
from bot.reading.cues import cues_in
from bot.reading.notes import Note
from bot.reading.text import normalise
from scoring import ScoringError
from scoring.riichi.situation import EVENTS
from scoring.tiles import Tile

_LABELS = re.compile(r"(?<!\S)(?:with|picture):")
_PRIVATE = re.compile(r"\bprivate\b(?! ?: ?(?:false|no|off|public))")
_SAFETY = re.compile(r"\b(?:safe|dangerous)\b|安全|危[険險险]")
_WHY_NOT = re.compile(r"\bcan['’]?t\b|\bcannot\b|不能|唔到|できな")
_NOT_OPTIONS = {"hand", "do", "game", "private"}


@dataclass(frozen=True, slots=True)
class Caption:
    #: The game that the words name, or the only one in which they make sense.
    game: Game | None = None
    #: For each game, the options that were said, by the field names of that game's requests.
    options: Mapping[Game, Mapping[str, Any]] = field(default_factory=dict)
    #: Events that the words rule out, as "no riichi" does.
    denied: frozenset[str] = frozenset()
    #: The tile that was won on, or that the move is about.
    winning: Tile | None = None
    move: Move | None = None
    #: The tiles whose safety is asked about. It is empty for "what is safe?", and None if that is not the question.
    safe: tuple[Tile, ...] | None = None
    unread: tuple[str, ...] = ()
    #: Why the words could not be read, where there is more to say than that they are unknown.
    error: ScoringError | None = None
    notes: tuple[Note, ...] = ()
    private: bool = False


class _RiichiWords(RiichiCan, ScoringRequest):
    do: Do = None
    hand: Tiles = None


class _HongKongWords(HongKongCan, ScoringRequest):
    do: Do = None
    hand: Tiles = None


_WORDS: dict[Game, type[Can]] = {"riichi": _RiichiWords, "hk": _HongKongWords}


def read_caption(text: str) -> Caption:
    text = _LABELS.sub("", normalise(text, FOOTER_LENGTH)).strip()
    private = bool(_PRIVATE.search(text))
    if not text:
        return Caption()
    if _SAFETY.search(text):
        return Caption(safe=(), private=private)
    readings: dict[Game, Can] = {}
    errors = []
    for game in GAMES:
        try:
            readings[game] = _read_as(game, text)
        except ScoringError as error:
            errors.append(error)
    if not readings:
        return Caption(unread=(text,), error=errors[0], private=private)
    readings = {game: words for game, words in readings.items() if are_rules_of(game, words.rules)} or readings
    first = next(iter(readings.values()))
    hand = first.hand
    return Caption(
        game=_game_of(readings, text),
        options={game: _options_said(words) for game, words in readings.items()},
        denied=first.said & EVENTS,
        winning=hand.winning if hand else None,
        move=first.do,
        unread=(str(hand),) if hand and (hand.concealed or hand.declared) else (),
        notes=first.notes,
        private=private,
    )


def _read_as(game: Game, text: str) -> Can:
    words = _WORDS[game]
    if "can" in cues_in(text, "asks") or _WHY_NOT.search(text):
        with suppress(ScoringError):
            return words.read(text)
    without_a_move: Can = vars(Request)["read"].__func__(words, text)
    return without_a_move


def _options_said(words: Can) -> dict[str, Any]:
    return {name: getattr(words, name) for name in words.said - _NOT_OPTIONS - EVENTS}


def _game_of(readings: Mapping[Game, Can], text: str) -> Game | None:
    if len(readings) == 1:
        return next(iter(readings))
    cues = cues_in(text.replace("胡", ""), "game")  # it would be read as 糊, but riichi players say it too
    cued = [game for game in GAMES if game in cues]
    return cued[0] if len(cued) == 1 else None
