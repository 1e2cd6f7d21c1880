"""A reference entry under the rules in force: its answer, and the sections below it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from bot.core.markup import tiles_in_text
from bot.core.reply import Section
from bot.core.variants import NOT_FOR_WINS, RULES, Game
from bot.features.score.views.hk_win import in_unit
from bot.locales import N_, series, tr
from bot.reference.entry import Entry, entries
from bot.reference.values import ListName, Worth, entry_on, item_lists, replaced_by, worth
from bot.wording import fouls
from bot.wording.rules import (
    citation,
    citations,
    switch_in_words,
    unknown_value_notes,
    worth_words,
)
from scoring.hongkong.payments import false_win_payment
from scoring.riichi.rules import NOT_KNOWN
from scoring.riichi.sources import SECTIONS
from scoring.rulebook import STANDARD, Ruleset

_TILES = re.compile(r"`([0-9]+[mps](?: [0-9]+[mps])*)`")
_ABOUT_TYPING = ("notation", "aka_dora")
_LIST_TITLES = {
    "yakuman": N_("Yakuman"),
    "limit hands": N_("Limit hands"),
    "kinds of dora": N_("Dora"),
    "not played": N_("Not played"),
    "switches": N_("Switches and rule sets"),
    "gameplay": N_("How a game runs"),
    "kinds of foul": N_("Fouls"),
    "online play": N_("Online play"),
    "disputes": N_("Table disputes"),
    "ideas": N_("Ideas"),
}


def headline(entry: Entry, ruleset: Ruleset[Any]) -> str:
    """The entry's answer under these rules. It is empty for an entry that only explains."""
    if entry.kind == "items":
        return worth_words(worth(entry, ruleset.rules))
    if leading := leading_switches(entry):
        spelled = ruleset.rules.spelled()
        return " · ".join(switch_in_words(entry.game, switch, spelled[switch]) for switch in leading)
    if entry.foul:
        return fouls.penalty_in_force(entry.foul, ruleset)
    return entry.prose.answer


def leading_switches(entry: Entry) -> Sequence[str]:
    """The switches whose values are the entry's answer."""
    if entry.leads_with is not None:
        return entry.switches[: entry.leads_with]
    has_another_answer = entry.rule_set or entry.lists_items or entry.foul or entry.english_prose.answer
    if entry.kind in ("rules", "play") and not has_another_answer:
        return entry.switches[:1]
    return ()


def list_title(name: ListName) -> str:
    return tr(_LIST_TITLES[name.unit]) if name.amount is None else worth_words(Worth(name.unit, name.amount))


def lead_lines(entry: Entry, ruleset: Ruleset[Any]) -> list[str]:
    """The entry's text, and what its answer rests on."""
    lines = [with_tiles(entry, entry.prose.text)]
    if entry.game == "hk" and entry.id == "false_win" and ruleset.rules.false_win == "on":
        amount = in_unit([false_win_payment(ruleset.rules)], ruleset.rules)
        lines.insert(0, tr("Here that is **{amount}** to each.", amount=amount))
    if entry.game != "riichi" or entry.rule_set:
        return lines
    if entry.foul and leading_switches(entry):
        if ruleset.rules.spelled()[entry.switches[0]] == "off":  # these rules make it no foul
            return lines
        lines.append(tr("Penalty: {penalty}", penalty=fouls.penalty_in_force(entry.foul, ruleset)))
    if entry.foul:
        lines += fouls.source_lines(entry.foul, ruleset)
    else:
        lines += citations(ruleset, *entry.switches)
    if entry.sections:
        lines.append(tr("Source: {source}.", source=" · ".join(citation(*cited) for cited in entry.sections.items())))
    return [*lines, *unknown_value_notes(ruleset, *entry.switches)]


def with_tiles(entry: Entry, text: str) -> str:
    """Shows the tiles in an entry's text as tiles, unless the entry is about how to type them."""
    if entry.id in _ABOUT_TYPING:
        return text
    return _TILES.sub(lambda written: tiles_in_text(written[1]), text)


