"""A win as it is typed, parted into its players and the words that give each winner's hand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from bot.core.refusal import RefusalError
from bot.features.game.causes import GameCause
from bot.features.game.typed.naming import Seating
from bot.features.game.typed.parts import Parts, parts_in
from bot.features.game.typed.sticks import note_sticks
from bot.features.game.typed.words import Word, words_of

#: These say nothing at either end of a hand's words.
_LOOSE_ENDS = ("pause", "and", "kana", "to_before", "object", "by", "to", "unclear")
#: Where it is asked who paid whom, the words that might have said so are left out of each reading.
_OF_DIRECTION = ("dealt_in", "pays", "wins", "wins_off", "hit", "discard", "loser", "from", "from_after", "arrow")
_STRANGERS = ("unknown", "someone", "me")


@dataclass(slots=True)
class Claimant:
    """A winner, with the words that give their hand."""

    player: int
    hand: str = ""
    liable: int | None = None


@dataclass(slots=True)
class TypedWin:
    claimants: list[Claimant]
    discarder: int | None = None
    riichi: set[int] = field(default_factory=set)

    def set_discarder(self, player: int) -> None:
        if self.discarder not in (None, player):
            raise RefusalError(GameCause.TWO_DISCARDERS)
        self.discarder = player

    def with_hand(self, claimant: Claimant, hand: str) -> "TypedWin":
        claimants = [replace(other, hand=hand) if other is claimant else other for other in self.claimants]
        return replace(self, claimants=claimants)

    def written(self, seating: Seating) -> str:
        """It reads back as itself."""
        name = seating.written
        hands = (
            f"{name(c.player)} {c.hand}" + ("" if c.liable is None else f" liable:{name(c.liable)}")
            for c in self.claimants
        )
        discarder = [] if self.discarder is None else [f"from:{name(self.discarder)}"]
        sticks = [f"riichi:{' '.join(map(name, sorted(self.riichi)))}"] if self.riichi else []
        return " ".join([" and ".join(hands), *discarder, *sticks])


def typed_win(text: str, seating: Seating) -> TypedWin:
    parts = parts_in(words_of(text, seating, seating.table.kind))
    _check_for_strangers(text, parts, seating)
    note_sticks(text, parts, seating)
    _find_winners(parts)
    winners, discarders = parts.players("winner"), parts.players("discarder")
    is_turned_round = any(parts.at(place).value == "ending" for place in parts.places("by"))  # by a verb not known
    if is_turned_round and discarders:
        raise _question(text, parts, seating)
    if parts.free() or not winners or len(discarders) > 1 or len(parts.players("liable")) > len(winners):
        raise _question(text, parts, seating)
    if winners & discarders:
        raise _question(text, parts, seating) if _named(parts)[1:] else RefusalError("winner_dealt_in")
    return TypedWin(_claimants(text, parts), next(iter(discarders), None), _in_riichi(parts))


def _check_for_strangers(text: str, parts: Parts, seating: Seating) -> None:
    """Where a line has a player's place for a word that is none, it is not left for the hand to explain."""
    for place in parts.places(*_STRANGERS):
        before, after = parts.kind(place - 1), parts.kind(place + 1)
        is_in_riichi = before == "pause" and after == "riichi" and not parts.has_a_hand(place)
        is_called_for = before == "from" or is_in_riichi or (place == 0 and not parts.players("winner"))
        acts = parts.kind(place) != "unknown" and (after in ("dealt_in", "pays") or before in ("to", "wins_off"))
        if is_called_for or acts:
            raise seating.stranger(text, parts.at(place).start)
    if not _named(parts):
        raise seating.stranger(text, 0)


def _find_winners(parts: Parts) -> None:
    """Among those to whom no word gave a part."""
    for place in parts.free():  # a second mention says no more: `dealer Ann`
        player = parts.at(place).player
        if player in parts.players("winner") or (parts.is_free(place - 1) and parts.at(place - 1).player == player):
            parts.taken.add(place)
    free = parts.free()
    if parts.lacks_a_loser and not parts.players("discarder") and free and free[0] < min(parts.given):
        parts.give(free.pop(0), "discarder")
    several = [place for place in parts.places("refuse") if parts.at(place).value == "several_winners"]
    if free and not parts.players("winner") and not _trails_the_hand(parts, free[0]):
        further = [place for place in free[1:] if not _is_another_winner(parts, place, bool(several))]
        if not further:
            parts.give(free.pop(0), "winner")
    for place in free:
        if parts.players("winner") and _is_another_winner(parts, place, bool(several)):
            parts.give(place, "winner", *several)


def _is_another_winner(parts: Parts, place: int, are_several: bool) -> bool:
    """`and Ann 1 30`. The 和 of 老张和小王 is no `and`, since nothing of a hand comes before it."""
    follows_a_hand = any(map(parts.is_of_the_hand, range(place)))
    joined = parts.kind(place - 1) == "and" or (parts.kind(place - 1) == "pause" and parts.kind(place - 2) == "and")
    return follows_a_hand and (joined or are_several) and parts.is_of_the_hand(place + 1)


