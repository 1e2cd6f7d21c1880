"""The part that each player named in a win had in it: winner, discarder, liable, or only in riichi.

A part is given only where the words leave no doubt of it. Whoever is left without one is asked about.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from bot.features.game.typed.words import Word, beside

Part = Literal["winner", "discarder", "liable", "riichi"]

#: Beside one of these, a name that is also a word of the game is the player.
_BEFORE_A_NAME = ("from", "to", "by", "wins_off", "loser")
_AFTER_A_NAME = ("dealt_in", "pays", "from_after", "to_before", "liable", "wins", "wins_off")
_LOSES = ("dealt_in", "pays")
_PAUSES = ("pause", "and", "stop", "but")
_NOT_OF_THE_HAND = (*_PAUSES, "name", "labelled", "talk", "kana", "from", "to", "by", "only")


@dataclass(slots=True)
class Parts:
    words: list[Word]
    given: dict[int, Part] = field(default_factory=dict)  # by the place of a name among the words
    taken: set[int] = field(default_factory=set)  # the places of the words that gave a part
    also_in_riichi: set[int] = field(default_factory=set)  # players
    #: Whether a verb named its winner, as in `dealt in to Bo`, so that one other player must be its subject.
    lacks_a_loser: bool = False

    def at(self, place: int) -> Word:
        return beside(self.words, place)

    def kind(self, place: int) -> str:
        return self.at(place).kind

    def places(self, *kinds: str) -> list[int]:
        return [place for place, word in enumerate(self.words) if word.kind in kinds and place not in self.taken]

    def is_free(self, place: int) -> bool:
        return self.kind(place) == "name" and place not in self.given

    def free(self) -> list[int]:
        return [place for place in self.places("name") if place not in self.given]

    def give(self, place: int, part: Part, *by: int) -> None:
        self.given[place] = part
        self.taken.update(by)

    def players(self, part: Part) -> set[int]:
        named = (self.words[place].player for place, given in self.given.items() if given == part)
        labels = (word.value for word in self.words if word.kind == "labelled")
        return {p for p in named if p is not None}.union(*(label.players for label in labels if label.part == part))

    def is_of_the_hand(self, place: int) -> bool:
        return place not in self.taken and self.kind(place) not in _NOT_OF_THE_HAND

    def has_a_hand(self, place: int) -> bool:
        """Whether more than a `riichi` is said between a word and the next player."""
        clause = takewhile(lambda at: self.kind(at) not in ("name", "labelled"), range(place + 1, len(self.words)))
        return any(self.is_of_the_hand(at) and self.kind(at) != "riichi" for at in clause)

    def is_denied(self, place: int) -> bool:
        return self.kind(place - 1) == "not" or self.kind(place + 1) in ("not", "not_after")

    def run_of_names(self, place: int, step: int) -> Iterator[int]:
        """Those without a part, from a place outwards: `Ann, Bo and Cy`."""
        while self.is_free(place):
            yield place
            place += step
            while self.kind(place) in ("pause", "and") and 0 <= place < len(self.words):
                place += step


def parts_in(words: Sequence[Word]) -> Parts:
    parts = Parts([word._replace(kind="name") if _is_the_player(words, at) else word for at, word in enumerate(words)])
    _headed(parts)
    for place in parts.places("dealt_in", "pays", "wins_off", "hit", "how"):
        if place not in parts.taken and not parts.is_denied(place):
            (_loses if parts.kind(place) in _LOSES else _wins_off)(parts, place)
    _riichi_from(parts)
    _marked(parts)
    _liable(parts)
    _wins(parts)
    return parts


def _is_the_player(words: Sequence[Word], at: int) -> bool:
    """`Dora`, `Ron`, `east` and `I` are players only where a player is called for."""
    word, before, after = words[at], beside(words, at - 1), beside(words, at + 1)
    if word.player is None:
        return False
    if word.kind == "name":
        return True
    if at == 0:  # unless it names the hand, as in `East 3: Bo wins`
        beyond = next((other for other in words[2:] if other.kind not in ("pause", "other")), word)
        return not (word.kind == "wind" and after.kind == "number" and beyond.kind == "name")
    is_a_subject = after.kind in _AFTER_A_NAME and beside(words, at + 2).kind != "by"
    return is_a_subject or before.kind in _BEFORE_A_NAME


def _headed(parts: Parts) -> None:
    """In `winner Bo loser Cy` and 出銃 阿明 食糊 阿強, each verb is a heading for the name after it."""
    headings: dict[Part, int] = {}
    for name in parts.free()[:2]:
        word = parts.at(name - 1)
        if word.kind in (*_LOSES, "loser"):
            headings["discarder"] = name
        elif word.kind in ("wins", "wins_off") or (word.kind, word.value) == ("how", "ron"):
            headings["winner"] = name
    if len(headings) == 2:
        for part, name in headings.items():
            parts.give(name, part, name - 1)


def _loses(parts: Parts, verb: int) -> None:
    """`Ann dealt in to Bo`, `Ann pays Bo`, 小李给小王点炮, 田中が高橋に3900放銃, `discarded by Ann`."""
    word = parts.at(verb)
    if parts.kind(verb + 1) == "by":
        if parts.is_free(verb + 2) and parts.at(verb + 1).value != "ending":
            parts.give(verb + 2, "discarder", verb, verb + 1)
        return
    if word.value == "either_way" and parts.is_free(verb + 1) and parts.kind(verb + 2) not in ("wins", "wins_off"):
        return
    if word.value == "for" and parts.is_free(verb + 1) and parts.kind(verb + 2) == "dealt_in":
        parts.give(verb + 1, "winner", verb + 2)
    for marker in parts.places("to", "to_before"):
        if (marker > verb) != (parts.kind(marker) == "to"):
            continue
        winner = marker + 1 if marker > verb else marker - 2 if parts.kind(marker - 1) == "riichi" else marker - 1
        if parts.is_free(winner):
            parts.give(winner, "winner", verb, marker)
            parts.lacks_a_loser = True
    if parts.is_free(subject := _subject(parts, verb)):
        parts.give(subject, "discarder", *range(subject + 1, verb + 1))
        if subject < verb - 1:
            parts.also_in_riichi.add(parts.at(subject).player or 0)


def _subject(parts: Parts, verb: int) -> int:
    """Straight before the verb, or before a riichi: `Ann, in riichi, dealt in`, 老张立直放铳."""
    between = list(takewhile(lambda at: parts.kind(at) in ("riichi", "pause", "and", "talk"), range(verb - 1, -1, -1)))
    return verb - 1 - len(between) if any(parts.kind(at) == "riichi" for at in between) else verb - 1


def _wins_off(parts: Parts, verb: int) -> None:
    """`Bo ronned Ann`, 阿強食媽咪, 田中が佐藤を直撃; and turned round, `Ann was ronned by Bo`, 小李被小王荣和."""
    word = parts.at(verb)
    if word.kind == "how" and word.value != "ron":
        return
    own = [] if word.kind == "how" else [verb]  # the hand keeps `ron`
    marked = _before_a_particle(parts, verb, "to_before", "object")
    if parts.kind(verb + 1) == "by":
        _is_won_off(parts, verb)
    elif parts.kind(verb - 2) == "by" and parts.is_free(verb - 1) and parts.is_free(verb - 3):
        parts.give(verb - 1, "winner", verb - 2, *own)
        parts.give(verb - 3, "discarder")
    elif marked:
        parts.give(marked[-1], "discarder", marked[-1] + 1, *own)
    elif _is_an_object(parts, verb + 1) and (own or any(other.player is not None for other in parts.words[:verb])):
        parts.give(verb + 1, "discarder", *own)
    elif word.kind == "hit" and word.value is None and verb > 1 and parts.is_free(verb - 1):  # 田中 8000 佐藤直撃
        parts.give(verb - 1, "discarder", verb)


def _before_a_particle(parts: Parts, verb: int, *particles: str) -> list[int]:
    return [place - 1 for place in parts.places(*particles) if place < verb and parts.is_free(place - 1)]


def _is_won_off(parts: Parts, verb: int) -> None:
    """A plain `ron by Ann` could be her win or her discard."""
    if parts.kind(verb) == "how" and parts.at(verb + 1).value != "ending":
        return
    last_by = verb + 2 if parts.kind(verb + 2) == "by" else verb + 1
    said = range(verb, last_by + 1)
    if marked := _before_a_particle(parts, verb, "to_before", "from_after"):
        parts.give(marked[-1], "winner", marked[-1] + 1, *said)
        parts.lacks_a_loser = True
    elif parts.is_free(verb - 1):
        parts.give(verb - 1, "discarder", *said)


def _is_an_object(parts: Parts, place: int) -> bool:
    """Not where the name begins a clause of its own."""
    following = parts.kind(place + 1)
    is_in_riichi = following == "riichi" and not parts.is_of_the_hand(place + 2)
    return parts.is_free(place) and following not in ("wins", "wins_off", "liable") and not is_in_riichi


def _riichi_from(parts: Parts) -> None:
    """`riichi by Di` is Di's stick, and so is `riichi from Di` in a win that came from elsewhere."""
    is_self_drawn = any(word.kind == "how" and word.value == "tsumo" for word in parts.words)
    for word in parts.places("riichi"):
        came_from_elsewhere = (
            is_self_drawn or parts.players("discarder") or min(parts.places("from"), default=word) < word
        )
        if parts.kind(word + 1) == "by" or (parts.kind(word + 1) == "from" and came_from_elsewhere):
            for name in list(parts.run_of_names(word + 2, 1)):
                parts.give(name, "riichi", word, word + 1)


def _marked(parts: Parts) -> None:
    """`off Ann`, Annから, `discarder Ann`, `Ann's discard`."""
    for word in parts.places("from", "on", "loser"):
        has_a_verb = parts.kind(word) == "loser" and parts.kind(word + 2) == "wins"  # `Ann loser Bo winner`
        if parts.is_free(word + 1) and not has_a_verb and parts.kind(word - 1) != "not":
            parts.give(word + 1, "discarder", word)
    for word in parts.places("from_after", "loser", "discard"):
        is_how_it_was_won = parts.kind(word) == "discard" and (word == 1 or parts.is_free(word + 1))
        if parts.is_free(word - 1) and not is_how_it_was_won:
            parts.give(word - 1, "discarder", word)


def _liable(parts: Parts) -> None:
    """Between two names it could be either's, unless the first has a part already."""
    for word in parts.places("liable"):
        beside_it = [place for place in (word - 1, word + 1) if parts.is_free(place)]
        if len(beside_it) == 1 and not parts.is_denied(word):
            parts.give(beside_it[0], "liable", word)


def _wins(parts: Parts) -> None:
    for word in parts.places("wins", "wins_off"):
        if parts.is_free(word - 1):
            parts.give(word - 1, "winner", word)
