"""Lists of players, each with what is said of it: `Ann and Cy tenpai, the rest noten`, 高橋以外テンパイ."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from bot.core.refusal import RefusalError
from bot.features.game.causes import GameCause
from bot.features.game.typed.naming import Seating
from bot.features.game.typed.words import Word, beside, words_of

STATES = ("ready", "unready", "riichi", "nagashi", "dead")
_SUBJECTS = ("name", "everyone", "nobody", "rest", "number", "but")
_PAUSES = ("pause", "stop")
_TELLING = (*STATES, *_SUBJECTS, *_PAUSES, "and", "labelled")
_IDLE = ("talk", "kana", "only", "unit", "counter", "plus", "other", "yes", "sits", "seat", "to_before", "with_tile")


class Said(NamedTuple):
    states: tuple[str, ...]  # none, where players are only listed
    players: frozenset[int] | None  # None for the rest
    is_labelled: bool = False


def lists_in(text: str, seating: Seating) -> list[Said]:
    words = _negated([_as_a_name(word) for word in words_of(text, seating, "draw")])
    said = [Said((word.value.part,), word.value.players, True) for word in words if word.kind == "labelled"]
    for place, word in enumerate(words):
        if word.kind == "unknown":
            raise seating.stranger(text, word.start)
        if word.kind not in (*_TELLING, *_IDLE) or _says_something_else(words, place, text):
            raise RefusalError(GameCause.LISTS_UNCLEAR)
    plain = [word for word in words if word.kind in _TELLING]
    if not any(word.kind == "ready" for word in plain):
        _check_commas(plain, text)
    for clause in _clauses(_exceptions_first(plain)):
        if [word.kind for word in clause] == ["everyone", "riichi"] and said:  # all four, or all just named
            raise RefusalError(GameCause.LISTS_UNCLEAR)
        said += _read(clause, text, seating)
    return said


def _as_a_name(word: Word) -> Word:
    """Nothing here is scored, so a name is never the word that it is spelt like."""
    return word if word.player is None else word._replace(kind="name")


def _negated(words: Sequence[Word]) -> list[Word]:
    """`not ready`, テンパイしてない, and the `not` of `Ann is ready, Bo is not`. After `nobody`, no `not` counts."""
    found: list[Word] = []
    for place, word in enumerate(words):
        last, following = beside(found, len(found) - 1), beside(words, place + 1)
        so_far = {earlier.kind for earlier in found}
        if word.kind == "not_after" and last.kind == "ready":
            found[-1] = last if beside(found, len(found) - 2).kind == "nobody" else last._replace(kind="unready")
        elif word.kind == "ready" and last.kind == "not":
            found[-1] = word._replace(kind="unready")
        elif word.kind == "not" and last.kind == "name" and following.kind in _PAUSES and "ready" in so_far:
            found.append(word._replace(kind="unready"))
        elif word.kind == "not" and following.kind == "name" and "everyone" in so_far:
            found.append(word._replace(kind="but"))
        else:
            found.append(word)
    return found


def _says_something_else(words: Sequence[Word], place: int, text: str) -> bool:
    """After a name, talk or a sign may be what says the most: `Bo almost tenpai`, `Bo ✗`."""
    word = words[place]
    if beside(words, place - 1).kind != "name" or text[word.start] in ":/()":
        return False
    following = next((later.kind for later in words[place + 1 :] if later.kind != "kana"), None)
    joins = following in STATES or (following == "name" and text[word.start] == "+")
    return word.kind == "talk" or (word.kind in ("kana", "other") and not joins)


def _check_commas(words: Sequence[Word], text: str) -> None:
    """`Ann, Bo noten` may list Ann as ready, which `Ann, Bo and Cy noten` does not."""
    listed = list(takewhile(lambda word: word.kind in ("name", "and", *_PAUSES), words))
    commas = [word for word in listed if word.kind == "and" or (word.kind in _PAUSES and text[word.start] != "、")]
    is_in_doubt = commas and commas[-1].kind != "and" and listed[0].kind == listed[-1].kind == "name"
    if is_in_doubt and beside(words, len(listed)).kind in STATES and not _names_again(listed, listed.index(commas[-1])):
        before, after = text[: commas[-1].start], text[commas[-1].end :]
        raise RefusalError(GameCause.LISTS_UNCLEAR, [f"{before} ready, {after}", f"{before} and {after}"])


def _names_again(words: Sequence[Word], pause: int) -> bool:
    """The second Bo of `Ann and Bo, Bo riichi` begins another list."""
    following = beside(words, pause + 1).player
    return following is not None and any(word.player == following for word in words[:pause])


def _exceptions_first(words: list[Word]) -> list[Word]:
    """`all ready but Bo` becomes `all but Bo ready`. In `Ann is ready but Bo is not`, `but` is only a pause."""
    kinds = [word.kind for word in words]
    if "but" not in kinds or (but := kinds.index("but")) == 0:
        return words
    state = max((at for at in range(but) if kinds[at] not in _PAUSES), default=0)
    if kinds[state] not in STATES:
        return words
    if beside(words, state - 1).kind not in ("everyone", "nobody") or any(kind in STATES for kind in kinds[but:]):
        return [*words[:but], words[but]._replace(kind="pause"), *words[but + 1 :]]
    end = next((at for at in range(but, len(words)) if kinds[at] == "labelled"), len(words))
    return [*words[:state], *words[but:end], words[state], *words[end:]]


def _clauses(words: Sequence[Word]) -> Iterator[list[Word]]:
    """A pause ends a clause that has its players and its state, unless more names go on with its list."""
    clause: list[Word] = []
    for place, word in enumerate(words):
        kinds = {said.kind for said in clause}
        is_whole = word.kind in _PAUSES and not kinds.isdisjoint(STATES) and not kinds.isdisjoint(_SUBJECTS)
        ahead = next((later.kind for later in words[place:] if later.kind in (*STATES, "labelled")), "labelled")
        following = next((later for later in words[place:] if later.kind not in (*_PAUSES, "and")), word)
        goes_on = is_whole and clause[-1].kind == following.kind == "name"
        goes_on = goes_on and (ahead == "labelled" or _state_leads(words, words.index(following)))
        begins_again = word.kind in _PAUSES and _names_again([*clause, word, following], len(clause))
        if word.kind == "labelled" or (is_whole and not goes_on) or begins_again:
            yield clause
            clause = []
        elif clause or word.kind not in (*_PAUSES, "and"):
            clause.append(word)
    yield clause


def _state_leads(words: Sequence[Word], place: int) -> bool:
    """Whether the next state has its players after it, as in `ready Ann, Bo, noten Cy`."""
    state = next(at for at in range(place, len(words)) if words[at].kind in STATES)
    return beside(words, state + 1).kind in _SUBJECTS and words[0].kind in STATES


def _read(clause: Sequence[Word], text: str, seating: Seating) -> list[Said]:
    """States follow their players or lead them. A clause that could go either way is asked about."""
    runs = _runs(clause)
    is_a_state = [run[0].kind in STATES for run in runs]
    if len(runs) <= 1:
        return [_alone(run, seating) for run in runs]
    if is_a_state[0] != is_a_state[-1]:
        pairs = zip(runs[::2], runs[1::2], strict=True)
        return [_pair(*(pair if is_a_state[0] else pair[::-1]), seating) for pair in pairs]
    if len(runs) == 3 and not is_a_state[0]:
        first, states, last = runs
        if len(states) > 1:  # `Ann Cy tenpai riichi Cy`
            return [_pair(states[:1], first, seating), _pair(states[1:], last, seating)]
        listed, leading = _alone(first, seating), _pair(states, last, seating)
        is_set_apart = text[first[-1].end : states[0].start].strip(" ") in (",", "、", ";", ".", "\n")
        if is_set_apart or leading.states == ("ready",) or (leading.players or {-1}) <= (listed.players or set()):
            return [listed, leading]
    raise RefusalError(GameCause.LISTS_UNCLEAR)


def _runs(clause: Sequence[Word]) -> list[list[Word]]:
    """Players and states by turns."""
    said = (word for word in clause if word.kind not in (*_PAUSES, "and"))
    return [[*run] for _, run in groupby(said, lambda word: word.kind in STATES)]


def _alone(run: Sequence[Word], seating: Seating) -> Said:
    if run[0].kind not in STATES:
        return Said((), _players(run, seating))
    if [word.kind for word in run] != ["unready"]:
        raise RefusalError(GameCause.WHO_IS_READY)
    return Said(("unready",), None)


def _pair(states: Sequence[Word], subjects: Sequence[Word], seating: Seating) -> Said:
    return Said(tuple(word.kind for word in states), _players(subjects, seating))


def _players(run: Sequence[Word], seating: Seating) -> frozenset[int] | None:
    table = frozenset(range(len(seating.table.players)))
    kinds = {word.kind for word in run}
    named = frozenset(word.player for word in run if word.player is not None)
    counts = {word.value for word in run if word.kind == "number"}
    if "rest" in kinds and not named:
        return frozenset() if "nobody" in kinds else None
    if "but" in kinds:
        players = named if "nobody" in kinds else table - named
    else:
        players = named or (table if "everyone" in kinds or counts == {len(table)} else frozenset())
    is_muddled = not named if "but" in kinds else named and not kinds.isdisjoint(("nobody", "rest"))
    if is_muddled or counts - {len(players)}:
        raise RefusalError(GameCause.LISTS_UNCLEAR if named else GameCause.WHO_IS_READY)
    return players
