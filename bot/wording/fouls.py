"""The table of fouls, in words."""

from collections.abc import Iterator
from typing import Any

from bot.core.reply import Section, capitalised
from bot.locales import N_, tr, trp
from bot.reference.entry import entries
from bot.wording.rules import citation, set_name, who_plays_line
from scoring.riichi.fouls import BOOKS, FOULS, Book, Penalty, Sanction, When
from scoring.rulebook import Ruleset

_SANCTIONS: dict[Sanction, str] = {
    "nothing": N_("no penalty"),
    "warning": N_("a warning"),
    "minor": N_("a minor fault"),
    "points": N_("−{points} on the final result"),
    "points_a_minute": N_("−{points} a minute"),
    "dead_hand": N_("a dead hand"),
    "chombo": N_("a chombo"),
    "referee": N_("the referee decides"),
}
_CONDITIONS: dict[When, str] = {
    "tiles_shown": N_("{penalty} if the tiles were shown"),
    "tiles_hidden": N_("{penalty} if the tiles stayed hidden"),
    "repeated": N_("{penalty} if it is repeated"),
    "at_a_draw": N_("{penalty} if the hand ends in a draw"),
    "undone": N_("{penalty} if it can be undone"),
    "not_undone": N_("{penalty} if it cannot be undone"),
    "one_or_two_tiles": N_("{penalty} for one or two tiles"),
    "three_to_six_tiles": N_("{penalty} for three to six tiles"),
    "more_tiles": N_("{penalty} for seven or more tiles"),
    "play_cannot_go_on": N_("{penalty} if play cannot go on"),
    "a_kan": N_("{penalty} for a kan"),
    "knowingly": N_("{penalty} if done knowingly"),
    "a_win": N_("{penalty} for declaring a win"),
    "at_all_last": N_("{penalty} at all last"),
    "past_ten_minutes": N_("{penalty} past ten minutes"),
    "serious": N_("{penalty} if it is serious"),
    "at_most": N_("{penalty} at most"),
}


def penalty_in_force(foul: str, ruleset: Ruleset[Any]) -> str:
    """Rules that have no table of fouls get what both books say."""
    books = _books_in_force(ruleset)
    penalties = {book: _penalties(foul, book) for book in books}
    if len(set(penalties.values())) == 1:
        return capitalised(penalties[books[0]])
    return " · ".join(
        tr("{book}: {penalty}", book=set_name("riichi", book), penalty=penalty) for book, penalty in penalties.items()
    )


def can_be_a_chombo(foul: str, ruleset: Ruleset[Any]) -> bool:
    rulings = [FOULS[foul][book] for book in _books_in_force(ruleset) if book in FOULS[foul]]
    return any(penalty.sanction == "chombo" for ruling in rulings for penalty in ruling.penalties)


def source_lines(foul: str, ruleset: Ruleset[Any]) -> list[str]:
    lines = []
    if ruleset.name not in BOOKS:
        lines.append(_no_table(ruleset))
    if sources := [_source(foul, book) for book in _books_in_force(ruleset) if book in FOULS[foul]]:
        lines.append(tr("Source: {source}.", source=" · ".join(sources)))
    return lines


def by_book(foul: str) -> list[str]:
    return [f"• {who_plays_line(_source(foul, book), capitalised(_penalties(foul, book)))}" for book in BOOKS]


def every_foul(ruleset: Ruleset[Any]) -> Iterator[Section]:
    """One book's whole table. Where no book is in force, it is WRC's."""
    book = _books_in_force(ruleset)[0]
    lines = []
    for entry in entries("riichi").values():
        if ruling := FOULS.get(entry.foul, {}).get(book):
            section = f" (§{ruling.section})" if ruling.section else ""
            lines.append(who_plays_line(entry.name, _penalties(entry.foul, book)) + section)
    yield Section(tr("{name} rules", name=set_name("riichi", book)), lines)
    if ruleset.name not in BOOKS:
        yield Section("", [_no_table(ruleset), tr("`/rule fouls rules:ema` gives EMA's, which differ.")])


def _books_in_force(ruleset: Ruleset[Any]) -> list[Book]:
    return [book for book in BOOKS if book == ruleset.name] or list(BOOKS)


def _no_table(ruleset: Ruleset[Any]) -> str:
    name = set_name("riichi", ruleset.name)
    return tr("I have no table of fouls for {name} rules, so this is from the tournament books.", name=name)


def _source(foul: str, book: Book) -> str:
    ruling = FOULS[foul].get(book)
    if ruling and ruling.section:
        return citation(book, ruling.section)
    return tr("{book} 2025, list of penalties", book=set_name("riichi", book))


def _penalties(foul: str, book: Book) -> str:
    ruling = FOULS[foul].get(book)
    if ruling is None:
        return tr("not listed, so the referee decides")
    return trp("between the cases of a penalty", "; ").join(map(_penalty, ruling.penalties))


def _penalty(penalty: Penalty) -> str:
    words = tr(_SANCTIONS[penalty.sanction], points=penalty.points)
    return tr(_CONDITIONS[penalty.when], penalty=words) if penalty.when else words
