"""Cuts an entry into words: the players' names, and the vocabulary's phrases between them."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bot.features.game.typed.naming import Seating
from bot.features.game.typed.phrases import Topic, phrase_at
from bot.reading.cursor import HAN_DIGITS, han_number
from bot.reading.text import one_script
from bot.reading.tokens import Meaning

#: What a word is a label for, before a colon.
_LABELS = {
    **dict.fromkeys(("from", "loser", "dealt_in"), "discarder"),
    **{kind: kind for kind in ("liable", "riichi", "ready", "unready", "nagashi", "dead")},
    "wins": "winner",
}
_ONE_PLAYER = ("discarder", "liable", "winner")
_KINDS = {("item", "riichi"): "riichi", ("riichi_sticks", None): "riichi", ("fact", ("nagashi", True)): "nagashi"}
_COLON = re.compile(" ?: ?")
_FORMS = re.compile(
    r"(?P<filler>\s*?['’]s\b)|(?P<pause>[,、;.。!?\n])|(?P<number>[0-9]{1,9}(?![0-9a-z]))"
    rf"|(?P<numeral>[{''.join(HAN_DIGITS)}十]+)|(?P<unknown>[^\W\d_぀-鿿]+|[一-鿿])"
    r"|(?P<kana>[ぁ-ゖー])|(?P<other>[0-9][0-9a-z]*|.)"
)
_SWITCH = re.compile(r"[a-z_]+=\S*")


class Word(NamedTuple):
    """`kind` is `name`, `labelled`, `pause`, a concept of the vocabulary, or the form of something unknown."""

    kind: str
    value: Any
    start: int
    end: int
    player: int | None = None  # whom it names; or may name, where it is also a word of the game


class Labelled(NamedTuple):
    part: str
    players: frozenset[int]


EDGE = Word("pause", None, 0, 0)  # what lies past either end of a line


def words_of(text: str, seating: Seating, topic: Topic) -> list[Word]:
    """Without the fillers, which a phrase is read straight through."""
    return [word for word in _scanned(text, seating, topic) if word.kind != "filler" or word.player is not None]


def beside(words: Sequence[Word], place: int) -> Word:
    return words[place] if 0 <= place < len(words) else EDGE


def _scanned(text: str, seating: Seating, topic: Topic) -> Iterator[Word]:
    script, at, last = one_script(text), 0, EDGE
    names = [start for start, end in seating.sure_names(text) if end - start > 1]
    while at < len(text):
        if text[at] == " ":
            at += 1
            continue
        phrase = phrase_at(script, at, next((start for start in names if start > at), None), topic)
        found = _words_at(text, at, phrase, seating)
        found = _labelled(text, found, last, seating) or found
        yield from found
        last = found[-1]
        at = last.end


def _words_at(text: str, at: int, phrase: tuple[Sequence[Meaning], int] | None, seating: Seating) -> list[Word]:
    """The longer of a name and a phrase, except that a line begins with a name where it can."""
    meanings, end = phrase or ((), at)
    if switch := _SWITCH.match(text, at):
        return [Word("other", None, at, switch.end())]
    if (named := seating.player_at(text, at)) and (named[1] >= end or (not at and seating.is_name(text[: named[1]]))):
        if seating.player_at(text, at, surely=True):
            return [Word("name", None, at, named[1], named[0])]
        kind, value = meanings[0] if len(meanings) == 1 and end == named[1] else ("other", None)
        return [Word(kind, value, at, named[1], named[0])]
    if not meanings:
        form = next(_FORMS.finditer(text, at))
        if form["number"] or form["numeral"]:
            return [Word("number", int(form[0]) if form["number"] else han_number(form[0]), at, form.end())]
        return [Word(form.lastgroup or "other", None, at, form.end())]
    return [
        Word(_KINDS.get((kind, value), kind), value, at, end, seating.asker if kind == "me" else None)
        for kind, value in meanings
    ]


def _labelled(text: str, found: list[Word], last: Word, seating: Seating) -> list[Word] | None:
    """`from:Cy`, `riichi:Bo Di`. After a name, as in `Bo wins: …`, a verb is that player's and no label."""
    word, colon = found[0], _COLON.match(text, found[0].end)
    part = _LABELS.get(word.kind)
    if not (colon and part) or len(found) > 1 or (last.player is not None and word.kind == "wins"):
        return None
    if last.player is not None and word.kind == "dealt_in":
        return [word._replace(kind="unclear", end=colon.end())]
    if part in _ONE_PLAYER:
        player, end = seating.one(text, colon.end())
        return [Word("labelled", Labelled(part, frozenset({player})), word.start, end)]
    players, end = seating.several(text, colon.end())
    return [Word("labelled", Labelled(part, players), word.start, end)]
