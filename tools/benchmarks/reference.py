"""How often /rule opens the right entry for a question that it has not seen.

Each tenth of the sample questions is asked of an index built without it. With `--fit`, it prints instead the weights
that suit those questions best, for `bot/reference/ranking.py`.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

import numpy as np

from bot.core.variants import GAMES, Game
from bot.reference import ranking, search
from bot.reference.entry import Entry
from bot.reference.ranking import Index, Signs
from bot.reference.samples import sample_questions, samples
from bot.reference.terms import read

_PARTS = 10
_UNCOVERED = Path(__file__).with_name("uncovered_questions.txt")


def unseen_questions() -> Iterator[tuple[Entry | None, str, dict[Game, Index]]]:
    """Each question, with its entry and indexes that lack it. One that the reference does not cover has no entry."""
    questions = sample_questions()
    random.Random(0).shuffle(questions)
    uncovered = _UNCOVERED.read_text("utf-8").splitlines()
    for part in range(_PARTS):
        others = samples([question for place, question in enumerate(questions) if place % _PARTS != part])
        indexes = {game: Index(game, others) for game in GAMES}
        yield from ((entry, question, indexes) for entry, question in questions[part::_PARTS])
        yield from ((None, question, indexes) for question in uncovered[part::_PARTS])


def measure(*, show: bool) -> None:
    outcomes: Counter[str] = Counter()
    for entry, question, indexes in unseen_questions():
        with patch.object(ranking, "indexes", return_value=indexes):
            found = search.find(question, [entry.game] if entry else GAMES)
        if not isinstance(found, search.Sure):
            outcome = "unsure, and offers it" if entry in found.entries else "unsure"
        elif found.entry is entry:
            outcome = "right"
        else:
            outcome = "wrong"
            if show:
                print(f"{question}: {found.entry.id}, not {entry and entry.id}")
        outcomes[outcome if entry else f"not covered: {outcome}"] += 1
    for outcome, count in outcomes.most_common():
        print(f"{count:5} {outcome}")


def fit() -> None:
    """Newton's method, for the weights under which the right entries are likeliest."""
    choices = []
    for entry, question, indexes in unseen_questions():
        wording = read(question)
        signs = indexes[entry.game if entry else wording.leans_to or "riichi"].signs(wording.terms)
        no_entry = [0.0] * len(Signs._fields) + [1.0]
        rows = np.array([no_entry, *([*its_signs, 0.0] for its_signs in signs.values())])
        choices.append((rows, list(signs).index(entry) + 1 if entry and entry in signs else 0))
    weights = np.zeros(len(Signs._fields) + 1)
    for _ in range(40):
        slope, curve = np.zeros_like(weights), np.eye(len(weights))
        for rows, right in choices:
            scores = rows @ weights
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            expected = chances @ rows
            slope += rows[right] - expected
            curve += (rows.T * chances) @ rows - np.outer(expected, expected)
        weights += 0.3 * np.linalg.solve(curve, slope)
    for name, weight in zip([*Signs._fields, "NO_ENTRY"], weights, strict=True):
        print(f"{name}={weight:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--show", action="store_true", help="list the wrong answers")
    arguments = parser.parse_args()
    if arguments.fit:
        fit()
    else:
        measure(show=arguments.show)
