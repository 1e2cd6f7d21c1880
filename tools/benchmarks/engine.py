"""`python -m tools.benchmarks.engine [FILE]`: hands scored a second, beside PyPI `mahjong` and `riichienv`;
then hands of fourteen tiles analysed a second, beside doing so with `mahjong`'s shanten.

Inputs are converted beforehand for all three. The scorers take turns, round after round, and each slice of the
hands counts at its least CPU time, so that a busy machine favours none of them.
"""

import argparse
import gc
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from time import process_time
from typing import Any

from mahjong.hand_calculating.divider import HandDivider

from bot.app import COMMANDS
from bot.features.score import hk_options, riichi_options
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi_hand import RiichiHand
from scoring import ScoringError, distance, hongkong, readings, riichi
from tools.benchmarks import discards
from tools.benchmarks.hands import HongKongCase, RiichiCase, riichi_cases
from tools.benchmarks.rivals import for_mahjong, for_riichienv

SEED, GENERATED = 1, 3000
SLICE = 50
ANALYSED, ANALYSIS_ROUNDS = 100, 3
LEAST_ROUNDS, HANDS_TIMED = 7, 30_000  # a short file gets more rounds
#: The others differ from us on some rules (`riichienv` has no switches), but below this it is other work.
LEAST_AGREEMENT = 0.9

Calls = Sequence[Callable[[], Any]]


def read_cases(path: Path) -> tuple[list[RiichiCase], list[HongKongCase]]:
    """The file's hands of each game. Lines that are refused, or hold no hand, are left out."""
    japanese, hong_kong = [], []
    for row in filter(str.strip, path.read_text("utf-8").splitlines()):
        try:
            request = COMMANDS.parse(json.loads(row)["line"])
            if isinstance(request, RiichiHand) and request.hand:
                case = RiichiCase(request.hand.hand(), riichi_options.situation_of(request), request.ruleset.rules)
                riichi.score(*case)
                japanese.append(case)
            elif isinstance(request, HongKongHand) and request.hand:
                hk_case = HongKongCase(request.hand.hand(), hk_options.situation_of(request), request.ruleset.rules)
                hongkong.score(*hk_case)
                hong_kong.append(hk_case)
        except ScoringError:
            continue
    return japanese, hong_kong


def as_hong_kong(case: RiichiCase) -> HongKongCase:
    at = case.situation
    situation = hongkong.Situation(self_draw=at.tsumo, seat=at.seat, discarder=at.discarder, round=at.round)
    return HongKongCase(case.hand, situation, hongkong.Rules.named("standard"))


def as_riichi(case: HongKongCase) -> RiichiCase:
    at = case.situation
    situation = riichi.Situation(tsumo=at.self_draw, seat=at.seat, discarder=at.discarder, round=at.round)
    return RiichiCase(case.hand, situation, riichi.Rules.named("standard"))


def agreement(ours: Sequence[riichi.Verdict], theirs: Calls) -> float:
    """The share of hands with the same han and fu, as far as those bear on the payment."""

    def count(han: int, fu: int) -> tuple[int, int]:
        return min(han, 13), fu if 0 < han < 5 else 0

    same = 0
    for verdict, call in zip(ours, theirs, strict=True):
        result = call()
        won = result.is_win if hasattr(result, "is_win") else not result.error
        expected = count(verdict.best.value.han, verdict.best.value.fu) if verdict.settlement else None
        same += expected == (count(result.han, result.fu) if won else None)
    return same / len(ours)


def rates(scorers: Mapping[str, Calls], rounds: int) -> dict[str, float]:
    """Hands a second, from each slice's best time over the rounds."""
    best: dict[str, dict[int, float]] = {name: {} for name in scorers}
    gc.freeze()  # or every full collection walks the converted inputs
    for _ in range(rounds):
        for name, calls in scorers.items():
            _forget()
            for start in range(0, len(calls), SLICE):
                batch = calls[start : start + SLICE]
                began = process_time()
                for call in batch:
                    call()
                took = process_time() - began
                best[name][start] = min(took, best[name].get(start, took))
    return {name: len(calls) / sum(best[name].values()) for name, calls in scorers.items()}


def _forget() -> None:
    """Empties what we and `mahjong` memoise about tiles, so that no round gains from an earlier one.

    Tables that follow from the rules alone (fu by set, payments by base points) stay filled.
    """
    for member in (
        *vars(readings).values(),
        *vars(distance).values(),
        *(getattr(HandDivider, name) for name in vars(HandDivider)),
    ):
        if hasattr(member, "cache_clear"):
            member.cache_clear()


def time_discards() -> None:
    ways = discards.ways(ANALYSED)
    for game in ("riichi", "Hong Kong"):
        answers = zip(ways[f"ours, {game}"], ways[f"mahjong, {game}"], strict=True)
        if not all(discards.as_table(ours()) == theirs() for ours, theirs in answers):
            sys.exit(f"mahjong finds other useful tiles in {game}, so the times would not compare")
    print(
        f"{ANALYSED} hands of fourteen tiles: each discard's shanten and useful tiles; best of {ANALYSIS_ROUNDS} rounds"
    )
    measured = rates(ways, ANALYSIS_ROUNDS)
    for name, rate in measured.items():
        print(f"{name:<20}{rate:>9,.0f} hands/s{1e6 / rate:>9.0f} µs a hand")
    for game in ("riichi", "Hong Kong"):
        print(f"discards in {game}: {measured[f'ours, {game}'] / measured[f'mahjong, {game}']:.0f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.engine", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help='a JSON object a line, each with its "line"')
    path = parser.parse_args().file
    if path is None:
        japanese = list(islice(riichi_cases(SEED, [riichi.Rules.named("standard")]), GENERATED))
        hong_kong: list[HongKongCase] = []
    elif path.is_file():
        japanese, hong_kong = read_cases(path)
    else:
        parser.error(f"{path} is not a file")
    if not japanese and not hong_kong:
        parser.error(f"{path} holds no hands")
    japanese = japanese or [as_riichi(case) for case in hong_kong]
    hong_kong = hong_kong or [as_hong_kong(case) for case in japanese]
    rounds = max(LEAST_ROUNDS, HANDS_TIMED // len(japanese))
    print(f"{len(japanese):,} hands, {f'from {path.name}' if path else 'generated'}; best of {rounds} rounds")

    others: dict[str, Calls] = {"mahjong": [for_mahjong(case) for case in japanese]}
    if find_spec("riichienv"):
        others["riichienv"] = [for_riichienv(case) for case in japanese]
    else:
        print("riichienv is not installed, so it is left out: `uv sync --group bench` adds it")
    verdicts = [riichi.score(*case) for case in japanese]
    agreed = {name: agreement(verdicts, calls) for name, calls in others.items()}
    for name, share in agreed.items():
        if share < LEAST_AGREEMENT:
            sys.exit(f"{name} agrees with us on only {share:.1%} of these hands, so the times would not compare")

    measured = rates(
        {
            "ours, riichi": [partial(riichi.score, *case) for case in japanese],
            "ours, Hong Kong": [partial(hongkong.score, *case) for case in hong_kong],
            **others,
        },
        rounds,
    )
    for name, rate in measured.items():
        note = f"  agrees on {agreed[name]:.1%}" if name in agreed else ""
        print(f"{name:<16}{rate:>9,.0f} hands/s{1e6 / rate:>8.1f} µs a hand{note}")
    print(f"ratio {measured['ours, riichi'] / measured['mahjong']:.2f}")
    time_discards()


if __name__ == "__main__":
    main()
