"""The same win under other rules, grouping those that agree and naming what separates the rest."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from scoring.analysis.case import Result, judge
from scoring.analysis.changes import Change, Trials
from scoring.errors import ScoringError
from scoring.riichi.rules import NOT_FOR_WINS
from scoring.rulebook import Layer, Ruleset


class Agreement(NamedTuple):
    """Rules under which the same players pay the same."""

    result: Result | None  # None where the win is not possible
    rules: list[Ruleset[Any]]
    because: list[Change]  # the switches of theirs that would each change the case's own result


def compare(trials: Trials, rivals: Iterable[Layer]) -> list[Agreement]:
    """The first group holds the rivals that agree with the case's own rules, and may be empty."""
    groups = {_ending(trials.result): Agreement(trials.result, [], [])}
    for layer in rivals:
        ruleset = Ruleset.of(type(trials.case.ruleset.rules), [layer])
        result = _under(trials, ruleset)
        groups.setdefault(_ending(result), Agreement(result, [], [])).rules.append(ruleset)
    own, *others = groups.values()
    return [own, *(group._replace(because=_switches_that_part(group, trials)) for group in others)]


def _switches_that_part(group: Agreement, trials: Trials) -> list[Change]:
    own = set(trials.case.ruleset.rules.spelled().items())
    theirs = {setting for ruleset in group.rules for setting in ruleset.rules.spelled().items()}
    changes = [Change(switch, value, is_switch=True) for switch, value in sorted(theirs - own)]
    tried = trials.of(change for change in changes if change.name not in NOT_FOR_WINS)
    differing = [trial for trial in tried if _ending(trial.result) != _ending(trials.result)]
    if group.result and not group.result.settlement:  # it is no win there, so who would have paid is beside the point
        differing = [trial for trial in differing if not trial.result.settlement] or differing
    return [trial.change for trial in differing]


def _under(trials: Trials, ruleset: Ruleset[Any]) -> Result | None:
    if ruleset.rules == trials.case.ruleset.rules:
        return trials.result
    try:
        return judge(replace(trials.case, ruleset=ruleset))
    except ScoringError:
        return None


def _ending(result: Result | None) -> object:
    """Equal for results that agree."""
    if result is None:
        return None
    if result.settlement:
        return result.settlement
    needed = result.case.ruleset.rules.min if result.outcome == "too_few_faan" else None
    return result.outcome, result.worth, needed
