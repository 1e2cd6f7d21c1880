"""Whether a game is in the league already, though its names may have changed and its time of day be lost."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from bot.features.club.member_store import Roster
from bot.features.club.players import Player, name_key
from bot.features.club.records import Finished

_MOST_COMPARED = 20  # games of one day with the very same scores


def have_same_scores(one: Finished, other: Finished, roster: Roster) -> bool:
    return _who_had(one, _points(one), roster) == _who_had(other, _points(other), roster)


def missing_from(present: Sequence[Finished], games: Sequence[Finished], roster: Roster) -> list[Finished]:
    """The games that are not among those present. Each game that is present stands for one of them at most."""

    def day_and_points(game: Finished) -> Hashable:
        return game.at.date(), _who_had(game, _points(game), roster)

    def day_and_results(game: Finished) -> Hashable:
        return game.at.date(), _who_had(game, [end.score for end in game.results], roster)

    def without_names(game: Finished) -> Hashable:
        return game.at.date(), game.kind, tuple(_points(game))

    def is_renamed(game: Finished, old: Finished) -> bool:
        if game.number == old.number:  # it is from this server's export
            return True
        pairs = [(new, was) for new, was in zip(game.players, old.players, strict=True) if roster.find(new)]
        return bool(pairs) and all(_person(new, roster) == _person(was, roster) for new, was in pairs)

    games, present = _without_pairs(games, present, day_and_points)
    games, present = _without_pairs(games, present, day_and_results)  # one of the two may have only its results
    games, present = _without_pairs(games, present, without_names, is_renamed)
    return games


def _without_pairs(
    games: Sequence[Finished],
    present: Sequence[Finished],
    key: Callable[[Finished], Hashable],
    is_same: Callable[[Finished, Finished], bool] = lambda game, old: True,
) -> tuple[list[Finished], list[Finished]]:
    """What is left of each, once those that have one key and pass `is_same` are paired off."""
    unpaired: dict[Hashable, list[Finished]] = defaultdict(list)
    for old in present:
        unpaired[key(old)].append(old)
    left = []
    for game in games:
        candidates = unpaired.get(key(game), [])
        same = next((old for old in candidates[:_MOST_COMPARED] if is_same(game, old)), None)
        if same:
            candidates.remove(same)
        else:
            left.append(game)
    return left, [old for candidates in unpaired.values() for old in candidates]


def _points(game: Finished) -> list[Hashable]:
    return [end.score if end.points is None else end.points for end in game.results]


def _who_had(game: Finished, scores: Sequence[Hashable], roster: Roster) -> Hashable:
    """Who scored what, in any order."""
    people = [_person(player, roster) for player in game.players]
    return game.kind, frozenset(zip(people, scores, strict=True))


def _person(player: Player, roster: Roster) -> Hashable:
    member = roster.find(player)
    return roster.person(member).id if member else name_key(player.name)
