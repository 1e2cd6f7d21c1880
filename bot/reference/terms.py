"""Reads a text, in any of the languages, as terms that do not depend on the language.

`synonyms.toml` gives the terms for common words. An entry's name is one term, `@` and the entry's id.
"""

import re
import tomllib
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from importlib import resources
from itertools import pairwise, product
from typing import NamedTuple

from bot.core.variants import GAMES, Game
from bot.reading.text import normalise, one_script
from bot.reference.entry import Entry, all_entries
from scoring.rulebook import STANDARD

# Apostrophes, the tone numbers of Jyutping, and the comma in 1,000.
_NOT_SPELLING = re.compile(r"['’]|(?<=[a-z])[1-6]\b|(?<=\d),(?=\d{3})")
_PIECE = re.compile(r"[a-z]+|\d+(?:st)?|[^\W_]")
_NOT_KATAKANA = re.compile("[^ァ-ヶ]+")
_KANA = re.compile("[ぁ-ー]")
_CANTONESE = re.compile("[咗唔嘅咩冇佢哋喺嚟㗎啲嗰咁乜畀俾嘢嗌攞]|幾番")
_SHORT_HIRAGANA = re.compile("[ぁ-ゖ]{1,3}")
_LONGEST_PHRASE = 12  # in pieces
_SHORTEST_MISSPELLING = 6
_LEAST_LIKENESS = 0.8


class Meaning(NamedTuple):
    terms: tuple[str, ...] = ()
    leans_to: Game | None = None  # the game whose players use the phrase
    names_game: Game | None = None
    comes_last: bool = False  # it follows the word that it governs, as 後 does in リーチ後


class Wording(NamedTuple):
    """What the search knows of a text."""

    terms: frozenset[str]
    game: Game | None  # one that it names outright
    leans_to: Game | None


def read(text: str) -> Wording:
    meanings = list(_meanings(text, _vocabulary()))
    named = {meaning.names_game for meaning in meanings if meaning.names_game}
    signs = [meaning.leans_to for meaning in meanings]
    if _KANA.search(text):
        signs.append("riichi")
    if _CANTONESE.search(text):
        signs.append("hk")
    is_level = signs.count("riichi") == signs.count("hk")
    leans_to = None if is_level else max(GAMES, key=signs.count)
    return Wording(_terms(meanings), named.pop() if len(named) == 1 else None, leans_to)


def _terms(meanings: Iterable[Meaning]) -> frozenset[str]:
    """`after` and `not` also pair with the word that they govern, to tell `chi after riichi` from its reverse."""
    in_order: list[str] = []
    for meaning in meanings:
        if meaning.comes_last and in_order:
            in_order[-1:-1] = meaning.terms
        else:
            in_order += meaning.terms
    joined = [f"{first} {second}" for first, second in pairwise(in_order) if first in ("after", "not")]
    return frozenset(in_order + joined)


def terms_of(text: str) -> frozenset[str]:
    return read(text).terms


def name_term(entry: Entry) -> str:
    """The two games' entries for one thing share a term."""
    return f"@riichi_{entry.in_riichi}" if entry.in_riichi else f"@{entry.game}_{entry.id}"


def respelt(text: str, used: Collection[str]) -> str:
    """Each long word that is neither known nor among the `used` terms becomes the known word most like it."""
    return re.sub("[a-z]+", lambda word: _respelt(word[0], used), normalise(text))


def _respelt(word: str, used: Collection[str]) -> str:
    stem, known = _stem(word), _vocabulary()
    if len(word) < _SHORTEST_MISSPELLING or stem in used or stem in known or stem in _english_words():
        return word
    by_ear = word.replace("oo", "u").replace("ee", "i")  # romaji, spelt as if it were English
    if by_ear in known:
        return by_ear
    from rapidfuzz import process  # only a mistyped line pays for loading it
    from rapidfuzz.distance import OSA

    words = [*known, *sorted(_english_words())]
    nearest = process.extractOne(stem, words, scorer=OSA.normalized_similarity, score_cutoff=_LEAST_LIKENESS)
    return nearest[0] if nearest else word


def plain(text: str) -> str:
    """Katakana is kept. In a sentence it is what tells the term キタ from the end of the verb できた."""
    folded = _NOT_KATAKANA.sub(lambda part: one_script(part[0]), normalise(text))
    folded = re.sub("(.)々", r"\1\1", folded)
    folded = re.sub(r"(.)[唔不]\1", r"\1", folded)  # 食唔食 asks whether one wins, and denies nothing
    return _NOT_SPELLING.sub("", folded)


