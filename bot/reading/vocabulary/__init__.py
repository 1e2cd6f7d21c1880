"""The words that players use, read from a file for each language. docs/words.md says how to add one."""

import re
import tomllib
from collections.abc import Collection, Iterator
from functools import cache
from importlib import resources
from itertools import product

from bot.reading.tokens import Meaning, Setting
from scoring.rulebook import Layer
from scoring.seats import SEATS, Wind

Meanings = tuple[Meaning, ...]

ROMANISED = "cantonese_romanised"
LANGUAGES = ("english", "japanese", "cantonese", "mandarin", ROMANISED)
#: A file's sections, the more particular first. A section applies to a command that has all the topics in its name.
SECTIONS = (
    *("entry draw", "entry players", "entry win", "entry"),
    *("ask", "table", "house", "draw", "need", "final", "points", "hk can", "can", "waits"),
    *("riichi names", "hk names", "riichi tiles", "hk tiles", "names", "tiles", "riichi win", "hk win", "win"),
    *("lookup", "all"),
)

_CHOICES = re.compile(r"\{([^}]*)\}")


@cache
def sections_of(language: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(resources.files(__name__).joinpath(f"{language}.toml").read_text("utf-8"))


@cache
def section(name: str, language: str) -> list[tuple[str, Meanings]]:
    entries = ((_meanings(key), phrases) for key, phrases in sections_of(language).get(name, {}).items())
    return [(phrase, meanings) for meanings, phrases in entries for phrase in _phrases(phrases)]


def vocabulary(topics: Collection[str], languages: Collection[str] = LANGUAGES) -> Iterator[tuple[str, Meanings]]:
    """Where a phrase comes twice, the first meaning is the one that holds."""
    for name in SECTIONS:
        if all(topic in topics or topic == "all" for topic in name.split()):
            for language in languages:
                yield from section(name, language)


def _phrases(listed: str) -> Iterator[str]:
    """`{red|green} dragon{|s}` is four phrases."""
    for phrase in listed.split(","):
        if "{" in phrase:
            parts = [part.split("|") for part in _CHOICES.split(phrase)]
            yield from (" ".join("".join(picked).split()) for picked in product(*parts))
        elif phrase := phrase.strip():
            yield phrase


def _meanings(key: str) -> Meanings:
    return tuple(Meaning(kind, _value(kind, value)) for kind, _, value in (part.partition(":") for part in key.split()))


def _value(kind: str, written: str) -> object:
    name, is_set, value = written.partition("=")
    if kind == "rules":
        return Layer(None, ((name, value),)) if is_set else Layer(name)
    if kind == "option":
        return Setting(name, _value("", value))
    if written in SEATS:
        return Wind(written)
    if written.isdecimal():
        return int(written)
    return {"": None, "true": True, "false": False}.get(written, written)
