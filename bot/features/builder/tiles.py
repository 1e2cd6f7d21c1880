"""Changes to the tiles of an unfinished hand."""

from dataclasses import replace

from bot.features.builder.draft import Shape, Suit
from scoring.hand import Declared
from scoring.notation import Notated
from scoring.tiles import ALL_KINDS, HONOURS, RED_MARK, SUIT_LETTERS, Tile, begins_a_run, is_red, kind, tile_name

FULL = 14
DECLARED_STEP = "d"
WINNING = "w"
#: How many of a hand's fourteen each shape takes.
SIZES: dict[Shape, int] = {"run": 3, "triplet": 3, "kong": 3, "pair": 2, "tile": 1}
_COPIES: dict[Shape, int] = {"triplet": 3, "kong": 4, "pair": 2, "tile": 1}
_FIVES = (4, 13, 22)
TILES_BY_NAME = {tile_name(tile): tile for tile in (*ALL_KINDS, *(five + RED_MARK for five in _FIVES))}


def keys(suit: Suit, shape: Shape, *, red_fives: bool) -> list[tuple[Tile, ...]]:
    """The tiles that each key of the keypad stands for."""
    suited = [tile for tile in ALL_KINDS if SUIT_LETTERS[tile // 9] == suit]
    if suit == "z":
        return [group(tile, shape) for tile in suited]
    if shape == "run":
        return [group(tile, shape) for tile in suited if begins_a_run(tile)]
    if shape == "tile" and red_fives:
        suited.append(suited[4] + RED_MARK)
    return [group(tile, shape) for tile in suited]


def group(first: Tile, shape: Shape) -> tuple[Tile, ...]:
    """Honours make no runs, so there the same key gives a triplet."""
    if shape != "run":
        return (first,) * _COPIES[shape]
    return (first,) * 3 if first in HONOURS else (first, first + 1, first + 2)


def every_tile(hand: Notated) -> list[Tile]:
    winning = [] if hand.winning is None else [hand.winning]
    return [*hand.concealed, *winning, *(tile for declared in hand.declared for tile in declared.tiles)]


def are_left(tiles: tuple[Tile, ...], hand: Notated) -> bool:
    """Whether the hand could have these as well, and no fifth copy."""
    kinds = [kind(tile) for tile in (*every_tile(hand), *tiles)]
    return all(kinds.count(kind(tile)) <= 4 for tile in tiles)


def add(hand: Notated, tiles: tuple[Tile, ...]) -> tuple[Notated, str]:
    """The hand, and the step that was taken. Most kongs are called."""
    if len(tiles) == 4:
        return replace(hand, declared=(*hand.declared, Declared(tiles))), DECLARED_STEP
    return replace(hand, concealed=hand.concealed + tiles), str(len(tiles))


def steps_fit(hand: Notated, steps: str) -> bool:
    """After two quick taps, a button's steps may be older than the message's hand."""
    concealed = sum(int(step) for step in steps if step != DECLARED_STEP)
    return concealed <= len(hand.concealed) and steps.count(DECLARED_STEP) <= len(hand.declared)


def last_added(hand: Notated, step: str) -> tuple[Tile, ...]:
    return hand.declared[-1].tiles if step == DECLARED_STEP else hand.concealed[-int(step) :]


def take_back(hand: Notated, step: str) -> Notated:
    if step == DECLARED_STEP:
        return replace(hand, declared=hand.declared[:-1])
    return replace(hand, concealed=hand.concealed[: -int(step)])


def toggle_last_called(hand: Notated, step: str) -> tuple[Notated, str]:
    if step != DECLARED_STEP:
        rest = take_back(hand, step)
        return replace(rest, declared=(*rest.declared, Declared(last_added(hand, step)))), DECLARED_STEP
    is_kong = len(hand.declared[-1].tiles) == 4
    return toggle_called(hand, len(hand.declared) - 1), DECLARED_STEP if is_kong else "3"


def toggle_last_red(hand: Notated, step: str) -> Notated:
    tiles = toggle_red(last_added(hand, step))
    rest = take_back(hand, step)
    if step == DECLARED_STEP:
        return replace(rest, declared=(*rest.declared, Declared(tiles, hand.declared[-1].called)))
    return replace(rest, concealed=rest.concealed + tiles)


def has_a_five(tiles: tuple[Tile, ...]) -> bool:
    return any(kind(tile) in _FIVES for tile in tiles)


def toggle_red(tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """The same set with one of its fives red, or with none."""
    if any(map(is_red, tiles)):
        return tuple(map(kind, tiles))
    five = next(tile for tile in tiles if tile in _FIVES)
    return _swapped(tiles, five, (five + RED_MARK,))


def toggle_called(hand: Notated, number: int) -> Notated:
    """A kong stays on the table either way. Any other set that was not called goes back among the concealed tiles."""
    declared = hand.declared[number]
    if len(declared.tiles) == 4:
        return with_set(hand, number, Declared(declared.tiles, called=not declared.called))
    return replace(with_set(hand, number, None), concealed=hand.concealed + declared.tiles)


def with_set(hand: Notated, number: int, new: Declared | None) -> Notated:
    middle = () if new is None else (new,)
    return replace(hand, declared=(*hand.declared[:number], *middle, *hand.declared[number + 1 :]))


def callable_sets(hand: Notated) -> list[tuple[Tile, ...]]:
    """The runs, triplets and kongs among the concealed tiles."""
    held = [kind(tile) for tile in hand.concealed]
    found = []
    for first in sorted(set(held)):
        if begins_a_run(first) and first + 1 in held and first + 2 in held:
            found.append(group(first, "run"))
        found += [(first,) * copies for copies in (3, 4) if held.count(first) >= copies]
    return found


def call(hand: Notated, kinds: tuple[Tile, ...]) -> Notated:
    """Moves a set to the table. A red five goes only if there is no plain one."""
    concealed = hand.concealed
    moved = []
    for wanted in kinds:
        moved.append(wanted if wanted in concealed else wanted + RED_MARK)
        concealed = _swapped(concealed, moved[-1], ())
    return replace(hand, concealed=concealed, declared=(*hand.declared, Declared(tuple(moved))))


def mark_winning(hand: Notated, tile: Tile) -> Notated:
    return Notated(_swapped(without_winning_mark(hand).concealed, tile, ()), hand.declared, tile)


def without_winning_mark(hand: Notated) -> Notated:
    return hand if hand.winning is None else Notated((*hand.concealed, hand.winning), hand.declared)


def tiles_at(hand: Notated, target: str) -> tuple[Tile, ...]:
    """What `Place.target` points to. Empty if the hand has no such thing."""
    if target == WINNING:
        return () if hand.winning is None else (hand.winning,)
    if target.isdecimal():
        return hand.declared[int(target)].tiles if int(target) < len(hand.declared) else ()
    return tuple(tile for tile in set(hand.concealed) if tile_name(tile) == target)


def put(hand: Notated, target: str, tiles: tuple[Tile, ...]) -> Notated:
    """The hand with other tiles, or none, in the target's place."""
    if target == WINNING:
        return replace(hand, winning=tiles[0] if tiles else None)
    if target.isdecimal():
        called = hand.declared[int(target)].called or len(tiles) < 4
        return with_set(hand, int(target), Declared(tiles, called) if tiles else None)
    return replace(hand, concealed=_swapped(hand.concealed, TILES_BY_NAME[target], tiles))


def suit_of(tile: Tile) -> Suit:
    suits: tuple[Suit, ...] = ("m", "p", "s", "z")
    return suits[kind(tile) // 9]


def _swapped(tiles: tuple[Tile, ...], old: Tile, new: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """With `new` in the place of the first `old`."""
    place = tiles.index(old)
    return (*tiles[:place], *new, *tiles[place + 1 :])
