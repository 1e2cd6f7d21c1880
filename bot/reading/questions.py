"""The faithful readings of a line that is not understood whole, likeliest first."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from bot.reading.causes import ReadingCause
from bot.reading.line import Line
from bot.reading.tokens import LINKS, PAUSES, Doubt, Fact, Meaning, Token, Way, doubt, leave_out, read_as
from scoring import ScoringError

#: Reads tokens as far as the rules can.
Parse = Callable[[Sequence[Token]], Line]

#: No rule knows these, so a line may read whole once they are left out.
_FOREIGN = ("unknown", "link", "aside", "correction")
#: Words that make it likely that the term beside them does not hold: `nearly`, `last round`, `not`.
_AGAINST = ("aside", "not", "not_after", "if", "or", "correction", "person", "state")
_ONLY_TALK = ("person", "neutral", "was", "to", "not", "earlier")
_DENIALS = ("not", "not_after")
#: Without one of these there is seldom an answer, so it is left out only where a word speaks against it.
_ESSENTIAL = ("han", "fu", "faan", "limit", "yakuman", "gap", "amount", "scores", "ready", "do")
_TOTALS = ("han", "faan", "limit")
_MOST_READ, _MOST_NEARBY = 40, 3
_MOST_WORK = 40_000  # reading takes about the square of a line's length, and a long line must not hold others up


class _Attempt(NamedTuple):
    """A way to settle each of a line's doubts. The likeliest attempt sorts first."""

    unlikely: int
    order: int  # among equals
    tokens: Sequence[Token]
    doubts: list[Doubt]
    choice: tuple[int, ...]  # for each doubt, which of its ways


def readings(tokens: Sequence[Token], parse: Parse) -> Iterator[Line]:
    """Settles every doubt in its likeliest way, then one in another way, and so on, until the line reads whole."""
    order = count(1)
    waiting = [_Attempt(0, 0, tokens, [], ())]
    tried: set[frozenset[Token]] = set()
    work = 0
    while waiting and len(tried) < _MOST_READ and work < _MOST_WORK:
        attempt = heappop(waiting)
        for extra, choice in _other_choices(attempt.doubts, attempt.choice):
            heappush(waiting, attempt._replace(unlikely=attempt.unlikely + extra, order=next(order), choice=choice))
        ways = [doubt.ways[way] for doubt, way in zip(attempt.doubts, attempt.choice, strict=True)]
        settled = _settled(attempt.tokens, ways)
        if not settled or frozenset(settled) in tried:
            continue
        tried.add(frozenset(settled))
        work += sum(token.kind not in ("neutral", "unknown") for token in settled) ** 2
        with suppress(ScoringError):
            line = parse(settled)
            further = _doubts_of(line, settled, parse)
            if not further:
                yield line
            elif all(doubt.ways for doubt in further):
                # What follows from a choice is tried before another choice that is as likely.
                heappush(waiting, _Attempt(attempt.unlikely, -next(order), settled, further, (0,) * len(further)))


def _other_choices(doubts: list[Doubt], choice: tuple[int, ...]) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each differs in one doubt, after the last that already differs, so that no choice comes twice."""
    first = max((index + 1 for index, way in enumerate(choice) if way), default=0)
    for index in range(first, len(doubts)):
        for number, way in enumerate(doubts[index].ways[1:], 1):
            yield number + way.unlikely, (*choice[:index], number, *choice[index + 1 :])


def _settled(tokens: Sequence[Token], ways: list[Way]) -> list[Token]:
    gone = {word for way in ways for word in way.without}
    kept = [token for token in tokens if token not in gone]
    return sorted([*kept, *(word for way in ways for word in way.adding)], key=lambda token: token.place)


def _doubts_of(line: Line, tokens: Sequence[Token], parse: Parse) -> list[Doubt]:
    """Foreign words are settled first, since the line's other doubts may go with them."""
    if foreign := [token for token in line.unread() if token.kind in _FOREIGN]:
        foreign += _people_in_talk(foreign, tokens)
        words = leave_out(foreign).without
        rest = parse([token for token in tokens if token not in words])
        return [*_about_unread(foreign, rest, tokens), *_about_the_total(rest)]
    return [*line.doubts, *_about_unread(line.unread(), line, tokens)]


def _people_in_talk(foreign: list[Token], tokens: Sequence[Token]) -> list[Token]:
    """A clause with only people and unknown words, such as `my kid beat me`, says nothing of who won."""
    clause_of = _clauses(tokens)
    talk = {clause_of[next(token.words())] for token in foreign if token.kind == "unknown"}
    talk -= {clause_of[token] for token in tokens if token.kind not in (*_FOREIGN, *LINKS, *_ONLY_TALK)}
    return [
        token
        for token in tokens
        if clause_of[token] in talk and token.value in ("me", "they", None) and token.kind == "person"
    ]


def _about_the_total(line: Line) -> Iterator[Doubt]:
    """In a story, a limit or a count beside the hand's own items is as often what somebody took the hand to be."""
    if _names_items(line):
        for total in (term for term in line.facts if term.field in _TOTALS):
            ways = Way(()), leave_out(total.tokens)
            yield doubt(ReadingCause.CLAIM_OR_TOTAL, total.tokens, *(ways[::-1] if is_a_bare_number(total) else ways))


def _names_items(line: Line) -> bool:
    return any(term.field in line.grammar.items.values() for term in line.facts)


