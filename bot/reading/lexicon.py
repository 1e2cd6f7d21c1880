"""Phrases and their meanings, matched whatever their case, spacing, hyphens, macrons or form of character."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib import resources
from sys import intern
from typing import Any, ClassVar, Generic, TypeVar

from bot.reading.text import one_script

T = TypeVar("T")

_JOINERS = " -_'’.‐‑–"
_PLAIN_VOWELS = dict(zip("āīūēōâîûêô", "aiueoaiueo", strict=True))
_FOLD = str.maketrans(_PLAIN_VOWELS | dict.fromkeys(_JOINERS, ""))
_PIECES = re.compile("[ .]+")


@lru_cache(maxsize=4096)
def fold(phrase: str) -> str:
    return phrase.lower().translate(_FOLD)


@cache
def _spelling() -> dict[str, Any]:
    return tomllib.loads(resources.files("bot.reading").joinpath("vocabulary/spelling.toml").read_text("utf-8"))


@cache
def look_alikes() -> frozenset[str]:
    """English words that are one slip from a word of the game."""
    return frozenset(_spelling()["look_alikes"].split())


@cache
def _sound_changes() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), sound) for pattern, sound in _spelling()["sounds"]]


def sound(word: str) -> str:
    """A word of romanised Cantonese, the same however it is spelt."""
    for pattern, simpler in _sound_changes():
        word = pattern.sub(simpler, word)
    return word


def spellings(name: str) -> list[str]:
    """A name, and the same without Jyutping's tone numbers or romaji's long vowels."""
    name = name.lower()
    short = name.replace("ou", "o").replace("uu", "u").replace("ii", "i")
    return [name, re.sub(r"(?<=[a-z])[1-6]\b", "", name), short]


def listed(meanings: Mapping[T, str]) -> dict[str, T]:
    """Phrase to meaning, from meaning to its phrases with commas between."""
    return {phrase: meaning for meaning, phrases in meanings.items() for phrase in phrases.split(", ") if phrase}


def nearest(word: str, known: Iterable[str], least: float = 0.6) -> str | None:
    """The known phrase most like a word, if any is like it at all."""
    from rapidfuzz import process  # only a mistyped line pays for loading it
    from rapidfuzz.distance import OSA

    phrases = list(known)
    found = process.extractOne(fold(word), [*map(fold, phrases)], scorer=OSA.normalized_similarity, score_cutoff=least)
    return phrases[found[2]] if found else None


class Lexicon(Generic[T]):
    #: Of every lexicon's phrases, since it only says when to stop looking, and one each would take megabytes.
    _beginnings: ClassVar[set[str]] = set()

    def __init__(self, meanings: Iterable[tuple[str, T]]) -> None:
        """Where two phrases fold alike, the first keeps it."""
        self.phrases: list[str] = []
        self._meanings: dict[str, T] = {}
        self._as_written: set[str] = set()
        for phrase, meaning in meanings:
            written = intern(one_script(phrase.lower()))  # each command has a lexicon, mostly of the same strings
            if " " in written or "'" in written:
                self._as_written.add(written)
            if (key := intern(written.translate(_FOLD))) not in self._meanings:
                self._meanings[key] = meaning
                self.phrases.append(intern(phrase))
        self._beginnings.update(key[:end] for key in self._meanings for end in range(1, len(key) + 1))

    def match(self, text: str, start: int, end: int | None = None) -> tuple[T, int] | None:
        """The longest phrase at `start`, and where it ends. `text` is in `one_script`."""
        key, found = "", None
        for place in range(start, len(text) if end is None else end):
            char = text[place]
            if key and char in _JOINERS:
                if text.startswith(". ", place):
                    break
                continue
            key += char
            if key not in self._beginnings:
                break
            if key in self._meanings and not _runs_on(text, place) and self._holds_together(text[start : place + 1]):
                found = self._meanings[key], place + 1
        return found

    def _holds_together(self, typed: str) -> bool:
        """`suu ankou` is one word, but `on e` is not `one`, nor 中 国 China."""
        if typed.replace("’", "'") in self._as_written:
            return True
        if typed.endswith(("'s", "’s")):  # `east's` is not `easts`
            return False
        if " " not in typed:
            return True
        return all(len(piece) > 1 or piece.isdecimal() for piece in _PIECES.split(typed))


def _runs_on(text: str, place: int) -> bool:
    last, following = text[place], text[place + 1 : place + 2]
    if not (last.isascii() and following.isascii() and last.isalnum()):
        return False
    if following == "'" and text.startswith("t", place + 2):  # `won't` is not `won`
        return True
    return following.isalpha() if last.isalpha() else following.isalnum()
