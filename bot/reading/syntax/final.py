"""A game's last scores, with whose they are: `Ann 42300, Bo 31k`, `1st 38200`, 25000点持ち30000点返し, `no oka`."""

import re
from decimal import Decimal
from itertools import pairwise

from bot.reading.line import Line
from bot.reading.notes import PassedOver
from bot.reading.rules import switches
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.tokens import Token, fact, spanning
from scoring.seats import DEALER, SEATS, Wind

_SEATS = ("wind", "player", "wind_tile", "dealer")
_MARKS = ("comma", "slash", "stop", "and", "plus", "open_paren", "close_paren", "open_square", "close_square")
_NO_NAME = (*_MARKS, "talk", "points", "label", "number", "fact", "on", "setting", "rules_word")
_NAME = re.compile(r"[^\W\d_]{1,20}(?: [^\W\d_]{1,20})?")
_TOTALS = (100_000, 105_000, 120_000)
_MOST_PLAYERS = 4


@rule("filler|talk number|decimal")
def keep_names(line: Line, word: Token, score: Token) -> Rewritten:
    """`A 41300`, `Will: 27700`: a word that stands alone before a score is a name, whatever else it is."""
    stands_alone = line.beside(word, -1).kind in ("number", "label", *_MARKS) and line.typed(word).isascii()
    return (
        [word.becomes("name"), score] if stands_alone and line.typed(word) not in ("with", "at", "is", "has") else None
    )


def read(line: Line) -> None:
    _setting_last(line)
    _setting_first(line)
    _no_oka(line)
    _start_and_return(line)
    _of_the_table(line)
    scores = _scores(line)
    points = _in_full([score.value for score in scores])
    _oka(line, points)
    labels = _labels(line, scores)
    seats, names = [_seat(label) for label in labels], [_name(line, label) for label in labels]
    by_seat = set(seats) == set(SEATS[: len(scores)])
    order = [seats.index(seat) for seat in SEATS[: len(scores)]] if by_seat else range(len(scores))
    has_names = all(names) and len(set(names)) == len(names)
    unknown = (line.typed(token) for token in line.of_kind("unknown"))
    line.notes += [PassedOver(word) for word in unknown if not (has_names and word in " ".join(names))]
    kept = [token for token in line.of_kind("fact") if token.value.field == "rules"]
    line.replace(0, len(line.tokens), kept)
    if scores:
        line.add(fact("scores", tuple(points[place] for place in order), *scores))
    if scores and has_names:
        line.add(fact("names", tuple(names[place] for place in order), *scores))


def _thousands(number: Token) -> int:
    return int(number.value // 1000 if number.value >= 1000 else number.value)


def _is_a_score(line: Line, number: Token) -> bool:
    """Whether the line has no number to spare."""
    players = line.said("players") or _MOST_PLAYERS
    return bool(number.value >= 100 and len(line.of_kind("number", "decimal")) <= players)


@rule("number points? setting_after|setting")
def _setting_last(line: Line, number: Token, unit: Token | None, setting: Token) -> Rewritten:
    """25000点持ち, `30k return`. In `8000 start 25000` the word has a number of its own."""
    if setting.kind == "setting":
        after = line.beside(setting, 1)
        has_its_own = after.kind == "number" and line.beside(after, 1).kind != "setting"
        comes_first = line.beside(number, -1).kind != "number" and len(line.of_kind("number")) > _MOST_PLAYERS
        last = line.of_kind("setting")[-1]
        leads = line.beside(last, 1).kind == "number" and line.beside(last, 2).kind != "number"
        if setting.value == "uma" or _is_a_score(line, number) or leads or (has_its_own and not comes_first):
            return None
    return [_setting(setting, number)]


@rule("setting plus|on|to? number")
def _setting_first(line: Line, setting: Token, between: Token | None, number: Token) -> Rewritten:
    return None if setting.value == "uma" or _is_a_score(line, number) else [_setting(setting, number)]


def _setting(setting: Token, number: Token) -> Token:
    if setting.value == "oka":
        return spanning("oka", _thousands(number), setting, number)
    return fact("rules", switches(**{setting.value: _thousands(number)}), setting, number)


@rule("not? setting not_after?")
def _no_oka(line: Line, before: Token | None, setting: Token, after: Token | None) -> Rewritten:
    is_denied = setting.value == "oka" and (before or after)
    return [spanning("oka", 0, *present(before, setting, after))] if is_denied else None


@rule("number slash number")
def _start_and_return(line: Line, start: Token, slash: Token, back: Token) -> Rewritten:
    """`25k/30k`, beside the scores."""
    is_apart = "slash" not in (line.beside(start, -1).kind, line.beside(back, 1).kind)
    if is_apart and not _is_a_score(line, start) and start.value in (25000, 30000, 35000) and back.value % 5000 == 0:
        return [fact("rules", switches(**{"start": _thousands(start), "return": _thousands(back)}), start, back)]
    return None


@rule("number? unit|riichi_sticks number?")
def _of_the_table(line: Line, before: Token | None, unit: Token, after: Token | None) -> Rewritten:
    """The scores themselves show how many are playing, and how many sticks are left on the table."""
    return [number for number in present(before, after) if not 0 < number.value < 10]


def _scores(line: Line) -> list[Token]:
    """Beside three or four full scores, a small number only says whose a score is: `1. 42300`, `P2 31000`."""
    numbers = line.of_kind("number", "decimal")
    full = [number for number in numbers if not 0 < number.value <= _MOST_PLAYERS]
    return full if len(full) >= 3 and len(numbers) > _MOST_PLAYERS else numbers


def _in_full(values: list[int | Decimal]) -> list[int]:
    """Scores may be given in thousands, or in hundreds."""
    scale = next((scale for scale in (1000, 100) if sum(values) * scale in _TOTALS), 1)
    return [int(value * scale) for value in values]


def _oka(line: Line, points: list[int]) -> None:
    """The oka is what the return is above the start, from every player. Some give the one, and some the other."""
    players = len(points) or _MOST_PLAYERS
    start = round(sum(points) / players / 5000) * 5
    for oka in line.of_kind("oka"):
        is_the_bonus = oka.value in (0, 5 * players) or (oka.value < start and oka.value % players == 0)
        back = start + oka.value // players if is_the_bonus else oka.value if oka.value >= start else start + oka.value
        line.swap(oka, fact("rules", switches(**{"return": back}), oka))


def _labels(line: Line, scores: list[Token]) -> list[list[Token]]:
    """For each score, the words since the one before; or those after it, if the first has none before it."""
    places = [-1, *map(line.tokens.index, scores), len(line.tokens)]
    stretches = [line.tokens[start + 1 : end] for start, end in pairwise(places)]
    words_lead = any(token.kind not in _NO_NAME for token in stretches[0])
    return stretches[:-1] if words_lead else stretches[1:]


def _seat(label: list[Token]) -> Wind | None:
    return next((token.value or DEALER for token in reversed(label) if token.kind in _SEATS), None)


def _name(line: Line, label: list[Token]) -> str:
    words = [token for token in label if token.kind in ("unknown", "name")][-2:]
    words = words[-1:] if words and line.between(words[0], words[-1]).strip() else words
    words = words or [token for token in label if token.kind not in (*_NO_NAME, *_SEATS, "rank")][-1:]
    words = [word for word in words if " " not in line.typed(word)]
    if not words:
        return ""
    found = _NAME.fullmatch(line.text, words[0].start, words[-1].end) or _NAME.search(line.typed(words[-1]))
    return found[0] if found else ""
