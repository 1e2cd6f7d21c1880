"""The catalogues, and the language that the reply under way is written in.

A message is a whole sentence or label, in English, with `{named}` gaps. No logic reads one.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO
from typing import Literal

from babel.lists import format_list

Language = Literal["en", "ja", "zh-TW", "zh-CN"]
Domain = Literal["messages", "reference"]

#: Babel's name for each. British English has no comma before "or".
LOCALES: dict[Language, str] = {"en": "en_GB", "ja": "ja", "zh-TW": "zh_Hant", "zh-CN": "zh_Hans"}

_current: ContextVar[Language] = ContextVar("language", default="en")
_game: ContextVar[str] = ContextVar("game", default="")


def current_language() -> Language:
    return _current.get()


@contextmanager
def use_language(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


@contextmanager
def use_terms_of(game: str) -> Iterator[None]:
    """A catalogue may give a message again with a game as its context: a discarder is 放銃, but in Hong Kong 出銃."""
    token = _game.set(game)
    try:
        yield
    finally:
        _game.reset(token)


@cache
def catalogue(language: Language, domain: Domain = "messages") -> NullTranslations:
    """Compiled when first used, so that a corrected `.po` file needs no build step."""
    if language == "en":
        return NullTranslations()
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with files(__name__).joinpath(f"{language}/{domain}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def tr(message: str, /, **gaps: object) -> str:
    messages = catalogue(current_language())
    of_the_game = messages.pgettext(_game.get(), message)
    return (messages.gettext(message) if of_the_game == message else of_the_game).format_map(gaps)


def trn(one: str, several: str, n: int, /, **gaps: object) -> str:
    """The form that suits the number, which fills `{n}`."""
    return catalogue(current_language()).ngettext(one, several, n).format_map({"n": n, **gaps})


def trp(context: str, message: str, /, **gaps: object) -> str:
    """For English that other languages say in several ways, such as "discard", a way to win and a thing to do."""
    return catalogue(current_language()).pgettext(context, message).format_map(gaps)


def N_(message: str) -> str:  # noqa: N802  gettext's usual name
    """Marks a message in a table. It goes through `tr` where it is shown."""
    return message


def either(things: Iterable[str]) -> str:
    """`a, b or c`."""
    return format_list(list(things), "or", LOCALES[current_language()])


def all_of(things: Iterable[str]) -> str:
    """`a, b and c`."""
    if current_language().startswith("zh"):
        return series(things)  # its "and", 和, is also "to win", and part of many names
    return format_list(list(things), "standard", LOCALES[current_language()])


def in_a_row(sentences: Iterable[str]) -> str:
    return "".join(sentence if sentence.endswith("。") else f"{sentence} " for sentence in sentences).rstrip()


def series(things: Iterable[str]) -> str:
    """`a, b, c`."""
    return trp("between the items of a series", ", ").join(things)
