"""Reads what `check-pictures` prints, and fails if the picture reader misses a target. That tool only counts."""

import re
import sys

FACTS = ("discards", "seat", "round", "riichi", "points")
LEAST_RIGHT = 0.9
MOST_WRONG = 1 / 30
MOST_HANDS_MISREAD = 2

report = sys.stdin.read()
print(report, end="")


def numbers_on(line_pattern: str) -> list[int]:
    found = re.search(line_pattern, report, re.MULTILINE)
    if not found:
        sys.exit(f"The report has no line like {line_pattern}")
    return [int(number) for number in found.groups()]


for fact in FACTS:
    right, wrong, unread = numbers_on(rf"^{fact}: (\d+) right, (\d+) wrong, (\d+) unread$")
    pictures = right + wrong + unread
    if right / pictures < LEAST_RIGHT or wrong / pictures > MOST_WRONG:
        sys.exit(f"Too few pictures have this read right, or too many have it wrong: {fact}")

hands_of_each_kind = re.findall(r"(\d+)/(\d+),", report.splitlines()[-1])
if sum(int(pictures) - int(exact) for exact, pictures in hands_of_each_kind) > MOST_HANDS_MISREAD:
    sys.exit("Too many hands are misread")
if numbers_on(r"sure-and-wrong (\d+)$") != [0]:
    sys.exit("A hand is misread, and the reader is sure of it")
if numbers_on(r"^Chinese tables not taken as Hong Kong: (\d+)$") != [0]:
    sys.exit("A Chinese table is not taken as Hong Kong")
