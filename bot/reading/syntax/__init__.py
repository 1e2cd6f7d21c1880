"""The rules that turn tokens into facts. They run in the order below, so an earlier rule has first claim on a word."""

from bot.reading.line import Line
from bot.reading.syntax import (
    claims,
    counts,
    draw,
    entries,
    final,
    flowers,
    hand,
    house,
    items,
    moves,
    need,
    negation,
    numerals,
    people,
    sets,
    small_words,
    tiles,
    two_meanings,
    winds,
    worths,
)
from bot.reading.syntax.fields import check_fields, merged, read_options

__all__ = ["apply_rules", "merged"]


def apply_rules(line: Line) -> None:
    entries.read_names(line)
    two_meanings.read(line)
    numerals.read(line)
    house.read(line)
    read_options(line)
    if line.is_about("final"):
        final.read(line)
    elif "named" in line.grammar.options:
        entries.read_players(line)
    elif line.is_about("draw"):
        winds.read(line)
        draw.read(line)
    elif line.is_about("need"):
        winds.read(line)
        negation.read(line)
        counts.read(line)
        need.read(line)
    else:
        _read_a_win(line)
    counts.read_facts(line)
    small_words.read(line)
    check_fields(line)


def _read_a_win(line: Line) -> None:
    winds.read(line)
    flowers.read_words(line)
    tiles.read(line)
    moves.read(line)
    negation.read(line)
    sets.read(line)
    hand.read_parts(line)
    worths.read(line)
    claims.read_amounts(line)
    counts.read(line)
    hand.gather(line)
    counts.read_bare_numbers(line)
    claims.read_counts(line)
    entries.read(line)
    people.read(line)
    entries.check_total(line)
    flowers.read(line)
    items.read(line)
