"""Reads a question, in any of the languages, as terms that do not depend on the language."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib import resources
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from bot.core.variants import GAMES, Game
from bot.reading.lexicon import spellings
from bot.reference.entry import Entry, entries
from scoring.spelling import plain_text

if TYPE_CHECKING:
    from opencc import OpenCC

_NAMED = "@"
_VARIANTS = str.maketrans("胡么飜枱āīūēōâîûêô", "糊幺翻台aiueoaiueo", "'’")
_NOT_SPELLING = re.compile(r"(?<=[a-z])[1-6]\b|(?<=\d),(?=\d{3})")  # Jyutping's tones, and a thousands' comma
_PIECE = re.compile(r"[a-z]+|\d+(?:st)?|[^\W_]")
_KANA = re.compile("[ぁ-ー]")
_UNKNOWN_WORD = re.compile("[ァ-ー]{2,}|[㐀-鿿]{2,}")
_LONGEST_PHRASE = 12  # pieces
_SHORTEST_MISSPELLING = 5


class Meaning(NamedTuple):
    terms: tuple[str, ...] = ()
    leans_to: Game | None = None
    names_game: Game | None = None


class Question(NamedTuple):
    terms: tuple[str, ...]
    game: Game | None  # named outright
    leans_to: Game | None


@cache
def _converters() -> "tuple[OpenCC, OpenCC]":
    from opencc import OpenCC  # megabytes, so only once a question needs it

    return OpenCC("jp2t"), OpenCC("t2s")


@lru_cache(maxsize=8192)
def normal(text: str) -> str:
    """One form for all the scripts and their variants."""
    text = plain_text(text).lower()
    if not text.isascii():
        for converter in _converters():
            text = converter.convert(re.sub("(.)々", r"\1\1", text))
    return _NOT_SPELLING.sub("", text.translate(_VARIANTS))


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    import snowballstemmer

    return str(snowballstemmer.stemmer("english").stemWord(word)) if word.isascii() else word


def _pieces(text: str) -> list[str]:
    return [_stem(piece) for piece in _PIECE.findall(normal(text))]


def _key(phrase: str) -> str:
    return "".join(_pieces(phrase))


def _keys(phrases: str) -> Iterator[str]:
    return filter(None, map(_key, phrases.split(",")))


def _entry_names(common: Mapping[str, Meaning]) -> dict[str, Meaning]:
    """The names that are read whole, each as its entry's term. The games' entries for one thing share a term."""
    every = [entry for game in GAMES for entry in entries(game).values()]
    prose = " ".join(words for entry in every for words in (entry.english, *entry.english_prose.messages()))
    english = {piece for piece in _pieces(prose) if piece.isascii()} | set(filter(str.isascii, common))

    def is_read_whole(name: str) -> bool:
        """English is better read word by word, unless that loses a repeat, as in `kong on kong`."""
        pieces = _pieces(name)
        terms = [term for piece in pieces for term in common.get(piece, Meaning()).terms]
        return not english.issuperset(pieces) or len(set(terms)) < len(terms)

    holders: dict[str, list[Entry]] = {}
    for entry in every:
        asked = [words for words in entry.search if not words.isascii()]
        names = [entry.romanised, entry.rule_set, *filter(is_read_whole, entry.names), *asked]
        for key in dict.fromkeys(_key(spelling) for name in names for spelling in spellings(name)):
            if len(key) > 1 and key not in common:
                holders.setdefault(key, []).append(entry)
    shared = Counter((held[-1], held[0]) for held in holders.values() if held[0].game != held[-1].game)
    twins = dict(pair for pair, _ in reversed(shared.most_common()))
    found = {}
    for key, held in holders.items():
        owners = [entry for entry in held if key in (_key(entry.romanised), _key(entry.native))] or held
        one_game = len({entry.game for entry in owners}) == 1
        found[key] = Meaning((term_for(twins.get(owners[0], owners[0])),), owners[0].game if one_game else None)
    return found


def term_for(entry: Entry) -> str:
    return f"{_NAMED}{entry.game}_{entry.id}"


@cache
def _vocabulary() -> dict[str, Meaning]:
    data = tomllib.loads(resources.files("bot.reference").joinpath("synonyms.toml").read_text("utf-8"))
    known = dict.fromkeys(_keys(data["talk"]), Meaning())
    for terms, phrases in data["terms"].items():
        itself = "" if " " in terms else terms
        known |= dict.fromkeys(_keys(f"{itself},{phrases}"), Meaning(tuple(map(_key, terms.split()))))
    for game in GAMES:
        known |= dict.fromkeys(_keys(data["games"][game]), Meaning(names_game=game))
    known |= _entry_names(known)
    for game in GAMES:
        known |= {key: known.get(key, Meaning())._replace(leans_to=game) for key in _keys(data["leanings"][game])}
    return known


def _meanings(text: str) -> Iterator[Meaning]:
    """The longest known phrase at each place. Of the rest, a word is itself, and Chinese is read in pairs."""
    known, pieces, at, unknown = _vocabulary(), _pieces(text), 0, ""
    while at < len(pieces):
        ends = range(min(len(pieces), at + _LONGEST_PHRASE), at, -1)
        end = next((end for end in ends if "".join(pieces[at:end]) in known), None)
        if end:
            yield known["".join(pieces[at:end])]
        elif pieces[at].isascii():
            yield Meaning((pieces[at],))
        unknown += " " if end else pieces[at]
        at = end or at + 1
    for word in _UNKNOWN_WORD.findall(unknown):
        yield Meaning((word,) if _KANA.match(word) else tuple(map("".join, pairwise(word))))


def terms_of(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(term for meaning in _meanings(text) for term in meaning.terms))


def read_question(text: str, indexed: Mapping[str, object]) -> Question:
    """A word that is neither known nor among the `indexed` terms is taken for the nearest that is known."""
    meanings = [_respelt(meaning, indexed) for meaning in _meanings(text)]
    named = {meaning.names_game for meaning in meanings} - {None}
    leanings = Counter(meaning.leans_to for meaning in meanings)
    leanings["riichi"] += bool(_KANA.search(text))
    lean = max(GAMES, key=leanings.__getitem__) if leanings["riichi"] != leanings["hk"] else None
    terms = tuple(dict.fromkeys(term for meaning in meanings for term in meaning.terms))
    return Question(terms, named.pop() if len(named) == 1 else None, lean)


def _respelt(meaning: Meaning, indexed: Mapping[str, object]) -> Meaning:
    word = meaning.terms[0] if len(meaning.terms) == 1 else ""
    if len(word) < _SHORTEST_MISSPELLING or word in indexed or word in _vocabulary() or word.startswith(_NAMED):
        return meaning
    if (by_ear := word.replace("oo", "u").replace("ee", "i")) in _vocabulary():  # romaji, spelt as English
        return _vocabulary()[by_ear]
    from rapidfuzz import process  # only a mistyped line pays for loading it
    from rapidfuzz.distance import OSA

    near = process.extractOne(word, [*_vocabulary(), *indexed], scorer=OSA.normalized_similarity, score_cutoff=0.78)
    return _vocabulary().get(near[0], Meaning((near[0],))) if near else meaning