def _meanings(text: str, known: Mapping[str, Meaning]) -> Iterator[Meaning]:
    """The longest known phrase at each place. Any other word, or Chinese character, is its own term."""
    pieces = _pieces(text)
    start = 0
    while start < len(pieces):
        end = _end_of_phrase(pieces, start, known)
        if end:
            yield known["".join(pieces[start:end])]
        elif not _KANA.match(pieces[start]):
            yield Meaning((pieces[start],))
        start = end or start + 1


def _end_of_phrase(pieces: list[str], start: int, known: Mapping[str, Meaning]) -> int | None:
    for end in range(min(len(pieces), start + _LONGEST_PHRASE), start, -1):
        if "".join(pieces[start:end]) in known:
            return end
    return None


def _pieces(text: str) -> list[str]:
    """English words without their endings, numbers, and single characters of the other scripts."""
    return [_stem(piece) if piece.isascii() else piece for piece in _PIECE.findall(plain(text))]


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    import snowballstemmer  # it loads thirty languages, which a lookup has no use for

    return str(snowballstemmer.stemmer("english").stemWord(word))


def _key(phrase: str) -> str:
    return "".join(_pieces(phrase))


def _keys(phrases: str) -> list[str]:
    return [_key(phrase) for phrase in phrases.split(",") if phrase.strip()]


@cache
def _vocabulary() -> dict[str, Meaning]:
    data = tomllib.loads(resources.files("bot.reference").joinpath("synonyms.toml").read_text("utf-8"))
    known = dict.fromkeys(_keys(data["talk"]), Meaning())
    for rank, suit in product("123456789一二三四五六七八九", _keys(data["suits"])):
        known[rank + suit] = Meaning(("tile",))
    for terms, phrases in data["terms"].items():
        stems = tuple(_key(term) for term in terms.split())
        for key in _keys(phrases if " " in terms else f"{phrases}, {terms}"):
            comes_last = (terms == "after" and not key.isascii()) or (terms == "not" and bool(_KANA.search(key)))
            known[key] = Meaning(stems, comes_last=comes_last)
    for game in GAMES:
        known |= dict.fromkeys(_keys(data["games"][game]), Meaning(names_game=game))
    known = _entry_names(known) | known
    for game in GAMES:
        for key in _keys(data["leanings"][game]):
            known[key] = known.get(key, Meaning())._replace(leans_to=game)
    return known


@cache
def _english_words() -> frozenset[str]:
    """The stems of the words that the entries are written in."""
    texts = [text for entry in all_entries() for text in (entry.english, *entry.english_prose.messages())]
    return frozenset(piece for text in texts for piece in _pieces(text) if piece.isascii())


def _entry_names(common: Mapping[str, Meaning]) -> dict[str, Meaning]:
    """A name is read as its entry's term, and then as the common words in it: 包自摸 is also about a self-draw."""
    holders: dict[str, list[Entry]] = {}
    written: dict[str, str] = {}
    for entry in all_entries():
        for name in _whole_names(entry):
            for key in map(_key, spellings(name)):
                if len(key) > 1 and not _SHORT_HIRAGANA.fullmatch(key):
                    holders.setdefault(key, []).append(entry)
                    written[key] = name
    meanings = {}
    for key, entries in holders.items():
        owners = [entry for entry in entries if key in (_key(entry.romanised), _key(entry.native))] or entries
        terms = list(dict.fromkeys(name_term(entry) for entry in owners))
        # A yaku's characters would mislead: 嶺上開花 has nothing to do with flowers.
        if not owners[0].rule_set and (owners[0].kind != "items" or key.isascii()):
            words = [term for meaning in _meanings(written[key], common) for term in meaning.terms]
            terms += [word for word in words if word in common]
        games = {entry.game for entry in owners}
        meanings[key] = Meaning(tuple(terms), games.pop() if len(games) == 1 else None)
    return meanings


def _whole_names(entry: Entry) -> list[str]:
    """A name in everyday English is better read word by word."""
    names = [entry.romanised, *(phrase for phrase in entry.search if not phrase.isascii())]
    if entry.rule_set and entry.rule_set != STANDARD:
        return [entry.rule_set, *entry.names, *names]
    for name in entry.names:
        is_a_yaku = entry.kind == "items" and len(name.split()) > 1
        if is_a_yaku or not _english_words().issuperset(_pieces(name)):
            names.append(name)
    return names


def spellings(name: str) -> list[str]:
    """A name, and the same without romaji's long vowels."""
    name = name.lower()
    return [name, name.replace("ou", "o").replace("uu", "u").replace("ii", "i")]
