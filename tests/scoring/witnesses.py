"""Finds which items real hands can have together: whatever shows a new combination is kept, and varied further."""

from random import Random

from scoring import Hand, ScoringError
from scoring.hand import Declared
from scoring.readings import readings
from scoring.tiles import ALL_KINDS, EAST, HONOURS, ORPHANS
from tools.benchmarks.hands import complete_hand


def explore(steps, situations, found_in, starts):
    """`situations(rng)` makes a situation; `found_in(hand, situation)` gives something hashable."""
    rng, kept, seen = Random(0), [], set()
    waiting = list(starts) * 40  # so that each meets most situations
    for _ in range(steps):
        try:
            if waiting:
                hand, situation = waiting.pop(), situations(rng)
            elif rng.random() < 0.1:
                hand, situation = complete_hand(rng), situations(rng)
            else:
                hand, situation = rng.choice(kept)
                hand, situation = (hand, situations(rng)) if rng.random() < 0.4 else (_varied(hand, rng), situation)
            found = readings(hand) and found_in(hand, situation)
        except ScoringError:
            continue
        if found and found not in seen:
            seen.add(found)
            kept.append((hand, situation))
    return seen


def _varied(hand, rng):
    """One group changed, called or made a kong, and another winning tile."""
    reading = rng.choice(readings(hand))
    groups = [(list(group.tiles), group.called) for group in reading.groups]
    if reading.form == "orphans":
        groups = [([*sorted(ORPHANS), rng.choice(sorted(ORPHANS))], False)]
    else:
        tiles, _ = groups.pop(rng.randrange(len(groups)))
        near = (rng.choice(hand.tiles) + rng.choice((0, 0, 3, -3, 9, 18, -9, 1, -1))) % len(ALL_KINDS)
        first = rng.choice((tiles[0], near, near, rng.choice(sorted(ORPHANS)), rng.choice(sorted(HONOURS))))
        if len(tiles) == 2:
            groups.append(([first] * 2, False))
        elif first < EAST and first % 9 < 7 and rng.random() < 0.5:
            groups.append(([first, first + 1, first + 2], rng.random() < 0.25))
        else:
            groups.append(([first] * rng.choice((3, 3, 4)), rng.random() < 0.25))
    declared = tuple(Declared(tuple(tiles), called) for tiles, called in groups if called or len(tiles) == 4)
    loose = [tile for tiles, called in groups if not called and len(tiles) != 4 for tile in tiles]
    rng.shuffle(loose)
    return Hand(tuple(loose[1:]), declared, loose[0])
