"""A game's last scores, with whose they are: `Ann 42300, Bo 31k`, `1st 38200`, 25000点持ち30000点返し, `no oka`."""

from decimal import Decimal

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.rules import switches
from bot.reading.syntax.house import has_a_denial, in_thousands
from bot.reading.tokens import LINKS, Meaning, Token, doubt, fact, join, leave_out, read_as, understood
from scoring.seats import DEALER, SEATS, Wind

_TOTALS = (100_000, 105_000, 120_000)
_MOST_PLAYERS = 4
_PLACES = ("rank", "person", "wind", "wind_tile", "seat")
#: Whatever else a word is, it may be somebody's name: Ron, Max.
_NEVER_A_NAME = (*(LINKS - {"letter"}), "read", "number", "decimal", "not", "minus", "aside", "correction", "setting")


def read(line: Line) -> None:
    _negative(line)
    _setting_last(line)
    _setting_first(line)
    _no_oka(line)
    _uma_or_oka_alone(line)
    scores = line.of_kind("number", "decimal")
    full = [score for score in scores if not 0 < score.value <= _MOST_PLAYERS]
    if len(scores) == 2 * len(full) >= 6:  # `1. 42300 2. 31000`
        line.record(join("rank", score.value, score) for score in scores if score not in full)
    if len(scores) > _MOST_PLAYERS and len(full) >= 3:
        scores = full
    if not scores:
        return
    points = _in_full([score.value for score in scores])
    line.record(_oka(line, points))
    line.record(_scores(line, scores, points))


@rule("minus number|decimal")
def _negative(line: Line, minus: Token, number: Token) -> Findings:
    yield join(number.kind, -number.value, minus, number)


def _has_a_number_to_spare(line: Line) -> bool:
    return len(line.of_kind("number", "decimal")) > (line.said("players") or _MOST_PLAYERS)


@rule("number points? setting_after|setting")
def _setting_last(line: Line, number: Token, unit: Token | None, word: Token) -> Findings:
    """25000点持ち, `30k return`. In `8000 start 25000` the word has a number of its own."""
    last = line.of_kind("setting", "setting_after")[-1]
    numbers_come_first = word.kind == "setting_after" or line.after(last).kind not in ("number", "colon", "with")
    if word.value != "uma" and numbers_come_first and (word.kind == "setting_after" or _has_a_number_to_spare(line)):
        yield from _setting(word, number, unit)


@rule("setting be|colon|with|plus? number")
def _setting_first(line: Line, word: Token, link: Token | None, number: Token) -> Findings:
    if word.value != "uma":
        yield from _setting(word, number, link)


def _setting(word: Token, number: Token, link: Token | None) -> Findings:
    if word.value == "oka":
        yield join("oka", in_thousands(number), word, link, number)
    else:
        yield fact("rules", switches(**{word.value: in_thousands(number)}), word, link, number)


@rule("not? setting:oka not_after?")
def _no_oka(line: Line, before: Token | None, word: Token, after: Token | None) -> Findings:
    if before or after:
        yield join("oka", 0, before, word, after)


@rule("setting:uma|setting:oka")
def _uma_or_oka_alone(line: Line, word: Token) -> Findings:
    if has_a_denial(line):
        denied = read_as(word, Meaning("not"), Meaning("setting", word.value))
        yield doubt(ReadingCause.ON_OR_OFF, word, denied, leave_out(word))
    else:
        yield understood(word)


def _in_full(values: list[int | Decimal]) -> list[int]:
    """Scores may be given in thousands, or in hundreds."""
    scale = next((scale for scale in (1000, 100) if sum(values) * scale in _TOTALS), 1)
    return [int(value * scale) for value in values]


def _oka(line: Line, points: list[int]) -> Findings:
    """The oka is what the return is above the start, from every player. Some give the one, and some the other."""
    players = len(points)
    start = round(sum(points) / players / 5000) * 5
    for oka in line.of_kind("oka"):
        if oka.value >= start:
            back = oka.value
        else:
            back = start + (oka.value // players if oka.value % players == 0 else oka.value)
        yield fact("rules", switches(**{"return": back}), oka)


def _scores(line: Line, scores: list[Token], points: list[int]) -> Findings:
    """Words are names only if every score has one. Seats put the scores in order."""
    labels = _labels(line, scores, after=False) or _labels(line, scores, after=True)
    seats = [_seat(label) for label in labels]
    order = list(range(len(scores)))
    if labels and set(seats) == set(SEATS[: len(scores)]):
        order = [seats.index(seat) for seat in SEATS[: len(scores)]]
    elif any(seats) and len({label.kind for label in labels}) == 1:
        labels = []  # seats that are no table
    yield fact("scores", tuple(points[index] for index in order), scores)
    names = [label.text for label in labels]
    if len(set(names)) == len(scores) and all(name.isalpha() for name in names) and not _are_places(labels):
        yield fact("names", tuple(names), labels)
    elif labels and (_are_places(labels) or len(set(names)) == len(names)):
        yield understood(labels)
    else:
        speakers = [token for token in line.of_kind("person") if token.value == "me"]
        # With three scores, a last `and me` is a fourth player.
        yield from (understood(me) for me in speakers if len(scores) == _MOST_PLAYERS or me.place < scores[-1].place)


def _labels(line: Line, scores: list[Token], *, after: bool) -> list[Token]:
    step = line.after if after else line.before
    labels = []
    for score in scores:
        word = step(score)
        while word.kind in ("colon", "have", "be", "with", "points", "whose", "open_paren", "on", "slash"):
            word = step(word)
        if word.kind in _NEVER_A_NAME:
            return []
        labels.append(word)
    return labels if _are_places(labels) or sum(label.kind in ("unknown", "letter") for label in labels) > 1 else []


def _are_places(labels: list[Token]) -> bool:
    return all(label.kind in _PLACES for label in labels)


def _seat(label: Token) -> Wind | None:
    if label.kind not in ("wind", "wind_tile", "seat"):
        return None
    return DEALER if label.value == "dealer" else label.value if isinstance(label.value, Wind) else None
