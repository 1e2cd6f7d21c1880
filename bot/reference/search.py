"""What a topic asks for: an entry by its name, the likeliest for a question, or a choice among several."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import Literal, NamedTuple

from bot.core.variants import GAMES, Game
from bot.locales import Language, current_language, use_language
from bot.reading.lexicon import fold, spellings
from bot.reference.entry import Closeness, Entry, entries, entries_of
from bot.reference.ranking import Match, question_of, ranked
from bot.reference.terms import Question, normal, terms_of
from bot.reference.values import ListName

_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_NAME_AND_GAME = re.compile(r"(.+?)(?: ?\((.+)\)| (?:in )?(riichi|hk|hong kong))")
_LIST_WORDS = "all yaku item list"
_LEAST_LIKENESS = 72

# What the other game's entries keep of their score: when the words or the house point to a game, and when not.
_AGAINST_A_SIGN = 0.6
_AGAINST_THE_DEFAULT = 0.88
_ANSWERS = 0.55  # an entry that scores this much is the answer
_NEAR = 0.4  # and one that scores this much, with a whole phrase of its own, is opened as the nearest
_CLEAR_LEAD = 1.04
_AS_LIKELY = 0.75  # of the best score, for the other game's entry to be pointed out
_WORTH_OFFERING = 0.14
_MOST_OFFERED = 4


class Sure(NamedTuple):
    entry: Entry
    others: Sequence[Entry] = ()  # the next likeliest
    only_near: bool = False
    twin: Entry | None = None  # the other game's answer, where nothing said which game
    rule_set: str | None = None  # one that the question names


class Unsure(NamedTuple):
    why: Literal["both_games", "several", "other_game", "nearest"]
    entries: Sequence[Entry]


def find(topic: str, games: Collection[Game], usual: Game | None = None) -> Sure | Unsure:
    """`usual` is the game to prefer where the words do not say."""
    question = question_of(topic)
    games = [game for game in games if game == question.game] or games
    meant = next(iter(games)) if len(games) == 1 else question.leans_to or usual
    if found := named(topic, [meant] if meant else games) or _named_with_its_game(topic, games):
        first, *rest = found
        if any(entry.game == first.game for entry in rest):
            return Unsure("several", found)
        if rest and first.kind == "items":
            return Unsure("both_games", found)
        rivals = () if meant else named(topic, set(games) - {first.game})
        return Sure(first, twin=next(iter(rivals), None))
    matches = _weighed(question.terms, games, meant)
    if sure := _under_a_rule_set(question, games) or _sure(matches, meant):
        return sure
    if found := named(topic, games):
        return Sure(found[0]) if len(found) == 1 else Unsure("several", found)
    if found := named(topic, GAMES) or _named_with_its_game(topic, GAMES, said_or_not=True):
        return Unsure("other_game", found)
    if len(level := _level(matches)) > 1 and level[0].score >= _WORTH_OFFERING and all(m.whole_phrase for m in level):
        return Unsure("several", [match.entry for match in level[:_MOST_OFFERED]])
    return Unsure("nearest", _offered(matches) or like(topic, games, _MOST_OFFERED))


def named(topic: str, games: Collection[Game]) -> list[Entry]:
    """The closest entries of this very name. An id is its entry's alone, within its game."""
    held = {
        entry: closeness
        for entry, closeness in _names(current_language()).get(_key(topic), {}).items()
        if entry.game in games
    }
    by_id = {entry.game for entry in held if entry.id == topic}
    held = {entry: closeness for entry, closeness in held.items() if entry.id == topic or entry.game not in by_id}
    return [entry for entry, closeness in held.items() if closeness == max(held.values())]


def list_named(topic: str, names: Iterable[ListName]) -> ListName | None:
    """`all 3-han yaku` is the list `3 han`. An id, such as `limit_hands`, is never a list."""

    def gist(words: str) -> set[str]:
        return set(terms_of(words)).difference(terms_of(_LIST_WORDS))

    wanted, said = None if "_" in topic else gist(topic), set(terms_of(topic))
    return next((name for name in names if gist(str(name)) == wanted and said.issuperset(terms_of(str(name)))), None)


def likeliest_first(topic: str, games: Collection[Game], usual: Game | None) -> list[Game]:
    _, named_game, leaning = question_of(topic)
    meant = [game for game in games if game == (named_game or leaning)]
    return meant or sorted(games, key=lambda game: game != usual)


