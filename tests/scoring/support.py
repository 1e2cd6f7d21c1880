"""Short ways to state a hand, its rules, and a refusal."""

import pytest
from hypothesis import settings

from scoring import ScoringError, Wind, hongkong, parse_hand, parse_tiles, riichi
from scoring.rulebook import Layer, Ruleset

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def rules_of(game, text=""):
    """`wrc kiriage=off`."""
    words = text.split()
    name = next((word for word in words if "=" not in word), None)
    return Ruleset.of(game.Rules, [Layer(name, tuple(tuple(w.split("=")) for w in words if "=" in w))]).rules


def tally_of(text):
    """`riichi dora:2` as a dict, where a name alone counts 1."""
    return {name: int(count or 1) for name, _, count in (word.partition(":") for word in text.split())}


def riichi_score(text, rules="", **facts):
    """`tiles | words`, where a word is `tsumo`, an event, or the winner's seat. Unsaid: South, in the East round."""
    tiles, words, seat = _parts(text)
    facts = {name: parse_tiles(fact) if type(fact) is str else fact for name, fact in facts.items()}
    situation = riichi.Situation(tsumo="tsumo" in words, seat=seat, events=words - {"tsumo"}, **facts)
    return riichi.score(parse_hand(tiles), situation, rules_of(riichi, rules))


def hk_score(text, rules=""):
    """As `riichi_score`, with `self_draw`, and bonus tiles such as `15f`."""
    tiles, words, seat = _parts(text)
    bonus = {word for word in words if word[0].isdigit()}
    situation = hongkong.Situation(
        self_draw="self_draw" in words,
        seat=seat,
        events=words - bonus - {"self_draw"},
        bonus=hongkong.parse_bonus(" ".join(bonus)),
    )
    return hongkong.score(parse_hand(tiles) if tiles.strip() else None, situation, rules_of(hongkong, rules))


def refusal(call, *args, **kwargs):
    """The code that the call is refused with."""
    with pytest.raises(ScoringError) as refused:
        call(*args, **kwargs)
    return refused.value.code


def _parts(text):
    tiles, _, rest = text.partition("|")
    words = frozenset(rest.split())
    return tiles, words - set(Wind), next((wind for wind in Wind if wind in words), Wind.SOUTH)
