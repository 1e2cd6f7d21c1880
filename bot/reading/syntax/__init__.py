"""The grammar. Each module is a few rules that rewrite a line's tokens, until only facts about its options are left.

They run in the order below, so an earlier rule has the first claim on a word.
"""

from bot.reading.line import Line
from bot.reading.syntax import (
    bonus,
    claims,
    counts,
    draw,
    final,
    hand,
    house,
    items,
    leftovers,
    need,
    negation,
    numerals,
    players,
    sets,
    tiles,
    winds,
    worths,
)


def parse(line: Line) -> None:
    topics = line.grammar.topics
    leftovers.refuse_what_belongs_elsewhere(line)
    if "final" in topics:
        final.keep_names(line)
    line.drop("filler")
    numerals.read(line)
    house.read(line)
    if "final" in topics:
        final.read(line)
    elif "draw" in topics:
        draw.read(line)
    elif "need" in topics:
        need.read(line)
    else:
        _read_a_win(line)
    leftovers.account_for(line)


def _read_a_win(line: Line) -> None:
    winds.read(line)
    bonus.read_numbers(line)
    tiles.read(line)
    negation.read(line)
    sets.read(line)
    hand.read(line)
    worths.read(line)
    claims.read_amounts(line)
    counts.read(line)
    claims.read_counts(line)
    players.read(line)
    bonus.read(line)
    items.read(line)
    counts.read_bare_numbers(line)
    items.add_sums(line)
