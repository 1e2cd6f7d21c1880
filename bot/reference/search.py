"""What a topic asks for: an entry by its name, the likeliest for a question, or a choice among several."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from bot.core.variants import GAMES, Game
from bot.reference.entry import Entry, all_entries, entries_of, twin_of
from bot.reference.names import like, named, named_by_terms
from bot.reference.ranking import Match, ranked, used_terms
from bot.reference.terms import Wording, name_term, read, respelt, terms_of
from scoring.rulebook import STANDARD

SURE = 0.75  # the chance at which an entry is opened; under it, the nearest are offered
_WORTH_OFFERING = 0.01
_MOST_OFFERED = 3
# What comes off a game's scores when something points to the other game, and off Hong Kong's when nothing does.
_AGAINST_A_SIGN = 3.5
_AGAINST_THE_DEFAULT = 1.5
_NAME_AND_GAME = re.compile(r"(.+?)(?: ?\((.+)\)| (?:in )?(riichi|hk|hong kong))")


class Sure(NamedTuple):
    entry: Entry
    others: Sequence[Entry] = ()  # the next likeliest
    twin: Entry | None = None  # the other game's answer, where nothing said which game
    rule_set: str | None = None  # one that the question names


class Unsure(NamedTuple):
    why: Literal["both_games", "several", "other_game", "nearest"]
    entries: Sequence[Entry]


def find(topic: str, games: Collection[Game], usual: Game | None = None) -> Sure | Unsure:
    """`usual` is the game that the house mostly plays. The other is left out unless the words ask for it."""
    wording = read(topic)
    if wording.game in games:
        games = [game for game in games if game == wording.game]
    meant = games_meant(wording, games, usual)
    if found := _by_name(topic, meant) or _by_name_and_game(topic, games):
        return found
    answer = _by_question(read(respelt(topic, used_terms())), games, usual)
    if isinstance(answer, Sure):
        return answer
    if found := _by_name(topic, games):
        return found
    if elsewhere := named(topic, GAMES) or named(_split_game(topic)[0], GAMES):
        return Unsure("other_game", elsewhere)
    return answer if answer.entries else Unsure("nearest", like(topic, meant, _MOST_OFFERED))


def games_meant(wording: Wording, games: Collection[Game], usual: Game | None) -> list[Game]:
    """One game, if anything points to one."""
    for game in (wording.game, usual, wording.leans_to):
        if game and game in games:
            return [game]
    return list(games)


def _by_name(topic: str, games: Collection[Game]) -> Sure | Unsure | None:
    found = named(topic, games)
    if not found:
        return None
    first, *rest = found
    if any(entry.game == first.game for entry in rest):
        return Unsure("several", found)
    if rest and first.kind == "items":
        return Unsure("both_games", found)
    in_the_other_game = named(topic, [game for game in games if game != first.game])
    return Sure(first, twin=in_the_other_game[0] if in_the_other_game else None)


def _by_name_and_game(topic: str, games: Collection[Game]) -> Sure | Unsure | None:
    name, its_game = _split_game(topic)
    return _by_name(name, [game for game in games if game == its_game])


def _split_game(topic: str) -> tuple[str, Game | None]:
    """`dealer in riichi`, or a suggestion's `Pinfu (Riichi)`."""
    said = _NAME_AND_GAME.fullmatch(topic)
    if not said:
        return topic, None
    wording = read(said[2] or said[3])
    return said[1], wording.game or wording.leans_to


def _by_question(wording: Wording, games: Collection[Game], usual: Game | None) -> Sure | Unsure:
    if answer := _under_a_rule_set(wording.terms, games):
        return answer
    meant = games_meant(wording, games, usual)
    if entry := named_by_terms(wording.terms, meant[0]):
        return Sure(entry, twin=twin_of(entry) if len(meant) > 1 else None)
    compared = [entry for entry in entries_of(meant[0], "items").values() if name_term(entry) in wording.terms]
    if len(compared) == len(wording.terms) > 1:  # nothing but names: `chanta vs junchan`
        return Unsure("several", compared[:_MOST_OFFERED])
    return _answer(ranked(wording.terms, _handicaps(wording, games, meant)), meant)


def _handicaps(wording: Wording, games: Collection[Game], meant: Collection[Game]) -> dict[Game, float]:
    if len(meant) > 1:
        return {"riichi": 0, "hk": _AGAINST_THE_DEFAULT}
    # Where the words lean one way and the house the other, the rest of the question has more say.
    signs_disagree = wording.leans_to is not None and wording.leans_to not in meant
    handicap = _AGAINST_THE_DEFAULT if signs_disagree else _AGAINST_A_SIGN
    return {game: 0 if game in meant else handicap for game in games}


def _answer(matches: Sequence[Match], meant: Collection[Game]) -> Sure | Unsure:
    """The two games' entries on one thing are one answer, given for the game that is meant."""
    chances: dict[Entry, float] = {}
    for entry, chance in matches:
        twin = twin_of(entry)
        if twin and (twin in chances or entry.game not in meant):
            chances[twin] = chances.get(twin, 0) + chance
        else:
            chances[entry] = chances.get(entry, 0) + chance
    likeliest = sorted(chances, key=lambda entry: -chances[entry])
    offered = [entry for entry in likeliest if entry.game in meant and chances[entry] >= _WORTH_OFFERING]
    if not likeliest or _chance_of_answering(likeliest[0], chances) < SURE:
        return Unsure("nearest", offered[:_MOST_OFFERED])
    best = likeliest[0]
    others = [entry for entry in offered if entry is not best][:_MOST_OFFERED]
    return Sure(best, others, twin_of(best) if len(meant) > 1 else None)


def _chance_of_answering(entry: Entry, chances: Mapping[Entry, float]) -> float:
    """An entry states the rule on each of its switches, so it also answers what is asked about those."""
    covered = {entry, *(entries_of(entry.game, "rules").get(switch) for switch in entry.switches)}
    return sum(chance for other, chance in chances.items() if other in covered)


def _under_a_rule_set(terms: frozenset[str], games: Collection[Game]) -> Sure | Unsure | None:
    """`does wrc have abortive draws` is about the draws. None where the question is about the rule set itself."""
    naming = terms & _rule_sets().keys()
    rule_sets = {_rule_sets()[term] for term in naming}
    if len(rule_sets) != 1:
        return None
    [rule_set] = rule_sets
    if rule_set.game not in games:
        return None
    matches = ranked(terms - naming, {rule_set.game: 0})
    if sum(match.chance for match in matches) < 0.5:
        return None
    answer = _answer(matches, [rule_set.game])
    may_be_the_yaku = name_term(rule_set) not in naming  # `tenhou` is a site and a yakuman
    if isinstance(answer, Unsure):
        return None if may_be_the_yaku else answer
    if may_be_the_yaku and not (answer.entry.switches or answer.entry.foul):
        return None
    return answer._replace(rule_set=rule_set.rule_set)


@cache
def _rule_sets() -> dict[str, Entry]:
    """By the terms that name them."""
    found: dict[str, Entry] = {}
    for entry in all_entries():
        if entry.rule_set and entry.rule_set != STANDARD:
            found |= dict.fromkeys([name_term(entry), *terms_of(entry.rule_set)], entry)
    return found