def entry_sections(entry: Entry, ruleset: Ruleset[Any]) -> list[Section]:
    sections: list[Section] = []
    if entry.lists_items:
        sections += _every_item(entry.game, ruleset.rules)
    if entry.lists_fouls:
        sections += fouls.every_foul(ruleset)
    if entry.rule_set:
        sections += _what_sets_it_apart(entry)
    else:
        sections.append(Section(tr("Under these rules"), _under_these_rules(entry, ruleset)))
    sections += [
        Section(tr("Take care"), [with_tiles(entry, entry.prose.mistake)] if entry.prose.mistake else []),
        Section(tr("With others"), [*_with_others(entry, ruleset.rules)]),
        Section("", [*_sources(entry)]),
    ]
    return [section for section in sections if section.lines]


def _every_item(game: Game, rules: Any) -> Iterator[Section]:
    """Names alone, so that it fits a phone. The list of each value has their other names too."""
    for name, items in item_lists(game, rules).items():
        yield Section(list_title(name), [series(_marked(item, rules) for item in items)])


def _marked(item: Entry, rules: Any) -> str:
    if item.game == "hk":
        return " ".join((item.name, *item.glosses))
    if_open = worth(item, rules).if_open
    if if_open is None:
        return item.name
    return f"{item.name} ↓" if if_open else f"{item.name} 🔒"


def _under_these_rules(entry: Entry, ruleset: Ruleset[Any]) -> list[str]:
    """The switches that bear on the entry, apart from those that its headline already gives."""
    spelled = ruleset.rules.spelled()
    in_the_headline = {*leading_switches(entry), entry.id}
    if entry.foul and not fouls.can_be_a_chombo(entry.foul, ruleset):
        in_the_headline.add("chombo")
    return [
        f"• {switch_in_words(entry.game, switch, spelled[switch])}"
        for switch in entry.switches
        if switch not in in_the_headline or (switch == entry.id and entry.english_prose.answer)
    ]


def _what_sets_it_apart(entry: Entry) -> Iterator[Section]:
    """From the standard rules. One that is no different lists its own choice of switches."""
    game = entry.game
    spelled, standard = RULES[game].named(entry.rule_set).spelled(), RULES[game].named(STANDARD).spelled()
    apart = [switch for switch in spelled if spelled[switch] != standard[switch]] or entry.switches
    lines = {switch: f"• {switch_in_words(game, switch, spelled[switch])}" for switch in apart}
    for switch, section in SECTIONS.get(entry.rule_set, {}).items():
        if switch in lines:
            lines[switch] += f" (§{section})"
    yield Section(tr("Scoring a hand"), [lines[switch] for switch in apart if switch not in NOT_FOR_WINS[game]])
    yield Section(tr("The game"), [lines[switch] for switch in apart if switch in NOT_FOR_WINS[game]])
    unknown = [switch for switch in spelled if switch in NOT_KNOWN.get(entry.rule_set, ())]
    subjects = dict.fromkeys(entry_on(game, switch).plain_name for switch in unknown)
    yield Section(tr("Not known, so as standard"), [series(subjects)] if subjects else [])


def _with_others(entry: Entry, rules: Any) -> Iterator[str]:
    def names(ids: Iterable[str]) -> str:
        return series(entries(entry.game)[id_].name for id_ in ids)

    replaced = replaced_by(entry, rules)
    if replaced:
        yield tr("Takes the place of: {names}.", names=names(replaced))
    if entry.goes_with:
        yield tr("Adds to: {names}.", names=names(entry.goes_with))
    if never := [id_ for id_ in entry.never_with if id_ not in replaced]:
        yield tr("Never counted with: {names}.", names=names(never))


def _sources(entry: Entry) -> Iterator[str]:
    if entry.prose.ruling:
        yield tr("**Our ruling:** {ruling}", ruling=entry.prose.ruling)
    if entry.prose.secondary:
        yield tr("**Secondary source:** {source}", source=entry.prose.secondary)