def _trails_the_hand(parts: Parts, place: int) -> bool:
    """In `阿強 出銃 5番 阿明` the verb may only say how the hand was won."""
    after_the_verb = parts.given.get(0) == "discarder" and 1 in parts.taken and parts.kind(1) != "from_after"
    is_last = not any(map(parts.is_of_the_hand, range(place, len(parts.words))))
    return after_the_verb and is_last and any(map(parts.is_of_the_hand, range(place)))


def _claimants(text: str, parts: Parts) -> list[Claimant]:
    """Each winner has the words from their name to the next winner's."""
    starts: dict[int, int] = {}
    for place in range(len(parts.words)):
        for player in _given(parts, place, "winner"):
            starts.setdefault(player, place if starts else 0)
    claimants = []
    for (player, start), end in zip(starts.items(), [*list(starts.values())[1:], len(parts.words)], strict=True):
        liable = {liable for place in range(start, end) for liable in _given(parts, place, "liable")}
        if len(liable) > 1:
            raise RefusalError(GameCause.WHO_IS_LIABLE)
        claimants.append(Claimant(player, _hand(text, parts, range(start, end)), next(iter(liable), None)))
    return claimants


def _given(parts: Parts, place: int, part: str) -> Iterable[int]:
    word = parts.at(place)
    if word.kind == "labelled":
        return word.value.players if word.value.part == part else ()
    return [word.player] if word.player is not None and parts.given.get(place) == part else ()


def _hand(text: str, parts: Parts, places: Iterable[int]) -> str:
    def is_kept(place: int) -> bool:
        return place not in parts.taken and parts.kind(place) not in ("name", "labelled")

    runs = ([*map(parts.at, run)] for kept, run in groupby(places, is_kept) if kept)
    return "\n".join(filter(None, (_trimmed(text, run) for run in runs)))


def _trimmed(text: str, run: list[Word]) -> str:
    said = [word for word in run if word.kind not in _LOOSE_ENDS and text[word.start : word.end] != ":"]
    return text[said[0].start : said[-1].end] if said else ""


def _in_riichi(parts: Parts) -> set[int]:
    return parts.players("riichi") | parts.also_in_riichi


def _named(parts: Parts) -> list[int]:
    """Those who may have won or dealt in, in the order that they are named."""
    found: list[int] = []
    for place in range(len(parts.words)):
        player = parts.at(place).player
        found += [player] if player is not None and parts.is_free(place) else []
        found += [*_given(parts, place, "winner"), *_given(parts, place, "discarder")]
    return list(dict.fromkeys(found))


def _question(text: str, parts: Parts, seating: Seating) -> RefusalError:
    named, discarders, players = _named(parts), parts.players("discarder"), seating.table.players
    if len(named) == 1 and discarders:
        return RefusalError(GameCause.WHO_WON, _each_winner(text, parts, seating), name=players[named[0]].name)
    if len(named) == 2 and not parts.places("liable"):
        if parts.places("arrow"):  # points follow it, so its second player is the likelier winner
            named.reverse()
        one, other = (players[player].name for player in named)
        return RefusalError(GameCause.WHO_WON_OFF_WHOM, _both_ways(text, parts, seating, *named), one=one, other=other)
    if free := parts.free():
        return RefusalError(GameCause.PLAYER_WITHOUT_PART, name=players[parts.at(free[-1]).player or 0].name)
    return RefusalError(
        GameCause.TWO_DISCARDERS if len(discarders) > 1 else GameCause.WHO_IS_LIABLE if named else "winner_needed"
    )


def _reading(parts: Parts, winner: int, hand: str, discarder: int) -> TypedWin:
    liable = next(iter(parts.players("liable")), None)
    return TypedWin([Claimant(winner, hand, liable)], discarder, _in_riichi(parts))


def _each_winner(text: str, parts: Parts, seating: Seating) -> Iterator[str]:
    """In `Ann fed Dora 3 30`, the hand begins with a word that may be its winner."""
    [discarder], hand = parts.players("discarder"), _hand(text, parts, range(len(parts.words)))
    if named := seating.player_at(hand, 0):
        yield _reading(parts, named[0], hand[named[1] :], discarder).written(seating)
    for winner in range(len(seating.table.players)):
        if winner != discarder:
            yield _reading(parts, winner, hand, discarder).written(seating)


def _both_ways(text: str, parts: Parts, seating: Seating, one: int, other: int) -> list[str]:
    names = [place for place, word in enumerate(parts.words) if word.kind == "name"]
    between = range(min(names, default=0), max(names, default=0))
    parts.taken.update(parts.places(*_OF_DIRECTION))
    if all(parts.kind(place) in ("unknown", "not", "points") for place in filter(parts.is_of_the_hand, between)):
        parts.taken.update(between)  # a verb that is not known; among the words of a hand it may be one of them
    hand = _hand(text, parts, range(len(parts.words)))
    return [_reading(parts, *way).written(seating) for way in ((one, hand, other), (other, hand, one))]
