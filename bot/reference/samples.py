"""The texts that a question is compared with: each entry's phrases, its sample questions, and its own sentences."""

import re
import tomllib
from collections.abc import Iterator
from importlib import resources
from typing import Literal, NamedTuple

from bot.core.variants import GAMES
from bot.reference.entry import Entry, all_entries, entries, twin_of
from bot.reference.terms import terms_of

_BETWEEN_SENTENCES = re.compile(r"\. |\n")


class Sample(NamedTuple):
    entry: Entry
    terms: frozenset[str]
    kind: Literal["phrase", "question", "sentence"]
    borrowed: bool = False  # from the other game's entry on the same thing


def sample_questions() -> list[tuple[Entry, str]]:
    """From `questions/GAME.toml`, each with the entry that answers it."""
    found = []
    for game in GAMES:
        file = resources.files("bot.reference").joinpath(f"questions/{game}.toml")
        for id_, lines in tomllib.loads(file.read_text("utf-8")).items():
            found += [(entries(game)[id_], line) for line in lines.splitlines()]
    return found


def samples(questions: list[tuple[Entry, str]]) -> list[Sample]:
    found = [Sample(entry, terms_of(question), "question") for entry, question in questions]
    for entry in all_entries():
        found += dict.fromkeys(Sample(entry, terms_of(phrase), "phrase") for phrase in entry.closeness)
    twins = {entry: twin for entry in all_entries() if (twin := twin_of(entry))}
    found += [sample._replace(entry=twins[sample.entry], borrowed=True) for sample in found if sample.entry in twins]
    for entry in all_entries():
        found += [Sample(entry, terms_of(sentence), "sentence") for sentence in _sentences(entry)]
    return [sample for sample in found if sample.terms]


def _sentences(entry: Entry) -> Iterator[str]:
    prose = entry.english_prose
    for text in (prose.answer, prose.text, prose.mistake):
        yield from _BETWEEN_SENTENCES.split(text)
    for values in prose.says.values():
        yield from values.values()
