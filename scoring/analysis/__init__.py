"""A win with one thing changed: claims, assumptions, what would have won, and other rules."""

from scoring.analysis.assumptions import Assumption, assumptions, rescues
from scoring.analysis.case import Case, Result, judge
from scoring.analysis.changes import Change, Trial, Trials, changed
from scoring.analysis.comparison import Agreement, compare
from scoring.analysis.rulings import Ruling, rule_on
from scoring.analysis.spoilers import Spoiler, spoilers
from scoring.analysis.unsaid import Condition, right_if

__all__ = [
    "Agreement",
    "Assumption",
    "Case",
    "Change",
    "Condition",
    "Result",
    "Ruling",
    "Spoiler",
    "Trial",
    "Trials",
    "assumptions",
    "changed",
    "compare",
    "judge",
    "rescues",
    "right_if",
    "rule_on",
    "spoilers",
]
