"""Hands of the kinds that people usually win with, made at random. Some are no win: the scorer sifts them."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi_hand import RiichiHand
from scoring import Wind, hongkong, riichi
from scoring.hand import Declared
from scoring.notation import Notated
from scoring.seats import SEATS, WIND_TILES
from scoring.tiles import ALL_KINDS, DRAGONS, HONOURS, RED_MARK, SIMPLES, SUITS, Tile, begins_a_run

Set = tuple[Tile, ...]

_FIVES = (4, 13, 22)
_KONG_CHANCE = 0.08  # for each triplet


class Style(NamedTuple):
    """A way of playing a hand."""

    share: int  # how often it is dealt, against the other styles
    tiles: str = "any"  # or "simples", "suit", or "suit and honours"
    runs: float = 0.85  # the chance that a set is a run
    calls: float = 0.0  # the chance that a set is called
    core: str = ""  # what it is built round: "honour", "three colours", "straight" or "pairs"


_RIICHI_STYLES = (
    Style(36),
    Style(10, "simples"),
    Style(4, core="honour"),
    Style(3, core="three colours"),
    Style(2, core="straight"),
    Style(3, core="pairs"),
    Style(26, runs=0.75, calls=0.45, core="honour"),
    Style(12, "simples", runs=0.7, calls=0.5),
    Style(6, "suit and honours", runs=0.7, calls=0.5, core="honour"),
    Style(3, runs=0, calls=0.65),
    Style(2, calls=0.4, core="three colours"),
)
_HONG_KONG_STYLES = (
    Style(30, "suit and honours", runs=0.7, calls=0.5),
    Style(15, "suit and honours", runs=0.7, calls=0.5, core="honour"),
    Style(20, runs=0, calls=0.65),
    Style(35, runs=1, calls=0.2),
    Style(35, runs=0.7, calls=0.4, core="honour"),
    Style(4, "suit", runs=0.75, calls=0.5),
)


def riichi_hand(chance: Random, rules: riichi.Rules) -> RiichiHand:
    seat, round_ = chance.choice(SEATS), chance.choice(SEATS[:2])
    hand = _hand(chance, _RIICHI_STYLES, seat, round_, red_fives=rules.red_fives)
    in_riichi = not hand.is_open and chance.random() < 0.75
    with_ippatsu = in_riichi and rules.ippatsu and chance.random() < 0.18
    events = [name for name, happened in (("riichi", in_riichi), ("ippatsu", with_ippatsu)) if happened]
    kongs = sum(len(declared.tiles) == 4 for declared in hand.declared)
    indicators = 1 if rules.kan_dora == "off" else 1 + kongs
    return RiichiHand(
        hand=hand,
        tsumo=chance.random() < 0.4,
        seat=seat,
        round=round_,
        with_=tuple((name, 1) for name in events),
        dora=tuple(chance.choices(ALL_KINDS, k=indicators)),
        ura=tuple(chance.choices(ALL_KINDS, k=indicators)) if in_riichi and rules.ura else (),
        honba=chance.choice((0, 0, 0, 0, 1, 1, 2)),
    )


def hong_kong_hand(chance: Random, rules: hongkong.Rules) -> HongKongHand:
    seat, round_ = chance.choice(SEATS), chance.choice(SEATS)
    flowers = chance.sample(range(1, 9), chance.choice((0, 1, 1, 1, 2, 2, 3)))
    return HongKongHand(
        hand=_hand(chance, _HONG_KONG_STYLES, seat, round_, red_fives=False),
        self_draw=chance.random() < 0.35,
        seat=seat,
        round=round_,
        flowers=frozenset(flowers) if rules.flowers else None,
    )


def _hand(chance: Random, styles: Sequence[Style], seat: Wind, round_: Wind, *, red_fives: bool) -> Notated:
    [style] = chance.choices(styles, [style.share for style in styles])
    pool = _pool(chance, style)
    declared: list[Declared]
    if style.core == "pairs":
        loose, declared = chance.sample(pool, 7) * 2, []
    else:
        sets = _core(chance, style, seat, round_)
        while len(sets) < 4:
            sets.append(_any_set(chance, style, pool))
        loose, declared = _laid_out(chance, style, sets)
        loose += [chance.choice(pool)] * 2
    for five in _FIVES:
        if red_fives and five in loose and chance.random() < 0.33:
            loose[loose.index(five)] += RED_MARK
    winning = loose.pop(_winning_place(chance, loose))
    return Notated(tuple(sorted(loose, key=lambda tile: tile % RED_MARK)), tuple(declared), winning)


def _pool(chance: Random, style: Style) -> list[Tile]:
    suit = chance.choice(SUITS)
    pools = {"any": frozenset(ALL_KINDS), "simples": SIMPLES, "suit": suit, "suit and honours": suit | HONOURS}
    return sorted(pools[style.tiles])


def _core(chance: Random, style: Style, seat: Wind, round_: Wind) -> list[Set]:
    match style.core:
        case "honour":
            return [(chance.choice([*sorted(DRAGONS), WIND_TILES[seat], WIND_TILES[round_]]),) * 3]
        case "three colours":
            rank = chance.randrange(7)
            return [_run(min(suit) + rank) for suit in SUITS]
        case "straight":
            one = min(chance.choice(SUITS))
            return [_run(one), _run(one + 3), _run(one + 6)]
    return []


def _any_set(chance: Random, style: Style, pool: list[Tile]) -> Set:
    if chance.random() < style.runs:
        return _run(chance.choice([tile for tile in pool if begins_a_run(tile) and tile + 2 in pool]))
    return (chance.choice(pool),) * (4 if chance.random() < _KONG_CHANCE else 3)


def _run(first: Tile) -> Set:
    return (first, first + 1, first + 2)


def _laid_out(chance: Random, style: Style, sets: list[Set]) -> tuple[list[Tile], list[Declared]]:
    """The tiles that stay in the hand, and the sets on the table."""
    loose: list[Tile] = []
    declared = []
    for tiles in sets:
        called = chance.random() < style.calls * (1.6 if tiles[0] in HONOURS else 1)
        if called or len(tiles) == 4:
            declared.append(Declared(tiles, called))
        else:
            loose += tiles
    return loose, declared


def _winning_place(chance: Random, loose: list[Tile]) -> int:
    """Players keep two-sided waits, so the end of a run comes last more often than its middle or the pair."""
    weights = []
    for tile in loose:
        ends_a_run = {tile + 1, tile + 2} <= set(loose) or {tile - 1, tile - 2} <= set(loose)
        weights.append(3 if ends_a_run and tile not in HONOURS else 1)
    return chance.choices(range(len(loose)), weights)[0]
