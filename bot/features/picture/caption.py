"""Reads the words that came with a picture. They are about the picture, and never add tiles to the hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.core.request import FOOTER_LENGTH
from bot.core.variants import GAMES, Game, are_rules_of
from bot.features.play.can import Can, Do, HongKongCan, Move, RiichiCan, Tiles
from bot.features.score.options import ScoringRequest
from bot.reading.cues import cues_in, likely_games
from bot.reading.grammar import grammar_of
from bot.reading.lexer import tokens_of
from bot.reading.notes import Note
from bot.reading.text import normalise
from bot.reading.tokens import Setting
from scoring import ScoringError
from scoring.notation import parse_tiles
from scoring.riichi.situation import EVENTS
from scoring.tiles import Tile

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
    TOPICS = ("play", "can", "waits", "caption")

    do: Do = None
    hand: Tiles = None


class _HongKongWords(HongKongCan, ScoringRequest):
    TOPICS = _RiichiWords.TOPICS

    do: Do = None
    hand: Tiles = None


_WORDS: dict[Game, type[Can]] = {"riichi": _RiichiWords, "hk": _HongKongWords}


def read_caption(text: str) -> Caption:
    text = normalise(text, FOOTER_LENGTH).removeprefix("picture:").strip()
    try:
        return _read(text) if text else Caption()
    except ScoringError as error:  # past a limit, or with a value that no option takes
        return Caption(unread=(text,), error=error)


def _read(text: str) -> Caption:
    grammars = {game: grammar_of(words) for game, words in _WORDS.items()}
    games = likely_games(text, grammars, usual=None)
    tokens = tokens_of(text, grammars[games[0]])
    private = any(token.value == Setting("private", True) for token in tokens)
    if any(cue.value == "safety" for cue in cues_in(text)):
        written = " ".join(token.value for token in tokens if token.kind == "notation")
        return Caption(safe=parse_tiles(written), private=private)
    readings: dict[Game, Can] = {}
    errors = []
    for game in GAMES:
        try:
            readings[game] = _WORDS[game].read(text)
        except ScoringError as error:
            errors.append(error)
    if not readings:
        only = games[0] if len(games) == 1 else None
        return Caption(only, unread=(text,), error=errors[GAMES.index(games[0])], private=private)
    readings = {game: words for game, words in readings.items() if are_rules_of(game, words.rules)} or readings
    likely = [game for game in games if game in readings] or list(readings)
    first = readings[likely[0]]
    hand = first.hand
    return Caption(
        game=likely[0] if len(likely) == 1 else None,
        options={game: _options_said(words) for game, words in readings.items()},
        denied=first.said & EVENTS,
        winning=hand.winning if hand else None,
        move=first.do,
        unread=(str(hand),) if hand and (hand.concealed or hand.declared) else (),
        notes=first.notes,
        private=private,
    )


def _options_said(words: Can) -> dict[str, Any]:
    """`said` also has the ids of items that were denied."""
    return {
        name: getattr(words, name) for name in (words.said - _NOT_OPTIONS).intersection(grammar_of(type(words)).options)
    }