def like(typed: str, games: Collection[Game], most: int) -> list[Entry]:
    """For a name half typed, best first: names that begin so, then names that hold it, then near spellings."""
    key, names = _key(typed), _names(current_language())
    from rapidfuzz import fuzz, process  # only a mistyped line pays for loading it

    near = process.extract(key, [*names], scorer=fuzz.ratio, limit=most, score_cutoff=_LEAST_LIKENESS)
    scores = {name: score for name, score, _ in near}
    scores |= {name: (300 if name.startswith(key) else 200) - len(name) for name in names if key and key in name}
    scored = [
        (score + 5 * closeness, entry)
        for name, score in scores.items()
        for entry, closeness in names[name].items()
        if entry.game in games
    ]
    return [*dict.fromkeys(entry for _, entry in sorted(scored, key=itemgetter(0), reverse=True))][:most]


def _key(name: str) -> str:
    return fold(normal(name).strip("?!。 ")).translate(_HIRAGANA)


@cache
def _names(language: Language) -> dict[str, dict[Entry, Closeness]]:
    """By each name, the entries that have it and how closely. They include the names that this language shows."""
    found: dict[str, dict[Entry, Closeness]] = {}
    for entry in (entry for game in GAMES for entry in entries(game).values()):
        with use_language(language):
            names = {entry.name: Closeness.NICKNAME} | entry.closeness
        for name, closeness in sorted(names.items(), key=itemgetter(1)):
            for spelling in spellings(name):
                found.setdefault(_key(spelling), {})[entry] = closeness
    return found


def _named_with_its_game(topic: str, games: Collection[Game], *, said_or_not: bool = False) -> list[Entry]:
    """`dealer in riichi`, or a suggestion's `Pinfu (Riichi)`."""
    if not (said := _NAME_AND_GAME.fullmatch(topic)):
        return []
    _, named_game, leaning = question_of(said[2] or said[3])
    return named(said[1], [game for game in games if said_or_not or game == (named_game or leaning)])


def _weighed(terms: Sequence[str], games: Collection[Game], meant: Game | None) -> list[Match]:
    kept = _AGAINST_A_SIGN if meant else _AGAINST_THE_DEFAULT
    matches = [
        match if match.entry.game == (meant or GAMES[0]) else match._replace(score=match.score * kept)
        for match in ranked(terms)
        if match.entry.game in games
    ]
    return sorted(matches, key=lambda match: -match.score)


def _level(matches: Sequence[Match]) -> list[Match]:
    """The best, and those of its game that it does not clearly beat."""
    return [m for m in matches if m.entry.game == matches[0].entry.game and m.score * _CLEAR_LEAD > matches[0].score]


def _sure(matches: Sequence[Match], meant: Game | None) -> Sure | None:
    if len(_level(matches)) != 1 or (best := matches[0]).score < (_NEAR if best.whole_phrase else _ANSWERS):
        return None
    twins = (m.entry for m in matches if m.entry.game != best.entry.game and m.score >= best.score * _AS_LIKELY)
    return Sure(best.entry, _offered(matches)[1:], best.score < _ANSWERS, None if meant else next(twins, None))


def _offered(matches: Sequence[Match]) -> list[Entry]:
    floor = max(matches[0].score / 2, _WORTH_OFFERING) if matches else 0
    return [match.entry for match in matches[:_MOST_OFFERED] if match.score >= floor]


@cache
def _rule_sets() -> dict[str, Entry]:
    """By the terms that name them."""
    sets = [entry for game in GAMES for entry in entries_of(game, "rules").values() if entry.rule_set]
    said = ((terms_of(name), entry) for entry in sets for name in (entry.rule_set, *entry.names))
    return {terms[0]: entry for terms, entry in said if len(terms) == 1}


def _under_a_rule_set(question: Question, games: Collection[Game]) -> Sure | None:
    """`does wrc have abortive draws` is about the draws."""
    naming = [term for term in question.terms if term in _rule_sets()]
    if len(naming) != 1 or (named_set := _rule_sets()[naming[0]]).game not in games:
        return None
    rest = [term for term in question.terms if term not in naming]
    if not (sure := _sure(_weighed(rest, [named_set.game], named_set.game), named_set.game)):
        return None
    is_also_a_yaku = ranked(naming)[0].entry.kind == "items"  # tenhou
    if is_also_a_yaku and not (sure.entry.switches or sure.entry.foul):
        return None
    return sure._replace(rule_set=named_set.rule_set)
