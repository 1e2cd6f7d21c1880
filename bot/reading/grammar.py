"""A command's options and words, gathered from the fields of its request."""

import re
from collections.abc import Iterator
from functools import cached_property
from inspect import get_annotations
from typing import Any, get_args

from bot.reading.kinds import Names
from bot.reading.lexicon import Lexicon, sound
from bot.reading.option import Option
from bot.reading.tiles import HandTiles
from bot.reading.vocabulary import ROMANISED, Meanings, vocabulary

#: The vocabulary speaks for these fields, in any command that has them.
_KNOWN_FIELDS = frozenset(
    {
        "han",
        "fu",
        "faan",
        "limit",
        "yakuman",
        "open",
        "dealer",
        "tsumo",
        "self_draw",
        "honba",
        "sticks",
        "players",
        "nagashi",
        "noten",
        "seats",
    }
)
_OTHER_LABELS = {
    "tsumo": ("self_draw",),
    "self_draw": ("tsumo",),
    "faan": ("fan",),
    "hand": ("tiles", "han", "faan"),  # tiles may be given to /riichi and /hk
    "sticks": ("stick",),
    "liable": ("pao",),
    "rules": ("rule",),
    "flowers": ("flower",),
    "ura": ("ura dora",),
}
_JYUTPING = re.compile(r"[a-z]+[1-6](?: [a-z]+[1-6])+")


def option_name(field: str) -> str:
    """`from_` is typed `from`."""
    return field.rstrip("_")


class Grammar:
    def __init__(self, request: type[Any]) -> None:
        declared: Any = request
        # A command's own options come before those that it inherits: the first is the one that Discord requires.
        self.options: dict[str, Option] = {}
        for owner in request.__mro__:
            for field, annotation in get_annotations(owner).items():
                for note in get_args(annotation):
                    if isinstance(note, Option):
                        self.options.setdefault(field, note)
        order = list(self.options)
        self.defaults = {field: getattr(request, field) for field in order}
        self.first = order[0]
        self.subjects: tuple[str, ...] = declared.SUBJECTS or (self.first,)
        self.bare_numbers: tuple[str, ...] = declared.BARE_NUMBERS
        self.hand = next((field for field, option in self.options.items() if isinstance(option, HandTiles)), None)
        self.topics = {declared.GAME, *declared.TOPICS}
        if self.hand:
            self.topics.add("tiles")
        if self.topics & {"tiles", "names"}:
            self.topics.add("win")
        #: Whether it reads players' own words. Any other command takes only its options, and house rules.
        self.is_lookup = bool(declared.TOPICS or self.hand)
        self.topics.add("lookup" if self.is_lookup else "house")
        self.labels = Lexicon(
            (label, field) for field in order for label in (option_name(field), *_OTHER_LABELS.get(field, ()))
        )
        readers = [item for item in self.options.items() if type(item[1]).read_bare is not Option.read_bare]
        self.eager = [item for item in readers if item[1].EAGER]
        self.late = [item for item in readers if not item[1].EAGER]

    @cached_property
    def words(self) -> Lexicon[Meanings]:
        """A command's own phrases come before the vocabulary's, and the names of items after them."""
        known = _KNOWN_FIELDS if self.is_lookup else ()
        later = {field for field, option in self.options.items() if field in known or isinstance(option, Names)}
        own = self._declared([field for field in self.options if field not in later])
        last = [*self._declared([field for field in self.options if field in later])]
        last += [pair for option in self.options.values() for pair in option.last_words()]
        return Lexicon([*own, *vocabulary(self.topics), *last])

    @cached_property
    def sounds(self) -> dict[str, Meanings]:
        """Romanised Cantonese of several syllables, by how it sounds."""
        if "hk" not in self.topics:
            return {}
        names = (pair for pair in self._declared(list(self.options)) if _JYUTPING.fullmatch(pair[0]))
        phrases = [*names, *(pair for pair in vocabulary(self.topics, [ROMANISED]) if " " in pair[0])]
        return {"".join(map(sound, phrase.split())): meanings for phrase, meanings in phrases}

    @cached_property
    def single_words(self) -> list[str]:
        """Every word in Latin letters that a phrase has: what a slip may have been meant as."""
        phrases = " ".join([*self.words.phrases, *self.labels.phrases]).lower()
        return sorted(set(re.findall("[a-z]{3,}", phrases)))

    @cached_property
    def items(self) -> dict[str, str]:
        """The field that takes each item."""
        return {id_: field for field, option in self.options.items() if isinstance(option, Names) for id_ in option.ids}

    @cached_property
    def suggested(self) -> list[str]:
        """The bare words worth offering: each option's own suggestions, then every item's name in another script."""
        offered = [word for option in self.options.values() for word in option.suggestions()]
        bare = [word for word in offered if not word[0].isdecimal() and self.meanings_of(word)]
        native = [phrase for phrase, _ in self._declared(list(self.options)) if not phrase.isascii()]
        return list(dict.fromkeys(bare + native))

    def meanings_of(self, phrase: str) -> Meanings:
        found = self.words.match(phrase, 0)
        return found[0] if found and found[1] == len(phrase) else ()

    def _declared(self, fields: list[str]) -> Iterator[tuple[str, Meanings]]:
        for field in fields:
            yield from self.options[field].words(field)


_grammars: dict[type, Grammar] = {}


def grammar_of(request: type[Any]) -> Grammar:
    if request not in _grammars:
        _grammars[request] = Grammar(request)
    return _grammars[request]
