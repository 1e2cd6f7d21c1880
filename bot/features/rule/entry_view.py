"""A reference entry's answer under the rules in force, and the sections that follow its text."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from bot.core.reply import Section
from bot.core.variants import NOT_FOR_WINS, RULES, Game, ruleset_of
from bot.locales import N_, series, tr
from bot.reference.entry import Entry, entries
from bot.reference.values import ListName, Worth, entry_on, item_lists, replaced_by, rule_in_words, worth
from bot.wording.rules import not_known, set_name, sets_playing
from scoring.riichi import rules as riichi_rules
from scoring.rulebook import STANDARD, Layer, Ruleset

_LIST_TITLES = {
    "yakuman": N_("Yakuman"),
    "limit hands": N_("Limit hands"),
    "kinds of dora": N_("Dora"),
    "not played": N_("Not played"),
    "switches": N_("Switches and rule sets"),
    "gameplay": N_("How a game runs"),
    "ideas": N_("Ideas"),
}


def headline(entry: Entry, ruleset: Ruleset[Any]) -> str:
    if entry.kind == "items":
        return worth_words(worth(entry, ruleset.rules))
    prose = entry.prose
    runs_as = "tenhou" if ruleset.name == STANDARD else ruleset.name
    if answer := prose.by_rule_set.get(runs_as, prose.answer):
        return answer
    switch = _leading_switch(entry)
    return _rule(entry.game, switch, ruleset.rules.spelled()[switch]) if switch else ""


def worth_words(its: Worth) -> str:
    match its:
        case Worth("not played"):
            return tr("Not played here")
        case Worth("limit hands", cap):
            return tr("Limit: {n} faan", n=cap)
        case Worth("faan", faan, each=each):
            return tr("{n} faan each", n=faan) if each else tr("{n} faan", n=faan)
        case Worth("yakuman", times):
            named = tr("Yakuman") if times == 1 else tr("Double yakuman")
        case _:
            named = tr("{n} han each", n=its.amount) if its.each else tr("{n} han", n=its.amount)
    if its.if_open is None:
        return named
    if its.if_open:
        return tr("{worth}, {n} if open", worth=named, n=its.if_open)
    return tr("{worth}, concealed only", worth=named)


def list_title(name: ListName) -> str:
    return tr(_LIST_TITLES[name.unit]) if name.amount is None else worth_words(Worth(name.unit, name.amount))


def entry_sections(entry: Entry, ruleset: Ruleset[Any]) -> list[Section]:
    game, prose = entry.game, entry.prose
    sections = [
        *(_every_item(game, ruleset.rules) if entry.lists_items else ()),
        *(_what_sets_it_apart(entry) if entry.rule_set else _rules_that_bear(entry, ruleset)),
        Section(tr("By rule set"), _by_rule_set(entry, ruleset)),
        Section(tr("Often misunderstood"), [prose.mistake] if prose.mistake else []),
        Section(tr("With others"), [*_with_others(entry, ruleset.rules)]),
        Section("", [*_sources(entry)]),
    ]
    return [section for section in sections if section.lines]


def _leading_switch(entry: Entry) -> str | None:
    leads = entry.kind in ("rules", "play") and not (entry.rule_set or entry.lists_items or entry.english_prose.answer)
    return entry.switches[0] if leads and entry.switches else None


def _rule(game: Game, switch: str, value: str) -> str:
    if words := rule_in_words(game, switch, value):
        return words
    return tr("{name}: {worth}", name=entry_on(game, switch).name, worth=_worth_with(game, switch, value))


def _worth_with(game: Game, item: str, value: str) -> str:
    its = worth(entry_on(game, item), ruleset_of(game, Layer(None, ((item, value),))).rules)
    return tr("Not played") if its.unit == "not played" else worth_words(its)


def _every_item(game: Game, rules: Any) -> Iterator[Section]:
    def marked(item: Entry) -> str:
        if_open = worth(item, rules).if_open
        name = item.name if if_open is None else f"{item.name} {'↓' if if_open else '🔒'}"
        return " · ".join((name, *item.glosses[:1]))

    for name, items in item_lists(game, rules).items():
        if name.unit == "not played":
            yield Section(list_title(name), [series(item.name for item in items)])
        else:
            yield Section(list_title(name), [*map(marked, items)])


def _rules_that_bear(entry: Entry, ruleset: Ruleset[Any]) -> Iterator[Section]:
    """Its own switches with every value and who plays it, and others as they stand."""
    game, spelled = entry.game, ruleset.rules.spelled()
    own = [switch for switch in entry.switches if entry_on(game, switch) is entry or switch == _leading_switch(entry)]
    others = [switch for switch in entry.switches if switch not in own]
    if entry.id in spelled and entry.id not in own and len(set(_by_set(game, entry.id).values())) > 1:
        own.append(entry.id)
    yield Section(tr("Under these rules"), [f"{_rule(game, s, spelled[s])} (`{s}={spelled[s]}`)" for s in others])
    lines = [line for switch in own for line in _values(game, switch, spelled[switch])]
    unknown = not_known(ruleset, *entry.switches) if game == "riichi" else []
    yield Section(tr("Rules that differ"), [*lines, *unknown])


def _by_set(game: Game, switch: str) -> dict[str, str]:
    return {name: _spelled(game, name)[switch] for name in RULES[game].SETS}


@cache
def _spelled(game: Game, rule_set: str) -> dict[str, str]:
    return dict(RULES[game].named(rule_set).spelled())


def _values(game: Game, switch: str, here: str) -> Iterator[str]:
    by_set = _by_set(game, switch)
    for value in dict.fromkeys([here, *by_set.values(), *RULES[game].usual_values()[switch]]):
        sets = sets_playing(game, switch, value)
        if value == by_set[STANDARD]:
            sets = [set_name(game, STANDARD), *sets]
        who = tr("Every rule set") if len(sets) == len(by_set) else series(sets) or tr("Some tables")
        rule = rule_in_words(game, switch, value) or _worth_with(game, switch, value)
        yield f"{'▶' if value == here else '•'} {_labelled(who, rule)} (`{switch}={value}`)"


def _labelled(who: str, rule: str) -> str:
    return tr("**{who}:** {rule}", who=who, rule=rule)


def _by_rule_set(entry: Entry, ruleset: Ruleset[Any]) -> list[str]:
    answers: dict[str, list[str]] = {}
    for name, answer in entry.prose.by_rule_set.items():
        answers.setdefault(answer, []).append(set_name(entry.game, name))
    lines = [f"• {_labelled(series(sets), answer)}" for answer, sets in answers.items()]
    if lines and not headline(entry, ruleset):
        lines.append(tr("Not known for {name} rules.", name=set_name(entry.game, ruleset.name)))
    return lines


def _what_sets_it_apart(entry: Entry) -> Iterator[Section]:
    """From the standard rules. One that is no different lists its own choice of switches."""
    game = entry.game
    spelled, standard = _spelled(game, entry.rule_set), _spelled(game, STANDARD)
    apart = [switch for switch in spelled if spelled[switch] != standard[switch]] or entry.switches
    lines = {switch: f"• {_rule(game, switch, spelled[switch])}" for switch in apart}
    yield Section(tr("Scoring a hand"), [lines[switch] for switch in apart if switch not in NOT_FOR_WINS[game]])
    yield Section(tr("The game"), [lines[switch] for switch in apart if switch in NOT_FOR_WINS[game]])
    unknown = [f"`{switch}`" for switch in spelled if switch in riichi_rules.NOT_KNOWN.get(entry.rule_set, ())]
    yield Section(tr("Not known, so as standard"), [series(unknown)] if unknown else [])


def _with_others(entry: Entry, rules: Any) -> Iterator[str]:
    def names(ids: Iterable[str]) -> str:
        return series(entries(entry.game)[id_].name for id_ in ids)

    if replaced := replaced_by(entry, rules):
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
