"""From a command's text to its options' values: lex it, correct its slips, apply the grammar, and gather the facts."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.grammar import Grammar, option_name
from bot.reading.lexer import tokens_of
from bot.reading.line import Line
from bot.reading.notes import Note
from bot.reading.option import ConflictError
from bot.reading.pastes import unpasted, whole_amounts
from bot.reading.syntax import parse
from bot.reading.tokens import Token
from bot.reading.typos import CorrectedLine, with_slips_corrected

#: The same thing, in the other game's commands.
_OTHER_FIELDS = {"tsumo": "self_draw"}
#: What players mention that changes nothing, where a command does not ask for it.
_BESIDE_THE_POINT = ("round", "open")

_WRITTEN_TILES = re.compile(
    r"(?<![0-9])([0-9一二三四五六七八九]{1,14})(?:[mpszcdb](?![a-z]{2})|[萬万筒餅饼索條条])|(?<![a-z])[mpsz]([0-9]+)"
    r"|[\U0001f000-\U0001f021]+|[東东南西北白發发発中]{3,}"
)
_BRACKETED_SET = re.compile(r"[(\[][0-9]{3,4}[mpsz]|\+[0-9][mpsz]|[0-9]{6}[mpsz]")
_WINS_ON_BONUS_TILES = re.compile("[1-8]{7}f")
#: About how many tiles a word stands for, and how many the sets that a line names for their score can come to.
_TILES_IN = {"dragon": 1, "wind_tile": 1, "call": 2, "set_of": 2, "shape": 1, "counter": 1, "pairs": 4}
_FEWEST_IN_A_HAND, _MOST_NAMED = 4, 10


class ReadOptions(NamedTuple):
    values: dict[str, Any]  # by field
    notes: tuple[Note, ...]


def read_options(text: str, grammar: Grammar) -> ReadOptions:
    """`text` is lower case, and in ordinary forms."""
    if not grammar.topics.isdisjoint({"win", "need", "draw"}):
        text = unpasted(text)
    if grammar.is_lookup:
        text = whole_amounts(text, spaced=not grammar.topics.isdisjoint({"final", "need", "points"}))
    takes_names = "final" in grammar.topics
    corrected = (
        CorrectedLine(text, tokens_of(text, grammar), []) if takes_names else with_slips_corrected(text, grammar)
    )
    line = Line(corrected.text, corrected.tokens, grammar)
    parse(line)
    return ReadOptions(_values(line), tuple(dict.fromkeys([*corrected.notes, *line.notes])))


def _values(line: Line) -> dict[str, Any]:
    options = line.grammar.options
    values: dict[str, Any] = {}
    first: dict[str, Token] = {}
    for token in sorted(line.of_kind("fact"), key=lambda token: token.start):
        field, value = token.value
        field = field if field in options else _OTHER_FIELDS.get(field, field)
        if field not in options:
            if (
                field in _BESIDE_THE_POINT
                or token.value == ("players", 4)
                or (field == "sticks" and "amount" in options)
            ):
                continue
            raise RefusalError(ReadingCause.NOT_FOR_THIS_COMMAND, [line.without([token])], place=line.typed(token))
        try:
            values[field] = options[field].combine(values[field], value) if field in values else value
        except ConflictError:
            raise line.contradiction(first[field], token) from None
        first.setdefault(field, token)
    return {field: options[field].finish(option_name(field), value) for field, value in values.items()}


def has_tiles(text: str, grammar: Grammar) -> bool:
    """Whether the line gives a hand, and does not just speak of a set or two. `grammar` is one that takes names."""
    text = unpasted(text)
    written = sum(len(run[1] or run[2] or run[0]) for run in _WRITTEN_TILES.finditer(text))
    if written >= _MOST_NAMED or _BRACKETED_SET.search(text):
        return written >= _FEWEST_IN_A_HAND
    if _WINS_ON_BONUS_TILES.search(text):
        return True
    try:
        tokens = tokens_of(text, grammar)
    except RefusalError:
        return False
    ranks = sum(a.end - a.start if text[a.start].isdecimal() else 1 for a, b in pairwise(tokens) if b.kind == "suit")
    suits = sum(token.kind in ("suit", "notation") for token in tokens)
    size = written + ranks + sum(_TILES_IN.get(token.kind, 0) for token in tokens)
    return size >= _MOST_NAMED or (suits >= 4 and size > suits)  # more than a tile here and there
