"""Finds entries and lists by their names, whole or half typed."""

import re
from collections.abc import Collection, Iterable
from functools import cache

from bot.core.variants import Game
from bot.locales import Language, current_language, use_language
from bot.reading.text import one_script
from bot.reference.entry import Closeness, Entry, all_entries, entries
from bot.reference.terms import plain, spellings, terms_of
from bot.reference.values import ListName

_NOT_OF_THE_NAME = re.compile(r"[\W_]")
_LIST_WORDS = "all yaku item list"
_LEAST_LIKENESS = 72  # of 100


def named(topic: str, games: Collection[Game]) -> list[Entry]:
    """The entries that have this very name. Only those that have it most closely are kept."""
    holders = _names(current_language()).get(_key(topic), {})
    # An id belongs to its entry alone, within its game.
    games_with_the_id = {entry.game for entry in holders if entry.id == topic}
    found = [
        entry for entry in holders if entry.game in games and (entry.id == topic or entry.game not in games_with_the_id)
    ]
    closest = max((holders[entry] for entry in found), default=None)
    return [entry for entry in found if holders[entry] == closest]


def named_by_terms(terms: frozenset[str], game: Game) -> Entry | None:
    """`what are honba` has just the terms of a name. Of several such names, the shortest and closest counts."""
    return _names_by_terms(game).get(terms)


def list_named(topic: str, names: Iterable[ListName]) -> ListName | None:
    """`all 3-han yaku` is the list `3 han`. An id, such as `limit_hands`, is never a list."""
    if "_" in topic:
        return None
    said = terms_of(topic)
    for name in names:
        needed = terms_of(str(name))
        if topic == str(name) or (needed and needed <= said <= needed | terms_of(_LIST_WORDS)):
            return name
    return None


def like(typed: str, games: Collection[Game], most: int) -> list[Entry]:
    """For a name half typed, best first: names that begin so, then names that hold it, then near spellings."""
    from rapidfuzz import fuzz, process  # only a mistyped line pays for loading it

    key, names = _key(typed), _names(current_language())
    near = process.extract(key, list(names), scorer=fuzz.ratio, limit=most, score_cutoff=_LEAST_LIKENESS)
    scores = {name: score for name, score, _ in near}
    for name in names:
        if key and key in name:
            scores[name] = (300 if name.startswith(key) else 200) - len(name)
    best: dict[Entry, float] = {}
    for name, score in scores.items():
        for entry, closeness in names[name].items():
            if entry.game in games:
                best[entry] = max(best.get(entry, 0), score + 5 * closeness)
    return sorted(best, key=lambda entry: -best[entry])[:most]


def _key(name: str) -> str:
    return _NOT_OF_THE_NAME.sub("", one_script(plain(name)))


@cache
def _names(language: Language) -> dict[str, dict[Entry, Closeness]]:
    """By each name, the entries that have it and how closely. They include the names that this language shows."""
    found: dict[str, dict[Entry, Closeness]] = {}
    for entry in all_entries():
        with use_language(language):
            names = {entry.name: Closeness.NICKNAME} | entry.closeness
        for name, closeness in names.items():
            for spelling in spellings(name):
                holders = found.setdefault(_key(spelling), {})
                holders[entry] = max(closeness, holders.get(entry, closeness))
    return found


@cache
def _names_by_terms(game: Game) -> dict[frozenset[str], Entry]:
    claims = []
    for entry in entries(game).values():
        for name, closeness in entry.closeness.items():
            # An id can read as a wider subject than its entry's: `flower_replacement` is a way to win.
            if closeness > Closeness.WAY_OF_ASKING and name != entry.id and (terms := terms_of(name)):
                claims.append((len(name.split()), -closeness, terms, entry))
    found: dict[frozenset[str], Entry] = {}
    for _, _, terms, entry in sorted(claims, key=lambda claim: claim[:2]):
        found.setdefault(terms, entry)
    return found