def _about_unread(unread: list[Token], line: Line, tokens: Sequence[Token]) -> Iterator[Doubt]:
    """A doubt for each clause with unread words: are the terms near them meant, or not?"""
    clause_of = _clauses(tokens)
    terms = [fact for fact in line.facts if fact.field not in (None, line.grammar.hand)]
    by_clause: dict[int, list[Token]] = {}
    for token in unread:
        by_clause.setdefault(clause_of[next(token.words())], []).append(token)
    for clause, words in by_clause.items():
        near = [term for term in terms if any(clause_of[word] == clause for word in _words(term))]
        if against := [word for word in words if word.kind in _AGAINST]:
            ways = _without_terms_first(against, near, terms)
            if any(doubted.tokens[0].place == against[-1].place + 1 for doubted in line.doubts):
                ways.insert(0, Way(()))  # the term that it speaks against will be asked about anyway
            if against[0].kind == "correction":
                ways = [*_number_corrected(against[0], tokens), *_term_corrected(against[0], terms), Way(())]
        else:
            ways = _with_or_without_terms(words, near)
        yield doubt(ReadingCause.UNREAD, words, *(way.along_with(leave_out(words)) for way in ways))


def _with_or_without_terms(words: list[Token], near: list[Fact]) -> list[Way]:
    """Most unknown words are only talk. A number with no unit, though, is likely theirs: `on turn 5`."""
    near = _nearest_first(near, words)
    numbers = [term for term in near if is_a_bare_number(term) and _distance(term, words) <= 2]
    doubtful = [term for term in near if term.field not in _ESSENTIAL][:_MOST_NEARBY]
    ways = [_reversed(term)._replace(unlikely=min(int(_distance(term, words)), 3)) for term in doubtful]
    if len(doubtful) > 1:
        ways.append(_all_left_out(near, _ESSENTIAL)._replace(unlikely=1))
    subjects = [term for term in near if term.field in ("dealer", "seat") and _is_the_subject_of(words[0], term)]
    return [*map(_reversed, [*numbers, *subjects][:1]), Way(()), *ways]


def _is_the_subject_of(word: Token, term: Fact) -> bool:
    """A seat by itself just before an unknown word is likely someone else: `the dealer thinks otherwise`."""
    last = term.tokens[-1]
    return len(last.parts) == 1 and last.parts[0].kind == "seat" and last.place + 1 == word.place


def _without_terms_first(against: list[Token], near: list[Fact], terms: list[Fact]) -> list[Way]:
    if not near:  # it may speak of the clause beside it
        return [Way(()), *(_reversed(term)._replace(unlikely=2) for term in _nearest_first(terms, against)[:1])]
    nearest, *others = _nearest_first(near, against)[:_MOST_NEARBY]
    return [_reversed(nearest), _all_left_out(near), Way(()), *map(_reversed, others)]


def _number_corrected(correction: Token, tokens: Sequence[Token]) -> list[Way]:
    """In `3 han, sorry, 4`, the number takes the place of the one before it."""
    earlier = [token for token in tokens if token.kind == "number" and token.place < correction.place]
    later = [token for token in tokens if token.place > correction.place and token.kind not in (*LINKS, "neutral")]
    if not earlier or not later or later[0].kind != "number" or any(token.kind == "unit" for token in later[1:2]):
        return []
    alike = min(reversed(earlier), key=lambda number: abs(len(str(number.value)) - len(str(later[0].value))))
    return [read_as(alike, Meaning("number", later[0].value)).along_with(leave_out(later[0]))]


def _term_corrected(correction: Token, terms: list[Fact]) -> list[Way]:
    """In `dora 2, sorry, dora 1`, the later term takes the place of an earlier one for the same field."""
    nearest = _nearest_first(terms, [correction])
    later = [term for term in nearest if term.tokens[0].place > correction.place][:1]
    earlier = [term for term in nearest if term.tokens[0].place < correction.place]
    replaced = [term for term in earlier if later and term.field == later[0].field][:1]
    return [leave_out(term.tokens) for term in replaced]


def _reversed(term: Fact) -> Way:
    """Without the term, or if it is denied, without the denial."""
    if [word.kind for word in _words(term)] == ["switch"]:  # `our club bans open tanyao`
        return read_as(term.tokens, Meaning("not"), Meaning("switch", _words(term)[0].value))
    denials = [word for word in _words(term) if word.kind in _DENIALS]
    return leave_out(denials or term.tokens)


def _all_left_out(terms: list[Fact], spared: Sequence[str] = ()) -> Way:
    return leave_out(*(term.tokens for term in terms if term.field not in spared))


def is_a_bare_number(term: Fact) -> bool:
    return term.field in ("han", "faan") and [word.kind for word in _words(term)] == ["number"]


def _words(term: Fact) -> list[Token]:
    return [word for token in term.tokens for word in token.words()]


def _nearest_first(terms: list[Fact], words: list[Token]) -> list[Fact]:
    """Of two as near, the later: most such words come before what they speak of."""
    return sorted(terms, key=lambda term: (_distance(term, words), -term.tokens[0].place))


def _distance(term: Fact, words: list[Token]) -> float:
    return min(abs(own.place - word.place) for own in _words(term) for word in words)


def _clauses(tokens: Sequence[Token]) -> dict[Token, int]:
    """The number of each token's clause. In Chinese and Japanese, a space parts clauses as a comma does."""
    numbers = {tokens[0]: 0}
    for before, token in pairwise(tokens):
        is_spaced = not before.touches(token) and any(_is_cjk(word.text) for word in (before, token))
        numbers[token] = numbers[before] + (before.kind in PAUSES or is_spaced)
    return numbers


def _is_cjk(text: str) -> bool:
    return text.isalpha() and not text.isascii()
