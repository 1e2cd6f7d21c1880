"""How likely each entry is to answer a question.

The question's terms are compared with each entry's samples in a few ways, the `Signs`. Their weighted sum is the
entry's score, and the scores become chances that add up to 1, together with the chance that no entry answers.
`python -m tools.benchmarks.reference --fit` finds the weights.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations
from math import exp, log, sqrt
from typing import NamedTuple

from bot.core.variants import GAMES, Game
from bot.reference.entry import Entry
from bot.reference.samples import Sample, sample_questions, samples


class Signs(NamedTuple):
    whole: float  # 1 where one of its phrases has just the terms of the question
    phrase: float  # the weight of the longest of its phrases that the question holds whole
    nearest: float  # how like the question its nearest phrase or sample question is, from 0 to 1
    next_nearest: float
    nearest_sentence: float
    pairs: float  # grows with the pairs of the question's terms that one of its samples has too
    usual_terms: float  # grows with how often its samples use the question's terms
    foreign_terms: float  # the part of the question that none of its samples has


WEIGHTS = Signs(
    whole=1.16,
    phrase=0.13,
    nearest=4.67,
    next_nearest=1.50,
    nearest_sentence=1.45,
    pairs=0.85,
    usual_terms=0.15,
    foreign_terms=-3.62,
)
NO_ENTRY = 3.80  # the score of "no entry answers this"

_HEAVIEST_TERM = 5.1  # about the logarithm of the number of entries in a game
_UNKNOWN_TERM = 2.0  # the weight of a term that no sample has
_BORROWED_LIKENESS = 0.85
# How much of a sample each of these counts as, when the uses of a term are counted.
_BORROWED_USE, _SENTENCE_USE = 0.4, 0.2


class Match(NamedTuple):
    entry: Entry
    chance: float


def ranked(terms: frozenset[str], handicaps: Mapping[Game, float]) -> list[Match]:
    """The entries of these games that have any of the terms, likeliest first. A handicap comes off a game's scores."""
    odds = {}
    for game, handicap in handicaps.items():
        for entry, signs in indexes()[game].signs(terms).items():
            odds[entry] = exp(score(signs) - handicap)
    total = sum(odds.values()) + exp(NO_ENTRY)
    matches = [Match(entry, its_odds / total) for entry, its_odds in odds.items()]
    return sorted(matches, key=lambda match: (-match.chance, match.entry.id))


def score(signs: Signs) -> float:
    return sum(sign * weight for sign, weight in zip(signs, WEIGHTS, strict=True))


@cache
def indexes() -> dict[Game, "Index"]:
    every_sample = samples(sample_questions())
    return {game: Index(game, every_sample) for game in GAMES}


@cache
def used_terms() -> frozenset[str]:
    return frozenset(term for index in indexes().values() for term in index.terms)


class Index:
    """One game's samples, by their terms."""

    def __init__(self, game: Game, every_sample: Iterable[Sample]) -> None:
        self._samples: dict[str, list[Sample]] = defaultdict(list)
        #: By term and entry, how many of the entry's samples have the term.
        self._uses: dict[str, dict[Entry, float]] = defaultdict(lambda: defaultdict(float))
        self._sizes: dict[Entry, float] = defaultdict(float)
        for sample in every_sample:
            if sample.entry.game != game:
                continue
            self._sizes[sample.entry] += _counts_as(sample)
            for term in sample.terms:
                self._samples[term].append(sample)
                self._uses[term][sample.entry] += _counts_as(sample)
        self._weights = {term: _weight(term, uses) for term, uses in self._uses.items()}

    @property
    def terms(self) -> Iterable[str]:
        return self._weights

    def signs(self, terms: frozenset[str]) -> dict[Entry, Signs]:
        """For each entry that has any of the terms."""
        sharing: dict[Entry, set[Sample]] = defaultdict(set)
        for term in terms:
            for sample in self._samples.get(term, ()):
                sharing[sample.entry].add(sample)
        return {entry: self._signs(entry, its_samples, terms) for entry, its_samples in sharing.items()}

    def _signs(self, entry: Entry, its_samples: set[Sample], terms: frozenset[str]) -> Signs:
        length = self._length(terms)
        likenesses, nearest_sentence, phrase = [0.0, 0.0], 0.0, 0.0
        pairs: set[tuple[str, str]] = set()
        for sample in its_samples:
            shared = sample.terms & terms
            kept = _BORROWED_LIKENESS if sample.borrowed else 1
            likeness = kept * self._length(shared) ** 2 / (length * self._length(sample.terms))
            if sample.kind == "sentence":
                nearest_sentence = max(nearest_sentence, likeness)
                continue
            likenesses.append(likeness)
            pairs.update(combinations(sorted(shared), 2))
            if sample.kind == "phrase" and shared == sample.terms:
                phrase = max(phrase, kept * self._sum(shared))
        likenesses.sort(reverse=True)

        uses = {term: self._uses[term][entry] for term in terms if entry in self._uses.get(term, ())}
        usual = sum(self._weights[term] * log(1 + 25 * n / self._sizes[entry]) for term, n in uses.items())
        return Signs(
            whole=any(sample.kind == "phrase" and sample.terms == terms for sample in its_samples),
            phrase=phrase,
            nearest=likenesses[0],
            next_nearest=likenesses[1],
            nearest_sentence=nearest_sentence,
            pairs=sqrt(len(pairs)),
            usual_terms=usual,
            foreign_terms=1 - self._sum(uses) / self._sum(terms),
        )

    def _sum(self, terms: Iterable[str]) -> float:
        return sum(self._weights.get(term, _UNKNOWN_TERM) for term in terms)

    def _length(self, terms: Iterable[str]) -> float:
        return sqrt(sum(self._weights.get(term, _UNKNOWN_TERM) ** 2 for term in terms))


def _counts_as(sample: Sample) -> float:
    if sample.kind == "sentence":
        return _SENTENCE_USE
    return _BORROWED_USE if sample.borrowed else 1


def _weight(term: str, uses: Mapping[Entry, float]) -> float:
    """A term weighs more, the fewer entries its uses are spread over. One that is seldom used is trusted less."""
    total = sum(uses.values())
    spread = -sum(n / total * log(n / total) for n in uses.values())  # the entropy
    trust = 1 if term.startswith("@") else total / (total + 1)
    return (_HEAVIEST_TERM - spread) * trust
