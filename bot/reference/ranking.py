"""Ranks the entries for a question, by how much of it one of their names or ways of asking accounts for."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from math import log
from operator import attrgetter, itemgetter
from typing import NamedTuple

from bot.core.variants import GAMES, Game
from bot.reference.entry import Entry, entries
from bot.reference.terms import Question, read_question, term_for, terms_of

# What a term earns, as a part of its weight, when it is outside the entry's best phrase.
_IN_ANOTHER_PHRASE = 0.4
_IN_THE_TEXT = 0.25
_IN_ORDER = 1.15  # a phrase of several terms, said as it is written
# A common word weighs by its rarity, from about 1 to 5.
_NAME_WEIGHT = 5.5
_ITEM_WEIGHT = 6.8  # a question that names a yaku is nearly always about it
_UNKNOWN_WEIGHT = 2.5
_SCORE = attrgetter("score", "whole_phrase")


class Match(NamedTuple):
    entry: Entry
    score: float  # about 1 where a phrase of the entry's is the whole question
    whole_phrase: bool


class _Index(NamedTuple):
    phrases: Mapping[Entry, set[tuple[str, ...]]]
    holders: Mapping[str, Mapping[Entry, float]]
    weights: Mapping[str, float]


def _phrases(every: Sequence[Entry]) -> dict[Entry, set[tuple[str, ...]]]:
    """Where two entries' phrases read alike (`ready hand`, `ready`), the one that loses fewer words keeps it."""
    claims = [
        ((len(words.split()) if len(terms) == 1 else 0, -closeness), terms, entry)
        for entry in every
        for words, closeness in entry.closeness.items()
        if (terms := terms_of(words))
    ]
    phrases: dict[Entry, set[tuple[str, ...]]] = {entry: set() for entry in every}
    best: dict[tuple[Game, tuple[str, ...]], tuple[int, int]] = {}
    for rank, terms, entry in sorted(claims, key=itemgetter(0)):
        if best.setdefault((entry.game, terms), rank) == rank:
            phrases[entry].add(terms)
    return phrases


@cache
def _index() -> _Index:
    every = [entry for game in GAMES for entry in entries(game).values()]
    phrases = _phrases(every)
    holders: dict[str, dict[Entry, float]] = defaultdict(dict)
    for entry in every:
        for term in terms_of(" ".join(replace(entry.english_prose, secondary="", ruling="").messages())):
            holders[term][entry] = _IN_THE_TEXT
        for phrase in phrases[entry]:
            for term in phrase:
                holders[term][entry] = _IN_ANOTHER_PHRASE
    weights = {term: log(len(every) / (1 + 2 * sum(held.values()))) for term, held in holders.items()}
    for entry in every:
        if term_for(entry) in weights:
            weights[term_for(entry)] = _ITEM_WEIGHT if entry.kind == "items" else _NAME_WEIGHT
    return _Index(phrases, dict(holders), weights)


@lru_cache(maxsize=64)
def question_of(text: str) -> Question:
    return read_question(text, _index().weights)


def ranked(terms: Sequence[str]) -> list[Match]:
    """Every entry that has one of the terms, best first."""
    index = _index()
    whole = sum(index.weights.get(term, _UNKNOWN_WEIGHT) for term in terms)
    candidates = dict.fromkeys(entry for term in terms for entry in index.holders.get(term, ()))
    each = ([_match(entry, phrase, terms, whole) for phrase in index.phrases[entry]] for entry in candidates)
    return sorted((max(matches, key=_SCORE) for matches in each if matches), key=_SCORE, reverse=True)


def _match(entry: Entry, phrase: tuple[str, ...], terms: Sequence[str], whole: float) -> Match:
    _, holders, weights = _index()
    said = [term for term in terms if term in phrase]
    part = sum(weights[term] for term in said) / sum(weights[term] for term in phrase)
    in_order = len(phrase) > 1 and " ".join(phrase) in " ".join(terms)
    worth = part**2 * (_IN_ORDER if in_order else 1)
    earned = (
        weights[term] * max(holders[term].get(entry, 0), worth if term in said else 0)
        for term in terms
        if term in weights
    )
    return Match(entry, sum(earned) / whole, len(said) == len(phrase))
