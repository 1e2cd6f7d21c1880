"""What the button "Rules that differ" shows: each rule set's value for an entry's switches."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from bot.core.reply import Section
from bot.core.variants import RULES, Game
from bot.features.rule.entry_view import leading_switches
from bot.locales import series, tr
from bot.reference.entry import Entry
from bot.reference.values import entry_on, rule_in_words
from bot.wording import fouls
from bot.wording.rules import citation, item_worth_words, set_name, sets_playing, who_plays_line
from scoring.riichi.sources import SECTIONS
from scoring.rulebook import STANDARD, Ruleset


def difference_sections(entry: Entry, ruleset: Ruleset[Any]) -> list[Section]:
    """Each of the entry's own switches with every value and who plays it, and a foul's penalty in each book."""
    if entry.rule_set:
        return []
    game, spelled = entry.game, ruleset.rules.spelled()
    sections = [Section("", [*_values(game, switch, spelled[switch])]) for switch in _own_switches(entry)]
    if sections and game == "riichi":
        sources = tr(
            "Tenhou's values agree with its game records, and WRC's and EMA's with their 2025 books. "
            "The others come from secondary sources."
        )
        sections.append(Section("", [sources]))
    if entry.foul:
        sections.insert(0, Section("", fouls.by_book(entry.foul)))
    if sections:
        sections[0] = sections[0]._replace(heading=tr("Rules that differ"))
    return sections


def _own_switches(entry: Entry) -> list[str]:
    """Those that the entry explains or leads with. An item's own value counts where the rule sets differ on it."""
    game = entry.game
    own = [switch for switch in entry.switches if entry_on(game, switch) is entry or switch in leading_switches(entry)]
    is_a_switch = entry.id in RULES[game].usual_values()
    if is_a_switch and entry.id not in own and len(set(_by_set(game, entry.id).values())) > 1:
        own.append(entry.id)
    return own


@cache
def _by_set(game: Game, switch: str) -> dict[str, str]:
    return {name: RULES[game].named(name).spelled()[switch] for name in RULES[game].SETS}


def _values(game: Game, switch: str, here: str) -> Iterator[str]:
    by_set = _by_set(game, switch)
    for value in dict.fromkeys([here, *by_set.values(), *RULES[game].usual_values()[switch]]):
        sets = sets_playing(game, switch, value)
        if value == by_set[STANDARD]:
            sets = [set_name(game, STANDARD), *sets]
        if len(sets) == len(by_set):
            who = tr("Every rule set")
        elif sets:
            who = series(sets)
        else:
            who = tr("Some tables")
        rule = rule_in_words(game, switch, value) or item_worth_words(game, switch, value)
        cited = [
            citation(book, sections[switch])
            for book, sections in SECTIONS.items()
            if switch in sections and by_set.get(book) == value
        ]
        mark = "▶" if value == here else "•"
        yield f"{mark} {who_plays_line(who, rule)} ({' · '.join([f'`{switch}={value}`', *cited])})"
