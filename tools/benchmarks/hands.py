"""Complete hands in possible situations, from a seed. They lean to rare shapes, which even dealing seldom makes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from scoring import Hand, ImpossibleError, Wind, hongkong, riichi
from scoring.hand import Declared
from scoring.hongkong import situation as hk_situation
from scoring.riichi import situation as riichi_situation
from scoring.seats import SEATS
from scoring.tiles import ALL_KINDS, DRAGONS, EAST, GREEN, HONOURS, ORPHANS, RED_MARK, SUITS, TERMINALS, WINDS, Tile

# A hand draws its pair, its triplets and the first tiles of its runs from one of these.
_THEMES = [
    sorted(theme)
    for theme in (
        *[ALL_KINDS] * 6,
        *SUITS,
        *(suit | HONOURS for suit in SUITS),
        ORPHANS,
        ORPHANS | {6, 15, 24},
        TERMINALS,
        TERMINALS | {6, 15, 24},
        HONOURS,
        WINDS | {4},
        DRAGONS | {0, 12},
        {19, 20, 21, 23, 25, GREEN},
        {0, 9, 18, EAST, GREEN},
        {2, 11, 20, 23},
        {9, 12, 15, EAST, 22},
    )
]
_FIVES = (4, 13, 22)


class RiichiCase(NamedTuple):
    hand: Hand
    situation: riichi.Situation
    rules: riichi.Rules


class HongKongCase(NamedTuple):
    hand: Hand
    situation: hongkong.Situation
    rules: hongkong.Rules


def complete_hand(rng: Random) -> Hand:
    while True:
        loose, on_table = _shape(rng)
        if max(Counter(loose + [tile for declared in on_table for tile in declared.tiles]).values()) <= 4:
            break
    rng.shuffle(loose)
    for five in _FIVES:
        if five in loose and rng.random() < 0.25:
            loose[loose.index(five)] += RED_MARK
    return Hand(tuple(loose[1:]), tuple(on_table), loose[0])


def riichi_cases(seed: int, rules: Sequence[riichi.Rules]) -> Iterator[RiichiCase]:
    rng = Random(seed)
    while True:
        hand, tsumo = complete_hand(rng), rng.random() < 0.4
        events = _moment(rng, riichi_situation.ONLY_TSUMO if tsumo else riichi_situation.ONLY_RON)
        if not hand.is_open and rng.random() < 0.4:
            events |= rng.choice([{"riichi"}, {"riichi"}, {"riichi", "ippatsu"}, {"double_riichi"}])
        try:
            situation = riichi.Situation(
                tsumo=tsumo,
                seat=rng.choice(SEATS),
                round=rng.choice(SEATS[:2]),
                events=events,
                dora=tuple(rng.choices(ALL_KINDS, k=1 + hand.kongs)),
                ura=tuple(rng.choices(ALL_KINDS, k=1 + hand.kongs)) if events & riichi_situation.RIICHI else (),
                honba=rng.choice((0, 0, 1, 3)),
                sticks=rng.choice((0, 0, 1, 2)),
            )
            riichi_situation.check_hand(hand, situation)
        except ImpossibleError:
            continue
        yield RiichiCase(hand, situation, rng.choice(rules))


def hong_kong_cases(seed: int, rules: Sequence[hongkong.Rules]) -> Iterator[HongKongCase]:
    rng = Random(seed)
    while True:
        hand, played, self_draw = complete_hand(rng), rng.choice(rules), rng.random() < 0.4
        moments = hk_situation.ONLY_SELF_DRAWN if self_draw else hk_situation.ONLY_ON_DISCARD
        try:
            situation = hongkong.Situation(
                self_draw=self_draw,
                seat=rng.choice(SEATS),
                round=rng.choice(list(Wind)),
                events=_moment(rng, moments) | _moment(rng, moments),
                bonus=frozenset(rng.sample(range(1, 9), rng.choice((0, 0, 0, 1, 1, 2, 3, 5, 7)) * played.flowers)),
            )
            hk_situation.check_hand(hand, situation, played)
        except ImpossibleError:
            continue
        yield HongKongCase(hand, situation, played)


def _moment(rng: Random, moments: frozenset[str]) -> frozenset[str]:
    return frozenset({rng.choice(sorted(moments))} if rng.random() < 0.2 else ())


def _shape(rng: Random) -> tuple[list[Tile], list[Declared]]:
    """The loose tiles and the declared sets. They may hold a fifth copy."""
    theme, roll = rng.choice(_THEMES), rng.random()
    if roll < 0.01:
        return [*sorted(ORPHANS), rng.choice(sorted(ORPHANS))], []
    if roll < 0.02:
        low = rng.choice((0, 9, 18))
        return [low + rank for rank in (0, 0, *range(9), 8, 8, rng.randrange(9))], []
    if roll < 0.08 and len(theme) >= 7:
        return rng.sample(theme, 7) * 2, []
    runs, calls, kongs = rng.choice((0, 0.5, 0.8, 1)), rng.choice((0, 0, 0.3, 0.7)), rng.choice((0.05, 0.05, 0.7))
    loose, on_table = [rng.choice(theme)] * 2, []
    for first in rng.choices(theme, k=4):
        is_run = first < EAST and first % 9 < 7 and rng.random() < runs
        tiles = (first, first + 1, first + 2) if is_run else (first,) * (3 + (rng.random() < kongs))
        if (called := rng.random() < calls) or len(tiles) == 4:
            on_table.append(Declared(tiles, called))
        else:
            loose += tiles
    return loose, on_table
